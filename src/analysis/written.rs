//! A note sorted into its hands, its widow or stock, and all its other lines.

use super::{
    Problem,
    hand::{self, HandReading, cards_shown, joined, shows_a_suit},
    naming::named,
    opening::{self, Role},
    passage::Passage,
    play::{self, Players},
    sentences::{labelled_title, passages},
    words::{HAD, Initials, REMARKS, SELF, TALON, Token, Word, split},
};
use crate::{
    cards::{Card, CardSet},
    play::clip_name,
    rules::Layout,
    typed::excerpt,
};

/// The most characters in a text. A deal and its play, all in words, take about 2,000.
pub const MAX_TEXT: usize = 10_000;
/// The most lines that are tried as hands, which bounds the work: one for each card, and a few.
const MOST_CARD_LINES: usize = 48;
/// A sentence that names no more cards than this is about them, and is no hand.
const MOST_MENTIONED: usize = 3;

const THE_REST: &str = "the rest remaining il resto le altre rimanenti ostatak ostalo ostale";
const FORGOTTEN: &str = "remember forgot forgotten know unknown ricordo so boh sjecam znam";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WrittenHand {
    pub name: String,
    /// Empty if the hand is left to be filled in.
    pub cards: Vec<Card>,
    pub(super) role: Option<Role>,
    /// The line that begins it.
    pub(super) line: OtherLine,
    /// Whether words come before its cards with no colon, as they would in a remark.
    is_sentence: bool,
    /// The line above, which may be a name on a line of its own.
    heading: Option<OtherLine>,
}

/// A line that is no hand.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct OtherLine {
    /// Its place in the note.
    pub at: usize,
    pub passage: Passage,
    /// Whether it stands where the play may, and looks like it.
    pub may_be_play: bool,
}

/// What a text says, not yet checked against the rules.
#[derive(Clone, Debug)]
pub struct WrittenDeal {
    pub hands: Vec<WrittenHand>,
    pub talon: Vec<Card>,
    /// What is wrong with the first line of cards that could not be read.
    pub fault: Option<Problem>,
    pub(super) layout: Layout,
    pub(super) initials: Initials,
    pub(super) others: Vec<OtherLine>,
    /// The last line, if it may be a name, and whether it made a hand without cards.
    heading: Option<(OtherLine, bool)>,
    /// Why a line that was taken for a title is no hand.
    doubt: Option<Problem>,
    has_play: bool,
    card_lines: usize,
}

pub(super) fn is_too_long(text: &str) -> bool {
    text.chars().nth(MAX_TEXT).is_some()
}

impl WrittenDeal {
    /// Reads a text whose hands may be unfinished.
    pub fn read(text: &str, layout: Layout) -> WrittenDeal {
        let fault = is_too_long(text).then_some(Problem::TooLong);
        let text = if fault.is_some() { "" } else { text };
        let mut deal = WrittenDeal {
            hands: Vec::new(),
            talon: Vec::new(),
            fault,
            layout,
            initials: Initials::of(text),
            others: Vec::new(),
            heading: None,
            doubt: None,
            has_play: false,
            card_lines: 0,
        };
        let mut waiting = passages(text, deal.initials);
        waiting.reverse();
        for at in 0.. {
            let Some(passage) = waiting.pop() else { break };
            let line = OtherLine {
                at,
                passage,
                may_be_play: false,
            };
            match deal.take_line(line) {
                Ok(rest) => waiting.extend(rest),
                Err(fault) => drop(deal.fault.get_or_insert(fault)),
            }
        }
        deal.finish();
        deal
    }

    /// How many hands have cards.
    pub fn hands_written(&self) -> usize {
        self.hands.iter().filter(|it| !it.cards.is_empty()).count()
    }

    /// Every card written in a hand or the talon, with any repeats.
    pub fn cards(&self) -> impl Iterator<Item = Card> {
        let held = self.hands.iter().flat_map(|hand| &hand.cards);
        held.chain(&self.talon).copied()
    }

    /// One for each seat; empty where none is written.
    pub(super) fn names(&self) -> Vec<String> {
        let mut names: Vec<String> = self.hands.iter().map(|it| it.name.clone()).collect();
        names.resize(names.len().max(self.layout.seats), String::new());
        names
    }

