//! A seat at a game: the table with its score, its menu, the coach's help and each deal's result.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::{
    advice::Advice,
    announcer::Announcer,
    board::Board,
    menu::{self, MenuSheet},
    pace::{after_the_tap, is_leisurely},
    playback::Playback,
    prompt::instruction,
    result::{result, summary},
    safety::Safety,
    scores,
    theatre::fanfare,
};
use crate::{
    cards::{PerSeat, Seat},
    coach::{Hint, Repeats, Warning},
    play::{Awaiting, Moment, Pace, Portrait, Received, SeatMove, Update, is_decision, sure_lead},
    rules::{Action, Move},
    stage::Cast,
    store::GameId,
    text::t,
    web::{
        platform::{Task, device, people, settings::Settings},
        ui::{Button, Icon, ShowMe, cards, primary, switch},
    },
    worker::Illustrate,
};

/// How long an only card waits before it plays itself, at normal pace.
const ONLY_CARD_MILLISECONDS: u32 = 700;

/// Hints, aids and undo, where the host allows them.
#[derive(Clone, PartialEq)]
pub struct Help {
    /// Told when a hint or a warning has been given.
    pub on_hint: Callback<()>,
    /// Whether the coach stops a blunder before it is played.
    pub stops_blunders: bool,
    /// Whose choice an undo would take back; none while there is nothing to undo.
    pub undoable: Option<Seat>,
    pub on_undo: Callback<()>,
}

/// What a table needs when its players are at different devices.
#[derive(Clone, PartialEq)]
pub struct Remote {
    /// Whether the seat must wait for others, whatever its update would let it do.
    pub is_waiting: bool,
    /// When it changes, the table starts afresh.
    pub epoch: (Option<Seat>, usize),
    /// Replaces the line above the hand while others are awaited.
    pub news: Option<String>,
    pub portraits: PerSeat<Portrait>,
    /// Told when the player chooses another portrait.
    pub on_recast: Callback<()>,
    /// Goes in the bar.
    pub tool: Html,
    pub overlay: Html,
    /// Goes under the last result's figures.
    pub epilogue: Html,
    /// Goes under the score sheet.
    pub notes: Html,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Another game starts the table afresh.
    pub game: GameId,
    /// The latest update of each seat at this device.
    pub updates: Vec<Update>,
    pub settings: Settings,
    pub pace: Pace,
    pub on_move: Callback<SeatMove>,
    /// Told when the player chooses a pace in the menu. Without it, the pace is not theirs to choose.
    #[prop_or_default]
    pub on_pace: Option<Callback<()>>,
    #[prop_or_default]
    pub help: Option<Help>,
    #[prop_or_default]
    pub remote: Option<Remote>,
    /// The length of a run of deals that are each played on their own.
    #[prop_or_default]
    pub deals: Option<usize>,
    /// Goes under a result's figures, where the table is not remote.
    #[prop_or_default]
    pub epilogue: Html,
    /// The buttons under every result.
    pub after_deal: Html,
    /// The buttons under the last result, in place of the way to the next deal.
    pub after_game: Html,
    /// Goes under a finished deal's open hands.
    #[prop_or_default]
    pub footnote: Html,
}

impl Props {
    fn is_waiting(&self) -> bool {
        self.remote.as_ref().is_some_and(|remote| remote.is_waiting)
    }

    fn cast(&self, playback: &Playback) -> Cast {
        let mut cast = people::cast(&playback.client.update().players);
        cast.friends = self
            .remote
            .as_ref()
            .map(|it| it.portraits)
            .unwrap_or_default();
        cast
    }

    fn awaiting(&self, playback: &Playback) -> Awaiting {
        match playback.awaiting() {
            Awaiting::GameOver => Awaiting::GameOver,
            Awaiting::Continue if self.deals == Some(playback.scene.round) => Awaiting::GameOver,
            _ if self.is_waiting() && playback.is_at_rest() => Awaiting::Others,
            awaiting => awaiting,
        }
    }
}

pub enum Message {
    Decided(Action),
    /// The coach has looked the action over.
    Vetted((Action, Option<Warning>)),
    /// The warning is closed, with the action if the player insists on it.
    Warned(Option<Action>),
    Claim,
    Undo,
    Recast,
    Continue,
    Deal,
    Reveal,
    BeatOver,
    Hint,
    Advised(Option<Hint>),
    ShowMe(bool),
    Open(Option<MenuSheet>),
}

