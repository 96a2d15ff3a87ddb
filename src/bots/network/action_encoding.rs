//! Every action as a short run of picks from one small menu, so that one network makes them all.

use tinyvec::ArrayVec;

use crate::{
    bots::{
        manners::{self, with_trumps},
        public::Public,
    },
    cards::{Card, CardSet, Suit},
    rules::{Action, Bid, Phase, Signal, View},
};

const WORDS: usize = 9;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pick {
    Card(Card),
    /// Say nothing, choose no more cards, or make every declaration.
    #[default]
    Done,
    Bid(Bid),
    Redeal,
    Signal(Signal),
}

impl Pick {
    /// How many different picks there are.
    #[cfg(feature = "training")]
    pub const COUNT: usize = 40 + WORDS;
    pub(super) const PER_SUIT: usize = 10 + WORDS;

    /// The pick's number, below `COUNT`. Picks that never compete share one.
    pub fn index(self) -> usize {
        let word = match self {
            Pick::Card(card) => return card.index(),
            Pick::Done | Pick::Bid(Bid::Pass) => 0,
            Pick::Bid(bid) => bid.max(Bid::Chiamo).word_number().map_or(0, |at| at - 1),
            Pick::Redeal => 6,
            Pick::Signal(Signal::Busso) => 7,
            Pick::Signal(_) => 8,
        };
        40 + word
    }

    /// The suit whose outputs hold this pick, if only one does, and where among them.
    pub(super) fn place(self) -> (Option<Suit>, usize) {
        match self {
            Pick::Card(card) => (Some(card.suit()), card.rank() as usize),
            word => (None, word.index() - 30),
        }
    }
}

/// An action being put together by the seat on turn.
#[derive(Clone, Copy)]
pub struct Decision<'a> {
    pub view: &'a View,
    /// The cards chosen so far: part of an exchange, or a lead awaiting its signal.
    pub chosen: CardSet,
}

pub enum Picked<'a> {
    More(Decision<'a>),
    Whole(Action),
}

impl<'a> Decision<'a> {
    pub fn new(view: &'a View) -> Decision<'a> {
        Decision {
            view,
            chosen: CardSet::EMPTY,
        }
    }

    /// The picks that are legal and keep the manners; never empty for the seat on turn.
    pub fn picks(&self) -> ArrayVec<[Pick; 40]> {
        let view = self.view;
        match (view.table.phase, self.chosen.lowest()) {
            (Phase::Card, None) if !view.table.options.is_classic() => {
                with_trumps::allowed(view, &Public::seen_by(view))
                    .iter()
                    .map(Pick::Card)
                    .collect()
            }
            (Phase::Card, None) => manners::allowed_cards(view)
                .iter()
                .map(Pick::Card)
                .collect(),
            (Phase::Card, Some(card)) => manners::allowed_signals(view, card)
                .map(|word| word.map_or(Pick::Done, Pick::Signal))
                .collect(),
            (Phase::Discard { min, max } | Phase::Take { min, max }, _) => {
                let more = (view.legal_cards() - self.chosen)
                    .iter()
                    .filter(|_| self.chosen.len() < max.into());
                more.map(Pick::Card)
                    .chain((self.chosen.len() >= min.into()).then_some(Pick::Done))
                    .collect()
            }
            (Phase::Declare | Phase::Trumps | Phase::Partner { .. }, _) => {
                [Pick::Done].into_iter().collect()
            }
            (Phase::Call { .. } | Phase::Give { .. }, _) => {
                view.legal_cards().iter().map(Pick::Card).collect()
            }
            (Phase::Redeal | Phase::Bid | Phase::Raise | Phase::Over(_), _) => {
                let redeal = view.check(Action::Redeal).is_ok().then_some(Pick::Redeal);
                manners::allowed_bids(view)
                    .into_iter()
                    .map(Pick::Bid)
                    .chain(redeal)
                    .collect()
            }
        }
    }

    /// Takes one of [`Decision::picks`].
    pub fn pick(self, pick: Pick) -> Picked<'a> {
        let lead = |signal| {
            self.chosen
                .lowest()
                .map_or(Action::PASS, |card| Action::Play(card, signal))
        };
        Picked::Whole(match (pick, self.view.table.phase) {
            (Pick::Card(card), Phase::Card) if !self.view.table.options.is_classic() => {
                with_trumps::with_its_signal(self.view, card)
            }
            (Pick::Card(card), Phase::Card) if !self.view.may_signal() => Action::Play(card, None),
            (Pick::Card(card), Phase::Call { .. }) => Action::Call(card),
            (Pick::Card(card), Phase::Give { .. }) => Action::Give(card),
            (Pick::Card(card), _) => {
                return Picked::More(Decision {
                    chosen: self.chosen | card,
                    ..self
                });
            }
            (Pick::Done, Phase::Discard { .. }) => Action::Discard(self.chosen),
            (Pick::Done, Phase::Take { .. }) => Action::Take(self.chosen),
            (Pick::Done, Phase::Declare) => Action::Declare(self.view.melds()),
            (Pick::Done, _) => lead(None),
            (Pick::Signal(signal), _) => lead(Some(signal)),
            (Pick::Bid(bid), _) => Action::Bid(bid),
            (Pick::Redeal, _) => Action::Redeal,
        })
    }

    /// Finishes the action, asking `choose` for an index whenever there is more than one pick.
    pub fn complete(mut self, mut choose: impl FnMut(&Decision, &[Pick]) -> usize) -> Action {
        loop {
            let picks = self.picks();
            let index = if picks.len() > 1 {
                choose(&self, &picks)
            } else {
                0
            };
            match self.pick(picks.get(index).copied().unwrap_or_default()) {
                Picked::More(next) => self = next,
                Picked::Whole(action) => return action,
            }
        }
    }
}
