//! The names and faces that have been chosen on this device.

use std::cell::RefCell;

use super::storage;
use crate::{
    play::Company,
    stage::{Cast, People},
};

thread_local! {
    /// Every drawing of the table asks for them, which is too often to read the storage.
    static CURRENT: RefCell<Option<People>> = const { RefCell::new(None) };
}

pub fn get() -> People {
    CURRENT.with_borrow_mut(|current| current.get_or_insert_with(storage::document).clone())
}

/// Call when another tab or an import may have changed them.
pub fn forget() {
    CURRENT.take();
}

pub fn change(edit: impl FnOnce(&mut People)) {
    let mut people = storage::document();
    edit(&mut people);
    storage::save_document(&people);
    CURRENT.set(Some(people));
}

pub fn cast(players: &Company) -> Cast {
    Cast::new(players, get())
}
