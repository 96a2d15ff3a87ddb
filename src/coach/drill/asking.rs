//! The question, if any, that a moment of a deal makes for each skill.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::{Answer, Question, Row, Skill, ending::best_lead};
use crate::{
    cards::{Card, CardSet, Rank, Suit},
    rules::{Deal, Play, Signal, shuffle},
};

const COURTS: [Rank; 3] = [Rank::King, Rank::Knight, Rank::Knave];
const DECLARED: [u8; 5] = [0, 3, 4, 6, 7];

pub(super) fn ask(skill: Skill, deal: &Deal, rng: &mut ChaCha8Rng) -> Option<Question> {
    let blank = Question {
        skill,
        deal: *deal,
        watched: Vec::new(),
        rows: Vec::new(),
        card: None,
        suit: None,
        choices: Vec::new(),
        answer: Answer::NoCard,
        figures: [0; 2],
    };
    match skill {
        Skill::Name => name(blank, rng),
        Skill::Winner => winner(blank),
        Skill::Follow => follow(blank),
        Skill::Take => take(blank),
        Skill::Pile => pile(blank, rng),
        Skill::Declare => declare(blank),
        Skill::Word => word(blank, rng),
        Skill::Busso => busso(blank),
        Skill::Left => left(blank, rng),
        Skill::Top => top(blank, rng),
        Skill::Ending => ending(blank),
    }
}

fn hand(deal: &Deal) -> CardSet {
    deal.hands()[deal.table().turn]
}

fn cards_of(plays: &[Play]) -> Vec<Card> {
    plays.iter().map(|play| play.card).collect()
}

fn in_order(cards: CardSet) -> Vec<Card> {
    cards.iter().rev().collect()
}

fn one_of(cards: impl IntoIterator<Item = Card>) -> Vec<Answer> {
    cards.into_iter().map(Answer::Card).collect()
}

fn pick<T: Copy>(items: impl IntoIterator<Item = T>, rng: &mut ChaCha8Rng) -> Option<T> {
    let mut items: Vec<T> = items.into_iter().collect();
    shuffle(&mut items, rng);
    items.first().copied()
}

/// Five numbers in a row, with `answer` anywhere among them.
fn around(answer: u8, rng: &mut ChaCha8Rng) -> Vec<Answer> {
    let lowest = answer.saturating_sub(rng.random_range(0..5));
    (lowest..lowest + 5).map(Answer::Number).collect()
}

/// A court card, among others of its suit and of its rank.
fn name(blank: Question, rng: &mut ChaCha8Rng) -> Option<Question> {
    let mut cards = cards_of(blank.deal.table().plays.rchunks_exact(8).next()?);
    shuffle(&mut cards, rng);
    let courts = || cards.iter().filter(|it| COURTS.contains(&it.rank()));
    let &card = courts().find(|card| {
        courts().filter(|it| it.suit() == card.suit()).count() > 1
            && courts().any(|it| it.suit() != card.suit())
    })?;
    Some(Question {
        card: Some(card),
        choices: one_of(cards),
        answer: Answer::Card(card),
        ..blank
    })
}

/// Where all may be of one suit, most tricks are: those are only asked if a 2 or a 3 is in them.
fn winner(blank: Question) -> Option<Question> {
    let table = blank.deal.table();
    let trick = table.tricks().next_back()?;
    let suit = trick.suit()?;
    let odd = CardSet::of_rank(Rank::Two) | CardSet::of_rank(Rank::Three);
    let is_telling = trick
        .cards()
        .iter()
        .any(|it| it.suit() != suit || odd.contains(it));
    (is_telling && table.trick().0.is_empty()).then_some(Question {
        suit: Some(suit),
        choices: one_of(cards_of(trick.0)),
        answer: Answer::Card(trick.best()?.card),
        ..blank.clone()
    })
}

/// The trick so far above the hand, of which one card is right, or else `otherwise`.
fn from_hand(blank: Question, right: CardSet, otherwise: Option<Answer>) -> Option<Question> {
    let trick = blank.deal.table().trick();
    let mut choices = one_of(in_order(hand(&blank.deal)));
    choices.extend(otherwise);
    (right.len() <= 1).then_some(Question {
        rows: vec![(Row::Trick, cards_of(trick.0))],
        card: Some(trick.best()?.card),
        suit: trick.suit(),
        choices,
        answer: right.lowest().map(Answer::Card).or(otherwise)?,
        ..blank
    })
}

fn follow(blank: Question) -> Option<Question> {
    let hand = Some(hand(&blank.deal)).filter(|it| (4..=8).contains(&it.len()))?;
    let table = blank.deal.table();
    let led = table.trick().suit().filter(|_| table.rules.must_follow)?;
    from_hand(blank, hand.in_suit(led), Some(Answer::AnyCard))
}

fn take(blank: Question) -> Option<Question> {
    let table = blank.deal.table();
    let trick = table.trick();
    let is_last = trick.0.len() + 1 == table.layout.seats;
    let best = trick.best().filter(|_| is_last)?.card;
    let takers = trick.playable(hand(&blank.deal)) & table.rules.beaters(best);
    from_hand(blank, takers, Some(Answer::NoCard))
}

