//! Every game, newest first. Each deal is a link to its review, and an unfinished game can be
//! resumed.

use std::rc::Rc;

use futures::FutureExt;
use gloo::utils::window;
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use crate::{
    rules::Variant,
    store::{GameId, GameKind, SavedGame},
    text::{self, t},
    web::{
        platform::{
            self, Task, clock,
            history::{BATCH, Catalogue},
            people, place,
            route::Route,
            sheets, storage,
        },
        ui::{
            Icon, block, button, challenge, line, link, menu,
            real_cards::Listed,
            records::{deal_links, game_date, kind_label, records, score_line},
            status, titled,
        },
    },
};

/// How many games are added to the list at a time.
const PAGE: usize = 15;

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Filter {
    #[default]
    All,
    Unfinished,
    /// By index in [`Variant::ALL`].
    Game(usize),
}

impl Filter {
    fn lets_through(self, saved: &SavedGame) -> bool {
        match self {
            Filter::All => true,
            Filter::Unfinished => !saved.is_finished(),
            Filter::Game(index) => Variant::ALL.get(index) == Some(&saved.variant()),
        }
    }
}

/// What the player has asked to see.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Query {
    filter: Filter,
    /// The newest month to show; see [`month_of`].
    month: Option<u32>,
    /// How many times older games were asked for.
    more: usize,
}

/// As [`clock::month_of`], with 0 for a game that has no date.
fn month_of(id: &GameId) -> u32 {
    id.started().map_or(0, clock::month_of)
}

pub enum Message {
    Listed(Catalogue),
    /// None if the history cannot be read.
    Fetched(Option<Vec<SavedGame>>),
    Filter(Filter),
    Month(Option<u32>),
    More,
}

#[derive(Default)]
pub struct HistoryScreen {
    query: Query,
    catalogue: Option<Rc<Catalogue>>,
    /// Those that have a game, newest first.
    months: Vec<u32>,
    games: Vec<SavedGame>,
    /// How many of the catalogue's oldest games are yet to be looked at.
    unread: usize,
    has_failed: bool,
    fetching: Option<Task>,
    /// Where to scroll once the list is as long as it was.
    scroll: Option<f64>,
}

impl Component for HistoryScreen {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<HistoryScreen>) -> HistoryScreen {
        let listed = context.link().callback(Message::Listed);
        HistoryScreen {
            query: place::recall().unwrap_or_default(),
            fetching: Some(platform::spawn(
                Catalogue::new().map(move |catalogue| listed.emit(catalogue)),
            )),
            scroll: Some(place::scroll()).filter(|&scroll| scroll > 0.0),
            ..HistoryScreen::default()
        }
    }

    fn update(&mut self, context: &Context<HistoryScreen>, message: Message) -> bool {
        match message {
            Message::Listed(catalogue) => {
                let mut ids = catalogue.ids.as_slice();
                while let Some(month) = ids.last().map(month_of) {
                    self.months.push(month);
                    ids = &ids[..ids[..ids.len() - 1].partition_point(|id| month_of(id) < month)];
                }
                (self.has_failed, self.catalogue) = (!catalogue.is_whole, Some(catalogue.into()));
                self.ask(self.query);
            }
            Message::Fetched(None) => (self.has_failed, self.unread) = (true, 0),
            Message::Fetched(Some(games)) => {
                self.unread = self.unread.saturating_sub(BATCH);
                self.games.extend(
                    games
                        .into_iter()
                        .rev()
                        .filter(|saved| self.query.filter.lets_through(saved)),
                );
            }
            Message::Filter(filter) => self.ask(Query {
                filter,
                more: 0,
                ..self.query
            }),
            Message::Month(month) => self.ask(Query {
                month,
                more: 0,
                ..self.query
            }),
            Message::More => {
                self.query.more += 1;
                place::keep(&self.query);
            }
        }
        self.fetch(context);
        true
    }

    fn view(&self, context: &Context<HistoryScreen>) -> Html {
        let news = match self.games.as_slice() {
            _ if self.has_failed => t!("history-unreadable"),
            [] if self.fetching.is_some() => t!("loading"),
            [] if self.months.is_empty() => t!("history-empty"),
            [] => t!("history-no-match"),
            _ => t!("history-about"),
        };
        let more = context.link().callback(|_| Message::More);
        let more =
            (self.games.len() > self.wanted()).then(|| button("more", t!("more-games"), more));
        let games = block(
            "column",
            self.games
                .iter()
                .take(self.wanted())
                .map(past_game)
                .collect(),
        );
        let filters = if self.months.is_empty() {
            Html::default()
        } else {
            self.filters(context)
        };
        records(
            &Route::History,
            vec![
                filters,
                html! { <UnfinishedSheets filter={self.query.filter} /> },
                status("fine", news),
                games,
                more.unwrap_or_default(),
            ],
        )
    }

    fn rendered(&mut self, _: &Context<HistoryScreen>, _: bool) {
        if let Some(scroll) = self.scroll.take_if(|_| self.fetching.is_none()) {
            window().scroll_to_with_x_and_y(0.0, scroll);
        }
    }
}

impl HistoryScreen {
    const fn wanted(&self) -> usize {
        self.query.more.saturating_add(1).saturating_mul(PAGE)
    }

    /// Starts the list afresh.
    fn ask(&mut self, query: Query) {
        place::keep(&query);
        let ids = self
            .catalogue
            .as_ref()
            .map_or(&[][..], |catalogue| &catalogue.ids);
        self.unread =
            ids.partition_point(|id| query.month.is_none_or(|month| month_of(id) <= month));
        (self.query, self.games) = (query, Vec::new());
    }

