//! Cards and moves as letters, for links. Links that people hold depend on every one of them.

use crate::{
    cards::{Card, CardSet, Rank},
    rules::{Action, Bid, Melds, Move, Signal},
};

/// One character for each card, in the order of [`CardSet::PACK`].
const CARDS: &str = "abcdefghijklmnopqrstuvwxyz0123456789ABCD";
const SIGNALS: &str = "EFG";
const BIDS: &str = "HIJKLMN";
const REDEAL: char = 'O';
const CALL: char = 'P';
const GIVE: char = 'Q';
const DISCARD: char = 'R';
const TAKE: char = 'S';
const DECLARE: char = 'T';
/// Closes the cards of one declaration.
const MELD_END: char = 'U';
/// Begins an action that has no letter: its notation in lower case, up to [`END`].
const SPELLED: char = 'V';
/// Stands for a space in it.
const SPACE: &str = "W";
/// Outside a spelled action, begins a bid of a rank or of points. One of [`FIGURES`] says which.
const FIGURE: char = 'W';
const FIGURES: &str = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const NEXT: char = 'X';
const SKIP: char = 'Y';
/// Closes the cards of a discard or a take, or a seat's declarations.
const END: char = 'Z';

pub(super) fn card_of(letter: char) -> Option<Card> {
    CardSet::PACK.iter().nth(CARDS.find(letter)?)
}

pub(super) fn letter_of(card: Card) -> Option<char> {
    let place = CardSet::PACK.iter().position(|known| known == card)?;
    CARDS.chars().nth(place)
}

/// The bids that have a figure. The few higher promises are spelled.
fn figures() -> impl Iterator<Item = (char, Action)> {
    let bids = Rank::ALL.map(Bid::Rank).into_iter();
    let bids = bids.chain((61..=120).map(Bid::Points));
    FIGURES.chars().zip(bids.map(Action::Bid))
}

pub(super) fn write_moves(moves: &[Move]) -> String {
    let mut text = String::new();
    for &step in moves {
        let Move::Act(action) = step else {
            text.push(if step == Move::Next { NEXT } else { SKIP });
            continue;
        };
        if let Some((figure, _)) = figures().find(|&(_, bid)| bid == action) {
            text.extend([FIGURE, figure]);
            continue;
        }
        let letter = match action {
            Action::Play(card, None) => letter_of(card),
            Action::Play(_, Some(signal)) => SIGNALS.chars().nth(signal as usize),
            Action::Bid(bid) => bid.word_number().and_then(|at| BIDS.chars().nth(at)),
            Action::Redeal => Some(REDEAL),
            Action::Call(_) => Some(CALL),
            Action::Give(_) => Some(GIVE),
            Action::Discard(_) => Some(DISCARD),
            Action::Take(_) => Some(TAKE),
            Action::Declare(_) => Some(DECLARE),
            Action::Trumps(_) => None,
        };
        let Some(letter) = letter else {
            let notation = action.to_string().to_lowercase().replace(' ', SPACE);
            text.extend([SPELLED].into_iter().chain(notation.chars()).chain([END]));
            continue;
        };
        text.push(letter);
        if matches!(action, Action::Play(_, None)) {
            continue;
        }
        if let Action::Declare(melds) = action {
            for meld in melds.iter() {
                text.extend(meld.cards().iter().filter_map(letter_of).chain([MELD_END]));
            }
            text.push(END);
            continue;
        }
        text.extend(action.cards().iter().filter_map(letter_of));
        text.extend(matches!(action, Action::Discard(_) | Action::Take(_)).then_some(END));
    }
    text
}

pub(super) fn read_moves(text: &str) -> Option<Vec<Move>> {
    let (mut letters, mut moves) = (text.chars(), Vec::new());
    while let Some(letter) = letters.next() {
        moves.push(match letter {
            NEXT => Move::Next,
            SKIP => Move::Skip,
            _ => Move::Act(read_action(letter, &mut letters)?),
        });
    }
    Some(moves)
}

fn read_action(letter: char, rest: &mut impl Iterator<Item = char>) -> Option<Action> {
    if letter == SPELLED {
        let text: String = rest.take_while(|&letter| letter != END).collect();
        return text.replace(SPACE, " ").parse().ok();
    }
    if letter == FIGURE {
        let figure = rest.next()?;
        return figures().find_map(|(known, bid)| (known == figure).then_some(bid));
    }
    if letter == DECLARE {
        let text: String = rest.take_while(|&letter| letter != END).collect();
        let add = |melds: Melds, one: &str| {
            Some(melds.union(Melds::made_of(
                one.chars().map(card_of).collect::<Option<_>>()?,
            )?))
        };
        let melds = text
            .split_terminator(MELD_END)
            .try_fold(Melds::default(), add);
        return melds.map(Action::Declare);
    }
    let mut cards = rest.take_while(|&letter| letter != END).map(card_of);
    Some(match (letter, SIGNALS.find(letter), BIDS.find(letter)) {
        (REDEAL, ..) => Action::Redeal,
        (CALL, ..) => Action::Call(cards.next()??),
        (GIVE, ..) => Action::Give(cards.next()??),
        (DISCARD, ..) => Action::Discard(cards.collect::<Option<_>>()?),
        (TAKE, ..) => Action::Take(cards.collect::<Option<_>>()?),
        (_, Some(signal), _) => Action::Play(cards.next()??, Some(*Signal::WORDS.get(signal)?)),
        (_, _, Some(bid)) => Action::Bid(*Bid::WORDS.get(bid)?),
        _ => Action::Play(card_of(letter)?, None),
    })
}
