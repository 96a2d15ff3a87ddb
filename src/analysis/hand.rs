//! The name and the cards of one line.
//!
//! A line can often be read in several ways: suits stand before or after their ranks, `C` is the
//! cavallo or coppe, and Jack is a name. Each way is charged for what is odd about it, and the
//! cheapest wins.

use super::{
    Problem,
    words::{Initials, Token, Word},
};
use crate::{
    cards::{Card, CardSet, Rank, Suit},
    play::clip_name,
    typed::excerpt,
};

/// The charge for mixing two ways of writing.
const MIXED_STYLES: u32 = 16;
/// For each card too many or too few.
const MISCOUNT: u32 = 8;
const EMPTY_SUIT: u32 = 6;
const REPEAT: u32 = 4;
const MIXED_CASE: u32 = 2;
const UNPUNCTUATED: u32 = 1;
/// With more doubtful words than this, only the regular ways of reading them are tried.
const MOST_DOUBTS: usize = 6;
const PLAYERS: &str = "player seat hand giocatore giocatrice posto mano igrac igracica mjesto ruka";
const DASHES: [char; 4] = ['-', '–', '—', '−'];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandReading {
    /// How many words come before the cards.
    pub start: usize,
    pub cards: Vec<Card>,
    pub charge: u32,
    /// Whether other cards would fit as well.
    pub is_ambiguous: bool,
}

/// Whether the word can hardly be anything but a suit or a card.
pub fn shows_a_suit(word: &Word, initials: Initials) -> bool {
    let is_sure = word.plain.contains(|c: char| c.is_ascii_digit()) || word.plain.len() <= 2;
    match initials.meanings(word).first().map(Vec::as_slice) {
        Some([Token::Suit(_)]) => true,
        Some(tokens) => {
            let is_suited = |token: &Token| !matches!(token, Token::Rank(_) | Token::Void);
            // A name has one capital, and `AKQd` more.
            let is_run = word.raw.chars().skip(1).any(char::is_uppercase);
            (is_sure || is_run) && tokens.iter().any(is_suited)
        }
        None => false,
    }
}

/// How many words name a card or a suit, and could not as well be an initial or `dà`.
pub fn cards_shown(words: &[Word], initials: Initials) -> usize {
    let is_rank = |word: &Word| {
        matches!(
            initials.meanings(word).last().map(Vec::as_slice),
            Some([Token::Rank(_)])
        )
    };
    let is_shown = |&at: &usize| {
        let word = &words[at];
        let is_beside_rank = || {
            words[..at]
                .last()
                .into_iter()
                .chain(words.get(at + 1))
                .any(is_rank)
        };
        let is_prose = word.plain == "da" && word.raw != "dA";
        shows_a_suit(word, initials) && !is_prose && (word.plain.len() > 1 || is_beside_rank())
    };
    (0..words.len()).filter(is_shown).count()
}

/// As they were typed.
pub fn joined(words: &[Word]) -> String {
    words.iter().flat_map(|word| [word.raw, word.gap]).collect()
}

/// As a name.
pub fn quote(words: &[Word]) -> String {
    clip_name(
        &joined(words)
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" "),
    )
}

/// Reads a line that should hold about `size` cards.
pub fn read(words: &[Word], initials: Initials, size: usize) -> Result<HandReading, Problem> {
    let first_suit = words.iter().position(|word| shows_a_suit(word, initials));
    let before = &words[..first_suit.unwrap_or(words.len())];
    let is_unknown = |word: &Word| initials.meanings(word).is_empty();
    let starts = match before.iter().rposition(Word::has_colon) {
        Some(colon) => vec![colon + 1],
        None => {
            let start = before.iter().rposition(is_unknown).map_or(0, |at| at + 1);
            let is_card = |word: &Word| word.plain.len() > 1 && shows_a_suit(word, initials);
            // A line's number and a name may both look like ranks.
            let is_numbered = start == 0 && words.first().is_some_and(Word::is_numbering);
            let doubtful = words[start..].iter().take(1 + usize::from(is_numbered));
            // So may the end of `Player 2`, `Anna B` or `Anna R.`, but no other after a name.
            let may_be_name = |word: &&Word| match start.checked_sub(1) {
                None => true,
                Some(name) if word.is_number() => words[name].is_in(PLAYERS),
                Some(_) => {
                    word.plain.len() == 1
                        && (word.gap.contains('.') || shows_a_suit(word, initials))
                }
            };
            let doubtful = doubtful
                .take_while(|word| !is_card(word) && may_be_name(word))
                .count();
            let colon = words.iter().take(start + 3).position(Word::has_colon);
            (start..=start + doubtful)
                .chain(colon.map(|at| at + 1))
                .collect()
        }
    };
    let readings = starts
        .iter()
        .map(|&start| read_from(words, start, initials, size));
    readings
        .min_by_key(|reading| reading.as_ref().map_or(u32::MAX, |it| it.charge))
        .unwrap_or(Err(Problem::NoCards))
}

