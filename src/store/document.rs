//! Small stored values other than games, such as settings.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::format::{FormatError, read_versioned, write};

/// A value that is stored whole under a name, and travels in exports.
///
/// Give fields serde defaults, so that adding one needs no new version. An import adds the map keys that
/// this device lacks and changes nothing else, so keep progress in maps.
pub trait Document: Serialize + DeserializeOwned + Default {
    const NAME: &'static str;
    const VERSION: u32;
}

#[derive(Serialize, Deserialize)]
struct Stored<T> {
    version: u32,
    data: T,
}

pub(super) fn read_document<T: Document>(text: &str) -> Result<T, FormatError> {
    read_versioned::<Stored<T>>(text, T::VERSION).map(|stored| stored.data)
}

pub(super) fn write_document<T: Document>(data: &T) -> String {
    write(&Stored { version: T::VERSION, data })
}

/// The document `ours` with what only `theirs` has. Different versions are not mixed.
pub(super) fn merge_documents(ours: Option<&str>, theirs: &Value) -> String {
    let Some(text) = ours else { return theirs.to_string() };
    match serde_json::from_str::<Value>(text) {
        Ok(mut ours) if ours.get("version") == theirs.get("version") => {
            add_missing(&mut ours, theirs);
            ours.to_string()
        }
        _ => text.to_owned(),
    }
}

fn add_missing(ours: &mut Value, theirs: &Value) {
    if let (Value::Object(ours), Value::Object(theirs)) = (ours, theirs) {
        for (key, value) in theirs {
            add_missing(ours.entry(key).or_insert_with(|| value.clone()), value);
        }
    }
}
