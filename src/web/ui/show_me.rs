//! A typical line after each of two choices, side by side.

use yew::prelude::*;

use super::{Button, Icon, Sheet, block, cards, line, status};
use crate::{
    cards::{CardSet, Seat},
    coach::Continuation,
    rules::Action,
    stage::Cast,
    text::{self, t},
    web::platform::{self, worker::ask},
    worker::Illustrate,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub job: Illustrate,
    pub cast: Cast,
    pub on_close: Callback<()>,
}

#[component]
pub fn ShowMe(
    Props {
        job,
        cast,
        on_close,
    }: &Props,
) -> Html {
    let answer = use_state(|| None);
    let step = use_state(|| 0_usize);
    use_effect_with((job.clone(), answer.setter()), |(job, answer)| {
        let job = job.clone();
        let answer = answer.clone();
        let task = platform::spawn(async move { answer.set(Some(ask(&job).await.ok())) });
        move || drop(task)
    });
    let content = match &*answer {
        None => status("fine", t!("thinking")),
        Some(None) => status("fine", t!("coach-failed")),
        Some(Some(lines)) => {
            let count = lines
                .iter()
                .map(|line| line.tricks.len())
                .max()
                .unwrap_or(0);
            let button = |action, label, icon: Icon, to: Option<usize>| {
                let go = step.setter().to_callback().reform(move |_| to.unwrap_or(0));
                let button = Button::new(action, "button").label(label);
                button.enabled(to.is_some()).show(icon.draw(), go)
            };
            let first = job.seen.options.layout().tricks() - count;
            let heading = t!("trick-number", number = first + *step + 1);
            let next = Some(*step + 1).filter(|&next| next < count);
            let columns = (0..2).map(|at| column(job, job.actions[at], &lines[at], *step, cast));
            html! {
                <>
                    <div class="lines" aria-live="polite">{ for columns }</div>
                    <div class="stepper">
                        { button("line-back", t!("step-back"), Icon::BACK, step.checked_sub(1)) }
                        { block("", vec![line("", heading)]) }
                        { button("line-on", t!("step-on"), Icon::FORWARD, next) }
                    </div>
                    { job.reason.map(|reason| line("", text::reason(reason))) }
                    { job.reason.and_then(text::odds).map(|odds| line("odds", odds)) }
                    { line("fine", t!("lines-about")) }
                </>
            }
        }
    };
    html! { <Sheet title={t!("show-me")} on_close={on_close.clone()}>{ content }</Sheet> }
}

fn column(
    job: &Illustrate,
    action: Action,
    sequel: &Continuation,
    step: usize,
    cast: &Cast,
) -> Html {
    let trick = sequel.tricks.get(step).map(|(plays, winner)| {
        let play = |&(seat, played): &(Seat, Action)| {
            let class = (seat == *winner).then_some("winner");
            html! {
                <figure>
                    { played.cards().lowest().map(|card| cards::face(card, class)) }
                    <figcaption>{ cast.name(seat) }</figcaption>
                </figure>
            }
        };
        html! {
            <>
                <div>{ for plays.iter().map(play) }</div>
                { line("", cast.about(*winner, "tell-takes-trick", &[])) }
            </>
        }
    });
    html! {
        <section data-line={action.to_string()}>
            <h3>{ action_label(action, action.cards()) }</h3>
            { trick.unwrap_or_else(|| line("", t!("tell-thrown-in"))) }
            <b>{ text::result("line-ends", sequel.points, &job.seen.options, &[]) }</b>
        </section>
    }
}

/// An action in the least room: its word, and `cards`.
pub fn action_label(action: Action, cards: CardSet) -> Html {
    let word = match action {
        Action::Play(_, signal) => signal.map(|signal| text::of("word", signal.word())),
        Action::Bid(bid) => Some(text::bid(bid)),
        Action::Trumps(suit) => Some(text::capitalised(&text::suit(suit))),
        Action::Redeal => Some(text::of("word", "monte")),
        Action::Declare(_) if !cards.is_empty() => Some(t!("word-declare")),
        _ => cards.is_empty().then(|| t!("no-cards")),
    };
    let cards = (!cards.is_empty()).then(|| cards::shorthand(cards, CardSet::EMPTY));
    html! { <span class="deed">{ word }{ cards }</span> }
}
