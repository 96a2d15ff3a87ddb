//! A challenge: a few deals against fixed bots, which friends play from the same seat. See
//! `docs/challenge.md`.

use super::GameId;
use crate::{
    cards::Seat,
    fingerprint::fingerprint,
    play::{BotRequest, Company, Host, HostSettings, Level, is_dull},
    rules::{Action, Game, GameDeal, Move, Options, Setup},
};

/// Changes whenever the bots' play can: see `build.rs`.
pub const BOTS_VERSION: &str = env!("BOTS_VERSION");
/// In place of a version, where the app was updated in mid-challenge.
const MIXED_BOTS: &str = "mixed";
/// The most friends' attempts that one challenge keeps.
const MOST_RIVALS: usize = 20;
/// The most dull deals that are passed over in a row.
const MOST_SKIPS: usize = 20;
/// The bits of an id's salt that are drawn by lot. The others name the terms.
const LOT_BITS: u32 = 24;

/// What is the same for everybody who takes a challenge.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChallengeTerms {
    pub options: Options,
    pub seed: u64,
    pub level: Level,
    /// Which of the seed's deals are played: indexes in [`Game::deals`].
    pub(super) shuffles: Vec<usize>,
}

impl ChallengeTerms {
    /// With more, a link could pass 2,000 characters.
    pub const MOST_DEALS: usize = 10;
    /// Master's search is cut short on a slow phone, so its play is not fixed.
    pub const LEVELS: [Level; 3] = [Level::Beginner, Level::Club, Level::Expert];

    /// The first `deals` deals of `seed` in which somebody is near a bid.
    pub fn new(options: Options, seed: u64, level: Level, deals: usize) -> ChallengeTerms {
        let (options, mut shuffles) = (options.for_lone_deals(), Vec::new());
        let (first, seats) = (Setup::dealer_by_lot(options, seed), options.layout().seats);
        let is_lively = |&index: &usize| {
            let dealer = first.after(index % seats, seats);
            !is_dull(&Setup::shuffled(options, dealer, seed, index as u64))
        };
        for _ in 0..deals {
            let next = shuffles.last().map_or(0, |last| last + 1);
            shuffles.push((next..=next + MOST_SKIPS).find(is_lively).unwrap_or(next));
        }
        ChallengeTerms {
            options,
            seed,
            level,
            shuffles,
        }
    }

    /// The terms of `game`, if it is a challenge as far as it has gone.
    pub(super) fn of(game: &Game, level: Level, shuffles: Vec<usize>) -> Option<ChallengeTerms> {
        let options = game.options();
        let most_skips = if options.variant().bids().is_empty() {
            0
        } else {
            MOST_SKIPS
        };
        let follows = |next: usize, &index: &usize| {
            (next..=next + most_skips)
                .contains(&index)
                .then(|| index + 1)
        };
        let end = shuffles.iter().try_fold(0, follows)?;
        let is_as_agreed = |(index, deal): (usize, &GameDeal)| {
            index < end && deal.skipped != shuffles.contains(&index)
        };
        let is_sound = shuffles.len() <= ChallengeTerms::MOST_DEALS
            && ChallengeTerms::LEVELS.contains(&level)
            && options == options.for_lone_deals()
            && game.arrangement().is_none()
            && game.deals().enumerate().all(is_as_agreed);
        is_sound.then_some(ChallengeTerms {
            options,
            seed: game.seed().number()?,
            level,
            shuffles,
        })
    }

    /// The terms of `game`, if it is a challenge played to its end.
    pub(super) fn of_finished(game: &Game, level: Level) -> Option<ChallengeTerms> {
        let played = game.deals().enumerate().filter(|(_, deal)| !deal.skipped);
        ChallengeTerms::of(game, level, played.map(|(index, _)| index).collect())
            .filter(|terms| terms.is_played_out(game))
    }

    pub fn deals(&self) -> usize {
        self.shuffles.len()
    }

    pub(super) fn players(&self) -> Company {
        Company::against(self.level, self.options.layout().seats, Seat::default())
    }

    pub(super) fn first_deal(&self) -> Game {
        self.skipping(Game::new(self.options, self.seed).with_deals_apart())
    }

