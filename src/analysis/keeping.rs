//! One stored record for a deal, however often it is analysed, with all that was entered for it.

use super::{Draft, Known, Preview, Story, variation::replayed};
use crate::{
    fingerprint::fingerprint,
    play::{Company, Player, Series},
    rules::{Action, Game, Setup},
    store::{Annotation, GameId, GameKind, SavedGame},
};

/// A deal that differs from the form's last by more cards than this is another, not a correction.
const MOST_MOVED: usize = 8;

impl Story {
    /// A new record of a whole deal, begun at `started`. Its id's salt depends only on the cards.
    pub fn saved(&self, started: u64) -> Option<SavedGame> {
        let Known::Deal(game) = &self.known else {
            return None;
        };
        let salt = fingerprint(&format!("{:?}", game.current().setup.hands()));
        let players = Company(self.names.iter().cloned().map(Player::Human).collect());
        let id = GameId::new(started, salt);
        Some(SavedGame {
            kind: GameKind::Analysis,
            annotation: Annotation {
                title: self.title.clone(),
                ..Annotation::default()
            },
            ..SavedGame::new(id, (**game).clone(), players, Series::default())
        })
    }
}

/// The record for a whole deal: the first of `stored` that can take it with nothing lost, or else
/// a new one. `form` is where it was written, unless it came in a link.
pub fn record(
    read: &Preview,
    form: Option<&Draft>,
    stored: &[SavedGame],
    now: u64,
) -> Option<SavedGame> {
    let new = read.story.as_ref().ok()?.saved(now)?;
    let analysed = form.and_then(|form| form.analysed.as_ref());
    let mut analyses = stored.iter().filter(|old| old.kind == GameKind::Analysis);
    let updated = analyses.find_map(|old| {
        let before = analysed.filter(|it| it.id == old.id.to_string());
        let before = before.map(|it| Preview::of(&it.text, it.options));
        let game = joined(old, read, before.as_ref())?;
        let mut updated = corrected(old, &game, now);
        updated.annotation.tried.clone_from(&old.annotation.tried);
        for (player, new) in updated.players.0.iter_mut().zip(&new.players.0) {
            if *new != Player::Human(String::new()) {
                player.clone_from(new);
            }
        }
        if !new.annotation.title.is_empty() {
            updated.annotation.title.clone_from(&new.annotation.title);
        }
        let is_same = game == old.game
            && updated.players == old.players
            && updated.annotation.title == old.annotation.title;
        Some(if is_same {
            old.clone()
        } else {
            with_tried(&updated, &old.annotation.tried)
        })
    });
    Some(updated.unwrap_or(new))
}

fn game_of(read: &Preview) -> Option<&Game> {
    match &read.story.as_ref().ok()?.known {
        Known::Deal(game) => Some(game),
        Known::Hand(_) => None,
    }
}

/// The deal that is `read`, with what only `old` has. `before` is what the form said when it last
/// stood for `old`: what has changed since is a correction, and what has not gives way.
fn joined(old: &SavedGame, read: &Preview, before: Option<&Preview>) -> Option<Game> {
    let stored = old.game.current();
    let new = game_of(read)?.current();
    let said = before.and_then(game_of).map(Game::current);
    let is_same_deal = match moved(&stored.setup, &new.setup)? {
        count if said.is_some() => count <= MOST_MOVED,
        0 => {
            stored.setup.options() == new.setup.options()
                && has_same_stock(&stored.setup, &new.setup)
        }
        _ => false,
    };
    let said_play = said.map(|it| &it.actions);
    let is_corrected = said_play == Some(&stored.actions);
    let play = match &new.actions {
        play if said_play == Some(play) => &stored.actions,
        play if is_corrected || play.starts_with(&stored.actions) => play,
        play if stored.actions.starts_with(play) => &stored.actions,
        _ => return None,
    };
    let said_dealer = said.filter(|_| before.is_some_and(|it| it.knows_dealer));
    let is_dealer_new = said_dealer.is_none_or(|it| it.setup.dealer() != new.setup.dealer());
    let takes_dealer = read.knows_dealer && is_dealer_new || *play != stored.actions;
    let dealer = if takes_dealer {
        new.setup
    } else {
        stored.setup
    }
    .dealer();
    if !is_same_deal
        || dealer != stored.setup.dealer() && !is_corrected && !stored.actions.is_empty()
    {
        return None;
    }
    let setup = Setup::new(
        new.setup.options(),
        dealer,
        new.setup.hands(),
        new.setup.talon(),
    );
    let start = Game::arranged(setup.ok()?, 0);
    replayed(&start, &old.annotation.tried)?;
    replayed(&start, play)
}

/// How many cards are in other hands. None if the tables differ in size.
fn moved(one: &Setup, other: &Setup) -> Option<usize> {
    let pairs = one.hands().iter().zip(other.hands());
    (one.hands().len() == other.hands().len())
        .then(|| pairs.map(|(&one, &other)| (one - other).len()).sum())
}

fn has_same_stock(one: &Setup, other: &Setup) -> bool {
    one.options().layout().stock == 0 || one.talon() == other.talon()
}

/// `saved` with `game` as how it went. It is dated, so that no older copy can undo it.
pub fn corrected(saved: &SavedGame, game: &Game, now: u64) -> SavedGame {
    let mut after = saved.with_game(game);
    after.annotation.corrected = now.max(saved.annotation.corrected.saturating_add(1));
    after.annotation.tried.clear();
    after
}

/// `saved` with `line` as the one being tried, unless it is only what was played.
pub fn with_tried(saved: &SavedGame, line: &[Action]) -> SavedGame {
    let mut after = saved.clone();
    let is_played = saved.game.current().actions.starts_with(line);
    after.annotation.tried = if is_played { Vec::new() } else { line.to_vec() };
    after
}