#[derive(Default)]
pub struct GameTable {
    playback: Option<Playback>,
    /// Runs from taking the result away until the next deal.
    clearing: Option<Task>,
    /// Runs until the card that needs no choosing is played.
    automatic: Option<(Action, Timeout)>,
    advice: Advice,
    repeats: Repeats,
    safety: Safety,
    /// Whether the hint's two lines are on show.
    is_illustrating: bool,
    sheet: Option<MenuSheet>,
    announcer: Announcer,
}

impl Component for GameTable {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<GameTable>) -> GameTable {
        let mut table = GameTable {
            playback: Playback::new(&context.props().updates),
            ..GameTable::default()
        };
        table.show_next(context);
        table
    }

    fn changed(&mut self, context: &Context<GameTable>, old: &Props) -> bool {
        let props = context.props();
        let identity = |props: &Props| (props.game, props.remote.as_ref().map(|it| it.epoch));
        let Some(playback) = self
            .playback
            .as_mut()
            .filter(|_| identity(props) == identity(old))
        else {
            *self = GameTable {
                sheet: self.sheet,
                ..Component::create(context)
            };
            return true;
        };
        self.clearing.take_if(|_| props.is_waiting());
        match playback.receive(&props.updates) {
            Received::Nothing => return true,
            Received::Continuation => {}
            Received::Jump => self.announcer.clear(),
        }
        self.advice = Advice::Unasked;
        self.safety = Safety::Idle;
        self.clearing = None;
        if playback.is_at_rest() {
            self.show_next(context);
        }
        true
    }

    fn update(&mut self, context: &Context<GameTable>, message: Message) -> bool {
        let (props, link) = (context.props(), context.link());
        let Some(playback) = &mut self.playback else {
            return false;
        };
        // The table is drawn again when the host answers.
        let send = |step| {
            props.on_move.emit(playback.client.send(step));
            false
        };
        match (message, props.awaiting(playback)) {
            (Message::Decided(action), Awaiting::Decision(_)) => {
                let is_watched = props.help.as_ref().is_some_and(|help| help.stops_blunders);
                let is_advised = self.advice.hint().is_some_and(|it| it.action == action);
                if !is_watched
                    || is_advised
                    || playback.is_hurried
                    || !is_decision(&playback.scene.view)
                {
                    return send(Move::Act(action));
                }
                let seen = &playback.client.update().observation;
                self.safety = Safety::look(seen, action, link.callback(Message::Vetted));
            }
            (Message::Vetted((action, Some(warning))), _) => {
                self.safety = Safety::Stopped(action, warning);
                self.advice = Advice::Given(warning.hint.into());
                props.help.iter().for_each(|help| help.on_hint.emit(()));
            }
            (Message::Vetted((action, None)) | Message::Warned(Some(action)), _) => {
                self.safety = Safety::Idle;
                send(Move::Act(action));
            }
            (Message::Warned(None), _) => self.safety = Safety::Idle,
            (Message::Claim, Awaiting::Decision(_)) => playback.is_hurried = true,
            (Message::Undo, _) => {
                self.sheet = None;
                props.help.iter().for_each(|help| help.on_undo.emit(()));
            }
            (Message::Recast, _) => props.remote.iter().for_each(|it| it.on_recast.emit(())),
            (Message::Continue, Awaiting::Continue) if is_leisurely(props.pace) => {
                self.clearing = Some(after_the_tap(link.callback(|()| Message::Deal)));
            }
            (Message::Continue | Message::Deal, Awaiting::Continue) => return send(Move::Next),
            (Message::Reveal, Awaiting::Curtain(_)) => {
                playback.client.reveal();
                self.show_next(context);
            }
            (Message::BeatOver, _) => self.show_next(context),
            (Message::Open(sheet), _) => self.sheet = sheet,
            (Message::Hint, Awaiting::Decision(_)) => {
                self.advice = Advice::ask(
                    &playback.client.update().observation,
                    link.callback(Message::Advised),
                );
            }
            (Message::ShowMe(is_open), _) => self.is_illustrating = is_open,
            (Message::Advised(hint), _) => {
                let told = hint.map(|hint| self.repeats.tell(&playback.scene.view, hint));
                let advice = told.map_or(Advice::Failed, Advice::Given);
                self.is_illustrating = false;
                if let (Some(help), Some(_)) = (&props.help, advice.hint()) {
                    help.on_hint.emit(());
                }
                self.announcer
                    .say(advice.sentence(&playback.scene.table().options));
                self.advice = advice;
            }
            _ => return false,
        }
        true
    }

    fn view(&self, context: &Context<GameTable>) -> Html {
        let (props, link) = (context.props(), context.link());
        let Some(playback) = &self.playback else {
            return Html::default();
        };
        let (update, scene, awaiting) = (
            playback.client.update(),
            playback.scene,
            props.awaiting(playback),
        );
        let (cast, open) = (props.cast(playback), link.callback(Message::Open));
        let (on_pace, undo) = (props.on_pace.clone(), link.callback(|_| Message::Undo));
        let sheet = self.sheet.map(|sheet| {
            let notes = props.remote.as_ref().map(|it| it.notes.clone());
            let extras = menu::Extras {
                on_pace,
                on_undo: undo,
                notes: notes.unwrap_or_default(),
            };
            menu::sheet(sheet, props.game, playback, props.pace, extras, &open)
        });
        let may_claim = props.updates.len() == 1
            && scene.view.hand.len() > 1
            && sure_lead(&scene.view).is_some();
        let on_claim =
            (may_claim && !playback.is_hurried).then(|| link.callback(|()| Message::Claim));
        // Nothing is asked of a player whose claimed tricks are being played out, or whose action
        // the coach is looking at.
        let awaiting = match awaiting {
            Awaiting::Decision(_) if playback.is_hurried || self.safety.is_looking() => {
                Awaiting::Bots
            }
            awaiting => awaiting,
        };
        let message = (self.safety.is_looking().then(|| t!("coach-looks")))
            .or_else(|| self.advice.sentence(&scene.table().options))
            .or_else(|| {
                props
                    .remote
                    .as_ref()?
                    .news
                    .clone()
                    .filter(|_| awaiting == Awaiting::Others)
            })
            .map(AttrValue::from);
        let lines = self
            .advice
            .hint()
            .and_then(|hint| Illustrate::new(update.observation.clone(), hint.action, hint.why));
        let offer = lines.as_ref().map(|_| {
            let open = link.callback(|_| Message::ShowMe(true));
            Button::new("show-me", "button").show(t!("show-me"), open)
        });
        let is_settled = matches!(awaiting, Awaiting::Continue | Awaiting::GameOver);
        html! {
            <Board {scene} cast={cast.clone()} settings={props.settings} {awaiting}
                pace={props.pace} aids={props.help.is_some()} {on_claim}
                on_recast={link.callback(|()| Message::Recast)}
                bar={bar(context, playback, &cast)}
                auction_aside={skip_switch(update, props)}
                marked={self.advice.cards()} hint={self.advice.hint().map(|hint| hint.action)}
                {message} {offer} class={classes!(is_settled.then_some("settled"))}
                on_action={link.callback(Message::Decided)}
                on_reveal={link.callback(|()| Message::Reveal)}>
                { self.overlay(context, playback, &cast) }
                { props.remote.as_ref().map(|remote| remote.overlay.clone()) }
                { self.announcer.draw() }
                { for sheet }
                { self.safety.draw(&link.callback(Message::Warned)) }
                if let Some(job) = lines.filter(|_| self.is_illustrating) {
                    <ShowMe {job} cast={cast.clone()}
                        on_close={link.callback(|()| Message::ShowMe(false))} />
                }
            </Board>
        }
    }

    fn rendered(&mut self, context: &Context<GameTable>, _: bool) {
        let Some((action, millis)) = self.automatic_card(context.props()) else {
            self.automatic = None;
            return;
        };
        if self
            .automatic
            .as_ref()
            .is_none_or(|(due, _)| *due != action)
        {
            let link = context.link().clone();
            let play = move || link.send_message(Message::Decided(action));
            self.automatic = Some((action, Timeout::new(millis, play)));
        }
    }
}

