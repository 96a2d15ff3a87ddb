//! The table as a picture of one scene, with the controls for the decision that it awaits.

use std::cell::Cell;

use gloo::events::EventListener;
use web_sys::Element;
use yew::prelude::*;

use super::{
    gesture::{self, Press},
    notes,
    pace::{after_the_tap, is_leisurely},
    size::SizeWatch,
};
use crate::{
    cards::{Card, CardSet, PerSeat},
    play::{Awaiting, Moment, Pace, Scene},
    rules::{Action, Phase, Signal},
    stage::{Cast, Selection},
    text::{self, t},
    web::{
        platform::{self, Task, frame, settings::Settings},
        ui::{Sheet, focus},
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub scene: Scene,
    pub cast: Cast,
    /// The parent's settings, so that a change to them draws the table again.
    pub settings: Settings,
    #[prop_or(Awaiting::Bots)]
    pub awaiting: Awaiting,
    #[prop_or_default]
    pub pace: Pace,
    /// The other seats' hands, if they are to be shown.
    #[prop_or_default]
    pub open: Option<PerSeat<CardSet>>,
    /// Cards to pick out, wherever they are.
    #[prop_or_default]
    pub marked: CardSet,
    /// The action that the coach advises, whose word is lit up.
    #[prop_or_default]
    pub hint: Option<Action>,
    /// Tells the style sheet what `children` holds. Asking with `:has()` would restyle the table at
    /// every card.
    #[prop_or_default]
    pub class: Classes,
    #[prop_or_default]
    pub on_action: Callback<Action>,
    #[prop_or_default]
    pub on_reveal: Callback<()>,
    /// The strip of tools along the top.
    #[prop_or_default]
    pub bar: Html,
    /// Shown in the middle during an auction.
    #[prop_or_default]
    pub auction_aside: Html,
    /// Replaces the line above the hand.
    #[prop_or_default]
    pub message: Option<AttrValue>,
    /// Laid over the table: a result, a dialog.
    #[prop_or_default]
    pub children: Html,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    LastTrick,
    Notes,
}

pub enum Message {
    Click(Card),
    /// The card that was clicked to be played has been seen to move.
    Play(Card, Action),
    /// The result has been drawn over the felt.
    Covered,
    Pointer(PointerEvent),
    Focus(Card),
    Say(Signal),
    Act(Action),
    Look(Option<Look>),
    Resized(f32, f32),
}

pub struct Board {
    pub(super) selection: Selection,
    /// The card that last had the focus.
    pub(super) cursor: Option<Card>,
    /// The card of the hand that Tab leads to, as last drawn.
    pub(super) stop: Cell<Option<Card>>,
    pub(super) hand_box: NodeRef,
    pub(super) hand_size: Option<(f32, f32)>,
    press: Option<Press>,
    /// Runs from the click that plays a card until that click has been answered on the screen.
    playing: Option<Task>,
    focusing: Option<Task>,
    /// Keeps the felt from being made inert, which styles all of it again, in the frame that brings
    /// the result.
    covering: Option<Task>,
    look: Option<Look>,
    watch: Option<(SizeWatch, EventListener)>,
    newly_awaited: bool,
    /// Whether an action has been sent since the last drawing, so that the controls on show are out
    /// of date.
    spent: Cell<bool>,
}

impl Component for Board {
    type Message = Message;
    type Properties = Props;

    fn create(_: &Context<Board>) -> Board {
        let (selection, hand_box) = Default::default();
        Board {
            selection,
            cursor: None,
            stop: Cell::new(None),
            hand_box,
            hand_size: None,
            press: None,
            playing: None,
            focusing: None,
            covering: None,
            look: None,
            watch: None,
            newly_awaited: true,
            spent: Cell::new(false),
        }
    }

    fn changed(&mut self, context: &Context<Board>, old: &Props) -> bool {
        let new = context.props();
        if new.scene.view != old.scene.view || new.awaiting != old.awaiting {
            self.selection = Selection::default();
            self.playing = None;
            self.newly_awaited = true;
        }
        if new.shows_result() && !old.shows_result() && is_leisurely(new.pace) {
            let link = context.link().clone();
            self.covering = Some(platform::spawn(async move {
                frame::after_paint().await;
                link.send_message(Message::Covered);
            }));
        }
        true
    }

    fn update(&mut self, context: &Context<Board>, message: Message) -> bool {
        let props = context.props();
        match message {
            Message::Play(card, action) => {
                self.playing = None;
                gesture::launch(card);
                self.act(props, action);
            }
            Message::Click(_) | Message::Pointer(_) | Message::Say(_) if self.playing.is_some() => {
                return false;
            }
            Message::Click(card) => {
                let press = self.press.take().filter(|press| press.card == card);
                if press.as_ref().is_some_and(|press| press.dragged) {
                    return false;
                }
                let at_once = props.settings.one_tap || !press.is_some_and(|press| press.by_touch);
                match self.touch(props, card, at_once) {
                    Some(action) if is_leisurely(props.pace) => {
                        gesture::raise(card);
                        let play = context
                            .link()
                            .callback(move |()| Message::Play(card, action));
                        self.playing = Some(after_the_tap(play));
                        return false;
                    }
                    Some(action) => context.link().send_message(Message::Play(card, action)),
                    None => {}
                }
            }
            Message::Covered => self.covering = None,
            Message::Pointer(event) => return self.track(props, &event),
            Message::Focus(card) => {
                self.cursor = Some(card);
                // A press is drawn by its click.
                return self.stop.get() != Some(card)
                    && self.press.as_ref().is_none_or(|press| press.card != card);
            }
            Message::Say(signal) => self.selection.toggle_signal(&props.scene.view, signal),
            Message::Act(action) => self.act(props, action),
            Message::Look(look) => self.look = look,
            Message::Resized(width, height) => {
                return self.hand_size.replace((width, height)) != Some((width, height));
            }
        }
        true
    }

    fn view(&self, context: &Context<Board>) -> Html {
        let Props {
            scene,
            cast,
            awaiting,
            pace,
            open,
            hint,
            class,
            bar,
            children,
            ..
        } = context.props();
        let table = scene.table();
        self.spent.set(false);
        let moment = match scene.moment {
            Moment::Dealing => Some("dealing"),
            Moment::Gathering => Some("gathering"),
            _ => None,
        };
        let close = context.link().callback(|()| Message::Look(None));
        let sheet = self.look.map(|look| match look {
            Look::LastTrick => (t!("last-trick"), notes::last_trick(scene, cast)),
            Look::Notes => (t!("notes"), notes::said_and_shown(scene, cast)),
        });
        let dealer = scene.side(table.dealer).id();
        html! {
            <main class={classes!("table", moment)} data-awaiting={awaiting.id()}
                data-pace={pace.id()}
                data-seats={table.layout.seats.to_string()} data-dealer={dealer}
                style={format!("--packets:{}", table.layout.hand.div_ceil(table.layout.packet))}>
                <h1 class="unseen">{ text::of("game", table.options.variant()) }</h1>
                <div class={classes!("room", open.map(|_| "face-up"), class.clone())}
                    data-hint={hint.map(|action| action.to_string())}>
                    <div class="bar">{ bar.clone() }</div>
                    <div class="felt"
                        inert={context.props().shows_result() && self.covering.is_none()}>
                        { self.seats(context) }{ self.middle(context) }
                    </div>
                    { self.prompt(context) }
                    { self.hand(context) }
                    { children.clone() }
                </div>
                if let Some((title, content)) = sheet {
                    <Sheet {title} on_close={close}>{ content }</Sheet>
                }
            </main>
        }
    }

    fn rendered(&mut self, context: &Context<Board>, _: bool) {
        if self.watch.is_none() {
            let link = context.link().clone();
            let report = move |width, height| link.send_message(Message::Resized(width, height));
            let hand = self.hand_box.cast::<Element>();
            self.watch =
                hand.map(|hand| (SizeWatch::new(&hand, report), gesture::forbid_flings(&hand)));
        }
        // The focus follows the game, unless the player has taken it elsewhere.
        let adrift = if std::mem::take(&mut self.newly_awaited) {
            "body, .prompt, .hand *, .panel *"
        } else {
            "body"
        };
        if focus::is_on(adrift) {
            let places = [
                home_of_focus(context.props().awaiting),
                ".hand [tabindex='0']",
                ".prompt",
            ];
            if is_leisurely(context.props().pace) {
                // Focusing lays the page out, which is better left to the frame's own task.
                self.focusing = Some(platform::spawn(async move {
                    frame::before_paint().await;
                    if focus::is_on(adrift) {
                        focus::first_of(&places);
                    }
                }));
            } else {
                self.focusing = None;
                focus::first_of(&places);
            }
        }
    }
}

fn home_of_focus(awaiting: Awaiting) -> &'static str {
    match awaiting {
        Awaiting::Decision(Phase::Card | Phase::Give { .. } | Phase::Discard { .. })
        | Awaiting::Bots
        | Awaiting::Others => ".hand [tabindex='0']",
        Awaiting::Decision(_) => ".panel button:not([aria-disabled='true'])",
        Awaiting::Curtain(_) => "[data-action='reveal']",
        Awaiting::Continue | Awaiting::GameOver => ".result .primary",
    }
}

