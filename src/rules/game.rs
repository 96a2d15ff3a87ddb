use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{
    Action, Deal, End, Ending, Illegal, Options, Outcome, ParseActionError, Phase, Seed, Setup,
    Standing, Table, View, action::string_in_json,
};
use crate::cards::Seat;

/// One step of a game. It is a string in JSON: an action, `next` or `skip`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[non_exhaustive]
pub enum Move {
    /// The action of the seat on turn.
    Act(Action),
    /// Leaves a finished deal for the next.
    Next,
    /// Throws in a deal before anybody has bid, and deals the next.
    Skip,
}

/// One deal of a game, with how it got where it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameDeal {
    pub setup: Setup,
    pub actions: Vec<Action>,
    pub state: Deal,
    /// Whether it was thrown in unseen.
    pub skipped: bool,
}

impl GameDeal {
    pub fn new(setup: Setup, standing: Option<Standing>) -> GameDeal {
        GameDeal {
            setup: setup.opened_at(standing),
            actions: Vec::new(),
            state: Deal::new(&setup, standing),
            skipped: false,
        }
    }

    pub fn apply(&mut self, action: Action) -> Result<(), Illegal> {
        self.state.apply(action)?;
        self.actions.push(action);
        Ok(())
    }

    /// Each action with the state in which it was taken.
    pub fn steps(&self) -> impl Iterator<Item = (Deal, Action)> {
        self.actions.iter().scan(
            Deal::new(&self.setup, self.state.table.standing),
            |deal, &action| {
                let before = *deal;
                deal.apply(action).ok().map(|()| (before, action))
            },
        )
    }
}

/// A game: deals from one seed until its goal is met.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    seed: Seed,
    /// The first deals, where they were given rather than shuffled from the seed.
    given: Vec<Setup>,
    /// See [`Game::with_deals_apart`].
    apart: bool,
    past: Vec<GameDeal>,
    current: GameDeal,
}

