//! The first three places, on their steps.

use yew::prelude::*;

use crate::{
    real_cards::{Evening, standings},
    stage::evening_sheet,
    text::t,
};

pub fn of_evening(evening: &Evening) -> Html {
    let places = standings(evening).into_iter();
    let places = places.filter(|it| it.played() > 0);
    podium(
        places
            .map(|it| (it.rank, evening_sheet::name(evening, it.entrant)))
            .collect(),
    )
}

/// Those who share a place share its step.
pub fn podium(places: Vec<(usize, String)>) -> Html {
    let step = |step: usize| {
        let names = places.iter().filter(|(rank, _)| *rank == step);
        let names: Vec<Html> = names
            .map(|(_, name)| html! { <span>{ name }</span> })
            .collect();
        (!names.is_empty()).then(|| {
            html! {
                <li data-place={step.to_string()}><b>{ step }</b><p>{ for names }</p></li>
            }
        })
    };
    let steps: Vec<Html> = (1..=3).filter_map(step).collect();
    html! {
        if !steps.is_empty() { <ol class="podium" aria-label={t!("podium")}>{ for steps }</ol> }
    }
}
