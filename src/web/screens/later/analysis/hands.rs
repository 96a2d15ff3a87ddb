//! A deal as it stands, with every card face up.

use yew::prelude::*;

use crate::{
    cards::CardSet,
    rules::{Deal, Trick},
    stage::Cast,
    text::{self, t},
    web::ui::{cards, line},
};

pub fn hands(deal: &Deal, cast: &Cast) -> Html {
    let table = deal.table();
    let held = table.seats().map(|seat| {
        let mut facts = vec![cast.name(seat)];
        facts.extend((seat == table.dealer).then(|| t!("dealer")));
        facts.extend((table.soloist() == Some(seat)).then(|| t!("role-soloist")));
        let taken = text::card_points(table.piles[seat].thirds(), table.options.variant());
        facts.extend((!table.piles[seat].is_empty()).then(|| t!("analysis-taken", points = taken)));
        let is_on_turn = seat == table.turn && !table.is_over();
        html! {
            <div class={classes!("holding", is_on_turn.then_some("to-act"))} data-hand={seat.to_string()}>
                { line("", facts.join(" · ")) }
                { cards::row(deal.hands()[seat], CardSet::EMPTY) }
            </div>
        }
    });
    let (name, unheld) = match table.layout.stock {
        0 if deal.discards().0.iter().all(|it| it.is_empty()) => {
            (t!("widow"), deal.talon().to_vec())
        }
        0 => (t!("aside"), deal.aside().into()),
        _ => (t!("stock"), deal.talon().to_vec()),
    };
    html! {
        <div class="cloth" role="group" aria-label={t!("open-hands")}>
            { for held }
            if !unheld.is_empty() {
                <div class="holding" data-hand="talon">
                    { line("", name) }
                    { cards::spread(unheld.into_iter().map(|card| cards::face(card, None))) }
                </div>
            }
        </div>
    }
}

/// The cards of a trick, each over its player's name.
pub fn trick(trick: Trick, cast: &Cast) -> Html {
    let plays = trick.0.iter().map(|&play| {
        let word = play
            .signal
            .map(|it| html! { <em>{ text::of("word", it.word()) }</em> });
        html! {
            <figure>
                { cards::face(play.card, (trick.best() == Some(play)).then_some("winner")) }
                <figcaption>{ cast.name(play.seat) }{ word }</figcaption>
            </figure>
        }
    });
    html! { <div class="plays small">{ for plays }</div> }
}
