//! Small stored values other than games, such as settings.

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::format::{FormatError, fields, parse, version, write};
use crate::record::describe;

/// A value that is stored whole under a name, and travels in exports.
///
/// Give fields serde defaults, so that adding one needs no new version. An import adds the map keys
/// that this device lacks and changes nothing else, so keep progress in maps.
pub trait Document: Serialize + DeserializeOwned + Default {
    const NAME: &'static str;
    const VERSION: u32;

    /// Says what is wrong, if its parts are each well formed but cannot all be true.
    fn check(&self) -> Result<(), String> {
        Ok(())
    }
}

/// Tells whether a document of one name can be read.
#[derive(Clone, Copy)]
pub struct DocumentCheck {
    name: &'static str,
    check: fn(&Value) -> Result<(), FormatError>,
}

impl DocumentCheck {
    pub const fn of<T: Document>() -> DocumentCheck {
        DocumentCheck {
            name: T::NAME,
            check: |stored| from_value::<T>(stored).map(drop),
        }
    }

    /// Runs the one of `checks` that is for `name`, up to any full stop. A document that none is for
    /// belongs to another release, and passes.
    pub(super) fn run(
        checks: &[DocumentCheck],
        name: &str,
        stored: &Value,
    ) -> Result<(), FormatError> {
        let family = name.split('.').next();
        let known = checks.iter().find(|known| Some(known.name) == family);
        known.map_or(Ok(()), |known| {
            (known.check)(stored).map_err(|error| error.within(&format!("\"{name}\"")))
        })
    }
}

pub(super) fn read_document<T: Document>(text: &str) -> Result<T, FormatError> {
    from_value(&parse(text)?)
}

pub(super) fn from_value<T: Document>(stored: &Value) -> Result<T, FormatError> {
    let document: T = from_value_unchecked(stored)?;
    document.check().map_err(FormatError::Damaged)?;
    Ok(document)
}

pub(super) fn from_value_unchecked<T: Document>(stored: &Value) -> Result<T, FormatError> {
    version(&fields(stored)?, T::VERSION)?;
    let data = &stored["data"];
    T::deserialize(data).map_err(|cause| {
        // Each key is tried alone, to name the one at fault.
        let is_wrong = |&(key, value): &(&String, &Value)| {
            T::deserialize(&Value::Object(
                [(key.clone(), value.clone())].into_iter().collect(),
            ))
            .is_err()
        };
        let wrong = data.as_object().and_then(|keys| keys.iter().find(is_wrong));
        let (key, value) = wrong.map_or(("data", data), |(key, value)| (key, value));
        let key: String = key.chars().take(60).collect();
        let cause: String = cause.to_string().chars().take(120).collect();
        FormatError::Damaged(match value {
            Value::Object(_) => format!("\"{key}\": {cause}"),
            _ => format!("\"{key}\" cannot be {}", describe(value)),
        })
    })
}

pub(super) fn write_document<T: Document>(data: &T) -> String {
    with_version(T::VERSION, data)
}

pub(super) fn with_version(version: u32, data: &impl Serialize) -> String {
    #[derive(Serialize)]
    struct Stored<'a, T> {
        version: u32,
        data: &'a T,
    }
    write(&Stored { version, data })
}

/// Rewrites `3.0` as `3` throughout, as some programs write whole numbers so.
pub(super) fn make_numbers_whole(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(make_numbers_whole),
        Value::Object(keys) => keys.values_mut().for_each(make_numbers_whole),
        _ => {
            if let Some(whole) = value
                .as_f64()
                .filter(|number| number.fract() == 0.0 && number.abs() < 1e15)
            {
                *value = Value::from(whole as i64);
            }
        }
    }
}

/// Gives the document `ours` what only `theirs` has. Different versions are not mixed.
pub(super) fn merge_documents(ours: &mut Value, theirs: &Value) {
    if ours.get("version") == theirs.get("version") {
        add_missing(ours, theirs);
    }
}

fn add_missing(ours: &mut Value, theirs: &Value) {
    if let (Value::Object(ours), Value::Object(theirs)) = (ours, theirs) {
        for (key, value) in theirs {
            add_missing(ours.entry(key).or_insert_with(|| value.clone()), value);
        }
    }
}
