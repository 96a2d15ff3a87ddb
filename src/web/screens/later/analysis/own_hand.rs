//! What to bid or lead, when only one's own cards are known.

use yew::prelude::*;

use super::{advice::Advice, exits::edit_and_share, reading::unread};
use crate::{
    analysis::{Draft, Known, OwnHand, Preview, Story},
    cards::CardSet,
    rules::Action,
    text::{self, t},
    web::{
        platform::{place::use_kept, route::Route, storage},
        ui::{cards, choices, line, page_over, section},
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: String,
    pub names: Vec<String>,
    pub own: OwnHand,
}

#[component]
pub fn OwnHandScreen(Props { title, names, own }: &Props) -> Html {
    let (passes, set_passes) = use_kept(|| None::<usize>);
    let left_out = use_memo(own.clone(), |own| {
        let typed: Draft = storage::document();
        let read = Preview::of(&typed.text, typed.options);
        let is_its_note = read
            .story
            .is_ok_and(|it| it.known == Known::Hand(own.clone()));
        if is_its_note { read.unread } else { Vec::new() }
    });
    let has_auction = !own.options.variant().bids().is_empty();
    let is_unopened = has_auction && own.actions.iter().all(|&it| it == Action::PASS);
    let own = passes.map_or_else(|| own.clone(), |passes| own.after_passes(passes));
    let order = is_unopened.then(|| {
        let counts = (0..names.len()).map(|count| (count.to_string(), count.to_string()));
        let legend = t!("analysis-passes");
        let chosen = Some(own.actions.len());
        choices(
            "passes",
            legend,
            String::new(),
            counts.collect(),
            chosen,
            set_passes.reform(Some),
        )
    });
    let so_far =
        (!is_unopened && !own.actions.is_empty()).then(|| line("", text::so_far(&own.actions)));
    let seen = own.observation();
    let held = seen.view().map_or(own.hand, |view| view.hand);
    let hand = html! {
        <>
            <div class="holding">{ cards::row(held, CardSet::EMPTY) }</div>
            { order }{ so_far }
        </>
    };
    let advice = html! { <><Advice {seen} />{ line("fine", t!("analysis-one-hand")) }</> };
    let game = text::of("game", own.options.variant());
    let story = Story {
        title: title.clone(),
        names: names.clone(),
        known: Known::Hand(own),
    };
    let content = html! {
        <>
            { unread(&left_out) }
            { section(game, hand) }
            { section(t!("analysis-master"), advice) }
            { edit_and_share(&story, None) }
        </>
    };
    page_over(&Route::Analyse, t!("analysis"), content)
}
