//! What was read in a note, and what was not.

use yew::prelude::*;

use crate::{
    analysis::{Known, Preview, Story},
    cards::{CardSet, Seat},
    rules::{Game, Options, Sides},
    text::{self, t},
    web::ui::{all, cards, line},
};

/// More lines than this that were not read are only counted.
const MOST_LISTED: usize = 20;
/// Room for every seat, and for a few lines that were wrongly taken for hands.
const MOST_HANDS: usize = 8;

pub fn reading(read: &Preview, chosen: Options) -> Html {
    let story = read.story.as_ref().ok();
    if story.is_none() && read.hands.is_empty() && read.unread.is_empty() {
        return Html::default();
    }
    let options = story.map_or(chosen, Story::options);
    let size = options.layout().hand;
    let hand = |at: usize, name: &str, held: CardSet, count: usize| {
        let count =
            (count != size).then(|| html! { <small>{ format!(" {count}/{size}") }</small> });
        html! {
            <li>
                <b><bdi>{ text::seat_name(at, name) }</bdi>{ count }</b>
                { (!held.is_empty()).then(|| cards::shorthand(held, CardSet::EMPTY)) }
            </li>
        }
    };
    let hands: Vec<Html> = match story.map(|story| (story, &story.known)) {
        Some((story, Known::Deal(game))) => {
            let dealt = story
                .names
                .iter()
                .zip(game.current().setup.hands())
                .enumerate();
            dealt
                .map(|(at, (name, &held))| hand(at, name, held, size))
                .collect()
        }
        _ => (read.hands.iter().take(MOST_HANDS).enumerate())
            .map(|(at, it)| {
                hand(
                    at,
                    &it.name,
                    it.cards.iter().copied().collect(),
                    it.cards.len(),
                )
            })
            .collect(),
    };
    let mut heading = text::of("game", options.variant());
    if let Some(story) = story.filter(|story| !story.title.is_empty()) {
        heading = format!("{heading} · {}", text::isolate(&story.title));
    }
    let facts = story.map(|story| match &story.known {
        Known::Deal(game) => facts(story, game, read.knows_dealer),
        Known::Hand(own) if own.actions.is_empty() => Html::default(),
        Known::Hand(own) => line("", text::so_far(&own.actions)),
    });
    html! {
        <section class="leaf reading" data-reading={if story.is_some() { "whole" } else { "partial" }}>
            <h2>{ t!("analysis-read") }</h2>
            { line("", heading) }
            <ul>{ all(hands) }</ul>
            { facts }
            { unread(&read.unread) }
        </section>
    }
}

fn facts(story: &Story, game: &Game, knows_dealer: bool) -> Html {
    let setup = game.current().setup;
    let layout = setup.options().layout();
    let name = |seat: Seat| text::seat_name(seat.index(), &story.names[seat.index()]);
    let pair = |seat: Seat| {
        t!(
            "pair",
            first = name(seat),
            second = name(seat.after(2, layout.seats))
        )
    };
    let pairs = (layout.sides == Sides::Partners).then(|| {
        t!(
            "analysis-pairs",
            first = pair(Seat::new(0)),
            second = pair(Seat::new(1))
        )
    });
    let dealer = name(setup.dealer());
    let leader = name(setup.dealer().after(1, layout.seats));
    let opening = match knows_dealer {
        true => t!("analysis-opening", dealer = dealer, leader = leader),
        false => t!("analysis-opening-assumed", leader = leader),
    };
    let talon = (!setup.talon().is_empty()).then(|| {
        let label = if layout.stock > 0 {
            t!("stock")
        } else {
            t!("widow")
        };
        let held = setup.talon().iter().copied().collect();
        html! { <ul><li><b>{ label }</b>{ cards::shorthand(held, CardSet::EMPTY) }</li></ul> }
    });
    let played = t!("analysis-played", count = game.table().plays.len());
    all(vec![
        talon.unwrap_or_default(),
        pairs.map(|it| line("", it)).unwrap_or_default(),
        line("opening", opening),
        line("", played),
    ])
}

pub fn unread(lines: &[String]) -> Html {
    let listed = lines.iter().take(MOST_LISTED);
    html! {
        if !lines.is_empty() {
            <div class="unread">
                <b>{ t!("analysis-unread", count = lines.len()) }</b>
                <ul>{ for listed.map(|it| html! { <li dir="auto" data-unread="">{ it }</li> }) }</ul>
            </div>
        }
    }
}
