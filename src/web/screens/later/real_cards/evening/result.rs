//! The result of one match, as it is typed.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::super::parts::trouble;
use crate::{
    real_cards::{MAX_POINTS, read_points},
    text::t,
    typed::excerpt,
    web::ui::line,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// From 0.
    pub number: usize,
    pub names: [String; 2],
    pub points: [Option<u16>; 2],
    /// The names of those at this table who have left; empty if there are none.
    pub gone: String,
    pub is_closed: bool,
    /// With the side. Every key that is typed is saved.
    pub score: Callback<(usize, Option<u16>)>,
}

/// What is in a field, and the score that it held before the typing began.
#[derive(Clone)]
struct Typing {
    text: String,
    before: Option<u16>,
    has_left: bool,
}

#[component]
pub fn MatchResult(props: &Props) -> Html {
    let typings = [use_state(|| None::<Typing>), use_state(|| None::<Typing>)];
    let refused = |side: usize| {
        let typed = typings[side].as_ref().map(|it| it.text.clone());
        typed.filter(|it| read_points(it).is_none() && !props.is_closed)
    };
    let side = |side: usize| {
        let points = props.points[side];
        let score = props.score.clone();
        let typing = typings[side].clone();
        let oninput = move |event: InputEvent| {
            let text = event.target_unchecked_into::<HtmlInputElement>().value();
            let is_pasted = event.data().is_some_and(|data| data.chars().count() > 1);
            let earlier = typing.as_ref().filter(|it| !it.has_left && !is_pasted);
            let before = earlier.map_or(points, |it| it.before);
            // The 20 of a refused "20,5" has been saved already, and is taken back.
            let after = read_points(&text).unwrap_or(before);
            if after != points {
                score.emit((side, after));
            }
            typing.set(Some(Typing {
                text,
                before,
                has_left: false,
            }));
        };
        let typing = typings[side].clone();
        let onblur = move |_| {
            typing.set((*typing).clone().map(|it| Typing {
                has_left: true,
                ..it
            }))
        };
        let typed = typings[side].as_ref().map(|it| it.text.clone());
        let typed = refused(side).or(typed.filter(|it| read_points(it) == Some(points)));
        let value = typed
            .or(points.map(|it| it.to_string()))
            .unwrap_or_default();
        let has_won = props.points[1 - side].is_some() && points > props.points[1 - side];
        html! {
            <label class={classes!("field", has_won.then_some("ahead"))}>
                <span>{ &props.names[side] }</span>
                <input name={format!("points{side}")} inputmode="numeric" autocomplete="off"
                    readonly={props.is_closed} aria-invalid={refused(side).map(|_| "true")}
                    {value} {oninput} {onblur} />
            </label>
        }
    };
    let problem = refused(0).or(refused(1));
    let problem = problem.map(|it| {
        t!(
            "evening-bad-points",
            typed = excerpt(&it),
            most = MAX_POINTS
        )
    });
    html! {
        <fieldset class="leaf" data-table={(props.number + 1).to_string()}>
            <legend>{ t!("evening-table", number = props.number + 1) }</legend>
            { side(0) }{ side(1) }{ trouble(problem) }
            if !props.gone.is_empty() {
                { line("gone", t!("evening-gone", names = props.gone.as_str())) }
            }
        </fieldset>
    }
}
