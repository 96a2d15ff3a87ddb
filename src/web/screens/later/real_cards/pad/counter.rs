//! Counts a deal's card points from the cards that were taken.

use yew::prelude::*;

use super::super::parts::changing;
use crate::{
    cards::Card,
    real_cards::Count,
    rules::{Options, Report},
    stage::sorted_by,
    text::{self, t},
    web::ui::{button, cards, choices, primary, status},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub options: Options,
    /// The deal so far, which says who plays with whom.
    pub report: Report,
    /// Of each side.
    pub names: Vec<String>,
    pub count: Count,
    /// None stops counting.
    pub set: Callback<Option<Count>>,
    pub done: Callback<Vec<u8>>,
}

#[component]
pub fn Counter(props: &Props) -> Html {
    let names = &props.names;
    let count = &props.count;
    let rules = props.options.variant().trick_rules();
    let set = props.set.reform(Some);
    let sides = |name, legend, sides: usize, chosen, pick| {
        let values = (0..sides).map(|side| (side.to_string(), names[side].clone()));
        choices(
            name,
            legend,
            String::new(),
            values.collect(),
            Some(chosen),
            pick,
        )
    };
    let card = |card: Card| {
        let owner = count.piles.iter().position(|pile| pile.contains(card));
        let is_given = owner != Some(count.side) && owner != Some(names.len() - 1);
        html! {
            <button type="button" class={is_given.then_some("given")}
                aria-pressed={(owner == Some(count.side)).to_string()}
                onclick={changing(count, &set, move |count, _| count.toggle(card))}>
                { cards::face(card, None) }
            </button>
        }
    };
    let worth = |side: usize| {
        let last_trick = u8::from(side == count.last_trick) * rules.last_trick;
        let thirds = rules.ranking.worth_of(count.piles[side]) + last_trick;
        let worth = text::card_points(thirds, props.options.variant());
        format!("{}:\u{a0}{worth}", names[side])
    };
    let worths: Vec<String> = (0..names.len()).map(worth).collect();
    let points = (props.report).count(&props.options, &count.piles, count.last_trick);
    let counting = text::of("counting", props.options.variant());
    html! {
        <>
            if names.len() > 2 {
                { sides("pile", t!("pad-count-pile"), names.len() - 1, count.side,
                    changing(count, &set, |count, side| count.side = side)) }
            }
            <fieldset class="choices">
                <legend>{ t!("pad-count-cards", name = names[count.side].as_str()) }</legend>
                <div class="counter">{ for sorted_by(rules.ranking, Count::scoring_cards(&props.options)).map(card) }</div>
                <small>
                    { t!("pad-count-about", name = names[names.len() - 1].as_str()) }
                    if props.options.layout().widow > 0 { { " " }{ t!("pad-count-aside") } }
                    { " " }{ counting }
                </small>
            </fieldset>
            if rules.last_trick > 0 {
                { sides("last-trick", t!("sum-last-trick"), names.len(), count.last_trick,
                    changing(count, &set, |count, side| count.last_trick = side)) }
            }
            <div class="dock">
                { status("fine", worths.join(" · ")) }
                <div class="entries">
                    { button("stop-counting", t!("back"), props.set.reform(|_| None)) }
                    { primary("use-count", t!("pad-count-use"),
                        props.done.reform(move |_| points.clone())) }
                </div>
            </div>
        </>
    }
}
