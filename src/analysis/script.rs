//! The play of a note, made at a table one action at a time, and written again.

use std::collections::VecDeque;

use super::{Labels, Problem, play::Item};
use crate::{
    cards::{Card, CardSet},
    rules::{Action, Bid, GameDeal, Melds, Phase, Signal, Table},
};

/// The play that is still to be made. What a card is for depends on the table at its turn.
#[derive(Clone, Debug, Default)]
pub struct Script {
    /// Those of each line end with a stop.
    items: VecDeque<Item>,
    /// Each line, with the count of all items up to its end.
    lines: Vec<(usize, String)>,
}

impl Script {
    pub fn extend(&mut self, items: Vec<Item>, line: String) {
        self.items.extend(items);
        self.lines.push((self.items.len(), line));
    }

    /// The line that the script has got to.
    pub fn line(&self) -> String {
        let done = self.lines.last().map_or(0, |&(all, _)| all) - self.items.len();
        let line = self.lines.iter().find(|&&(end, _)| end > done);
        line.map(|(_, line)| line.clone()).unwrap_or_default()
    }

    pub fn first_card(&self) -> Option<Card> {
        self.items.iter().copied().find_map(Item::card)
    }

    /// Call it once there is no next action. It refuses a play that goes on at a later trick.
    pub fn check_end(&self, table: &Table) -> Result<(), Problem> {
        match (self.items.front(), self.first_card()) {
            (Some(Item::Trick(_)), Some(_)) => Err(Problem::Skipped {
                line: self.line(),
                trick: table.tricks().len() + 1,
            }),
            _ => Ok(()),
        }
    }

    /// The next action at `table`. Passes, an empty take and an empty declaration may be left unsaid.
    pub fn next(&mut self, table: &Table) -> Option<Action> {
        let is_auction = matches!(table.phase, Phase::Bid | Phase::Raise);
        let is_spare = |item: &mut Item| match *item {
            Item::Stop => true,
            Item::Trick(number) => number.min(table.layout.tricks()) <= table.tricks().len() + 1,
            // It says who took the trick.
            Item::Take => table.phase == Phase::Card || table.is_over(),
            Item::Bid(Bid::Pass) => table.phase != Phase::Bid && table.contract.is_some(),
            Item::Bid(Bid::Chiamo) => matches!(table.phase, Phase::Call { .. }),
            // As a heading without its colon.
            Item::Bid(Bid::Play) => !table.options.variant().bids().contains(&Bid::Play),
            _ => false,
        };
        while self.items.pop_front_if(is_spare).is_some() {}
        match (*self.items.front()?, table.phase) {
            (Item::Trick(_), _) => return None,
            (Item::Declare(_), Phase::Declare) => {}
            (_, Phase::Declare) => return Some(Action::Declare(Melds::default())),
            (Item::Bid(_), _) | (Item::Take, Phase::Take { .. }) => {}
            (_, Phase::Take { max: 0, .. }) => return Some(Action::Take(CardSet::EMPTY)),
            (_, Phase::Raise) => return Some(Action::Bid(Bid::Solissimo)),
            _ if is_auction && table.contract.is_some() => return Some(Action::PASS),
            _ => {}
        }
        let most = match table.phase {
            Phase::Discard { max, .. } | Phase::Take { max, .. } => max.into(),
            _ => usize::MAX,
        };
        Some(match (self.items.pop_front()?, table.phase) {
            (Item::Bid(bid), _) => Action::Bid(bid),
            (Item::Declare(melds), _) => Action::Declare(melds),
            (Item::Discard, _) => Action::Discard(self.cards(most)),
            (Item::Take, _) => Action::Take(self.cards(most)),
            (Item::Card(card), Phase::Call { .. }) => Action::Call(card),
            (Item::Card(card), Phase::Give { .. }) => Action::Give(card),
            (Item::Card(card), _) => Action::Play(card, self.signal_after(table)),
            (Item::Signal(signal), _) => Action::Play(self.cards(1).lowest()?, Some(signal)),
            (Item::Stop | Item::Trick(_), _) => return None,
        })
    }

    fn cards(&mut self, most: usize) -> CardSet {
        let next = || {
            self.items
                .pop_front_if(|item| item.card().is_some())?
                .card()
        };
        std::iter::from_fn(next).take(most).collect()
    }

    /// The word that is written after a lead. After any other card it belongs to the next.
    fn signal_after(&mut self, table: &Table) -> Option<Signal> {
        let (Some(&Item::Signal(signal)), []) = (self.items.front(), table.trick().0) else {
            return None;
        };
        self.items.pop_front();
        Some(signal)
    }
}

/// An action as [`Script`] reads it back.
pub fn write_action(action: Action, labels: &Labels) -> String {
    match action {
        Action::Discard(cards) => format!("{} {cards}", labels.discard).trim_end().to_owned(),
        Action::Take(cards) => format!("{} {cards}", labels.take).trim_end().to_owned(),
        Action::Call(card) | Action::Give(card) => card.to_string(),
        _ => action.to_string(),
    }
}

/// The actions of a deal, with a semicolon after each trick and each step before the play.
pub fn write(deal: &GameDeal, labels: &Labels) -> String {
    let mut text = String::new();
    for (before, action) in deal.steps() {
        if !text.is_empty() {
            text += if before.table().trick().0.is_empty() {
                "; "
            } else {
                " "
            };
        }
        text += &write_action(action, labels);
    }
    text
}
