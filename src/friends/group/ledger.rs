//! Who has won, with whom and against whom, and who owes what.

use std::{collections::BTreeMap, ops::Range};

use serde::{Deserialize, Serialize};

use super::{
    book::Book,
    fact::{Fact, GameResult, MemberId},
};
use crate::{play::is_same_stake, store::GameId};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub games: u32,
    pub won: u32,
    /// The wins that were by a sweep.
    pub sweeps: u32,
}

impl Record {
    fn add(&mut self, has_won: bool, is_sweep: bool) {
        self.games += 1;
        self.won += u32::from(has_won);
        self.sweeps += u32::from(has_won && is_sweep);
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Debt {
    pub debtor: MemberId,
    pub creditor: MemberId,
    pub stake: String,
    pub times: u32,
    /// When the last game of it began.
    pub until: u64,
}

/// The figures of some period. A pair has its lower id first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Figures {
    pub people: BTreeMap<MemberId, Record>,
    pub pairs: BTreeMap<[MemberId; 2], Record>,
    /// How often each of two has won a game that the other lost.
    pub duels: BTreeMap<[MemberId; 2], [u32; 2]>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ledger {
    /// Each game once, oldest first, with whether it is struck out.
    pub games: BTreeMap<GameId, (GameResult, bool)>,
    payments: Vec<([MemberId; 2], String, u64)>,
}

fn ordered(one: MemberId, other: MemberId) -> [MemberId; 2] {
    [one.min(other), one.max(other)]
}

impl Ledger {
    pub(super) fn of(book: &Book) -> Ledger {
        let mut ledger = Ledger::default();
        let mut struck = BTreeMap::new();
        for (_, fact) in book.facts() {
            match fact {
                Fact::Result(result) => _ = ledger.games.insert(result.id, (result.clone(), false)),
                Fact::Strike(game, is_struck) => _ = struck.insert(*game, *is_struck),
                Fact::Paid([one, other], stake, until) => {
                    ledger
                        .payments
                        .push((ordered(*one, *other), stake.clone(), *until));
                }
                _ => {}
            }
        }
        let seats = ledger
            .games
            .values_mut()
            .flat_map(|(game, _)| &mut game.seats);
        for who in seats.filter_map(|(who, ..)| who.as_mut()) {
            who.0.take_if(|id| book.roster.member(*id).is_none());
        }
        for (game, is_struck) in struck {
            ledger.games.entry(game).and_modify(|it| it.1 = is_struck);
        }
        ledger
    }

    /// The games that began within `period`, oldest first, struck out or not.
    pub fn within(
        &self,
        period: Range<u64>,
    ) -> impl DoubleEndedIterator<Item = &(GameResult, bool)> {
        self.games.values().filter(move |(game, _)| {
            period.contains(&game.time()) && game.seats.iter().any(|it| it.2)
        })
    }

    pub fn figures(&self, period: Range<u64>) -> Figures {
        let mut figures = Figures::default();
        for (game, _) in self.within(period).filter(|(_, is_struck)| !is_struck) {
            let members = (0..game.seats.len())
                .filter_map(|at| Some((at, game.member(at)?, game.seats[at].2)));
            for (seat, member, has_won) in members.clone() {
                figures
                    .people
                    .entry(member)
                    .or_default()
                    .add(has_won, game.is_sweep);
                if let Some(partner) = game.member(seat + 2).filter(|_| game.has_partners()) {
                    let pair = figures.pairs.entry(ordered(member, partner));
                    pair.or_default().add(has_won, game.is_sweep);
                }
                for (_, loser, _) in members.clone().filter(|it| has_won && !it.2) {
                    figures.duels.entry(ordered(member, loser)).or_default()
                        [usize::from(member > loser)] += 1;
                }
            }
        }
        figures
    }

    /// What is unpaid. Each loser owes the stake to the next winner round the table, and what two
    /// owe each other cancels out.
    pub fn debts(&self) -> Vec<Debt> {
        let mut accounts = BTreeMap::<[MemberId; 2], Vec<(String, i64, u64)>>::new();
        let staked = self
            .games
            .values()
            .filter(|(game, is_struck)| !is_struck && !game.stake.is_empty());
        for (game, _) in staked {
            let seats = game.seats.len();
            for seat in (0..seats).filter(|&seat| !game.seats[seat].2) {
                let winner = (1..seats)
                    .map(|steps| (seat + steps) % seats)
                    .find(|&it| game.seats[it].2);
                let Some((loser, winner)) =
                    game.member(seat).zip(winner.and_then(|it| game.member(it)))
                else {
                    continue;
                };
                let pair = ordered(loser, winner);
                let covers = |(paid, stake, until): &([MemberId; 2], String, u64)| {
                    *paid == pair && game.time() <= *until && is_same_stake(stake, &game.stake)
                };
                if self.payments.iter().rev().any(covers) {
                    continue;
                }
                let stakes = accounts.entry(pair).or_default();
                let account = match stakes
                    .iter()
                    .position(|it| it.0 == game.stake || is_same_stake(&it.0, &game.stake))
                {
                    Some(at) => &mut stakes[at],
                    None => stakes.push_mut((game.stake.clone(), 0, 0)),
                };
                account.1 += i64::from(game.worth) * if loser < winner { 1 } else { -1 };
                account.2 = game.time();
            }
        }
        let debt =
            |[lower, higher]: [MemberId; 2], (stake, balance, until): (String, i64, u64)| Debt {
                debtor: if balance > 0 { lower } else { higher },
                creditor: if balance > 0 { higher } else { lower },
                stake,
                times: balance.unsigned_abs() as u32,
                until,
            };
        let debts = accounts
            .into_iter()
            .flat_map(|(pair, stakes)| stakes.into_iter().map(move |it| debt(pair, it)));
        debts.filter(|debt| debt.times > 0).collect()
    }
}
