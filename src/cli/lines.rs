//! Splits a stream into JSON texts, in bounded memory, however the stream was saved.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;

/// The longest request. A whole deal takes under 1 KiB.
const MAX_BYTES: usize = 1 << 20;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum LineError {
    #[error("the line is longer than the limit of 1 MiB")]
    TooLong,
    #[error("the line is not text in UTF-8, nor in UTF-16 with a byte-order mark")]
    NotText,
    #[error("the list is cut short: it has no closing ]")]
    OpenList,
}

/// Yields each line that is not blank, all the lines of one indented object, or each object of a
/// list.
pub struct Lines {
    input: BufReader<Box<dyn Read>>,
    /// Whether an indented object has come, so that more are to be expected.
    indents: bool,
    /// Whether the last line was cut at the limit, with its rest still to come.
    cut: bool,
    /// Whether the objects of a list are being read.
    is_in_list: bool,
}

/// `input` as UTF-8. The decoder itself would wait for three bytes, which a sender that is waiting
/// for an answer may not have sent.
fn decoded(input: impl Read + 'static) -> io::Result<Box<dyn Read>> {
    let mut input = BufReader::new(input);
    Ok(match Encoding::for_bom(input.fill_buf()?) {
        Some(_) => Box::new(
            DecodeReaderBytesBuilder::new()
                .utf8_passthru(true)
                .build(input),
        ),
        None => Box::new(input),
    })
}

/// Files joined end to end have a byte-order mark at each join.
fn unmarked(text: &[u8]) -> &[u8] {
    text.strip_prefix("\u{feff}".as_bytes())
        .unwrap_or(text)
        .trim_ascii()
}

impl Lines {
    /// Waits for the stream to begin.
    pub fn new(input: impl Read + 'static) -> io::Result<Lines> {
        Ok(Lines {
            input: BufReader::new(decoded(input)?),
            indents: false,
            cut: false,
            is_in_list: false,
        })
    }

    /// Adds a line to `text`, up to just past the limit.
    fn append_line(&mut self, text: &mut Vec<u8>) -> io::Result<()> {
        let (before, room) = (text.len(), (MAX_BYTES + 1).saturating_sub(text.len()));
        self.input
            .by_ref()
            .take(room as u64)
            .read_until(b'\n', text)?;
        self.cut = text.len() > MAX_BYTES && !text[before..].ends_with(b"\n");
        Ok(())
    }

    /// The first byte of the next line.
    fn peek(&mut self) -> io::Result<Option<u8>> {
        if std::mem::take(&mut self.cut) {
            self.input.skip_until(b'\n')?;
        }
        Ok(self.input.fill_buf()?.first().copied())
    }

    /// Whether a lone `{` opens an indented object. A program that sent it by mistake is waiting
    /// for an answer, so the first time only input that has already arrived is looked at.
    fn opens_object(&mut self) -> bool {
        self.indents |= matches!(self.input.buffer().first(), Some(b' ' | b'\t' | b'"'));
        self.indents
    }

    fn append_rest_of_object(&mut self, text: &mut Vec<u8>) -> io::Result<()> {
        while let Some(first @ (b' ' | b'\t' | b'"' | b'\r' | b'\n' | b'}')) = self.peek()? {
            self.append_line(text)?;
            if first == b'}' {
                break;
            }
        }
        Ok(())
    }

    /// Steps into a list of objects, if what has already arrived begins with one.
    fn enter_list(&mut self) {
        let arrived = self.input.buffer();
        let line = arrived
            .strip_prefix("\u{feff}".as_bytes())
            .unwrap_or(arrived);
        if let Some(items) = line.trim_ascii_start().strip_prefix(b"[")
            && items.trim_ascii_start().starts_with(b"{")
        {
            self.is_in_list = true;
            self.indents |= items.trim_ascii_end().contains(&b'\n');
            let taken = arrived.len() - items.len();
            self.input.consume(taken);
        }
    }

    /// Adds a list's next item to `text`, up to just past the limit, and says whether a comma or the
    /// list's end follows it. It follows only quotes and brackets.
    fn append_item(&mut self, text: &mut Vec<u8>) -> io::Result<bool> {
        let mut depth = 0_usize;
        let mut is_quoted = false;
        let mut is_escaped = false;
        while let Some(byte) = self.peek()? {
            self.input.consume(1);
            match byte {
                // The sender of a lone line is waiting for an answer.
                b'\n' if is_quoted || !self.indents && self.input.buffer().is_empty() => break,
                _ if is_quoted => {
                    is_quoted = is_escaped || byte != b'"';
                    is_escaped = !is_escaped && byte == b'\\';
                }
                b',' | b']' if depth == 0 => {
                    self.is_in_list = byte == b',';
                    return Ok(true);
                }
                b'\n' => self.indents = true,
                b'"' => is_quoted = true,
                b'[' | b'{' => depth += 1,
                b']' | b'}' => depth = depth.saturating_sub(1),
                _ => {}
            }
            text.extend((text.len() <= MAX_BYTES).then_some(byte));
        }
        self.is_in_list = false;
        Ok(false)
    }

    pub fn read(&mut self) -> io::Result<Option<Result<String, LineError>>> {
        while self.is_in_list || self.peek()?.is_some() {
            let mut text = Vec::new();
            if !self.is_in_list {
                self.enter_list();
            }
            if !self.is_in_list {
                self.append_line(&mut text)?;
                if unmarked(&text) == b"{" && self.opens_object() {
                    self.append_rest_of_object(&mut text)?;
                }
            } else if !self.append_item(&mut text)? {
                return Ok(Some(Err(LineError::OpenList)));
            }
            let line = match str::from_utf8(unmarked(&text)) {
                _ if text.len() > MAX_BYTES => Err(LineError::TooLong),
                Ok("") => continue,
                Ok(line) if !line.contains('\0') => Ok(line.to_owned()),
                _ => Err(LineError::NotText),
            };
            return Ok(Some(line));
        }
        Ok(None)
    }
}
