//! The table with a tutor's note above the hand, for lessons, puzzles and retries. No bot plays at it: the
//! parent makes every move, and the table catches up.

use gloo::{timers::callback::Timeout, utils::document};
use yew::prelude::*;

use super::parts::{block, status, titled};
use crate::{
    bots::Level,
    cards::{Card, CardSet, PerSeat, Seat},
    rules::{Action, Game},
    stage::{Awaiting, Cast, Scene, Session},
    store::Player,
    text::t,
    web::{
        screens::card_order,
        settings::Settings,
        table::{Board, hold},
        ui::{Button, Icon, Sheet, cards, focus},
    },
};

/// What the tutor says and shows.
#[derive(Clone, Default, PartialEq)]
pub struct Note {
    pub text: String,
    /// With no buttons, the table awaits the player's decision.
    pub buttons: Vec<Html>,
    pub marked: CardSet,
    /// Cards to lay out in the middle.
    pub shown: Vec<Card>,
}

impl Note {
    pub fn new(text: String, buttons: Vec<Html>) -> Note {
        Note { text, buttons, ..Note::default() }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: String,
    pub subtitle: String,
    /// Moves added to it are shown one by one. Any other change is shown at once.
    pub game: Game,
    pub seat: Seat,
    pub cast: Cast,
    /// Whether every hand shows.
    #[prop_or_default]
    pub open: bool,
    pub note: Note,
    pub on_action: Callback<Action>,
    pub on_leave: Callback<MouseEvent>,
}

/// The player in `seat`, among bots of `level`.
pub fn company(game: &Game, seat: Seat, level: Level) -> Cast {
    let player = |other| if other == seat { Player::Human(String::new()) } else { Player::Bot(level) };
    Cast::new(&game.table().seats().map(player).collect::<Vec<_>>())
}

pub enum Message {
    BeatOver,
    CardOrder(bool),
}

pub struct Drill {
    session: Session,
    scene: Scene,
    /// Runs while a beat is showing.
    timer: Option<Timeout>,
    card_order: bool,
}

fn session(props: &Props) -> Session {
    let humans = PerSeat::from_fn(props.game.table().layout.seats, |seat| seat == props.seat);
    Session::new(props.game.clone(), humans, None)
}

impl Component for Drill {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Drill>) -> Drill {
        let session = session(context.props());
        let mut drill = Drill { scene: session.scene(), session, timer: None, card_order: false };
        drill.show_next(context);
        drill
    }

    fn changed(&mut self, context: &Context<Drill>, old: &Props) -> bool {
        let (moves, earlier) = (context.props().game.moves(), old.game.moves());
        match moves.strip_prefix(earlier.as_slice()) {
            Some([]) => return true,
            Some(added) => drop(added.iter().try_for_each(|&step| self.session.make(step))),
            None => {
                self.session = session(context.props());
                while self.session.next_beat().is_some() {}
            }
        }
        self.show_next(context);
        true
    }

    fn update(&mut self, context: &Context<Drill>, message: Message) -> bool {
        match message {
            Message::BeatOver => self.show_next(context),
            Message::CardOrder(open) => self.card_order = open,
        }
        true
    }

    fn view(&self, context: &Context<Drill>) -> Html {
        let (props, link, settings) = (context.props(), context.link(), Settings::get());
        document().set_title(&format!("{} · Tressette", props.title));
        let (note, awaiting) = match &self.timer {
            Some(_) => (Note::new(self.scene.caption(&props.cast).unwrap_or_default(), Vec::new()), Awaiting::Bots),
            None if props.note.buttons.is_empty() => (props.note.clone(), self.session.awaiting()),
            None => (props.note.clone(), Awaiting::Continue),
        };
        // The game is ahead of the scene while beats are showing.
        let (deal, table) = (props.game.deal(), self.scene.table());
        let held = |seat| (deal.hands()[seat] | deal.table().played_by(seat)) - table.played();
        let open = props.open.then(|| PerSeat::from_fn(table.layout.seats, held));
        let order = Button::new("card-order", "tool").label(t!("card-order"));
        let bar = html! {
            <>
                { Button::new("leave", "tool").label(t!("back")).show(Icon::BACK.draw(), props.on_leave.clone()) }
                { titled(props.title.clone(), props.subtitle.clone()) }
                { order.show(Icon::CARDS.draw(), link.callback(|_| Message::CardOrder(true))) }
            </>
        };
        html! {
            <Board scene={self.scene} cast={props.cast.clone()} {settings} {awaiting} pace={settings.pace} {open} {bar}
                marked={note.marked} message={Some(AttrValue::default())} on_action={&props.on_action}
                class={classes!("tutored", (!note.shown.is_empty()).then_some("showing"))}>
                { block("shown", note.shown.iter().map(|&card| cards::face(card, None)).collect()) }
                { block("tutor", vec![status("", note.text), block("replies", note.buttons)]) }
                if self.card_order {
                    <Sheet title={t!("card-order")} on_close={link.callback(|()| Message::CardOrder(false))}>
                        { card_order() }
                    </Sheet>
                }
            </Board>
        }
    }

    fn rendered(&mut self, _: &Context<Drill>, _: bool) {
        if focus::is_on("body, .prompt, .hand *") {
            focus::first_of(&[".tutor .primary"]);
        }
    }
}

impl Drill {
    fn show_next(&mut self, context: &Context<Drill>) {
        while let Some(beat) = self.session.next_beat() {
            self.timer = hold(&beat, Settings::get().pace, context.link().callback(|()| Message::BeatOver));
            if self.timer.is_some() {
                self.scene = beat.scene;
                return;
            }
        }
        (self.timer, self.scene) = (None, self.session.scene());
    }
}
