//! Splits a stream into JSON texts, in bounded memory, however the stream was saved.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

/// The longest request. A whole deal takes under 1 KiB.
const MAX_BYTES: usize = 1 << 20;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum LineError {
    #[error("the line is longer than the limit of 1 MiB")]
    TooLong,
    #[error("the line is not text in UTF-8, or in UTF-16 with a byte-order mark")]
    NotText,
}

/// Yields each line that is not blank, or all the lines of one indented object.
pub struct Lines {
    input: BufReader<Box<dyn Read + Send>>,
    /// Whether an indented object has come, so that more are to be expected.
    indents: bool,
}

impl Lines {
    pub fn new(input: impl Read + Send + 'static) -> Lines {
        let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
        Lines { input: BufReader::new(Box::new(decoded)), indents: false }
    }

    /// Adds a line to `text`, dropping what is past the limit. Returns whether there was one.
    fn append_line(&mut self, text: &mut Vec<u8>) -> io::Result<bool> {
        let (before, room) = (text.len(), (MAX_BYTES + 1).saturating_sub(text.len()));
        self.input.by_ref().take(room as u64).read_until(b'\n', text)?;
        let cut = text.len() > MAX_BYTES && !text[before..].ends_with(b"\n");
        Ok((cut && self.input.skip_until(b'\n')? > 0) || text.len() > before)
    }

    /// Whether a lone `{` opens an indented object. A program that sent it by mistake is waiting for
    /// an answer, so the first time only input that has already arrived is looked at.
    fn opens_object(&mut self) -> bool {
        self.indents |= matches!(self.input.buffer().first(), Some(b' ' | b'\t' | b'"'));
        self.indents
    }

    fn append_rest_of_object(&mut self, text: &mut Vec<u8>) -> io::Result<()> {
        while let Some(&first @ (b' ' | b'\t' | b'"' | b'\r' | b'\n' | b'}')) = self.input.fill_buf()?.first() {
            self.append_line(text)?;
            if first == b'}' {
                break;
            }
        }
        Ok(())
    }

    pub fn read(&mut self) -> io::Result<Option<Result<String, LineError>>> {
        loop {
            let mut text = Vec::new();
            if !self.append_line(&mut text)? {
                return Ok(None);
            }
            if text.trim_ascii() == b"{" && self.opens_object() {
                self.append_rest_of_object(&mut text)?;
            }
            if text.len() > MAX_BYTES {
                return Ok(Some(Err(LineError::TooLong)));
            }
            let Some(text) = str::from_utf8(&text).ok().filter(|text| !text.contains('\0')) else {
                return Ok(Some(Err(LineError::NotText)));
            };
            // Files joined end to end have a byte-order mark at each join.
            let text = text.trim_start_matches('\u{feff}').trim();
            if !text.is_empty() {
                return Ok(Some(Ok(text.to_owned())));
            }
        }
    }
}
