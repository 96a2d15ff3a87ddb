//! Groups on devices that are joined by relays that store, on a clock of their own.

mod formats;
mod ledger;
mod members;
mod relays;
mod world;

use std::{
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

use rand::{RngExt, seq::SliceRandom};
use serde_json::{Value, json};

use self::world::{MINUTE, NAMES, WEEK, World};
use super::{
    batch::{Batch, id_of},
    book::Book,
    entry::MAX_FACT_BYTES,
    fact::{Fact, Removal},
    roster::{MAX_DEVICES, MAX_MEMBERS},
    *,
};
use crate::{
    friends::{
        Health, InvitationError, Order, SocketEvent,
        keys::{Bytes32, Cipher, Identity},
        nostr::Event,
        table::tests::{secure_rng, shortest},
    },
    rules::{Variant, tests::rng},
    store::{DocumentCheck, GameId, Log, SheetImport},
};

fn figures(rows: &[(&str, u32, u32)]) -> Vec<(String, u32, u32)> {
    rows.iter()
        .map(|&(name, games, won)| (name.into(), games, won))
        .collect()
}