    /// Whether a line comes before every hand.
    pub(super) fn is_above(&self, line: &OtherLine) -> bool {
        self.hands
            .first()
            .is_none_or(|first| line.at < first.line.at)
    }

    /// Gives back what follows a hand on its line, to be read as a line of its own.
    fn take_line(&mut self, mut line: OtherLine) -> Result<Option<Passage>, Problem> {
        let text = line.passage.text.clone();
        let words = split(&text);
        let heading = self.heading.take();
        let is_titled = line.at == 0 && labelled_title(&text).is_some();
        if line.passage.is_aside || is_titled {
            self.others.push(line);
            return Ok(None);
        }
        let talon_size = self.layout.widow + self.layout.stock;
        let is_talon = talon_size > 0 && words.first().is_some_and(|word| word.is_in(TALON));
        let has_cards = self.has_cards(&words);
        if has_cards
            && !(is_talon && self.layout.stock > 0)
            && let Some((reading, end)) = self.whole_hand(&words)
        {
            let sender = line.passage.sender.clone();
            self.add(&words[..end], reading, line, heading)?;
            let rest = self.take_ending(&words[end..]);
            return Ok(rest.map(|text| Passage {
                sender,
                ..Passage::of(text)
            }));
        }
        line.may_be_play = !(is_talon && has_cards) && self.may_be_play(&words);
        if line.may_be_play && (self.has_play || !self.is_remark_in_play(&words)) {
            self.has_play = self.hands_written() > 0;
            self.others.push(line);
        } else if !has_cards {
            self.take_heading(&words, line);
        } else {
            self.take_cards(&words, line, heading, is_talon)?;
        }
        Ok(None)
    }

    fn has_cards(&self, words: &[Word]) -> bool {
        let has_suit = words.iter().any(|word| shows_a_suit(word, self.initials));
        let is_about_opening = || {
            cards_shown(words, self.initials) == 0
                && opening::statement(words, &self.names()).is_some()
        };
        let has_ranks = self.has_ranks(words) && self.hands_written() > 0;
        (has_suit || has_ranks || has_runs(words, self.initials)) && !is_about_opening()
    }

    fn has_ranks(&self, words: &[Word]) -> bool {
        let is_rank = |word: &&Word| {
            let meanings = self.initials.meanings(word);
            matches!(meanings.last().map(Vec::as_slice), Some([Token::Rank(_)]))
        };
        words.iter().filter(is_rank).count() > self.layout.hand / 2
    }

    /// The hand that a line begins with, and how many words it takes. Cards that have been dealt
    /// already are the play, if the line may be that.
    fn whole_hand(&self, words: &[Word]) -> Option<(HandReading, usize)> {
        let size = self.layout.hand;
        if self.card_lines >= MOST_CARD_LINES {
            return None;
        }
        let first =
            (1..=words.len().min(16)).find(|&end| cards_shown(&words[..end], self.initials) > 0);
        let later = first.unwrap_or(words.len())..words.len();
        let bracket = later
            .clone()
            .find(|&at| words[at - 1].gap.contains(['(', '[', '#']));
        let unknown = later
            .clone()
            .find(|&at| self.initials.meanings(&words[at]).is_empty());
        let mut ends = [Some(words.len()), bracket, unknown].into_iter().flatten();
        let (reading, end) = ends.find_map(|end| {
            let reading = hand::read(&words[..end], self.initials, size).ok()?;
            (reading.cards.len() == size).then_some((reading, end))
        })?;
        let is_new = reading
            .cards
            .iter()
            .all(|card| self.cards().all(|it| it != *card));
        let has_seat = self.hands_written() < self.layout.seats;
        (is_new && has_seat || !self.has_play && !self.begins_play(words)).then_some((reading, end))
    }

    /// Takes the role or the name that follows a hand's cards. Gives back anything else.
    fn take_ending(&mut self, words: &[Word]) -> Option<String> {
        let hand = self.hands.last_mut().filter(|_| !words.is_empty())?;
        let is_name = hand.name.is_empty()
            && !hand
                .heading
                .as_ref()
                .is_some_and(|it| it.passage.text.contains(':'))
            && words.len() <= 2
            && words
                .iter()
                .all(|it| it.is_capitalised() && !it.has_colon());
        match opening::bare_role(words) {
            Some(role) => hand.role = Some(role),
            None if is_name => {
                (hand.name, hand.role) = named(words);
                hand.heading = None;
            }
            None => return Some(joined(words)),
        }
        None
    }

