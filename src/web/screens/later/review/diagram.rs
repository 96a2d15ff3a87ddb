//! One frame of a finished deal, with every hand open.

use yew::prelude::*;

use crate::{
    cards::{CardSet, Seat},
    play::Scene,
    rules::Trick,
    stage::{Cast, Frame, sorted},
    text::{self, t},
    web::ui::{all, block, cards, line},
};

/// The hands as they were when `frame` began, with `seat` at the bottom and `advised` picked out.
pub fn diagram(frame: &Frame, seat: Seat, cast: &Cast, advised: CardSet) -> Html {
    let (deal, table, trick) = (&frame.before, frame.before.table(), Trick(frame.plays()));
    let scene = Scene::of(deal.view(seat));
    let moved = trick.cards() | frame.last_action().cards();
    let mut parts = Vec::new();
    for holder in table.seats() {
        let hand = deal.hands()[holder];
        let role = match table.soloist() {
            Some(soloist) if soloist == holder => format!(" · {}", t!("soloist")),
            _ => String::new(),
        };
        let face = |card| {
            cards::face(
                card,
                if advised.contains(card) {
                    Some("marked")
                } else {
                    moved.contains(card).then_some("moved")
                },
            )
        };
        let held = if holder == seat {
            cards::spread(sorted(hand).map(face))
        } else {
            cards::shorthand(hand, moved)
        };
        parts.push(block(
            scene.side(holder).id(),
            vec![line("holder-name", cast.name(holder) + &role), held],
        ));
    }
    let plays = trick.0.iter().map(|&play| {
        let word = play
            .signal
            .map(|signal| line("tag", text::of("word", signal.word())));
        let card = cards::face(play.card, (trick.best() == Some(play)).then_some("winner"));
        block(
            scene.side(play.seat).id(),
            vec![
                line("unseen", cast.name(play.seat)),
                card,
                word.unwrap_or_default(),
            ],
        )
    });
    let (name, unheld) = match table.layout.widow {
        0 => (String::new(), CardSet::EMPTY),
        _ if frame.trick().is_some() => (t!("aside"), deal.aside()),
        _ => (t!("widow"), deal.talon().iter().copied().collect()),
    };
    parts.push(block("centre", plays.collect()));
    if !unheld.is_empty() {
        parts.push(block(
            "north",
            vec![line("holder-name", name), cards::shorthand(unheld, moved)],
        ));
    }
    html! { <div class="diagram" role="group" aria-label={t!("open-hands")}>{ all(parts) }</div> }
}
