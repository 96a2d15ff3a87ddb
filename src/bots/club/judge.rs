//! Measures the motives that lie in a card and in the shape of its suit; `outlook` adds those of
//! the trick.

use super::{
    motive::{Motive::*, Motives},
    odds::Odds,
};
use crate::{
    bots::reading::Reading,
    cards::{Card, CardSet, Rank, Seat, Suit},
};

pub struct Judge<'a> {
    pub reading: &'a Reading<'a>,
    pub odds: Odds,
    /// The cards that other seats could hold.
    pub unseen: CardSet,
    /// For each card in hand, the chance that no opponent holds a better one.
    pub mastery: [f32; 40],
    /// The sum of those chances.
    pub winners: f32,
}

impl<'a> Judge<'a> {
    pub fn new(reading: &'a Reading<'a>, odds: Odds) -> Judge<'a> {
        let unseen = reading.foes | reading.partners();
        let mut judge = Judge {
            reading,
            odds,
            unseen,
            mastery: [0.0; 40],
            winners: 0.0,
        };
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
        let suits = Suit::ALL
            .into_iter()
            .filter(move |&suit| !cards.in_suit(suit).is_empty());
        suits.flat_map(move |suit| {
            let longest = self
                .foes()
                .map(|foe| self.odds.count(foe, self.unseen.in_suit(suit)))
                .fold(0.0, f32::max);
            let of_suit = self.suit_motives(suit, longest);
            cards.in_suit(suit).iter().map(move |card| {
                let mut motives = of_suit;
                self.card_motives(card, longest, &mut motives);
                self.trick_motives(card, &mut motives);
                (card, motives)
            })
        })
    }

    pub fn foes(&self) -> impl Iterator<Item = Seat> {
        let (view, partner) = (self.reading.view, self.reading.partner);
        view.table
            .seats()
            .filter(move |&seat| seat != view.seat && Some(seat) != partner)
    }

    fn with_foes(&self, card: Card) -> f32 {
        self.foes().map(|foe| self.odds.holds(foe, card)).sum()
    }

    pub fn with_partner(&self, card: Card) -> f32 {
        self.reading
            .partner
            .map_or(0.0, |partner| self.odds.holds(partner, card))
    }

    /// The share of its suit's unseen cards that `card` beats.
    pub fn height(&self, card: Card) -> f32 {
        let unseen = self.unseen.in_suit(card.suit());
        (unseen - CardSet::above(card)).len() as f32 / unseen.len().max(1) as f32
    }

    fn suit_motives(&self, suit: Suit, longest_foe: f32) -> Motives {
        let reading = self.reading;
        let (held, unseen, ace) = (
            reading.hand.in_suit(suit),
            self.unseen.in_suit(suit),
            Card::new(Rank::Ace, suit),
        );
        let mut motives = Motives::NONE;
        if reading.best.is_some() && !reading.is_discarding() {
            return motives;
        }
        motives.set(Length, held.len() as f32 / 4.0);
        motives.set(PartnersSuit, reading.partners_suits().contains(ace));
        motives.set(FoesSuit, reading.foes_suits().contains(ace));
        motives.set(
            OwnSuit,
            reading
                .suits_led_by(|seat| seat == reading.view.seat)
                .contains(ace),
        );
        motives.set(Refused, reading.refused_suit().contains(ace));
        motives.set(
            PartnerHasTop,
            unseen.highest().map_or(0.0, |top| self.with_partner(top)),
        );
        motives.set(PartnerHasAce, self.with_partner(ace));
        motives.set(
            PartnerIsVoid,
            reading
                .partner
                .map_or(0.0, |partner| self.odds.lacks(partner, unseen)),
        );
        motives.set(FoesLength, longest_foe / 3.0);
        motives.set(FoeHasAce, self.with_foes(ace));
        motives.set_from(HadWinners, &self.shape(held, longest_foe));
        motives
    }

    /// The motives from [`HadWinners`] or [`KeepsWinners`] on, for `held`, which is of one suit.
    fn shape(&self, held: CardSet, longest_foe: f32) -> [f32; 6] {
        let (Some(top), Some(lowest)) = (held.highest(), held.lowest()) else {
            return [0.0; 6];
        };
        let is_guarded = |card| self.reading.beaters(card) < held.len();
        let control = if is_guarded(top) {
            1.0 / (1 + self.reading.beaters(top)) as f32
        } else {
            0.0
        };
        let ace = (held & CardSet::ACES).lowest();
        let safe_ace = ace.map_or(0.0, |ace| {
            self.mastery[ace.index()].max(if is_guarded(ace) {
                0.4 + 0.3 * f32::from(ace != top)
            } else {
                0.0
            })
        });
        [
            held.iter()
                .map(|card| self.mastery[card.index()])
                .sum::<f32>()
                / 2.0,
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
        let last_catcher =
            is_top && (left & CardSet::above(ace)).is_empty() && self.unseen.contains(ace);
        let round_is_played = self.reading.trick.suit().is_none_or(|led| led == suit);
        motives.set(Figure, CardSet::FIGURES.contains(card));
        motives.set(Ace, card == ace);
        motives.set(Top, is_top);
        motives.set(Height, self.height(card));
        motives.set(Master, mastery);
        motives.set(
            LastMaster,
            mastery * (1.0 - (self.winners - mastery)).max(0.0),
        );
        motives.set(AceCatcher, last_catcher);
        motives.set(
            LateStopper,
            self.height(card) * longest_foe.min(1.0) * self.lateness(),
        );
        motives.set_from(
            KeepsWinners,
            &self.shape(left, (longest_foe - f32::from(round_is_played)).max(0.0)),
        );
        motives.set(Voids, left.is_empty() && longest_foe > 0.5);
    }

    /// 1 with two tricks to go, and falling away before that.
    pub fn lateness(&self) -> f32 {
        let table = &self.reading.view.table;
        1.0 / (table.layout.tricks() - table.tricks().len())
            .saturating_sub(1)
            .max(1) as f32
    }
}
