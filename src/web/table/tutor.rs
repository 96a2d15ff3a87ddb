//! The table with a tutor's note above the hand, for lessons, puzzles and retries. No bot plays at
//! it: the screen has its host make the other seats' moves.

use gloo::utils::document;
use yew::prelude::*;

use super::{board::Board, playback::Playback};
use crate::{
    cards::{Card, CardSet, PerSeat},
    play::{Awaiting, Received, SeatMove, Update},
    rules::{Action, Move},
    text::t,
    web::{
        platform::{people, settings::Settings},
        ui::{Button, Icon, Sheet, block, cards, focus, rules::card_order, titled},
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
    pub note: Note,
    pub on_move: Callback<SeatMove>,
    pub on_leave: Callback<MouseEvent>,
}

pub enum Message {
    Decided(Action),
    BeatOver,
    CardOrder(bool),
    Recast,
}

pub struct TutorTable {
    playback: Option<Playback>,
    card_order: bool,
}

impl Component for TutorTable {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<TutorTable>) -> TutorTable {
        let playback = Playback::new(std::slice::from_ref(&context.props().update));
        let mut table = TutorTable {
            playback,
            card_order: false,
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
            (Message::BeatOver, _) => self.show_next(context),
            (Message::CardOrder(open), _) => self.card_order = open,
        }
        true
    }

    fn view(&self, context: &Context<TutorTable>) -> Html {
        let (props, link, settings) = (context.props(), context.link(), Settings::get());
        document().set_title(&format!("{} · Tressette", props.title));
        let Some(playback) = &self.playback else {
            return Html::default();
        };
        let (scene, cast) = (playback.scene, people::cast(&props.update.players));
        let (note, awaiting) = match playback.is_at_rest() {
            false => (
                Note::new(scene.caption(&cast).unwrap_or_default(), Vec::new()),
                Awaiting::Bots,
            ),
            true if props.note.buttons.is_empty() => (props.note.clone(), playback.awaiting()),
            true => (props.note.clone(), Awaiting::Continue),
        };
        let open = props
            .open
            .map(|hands| PerSeat(hands.0.map(|hand| hand - scene.table().played())));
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
            <Board {scene} {cast} {settings} {awaiting} pace={settings.pace} {open} {bar}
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
        if let Some(playback) = &mut self.playback {
            playback.show_next(
                Settings::get().pace,
                &context.link().callback(|()| Message::BeatOver),
            );
        }
    }
}