fn read_from(
    line: &[Word],
    start: usize,
    initials: Initials,
    size: usize,
) -> Result<HandReading, Problem> {
    let mut words = Vec::new();
    for word in &line[start..] {
        let meanings = initials.meanings(word);
        if meanings.is_empty() {
            return Err(Problem::Word {
                word: clip_name(word.raw),
                line: excerpt(&joined(line)),
            });
        }
        words.push((word, meanings));
    }
    let opens_void = line[..start]
        .last()
        .is_some_and(|it| it.gap.contains(DASHES));
    let mut found: Vec<(u32, Vec<Card>)> = Vec::new();
    for choice in choices(&words) {
        let chosen = || {
            words
                .iter()
                .zip(&choice)
                .map(|((word, meanings), &at)| (*word, &meanings[at]))
        };
        let mut tokens = Vec::from_iter(opens_void.then_some(Token::Void));
        for (word, meaning) in chosen() {
            tokens.extend(meaning);
            // In "3 d, - c" the dash belongs to the suit after the comma.
            let (before, after) =
                (word.gap.split_once([',', ';', '|', '/'])).unwrap_or((word.gap, ""));
            tokens.extend(before.contains(DASHES).then_some(Token::Void));
            tokens.extend(word.gap.contains([',', '.', '\t']).then_some(Token::Comma));
            tokens.extend(word.gap.contains([';', '|', '/']).then_some(Token::Stop));
            tokens.extend(after.contains(DASHES).then_some(Token::Void));
            tokens.extend(word.has_colon().then_some(Token::Colon));
        }
        let charge = style_charge(&tokens) + case_charge(chosen());
        let ways = [
            (punctuated(&tokens, &[Token::Comma, Token::Stop]), 0),
            (punctuated(&tokens, &[Token::Stop]), 0),
            (group(&tokens, true), UNPUNCTUATED),
            (group(&tokens, false), UNPUNCTUATED),
        ];
        let charged = ways.into_iter().filter_map(|(groups, extra)| {
            let (own, cards) = judge(&groups?, size);
            Some((charge + extra + own, cards))
        });
        found.extend(charged.min_by_key(|&(charge, _)| charge));
    }
    let best = found.iter().min_by_key(|(charge, _)| *charge);
    let (charge, cards) = best.ok_or_else(|| Problem::Unpaired(excerpt(&joined(line))))?;
    let set = |cards: &[Card]| cards.iter().copied().collect::<CardSet>();
    Ok(HandReading {
        start,
        is_ambiguous: cards.len() == size
            && (found.iter()).any(|(other, its)| other == charge && set(its) != set(cards)),
        cards: cards.clone(),
        charge: *charge,
    })
}

/// Each way to try of taking one meaning for every word.
fn choices(words: &[(&Word, &[Vec<Token>])]) -> Vec<Vec<usize>> {
    let counts: Vec<usize> = words.iter().map(|(_, meanings)| meanings.len()).collect();
    let is_whole = |token: &Token| matches!(token, Token::Card { .. });
    if words
        .iter()
        .all(|(_, meanings)| meanings[0].iter().all(is_whole))
    {
        return vec![vec![0; words.len()]];
    }
    if counts.iter().map(|count| count - 1).sum::<usize>() <= MOST_DOUBTS {
        let nth = |mut number: usize| {
            let digit = |&count: &usize| (number % count, number /= count).0;
            counts.iter().map(digit).collect()
        };
        return (0..counts.iter().product()).map(nth).collect();
    }
    // All as suits, all as ranks, or by turns.
    let by_turns = |as_rank: [bool; 2]| {
        let mut place = 0;
        let choose = |(_, meanings): &(&Word, &[Vec<Token>])| {
            place += meanings[0].len().min(1);
            usize::from(as_rank[place % 2]) * (meanings.len() - 1)
        };
        words.iter().map(choose).collect()
    };
    [[false, false], [true, true], [false, true], [true, false]]
        .map(by_turns)
        .into()
}

