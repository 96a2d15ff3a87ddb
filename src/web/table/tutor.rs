//! The table with a tutor's note above the hand, for lessons, puzzles and retries. No bot plays at
//! it: the screen has its host make the other seats' moves.

use gloo::utils::document;
use yew::prelude::*;

use super::{board::Board, playback::Playback};
use crate::{
    cards::{Card, CardSet, PerSeat},
    play::{Awaiting, Moment, Pace, Received, SeatMove, Update},
    rules::{Action, Move},
    text::t,
    web::{
        platform::{people, settings::Settings},
        ui::{Button, Icon, Sheet, block, cards, focus, primary, rules::card_order, titled},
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
        Note {
            text,
            buttons,
            ..Note::default()
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: String,
    pub subtitle: String,
    pub update: Update,
    /// For a puzzle, which is played with every hand shown: the hands at its start.
    #[prop_or_default]
    pub open: Option<PerSeat<CardSet>>,
    /// For a line that is played out: each trick stays until the player asks for the next, and the
    /// last one stays under the note.
    #[prop_or_default]
    pub by_trick: bool,
    pub note: Note,
    pub on_move: Callback<SeatMove>,
    pub on_leave: Callback<MouseEvent>,
}

pub enum Message {
    Decided(Action),
    BeatOver,
    NextTrick,
    CardOrder(bool),
    Recast,
}

pub struct TutorTable {
    playback: Option<Playback>,
    card_order: bool,
    /// Whether a full trick is staying on the table.
    is_paused: bool,
}

impl Component for TutorTable {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<TutorTable>) -> TutorTable {
        let playback = Playback::new(std::slice::from_ref(&context.props().update));
        let mut table = TutorTable {
            playback,
            card_order: false,
            is_paused: false,
        };
        table.show_next(context);
        table
    }

    fn changed(&mut self, context: &Context<TutorTable>, _: &Props) -> bool {
        let Some(playback) = &mut self.playback else {
            return true;
        };
        if playback.receive(std::slice::from_ref(&context.props().update)) != Received::Nothing
            && playback.is_at_rest()
        {
            self.show_next(context);
        }
        true
    }

    fn update(&mut self, context: &Context<TutorTable>, message: Message) -> bool {
        match (message, &self.playback) {
            (Message::Decided(action), Some(playback)) => {
                context
                    .props()
                    .on_move
                    .emit(playback.client.send(Move::Act(action)));
            }
            (Message::Decided(_), None) | (Message::Recast, _) => {}
            (Message::BeatOver, Some(playback))
                if context.props().by_trick && playback.scene.moment == Moment::FullTrick =>
            {
                self.is_paused = true
            }
            (Message::BeatOver | Message::NextTrick, _) => self.show_next(context),
            (Message::CardOrder(open), _) => self.card_order = open,
        }
        true
    }

    fn view(&self, context: &Context<TutorTable>) -> Html {
        let props = context.props();
        let link = context.link();
        let settings = Settings::get();
        document().set_title(&format!("{} · Tressette", props.title));
        let Some(playback) = &self.playback else {
            return Html::default();
        };
        let scene = playback.scene;
        let cast = people::cast(&props.update.players);
        let caption = scene.caption(&cast).unwrap_or_default();
        let table = scene.table();
        let (note, awaiting) = match playback.is_at_rest() {
            false if self.is_paused && table.seats().all(|seat| table.held[seat] == 0) => {
                (props.note.clone(), Awaiting::Continue)
            }
            false if self.is_paused => {
                let next = link.callback(|_| Message::NextTrick);
                let buttons = vec![primary("next-trick", t!("next-trick"), next)];
                (Note::new(caption, buttons), Awaiting::Continue)
            }
            false => (Note::new(caption, Vec::new()), Awaiting::Bots),
            true if props.note.buttons.is_empty() => (props.note.clone(), playback.awaiting()),
            true => (props.note.clone(), Awaiting::Continue),
        };
        let played: CardSet = table.plays.iter().map(|play| play.card).collect();
        let open = props
            .open
            .map(|hands| PerSeat(hands.0.map(|hand| hand - played)));
        let order = Button::new("card-order", "tool").label(t!("card-order"));
        let bar = html! {
            <>
                { Button::new("leave", "tool").label(t!("back"))
                    .show(Icon::BACK.draw(), props.on_leave.clone()) }
                { titled(props.title.clone(), props.subtitle.clone()) }
                { order.show(Icon::CARDS.draw(), link.callback(|_| Message::CardOrder(true))) }
            </>
        };
        let words = html! {
            <p role="status" style={format!("--letters:{}", note.text.chars().count())}>
                { note.text }
            </p>
        };
        html! {
            <Board {scene} {cast} {settings} {awaiting} pace={pace(props)} {open} {bar}
                marked={note.marked} message={Some(AttrValue::default())}
                on_action={link.callback(Message::Decided)}
                on_recast={link.callback(|()| Message::Recast)}
                class={classes!("tutored", (!note.shown.is_empty()).then_some("showing"))}>
                { block("shown", note.shown.iter().map(|&card| cards::face(card, None)).collect()) }
                { block("tutor", vec![words, block("replies", note.buttons)]) }
                if self.card_order {
                    <Sheet title={t!("card-order")}
                        on_close={link.callback(|()| Message::CardOrder(false))}>
                        { card_order(scene.table().options.variant()) }
                    </Sheet>
                }
            </Board>
        }
    }

    fn rendered(&mut self, _: &Context<TutorTable>, _: bool) {
        if focus::is_on("body, .prompt, .hand *") {
            focus::first_of(&[".tutor .primary"]);
        }
    }
}

impl TutorTable {
    fn show_next(&mut self, context: &Context<TutorTable>) {
        self.is_paused = false;
        if let Some(playback) = &mut self.playback {
            playback.show_next(
                pace(context.props()),
                &context.link().callback(|()| Message::BeatOver),
            );
        }
    }
}

/// At instant pace, a line would be over before it was seen.
fn pace(props: &Props) -> Pace {
    match Settings::get().pace {
        Pace::Instant if props.by_trick => Pace::Fast,
        pace => pace,
    }
}
