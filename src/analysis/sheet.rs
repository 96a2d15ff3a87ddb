//! A text sorted into its parts: a title, hands, the widow or stock, the dealer and the play.

use super::{
    Labels, Problem,
    hand::{self, Reading, quote, shows_a_suit},
    play,
    words::{Initials, Token, Word, split},
};
use crate::{
    cards::{Card, CardSet},
    rules::Layout,
    typed::lines,
};

/// The most characters in a text. A deal and its play, all in words, take about 2,000.
pub const MAX_TEXT: usize = 10_000;
/// The most lines that are tried as hands, which bounds the work.
const MOST_CARD_LINES: usize = 24;

const DEALER: &str =
    "dealer deals dealt mazziere mazziera cartaio distribuisce djelitelj dijeli dijelio dijelila";
const TALON: &str = "widow stock kitty monte tallone mazzo mazzetto talon mac";
const THE_REST: &str = "the rest remaining il resto le altre rimanenti ostatak ostalo ostale";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row {
    pub name: String,
    /// Empty if the hand is left to be filled in.
    pub cards: Vec<Card>,
    pub(super) is_dealer: bool,
    /// The line above, which may be a name on a line of its own.
    heading: Option<String>,
}

/// What a text says, not yet checked against the rules.
#[derive(Clone, Debug, Default)]
pub struct Sheet<'a> {
    pub rows: Vec<Row>,
    pub talon: Vec<Card>,
    /// The words of the dealer's line, but for the one that marks it.
    pub(super) dealer: Option<Vec<Word<'a>>>,
    pub(super) play: Vec<Vec<Word<'a>>>,
    /// How oddly the text reads as this game's.
    pub(super) charge: u32,
    /// The lines before the first hand, and the later ones that are no hands.
    title: Vec<&'a str>,
    notes: Vec<&'a str>,
    /// The last line, if it had no cards, and whether it made a row.
    heading: Option<(String, bool)>,
    /// Why a line that was taken for a title is no hand.
    doubt: Option<Problem>,
    card_lines: usize,
}

pub(super) fn check_size(text: &str) -> Result<(), Problem> {
    text.chars()
        .nth(MAX_TEXT)
        .map_or(Ok(()), |_| Err(Problem::TooLong))
}

