//! Past games, newest first, each deal a link to its review.

use yew::prelude::*;

use super::{
    parts::{all, block, button, date, line, status, titled},
    single::strongest_bot,
};
use crate::{
    coach::points,
    stage::Cast,
    store::{GameId, SavedGame},
    text::{self, t},
    web::{
        platform::{self, Task, history},
        route::Route,
        ui::page,
    },
};

/// How many games are fetched at a time.
const BATCH: usize = 15;

/// The history or the statistics, under the tabs that join them.
pub fn records(current: &Route, content: Vec<Html>) -> Html {
    let tab = |route: Route, name: String| {
        html! { <a href={route.href()} aria-current={(route == *current).then_some("page")}>{ name }</a> }
    };
    let tabs = vec![tab(Route::History, t!("past-games")), tab(Route::Statistics, t!("statistics"))];
    page(t!("history"), html! { <><nav class="tabs" aria-label={t!("history")}>{ all(tabs) }</nav>{ all(content) }</> })
}

pub fn game_date(id: GameId) -> String {
    id.started().map_or_else(|| t!("imported"), date)
}

pub enum Message {
    More,
    /// None if the history cannot be read.
    Fetched(Option<Vec<SavedGame>>),
}

#[derive(Default)]
pub struct History {
    games: Vec<SavedGame>,
    has_more: bool,
    has_failed: bool,
    fetching: Option<Task>,
}

impl Component for History {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<History>) -> History {
        let mut list = History::default();
        Component::update(&mut list, context, Message::More);
        list
    }

    fn update(&mut self, context: &Context<History>, message: Message) -> bool {
        match message {
            Message::More => {
                let (before, link) = (self.games.last().map(|saved| saved.id), context.link().clone());
                let fetch =
                    async move { link.send_message(Message::Fetched(history::recent(before, BATCH).await.ok())) };
                self.fetching = Some(platform::spawn(fetch));
            }
            Message::Fetched(games) => {
                (self.fetching, self.has_failed) = (None, games.is_none());
                let games = games.unwrap_or_default();
                self.has_more = games.len() == BATCH;
                self.games.extend(games);
            }
        }
        true
    }

    fn view(&self, context: &Context<History>) -> Html {
        let news = match self.games.as_slice() {
            _ if self.has_failed => t!("history-unreadable"),
            [] if self.fetching.is_some() => t!("loading"),
            [] => t!("history-empty"),
            _ => t!("history-about"),
        };
        let more = self.has_more.then(|| button("more", t!("more-games"), context.link().callback(|_| Message::More)));
        let games = block("column", self.games.iter().map(past_game).collect());
        records(&Route::History, vec![status("fine", news), games, more.unwrap_or_default()])
    }
}

fn past_game(saved: &SavedGame) -> Html {
    let (game, you) = (&saved.game, Cast::new(&saved.players).you());
    let mut facts = vec![game_date(saved.id)];
    facts.extend(strongest_bot(saved).map(|level| text::of("level", level)));
    facts.extend(game.ending().zip(you).map(|(ending, you)| if ending.winners[you] { t!("won") } else { t!("lost") }));
    facts.extend(saved.assisted.then(|| t!("assisted")));
    // The seed of an unfinished game would give away the deals to come.
    facts.extend(saved.is_finished().then(|| t!("seed-is", seed = game.seed().to_string())));

    let outcomes = game.deals().enumerate().filter_map(|(index, deal)| Some((index, deal.state.outcome()?)));
    let deals = outcomes.filter(|(_, outcome)| outcome.counts()).zip(1..).map(|((deal, outcome), number)| {
        let made = you.map(|you| text::number(points(&game.options(), &outcome, you))).unwrap_or_default();
        let href = Route::Review { id: saved.id.to_string(), deal }.href();
        let class = classes!("button", saved.reviews.contains_key(&deal).then_some("reviewed"));
        html! { <a {class} {href}>{ titled(made, t!("deal-number", number = number)) }</a> }
    });
    let heading = titled(text::of("game", saved.variant()), facts.join(" · "));
    block(
        "leaf past",
        vec![heading, line("", Cast::new(&saved.players).score_line(&saved.game)), block("deals", deals.collect())],
    )
}
