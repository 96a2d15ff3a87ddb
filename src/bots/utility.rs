//! Utility is what a result is worth to a seat: the thing that Expert is trained for and Master
//! searches for.
//!
//! A deal played for its own sake is worth its score. Inside a game it is worth mostly what it does
//! to the chance of winning. Either way a unit is about one card point.

use super::forecaster::{OVERSHOOT, PACE, SPREAD, SPREAD_OF_MANY};
use crate::{
    cards::{DEAL_POINTS, PerSeat, Seat},
    rules::{Ending, Goal, Options, Outcome, Ranking, Setting, Sides, Standing, Table, View},
};

/// Winning a game rather than losing it, in card points: this makes a point worth about one early
/// on.
const GAME: f32 = 10.0;
/// What the deal's own score still counts for inside a game, so that a decided game is played out
/// properly.
const DEAL_WEIGHT: f32 = 0.3;
/// Winning a deal rather than losing it, where a game counts the deals won.
const DEAL_WON: f32 = 3.0;
/// Where a called partner's side pays or is paid, this much goes to whoever takes every card point,
/// so that a decided deal is still played properly.
const FOR_THE_CARDS: f32 = 0.8;
/// No sweep is chased as if it were worth more games than this.
const MOST_GAMES: u8 = 3;

/// The numbers by which [`Prospects`] turns a score into chances.
#[derive(Clone, Copy)]
pub struct Forecaster {
    /// The spread of a team's result over a deal, as a logistic scale in card points.
    pub spread: f32,
    /// The same with more than two teams.
    pub spread_of_many: f32,
    /// What the leader is expected to score in a deal, as a multiple of an even share of 11.
    pub pace: f32,
    /// The part of a deal that the last one adds by overshooting the end.
    pub overshoot: f32,
}

const FORECASTER: Forecaster = Forecaster {
    spread: SPREAD,
    spread_of_many: SPREAD_OF_MANY,
    pace: PACE,
    overshoot: OVERSHOOT,
};

/// How much score one card point is worth, roughly.
pub fn point(table: &Table) -> f32 {
    match table.layout.sides {
        Sides::Soloist if !table.options.is_on(Setting::Stakes) => 6.0,
        _ if table.rules.ranking == Ranking::Briscola && !table.layout.sides.are_bid_for() => 10.0,
        Sides::Soloist | Sides::Called | Sides::Partners | Sides::Alone => 1.0,
    }
}

/// The size of the results now in play, in units of utility. The critic's outputs are multiples of
/// it.
pub fn swing(table: &Table) -> f32 {
    let stake = table
        .contract
        .and_then(|contract| table.options.stake(contract.bid));
    2.0 * stake.map_or(1.0, |stake| f32::from(stake).max(2.0) / 2.0)
}

/// Each seat's gain against the other teams, in card points.
fn advantage(table: &Table, gains: PerSeat<f32>) -> PerSeat<f32> {
    let average = table.seats().map(|seat| gains[seat]).sum::<f32>() / table.layout.seats as f32;
    let sign = if matches!(table.options.goal(), Goal::Avoid(_)) {
        -1.0
    } else {
        1.0
    };
    PerSeat::from_fn(table.layout.seats, |seat| {
        sign * (gains[seat] - average) / point(table)
    })
}

/// Whether a deal is won or lost whole, however wide the margin.
pub fn is_won_whole(options: &Options) -> bool {
    matches!(options.goal(), Goal::Wins(_)) || options.layout().sides == Sides::Called
}

/// A deal that is won whole is played as a game's first, if it is part of none.
pub fn played_to_win(view: &View) -> View {
    let mut view = *view;
    if is_won_whole(&view.table.options) {
        view.table.standing.get_or_insert_default();
    }
    view
}

/// The part of the final utility that is already in the piles. The critic predicts only the rest.
pub fn banked(table: &Table) -> PerSeat<f32> {
    if is_won_whole(&table.options) {
        let weight = match (table.layout.sides, table.standing) {
            (Sides::Called, _) => 0.0,
            (_, Some(_)) => DEAL_WEIGHT,
            (_, None) => 1.0,
        };
        let won = |seat| weight * f32::from(table.rules.ranking.worth_of(table.side_pile(seat)));
        return advantage(table, PerSeat::from_fn(table.layout.seats, won));
    }
    let points = |seat| {
        f32::from(table.side_pile(seat).thirds()) / 3.0 + f32::from(table.side_declared(seat))
    };
    let gain = |seat: Seat| match table.soloist() {
        None => points(seat),
        Some(soloist) => {
            let lead = (points(soloist) - points(table.next(soloist))) * point(table) / 2.0;
            if seat == soloist { 2.0 * lead } else { -lead }
        }
    };
    advantage(table, PerSeat::from_fn(table.layout.seats, gain))
}

/// What a finished deal is worth to each seat.
pub fn utility(table: &Table, outcome: &Outcome) -> PerSeat<f32> {
    if let Goal::Wins(_) = table.options.goal() {
        return of_a_deal_won_whole(table, outcome);
    }
    let for_the_deal = advantage(table, PerSeat(outcome.scores().0.map(|score| score as f32)));
    let Some(before) = table.standing else {
        return for_the_deal;
    };
    let after = before.after(outcome);
    let chances = match Ending::after(&table.options, &after, outcome) {
        Some(ending) => {
            let teams = table
                .layout
                .teams()
                .filter(|&seat| ending.winners[seat])
                .count();
            let beyond_one = f32::from(ending.games().min(MOST_GAMES) - 1) / 2.0;
            PerSeat(ending.winners.0.map(|won| {
                if won {
                    1.0 / teams as f32 + beyond_one
                } else {
                    -beyond_one
                }
            }))
        }
        None => Prospects::at(table, &after).chances,
    };
    let before = Prospects::at(table, &before).chances;
    let cards = for_the_cards(table, outcome);
    PerSeat::from_fn(table.layout.seats, |seat| {
        DEAL_WEIGHT * for_the_deal[seat] + GAME * (chances[seat] - before[seat]) + cards[seat]
    })
}

