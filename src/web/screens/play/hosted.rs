//! The host of a game on this device: it takes the table's moves, asks the bots, saves every
//! change, and follows other tabs.

use gloo::{events::EventListener, timers::future::TimeoutFuture, utils::document};
use yew::prelude::*;

use super::{loan::PackLoan, par::LaterPar, source::pin};
use crate::{
    cards::Seat,
    coach::{CourseDeal, score},
    play::{Host, Pace, SeatMove},
    rules::Move,
    store::{ChallengeTerms, DealLink, GameKind, SavedGame, Slot},
    text::{self, t},
    web::{
        platform::{
            self, Task, bots, grader, rooms::FriendSettings, route::Route, seating::Seating,
            settings::Settings, storage, tables,
        },
        table::{GameTable, Help},
        ui::{
            Icon, all, block,
            challenge::{comparison, result_link},
            line, link, page, page_awaiting, primary,
            records::review_button,
            section,
            start::NewGame,
        },
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The game as it stood when the screen opened.
    pub first: SavedGame,
    pub settings: Settings,
}

pub enum Message {
    Move(SeatMove),
    Undo,
    Hinted,
    /// The player's own pace replaces the link's.
    OwnPace,
    PlayAgain,
    /// In a challenge, whose deals are each hosted on their own.
    NextDeal,
    OtherTab,
}

pub struct Hosted {
    /// The game as it was last saved.
    saved: SavedGame,
    host: Host,
    /// The move number that a bot is thinking about.
    thinking: Option<(u32, Task)>,
    loan: Option<PackLoan>,
    _following: EventListener,
}

impl Component for Hosted {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Hosted>) -> Hosted {
        let (Props { first, settings }, link) = (context.props(), context.link().clone());
        let following = storage::on_change(move || link.send_message(Message::OtherTab));
        let (saved, host) = (first.clone(), first.host(settings.skip_dull));
        let mut hosted = Hosted {
            saved,
            host,
            thinking: None,
            loan: first.players.town().map(|it| PackLoan::of(it.pack())),
            _following: following,
        };
        pin(first);
        hosted.carry_on(context, |_| ());
        hosted
    }

    fn changed(&mut self, context: &Context<Hosted>, _: &Props) -> bool {
        self.host.settings.skip_dull = context.props().settings.skip_dull;
        self.carry_on(context, |_| ());
        true
    }

    fn update(&mut self, context: &Context<Hosted>, message: Message) -> bool {
        match message {
            Message::Move(sent) if self.host.apply(sent).is_ok() => self.carry_on(context, |_| ()),
            Message::Undo if self.host.undo() => {
                self.carry_on(context, |saved| saved.assisted = true)
            }
            Message::Move(_) | Message::Undo => return false,
            Message::Hinted => self.carry_on(context, |saved| saved.assisted = true),
            Message::OwnPace => self.carry_on(context, |saved| saved.pace = None),
            Message::PlayAgain => {
                self.follow(context);
                self.again()
                    .into_iter()
                    .for_each(|next| self.open(context, next));
            }
            Message::NextDeal => {
                let next = self
                    .saved
                    .terms()
                    .and_then(|it| it.next_deal(self.host.game()));
                next.into_iter().for_each(|game| self.host.take_up(game));
                self.carry_on(context, |_| ());
            }
            Message::OtherTab => return self.follow(context),
        }
        true
    }

    fn view(&self, context: &Context<Hosted>) -> Html {
        let (saved, link) = (&self.saved, context.link());
        let title = text::of("game", saved.variant());
        let after_deal = review_button(Route::review(saved, saved.game.deals().count() - 1));
        let after_game = self.after_game(context);
        let epilogue = epilogue(saved);
        if !saved.is_whole_game()
            && saved
                .game
                .outcome()
                .is_some_and(|outcome| !outcome.counts())
        {
            let choices = block("entries", vec![after_deal, after_game]);
            let news = line("", t!("single-thrown-in"));
            if saved.terms().is_none() {
                return page(title, block("leaf", vec![news, choices]));
            }
            let awaiting = if saved.is_finished() {
                "game-over"
            } else {
                "continue"
            };
            let content = section(t!("result"), all(vec![news, epilogue, choices]));
            return page_awaiting(awaiting, title, content);
        }
        document().set_title(&title);
        let course_deal = self.course_deal();
        let is_exam = course_deal.as_ref().is_some_and(|deal| deal.is_exam);
        let help = Help {
            on_hint: link.callback(|()| Message::Hinted),
            stops_blunders: context.props().settings.stop_blunders || course_deal.is_some(),
            undoable: self.host.undoable(),
            on_undo: link.callback(|()| Message::Undo),
        };
        let help = (saved.terms().is_none() && !is_exam).then_some(help);
        html! {
            <GameTable game={saved.id} updates={self.host.updates_for_people()}
                settings={context.props().settings} pace={self.pace(context)}
                {help} deals={saved.terms().map(ChallengeTerms::deals)}
                on_move={link.callback(Message::Move)}
                on_pace={Some(link.callback(|()| Message::OwnPace))}
                {after_deal} {after_game} {epilogue} footnote={seed_note(saved)} />
        }
    }
}