impl Game {
    /// A game at its first deal. The same options and seed give the same cards in every release.
    ///
    /// ```
    /// use tressette::{Game, Options, Variant};
    ///
    /// let game = Game::new(Options::new(Variant::Tressette), 7);
    /// let hand = game.view(game.seats().next().unwrap()).hand();
    /// assert_eq!(hand, "Ad Qd 5d 2s As Ks Qs 4s Kc 4b".parse()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(options: Options, seed: u64) -> Game {
        Game::from_seed(options, seed.into())
    }

    pub(crate) fn from_seed(options: Options, seed: Seed) -> Game {
        let first = Setup::shuffled(options, Setup::dealer_by_lot(options, seed), seed, 0);
        Game {
            given: Vec::new(),
            ..Game::arranged(first, seed)
        }
    }

    /// A game whose first deal is given; `seed` deals the rest.
    pub(crate) fn arranged(first: Setup, seed: impl Into<Seed>) -> Game {
        Game {
            seed: seed.into(),
            given: vec![first.opened_at(Some(Standing::default()))],
            apart: false,
            past: Vec::new(),
            current: GameDeal::new(first, Some(Standing::default())),
        }
    }

    /// Gives the cards of the first deal that has none, in place of the seed's.
    pub(crate) fn give(&mut self, setup: Setup) {
        self.given.push(setup);
    }

    /// The game with a further deal that was played elsewhere; none if it cannot follow.
    pub(crate) fn followed_by(earlier: Option<&Game>, deal: &GameDeal) -> Option<Game> {
        let mut game = earlier.map_or_else(|| Game::arranged(deal.setup, 0), Game::clone);
        if earlier.is_some() {
            game.give(deal.setup);
            game.apply(Move::Next).ok()?;
        }
        let mut steps = deal.actions.iter().map(|&action| Move::Act(action));
        steps.try_for_each(|step| game.apply(step)).ok()?;
        Some(game)
    }

    /// This new game as a run of deals that are each played as a game's first. No score ends it.
    pub(crate) fn with_deals_apart(self) -> Game {
        Game {
            apart: true,
            ..self
        }
    }

    /// The same game before its first move.
    pub(crate) fn restarted(&self) -> Game {
        let first = self.past.first().unwrap_or(&self.current).setup;
        Game {
            given: self.given.clone(),
            apart: self.apart,
            ..Game::arranged(first, self.seed)
        }
    }

    /// The game and its house rules.
    pub const fn options(&self) -> Options {
        self.current.setup.options
    }

    pub(crate) const fn seed(&self) -> Seed {
        self.seed
    }

    /// The first deal, if it was given rather than shuffled.
    pub(crate) fn arrangement(&self) -> Option<Setup> {
        self.given_deals().next()
    }

    /// The deals so far that were given rather than shuffled.
    pub(crate) fn given_deals(&self) -> impl Iterator<Item = Setup> {
        self.deals().take(self.given.len()).map(|deal| deal.setup)
    }

    /// Who deals after the current deal.
    pub(crate) const fn next_dealer(&self) -> Seat {
        match self.table().phase {
            Phase::Over(End::Redealt(_)) => self.table().dealer,
            _ => self.table().eldest(),
        }
    }

    pub(crate) const fn current(&self) -> &GameDeal {
        &self.current
    }

    pub(crate) const fn deal(&self) -> &Deal {
        &self.current.state
    }

    pub(crate) const fn table(&self) -> &Table {
        &self.current.state.table
    }

    /// The seat that must act; none once the current deal is over.
    pub fn turn(&self) -> Option<Seat> {
        (!self.table().is_over()).then_some(self.table().turn)
    }

    /// What `seat` knows of the current deal.
    pub fn view(&self, seat: Seat) -> View {
        self.deal().view(seat)
    }

    /// Each seat's score, counting the current deal once it is over. Partners each carry their
    /// side's.
    pub fn scores(&self) -> Vec<i32> {
        self.standing().scores.0[..self.table().layout.seats].to_vec()
    }

    /// Every seat at the table, from seat 0.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        self.table().seats()
    }

    /// The result of the current deal, once it is over.
    pub fn outcome(&self) -> Option<Outcome> {
        self.deal().outcome()
    }

    /// The seats that have won; none until the game is over.
    pub fn winners(&self) -> Vec<Seat> {
        let ending = self.ending();
        self.seats()
            .filter(|&seat| ending.is_some_and(|ending| ending.winners[seat]))
            .collect()
    }

    /// Whether the game has been won.
    pub fn is_over(&self) -> bool {
        self.ending().is_some()
    }

    /// Every deal so far, the current one last.
    pub(crate) fn deals(&self) -> impl DoubleEndedIterator<Item = &GameDeal> {
        self.past.iter().chain([&self.current])
    }

    /// The score, counting the current deal once it is over.
    pub(crate) fn standing(&self) -> Standing {
        if self.apart {
            let outcomes = self.deals().filter_map(|deal| deal.state.outcome());
            return outcomes.fold(Standing::default(), |sum, outcome| sum.after(&outcome));
        }
        let before = self.table().standing.unwrap_or_default();
        self.deal()
            .outcome()
            .map_or(before, |outcome| before.after(&outcome))
    }

    pub(crate) fn ending(&self) -> Option<Ending> {
        let outcome = self.deal().outcome().filter(|_| !self.apart)?;
        Ending::after(&self.options(), &self.standing(), &outcome)
    }

    /// Every move so far, in order.
    pub fn moves(&self) -> Vec<Move> {
        let leaving = self
            .past
            .iter()
            .map(|deal| Some(if deal.skipped { Move::Skip } else { Move::Next }));
        let deals = self.deals().zip(leaving.chain([None]));
        deals
            .flat_map(|(deal, leaving)| deal.actions.iter().copied().map(Move::Act).chain(leaving))
            .collect()
    }

    /// Makes a move. An illegal one changes nothing.
    ///
    /// # Errors
    ///
    /// With the reason, if the move is illegal.
    ///
    /// ```
    /// use tressette::{Action, Game, Illegal, Move, Options, Variant};
    ///
    /// let mut game = Game::new(Options::new(Variant::Calabrasella), 7);
    /// assert_eq!(game.apply(Move::Next), Err(Illegal::DealNotOver));
    /// for _ in 0..3 {
    ///     game.apply(Move::Act(Action::PASS))?;
    /// }
    /// assert_eq!(game.turn(), None, "all passed, so the cards are thrown in");
    /// game.apply(Move::Next)?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn apply(&mut self, step: Move) -> Result<(), Illegal> {
        let table = *self.table();
        match (step, table.phase) {
            _ if self.ending().is_some() => return Err(Illegal::GameOver),
            (Move::Act(action), _) => return self.current.apply(action),
            (Move::Next, Phase::Over(_)) => {}
            (Move::Next, _) => return Err(Illegal::DealNotOver),
            (Move::Skip, Phase::Bid) if self.current.actions.is_empty() => {
                self.current.skipped = true
            }
            (Move::Skip, _) => return Err(Illegal::CannotSkip),
        }
        let index = self.past.len() + 1;
        let setup = self.given.get(index).copied().unwrap_or_else(|| {
            Setup::shuffled(table.options, self.next_dealer(), self.seed, index as u64)
        });
        let carried = (!self.apart).then(|| self.standing());
        let next = GameDeal::new(setup, Some(carried.unwrap_or_default()));
        self.past.push(std::mem::replace(&mut self.current, next));
        Ok(())
    }
}

impl FromStr for Move {
    type Err = ParseActionError;

    fn from_str(text: &str) -> Result<Move, ParseActionError> {
        match text.trim() {
            word if word.eq_ignore_ascii_case("next") => Ok(Move::Next),
            word if word.eq_ignore_ascii_case("skip") => Ok(Move::Skip),
            _ => text.parse().map(Move::Act),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Act(action) => action.fmt(f),
            Move::Next => f.write_str("next"),
            Move::Skip => f.write_str("skip"),
        }
    }
}

string_in_json!(Move);
