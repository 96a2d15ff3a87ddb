//! The table as a picture of one scene, with the controls for the decision that it awaits.

use std::cell::Cell;

use gloo::events::EventListener;
use web_sys::Element;
use yew::prelude::*;

use super::{
    declaring::Declaring,
    gesture::{self, Press},
    pace::{after_the_tap, is_leisurely},
    player,
    size::SizeWatch,
};
use crate::{
    cards::{Card, CardSet, PerSeat, Seat},
    play::{Awaiting, Moment, Pace, Scene},
    rules::{Action, Signal},
    stage::{Cast, Choices, Felt, Selection},
    text::{self, t},
    web::{
        platform::{self, Task, device, frame, settings::Settings},
        ui::{Sheet, focus},
    },
};

/// The room assumed for the cloth until its own has been measured.
const UNMEASURED: (f32, f32) = (348.0, 270.0);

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
    /// Whether the player may use the aids that they have turned on.
    #[prop_or_default]
    pub aids: bool,
    /// Tells the style sheet what `children` holds. Asking with `:has()` would restyle the table at
    /// every card.
    #[prop_or_default]
    pub class: Classes,
    #[prop_or_default]
    pub on_action: Callback<Action>,
    #[prop_or_default]
    pub on_reveal: Callback<()>,
    /// Some while the player may claim the rest of the tricks.
    #[prop_or_default]
    pub on_claim: Option<Callback<()>>,
    /// Told when a player has been given another name or face.
    pub on_recast: Callback<()>,
    /// The strip of tools along the top.
    #[prop_or_default]
    pub bar: Html,
    /// Shown in the middle during an auction.
    #[prop_or_default]
    pub auction_aside: Html,
    /// Replaces the line above the hand.
    #[prop_or_default]
    pub message: Option<AttrValue>,
    /// A button at the end of that line.
    #[prop_or_default]
    pub offer: Option<Html>,
    /// Laid over the table: a result, a dialog.
    #[prop_or_default]
    pub children: Html,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    LastTrick,
    Player(Seat),
    Declarations,
    Signs,
}

pub enum Message {
    Click {
        card: Card,
        is_tap: bool,
    },
    /// The card that was clicked to be played has been seen to move.
    Play(Card, Action),
    /// The card that was tapped has been seen to rise.
    Lifted,
    /// The result has been drawn over the felt.
    Covered,
    Pointer(PointerEvent),
    Focus(Card),
    Say(Signal),
    Act(Action),
    Look(Option<Look>),
    HandResized((f32, f32)),
    FeltResized((f32, f32)),
}

