//! Runs the session of a table of friends: its sockets, its timer, its bots and its storage.
//!
//! It belongs to no screen, so that the table goes on while its player reviews a deal.

use std::{cell::RefCell, rc::Rc};

use futures::{
    FutureExt, StreamExt,
    channel::mpsc::{self, UnboundedReceiver, UnboundedSender},
    future::{Either, select},
};
use gloo::{
    events::EventListener,
    timers::future::TimeoutFuture,
    utils::{document, window},
};
use yew::prelude::*;

use super::{
    Task, bots, clock, groups, history, random_seed, rooms, shell,
    sockets::Sockets,
    spawn,
    storage::{self, with_saves},
    use_watched,
};
use crate::{
    cards::MAX_SEATS,
    friends::{
        Command, Health, Order, RoomView, Session, SocketEvent,
        group::{GameResult, GroupCommand},
    },
    play::SeatMove,
    rules::Move,
    store::GameId,
};

const CHANGED: &str = "tressette-friends";
/// The key of the id of this tab's table.
const AT_TABLE: &str = "tressette.at-table";
/// The clock is read at least this often. A gap three times as long means that the device slept.
const TICK_MILLISECONDS: u64 = 2_000;
/// Each device at a table waits so much longer than the last to report a game to its group.
const REPORT_TURN_MILLISECONDS: u64 = 1_500;
/// How long a table that the player has walked away from may go on delivering its last word.
const LINGERING_MILLISECONDS: u64 = 20_000;

/// The table that this tab is at.
#[derive(PartialEq)]
pub struct Attended {
    pub id: String,
    pub view: RoomView,
    /// Of each relay, in the invitation's order.
    pub health: Vec<Health>,
    /// Whether another tab has taken the table over.
    pub is_elsewhere: bool,
}

enum Input {
    Socket(usize, SocketEvent),
    Command(Command),
    BotMove(SeatMove),
    Wake,
    /// The page is closing.
    Part,
    /// Whether the player is still at the table.
    Stay(bool),
    OtherTab,
}

thread_local! {
    static RUNNING: RefCell<Option<(UnboundedSender<Input>, Task)>> = const { RefCell::new(None) };
    static ATTENDED: RefCell<Option<Rc<Attended>>> = const { RefCell::new(None) };
}

/// Says whether a session took the input.
fn send(input: Input) -> bool {
    RUNNING.with_borrow(|running| {
        let sent = running
            .as_ref()
            .map(|(inbox, _)| inbox.unbounded_send(input));
        sent.is_some_and(|sent| sent.is_ok())
    })
}

/// Connects to a stored table, taking it over from any other tab. False if there is no such table.
pub fn attend(id: &str) -> bool {
    if attended().is_some_and(|attended| attended.id == id) && send(Input::Stay(true)) {
        return true;
    }
    let Some((room, rng)) = rooms::find(id).zip(rooms::secure_rng()) else {
        return false;
    };
    let (inbox, inputs) = mpsc::unbounded();
    let reports = inbox.clone();
    let runner = Runner {
        id: id.to_owned(),
        tab: random_seed(),
        sockets: Sockets::new(&room.invitation.relays, move |relay, report| {
            let _ = reports.unbounded_send(Input::Socket(relay, report));
        }),
        session: Session::new(room, clock::now(), rng),
        inbox: inbox.clone(),
        thinking: None,
        left_at: None,
        told: None,
    };
    with_saves(|saves| saves.claim_room(id, runner.tab));
    let _ = tab_storage().map(|storage| storage.set_item(AT_TABLE, id));
    ATTENDED.set(Some(runner.attended(false)));
    RUNNING.set(Some((inbox, spawn(runner.run(inputs)))));
    true
}

/// Goes back to the table that this tab was at before it was loaded again, if it was at one.
pub fn attend_again() {
    let id = tab_storage().and_then(|storage| storage.get_item(AT_TABLE).ok()?);
    if let Some(id) = id.filter(|_| attended().is_none()) {
        attend(&id);
    }
}

fn tab_storage() -> Option<web_sys::Storage> {
    window().session_storage().ok()?
}

/// Says whether the screen on show belongs to the table. If not, the sockets soon close.
pub fn stay(is_staying: bool) {
    send(Input::Stay(is_staying));
}

/// Tries every relay again at once.
pub fn reconnect() {
    send(Input::Wake);
}

pub fn command(command: Command) {
    send(Input::Command(command));
}

fn attended() -> Option<Rc<Attended>> {
    ATTENDED.with_borrow(Clone::clone)
}

/// The table that this tab is at, drawing the component again when it changes.
#[hook]
pub fn use_attended() -> Option<Rc<Attended>> {
    use_watched(CHANGED, attended)
}

fn show(attended: Option<Rc<Attended>>) {
    if attended.as_ref().is_none_or(|it| it.is_elsewhere) {
        let _ = tab_storage().map(|storage| storage.remove_item(AT_TABLE));
    }
    if ATTENDED.replace(attended.clone()) != attended {
        let _ = Event::new(CHANGED).and_then(|event| window().dispatch_event(&event));
    }
}

