//! What is said and what is wrong, along the top of the table.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::{
    connection,
    people::{name_of, stand_in},
};
use crate::{
    friends::{Person, Phrase, Presence, RoomState},
    text::{self, t},
    web::platform::friends::Attended,
};

const PHRASE_MILLISECONDS: u32 = 4_000;
/// The table's sheet offers the same for as long as it holds.
const OFFER_MILLISECONDS: u32 = 15_000;

pub fn toasts(attended: &Attended, state: &RoomState, is_muted: bool) -> Html {
    let view = &attended.view;
    let warning = view.is_suspect.then(|| t!("host-suspect"));
    let trouble = connection::table_trouble(&attended.health).map(|words| {
        html! { <div class="toast warning"><p>{ words }</p>{ connection::retry(&attended.health) }</div> }
    });
    let guests = state.guests().iter().filter(|_| view.is_host);
    let offers = guests.filter_map(|guest| {
        let (key, name) = (guest.seat.index(), name_of(guest));
        let offer = |words: String| html! { <div class="toast"><p>{ words }</p>{ stand_in(guest) }</div> };
        match guest.presence {
            Presence::Away if guest.is_awaited => Some(offer(t!("guest-away", name = name))),
            Presence::Here if guest.has_stand_in => Some(html! {
                <Brief {key} millis={OFFER_MILLISECONDS}>{ offer(t!("guest-back", name = name)) }</Brief>
            }),
            _ => None,
        }
    });
    let talk = |person: &Person| {
        html! { <Talk key={person.seat.index()} name={name_of(person)} said={person.said} /> }
    };
    html! {
        <div class="toasts" role="status" aria-atomic="false">
            <>{ warning.map(|words| html! { <p class="toast warning">{ words }</p> }) }{ trouble }</>
            <>{ for offers }</>
            <>{ for state.people.iter().filter(|_| !is_muted).map(talk) }</>
        </div>
    }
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
