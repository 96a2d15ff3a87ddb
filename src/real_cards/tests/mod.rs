mod evening;
mod names;
mod pad;
mod storage;

use std::{cell, marker::PhantomData};

use super::*;
use crate::{
    cards::Seat,
    rules::{Options, Report},
    store::{
        ArchiveReader, DocumentCheck, ExportWriter, FileError, GameId, Log, Logged, Saves,
        tests::Memory,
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

/// A device with one sheet.
struct Device<T> {
    memory: Memory,
    sheet: PhantomData<T>,
}

impl<T: Logged> Device<T> {
    fn empty() -> Device<T> {
        Device {
            memory: Memory::default(),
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

    fn get(&self) -> T {
        self.saves().sheet(ID).unwrap()
    }

    fn edit(&self, edit: T::Edit) {
        CLOCK.set(CLOCK.get() + 1_000);
        let now = GameId::new(CLOCK.get(), 7);
        self.saves().edit_sheet::<T>(ID, now, edit).unwrap();
    }

    fn export(&self) -> String {
        ExportWriter::new(&[], self.saves().documents(), CHECKS).finish()
    }

    fn import(&self, file: &str) -> Result<(), FileError> {
        let mut reader = ArchiveReader::default();
        reader.feed(file)?;
        let documents = reader.finish(CHECKS)?.documents;
        assert!(self.saves().import(Vec::new(), &documents, CHECKS).is_ok());
        Ok(())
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
        let game = self.get().earlier.len();
        self.edit(PadEdit::Deal { game, report });
    }

    fn correct(&self, game: usize, deal: usize, report: Option<Report>) {
        let deal = self.get().games().nth(game).unwrap().lines[deal].stamp;
        self.edit(PadEdit::Correct { deal, report });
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
            entrants: read_list(&list, format).unwrap(),
        })
    }

    fn draw(&self) -> Round {
        self.edit(self.get().draw().unwrap());
        self.get().rounds.pop().unwrap()
    }

    fn score(&self, round: &Round, table: usize, points: [u16; 2]) {
        for (side, points) in points.into_iter().enumerate() {
            self.edit(EveningEdit::Score {
                round: round.key,
                table,
                side,
                points: Some(points),
            });
        }
    }

    fn arrive(&self, name: &str) -> Key {
        self.edit(self.get().name(None, &[name.to_owned()]).unwrap());
        self.get().entrants.last().unwrap().key
    }
}