struct Runner {
    id: String,
    tab: u64,
    session: Session,
    sockets: Sockets,
    inbox: UnboundedSender<Input>,
    /// The turn that a bot is thinking about.
    thinking: Option<(u32, Task)>,
    left_at: Option<u64>,
    /// What the table's group has been told: the last game, and whether the player is at the table.
    told: Option<(Option<GameId>, bool)>,
}

impl Runner {
    async fn run(mut self, mut inputs: UnboundedReceiver<Input>) {
        let _listeners = self.listen();
        let (mut first, mut last_tick) = (None, clock::now());
        loop {
            if with_saves(|saves| saves.has_lost_room(&self.id, self.tab)) {
                return show(Some(self.attended(true)));
            }
            let now = clock::now();
            self.session.set_clock(now);
            if std::mem::replace(&mut last_tick, now).abs_diff(now) > 3 * TICK_MILLISECONDS {
                self.session.wake();
            }
            while let Some(input) = first.take().or_else(|| inputs.next().now_or_never()?) {
                self.take(input, now);
            }
            self.do_duties();
            let is_done = |left_at: u64| {
                self.session.is_settled() || now.abs_diff(left_at) > LINGERING_MILLISECONDS
            };
            if self.left_at.is_some_and(is_done) {
                return show(None);
            }
            let wait = self.session.wait().unwrap_or(u64::MAX);
            let timer = TimeoutFuture::new(wait.min(TICK_MILLISECONDS) as u32);
            if let Either::Left((input, _)) = select(inputs.next(), timer).await {
                first = input;
            }
        }
    }

    fn listen(&self) -> [EventListener; 5] {
        let tell = |input: fn() -> Input| {
            let inbox = self.inbox.clone();
            move || drop(inbox.unbounded_send(input()))
        };
        let [shown, returned, online] = [(); 3].map(|()| tell(|| Input::Wake));
        let hidden = tell(|| Input::Part);
        [
            EventListener::new(&window(), "pagehide", move |_| hidden()),
            EventListener::new(&document(), "visibilitychange", move |_| {
                if !document().hidden() {
                    shown();
                }
            }),
            EventListener::new(&window(), "pageshow", move |_| returned()),
            EventListener::new(&window(), "online", move |_| online()),
            storage::on_change(tell(|| Input::OtherTab)),
        ]
    }

    fn take(&mut self, input: Input, now: u64) {
        match input {
            Input::Socket(relay, report) => self.session.hear(relay, report),
            Input::Command(command) => self.session.command(command),
            Input::BotMove(sent) => self.session.take_bot_move(sent),
            Input::Wake => {
                self.session.wake();
                self.session.set_parting(self.left_at.is_some());
            }
            Input::Part => self.session.set_parting(true),
            Input::Stay(is_staying) => {
                self.left_at = (!is_staying).then(|| self.left_at.unwrap_or(now));
                self.session.set_parting(!is_staying);
            }
            Input::OtherTab => {}
        }
    }

    fn do_duties(&mut self) {
        let duties = self.session.duties();
        for saved in &duties.games {
            with_saves(|saves| saves.file(saved));
            history::file(Vec::new());
            shell::keep_storage();
        }
        if duties.has_changed {
            rooms::save(self.session.room());
        }
        for order in duties.orders {
            if self.left_at.is_none() || !matches!(order, Order::Open(_)) {
                self.sockets.carry_out(order);
            }
        }
        if duties.has_changed {
            self.ask_bot();
            self.tell_group();
        }
        if duties.has_changed || attended().is_none_or(|it| it.health != self.session.health()) {
            show(Some(self.attended(false)));
        }
    }

    fn tell_group(&mut self) {
        let room = self.session.room();
        let finished = room.finished_game();
        let now = (
            finished.as_ref().map(|game| game.id),
            room.is_current() && self.left_at.is_none(),
        );
        let Some(group) = room.group.filter(|_| self.told != Some(now)) else {
            return;
        };
        if self.told.replace(now).is_none_or(|told| told.1 != now.1) {
            let table = now.1.then(|| self.session.view().invitation);
            groups::command(group, GroupCommand::Table(table));
        }
        if let Some(result) = finished.as_ref().and_then(GameResult::of_table) {
            let place = room.place().unwrap_or(MAX_SEATS) as u64;
            groups::command(
                group,
                GroupCommand::Report(result, place * REPORT_TURN_MILLISECONDS),
            );
        }
    }

    fn ask_bot(&mut self) {
        let request = self.session.bot_request();
        if request.as_ref().map(|it| it.0) == self.thinking.as_ref().map(|it| it.0) {
            return;
        }
        let inbox = self.inbox.clone();
        self.thinking = request.map(|(number, request)| {
            let asking = async move {
                let seat = request.seat();
                let step = Move::Act(bots::choose(request).await);
                let _ = inbox.unbounded_send(Input::BotMove(SeatMove { seat, number, step }));
            };
            (number, spawn(asking))
        });
    }

    fn attended(&self, is_elsewhere: bool) -> Rc<Attended> {
        Rc::new(Attended {
            id: self.id.clone(),
            view: self.session.view(),
            health: self.session.health(),
            is_elsewhere,
        })
    }
}
