//! The words of a line, and what each may mean in Italian, English or Croatian.

use std::cell::OnceCell;

use crate::{
    cards::{Card, Rank, Suit},
    typed,
};

/// Spellings are in lower case and without accents.
const RANKS: [(Rank, &str); 10] = [
    (
        Rank::Ace,
        "ace aces asso assi uno one as asa aso jedan jedinica",
    ),
    (
        Rank::Two,
        "two deuce due dva dvica dvicu dvojka dvojku duja duju",
    ),
    (Rank::Three, "three trey tre tri trica tricu trojka trojku"),
    (
        Rank::Four,
        "four quattro cetiri cetvorka cetvorku cetvrtica cetvrticu",
    ),
    (Rank::Five, "five cinque pet petica peticu"),
    (Rank::Six, "six sei sest sestica sesticu"),
    (Rank::Seven, "seven sette sedam sedmica sedmicu"),
    (
        Rank::Knave,
        "knave jack eight fante otto fanat fant fanta decko decka osam osmica",
    ),
    (
        Rank::Knight,
        "knight queen horse nine cavallo cavaliere cav donna regina nove konj konja kaval kavala dama damu devet devetka",
    ),
    (Rank::King, "king ten re dieci kralj kralja deset desetka"),
];
const SUITS: [(Suit, &str); 4] = [
    (
        Suit::Coins,
        "coins coin diamonds diamond denari denaro danari den ori oro quadri dinari dinara dinar dinare karo kara ♦ ♢",
    ),
    (
        Suit::Cups,
        "cups cup hearts heart coppe coppa cop cuori kupe kupa kupi kup kope herc herca srce ♥ ♡ ❤",
    ),
    (
        Suit::Swords,
        "swords sword spades spade spada spa picche spadi macevi maceva pik pika ♠ ♤",
    ),
    (
        Suit::Clubs,
        "clubs club batons baton sticks bastoni bastone bast bas mazze fiori bastona bastuni bastuna baston bate bata tref trefa ♣ ♧",
    ),
];
const FILLERS: &str = "of the and with then plus di de e ed il lo la l con col poi piu od i te pa";
const VOIDS: &str = "void none nothing nessuna nessuno niente nulla piombo nema nista";
const SYMBOLS: &str = "♦♢♥♡❤♠♤♣♧";

pub const TALON: &str = "widow stock kitty monte tallone mazzo mazzetto talon mac";
pub const HAD: &str = "had has have held holds holding got aveva avevo ha ho teneva tenevo avuto sono toccate invece \
    ima imam imao imala drzi drzao drzala dobio dobila je sam";
pub const LEADS: &str = "lead leads led opens opened esce usciva uscito uscita apre apriva aperto \
    attacca attaccava attaccato attacco izlazi izasao izasla otvara otvorio otvorila";
pub const SELF: &str = "i me io ja";
/// These make a line a remark, whatever cards it has.
pub const REMARKS: &str = "note notes comment question mistake should could would why nota \
    commento domanda errore doveva dovevo poteva potevo perche ps nb napomena komentar pitanje \
    greska trebao trebala mogao mogla zasto";

#[derive(Clone, Debug)]
pub struct Word<'a> {
    /// As it was typed.
    pub raw: &'a str,
    /// In lower case and without accents.
    pub plain: String,
    /// What stands between it and the next word.
    pub gap: &'a str,
    /// By [`Initials`]. Every way of reading a line asks for them again.
    meanings: [OnceCell<Vec<Vec<Token>>>; 3],
}

impl Word<'_> {
    /// Whether it is one of the words of `list`.
    pub fn is_in(&self, list: &str) -> bool {
        is_in(&self.plain, list)
    }

    pub fn has_colon(&self) -> bool {
        self.gap.contains([':', '=', '：'])
    }

    pub fn is_capitalised(&self) -> bool {
        self.raw.starts_with(char::is_uppercase)
    }

    /// `1.` or `1)`.
    pub fn is_numbering(&self) -> bool {
        self.is_number() && self.gap.contains(['.', ')'])
    }

    pub fn is_number(&self) -> bool {
        self.plain.starts_with(|c: char| c.is_ascii_digit())
            && !self.plain.contains(|c: char| c.is_ascii_alphabetic())
    }
}

fn is_in(word: &str, list: &str) -> bool {
    list.contains(word) && list.split(' ').any(|known| known == word)
}

/// Accents written apart, and the characters of no width that pasting leaves behind.
const fn is_unseen(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{36f}' | '\u{200c}' | '\u{200d}') || typed::is_unseen(c)
}

