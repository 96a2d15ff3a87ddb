//! One round: the same cards played once from each side of the table.

use std::time::{Duration, Instant};

use super::agent::Agent;
use crate::{
    cards::{DEAL_POINTS, Seat},
    cli::seed::derive,
    play::Mannerism,
    rules::{Game, GameDeal, Goal, Move, Options, Outcome, Setup},
};

/// A game that has not ended after this many deals never will: its players always pass.
const MAX_DEALS: u32 = 1000;

/// What is played, and how it is measured.
pub struct Terms {
    pub options: Options,
    pub whole_games: bool,
    pub seed: u64,
    /// The habits to look for in the play of A and of B.
    pub habits: Vec<Mannerism>,
}

impl Terms {
    /// The first seat of each team.
    fn teams(&self) -> impl Iterator<Item = Seat> {
        self.options.layout().teams()
    }

    /// The name of the measure, and its value between equal players.
    pub fn measure(&self) -> (&'static str, f64) {
        match self.options.goal() {
            _ if self.whole_games => ("share of games won", 1.0 / self.teams().count() as f64),
            Goal::Reach(_) => ("card points a deal", f64::from(DEAL_POINTS) / 2.0),
            Goal::Wins(_) => ("share of deals won", 1.0 / self.teams().count() as f64),
            Goal::Deals(_) => ("payment a deal", 0.0),
            Goal::Avoid(_) => ("points a deal fewer than its rivals", 0.0),
        }
    }

    fn value(&self, outcome: &Outcome, seat: Seat) -> f64 {
        let own = outcome.tally(seat);
        let rivals: Vec<_> = outcome
            .sides
            .iter()
            .filter(|tally| !tally.members[seat])
            .collect();
        match self.options.goal() {
            // Points that nobody took, in a deal that stopped early, are shared.
            Goal::Reach(_) => f64::from(DEAL_POINTS + own.points - rivals[0].points) / 2.0,
            // Those who tie for most share the deal.
            Goal::Wins(_) if rivals.iter().any(|it| it.points > own.points) => 0.0,
            Goal::Wins(_) => {
                1.0 / (1 + rivals.iter().filter(|it| it.points == own.points).count()) as f64
            }
            Goal::Deals(_) => outcome.score(seat).into(),
            Goal::Avoid(_) => {
                rivals
                    .iter()
                    .map(|tally| f64::from(tally.score - own.score))
                    .sum::<f64>()
                    / rivals.len() as f64
            }
        }
    }
}

/// The time that one player took.
#[derive(Clone, Copy, Default)]
pub struct Clock {
    pub moves: u64,
    pub total: Duration,
    pub longest: Duration,
}

impl Clock {
    pub fn merged(self, other: Clock) -> Clock {
        Clock {
            moves: self.moves + other.moves,
            total: self.total + other.total,
            longest: self.longest.max(other.longest),
        }
    }
}

/// How often a player had the chance to show a habit, and how often they did.
#[derive(Clone, Copy, Default, serde::Serialize)]
pub struct Showing {
    pub chances: u64,
    pub shown: u64,
}

#[derive(Default)]
pub struct Round {
    pub index: u64,
    /// A's result, averaged over the sides that it played.
    pub value: f64,
    pub dealt: u32,
    /// The deals that were not thrown in or redealt.
    pub played: u32,
    /// In the order of the [`Lineup`].
    pub clocks: [Clock; 3],
    /// For each of the terms' habits, in the same order of players.
    pub habits: Vec<[Showing; 3]>,
}

/// A, B and, if there is one, the partner of both.
pub struct Lineup(Vec<Box<dyn Agent>>);

impl Lineup {
    pub fn new(agents: Vec<Box<dyn Agent>>) -> Lineup {
        Lineup(agents)
    }

    pub fn play(&mut self, terms: &Terms, index: u64) -> Result<Round, String> {
        let mut round = Round {
            index,
            habits: vec![Default::default(); terms.habits.len()],
            ..Round::default()
        };
        for seat_of_a in terms.teams() {
            let mut sitting = Sitting {
                agents: &mut self.0,
                terms,
                seat_of_a,
                round: &mut round,
            };
            let value = if terms.whole_games {
                sitting.play_game()
            } else {
                sitting.play_deal()
            };
            round.value += value?;
        }
        round.value /= terms.teams().count() as f64;
        Ok(round)
    }
}

/// The players in one arrangement round the table.
struct Sitting<'a> {
    agents: &'a mut [Box<dyn Agent>],
    terms: &'a Terms,
    seat_of_a: Seat,
    round: &'a mut Round,
}

impl Sitting<'_> {
    fn play_deal(&mut self) -> Result<f64, String> {
        let (options, index) = (self.terms.options, self.round.index);
        let dealer = Seat::new((index % options.layout().seats as u64) as usize);
        let mut deal = GameDeal::new(
            Setup::shuffled(options, dealer, self.terms.seed, index),
            None,
        );
        let outcome = self.play_out(&mut deal, 0)?;
        Ok(self.terms.value(&outcome, self.seat_of_a))
    }

    fn play_game(&mut self) -> Result<f64, String> {
        let mut game = Game::new(
            self.terms.options,
            derive(self.terms.seed, [self.round.index, u64::MAX, 0]),
        );
        for number in 0..MAX_DEALS {
            let mut deal = game.current().clone();
            self.play_out(&mut deal, number)?;
            deal.actions
                .into_iter()
                .try_for_each(|action| game.apply(Move::Act(action)))
                .map_err(|e| e.to_string())?;
            if let Some(ending) = game.ending() {
                let winners = self
                    .terms
                    .teams()
                    .filter(|&seat| ending.winners[seat])
                    .count();
                return Ok(f64::from(ending.winners[self.seat_of_a]) / winners as f64);
            }
            game.apply(Move::Next).map_err(|cause| cause.to_string())?;
        }
        Err(format!(
            "a game was still not over after {MAX_DEALS} deals; do the players ever bid?"
        ))
    }

    /// The seeds do not depend on who sits where, so luck cancels between the sides as the cards
    /// do.
    fn play_out(&mut self, deal: &mut GameDeal, number: u32) -> Result<Outcome, String> {
        loop {
            if let Some(outcome) = deal.state.outcome() {
                self.round.dealt += 1;
                self.round.played += u32::from(outcome.counts());
                return Ok(outcome);
            }
            let player = self.player_at(deal.state.table().turn);
            let seed = derive(
                self.terms.seed,
                [self.round.index, number.into(), deal.actions.len() as u64],
            );
            let began = Instant::now();
            let action = self.agents[player].choose(deal, seed)?;
            let (took, clock) = (began.elapsed(), &mut self.round.clocks[player]);
            *clock = clock.merged(Clock {
                moves: 1,
                total: took,
                longest: took,
            });
            for (habit, showings) in self.terms.habits.iter().zip(&mut self.round.habits) {
                if let Some(is_shown) = habit.shows_in(&deal.state.turn_view(), action) {
                    showings[player].chances += 1;
                    showings[player].shown += u64::from(is_shown);
                }
            }
            deal.apply(action).map_err(|cause| {
                format!("a player chose \"{action}\", which is illegal: {cause}")
            })?;
        }
    }

    fn player_at(&self, seat: Seat) -> usize {
        let team = self.terms.options.layout().sides.team(seat);
        if self.agents.len() > 2 && team != seat.index() {
            2
        } else {
            usize::from(team != self.seat_of_a.index())
        }
    }
}
