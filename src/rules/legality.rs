//! What a seat may do. It depends on that seat's view alone.

use super::{Action, Bid, Meld, Melds, Phase, Signal, Table, View};
use crate::cards::{Card, CardSet, Rank, Seat, Suit};

/// A hand worth fewer thirds than this may ask for a redeal.
const REDEAL_BELOW_THIRDS: u8 = 3;

/// Why an action was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message says what it is")]
pub enum Illegal {
    #[error("the deal is over")]
    DealOver,
    #[error("the game is over")]
    GameOver,
    #[error("the deal is not over")]
    DealNotOver,
    #[error("only an untouched deal of a game with an auction can be skipped")]
    CannotSkip,
    #[error("it is another seat's turn")]
    NotYourTurn,
    #[error("seat {0} has no player")]
    EmptySeat(Seat),
    #[error("it is time to {}", .0.awaited())]
    WrongPhase(Phase),
    #[error("{0} is not in the hand")]
    NotHeld(Card),
    #[error("the suit led ({}) must be followed", <&str>::from(.0))]
    MustFollow(Suit),
    #[error("signals are not allowed at this table")]
    SignalsOff,
    #[error("only the leader to a trick may signal")]
    SignalNotLeading,
    #[error("\"{}\" is no signal of this game", .0.word())]
    ForeignSignal(Signal),
    #[error("no sign may be made during the first trick")]
    SignTooEarly,
    #[error("\"{}\" is not true of this hand", .0.word())]
    UntrueSignal(Signal),
    #[error("\"{0}\" cannot be bid now")]
    BidUnavailable(Bid),
    #[error("only a hand worth under 3 thirds may ask for a redeal")]
    TooGoodToRedeal,
    #[error("{0} cannot be called: it is already held, or a higher rank must be called first")]
    CannotCall(Card),
    #[error("{0} is not a declaration of this hand")]
    UntrueDeclaration(CardSet),
    #[error("{0} is not in the widow")]
    NotInWidow(Card),
    #[error("{} must be chosen, not {found}", how_many(*min, *max))]
    WrongCount { min: u8, max: u8, found: usize },
}

impl Phase {
    /// What must be done, as the end of an error message.
    pub(crate) const fn awaited(self) -> &'static str {
        match self {
            Phase::Redeal => "pass or ask for a redeal",
            Phase::Bid => "bid or pass",
            Phase::Raise => "stay at solissimo or raise it",
            Phase::Call { .. } | Phase::Partner { .. } => "call a card",
            Phase::Trumps => "name trumps",
            Phase::Give { .. } => "give a card back",
            Phase::Discard { .. } => "discard",
            Phase::Take { .. } => "take from the widow",
            Phase::Declare => "declare, with or without cards",
            Phase::Card => "play a card",
            Phase::Over(_) => "deal again",
        }
    }
}

fn how_many(min: u8, max: u8) -> String {
    match (min, max) {
        (1, 1) => "1 card".into(),
        _ if min == max => format!("{min} cards"),
        _ => format!("{min} to {max} cards"),
    }
}

fn require(holds: bool, otherwise: Illegal) -> Result<(), Illegal> {
    if holds { Ok(()) } else { Err(otherwise) }
}

fn all_in(cards: CardSet, source: CardSet, otherwise: fn(Card) -> Illegal) -> Result<(), Illegal> {
    (cards - source)
        .lowest()
        .map_or(Ok(()), |card| Err(otherwise(card)))
}

/// Checks that none of the declarations is `untrue`.
fn none_untrue(mut untrue: impl Iterator<Item = Meld>) -> Result<(), Illegal> {
    untrue
        .next()
        .map_or(Ok(()), |meld| Err(Illegal::UntrueDeclaration(meld.cards())))
}

pub(super) fn check_count(found: usize, min: u8, max: u8) -> Result<(), Illegal> {
    require(
        (min.into()..=max.into()).contains(&found),
        Illegal::WrongCount { min, max, found },
    )
}

impl Table {
    /// The part of legality that anybody can check, given the cards that the actor could hold.
    pub(super) fn check_openly(&self, action: Action, could_hold: CardSet) -> Result<(), Illegal> {
        match (self.phase, action) {
            (Phase::Over(_), _) => Err(Illegal::DealOver),
            (Phase::Redeal, Action::Redeal)
            | (Phase::Trumps, Action::Trumps(_))
            | (Phase::Call { .. } | Phase::Partner { .. }, Action::Call(_)) => Ok(()),
            (Phase::Redeal | Phase::Bid | Phase::Raise, Action::Bid(bid)) => require(
                self.legal_bids().contains(&bid),
                Illegal::BidUnavailable(bid),
            ),
            (Phase::Give { .. }, Action::Give(card)) => {
                all_in(card.into(), could_hold, Illegal::NotHeld)
            }
            (Phase::Discard { min, max }, Action::Discard(cards)) => {
                all_in(cards, could_hold, Illegal::NotHeld).and(check_count(cards.len(), min, max))
            }
            (Phase::Take { min, max }, Action::Take(cards)) => all_in(
                cards,
                self.widow_left(),
                Illegal::NotInWidow,
            )
            .and(check_count(cards.len(), min, max)),
            (Phase::Declare, Action::Declare(melds)) => {
                let (dealt, shown) = (could_hold | self.played_by(self.turn), melds.cards());
                none_untrue(melds.iter().filter(|meld| !meld.cards().is_subset(dealt)))?;
                // Three of a rank deny the fourth.
                none_untrue(melds.without(Melds::in_hand(shown)).iter())
            }
            (Phase::Card, Action::Play(card, signal)) => {
                all_in(card.into(), could_hold, Illegal::NotHeld)?;
                let Some(signal) = signal else {
                    return Ok(());
                };
                self.check_signal(signal)?;
                let named = CardSet::from(signal.card(self.rules));
                require(
                    named.is_subset(could_hold - card),
                    Illegal::UntrueSignal(signal),
                )
            }
            (phase, _) => Err(Illegal::WrongPhase(phase)),
        }
    }
}