impl Hosted {
    /// A pace that came with the game's link overrides the player's setting.
    fn pace(&self, context: &Context<Hosted>) -> Pace {
        self.saved.pace.unwrap_or(context.props().settings.pace)
    }

    /// Saves the host's game with `edit` made to its record, and sets the next bot thinking.
    fn carry_on(&mut self, context: &Context<Hosted>, edit: fn(&mut SavedGame)) {
        let mut after = self.saved.with_game(self.host.game());
        edit(&mut after);
        let has_aids = context.props().settings.has_aids() && after.terms().is_none();
        after.assisted |= has_aids && self.saved.game.turn().is_some();
        if after != self.saved && tables::advance(&self.saved, &after).is_err() {
            self.follow(context);
            return;
        }
        let has_ended_deal = self.saved.game.turn().is_some() && after.game.turn().is_none();
        // At instant pace there is no pause to grade in, and Statistics catches up.
        if has_ended_deal && self.pace(context) != Pace::Instant {
            grader::note(after.clone());
        }
        self.saved = after;
        let number = self.host.number();
        if self
            .thinking
            .as_ref()
            .is_some_and(|(asked, _)| *asked == number)
        {
            return;
        }
        let (link, is_paced) = (context.link().clone(), self.pace(context) != Pace::Instant);
        self.thinking = self.host.bot_request().map(|request| {
            let asking = async move {
                if is_paced {
                    // The move's own task is long enough without the asking.
                    TimeoutFuture::new(0).await;
                }
                let seat = request.seat();
                let step = Move::Act(bots::choose(request).await);
                link.send_message(Message::Move(SeatMove { seat, number, step }));
            };
            (number, platform::spawn(asking))
        });
    }

    /// Takes up whatever another tab has left at this table, and says whether that was anything.
    fn follow(&mut self, context: &Context<Hosted>) -> bool {
        let Some(stored) = tables::at(Slot::of(&self.saved)).filter(|stored| *stored != self.saved)
        else {
            return false;
        };
        if stored.id == self.saved.id {
            // Storage has no lock, so a tab that lags may write over later moves. Only an undo,
            // which is help, really goes back; but an analysis is edited, and a challenge dealt anew.
            let may_go_back =
                stored.assisted || matches!(stored.kind, GameKind::Analysis | GameKind::Challenge);
            if !may_go_back && self.saved.is_further_than(&stored) {
                let _ = tables::advance(&stored, &self.saved);
                return false;
            }
            if stored.game != *self.host.game() {
                self.host.take_up(stored.game.clone());
            }
            self.host
                .settings
                .series
                .iter_mut()
                .for_each(|series| series.clone_from(&stored.series));
            self.saved = stored;
            self.carry_on(context, |_| ());
        } else {
            self.open(context, stored);
        }
        true
    }

