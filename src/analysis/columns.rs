//! The hands of a spreadsheet, written again as one line each.

use std::ops::Range;

use super::{
    hand,
    passage::Passage,
    words::{Initials, Token, split},
};
use crate::{cards::Suit, typed::cells};

const SEPARATORS: [char; 4] = ['\t', ';', '|', ','];
/// The rows of a hand that is written down a column, give or take a card.
const HAND_ROWS: Range<usize> = 8..15;
/// Four hands, or three and the widow.
const MOST_COLUMNS: usize = crate::cards::MAX_SEATS;
/// By `Suit`, in words that no rank can be taken for.
const SUIT_WORDS: [&str; 4] = ["denari", "coppe", "spade", "bastoni"];

type Cells = Vec<String>;
/// Which rows a table takes up, and the passages that stand for it.
type Rewritten = (Range<usize>, Vec<Passage>);

/// `rows` with the first table among them rewritten.
pub fn in_rows(mut rows: Vec<Passage>, initials: Initials) -> Vec<Passage> {
    let by = |cut: &dyn Fn(&str) -> Cells| -> Vec<Cells> {
        rows.iter().map(|row| cut(&row.text)).collect()
    };
    let separated = SEPARATORS.into_iter().find_map(|separator| {
        let grid = by(&|row| cells(row, &[separator]));
        (card_columns(&grid, initials))
            .or_else(|| suit_rows(&grid, initials))
            .or_else(|| suit_columns(&grid, initials))
    });
    let aligned = || {
        ["  ", " "].into_iter().find_map(|gap| {
            let cut = |row: &str| {
                let parts = row.split(gap).map(|cell| cell.trim().to_owned());
                parts.filter(|cell| !cell.is_empty()).collect()
            };
            card_columns(&by(&cut), initials)
        })
    };
    if let Some((range, hands)) = separated.or_else(aligned) {
        rows.splice(range, hands);
    }
    rows
}

fn is_card(cell: &str, initials: Initials) -> bool {
    let words = split(cell);
    (1..=4).contains(&words.len())
        && words.iter().all(|word| !initials.meanings(word).is_empty())
        && hand::read(&words, initials, 1).is_ok_and(|it| it.start == 0 && it.cards.len() == 1)
}

fn suit_of(cell: &str, initials: Initials) -> Option<Suit> {
    let [word] = &split(cell)[..] else {
        return None;
    };
    match initials.meanings(word).first()?.as_slice() {
        [Token::Suit(suit) | Token::Letter(suit)] => Some(*suit),
        _ => None,
    }
}

fn cell(row: &Cells, column: usize) -> &str {
    row.get(column).map_or("", String::as_str)
}

fn filled(row: &Cells) -> impl Iterator<Item = &str> {
    row.iter().map(String::as_str).filter(|it| !it.is_empty())
}

fn hand_line(name: &str, cards: &str) -> Passage {
    let cards = if cards.is_empty() { "?" } else { cards };
    Passage::of(match name.trim_end_matches(':') {
        "" => cards.to_owned(),
        name => format!("{name}: {cards}"),
    })
}

/// The names over `columns`. A heading that is pasted first may have lost its empty first cell.
fn names_in<'a>(heading: &'a Cells, columns: &[usize]) -> Option<Vec<&'a str>> {
    let loose: Vec<&str> = filled(heading).collect();
    let over: Vec<&str> = columns.iter().map(|&at| cell(heading, at)).collect();
    if loose.len() == columns.len() && !over.iter().all(|it| it.is_empty()) {
        return Some(loose);
    }
    (2 * over.iter().filter(|it| !it.is_empty()).count() > columns.len()).then_some(over)
}

