//! What may be said with a card: Tressette's words and Briscola's signs.

use strum::{IntoStaticStr, VariantArray};

use super::{Illegal, Phase, Ranking, Setting, Sides, Table, TrickRules, View};
use crate::{
    cards::{Card, CardSet, Rank},
    enums::every_variant,
};

/// A word that the leader may add to a card, or a sign about the trumps left in the hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Signal {
    /// Play your best card and return the suit.
    Busso,
    /// This is my last card of the suit.
    Volo,
    /// I hold more of the suit.
    Striscio,
    /// I hold the ace of trumps.
    Ace,
    /// I hold the 3 of trumps.
    Three,
    /// I hold the king of trumps.
    King,
    /// I hold the knight of trumps.
    Knight,
    /// I hold the knave of trumps.
    Knave,
    /// I hold no trump.
    NoTrump,
}

impl Signal {
    pub(crate) const ALL: [Signal; Signal::VARIANTS.len()] = every_variant();
    pub(crate) const WORDS: [Signal; 3] = [Signal::Busso, Signal::Volo, Signal::Striscio];
    pub(crate) const SIGNS: [Signal; 6] = {
        use Signal::*;
        [Ace, Three, King, Knight, Knave, NoTrump]
    };

    pub(crate) fn word(self) -> &'static str {
        self.into()
    }

    pub(crate) fn is_sign(self) -> bool {
        Signal::SIGNS.contains(&self)
    }

    /// The trump that it says is held, if it names one.
    pub(crate) fn card(self, rules: TrickRules) -> Option<Card> {
        let rank = match self {
            Signal::Ace => Rank::Ace,
            Signal::Three => Rank::Three,
            Signal::King => Rank::King,
            Signal::Knight => Rank::Knight,
            Signal::Knave => Rank::Knave,
            Signal::Busso | Signal::Volo | Signal::Striscio | Signal::NoTrump => return None,
        };
        Some(Card::new(rank, rules.trumps?))
    }
}

impl Table {
    /// Every signal that this table knows.
    pub fn signals(&self) -> &'static [Signal] {
        match self.rules.ranking {
            _ if !self.options.is_on(Setting::Signals) => &[],
            Ranking::Tressette => &Signal::WORDS,
            Ranking::Briscola if self.layout.sides == Sides::Partners => &Signal::SIGNS,
            Ranking::Briscola => &[],
        }
    }

    /// Checks that the seat on turn may give `signal` now, whether or not it is true.
    pub(super) fn check_signal(&self, signal: Signal) -> Result<(), Illegal> {
        match signal.is_sign() {
            _ if self.signals().is_empty() => Err(Illegal::SignalsOff),
            _ if !self.signals().contains(&signal) => Err(Illegal::ForeignSignal(signal)),
            true if self.tricks().len() == 0 => Err(Illegal::SignTooEarly),
            false if !self.trick().0.is_empty() => Err(Illegal::SignalNotLeading),
            _ => Ok(()),
        }
    }

    /// The cards that a seat shows it lacks, by giving `signal` with `card`.
    pub(super) fn denied_by(&self, signal: Signal, card: Card) -> CardSet {
        match signal {
            Signal::Volo if !self.options.allows_lies() => CardSet::of_suit(card.suit()),
            Signal::NoTrump => self.rules.trump_cards(),
            _ => CardSet::EMPTY,
        }
    }
}

impl View {
    /// Whether this seat may add a word or a sign to its card.
    pub(crate) fn may_signal(&self) -> bool {
        let table = &self.table;
        let first = table.signals().first();
        self.is_on_turn()
            && table.phase == Phase::Card
            && first.is_some_and(|&signal| table.check_signal(signal).is_ok())
    }

    /// The signals that may go with `card`: those that are true, or all where lies are allowed.
    pub(crate) fn legal_signals(&self, card: Card) -> Vec<Signal> {
        let table = &self.table;
        let left = self.hand - card;
        let is_true = |&signal: &Signal| match (signal, signal.card(table.rules)) {
            (_, Some(trump)) => left.contains(trump),
            (Signal::NoTrump, _) => (left & table.rules.trump_cards()).is_empty(),
            (Signal::Busso, _) => true,
            (word, _) => word == self.true_word(card) || table.options.allows_lies(),
        };
        let known = table.signals().iter().copied();
        known
            .filter(|it| self.may_signal() && is_true(it))
            .collect()
    }

    /// Whichever of volo and striscio is true of `card`.
    pub(crate) fn true_word(&self, card: Card) -> Signal {
        match self.hand.in_suit(card.suit()).len() {
            1 => Signal::Volo,
            _ => Signal::Striscio,
        }
    }
}
