//! A shuffle that no one device chooses, and the check that the cards were dealt from it.
//!
//! The host and each guest hold a random share. The terms of a game publish the digest of every
//! share, and only then do the guests send theirs. The seed derives from them all.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::keys::Bytes32;
use crate::{
    cards::Seat,
    play::{Company, Host, HostSettings, Player, SeatMove, Series, Update},
    record::Observation,
    rules::{Game, GameDeal, Move, Options, Seed},
    store::GameId,
};

/// The digest that binds a device to a share before it has seen any other.
pub fn pledge(share: Bytes32) -> Bytes32 {
    Bytes32::derive(&[&share.0], "pledge")
}

/// What is fixed before a game is shuffled.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// Counts the table's games, from 1.
    pub number: u32,
    /// In milliseconds since 1970.
    pub started: u64,
    pub options: Options,
    pub skip_dull: bool,
    /// The tally before this game.
    pub series: Series,
    /// The host's first.
    pub pledges: Vec<(Seat, Bytes32)>,
}

/// The shares, in the order of the pledges. That of a guest who was away is missing.
pub type Shares = Vec<Option<Bytes32>>;

impl Terms {
    /// The same on every device. It follows from the pledges, so a host cannot aim it at a game
    /// that a guest has stored.
    pub fn game_id(&self) -> GameId {
        let pledges: Vec<&[u8]> = self.pledges.iter().map(|(_, it)| &it.0[..]).collect();
        let [a, b, c, d, e, f, ..] = Bytes32::derive(&pledges, "game").0;
        GameId::new(self.started, u64::from_le_bytes([a, b, c, d, e, f, 0, 0]))
    }

    /// The game at its first deal.
    pub fn shuffle(&self, shares: &Shares) -> Game {
        let shares: Vec<&[u8]> = shares.iter().flatten().map(|it| &it.0[..]).collect();
        Game::from_seed(self.options, Seed(Bytes32::derive(&shares, "seed").0))
    }

    pub fn host(&self, game: Game, players: Company) -> Host {
        let settings = HostSettings {
            series: Some(self.series.clone()),
            skip_dull: self.skip_dull,
        };
        Host::new(game, players, settings)
    }
}

/// What the host makes known once a game has ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reveal {
    pub number: u32,
    pub shares: Shares,
    pub moves: Vec<Move>,
    /// The people's seats that a bot held at some time.
    pub stood_in: Vec<Seat>,
}

impl Reveal {
    /// The game as an honest host would have dealt it; none if it cannot have been.
    pub fn replay(&self, terms: &Terms) -> Option<Game> {
        let is_pledged = |(share, (_, pledged)): (&Option<Bytes32>, &(Seat, Bytes32))| {
            share.is_none_or(|share| pledge(share) == *pledged)
        };
        let are_shares_sound = self.shares.len() == terms.pledges.len()
            && self.shares.first().is_some_and(Option::is_some)
            && self.shares.iter().zip(&terms.pledges).all(is_pledged);
        if !are_shares_sound {
            return None;
        }
        let everybody = vec![Player::Friend(String::new()); terms.options.layout().seats];
        let mut host = terms.host(terms.shuffle(&self.shares), Company(everybody));
        // The host makes some moves itself, which is how skipped deals are checked too.
        while let Some(&step) = self.moves.get(host.number() as usize) {
            let (seat, number) = (host.game().table().turn, host.number());
            host.apply(SeatMove { seat, number, step }).ok()?;
        }
        (host.game().moves() == self.moves).then(|| host.game().clone())
    }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Verdict {
    Fair,
    /// The deals follow from the shuffle, but this device was away and added nothing to it.
    Unshared,
    /// The cards did not come from the shuffle that was agreed.
    Stacked,
    /// The host went on to another shuffle without showing this one.
    Withheld,
}

impl Verdict {
    pub fn id(self) -> &'static str {
        self.into()
    }

    pub const fn is_suspect(self) -> bool {
        matches!(self, Verdict::Stacked | Verdict::Withheld)
    }
}

/// What a guest keeps of a game, to check it by when it has ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Evidence {
    pub terms: Terms,
    pub seat: Seat,
    /// None if the terms did not hold this device's pledge.
    pub share: Option<Bytes32>,
    /// The last that the seat saw of each deal, by [`Update::round`].
    seen: Vec<(usize, Observation)>,
    /// Whether the host has told two stories of one deal.
    is_contradicted: bool,
}

impl Evidence {
    pub const fn new(terms: Terms, seat: Seat, share: Option<Bytes32>) -> Evidence {
        Evidence {
            terms,
            seat,
            share,
            seen: Vec::new(),
            is_contradicted: false,
        }
    }

    pub fn note(&mut self, update: &Update) {
        let now = (update.round, update.observation.clone());
        match self.seen.last_mut() {
            Some(last) if last.0 >= now.0 => {
                self.is_contradicted |= last.0 > now.0 || !now.1.continues(&last.1);
                *last = now;
            }
            _ => self.seen.push(now),
        }
    }

    /// The verdict, with the game unless it was stacked.
    pub fn check(&self, reveal: &Reveal) -> (Verdict, Option<Game>) {
        let game = reveal.replay(&self.terms).filter(|game| self.agrees(game));
        match self.share {
            _ if game.is_none() => (Verdict::Stacked, None),
            Some(_) if reveal.shares.contains(&self.share) => (Verdict::Fair, game),
            Some(_) if !reveal.stood_in.contains(&self.seat) => (Verdict::Stacked, None),
            _ => (Verdict::Unshared, game),
        }
    }

    fn agrees(&self, game: &Game) -> bool {
        let shown: Vec<&GameDeal> = game.deals().filter(|deal| !deal.skipped).collect();
        let was_so = |(round, seen): &(usize, Observation)| {
            let deal = shown.get(round.checked_sub(1)?)?;
            let mut then = GameDeal::new(deal.setup, deal.state.table().standing);
            for &action in deal.actions.get(..seen.actions().count())? {
                then.apply(action).ok()?;
            }
            Some(Observation::of(&then, seen.seat) == *seen)
        };
        !self.is_contradicted && self.seen.iter().all(|seen| was_so(seen) == Some(true))
    }
}