/// A column of cards for each player, perhaps under a row of names.
fn card_columns(grid: &[Cells], initials: Initials) -> Option<Rewritten> {
    if grid.len() < HAND_ROWS.start {
        return None;
    }
    let count = |row: &Cells| filled(row).filter(|it| is_card(it, initials)).count();
    let counts: Vec<usize> = grid.iter().map(count).collect();
    let start = counts.iter().position(|&count| count > 1)?;
    // Further down, rows of cards are tricks.
    let has_hand = |row: &Cells| hand::cards_shown(&split(&row.join(" ")), initials) > 2;
    if grid[..start].iter().any(has_hand) {
        return None;
    }
    let width = grid[start].len();
    let is_row = |&at: &usize| counts[at] > 1 || counts[at] == 1 && grid[at].len() == width;
    let end = (start..grid.len()).take_while(is_row).last()? + 1;
    let body = &grid[start..end];
    let cards_in = |at: usize| {
        (body.iter())
            .filter(|row| is_card(cell(row, at), initials))
            .count()
    };
    let mut columns: Vec<usize> = (0..width).filter(|&at| cards_in(at) > 0).collect();
    let hands = columns
        .iter()
        .filter(|&&at| HAND_ROWS.contains(&cards_in(at)))
        .count();
    let is_ragged = |row: &Cells| filled(row).count() > width && count(row) > columns.len();
    if hands < 2 || columns.len() > MOST_COLUMNS.min(hands + 1) || body.iter().any(is_ragged) {
        return None;
    }
    let heading = start.checked_sub(1).map(|above| &grid[above]);
    // A name over an empty column keeps the place of a hand that fills itself in.
    let is_left_out = |at: &usize| {
        let is_named = heading.is_some_and(|it| it.len() == width && !cell(it, *at).is_empty());
        is_named && body.iter().all(|row| cell(row, *at).is_empty())
    };
    if columns.len() < MOST_COLUMNS {
        columns.extend((0..width).find(is_left_out));
        columns.sort_unstable();
    }
    let names = heading.and_then(|heading| names_in(heading, &columns));
    let down = |at: usize| {
        let cells = body.iter().map(|row| cell(row, at));
        cells
            .filter(|it| !it.is_empty())
            .collect::<Vec<_>>()
            .join(", ")
    };
    let name = |place: usize| names.as_ref().map_or("", |names| names[place]);
    let hands = (columns.iter().enumerate()).map(|(place, &at)| hand_line(name(place), &down(at)));
    let widest = body.iter().map(Vec::len).max()?;
    let others = (0..widest).filter(|at| !columns.contains(at)).map(down);
    let others = others.filter(|it| it.contains(char::is_alphabetic));
    let others = others.map(|text| Passage {
        is_aside: true,
        ..Passage::of(text)
    });
    let first = start - usize::from(names.is_some());
    Some((first..end, hands.chain(others).collect()))
}

/// The cards of one suit, from a cell that has their ranks or the whole cards.
fn of_suit(suit: Suit, cell: &str, initials: Initials) -> Option<String> {
    let words = split(cell);
    let is_whole = hand::read(&words, initials, words.len()).is_ok_and(|it| {
        it.cards.len() == words.len() && it.cards.iter().all(|it| it.suit() == suit)
    });
    match words.len() {
        0 => None,
        _ if is_whole => Some(cell.to_owned()),
        _ => Some(format!(
            "{}: {}",
            SUIT_WORDS[suit as usize],
            cell.replace(',', " ")
        )),
    }
}

fn by_suit<'a>(
    name: &str,
    cells: impl Iterator<Item = (Suit, &'a str)>,
    initials: Initials,
) -> Passage {
    let suits = cells.filter_map(|(suit, cell)| of_suit(suit, cell, initials));
    let cards = suits.collect::<Vec<_>>().join("; ");
    hand_line(name, &cards)
}

fn has_every_suit(suits: &[Suit]) -> bool {
    suits.len() == Suit::ALL.len() && Suit::ALL.iter().all(|suit| suits.contains(suit))
}

/// A row of names, and under it a row for each suit.
fn suit_rows(grid: &[Cells], initials: Initials) -> Option<Rewritten> {
    let mut tables = grid.windows(1 + Suit::ALL.len()).enumerate();
    tables.find_map(|(start, table)| {
        let (heading, body) = table.split_first()?;
        let suits = body.iter().map(|row| suit_of(cell(row, 0), initials));
        let suits = suits
            .collect::<Option<Vec<Suit>>>()
            .filter(|it| has_every_suit(it))?;
        let width = body.iter().map(Vec::len).max()?;
        let is_used = |&at: &usize| body.iter().any(|row| !cell(row, at).is_empty());
        let columns: Vec<usize> = (1..width).filter(is_used).collect();
        let names = names_in(heading, &columns).filter(|names| names.len() > 1)?;
        let hands = names.iter().zip(&columns).map(|(name, &at)| {
            let cells = body.iter().map(|row| cell(row, at));
            by_suit(name, suits.iter().copied().zip(cells), initials)
        });
        Some((start..start + table.len(), hands.collect()))
    })
}

/// A row of suits, and under it a row for each player.
fn suit_columns(grid: &[Cells], initials: Initials) -> Option<Rewritten> {
    grid.iter().enumerate().find_map(|(start, heading)| {
        let suited = |(at, cell): (usize, &String)| Some((at, suit_of(cell, initials)?));
        let (columns, suits): (Vec<usize>, Vec<Suit>) =
            heading.iter().enumerate().filter_map(suited).unzip();
        if !has_every_suit(&suits) || filled(heading).count() > suits.len() + 2 {
            return None;
        }
        let width = grid.get(start + 1)?.len();
        let shift = usize::from(width > heading.len() && columns[0] == 0);
        let name_at = (0..=width).find(|at| columns.iter().all(|column| column + shift != *at))?;
        let has_ranks = |row: &&Cells| {
            let mut words = columns.iter().flat_map(|at| split(cell(row, at + shift)));
            row.len() >= suits.len() && words.any(|word| !initials.meanings(&word).is_empty())
        };
        let hands = grid[start + 1..].iter().take_while(has_ranks).map(|row| {
            let cells = columns.iter().map(|at| cell(row, at + shift));
            by_suit(
                cell(row, name_at),
                suits.iter().copied().zip(cells),
                initials,
            )
        });
        let hands: Vec<Passage> = hands.collect();
        Some((start..start + 1 + hands.len(), hands))
    })
}
