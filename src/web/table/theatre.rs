//! Celebrations: a sweep's moment, and the faces over a result.

use yew::prelude::*;

use crate::{
    cards::{PerSeat, Seat, Suit},
    play::FinishedDeal,
    rules::{Goal, Options, Sweep},
    stage::{Cast, Mood},
    text::{self, t},
    web::ui::{cards, portrait},
};

/// What a sweep is, and what it does to the score.
pub fn about_sweep(options: &Options, Sweep { kind, .. }: Sweep) -> String {
    let what = text::for_game(
        &format!("sweep-about-{}", kind.word()),
        options.variant(),
        &[],
    );
    match options.goal() {
        Goal::Reach(_) | Goal::Wins(_) => t!("sweep-games", what = what, count = kind.multiplier()),
        Goal::Deals(_) => t!("sweep-stake", what = what, count = kind.multiplier()),
        Goal::Avoid(_) => t!("sweep-charged"),
    }
}

/// The faces of those who have won.
pub fn winners(members: PerSeat<bool>, cast: &Cast) -> Html {
    let seats = Seat::all(members.0.len()).filter(|&seat| members[seat]);
    let faces = seats.map(|seat| portrait(&cast.portrait(seat, Some(Mood::Glad))));
    html! { <div class="winners" aria-hidden="true">{ for faces }</div> }
}

/// The suits' signs, thrown in the air.
pub fn confetti() -> Html {
    let pieces = Suit::ALL.into_iter().cycle().zip(0..20).map(|(suit, at)| {
        html! { <i style={format!("--at:{at};--far:{}", at * 7 % 5)}>{ cards::suit(suit) }</i> }
    });
    html! { <div class="confetti" aria-hidden="true">{ for pieces }</div> }
}

/// A sweep's moment, before its result.
pub fn fanfare(finished: &FinishedDeal, sweep: Sweep, cast: &Cast) -> Html {
    let by = finished
        .outcome
        .sides
        .get(sweep.side)
        .copied()
        .unwrap_or_default();
    html! {
        <div class="fanfare rays" data-sweep={sweep.kind.word()} aria-hidden="true">
            { confetti() }
            { winners(by.members, cast) }
            <b>{ text::of("sweep", sweep.kind.word()) }{ "!" }</b>
            <span>{ cast.names(by.members) }</span>
            <small>{ about_sweep(&finished.deal.setup.options(), sweep) }</small>
        </div>
    }
}