impl Props {
    /// The phase in which the seat at the bottom must decide, if it must.
    pub(super) fn decision(&self) -> Option<Phase> {
        if let Awaiting::Decision(phase) = self.awaiting {
            Some(phase)
        } else {
            None
        }
    }

    fn shows_result(&self) -> bool {
        matches!(self.awaiting, Awaiting::Continue | Awaiting::GameOver)
    }
}

impl Board {
    fn touch(&mut self, props: &Props, card: Card, at_once: bool) -> Option<Action> {
        props
            .decision()
            .and_then(|_| self.selection.touch(&props.scene.view, card, at_once))
    }

    fn act(&mut self, props: &Props, action: Action) {
        if !self.spent.replace(true) {
            props.on_action.emit(action);
        }
    }

    fn track(&mut self, props: &Props, event: &PointerEvent) -> bool {
        match (event.type_().as_str(), &mut self.press) {
            ("pointerdown", _) if event.is_primary() => self.press = Press::start(event),
            (_, None) | ("pointerdown", _) => {}
            ("pointermove", Some(press)) if props.decision().is_some() => press.follow(event),
            ("pointermove", _) => {}
            (_, Some(press)) => {
                let card = press.card;
                if press.release(event) {
                    if let Some(action) = self.touch(props, card, true) {
                        self.act(props, action);
                    }
                    return true;
                }
            }
        }
        false
    }
}
