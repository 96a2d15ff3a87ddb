//! The first screen: one large button, what there is to do today, and four doors.

use gloo::utils::document;
use yew::prelude::*;

use crate::{
    play::Day,
    rules::Variant,
    store::Slot,
    text::{self, t},
    web::{
        platform::{
            clock::use_today, later, route::Route, seating::Seating, settings::use_settings, shell,
            storage, tables,
        },
        ui::{
            Button, Icon, cards, entry,
            records::resume,
            saved_rules,
            start::{NewGame, use_start},
            titled,
        },
    },
};

const HERO: [&str; 5] = ["Ab", "Qs", "Ad", "Kc", "3b"];
/// Home has at most ten things to tap. The large button, the doors and the settings are six, and
/// this is the room for today's entries and any further ways into a game.
const ROOM: usize = 4;

#[component]
pub fn HomeScreen() -> Html {
    use_settings();
    later::use_arrival();
    storage::use_changes();
    let day = use_today();
    let (start, question) = use_start();
    let is_offline_ready = shell::use_offline_ready();
    document().set_title("Tressette");

    let game = tables::usual_game();
    let later = later::entries();
    let mut ways = later.map(|it| (it.ways_back)()).unwrap_or_default();
    let mut waiting = tables::all();
    let group = later.and_then(|it| (it.group)(day));
    let has_games = !ways.is_empty() || !waiting.is_empty();
    let is_new = !has_games && group.is_none() && storage::progress().is_empty();
    waiting.retain(|saved| !saved.is_finished());
    waiting.sort_unstable_by_key(|saved| std::cmp::Reverse(saved.id));
    ways.extend(waiting.iter().map(resume));
    let first = match ways.is_empty() {
        true => play(game, is_new, &start),
        false => ways.remove(0),
    };
    ways.extend(saved_rules(&start));

    let mut today = Vec::from_iter(group);
    // Until the later code comes, the next step's place is held.
    let next_step = || later.map_or_else(|| html! { <span /> }, |it| (it.next_step)());
    today.extend((!is_new).then(next_step));
    today.push(daily(game, day));
    // It gives way to the fold that holds unfinished games.
    let has_room = today.len() + ways.len().min(1) < ROOM;
    today.extend(later.and_then(|it| (it.revision)(day)).filter(|_| has_room));

    let settings = t!("settings");
    html! {
        <main class="page home">
            <header>
                <div class="hero" aria-hidden="true">{ for HERO.into_iter().map(cards::emblem) }</div>
                <h1 tabindex="-1">{ "Tressette" }</h1>
                <p>{ t!("tagline") }</p>
                <a class="tool" href={Route::Settings.href()} title={settings.clone()}
                    aria-label={settings}>{ Icon::SLIDERS.draw() }</a>
            </header>
            <div class="column">
                if is_new { <h2 class="asking">{ t!("welcome") }</h2> }
                { first }
                { is_new.then(teach_me) }
                { further_ways(ways, ROOM.saturating_sub(today.len())) }
                <section class="today" data-today="">
                    <h2>{ t!("today") }</h2>
                    <div>{ for today }</div>
                </section>
                { doors(game) }
                { is_new.then(|| html! { <p class="fine">{ t!("promise") }</p> }) }
                <p class="fine" role="status" data-offline={is_offline_ready.then_some("ready")}>
                    { is_offline_ready.then(|| t!("offline-ready")) }
                </p>
            </div>
            { question }
        </main>
    }
}

fn play(game: Variant, is_new: bool, start: &Callback<NewGame>) -> Html {
    let title = match is_new {
        true => t!("welcome-yes"),
        false => t!("play-game", game = text::of("game", game)),
    };
    let content = html! {
        <>
            <span><b>{ title }</b>{ " " }<small>{ text::of("pitch", game) }</small></span>
            { Icon::FORWARD.draw() }
        </>
    };
    let start = start.reform(move |_| NewGame::of(Seating::last(game)));
    Button::new("play", "play-now").show(content, start)
}

fn teach_me() -> Html {
    html! {
        <a class="entry welcome" data-action="next-step"
            href={Route::course_step(Variant::Tressette, "pack").href()}>
            { Icon::CAP.draw() }{ titled(t!("welcome-no"), t!("welcome-about")) }
        </a>
    }
}

/// Other unfinished games and saved rules, folded away if there is no `room` for them all.
fn further_ways(ways: Vec<Html>, room: usize) -> Html {
    let count = ways.len();
    let list = html! { <div class="further">{ for ways }</div> };
    match count {
        0 => Html::default(),
        _ if count <= room => list,
        _ => html! {
            <details class="fold">
                <summary data-action="more-ways">{ t!("more-ways", count = count) }</summary>
                { list }
            </details>
        },
    }
}

/// Straight to the deal, or once it is played to its result and the other games'.
fn daily(game: Variant, day: Day) -> Html {
    let progress = storage::progress();
    let is_played = progress.daily_points(day, game).is_some()
        || tables::at(Slot::Daily(day, game)).is_some_and(|saved| saved.is_finished());
    let about = match progress.streak(day).current {
        0 => t!("daily-pitch"),
        streak => t!("streak-of", count = streak),
    };
    let (route, class, icon) = match is_played {
        true => (Route::Daily, "done", Icon::TICK),
        false => (Route::DailyDeal { game }, "", Icon::CALENDAR),
    };
    entry(route.href(), class, icon, t!("daily"), about)
}

fn doors(game: Variant) -> Html {
    let door = |href, icon: Icon, name: String| {
        html! { <a class="entry" {href}>{ icon.draw() }<b>{ name }</b></a> }
    };
    html! {
        <nav class="doors" aria-label={t!("menu")}>
            { door(Route::Games.href(), Icon::LIST, t!("other-games")) }
            { door(Route::Host.for_game(game), Icon::PEOPLE, t!("friends")) }
            { door(Route::Improve.href(), Icon::CAP, t!("improve")) }
            { door(Route::RealCards.href(), Icon::CARDS, t!("real-cards")) }
        </nav>
    }
}
