//! The club's evening: who has come, the rounds that were drawn, and their results.

use std::collections::BTreeSet;

use super::{
    evening_edit::{EveningEdit, Pairing},
    knockout,
    names::{Format, ListError, MAX_PLAYERS, check_distinct, clean_name},
    round::{Key, Match, Round},
};
use crate::{fingerprint::fingerprint, typed::likeness};

/// A player, or a fixed pair.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    pub key: Key,
    pub names: Vec<String>,
    pub is_here: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Evening {
    pub title: String,
    pub format: Format,
    pub pairing: Pairing,
    /// Empty if it counts for none.
    pub season: String,
    pub entrants: Vec<Entrant>,
    pub rounds: Vec<Round>,
    pub is_closed: bool,
    /// Those who were taken off the list. A match that was drawn before may still name them.
    pub(super) removed: Vec<Entrant>,
    pub(super) taken_back: Vec<Round>,
    /// The same on every device, so that each would draw the same round.
    pub(super) seed: u64,
}

impl Evening {
    /// The names of some entrants.
    pub fn names<'a>(&'a self, keys: &'a [Key]) -> impl Iterator<Item = &'a String> {
        let entrants = keys.iter().filter_map(|&key| self.entrant(key));
        entrants.flat_map(|entrant| &entrant.names)
    }

    pub fn players_here(&self) -> usize {
        self.here().len() * self.format.entrant_size()
    }

    pub fn is_knockout(&self) -> bool {
        self.pairing == Pairing::Knockout
    }

    /// Those who are here and, in a knockout, not yet out.
    pub fn still_in(&self) -> Vec<Key> {
        let mut here = self.here();
        here.retain(|&key| !(self.is_knockout() && knockout::is_out(key, &self.rounds)));
        here
    }

    /// Whether a knockout waits for a table to be decided.
    pub fn needs_winners(&self) -> bool {
        self.is_knockout() && knockout::is_undecided(&self.rounds, &self.here())
    }

    /// Of a knockout that is over.
    pub fn winner(&self) -> Option<Key> {
        knockout::winner(&self.rounds, &self.here(), &self.still_in())
            .filter(|_| self.is_knockout())
    }

    /// Those of a knockout's `round` who have yet to play in it, but whom a correction has put out.
    pub fn beaten_in(&self, round: &Round) -> Vec<Key> {
        let unplayed = round.matches.iter().filter(|it| it.result().is_none());
        let is_latest = self.rounds.last().is_some_and(|it| it.key == round.key);
        (unplayed.flat_map(Match::seated))
            .filter(|&key| self.is_knockout() && is_latest && knockout::is_out(key, &self.rounds))
            .collect()
    }

    /// Those who have left, or were removed, of a match that is still to be played.
    pub fn gone_from(&self, of: &Match) -> Vec<Key> {
        let here = self.here();
        of.seated()
            .filter(|key| of.result().is_none() && !here.contains(key))
            .collect()
    }

    /// Whether any points have been entered for a match of theirs.
    pub fn has_played(&self, entrant: Key) -> bool {
        let matches = self.rounds.iter().flat_map(|round| &round.matches);
        let mut own = matches.filter(|it| it.seated().any(|key| key == entrant));
        own.any(|it| it.points != [None; 2])
    }

    /// Gives `entrant` other names or, if it is none, adds a late arrival.
    pub fn name(&self, entrant: Option<Key>, names: &[String]) -> Result<EveningEdit, ListError> {
        let names: Vec<String> = names.iter().map(|name| clean_name(name)).collect();
        if names.len() != self.format.entrant_size() || names.iter().any(String::is_empty) {
            return Err(ListError::Unnamed);
        }
        let mut others = self.entrants.clone();
        others.retain(|other| Some(other.key) != entrant);
        // Two devices may each have added a name, which must not stand in the way of a third.
        let known: BTreeSet<String> = (others.iter().flat_map(|other| &other.names))
            .map(|name| likeness(name))
            .collect();
        check_distinct(known.iter().chain(&names))?;
        let entrant =
            entrant.map_or_else(|| self.check_room().map(|()| self.new_key(&names)), Ok)?;
        Ok(EveningEdit::Name { entrant, names })
    }

    /// Says whether one more entrant can take part.
    pub fn check_room(&self) -> Result<(), ListError> {
        match self.players_here() + self.format.entrant_size() {
            count if count > MAX_PLAYERS => Err(ListError::TooMany(count)),
            _ => Ok(()),
        }
    }

    /// It comes from the names, so that somebody who is added on two devices is one entrant.
    fn new_key(&self, names: &[String]) -> Key {
        let mut key = fingerprint(&likeness(&names.join("\n"))) as Key;
        while self.entrants.iter().any(|entrant| entrant.key == key) {
            key = key.wrapping_add(1);
        }
        key
    }

    pub(super) fn here(&self) -> Vec<Key> {
        let here = self.entrants.iter().filter(|entrant| entrant.is_here);
        here.map(|entrant| entrant.key).collect()
    }

    fn entrant(&self, key: Key) -> Option<&Entrant> {
        self.entrants
            .iter()
            .chain(&self.removed)
            .find(|entrant| entrant.key == key)
    }
}