pub struct Board {
    pub(super) selection: Selection,
    /// The card that last had the focus.
    pub(super) cursor: Option<Card>,
    /// The card of the hand that Tab leads to, as last drawn.
    pub(super) stop: Cell<Option<Card>>,
    pub(super) hand_box: NodeRef,
    pub(super) hand_size: Option<(f32, f32)>,
    felt_box: NodeRef,
    pub(super) felt_size: (f32, f32),
    /// The cards that have a place in a closed fan, as last drawn.
    pub(super) held: Cell<CardSet>,
    pub(super) press: Option<Press>,
    /// Runs from the click that plays a card until that click has been answered on the screen.
    playing: Option<Task>,
    /// Likewise, from the tap that lifts one.
    lifting: Option<Task>,
    focusing: Option<Task>,
    /// Keeps the felt from being made inert, which styles all of it again, in the frame that brings
    /// the result.
    covering: Option<Task>,
    look: Option<Look>,
    watch: Option<([SizeWatch; 2], EventListener)>,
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
            felt_box: NodeRef::default(),
            felt_size: UNMEASURED,
            held: Cell::default(),
            press: None,
            playing: None,
            lifting: None,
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
            self.look
                .take_if(|look| matches!(look, Look::Declarations | Look::Signs));
            self.playing = None;
            if self.lifting.take().is_some() {
                gesture::lift(None);
            }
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
            Message::Click { .. } | Message::Pointer(_) | Message::Say(_)
                if self.playing.is_some() =>
            {
                return false;
            }
            Message::Click { card, is_tap } => {
                let press = self.press.take().filter(|press| press.card == card);
                if press.as_ref().is_some_and(|press| press.is_dragged) {
                    return false;
                }
                match self.touch(props, card, props.settings.one_tap || !is_tap) {
                    Some(action) if is_leisurely(props.pace) => {
                        gesture::raise(card);
                        let play = context
                            .link()
                            .callback(move |()| Message::Play(card, action));
                        self.playing = Some(after_the_tap(play));
                        return false;
                    }
                    Some(action) => context.link().send_message(Message::Play(card, action)),
                    None if is_leisurely(props.pace)
                        && props.is_playing()
                        && self.selection.cards.contains(card) =>
                    {
                        gesture::lift(Some(card));
                        self.lifting =
                            Some(after_the_tap(context.link().callback(|()| Message::Lifted)));
                        return false;
                    }
                    None => {}
                }
            }
            Message::Lifted => self.lifting = None,
            Message::Covered => self.covering = None,
            Message::Pointer(event) => return self.track(props, &event),
            Message::Focus(card) => {
                self.cursor = Some(card);
                // A press is drawn by its click.
                return self.stop.get() != Some(card)
                    && self.press.as_ref().is_none_or(|press| press.card != card);
            }
            Message::Say(signal) => {
                self.selection.toggle_signal(&props.scene.view, signal);
                self.look = None;
            }
            Message::Act(action) => self.act(props, action),
            Message::Look(look) => self.look = look,
            Message::HandResized(size) => return self.hand_size.replace(size) != Some(size),
            Message::FeltResized(size) => {
                return std::mem::replace(&mut self.felt_size, size) != size;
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
            Look::LastTrick => (t!("last-trick"), context.props().last_trick()),
            Look::Declarations => {
                let on_action = context.link().callback(Message::Act);
                (
                    t!("word-declare"),
                    html! { <Declaring view={scene.view} {on_action} /> },
                )
            }
            Look::Signs => (t!("sign"), self.signs(context)),
            Look::Player(seat) => (
                cast.name(seat),
                player::sheet(scene, cast, seat, &context.props().on_recast),
            ),
        });
        let felt = Felt::new(&table.layout, self.felt_size);
        let is_cleared = match self.choices(context.props()) {
            Some(Choices::Card(_)) | None => false,
            Some(_) if table.is_blind => true,
            Some(Choices::Cards {
                spread: Some(_), ..
            }) if scene.view.legal_cards() == table.layout.pack => true,
            Some(Choices::Cards { spread, .. }) => spread.is_some() && !felt.has_room_to_choose(),
            Some(_) => false,
        };
        let dealer = scene.side(table.dealer).id();
        let has_signs = table.signals().iter().any(|signal| signal.is_sign());
        html! {
            <main class={classes!("table", moment, has_signs.then_some("with-signs"))} data-awaiting={awaiting.id()}
                data-pace={pace.id()}
                data-seats={table.layout.seats.to_string()} data-dealer={dealer}
                style={format!("--packets:{}", table.layout.hand.div_ceil(table.layout.packet))}>
                <h1 class="unseen">{ text::of("game", table.options.variant()) }</h1>
                <div class="frame">
                    <div class={classes!("room", open.map(|_| "face-up"), class.clone())}
                        data-hint={hint.map(|action| action.to_string())}>
                        <div class="bar">{ bar.clone() }</div>
                        <div ref={self.felt_box.clone()} class="felt"
                            style={format!("--u:{:.3}px", felt.scale)}
                            inert={context.props().shows_result() && self.covering.is_none()}>
                            <div hidden={is_cleared}>
                                { self.seats(context, &felt) }{ self.piles(context, &felt) }
                            </div>
                            { self.middle(context, &felt, is_cleared) }
                        </div>
                        { self.prompt(context) }
                        { self.hand(context) }
                        { children.clone() }
                    </div>
                </div>
                if let Some((title, content)) = sheet {
                    <Sheet {title} on_close={close}>{ content }</Sheet>
                }
            </main>
        }
    }

    fn rendered(&mut self, context: &Context<Board>, _: bool) {
        if self.watch.is_none()
            && let Some(hand) = self.hand_box.cast::<Element>()
            && let Some(felt) = self.felt_box.cast::<Element>()
        {
            let watch = |element, message: fn((f32, f32)) -> Message| {
                let link = context.link().clone();
                SizeWatch::new(element, move |size| link.send_message(message(size)))
            };
            let sizes = [
                watch(&hand, Message::HandResized),
                watch(&felt, Message::FeltResized),
            ];
            self.watch = Some((sizes, gesture::forbid_swipes(&hand)));
        }
        if self.newly_awaited {
            device::keep_awake(context.props().awaiting != Awaiting::GameOver);
        }
        // The focus follows the game, unless the player has taken it elsewhere.
        let adrift = if std::mem::take(&mut self.newly_awaited) {
            "body, .prompt, .hand *, .panel *"
        } else {
            "body"
        };
        if focus::is_on(adrift) {
            let places = [
                self.home_of_focus(context.props()),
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

    fn destroy(&mut self, _: &Context<Board>) {
        device::keep_awake(false);
    }
}

impl Props {
    /// Whether the seat at the bottom must decide.
    pub(super) const fn is_deciding(&self) -> bool {
        matches!(self.awaiting, Awaiting::Decision(_))
    }

    /// Whether it must play a card.
    pub(super) fn is_playing(&self) -> bool {
        self.awaiting == Awaiting::CARD
    }

    fn shows_result(&self) -> bool {
        matches!(self.awaiting, Awaiting::Continue | Awaiting::GameOver)
    }
}

impl Board {
    fn touch(&mut self, props: &Props, card: Card, at_once: bool) -> Option<Action> {
        let touch = || self.selection.touch(&props.scene.view, card, at_once);
        props.is_deciding().then(touch).flatten()
    }

    /// What the seat at the bottom may choose, if it must decide.
    pub(super) fn choices(&self, props: &Props) -> Option<Choices> {
        let choices = || Choices::of(&props.scene.view, self.selection.cards.len());
        props.is_deciding().then(choices)
    }

    fn home_of_focus(&self, props: &Props) -> &'static str {
        match (props.awaiting, self.choices(props)) {
            (Awaiting::Curtain(_), _) => "[data-action='reveal']",
            (Awaiting::Continue | Awaiting::GameOver, _) => ".result .primary",
            (_, None | Some(Choices::Card(_) | Choices::Cards { spread: None, .. })) => {
                ".hand [tabindex='0']"
            }
            (_, Some(_)) => ".panel button:not([aria-disabled='true'])",
        }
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
            (_, Some(press)) if !press.owns(event) => {}
            ("pointermove", Some(press)) if props.is_deciding() => press.follow(event),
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
