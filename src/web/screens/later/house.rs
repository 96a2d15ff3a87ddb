//! Where a link to a table's rules leads: what they are, and the offer to keep or play them.

use yew::prelude::*;

use crate::{
    store::RuleSet,
    text::{self, t},
    web::{
        platform::seating::Seating,
        ui::{
            OurRules, line, page, primary, problem,
            rules::table_rules,
            rules_summary, section,
            start::{NewGame, use_start},
        },
    },
};

pub fn house(fragment: &str) -> Html {
    match RuleSet::parse(fragment) {
        Ok(set) => html! { <HouseScreen key={fragment} {set} /> },
        Err(error) => problem(t!("bad-link"), &text::link_problem(&error)),
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    set: RuleSet,
}

#[component]
fn HouseScreen(Props { set }: &Props) -> Html {
    let options = set.options;
    let (start, question) = use_start();
    let played = set.clone();
    let start = start.reform(move |_| NewGame::of(Seating::under(&played)));
    let offer = html! {
        <>
            { line("", rules_summary(set)) }
            <OurRules {options} stake={set.stake.clone()} name={set.name.clone()} />
        </>
    };
    let content = html! {
        <>
            { section(text::of("game", options.variant()), offer) }
            { section(t!("rules-this-table"), table_rules(&options)) }
            <div class="entries dock">{ primary("start", t!("deal-cards"), start) }</div>
            { question }
        </>
    };
    let title = if set.name.is_empty() {
        t!("house-rules")
    } else {
        set.name.clone()
    };
    page(title, content)
}
