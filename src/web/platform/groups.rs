//! This device's groups, and the session of the one that is open: its sockets, its timer and its
//! storage. It belongs to no screen, so that a game's result is posted from the table.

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
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::{
    Task, clock, group_log,
    notices::{self, Notice},
    random_seed, rooms, shell,
    sockets::Sockets,
    spawn,
    storage::{self, with_saves},
    use_watched,
};
use crate::{
    friends::{
        Health, RelayAddress, SocketEvent,
        group::{Entry, GroupCommand, GroupLink, GroupSession, GroupView, Groups, Membership},
    },
    store::GameId,
};

const CHANGED: &str = "tressette-group";
const TICK_MILLISECONDS: u64 = 5_000;
/// How long a group that the player has walked away from may go on posting.
const LINGERING_MILLISECONDS: u64 = 30_000;

/// The group that this tab has open.
#[derive(PartialEq)]
pub struct OpenGroup {
    pub link: GroupLink,
    pub view: GroupView,
    pub pads: Vec<GameId>,
    pub health: Vec<(RelayAddress, Health)>,
}

enum Input {
    Socket(usize, SocketEvent),
    Command(Box<GroupCommand>),
    Filed(Vec<Rc<Entry>>),
    Wake,
    /// Whether the screen on show belongs to the group.
    Stay(bool),
    /// Once all has been posted, this device forgets the group.
    Forget,
}

struct Running {
    id: u64,
    inbox: UnboundedSender<Input>,
    _task: Task,
}

thread_local! {
    static RUNNING: RefCell<Option<Running>> = const { RefCell::new(None) };
    static OPEN: RefCell<Option<Rc<OpenGroup>>> = const { RefCell::new(None) };
}

/// Each group with what this device last knew of it. One that came in an import is nobody's yet.
pub fn all() -> Vec<Membership> {
    let links = storage::document::<Groups>().0;
    links.into_keys().filter_map(find).collect()
}

pub fn find(id: u64) -> Option<Membership> {
    let link = storage::document::<Groups>().0.remove(&id)?;
    let stored = with_saves(|saves| saves.room(&id.to_string()));
    stored.or_else(|| Some(Membership::visit(link, &mut rooms::secure_rng()?)))
}

/// Adds a group to this device's, unless it has it.
pub fn keep(membership: &Membership) {
    let mut groups = storage::document::<Groups>();
    if groups
        .0
        .insert(membership.link.id(), membership.link.clone())
        .is_none()
    {
        save(membership);
    }
    storage::save_document(&groups);
    shell::keep_storage();
}

fn save(membership: &Membership) {
    with_saves(|saves| saves.save_room(&membership.link.id().to_string(), membership));
}

/// Connects to a group, taking it over from any other tab. False if this device does not have it.
pub fn attend(id: u64) -> bool {
    if RUNNING.with_borrow(|it| it.as_ref().is_some_and(|it| it.id == id))
        && send(Input::Stay(true))
    {
        return true;
    }
    let Some(membership) = find(id) else {
        return false;
    };
    let (inbox, inputs) = mpsc::unbounded();
    let tab = random_seed();
    with_saves(|saves| saves.claim_room(&id.to_string(), tab));
    OPEN.set(Some(Rc::new(OpenGroup {
        link: membership.link.clone(),
        view: GroupView {
            summary: membership.summary.clone(),
            ..GroupView::default()
        },
        pads: membership.pads.clone(),
        health: Vec::new(),
    })));
    let task = spawn(run(membership, tab, inbox.clone(), inputs).map(drop));
    RUNNING.set(Some(Running {
        id,
        inbox,
        _task: task,
    }));
    true
}

pub fn command(id: u64, command: GroupCommand) {
    if attend(id) {
        send(Input::Command(command.into()));
    }
}

/// Leaves a group, and deletes this device's copy of it once the others have been told.
pub fn leave(id: u64) {
    command(id, GroupCommand::Leave);
    send(Input::Forget);
    let mut groups = storage::document::<Groups>();
    groups.0.remove(&id);
    storage::save_document(&groups);
}

/// Says whether the screen on show belongs to a group. If not, the sockets soon close.
pub fn stay(is_staying: bool) {
    send(Input::Stay(is_staying));
}

