//! A round's tables, their results, and the draw for the next.

use gloo::utils::window;
use yew::prelude::*;

use super::{late_table::late_table, podium, result::MatchResult};
use crate::{
    real_cards::{Evening, EveningEdit, Key, Match, Pairing, Round},
    stage::evening_sheet,
    text::t,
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
    let evening = &props.evening;
    let rounds = &evening.rounds;
    let shown = rounds.iter().position(|it| Some(it.key) == props.round);
    let shown = shown.or(rounds.len().checked_sub(1));
    use_effect_with(rounds.len(), |_| {
        if focus::is_on("body, [data-action=draw]") {
            focus::first_of(&[".round h2", "[data-action=draw]"]);
        }
    });
    let news = evening_sheet::news(evening);
    let is_won = evening.winner().is_some();
    let whole = evening.clone();
    let edit = props.edit.clone();
    let pick = props.pick.clone();
    let draw = Callback::from(move |click: MouseEvent| {
        // A double click draws one round.
        if let Some(round) = (click.detail() < 2).then(|| whole.draw()).flatten() {
            edit.emit(round);
            pick.emit(None);
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    });
    let draw = Button::new("draw", "button primary")
        .enabled(evening.can_draw())
        .show(evening_sheet::draw_label(evening), draw);
    let withdraw = shown
        .map(|at| &rounds[at])
        .filter(|it| !it.has_points() && !evening.is_closed);
    let withdraw = withdraw.map(|&Round { key, .. }| {
        let withdraw = props.edit.reform(move |_| EveningEdit::Withdraw(key));
        button("withdraw", t!("evening-withdraw"), withdraw)
    });
    html! {
        <>
            { late_table(evening, &props.edit) }
            { shown.map(|at| props.round(at)) }
            if is_won {
                { status("outcome", news) }
                { podium::of_evening(evening) }
            } else if !evening.is_closed {
                { status("fine unprinted", news) }
                { draw }
            }
            if shown.is_some() { <div class="entries">{ props.print.clone() }{ withdraw }</div> }
        </>
    }
}

impl Props {
    fn round(&self, at: usize) -> Html {
        let evening = &self.evening;
        let round = &evening.rounds[at];
        let name = |at: usize| evening_sheet::round_name(evening, at);
        let label = |(at, round): (usize, &Round)| {
            let tick = if round.awaited() == 0 { " ✓" } else { "" };
            ((at + 1).to_string(), name(at) + tick)
        };
        let labels = evening.rounds.iter().enumerate().map(label).collect();
        let mut keys: Vec<Key> = evening.rounds.iter().map(|round| round.key).collect();
        keys.pop();
        let pick = self.pick.reform(move |at: usize| keys.get(at).copied());
        let result = |(number, drawn): (usize, &Match)| {
            let names = (drawn.sides.each_ref()).map(|it| evening_sheet::joined(evening.names(it)));
            let gone = evening_sheet::listed(evening, &evening.gone_from(drawn));
            let scored = drawn.clone();
            let score = self
                .edit
                .reform(move |(side, points)| EveningEdit::score(&scored, side, points));
            html! {
                <MatchResult key={format!("{:?}", drawn.origin)} {number} {names} {gone} {score}
                    points={drawn.points} is_closed={evening.is_closed} />
            }
        };
        let resting = evening_sheet::listed(evening, &round.resting);
        let resting = match evening.pairing {
            _ if resting.is_empty() => None,
            Pairing::Knockout => Some(t!("knockout-byes", names = resting)),
            _ => Some(t!("evening-resting", names = resting)),
        };
        let beaten = evening_sheet::listed(evening, &evening.beaten_in(round));
        let same = match evening.pairing {
            _ if !evening.is_drawn_again(round) => None,
            Pairing::Swiss if at > 0 => Some(t!("evening-same-standings")),
            Pairing::Knockout => None,
            _ => Some(t!("evening-same-draw")),
        };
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
                { same.map(|it| line("fine unprinted", it)) }
                if !beaten.is_empty() { { line("gone", t!("knockout-beaten", names = beaten)) } }
                { resting.map(|it| line("resting", it)) }
                <div class="matches">{ for round.matches.iter().enumerate().map(result) }</div>
            </div>
        }
    }
}
