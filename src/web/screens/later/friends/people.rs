//! Who is at the table, and what the others can do about it.

use yew::prelude::*;

use crate::{
    cards::Seat,
    friends::{Command, Person, Presence, Sitter, Stage, TableView, Visitor},
    play::{Company, Player},
    rules::Sides,
    text::{self, t},
    web::{
        platform::{friends, people},
        ui::{Confirmed, button, portrait, primary, titled},
    },
};

pub fn on_click(command: Command) -> Callback<MouseEvent> {
    Callback::from(move |_| friends::command(command.clone()))
}

/// Tells the table which face the player has chosen.
pub fn show_own_portrait() {
    friends::command(Command::Wear(people::get().portrait("")));
}

pub fn name_of(person: &Person) -> String {
    match person.name.as_str() {
        "" => t!("player-number", number = person.seat.index() + 1),
        name => text::isolate(name).into_owned(),
    }
}

pub fn visitor_name(visitor: &Visitor) -> String {
    match visitor.name.as_str() {
        "" => t!("somebody"),
        name => text::isolate(name).into_owned(),
    }
}

pub fn chair_name(table: &TableView) -> String {
    let chair = table.sitters.first();
    chair.map(|it| name_of(&it.person)).unwrap_or_default()
}

/// The names of those who `matter`, joined; none if nobody does.
pub fn names(table: &TableView, matter: impl Fn(&Sitter) -> bool) -> Option<String> {
    let chosen = table.sitters.iter().filter(|it| matter(it));
    let names: Vec<String> = chosen.map(|it| name_of(&it.person)).collect();
    (!names.is_empty()).then(|| text::list(names.into_iter()))
}

/// Every seat, in the order of play, and then those who watch.
pub fn seats(table: &TableView) -> Html {
    let row = |seat: Seat| {
        let sitter = table.at(seat);
        html! {
            <li data-seat={seat.to_string()} data-presence={sitter.map_or("bot", |it| it.presence.into())}>
                { sitter.map(|it| portrait(it.person.portrait.id())) }
                { about_seat(table, seat) }
            </li>
        }
    };
    html! { <><ol class="people">{ for table.seats().map(row) }</ol>{ watchers(table) }</> }
}

/// Who has a seat, and how they stand.
pub fn about_seat(table: &TableView, seat: Seat) -> Html {
    let player = |seat| match table.at(seat) {
        Some(sitter) => Player::Friend(sitter.person.name.clone()),
        None => Player::Bot(table.plan.level),
    };
    let cast = people::cast(&Company(table.seats().map(player).collect()));
    let layout = table.plan.options.layout();
    let name = |seat: Seat| match table.at(seat) {
        Some(sitter) => name_of(&sitter.person),
        None if table.stage == Stage::Lobby => t!("bot"),
        None => cast.name(seat),
    };
    let facts = (table.at(seat)).map_or_else(|| bot_facts(table, seat), |it| facts(table, it));
    html! {
        <span class="titled">
            <b>{ name(seat) }</b>{ " " }<small>{ facts.join(" · ") }</small>
            if layout.sides == Sides::Partners {
                { " " }<small class="partner">{ t!("partner-of", name = name(seat.after(2, layout.seats))) }</small>
            }
        </span>
    }
}

pub fn watchers(table: &TableView) -> Html {
    let watching = text::list(table.visitors.iter().map(visitor_name));
    html! { if !watching.is_empty() { <p class="fine" data-watching="">{ t!("watchers", names = watching) }</p> } }
}

/// The chair's choice about each newcomer who is waiting to be let in.
pub fn door(table: &TableView) -> Html {
    let question = |visitor: &Visitor| {
        html! {
            <section class="leaf" key={visitor.key.to_string()}>
                <p role="alert">{ t!("knocks", name = visitor_name(visitor)) }</p>
                <div class="entries">
                    { button("turn-away", t!("turn-away"), on_click(Command::Remove(visitor.key))) }
                    { primary("let-in", t!("let-in"), on_click(Command::LetIn(visitor.key))) }
                </div>
            </section>
        }
    };
    html! { <>{ for at_the_door(table).map(question) }</> }
}

pub fn at_the_door(table: &TableView) -> impl Iterator<Item = &Visitor> {
    let is_asked = table.is_chair() && table.has_free_seat();
    (table.visitors.iter()).filter(move |it| is_asked && it.is_at_the_door)
}

/// The chair's way to take back having sent somebody away.
pub fn removed(table: &TableView) -> Html {
    let row = |person: &Person| {
        html! {
            <li key={person.key.to_string()} data-presence="left">
                { titled(name_of(person), t!("was-sent-away")) }
                { button("let-back", t!("let-in"), on_click(Command::LetIn(person.key))) }
            </li>
        }
    };
    let is_offered = table.is_chair() && !table.removed.is_empty();
    html! { if is_offered { <ul class="people">{ for table.removed.iter().map(row) }</ul> } }
}

/// What anybody with a seat can do about those who do not answer.
pub fn absence(table: &TableView) -> Option<(String, Html)> {
    let names =
        names(table, |it| it.presence == Presence::Away).filter(|_| table.seat.is_some())?;
    let gone: Vec<_> = table.away().map(|it| it.person.key).collect();
    let newcomer = table.visitors.iter().rfind(|it| it.wants_seat);
    let hand_over = newcomer.map(|visitor| {
        let click = on_click(Command::GoOnWithout(gone.clone(), Some(visitor.key)));
        button(
            "give-seat",
            t!("give-seat", name = visitor_name(visitor)),
            click,
        )
    });
    let is_chair_away = table
        .sitters
        .first()
        .is_some_and(|it| it.presence == Presence::Away);
    let take_chair = (is_chair_away && table.stage == Stage::Lobby)
        .then(|| button("take-chair", t!("take-chair"), on_click(Command::TakeChair)));
    let words = match table.stage {
        Stage::Playing => t!("away-in-deal", names = names),
        _ => t!("away", names = names),
    };
    let go_on = button(
        "go-on-without",
        t!("go-on-without"),
        on_click(Command::GoOnWithout(gone, None)),
    );
    Some((words, html! { <>{ hand_over }{ take_chair }{ go_on }</> }))
}

fn bot_facts(table: &TableView, seat: Seat) -> Vec<String> {
    let runner = table.sitters.iter().find(|it| it.bots.contains(&seat));
    let runner = runner.map(|it| t!("bot-runs-on", name = name_of(&it.person)));
    match table.stage {
        Stage::Lobby => vec![t!("seat-free")],
        _ => [text::of("level", table.plan.level)]
            .into_iter()
            .chain(runner)
            .collect(),
    }
}

fn facts(table: &TableView, sitter: &Sitter) -> Vec<String> {
    let facts = [
        (table.own() == Some(sitter)).then(|| t!("you")),
        (table.sitters.first() == Some(sitter)).then(|| t!("is-chair")),
        (sitter.presence == Presence::Away).then(|| t!("is-away")),
        (sitter.presence == Presence::Left).then(|| t!("has-left")),
        sitter.is_reading.then(|| t!("is-reading")),
        (sitter.is_awaited && table.stage == Stage::Playing).then(|| t!("is-awaited")),
    ];
    facts.into_iter().flatten().collect()
}

pub fn leave_button() -> Html {
    html! {
        <Confirmed action="leave" label={t!("leave-table")} warning={t!("leave-table-about")}
            confirm={on_click(Command::Leave)} />
    }
}
