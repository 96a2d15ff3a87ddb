//! Tests that cross the layers: rules, written forms and bots together.

mod endings;
mod fairness;
mod harness;
mod house_rules;
mod invariants;
mod mutations;
mod records;
mod secrets;
mod sight;

use serde::{Serialize, de::DeserializeOwned};

/// `value` after being written as JSON and read again.
fn through_json<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}
