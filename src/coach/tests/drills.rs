//! Each kind of drill is proved over a thousand seeds, by the rules or the solver and apart from the
//! code that asks it.

use strum::VariantArray;

use super::after;
use crate::{
    bots::Brain,
    cards::{Card, CardSet, Rank, Suit},
    coach::{Answer, Course, Drill, Question, Row, Skill, Step, proof::sure_points},
    rules::{Action, Deal, Signal, Variant},
};

const DRILLS: u32 = 1_000;

fn games_with(skill: Skill) -> Vec<Variant> {
    let has_it = |course: &Course| {
        course
            .steps
            .iter()
            .flat_map(Step::skills)
            .any(|it| it == skill)
    };
    Course::ALL
        .into_iter()
        .filter(has_it)
        .map(|it| it.game)
        .collect()
}

/// Checks that `is_right` holds of each drill's answer and of none of its other choices, and that no
/// one place among the choices gives the answer away.
fn prove(skill: Skill, mut is_right: impl FnMut(&Question, Answer) -> bool) {
    let games = games_with(skill);
    let mut places = [0; 12];
    for seed in 0..DRILLS {
        let game = games[seed as usize % games.len()];
        let drill = Drill { game, skill, seed };
        let question = drill.question().unwrap();
        let mut right = question.choices.clone();
        right.retain(|&it| is_right(&question, it));
        assert_eq!(right, [question.answer], "{drill}");
        assert!(question.choices.len() > 1, "{drill}");
        places[question
            .choices
            .iter()
            .position(|&it| it == right[0])
            .unwrap()] += 1;
    }
    assert!(places.iter().all(|&it| it < DRILLS * 7 / 10), "{places:?}");
}

fn row(question: &Question, whose: Row) -> CardSet {
    let rows = question.rows.iter().filter(|it| it.0 == whose);
    rows.flat_map(|it| it.1.iter().copied()).collect()
}

fn offered(question: &Question) -> CardSet {
    let card = |choice: &Answer| match *choice {
        Answer::Card(card) => Some(card),
        _ => None,
    };
    question.choices.iter().map(card).collect()
}

/// The player's real hand, which must be the one shown.
fn hand(question: &Question) -> CardSet {
    let hand = question.deal.turn_view().hand;
    assert_eq!(hand, row(question, Row::Hand) | offered(question));
    hand
}

fn allows(deal: &Deal, card: Card, word: Option<Signal>) -> bool {
    deal.turn_view().check(Action::Play(card, word)).is_ok()
}

/// The cards of the suit that nobody has played: in a hand, or lying face down.
fn unplayed(question: &Question) -> CardSet {
    let deal = &question.deal;
    let held = deal.hands().0.into_iter().chain(deal.discards().0);
    let cards = held.collect::<CardSet>() | deal.talon().iter().copied().collect::<CardSet>();
    let watched: CardSet = question.watched.iter().flatten().copied().collect();
    assert_eq!(watched, CardSet::PACK - cards);
    cards.in_suit(question.suit.unwrap())
}

#[test]
fn the_card_named_is_on_offer_once() {
    prove(Skill::Name, |question, choice| {
        Some(choice) == question.card.map(Answer::Card)
    });
}

#[test]
fn the_winner_is_the_card_of_the_seat_that_took_the_trick() {
    prove(Skill::Winner, |question, choice| {
        let table = question.deal.table();
        let shown = table.tricks().next_back().unwrap().0.iter();
        assert!(
            shown
                .map(|it| Answer::Card(it.card))
                .eq(question.choices.clone())
        );
        let taker = table
            .seats()
            .find(|&it| (offered(question) - table.piles[it]).is_empty());
        matches!(choice, Answer::Card(card) if table.played_by(taker.unwrap()).contains(card))
    });
}

#[test]
fn the_card_to_follow_with_is_the_only_legal_one() {
    prove(Skill::Follow, |question, choice| {
        let hand = hand(question);
        let legal: CardSet = hand
            .iter()
            .filter(|&it| allows(&question.deal, it, None))
            .collect();
        match choice {
            Answer::Card(card) => legal == card.into(),
            _ => legal == hand,
        }
    });
}

