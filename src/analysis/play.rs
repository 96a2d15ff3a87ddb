//! A line of the play: its bids, signals and cards, in their order.

use super::{
    Problem,
    hand::{cards_shown, joined},
    words::{Initials, LEADS, REMARKS, Token, Word, split},
};
use crate::{
    cards::{Card, CardSet},
    play::clip_name,
    rules::{Bid, Melds, Signal},
    typed::excerpt,
};

const HEADINGS: &str = "play played plays tricks bids bidding auction lead giocate giocata gioco \
    prese licita asta attacco uscita igra odigrano ruke licitacija";
const TRICKS: &str = "trick presa ruka stih";
/// These may count bids as well, so their numbers prove nothing.
const ROUNDS: &str = "round giro mano turno krug";
/// From the first. Italian's and Croatian's are without their last letter.
const ORDINALS: [&str; 10] = [
    "first prim prv",
    "second drug",
    "third terz trec",
    "fourth quart cetvrt",
    "fifth quint pet",
    "sixth sest",
    "seventh settim sedm",
    "eighth ottav osm",
    "ninth non devet",
    "tenth decim deset",
];
const LAST: &str = "last ultima ultimo zadnja zadnji posljednja posljednji";
const BIDS: [(Bid, &str); 7] = [
    (Bid::Pass, "pass passes passo passa dalje"),
    (Bid::Play, "play gioco igram"),
    (Bid::Chiamo, "chiamo"),
    (Bid::Solo, "solo"),
    (Bid::Solissimo, "solissimo"),
    (Bid::Dividete, "dividete"),
    (Bid::Scegliete, "scegliete"),
];
const SIGNALS: [(Signal, &str); 3] = [
    (Signal::Busso, "busso bussa knock tucem tuce"),
    (Signal::Volo, "volo vola"),
    (Signal::Striscio, "striscio liscio striso"),
];
const DISCARD: &str = "discard discards scarto scarta skart skartam odbacujem odbacuje";
const TAKE: &str = "take takes prendo prende uzimam uzima";
const DECLARE: &str = "declare declares accuso accusa akuza akuzam";
const PLAYS: &str = "plays played follows followed gioca giocato iniziato cominciato risponde risposto mette messo \
    igra igrao igrala odigrao odigrala odgovara baca bacio bacila";
/// What the cards after these are for follows from the rules.
const ASIDES: &str = "call calls give gives chiama rende zovem zove dajem daje ha je";
/// So does who takes a trick.
const WINS: &str = "wins won winner took taken by to for vince vinta vinto preso va per nosi \
    odnosi nosio nosila uzeo uzela dobiva kupi";

/// Every ace, 2 and 3, each written in two declarations.
const MOST_DECLARED: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Card(Card),
    Signal(Signal),
    Bid(Bid),
    Discard,
    Take,
    Declare(Melds),
    /// The number that the note gives the next trick.
    Trick(usize),
    /// The end of a line, or a semicolon.
    Stop,
}

impl Item {
    pub const fn card(self) -> Option<Card> {
        if let Item::Card(card) = self {
            Some(card)
        } else {
            None
        }
    }
}

pub struct Played {
    pub items: Vec<Item>,
    /// The remarks beside them.
    pub asides: Vec<String>,
}

/// The names that the play may use.
pub struct Players {
    words: Vec<String>,
    /// Whether a seat has no name, so that a new one may be its player's.
    has_unnamed: bool,
}

impl Players {
    pub fn new(names: &[String]) -> Players {
        let words = names.iter().flat_map(|name| split(name));
        Players {
            words: words.map(|word| word.plain).collect(),
            has_unnamed: names.iter().any(String::is_empty),
        }
    }

    fn include(&self, word: &Word) -> bool {
        self.words.contains(&word.plain)
    }
}

fn said(word: &Word) -> Option<Item> {
    let bid = BIDS.iter().find(|(_, words)| word.is_in(words));
    let signal = SIGNALS.iter().find(|(_, words)| word.is_in(words));
    (bid.map(|&(bid, _)| Item::Bid(bid)))
        .or(signal.map(|&(signal, _)| Item::Signal(signal)))
        .or(word.is_in(DISCARD).then_some(Item::Discard))
        .or(word.is_in(TAKE).then_some(Item::Take))
        .or(word
            .is_in(DECLARE)
            .then_some(Item::Declare(Melds::default())))
}

