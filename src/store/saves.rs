//! The games at their tables, and the documents. Writes here are immediate, so a move is saved
//! before it is drawn.
//!
//! A game that leaves its table waits in the outbox until the history has taken it.

use super::{
    Document, FormatError, GameId, GameKind, KeyValueStore, Refused, SavedGame, SheetName,
    document::{read_document, write_document},
    key_value::Guarded,
    series::SeriesBook,
};
use crate::{
    play::{Company, Day, Series},
    rules::Variant,
};

const GAME: &str = "tressette.game.";
const DEAL: &str = "tressette.deal.";
const OUTBOX: &str = "tressette.outbox.";
const DOCUMENT: &str = "tressette.document.";

/// Another tab has moved in this game or replaced it. Load it again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conflict;

/// A table, which holds one game at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slot {
    Game(Variant),
    /// A whole game against a town's regulars.
    Tour,
    Daily(Day, Variant),
    Shared(GameId),
    Challenge(GameId),
    Analysis(GameId),
}

impl Slot {
    pub fn of(saved: &SavedGame) -> Slot {
        match saved.kind {
            GameKind::Game if saved.players.town().is_some() => Slot::Tour,
            GameKind::Game => Slot::Game(saved.variant()),
            GameKind::Daily(day) => Slot::Daily(day, saved.variant()),
            // Nothing is ever at the table of a game with friends.
            GameKind::Shared | GameKind::Friends => Slot::Shared(saved.id),
            GameKind::Challenge => Slot::Challenge(saved.id),
            GameKind::Analysis => Slot::Analysis(saved.id),
        }
    }

    pub(super) fn key(self) -> String {
        match self {
            Slot::Game(variant) => format!("{GAME}{variant}"),
            Slot::Tour => format!("{GAME}tour"),
            Slot::Daily(Day(day), variant) => format!("{DEAL}daily.{day}.{variant}"),
            Slot::Shared(id) => format!("{DEAL}shared.{id}"),
            Slot::Challenge(id) => format!("{DEAL}challenge.{id}"),
            Slot::Analysis(id) => format!("{DEAL}analysis.{id}"),
        }
    }

    /// Whether starting a game here clears `other`. Yesterday's deals stay, since one may be in
    /// play at midnight.
    fn clears(self, other: Slot) -> bool {
        match (self, other) {
            (Slot::Daily(Day(today), _), Slot::Daily(Day(day), _))
                if day < today.saturating_sub(1) =>
            {
                true
            }
            (Slot::Shared(_), Slot::Shared(_))
            | (Slot::Challenge(_), Slot::Challenge(_))
            | (Slot::Analysis(_), Slot::Analysis(_)) => true,
            _ => self == other,
        }
    }
}

pub(super) fn outbox_key(id: GameId) -> String {
    format!("{OUTBOX}{id}")
}

pub(super) fn document_key(name: &str) -> String {
    format!("{DOCUMENT}{name}")
}

/// Reads the game that is stored under `key`, if it belongs there.
pub(super) fn read_at(key: &str, text: &str) -> Result<SavedGame, FormatError> {
    let mut saved = SavedGame::read(text)?;
    if key.starts_with(GAME) {
        // Version 1 states no kind, and a whole game may look like a single deal.
        saved.kind = GameKind::Game;
    }
    let belongs = key == Slot::of(&saved).key() || key == outbox_key(saved.id);
    if belongs {
        Ok(saved)
    } else {
        Err(FormatError::Damaged("it is of another game".to_owned()))
    }
}

pub struct Saves<S> {
    pub(super) texts: Guarded<S>,
}

impl<S: KeyValueStore> Saves<S> {
    pub const fn new(storage: S) -> Saves<S> {
        Saves {
            texts: Guarded::new(storage),
        }
    }

    /// The game at a table, finished or not.
    pub fn at(&mut self, slot: Slot) -> Option<SavedGame> {
        self.read(&slot.key())
    }

    /// The game at every table.
    pub fn at_tables(&mut self) -> Vec<SavedGame> {
        [GAME, DEAL]
            .into_iter()
            .flat_map(|prefix| self.read_all(prefix))
            .collect()
    }

    /// The games that have left their tables, and that the history has yet to take.
    pub fn outbox(&mut self) -> Vec<SavedGame> {
        self.read_all(OUTBOX)
    }

    /// Hands the history a game that was played elsewhere than at a table here.
    pub fn file(&mut self, saved: &SavedGame) {
        let _ = self.write(&outbox_key(saved.id), saved);
    }

    /// Takes a game out of the outbox, unless it has changed there since.
    pub fn mark_filed(&mut self, saved: &SavedGame) {
        if self.read(&outbox_key(saved.id)).as_ref() == Some(saved) {
            self.texts.remove(&outbox_key(saved.id));
        }
    }

    /// Puts a new game at its table. One that it replaces goes to the outbox, unless nothing has
    /// happened in it.
    pub fn start(&mut self, saved: &SavedGame) {
        self.seat(saved, &SavedGame::is_worth_keeping);
    }