fn plain(raw: &str) -> String {
    let letters = raw.chars().flat_map(char::to_lowercase);
    let fold = |c| match c {
        'š' => 's',
        'č' | 'ć' => 'c',
        'ž' => 'z',
        'đ' => 'd',
        'à' | 'á' => 'a',
        'è' | 'é' => 'e',
        'ì' => 'i',
        'ò' => 'o',
        'ù' => 'u',
        '\u{ff10}'..='\u{ff5a}' => char::from((u32::from(c) - 0xfee0) as u8),
        _ => c,
    };
    letters.filter(|&c| !is_unseen(c)).map(fold).collect()
}

pub fn split(line: &str) -> Vec<Word<'_>> {
    let begins = |c: char| c.is_alphanumeric() || SYMBOLS.contains(c);
    let mut rest = line.trim_start_matches(|c| !begins(c));
    let mut words = Vec::<Word>::new();
    while let Some(first) = rest.chars().next() {
        let end = match SYMBOLS.contains(first) {
            true => Some(first.len_utf8()),
            false => rest.find(|c: char| !c.is_alphanumeric() && !is_unseen(c)),
        };
        let (raw, after) = rest.split_at(end.unwrap_or(rest.len()));
        let gap;
        (gap, rest) = after.split_at(after.find(begins).unwrap_or(after.len()));
        let is_apostrophe = |gap: &str| matches!(gap, "'" | "’");
        let plain = match plain(raw) {
            d if d == "d" && is_apostrophe(gap) && !rest.is_empty() => "di".to_owned(),
            s if s == "s" && words.last().is_some_and(|it| is_apostrophe(it.gap)) => {
                "'s".to_owned()
            }
            plain => plain,
        };
        words.push(Word {
            raw,
            plain,
            gap,
            meanings: Default::default(),
        });
    }
    // In "aveva a denari tre e due", `a` is no ace.
    for at in 1..words.len().saturating_sub(2) {
        let [before, word, suit] = [at - 1, at, at + 1].map(|at| &words[at]);
        let begins_suit = before.is_in(HAD) || before.gap.contains([',', ';']);
        if begins_suit
            && word.raw == "a"
            && suit.is_in("denari coppe spade bastoni")
            && suit.gap == " "
        {
            words[at].plain = "di".to_owned();
        }
    }
    words
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Rank(Rank),
    /// A suit's name or sign.
    Suit(Suit),
    /// A suit's initial.
    Letter(Suit),
    /// A rank and an initial in one word.
    Card {
        card: Card,
        is_suit_first: bool,
    },
    /// Says that a suit has no cards.
    Void,
    Comma,
    /// A semicolon or the like.
    Stop,
    Colon,
}

impl Token {
    pub const fn suit(self) -> Option<Suit> {
        match self {
            Token::Suit(suit) | Token::Letter(suit) => Some(suit),
            _ => None,
        }
    }
}

/// Which initials a text uses for the suits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Initials {
    /// `d c s b`.
    Italian,
    /// `d k s b`, for kupe.
    Croatian,
    /// `d h s c`, for hearts and clubs.
    English,
}

impl Initials {
    pub fn of(text: &str) -> Initials {
        let words = split(text);
        let count = |test: &dyn Fn(&Word) -> bool| words.iter().filter(|word| test(word)).count();
        let numbered = |initial: char| {
            count(&|word| {
                let rank = word.plain.strip_suffix(initial);
                rank.is_some_and(|rank| matches!(rank.parse(), Ok(1..=13)))
            })
        };
        let only_in = |initials: Initials, other: Initials| {
            count(&|word| !initials.meanings(word).is_empty() && other.meanings(word).is_empty())
        };
        let heads = |initial: &str| count(&|word| word.plain == initial && word.has_colon());
        let has_kupe = numbered('k') > 0 && numbered('d') + numbered('s') + numbered('b') > 0
            || heads("k") > 0 && heads("d") + heads("s") + heads("b") > 0;
        let hearts = only_in(Initials::English, Initials::Italian);
        // One such word may be somebody's initial.
        if (hearts > 1 || numbered('h') > 0)
            && hearts > only_in(Initials::Italian, Initials::English)
        {
            Initials::English
        } else if has_kupe && numbered('c') + heads("c") == 0 {
            Initials::Croatian
        } else {
            Initials::Italian
        }
    }

