//! Measures the motives that look ahead: to the end of this trick, to the last trick, and to a
//! sweep.

use super::{
    judge::Judge,
    motive::{Motive::*, Motives},
};
use crate::cards::{Card, CardSet, LAST_TRICK_THIRDS, Rank, Seat, Suit};

/// The thirds that make a point, and so stop a sweep.
const POINT: u8 = 3;
/// One player's thirds from which taking every point is a real threat.
const MOON_THREAT: u8 = 12;

/// How a trick is likely to end.
#[derive(Clone, Copy)]
struct Forecast {
    side_wins: f32,
    seat_wins: f32,
    /// The card that is best once the seat has played.
    best: Card,
}

impl Judge<'_> {
    /// Takes it that the best card among the seats still to play will be played.
    fn forecast(&self, card: Card) -> Forecast {
        let reading = self.reading;
        let best = reading
            .best
            .map(|best| best.card)
            .filter(|&best| !card.beats(best))
            .unwrap_or(card);
        let (mut unbeaten, mut partner_beats) = (1.0, 0.0);
        for higher in (CardSet::above(best) & (reading.threats | reading.support))
            .iter()
            .rev()
        {
            partner_beats += if reading.support.is_empty() {
                0.0
            } else {
                unbeaten * self.with_partner(higher)
            };
            unbeaten *= 1.0
                - reading
                    .still_to_play()
                    .map(|seat| self.odds.holds(seat, higher))
                    .sum::<f32>();
        }
        let is_ours = best == card || reading.partner_is_winning();
        let side_wins = partner_beats + unbeaten * f32::from(is_ours);
        Forecast {
            side_wins,
            seat_wins: unbeaten * f32::from(best == card),
            best,
        }
    }

    pub(super) fn trick_motives(&self, card: Card, motives: &mut Motives) {
        let reading = self.reading;
        let forecast @ Forecast {
            side_wins,
            seat_wins,
            best,
        } = self.forecast(card);
        let (unseen, ace) = (
            self.unseen.in_suit(best.suit()),
            Card::new(Rank::Ace, best.suit()),
        );
        let (higher, pot) = (
            unseen & CardSet::above(best),
            reading.trick.cards().thirds(),
        );
        let (mut stuck, mut discards, mut foe_has_ace, mut ace_is_bare) =
            (f32::from(best == card), 0.0, 0.0, 0.0);
        for foe in reading
            .still_to_play()
            .filter(|&seat| Some(seat) != reading.partner)
        {
            let cannot_duck = self.odds.lacks(foe, unseen - higher);
            let void = cannot_duck * self.odds.lacks(foe, higher);
            stuck *= 1.0 - cannot_duck + void;
            discards += void;
            foe_has_ace += self.odds.holds(foe, ace);
            ace_is_bare += self.odds.holds(foe, ace) * self.odds.lacks(foe, unseen - ace);
        }
        let rest = reading.hand - card;
        let other_winners = self.winners - self.mastery[card.index()];
        let partner_is_last =
            reading.partner.is_some() && reading.still_to_play().last() == reading.partner;
        motives.set(Wins, side_wins);
        motives.set(WinsPot, side_wins * f32::from(pot) / 2.0);
        motives.set(
            BanksFigure,
            side_wins * f32::from(CardSet::FIGURES.contains(card)),
        );
        motives.set(
            BanksAce,
            side_wins * f32::from(CardSet::ACES.contains(card)),
        );
        motives.set(Squeezes, side_wins * discards);
        motives.set(DropsAce, ace_is_bare * f32::from(best.beats(ace)));
        motives.set(LetsAceIn, foe_has_ace * f32::from(ace.beats(best)));
        motives.set(
            CallsAce,
            self.with_partner(ace) * f32::from(best.beats(ace) && !reading.support.is_empty()),
        );
        motives.set(TakesLead, seat_wins);
        motives.set(
            LeadsToWinners,
            seat_wins * other_winners / rest.len().max(1) as f32,
        );
        motives.set(PartnerPlaysLast, seat_wins * f32::from(partner_is_last));

        let at_stake = pot + card.thirds();
        let no_exit = if stuck > 0.0 {
            rest.iter()
                .map(|card| self.exit_risk(card))
                .fold(1.0, f32::min)
        } else {
            0.0
        };
        motives.set(Stuck, stuck);
        motives.set(StuckWithPot, stuck * f32::from(at_stake) / 2.0);
        motives.set(StuckWithDiscards, stuck * discards);
        motives.set(StuckOnLead, stuck * no_exit);
        self.ending_motives(card, forecast, motives);
        self.sweep_motives(card, forecast, stuck, motives);
    }

    fn ending_motives(&self, card: Card, forecast: Forecast, motives: &mut Motives) {
        let (reading, table) = (self.reading, &self.reading.view.table);
        let Forecast {
            side_wins,
            seat_wins,
            best,
        } = forecast;
        if table.layout.stock > 0 && table.talon > 0 {
            return;
        }
        let rest = reading.hand - card;
        let runs_out = seat_wins
            * rest
                .iter()
                .map(|card| self.mastery[card.index()])
                .product::<f32>();
        motives.set(LeadsLate, seat_wins * self.lateness());
        motives.set(RunsOut, runs_out);
        if let Some(last) = rest.lowest().filter(|_| rest.len() == 1) {
            let suit_is_led =
                self.unseen.in_suit(last.suit()).len() as f32 / self.unseen.len().max(1) as f32;
            let waits = (1.0 - seat_wins) * suit_is_led * self.mastery[last.index()];
            let thirds = f32::from(LAST_TRICK_THIRDS + last.thirds())
                + f32::from(self.unseen.thirds()) / 2.0;
            motives.set(WaitsForLast, waits);
            motives.set(LastTrickThirds, (runs_out + waits) * thirds / 4.0);
        }
        if side_wins < 1.0 {
            let run = self
                .foes()
                .map(|foe| self.run(foe, rest, best.suit()))
                .fold(0.0, f32::max);
            let winners = self.winners - self.mastery[card.index()];
            let spare = rest.len() as f32 - winners;
            let for_good =
                (1.0 - side_wins) * (1.0 + (run - rest.len() as f32) / 2.0).clamp(0.0, 1.0);
            motives.set(
                StrandsWinners,
                (1.0 - side_wins) * (run - spare + 0.5).clamp(0.0, winners.max(0.0)) / 2.0,
            );
            motives.set(NeverLeadsAgain, for_good);
            motives.set(StrandsThirds, for_good * f32::from(rest.thirds()) / 4.0);
        }
    }

    /// How many tricks `foe` could take in the suits that `rest` cannot stop, after this round of
    /// `led`.
    fn run(&self, foe: Seat, rest: CardSet, led: Suit) -> f32 {
        let is_to_play = self.reading.still_to_play().any(|seat| seat == foe);
        let in_suit = |suit| {
            let held = rest.in_suit(suit);
            let is_stopped = held
                .highest()
                .is_some_and(|top| self.reading.beaters(top) < held.len());
            let length = if is_stopped {
                0.0
            } else {
                self.odds.count(foe, self.unseen.in_suit(suit))
            };
            (length - f32::from(is_to_play && suit == led)).max(0.0)
        };
        Suit::ALL.into_iter().map(in_suit).sum()
    }

    fn sweep_motives(&self, card: Card, forecast: Forecast, stuck: f32, motives: &mut Motives) {
        let (reading, table) = (self.reading, &self.reading.view.table);
        let Forecast {
            side_wins, best, ..
        } = forecast;
        let at_stake = reading.trick.cards().thirds() + card.thirds();
        let taken = table.side_pile(reading.view.seat).thirds();
        let makes_first_point = f32::from(taken < POINT && taken + at_stake >= POINT);
        motives.set(
            StopsSweep,
            side_wins * makes_first_point * table.plays.len() as f32 / 20.0,
        );
        let mut scorers = table
            .seats()
            .filter(|&seat| table.piles[seat].thirds() >= POINT);
        match scorers.next().filter(|_| scorers.next().is_none()) {
            Some(seat) if seat == reading.view.seat => {
                motives.set(
                    ShootsMoon,
                    stuck * (self.winners / reading.hand.len() as f32).powi(2),
                );
            }
            Some(seat) if table.piles[seat].thirds() >= MOON_THREAT => {
                let is_winning = best != card && reading.best.is_some_and(|best| best.seat == seat);
                motives.set(StopsMoon, stuck * makes_first_point);
                motives.set(
                    FeedsMoon,
                    f32::from(is_winning) * (f32::from(card.thirds()) / 3.0 + self.height(card)),
                );
            }
            _ => {}
        }
    }

    /// How likely `card` is to win a trick if it is led.
    fn exit_risk(&self, card: Card) -> f32 {
        if self.unseen.in_suit(card.suit()).is_empty() {
            1.0
        } else {
            self.height(card)
        }
    }
}