    /// As [`Saves::start`], ending the series of the game's company.
    pub fn start_series(&mut self, saved: &SavedGame) {
        self.start(saved);
        self.edit_series(|book| book.begin_with(saved));
    }

    /// Brings a game from the history back to its table, and gives it as it stands there.
    pub fn resume(&mut self, mut saved: SavedGame) -> SavedGame {
        let playing = self.at(Slot::of(&saved));
        if let Some(playing) = playing.clone().filter(|playing| playing.id == saved.id) {
            return playing;
        }
        self.edit_series(|book| {
            playing.iter().for_each(|playing| book.note(playing));
            book.learn_from(&saved);
            book.rejoin(&mut saved);
        });
        self.seat(&saved, &|_| true);
        saved
    }

    /// Saves `after`, unless the game at its table is no longer `before`.
    pub fn advance(&mut self, before: &SavedGame, after: &SavedGame) -> Result<(), Conflict> {
        let (key, expected) = (Slot::of(after).key(), before.write());
        // Equal texts spare a replay of the whole game on every move.
        if self.texts.text(&key).as_ref() != Some(&expected)
            && self.read(&key).is_some_and(|stored| stored != *before)
        {
            return Err(Conflict);
        }
        let _ = self.texts.write(&key, after.write(), &|text| {
            text == expected || read_at(&key, text).is_ok()
        });
        if after.is_finished() {
            self.edit_series(|book| book.note(after));
        }
        Ok(())
    }

    /// The series that a new game among `players` would continue.
    pub fn series_of(&mut self, variant: Variant, players: &Company) -> Series {
        let mut book: SeriesBook = self.document();
        self.at(Slot::Game(variant))
            .inspect(|playing| book.note(playing));
        book.series_of(variant, players)
    }

    /// Puts the tally of every game at a table in the book of series.
    pub(super) fn note_tallies(&mut self) {
        let games = self.read_all(GAME);
        self.edit_series(|book| games.iter().for_each(|saved| book.note(saved)));
    }

    pub fn document<T: Document>(&mut self) -> T {
        self.texts
            .read(&document_key(T::NAME), read_document)
            .unwrap_or_default()
    }

    pub fn save_document<T: Document>(&mut self, document: &T) {
        let readable = |text: &str| read_document::<T>(text).is_ok();
        let _ = self
            .texts
            .write(&document_key(T::NAME), write_document(document), &readable);
    }

    /// Every document but the sheets, by name, as stored.
    pub fn documents(&self) -> Vec<(String, String)> {
        let named = |key: String| {
            Some((
                key.strip_prefix(DOCUMENT)?.to_owned(),
                self.texts.text(&key)?,
            ))
        };
        self.texts
            .keys(DOCUMENT)
            .into_iter()
            .filter_map(named)
            .filter(|(name, _)| SheetName::read(name).is_none())
            .collect()
    }

    /// What was wrong with each text set aside since the last call.
    pub fn take_unreadable(&mut self) -> Vec<FormatError> {
        std::mem::take(&mut self.texts.unreadable)
    }

    /// The texts that could not be read.
    pub fn set_aside(&self) -> Vec<String> {
        self.texts.set_aside()
    }

    fn read(&mut self, key: &str) -> Option<SavedGame> {
        self.texts.read(key, |text| read_at(key, text))
    }

    fn read_all(&mut self, prefix: &str) -> Vec<SavedGame> {
        self.texts
            .keys(prefix)
            .iter()
            .filter_map(|key| self.read(key))
            .collect()
    }

    fn write(&mut self, key: &str, saved: &SavedGame) -> Result<(), Refused> {
        self.texts
            .write(key, saved.write(), &|text| read_at(key, text).is_ok())
    }

    /// Puts `saved` at its table, and the games that must make way in the outbox if they are
    /// `kept`.
    fn seat(&mut self, saved: &SavedGame, kept: &dyn Fn(&SavedGame) -> bool) {
        let slot = Slot::of(saved);
        let others = if !saved.is_whole_game() {
            self.read_all(DEAL)
        } else {
            self.at(slot).into_iter().collect()
        };
        for old in others
            .into_iter()
            .filter(|old| old.id != saved.id && slot.clears(Slot::of(old)))
        {
            self.edit_series(|book| book.note(&old));
            let is_safe = !kept(&old) || self.write(&outbox_key(old.id), &old).is_ok();
            if is_safe && Slot::of(&old) != slot {
                self.texts.remove(&Slot::of(&old).key());
            }
        }
        if self.write(&slot.key(), saved).is_ok() {
            self.texts.remove(&outbox_key(saved.id));
        }
        self.edit_series(|book| book.note(saved));
    }

    fn edit_series(&mut self, edit: impl FnOnce(&mut SeriesBook)) {
        let before: SeriesBook = self.document();
        let mut book = before.clone();
        edit(&mut book);
        if book != before {
            self.save_document(&book);
        }
    }
}
