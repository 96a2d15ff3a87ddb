use std::collections::VecDeque;

use super::{Beat, Scene, script};
use crate::{
    cards::{PerSeat, Seat},
    rules::{Action, Game, Illegal, Move, Phase, SeenAction, Setup},
};

/// Bounds the search for a lively deal, whatever the yardstick.
const MOST_SKIPS: usize = 40;

/// What the table waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Awaiting {
    /// A bot, or the end of an animation.
    Bots,
    /// The device must be handed to this seat.
    Curtain(Seat),
    /// A decision by the seat at the bottom.
    Decision(Phase),
    Continue,
    GameOver,
}

impl Awaiting {
    /// The page's `data-awaiting` hook.
    pub const fn id(self) -> &'static str {
        match self {
            Awaiting::Bots => "bots",
            Awaiting::Curtain(_) => "curtain",
            Awaiting::Decision(Phase::Redeal | Phase::Bid | Phase::Raise) => "bid",
            Awaiting::Decision(Phase::Call { .. }) => "call",
            Awaiting::Decision(Phase::Give { .. }) => "give",
            Awaiting::Decision(Phase::Discard { .. }) => "discard",
            Awaiting::Decision(Phase::Take { .. }) => "take",
            Awaiting::Decision(Phase::Card) => "card",
            Awaiting::Decision(Phase::Over(_)) | Awaiting::Continue => "continue",
            Awaiting::GameOver => "game-over",
        }
    }
}

/// A game being played on one device: it makes the moves that need no choice, and queues what to show.
pub struct Session {
    game: Game,
    humans: PerSeat<bool>,
    /// The seat at the bottom, and whether its hand is hidden.
    seat: Seat,
    covered: bool,
    beats: VecDeque<Beat>,
    /// The yardstick for deals to throw in unseen, while that is wanted.
    pub dull: Option<fn(&Setup) -> bool>,
}

impl Session {
    /// Takes up `game` where it stands. Unless there is exactly one human, no hand shows until [`Session::reveal`].
    pub fn new(game: Game, humans: PerSeat<bool>, dull: Option<fn(&Setup) -> bool>) -> Session {
        let seat = game.table().seats().find(|&seat| humans[seat]).unwrap_or_default();
        let mut session = Session { game, humans, seat, covered: true, beats: VecDeque::new(), dull };
        session.covered = session.is_shared();
        if session.game.current().actions.is_empty() {
            session.open_deal();
        }
        session.make_forced_moves();
        session
    }

    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// The table as it stands, once every beat has been shown.
    pub fn scene(&self) -> Scene {
        let deal = self.game.deal();
        let scene = if self.covered { Scene::public(deal, self.seat) } else { Scene::of(deal.view(self.seat)) };
        Scene { round: self.game.deals().count(), ..scene }
    }

    pub fn next_beat(&mut self) -> Option<Beat> {
        self.beats.pop_front()
    }

    /// What the table waits for, once every beat has been shown.
    pub fn awaiting(&self) -> Awaiting {
        let table = self.game.table();
        match table.phase {
            Phase::Over(_) if self.game.ending().is_some() => Awaiting::GameOver,
            Phase::Over(_) => Awaiting::Continue,
            _ if !self.humans[table.turn] => Awaiting::Bots,
            _ if self.covered || table.turn != self.seat => Awaiting::Curtain(table.turn),
            phase => Awaiting::Decision(phase),
        }
    }

    /// Shows the hand of the human on turn.
    pub fn reveal(&mut self) {
        if let Awaiting::Curtain(seat) = self.awaiting() {
            (self.seat, self.covered) = (seat, false);
        }
    }

    /// Makes a move, and those that it forces. An illegal one changes nothing.
    pub fn make(&mut self, step: Move) -> Result<(), Illegal> {
        self.tell(step)?;
        self.make_forced_moves();
        Ok(())
    }

    fn is_shared(&self) -> bool {
        self.game.table().seats().filter(|&seat| self.humans[seat]).count() != 1
    }

    fn tell(&mut self, step: Move) -> Result<(), Illegal> {
        let (deal, before) = (*self.game.deal(), self.scene());
        self.game.apply(step)?;
        let Move::Act(action) = step else {
            self.covered = self.is_shared();
            self.open_deal();
            return Ok(());
        };
        let actor = deal.table().turn;
        if !self.humans[actor] && deal.table().phase != Phase::Redeal {
            self.beats.push_back(script::thinking(before, action));
        }
        // Behind the curtain, a move shows only as the seat that saw least of it saw it.
        let witnesses = deal.table().seats().filter(|&seat| self.covered || seat == self.seat);
        let seen = witnesses.map(|seat| deal.seen_by(seat, action)).find(|seen| !matches!(seen, SeenAction::Open(_)));
        let seen = seen.unwrap_or(SeenAction::Open(action));
        self.beats.extend(script::telling(before, seen, self.scene(), self.game.deal().outcome()));
        Ok(())
    }

    fn open_deal(&mut self) {
        for _ in 0..MOST_SKIPS {
            let arranged = self.game.arrangement() == Some(self.game.current().setup);
            let is_dull = |dull: fn(&Setup) -> bool| dull(&self.game.current().setup);
            let bidding = self.game.table().phase == Phase::Bid;
            if arranged || !bidding || !self.dull.is_some_and(is_dull) || self.game.apply(Move::Skip).is_err() {
                break;
            }
        }
        self.beats.extend(script::opening(self.scene()));
    }

    fn make_forced_moves(&mut self) {
        while let Some(step) = self.forced_move() {
            if self.tell(step).is_err() {
                break;
            }
        }
    }

    fn forced_move(&self) -> Option<Move> {
        let (deal, table) = (self.game.deal(), self.game.table());
        if table.phase == Phase::Redeal && self.humans[table.turn] {
            return deal.turn_view().check(Action::Redeal).is_err().then_some(Move::Act(Action::PASS));
        }
        deal.outcome().filter(|outcome| !outcome.counts()).map(|_| Move::Next)
    }

    /// Hides the hand if the next decision is another human's. Call it when the last beat has been shown.
    /// Says whether the curtain is down.
    pub fn draw_curtain(&mut self) -> bool {
        let down = matches!(self.awaiting(), Awaiting::Curtain(_));
        self.covered |= down;
        down
    }
}
