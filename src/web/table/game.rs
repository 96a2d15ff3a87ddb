//! A game in progress: it asks the bots, times the beats, and tells its parent of every move.

use std::collections::VecDeque;

use gloo::timers::{callback::Timeout, future::TimeoutFuture};
use yew::prelude::*;

use super::{
    Board, hold,
    menu::{self, MenuSheet},
    pace::{after_the_tap, is_leisurely},
    prompt::instruction,
    result::{fanfare, headline, result},
    scores,
};
use crate::{
    bots,
    coach::undo,
    rules::{Action, Move, Setup},
    stage::{Awaiting, Cast, Moment, Scene, Session},
    store::{Pace, SavedGame},
    text::t,
    web::{
        coach::{self, Advice},
        platform::{self, Task},
        route::Route,
        settings::Settings,
        ui::{Button, Icon, link, switch},
    },
};

/// How many announcements a screen reader can go back over.
const LOG_LINES: usize = 8;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The game to play. Any game other than the one last reported, as after an undo, is taken up afresh.
    pub saved: SavedGame,
    pub settings: Settings,
    /// Told of every move before it is shown.
    pub on_change: Callback<SavedGame>,
    pub on_rematch: Callback<()>,
    /// For a deal played on its own: the buttons under its result, in place of the way to the next deal.
    #[prop_or_default]
    pub ending: Option<Html>,
}

impl Props {
    /// A pace that came with the game's link overrides the player's setting.
    fn pace(&self) -> Pace {
        self.saved.pace.unwrap_or(self.settings.pace)
    }
}

pub enum Message {
    Decided(Action),
    BotDecided(Action),
    Continue,
    Deal,
    Reveal,
    BeatOver,
    Hint,
    Advised(Advice),
    Undo,
    Open(Option<MenuSheet>),
}

pub struct GameTable {
    session: Session,
    scene: Scene,
    /// Runs while a beat is showing.
    timer: Option<Timeout>,
    thinking: Option<Task>,
    /// Runs from taking the result away until the next deal.
    clearing: Option<Task>,
    advice: Advice,
    topic: Option<MenuSheet>,
    /// The latest announcements, each with its number.
    log: VecDeque<(usize, String)>,
    announced: usize,
}

impl Component for GameTable {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<GameTable>) -> GameTable {
        let Props { saved, settings, .. } = context.props();
        let session = Session::new(saved.game.clone(), Cast::new(&saved.players).humans(), yardstick(settings));
        let (scene, log, advice) = (session.scene(), VecDeque::new(), Advice::Unasked);
        let mut table = GameTable {
            session,
            scene,
            timer: None,
            thinking: None,
            clearing: None,
            advice,
            topic: None,
            log,
            announced: 0,
        };
        table.carry_on(context);
        table
    }

    fn changed(&mut self, context: &Context<GameTable>, old: &Props) -> bool {
        let Props { saved, settings, .. } = context.props();
        self.session.dull = yardstick(settings);
        if saved.id != old.saved.id || (saved.game != old.saved.game && saved.game != *self.session.game()) {
            *self = GameTable { topic: self.topic, ..Component::create(context) };
        }
        true
    }

    fn update(&mut self, context: &Context<GameTable>, message: Message) -> bool {
        let step = match (message, self.awaiting()) {
            (Message::Decided(action), Awaiting::Decision(_)) | (Message::BotDecided(action), _) => Move::Act(action),
            (Message::Continue, Awaiting::Continue) if is_leisurely(context.props().pace()) => {
                self.clearing = Some(after_the_tap(context.link().callback(|()| Message::Deal)));
                return true;
            }
            (Message::Continue | Message::Deal, Awaiting::Continue) => Move::Next,
            (Message::Reveal, Awaiting::Curtain(_)) => {
                self.session.reveal();
                self.show_next(context);
                return true;
            }
            (Message::BeatOver, _) => {
                self.show_next(context);
                return true;
            }
            (Message::Open(topic), _) => {
                self.topic = topic;
                return true;
            }
            (Message::Hint, Awaiting::Decision(_)) => {
                self.advice = Advice::ask(self.session.game().current(), context.link().callback(Message::Advised));
                return true;
            }
            (Message::Advised(advice), _) => {
                self.take_advice(context, advice);
                return true;
            }
            (Message::Undo, _) => {
                undo(&self.as_saved(context)).into_iter().for_each(|undone| context.props().on_change.emit(undone));
                return false;
            }
            _ => return false,
        };
        let made = self.session.make(step).is_ok();
        if made {
            self.carry_on(context);
        }
        made
    }

    fn view(&self, context: &Context<GameTable>) -> Html {
        let (Props { saved, settings, on_change, .. }, link) = (context.props(), context.link());
        let (cast, awaiting) = (Cast::new(&saved.players), self.awaiting());
        let open = link.callback(Message::Open);
        let tool = |action, label, icon: Icon, topic| {
            Button::new(action, "tool").label(label).show(icon.draw(), open.reform(move |_| Some(topic)))
        };
        let may_undo = context.props().ending.is_none() || !saved.game.table().is_over();
        let bar = html! {
            <>
                { tool("menu", t!("menu"), Icon::MENU, MenuSheet::Menu) }
                { Button::new("score-sheet", "glance").show(scores::glance(self.session.game(), &self.scene, &cast), open.reform(|_| Some(MenuSheet::Scores))) }
                { coach::undo_button(saved, may_undo, link.callback(|_| Message::Undo)) }
                { coach::hint_button(matches!(awaiting, Awaiting::Decision(_)), link.callback(|_| Message::Hint)) }
                { tool("card-order", t!("card-order"), Icon::CARDS, MenuSheet::Cards) }
            </>
        };
        let log = self.log.iter().map(|(key, line)| html! { <p key={*key}>{ line }</p> });
        html! {
            <Board scene={self.scene} cast={cast.clone()} settings={*settings} {awaiting} pace={context.props().pace()} {bar}
                auction_aside={self.skip_switch(settings)} on_action={link.callback(Message::Decided)}
                marked={self.advice.cards()} message={self.advice.sentence(&saved.game.options()).map(AttrValue::from)}
                hint={self.advice.hint().map(|hint| hint.action)} on_reveal={link.callback(|()| Message::Reveal)}
                class={classes!(matches!(awaiting, Awaiting::Continue | Awaiting::GameOver).then_some("settled"))}>
                { self.overlay(context, &cast) }
                <div class="unseen" role="log" aria-live="polite">{ for log }</div>
                { for self.topic.map(|topic| menu::sheet(topic, saved, &self.scene, &open, on_change)) }
            </Board>
        }
    }
}

