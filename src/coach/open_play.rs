//! The best play of a deal from some point on, with every hand open.

use serde::{Deserialize, Serialize};

use super::{Scale, hindsight::played_out, points::deal_for_points, proof::solved_points};
use crate::{
    bots::search::Searcher,
    cards::Card,
    rules::{Action, Deal, Phase},
};

/// The solver's nodes for all the cards of one turn. Few whole deals need a tenth of this.
const MOST_NODES: u64 = 40_000_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OpenPlay {
    /// What the seat on turn makes after each legal card, on the game's [`Scale`]. None before the
    /// play.
    pub cards: Vec<(Card, i32)>,
    /// The actions to the end of the deal.
    pub line: Vec<Action>,
    /// How many of them come before the solver applies. Those are Expert's instinct, from each
    /// seat's own cards. If there are any, `cards` is what that makes too.
    pub unproved: usize,
}

impl OpenPlay {
    pub fn new(searcher: &mut Searcher, deal: &Deal) -> OpenPlay {
        let start = deal_for_points(deal);
        let sign = Scale::of(&start.table().options).sign();
        let mut deal = start;
        let mut line = Vec::new();
        let mut unproved = 0;
        let mut cards = None;
        while !deal.table().is_over() {
            let nodes = if (searcher.out_of_time)() {
                0
            } else {
                MOST_NODES
            };
            let solved = solved_points(searcher.solver, &deal, nodes);
            let natural = searcher.instinct(&deal.turn_view());
            // Of cards that are as good, Expert's reads most like a player's.
            let merit =
                |&&(card, points): &&(Card, i32)| (sign * points, natural.cards().contains(card));
            let best = solved.iter().flatten().max_by_key(merit);
            let action = best.map_or(natural, |&(card, _)| Action::Play(card, None));
            if deal.apply(action).is_err() {
                break;
            }
            line.push(action);
            unproved = if solved.is_some() {
                unproved
            } else {
                line.len()
            };
            cards.get_or_insert(solved);
        }
        let estimate = |card| (card, played_out(searcher, start, Action::Play(card, None)));
        let cards = cards
            .flatten()
            .unwrap_or_else(|| match start.table().phase {
                Phase::Card => start
                    .turn_view()
                    .legal_cards()
                    .iter()
                    .map(estimate)
                    .collect(),
                _ => Vec::new(),
            });
        OpenPlay {
            cards,
            line,
            unproved,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        bots::Brain,
        coach::points,
        rules::{
            Options, Variant,
            tests::{play_randomly, random_deal, rng},
        },
    };

    #[test]
    fn the_line_is_legal_and_makes_what_the_best_card_promises() {
        let mut brain = Brain::default();
        let mut rng = rng(3);
        let mut proved = 0;
        for (variant, steps) in
            Variant::studied().flat_map(|it| [14, 17, 22].map(|steps| (it, steps)))
        {
            let options = Options::new(variant);
            let mut deal = random_deal(options, &mut rng);
            play_randomly(&mut deal, steps, &mut rng);
            let seat = deal.state.table().turn;
            let open = OpenPlay::new(
                &mut brain.searcher(variant, &|| false).unwrap(),
                &deal.state,
            );
            open.line
                .iter()
                .for_each(|&action| deal.apply(action).unwrap());
            let made = points(&options, &deal.state.outcome().unwrap(), seat);
            if open.unproved == 0 && !open.line.is_empty() {
                assert_eq!(
                    open.cards.iter().map(|it| it.1).max(),
                    Some(made),
                    "{variant}"
                );
                proved += 1;
            }
            assert!(variant != Variant::Traversone || open.unproved == open.line.len());
        }
        assert!(proved >= 7);
    }
}
