//! Where the unseen cards lie, and so who the secret partner is.

use rand::{Rng, seq::IteratorRandom};

use super::{motives::Appeals, weights};
use crate::{
    bots::{expert::draw, public::Public, worlds::Worlds},
    cards::{Card, Rank, Seat},
    rules::{Deal, OUT, Table, Trumps, View},
};

/// The deals from which one is drawn by how well each explains the play.
const POOL: usize = 8;
/// Where hands are refilled, older tricks than these say little of them.
const TRICKS_READ: usize = 4;
/// People follow the rules of thumb only so far.
const SHARPNESS: f32 = 0.6;
const STRAYING: f32 = 0.1;

/// The deals that agree with a view.
pub struct Guesses {
    worlds: Worlds,
    seat: Seat,
    /// The plays that say something of the hands now, each with the table before it.
    plays: Vec<(Public, Card)>,
}

impl Guesses {
    pub fn new(view: &View) -> Guesses {
        let table = &view.table;
        let mut public = Public::at_first_card(table);
        let mut plays = Vec::new();
        for play in &table.plays {
            plays.push((public, play.card));
            if public.play(play.card) && public.stock > 0 {
                table.seats().for_each(|seat| public.draw(seat));
            }
        }
        if table.layout.stock > 0 {
            plays.drain(..plays.len().saturating_sub(TRICKS_READ * table.layout.seats));
        }
        Guesses {
            worlds: Worlds::weighted(view, |card, place| likelihood(table, card, place)),
            seat: view.seat,
            plays,
        }
    }

    pub fn sample(&self, rng: &mut impl Rng) -> Deal {
        self.worlds.sample(rng)
    }

    /// A deal in which the others' cards so far make sense, and how many were replayed to find it.
    pub fn sample_by_the_play(&self, rng: &mut impl Rng) -> (Deal, usize) {
        if self
            .plays
            .iter()
            .all(|(public, _)| public.turn == self.seat)
        {
            return (self.sample(rng), 0);
        }
        let pool: [Deal; POOL] = std::array::from_fn(|_| self.sample(rng));
        let chances = pool
            .each_ref()
            .map(|world| self.chance_of_the_play(world, rng));
        (pool[draw(&chances, rng)], POOL * self.plays.len() / 2)
    }

    /// How likely the other seats were to play as they did, if they now hold the cards of `world`.
    /// Going back over a draw, any card of the hand may be the one that was drawn.
    fn chance_of_the_play(&self, world: &Deal, rng: &mut impl Rng) -> f32 {
        let mut hands = world.hands();
        let mut chance = 1.0;
        for (public, card) in self.plays.iter().rev().filter(|it| it.0.turn != self.seat) {
            let hand = &mut hands[public.turn];
            if hand.len() == usize::from(public.held[public.turn]) {
                let turned = public.turned.filter(|&it| hand.contains(it));
                *hand -= turned.or_else(|| hand.iter().choose(rng));
            }
            *hand |= *card;
            let legal = public.rules.playable(public.pot.led, *hand);
            if legal.len() > 1 {
                let appeals = Appeals::new(weights::of(public.kind), public, *hand, legal);
                let chances = appeals.chances(SHARPNESS);
                let own = chances
                    .iter()
                    .find(|it| it.0 == *card)
                    .map_or(0.0, |it| it.1);
                // Doubled, so that a long product stays well within range.
                chance *= 2.0 * ((1.0 - STRAYING) * own + STRAYING / legal.len() as f32);
            }
        }
        chance
    }
}

/// How much likelier than usual it is that `card` is at `place`, by the auction alone.
fn likelihood(table: &Table, card: Card, place: usize) -> f64 {
    let is_trump = table.rules.is_trump(card);
    if table.layout.trumps == Trumps::Turned {
        // Trumps are kept, so they gather in the hands.
        let gathered = 1.0 + table.plays.len() as f64 / 40.0;
        return if is_trump && place != OUT {
            gathered
        } else {
            1.0
        };
    }
    let namer = table.rules.trumps.map(|_| table.eldest());
    let bidder = table.contract.map(|contract| contract.soloist).or(namer);
    let is_high = table.rules.strength(card) > table.rules.ranking.strength(Rank::King);
    let is_of_called_suit = table
        .partner_card
        .is_some_and(|it| it.suit() == card.suit());
    match bidder.is_some_and(|seat| seat.index() == place) {
        false => 1.0,
        true if table.partner_card == Some(card) => 0.03,
        true if is_trump && is_high => 4.0,
        true if is_trump => 2.5,
        true if is_high && table.contract.is_some() => 2.0,
        true if is_of_called_suit => 1.5,
        true => 1.0,
    }
}
