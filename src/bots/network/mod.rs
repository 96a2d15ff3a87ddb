//! The self-play network. One set of weights serves all four suits, joined through their mean.
//!
//! The trunk reads a seat's view and gives a policy and a belief about who holds each card. The
//! critic reads the trunk and a deal, real in training and imagined in play, and gives expected
//! results. `training/model.py` is the same network in PyTorch.

mod action_encoding;
mod features;
mod kernel;
mod lanes;
mod later_features;
mod row;
mod slots;
mod standing_features;
#[cfg(test)]
mod tests;
mod weights;

pub use action_encoding::{Decision, Pick, Picked};
pub use features::Inputs;
pub use row::Row;
pub use slots::{SLOTS, Slots};

use kernel::{Dense, Sparse, Suits, mean, relu};

use crate::{
    cards::{Card, Suit},
    rules::{Action, Phase, Table, View},
};

pub const WIDTH: usize = 96;
/// Outputs of each suit: a logit for each of its picks, then four for each card's whereabouts, then
/// one for each other slot being a stranger.
const HEAD: usize = 64;
const BELIEF_AT: usize = Pick::PER_SUIT;
const STRANGERS_AT: usize = BELIEF_AT + 10 * SLOTS;
/// Outputs of each suit for each slot: an advantage for each of its picks, then the value.
const CRITIC_PER_SLOT: usize = Pick::PER_SUIT + 1;
const CRITIC_HEAD: usize = CRITIC_PER_SLOT * SLOTS;

type Stream = Suits<WIDTH>;

/// Whether the decision at `table` is the network's. Unless the table is classic, it only plays
/// the cards, once trumps are known.
pub fn decides(table: &Table) -> bool {
    table.options.is_classic() || table.phase == Phase::Card && !table.is_blind
}

struct Block {
    own: Dense<WIDTH>,
    pooled: Dense<WIDTH>,
    out: Dense<WIDTH>,
}

impl Block {
    fn apply(&self, stream: &mut Stream) {
        let mut pooled = [[0.0; WIDTH]];
        self.pooled.add(&[mean(stream)], &mut pooled);
        let mut hidden = [pooled[0]; 4];
        self.own.add(stream, &mut hidden);
        relu(&mut hidden);
        // About one hidden unit in eight is above zero.
        self.out.add_skipping_zeros(&hidden, stream);
    }
}

struct Trunk {
    suit: Sparse,
    table: Sparse,
    blocks: Vec<Block>,
    head: Dense<HEAD>,
}

pub struct Network {
    trunk: Trunk,
    bridge: Dense<WIDTH>,
    hidden: Sparse,
    critic: Vec<Block>,
    critic_head: Dense<CRITIC_HEAD>,
    /// A second trunk, which plays cards in the style of [`super::Style::Stranger`].
    stranger: Option<Trunk>,
}

/// What the trunk made of a view.
pub struct TrunkOutput {
    stream: Stream,
    head: Suits<HEAD>,
}

/// The critic's expectations for one deal, in the units of [`super::utility`].
pub struct CriticOutput(Suits<CRITIC_HEAD>);

impl Trunk {
    fn read(&self, inputs: &Inputs) -> TrunkOutput {
        let mut table = [[0.0; WIDTH]];
        self.table
            .add(std::slice::from_ref(&inputs.table), &mut table);
        let mut stream = [table[0]; 4];
        self.suit.add(&inputs.suits, &mut stream);
        relu(&mut stream);
        self.blocks
            .iter()
            .for_each(|block| block.apply(&mut stream));
        let mut head = [[0.0; HEAD]; 4];
        self.head.add(&stream, &mut head);
        TrunkOutput { stream, head }
    }
}

impl Network {
    pub fn read(&self, inputs: &Inputs) -> TrunkOutput {
        self.trunk.read(inputs)
    }

    /// Whether the network was trained among strangers, and can tell and imitate them.
    pub const fn has_stranger(&self) -> bool {
        self.stranger.is_some()
    }