    fn may_be_play(&self, words: &[Word]) -> bool {
        if self.hands_written() == 0 {
            return play::is_labelled(words);
        }
        self.has_play || self.begins_play(words) || self.is_trick(words)
    }

    fn is_remark_in_play(&self, words: &[Word]) -> bool {
        matches!(
            play::read(words, &Players::new(&self.names()), self.initials),
            Ok(None)
        )
    }

    /// `Ruka 2` is a trick, unless it follows a hand that is called `Ruka 1`.
    fn begins_play(&self, words: &[Word]) -> bool {
        let opening = |words: &[Word]| words.first().map(|word| word.plain.clone());
        let is_alike = |hand: &WrittenHand| {
            let name = split(&hand.name);
            opening(&name) == opening(words) || play::heading(&name).is_some()
        };
        let is_next_hand = self.hands.len() < self.layout.seats
            && play::heading(words).is_some_and(|heading| heading.trick.is_some_and(|it| it > 1))
            && self.hands.last().is_some_and(is_alike);
        self.hands_written() > 0 && play::begins_in(words) && !is_next_hand
    }

    /// Whether an unlabelled line after the hands is of cards that have been dealt already.
    fn is_trick(&self, words: &[Word]) -> bool {
        let Layout {
            seats, hand, widow, ..
        } = self.layout;
        let is_dealt = self.hands_written() + 1 >= seats
            && (self.hands.iter()).all(|it| it.cards.is_empty() || it.cards.len() == hand);
        if !is_dealt {
            return false;
        }
        let played = play::cards_in(words, &Players::new(&self.names()), self.initials);
        let is_again = (played.iter()).any(|&card| self.cards().any(|dealt| dealt == card));
        let is_widow = played.len() == widow && self.talon.is_empty();
        let is_hand = played.len() > seats && self.hands_written() < seats;
        is_again && !is_hand && !is_widow && played.len() != hand
    }

    /// Takes a line that has cards, though not those of a whole hand.
    fn take_cards(
        &mut self,
        words: &[Word],
        line: OtherLine,
        heading: Option<(OtherLine, bool)>,
        is_talon: bool,
    ) -> Result<(), Problem> {
        if self.card_lines >= MOST_CARD_LINES {
            return Err(Problem::Hands {
                found: self.hands_written().max(self.layout.seats + 1),
                wanted: self.layout.seats,
            });
        }
        let talon_size = self.layout.widow + self.layout.stock;
        let is_full = self.hands_written() >= self.layout.seats;
        let is_headed = (heading.iter())
            .any(|(above, _)| matches!(&split(&above.passage.text)[..], [it] if it.is_in(TALON)));
        let may_be_talon = talon_size > 0 && (is_talon || is_headed || is_full);
        let size = if may_be_talon {
            talon_size
        } else {
            self.layout.hand
        };
        let reading = hand::read(words, self.initials, size);
        let suits = words
            .iter()
            .filter(|it| shows_a_suit(it, self.initials))
            .count();
        let is_title = self.hands_written() == 0
            && !is_talon
            && suits < 3
            && !self.has_ranks(words)
            && is_title(words, &reading);
        let is_mention = !is_talon && reading.as_ref().is_ok_and(|it| self.is_mention(words, it));
        if is_title || is_mention || self.is_remark(words, &reading) {
            self.doubt = self.doubt.take().or(reading.err().filter(|_| is_title));
            self.others.push(line);
            return Ok(());
        }
        self.card_lines += usize::from(reading.is_err());
        let reading = reading?;
        let is_continued = self
            .continued(words, &reading, &line, heading.is_some())
            .is_some();
        let is_more = reading.start == 0 && self.talon.len() + reading.cards.len() <= talon_size;
        if may_be_talon && !is_continued && (is_talon || is_more || self.talon.is_empty()) {
            self.others
                .pop_if(|it| is_headed && heading.iter().any(|(above, _)| above == it));
            self.card_lines += 1;
            self.talon.extend(reading.cards);
            return Ok(());
        }
        self.add(words, reading, line, heading)
    }

