//! A round's tables, their results, and the draw for the next.

use gloo::utils::window;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::super::parts::trouble;
use crate::{
    real_cards::{Evening, EveningEdit, Key, MAX_POINTS, Match, Round},
    stage::evening_sheet,
    text::{self, t},
    web::ui::{Button, button, focus, line, menu, status},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub evening: Evening,
    pub edit: Callback<EveningEdit>,
    /// The round to show; none for the latest.
    pub round: Option<Key>,
    pub pick: Callback<Option<Key>>,
    pub print: Html,
}

#[component]
pub fn Rounds(props: &Props) -> Html {
    let (evening, rounds) = (&props.evening, &props.evening.rounds);
    let shown = rounds.iter().position(|it| Some(it.key) == props.round);
    let shown = shown.or(rounds.len().checked_sub(1));
    use_effect_with(rounds.len(), |_| {
        if focus::is_on("body, [data-action=draw]") {
            focus::first_of(&[".round h2", "[data-action=draw]"]);
        }
    });
    let awaited: usize = rounds.iter().map(Round::awaited).sum();
    let news = match awaited {
        _ if evening.is_closed => t!("evening-closed"),
        _ if !evening.can_draw() => t!("evening-too-few"),
        0 => t!("evening-here", count = evening.players_here()),
        count => t!("evening-awaited", count = count),
    };
    let (whole, edit, pick) = (evening.clone(), props.edit.clone(), props.pick.clone());
    let draw = Callback::from(move |click: MouseEvent| {
        // A double click draws one round.
        if let Some(round) = (click.detail() < 2).then(|| whole.draw()).flatten() {
            edit.emit(round);
            pick.emit(None);
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    });
    let draw = Button::new("draw", "button primary")
        .enabled(evening.can_draw() && !evening.is_closed)
        .show(t!("evening-draw", number = rounds.len() + 1), draw);
    let withdraw = shown.map(|at| &rounds[at]).filter(|it| !it.has_points());
    let withdraw = withdraw.map(|&Round { key, .. }| {
        let withdraw = props.edit.reform(move |_| EveningEdit::Withdraw(key));
        button("withdraw", t!("evening-withdraw"), withdraw)
    });
    html! {
        <>
            { shown.map(|at| props.round(at)) }
            { status("fine unprinted", news) }
            { draw }
            if shown.is_some() { <div class="entries">{ props.print.clone() }{ withdraw }</div> }
        </>
    }
}

impl Props {
    fn round(&self, at: usize) -> Html {
        let (evening, round) = (&self.evening, &self.evening.rounds[at]);
        let name = |at: usize| t!("evening-round", number = at + 1);
        let label = |(at, round): (usize, &Round)| {
            let tick = if round.awaited() == 0 { " ✓" } else { "" };
            ((at + 1).to_string(), name(at) + tick)
        };
        let labels = evening.rounds.iter().enumerate().map(label).collect();
        let mut keys: Vec<Key> = evening.rounds.iter().map(|round| round.key).collect();
        keys.pop();
        let pick = self.pick.reform(move |at: usize| keys.get(at).copied());
        let table = |(number, table): (usize, &Match)| {
            let names = (table.sides.each_ref()).map(|it| evening_sheet::joined(evening.names(it)));
            let round = round.key;
            let score = self.edit.reform(move |(side, points)| EveningEdit::Score {
                round,
                table: number,
                side,
                points,
            });
            html! {
                <TableResult key={format!("{round}.{number}")} {number} {names} {score}
                    points={table.points} />
            }
        };
        let resting = round.resting.iter();
        let resting = text::list(resting.map(|&it| evening_sheet::name(evening, it)));
        html! {
            <div class="column round" data-round={(at + 1).to_string()}>
                <header>
                    <h2 tabindex="-1">{ name(at) }</h2>
                    if evening.rounds.len() > 1 {
                        <div key={evening.rounds.len()}>
                            { menu("round", t!("evening-which-round"), labels, at, &pick) }
                        </div>
                    }
                </header>
                if !resting.is_empty() { { line("resting", t!("evening-resting", names = resting)) } }
                <div class="matches">{ for round.tables.iter().enumerate().map(table) }</div>
            </div>
        }
    }
}

#[derive(PartialEq, Properties)]
struct TableProps {
    number: usize,
    names: [String; 2],
    points: [Option<u16>; 2],
    /// With the side. Every key that is typed is saved.
    score: Callback<(usize, Option<u16>)>,
}

#[component]
fn TableResult(props: &TableProps) -> Html {
    let refused = use_state(|| None::<String>);
    let side = |side: usize| {
        let (score, refused) = (props.score.clone(), refused.setter());
        let oninput = move |event: InputEvent| {
            let typed = event.target_unchecked_into::<HtmlInputElement>().value();
            let points = typed.trim().parse().ok().filter(|&it| it <= MAX_POINTS);
            if points.is_some() || typed.trim().is_empty() {
                score.emit((side, points));
                refused.set(None);
            } else {
                refused.set(Some(typed.chars().take(20).collect()));
            }
        };
        let has_won =
            props.points[1 - side].is_some() && props.points[side] > props.points[1 - side];
        html! {
            <label class={classes!("field", has_won.then_some("ahead"))}>
                <span>{ &props.names[side] }</span>
                <input name={format!("points{side}")} inputmode="numeric" autocomplete="off"
                    value={props.points[side].map(|it| it.to_string()).unwrap_or_default()}
                    {oninput} />
            </label>
        }
    };
    let problem =
        (refused.as_deref()).map(|it| t!("evening-bad-points", typed = it, most = MAX_POINTS));
    html! {
        <fieldset class="leaf" data-table={(props.number + 1).to_string()}>
            <legend>{ t!("evening-table", number = props.number + 1) }</legend>
            { side(0) }{ side(1) }{ trouble(problem) }
        </fieldset>
    }
}
