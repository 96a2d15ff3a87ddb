use super::{Company, Series};
use crate::{
    cards::Seat,
    record::{DealRecord, Observation, RecordError},
    rules::{Ending, Game, GameDeal, Goal, Outcome, Play, Standing, SweepKind, View},
};

/// All that one seat is told of a game. Each is whole, so a seat needs no other.
///
/// It has no room for a seed, or for a card that the seat has not seen.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(test, derive(serde::Serialize))]
pub struct Update {
    /// The move number. It grows with every move and every undo, and the next move must quote it.
    pub number: u32,
    /// The current deal's number among those shown, from 1.
    pub round: usize,
    pub observation: Observation,
    /// The deal before, if it was thrown in: the host deals again at once, and the seat has yet to
    /// hear its last words.
    pub thrown_in: Option<Observation>,
    /// Every card of the current deal, once it is over. Among friends they come a moment later.
    pub open: Option<DealRecord>,
    /// A card that has finished a trick, while the cards that it brings on have yet to come.
    #[cfg_attr(test, serde(skip))]
    pub pending: Option<Play>,
    pub players: Company,
    /// The deals played, the current one included once it is over.
    pub sheet: Vec<SheetLine>,
    /// The tally before this game; none for a deal played on its own.
    pub series: Option<Series>,
    /// How many dull deals were thrown in unseen.
    pub skipped: usize,
}

/// One played deal on the score sheet.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(test, derive(serde::Serialize))]
pub struct SheetLine {
    pub round: usize,
    /// What each seat added to its score.
    pub gains: Vec<i32>,
    pub sweep: Option<SweepKind>,
}

/// A deal that is over, and what it did to the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FinishedDeal {
    pub deal: GameDeal,
    pub outcome: Outcome,
    /// The score after it; none for a deal played on its own.
    pub standing: Option<Standing>,
    pub ending: Option<Ending>,
}

impl FinishedDeal {
    /// Whether the game would have ended here, but for equal scores.
    pub fn is_tied(&self) -> bool {
        let best = self.standing.and_then(|it| it.scores.0.into_iter().max());
        let (Goal::Reach(end) | Goal::Avoid(end)) = self.deal.setup.options().goal() else {
            return false;
        };
        self.ending.is_none() && best.is_some_and(|best| best >= end.into())
    }
}

impl Update {
    pub const fn seat(&self) -> Seat {
        self.observation.seat
    }

    /// The current deal of a game, as `seat` sees it or, with none, as everybody does.
    pub fn of(game: &Game, seat: Option<Seat>, players: Company, series: Option<Series>) -> Update {
        let shown: Vec<&GameDeal> = game.deals().filter(|deal| !deal.skipped).collect();
        let line = |(deal, round): (&&GameDeal, usize)| {
            let outcome = deal.state.outcome().filter(|outcome| outcome.counts())?;
            Some(SheetLine {
                round,
                gains: game.seats().map(|seat| outcome.score(seat)).collect(),
                sweep: outcome.sweep.map(|sweep| sweep.kind),
            })
        };
        let was_thrown_in = |deal: &&&GameDeal| deal.state.outcome().is_some_and(|it| !it.counts());
        let before = shown.iter().nth_back(1).filter(was_thrown_in);
        Update {
            number: game.moves().len() as u32,
            round: shown.len(),
            thrown_in: before.map(|deal| Observation::from_seat(deal, seat)),
            open: game.turn().is_none().then(|| DealRecord::of_current(game)),
            sheet: shown.iter().zip(1..).filter_map(line).collect(),
            skipped: game.deals().count() - shown.len(),
            ..Update::first(
                Observation::from_seat(game.current(), seat),
                players,
                series,
            )
        }
    }

    /// A game's first deal, of which only `observation` is known.
    pub fn first(observation: Observation, players: Company, series: Option<Series>) -> Update {
        Update {
            number: observation.actions().count() as u32,
            round: 1,
            observation,
            thrown_in: None,
            open: None,
            pending: None,
            players,
            sheet: Vec::new(),
            series,
            skipped: 0,
        }
    }

    /// The deal after this finished one, of which only `observation` is known.
    #[must_use]
    pub fn followed_by(self, observation: Observation) -> Update {
        let counted = self.sheet.last().is_some_and(|it| it.round == self.round);
        let next = Update::first(observation, self.players, self.series);
        Update {
            number: self.number + 1 + next.number,
            round: self.round + 1,
            thrown_in: (!counted).then_some(self.observation),
            sheet: self.sheet,
            ..next
        }
    }

    /// The seat's view before each action and as things stand, and the deal if it is over.
    pub(super) fn replay(&self) -> Result<(Vec<View>, Option<FinishedDeal>), RecordError> {
        let (views, finished) = (self.observation.views()?, self.finished_deal()?);
        let table = &views[views.len() - 1].table;
        let seats = table.layout.seats;
        let fits = (table.is_over() || finished.is_none())
            && self.players.0.len() == seats
            && self
                .series
                .as_ref()
                .is_none_or(|it| it.games.len() <= seats)
            && self.sheet.iter().all(|line| line.gains.len() == seats);
        let misfit = RecordError::Inconsistent("the update's parts do not fit each other");
        fits.then_some((views, finished)).ok_or(misfit)
    }

    fn finished_deal(&self) -> Result<Option<FinishedDeal>, RecordError> {
        let Some(deal) = self.open.as_ref().map(DealRecord::replay).transpose()? else {
            return Ok(None);
        };
        let seats = deal.state.table().layout.seats;
        let is_ours = self.seat().index() < seats
            && Observation::from_seat(&deal, self.observation.owner()) == self.observation;
        let outcome = deal.state.outcome().filter(|_| is_ours);
        let outcome = outcome.ok_or(RecordError::Inconsistent(
            "the open cards are not those of this deal",
        ))?;
        let before = deal
            .state
            .table()
            .standing
            .filter(|_| self.series.is_some());
        let standing = before.map(|before| before.after(&outcome));
        let ending =
            standing.and_then(|after| Ending::after(&deal.setup.options(), &after, &outcome));
        Ok(Some(FinishedDeal {
            deal,
            outcome,
            standing,
            ending,
        }))
    }
}
