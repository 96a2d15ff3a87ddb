//! Best play of a short ending with open hands, in any game. Tressette's own solver is far faster.

use super::playout::Playout;
use crate::{
    cards::{Card, PerSeat, Seat},
    rules::{Deal, Goal, Outcome, Phase},
};

/// The most unplayed cards that are searched.
const MOST_CARDS: usize = 16;

/// The seats that want the most worth. All the others play against them.
type Team = PerSeat<bool>;

impl<'a> Playout<'a> {
    /// The end of best play, for the side of the seat on turn against all the rest.
    #[must_use]
    pub fn solved(self) -> Playout<'a> {
        self.solved_for(self.public.turn)
    }

    #[must_use]
    pub fn solved_for(self, seat: Seat) -> Playout<'a> {
        let sides = self.sides();
        let team = PerSeat::from_fn(self.public.seats, |it| sides[it] == sides[seat]);
        self.search(&team, -1, i32::MAX).1
    }

    fn search(self, team: &Team, mut low: i32, mut high: i32) -> (i32, Playout<'a>) {
        let is_ours = team[self.public.turn];
        let mut best: Option<(i32, Playout)> = None;
        for card in self.legal() {
            let mut next = self;
            next.play(card);
            let (worth, end) = next.search(team, low, high);
            if best.is_none_or(|(known, _)| {
                if is_ours {
                    worth > known
                } else {
                    worth < known
                }
            }) {
                best = Some((worth, end));
            }
            match is_ours {
                true => low = low.max(worth),
                false => high = high.min(worth),
            }
            if low >= high {
                break;
            }
        }
        best.unwrap_or_else(|| {
            let members = Seat::all(self.public.seats).filter(|&it| team[it]);
            let won: u8 = members.map(|it| self.public.won[it]).sum();
            let last_trick = u8::from(is_ours) * self.public.rules.last_trick;
            ((won + last_trick).into(), self)
        })
    }
}

/// Whether `deal` is a short ending with no stock, between two sides that want points.
pub fn is_solvable(deal: &Deal) -> bool {
    let table = deal.table();
    let cards: u8 = table.held.0.iter().sum();
    table.phase == Phase::Card
        && usize::from(cards) <= MOST_CARDS
        && table.talon == 0
        && deal.aside().is_empty()
        && deal.sides().0.iter().all(|&side| side < 2)
        && !matches!(table.options.goal(), Goal::Avoid(_))
}

/// What each legal card leads to with best play by both sides, if that can be worked out.
pub fn solved_outcomes(deal: &Deal) -> Option<Vec<(Card, Outcome)>> {
    let start = is_solvable(deal).then(|| Playout::of(deal))?;
    let after = |card| {
        let mut next = start;
        next.play(card);
        (card, next.solved_for(start.public.turn).outcome())
    };
    Some(start.legal().iter().map(after).collect())
}
