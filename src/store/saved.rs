//! A game with the people around it: the one record behind tables, the history and exports.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Annotation, Challenge, ChallengeAttempt, ChallengeTerms, DealLink, GameId, RivalLink};
use crate::{
    cards::Seat,
    play::{Company, DAILY_LEVEL, Day, Host, HostSettings, Level, Pace, Player, Series, clip_name},
    rules::{Game, Setup, Sides, Variant},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameKind {
    /// Deals until somebody wins.
    Game,
    /// The deal of that day.
    Daily(Day),
    /// One deal, from a link or a file.
    Shared,
    /// A game between devices. It is stored once it has ended, won or not, and never has a table here.
    Friends,
    /// A few deals that friends play too. The rest is in [`SavedGame::challenge`].
    Challenge,
    /// A deal that was played with real cards, as far as it is remembered.
    Analysis,
}

/// What the review of one deal found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct ReviewSummary {
    pub decisions: u8,
    pub mistakes: u8,
    /// Expected points lost to the mistakes, in hundredths.
    pub lost: u16,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    pub id: GameId,
    pub kind: GameKind,
    pub game: Game,
    pub players: Company,
    /// The tally before this game. Its own result is derived, so it cannot count twice.
    pub series: Series,
    /// Whether a hint or an undo was used.
    pub assisted: bool,
    /// The pace that the game's link asked for, in place of the player's usual one.
    pub pace: Option<Pace>,
    /// By index in [`Game::deals`].
    pub reviews: BTreeMap<usize, ReviewSummary>,
    /// Present in a game of that kind, and in no other.
    pub challenge: Option<Box<Challenge>>,
    /// Empty in any game but an analysis.
    pub annotation: Annotation,
}

impl SavedGame {
    /// A whole game. The company and the series are fitted to its table, and long names are cut.
    pub fn new(id: GameId, game: Game, mut players: Company, mut series: Series) -> SavedGame {
        let seats = game.options().layout().seats;
        players.resize(seats);
        for player in &mut players.0 {
            if let Player::Human(name) | Player::Friend(name) = player {
                *name = clip_name(name);
            }
        }
        series.fit(seats);
        let (kind, reviews) = (GameKind::Game, BTreeMap::new());
        SavedGame {
            id,
            kind,
            game,
            players,
            series,
            assisted: false,
            pace: None,
            reviews,
            challenge: None,
            annotation: Annotation::default(),
        }
    }

    pub fn daily(id: GameId, day: Day, variant: Variant) -> SavedGame {
        SavedGame::single(id, GameKind::Daily(day), day.game(variant), DAILY_LEVEL)
    }

    pub fn shared(id: GameId, setup: Setup, level: Level) -> SavedGame {
        SavedGame::single(
            id,
            GameKind::Shared,
            Game::arranged(setup.on_its_own(), 0),
            level,
        )
    }

    pub fn of_challenge(id: GameId, challenge: Challenge) -> SavedGame {
        let (game, level) = (challenge.terms.first_deal(), challenge.terms.level);
        SavedGame {
            challenge: Some(challenge.into()),
            ..SavedGame::single(id, GameKind::Challenge, game, level)
        }
    }

    pub fn terms(&self) -> Option<&ChallengeTerms> {
        self.challenge.as_ref().map(|challenge| &challenge.terms)
    }

    /// The link that carries a finished challenge to a friend, from somebody called `name`.
    pub fn rival_link(&self, name: &str) -> Option<RivalLink> {
        let challenge = self.challenge.as_ref().filter(|_| self.is_finished())?;
        Some(RivalLink {
            terms: challenge.terms.clone(),
            attempt: ChallengeAttempt {
                mark: ChallengeAttempt::mark_of(self.id),
                name: clip_name(name.trim()),
                bots: challenge.bots.clone(),
                game: self.game.clone(),
            },
            pace: self.pace,
        })
    }

    fn single(id: GameId, kind: GameKind, game: Game, level: Level) -> SavedGame {
        let players = Company::against(level, game.options().layout().seats, Seat::default());
        SavedGame {
            kind,
            ..SavedGame::new(id, game, players, Series::default())
        }
    }

    pub fn variant(&self) -> Variant {
        self.game.options().variant()
    }

    /// Whether it is one deal on its own, which nobody wins or loses.
    pub fn is_single_deal(&self) -> bool {
        matches!(
            self.kind,
            GameKind::Daily(_) | GameKind::Shared | GameKind::Analysis
        )
    }

