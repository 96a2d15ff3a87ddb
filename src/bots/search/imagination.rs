//! The deals that a search tries its candidates in, a round at a time.

use rand::{Rng, RngExt};

use super::evidence::Evidence;
use crate::{
    bots::{
        Style,
        network::{Decision, Inputs, Network, SLOTS, Slots},
        worlds::Worlds,
    },
    cards::PerSeat,
    rules::{Deal, View},
};

/// Deals imagined between looks at the results.
pub const ROUND: usize = 12;
/// The deals from which a round is drawn when they are weighed by the evidence.
const POOL: usize = 32;
/// The power to which their weights are raised. At 1, a few deals would take nearly all.
const TEMPER: f32 = 0.6;

/// An imagined deal, how each seat plays in it, and how many deals of its round it stands for.
pub struct Imagined {
    pub world: Deal,
    pub styles: PerSeat<Style>,
    pub count: usize,
}

pub struct Imagination<'a> {
    pub network: &'a Network,
    view: &'a View,
    worlds: Worlds,
    strangers: Option<[f32; SLOTS - 1]>,
    evidence: Option<Evidence<'a>>,
}

impl<'a> Imagination<'a> {
    /// Deals by the network's belief about each card.
    pub fn new(network: &'a Network, view: &'a View) -> Imagination<'a> {
        let reading = network.read(&Inputs::of(&Decision::new(view)));
        Imagination {
            network,
            view,
            worlds: Worlds::inferred(view, &reading),
            strangers: network.has_stranger().then(|| reading.strangers()),
            evidence: None,
        }
    }

    /// Also weighs each deal by how likely the others' cards and words were in it.
    pub fn with_evidence(mut self, rng: &mut impl Rng) -> Imagination<'a> {
        self.evidence = Evidence::new(self.network, self.view, &self.worlds.sample(rng));
        self
    }

    /// The work done so far, in runs of the network.
    pub fn spent(&self) -> u32 {
        self.evidence.as_ref().map_or(0, Evidence::spent)
    }

    pub fn one(&self, rng: &mut impl Rng) -> Imagined {
        Imagined {
            world: self.worlds.sample(rng),
            styles: self.styles(rng),
            count: 1,
        }
    }

    /// Deals whose counts add up to [`ROUND`].
    pub fn round(&mut self, rng: &mut impl Rng) -> Vec<Imagined> {
        let size = if self.evidence.is_some() { POOL } else { ROUND };
        let mut pool: Vec<Imagined> = (0..size).map(|_| self.one(rng)).collect();
        let Some(evidence) = &mut self.evidence else {
            return pool;
        };
        let weigh = |it: &Imagined| {
            let wanted = evidence.log_likelihood(&it.world, it.styles);
            f64::from(TEMPER * (wanted - self.worlds.log_weight(it.world.hands()))).exp()
        };
        let weights: Vec<f64> = pool.iter().map(weigh).collect();
        // The network has already judged who is a stranger, so each set of styles keeps its share.
        let shares = pool.iter().zip(&weights).map(|(own, weight)| {
            let all = pool.iter().zip(&weights);
            let alike = all.filter(|(it, _)| it.styles == own.styles).map(|it| it.1);
            weight / alike.clone().sum::<f64>() * alike.count() as f64 / POOL as f64
        });
        let counts = share_out(shares.collect(), rng.random());
        for (imagined, count) in pool.iter_mut().zip(counts) {
            imagined.count = count;
        }
        pool.retain(|imagined| imagined.count > 0);
        pool
    }

    /// One draw serves every seat, since strangers mostly come together.
    fn styles(&self, rng: &mut impl Rng) -> PerSeat<Style> {
        let mut styles = PerSeat::default();
        let Some(strangers) = self.strangers else {
            return styles;
        };
        let draw = rng.random::<f32>();
        for (seat, chance) in Slots::of(self.view).0[1..].iter().zip(strangers) {
            if let Some(seat) = seat.filter(|_| draw < chance) {
                styles[seat] = Style::Stranger;
            }
        }
        styles
    }
}

/// Whole counts that add up to [`ROUND`], each within one of its share. The shares add up to 1, and
/// `offset` is from 0 to 1.
fn share_out(shares: Vec<f64>, offset: f64) -> impl Iterator<Item = usize> {
    let (mut total, mut given) = (offset, 0);
    shares.into_iter().map(move |share| {
        total += share * ROUND as f64;
        let before = std::mem::replace(&mut given, total as usize);
        given - before
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        bots::Brain,
        rules::{
            Options, Variant,
            tests::{random_deal, rng},
        },
    };

    #[test]
    fn a_round_is_shared_out_in_proportion() {
        let counts = |offset| share_out(vec![0.5, 0.0, 0.125, 0.375], offset).collect::<Vec<_>>();
        assert_eq!(counts(0.2), [6, 0, 1, 5]);
        assert_eq!(counts(0.7), [6, 0, 2, 4]);
    }

    #[test]
    fn the_evidence_places_more_cards_rightly_than_the_belief_alone() {
        let (mut rng, mut brain) = (rng(1), Brain::default());
        for variant in Variant::classic().chain([Variant::Marafone, Variant::Chiamare]) {
            let searcher = brain.searcher(variant, &|| false).unwrap();
            let network = searcher.network;
            let (mut right, mut positions) = ([0, 0], 0);
            while positions < 40 {
                let mut deal = random_deal(Options::new(variant), &mut rng).state;
                let plays = if variant == Variant::Due { 12 } else { 21 };
                while !deal.table().is_over() && deal.table().plays.len() < plays {
                    deal.apply(searcher.instinct(&deal.turn_view())).unwrap();
                }
                let view = deal.turn_view();
                if deal.table().is_over() {
                    continue;
                }
                positions += 1;
                let plain = || Imagination::new(network, &view);
                let both = [plain(), plain().with_evidence(&mut rng)];
                for (right, mut imagination) in right.iter_mut().zip(both) {
                    let imagined = [(); 4].map(|()| imagination.round(&mut rng));
                    for Imagined { world, count, .. } in imagined.into_iter().flatten() {
                        let others = view.table.seats().filter(|&seat| seat != view.seat);
                        let placed = |seat| (world.hands()[seat] & deal.hands()[seat]).len();
                        *right += count * others.map(placed).sum::<usize>();
                    }
                }
            }
            assert!(right[1] * 100 > right[0] * 102, "{variant}: {right:?}");
        }
    }
}
