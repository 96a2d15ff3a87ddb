//! What an evening's edits add up to, in whatever order two devices made them.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    evening::{Entrant, Evening},
    evening_edit::{EveningEdit, Pairing},
    names::{Format, MAX_PLAYERS, clean_name},
    round::{Key, MAX_POINTS, Round},
};
use crate::{
    fingerprint::fingerprint,
    store::{Logged, Stamp},
};

/// Those who have left count too, and so do the rounds that two devices drew apart.
const MAX_ENTRANTS: usize = 4 * MAX_PLAYERS;
const MAX_ROUNDS: usize = 200;

/// An evening in which every draw is still a round of its own, and nothing has been taken away:
/// a later edit may give points to any of them.
struct Replay {
    evening: Evening,
    /// In the order in which they were taken back.
    withdrawn: Vec<Key>,
    removed: BTreeSet<Key>,
    /// The round that each late draw belongs to.
    late: BTreeMap<Key, Key>,
}

impl Replay {
    fn set_names(&mut self, key: Key, names: &[String]) -> Result<(), &'static str> {
        let names: Vec<String> = names.iter().map(|name| clean_name(name)).collect();
        let Evening {
            entrants, format, ..
        } = &mut self.evening;
        let is_full = entrants.len() >= MAX_ENTRANTS;
        match entrants.iter_mut().find(|entrant| entrant.key == key) {
            _ if names.len() != format.entrant_size() => return Err("a name is missing"),
            Some(entrant) => {
                entrant.names = names;
                entrant.is_here |= self.removed.remove(&key);
            }
            None if is_full => return Err("there are too many players"),
            None => entrants.push(Entrant {
                key,
                names,
                is_here: true,
            }),
        }
        Ok(())
    }

    fn attend(&mut self, key: Key, is_here: bool) -> Result<(), &'static str> {
        let entrant = self.evening.entrants.iter_mut().find(|it| it.key == key);
        entrant.ok_or("there is no such player")?.is_here = is_here;
        self.removed.remove(&key);
        Ok(())
    }

    /// Says whether it is new.
    fn add_round(&mut self, round: &Round) -> Result<bool, &'static str> {
        let Evening {
            entrants,
            format,
            rounds,
            ..
        } = &mut self.evening;
        let mut sides = round.matches.iter().flat_map(|it| &it.sides);
        let mut unseated: BTreeSet<Key> = entrants.iter().map(|it| it.key).collect();
        let mut placed = sides.clone().flatten().chain(&round.resting);
        if rounds.iter().any(|known| known.key == round.key) {
            return Ok(false);
        } else if !placed.all(|key| unseated.remove(key))
            || sides.any(|side| side.len() != format.side_size())
        {
            return Err("its tables do not seat each player once");
        } else if rounds.len() >= MAX_ROUNDS {
            return Err("there are too many rounds");
        }
        let mut round = round.clone();
        for (number, drawn) in round.matches.iter_mut().enumerate() {
            drawn.origin = (round.key, number);
        }
        rounds.push(round);
        Ok(true)
    }

    fn apply(&mut self, edit: &EveningEdit) -> Result<(), &'static str> {
        match *edit {
            EveningEdit::Begin { .. } => return Err("it begins the evening again"),
            EveningEdit::Name { entrant, ref names } => self.set_names(entrant, names)?,
            EveningEdit::Attend { entrant, here } => self.attend(entrant, here)?,
            EveningEdit::Remove(entrant) => {
                self.attend(entrant, false)?;
                self.removed.insert(entrant);
            }
            EveningEdit::Draw(ref round) => {
                self.withdrawn.retain(|&key| key != round.key);
                self.add_round(round)?;
            }
            EveningEdit::Seat { round, ref late } => {
                let is_drawn = self.evening.rounds.iter().any(|it| it.key == round);
                if !is_drawn || self.late.contains_key(&round) {
                    return Err("there is no such round");
                } else if self.add_round(late)? {
                    self.late.insert(late.key, round);
                }
            }
            EveningEdit::Withdraw(round) => self.withdrawn.push(round),
            EveningEdit::Score {
                round,
                number,
                side,
                points,
            } => {
                let round = self.evening.rounds.iter_mut().find(|it| it.key == round);
                let scored = round.and_then(|round| round.matches.get_mut(number));
                let place = scored.and_then(|it| it.points.get_mut(side));
                if points > Some(MAX_POINTS) {
                    return Err("nobody scores so many points");
                }
                *place.ok_or("there is no such table")? = points;
            }
            EveningEdit::Season(ref season) => self.evening.season = clean_name(season),
            EveningEdit::Close(is_closed) => self.evening.is_closed = is_closed,
        }
        Ok(())
    }

    fn finish(self) -> Evening {
        let Replay {
            mut evening,
            withdrawn,
            removed,
            late,
        } = self;
        let draws = std::mem::take(&mut evening.rounds).into_iter();
        let (mut additions, mut rounds): (Vec<Round>, Vec<Round>) =
            draws.partition(|it| late.contains_key(&it.key));
        // Where two devices seated the same people, the tables that were played come first.
        additions.sort_by_key(|addition| !addition.has_points());
        for addition in additions {
            if let Some(round) = rounds
                .iter_mut()
                .find(|it| late.get(&addition.key) == Some(&it.key))
            {
                join(round, addition);
            }
        }
        for key in withdrawn {
            let at = rounds
                .iter()
                .position(|it| it.key == key && !it.has_points());
            evening.taken_back.extend(at.map(|at| rounds.remove(at)));
        }
        evening.rounds = rounds;
        let entrants = std::mem::take(&mut evening.entrants).into_iter();
        (evening.removed, evening.entrants) =
            entrants.partition(|it| removed.contains(&it.key) && !evening.has_played(it.key));
        for round in &mut evening.rounds {
            round
                .resting
                .retain(|&key| evening.removed.iter().all(|it| it.key != key));
        }
        evening
    }
}

