//! Imagining the cards that a seat cannot see.

use rand::{Rng, RngExt};

use super::{
    expert::draw,
    network::{Slots, TrunkOutput},
};
use crate::{
    cards::{Card, CardSet, PerSeat, Seat},
    rules::{Deal, OUT, Signal, View, shuffle},
};

/// The least weight of a place that a card could be in. People stray from what the network expects.
const FLOOR: f64 = 0.01;
/// Draws after which one that contradicts a declaration or a striscio is accepted, so that sampling
/// ends.
const ATTEMPTS: usize = 40;
/// The share of deals imagined without trusting a striscio that may be false, or a silence that may
/// hide a declaration.
const DOUBT: f64 = 0.1;
/// The places that a seat cannot see into: four other hands, or up to three and the widow or stock.
const UNKNOWN: usize = 4;

/// Deals that agree with a view, each as likely as the product of its cards' weights.
pub struct Worlds {
    view: View,
    places: [usize; UNKNOWN],
    room: [usize; UNKNOWN],
    /// Each unseen card with its weight in each place; zero where it cannot be.
    cards: Vec<(Card, [f64; UNKNOWN])>,
    /// How far apart in `ways` are counts that differ by one in a place.
    strides: [usize; UNKNOWN],
    /// For any count in each place, the total weight of the ways to place that many of the first
    /// cards.
    ways: Vec<f64>,
}