impl View {
    pub(crate) fn is_on_turn(&self) -> bool {
        self.table.turn == self.seat && !self.table.is_over()
    }

    /// # Errors
    ///
    /// With the reason, if the seat may not take `action` now.
    ///
    /// ```
    /// use tressette::{Action, CardSet, Game, Illegal, Options, Variant};
    ///
    /// let game = Game::new(Options::new(Variant::Tressette), 7);
    /// let view = game.view(game.turn().unwrap());
    /// let missing = (CardSet::PACK - view.hand()).lowest().unwrap();
    /// assert_eq!(view.check(Action::Play(missing, None)), Err(Illegal::NotHeld(missing)));
    /// assert!(view.legal_actions().iter().all(|&action| view.check(action).is_ok()));
    /// ```
    pub fn check(&self, action: Action) -> Result<(), Illegal> {
        require(
            self.table.is_over() || self.is_on_turn(),
            Illegal::NotYourTurn,
        )?;
        self.table.check_openly(action, self.hand)?;
        match action {
            Action::Redeal => require(
                self.hand.thirds() < REDEAL_BELOW_THIRDS,
                Illegal::TooGoodToRedeal,
            ),
            Action::Call(card) => {
                require(self.legal_cards().contains(card), Illegal::CannotCall(card))
            }
            Action::Declare(melds) => none_untrue(melds.without(self.melds()).iter()),
            Action::Play(card, Some(signal)) => require(
                self.legal_signals(card).contains(&signal),
                Illegal::UntrueSignal(signal),
            ),
            Action::Play(card, None) => (self.table.trick().suit()).map_or(Ok(()), |led| {
                require(self.legal_cards().contains(card), Illegal::MustFollow(led))
            }),
            _ => Ok(()),
        }
    }

    /// The cards that this seat may now play, call, give, discard or take.
    pub fn legal_cards(&self) -> CardSet {
        let missing = self.table.layout.pack - self.hand;
        match self.table.phase {
            _ if !self.is_on_turn() => CardSet::EMPTY,
            Phase::Card => self.table.trick().playable(self.hand),
            Phase::Give { .. } | Phase::Discard { .. } => self.hand,
            Phase::Take { .. } => self.table.widow_left(),
            Phase::Call { any: true } => missing,
            Phase::Partner { any: true } => self.table.layout.pack,
            Phase::Call { any: false } | Phase::Partner { any: false } => {
                let mut by_rank = Rank::ALL
                    .into_iter()
                    .rev()
                    .map(|rank| missing & CardSet::of_rank(rank));
                by_rank.find(|cards| !cards.is_empty()).unwrap_or_default()
            }
            Phase::Redeal
            | Phase::Bid
            | Phase::Raise
            | Phase::Trumps
            | Phase::Declare
            | Phase::Over(_) => CardSet::EMPTY,
        }
    }

    /// The ace that makes a declaration by being led now, if the seat holds one.
    pub(crate) fn declaring_lead(&self) -> Option<Card> {
        let cards = self.table.opening_meld()?.cards();
        let ace = (cards & CardSet::ACES).lowest();
        ace.filter(|_| cards.is_subset(self.hand))
    }

    /// The declarations in the hand as it was dealt.
    pub(crate) fn melds(&self) -> Melds {
        Melds::in_hand(self.dealt)
    }

    /// Every action that this seat may take.
    pub fn legal_actions(&self) -> Vec<Action> {
        let cards = self.legal_cards();
        match self.table.phase {
            _ if !self.is_on_turn() => Vec::new(),
            Phase::Card => {
                let signals = |card| {
                    [None]
                        .into_iter()
                        .chain(self.legal_signals(card).into_iter().map(Some))
                };
                cards
                    .iter()
                    .flat_map(|card| signals(card).map(move |signal| Action::Play(card, signal)))
                    .collect()
            }
            Phase::Declare => {
                let mut choices = vec![self.melds()];
                for meld in self.melds().iter() {
                    let left_out = Melds::from_iter([meld]);
                    choices.extend(choices.clone().into_iter().map(|it| it.without(left_out)));
                }
                choices.into_iter().map(Action::Declare).collect()
            }
            Phase::Trumps => Suit::ALL.map(Action::Trumps).into(),
            Phase::Call { .. } | Phase::Partner { .. } => cards.iter().map(Action::Call).collect(),
            Phase::Give { .. } => cards.iter().map(Action::Give).collect(),
            Phase::Discard { min, max } => subsets(cards, min, max).map(Action::Discard).collect(),
            Phase::Take { min, max } => subsets(cards, min, max).map(Action::Take).collect(),
            Phase::Redeal | Phase::Bid | Phase::Raise | Phase::Over(_) => {
                let redeal = self.check(Action::Redeal).is_ok().then_some(Action::Redeal);
                self.table
                    .legal_bids()
                    .into_iter()
                    .map(Action::Bid)
                    .chain(redeal)
                    .collect()
            }
        }
    }
}

fn subsets(cards: CardSet, min: u8, max: u8) -> impl Iterator<Item = CardSet> {
    let mut found = vec![CardSet::EMPTY];
    for card in cards {
        let grown: Vec<_> = found
            .iter()
            .filter(|set| set.len() < max.into())
            .map(|&set| set | card)
            .collect();
        found.extend(grown);
    }
    found.into_iter().filter(move |set| set.len() >= min.into())
}
