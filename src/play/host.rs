use super::{BotRequest, Company, Regular, Series, Update, is_decision, is_dull, rewound};
use crate::{
    cards::Seat,
    fingerprint::fingerprint,
    record::Observation,
    rules::{Action, Game, Illegal, Move, Phase, Sides},
};

/// Bounds the search for a deal that is not dull.
const MOST_SKIPS: usize = 40;

/// What a seat sends its host.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeatMove {
    pub seat: Seat,
    /// The [`Update::number`] in which the move was chosen.
    pub number: u32,
    pub step: Move,
}

/// Why a host refused a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveRefusal {
    #[error("the game has moved on since the move was chosen")]
    Stale,
    #[error(transparent)]
    Illegal(#[from] Illegal),
}

/// The default is for a deal played on its own.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HostSettings {
    /// The tally before this game. Without one, the host deals no further than the current deal.
    pub series: Option<Series>,
    /// Whether dull deals are thrown in unseen.
    pub skip_dull: bool,
}

/// The owner of a game. It checks the seats' moves, makes those that need no choice, and tells each
/// seat what it may know.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Host {
    game: Game,
    players: Company,
    number: u32,
    pub settings: HostSettings,
}

impl Host {
    /// Takes up `game` where it stands.
    pub fn new(game: Game, players: Company, settings: HostSettings) -> Host {
        let mut host = Host {
            number: game.moves().len() as u32,
            game,
            players,
            settings,
        };
        host.skip_dull_deals();
        host.make_forced_moves();
        host
    }

    pub const fn game(&self) -> &Game {
        &self.game
    }

    pub const fn number(&self) -> u32 {
        self.number
    }

    /// Makes a seat's move, and those that it forces. One that is refused changes nothing.
    pub fn apply(&mut self, SeatMove { seat, number, step }: SeatMove) -> Result<(), MoveRefusal> {
        match step {
            _ if number != self.number => return Err(MoveRefusal::Stale),
            _ if seat.index() >= self.players.0.len() => return Err(Illegal::NotYourTurn.into()),
            Move::Act(action) => self.game.view(seat).check(action)?,
            Move::Next if self.settings.series.is_none() => return Err(Illegal::GameOver.into()),
            Move::Next => {}
            Move::Skip => return Err(Illegal::CannotSkip.into()),
        }
        self.make(step)?;
        self.make_forced_moves();
        Ok(())
    }

    /// As [`Host::apply`], for whichever seat is on turn: a lesson's or a puzzle's set reply.
    pub fn apply_on_turn(&mut self, action: Action) -> Result<(), MoveRefusal> {
        self.apply(SeatMove {
            seat: self.game.table().turn,
            number: self.number,
            step: Move::Act(action),
        })
    }

    /// What to ask, if a bot is on turn. Its luck is fixed by the position, so that a reload cannot
    /// change its move.
    pub fn bot_request(&self) -> Option<BotRequest> {
        let (game, seat) = (&self.game, self.game.turn()?);
        let level = self.players.level(seat)?;
        let position = format!(
            "{} {} {}",
            game.seed(),
            game.deals().count(),
            game.current().actions.len()
        );
        let observation = Observation::of(game.current(), seat);
        // Where every opponent can move at once, the table does not wait for a partner.
        let layout = game.options().layout();
        let club_may_stand_in = layout.sides == Sides::Partners
            && level == Company::USUAL_PARTNER
            && self
                .players
                .level_against(&layout, seat)
                .is_some_and(|it| it < level);
        let seed = fingerprint(&position) as u32;
        let regular = self.players.regular(seat);
        Some(BotRequest {
            club_may_stand_in: club_may_stand_in && regular.is_none(),
            level: regular.map_or(level, |it| it.level_for(seed)),
            mannerism: regular.map(Regular::mannerism),
            observation,
            seed,
        })
    }

    pub fn update_for(&self, seat: Seat) -> Update {
        let series = self.settings.series.clone();
        Update {
            number: self.number,
            ..Update::of(&self.game, Some(seat), self.players.clone(), series)
        }
    }

    /// The updates for a device at which all the people sit. Where only bots play, it watches seat
    /// 0.
    pub fn updates_for_people(&self) -> Vec<Update> {
        let watched = self.players.people().next().is_none().then(Seat::default);
        self.players
            .people()
            .chain(watched)
            .map(|seat| self.update_for(seat))
            .collect()
    }

    /// Whose move an undo would take back: the last made by a person in the current deal, unless
    /// the game is over. A person alone goes back past forced moves, to a choice.
    pub fn undoable(&self) -> Option<Seat> {
        self.last_decision().map(|(_, seat)| seat)
    }

    /// Goes back to a person's last choice in the current deal, and says whether it could.
    pub fn undo(&mut self) -> bool {
        self.last_decision().is_some_and(|(at, _)| self.rewind(at))
    }

    /// Goes back to when the current deal had only `actions` actions, and says whether it had that
    /// many.
    pub fn rewind(&mut self, actions: usize) -> bool {
        let Some(earlier) = rewound(&self.game, self.game.deals().count() - 1, actions) else {
            return false;
        };
        self.take_up(earlier);
        true
    }

    /// Goes on from another state of the same game, such as another tab has saved.
    pub fn take_up(&mut self, game: Game) {
        (self.game, self.number) = (game, self.number + 1);
    }

    fn last_decision(&self) -> Option<(usize, Seat)> {
        let is_over = if self.settings.series.is_some() {
            self.game.is_over()
        } else {
            self.game.turn().is_none()
        };
        let views = self
            .game
            .current()
            .steps()
            .map(|(before, _)| before.turn_view())
            .enumerate();
        // Where people share the device, passing over a move would tell the others that it was
        // forced. Any turn to declare can be taken back, or the offer would tell what the hand holds.
        let is_shared = self.players.only_person().is_none();
        let decisions = views.filter(|(_, view)| {
            self.players.level(view.seat).is_none()
                && (is_shared || is_decision(view) || view.table.phase == Phase::Declare)
        });
        decisions
            .last()
            .filter(|_| !is_over)
            .map(|(at, view)| (at, view.seat))
    }

    fn make(&mut self, step: Move) -> Result<(), Illegal> {
        self.game.apply(step)?;
        self.number += 1;
        if step == Move::Next {
            self.skip_dull_deals();
        }
        Ok(())
    }

    fn skip_dull_deals(&mut self) {
        for _ in 0..MOST_SKIPS {
            let setup = self.game.current().setup;
            let is_unwanted =
                self.settings.skip_dull && self.settings.series.is_some() && is_dull(&setup);
            if !is_unwanted
                || self.game.arrangement() == Some(setup)
                || self.make(Move::Skip).is_err()
            {
                break;
            }
        }
    }

    fn make_forced_moves(&mut self) {
        while self
            .forced_move()
            .is_some_and(|step| self.make(step).is_ok())
        {}
    }

    fn forced_move(&self) -> Option<Move> {
        let (deal, table) = (self.game.deal(), self.game.table());
        // Among several people each is asked, or being asked would give away a poor hand.
        let people = self
            .players
            .seats()
            .filter(|&seat| self.players.level(seat).is_none());
        if table.phase == Phase::Redeal && people.eq([table.turn]) {
            return deal
                .turn_view()
                .check(Action::Redeal)
                .is_err()
                .then_some(Move::Act(Action::PASS));
        }
        let is_thrown_in = deal.outcome().is_some_and(|outcome| !outcome.counts());
        (is_thrown_in && self.settings.series.is_some()).then_some(Move::Next)
    }
}
