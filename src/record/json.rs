//! Reading JSON that people or other programs wrote, with errors that name the key and the cause.

use serde::Deserialize;
use serde_json::{Map, Value};

use crate::cards::{Card, CardSet, MAX_SEATS, Seat};

/// How deep lists and objects may lie inside each other. The written forms need four levels.
pub const MAX_DEPTH: usize = 32;

/// Why a text could not be read, in plain words.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ReadError(pub(crate) String);

/// The keys of one JSON object. Those that nobody asks for are ignored.
#[derive(Debug, Deserialize)]
pub(crate) struct Fields(Map<String, Value>);

impl Fields {
    pub fn parse(text: &str) -> Result<Fields, ReadError> {
        if depth(text) > MAX_DEPTH {
            return Err(ReadError(format!(
                "lists and objects are nested more than {MAX_DEPTH} deep"
            )));
        }
        match serde_json::from_str(text) {
            Ok(Value::Object(keys)) => Ok(Fields(keys)),
            Ok(other) => Err(ReadError(format!(
                "a JSON object in {{braces}} is needed, not {}",
                describe(&other)
            ))),
            Err(error) if error.is_eof() => Err(ReadError("the JSON is cut short".into())),
            Err(error) => Err(ReadError(format!("this is not valid JSON: {error}"))),
        }
    }

    pub fn required<T: Field>(&self, key: &str) -> Result<T, ReadError> {
        self.optional(key)?
            .ok_or_else(|| ReadError(format!("\"{key}\" is missing")))
    }

    /// The key's value, unless it is absent or `null`.
    pub fn optional<T: Field>(&self, key: &str) -> Result<Option<T>, ReadError> {
        let value = self.0.get(key).filter(|value| !value.is_null());
        value
            .map(|value| T::read(value).map_err(|fault| ReadError(format!("\"{key}\"{fault}"))))
            .transpose()
    }

    pub fn or_default<T: Field + Default>(&self, key: &str) -> Result<T, ReadError> {
        Ok(self.optional(key)?.unwrap_or_default())
    }
}

/// How deep the lists and objects of a JSON text lie, without parsing it.
pub fn depth(text: &str) -> usize {
    let (mut bytes, mut quoted, mut open, mut deepest) = (text.bytes(), false, 0usize, 0);
    while let Some(byte) = bytes.next() {
        match (byte, quoted) {
            (b'"', _) => quoted = !quoted,
            (b'\\', true) => _ = bytes.next(),
            (b'[' | b'{', false) => open += 1,
            (b']' | b'}', false) => open = open.saturating_sub(1),
            _ => {}
        }
        deepest = deepest.max(open);
    }
    deepest
}

/// A type that a key may hold.
pub(crate) trait Field: Sized {
    /// The error is the rest of a sentence that begins with the key.
    fn read(value: &Value) -> Result<Self, String>;
}

pub fn must_be(wanted: &str, found: &Value) -> String {
    format!(" must be {wanted}, not {}", describe(found))
}

pub fn describe(value: &Value) -> String {
    match value {
        Value::Array(_) => "a list".into(),
        Value::Object(_) => "an object".into(),
        Value::String(text) => {
            format!("the text \"{}\"", text.chars().take(40).collect::<String>())
        }
        other => other.to_string(),
    }
}

/// A whole number in `min..=max`. Some programs write 3 as `3.0`.
fn whole(value: &Value, min: i128, max: i128) -> Result<i128, String> {
    let exact_float = || {
        value
            .as_f64()
            .filter(|number| number.fract() == 0.0 && number.abs() < 1e15)
    };
    let number = value
        .as_number()
        .and_then(|number| number.as_i128())
        .or_else(|| exact_float().map(|n| n as i128));
    let number = number.filter(|number| (min..=max).contains(number));
    number.ok_or_else(|| must_be(&format!("a whole number from {min} to {max}"), value))
}

macro_rules! whole_number_fields {
    ($($type:ty),*) => {$(
        impl Field for $type {
            fn read(value: &Value) -> Result<$type, String> {
                whole(value, <$type>::MIN.into(), <$type>::MAX.into()).map(|number| number as $type)
            }
        }
    )*};
}

whole_number_fields!(u8, u16, u32, u64, i32);

impl Field for Seat {
    fn read(value: &Value) -> Result<Seat, String> {
        whole(value, 0, MAX_SEATS as i128 - 1).map(|index| Seat::new(index as usize))
    }
}

impl Field for bool {
    fn read(value: &Value) -> Result<bool, String> {
        value
            .as_bool()
            .ok_or_else(|| must_be("true or false", value))
    }
}

impl<A: Field, B: Field> Field for (A, B) {
    fn read(value: &Value) -> Result<(A, B), String> {
        let Some([first, second]) = value.as_array().map(Vec::as_slice) else {
            return Err(must_be("a list of two", value));
        };
        let at = |index: usize| move |fault| format!("[{index}]{fault}");
        Ok((
            A::read(first).map_err(at(0))?,
            B::read(second).map_err(at(1))?,
        ))
    }
}

impl Field for String {
    fn read(value: &Value) -> Result<String, String> {
        value
            .as_str()
            .map(str::to_owned)
            .ok_or_else(|| must_be("text in quotes", value))
    }
}

impl Field for Card {
    fn read(value: &Value) -> Result<Card, String> {
        let text = value
            .as_str()
            .ok_or_else(|| must_be("a card, such as \"3d\"", value))?;
        text.parse().map_err(|cause| format!(": {cause}"))
    }
}

impl Field for CardSet {
    fn read(value: &Value) -> Result<CardSet, String> {
        Vec::<Card>::read(value)?
            .try_into()
            .map_err(|cause| format!(": {cause}"))
    }
}

impl<T: Field> Field for Vec<T> {
    fn read(value: &Value) -> Result<Vec<T>, String> {
        let items = value
            .as_array()
            .ok_or_else(|| must_be("a list", value))?
            .iter()
            .enumerate();
        items
            .map(|(index, item)| T::read(item).map_err(|fault| format!("[{index}]{fault}")))
            .collect()
    }
}

impl Field for Fields {
    fn read(value: &Value) -> Result<Fields, String> {
        value
            .as_object()
            .cloned()
            .map(Fields)
            .ok_or_else(|| must_be("an object", value))
    }
}

impl Fields {
    /// Each key with its value as text: a string without its quotes, anything else as JSON.
    pub(super) fn as_text(&self) -> impl Iterator<Item = (&str, String)> {
        let text = |value: &Value| match whole(value, 0, u8::MAX.into()) {
            Ok(number) => number.to_string(),
            Err(_) => value
                .as_str()
                .map_or_else(|| value.to_string(), str::to_owned),
        };
        self.0
            .iter()
            .map(move |(key, value)| (key.as_str(), text(value)))
    }
}
