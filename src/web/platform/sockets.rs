//! The sockets to some relays. Nothing else in the app opens one.

use std::{collections::BTreeMap, rc::Rc};

use gloo::events::EventListener;
use js_sys::JsString;
use wasm_bindgen::JsCast;
use web_sys::{Event, MessageEvent, WebSocket};

use crate::friends::{MAX_FRAME_BYTES, Order, RelayAddress, SocketEvent};

/// Dropping this closes them all.
pub struct Sockets {
    /// By index, so it may only grow.
    pub addresses: Vec<RelayAddress>,
    open: BTreeMap<usize, Socket>,
    report: Rc<dyn Fn(usize, SocketEvent)>,
}

struct Socket {
    socket: WebSocket,
    _listeners: [EventListener; 3],
}

impl Sockets {
    /// `report` is told what happens to the socket of the relay at an index.
    pub fn new(
        addresses: &[RelayAddress],
        report: impl Fn(usize, SocketEvent) + 'static,
    ) -> Sockets {
        Sockets {
            addresses: addresses.to_vec(),
            open: BTreeMap::new(),
            report: Rc::new(report),
        }
    }

    pub fn carry_out(&mut self, order: Order) {
        match order {
            Order::Open(relay) => match self.connect(relay) {
                Some(socket) => drop(self.open.insert(relay, socket)),
                None => (self.report)(relay, SocketEvent::Forbidden),
            },
            Order::Send(relay, frame) => {
                let open = self.open.get(&relay).map(|open| &open.socket);
                let open = open.filter(|socket| socket.ready_state() == WebSocket::OPEN);
                let _ = open.map(|socket| socket.send_with_str(&frame));
            }
            Order::Close(relay) => drop(self.open.remove(&relay)),
        }
    }

    fn connect(&self, relay: usize) -> Option<Socket> {
        let socket = WebSocket::new(self.addresses.get(relay)?.as_str()).ok()?;
        let listen = |name, read: fn(&Event) -> Option<SocketEvent>| {
            let report = self.report.clone();
            EventListener::new(&socket, name, move |event| {
                read(event).into_iter().for_each(|it| report(relay, it));
            })
        };
        let listeners = [
            listen("open", |_| Some(SocketEvent::Opened)),
            listen("close", |_| Some(SocketEvent::Closed)),
            listen("message", frame),
        ];
        Some(Socket {
            socket,
            _listeners: listeners,
        })
    }
}

/// One that is too long is not even copied into our memory.
fn frame(event: &Event) -> Option<SocketEvent> {
    let text: JsString = event.dyn_ref::<MessageEvent>()?.data().dyn_into().ok()?;
    (text.length() as usize <= MAX_FRAME_BYTES).then(|| SocketEvent::Frame(text.into()))
}

impl Drop for Socket {
    fn drop(&mut self) {
        let _ = self.socket.close();
    }
}
