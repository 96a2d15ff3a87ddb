mod club;
mod evening;
mod evening_changes;
mod knockout;
mod lists;
mod names;
mod pad;
mod pad_copies;
mod season;
mod storage;
mod swiss;
mod tabs;

use std::{cell, collections::BTreeMap, marker::PhantomData, rc::Rc};

use club::Club;

use super::*;
use crate::{
    cards::Seat,
    rules::{Options, Report},
    store::{
        ArchiveReader, DocumentCheck, ExportWriter, FileError, GameId, Log, Logged, Saves,
        SheetImport, SheetName, Shelf, tests::Memory,
    },
};

const ID: GameId = GameId::new(1_798_000_000_000, 7);
const CHECKS: &[DocumentCheck] = &[
    DocumentCheck::of::<Log<Pad>>(),
    DocumentCheck::of::<Log<Evening>>(),
];

thread_local! {
    static CLOCK: cell::Cell<u64> = const { cell::Cell::new(1_798_000_000_000) };
}

fn now() -> GameId {
    CLOCK.set(CLOCK.get() + 1_000);
    GameId::new(CLOCK.get(), 7)
}

/// A device with one sheet.
struct Device<T> {
    memory: Memory,
    database: cell::RefCell<BTreeMap<SheetName, String>>,
    /// Tells it from its copies.
    number: u32,
    sheet: PhantomData<T>,
}

impl<T: Logged + Clone> Device<T> {
    fn empty() -> Device<T> {
        Device {
            memory: Memory::default(),
            database: Default::default(),
            number: CLOCK.replace(CLOCK.get() + 1) as u32,
            sheet: PhantomData,
        }
    }

    fn begun(edit: T::Edit) -> Device<T> {
        let device = Device::empty();
        device.edit(edit);
        device
    }

    fn saves(&self) -> Saves<Memory> {
        Saves::new(self.memory.clone())
    }

    /// That of a tab that has just read every sheet.
    fn shelf(&self) -> Shelf {
        let mut shelf = Shelf::new();
        shelf.put(SheetName::of::<T>(ID), None);
        for (name, text) in self.database.borrow().iter() {
            shelf.put(name.clone(), Some(text.clone()));
        }
        shelf
    }

    fn get(&self) -> T {
        Rc::unwrap_or_clone(self.shelf().sheet(&mut self.saves(), ID).unwrap())
    }

    fn edit(&self, edit: T::Edit) {
        let mut saves = self.saves();
        let now = if self.database.borrow().is_empty() {
            ID
        } else {
            now()
        };
        self.shelf().edit::<T>(&mut saves, ID, now, edit).unwrap();
        self.file(&mut saves);
    }

    /// Moves the journal into the database, and gives what is to be set aside.
    fn file(&self, saves: &mut Saves<Memory>) -> Vec<String> {
        let mut database = self.database.borrow_mut();
        let mut unreadable = Vec::new();
        for sheet in saves.unfiled() {
            let filed = sheet.onto(database.remove(&sheet.name));
            database.extend(filed.text.map(|text| (sheet.name.clone(), text)));
            unreadable.extend(filed.unreadable);
            saves.mark_sheet_filed(&sheet);
        }
        unreadable
    }

    fn export(&self) -> String {
        let sheets = self.database.borrow().clone().into_iter();
        let sheets = sheets.map(|(name, text)| (name.to_string(), text));
        ExportWriter::new(&[], sheets.collect(), CHECKS).finish()
    }

    fn import(&self, file: &str) -> Result<(), FileError> {
        let mut reader = ArchiveReader::new(CHECKS);
        reader.feed(file)?;
        let mut database = self.database.borrow_mut();
        for (name, theirs) in reader.finish()?.sheets {
            let ours = database.get(&name).map(String::as_str);
            match SheetImport::of(&name, ours, &theirs, CHECKS)? {
                SheetImport::Known => {}
                SheetImport::Merged(text) | SheetImport::Replaces(text) => {
                    database.insert(name, text);
                }
            }
        }
        Ok(())
    }

    /// Every sheet of one kind, the newest first.
    fn all<U: Logged + Clone>(&self) -> Vec<U> {
        let database = self.database.borrow();
        let names = database.keys().rev().filter(|name| name.is_of::<U>());
        let sheets = names.map(|name| self.shelf().sheet(&mut self.saves(), name.id).unwrap());
        sheets.map(Rc::unwrap_or_clone).collect()
    }

    fn copy(&self) -> Device<T> {
        let other = Device::empty();
        other.import(&self.export()).unwrap();
        other
    }
}

fn setup(options: Options) -> PadSetup {
    PadSetup {
        options,
        names: Vec::new(),
        stake: String::new(),
        first_dealer: Seat::new(0),
    }
}

fn points(points: &[u8]) -> Report {
    Report {
        points: points.to_vec(),
        ..Report::default()
    }
}

impl Device<Pad> {
    fn pad(setup: PadSetup) -> Device<Pad> {
        Device::begun(PadEdit::Setup { game: 0, setup })
    }

    fn deal(&self, report: Report) {
        self.deal_in(self.get().earlier.len(), report);
    }

    fn deal_in(&self, game: usize, report: Report) {
        self.edit(self.get().deal(game, self.number)(report));
    }

    fn correct(&self, game: usize, deal: usize, report: Option<Report>) {
        let game = self.get().games().nth(game).unwrap().clone();
        self.edit(game.correct(&game.lines[deal])(report));
    }

    /// Saves the form for players and rules, with a change made to it.
    fn change(&self, rescore: bool, change: impl FnOnce(&mut PadSetup)) {
        let pad = self.get();
        let mut wanted = pad.form();
        change(&mut wanted);
        self.edit(pad.change(&pad.form(), &wanted, rescore));
    }

    fn totals(&self) -> [i32; 2] {
        let scores = self.get().current.standing.scores.0;
        [scores[0], scores[1]]
    }
}

impl Device<Evening> {
    fn evening(players: usize, format: Format) -> Device<Evening> {
        let list: String = (0..players).map(|it| format!("Player {it}\n")).collect();
        Device::begun(EveningEdit::Begin {
            title: String::new(),
            format,
            pairing: Pairing::Random,
            season: String::new(),
            entrants: NameList::read(&list, format, &Answers::new()).entrants,
        })
    }

    fn draw(&self) -> Round {
        self.edit(self.get().draw().unwrap());
        self.get().rounds.pop().unwrap()
    }

    fn score(&self, round: &Round, table: usize, points: [u16; 2]) {
        for (side, points) in points.into_iter().enumerate() {
            self.edit(EveningEdit::score(
                &round.matches[table],
                side,
                Some(points),
            ));
        }
    }

    fn arrive(&self, name: &str) -> Key {
        self.edit(self.get().name(None, &[name.to_owned()]).unwrap());
        self.get().entrants.last().unwrap().key
    }
}

/// A file for spreadsheets, without its mark.
fn csv_text(file: &[u8]) -> String {
    assert_eq!(file[..2], [0xff, 0xfe]);
    encoding_rs::UTF_16LE.decode(file).0.into_owned()
}