/// `Play`, `Trick 2`, `2nd trick` or `La seconda presa`.
pub struct Heading {
    /// In words.
    length: usize,
    pub trick: Option<usize>,
    is_of_a_trick: bool,
}

fn ordinal(word: &Word) -> Option<usize> {
    let text = word.plain.as_str();
    let digits = text.trim_end_matches(|c: char| !c.is_ascii_digit());
    let is_counted = matches!(
        &text[digits.len()..],
        "" | "a" | "o" | "ª" | "º" | "st" | "nd" | "rd" | "th"
    );
    let stem = text.strip_suffix(['a', 'o', 'i']).unwrap_or(text);
    let named = ORDINALS
        .iter()
        .position(|it| it.split(' ').any(|known| known == stem));
    (digits.parse().ok().filter(|_| is_counted))
        .or(named.map(|at| at + 1))
        .or(word.is_in(LAST).then_some(usize::MAX))
}

pub fn heading(words: &[Word]) -> Option<Heading> {
    let article = usize::from(words.first()?.is_in("the la le il l"));
    let is_trick = |word: &Word| word.is_in(TRICKS) || word.is_in(ROUNDS);
    let of = |word: &Word, length, trick| Heading {
        length: article + length,
        trick,
        is_of_a_trick: word.is_in(TRICKS),
    };
    match &words[article..] {
        [count, word, ..] if is_trick(word) && ordinal(count).is_some() => {
            Some(of(word, 2, ordinal(count)))
        }
        [word, no, count, ..] if is_trick(word) && no.is_in("n no nr br") && count.is_number() => {
            Some(of(word, 3, ordinal(count)))
        }
        [word, count, ..]
            if is_trick(word)
                && !word.has_colon()
                && (count.is_number() || count.has_colon() && ordinal(count).is_some()) =>
        {
            Some(of(word, 2, ordinal(count)))
        }
        [word, ..] if word.is_in(TRICKS) || word.is_in("round giro") => Some(of(word, 1, None)),
        // Without a colon, `play` is a bid.
        [word, rest @ ..] if word.is_in(HEADINGS) => {
            let is_bid = said(word).is_some() && !word.has_colon() && !rest.is_empty();
            Some(of(word, usize::from(!is_bid), None))
        }
        [count, word, ..]
            if word.is_in(HEADINGS) && ordinal(count).is_some() && said(word).is_none() =>
        {
            Some(of(word, 2, None))
        }
        _ => None,
    }
}

/// Whether a line says that it is the play, and so may stand above the hands.
pub fn is_labelled(words: &[Word]) -> bool {
    matches!(words, [label, _, ..] if label.is_in(HEADINGS) && label.has_colon())
}

/// Whether the play may start at this line: it has a heading, or somebody speaks or plays.
pub fn begins_in(words: &[Word]) -> bool {
    let label = words
        .iter()
        .position(Word::has_colon)
        .map_or(0, |colon| colon + 1);
    let acts = |word: &Word| said(word).is_some() || word.is_in(LEADS) || word.is_in(PLAYS);
    heading(words).is_some() || words[label..].iter().take(4).any(acts)
}

/// The cards of a line read as play; none if it cannot be.
pub fn cards_in(words: &[Word], players: &Players, initials: Initials) -> Vec<Card> {
    let played = read(words, players, initials).ok().flatten().into_iter();
    played
        .flat_map(|it| it.items)
        .filter_map(Item::card)
        .collect()
}