fn yardstick(settings: &Settings) -> Option<fn(&Setup) -> bool> {
    settings.skip_dull.then_some(bots::is_dull)
}

impl GameTable {
    fn awaiting(&self) -> Awaiting {
        if self.timer.is_some() { Awaiting::Bots } else { self.session.awaiting() }
    }

    fn as_saved(&self, context: &Context<GameTable>) -> SavedGame {
        SavedGame { game: self.session.game().clone(), ..context.props().saved.clone() }
    }

    fn take_advice(&mut self, context: &Context<GameTable>, advice: Advice) {
        if advice.hint().is_some() {
            context.props().on_change.emit(SavedGame { assisted: true, ..self.as_saved(context) });
        }
        self.announce(advice.sentence(&self.session.game().options()));
        self.advice = advice;
    }

    /// After a move: reports it, sets the next bot thinking while the table catches up, and shows it.
    fn carry_on(&mut self, context: &Context<GameTable>) {
        let (Props { saved, on_change, .. }, game) = (context.props(), self.session.game());
        if *game != saved.game {
            on_change.emit(self.as_saved(context));
        }
        (self.advice, self.clearing) = (Advice::Unasked, None);
        let level = Cast::new(&saved.players).level(game.table().turn).filter(|_| !game.table().is_over());
        self.thinking = level.map(|level| {
            let (choice, link) = (platform::bots::choose(level, game), context.link().clone());
            let is_paced = context.props().pace() != Pace::Instant;
            platform::spawn(async move {
                if is_paced {
                    // The move's own task is long enough without the asking.
                    TimeoutFuture::new(0).await;
                }
                link.send_message(Message::BotDecided(choice.await));
            })
        });
        if self.timer.is_none() {
            self.show_next(context);
        }
    }

    /// Shows the next beat that takes any time, or else the table at rest.
    fn show_next(&mut self, context: &Context<GameTable>) {
        let cast = Cast::new(&context.props().saved.players);
        self.timer = None;
        while let Some(beat) = self.session.next_beat() {
            if beat.scene.moment == Moment::Dealing {
                self.log.clear();
            }
            self.announce(beat.scene.announcement(&cast));
            self.timer = hold(&beat, context.props().pace(), context.link().callback(|()| Message::BeatOver));
            if self.timer.is_some() {
                self.scene = beat.scene;
                return;
            }
        }
        if self.session.draw_curtain() {
            // The last player may have been told of a card that the next must not know.
            self.log.clear();
        }
        self.scene = self.session.scene();
        let game = self.session.game();
        let over = game.table().is_over().then(|| format!("{}. {}", headline(game, &cast), cast.score_line(game)));
        self.announce(over.or_else(|| instruction(&self.scene, &cast, self.session.awaiting())));
    }

    fn announce(&mut self, line: Option<String>) {
        self.announced += 1;
        self.log.extend(line.map(|line| (self.announced, line)));
        self.log.drain(..self.log.len().saturating_sub(LOG_LINES));
    }

    fn skip_switch(&self, settings: &Settings) -> Html {
        let skipped = self.session.game().deals().take(self.scene.round).filter(|deal| deal.skipped).count();
        let set = Callback::from(|on| Settings::change(|settings| settings.skip_dull = on));
        switch("skip-dull", t!("skip-dull"), t!("skip-dull-count", count = skipped), settings.skip_dull, set)
    }

    fn overlay(&self, context: &Context<GameTable>, cast: &Cast) -> Html {
        let (Props { on_rematch, ending, .. }, game) = (context.props(), self.session.game());
        let actions = match (self.awaiting(), self.scene.moment) {
            _ if self.clearing.is_some() => return Html::default(),
            (_, Moment::Swept(sweep)) => return fanfare(game, sweep, cast),
            (Awaiting::Continue | Awaiting::GameOver, _) if let Some(ending) = ending => ending.clone(),
            (Awaiting::Continue, _) => Button::new("continue", "button primary")
                .show(t!("next-deal"), context.link().callback(|_| Message::Continue)),
            (Awaiting::GameOver, _) => html! {
                <>
                    { link(Route::Home.href(), "button", Icon::HOME, t!("home")) }
                    { Button::new("rematch", "button primary").show(t!("rematch"), on_rematch.reform(drop)) }
                </>
            },
            _ => return Html::default(),
        };
        let saved = self.as_saved(context);
        result(&saved, cast, html! { <>{ coach::review_button(&saved) }{ actions }</> })
    }
}
