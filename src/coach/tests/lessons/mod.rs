//! Each lesson is replayed through the rules, with every choice, and held to what its texts claim.

mod basics;
mod games;
mod strategy;
mod trumps;

use super::{ME, action, after};
use crate::{
    cards::{Card, CardSet, Seat},
    coach::{Lesson, Topic, lessons::LessonStep},
    rules::Deal,
};

const PARTNER: Seat = Seat::new(2);

/// Calls `check` with each step and the deal at which its text shows, for every way of getting
/// there.
fn visit(topic: Topic, mut check: impl FnMut(&LessonStep, &Deal)) {
    let lesson = Lesson::new(topic).unwrap();
    let mut deals = vec![*lesson.game.deal()];
    for step in &lesson.steps {
        if let Some(game) = &step.new_game {
            deals = vec![*game.deal()];
        }
        let next = deals.iter().flat_map(|&deal| {
            check(step, &deal);
            let legal = step
                .choices
                .iter()
                .filter(|&&choice| deal.view(ME).check(choice).is_ok());
            let chosen: Vec<_> = legal.map(|&choice| after(deal, choice)).collect();
            assert_eq!(
                chosen.is_empty(),
                step.choices.is_empty(),
                "{} leaves the learner stuck",
                step.id
            );
            if chosen.is_empty() {
                vec![deal]
            } else {
                chosen
            }
        });
        let reply = |deal: Deal, &action| {
            assert_ne!(deal.table().turn, ME, "{} plays for the learner", step.id);
            after(deal, action)
        };
        deals = next
            .map(|deal| step.replies.iter().fold(deal, reply))
            .collect();
    }
}

/// `deal` after `actions`, which are separated by commas.
fn played_on(deal: &Deal, actions: &str) -> Deal {
    actions.split(',').map(action).fold(*deal, after)
}

/// The cards of other hands, the widow and the stock.
fn still_out(deal: &Deal) -> CardSet {
    CardSet::PACK - deal.table().played() - deal.hands()[ME]
}

/// The learner's cards that no card still out can beat.
fn masters(deal: &Deal) -> CardSet {
    let is_best = |&card: &Card| (CardSet::above(card) & still_out(deal)).is_empty();
    deal.hands()[ME].iter().filter(is_best).collect()
}

fn winning(deal: &Deal) -> (Seat, String) {
    deal.table()
        .trick()
        .best()
        .map(|play| (play.seat, play.card.to_string()))
        .unwrap()
}

/// The learner's legal cards that beat the table and everything in other hands that could still be
/// played to it.
fn winners(deal: &Deal) -> CardSet {
    let table = deal.table();
    let later: CardSet = (1..table.layout.seats - table.trick().0.len())
        .map(|at| deal.hands().0[at])
        .collect();
    let beats_table = |card: &Card| {
        table
            .trick()
            .best()
            .is_none_or(|best| card.beats(best.card))
    };
    let legal = deal.view(ME).legal_cards();
    legal
        .iter()
        .filter(beats_table)
        .filter(|&card| (CardSet::above(card) & later).is_empty())
        .collect()
}

fn offered(step: &LessonStep) -> CardSet {
    step.choices.iter().map(|choice| choice.cards()).collect()
}

fn shown(step: &LessonStep) -> CardSet {
    step.shown.iter().copied().collect()
}

#[test]
fn every_lesson_is_short_and_its_steps_have_their_own_names() {
    for topic in Topic::ALL {
        let steps = Lesson::new(topic).unwrap().steps;
        assert!(
            (5..=8).contains(&steps.len())
                && steps.iter().filter(|step| !step.choices.is_empty()).count() >= 3
        );
        assert!(
            steps
                .iter()
                .all(|step| steps.iter().filter(|other| other.id == step.id).count() == 1)
        );
    }
}

#[test]
fn a_deal_ends_with_a_step_to_read_so_that_the_last_choice_is_seen() {
    for topic in Topic::ALL {
        let steps = Lesson::new(topic).unwrap().steps;
        for (at, step) in steps.iter().enumerate() {
            if steps.get(at + 1).is_none_or(|next| next.new_game.is_some()) {
                assert!(
                    step.choices.is_empty() && step.replies.is_empty(),
                    "{}",
                    step.id
                );
            }
        }
    }
}
