//! Gives each beat its sound and its time.

use futures::FutureExt;
use gloo::timers::{callback::Timeout, future::TimeoutFuture};
use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use crate::{
    play::{Beat, Pace},
    web::platform::{self, Task, frame, input, sound},
};

/// Whether work may be put off by a frame. A key could come sooner than that.
pub fn is_leisurely(pace: Pace) -> bool {
    pace != Pace::Instant && !input::is_by_keys()
}

/// Sends `answer` once the tap being handled has had its frame. Saving a move and drawing the table
/// take longer than a tap should wait on a slow phone.
pub fn after_the_tap(answer: Callback<()>) -> Task {
    platform::spawn(frame::after_paint().map(move |()| answer.emit(())))
}

/// Sounds `beat` and, if it takes any time at this pace, starts the timer that ends it.
pub fn hold(beat: &Beat, pace: Pace, on_over: Callback<()>) -> Option<Timeout> {
    if pace != Pace::Instant {
        // In a task of its own, so as not to lengthen the one that draws the table.
        let moment = beat.scene.moment;
        spawn_local(TimeoutFuture::new(0).map(move |()| sound::accompany(moment)));
    }
    let millis = beat.millis(pace);
    (millis > 0).then(|| Timeout::new(millis, move || on_over.emit(())))
}