    /// Whether a sentence names some cards of a hand that has been written already.
    fn is_mention(&self, words: &[Word], reading: &HandReading) -> bool {
        let is_sentence = words[..reading.start]
            .last()
            .is_some_and(|it| !it.has_colon());
        let is_held = |hand: &WrittenHand| reading.cards.iter().all(|it| hand.cards.contains(it));
        is_sentence && reading.cards.len() < self.layout.hand && self.hands.iter().any(is_held)
    }

    /// Whether a line only speaks of cards: it has at least as many other words.
    fn is_remark(&self, words: &[Word], reading: &Result<HandReading, Problem>) -> bool {
        let label = words
            .iter()
            .take(4)
            .position(Word::has_colon)
            .map(|at| at + 1);
        let name = || {
            words
                .iter()
                .take(3)
                .take_while(|it| it.is_capitalised())
                .count()
                .max(1)
        };
        let (before, after) = words.split_at(label.unwrap_or_else(name).min(words.len()));
        let is_prose = |word: &&Word| self.initials.is_prose(word) && !word.is_in(HAD);
        let prose = after.iter().filter(is_prose).count();
        let of_cards = |word: &&Word| self.initials.meanings(word).iter().any(|it| !it.is_empty());
        let of_cards = words.iter().filter(of_cards).count();
        let is_listed = reading.as_ref().is_ok_and(|it| {
            let has_label = words[..it.start].last().is_some_and(Word::has_colon);
            has_label && !it.cards.is_empty() || prose < 2 && !it.cards.is_empty()
        });
        let is_wordy =
            prose >= cards_shown(words, self.initials).max(1) && of_cards < self.layout.hand;
        let is_noted = label.is_some() && before.iter().any(|word| word.is_in(REMARKS));
        is_noted
            || cards_shown(words, self.initials) == 0 && of_cards <= MOST_MENTIONED && !is_listed
            || !is_listed && (is_wordy || prose >= of_cards)
    }

    /// The unfinished hand that a line adds to: one of the same name or, with none, the last.
    fn continued(
        &self,
        words: &[Word],
        reading: &HandReading,
        line: &OtherLine,
        has_heading: bool,
    ) -> Option<usize> {
        let (name, _) = named(&words[..reading.start]);
        let at = if reading.start == 0 {
            let last = self.hands.len().checked_sub(1).filter(|_| !has_heading)?;
            Some(last).filter(|&it| self.hands[it].line.passage.sender == line.passage.sender)?
        } else {
            let is_same = |hand: &WrittenHand| hand.name.to_lowercase() == name.to_lowercase();
            self.hands
                .iter()
                .rposition(is_same)
                .filter(|_| !name.is_empty())?
        };
        let held = self.hands[at].cards.len();
        (held > 0 && held + reading.cards.len() <= self.layout.hand).then_some(at)
    }

    fn add(
        &mut self,
        words: &[Word],
        reading: HandReading,
        line: OtherLine,
        heading: Option<(OtherLine, bool)>,
    ) -> Result<(), Problem> {
        self.card_lines += 1;
        if reading.is_ambiguous {
            return Err(Problem::Ambiguous(excerpt(&line.passage.text)));
        }
        if let Some(at) = self.continued(words, &reading, &line, heading.is_some()) {
            self.hands[at].cards.extend(reading.cards);
            return Ok(());
        }
        let label = &words[..reading.start];
        let (name, role) = named(label);
        let heading = heading.filter(|_| label.is_empty());
        self.hands.pop_if(|_| matches!(heading, Some((_, true))));
        self.hands.push(WrittenHand {
            name,
            cards: reading.cards,
            role,
            line,
            is_sentence: label.last().is_some_and(|it| !it.has_colon()),
            heading: heading.map(|(above, _)| above),
        });
        Ok(())
    }

