//! What is said and what is wrong, along the top of the table.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::{
    connection, incidents,
    people::{self, name_of, on_click, visitor_name},
};
use crate::{
    friends::{Admission, Command, Phrase, Presence, PublicKey, RoomView, Sitter, TableView},
    text::{self, t},
    web::{platform::friends::Attended, ui::button},
};

const PHRASE_MILLISECONDS: u32 = 4_000;
const NEWS_MILLISECONDS: u32 = 8_000;

pub fn toasts(attended: &Attended, table: &TableView, is_muted: bool) -> Html {
    let toast = |class: &'static str, words: String, buttons: Html| {
        html! { <div {class}><p>{ words }</p>{ buttons }</div> }
    };
    let outdated = attended.view.is_outdated.then(|| t!("table-outdated"));
    let trouble = connection::table_trouble(&attended.health).or(outdated);
    let retry = connection::retry(&attended.health).unwrap_or_default();
    let knocks = people::at_the_door(table).take(1).map(|visitor| {
        let welcome = button(
            "let-in",
            t!("let-in"),
            on_click(Command::LetIn(visitor.key)),
        );
        toast("toast", t!("knocks", name = visitor_name(visitor)), welcome)
    });
    let talk = |Sitter { person, said, .. }: &Sitter| {
        html! { <Talk key={person.key.to_string()} name={name_of(person)} said={*said} /> }
    };
    html! {
        <div class="toasts" role="status" aria-atomic="false">
            <>{ trouble.map(|words| toast("toast warning", words, retry)) }</>
            <>{ people::absence(table).map(|(words, buttons)| toast("toast wide", words, buttons)) }</>
            <>{ for knocks }</>
            <Comings table={table.clone()} />
            <>{ for table.sitters.iter().filter(|_| !is_muted).map(talk) }</>
        </div>
    }
}

/// What somebody who is at the table without a seat is waiting for.
pub fn unseated_news(view: &RoomView, table: &TableView) -> Option<String> {
    match view.admission {
        Admission::Next => Some(t!("seat-at-next-deal")),
        Admission::AtTheDoor => Some(t!("at-the-door", name = people::chair_name(table))),
        Admission::Full => Some(t!("table-full")),
        Admission::Watching => Some(t!("you-watch")),
        _ => (table.own()?.presence == Presence::Left).then(|| t!("bot-has-your-seat")),
    }
}

#[derive(PartialEq, Properties)]
struct ComingsProps {
    table: TableView,
}

/// Tells of each person who comes, leaves or is left behind from now on.
#[component]
fn Comings(ComingsProps { table }: &ComingsProps) -> Html {
    let last = use_mut_ref(|| table.clone());
    let told = use_mut_ref(|| (0_u32, Vec::new()));
    let news = changes(&last.replace(table.clone()), table);
    let mut told = told.borrow_mut();
    if !news.is_empty() {
        *told = (told.0 + 1, news);
    }
    html! {
        <>
            <Brief key={told.0} millis={NEWS_MILLISECONDS}>
                { for told.1.iter().map(|words| html! { <p class="toast" data-news="">{ words }</p> }) }
            </Brief>
        </>
    }
}

fn changes(before: &TableView, now: &TableView) -> Vec<String> {
    let playing = |table: &TableView| -> Vec<(PublicKey, String)> {
        let present = table
            .sitters
            .iter()
            .filter(|it| it.presence != Presence::Left);
        present
            .map(|it| (it.person.key, name_of(&it.person)))
            .collect()
    };
    let only_in = |one: &TableView, other: &TableView| {
        let (mut people, others) = (playing(one), playing(other));
        people.retain(|(key, _)| others.iter().all(|it| it.0 != *key));
        people.into_iter().map(|(_, name)| name)
    };
    if let Some(incident) = now.incidents.get(before.incidents.len()) {
        return vec![incidents::sentence(incident)];
    }
    let is_new = |key| {
        before.visitors.iter().all(|it| it.key != key)
            && before.sitters.iter().all(|it| it.person.key != key)
    };
    let visitors = now.visitors.iter().filter(|it| is_new(it.key));
    let left = only_in(before, now).map(|name| t!("person-left", name = name));
    let seated = only_in(now, before).map(|name| t!("person-seated", name = name));
    (left.chain(seated))
        .chain(visitors.map(|it| t!("person-watches", name = visitor_name(it))))
        .collect()
}

#[derive(PartialEq, Properties)]
struct TalkProps {
    name: AttrValue,
    said: Option<(u64, Phrase)>,
}

/// What one person says from now on.
#[component]
fn Talk(TalkProps { name, said }: &TalkProps) -> Html {
    let before = use_memo((), |()| *said);
    let toast = |(time, phrase): (u64, Phrase)| {
        let id: &str = phrase.into();
        html! {
            <Brief key={time} millis={PHRASE_MILLISECONDS}>
                <p class="toast" data-phrase={id}>
                    <span>{ name }{ ": " }<em>{ text::of("phrase", id) }</em></span>
                </p>
            </Brief>
        }
    };
    html! { <>{ for said.filter(|_| *said != *before).map(toast) }</> }
}

#[derive(PartialEq, Properties)]
struct BriefProps {
    millis: u32,
    children: Html,
}

#[component]
fn Brief(props: &BriefProps) -> Html {
    let is_over = use_state(|| false);
    use_effect_with((props.millis, is_over.setter()), |(millis, is_over)| {
        let is_over = is_over.clone();
        let timer = Timeout::new(*millis, move || is_over.set(true));
        move || drop(timer)
    });
    if *is_over {
        Html::default()
    } else {
        props.children.clone()
    }
}
