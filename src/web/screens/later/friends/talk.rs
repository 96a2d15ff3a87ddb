//! What people say to each other: set phrases, their own words between deals, and the group's call.

use strum::VariantArray;
use yew::prelude::*;

use super::people::name_of;
use crate::{
    friends::{Command, MAX_LINE, Phrase, RoomView, Sitter, TableView, group::Call},
    text::{self, t},
    web::{
        platform::{friends, groups, rooms::FriendSettings},
        ui::{Button, Icon, OneLine},
    },
};

/// The phrases in a row that leaves the cards in view, and the way to everything else.
pub fn strip(close: &Callback<()>, more: Callback<MouseEvent>) -> Html {
    let phrase = |&phrase: &Phrase| {
        let id: &str = phrase.into();
        let say = close.reform(move |_| friends::command(Command::Say(phrase)));
        Button::new(format!("say-{id}"), "button").show(text::of("phrase", id), say)
    };
    html! {
        <div class="phrase-strip">
            <div class="phrases">{ for Phrase::VARIANTS.iter().map(phrase) }</div>
            { Button::new("people", "button").label(t!("company")).show(Icon::PEOPLE.draw(), more) }
        </div>
    }
}

/// Each person's latest line, and the field for one's own.
pub fn lines(table: &TableView) -> Html {
    let line = |sitter: &Sitter| {
        let words = text::isolate(sitter.line.as_ref()?).into_owned();
        Some(html! { <p data-line=""><b>{ name_of(&sitter.person) }</b>{ ": " }{ words }</p> })
    };
    let submit = Callback::from(|words| {
        friends::command(Command::Write(words));
        None
    });
    let is_open =
        table.is_between_deals && table.sitters.len() > 1 && !FriendSettings::get().is_muted;
    html! {
        if is_open {
            <div class="written">
                <div role="log">{ for table.sitters.iter().filter_map(line) }</div>
                if table.seat.is_some() {
                    <OneLine name="line" label={t!("write-line")} longest={MAX_LINE} verb={t!("send-line")} {submit} />
                }
            </div>
        }
    }
}

pub fn call_link(call: &Call) -> Html {
    html! {
        <a class="button" data-call="" href={call.link().to_owned()} target="_blank" rel="noopener noreferrer">
            { t!("call-join", host = call.host()) }
        </a>
    }
}

/// The call of the table's group, if it has one.
pub fn call_of(view: &RoomView) -> Option<Html> {
    Some(call_link(&groups::find(view.group?)?.summary.call?))
}
