//! Splits a stream into JSON texts, in bounded memory, however the stream was saved.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs_io::DecodeReaderBytes;

/// The longest request. A whole deal takes under 1 KiB.
const MAX_BYTES: usize = 1 << 20;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum LineError {
    #[error("the line is longer than the limit of 1 MiB")]
    TooLong,
    #[error("the line is not text in UTF-8, nor part of a stream in UTF-16")]
    NotText,
}

/// Yields each line that is not blank, or all the lines of one indented object.
pub struct Lines {
    input: BufReader<Box<dyn Read>>,
    /// Whether an indented object has come, so that more are to be expected.
    indents: bool,
    /// Whether the last line was cut at the limit, with its rest still to come.
    cut: bool,
}

/// `input` as UTF-8. It waits for no more than the first line, whose sender may be waiting for an
/// answer, and takes a stream for UTF-16 only if its first character agrees.
fn decoded(input: impl Read + 'static) -> io::Result<Box<dyn Read>> {
    let (mut input, mut start) = (BufReader::new(input), Vec::new());
    input.by_ref().take(4).read_until(b'\n', &mut start)?;
    start.extend(input.buffer());
    input.consume(input.buffer().len());
    let missing_mark: Option<&[u8]> = match start[..] {
        [0xff, 0xfe, _, 0, ..] | [0xfe, 0xff, 0, ..] => Some(&[]),
        [b'{', 0, _, 0, ..] => Some(&[0xff, 0xfe]),
        [0, b'{', 0, ..] => Some(&[0xfe, 0xff]),
        _ => None,
    };
    let input = Cursor::new(start).chain(input);
    Ok(match missing_mark {
        Some(mark) => Box::new(DecodeReaderBytes::new(mark.chain(input))),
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

    pub fn read(&mut self) -> io::Result<Option<Result<String, LineError>>> {
        while self.peek()?.is_some() {
            let mut text = Vec::new();
            self.append_line(&mut text)?;
            if unmarked(&text) == b"{" && self.opens_object() {
                self.append_rest_of_object(&mut text)?;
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