    /// Whether it is played until somebody wins, and so belongs to a series.
    pub fn is_whole_game(&self) -> bool {
        matches!(self.kind, GameKind::Game | GameKind::Friends)
    }

    pub fn is_finished(&self) -> bool {
        match self.kind {
            GameKind::Game => self.game.is_over(),
            GameKind::Daily(_) | GameKind::Shared | GameKind::Analysis => {
                self.game.turn().is_none()
            }
            GameKind::Challenge => self.terms().is_none_or(|it| it.is_played_out(&self.game)),
            GameKind::Friends => true,
        }
    }

    /// Whether anything has happened in it. An analysis has been typed in, and a challenge may hold
    /// a friend's play.
    pub fn is_worth_keeping(&self) -> bool {
        let is_given = matches!(self.kind, GameKind::Analysis | GameKind::Challenge);
        self.assisted || is_given || !self.game.moves().is_empty()
    }

    /// Whether no person has yet made a move in it, whatever the bots have done.
    pub fn is_only_dealt(&self) -> bool {
        let mut steps = self.game.deals().flat_map(|deal| deal.steps());
        !self.is_finished()
            && steps.all(|(before, _)| self.players.level(before.table().turn).is_some())
    }

    /// The series, counting this game once it is over.
    pub fn series_now(&self) -> Series {
        self.series.after(self.game.ending())
    }

    /// The level that the game is known by: that of the first person's opponents. A game with
    /// friends has none.
    pub fn level(&self) -> Option<Level> {
        let seat = self.players.people().next().unwrap_or_default();
        self.players
            .level_against(&self.game.options().layout(), seat)
            .filter(|_| self.kind != GameKind::Friends)
    }

    /// The link to deal number `deal` as `seat` had it, with bots of the same levels.
    pub fn link_to(&self, deal: usize, seat: Seat) -> Option<DealLink> {
        let deal = self.game.deals().nth(deal)?;
        let layout = self.game.options().layout();
        let level = self
            .players
            .level_against(&layout, seat)
            .unwrap_or_default();
        let partner = self.players.level(seat.after(2, layout.seats));
        Some(DealLink {
            partner: partner.filter(|&it| layout.sides == Sides::Partners && it != level),
            ..DealLink::from_seat(&deal.setup, seat, level)?
        })
    }

    /// A host that takes the game up where it stands.
    pub fn host(&self, skip_dull: bool) -> Host {
        let series = self.is_whole_game().then(|| self.series.clone());
        Host::new(
            self.game.clone(),
            self.players.clone(),
            HostSettings { series, skip_dull },
        )
    }

    /// The same record with `game` as it now stands. A deal that has changed loses its review.
    #[must_use]
    pub fn with_game(&self, game: &Game) -> SavedGame {
        let mut after = SavedGame {
            game: game.clone(),
            reviews: BTreeMap::new(),
            ..self.clone()
        };
        if let Some(challenge) = after.challenge.as_mut().filter(|_| *game != self.game) {
            challenge.play_on_from(&self.game);
        }
        after.superseding(self)
    }

    /// This state of the game, keeping what an `earlier` copy knows: its reviews of the same deals,
    /// any help taken, and the friends who have taken its challenge.
    #[must_use]
    pub fn superseding(mut self, earlier: &SavedGame) -> SavedGame {
        for (&deal, &review) in &earlier.reviews {
            if self.game.deals().nth(deal) == earlier.game.deals().nth(deal) {
                self.reviews.entry(deal).or_insert(review);
            }
        }
        self.assisted |= earlier.assisted;
        if let (Some(challenge), Some(earlier)) = (&mut self.challenge, &earlier.challenge) {
            challenge.learn_from(earlier);
        }
        self
    }

    pub fn is_further_than(&self, other: &SavedGame) -> bool {
        let progress = |saved: &SavedGame| (saved.is_finished(), saved.game.moves().len());
        progress(self) > progress(other)
    }

    /// Two copies of a game as one: the one that was corrected last, or else the copy that got
    /// further, or this one if they are level.
    #[must_use]
    pub fn merged(self, other: SavedGame) -> SavedGame {
        let age = other.annotation.corrected.cmp(&self.annotation.corrected);
        let mut copies = [self, other];
        if age.is_gt() || age.is_eq() && copies[1].is_further_than(&copies[0]) {
            copies.reverse();
        }
        let [mut kept, dropped] = copies;
        if kept.annotation.tried.is_empty() && kept.game == dropped.game {
            kept.annotation.tried.clone_from(&dropped.annotation.tried);
        }
        kept.superseding(&dropped)
    }
}