#[test]
fn the_card_that_takes_does_when_it_is_played() {
    prove(Skill::Take, |question, choice| {
        let seat = question.deal.table().turn;
        let takes = |card| {
            after(question.deal, Action::Play(card, None)).table().piles[seat].contains(card)
        };
        match choice {
            Answer::Card(card) => takes(card),
            _ => !hand(question).iter().any(takes),
        }
    });
}

#[test]
fn a_pile_is_worth_its_cards() {
    prove(Skill::Pile, |question, choice| {
        let view = question.deal.turn_view();
        let pile = row(question, Row::Pile);
        assert_eq!(pile, view.table.piles[view.seat]);
        choice == Answer::Number(pile.iter().map(|it| view.worth(it)).sum())
    });
}

#[test]
fn a_hand_declares_its_napoletane_and_its_sets() {
    prove(Skill::Declare, |question, choice| {
        let hand = hand(question);
        let ranks = [Rank::Three, Rank::Two, Rank::Ace];
        let is_whole = |&suit: &Suit| ranks.iter().all(|&it| hand.contains(Card::new(it, suit)));
        let sets = ranks.map(|rank| (hand & CardSet::of_rank(rank)).len());
        let points = 3 * Suit::ALL.into_iter().filter(is_whole).count()
            + sets.into_iter().filter(|&it| it >= 3).sum::<usize>();
        choice == Answer::Number(points as u8)
    });
}

#[test]
fn the_true_word_is_the_one_that_the_rules_allow() {
    prove(Skill::Word, |question, choice| {
        let card = question
            .card
            .filter(|&it| hand(question).contains(it))
            .unwrap();
        matches!(choice, Answer::Word(word) if allows(&question.deal, card, Some(word)))
    });
}

#[test]
fn a_busso_is_the_partners_and_asks_for_the_best_legal_card() {
    prove(Skill::Busso, |question, choice| {
        let view = question.deal.turn_view();
        let lead = view.trick()[0];
        assert_eq!(Some(lead.seat), view.partner());
        assert_eq!(lead.signal, Some(Signal::Busso));
        assert_eq!(Some(lead.card), question.card);
        let legal = view.legal_cards();
        let is_best = |card| !legal.iter().any(|other| view.beats(other, card));
        matches!(choice, Answer::Card(card) if legal.contains(card) && is_best(card))
    });
}

#[test]
fn the_cards_left_are_those_that_really_are() {
    prove(Skill::Left, |question, choice| {
        choice == Answer::Number((unplayed(question) - hand(question)).len() as u8)
    });
}

#[test]
fn the_top_card_is_unplayed_and_unbeaten() {
    prove(Skill::Top, |question, choice| {
        let left = unplayed(question);
        let view = question.deal.turn_view();
        let is_best = |card| !left.iter().any(|other| view.beats(other, card));
        matches!(choice, Answer::Card(card) if left.contains(card) && is_best(card))
    });
}

#[test]
fn the_solver_scores_the_best_lead_above_every_other() {
    let mut brain = Brain::default();
    prove(Skill::Ending, |question, choice| {
        let deal = &question.deal;
        let shown = row(question, Row::Partner) | row(question, Row::Opponent) | hand(question);
        assert_eq!(shown, deal.hands().0.into_iter().collect());
        let results = sure_points(brain.solver(), deal, deal.table().turn);
        let most = results.iter().map(|it| it.1).max().unwrap();
        matches!(choice, Answer::Card(card) if results.contains(&(card, most)))
    });
}

#[test]
fn a_drill_is_named_by_its_text_and_is_the_same_each_time() {
    for &skill in Skill::VARIANTS {
        let game = games_with(skill)[0];
        let drill = Drill {
            game,
            skill,
            seed: 7,
        };
        assert_eq!(Drill::read(&drill.to_string()), Some(drill));
        assert_eq!(drill.question(), drill.question());
        assert_ne!(drill.question(), Drill { seed: 8, ..drill }.question());
    }
    assert_eq!(Drill::read("tressette juggling 1"), None);
}
