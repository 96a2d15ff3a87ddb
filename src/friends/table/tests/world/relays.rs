//! The world's relays: how each answers a frame, and what it passes on.

use rand::RngExt;
use serde_json::{Value, json};

use super::{SECOND, Sent, World};
use crate::friends::{Order, SocketEvent};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Behaviour {
    Sound,
    /// Loses a fifth of the events on their way to each device, repeats another fifth, and delays
    /// them unevenly.
    Lossy,
    Dead,
    /// Keeps its sockets open, and says nothing.
    Frozen,
    /// Says OK, and drops the event.
    Swallowing,
    /// Takes so many events from a device in a minute.
    Limiting(usize),
    /// Takes so many frames of any kind, and answers the rest with a notice, as nostream does.
    Noticing(usize),
    Refusing(&'static str),
    /// Closes every new subscription, with these words.
    Closing(&'static str),
}

/// As nostr-relay allows by default.
const MOST_CHARACTERS: usize = 4_096;

impl World {
    pub fn kill(&mut self, relay: usize) {
        self.relays[relay] = Behaviour::Dead;
        for device in 0..self.devices.len() {
            self.send_to(device, relay, SocketEvent::Closed);
        }
    }

    pub(super) fn carry_out(&mut self, device: usize, order: Order) {
        match order {
            Order::Open(relay) => {
                let socket = self.next_number();
                self.opened += 1;
                self.devices[device].sockets.insert(relay, socket);
                let is_dead = self.relays[relay] == Behaviour::Dead;
                let report = if is_dead {
                    SocketEvent::Closed
                } else {
                    SocketEvent::Opened
                };
                self.send_to(device, relay, report);
            }
            Order::Close(relay) => _ = self.devices[device].sockets.remove(&relay),
            Order::Send(relay, frame) => self.take_frame(device, relay, frame),
        }
    }

    fn take_frame(&mut self, device: usize, relay: usize, frame: String) {
        let parts: Vec<Value> = serde_json::from_str(&frame).unwrap();
        let say = |words: Value| SocketEvent::Frame(words.to_string());
        let (time, is_event) = (self.now, parts[0] == "EVENT");
        let recent = self
            .sent
            .iter()
            .rev()
            .take_while(|it| time < it.time + 60 * SECOND);
        let recent = recent
            .filter(|it| (it.device, it.relay) == (device, relay))
            .count();
        self.sent.extend(is_event.then_some(Sent {
            time,
            device,
            relay,
            frame,
        }));
        let answer = |is_ok, reason| say(json!(["OK", parts[1]["id"], is_ok, reason]));
        let is_stale = parts[1]["created_at"]
            .as_u64()
            .is_some_and(|at| at.abs_diff(time / 1000) > 60);
        let Some(&socket) = self.devices[device].sockets.get(&relay) else {
            return;
        };
        let frames = self
            .frames
            .iter()
            .rev()
            .take_while(|it| time < it.1 + 60 * SECOND);
        let frames = frames.filter(|it| it.0 == socket).count();
        self.frames.push((socket, time));
        let subscriptions = self.subscriptions.entry(socket).or_default();
        let length = parts[1]["content"].as_str().map_or(0, str::len);
        let answer = match self.relays[relay] {
            Behaviour::Dead | Behaviour::Frozen => return,
            Behaviour::Noticing(most) if frames >= most => say(json!(["NOTICE", "rate limited"])),
            _ if parts[0] == "CLOSE" => return subscriptions.retain(|(id, _)| *id != parts[1]),
            Behaviour::Closing(reason) if !is_event => say(json!(["CLOSED", parts[1], reason])),
            // nostr-rs-relay passes over a request that it already has, without a word.
            _ if !is_event && subscriptions.iter().any(|(id, _)| *id == parts[1]) => return,
            _ if !is_event => {
                subscriptions.push((parts[1].clone(), parts[2..].to_vec()));
                say(json!(["EOSE", parts[1]]))
            }
            _ if length > MOST_CHARACTERS => answer(false, "invalid: too large"),
            _ if is_stale => answer(false, "invalid: ephemeral event expired"),
            Behaviour::Refusing(reason) => answer(false, reason),
            Behaviour::Limiting(most) if recent >= most => answer(false, "rate-limited: slow down"),
            Behaviour::Swallowing => answer(true, ""),
            _ => {
                self.broadcast(relay, &parts[1]);
                answer(true, "")
            }
        };
        self.send_to(device, relay, answer);
    }

    /// Passes an event on, once for each subscription that wants it, and says how many did.
    pub fn broadcast(&mut self, relay: usize, event: &Value) -> usize {
        let wants = |filter: &Value| {
            let authors = filter["authors"].as_array();
            authors.is_none_or(|authors| authors.contains(&event["pubkey"]))
        };
        let mut copies = Vec::new();
        for (listener, device) in self.devices.iter().enumerate() {
            let socket = device.sockets.get(&relay);
            for (id, filters) in socket
                .and_then(|it| self.subscriptions.get(it))
                .into_iter()
                .flatten()
            {
                if filters.iter().any(wants) {
                    copies.push((listener, json!(["EVENT", id, event]).to_string()));
                }
            }
        }
        let count = copies.len();
        for (listener, frame) in copies {
            self.send_to(listener, relay, SocketEvent::Frame(frame));
        }
        count
    }

    /// How many subscriptions a device has at a relay.
    pub fn subscriptions_of(&self, device: usize, relay: usize) -> usize {
        self.subscriptions[&self.devices[device].sockets[&relay]].len()
    }

    fn send_to(&mut self, device: usize, relay: usize, report: SocketEvent) {
        let Some(&socket) = self.devices[device].sockets.get(&relay) else {
            return;
        };
        let is_lossy = self.relays[relay] == Behaviour::Lossy && report != SocketEvent::Opened;
        let copies = if is_lossy {
            [0, 1, 1, 1, 2][self.rng.random_range(0..5)]
        } else {
            1
        };
        for _ in 0..copies {
            let delay = if is_lossy {
                self.rng.random_range(20..1500)
            } else {
                self.delay
            };
            let key = (self.now + delay, self.next_number());
            self.arriving
                .insert(key, (device, relay, socket, report.clone()));
        }
    }
}
