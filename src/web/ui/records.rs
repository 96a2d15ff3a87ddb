//! How stored games are named and listed.

use yew::prelude::*;

use super::{Button, Icon, all, block, challenge, page, real_cards::Listed};
use crate::{
    cards::Seat,
    coach::score,
    friends::Room,
    rules::{Options, Outcome},
    store::{GameId, GameKind, SavedGame},
    text::{self, t},
    web::platform::{clock, people, rooms, route::Route, sheets},
};

/// The history or the statistics, under the tabs that join them.
pub fn records(current: &Route, content: Vec<Html>) -> Html {
    let tab = |route: Route, name: String| {
        html! {
            <a href={route.href()} aria-current={(route == *current).then_some("page")}>{ name }</a>
        }
    };
    let tabs = vec![
        tab(Route::History, t!("past-games")),
        tab(Route::Statistics, t!("statistics")),
    ];
    page(
        t!("history"),
        html! {
            <><nav class="tabs" aria-label={t!("history")}>{ all(tabs) }</nav>{ all(content) }</>
        },
    )
}

pub fn game_date(id: GameId) -> String {
    id.started().map_or_else(|| t!("imported"), clock::date)
}

/// What sets it apart from a game against bots.
pub fn kind_label(saved: &SavedGame) -> Option<String> {
    match saved.kind {
        GameKind::Game => saved.players.town().map(|it| text::of("town", it.id())),
        GameKind::Friends => Some(t!("friends")),
        GameKind::Daily(day) => Some(t!("daily-of", date = clock::date_of(day))),
        GameKind::Shared => Some(t!("single-deal")),
        GameKind::Challenge => Some(challenge::title(saved)),
        GameKind::Analysis => Some(text::analysis_label(saved)),
    }
}

pub fn score_line(saved: &SavedGame) -> String {
    people::cast(&saved.players)
        .score_line(&saved.game.options().layout(), saved.game.standing().scores)
}

/// The way back to an unfinished game that is at its table.
pub fn resume(saved: &SavedGame) -> Html {
    let about = kind_label(saved).unwrap_or_else(|| score_line(saved));
    let game = text::of("game", saved.variant());
    way_back("resume", &Route::table(saved), game, about)
}

/// The ways back to this device's tables of friends, and then to its sheets.
pub fn ways_back() -> Vec<Html> {
    let rooms = rooms::current();
    rooms
        .iter()
        .map(resume_room)
        .chain(resume_sheets())
        .collect()
}

/// The ways back to the latest unfinished score pads and evenings. History has them all.
fn resume_sheets() -> Vec<Html> {
    const MOST: usize = 3;
    let mut ways: Vec<Html> = Listed::unfinished().take(MOST).map(resume_sheet).collect();
    // Holds their place, so that Home does not greet a regular as a newcomer meanwhile.
    ways.extend((sheets::is_loading() && sheets::exist()).then(Html::default));
    ways
}

pub fn resume_sheet(sheet: Listed) -> Html {
    way_back("resume", &sheet.route, sheet.title, sheet.about)
}

fn resume_room(room: &Room) -> Html {
    let people = room.people();
    let names = people.iter().map(|person| person.name.as_str());
    let names: Vec<&str> = names.filter(|name| !name.is_empty()).collect();
    let about = [t!("friends"), text::list(names.iter().map(|&it| it.into()))]
        .join(if names.is_empty() { "" } else { " · " });
    let action = if room.is_in_play() {
        "resume"
    } else {
        "return"
    };
    way_back(
        action,
        &Route::room(&room.invitation),
        text::of("game", room.game()),
        about,
    )
}

fn way_back(action: &'static str, route: &Route, game: String, about: String) -> Html {
    let title = t!("resume-game", game = game);
    html! {
        <a class="resume" data-action={action} href={route.href()}>
            <span><b>{ title }</b>{ " " }<small>{ about }</small></span>
            { Icon::FORWARD.draw() }
        </a>
    }
}

pub fn review_button(review: Route) -> Html {
    let label = all(vec![Icon::CHART.draw(), t!("review").into()]);
    Button::new("review", "button").show(label, review.on_click())
}

/// A link to the review of each deal that was played.
pub fn deal_links(saved: &SavedGame) -> Html {
    let (game, you) = (&saved.game, saved.players.only_person());
    let outcomes = game
        .deals()
        .enumerate()
        .filter_map(|(index, deal)| Some((index, deal.state.outcome()?)));
    let deals = outcomes
        .filter(|(_, outcome)| outcome.counts())
        .zip(1..)
        .map(|((deal, outcome), number)| {
            let class = classes!(
                "button",
                saved.reviews.contains_key(&deal).then_some("reviewed")
            );
            html! {
                <a {class} href={Route::review(saved, deal).href()}>
                    { figure(&game.options(), &outcome, you, number) }
                </a>
            }
        });
    block("deals", deals.collect())
}

/// The player's figure for a deal, and how much of that was declared.
fn figure(options: &Options, outcome: &Outcome, you: Option<Seat>, number: i32) -> Html {
    let tally = you.map(|you| outcome.tally(you));
    let made = you
        .map(|you| text::number(score(options, outcome, you)))
        .unwrap_or_default();
    let declared = tally
        .filter(|tally| tally.declared > 0)
        .map(|tally| t!("of-which-declared", points = tally.declared));
    html! {
        <span class="titled">
            <b>{ made }</b>{ " " }<small>{ t!("deal-number", number = number) }</small>
            if let Some(declared) = declared { { " " }<small>{ declared }</small> }
        </span>
    }
}
