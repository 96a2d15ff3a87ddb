//! The club's evening: who has come, the rounds that were drawn, and their results.

use std::collections::{BTreeMap, BTreeSet};

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use super::{
    draw::draw,
    names::{Format, ListError, MAX_PLAYERS, check_distinct, clean_name},
    round::{Key, Round},
};
use crate::{
    fingerprint::fingerprint,
    store::{Logged, Stamp},
};

/// The most that a side can score in a round.
pub const MAX_POINTS: u16 = 999;
/// Those who have left count too, and so do the rounds that two devices drew apart.
const MAX_ENTRANTS: usize = 4 * MAX_PLAYERS;
const MAX_ROUNDS: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum EveningEdit {
    /// The entrants' keys are their places in the list.
    Begin {
        title: String,
        format: Format,
        entrants: Vec<Vec<String>>,
    },
    /// Adds an entrant, or corrects its names.
    Name {
        entrant: Key,
        names: Vec<String>,
    },
    Attend {
        entrant: Key,
        here: bool,
    },
    /// Adds a round, unless another device has drawn the same.
    Draw(Round),
    /// Takes back a round, unless it has points.
    Withdraw(Key),
    Score {
        round: Key,
        table: usize,
        side: usize,
        points: Option<u16>,
    },
    /// Ends the evening, or reopens it.
    Close(bool),
}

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
    pub entrants: Vec<Entrant>,
    pub rounds: Vec<Round>,
    pub is_closed: bool,
    /// The same on every device, so that each would draw the same round.
    seed: u64,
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

    pub fn can_draw(&self) -> bool {
        self.here().len() >= 2 * self.format.side_size()
    }

    /// The next round, if those who are here fill a table.
    pub fn draw(&self) -> Option<EveningEdit> {
        let (here, number) = (self.can_draw().then(|| self.here())?, self.rounds.len());
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed.wrapping_add(number as u64));
        let (tables, resting) = draw(&here, self.format.side_size(), &self.rounds, &mut rng);
        let key = fingerprint(&format!("{number}{tables:?}{resting:?}")) as Key;
        Some(EveningEdit::Draw(Round {
            key,
            tables,
            resting,
        }))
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
            .map(|name| name.to_lowercase())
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
        let mut key = fingerprint(&names.join("\n").to_lowercase()) as Key;
        while self.entrant(key).is_some() {
            key = key.wrapping_add(1);
        }
        key
    }

    fn here(&self) -> Vec<Key> {
        let here = self.entrants.iter().filter(|entrant| entrant.is_here);
        here.map(|entrant| entrant.key).collect()
    }

    fn entrant(&self, key: Key) -> Option<&Entrant> {
        self.entrants.iter().find(|entrant| entrant.key == key)
    }

    fn set_names(&mut self, key: Key, names: &[String]) -> Result<(), &'static str> {
        let names: Vec<String> = names.iter().map(|name| clean_name(name)).collect();
        let is_full = self.entrants.len() >= MAX_ENTRANTS;
        match self.entrants.iter_mut().find(|entrant| entrant.key == key) {
            _ if names.len() != self.format.entrant_size() => return Err("a name is missing"),
            Some(entrant) => entrant.names = names,
            None if is_full => return Err("there are too many players"),
            None => self.entrants.push(Entrant {
                key,
                names,
                is_here: true,
            }),
        }
        Ok(())
    }

    fn add_round(&mut self, round: &Round) -> Result<(), &'static str> {
        let mut sides = round.tables.iter().flat_map(|table| &table.sides);
        let mut unseated: BTreeSet<Key> = self.entrants.iter().map(|it| it.key).collect();
        let mut seated = sides.clone().flatten().chain(&round.resting);
        if !seated.all(|key| unseated.remove(key))
            || sides.any(|side| side.len() != self.format.side_size())
        {
            return Err("its tables do not seat each player once");
        } else if self.rounds.len() >= MAX_ROUNDS {
            return Err("there are too many rounds");
        }
        self.rounds.push(round.clone());
        Ok(())
    }

    fn apply(
        &mut self,
        edit: &EveningEdit,
        withdrawn: &mut BTreeSet<Key>,
    ) -> Result<(), &'static str> {
        match *edit {
            EveningEdit::Begin { .. } => return Err("it begins the evening again"),
            EveningEdit::Name { entrant, ref names } => self.set_names(entrant, names)?,
            EveningEdit::Attend { entrant, here } => {
                let entrant = self.entrants.iter_mut().find(|it| it.key == entrant);
                entrant.ok_or("there is no such player")?.is_here = here;
            }
            EveningEdit::Draw(ref round) => {
                withdrawn.remove(&round.key);
                if self.rounds.iter().all(|known| known.key != round.key) {
                    self.add_round(round)?;
                }
            }
            EveningEdit::Withdraw(round) => drop(withdrawn.insert(round)),
            EveningEdit::Score {
                round,
                table,
                side,
                points,
            } => {
                let round = self.rounds.iter_mut().find(|it| it.key == round);
                let table = round.and_then(|round| round.tables.get_mut(table));
                let place = table.and_then(|table| table.points.get_mut(side));
                if points > Some(MAX_POINTS) {
                    return Err("nobody scores so many points");
                }
                *place.ok_or("there is no such table")? = points;
            }
            EveningEdit::Close(is_closed) => self.is_closed = is_closed,
        }
        Ok(())
    }
}

impl Logged for Evening {
    const NAME: &'static str = "evening";
    const VERSION: u32 = 1;
    type Edit = EveningEdit;

    fn replay(edits: &BTreeMap<Stamp, EveningEdit>) -> Result<Evening, String> {
        let Some((
            stamp,
            EveningEdit::Begin {
                title,
                format,
                entrants,
            },
        )) = edits.first_key_value()
        else {
            return Err("it does not begin with its players".to_owned());
        };
        let mut evening = Evening {
            title: clean_name(title),
            format: *format,
            entrants: Vec::new(),
            rounds: Vec::new(),
            is_closed: false,
            seed: fingerprint(&stamp.to_string()),
        };
        for (key, names) in (0..).zip(entrants) {
            evening.set_names(key, names)?;
        }
        let mut withdrawn = BTreeSet::new();
        for (number, edit) in (1..).zip(edits.values()).skip(1) {
            let applied = evening.apply(edit, &mut withdrawn);
            applied.map_err(|cause| format!("entry {number}: {cause}"))?;
        }
        (evening.rounds).retain(|round| round.has_points() || !withdrawn.contains(&round.key));
        Ok(evening)
    }
}
