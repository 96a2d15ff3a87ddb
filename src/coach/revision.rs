//! What the player got wrong, and when it comes back.
//!
//! Only what happened is stored, as `missed <day> <item>` and `recalled <day> <item>`, and the dates
//! are worked out from that. So two devices agree once they have each other's keys.

use std::{collections::BTreeMap, fmt};

use super::{
    Drill, Progress,
    progress::{DROPPED, MISSED, RECALLED},
};
use crate::{play::Day, store::GameId};

/// The days from a miss to the first revision, and from each right answer to the next.
const WAITS: [u32; 3] = [1, 3, 7];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miss {
    Drill(Drill),
    /// The action at index `at` of a stored game's deal.
    Decision {
        game: GameId,
        deal: usize,
        at: usize,
    },
}

impl fmt::Display for Miss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Miss::Drill(drill) => write!(f, "drill {drill}"),
            Miss::Decision { game, deal, at } => write!(f, "decision {game} {deal} {at}"),
        }
    }
}

impl Miss {
    fn read(text: &str) -> Option<Miss> {
        if let Some(drill) = text.strip_prefix("drill ") {
            return Drill::read(drill).map(Miss::Drill);
        }
        let mut words = text.strip_prefix("decision ")?.split(' ');
        Some(Miss::Decision {
            game: words.next()?.parse().ok()?,
            deal: words.next()?.parse().ok()?,
            at: words.next()?.parse().ok()?,
        })
    }
}

impl Progress {
    /// A wrong answer, which starts the waits again.
    pub fn miss(&mut self, miss: Miss, today: Day) {
        self.note(format!("{MISSED}{:06} {miss}", today.0), 1);
    }

    /// A right answer.
    pub fn recall(&mut self, miss: Miss, today: Day) {
        self.note(format!("{RECALLED}{:06} {miss}", today.0), 1);
    }

    /// Gives up one that can no longer be asked, as when its game is gone.
    pub fn drop_miss(&mut self, miss: Miss) {
        self.note(format!("{DROPPED}{miss}"), 1);
    }

    /// Notes the costliest mistake of a deal, unless the deal has given one already.
    pub fn miss_in_play(&mut self, game: GameId, deal: usize, at: usize, today: Day) {
        let of_deal = format!("decision {game} {deal} ");
        if !self.dated(MISSED).any(|it| it.1.starts_with(&of_deal)) {
            self.miss(Miss::Decision { game, deal, at }, today);
        }
    }

    /// Oldest first.
    fn dated(&self, kind: &'static str) -> impl Iterator<Item = (u32, &str)> {
        self.under(kind).filter_map(|(key, _)| {
            let (day, item) = key.split_once(' ')?;
            Some((day.parse().ok()?, item))
        })
    }

    /// What is to be asked again today, the longest due first.
    pub fn due(&self, today: Day) -> Vec<Miss> {
        // Each item's day to come back, and how many times it has.
        let mut waiting = BTreeMap::new();
        for (day, item) in self.dated(MISSED) {
            waiting.insert(item, (day.saturating_add(WAITS[0]), 0));
        }
        for (day, item) in self.dated(RECALLED) {
            let Some(&(_, times)) = waiting.get(item).filter(|it| it.0 <= day) else {
                continue;
            };
            match WAITS.get(times + 1) {
                Some(&wait) => waiting.insert(item, (day.saturating_add(wait), times + 1)),
                None => waiting.remove(item),
            };
        }
        let mut due: Vec<(u32, &str)> = waiting.iter().map(|(&item, it)| (it.0, item)).collect();
        due.retain(|&(day, item)| day <= today.0 && !self.has(&format!("{DROPPED}{item}")));
        due.sort_unstable();
        due.iter().filter_map(|it| Miss::read(it.1)).collect()
    }
}
