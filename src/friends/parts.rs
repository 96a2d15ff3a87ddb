//! A long letter travels in several events, since a relay may take only 4,096 characters in each.
//!
//! A part is `<mark> <index> <count> <text>`. A sealed text has no space, so a short letter goes as
//! it is.

use std::collections::VecDeque;

const MOST_CHARACTERS: usize = 4_096;
const IN_A_PART: usize = 4_000;
const MOST_PARTS: usize = 16;
/// A sealed text begins with its nonce, so this much of it tells letters apart.
const MARK_CHARACTERS: usize = 12;
/// How many parts are kept while their fellows are awaited.
const MOST_KEPT: usize = 2 * MOST_PARTS;

/// The content of each event of a sealed text.
pub fn split(sealed: String) -> Vec<String> {
    if sealed.len() <= MOST_CHARACTERS {
        return vec![sealed];
    }
    let mark = &sealed[..MARK_CHARACTERS];
    let chunks = sealed.as_bytes().chunks(IN_A_PART);
    let count = chunks.len();
    chunks
        .map(String::from_utf8_lossy)
        .enumerate()
        .map(|(index, text)| format!("{mark} {index} {count} {text}"))
        .collect()
}

struct Part {
    mark: String,
    index: usize,
    text: String,
}

/// The latest parts of one author's letters.
#[derive(Default)]
pub struct Parts(VecDeque<Part>);

impl Parts {
    /// Takes an event's content, and gives the sealed text that it is or completes.
    pub fn join(&mut self, content: &str) -> Option<String> {
        let [mark, index, count, text] = content.splitn(4, ' ').collect::<Vec<_>>()[..] else {
            return Some(content.to_owned());
        };
        let count = count.parse().ok().filter(|&count| count <= MOST_PARTS)?;
        self.0.truncate(MOST_KEPT - 1);
        self.0.push_front(Part {
            mark: mark.to_owned(),
            index: index.parse().ok()?,
            text: text.to_owned(),
        });
        let text_of = |index| {
            let part = self
                .0
                .iter()
                .find(|it| it.mark == mark && it.index == index);
            part.map(|part| part.text.as_str())
        };
        (0..count).map(text_of).collect()
    }
}
