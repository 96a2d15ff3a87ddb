//! One frame of a finished deal, with all forty cards face up.

use yew::prelude::*;

use crate::{
    cards::{Card, CardSet, Seat},
    play::{Scene, Side},
    rules::Trick,
    stage::{Cast, Frame, Role, sorted_by},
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
        let has_bid = table.soloist() == Some(holder);
        let is_ally = table.partner_card.is_some() && deal.sides()[holder] == 0;
        let role = match has_bid {
            true => scene.role(holder),
            false => is_ally.then_some(Role::Ally),
        };
        let role = role.map_or_else(String::new, |it| format!(" · {}", it.name()));
        let side = scene.side(holder);
        let spent = if table.turned.is_some() {
            CardSet::EMPTY
        } else {
            table.played_by(holder)
        };
        let held = deal.hands()[holder] | spent;
        let row = match side {
            Side::West | Side::East | Side::NorthWest | Side::NorthEast => SIDE_ROW,
            _ => held.len().max(1),
        };
        parts.push(holding(
            side,
            cast.name(holder) + &role,
            sorted_by(table.rules.ranking, held).collect(),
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
    let trumps = frame
        .rules()
        .trumps
        .map(|suit| t!("trumps-are", suit = text::suit(suit)));
    let (side, name, row) = match frame.trick() {
        _ if table.layout.stock > 0 => (Side::West, t!("stock"), STOCK_ROW),
        Some(_) => (Side::North, t!("aside"), table.layout.hand),
        None => (Side::North, t!("widow"), table.layout.hand),
    };
    if !unheld.is_empty() && table.turned.is_none() {
        parts.push(holding(side, name, unheld, row));
    }
    // Briscola's stock is too long to lay out, so only the cards that are drawn next show.
    let next = deal
        .talon()
        .get(..table.layout.seats)
        .filter(|_| table.turned.is_some());
    let next = next.map(|cards| {
        t!(
            "drawn-next",
            cards = text::list(cards.iter().copied().map(text::card))
        )
    });
    let facts = [trumps, next]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" ");
    parts.extend((!facts.is_empty()).then(|| line("facts", facts)));
    html! {
        <div class="diagram" data-seats={table.layout.seats.to_string()} role="group" aria-label={t!("open-hands")}>
            { all(parts) }
        </div>
    }
}
