//! A group: the people who play together, and all that they have played. See `docs/groups.md`.
//!
//! Its memory is a log of signed [`Entry`]s, merged by union. The [`Roster`] and the [`Ledger`] are
//! worked out from the log, and relays only hold sealed copies of it.

mod batch;
mod book;
mod calendar;
mod call;
mod entry;
mod fact;
mod ledger;
mod link;
mod membership;
mod mirror;
mod page;
mod roster;
mod session;
#[cfg(test)]
pub mod tests;
mod view;

pub use calendar::{Weekly, calendar_file};
pub use call::Call;
pub use entry::Entry;
pub use fact::{GameResult, MemberId, Who};
pub use ledger::{Debt, Figures, Ledger};
pub use link::{GroupLink, Groups};
pub use membership::{GroupCommand, Membership};
pub use page::{LogPage, is_page_of, pages, read_page};
pub use roster::Member;
pub use session::GroupSession;
#[cfg(test)]
pub use view::Fault;
pub use view::{GroupView, Knock, Standing, Summary};