    /// Takes a line without cards, which may stand for a hand or name the next.
    fn take_heading(&mut self, words: &[Word], line: OtherLine) {
        let end = words
            .iter()
            .position(Word::has_colon)
            .map_or(words.len(), |at| at + 1);
        let (name, role) = named(&words[..end]);
        let is_asked = end < words.len() || words.last().is_none_or(|word| word.gap.contains('?'));
        let is_other = words.first().is_some_and(|it| it.is_in(TALON))
            || words.iter().any(|it| it.is_in(REMARKS))
            || words.is_empty() && line.passage.text.trim() != "?"
            || role.is_some() && name.is_empty();
        let has_room = self.hands.len() < MOST_CARD_LINES;
        let is_blank =
            is_blank_hand(words) && !is_other && has_room && (is_asked || !self.hands.is_empty());
        self.heading = (!is_asked).then(|| (line.clone(), is_blank));
        if is_blank {
            self.hands.push(WrittenHand {
                name,
                role,
                line,
                ..WrittenHand::default()
            });
        } else {
            self.others.push(line);
        }
    }

    fn finish(&mut self) {
        while let Some(at) = self.false_hand() {
            self.others.push(self.hands.remove(at).line);
        }
        let is_name = |line: &OtherLine| split(&line.passage.text).len() <= 4;
        let is_headed = |hand: &WrittenHand| {
            hand.heading.as_ref().is_some_and(is_name) || hand.cards.is_empty()
        };
        let has_headings = self.hands_written() > 1 && self.hands.iter().all(is_headed);
        let senders: Vec<String> = self
            .hands
            .iter()
            .map(|it| it.line.passage.sender.clone())
            .collect();
        for hand in &mut self.hands {
            let sender = &hand.line.passage.sender;
            if let Some(above) = hand.heading.take() {
                let words = split(&above.passage.text);
                self.others.retain(|line| line.at != above.at);
                if has_headings || words.len() <= 3 && words.last().is_some_and(Word::has_colon) {
                    (hand.name, hand.role) = named(&words);
                } else {
                    self.others.push(above);
                }
            }
            let is_own = match &split(&hand.name)[..] {
                [] => senders.iter().filter(|it| *it == sender).count() == 1,
                name => name.iter().all(|word| word.is_in(SELF)),
            };
            if is_own && !sender.is_empty() {
                hand.name = clip_name(sender);
            }
        }
        self.others.sort_by_key(|line| line.at);
        if self.hands_written() == 0 {
            self.fault = self.fault.take().or(self.doubt.take());
        }
    }

    /// A line that was taken for a hand, and that the others show to be none.
    fn false_hand(&self) -> Option<usize> {
        let whole = || {
            self.hands
                .iter()
                .filter(|it| it.cards.len() == self.layout.hand)
        };
        let dealt: CardSet = whole().flat_map(|it| it.cards.iter().copied()).collect();
        let is_crowded = self.hands.len() > self.layout.seats;
        self.hands.iter().rposition(|hand| {
            let count = hand.cards.len();
            let is_repeat = hand.cards.iter().all(|&card| dealt.contains(card));
            let is_named_twice = whole().any(|it| !it.name.is_empty() && it.name == hand.name);
            match count {
                0 => is_crowded,
                _ if hand.is_sentence && count <= MOST_MENTIONED => !dealt.is_empty(),
                _ if hand.is_sentence => count < self.layout.hand && is_repeat && is_named_twice,
                _ => count <= MOST_MENTIONED && is_repeat && is_crowded && !hand.name.is_empty(),
            }
        })
    }
}

/// `Dino:`, `Dino: ?`, `Dino: the rest` or `Dino: non ricordo`.
fn is_blank_hand(words: &[Word]) -> bool {
    match words.iter().position(Word::has_colon) {
        Some(colon) => {
            let (name, said) = words.split_at(colon + 1);
            let is_forgotten = said.len() <= 5
                && said
                    .last()
                    .is_some_and(|it| it.is_in(FORGOTTEN) || it.plain == "se")
                && play::heading(name).is_none();
            colon < 4 && (is_forgotten || said.iter().all(|word| word.is_in(THE_REST)))
        }
        None => words.is_empty(),
    }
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
fn is_title(words: &[Word], reading: &Result<HandReading, Problem>) -> bool {
    reading.as_ref().ok().is_none_or(|reading| {
        let (name, cards) = words.split_at(reading.start);
        let is_listed = name
            .last()
            .is_none_or(|it| it.has_colon() || it.gap.contains([',', ';', '\t']))
            && cards.len() == reading.cards.len();
        let is_one_suit =
            name.is_empty() && !reading.cards.is_empty() && cards.len() <= reading.cards.len() + 1;
        reading.cards.len() < 3 && !is_listed && !is_one_suit
    })
}