    /// `game` at its next deal; none until the current one is over, or after the last.
    pub fn next_deal(&self, game: &Game) -> Option<Game> {
        let mut next = game.clone();
        next.apply(Move::Next).ok()?;
        (!self.is_played_out(game)).then(|| self.skipping(next))
    }

    fn skipping(&self, mut game: Game) -> Game {
        while !self.shuffles.contains(&(game.deals().count() - 1)) && game.apply(Move::Skip).is_ok()
        {
        }
        game
    }

    pub fn is_played_out(&self, game: &Game) -> bool {
        game.turn().is_none() && self.shuffles.last() == Some(&(game.deals().count() - 1))
    }

    /// An id that [`ChallengeTerms::may_have`] knows, so that finding an attempt reads no other
    /// game.
    pub fn id(&self, started: u64, lot: u64) -> GameId {
        GameId::new(
            started,
            self.mark() << LOT_BITS | lot & ((1 << LOT_BITS) - 1),
        )
    }

    pub fn may_have(&self, id: GameId) -> bool {
        id.salt() >> LOT_BITS == self.mark()
    }

    fn mark(&self) -> u64 {
        fingerprint(&format!("{} {}", self.options.variant(), self.seed)) >> 40
    }
}

/// Somebody's play of a whole challenge.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChallengeAttempt {
    /// Tells it from another with the same moves.
    pub mark: u32,
    /// Empty if unnamed.
    pub name: String,
    /// The version of the bots that it met.
    pub bots: String,
    pub game: Game,
}

impl ChallengeAttempt {
    /// The mark of the attempt that is saved under `id`.
    pub fn mark_of(id: GameId) -> u32 {
        (fingerprint(&id.to_string()) >> 32) as u32
    }

    /// Each move that is put down to a bot, with what to ask this release's bots to check it.
    pub fn bot_moves(&self, terms: &ChallengeTerms) -> Vec<(BotRequest, Action)> {
        let (mut game, mut asked) = (self.game.restarted(), Vec::new());
        for step in self.game.moves() {
            if let Move::Act(action) = step {
                let host = Host::new(game.clone(), terms.players(), HostSettings::default());
                asked.extend(host.bot_request().map(|request| (request, action)));
            }
            let _ = game.apply(step);
        }
        asked
    }
}

/// What a saved game of this kind holds beside its own moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub terms: ChallengeTerms,
    /// The version of the bots that were met here.
    pub bots: String,
    /// Friends' attempts, the latest to arrive last.
    pub rivals: Vec<ChallengeAttempt>,
}

impl Challenge {
    pub fn new(terms: ChallengeTerms) -> Challenge {
        Challenge {
            terms,
            bots: BOTS_VERSION.to_owned(),
            rivals: Vec::new(),
        }
    }

    /// Takes in a friend's attempt on the same terms, in place of any earlier copy of it.
    pub fn meet(&mut self, rival: ChallengeAttempt) {
        self.rivals.retain(|known| known.mark != rival.mark);
        self.rivals.push(rival);
        self.rivals
            .drain(..self.rivals.len().saturating_sub(MOST_RIVALS));
    }

    /// Adds the friends that only an `earlier` copy knows.
    pub(super) fn learn_from(&mut self, earlier: &Challenge) {
        for rival in earlier.rivals.iter().rev() {
            let is_new = self.rivals.iter().all(|known| known.mark != rival.mark);
            if is_new && self.terms == earlier.terms && self.rivals.len() < MOST_RIVALS {
                self.rivals.insert(0, rival.clone());
            }
        }
    }

    /// Notes that this release's bots play on from `game`.
    pub(super) fn play_on_from(&mut self, game: &Game) {
        if game.deals().all(|deal| deal.actions.is_empty()) {
            BOTS_VERSION.clone_into(&mut self.bots);
        } else if self.bots != BOTS_VERSION {
            MIXED_BOTS.clone_into(&mut self.bots);
        }
    }

    /// Only then are two attempts compared.
    pub fn met_the_same_bots(&self, rival: &ChallengeAttempt) -> bool {
        self.bots == rival.bots && self.bots != MIXED_BOTS
    }
}
