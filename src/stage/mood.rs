//! How the players take what happens. It depends only on what all can see.

use strum::{IntoStaticStr, VariantArray};

use crate::{
    cards::{CardSet, Seat},
    play::{Moment, Scene},
    rules::Goal,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Mood {
    Glad,
    Cross,
}

impl Mood {
    pub fn id(self) -> &'static str {
        self.into()
    }

    pub const fn of(is_glad: bool) -> Mood {
        if is_glad { Mood::Glad } else { Mood::Cross }
    }
}

impl Scene {
    /// How `seat` takes a sweep, or an ace that falls to the other side.
    pub fn mood(&self, seat: Seat) -> Option<Mood> {
        let (table, trick) = (self.table(), self.trick());
        if let Moment::Swept(sweep) = self.moment {
            return Some(Mood::of(table.side(seat) == sweep.side));
        }
        let winner = trick.best().filter(|_| self.shows_full_trick())?.seat;
        let aces = trick.0.iter().filter(|it| CardSet::ACES.contains(it.card));
        let mut caught = aces.filter(|play| table.side(play.seat) != table.side(winner));
        let wants_points = !matches!(table.options.goal(), Goal::Avoid(_));
        caught
            .any(|play| seat == winner || seat == play.seat)
            .then(|| Mood::of((seat == winner) == wants_points))
    }
}