impl<'a> Sheet<'a> {
    /// Reads a text whose hands may be unfinished.
    pub fn read(text: &'a str, layout: &Layout) -> Result<Sheet<'a>, Problem> {
        check_size(text)?;
        let mut sheet = Sheet::default();
        sheet.fill(text, Initials::of(text), layout)?;
        Ok(sheet)
    }

    pub(super) fn fill(
        &mut self,
        text: &'a str,
        initials: Initials,
        layout: &Layout,
    ) -> Result<(), Problem> {
        for line in lines(text) {
            let words = split(line);
            if words.is_empty() && !line.contains('?') {
                continue;
            }
            if !self.take_line(words, initials, layout)? {
                let kept = if self.rows.is_empty() {
                    &mut self.title
                } else {
                    &mut self.notes
                };
                kept.push(line);
            }
        }
        while let Some(blank) = self.rows.iter().rposition(|row| row.cards.is_empty())
            && self.rows.len() > layout.seats
        {
            self.rows.remove(blank);
        }
        if self.hands() > 1
            && self
                .rows
                .iter()
                .all(|row| row.heading.is_some() || row.cards.is_empty())
        {
            for row in &mut self.rows {
                row.name = row.heading.take().unwrap_or(std::mem::take(&mut row.name));
            }
        }
        self.doubt
            .take()
            .filter(|_| self.hands() == 0)
            .map_or(Ok(()), Err)
    }

    /// How many hands have cards.
    pub fn hands(&self) -> usize {
        self.rows.iter().filter(|row| !row.cards.is_empty()).count()
    }

    /// Every card written in a hand or the talon, with any repeats.
    pub fn cards(&self) -> impl Iterator<Item = Card> {
        let held = self.rows.iter().flat_map(|row| &row.cards);
        held.chain(&self.talon).copied()
    }

    /// Says whether the line was a hand or the talon.
    fn take_line(
        &mut self,
        words: Vec<Word<'a>>,
        initials: Initials,
        layout: &Layout,
    ) -> Result<bool, Problem> {
        let heading = self.heading.take();
        let suits = words
            .iter()
            .filter(|word| shows_a_suit(word, initials))
            .count();
        let starts_as = |list| words.first().is_some_and(|word| word.is_in(list));
        if suits <= 2 && words.iter().any(|word| word.is_in(DEALER)) && !is_blank_hand(&words) {
            let is_plain = starts_as(DEALER);
            if is_plain || suits == 0 {
                let named: Vec<Word> = words
                    .iter()
                    .filter(|it| !it.is_in(DEALER))
                    .cloned()
                    .collect();
                // "Friday's deals" is a title.
                if is_plain || self.hands() > 0 || named.len() == 1 && named[0].raw.len() < 20 {
                    self.dealer = Some(named);
                }
                return Ok(false);
            }
        }
        let talon_size = layout.widow + layout.stock;
        let is_talon = talon_size > 0 && suits > 0 && starts_as(TALON);
        if !is_talon && (!self.play.is_empty() || self.begins_play(&words, layout)) {
            self.play.push(words);
            return Ok(false);
        }
        let has_ranks =
            words.iter().filter(|word| is_rank(word, initials)).count() > layout.hand / 2;
        if suits == 0 && !(has_ranks && self.hands() > 0) && !has_runs(&words, initials) {
            return Ok(self.take_heading(&words));
        }
        self.card_lines += 1;
        if self.card_lines > MOST_CARD_LINES {
            return Err(Problem::Hands {
                found: self.card_lines,
                wanted: layout.seats,
            });
        }
        let is_full = self.hands() >= layout.seats;
        let may_be_talon = is_talon || is_full && self.talon.is_empty() && talon_size > 0;
        let size = if may_be_talon {
            talon_size
        } else {
            layout.hand
        };
        let reading = hand::read(&words, initials, size);
        if self.hands() == 0 && !is_talon && suits < 3 && !has_ranks && is_title(&words, &reading) {
            self.doubt = Some(reading.err().unwrap_or(Problem::NoCards));
            return Ok(false);
        }
        if !is_talon && self.is_trick(&words, initials, layout) {
            self.play.push(words);
            return Ok(false);
        }
        let reading = reading?;
        self.charge += reading.charge;
        if reading.is_ambiguous {
            return Err(Problem::Ambiguous(quote(&words)));
        }
        let row = Row {
            cards: reading.cards,
            ..named(&words[..reading.start])
        };
        let is_nameless = reading.start == 0;
        match self.rows.last_mut() {
            Some(last)
                if is_nameless
                    && heading.is_none()
                    && !last.cards.is_empty()
                    && last.cards.len() + row.cards.len() <= layout.hand =>
            {
                last.cards.extend(row.cards)
            }
            // Mac is a name too.
            _ if may_be_talon
                && (row.cards.len() != layout.hand || is_talon && layout.stock > 0) =>
            {
                self.talon.extend(row.cards)
            }
            _ => {
                let heading = heading.filter(|_| is_nameless);
                self.rows.pop_if(|_| matches!(heading, Some((_, true))));
                self.rows.push(Row {
                    heading: heading.map(|(name, _)| name),
                    ..row
                });
            }
        }
        Ok(true)
    }

    /// `Ruka 2` is a trick, unless it follows a hand that is called `Ruka 1`.
    fn begins_play(&self, words: &[Word], layout: &Layout) -> bool {
        let opening = |words: &[Word]| words.first().map(|word| word.plain.clone());
        let is_alike = |row: &Row| opening(&split(&row.name)) == opening(words);
        let is_next_hand = self.hands() < layout.seats
            && words
                .get(1)
                .is_some_and(|word| word.is_number() && word.plain != "1")
            && play::names_a_trick(words)
            && self.rows.last().is_some_and(is_alike);
        self.hands() > 0 && play::begins_in(words) && !is_next_hand
    }

    /// Whether an unlabelled line after the hands is of cards that have been dealt already.
    fn is_trick(&self, words: &[Word], initials: Initials, layout: &Layout) -> bool {
        let is_dealt = self.hands() + 1 >= layout.seats
            && self
                .rows
                .iter()
                .all(|row| row.cards.is_empty() || row.cards.len() == layout.hand);
        let names: Vec<String> = self.rows.iter().map(|row| row.name.clone()).collect();
        let played = play::cards_in(words, &names, initials);
        let is_again = played
            .iter()
            .any(|&card| self.cards().any(|dealt| dealt == card));
        let is_widow = played.len() == layout.widow && self.talon.is_empty();
        let is_hand = played.len() > layout.seats && self.hands() < layout.seats;
        is_dealt && is_again && !is_hand && !is_widow && played.len() != layout.hand
    }

    /// Takes a line without cards, and says whether it stands for a hand.
    fn take_heading(&mut self, words: &[Word]) -> bool {
        let end = words
            .iter()
            .position(Word::has_colon)
            .map_or(words.len(), |at| at + 1);
        let row = named(&words[..end]);
        let is_asked = end < words.len() || words.last().is_none_or(|word| word.gap.contains('?'));
        let is_talon = words.first().is_some_and(|word| word.is_in(TALON));
        let is_blank = is_blank_hand(words) && !is_talon && (is_asked || !self.rows.is_empty());
        self.heading = (!is_asked).then(|| (row.name.clone(), is_blank));
        self.rows.extend(is_blank.then_some(row));
        is_blank
    }

    /// Gives `card` to the hand at `place`, or takes it back. The place after the last hand is the
    /// talon.
    pub fn toggle(&mut self, place: usize, card: Card, layout: &Layout) {
        self.rows
            .resize(self.rows.len().max(layout.seats), Row::default());
        let hands = self
            .rows
            .iter_mut()
            .take(layout.seats)
            .map(|row| &mut row.cards);
        for (at, cards) in hands.chain([&mut self.talon]).enumerate() {
            let had_it = cards.contains(&card);
            cards.retain(|&held| held != card);
            cards.extend((at == place && !had_it).then_some(card));
        }
    }

    /// The text again, with its hands written plainly. `name` is for a hand that has none.
    pub fn write(
        &self,
        layout: &Layout,
        labels: &Labels,
        name: impl Fn(usize) -> String,
    ) -> String {
        let hands = self.rows.iter().enumerate().map(|(at, row)| {
            let name = if row.name.is_empty() {
                name(at)
            } else {
                row.name.clone()
            };
            let mark = row.is_dealer.then(|| format!(" ({})", labels.dealer));
            let cards = write_hand(row.cards.iter().copied().collect());
            format!(
                "{name}{}: {}",
                mark.unwrap_or_default(),
                if cards.is_empty() { "?" } else { &cards }
            )
        });
        let kept = |lines: &[&str]| {
            lines
                .iter()
                .map(|&line| line.to_owned())
                .collect::<Vec<_>>()
        };
        let talon = Vec::from_iter(write_talon(&self.talon, layout, labels));
        [kept(&self.title), hands.collect(), talon, kept(&self.notes)]
            .concat()
            .join("\n")
    }
}

pub(super) fn write_hand(hand: CardSet) -> String {
    write_cards(hand.iter().rev())
}

fn write_cards(cards: impl Iterator<Item = Card>) -> String {
    cards.map(String::from).collect::<Vec<_>>().join(" ")
}

pub(super) fn write_talon(talon: &[Card], layout: &Layout, labels: &Labels) -> Option<String> {
    let label = if layout.stock > 0 {
        &labels.stock
    } else {
        &labels.widow
    };
    (!talon.is_empty()).then(|| format!("{label}: {}", write_cards(talon.iter().copied())))
}

/// `Dino:`, `Dino: ?` or `Dino: the rest`.
fn is_blank_hand(words: &[Word]) -> bool {
    match words.iter().position(Word::has_colon) {
        Some(colon) => colon < 4 && words[colon + 1..].iter().all(|word| word.is_in(THE_REST)),
        None => words.is_empty(),
    }
}

fn is_rank(word: &Word, initials: Initials) -> bool {
    matches!(
        initials.meanings(word).last().map(Vec::as_slice),
        Some([Token::Rank(_)])
    )
}

/// Whether it has several words like `akqd`, any one of which could be a name.
fn has_runs(words: &[Word], initials: Initials) -> bool {
    let is_run = |word: &&Word| {
        let meanings = initials.meanings(word);
        meanings
            .first()
            .is_some_and(|tokens| tokens.iter().any(|it| it.suit().is_some()))
    };
    words.iter().filter(is_run).count() > 2
}

/// Whether a line before the hands only mentions a card or two.
fn is_title(words: &[Word], reading: &Result<Reading, Problem>) -> bool {
    reading.as_ref().ok().is_none_or(|reading| {
        let (name, cards) = words.split_at(reading.start);
        let is_listed =
            name.last().is_none_or(Word::has_colon) && cards.len() == reading.cards.len();
        let is_one_suit =
            name.is_empty() && !reading.cards.is_empty() && cards.len() <= reading.cards.len() + 1;
        reading.cards.len() < 3 && !is_listed && !is_one_suit
    })
}

/// The row of whoever the words before the cards name. A chat's heading, a line's number and the
/// dealer's mark are left out.
pub(super) fn named(words: &[Word]) -> Row {
    let earlier = words.iter().rev().skip(1).position(Word::has_colon);
    let own = &words[earlier.map_or(0, |back| words.len() - 1 - back)..];
    let mut name: Vec<Word> = (own.iter().skip_while(|word| word.is_number()))
        .filter(|word| !word.is_in(DEALER))
        .cloned()
        .collect();
    let is_in_brackets = name.iter().rev().skip(1).any(|word| word.gap.contains('('));
    if let Some(last) = name.last_mut() {
        last.gap = if is_in_brackets { ")" } else { "" };
    }
    Row {
        name: quote(&name),
        is_dealer: own.iter().any(|word| word.is_in(DEALER)),
        ..Row::default()
    }
}
