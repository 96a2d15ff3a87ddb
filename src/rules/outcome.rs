use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;
use tinyvec::ArrayVec;

use super::{End, Table};
use crate::cards::{CardSet, DEAL_POINTS, DEAL_THIRDS, MAX_SEATS, PerSeat, Seat};

/// One side's arithmetic for a deal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub members: PerSeat<bool>,
    /// The cards won in tricks.
    pub cards: CardSet,
    pub tricks: u8,
    pub last_trick: bool,
    /// The cards set aside, if this side got them with the last trick.
    pub aside: CardSet,
    /// The worth of the cards, the last trick and the cards set aside.
    pub worth: u8,
    /// Card points as the game counts them: rounded, unrounded, or charged.
    pub points: u8,
    pub declared: u8,
    /// What each member adds to its score. For a bidder with a partner, see [`Outcome::score`].
    pub score: i32,
}

impl Tally {
    /// The side's lowest-numbered seat.
    pub fn seat(&self) -> Seat {
        Seat::new(
            self.members
                .0
                .iter()
                .position(|&member| member)
                .unwrap_or(0),
        )
    }
}

/// A deal in which one side takes everything.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum SweepKind {
    /// One side wins every trick.
    Cappotto,
    /// One player wins every trick.
    Cappottone,
    /// One side scores all 11 points without every trick.
    Stramazzo,
    /// One player makes all 11 points although the opponents win a trick.
    Stramazzone,
}

