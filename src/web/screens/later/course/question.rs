//! One question of a drill: the tricks to watch, the cards, the choices and then the reason.

use yew::prelude::*;

use crate::{
    cards::Card,
    coach::{Answer, Drill, Question, Skill},
    text::{self, t},
    web::ui::{Button, all, block, cards, focus, status},
};

/// The course's one way forward.
pub fn next_button(label: String, click: Callback<MouseEvent>) -> Html {
    let button = Button::new("next-step", "button primary").show(label, click);
    block("entries dock", vec![button])
}

/// Cards side by side, none hiding another.
pub fn spread(shown: &[Card]) -> Html {
    block(
        "laid",
        shown.iter().map(|&it| cards::face(it, None)).collect(),
    )
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Give each drill a component of its own, by its key.
    pub drill: Drill,
    /// Told whether the answer was right.
    pub on_answer: Callback<bool>,
    pub on_next: Callback<()>,
}

#[component]
pub fn QuestionCard(props: &Props) -> Html {
    let question = use_memo(props.drill, |drill| drill.question());
    use_effect_with((), |()| cards::preload());
    let watched = use_state(|| 0);
    let given = use_state(|| None);
    use_effect_with((*watched, given.is_some()), |_| {
        focus::first_of(&[".dock .primary", ".asked"]);
    });
    let next = next_button(t!("go-on"), props.on_next.reform(drop));
    let Some(question) = &*question else {
        return all(vec![status("fine", t!("coach-failed")), next]);
    };
    let trumps = trumps(question);
    if let Some(trick) = question.watched.get(*watched) {
        let number = *watched + 1;
        let count = t!("drill-trick", count = number, all = question.watched.len());
        let see_next = watched.setter().to_callback().reform(move |_| number);
        return html! {
            <>
                <p class="asked" tabindex="-1">{ text::drill_watch(question) }</p>
                <div class="cloth" aria-live="polite">{ trumps }{ row(count, spread(trick)) }</div>
                { next_button(t!("go-on"), see_next) }
            </>
        };
    }
    let right = question.answer;
    let answer = {
        let given = given.setter();
        props.on_answer.reform(move |choice| {
            given.set(Some(choice));
            choice == right
        })
    };
    let (faces, words): (Vec<Answer>, Vec<Answer>) = question
        .choices
        .iter()
        .partition(|it| matches!(it, Answer::Card(_)));
    let offer = |choices: Vec<Answer>| -> Vec<Html> {
        let buttons = choices.into_iter();
        buttons
            .map(|it| choice(it, right, *given, &answer))
            .collect()
    };
    let mut rows: Vec<Html> = question
        .rows
        .iter()
        .map(|(whose, shown)| row(text::of("drill-row", <&str>::from(whose)), spread(shown)))
        .collect();
    if !faces.is_empty() {
        let label = match question.skill {
            Skill::Name | Skill::Winner | Skill::Top => String::new(),
            _ => t!("drill-row-hand"),
        };
        rows.push(row(label, block("laid", offer(faces))));
    }
    let verdict = given.map(|given| {
        let verdict = match given == right {
            true => t!("well-done"),
            false => t!("drill-wrong"),
        };
        html! { <><b>{ verdict }</b>{ " " }{ text::drill_reason(question) }</> }
    });
    html! {
        <>
            <p class="asked" tabindex="-1" data-drill={props.drill.to_string()}>
                { text::drill_question(question) }
            </p>
            <div class="cloth">{ trumps }{ for rows }</div>
            if !words.is_empty() { { block("entries", offer(words)) } }
            <div class={given.map(|_| "entries dock")}>
                <p class="reason" role="status" data-right={given.map(|it| (it == right).to_string())}>
                    { verdict }
                </p>
                if given.is_some() {
                    { Button::new("next-step", "button primary")
                        .show(t!("go-on"), props.on_next.reform(drop)) }
                }
            </div>
        </>
    }
}

/// Not for the skills that are taught before trumps are, or have nothing to do with them.
fn trumps(question: &Question) -> Option<Html> {
    let matters = !matches!(question.skill, Skill::Name | Skill::Pile);
    let suit = question.deal.table().rules.trumps.filter(|_| matters)?;
    let name = t!("drill-trumps", suit = text::suit(suit));
    Some(html! { <p data-trumps={suit.letter().to_string()}>{ cards::suit(suit) }{ name }</p> })
}

fn row(label: String, cards: Html) -> Html {
    html! { <div>if !label.is_empty() { <small>{ label }</small> }{ cards }</div> }
}

fn choice(choice: Answer, right: Answer, given: Option<Answer>, answer: &Callback<Answer>) -> Html {
    let (id, content) = match choice {
        Answer::Card(card) => (card.to_string(), cards::face(card, None)),
        Answer::AnyCard => ("any".to_owned(), t!("drill-any").into()),
        Answer::NoCard => ("none".to_owned(), t!("drill-none").into()),
        Answer::Number(number) => (number.to_string(), number.to_string().into()),
        Answer::Word(word) => (word.word().to_owned(), text::of("word", word.word()).into()),
    };
    let class = classes!(
        (!matches!(choice, Answer::Card(_))).then_some("button"),
        given.filter(|_| choice == right).map(|_| "right"),
        given
            .filter(|&it| it == choice && it != right)
            .map(|_| "wrong"),
    );
    html! {
        <button type="button" {class} data-answer={id} aria-disabled={given.map(|_| "true")}
            onclick={given.is_none().then(|| answer.reform(move |_| choice))}>
            { content }
        </button>
    }
}
