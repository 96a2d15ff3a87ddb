//! The sheet that opens on touching a player: who they are, and all that they have said and shown.

use yew::prelude::*;

use crate::{
    cards::{CardSet, Seat},
    play::Scene,
    stage::{Cast, Speech},
    text::{self, t},
    web::{
        platform::people,
        ui::{cards, field, line, portrait, portrait_choice},
    },
};

/// `on_change` is told when the player has been given another name or face.
pub fn sheet(scene: &Scene, cast: &Cast, seat: Seat, on_change: &Callback<()>) -> Html {
    let own = match (cast.level(seat), cast.portrait_key(seat)) {
        (Some(_), _) if let Some(regular) = cast.regular(seat) => {
            line("", text::of("mannerism", regular.mannerism().id()))
        }
        (Some(_), _) => {
            let rename = on_change.reform(move |name: String| {
                people::change(|people| people.rename(seat, &name));
            });
            let (chosen, usual) = (people::get(), cast.default_name(seat));
            field(
                "bot-name",
                t!("rename"),
                chosen.bot_name(seat),
                usual,
                &rename,
            )
        }
        (None, Some(key)) => {
            let chosen = people::get().portrait(&key);
            let pick = on_change.reform(move |face| people::change(|it| it.choose(&key, face)));
            portrait_choice(chosen, &pick)
        }
        (None, None) => Html::default(),
    };
    let level = cast.level(seat).map(|level| {
        let (name, about) = (text::of("level", level), text::of("level-about", level));
        html! { <p><b>{ name }</b>{ " " }<small>{ about }</small></p> }
    });
    html! {
        <>
            <div class="profile">{ portrait(&cast.portrait(seat, None)) }{ level }</div>
            <ul class="notes" aria-label={t!("notes")}>{ for notes(scene, seat) }</ul>
            { own }
        </>
    }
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
        note(
            explained(Speech::of_bid(bid, table.options.variant())),
            none,
        );
    }
    if let Some(call) = table.call.filter(|_| table.soloist() == Some(seat)) {
        note(t!("called"), call.card.into());
        view.gift
            .or(call.returned)
            .into_iter()
            .for_each(|gift| note(t!("note-gave"), gift.into()));
    }
    if let Some(card) = table.partner_card.filter(|_| table.soloist() == Some(seat)) {
        note(t!("called"), card.into());
    }
    if let Some(widow) = table.widow.filter(|_| table.soloist() == Some(seat)) {
        note(t!("widow"), widow);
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
            format!(
                "{} (+{})",
                text::meld_at(table, meld),
                table.meld_points(seat, meld)
            ),
            meld.cards(),
        );
    }
    for play in table.plays.iter().filter(|play| play.seat == seat) {
        play.signal
            .into_iter()
            .for_each(|signal| note(explained(Speech::of(signal.word())), play.card.into()));
    }
    let to_me = if view.partner() == Some(seat) {
        view.partners_hand
    } else {
        none
    };
    let shown =
        (table.drawn_by(seat) | table.melds_of(seat).cards() | to_me) - table.played_by(seat);
    if table.layout.stock > 0 && !shown.is_empty() {
        note(t!("note-still-held"), shown);
    }
    notes
}
