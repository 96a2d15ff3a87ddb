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
    Task, bots, clock, history, random_seed, rooms, shell,
    sockets::Sockets,
    spawn,
    storage::{self, with_saves},
    use_watched,
};
use crate::{
    friends::{Command, Health, Order, RoomView, Session, SocketEvent},
    play::SeatMove,
    rules::Move,
};

const CHANGED: &str = "tressette-friends";
/// The clock is read at least this often. A gap three times as long means that the device slept.
const TICK_MILLISECONDS: u64 = 2_000;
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
    };
    with_saves(|saves| saves.claim_room(id, runner.tab));
    ATTENDED.set(Some(runner.attended(false)));
    RUNNING.set(Some((inbox, spawn(runner.run(inputs)))));
    true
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
    /// The move number that a bot is thinking about.
    thinking: Option<(u32, Task)>,
    left_at: Option<u64>,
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

    fn listen(&self) -> [EventListener; 4] {
        let tell = |input: fn() -> Input| {
            let inbox = self.inbox.clone();
            move || drop(inbox.unbounded_send(input()))
        };
        let [shown, returned, online] = [(); 3].map(|()| tell(|| Input::Wake));
        [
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
            Input::Wake => self.session.wake(),
            Input::Stay(true) => self.left_at = None,
            Input::Stay(false) => _ = self.left_at.get_or_insert(now),
            Input::OtherTab => {}
        }
    }

    fn do_duties(&mut self) {
        let duties = self.session.duties();
        for saved in &duties.finished {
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
        }
        if duties.has_changed || attended().is_none_or(|it| it.health != self.session.health()) {
            show(Some(self.attended(false)));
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
            view: self.session.room().view(),
            health: self.session.health(),
            is_elsewhere,
        })
    }
}
