//! One frame of a finished deal, with all forty cards face up.

use yew::prelude::*;

use crate::{
    cards::{Card, CardSet, Seat},
    play::{Scene, Side},
    rules::Trick,
    stage::{Cast, Frame, sorted},
    text::{self, t},
    web::ui::{all, block, cards, line},
};

/// How many cards make a row at the side of the table.
const SIDE_ROW: usize = 5;
const STOCK_ROW: usize = 7;

/// The hands as they were when `frame` began, with `seat` at the bottom and `advised` picked out.
/// Cards played before it keep their places, faded.
pub fn diagram(frame: &Frame, seat: Seat, cast: &Cast, advised: CardSet) -> Html {
    let deal = &frame.before;
    let table = frame.before.table();
    let trick = Trick(frame.plays(), frame.rules());
    let scene = Scene::of(deal.view(seat));
    let moved = trick.cards() | frame.last_action().cards();
    let face = |card: Card| {
        let class = match () {
            () if advised.contains(card) => Some("marked"),
            () if moved.contains(card) => Some("moved"),
            () => table.played().contains(card).then_some("spent"),
        };
        cards::face(card, class)
    };
    let holding = |side: Side, name: String, held: Vec<Card>, row: usize| {
        let rows = held
            .chunks(row)
            .map(|row| cards::spread(row.iter().copied().map(face)));
        html! { <div class={side.id()}>{ line("holder-name", name) }{ for rows }</div> }
    };
    let mut parts = Vec::new();
    for holder in table.seats() {
        let role = match table.soloist() {
            Some(soloist) if soloist == holder => format!(" · {}", t!("soloist")),
            _ => String::new(),
        };
        let side = scene.side(holder);
        let held = deal.hands()[holder] | table.played_by(holder);
        let row = match side {
            Side::West | Side::East => SIDE_ROW,
            _ => held.len().max(1),
        };
        parts.push(holding(
            side,
            cast.name(holder) + &role,
            sorted(held).collect(),
            row,
        ));
    }
    let plays = trick.0.iter().map(|&play| {
        let word = play
            .signal
            .map(|it| line("tag", text::of("word", it.word())));
        let card = cards::face(play.card, (trick.best() == Some(play)).then_some("winner"));
        let name = line("unseen", cast.name(play.seat));
        block(
            scene.side(play.seat).id(),
            vec![name, card, word.unwrap_or_default()],
        )
    });
    parts.push(block("centre", plays.collect()));
    let discards = deal.discards().0.into_iter().flatten();
    let unheld: Vec<Card> = deal.talon().iter().copied().chain(discards).collect();
    let (side, name, row) = match frame.trick() {
        _ if table.layout.stock > 0 => (Side::West, t!("stock"), STOCK_ROW),
        Some(_) => (Side::North, t!("aside"), table.layout.hand),
        None => (Side::North, t!("widow"), table.layout.hand),
    };
    if !unheld.is_empty() {
        parts.push(holding(side, name, unheld, row));
    }
    html! { <div class="diagram" role="group" aria-label={t!("open-hands")}>{ all(parts) }</div> }
}
