//! Asks which of two copies of the pad has a deal right.

use yew::prelude::*;

use crate::{
    real_cards::{Pad, PadEdit},
    stage::{Cast, pad_sheet},
    text::t,
    web::ui::{button, line},
};

/// The question about the first deal that is disputed, if any is.
pub fn question(pad: &Pad, cast: &Cast, edit: &Callback<PadEdit>) -> Option<Html> {
    let (number, deal) = pad.dispute()?;
    let game = pad.games().nth(number)?;
    let answer = |action, label, answer: PadEdit| {
        button(action, label, edit.reform(move |_| answer.clone()))
    };
    let correct = game.correct(deal);
    let readings = deal.readings().into_iter().map(|reading| {
        let label = pad_sheet::reading(reading.report.as_ref(), game, cast);
        answer("keep-version", label, correct(reading.report.clone()))
    });
    let both = (deal.split()).map(|split| answer("keep-both", t!("pad-keep-both"), split));
    let game = t!("pad-game", number = number + 1);
    Some(html! {
        <section class="leaf dispute" data-dispute="">
            <h2>{ game }{ " · " }{ pad_sheet::line_title(deal) }</h2>
            { line("", t!("pad-dispute")) }
            { for readings }
            { both }
        </section>
    })
}
