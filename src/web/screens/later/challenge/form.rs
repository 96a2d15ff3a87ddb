//! Setting a challenge.

use serde::{Deserialize, Serialize};
use yew::prelude::*;

use crate::{
    play::Level,
    rules::{Options, Variant},
    store::{ChallengeLink, ChallengeTerms, Link},
    text::{self, t},
    web::{
        platform::{place::use_kept, route::go_to, seating::Seating},
        ui::{choices, game_choice, house_rules, line, page, primary},
    },
};

const LENGTHS: [usize; 5] = [1, 2, 4, 6, ChallengeTerms::MOST_DEALS];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub asked: ChallengeLink,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Plan {
    options: Options,
    level: Level,
    deals: usize,
}

#[component]
pub fn FormScreen(&Props { asked }: &Props) -> Html {
    let (plan, set) = use_kept(move || Plan {
        options: match asked.link.options {
            named if named != Options::new(named.variant()) => named,
            usual => Seating::last(usual.variant()).options,
        },
        level: asked.link.level.unwrap_or(ChallengeLink::USUAL_LEVEL),
        deals: ChallengeLink::USUAL_DEALS,
    });
    let set_options = set.reform(move |options: Options| Plan {
        options: options.for_lone_deals(),
        ..plan
    });
    let set_game = set_options.reform(|game: Variant| Seating::last(game).options);
    let deals = choices(
        "deals",
        t!("challenge-deals"),
        String::new(),
        LENGTHS.map(|it| (it.to_string(), it.to_string())).into(),
        LENGTHS.iter().position(|&it| it == plan.deals),
        set.reform(move |at: usize| Plan {
            deals: LENGTHS[at],
            ..plan
        }),
    );
    let level = choices(
        "level",
        t!("level"),
        text::of("level-about", plan.level),
        ChallengeTerms::LEVELS
            .map(|it| (it.id().to_owned(), text::of("level", it)))
            .into(),
        ChallengeTerms::LEVELS
            .iter()
            .position(|&it| it == plan.level),
        set.reform(move |at: usize| Plan {
            level: ChallengeTerms::LEVELS[at],
            ..plan
        }),
    );
    let link = ChallengeLink {
        link: Link {
            options: plan.options,
            level: Some(plan.level),
            ..asked.link
        },
        deals: Some(plan.deals),
    };
    let start = Callback::from(move |_| go_to(&link.to_string()));
    let content = html! {
        <>
            <section class="leaf">
                { line("", t!("challenge-about")) }
                { game_choice(plan.options.variant(), &set_game) }
                { deals }
                { level }
                <details class="lone-rules">
                    <summary data-action="house-rules">{ t!("house-rules") }</summary>
                    { house_rules(plan.options, &set_options) }
                </details>
            </section>
            <div class="entries dock">{ primary("start", t!("deal-cards"), start) }</div>
        </>
    };
    page(t!("challenge"), content)
}
