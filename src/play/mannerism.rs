use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// A way of playing that the others at the table can notice. `bots::mannerism` plays them.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Mannerism {
    /// Gives a signal with every card that may have one.
    Signals,
    /// Gives none.
    Silent,
    /// Keeps aces until the last tricks.
    HoardsAces,
    /// Lets a trick with little in it go, rather than trump it.
    HoardsTrumps,
    LeadsTrumps,
    /// Leads the highest card in hand.
    LeadsHigh,
    LeadsLongest,
    LeadsShortest,
    /// Leads the suit of the last trick again.
    Persists,
    /// Leads any suit but that of the last trick.
    Switches,
    /// Beats an opponent's card at every chance.
    Grabs,
    /// Plays the lowest card when second to a trick.
    LiesLow,
    /// Leads a card as soon as all those above it have gone.
    Remembers,
}

impl Mannerism {
    pub fn id(self) -> &'static str {
        self.into()
    }
}