    /// Reads on until there is one game more than is wanted, which shows that there are older ones.
    fn fetch(&mut self, context: &Context<HistoryScreen>) {
        let (unread, fetched) = (self.unread, context.link().callback(Message::Fetched));
        let catalogue = self
            .catalogue
            .clone()
            .filter(|_| unread > 0 && self.games.len() <= self.wanted());
        self.fetching = catalogue.map(|catalogue| {
            platform::spawn(async move {
                fetched.emit(
                    catalogue
                        .games(&catalogue.ids[unread.saturating_sub(BATCH)..unread])
                        .await
                        .ok(),
                );
            })
        });
    }

    fn filters(&self, context: &Context<HistoryScreen>) -> Html {
        let mut filters = vec![Filter::All, Filter::Unfinished];
        filters.extend((0..Variant::ALL.len()).map(Filter::Game));
        let mut games = vec![
            ("all".to_owned(), t!("all-games")),
            ("unfinished".to_owned(), t!("unfinished-games")),
        ];
        games.extend(Variant::ALL.map(|game| (game.id().to_owned(), text::of("game", game))));
        let game = filters
            .iter()
            .position(|&filter| filter == self.query.filter)
            .unwrap_or(0);
        let pick_game = context
            .link()
            .callback(move |at: usize| Message::Filter(filters[at]));

        let months: Vec<Option<u32>> = [None]
            .into_iter()
            .chain(self.months.iter().copied().map(Some))
            .collect();
        let names = months.iter().map(|&month| match month {
            None => ("latest".to_owned(), t!("latest-games")),
            Some(0) => ("undated".to_owned(), t!("imported")),
            Some(month) => (
                format!("{}-{:02}", month / 12, month % 12 + 1),
                clock::month_name(month),
            ),
        });
        let (names, month) = (
            names.collect(),
            months.iter().position(|&month| month == self.query.month),
        );
        let pick_month = context
            .link()
            .callback(move |at: usize| Message::Month(months[at]));
        let menus = vec![
            menu("game", t!("which-game"), games, game, &pick_game),
            menu("month", t!("month"), names, month.unwrap_or(0), &pick_month),
        ];
        block("filters", menus)
    }
}

#[derive(PartialEq, Properties)]
struct SheetsProps {
    filter: Filter,
}

/// The score pads and evenings that are under way, and a link to the rest.
#[component]
fn UnfinishedSheets(&SheetsProps { filter }: &SheetsProps) -> Html {
    storage::use_changes();
    let is_wanted = |sheet: &Listed| match filter {
        Filter::All | Filter::Unfinished => true,
        Filter::Game(index) => Variant::ALL.get(index) == sheet.game.as_ref(),
    };
    let sheets = Listed::unfinished().filter(is_wanted).map(Listed::draw);
    let all = || {
        link(
            Route::RealCards.href(),
            "button",
            Icon::PENCIL,
            t!("sheets-past"),
        )
    };
    sheets.chain(sheets::exist().then(all)).collect()
}

fn past_game(saved: &SavedGame) -> Html {
    let (game, you, is_game) = (
        &saved.game,
        saved.players.only_person(),
        !saved.is_single_deal(),
    );
    let mut facts: Vec<String> = kind_label(saved).into_iter().collect();
    if !matches!(saved.kind, GameKind::Daily(_)) {
        facts.push(game_date(saved.id));
    }
    facts.extend(saved.level().map(|level| text::of("level", level)));
    let ending = game.ending().filter(|_| is_game).zip(you);
    facts.extend(ending.map(|(ending, you)| {
        if ending.winners[you] {
            t!("won")
        } else {
            t!("lost")
        }
    }));
    facts.extend(saved.assisted.then(|| t!("assisted")));
    // The seed of an unfinished game would give away the deals to come.
    let has_seed = is_game && saved.is_finished() && game.arrangement().is_none();
    let seed = game.seed().number().filter(|_| has_seed);
    facts.extend(seed.map(|seed| t!("seed-is", seed = seed.to_string())));

    let mut parts = vec![titled(text::of("game", saved.variant()), facts.join(" · "))];
    if saved.kind == GameKind::Friends {
        let cast = people::cast(&saved.players);
        let friends = game
            .seats()
            .filter(|&it| Some(it) != you && cast.level(it).is_none());
        let names = text::list(friends.map(|seat| cast.name(seat)));
        parts
            .extend((!names.is_empty()).then(|| line("company", t!("played-with", names = names))));
    }
    if game.standing().played > 0 {
        let mut scores = challenge::standings(saved);
        scores.extend(scores.is_empty().then(|| score_line(saved)));
        parts.extend(scores.into_iter().map(|score| line("", score)));
        parts.push(deal_links(saved));
    }
    if !saved.is_finished() {
        let href = Route::Resume {
            id: saved.id.to_string(),
        }
        .href();
        parts.push(html! {
            <a class="button" data-action="resume" {href}>
                { t!("resume") }{ Icon::FORWARD.draw() }
            </a>
        });
    } else if matches!(saved.kind, GameKind::Challenge | GameKind::Analysis) {
        parts.push(html! {
            <a class="button" data-action="open" href={Route::opening(saved).href()}>
                { t!("open-record") }{ Icon::FORWARD.draw() }
            </a>
        });
    }
    block("leaf past", parts)
}
