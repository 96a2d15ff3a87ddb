//! The parts that the table and the screens are built from.

mod blocks;
pub mod cards;
pub mod chart;
mod controls;
mod copy;
mod entries;
pub mod focus;
mod icons;
mod ledger;
mod notices;
mod page;
mod preferences;
pub mod records;
pub mod rules;
mod sheet;
pub mod start;

pub use blocks::{all, block, line, paragraphs, section, status, titled};
pub use controls::{Button, button, choices, link, menu, primary, switch};
pub use copy::CopyButton;
pub use entries::{entry, task};
pub use icons::Icon;
pub use ledger::{ledger, row};
pub use notices::Notices;
pub use page::{not_found, page, page_over, page_under, problem};
pub use preferences::preferences;
pub use sheet::Sheet;