impl GameTable {
    /// The card that plays itself now, if one does, and how long it waits first.
    fn automatic_card(&self, props: &Props) -> Option<(Action, u32)> {
        let playback = self.playback.as_ref()?;
        let view = &playback.scene.view;
        let (card, millis) = match props.awaiting(playback) {
            Awaiting::CARD if playback.is_hurried => (sure_lead(view)?, 0),
            Awaiting::CARD if props.settings.auto_play => {
                let legal = view.legal_cards();
                let only = legal.lowest().filter(|_| legal.len() == 1)?;
                (only, ONLY_CARD_MILLISECONDS * props.pace.percent() / 100)
            }
            _ => return None,
        };
        Some((Action::Play(card, None), millis))
    }

    fn show_next(&mut self, context: &Context<GameTable>) {
        let Some(playback) = &mut self.playback else {
            return;
        };
        let (props, cast) = (context.props(), context.props().cast(playback));
        let on_over = context.link().callback(|()| Message::BeatOver);
        for scene in playback.show_next(context.props().pace, &on_over) {
            self.announcer.tell(&scene, &cast);
        }
        if playback.is_at_rest() {
            let is_asked = matches!(props.awaiting(playback), Awaiting::Decision(_));
            if is_asked && props.pace != Pace::Instant && !playback.is_hurried {
                // By now the bots have what they need, so the rest of the pack holds up nothing.
                cards::preload();
                if props.settings.buzz {
                    device::buzz();
                }
            }
            self.announcer.tell(&playback.scene, &cast);
            let over = playback
                .client
                .finished()
                .map(|finished| summary(finished, &cast));
            self.announcer.say(over.or_else(|| {
                instruction(&playback.scene, &cast, context.props().awaiting(playback))
            }));
        }
    }

