//! The choice of a table's game, rules, bots and stake.

use yew::prelude::*;

use crate::{
    friends::Plan,
    store::RuleSet,
    text::t,
    web::{
        platform::seating::Seating,
        ui::{HouseRules, game_choice, level_choice, pace_choice, stake_field},
    },
};

pub fn plan_form(plan: &Plan, set: &Callback<Plan>) -> Html {
    let set_game = edit(plan, set, |plan, game| {
        plan.options = Seating::last(game).options
    });
    let take_set = edit(plan, set, |plan, set: RuleSet| {
        plan.options = set.options;
        plan.stake = set.stake;
    });
    html! {
        <>
            { game_choice(plan.options.variant(), &set_game) }
            <details>
                <summary data-action="house-rules">{ t!("house-rules") }</summary>
                <HouseRules options={plan.options} stake={Some(plan.stake.clone())}
                    on_change={edit(plan, set, |plan, it| plan.options = it)} on_set={Some(take_set)} />
            </details>
            <details>
                <summary data-action="more-choices">{ t!("bots-pace-stake") }</summary>
                { level_choice("level", t!("level"), plan.level, &edit(plan, set, |plan, it| plan.level = it)) }
                { pace_choice(plan.pace, &edit(plan, set, |plan, it| plan.pace = it)) }
                { stake_field(&plan.stake, &edit(plan, set, |plan, it| plan.stake = it)) }
            </details>
        </>
    }
}

fn edit<T: 'static>(plan: &Plan, set: &Callback<Plan>, edit: fn(&mut Plan, T)) -> Callback<T> {
    let plan = plan.clone();
    set.reform(move |value| {
        let mut plan = plan.clone();
        edit(&mut plan, value);
        plan
    })
}
