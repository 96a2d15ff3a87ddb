//! One deal played on its own, as the daily deal or from a link. It never displaces a game in progress.

use gloo::utils::document;
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use super::{
    advice::review_button,
    parts::{all, block, going, line, note_progress, primary},
};
use crate::{
    bots::Level,
    cards::Seat,
    coach::{Day, points, rewound},
    rules::{Game, Series, Variant},
    stage::Cast,
    store::{DealLink, Document, GameId, Pace, SavedGame},
    text::{self, t},
    web::{
        platform::{self, history, storage},
        route::Route,
        screens::FollowLink,
        settings::{Seating, Settings},
        table::GameTable,
        ui::{Icon, link, page},
    },
};

/// The shelf of the last deal from a link. Each game's daily deal has the game's id.
const LINKED: &str = "linked";

/// The latest single deals as [`SavedGame::write`] gives them, by shelf, so that a reload resumes.
#[derive(Default, Serialize, Deserialize)]
struct Singles(Vec<(String, String)>);

impl Document for Singles {
    const NAME: &'static str = "singles";
    const VERSION: u32 = 1;
}

fn load(shelf: &str) -> Option<SavedGame> {
    SavedGame::read(&storage::document::<Singles>().0.into_iter().find(|(name, _)| name == shelf)?.1).ok()
}

fn store(shelf: &str, text: String) {
    let mut singles = storage::document::<Singles>();
    singles.0.retain(|(name, _)| name != shelf);
    singles.0.push((shelf.to_owned(), text));
    storage::save_document(&singles);
}

pub fn last_daily(game: Variant) -> Option<SavedGame> {
    load(game.id())
}

/// The single deal with this id, and its table's address.
pub fn find(id: GameId) -> Option<(SavedGame, String)> {
    let daily = |game| Some((last_daily(game)?, Route::DailyDeal { game }.href()));
    let linked = load(LINKED).and_then(|saved| {
        let link = DealLink { pace: saved.pace, ..link_to(&saved, 0, Seat::default())? };
        Some((saved, link.to_string()))
    });
    Variant::ALL.into_iter().filter_map(daily).chain(linked).find(|(saved, _)| saved.id == id)
}

/// The link to a game's deal as `seat` had it, against the strongest of its bots.
pub fn link_to(saved: &SavedGame, deal: usize, seat: Seat) -> Option<DealLink> {
    DealLink::from_seat(&saved.game.deals().nth(deal)?.setup, seat, strongest_bot(saved).unwrap_or_default())
}

pub fn strongest_bot(saved: &SavedGame) -> Option<Level> {
    let cast = Cast::new(&saved.players);
    saved.game.table().seats().filter_map(|seat| cast.level(seat)).max()
}

/// Makes the next link start from its first card, even if it is the last one again.
pub fn forget_linked() {
    store(LINKED, String::new());
}

pub fn shared_deal(fragment: &str, settings: Settings) -> Html {
    match DealLink::parse(fragment) {
        Ok(DealLink { setup, level, pace }) => {
            html! { <Single key={fragment} game={Game::arranged(setup, 0)} {level} {pace} {settings} /> }
        }
        Err(error) => html! { <FollowLink link={Err(error)} /> },
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The game whose first deal is to be played, from seat 0.
    pub game: Game,
    pub level: Level,
    #[prop_or_default]
    pub pace: Option<Pace>,
    /// The day whose deal this is, if it is one.
    #[prop_or_default]
    pub day: Option<Day>,
    pub settings: Settings,
}

impl Props {
    fn shelf(&self) -> &'static str {
        if self.day.is_some() { self.game.options().variant().id() } else { LINKED }
    }

    fn fresh(&self) -> SavedGame {
        let players = Seating::against(self.level, self.game.options()).players;
        SavedGame {
            pace: self.pace,
            ..SavedGame::new(platform::new_game_id(), self.game.clone(), players, Series::default())
        }
    }
}

pub struct Single {
    saved: SavedGame,
}

impl Component for Single {
    /// The deal as it now stands, or none to start it again.
    type Message = Option<SavedGame>;
    type Properties = Props;

    fn create(context: &Context<Single>) -> Single {
        let (props, fresh) = (context.props(), context.props().fresh());
        let is_same =
            |it: &SavedGame| it.game.current().setup == fresh.game.current().setup && it.players == fresh.players;
        Single {
            saved: load(props.shelf()).filter(is_same).map_or(fresh.clone(), |it| SavedGame { pace: props.pace, ..it }),
        }
    }

    fn update(&mut self, context: &Context<Single>, changed: Option<SavedGame>) -> bool {
        let props = context.props();
        self.saved = changed.unwrap_or_else(|| props.fresh());
        // The table deals again after a throw-in, but there is only the one deal.
        let game = &mut self.saved.game;
        let first = game.deals().next().filter(|_| game.deals().count() > 1);
        if let Some(thrown_in) = first.and_then(|first| rewound(game, 0, first.actions.len())) {
            *game = thrown_in;
        }
        store(props.shelf(), self.saved.write());
        if let (Some(day), Some(outcome)) = (props.day, self.saved.game.deal().outcome()) {
            let options = self.saved.game.options();
            let made = points(&options, &outcome, Seat::default());
            note_progress(&|progress| progress.finish_daily(day, options.variant(), made));
            history::record(self.saved.clone());
        }
        true
    }

    fn view(&self, context: &Context<Single>) -> Html {
        let (props, saved) = (context.props(), &self.saved);
        let ending = match props.day {
            Some(_) => primary("finish", t!("daily-finish"), going(Route::Daily)),
            None => all(vec![
                link(Route::Home.href(), "button", Icon::HOME, t!("home")),
                primary("replay", t!("rematch"), context.link().callback(|_| None)),
            ]),
        };
        let title = text::of("game", saved.variant());
        if saved.game.deal().outcome().is_some_and(|outcome| !outcome.counts()) {
            let choices = block("entries", vec![review_button(saved), ending]);
            return page(title, block("leaf", vec![line("", t!("single-thrown-in")), choices]));
        }
        document().set_title(&title);
        html! {
            <GameTable saved={saved.clone()} settings={props.settings} on_change={context.link().callback(Some)}
                on_rematch={Callback::noop()} ending={Some(ending)} />
        }
    }
}