fn for_the_cards(table: &Table, outcome: &Outcome) -> PerSeat<f32> {
    if table.layout.sides != Sides::Called || table.contract.is_none() {
        return PerSeat::default();
    }
    let all = f32::from(table.rules.deal_worth());
    let share = |seat| FOR_THE_CARDS * f32::from(outcome.tally(seat).worth) / all;
    advantage(table, PerSeat::from_fn(table.layout.seats, share))
}

/// Where a game counts the deals won, one is worth mostly whether it is won. Outside a game it is
/// worth its card points.
fn of_a_deal_won_whole(table: &Table, outcome: &Outcome) -> PerSeat<f32> {
    let seats = table.layout.seats;
    let points = advantage(
        table,
        PerSeat::from_fn(seats, |it| outcome.points(it) as f32),
    );
    if table.standing.is_none() {
        return points;
    }
    let wins = advantage(
        table,
        PerSeat::from_fn(seats, |it| outcome.score(it) as f32),
    );
    PerSeat::from_fn(seats, |seat| {
        DEAL_WEIGHT * points[seat] + DEAL_WON * point(table) * wins[seat]
    })
}

/// A rough forecast of an unfinished game between equals.
pub struct Prospects {
    pub scores: PerSeat<f32>,
    pub chances: PerSeat<f32>,
    pub deals_left: f32,
    /// See [`point`].
    pub point: f32,
}

impl Prospects {
    /// The prospects before the deal at `table`, if it is part of a game.
    pub fn of(table: &Table) -> Option<Prospects> {
        table
            .standing
            .map(|standing| Prospects::at(table, &standing))
    }

    fn at(table: &Table, standing: &Standing) -> Prospects {
        Prospects::by(&FORECASTER, table, standing)
    }

    pub fn by(forecaster: &Forecaster, table: &Table, standing: &Standing) -> Prospects {
        let layout = table.layout;
        let scores = PerSeat(standing.scores.0.map(|score| score as f32));
        let teams = layout.teams();
        let deals_left = match table.options.goal() {
            Goal::Deals(deals) => f32::from(deals) - standing.played as f32,
            Goal::Wins(wins) => f32::from(wins),
            Goal::Reach(end) | Goal::Avoid(end) => {
                let highest = teams.clone().map(|seat| scores[seat]).fold(0.0, f32::max);
                (f32::from(end) - highest) * teams.clone().count() as f32
                    / (forecaster.pace * f32::from(DEAL_POINTS))
                    + forecaster.overshoot
            }
        }
        .max(1.0);
        let spread = if teams.clone().count() == 2 {
            forecaster.spread
        } else {
            forecaster.spread_of_many
        };
        let scale = spread * deals_left.sqrt();
        let lead = advantage(table, scores);
        let strength = |seat: Seat| (lead[seat] / scale).clamp(-20.0, 20.0).exp();
        let total: f32 = teams.map(strength).sum();
        let chances = PerSeat::from_fn(layout.seats, |seat| strength(seat) / total);
        Prospects {
            scores,
            chances,
            deals_left,
            point: point(table),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Choice, Deal, Options, Setup, Variant};

    /// What taking `thirds` is worth to seat 0 of a four-hand deal, at a score of `scores`.
    fn utility_of(thirds: u8, scores: Option<[i32; 2]>, sweeps: Choice) -> f32 {
        let options = Options::new(Variant::Tressette).with(Setting::Declarations, Choice::Off);
        let standing = scores.map(|[us, them]| Standing {
            scores: PerSeat([us, them, us, them, 0]),
            played: 1,
        });
        let deal = Deal::new(
            &Setup::shuffled(options.with(Setting::Sweeps, sweeps), Seat::new(0), 1, 0),
            standing,
        );
        utility(deal.table(), &Outcome::foreseen(deal.table(), thirds))[Seat::new(0)]
    }

    #[test]
    fn a_lone_deal_is_worth_its_rounded_points() {
        assert_eq!(
            [17, 18, 20, 35].map(|thirds| utility_of(thirds, None, Choice::On)),
            [-0.5, 0.5, 0.5, 5.5]
        );
    }

    #[test]
    fn the_point_that_wins_the_game_outweighs_any_other() {
        let step = |points: u8| {
            utility_of(3 * points, Some([18, 12]), Choice::Off)
                - utility_of(3 * points - 3, Some([18, 12]), Choice::Off)
        };
        assert!(step(3) > 5.0 * step(8) && step(8) > 0.0);
    }

    #[test]
    fn the_point_that_stops_a_sweep_matters_only_where_sweeps_count() {
        let first_point =
            |sweeps| utility_of(3, Some([10, 0]), sweeps) - utility_of(0, Some([10, 0]), sweeps);
        assert!(first_point(Choice::On) > 5.0 * first_point(Choice::Off));
    }
}