impl Worlds {
    /// Every deal that agrees with the view is equally likely.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn uniform(view: &View) -> Worlds {
        Worlds::weighted(view, |_, _| 1.0)
    }

    /// Deals are weighted by the network's belief about who holds each card. A volo that may be false
    /// leaves its speaker only the least weight.
    pub fn inferred(view: &View, reading: &TrunkOutput) -> Worlds {
        let possible = view.believed().possible;
        let others = Slots::of(view).places().into_iter();
        Worlds::weighted(view, |card, place| {
            let odds = others
                .clone()
                .zip(reading.belief(card))
                .filter_map(|(at, logit)| {
                    at.filter(|&at| possible[at].contains(card))
                        .map(|at| (at, f64::from(logit.clamp(-30.0, 30.0)).exp()))
                });
            let here: f64 = odds
                .clone()
                .filter(|&(at, _)| at == place)
                .map(|(_, odds)| odds)
                .sum();
            FLOOR + here / odds.map(|(_, odds)| odds).sum::<f64>()
        })
    }

    /// `weight` takes a card and a place.
    pub fn weighted(view: &View, weight: impl Fn(Card, usize) -> f64) -> Worlds {
        let whereabouts = view.whereabouts();
        let mut others = view
            .table
            .seats()
            .filter(|&seat| seat != view.seat)
            .map(Seat::index)
            .chain([OUT]);
        // A small table leaves places over: the seat's own stands in, with no room.
        let places: [usize; UNKNOWN] =
            std::array::from_fn(|_| others.next().unwrap_or(view.seat.index()));
        let room = places.map(|place| {
            if place == view.seat.index() {
                0
            } else {
                whereabouts.counts[place].into()
            }
        });
        let weights = |card| {
            places.map(|at| {
                if whereabouts.possible[at].contains(card) {
                    weight(card, at)
                } else {
                    0.0
                }
            })
        };
        let cards = (view.unplayed() - view.hand)
            .iter()
            .map(|card| (card, weights(card)))
            .collect();
        let ways_within = |from: usize| room[from..].iter().map(|room| room + 1).product();
        let strides: [usize; UNKNOWN] = std::array::from_fn(|place| ways_within(place + 1));
        let mut worlds = Worlds {
            view: *view,
            places,
            room,
            cards,
            strides,
            ways: vec![1.0],
        };
        for at in 1..ways_within(0) {
            let counts = std::array::from_fn(|place| at / strides[place] % (room[place] + 1));
            let ways = worlds.last_card_ways(counts).iter().sum();
            worlds.ways.push(ways);
        }
        worlds
    }

    /// The weight of the ways to fill `counts`, by the place that gets the last of those cards.
    fn last_card_ways(&self, counts: [usize; UNKNOWN]) -> [f64; UNKNOWN] {
        let weights = self
            .cards
            .get(counts.iter().sum::<usize>() - 1)
            .map_or([0.0; UNKNOWN], |card| card.1);
        let strides = self.strides;
        let at: usize = counts
            .iter()
            .zip(strides)
            .map(|(count, stride)| count * stride)
            .sum();
        std::array::from_fn(|place| {
            if counts[place] == 0 {
                0.0
            } else {
                weights[place] * self.ways[at - strides[place]]
            }
        })
    }

    pub fn sample(&self, rng: &mut impl Rng) -> Deal {
        let options = &self.view.table.options;
        let doubts = (options.allows_lies() || options.is_by_hand()) && rng.random_bool(DOUBT);
        let mut hands = self.share_out(rng);
        for _ in 1..ATTEMPTS {
            if self
                .view
                .table
                .seats()
                .all(|seat| self.is_truthful(seat, hands[seat], doubts))
            {
                break;
            }
            hands = self.share_out(rng);
        }
        let mut out: Vec<Card> =
            (self.view.unplayed() - hands.0.into_iter().collect::<CardSet>()).into();
        shuffle(&mut out, rng);
        self.view.imagine(hands, &out)
    }

    /// The logarithm of how often [`Worlds::sample`] gives these hands, but for a constant.
    pub fn log_weight(&self, hands: PerSeat<CardSet>) -> f32 {
        let weight = |&(card, weights): &(Card, [f64; UNKNOWN])| {
            let holder = self
                .view
                .table
                .seats()
                .find(|&seat| hands[seat].contains(card));
            let place = holder.map_or(OUT, Seat::index);
            let at = self.places.iter().position(|&at| at == place);
            at.map_or(1.0, |at| weights[at].max(FLOOR))
        };
        self.cards.iter().map(weight).product::<f64>().ln() as f32
    }

    fn share_out(&self, rng: &mut impl Rng) -> PerSeat<CardSet> {
        let (mut hands, mut counts) = (PerSeat::<CardSet>::default(), self.room);
        hands[self.view.seat] = self.view.hand;
        for &(card, _) in self.cards.iter().take(self.room.iter().sum()).rev() {
            let ways = self.last_card_ways(counts);
            let total: f64 = ways.iter().sum();
            // With no way left the view contradicts itself; any place with room will do.
            let chances = if total > 0.0 {
                ways.map(|ways| (ways / total) as f32)
            } else {
                counts.map(|n| n as f32)
            };
            let chosen = draw(&chances, rng);
            counts[chosen] -= 1;
            if self.places[chosen] != OUT {
                hands[Seat::new(self.places[chosen])] |= card;
            }
        }
        hands
    }

    /// Whether holding `hand` agrees with what `seat` has declared and said. Whoever `doubts`
    /// holds it only to what the rules enforce.
    fn is_truthful(&self, seat: Seat, hand: CardSet, doubts: bool) -> bool {
        let (view, table) = (&self.view, &self.view.table);
        let mut held = hand;
        let kept_promises = table
            .plays
            .iter()
            .rev()
            .filter(|play| play.seat == seat)
            .all(|play| {
                let more = !held.in_suit(play.card.suit()).is_empty();
                held |= play.card;
                more || play.signal != Some(Signal::Striscio)
            });
        let is_own = seat == view.seat;
        let may_lie = table.options.allows_lies() && (doubts || is_own || !table.is_credible(seat));
        let trusts_silence = table.options.is_by_hand() && !doubts && !is_own;
        (kept_promises || may_lie)
            && view.fits_declarations(seat, hand)
            && (!trusts_silence || view.has_declared_all(seat, hand))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        bots::{
            Brain, expert,
            network::{Decision, Inputs},
        },
        rules::{
            Choice, Options, Setting, Variant,
            tests::{each_option, play_randomly, random_deal, rng},
        },
    };

    #[test]
    fn every_imagined_deal_gives_the_seat_the_view_it_has() {
        let mut rng = rng(1);
        for options in Variant::ALL.into_iter().flat_map(each_option) {
            let mut deal = random_deal(options, &mut rng);
            while !deal.state.table().is_over() {
                let view = deal.state.turn_view();
                let (world, whereabouts) =
                    (Worlds::uniform(&view).sample(&mut rng), view.whereabouts());
                assert_eq!(world.turn_view(), view);
                for seat in view.table.seats() {
                    assert_eq!(
                        world.hands()[seat].len(),
                        usize::from(view.table.held[seat])
                    );
                    assert!(world.hands()[seat].is_subset(whereabouts.possible[seat.index()]));
                }
                play_randomly(&mut deal, 1, &mut rng);
            }
        }
    }

    #[test]
    fn cards_fall_in_proportion_to_their_weights() {
        let options = Options::new(Variant::Tressette).with(Setting::Declarations, Choice::Off);
        let mut rng = rng(2);
        let view = random_deal(options, &mut rng).state.turn_view();
        let (card, next) = (
            (CardSet::PACK - view.hand).lowest().unwrap(),
            view.table.next(view.seat),
        );
        let worlds = Worlds::weighted(&view, |at, place| {
            if (at, place) == (card, next.index()) {
                4.0
            } else {
                1.0
            }
        });
        let hits = (0..6000)
            .filter(|_| worlds.sample(&mut rng).hands()[next].contains(card))
            .count();
        // Four parts in six, give or take four standard errors.
        assert!(hits.abs_diff(4000) < 150, "{hits}");
    }

    #[test]
    fn inference_places_more_cards_rightly_than_chance() {
        let (mut rng, mut brain) = (rng(3), Brain::default());
        let network = brain
            .searcher(Variant::Tressette, &|| false)
            .unwrap()
            .network;
        let mut right = [0, 0];
        for _ in 0..60 {
            let mut deal = random_deal(Options::new(Variant::Tressette), &mut rng).state;
            (0..16).for_each(|_| {
                deal.apply(expert::choose(network, &deal.turn_view()))
                    .unwrap()
            });
            let view = deal.turn_view();
            let inferred =
                Worlds::inferred(&view, &network.read(&Inputs::of(&Decision::new(&view))));
            for (right, worlds) in right.iter_mut().zip([Worlds::uniform(&view), inferred]) {
                for hands in (0..10).map(|_| worlds.sample(&mut rng).hands()) {
                    let others = view.table.seats().filter(|&seat| seat != view.seat);
                    *right += others
                        .map(|seat| (hands[seat] & deal.hands()[seat]).len())
                        .sum::<usize>();
                }
            }
        }
        assert!(right[1] * 100 > right[0] * 105, "{right:?}");
    }
}
