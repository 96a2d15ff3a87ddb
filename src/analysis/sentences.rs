//! A note as plain sentences: without a chat's headings, and with a spreadsheet's hands in rows.

use super::{
    columns, hand, opening,
    passage::Passage,
    play,
    words::{Initials, TALON, Word, split},
};
use crate::typed::{self, message};

const TITLE: &str = "title titolo naslov";

/// What follows `Title:`.
pub fn labelled_title(line: &str) -> Option<&str> {
    let (label, title) = line.split_once(':')?;
    matches!(&split(label)[..], [only] if only.is_in(TITLE)).then_some(title.trim())
}

pub fn passages(text: &str, initials: Initials) -> Vec<Passage> {
    let lines = typed::rows(text);
    let mut sender = "";
    let mut rows: Vec<Passage> = Vec::new();
    for line in lines.iter().filter(|line| !is_packaging(line)) {
        let text = match message(line) {
            Some((label, words)) if is_keyword(label) => format!("{label}: {words}"),
            Some((from, words)) => {
                sender = from;
                words.to_owned()
            }
            None => line.to_owned(),
        };
        if let Some(above) = rows
            .last_mut()
            .filter(|it| is_answered_by(it, &text, initials))
        {
            above.text = format!("{} {text}", above.text);
        } else if text.contains('?') || !split(&text).is_empty() {
            rows.push(Passage {
                sender: sender.to_owned(),
                ..Passage::of(text)
            });
        }
    }
    let rows = columns::in_rows(rows, initials).into_iter();
    rows.flat_map(|row| sentences(row, initials)).collect()
}

/// Whether `above` is a label such as `Dealer:`, and `line` the name that goes with it.
fn is_answered_by(above: &Passage, line: &str, initials: Initials) -> bool {
    let words = split(line);
    above.text.trim_end().ends_with(':')
        && opening::is_mark(&split(&above.text))
        && (1..=3).contains(&words.len())
        && words
            .iter()
            .all(|word| initials.is_prose(word) && !word.has_colon())
}

/// A code fence, or the line that tells a spreadsheet its separator.
fn is_packaging(line: &str) -> bool {
    let line = line.trim();
    let is_fence = line.starts_with("```") && split(line).len() < 2;
    is_fence || line.starts_with("sep=")
}

/// Whether what stands where a sender would is a part of the note, as in `[21:15] Dealer: Anna`.
fn is_keyword(label: &str) -> bool {
    let words = split(label);
    opening::is_mark(&words)
        || play::heading(&words).is_some()
        || matches!(&words[..], [only] if only.is_in(TALON))
}

fn sentences(passage: Passage, initials: Initials) -> Vec<Passage> {
    if passage.is_aside || labelled_title(&passage.text).is_some() {
        return vec![passage];
    }
    let words = split(&passage.text);
    let mut starts = vec![0];
    for next in 1..words.len() {
        let start = starts[starts.len() - 1];
        if is_sentence_end(&words[start..next], &words[next..], initials) {
            starts.push(next);
        }
    }
    if starts.len() == 1 {
        return vec![passage];
    }
    starts.push(words.len());
    let sentence = |ends: &[usize]| Passage {
        text: hand::joined(&words[ends[0]..ends[1]]),
        sender: passage.sender.clone(),
        is_aside: false,
    };
    starts.windows(2).map(sentence).collect()
}

/// A full stop may also follow a number, an initial or a title, as in `Dealer: Dr. Rossi`.
fn is_sentence_end(before: &[Word], after: &[Word], initials: Initials) -> bool {
    let ([_, .., last], [next, ..]) = (before, after) else {
        return false;
    };
    let has_colon = |words: &[Word]| words.iter().take(4).any(Word::has_colon);
    last.gap.starts_with(['.', '!'])
        && last.gap.ends_with(' ')
        && next.is_capitalised()
        && (initials.meanings(next).iter()).all(Vec::is_empty)
        && (hand::cards_shown(before, initials) > 0
            || last.plain.len() > 1
                && !last.is_number()
                && (!has_colon(before) || has_colon(after)))
}
