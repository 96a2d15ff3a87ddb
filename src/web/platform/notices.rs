//! Things that the player should know about, whichever screen is showing.

use std::cell::RefCell;

use gloo::utils::window;
use strum::IntoStaticStr;
use yew::prelude::*;

use super::use_watched;

/// Fired on the window by this module and by `src/js/boot.js`.
pub(super) const CHANGED: &str = "tressette-shell";

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Notice {
    /// Storage is denied: play goes on, but will not survive a reload.
    NotSaving,
    /// The same, until there is room.
    StorageFull,
    /// Score pads and evenings are stored, but cannot be read.
    NoSheets,
    /// Finished deals cannot be added to the history.
    NoHistory,
    /// A damaged save was set aside.
    DamagedSave,
    /// A save from a newer release was set aside.
    NewerSave,
    /// A bot could not play at its level, and a simpler one moved for it.
    BotsWeakened,
    /// A bot has been awaited for long, as while it downloads.
    BotsSlow,
    /// No bot can move. Retrying goes on; a reload may help.
    BotsUnavailable,
    /// A reload will switch to a newer release.
    UpdateReady,
}

impl Notice {
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// Its `data-notice`, which is one for both causes of a refused write.
    pub fn hook(self) -> &'static str {
        match self {
            Notice::StorageFull => Notice::NotSaving.id(),
            _ => self.id(),
        }
    }
}

/// Each notice that holds, and whether the player has dismissed it.
type Notices = Vec<(Notice, bool)>;

thread_local! {
    static NOTICES: RefCell<Notices> = RefCell::default();
}

/// Says whether a notice holds. One that was dismissed stays so until it has stopped holding.
pub(super) fn set(notice: Notice, holds: bool) {
    match NOTICES.with_borrow(|notices| notices.iter().position(|&(known, _)| known == notice)) {
        None if holds => change(&|notices| notices.push((notice, false))),
        Some(_) if !holds => change(&|notices| notices.retain(|&(known, _)| known != notice)),
        _ => {}
    }
}

pub fn dismiss(notice: Notice) {
    change(&|notices| {
        notices
            .iter_mut()
            .for_each(|(known, dismissed)| *dismissed |= *known == notice)
    });
}

fn change(edit: &dyn Fn(&mut Notices)) {
    NOTICES.with_borrow_mut(edit);
    // Later, because a notice can arise while a component is being drawn.
    wasm_bindgen_futures::spawn_local(async {
        let _ = Event::new(CHANGED).and_then(|event| window().dispatch_event(&event));
    });
}

/// The notices to show, oldest first.
#[hook]
pub fn use_notices() -> Vec<Notice> {
    use_watched(CHANGED, || {
        NOTICES.with_borrow(|all| {
            all.iter()
                .filter(|(_, dismissed)| !dismissed)
                .map(|&(notice, _)| notice)
                .collect()
        })
    })
}
