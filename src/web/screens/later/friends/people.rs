//! Who is at the table, and what the host can do about it.

use yew::prelude::*;

use crate::{
    cards::Seat,
    friends::{Command, Person, Presence, RoomState, RoomView, Stage},
    rules::Sides,
    text::{self, t},
    web::{
        platform::{friends, people},
        ui::{Button, Icon, Sheet, button, line, portrait, primary, titled},
    },
};

pub fn on_click(command: Command) -> Callback<MouseEvent> {
    Callback::from(move |_| friends::command(command))
}

/// Tells the table which face the player has chosen.
pub fn show_own_portrait() {
    friends::command(Command::Wear(people::get().portrait("")));
}

/// A person's own name, even while a bot has their seat.
pub fn name_of(person: &Person) -> String {
    match person.name.as_str() {
        "" => t!("player-number", number = person.seat.index() + 1),
        name => name.to_owned(),
    }
}

pub fn host_name(view: &RoomView) -> String {
    let host = view.state.as_ref().and_then(|state| state.people.first());
    let invited = Some(view.invitation.host_name.clone()).filter(|name| !name.is_empty());
    host.map(name_of)
        .or(invited)
        .unwrap_or_else(|| t!("the-host"))
}

/// The names of those who `matter`, joined; none if nobody does.
pub fn names(state: &RoomState, matter: impl Fn(&Person) -> bool) -> Option<String> {
    let names = state.people.iter().filter(|it| matter(it)).map(name_of);
    names.reduce(|first, second| t!("pair", first = first, second = second))
}

/// Every seat, in the order of play.
pub fn seats(view: &RoomView, state: &RoomState) -> Html {
    let (cast, layout) = (
        people::cast(&state.players(None)),
        state.plan.options.layout(),
    );
    let name = |seat: Seat| match state.at(seat) {
        Some(person) => name_of(person),
        None if state.stage == Stage::Lobby => t!("bot"),
        None => cast.name(seat),
    };
    let row = |seat: Seat| {
        let person = state.at(seat);
        let mut facts = person.map_or_else(|| vec![bot_fact(state)], |it| facts(view, state, it));
        if layout.sides == Sides::Partners {
            facts.push(t!("partner-of", name = name(seat.after(2, layout.seats))));
        }
        let presence = person.map_or("bot", |person| person.presence.into());
        let controls = person
            .filter(|_| view.is_host)
            .map(|it| controls(state, it));
        let key = person.map_or_else(|| seat.to_string(), |it| it.key.to_string());
        html! {
            <li {key} data-seat={seat.to_string()} data-presence={presence}>
                { person.map(|it| portrait(it.portrait.id())) }
                { titled(name(seat), facts.join(" · ")) }{ controls }
            </li>
        }
    };
    html! { <ol class="people">{ for state.seats().map(row) }</ol> }
}

/// The host's choice about each newcomer who is waiting to be let in.
pub fn door(view: &RoomView, state: &RoomState) -> Html {
    let has_room = state.people.len() < state.seats().count();
    let question = |person: &Person| {
        let answer = |is_welcome| on_click(Command::Answer(person.key, is_welcome));
        let name = Some(person.name.clone()).filter(|name| !name.is_empty());
        html! {
            <section class="leaf" key={person.key.to_string()}>
                <p role="alert">{ t!("knocks", name = name.unwrap_or_else(|| t!("somebody"))) }</p>
                <div class="entries">
                    { button("turn-away", t!("turn-away"), answer(false)) }
                    { primary("let-in", t!("let-in"), answer(true)) }
                </div>
            </section>
        }
    };
    let waiting = state
        .at_the_door
        .iter()
        .filter(|_| view.is_host && has_room);
    html! { <>{ for waiting.map(question) }</> }
}

fn bot_fact(state: &RoomState) -> String {
    match state.stage {
        Stage::Lobby => t!("seat-free"),
        _ => text::of("level", state.plan.level),
    }
}

fn facts(view: &RoomView, state: &RoomState, person: &Person) -> Vec<String> {
    let facts = [
        (view.seat == Some(person.seat)).then(|| t!("you")),
        (!state.guests().contains(person)).then(|| t!("is-host")),
        (person.presence == Presence::Away).then(|| t!("is-away")),
        (person.presence == Presence::Left).then(|| t!("has-left")),
        person.has_stand_in.then(|| t!("has-stand-in")),
        person.is_awaited.then(|| t!("is-awaited")),
    ];
    facts.into_iter().flatten().collect()
}

fn controls(state: &RoomState, person: &Person) -> Html {
    let (seat, is_guest) = (person.seat, state.guests().contains(person));
    let tool = |action, label, icon: Icon, command| {
        Button::new(action, "tool")
            .label(label)
            .show(icon.draw(), on_click(command))
    };
    match state.stage {
        Stage::Lobby => {
            let next = seat.after(1, state.seats().count());
            let (moving, removing) = (
                t!("move-seat", name = name_of(person)),
                t!("remove-guest", name = name_of(person)),
            );
            html! {
                <>
                    { is_guest.then(|| tool("remove", removing, Icon::CLOSE, Command::Remove(seat))) }
                    { tool("move", moving, Icon::DOWN, Command::Swap(seat, next)) }
                </>
            }
        }
        _ if is_guest && person.presence != Presence::Left => stand_in(person),
        _ => Html::default(),
    }
}

/// Gives a guest's seat to a bot, or gives it back.
pub fn stand_in(guest: &Person) -> Html {
    let click = on_click(Command::StandIn(guest.seat, !guest.has_stand_in));
    if guest.has_stand_in {
        button("give-back", t!("give-back"), click)
    } else {
        button("stand-in", t!("stand-in"), click)
    }
}

#[derive(PartialEq, Properties)]
pub struct LeaveProps {
    pub is_host: bool,
}

/// Closes the table or leaves it, after asking.
#[component]
pub fn LeaveButton(&LeaveProps { is_host }: &LeaveProps) -> Html {
    let is_asking = use_state(|| false);
    let ask = is_asking.setter().to_callback();
    let (label, warning) = if is_host {
        (t!("close-table"), t!("close-table-about"))
    } else {
        (t!("leave-table"), t!("leave-table-about"))
    };
    html! {
        <>
            { button("leave", label.clone(), ask.reform(|_| true)) }
            if *is_asking {
                <Sheet title={label.clone()} on_close={ask.reform(|()| false)}>
                    <section class="leaf">
                        { line("", warning) }
                        { primary("confirm-leave", label, on_click(Command::Leave)) }
                    </section>
                </Sheet>
            }
        </>
    }
}
