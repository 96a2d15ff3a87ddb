//! The games that a line names.

use super::words::Word;
use crate::rules::Variant;

const TRESSETTE: &str = "tressette tresette treseta tresete tresetu treseti";
const OTHERS: [(Variant, &str); 3] = [
    (Variant::Calabrasella, "calabrasella calabresella"),
    (Variant::Terziglio, "terziglio"),
    (Variant::Traversone, "traversone ciapano ciapa rovescino"),
];
/// These name another game only straight after Tressette's own name.
const KINDS: [(Variant, &[&str]); 2] = [
    (
        Variant::Traversone,
        &["a perdere", "a non prendere", "al contrario", "na manje"],
    ),
    (
        Variant::Due,
        &[
            "a due", "in due", "a 2", "in 2", "for two", "for 2", "udvoje", "u dvoje",
        ],
    ),
];
const LABELS: &str = "game gioco variante igra";

/// Each game that `words` name, and how many of the words that takes.
fn mentions(words: &[Word]) -> Vec<(Variant, usize)> {
    let mention = |(at, word): (usize, &Word)| {
        if let Some(&(game, _)) = OTHERS.iter().find(|(_, names)| word.is_in(names)) {
            return Some((game, 1));
        }
        let follows = |phrase: &&&str| {
            let mut later = words[at + 1..].iter();
            !word.has_colon()
                && phrase
                    .split(' ')
                    .all(|it| later.next().is_some_and(|word| word.plain == it))
        };
        word.is_in(TRESSETTE).then(|| {
            let kind = KINDS.iter().find_map(|(game, phrases)| {
                Some((*game, 1 + phrases.iter().find(follows)?.split(' ').count()))
            });
            kind.unwrap_or((Variant::Tressette, 1))
        })
    };
    words.iter().enumerate().filter_map(mention).collect()
}

pub fn named_in(words: &[Word]) -> Vec<Variant> {
    mentions(words).into_iter().map(|(game, _)| game).collect()
}

/// Whether a line names a game and says no more.
pub fn is_only_a_game(words: &[Word]) -> bool {
    let labels = words.iter().filter(|word| word.is_in(LABELS)).count();
    matches!(mentions(words)[..], [(_, length)] if length + labels == words.len())
}
