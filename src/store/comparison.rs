//! Two attempts at one challenge, side by side.

use std::cmp::Ordering;

use super::{ChallengeAttempt, SavedGame};
use crate::{
    cards::Seat,
    rules::{Action, Game, GameDeal, Goal, Phase},
};

/// Where two plays of one deal first part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fork {
    /// The challenger's seat, unless the bots themselves differed.
    pub seat: Seat,
    /// The trick's number, from 1; none before the play.
    pub trick: Option<usize>,
    pub own: Action,
    pub theirs: Action,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ComparedDeal {
    /// Its index in [`Game::deals`].
    pub index: usize,
    pub own: i32,
    pub theirs: Option<i32>,
    pub fork: Option<Fork>,
}

/// The deals that the player has finished. A friend's later ones are left out, since they would
/// give the cards away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comparison {
    pub deals: Vec<ComparedDeal>,
    are_fewer_better: bool,
}

impl Comparison {
    /// The player's deals stand alone unless `rival` met the same bots.
    pub fn of(saved: &SavedGame, rival: Option<&ChallengeAttempt>) -> Comparison {
        let is_fair =
            |it: &&ChallengeAttempt| (saved.challenge.iter()).any(|own| own.met_the_same_bots(it));
        Comparison::new(&saved.game, rival.filter(is_fair).map(|it| &it.game))
    }

    pub fn new(own: &Game, theirs: Option<&Game>) -> Comparison {
        let compare = |(index, deal): (usize, &GameDeal)| {
            let other = theirs.and_then(|game| game.deals().nth(index));
            Some(ComparedDeal {
                index,
                own: score(deal)?,
                theirs: other.and_then(score),
                fork: other.and_then(|other| fork(deal, other)),
            })
        };
        Comparison {
            deals: own.deals().enumerate().filter_map(compare).collect(),
            are_fewer_better: matches!(own.options().goal(), Goal::Avoid(_)),
        }
    }

    pub fn own_total(&self) -> i32 {
        self.deals.iter().map(|deal| deal.own).sum()
    }

    pub fn their_total(&self) -> Option<i32> {
        self.deals.iter().map(|deal| deal.theirs).sum()
    }

    /// Greater if the player has done better than the friend.
    pub fn verdict(&self) -> Option<Ordering> {
        let order = self.own_total().cmp(&self.their_total()?);
        Some(if self.are_fewer_better {
            order.reverse()
        } else {
            order
        })
    }
}

fn score(deal: &GameDeal) -> Option<i32> {
    Some(deal.state.outcome()?.scores()[Seat::default()])
}

fn fork(own: &GameDeal, other: &GameDeal) -> Option<Fork> {
    let mut pairs = own.steps().zip(&other.actions);
    let ((before, own), &theirs) = pairs.find(|((_, own), theirs)| own != *theirs)?;
    let table = before.table();
    Some(Fork {
        seat: table.turn,
        trick: (table.phase == Phase::Card).then(|| table.plays.len() / table.layout.seats + 1),
        own,
        theirs,
    })
}
