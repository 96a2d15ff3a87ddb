//! Each written form as one line of JSON, through `FromStr` and `Display`.

use std::{fmt, str::FromStr};

use super::{DealRecord, Fields, Observation, ReadError, Record};

macro_rules! as_json_text {
    ($($form:ty),*) => {$(
        impl FromStr for $form {
            type Err = ReadError;

            fn from_str(text: &str) -> Result<$form, ReadError> {
                Fields::parse(text)?.try_into()
            }
        }

        impl fmt::Display for $form {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
            }
        }
    )*};
}

as_json_text!(Record, DealRecord, Observation);
