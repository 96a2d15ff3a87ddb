//! Gives each beat its sound and its time.

use gloo::timers::callback::Timeout;
use yew::Callback;

use crate::{stage::Beat, store::Pace, web::sound};

/// How long things take, as a percentage of normal. The style sheet has the same figures.
const fn percent(pace: Pace) -> u32 {
    [160, 100, 60, 0][pace as usize]
}

/// Sounds `beat` and, if it takes any time at this pace, starts the timer that ends it.
pub fn hold(beat: &Beat, pace: Pace, on_over: Callback<()>) -> Option<Timeout> {
    if pace != Pace::Instant {
        sound::accompany(beat.scene.moment);
    }
    let millis = beat.millis(percent(pace));
    (millis > 0).then(|| Timeout::new(millis, move || on_over.emit(())))
}
