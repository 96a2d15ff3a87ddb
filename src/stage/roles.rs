//! Each seat's part in a deal, as the seat at the bottom knows it.

use strum::{IntoStaticStr, VariantArray};

use crate::{
    cards::Seat,
    play::Scene,
    rules::{Relation, Sides},
    text,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Role {
    Soloist,
    /// The bidder, in a game where it may have a partner.
    Caller,
    /// The holder of the called card.
    Ally,
    /// On the side of the seat at the bottom.
    Partner,
}

impl Role {
    pub fn id(self) -> &'static str {
        self.into()
    }

    pub fn name(self) -> String {
        text::of("role", self.id())
    }
}

impl Scene {
    /// Behind a curtain, only what everybody knows.
    pub fn role(&self, seat: Seat) -> Option<Role> {
        let table = self.table();
        let is_own = seat == self.view.seat;
        let holds_the_card = table
            .partner_card
            .is_some_and(|it| self.view.hand.contains(it));
        let may_tell = table.are_sides_known() || !self.covered;
        Some(match table.soloist() == Some(seat) {
            true if table.layout.sides == Sides::Called && table.ally != Some(seat) => Role::Caller,
            true => Role::Soloist,
            false if table.ally == Some(seat) || is_own && holds_the_card => Role::Ally,
            false if !is_own && may_tell && self.view.relation(seat) == Relation::With => {
                Role::Partner
            }
            false => return None,
        })
    }
}
