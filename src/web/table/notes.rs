//! What a player may look back at during a deal.

use yew::prelude::*;

use crate::{
    cards::{CardSet, Seat},
    play::Scene,
    stage::{Cast, Speech},
    text::{self, t},
    web::ui::{cards, section},
};

pub fn last_trick(scene: &Scene, cast: &Cast) -> Html {
    let Some((trick, best)) = scene
        .previous_trick()
        .and_then(|trick| Some((trick, trick.best()?)))
    else {
        return Html::default();
    };
    let plays = trick.0.iter().map(|play| {
        html! {
            <figure>
                { cards::face(play.card, (*play == best).then_some("winner")) }
                <figcaption>
                    { cast.name(play.seat) }{ " " }
                    <em>{ play.signal.map(|it| text::of("word", it.word())) }</em>
                </figcaption>
            </figure>
        }
    });
    html! {
        <>
            <div class="plays">{ for plays }</div>
            <p>{ cast.about(best.seat, "tell-takes-trick", &[]) }</p>
        </>
    }
}

/// Each seat's bids, declarations, signals and shown cards.
pub fn said_and_shown(scene: &Scene, cast: &Cast) -> Html {
    let table = scene.table();
    let seats = table.seats().map(|seat| {
        section(
            cast.name(seat),
            html! { <ul class="notes">{ for notes(scene, seat) }</ul> },
        )
    });
    let widow = table
        .widow
        .map(|widow| section(t!("widow"), cards::row(widow, CardSet::EMPTY)));
    seats.chain(widow).collect()
}

fn notes(scene: &Scene, seat: Seat) -> Vec<Html> {
    let (view, table, none) = (&scene.view, scene.table(), CardSet::EMPTY);
    let mut notes = Vec::new();
    let mut note = |words: String, shown: CardSet| {
        notes.push(html! {
            <li><span>{ words }</span>{ (!shown.is_empty()).then(|| cards::row(shown, none)) }</li>
        });
    };
    let explained = |Speech { word, meaning }| format!("{word}: {meaning}");
    if table.dealer == seat {
        note(t!("dealer"), none);
    }
    note(
        t!(
            "note-tricks",
            count = table.piles[seat].len() / table.layout.seats
        ),
        none,
    );
    if let Some(bid) = table.bids[seat] {
        note(explained(Speech::of(bid.word())), none);
    }
    if let Some(call) = table.call.filter(|_| table.soloist() == Some(seat)) {
        note(t!("called"), call.card.into());
        view.gift
            .or(call.returned)
            .into_iter()
            .for_each(|gift| note(t!("note-gave"), gift.into()));
    }
    if table.discarded[seat] > 0 {
        note(
            t!("note-discarded", count = table.discarded[seat]),
            if seat == view.seat {
                view.discards
            } else {
                none
            },
        );
    }
    if !table.taken[seat].is_empty() {
        note(t!("note-took"), table.taken[seat]);
    }
    for meld in table.melds_of(seat).iter() {
        note(
            format!("{} (+{})", text::meld(meld), meld.points()),
            meld.cards(),
        );
    }
    for play in table.plays.iter().filter(|play| play.seat == seat) {
        play.signal
            .into_iter()
            .for_each(|signal| note(explained(Speech::of(signal.word())), play.card.into()));
    }
    notes
}