/// A suit with the ranks that are written by it.
struct Group {
    suit: Suit,
    ranks: Vec<Rank>,
    is_void: bool,
    /// Whether it is a whole card that faces the other way, and so takes no more ranks.
    is_closed: bool,
}

/// Gives each rank the suit before it, or the one after.
fn group(tokens: &[Token], suits_first: bool) -> Option<Vec<Group>> {
    let mut tokens = tokens.to_vec();
    let mut groups = Vec::<Group>::new();
    if !suits_first {
        tokens.reverse();
    }
    for token in tokens {
        let open = |suit, ranks, is_closed| Group {
            suit,
            ranks,
            is_void: false,
            is_closed,
        };
        match token {
            Token::Suit(suit) | Token::Letter(suit) => groups.push(open(suit, Vec::new(), false)),
            Token::Card {
                card,
                is_suit_first,
            } => {
                groups.push(open(
                    card.suit(),
                    vec![card.rank()],
                    is_suit_first != suits_first,
                ));
            }
            Token::Rank(rank) => groups
                .last_mut()
                .filter(|it| !it.is_closed)?
                .ranks
                .push(rank),
            Token::Void => groups
                .last_mut()
                .into_iter()
                .for_each(|it| it.is_void = true),
            Token::Colon if !suits_first => return None,
            Token::Comma | Token::Stop | Token::Colon => {}
        }
    }
    if !suits_first {
        groups.reverse();
        groups.iter_mut().for_each(|group| group.ranks.reverse());
    }
    Some(groups)
}

/// The groups, if `marks` part them. Each may then face its own way.
fn punctuated(tokens: &[Token], marks: &[Token]) -> Option<Vec<Group>> {
    let mut groups = Vec::new();
    for part in tokens.split(|token| marks.contains(token)) {
        let own = group(part, true).or_else(|| group(part, false));
        let is_void = part.contains(&Token::Void);
        let own = own.map(|own| Vec::from_iter(own.into_iter().map(|it| Group { is_void, ..it })));
        let has_ranks = part.iter().any(|it| matches!(it, Token::Rank(_)));
        let is_cards = |own: &[Group]| !has_ranks && own.iter().all(|it| it.ranks.len() == 1);
        groups.extend(own.filter(|own| own.len() <= 1 || is_cards(own))?);
    }
    Some(groups)
}

fn judge(groups: &[Group], size: usize) -> (u32, Vec<Card>) {
    let cards: Vec<Card> = groups
        .iter()
        .flat_map(|group| group.ranks.iter().map(|&rank| Card::new(rank, group.suit)))
        .collect();
    let suits = Suit::ALL.map(|suit| groups.iter().filter(|it| it.suit == suit).count());
    let is_by_card = groups.iter().all(|group| group.ranks.len() == 1);
    let is_by_suit = suits.iter().all(|&count| count <= 1);
    let empty = groups
        .iter()
        .filter(|it| it.ranks.is_empty() && !it.is_void);
    let repeats = cards.len() - cards.iter().copied().collect::<CardSet>().len();
    let charge = MIXED_STYLES * u32::from(!is_by_card && !is_by_suit)
        + MISCOUNT * cards.len().abs_diff(size) as u32
        + EMPTY_SUIT * empty.count() as u32
        + REPEAT * repeats as u32;
    (charge, cards)
}

fn style_charge(tokens: &[Token]) -> u32 {
    let has_names = tokens.iter().any(|it| matches!(it, Token::Suit(_)));
    let has_initials = tokens
        .iter()
        .any(|it| matches!(it, Token::Letter(_) | Token::Card { .. }));
    MIXED_STYLES * u32::from(has_names && has_initials)
}

/// People write all their ranks in one letter case, and all their suits in one.
fn case_charge<'a>(words: impl Iterator<Item = (&'a Word<'a>, &'a Vec<Token>)>) -> u32 {
    let mut seen = [[false; 2]; 2];
    for (word, meaning) in words {
        if let ([token], &[letter]) = (meaning.as_slice(), word.raw.as_bytes())
            && letter.is_ascii_alphabetic()
        {
            seen[usize::from(token.suit().is_some())][usize::from(letter.is_ascii_uppercase())] =
                true;
        }
    }
    MIXED_CASE * seen.iter().filter(|&&cases| cases == [true; 2]).count() as u32
}
