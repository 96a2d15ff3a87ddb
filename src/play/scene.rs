use strum::IntoStaticStr;

use crate::{
    cards::{Card, CardSet, Seat},
    rules::{Choice, End, Melds, Phase, SeenAction, Setting, Sweep, Table, Trick, View},
};

/// What is happening in a scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    /// Nothing: the table waits for the seat on turn.
    Rest,
    Dealing,
    Acted(Seat, SeenAction),
    /// The last finished trick still lies on the table.
    FullTrick,
    /// That trick is on its way to its winner.
    Gathering,
    Declared(Seat, Melds),
    WidowShown,
    /// Each seat shows the card it has just drawn.
    Drawn,
    /// The called card has shown this seat to be the partner, or the bidder to be alone.
    Revealed(Seat),
    ThrownIn,
    Swept(Sweep),
}

/// An edge of the drawn table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Side {
    South,
    East,
    North,
    West,
    NorthEast,
    NorthWest,
}

impl Side {
    pub fn id(self) -> &'static str {
        self.into()
    }
}

/// One picture of the table. It holds a seat's view, and so no card that the seat has not seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scene {
    /// The view of the seat at the bottom. Its private cards are left out while they are covered.
    pub view: View,
    pub covered: bool,
    pub moment: Moment,
    /// Tells one deal of a game from another.
    pub round: usize,
}

impl Scene {
    /// A still picture of `view`.
    pub const fn of(view: View) -> Scene {
        Scene {
            view,
            covered: false,
            moment: Moment::Rest,
            round: 0,
        }
    }

    /// What everybody may see of `table`, with `seat` at the bottom.
    pub fn public(table: Table, seat: Seat) -> Scene {
        Scene {
            covered: true,
            ..Scene::of(View::public(table, seat))
        }
    }

    #[must_use]
    pub const fn at(self, moment: Moment) -> Scene {
        Scene { moment, ..self }
    }

    pub const fn table(&self) -> &Table {
        &self.view.table
    }

    /// Where `seat` sits. Anticlockwise, the next player is on the right.
    pub fn side(&self, seat: Seat) -> Side {
        let (table, seats) = (self.table(), self.table().layout.seats);
        let clockwise = table.options.get(Setting::Direction) == Choice::Clockwise;
        let (from, to) = if clockwise {
            (seat, self.view.seat)
        } else {
            (self.view.seat, seat)
        };
        match to.steps_from(from, seats) {
            0 => Side::South,
            steps if 2 * steps == seats => Side::North,
            1 => Side::East,
            steps if steps + 1 == seats => Side::West,
            2 => Side::NorthEast,
            _ => Side::NorthWest,
        }
    }

    pub const fn shows_full_trick(&self) -> bool {
        matches!(self.moment, Moment::FullTrick | Moment::Gathering)
    }

    /// The cards lying in the middle.
    pub fn trick(&self) -> Trick<'_> {
        let full = self
            .table()
            .tricks()
            .next_back()
            .filter(|_| self.shows_full_trick());
        full.unwrap_or_else(|| self.table().trick())
    }

    /// The last trick that was gathered.
    pub fn previous_trick(&self) -> Option<Trick<'_>> {
        self.table()
            .tricks()
            .nth_back(usize::from(self.shows_full_trick()))
    }

    /// The seat to point at: the one on turn, or a full trick's winner.
    pub fn spotlight(&self) -> Option<Seat> {
        match self.moment {
            Moment::Acted(seat, _) | Moment::Declared(seat, _) | Moment::Revealed(seat) => {
                Some(seat)
            }
            Moment::Dealing => Some(self.table().dealer),
            _ => (!self.table().is_over()).then_some(self.table().turn),
        }
    }

    /// The cards drawn in the open after the last trick, with who drew each.
    pub fn last_draws(&self) -> &[(Seat, Card)] {
        let (table, seats) = (self.table(), self.table().layout.seats);
        let gathered = table.tricks().len() - usize::from(self.shows_full_trick());
        if !table.rules.shows_draws {
            let was_last_draw = gathered * seats == table.layout.stock;
            return if was_last_draw { &table.draws } else { &[] };
        }
        table
            .draws
            .get(gathered.saturating_sub(1) * seats..)
            .unwrap_or_default()
    }

    /// The cards of the hand that have only just come into it.
    pub fn newcomers(&self) -> CardSet {
        let arrived = match self.table().phase {
            Phase::Over(End::Played) => CardSet::EMPTY,
            _ if self.table().plays.is_empty() => self.view.hand - self.view.dealt,
            _ => self.last_draws().iter().map(|&(_, card)| card).collect(),
        };
        let drawn = self.view.drawn.filter(|_| self.table().talon > 0);
        (arrived | drawn) & self.view.hand
    }
}