impl SweepKind {
    pub(crate) fn word(self) -> &'static str {
        self.into()
    }

    /// How many games it is worth, or how many times the stake.
    pub(crate) const fn multiplier(self) -> u8 {
        match self {
            SweepKind::Cappotto => 2,
            SweepKind::Cappottone => 6,
            SweepKind::Stramazzo => 3,
            SweepKind::Stramazzone => 8,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sweep {
    pub kind: SweepKind,
    /// The index of the sweeping side in [`Outcome::sides`].
    pub side: usize,
}

type Tallies = ArrayVec<[Tally; MAX_SEATS]>;

/// What each side has won and declared so far.
pub(super) fn tallies(table: &Table) -> Tallies {
    let mut sides = Tallies::new();
    for seat in table.seats() {
        sides.resize(sides.len().max(table.side(seat) + 1), Tally::default());
        let tally = &mut sides[table.side(seat)];
        tally.members[seat] = true;
        tally.cards |= table.piles[seat];
        tally.tricks = (tally.cards.len() / table.layout.seats) as u8;
        tally.worth = table.rules.ranking.worth_of(tally.cards);
        tally.declared += table.declared(seat);
    }
    sides
}

/// The result of a deal.
///
/// ```
/// use tressette::{Game, Move, Options, Variant};
///
/// let mut game = Game::new(Options::new(Variant::Due), 7);
/// while let Some(seat) = game.turn() {
///     game.apply(Move::Act(game.view(seat).legal_actions()[0]))?;
/// }
/// let outcome = game.outcome().unwrap();
/// assert_eq!(game.seats().map(|seat| outcome.points(seat)).sum::<u32>(), 11);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub(crate) end: End,
    /// In the order of [`Table::side`].
    pub(crate) sides: Tallies,
    pub(crate) sweep: Option<Sweep>,
    /// What the bid is worth from each defender before any sweep, where stakes are fixed.
    pub(crate) stake: Option<u8>,
    /// A bidder with a partner, and what they get beyond the partner's share.
    bonus: Option<(Seat, i32)>,
}

impl Outcome {
    /// How the deal ended.
    pub const fn end(&self) -> End {
        self.end
    }

    /// The card points of `seat`'s side, as the game counts them.
    pub fn points(&self, seat: Seat) -> u32 {
        self.tally(seat).points.into()
    }

    /// The points that `seat`'s side declared.
    pub fn declared(&self, seat: Seat) -> u32 {
        self.tally(seat).declared.into()
    }

    /// What `seat` adds to its score. Where a soloist is paid, it is negative for those who pay.
    pub fn score(&self, seat: Seat) -> i32 {
        let bonus = self.bonus.filter(|&(bidder, _)| bidder == seat);
        self.tally(seat).score + bonus.map_or(0, |(_, more)| more)
    }

    /// The sweep, if there was one and the house rules count it.
    pub fn sweep(&self) -> Option<SweepKind> {
        self.sweep.map(|sweep| sweep.kind)
    }

    pub(crate) fn new(table: &Table, end: End, aside: CardSet) -> Outcome {
        let mut sides = tallies(table);
        if end == End::Played {
            let tally = &mut sides[table.side(table.turn)];
            (tally.last_trick, tally.aside) = (true, aside);
            tally.worth += table.rules.last_trick + table.rules.ranking.worth_of(aside);
        }
        Outcome::scored(table, end, sides)
    }

    /// The scores of an unfinished deal between two sides, if side 0 takes `thirds` more. A side
    /// that takes no more thirds is taken to win no more tricks.
    pub(crate) fn foreseen(table: &Table, thirds: u8) -> Outcome {
        let mut sides = tallies(table);
        let to_come = DEAL_THIRDS - sides.iter().map(|tally| tally.worth).sum::<u8>();
        for (tally, gain) in sides
            .iter_mut()
            .zip([thirds, to_come.saturating_sub(thirds)])
        {
            tally.worth += gain;
            tally.tricks += if gain == to_come {
                (table.layout.tricks() - table.tricks().len()) as u8
            } else {
                0
            };
        }
        Outcome::scored(table, End::Played, sides)
    }

    pub(super) fn scored(table: &Table, end: End, mut sides: Tallies) -> Outcome {
        let per_point = table.options.variant().worth_per_point();
        sides
            .iter_mut()
            .for_each(|tally| tally.points = tally.worth / per_point);
        let mut outcome = Outcome {
            end,
            sides,
            sweep: None,
            stake: None,
            bonus: None,
        };
        if outcome.counts() {
            table.options.variant().rules().score(table, &mut outcome);
        }
        outcome
    }

    /// Whether the deal was played rather than thrown in or redealt.
    pub(crate) const fn counts(&self) -> bool {
        matches!(self.end, End::Played | End::CalledOut)
    }

    pub(crate) fn tally(&self, seat: Seat) -> Tally {
        self.sides
            .iter()
            .copied()
            .find(|tally| tally.members[seat])
            .unwrap_or_default()
    }

    /// What each seat adds to its score. Partners each add their side's points.
    pub(crate) fn scores(&self) -> PerSeat<i32> {
        PerSeat::from_fn(MAX_SEATS, |seat| self.score(seat))
    }

    /// The sweep by a whole side, if one took all 11 points.
    pub(super) fn side_sweep(&self, table: &Table) -> Option<Sweep> {
        let side = self
            .sides
            .iter()
            .position(|tally| tally.points == DEAL_POINTS)?;
        let every_trick = usize::from(self.sides[side].tricks) == table.layout.tricks();
        Some(Sweep {
            kind: if every_trick {
                SweepKind::Cappotto
            } else {
                SweepKind::Stramazzo
            },
            side,
        })
    }

    /// Scores each side its card points and declarations.
    pub(super) fn add_points(&mut self) {
        self.sides
            .iter_mut()
            .for_each(|tally| tally.score = i32::from(tally.points + tally.declared));
    }

    /// Settles a bid that is worth `stake` from each defender, or more for a sweep.
    pub(super) fn pay_stake(&mut self, table: &Table, stake: u8, is_made: bool) {
        self.stake = Some(stake);
        let amount = i32::from(stake * self.sweep.map_or(1, |sweep| sweep.kind.multiplier()));
        self.pay_bidders(table, if is_made { amount } else { -amount });
    }

    /// Makes each defender pay `amount`, or be paid if it is negative. A partner gets as much as
    /// one defender pays, and the bidder the rest.
    pub(super) fn pay_bidders(&mut self, table: &Table, amount: i32) {
        let (Some(bidder), [bidders, defenders]) = (table.soloist(), self.sides.as_mut_slice())
        else {
            return;
        };
        let count = |side: &Tally| side.members.0.iter().filter(|&&it| it).count() as i32;
        let paid = count(defenders) * amount;
        defenders.score = -amount;
        match count(bidders) {
            1 => bidders.score = paid,
            _ => {
                bidders.score = amount;
                self.bonus = Some((bidder, paid - 2 * amount));
            }
        }
    }
}
