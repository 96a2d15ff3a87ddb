use crate::{
    cards::{PerSeat, Seat},
    play::{Company, Level, Player},
    rules::{Layout, Sides},
    text::{self, t},
};

/// What to call the players.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cast {
    players: Company,
    you: Option<Seat>,
}

impl Cast {
    pub fn new(players: &Company) -> Cast {
        Cast {
            players: players.clone(),
            you: players.only_person(),
        }
    }

    pub fn level(&self, seat: Seat) -> Option<Level> {
        self.players.level(seat)
    }

    /// The only person, who is spoken to as "you".
    pub const fn you(&self) -> Option<Seat> {
        self.you
    }

    pub fn name(&self, seat: Seat) -> String {
        match self.players.0.get(seat.index()) {
            Some(Player::Human(name) | Player::Friend(name)) if !name.trim().is_empty() => {
                name.trim().to_owned()
            }
            _ => self.default_name(seat),
        }
    }

    pub fn default_name(&self, seat: Seat) -> String {
        match self.level(seat) {
            Some(_) => text::of("bot-name", seat),
            None if self.you() == Some(seat) => t!("you"),
            None => t!("player-number", number = seat.index() + 1),
        }
    }

    /// The text `id` about `seat`, which gets `$name` and, to choose the person of its verbs,
    /// `$you`.
    pub fn about(&self, seat: Seat, id: &str, extra: text::Args<'_>) -> String {
        let you = if self.you() == Some(seat) {
            "yes"
        } else {
            "no"
        };
        text::with(
            id,
            &[
                &[("name", self.name(seat).into()), ("you", you.into())],
                extra,
            ]
            .concat(),
        )
    }

    /// The names of `members`, joined.
    pub fn names(&self, members: PerSeat<bool>) -> String {
        let names = self
            .players
            .seats()
            .filter(|&seat| members[seat])
            .map(|seat| self.name(seat));
        names
            .reduce(|first, second| t!("pair", first = first, second = second))
            .unwrap_or_default()
    }

    /// The first seat of each team that keeps a score for the whole game, with the human's own
    /// first.
    pub fn teams(&self, layout: &Layout) -> Vec<Seat> {
        let mut teams: Vec<Seat> = layout.teams().collect();
        teams.rotate_left(self.you().map_or(0, |you| layout.sides.team(you)));
        teams
    }

    /// A game's score in a line.
    pub fn score_line(&self, layout: &Layout, scores: PerSeat<i32>) -> String {
        let team = |seat| {
            format!(
                "{}:\u{a0}{}",
                self.team_name(layout, seat),
                text::number(scores[seat])
            )
        };
        self.teams(layout)
            .into_iter()
            .map(team)
            .collect::<Vec<_>>()
            .join(" · ")
    }

    /// What the team of `seat` is called on a score sheet.
    pub fn team_name(&self, layout: &Layout, seat: Seat) -> String {
        let team = layout.sides.team(seat);
        match self.you() {
            Some(you) if layout.sides == Sides::Partners && layout.sides.team(you) == team => {
                t!("us")
            }
            Some(_) if layout.sides == Sides::Partners => t!("them"),
            _ => self.names(PerSeat::from_fn(layout.seats, |other| {
                layout.sides.team(other) == team
            })),
        }
    }
}
