//! A town's pack, on the table for as long as its match is.

use crate::{
    cards::Pack,
    web::platform::{self, Task, settings::Settings, shell},
};

/// Dropping it gives the player their own pack back.
pub struct PackLoan {
    _checking: Task,
}

impl PackLoan {
    pub fn of(pack: Pack) -> PackLoan {
        Settings::lend(Some(pack));
        // Offline, a pack that was never fetched cannot be had.
        let check = async move {
            let back = format!("packs/{}/back.svg", pack.id());
            if pack.is_extra() && shell::fetch_text(&back).await.is_none() {
                Settings::lend(None);
            }
        };
        PackLoan {
            _checking: platform::spawn(check),
        }
    }
}

impl Drop for PackLoan {
    fn drop(&mut self) {
        Settings::lend(None);
    }
}
