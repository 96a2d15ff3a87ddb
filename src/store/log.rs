//! Sheets that people write on over an evening, such as score pads. Each is a document holding a
//! list of edits that only grows, so two copies merge by adding the edits that one lacks.

use std::{collections::BTreeMap, fmt};

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::{
    Document, DocumentCheck, FormatError, GameId,
    document::from_value_unchecked,
    format::{parse, write},
};

/// Several times what the largest evening needs. It bounds the time that a replay takes.
const MAX_EDITS: usize = 10_000;

/// Names an edit on every device, and orders it after all that its maker had seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Stamp(pub(super) GameId);

impl Stamp {
    pub const fn id(self) -> GameId {
        self.0
    }
}

impl TryFrom<String> for Stamp {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Stamp, &'static str> {
        text.parse().map(Stamp)
    }
}

impl fmt::Display for Stamp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// What a list of edits adds up to. To store a new kind of sheet, implement this and list its
/// [`Log`] among the documents that an import checks.
pub trait Logged: Sized + 'static {
    /// Its sheets are named by this, a full stop and an id.
    const NAME: &'static str;
    /// A merged sheet takes the higher of two versions, so each must read the edits of the earlier.
    const VERSION: u32;
    type Edit: Serialize + DeserializeOwned;

    /// Must accept the union of any two lists that it accepts, if they began as one.
    fn replay(edits: &BTreeMap<Stamp, Self::Edit>) -> Result<Self, String>;
}

/// Such as `pad.01a2a1000000-000000000007`. Names sort by starting time, whatever their kind.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SheetName {
    pub id: GameId,
    kind: String,
}

impl SheetName {
    pub fn of<T: Logged>(id: GameId) -> SheetName {
        let kind = T::NAME.to_owned();
        SheetName { id, kind }
    }

    pub fn is_of<T: Logged>(&self) -> bool {
        self.kind == T::NAME
    }

    pub fn read(name: &str) -> Option<SheetName> {
        let (kind, id) = name.split_once('.')?;
        Some(SheetName {
            id: id.parse().ok()?,
            kind: kind.to_owned(),
        })
    }
}

impl fmt::Display for SheetName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.kind, self.id)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Log<T: Logged>(pub(super) BTreeMap<Stamp, T::Edit>);

impl<T: Logged> Log<T> {
    fn replay(&self) -> Result<T, String> {
        if self.0.len() > MAX_EDITS {
            return Err(format!("it has more than {MAX_EDITS} entries"));
        }
        T::replay(&self.0)
    }
}

impl<T: Logged> Default for Log<T> {
    fn default() -> Log<T> {
        Log(BTreeMap::new())
    }
}

impl<T: Logged> Document for Log<T> {
    const NAME: &'static str = T::NAME;
    const VERSION: u32 = T::VERSION;

    fn check(&self) -> Result<(), String> {
        self.replay().map(drop)
    }
}

/// Some or all of the edits of one sheet, of whatever kind and version.
pub(super) struct Edits(Value);

impl Edits {
    pub fn none() -> Edits {
        Edits(serde_json::json!({ "version": 0, "data": {} }))
    }

    pub fn read(text: &str) -> Result<Edits, FormatError> {
        let value = parse(text)?;
        if value["version"].is_u64() && value["data"].is_object() {
            Ok(Edits(value))
        } else {
            Err(FormatError::Damaged("it is no list of entries".to_owned()))
        }
    }

    pub fn write(&self) -> String {
        write(&self.0)
    }

    pub fn count(&self) -> usize {
        self.0["data"].as_object().map_or(0, |edits| edits.len())
    }

    pub fn has(&self, stamp: GameId) -> bool {
        self.0["data"].get(stamp.to_string()).is_some()
    }

    pub fn latest(&self) -> Option<GameId> {
        let stamps = self.0["data"].as_object()?.keys();
        stamps.filter_map(|stamp| stamp.parse().ok()).max()
    }

    pub fn add(&mut self, Edits(mut other): Edits) {
        self.0["version"] = (self.0["version"].as_u64().max(other["version"].as_u64())).into();
        if let (Value::Object(ours), Value::Object(theirs)) =
            (&mut self.0["data"], other["data"].take())
        {
            for (stamp, edit) in theirs {
                ours.entry(stamp).or_insert(edit);
            }
        }
    }

    pub fn replay<T: Logged>(&self) -> Result<T, FormatError> {
        let log: Log<T> = from_value_unchecked(&self.0)?;
        log.replay().map_err(FormatError::Damaged)
    }

    fn check(&self, name: &SheetName, checks: &[DocumentCheck]) -> Result<(), FormatError> {
        DocumentCheck::run(checks, &name.to_string(), &self.0)
    }
}

/// What a file's copy of a sheet does to this device's.
#[derive(Debug, PartialEq, Eq)]
pub enum SheetImport {
    /// It adds nothing, or ours is from a newer release.
    Known,
    /// The text to store.
    Merged(String),
    /// The text to store, once our damaged one has been set aside.
    Replaces(String),
}

impl SheetImport {
    /// Fails if the two copies are too much for one sheet.
    pub fn of(
        name: &SheetName,
        ours: Option<&str>,
        theirs: &str,
        checks: &[DocumentCheck],
    ) -> Result<SheetImport, FormatError> {
        let Some(ours) = ours else {
            return Ok(SheetImport::Merged(theirs.to_owned()));
        };
        if ours == theirs {
            return Ok(SheetImport::Known);
        }
        let read = Edits::read(ours).and_then(|it| it.check(name, checks).map(|()| it));
        let mut edits = match read {
            Ok(edits) => edits,
            Err(FormatError::Newer(_)) => return Ok(SheetImport::Known),
            Err(FormatError::Damaged(_)) => return Ok(SheetImport::Replaces(theirs.to_owned())),
        };
        let before = edits.count();
        edits.add(Edits::read(theirs)?);
        if edits.count() == before {
            return Ok(SheetImport::Known);
        }
        edits.check(name, checks)?;
        Ok(SheetImport::Merged(edits.write()))
    }
}
