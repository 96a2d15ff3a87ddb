//! The loop behind every command but `arena`: a request in, a flushed line out.

use std::io::{self, IsTerminal, Write};

use serde::Serialize;

use super::lines::{LineError, Lines};
use crate::{
    bots::{BotError, solver::PositionError},
    record::{Fields, ReadError, RecordError},
};

/// The answer to a bad request.
#[derive(Debug, Serialize)]
pub struct Refusal {
    error: String,
    /// The index of the action at fault, if one is.
    #[serde(skip_serializing_if = "Option::is_none")]
    at: Option<usize>,
}

impl Refusal {
    pub fn new(cause: impl ToString) -> Refusal {
        Refusal {
            error: cause.to_string(),
            at: None,
        }
    }
}

impl From<RecordError> for Refusal {
    fn from(cause: RecordError) -> Refusal {
        Refusal {
            at: cause.at(),
            ..Refusal::new(cause)
        }
    }
}

macro_rules! refusals_from {
    ($($type:ty),*) => {$(
        impl From<$type> for Refusal {
            fn from(cause: $type) -> Refusal {
                Refusal::new(cause)
            }
        }
    )*};
}

refusals_from!(LineError, ReadError, BotError, PositionError);

/// Answers standard input until it ends.
pub fn serve<T: Serialize>(mut answer: impl FnMut(Fields) -> Result<T, Refusal>) -> io::Result<()> {
    if io::stdin().is_terminal() {
        eprintln!("Reading one JSON object a line; --help has an example. Ctrl-D ends.");
    }
    let (mut lines, mut output) = (Lines::new(io::stdin())?, io::stdout().lock());
    while let Some(line) = lines.read()? {
        let reply = match line
            .map_err(Refusal::from)
            .and_then(|text| answer(Fields::parse(&text)?))
        {
            Ok(reply) => serde_json::to_string(&reply)?,
            Err(refusal) => serde_json::to_string(&refusal)?,
        };
        output.write_all((reply + "\n").as_bytes())?;
        output.flush()?;
    }
    Ok(())
}
