//! The parts that the table and the screens are built from.

mod blocks;
pub mod cards;
pub mod challenge;
pub mod chart;
mod confirmed;
mod controls;
mod copy;
mod entries;
pub mod focus;
pub mod groups;
mod house_rules;
mod icons;
mod ledger;
mod notices;
mod one_line;
mod our_rules;
mod page;
mod pictures;
mod portraits;
mod preferences;
mod qr;
pub mod real_cards;
pub mod records;
mod redirect;
pub mod rules;
mod sheet;
mod show_me;
pub mod start;

pub use blocks::{all, block, line, paragraphs, section, status, titled};
pub use confirmed::Confirmed;
pub use controls::{Button, button, choices, field, link, menu, primary, stake_field, switch};
pub use copy::CopyButton;
pub use entries::{entry, task};
pub use house_rules::{
    HouseRules, game_among, game_choice, house_rules, level_choice, pace_choice,
};
pub use icons::Icon;
pub use ledger::{ledger, row};
pub use notices::{Notices, call_to_table};
pub use one_line::OneLine;
pub use our_rules::{OurRules, saved_rules, summary as rules_summary};
pub use page::{not_found, page, page_awaiting, page_over, page_under, problem};
pub use portraits::{portrait, portrait_choice};
pub use preferences::preferences;
pub use qr::Qr;
pub use redirect::Redirect;
pub use sheet::Sheet;
pub use show_me::{ShowMe, action_label};