    fn suit(self, letter: &str) -> Option<Suit> {
        let letters = match self {
            Initials::Italian => ["d", "c", "s", "b"],
            Initials::Croatian => ["d", "k", "s", "b"],
            Initials::English => ["d", "h", "s", "c"],
        };
        let place = letters.iter().position(|&known| known == letter)?;
        Some(Suit::ALL[place])
    }

    fn suit_token(self, text: &str) -> Option<Token> {
        let named = SUITS.iter().find(|(_, names)| is_in(text, names));
        (self.suit(text).map(Token::Letter)).or(named.map(|&(suit, _)| Token::Suit(suit)))
    }

    /// Whether `word` is of letters alone, and not about cards.
    pub fn is_prose(self, word: &Word) -> bool {
        !word.plain.contains(|c: char| c.is_ascii_digit()) && self.meanings(word).is_empty()
    }

    /// All that `word` may mean: first with an initial as a suit, and last with it as a rank. None
    /// if it is not about cards.
    pub fn meanings<'a>(self, word: &'a Word) -> &'a [Vec<Token>] {
        word.meanings[self as usize].get_or_init(|| self.look_up(word))
    }

    fn look_up(self, word: &Word) -> Vec<Vec<Token>> {
        let text = word.plain.as_str();
        match self.suit_token(text) {
            _ if word.is_in(FILLERS) => return vec![Vec::new()],
            _ if word.is_in(VOIDS) => return vec![vec![Token::Void]],
            Some(suit @ Token::Suit(_)) => return vec![vec![suit]],
            Some(letter) if word.has_colon() => return vec![vec![letter]],
            _ if text.len() > 40 || !text.is_ascii() => return Vec::new(),
            _ => {}
        }
        let mut meanings: Vec<Vec<Token>> = Vec::new();
        meanings.extend(self.suit_token(text).map(|letter| vec![letter]));
        meanings.extend(self.cards(text, false).or_else(|| self.cards(text, true)));
        // `RCFc` may be two cards or three.
        if meanings.first().is_none_or(|cards| cards.len() > 1) {
            meanings.extend(self.suit_with_ranks(text));
        }
        meanings.extend(ranks(text));
        meanings
    }

    /// One or more whole cards: `3d`, `3d2d10s` or `d3`.
    fn cards(self, mut text: &str, is_suit_first: bool) -> Option<Vec<Token>> {
        let mut cards = Vec::new();
        while !text.is_empty() {
            let read = |length: usize| {
                let (first, second) =
                    text.get(..length)?
                        .split_at(if is_suit_first { 1 } else { length - 1 });
                let (suit, rank) = if is_suit_first {
                    (first, second)
                } else {
                    (second, first)
                };
                Some((Card::new(short_rank(rank)?, self.suit(suit)?), length))
            };
            let (card, length) = read(3).or_else(|| read(2))?;
            cards.push(Token::Card {
                card,
                is_suit_first,
            });
            text = &text[length..];
        }
        Some(cards)
    }

    /// `A23d`, `dA23` or `3denari`.
    fn suit_with_ranks(self, text: &str) -> Vec<Vec<Token>> {
        let joined = |at| {
            let (left, right) = text.split_at(at);
            let before = self
                .suit_token(left)
                .and_then(|suit| Some([vec![suit], ranks(right)?].concat()));
            let after = self
                .suit_token(right)
                .and_then(|suit| Some([ranks(left)?, vec![suit]].concat()));
            before.into_iter().chain(after)
        };
        (1..text.len()).flat_map(joined).collect()
    }
}

/// A rank's letter or number, as every reader of cards takes it.
fn short_rank(text: &str) -> Option<Rank> {
    format!("{text}d").parse().ok().map(Card::rank)
}

/// One rank, or several different ones run together: `re`, `12`, `A23`.
fn ranks(mut text: &str) -> Option<Vec<Token>> {
    let named = RANKS.iter().find(|(_, names)| is_in(text, names));
    if let Some(rank) = named.map(|&(rank, _)| rank).or_else(|| short_rank(text)) {
        return Some(vec![Token::Rank(rank)]);
    }
    if matches!(text.parse(), Ok(14..=19)) {
        return None;
    }
    let mut run = Vec::new();
    while !text.is_empty() {
        let letter;
        (letter, text) = text.split_at(if text.starts_with("10") { 2 } else { 1 });
        run.push(
            short_rank(letter)
                .map(Token::Rank)
                .filter(|rank| !run.contains(rank))?,
        );
    }
    Some(run)
}
