//! The parts that screens are built from.

pub mod cards;
mod controls;
mod copy;
pub mod focus;
mod icons;
mod notices;
mod page;
mod sheet;

pub use controls::{Button, choices, link, switch};
pub use copy::CopyButton;
pub use icons::Icon;
pub use notices::Notices;
pub use page::{page, page_under, paragraphs, section};
pub use sheet::Sheet;