    /// What a stranger would do, given a way to `choose` among chances. It keeps no manners and
    /// says nothing.
    pub fn as_stranger(&self, view: &View, mut choose: impl FnMut(&[f32]) -> usize) -> Action {
        if view.table.phase != Phase::Card {
            return Decision::new(view).complete(|decision, picks| {
                choose(&self.read(&Inputs::of(decision)).policy(picks))
            });
        }
        let cards = view.legal_cards();
        let index = if cards.len() > 1 {
            choose(&self.stranger_policy(view))
        } else {
            0
        };
        cards
            .iter()
            .nth(index)
            .map_or(Action::PASS, |card| Action::Play(card, None))
    }

    /// The chance that a stranger plays each legal card. With no stranger, the trunk stands in.
    pub fn stranger_policy(&self, view: &View) -> Vec<f32> {
        let picks: Vec<Pick> = view.legal_cards().iter().map(Pick::Card).collect();
        if picks.len() == 1 {
            return vec![1.0];
        }
        let trunk = self.stranger.as_ref().unwrap_or(&self.trunk);
        trunk.read(&Inputs::of(&Decision::new(view))).policy(&picks)
    }

    /// `hidden` is [`Inputs::hidden`] of a deal that agrees with the view read.
    pub fn forecast(&self, reading: &TrunkOutput, hidden: &[Row; 4]) -> CriticOutput {
        let mut stream = [[0.0; WIDTH]; 4];
        self.bridge.add(&reading.stream, &mut stream);
        self.hidden.add(hidden, &mut stream);
        relu(&mut stream);
        self.critic
            .iter()
            .for_each(|block| block.apply(&mut stream));
        let mut head = [[0.0; CRITIC_HEAD]; 4];
        self.critic_head.add(&stream, &mut head);
        CriticOutput(head)
    }
}

/// A card's output comes from its own suit; a word's is the mean over suits.
fn output<const N: usize>(head: &Suits<N>, offset: usize, pick: Pick) -> f32 {
    match pick.place() {
        (Some(suit), at) => head[suit as usize][offset + at],
        (None, at) => {
            head.iter().map(|suit| suit[offset + at]).sum::<f32>() / Suit::ALL.len() as f32
        }
    }
}

impl TrunkOutput {
    /// The probability of each of `picks`.
    pub fn policy(&self, picks: &[Pick]) -> Vec<f32> {
        softmax(
            picks
                .iter()
                .map(|&pick| output(&self.head, 0, pick))
                .collect(),
        )
    }

    /// The log-odds of `card` being in each of the other three slots, and then in the fifth seat's
    /// hand or in nobody's.
    pub fn belief(&self, card: Card) -> [f32; SLOTS] {
        std::array::from_fn(|place| {
            self.head[card.suit() as usize][BELIEF_AT + 10 * place + card.rank() as usize]
        })
    }

    /// The chance that each of the other three slots is a stranger, if the network [has
    /// one](Network::has_stranger).
    pub fn strangers(&self) -> [f32; SLOTS - 1] {
        let head = mean(&self.head);
        std::array::from_fn(|slot| 1.0 / (1.0 + (-head[STRANGERS_AT + slot]).exp()))
    }
}

impl CriticOutput {
    /// What the seat in `slot` can still expect to gain if everyone follows the policy. A fifth
    /// seat gains what the others lose.
    pub fn value(&self, slot: usize) -> f32 {
        let head = mean(&self.0);
        let of = |slot| head[slot * CRITIC_PER_SLOT + Pick::PER_SUIT];
        match slot {
            SLOTS => -(0..SLOTS).map(of).sum::<f32>(),
            _ => of(slot),
        }
    }
}

pub fn softmax(mut logits: Vec<f32>) -> Vec<f32> {
    let top = logits.iter().copied().fold(f32::MIN, f32::max);
    logits
        .iter_mut()
        .for_each(|logit| *logit = (*logit - top).exp());
    let total: f32 = logits.iter().sum();
    logits.iter_mut().for_each(|weight| *weight /= total);
    logits
}
