//! What the rules need to know of a hand that only its holder can see.

use crate::{
    cards::{Card, CardSet, Rank, Seat},
    rules::{Action, Choice, Deal, Melds, SeenAction, Setting, Table, View},
};

/// Each is answered with cards, or with none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// Whether the seat holds all of these: the card that opens, a called card, the maraffa.
    Holds(CardSet),
    /// The declarations in the hand as dealt.
    Declares,
    /// Those that a drawn card completes, once the trick's last card has been played.
    Completes { drawn: Card, played: Card },
}

impl Question {
    /// The true answer, from the seat's view before the action that raises the question.
    pub fn answer(self, view: &View) -> CardSet {
        match self {
            Question::Holds(cards) if cards.is_subset(view.hand) => cards,
            Question::Holds(_) => CardSet::EMPTY,
            Question::Declares => view.melds().cards(),
            Question::Completes { drawn, played } => {
                Melds::completed_by(drawn, (view.hand - played) | drawn).cards()
            }
        }
    }

    /// Those that an action raises, given the table `after` it as far as that is known. Draws raise
    /// theirs later, once the cards have been seen.
    pub fn raised(deal: &Deal, seen: SeenAction, after: &Table) -> Vec<(Seat, Question)> {
        let before = deal.table();
        let mut questions = Question::declarations(Some(before), after);
        if let Some(call) = after.call.filter(|_| before.call.is_none()) {
            let others = before.seats().filter(|&seat| seat != before.turn);
            questions.extend(others.map(|seat| (seat, Question::Holds(call.card.into()))));
        }
        if let SeenAction::Open(Action::Play(card, _)) = seen
            && let Some(meld) = before.opening_meld()
            && card.rank() == Rank::Ace
            && meld.cards().contains(card)
        {
            questions.push((before.turn, Question::Holds(meld.cards())));
        }
        questions
    }

    /// For the seats whose turn to declare has just come, where nobody claims by hand.
    pub fn declarations(before: Option<&Table>, after: &Table) -> Vec<(Seat, Question)> {
        let is_due = |&seat: &Seat| {
            after.has_declared[seat]
                && before.is_none_or(|before| !before.has_declared[seat])
                && after.options.get(Setting::Claims) != Choice::ByHand
        };
        let due = after.seats().filter(is_due);
        due.map(|seat| (seat, Question::Declares)).collect()
    }
}
