//! The bids and the cards that were played, in their order.

use std::collections::VecDeque;

use super::{
    Labels, Problem,
    hand::quote,
    words::{Initials, Token, Word, split},
};
use crate::{
    cards::{Card, CardSet},
    play::clip_name,
    rules::{Action, Bid, GameDeal, Melds, Phase, Signal, Table},
};

const HEADINGS: &str = "play played plays tricks bids bidding auction lead giocate giocata gioco prese licita asta attacco uscita igra odigrano ruke licitacija";
/// These are followed by a number.
const TRICKS: &str = "trick round presa giro ruka stih";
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
/// What the cards after these are for follows from the rules.
const ASIDES: &str =
    "call calls give gives leads then chiama rende gioca poi zovem zove dajem daje pa mano";

/// Every ace, 2 and 3, each written in two declarations.
const MOST_DECLARED: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Item {
    Card(Card),
    Signal(Signal),
    Bid(Bid),
    Discard,
    Take,
    Declare(Melds),
    /// The end of a line, or a semicolon.
    Stop,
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

pub fn names_a_trick(words: &[Word]) -> bool {
    words.first().is_some_and(|word| word.is_in(TRICKS))
}

/// Whether the play starts at this line: it has a heading, or opens with a bid or a signal.
pub fn begins_in(words: &[Word]) -> bool {
    let is_spoken = |word: &Word| !word.has_colon() && said(word).is_some();
    let opening = words.iter().find(|word| !word.is_number());
    let after_name = words
        .iter()
        .position(Word::has_colon)
        .and_then(|colon| words.get(colon + 1));
    opening.is_some_and(|word| word.is_in(HEADINGS) || word.is_in(TRICKS) || is_spoken(word))
        || after_name.is_some_and(is_spoken)
}

/// The cards of a line read as play; none if it cannot be.
pub fn cards_in(words: &[Word], names: &[String], initials: Initials) -> Vec<Card> {
    let items = read_line(words, names, initials).unwrap_or_default();
    items.into_iter().filter_map(Item::card).collect()
}

impl Item {
    const fn card(self) -> Option<Card> {
        if let Item::Card(card) = self {
            Some(card)
        } else {
            None
        }
    }
}

fn read_line(words: &[Word], names: &[String], initials: Initials) -> Result<Vec<Item>, Problem> {
    let is_name = |word: &Word| {
        names
            .iter()
            .flat_map(|name| split(name))
            .any(|it| it.plain == word.plain)
    };
    let (mut items, mut half) = (Vec::new(), None::<Token>);
    let unpaired = || Problem::Unpaired(quote(words));
    for (at, word) in words.iter().enumerate() {
        let meanings = initials.meanings(word);
        let is_numbering = word.is_number()
            && match at.checked_sub(1).map(|before| &words[before]) {
                Some(before) => before.is_in(TRICKS) && !before.has_colon(),
                None => word.is_numbering() || meanings.is_empty(),
            };
        let is_label = word.has_colon()
            && !matches!(
                said(word),
                Some(Item::Discard | Item::Take | Item::Declare(_))
            );
        match (said(word), meanings.as_slice()) {
            _ if is_label || is_numbering => {}
            (Some(item), _) => items.push(item),
            (None, [])
                if [HEADINGS, TRICKS, ASIDES]
                    .iter()
                    .any(|list| word.is_in(list))
                    || is_name(word) => {}
            (None, []) => return Err(Problem::Word(clip_name(word.raw))),
            (None, [first, .., last] | [first @ last]) => {
                let mut later = words[at + 1..]
                    .iter()
                    .flat_map(|it| initials.meanings(it).into_iter().take(1).flatten());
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
                            items.push(Item::Card(Card::new(
                                rank,
                                suit.suit().ok_or_else(unpaired)?,
                            )));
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

/// The play that is still to be made. What a card is for depends on the table at its turn.
#[derive(Clone, Debug)]
pub struct Script(VecDeque<Item>);

impl Script {
    pub fn read(
        lines: &[Vec<Word>],
        names: &[String],
        initials: Initials,
    ) -> Result<Script, Problem> {
        let mut items = VecDeque::new();
        for (at, words) in lines.iter().enumerate() {
            let is_heading = at == 0 && matches!(&words[..], [only] if only.is_in(HEADINGS));
            if !is_heading {
                items.extend(read_line(words, names, initials)?);
            }
        }
        Ok(Script(items))
    }

    pub fn first_card(&self) -> Option<Card> {
        self.0.iter().copied().find_map(Item::card)
    }

    /// The next action at `table`. Passes, an empty take and an empty declaration may be left unsaid.
    pub fn next(&mut self, table: &Table) -> Option<Action> {
        let is_auction = matches!(table.phase, Phase::Bid | Phase::Raise);
        let is_spare = |item: &mut Item| match *item {
            Item::Stop => true,
            Item::Bid(Bid::Pass) => table.phase != Phase::Bid && table.contract.is_some(),
            Item::Bid(Bid::Chiamo) => matches!(table.phase, Phase::Call { .. }),
            // As a heading without its colon.
            Item::Bid(Bid::Play) => !table.options.variant().bids().contains(&Bid::Play),
            _ => false,
        };
        while self.0.pop_front_if(is_spare).is_some() {}
        match (*self.0.front()?, table.phase) {
            (Item::Declare(_), Phase::Declare) => {}
            (_, Phase::Declare) => return Some(Action::Declare(Melds::default())),
            (Item::Bid(_), _) | (Item::Take, Phase::Take { .. }) => {}
            (_, Phase::Take { max: 0, .. }) => return Some(Action::Take(CardSet::EMPTY)),
            (_, Phase::Raise) => return Some(Action::Bid(Bid::Solissimo)),
            _ if is_auction && table.contract.is_some() => return Some(Action::PASS),
            _ => {}
        }
        let most = match table.phase {
            Phase::Discard { max, .. } | Phase::Take { max, .. } => max.into(),
            _ => usize::MAX,
        };
        Some(match (self.0.pop_front()?, table.phase) {
            (Item::Bid(bid), _) => Action::Bid(bid),
            (Item::Declare(melds), _) => Action::Declare(melds),
            (Item::Discard, _) => Action::Discard(self.cards(most)),
            (Item::Take, _) => Action::Take(self.cards(most)),
            (Item::Card(card), Phase::Call { .. }) => Action::Call(card),
            (Item::Card(card), Phase::Give { .. }) => Action::Give(card),
            (Item::Card(card), _) => Action::Play(card, self.signal_after(table)),
            (Item::Signal(signal), _) => Action::Play(self.cards(1).lowest()?, Some(signal)),
            (Item::Stop, _) => return None,
        })
    }

    fn cards(&mut self, most: usize) -> CardSet {
        let next = || self.0.pop_front_if(|item| item.card().is_some())?.card();
        std::iter::from_fn(next).take(most).collect()
    }

    /// The word that is written after a lead. After any other card it belongs to the next.
    fn signal_after(&mut self, table: &Table) -> Option<Signal> {
        let (Some(&Item::Signal(signal)), []) = (self.0.front(), table.trick().0) else {
            return None;
        };
        self.0.pop_front();
        Some(signal)
    }
}

/// An action as [`Script`] reads it back.
pub fn write_action(action: Action, labels: &Labels) -> String {
    match action {
        Action::Discard(cards) => format!("{} {cards}", labels.discard).trim_end().to_owned(),
        Action::Take(cards) => format!("{} {cards}", labels.take).trim_end().to_owned(),
        Action::Call(card) | Action::Give(card) => card.to_string(),
        _ => action.to_string(),
    }
}

/// The actions of a deal, with a semicolon after each trick and each step before the play.
pub fn write(deal: &GameDeal, labels: &Labels) -> String {
    let mut text = String::new();
    for (before, action) in deal.steps() {
        if !text.is_empty() {
            text += if before.table().trick().0.is_empty() {
                "; "
            } else {
                " "
            };
        }
        text += &write_action(action, labels);
    }
    text
}