/// None for a remark.
pub fn read(
    line: &[Word],
    players: &Players,
    initials: Initials,
) -> Result<Option<Played>, Problem> {
    let heading = heading(line);
    let has_heading = heading.as_ref().is_some_and(|it| it.length > 0);
    let numbering = line.first().is_some_and(|it| {
        it.is_numbering() || it.is_number() && (it.has_colon() || initials.meanings(it).is_empty())
    });
    let start = heading
        .as_ref()
        .map_or(usize::from(numbering), |it| it.length);
    let reader = Reader {
        players,
        initials,
        cards: cards_shown(&line[start..], initials),
        line: excerpt(&joined(line)),
    };
    let (mut words, mut asides) = reader.without_brackets(line, start);
    if let Some(at) = (0..words.len()).find(|&at| reader.is_unknown(&words, at)) {
        let end = (0..at)
            .rfind(|&at| reader.is_telling(&words[at]))
            .map_or(0, |at| at + 1);
        let is_told = end > 0 && (has_heading || cards_shown(&words[..end], initials) > 2);
        let is_apart = is_told
            && (words[end - 1].gap.trim() != "" || cards_shown(&words[end..], initials) == 0);
        if is_apart
            && reader.is_remark(&words[end..])
            && reader.items(&words[..end]).is_ok()
            && cards_shown(&words[..end], initials) > 0
        {
            asides.push(joined(&words.split_off(end)));
        } else if reader.is_remark(&words) {
            return Ok(None);
        } else {
            let word = clip_name(words[at].raw);
            return Err(Problem::Word {
                word,
                line: reader.line,
            });
        }
    }
    let told = match reader.items(&words) {
        Err(_) if reader.cards == 0 => return Ok(None),
        told => told?,
    };
    let names_winner = words.iter().any(|word| word.is_in(WINS));
    let is_empty = told.iter().all(|&item| item == Item::Stop);
    if is_empty && !names_winner && !(has_heading && words.is_empty()) {
        return Ok(None);
    }
    let trick = heading
        .filter(|it| it.is_of_a_trick)
        .and_then(|it| it.trick);
    let items = trick.map(Item::Trick).into_iter().chain(told).collect();
    Ok(Some(Played { items, asides }))
}

struct Reader<'a> {
    players: &'a Players,
    initials: Initials,
    /// About how many the line has.
    cards: usize,
    line: String,
}

