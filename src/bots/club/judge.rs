//! Measures each motive for a card, looking no further than the trick and the shape of the hand.

use super::{
    motive::{Motive::*, Motives},
    odds::Odds,
};
use crate::{
    bots::reading::Reading,
    cards::{Card, CardSet, Rank, Seat, Suit},
};

/// The thirds that make a point, and so stop a sweep.
const POINT: u8 = 3;
/// One player's thirds from which taking every point is a real threat.
const MOON_THREAT: u8 = 12;

pub(super) struct Judge<'a> {
    reading: &'a Reading<'a>,
    odds: Odds,
    /// The cards that other seats could hold.
    unseen: CardSet,
    /// For each card in hand, the chance that no opponent holds a better one.
    mastery: [f32; 40],
    /// The sum of those chances.
    winners: f32,
    /// The seat that alone has a point, if only one has.
    sole_scorer: Option<Seat>,
}

/// How a trick is likely to end.
struct Forecast {
    side_wins: f32,
    seat_wins: f32,
    /// The card that is best once the seat has played.
    best: Card,
}

impl<'a> Judge<'a> {
    pub fn new(reading: &'a Reading<'a>, odds: Odds) -> Judge<'a> {
        let table = &reading.view.table;
        let mut scorers = table.seats().filter(|&seat| table.piles[seat].thirds() >= POINT);
        let sole_scorer = scorers.next().filter(|_| scorers.next().is_none());
        let unseen = reading.foes | reading.partners();
        let mut judge = Judge { reading, odds, unseen, mastery: [0.0; 40], winners: 0.0, sole_scorer };
        let mut unbeaten = [1.0; 4];
        for card in (reading.hand | reading.foes).iter().rev() {
            let chance = &mut unbeaten[card.suit() as usize];
            if reading.hand.contains(card) {
                judge.mastery[card.index()] = *chance;
                judge.winners += *chance;
            } else {
                *chance *= 1.0 - judge.with_foes(card);
            }
        }
        judge
    }

    /// Each of `cards` with its motives.
    pub fn weigh(&self, cards: CardSet) -> impl Iterator<Item = (Card, Motives)> {
        let suits = Suit::ALL.into_iter().filter(move |&suit| !cards.in_suit(suit).is_empty());
        suits.flat_map(move |suit| {
            let longest = self.foes().map(|foe| self.odds.count(foe, self.unseen.in_suit(suit))).fold(0.0, f32::max);
            let of_suit = self.suit_motives(suit, longest);
            cards.in_suit(suit).iter().map(move |card| {
                let mut motives = of_suit;
                self.card_motives(card, longest, &mut motives);
                self.trick_motives(card, &mut motives);
                (card, motives)
            })
        })
    }

    fn foes(&self) -> impl Iterator<Item = Seat> {
        let (view, partner) = (self.reading.view, self.reading.partner);
        view.table.seats().filter(move |&seat| seat != view.seat && Some(seat) != partner)
    }

    fn with_foes(&self, card: Card) -> f32 {
        self.foes().map(|foe| self.odds.holds(foe, card)).sum()
    }

    fn with_partner(&self, card: Card) -> f32 {
        self.reading.partner.map_or(0.0, |partner| self.odds.holds(partner, card))
    }

    /// The share of its suit's unseen cards that `card` beats.
    fn height(&self, card: Card) -> f32 {
        let unseen = self.unseen.in_suit(card.suit());
        (unseen - CardSet::above(card)).len() as f32 / unseen.len().max(1) as f32
    }

    fn suit_motives(&self, suit: Suit, longest_foe: f32) -> Motives {
        let reading = self.reading;
        let (held, unseen, ace) = (reading.hand.in_suit(suit), self.unseen.in_suit(suit), Card::new(Rank::Ace, suit));
        let mut motives = Motives::NONE;
        if reading.best.is_some() && !reading.is_discarding() {
            return motives;
        }
        motives.set(Length, held.len() as f32 / 4.0);
        motives.set(PartnersSuit, reading.partners_suits().contains(ace));
        motives.set(FoesSuit, reading.foes_suits().contains(ace));
        motives.set(OwnSuit, reading.suits_led_by(|seat| seat == reading.view.seat).contains(ace));
        motives.set(Refused, reading.refused_suit().contains(ace));
        motives.set(PartnerHasTop, unseen.highest().map_or(0.0, |top| self.with_partner(top)));
        motives.set(PartnerHasAce, self.with_partner(ace));
        motives.set(PartnerIsVoid, reading.partner.map_or(0.0, |partner| self.odds.lacks(partner, unseen)));
        motives.set(FoesLength, longest_foe / 3.0);
        motives.set(FoeHasAce, self.with_foes(ace));
        motives.set_from(HadWinners, &self.shape(held, longest_foe));
        motives
    }

    /// The motives from [`HadWinners`] or [`KeepsWinners`] on, for `held`, which is of one suit.
    fn shape(&self, held: CardSet, longest_foe: f32) -> [f32; 6] {
        let (Some(top), Some(lowest)) = (held.highest(), held.lowest()) else { return [0.0; 6] };
        let is_guarded = |card| self.reading.beaters(card) < held.len();
        let control = if is_guarded(top) { 1.0 / (1 + self.reading.beaters(top)) as f32 } else { 0.0 };
        let ace = (held & CardSet::ACES).lowest();
        let safe_ace = ace.map_or(0.0, |ace| {
            self.mastery[ace.index()].max(if is_guarded(ace) { 0.4 + 0.3 * f32::from(ace != top) } else { 0.0 })
        });
        [
            held.iter().map(|card| self.mastery[card.index()]).sum::<f32>() / 2.0,
            2.0 * control * (1.0 - self.mastery[top.index()]),
            control * (held.len() as f32 - longest_foe).max(0.0) / 2.0,
            safe_ace,
            ace.map_or(0.0, |_| 1.0 - safe_ace),
            self.height(lowest),
        ]
    }

    fn card_motives(&self, card: Card, longest_foe: f32, motives: &mut Motives) {
        let (hand, suit) = (self.reading.hand, card.suit());
        let (mastery, left) = (self.mastery[card.index()], hand.in_suit(suit) - card);
        let is_top = card.rank() > Rank::Ace;
        let ace = Card::new(Rank::Ace, suit);
        let last_catcher = is_top && (left & CardSet::above(ace)).is_empty() && self.unseen.contains(ace);
        let round_is_played = self.reading.trick.suit().is_none_or(|led| led == suit);
        motives.set(Figure, CardSet::FIGURES.contains(card));
        motives.set(Ace, card == ace);
        motives.set(Top, is_top);
        motives.set(Height, self.height(card));
        motives.set(Master, mastery);
        motives.set(LastMaster, mastery * (1.0 - (self.winners - mastery)).max(0.0));
        motives.set(AceCatcher, last_catcher);
        motives.set(LateStopper, self.height(card) * longest_foe.min(1.0) * self.lateness());
        motives.set_from(KeepsWinners, &self.shape(left, (longest_foe - f32::from(round_is_played)).max(0.0)));
        motives.set(Voids, left.is_empty() && longest_foe > 0.5);
    }

    /// 1 with two tricks to go, and falling away before that.
    fn lateness(&self) -> f32 {
        let table = &self.reading.view.table;
        1.0 / (table.layout.tricks() - table.tricks().len()).saturating_sub(1).max(1) as f32
    }

    /// Takes it that the best card among the seats still to play will be played.
    fn forecast(&self, card: Card) -> Forecast {
        let reading = self.reading;
        let best = reading.best.map(|best| best.card).filter(|&best| !card.beats(best)).unwrap_or(card);
        let (mut unbeaten, mut partner_beats) = (1.0, 0.0);
        for higher in (CardSet::above(best) & (reading.threats | reading.support)).iter().rev() {
            partner_beats += if reading.support.is_empty() { 0.0 } else { unbeaten * self.with_partner(higher) };
            unbeaten *= 1.0 - reading.still_to_play().map(|seat| self.odds.holds(seat, higher)).sum::<f32>();
        }
        let is_ours = best == card || reading.partner_is_winning();
        let side_wins = partner_beats + unbeaten * f32::from(is_ours);
        Forecast { side_wins, seat_wins: unbeaten * f32::from(best == card), best }
    }

    fn trick_motives(&self, card: Card, motives: &mut Motives) {
        let (reading, table) = (self.reading, &self.reading.view.table);
        let Forecast { side_wins, seat_wins, best } = self.forecast(card);
        let (unseen, ace) = (self.unseen.in_suit(best.suit()), Card::new(Rank::Ace, best.suit()));
        let (higher, pot) = (unseen & CardSet::above(best), reading.trick.cards().thirds());
        let (mut stuck, mut discards, mut foe_has_ace, mut ace_is_bare) = (f32::from(best == card), 0.0, 0.0, 0.0);
        for foe in reading.still_to_play().filter(|&seat| Some(seat) != reading.partner) {
            let cannot_duck = self.odds.lacks(foe, unseen - higher);
            let void = cannot_duck * self.odds.lacks(foe, higher);
            stuck *= 1.0 - cannot_duck + void;
            discards += void;
            foe_has_ace += self.odds.holds(foe, ace);
            ace_is_bare += self.odds.holds(foe, ace) * self.odds.lacks(foe, unseen - ace);
        }
        let rest = reading.hand - card;
        let other_winners = self.winners - self.mastery[card.index()];
        let partner_is_last = reading.partner.is_some() && reading.still_to_play().last() == reading.partner;
        motives.set(Wins, side_wins);
        motives.set(WinsPot, side_wins * f32::from(pot) / 2.0);
        motives.set(BanksFigure, side_wins * f32::from(CardSet::FIGURES.contains(card)));
        motives.set(BanksAce, side_wins * f32::from(CardSet::ACES.contains(card)));
        motives.set(Squeezes, side_wins * discards);
        motives.set(DropsAce, ace_is_bare * f32::from(best.beats(ace)));
        motives.set(LetsAceIn, foe_has_ace * f32::from(ace.beats(best)));
        motives.set(CallsAce, self.with_partner(ace) * f32::from(best.beats(ace) && !reading.support.is_empty()));
        motives.set(TakesLead, seat_wins);
        motives.set(LeadsToWinners, seat_wins * other_winners / rest.len().max(1) as f32);
        motives.set(PartnerPlaysLast, seat_wins * f32::from(partner_is_last));
        motives.set(LeadsLate, seat_wins * self.lateness());
        if table.talon == 0 || table.layout.stock == 0 {
            motives.set(RunsOut, seat_wins * rest.iter().map(|card| self.mastery[card.index()]).product::<f32>());
        }

        let at_stake = pot + card.thirds();
        let no_exit = if stuck > 0.0 { rest.iter().map(|card| self.exit_risk(card)).fold(1.0, f32::min) } else { 0.0 };
        motives.set(Stuck, stuck);
        motives.set(StuckWithPot, stuck * f32::from(at_stake) / 2.0);
        motives.set(StuckWithDiscards, stuck * discards);
        motives.set(StuckOnLead, stuck * no_exit);

        let taken = table.side_pile(reading.view.seat).thirds();
        let makes_first_point = f32::from(taken < POINT && taken + at_stake >= POINT);
        motives.set(StopsSweep, side_wins * makes_first_point * table.plays.len() as f32 / 20.0);
        match self.sole_scorer {
            Some(seat) if seat == reading.view.seat => {
                motives.set(ShootsMoon, stuck * (other_winners / rest.len().max(1) as f32).powi(2));
            }
            Some(seat) if table.piles[seat].thirds() >= MOON_THREAT => {
                let is_winning = best != card && reading.best.is_some_and(|best| best.seat == seat);
                motives.set(StopsMoon, stuck * makes_first_point);
                motives.set(FeedsMoon, f32::from(is_winning) * (f32::from(card.thirds()) / 3.0 + self.height(card)));
            }
            _ => {}
        }
    }

    /// How likely `card` is to win a trick if it is led.
    fn exit_risk(&self, card: Card) -> f32 {
        if self.unseen.in_suit(card.suit()).is_empty() { 1.0 } else { self.height(card) }
    }
}
