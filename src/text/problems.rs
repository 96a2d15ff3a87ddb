//! Why a link or a file was refused.

use super::t;
use crate::{
    friends::AddressError,
    play::{Level, Pace},
    record::MAX_DEPTH,
    rules::{OptionError, Variant},
    store::{FileError, FormatError, LinkError, MAX_FILE_BYTES, MAX_PART_BYTES, RivalLinkError},
};

pub fn link_problem(error: &LinkError) -> String {
    let one_of = |key: &str, value: &str, known: String| {
        t!("link-value", key = key, value = value, known = known)
    };
    match error {
        LinkError::TooLong => t!("link-too-long"),
        LinkError::Damaged => t!("link-damaged"),
        LinkError::NotAnalysed(game) => t!("link-not-analysed", game = super::of("game", game)),
        LinkError::Cards => t!("link-cards"),
        LinkError::Game(game) => t!("link-game", value = game, known = Variant::ids()),
        LinkError::Seed(seed) => t!("link-seed", value = seed),
        LinkError::Level(level) => one_of("level", level, Level::ALL.map(Level::id).join(", ")),
        LinkError::Pace(pace) => one_of("pace", pace, Pace::ALL.map(Pace::id).join(", ")),
        LinkError::Repeated(key) => t!("link-repeated", key = key),
        LinkError::Option(OptionError::Value { key, value, known }) => {
            one_of(key, value, known.clone())
        }
        LinkError::Option(OptionError::Unknown {
            variant,
            key,
            known,
        }) => {
            t!(
                "link-option",
                game = super::of("game", variant),
                key = key,
                known = known
            )
        }
    }
}

pub fn rival_problem(error: RivalLinkError) -> String {
    match error {
        RivalLinkError::TooLong => t!("link-too-long"),
        RivalLinkError::Damaged => t!("rival-damaged"),
        RivalLinkError::Newer => t!("rival-newer"),
        RivalLinkError::Illegal => t!("rival-illegal"),
    }
}

pub fn relay_problem(error: &AddressError) -> String {
    match error {
        AddressError::Unreadable(words) => t!("relay-unreadable", value = words),
        AddressError::TooMany(most) => t!("relays-too-many", most = *most),
    }
}

pub fn file_problem(error: FileError) -> String {
    match error {
        FileError::TooLarge => t!("file-too-large", megabytes = MAX_FILE_BYTES / 1_000_000),
        FileError::PartTooLarge => t!(
            "file-part-too-large",
            megabytes = MAX_PART_BYTES / 1_000_000
        ),
        FileError::TooDeep => t!("file-too-deep", depth = MAX_DEPTH),
        FileError::Empty => t!("file-empty"),
        FileError::NotText => t!("file-not-text"),
        FileError::Foreign => t!("file-foreign"),
        FileError::Format(FormatError::Newer(_)) => t!("file-newer"),
        FileError::Format(FormatError::Damaged(cause)) => t!("file-damaged", cause = cause),
    }
}