/// Adds late matches to their round, unless they are unplayed and one of their players has another.
fn join(round: &mut Round, addition: Round) {
    let seated: Vec<Key> = addition.seated().collect();
    if addition.has_points() || round.seated().all(|key| !seated.contains(&key)) {
        round.resting.retain(|key| !seated.contains(key));
        round.matches.extend(addition.matches);
    }
}

impl Logged for Evening {
    const NAME: &'static str = "evening";
    const VERSION: u32 = 3;
    type Edit = EveningEdit;

    fn replay(edits: &BTreeMap<Stamp, EveningEdit>) -> Result<Evening, String> {
        let Some((
            stamp,
            EveningEdit::Begin {
                title,
                format,
                pairing,
                season,
                entrants,
            },
        )) = edits.first_key_value()
        else {
            return Err("it does not begin with its players".to_owned());
        };
        if *pairing == Pairing::Knockout && *format != Format::Pairs {
            return Err("a knockout needs fixed pairs".to_owned());
        }
        let mut replay = Replay {
            evening: Evening {
                title: clean_name(title),
                format: *format,
                pairing: *pairing,
                season: clean_name(season),
                entrants: Vec::new(),
                rounds: Vec::new(),
                is_closed: false,
                removed: Vec::new(),
                taken_back: Vec::new(),
                seed: fingerprint(&stamp.to_string()),
            },
            withdrawn: Vec::new(),
            removed: BTreeSet::new(),
            late: BTreeMap::new(),
        };
        for (key, names) in (0..).zip(entrants) {
            replay.set_names(key, names)?;
        }
        for (number, edit) in (1..).zip(edits.values()).skip(1) {
            replay
                .apply(edit)
                .map_err(|cause| format!("entry {number}: {cause}"))?;
        }
        Ok(replay.finish())
    }
}