    fn open(&mut self, context: &Context<Hosted>, saved: SavedGame) {
        pin(&saved);
        self.loan = None;
        self.loan = saved.players.town().map(|it| PackLoan::of(it.pack()));
        (self.host, self.saved, self.thinking) =
            (saved.host(context.props().settings.skip_dull), saved, None);
        self.carry_on(context, |_| ());
    }

    /// Begins the next game of the series, or another try at a shared deal.
    fn again(&self) -> Option<SavedGame> {
        let pace = self.saved.pace;
        match self.saved.kind {
            _ if !self.saved.is_finished() => None,
            GameKind::Game => Some(
                NewGame {
                    pace,
                    ..NewGame::of(Seating::after(&self.saved))
                }
                .begin(),
            ),
            GameKind::Shared => Some(tables::begin_shared(DealLink {
                pace,
                ..self.saved.link_to(0, Seat::default())?
            })),
            GameKind::Daily(_) | GameKind::Friends | GameKind::Challenge | GameKind::Analysis => {
                None
            }
        }
    }

    fn course_deal(&self) -> Option<CourseDeal> {
        let shared = Some(&self.saved).filter(|saved| saved.kind == GameKind::Shared)?;
        storage::progress().course_deal(shared)
    }

    fn after_game(&self, context: &Context<Hosted>) -> Html {
        let again = context.link().callback(|_| Message::PlayAgain);
        let home = link(Route::Home.href(), "button", Icon::HOME, t!("home"));
        if let Some(deal) = &self.course_deal() {
            let label = match deal.is_passed_by(&self.saved) {
                true => t!("go-on"),
                false => t!("course-new-cards"),
            };
            let onward = Route::course_step(deal.game, &deal.step);
            return primary("next-step", label, onward.on_click());
        }
        match self.saved.kind {
            GameKind::Game if self.saved.players.town().is_some() => {
                primary("finish", t!("tour-back"), Route::Tour.on_click())
            }
            GameKind::Game => all(vec![home, primary("rematch", t!("rematch"), again)]),
            GameKind::Shared => all(vec![home, primary("replay", t!("rematch"), again)]),
            GameKind::Friends | GameKind::Analysis => home,
            GameKind::Challenge if self.saved.is_finished() => primary(
                "finish",
                t!("challenge-finish"),
                Route::opening(&self.saved).on_click(),
            ),
            GameKind::Challenge => primary(
                "continue",
                t!("next-deal"),
                context.link().callback(|_| Message::NextDeal),
            ),
            GameKind::Daily(_) => primary("finish", t!("daily-finish"), Route::Daily.on_click()),
        }
    }
}

/// A daily deal's par. Or how a challenge stands once the current deal is over, and at its end the
/// link to send.
fn epilogue(saved: &SavedGame) -> Html {
    if let (GameKind::Daily(day), Some(outcome)) = (saved.kind, saved.game.outcome()) {
        let made = score(&saved.game.options(), &outcome, Seat::default());
        return html! { <LaterPar {day} game={saved.variant()} {made} /> };
    }
    let Some(challenge) = saved
        .challenge
        .as_ref()
        .filter(|_| saved.game.turn().is_none())
    else {
        return Html::default();
    };
    html! {
        <>
            <h3>{ t!("challenge") }</h3>
            { comparison(saved, challenge.rivals.last()) }
            { result_link(saved, &FriendSettings::get().name) }
        </>
    }
}

/// A whole game's seed, once the current deal is over.
fn seed_note(saved: &SavedGame) -> Html {
    let game = &saved.game;
    if !saved.is_whole_game() || game.turn().is_some() {
        return Html::default();
    }
    let seed = game.seed().to_string();
    let note = t!("seed", seed = seed.as_str(), shuffle = game.deals().count());
    html! { <p class="fine" data-seed={seed}>{ note }</p> }
}
