//! The subscription on one socket. It is replaced to change its filters, or to learn whether the
//! socket is alive.
//!
//! Each has a new id, because relays ignore or double a request that repeats one. The old one is
//! closed once the new one is confirmed, so that no event falls between the two.

use serde_json::{Value, json};

#[derive(Clone, Copy)]
pub struct Request {
    number: u32,
    pub sent_at: u64,
    pub answer_by: u64,
}

#[derive(Default)]
pub struct Subscription {
    count: u32,
    confirmed: Option<u32>,
    /// The one that the relay has yet to confirm.
    pub request: Option<Request>,
}

fn id(number: u32) -> String {
    format!("table-{number}")
}

fn closing(number: u32) -> String {
    json!(["CLOSE", id(number)]).to_string()
}

impl Subscription {
    pub const fn is_confirmed(&self) -> bool {
        self.confirmed.is_some()
    }

    /// The frame that asks for a new one. No other may be under way.
    pub fn ask(&mut self, filters: Vec<Value>, now: u64, patience: u64) -> String {
        self.count += 1;
        self.request = Some(Request {
            number: self.count,
            sent_at: now,
            answer_by: now + patience,
        });
        let head = [json!("REQ"), json!(id(self.count))];
        Value::from_iter(head.into_iter().chain(filters)).to_string()
    }

    /// Takes the relay's confirmation, and gives the frame that closes the one replaced.
    pub fn confirm(&mut self, confirmed: &str) -> Option<String> {
        let request = self.request.take_if(|it| id(it.number) == confirmed)?;
        self.confirmed.replace(request.number).map(closing)
    }

    /// Gives the request up, with the frame that closes it in case the relay has it after all.
    pub fn withdraw(&mut self) -> Option<String> {
        self.request.take().map(|request| closing(request.number))
    }

    /// Takes the relay's word that it has closed one, and says whether that was still wanted.
    pub fn lose(&mut self, closed: &str) -> bool {
        self.request.take_if(|it| id(it.number) == closed).is_some()
            || self.confirmed.take_if(|it| id(*it) == closed).is_some()
    }
}