/// Only where there is a choice, and the opponent between has not beaten the best card already.
fn busso(blank: Question) -> Option<Question> {
    let table = blank.deal.table();
    let trick = table.trick();
    let lead = trick.lead()?;
    let own = hand(&blank.deal).in_suit(lead.card.suit());
    let best = own.highest().filter(|_| own.len() > 1)?;
    let is_asked =
        lead.signal == Some(Signal::Busso) && table.partner(table.turn) == Some(lead.seat);
    let is_beaten = trick.0[1..].iter().any(|play| play.card.beats(best));
    let question = from_hand(blank.clone(), best.into(), None)?;
    (is_asked && !is_beaten).then_some(Question {
        card: Some(lead.card),
        ..question
    })
}

fn pile(blank: Question, rng: &mut ChaCha8Rng) -> Option<Question> {
    let table = blank.deal.table();
    let pile = table.piles[table.turn];
    let worth = table.rules.ranking.worth_of(pile);
    let mut cards = in_order(pile);
    shuffle(&mut cards, rng);
    ((6..=9).contains(&pile.len()) && worth > 2).then(|| Question {
        rows: vec![(Row::Pile, cards)],
        choices: around(worth, rng),
        answer: Answer::Number(worth),
        ..blank
    })
}

/// Only hands with enough high cards to need a second look.
fn declare(blank: Question) -> Option<Question> {
    let table = blank.deal.table();
    let hand = hand(&blank.deal);
    let points = table.declared(table.turn);
    let high = hand.iter().filter(|it| it.rank() >= Rank::Ace).count();
    let is_telling = table.plays.is_empty() && high >= 4 && DECLARED.contains(&points);
    is_telling.then(|| Question {
        rows: vec![(Row::Hand, in_order(hand))],
        choices: DECLARED.map(Answer::Number).into(),
        answer: Answer::Number(points),
        ..blank
    })
}

fn word(blank: Question, rng: &mut ChaCha8Rng) -> Option<Question> {
    let view = blank.deal.turn_view();
    let words = [Signal::Volo, Signal::Striscio];
    let word = pick(words, rng).filter(|_| view.may_signal())?;
    let fitting = view.hand.iter().filter(|&it| view.true_word(it) == word);
    let card = pick(fitting, rng)?;
    Some(Question {
        rows: vec![(Row::Hand, in_order(view.hand))],
        card: Some(card),
        suit: Some(card.suit()),
        choices: words.map(Answer::Word).into(),
        answer: Answer::Word(word),
        ..blank
    })
}

/// The first dozen cards or so to watch, and a suit of which `is_telling`: trumps, if there are any.
fn watching(
    blank: Question,
    is_telling: impl Fn(Suit, CardSet) -> bool,
    rng: &mut ChaCha8Rng,
) -> Option<(Question, Suit)> {
    let table = blank.deal.table();
    let suits = Suit::ALL.into_iter().filter(|&suit| {
        table.rules.trumps.is_none_or(|trumps| trumps == suit)
            && is_telling(suit, table.played().in_suit(suit))
    });
    let is_time = table.plays.len() >= 12 && table.trick().0.is_empty();
    let suit = pick(suits, rng).filter(|_| is_time)?;
    let question = Question {
        watched: table.tricks().map(|trick| cards_of(trick.0)).collect(),
        suit: Some(suit),
        ..blank
    };
    Some((question, suit))
}

fn left(blank: Question, rng: &mut ChaCha8Rng) -> Option<Question> {
    let hand = hand(&blank.deal);
    let (question, suit) = watching(blank, |_, gone| gone.len() >= 3, rng)?;
    let gone = question.deal.table().played().in_suit(suit).len() as u8;
    let held = hand.in_suit(suit).len() as u8;
    let out = CardSet::of_suit(suit).len() as u8 - gone - held;
    Some(Question {
        rows: vec![(Row::Hand, in_order(hand))],
        choices: around(out, rng),
        answer: Answer::Number(out),
        figures: [gone, held],
        ..question
    })
}

fn top(blank: Question, rng: &mut ChaCha8Rng) -> Option<Question> {
    let table = *blank.deal.table();
    let highest = |suit| {
        let ranks = table.rules.ranking.ranks().into_iter().rev().take(5);
        ranks.map(move |rank| Card::new(rank, suit))
    };
    let best_left = |suit| highest(suit).find(|&it| !table.played().contains(it));
    // The top card may still be out, but only after others have fallen around it.
    let is_telling =
        |suit, gone: CardSet| highest(suit).filter(|&it| gone.contains(it)).count() > 1;
    let (question, suit) = watching(blank, is_telling, rng)?;
    Some(Question {
        choices: one_of(highest(suit)),
        answer: Answer::Card(best_left(suit)?),
        ..question
    })
}

fn ending(blank: Question) -> Option<Question> {
    let deal = blank.deal;
    let table = deal.table();
    let hand = hand(&deal);
    let cards = if table.layout.seats == 2 { 3 } else { 2 };
    let has_stock = usize::from(table.talon) > table.layout.widow;
    if hand.len() != cards || has_stock || !table.trick().0.is_empty() {
        return None;
    }
    let (best, figures) = best_lead(&deal)?;
    let others = (1..table.layout.seats).map(|steps| {
        let seat = table.turn.after(steps, table.layout.seats);
        let row = match table.side(seat) == table.side(table.turn) {
            true => Row::Partner,
            false => Row::Opponent,
        };
        (row, in_order(deal.hands()[seat]))
    });
    let aside = Some((Row::Aside, in_order(deal.aside()))).filter(|it| !it.1.is_empty());
    Some(Question {
        rows: others.chain(aside).collect(),
        choices: one_of(in_order(hand)),
        answer: Answer::Card(best),
        figures,
        ..blank
    })
}