    fn overlay(&self, context: &Context<GameTable>, playback: &Playback, cast: &Cast) -> Html {
        let (props, update) = (context.props(), playback.client.update());
        let Some(finished) = playback
            .client
            .finished()
            .filter(|_| self.clearing.is_none())
        else {
            return Html::default();
        };
        let onward = match (props.awaiting(playback), playback.scene.moment) {
            (_, Moment::Swept(sweep)) => return fanfare(finished, sweep, cast),
            (Awaiting::Continue, _) if update.series.is_some() => primary(
                "continue",
                t!("next-deal"),
                context.link().callback(|_| Message::Continue),
            ),
            (Awaiting::Continue | Awaiting::GameOver, _) => props.after_game.clone(),
            _ => return Html::default(),
        };
        let actions = html! { <>{ props.after_deal.clone() }{ onward }</> };
        result(
            finished,
            update.series.as_ref(),
            cast,
            props
                .remote
                .as_ref()
                .map_or(&props.epilogue, |remote| &remote.epilogue)
                .clone(),
            props.footnote.clone(),
            actions,
        )
    }
}

fn bar(context: &Context<GameTable>, playback: &Playback, cast: &Cast) -> Html {
    let link = context.link();
    let open = |sheet| link.callback(move |_| Message::Open(Some(sheet)));
    let tool = |action, label: String, icon: Icon, click: Option<Callback<MouseEvent>>| {
        Button::new(action, "tool")
            .label(label)
            .enabled(click.is_some())
            .show(icon.draw(), click.unwrap_or_default())
    };
    let glance = Button::new("score-sheet", "glance");
    let may_hint = matches!(playback.awaiting(), Awaiting::Decision(_));
    let hint = may_hint.then(|| link.callback(|_| Message::Hint));
    // Where the device is passed round, the move to take back may be somebody else's.
    let (scene, is_shared) = (&playback.scene, context.props().updates.len() > 1);
    let undo = |help: &Help| {
        help.undoable.map(
            |seat| match is_shared && (scene.covered || seat != scene.view.seat) {
                true => open(MenuSheet::Undo(seat)),
                false => link.callback(|_| Message::Undo),
            },
        )
    };
    html! {
        <>
            { tool("menu", t!("menu"), Icon::MENU, Some(open(MenuSheet::Menu))) }
            { glance.show(scores::glance(playback, cast, context.props().deals), open(MenuSheet::Scores)) }
            if let Some(help) = &context.props().help {
                { tool("undo", t!("undo"), Icon::UNDO, undo(help)) }
                { tool("hint", t!("hint"), Icon::BULB, hint) }
            }
            { context.props().remote.as_ref().map(|remote| remote.tool.clone()) }
            { tool("card-order", t!("card-order"), Icon::CARDS, Some(open(MenuSheet::Cards))) }
        </>
    }
}

/// A deal on its own is never skipped, and among friends the choice is made once, by the chair.
fn skip_switch(update: &Update, props: &Props) -> Html {
    let options = update.observation.options;
    let has_dull_deals = (options.variant().profile().near_a_bid)(&options).is_some();
    if update.series.is_none() || props.remote.is_some() || !has_dull_deals {
        return Html::default();
    }
    let set = Callback::from(|on| Settings::change(|settings| settings.skip_dull = on));
    switch(
        "skip-dull",
        t!("skip-dull"),
        t!("skip-dull-count", count = update.skipped),
        props.settings.skip_dull,
        set,
    )
}
