//! Cuts an export into its games and documents as the text arrives, so that no step handles more
//! than one of them.

use strum::{IntoStaticStr, VariantArray};

use super::{FileError, MAX_PART_BYTES};
use crate::record::MAX_DEPTH;

/// The lists of an export that may be long. `Documents` is an object, whose items have their names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum List {
    Current,
    History,
    SetAside,
    Documents,
}

impl List {
    const fn brackets(self) -> [char; 2] {
        match self {
            List::Documents => ['{', '}'],
            List::Current | List::History | List::SetAside => ['[', ']'],
        }
    }
}

/// It follows only quotes and brackets. Whatever is wrong between them is left for the JSON parser
/// to find.
#[derive(Default)]
pub struct Splitter {
    /// The text so far, with the long lists left empty.
    pub rest: String,
    /// The list being read, and how many of its items have been given.
    list: Option<(List, usize)>,
    item: String,
    depth: usize,
    quoted: bool,
    escaped: bool,
}

impl Splitter {
    /// Reads on, calling `take` with each item that is completed, and its number in its list from
    /// 1.
    pub fn feed(
        &mut self,
        text: &str,
        take: &mut dyn FnMut(List, usize, &str),
    ) -> Result<(), FileError> {
        for c in text.chars() {
            if self.quoted {
                self.quoted = self.escaped || c != '"';
                self.escaped = !self.escaped && c == '\\';
                self.part().push(c);
            } else {
                self.read_unquoted(c, take)?;
            }
            if self.part().len() > MAX_PART_BYTES {
                return Err(FileError::PartTooLarge);
            }
        }
        Ok(())
    }

    fn part(&mut self) -> &mut String {
        if self.list.is_some() {
            &mut self.item
        } else {
            &mut self.rest
        }
    }

    fn read_unquoted(
        &mut self,
        c: char,
        take: &mut dyn FnMut(List, usize, &str),
    ) -> Result<(), FileError> {
        match (c, self.depth, self.list) {
            // Old editors end a file with Ctrl-Z.
            (_, 0, _) if c.is_whitespace() || matches!(c, '\u{feff}' | '\u{1a}' | '\0') => {
                return Ok(());
            }
            // As in UTF-16 with no byte-order mark.
            ('\0', ..) => return Err(FileError::NotText),
            (_, 0, _) if self.rest.is_empty() && c != '{' => return Err(FileError::Foreign),
            // One space is kept where dropping it would join two words.
            (' ' | '\t' | '\r' | '\n', ..) => {
                if self
                    .part()
                    .ends_with(|last: char| last.is_ascii_alphanumeric())
                {
                    self.part().push(' ');
                }
                return Ok(());
            }
            (_, 2, Some((list, given))) if c == ',' || c == list.brackets()[1] => {
                if c == ',' || given > 0 || !self.item.is_empty() {
                    take(list, given + 1, &self.item);
                }
                self.item.clear();
                self.list = (c == ',').then_some((list, given + 1));
                if c == ',' {
                    return Ok(());
                }
            }
            _ => {}
        }
        let opened = (matches!(c, '[' | '{') && self.depth == 1)
            .then(|| self.list_named().filter(|list| c == list.brackets()[0]))
            .flatten();
        self.part().push(c);
        self.list = self.list.or(opened.map(|list| (list, 0)));
        match c {
            '"' => self.quoted = true,
            '[' | '{' => self.depth += 1,
            ']' | '}' => self.depth = self.depth.saturating_sub(1),
            _ => {}
        }
        if self.depth > MAX_DEPTH {
            Err(FileError::TooDeep)
        } else {
            Ok(())
        }
    }

    /// The list whose key has just been read.
    fn list_named(&self) -> Option<List> {
        let (_, key) = self.rest.strip_suffix("\":")?.rsplit_once('"')?;
        List::VARIANTS
            .iter()
            .copied()
            .find(|&list| key == <&str>::from(list))
    }
}
