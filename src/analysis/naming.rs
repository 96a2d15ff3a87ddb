//! Whose hand it is, from the words before its cards.

use super::{
    hand::quote,
    opening::{self, Role},
    words::{HAD, Word},
};

const CARDS: &str = "hand cards mano carte karte ruka ruci";
/// What a sentence about a hand may begin with.
const OPENERS: &str = "and while then finally yesterday e ed mentre poi invece infine ieri a dok \
    zatim onda jucer";

/// The name and any role. A chat's heading, a line's number and the words of a sentence are left
/// out.
pub fn named(words: &[Word]) -> (String, Option<Role>) {
    let earlier = words.iter().rev().skip(1).position(Word::has_colon);
    let own = &words[earlier.map_or(0, |back| words.len() - 1 - back)..];
    let own = &own[own.iter().take_while(|word| word.is_number()).count()..];
    let own = without_sentence(own);
    let role = opening::mark_in(own);
    let mut name = own.to_vec();
    name.retain(|word| role.is_none() || !opening::is_its_word(word));
    let is_in_brackets = name.iter().rev().skip(1).any(|word| word.gap.contains('('));
    if let Some(last) = name.last_mut() {
        last.gap = if is_in_brackets { ")" } else { "" };
    }
    (quote(&name), role)
}

/// `Anna` of "then Anna had", "Anna's hand" and "le carte di Anna".
fn without_sentence<'a, 'b>(all: &'a [Word<'b>]) -> &'a [Word<'b>] {
    let mut words = all;
    loop {
        words = match words {
            [only] if only.has_colon() && only.plain.len() <= 3 => break,
            [name @ .., was, dealt] if was.is_in("was were") && dealt.is_in("dealt") => name,
            [name @ .., of, cards]
                if of.is_in("'s in u queste these ove") && cards.is_in(CARDS) =>
            {
                name
            }
            [name @ .., verb] if verb.is_in(HAD) => name,
            _ => break,
        };
    }
    let is_sentence = words.len() < all.len();
    loop {
        words = match words {
            [the, name @ ..]
                if the.is_in("the le la") && name.len() > 2 && name[0].is_in(CARDS) =>
            {
                name
            }
            [cards, of, name @ ..]
                if cards.is_in(CARDS) && of.is_in("of di od") && !name.is_empty() =>
            {
                name
            }
            [first, name @ ..] if is_sentence && first.is_in(OPENERS) && !name.is_empty() => name,
            _ => break,
        };
    }
    // In "secondo me Anna aveva", the name is what has capitals.
    let capitals = words
        .iter()
        .rev()
        .take_while(|it| it.is_capitalised())
        .count();
    let (lead_in, name) = words.split_at(words.len() - capitals);
    let is_lead_in = is_sentence && lead_in.len() > 1 && !name.is_empty();
    if is_lead_in
        && !lead_in
            .last()
            .is_some_and(|it| it.is_in("di de da van von"))
    {
        name
    } else {
        words
    }
}
