//! "Perché?": why another player played as they did, from what they knew.

use yew::prelude::*;

use crate::{
    coach::Why,
    record::Observation,
    rules::{Action, GameDeal},
    stage::Cast,
    text::{self, t},
    web::{
        platform::{self, worker::ask},
        ui::{Button, action_label, all, status},
    },
    worker::Explain,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub deal: GameDeal,
    /// The indexes of the actions that may be asked about.
    pub actions: Vec<usize>,
    pub cast: Cast,
}

#[component]
pub fn Perche(
    Props {
        deal,
        actions,
        cast,
    }: &Props,
) -> Html {
    let asked = use_state(|| None::<usize>);
    let answer = use_state(|| None);
    let job = |at: usize| Explain(Observation::before(deal, at), deal.actions[at]);
    use_effect_with((asked.map(job), answer.setter()), |(job, answer)| {
        answer.set(None);
        let job = job.clone();
        let answer = answer.clone();
        let task =
            job.map(|job| platform::spawn(async move { answer.set(Some(ask(&job).await.ok())) }));
        move || drop(task)
    });
    let name = |at| cast.name(job(at).0.seat);
    let button = |&at: &usize| {
        let action = deal.actions[at];
        let pick = asked.setter().to_callback();
        let label = all(vec![name(at).into(), action_label(action, action.cards())]);
        let button = Button::new("perche", "button").pressed(*asked == Some(at));
        button.show(label, pick.reform(move |_| Some(at)))
    };
    let words = asked.map(|at| match *answer {
        None => t!("thinking"),
        Some(None) => t!("coach-failed"),
        Some(Some(why)) => told(&name(at), deal.actions[at], why),
    });
    html! {
        <div class="perche" role="group" aria-labelledby="perche">
            <b id="perche">{ t!("perche") }</b>
            <div class="entries">{ for actions.iter().map(button) }</div>
            { status("", words.unwrap_or_default()) }
        </div>
    }
}

fn told(name: &str, action: Action, why: Why) -> String {
    match why.reason {
        Some(_) => t!(
            "perche-answer",
            name = name,
            advice = text::advice(action, why)
        ),
        None => t!("perche-none", name = name),
    }
}
