//! Who dealt, or who was first to play, as a note says it.

use super::{
    hand::quote,
    words::{HAD, LEADS, SELF, Word, split},
};

const DEALS: &str = "dealer deals dealt dealing mazziere mazziera cartaio distribuisce distribuiva \
    distribuito smazza smazzava smazzato mischia mischiava mischiato djelitelj djeliteljica dijeli dijelio dijelila podijelio \
    podijelila mijesa mijesao mijesala";
/// These mean dealing when their object is the cards.
const GIVES: &str = "da fa faceva fatto fatte date gave";
const GAVE: &str = "dava dato diede";
const BEGINS: &str = "eldest forehand leader starts started begins began comincia cominciava \
    cominciato inizia iniziava iniziato parte partiva pocinje poceo pocela";
const FIRST: &str = "first primo prima prvi prva";
const PLAYS: &str =
    "play plays played goes went gioca giocava giocato giocare igra igrao igrala redu";
/// These may as well begin a remark, as in "Good lead", so they bring in no new name.
const NOUNS: &str = "deal mazzo lead uscita attacco";
const FILLERS: &str = "is was the to by 's on cards who so ce e era stato stata il la le l di a al per \
    carte mano chi ho io je sam bio bila karte na";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Dealer,
    /// The player after the dealer.
    Leader,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Who {
    /// By the hand's place in the note.
    Hand(usize),
    Writer,
    /// Nobody whose hand has this name.
    Other(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Statement {
    pub role: Role,
    pub who: Who,
    /// Whether it cannot be a remark, as with `Dealer: Ugo`.
    pub is_firm: bool,
}

fn has(words: &[Word], list: &str) -> bool {
    words.iter().any(|word| word.is_in(list))
}

fn has_di_mano(words: &[Word]) -> bool {
    (words.windows(2)).any(|two| two[0].plain == "di" && two[1].plain == "mano")
}

fn role_in(words: &[Word]) -> Option<Role> {
    let is_label = |list| words.iter().any(|it| it.is_in(list) && it.has_colon());
    let gives_cards = has(words, GIVES) && has(words, "carte cards");
    let is_first = has(words, FIRST) && has(words, PLAYS)
        || is_label(FIRST)
        || is_label("mano")
        || matches!(words, [the, hand, is, ..] if the.is_in("la") && hand.is_in("mano") && is.is_in("e era"));
    if has(words, DEALS) || has(words, GAVE) || has(words, "deal mazzo") || gives_cards {
        Some(Role::Dealer)
    } else if has(words, LEADS) || has(words, BEGINS) || has_di_mano(words) || is_first {
        Some(Role::Leader)
    } else {
        None
    }
}

pub fn is_its_word(word: &Word) -> bool {
    let lists = [
        DEALS, GIVES, GAVE, LEADS, BEGINS, FIRST, PLAYS, NOUNS, FILLERS, HAD,
    ];
    lists.iter().any(|list| word.is_in(list))
}

/// The role that words beside a name give it, as in `Anna (dealer)`. Primo is only a name.
pub fn mark_in(words: &[Word]) -> Option<Role> {
    let is_sure = has(words, DEALS) || has_di_mano(words) || words.len() > 1 && !has(words, FIRST);
    role_in(words).filter(|_| {
        is_sure
            && !words
                .last()
                .is_some_and(|it| it.is_in("mano") && !has_di_mano(words))
    })
}

/// The role of words that give one and say nothing else.
pub fn bare_role(words: &[Word]) -> Option<Role> {
    role_in(words).filter(|_| words.iter().all(is_its_word))
}

pub fn is_mark(words: &[Word]) -> bool {
    bare_role(words).is_some()
}

/// What `words` say, if they say that and no more. `names` are those of the hands.
pub fn statement(words: &[Word], names: &[String]) -> Option<Statement> {
    if words.last()?.gap.contains('?') {
        return None;
    }
    let label = words
        .iter()
        .position(Word::has_colon)
        .map(|colon| &words[..=colon]);
    let is_labelled = label.is_some_and(is_mark);
    let is_firm = is_labelled && label.is_some_and(|it| has(it, DEALS) || has_di_mano(it));
    let stated = |role, who| Some(Statement { role, who, is_firm });
    if let Some((at, others)) = sole_name(words, names) {
        let is_surname = |word: &Word| is_labelled && word.is_capitalised();
        let is_plain = others.iter().all(|it| is_its_word(it) || is_surname(it));
        if let Some(role) = role_in(&others).filter(|_| is_plain) {
            return stated(role, Who::Hand(at));
        }
    }
    let role = role_in(words)?;
    let rest: Vec<Word> = words
        .iter()
        .filter(|it| !is_its_word(it))
        .cloned()
        .collect();
    let has_rest = |name: &&String| rest.iter().all(|it| has(&split(name), &it.plain));
    let mut fitting = names.iter().enumerate().filter(|(_, name)| has_rest(name));
    let place = match &rest[..] {
        [only] if is_labelled || has(words, DEALS) && words.len() == 2 => only.plain.parse().ok(),
        _ => None,
    };
    let is_noun = has(words, NOUNS) || has(words, "'s");
    let is_name = (1..=3).contains(&rest.len())
        && rest.iter().all(|it| !it.is_number())
        && (is_labelled || !is_noun && rest.iter().all(Word::is_capitalised))
        && !names
            .iter()
            .any(|name| rest.iter().any(|it| has(&split(name), &it.plain)));
    match (place, fitting.next(), fitting.next()) {
        (Some(place @ 1..), ..) if place <= names.len() => stated(role, Who::Hand(place - 1)),
        _ if rest.iter().all(|it| it.is_in(SELF)) && has(words, SELF) => stated(role, Who::Writer),
        _ if rest.is_empty() => None,
        (_, Some((at, _)), None) if !rest[0].is_number() => stated(role, Who::Hand(at)),
        _ if is_name => stated(role, Who::Other(name_of(rest))),
        _ if is_firm => stated(role, Who::Other(String::new())),
        _ => None,
    }
}

fn name_of(mut words: Vec<Word>) -> String {
    words.last_mut().into_iter().for_each(|last| last.gap = "");
    quote(&words)
}

/// The one hand that `words` name in full, and the words that are left.
fn sole_name<'a>(words: &[Word<'a>], names: &[String]) -> Option<(usize, Vec<Word<'a>>)> {
    let without = |(at, name): (usize, &String)| {
        let name = Some(split(name)).filter(|name| !name.is_empty())?;
        let is_it = |run: &[Word]| {
            run.iter()
                .zip(&name)
                .all(|(one, other)| one.plain == other.plain)
        };
        let start = words.windows(name.len()).rposition(is_it)?;
        Some((at, [&words[..start], &words[start + name.len()..]].concat()))
    };
    let mut found: Vec<_> = names.iter().enumerate().filter_map(without).collect();
    // `Anna B` is not also Anna.
    let fewest = found.iter().map(|(_, others)| others.len()).min()?;
    found.retain(|(_, others)| others.len() == fewest);
    let names_another = |others: &[Word]| {
        let is_named = |word: &Word| names.iter().any(|name| has(&split(name), &word.plain));
        others
            .iter()
            .any(|word| !is_its_word(word) && is_named(word))
    };
    found
        .pop()
        .filter(|(_, others)| found.is_empty() && !names_another(others))
}