pub fn reconnect() {
    send(Input::Wake);
}

/// A group as it stands, which stays open for as long as the component is drawn.
#[hook]
pub fn use_group(id: u64) -> Option<Rc<OpenGroup>> {
    let is_stored = *use_memo(id, |&id| attend(id));
    use_effect_with(id, |&id| {
        // Another tab may have had it meanwhile.
        let listener = EventListener::new(&window(), "focus", move |_| _ = attend(id));
        move || drop(listener)
    });
    let open = use_watched(CHANGED, || OPEN.with_borrow(Clone::clone));
    open.filter(|it| is_stored && it.link.id() == id)
}

fn send(input: Input) -> bool {
    RUNNING.with_borrow(|it| {
        it.as_ref()
            .is_some_and(|it| it.inbox.unbounded_send(input).is_ok())
    })
}

async fn run(
    membership: Membership,
    tab: u64,
    inbox: UnboundedSender<Input>,
    mut inputs: UnboundedReceiver<Input>,
) -> Option<()> {
    let id = membership.link.id();
    let (entries, is_damaged) = group_log::load(id).await;
    let mut session = GroupSession::new(
        membership,
        entries,
        is_damaged,
        clock::now(),
        rooms::secure_rng()?,
    );
    let reports = inbox.clone();
    let mut sockets = Sockets::new(&[], move |relay, report| {
        _ = reports.unbounded_send(Input::Socket(relay, report))
    });
    let _listeners = [
        (document().into(), "visibilitychange"),
        (window().into(), "online"),
    ]
    .map(|(target, name): (web_sys::EventTarget, _)| {
        let inbox = inbox.clone();
        EventListener::new(&target, name, move |_| {
            _ = inbox.unbounded_send(Input::Wake)
        })
    });
    let mut first = None;
    let mut left_at = None;
    let mut must_forget = false;
    while !with_saves(|saves| saves.has_lost_room(&id.to_string(), tab)) {
        let now = clock::now();
        session.set_clock(now);
        while let Some(input) = first.take().or_else(|| inputs.next().now_or_never()?) {
            match input {
                Input::Socket(relay, report) => session.hear(relay, report),
                Input::Command(command) => session.command(*command),
                Input::Filed(entries) => session.mark_filed(&entries),
                Input::Wake => session.wake(),
                Input::Stay(is_staying) => left_at = (!is_staying).then(|| left_at.unwrap_or(now)),
                Input::Forget => must_forget = true,
            }
        }
        do_duties(&mut session, &mut sockets, &inbox);
        if left_at
            .is_some_and(|time| session.is_settled() || now.abs_diff(time) > LINGERING_MILLISECONDS)
        {
            break;
        }
        let wait = session.wait().unwrap_or(u64::MAX).min(TICK_MILLISECONDS);
        if let Either::Left((input, _)) =
            select(inputs.next(), TimeoutFuture::new(wait as u32)).await
        {
            first = input;
        }
    }
    if must_forget {
        with_saves(|saves| saves.remove_room::<Membership>(&id.to_string()));
        spawn_local(group_log::delete(id).map(drop));
    }
    Some(())
}

fn do_duties(session: &mut GroupSession, sockets: &mut Sockets, inbox: &UnboundedSender<Input>) {
    let duties = session.duties();
    if !duties.entries.is_empty() {
        let inbox = inbox.clone();
        spawn_local(async move {
            let is_filed = group_log::file(&duties.entries).await.is_ok();
            notices::set(Notice::NoSheets, !is_filed);
            let _ = is_filed.then(|| inbox.unbounded_send(Input::Filed(duties.entries)));
        });
    }
    if duties.has_changed {
        let membership = session.membership();
        save(membership);
        OPEN.set(Some(Rc::new(OpenGroup {
            link: membership.link.clone(),
            view: session.view(),
            pads: membership.pads.clone(),
            health: session.health(),
        })));
        let _ = Event::new(CHANGED).and_then(|event| window().dispatch_event(&event));
    }
    if let Some(relays) = duties.relays {
        sockets.addresses = relays;
    }
    duties
        .orders
        .into_iter()
        .for_each(|it| sockets.carry_out(it));
}
