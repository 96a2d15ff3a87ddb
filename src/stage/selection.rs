use crate::{
    cards::{Card, CardSet},
    rules::{Action, Illegal, Phase, Signal, View},
};

/// A decision in the making: the cards lifted and the word chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    pub cards: CardSet,
    pub signal: Option<Signal>,
    /// Why the last card touched would not do.
    pub refusal: Option<Illegal>,
}

impl Selection {
    /// The cards that may be touched, given the word chosen.
    pub fn usable(&self, view: &View) -> CardSet {
        let fits = |&card: &Card| {
            self.signal
                .is_none_or(|signal| view.legal_signals(card).contains(&signal))
        };
        view.legal_cards().iter().filter(fits).collect()
    }

    /// Chooses a word to say with the lead, or takes it back.
    pub fn toggle_signal(&mut self, view: &View, signal: Signal) {
        self.signal = (self.signal != Some(signal)).then_some(signal);
        self.cards &= self.usable(view);
        self.refusal = None;
    }

    /// Touches a card, and gives the action if that completes one. Unless `at_once`, a card is
    /// lifted before it is played.
    pub fn touch(&mut self, view: &View, card: Card, at_once: bool) -> Option<Action> {
        self.refusal = None;
        let most = match view.table.phase {
            Phase::Discard { max, .. } | Phase::Take { max, .. } => max,
            _ => 1,
        };
        if !self.usable(view).contains(card) {
            let tried = self
                .naming(view, card.into())
                .unwrap_or(Action::Play(card, None));
            self.refusal = view.check(tried).err();
        } else if view.table.phase == Phase::Card && (at_once || self.cards.contains(card)) {
            return self.naming(view, card.into());
        } else if self.cards.contains(card) {
            self.cards -= card;
        } else if most == 1 {
            self.cards = card.into();
        } else if self.cards.len() < most.into() {
            self.cards |= card;
        } else {
            self.refusal = self
                .naming(view, self.cards | card)
                .and_then(|tried| view.check(tried).err());
        }
        None
    }

    /// The action that the lifted cards make, if it is legal.
    pub fn action(&self, view: &View) -> Option<Action> {
        self.naming(view, self.cards)
            .filter(|&action| view.check(action).is_ok())
    }

    fn naming(&self, view: &View, cards: CardSet) -> Option<Action> {
        match view.table.phase {
            Phase::Card => cards.lowest().map(|card| Action::Play(card, self.signal)),
            Phase::Call { .. } | Phase::Partner { .. } => cards.lowest().map(Action::Call),
            Phase::Give { .. } => cards.lowest().map(Action::Give),
            Phase::Discard { .. } => Some(Action::Discard(cards)),
            Phase::Take { .. } => Some(Action::Take(cards)),
            Phase::Redeal
            | Phase::Bid
            | Phase::Raise
            | Phase::Trumps
            | Phase::Declare
            | Phase::Over(_) => None,
        }
    }
}
