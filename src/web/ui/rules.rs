//! The rules of a table, the order of the cards, and the glossary.

use yew::prelude::*;

use super::{cards, paragraphs, section};
use crate::{
    cards::{Card, Suit},
    rules::{Goal, Options, Setting, Variant},
    text::{self, GLOSSARY, t},
};

pub fn rules_of(options: &Options) -> Html {
    let game = options.variant();
    let part = |family: &str| paragraphs(&text::with_options(&format!("{family}-{game}"), options));
    let extra = |setting: Setting, heading: String, rule: String| {
        options
            .is_on(setting)
            .then(|| section(heading, paragraphs(&rule)))
    };
    let claims = options.get(Setting::Claims).to_string();
    let ending = match options.goal() {
        Goal::Reach(target) if options.is_on(Setting::CallingOut) => {
            t!("rules-call-out", target = target)
        }
        Goal::Reach(target) => t!("rules-reach", target = target),
        Goal::Wins(wins) => t!("rules-wins", wins = wins),
        Goal::Avoid(limit) => t!("rules-avoid", limit = limit),
        Goal::Deals(deals) => t!("rules-deals", deals = deals),
    };
    html! {
        <>
            { section(text::of("game", game), part("rules-deal")) }
            { card_order(game) }
            { section(t!("rules-tricks-heading"), paragraphs(&text::with_options("rules-tricks", options))) }
            { extra(Setting::Declarations, text::of("setting", "declarations"),
                t!("rules-declarations", claims = claims)) }
            { extra(Setting::Signals, text::of("setting", "signals"),
                text::with_options("rules-signals", options)) }
            { section(t!("score"), html! { <>{ part("rules-score") }{ paragraphs(&ending) }</> }) }
            { extra(Setting::Sweeps, text::of("setting", "sweeps"), t!("rules-sweeps")) }
            { section(t!("rules-this-table"), table_rules(options)) }
            { section(t!("rules-advice-heading"), part("rules-advice")) }
        </>
    }
}

/// Each house rule, with what it means.
pub fn table_rules(options: &Options) -> Html {
    let house = options.choices().map(|(setting, choice)| {
        definition(
            text::house_rule(setting, choice),
            text::about(options, setting),
        )
    });
    html! { <dl>{ for house }</dl> }
}

/// The ten cards of a suit from strongest to weakest, with their values, and the four suits.
pub fn card_order(game: Variant) -> Html {
    let ranking = game.trick_rules().ranking;
    let ranks = ranking.ranks().into_iter().rev().map(|rank| {
        html! {
            <li>
                { cards::face(Card::new(rank, Suit::Cups), None) }<span>{ text::rank(rank) }</span>
                <b>{ text::card_points(ranking.worth(rank), game) }</b>
            </li>
        }
    });
    let suits = Suit::ALL.map(|suit| html! { <li>{ cards::suit(suit) }{ text::suit(suit) }</li> });
    let content = html! {
        <>
            <ol class="ranks">{ for ranks }</ol>
            { paragraphs(&text::about_cards(game)) }
            <ul class="suits">{ for suits }</ul>
        </>
    };
    section(t!("rules-cards-heading"), content)
}

pub fn words() -> Html {
    let entries = GLOSSARY.into_iter().map(|word| {
        let entry = text::of("glossary", word);
        let (term, meaning) = entry.split_once(": ").unwrap_or_default();
        definition(term.to_owned(), meaning.to_owned())
    });
    section(t!("glossary-heading"), html! { <dl>{ for entries }</dl> })
}

fn definition(term: String, meaning: String) -> Html {
    html! { <div><dt>{ term }</dt><dd>{ meaning }</dd></div> }
}