impl Reader<'_> {
    /// The words from `start`, less those in brackets, unless these are cards or a signal. With
    /// them, the remarks that were in brackets.
    fn without_brackets<'a>(
        &self,
        line: &[Word<'a>],
        start: usize,
    ) -> (Vec<Word<'a>>, Vec<String>) {
        let mut words = Vec::new();
        let mut asides = Vec::new();
        let mut is_inside = line[..start]
            .last()
            .is_some_and(|it| it.gap.contains(['(', '[']));
        for part in line[start..].split_inclusive(|it| it.gap.contains(['(', ')', '[', ']'])) {
            let is_known = || {
                (0..part.len()).all(|at| {
                    !self.is_unknown(part, at)
                        || self.players.has_unnamed
                            && part[at].is_capitalised()
                            && part.iter().any(names_a_winner)
                })
            };
            if !is_inside {
                words.extend_from_slice(part);
            } else if !is_known() || self.items(part).is_err() {
                asides.push(
                    joined(part)
                        .trim_end_matches([' ', ')', ']', ';', ',', '.'])
                        .to_owned(),
                );
            } else if !part.iter().any(names_a_winner) {
                words.extend_from_slice(part);
            }
            is_inside = part.last().is_some_and(|it| it.gap.contains(['(', '[']));
        }
        (words, asides)
    }

    /// Whether a word is a bid, a signal or a part of a card.
    fn is_telling(&self, word: &Word) -> bool {
        said(word).is_some() || self.initials.meanings(word).iter().any(|it| !it.is_empty())
    }

    fn is_unknown(&self, words: &[Word], at: usize) -> bool {
        let word = &words[at];
        let lists = [HEADINGS, TRICKS, ROUNDS, ASIDES, PLAYS, LEADS, WINS];
        let is_known = said(word).is_some()
            || !self.initials.meanings(word).is_empty()
            || lists.iter().any(|list| word.is_in(list))
            || word.is_number() && word.has_colon()
            || self.players.include(word);
        let is_label = words[at..].iter().take(3).any(Word::has_colon);
        let is_among_cards = self.cards > 1
            && word.is_capitalised()
            && (words.get(at + 1).is_some_and(|next| {
                self.is_telling(next) || next.is_in(PLAYS) || names_a_winner(next)
            }) || words[..at].last().is_some_and(names_a_winner));
        let may_be_name = self.players.has_unnamed
            && self.initials.is_prose(word)
            && (word.has_colon() && at < 2 || is_among_cards);
        let is_passed = may_be_name || is_label && self.cards > 2;
        !is_known && (!is_passed || word.is_in(REMARKS))
    }

    /// Whether words that cannot all be read are prose, and not play with a slip in it.
    fn is_remark(&self, words: &[Word]) -> bool {
        let is_prose =
            |&at: &usize| self.is_unknown(words, at) && self.initials.is_prose(&words[at]);
        let prose = (0..words.len()).filter(is_prose).count();
        let is_noted = words.iter().any(|it| it.is_in(REMARKS));
        let is_date = || {
            self.cards == 0
                && words
                    .iter()
                    .all(|it| it.is_number() || self.initials.is_prose(it))
        };
        is_noted || prose >= cards_shown(words, self.initials).max(1) || is_date()
    }

    fn items(&self, words: &[Word]) -> Result<Vec<Item>, Problem> {
        let mut items = Vec::new();
        let mut half = None::<Token>;
        let unpaired = || Problem::Unpaired(self.line.clone());
        for (at, word) in words.iter().enumerate() {
            let before = words[..at].last().filter(|it| !it.has_colon());
            let is_numbering =
                word.is_number() && before.is_some_and(|it| it.is_in(TRICKS) || it.is_in(ROUNDS));
            // In "presa da Anna", `da` is no ace.
            let is_preposition = matches!(word.raw, "a" | "ad" | "da")
                && before.is_some_and(|it| it.is_in("presa vinta va"));
            let takes_cards = matches!(
                said(word),
                Some(Item::Discard | Item::Take | Item::Declare(_))
            );
            let is_label = word.has_colon() && !takes_cards;
            match (said(word), self.initials.meanings(word)) {
                _ if is_label || is_numbering || is_preposition => {}
                (Some(item), _) => items.push(item),
                (None, []) => {}
                (None, [first, .., last] | [first @ last]) => {
                    let mut later = words[at + 1..].iter().flat_map(|it| {
                        self.initials.meanings(it).iter().take(1).flatten().copied()
                    });
                    let is_rank = match half {
                        Some(half) => half.suit().is_some(),
                        None => last.len() == 1 && later.next().and_then(Token::suit).is_some(),
                    };
                    for &token in if is_rank { last } else { first } {
                        match (half.take(), token) {
                            (None, Token::Card { card, .. }) => items.push(Item::Card(card)),
                            (None, Token::Void) => {}
                            (None, _) => half = Some(token),
                            (Some(Token::Rank(rank)), suit) | (Some(suit), Token::Rank(rank)) => {
                                let suit = suit.suit().ok_or_else(unpaired)?;
                                items.push(Item::Card(Card::new(rank, suit)));
                            }
                            _ => return Err(unpaired()),
                        }
                    }
                }
            }
            items.extend(word.gap.contains(';').then_some(Item::Stop));
        }
        items.push(Item::Stop);
        half.map_or(Ok(with_melds(&items)), |_| Err(unpaired()))
    }
}

fn names_a_winner(word: &Word) -> bool {
    word.is_in(WINS) || word.is_in(TAKE) || word.is_in(TRICKS)
}

/// Takes into each declaration the cards after it that make one.
fn with_melds(mut rest: &[Item]) -> Vec<Item> {
    let mut items = Vec::new();
    while let Some((&item, after)) = rest.split_first() {
        let (item, used) = match item {
            Item::Declare(_) => {
                let cards: Vec<Card> = after.iter().map_while(|it| it.card()).collect();
                let (melds, used) = leading_melds(&cards[..cards.len().min(MOST_DECLARED)]);
                (Item::Declare(melds), used)
            }
            _ => (item, 0),
        };
        items.push(item);
        rest = &after[used..];
    }
    items
}

/// The longest run of declarations, each written out whole, at the start of `cards`, and its length.
fn leading_melds(cards: &[Card]) -> (Melds, usize) {
    let with_first = |size: usize| {
        let first: CardSet = cards.get(..size)?.iter().copied().collect();
        let melds = Melds::made_of(first).filter(|_| first.len() == size)?;
        let (others, used) = leading_melds(&cards[size..]);
        Some((melds.union(others), size + used))
    };
    let runs = [3, 4].into_iter().filter_map(with_first);
    runs.max_by_key(|&(_, used)| used).unwrap_or_default()
}
