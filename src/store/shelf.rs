//! One tab's copies of the sheets that it has read from the database. With the journal they give
//! each sheet as it stands, without a wait.

use std::{
    any::Any,
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

use super::{
    FormatError, GameId, KeyValueStore, Log, Logged, Saves, SheetName, Stamp,
    document::write_document, log::Edits,
};

#[derive(Default)]
pub struct Shelf(BTreeMap<SheetName, Shelved>);

#[derive(Default)]
struct Shelved {
    text: Option<String>,
    /// The journal's keys whose edits `text` has.
    taken: BTreeSet<String>,
    /// What `text` adds up to, once it has been asked for: an `Option` of an `Rc` of the sheet.
    replayed: Option<Box<dyn Any>>,
}

impl Shelved {
    fn edits(&self) -> Result<Edits, FormatError> {
        (self.text.as_deref()).map_or_else(|| Ok(Edits::none()), Edits::read)
    }

    fn catch_up<S: KeyValueStore>(&mut self, saves: &Saves<S>, name: &SheetName) {
        let mut keys = saves.journal().remove(name).unwrap_or_default();
        if keys.deletion.is_some() {
            *self = Shelved::default();
            return;
        }
        keys.edits.retain(|key| self.taken.insert(key.clone()));
        let texts = keys.edits.iter().filter_map(|key| saves.texts.text(key));
        let more: Vec<Edits> = texts.filter_map(|it| Edits::read(&it).ok()).collect();
        if !more.is_empty()
            && let Ok(mut edits) = self.edits()
        {
            more.into_iter().for_each(|more| edits.add(more));
            self.text = Some(edits.write());
            self.replayed = None;
        }
    }
}

impl Shelf {
    pub const fn new() -> Shelf {
        Shelf(BTreeMap::new())
    }

    pub fn has(&self, name: &SheetName) -> bool {
        self.0.contains_key(name)
    }

    pub fn names(&self) -> impl Iterator<Item = &SheetName> {
        self.0.keys()
    }

    /// Takes what the database holds under a name.
    pub fn put(&mut self, name: SheetName, text: Option<String>) {
        let shelved = self.0.entry(name).or_default();
        if shelved.text != text {
            *shelved = Shelved {
                text,
                ..Shelved::default()
            };
        }
    }

    /// The names in the database, with those in the journal and without the deleted. Newest first.
    pub fn list<S: KeyValueStore>(saves: &Saves<S>, filed: &BTreeSet<SheetName>) -> Vec<SheetName> {
        let mut names = filed.clone();
        for (name, keys) in saves.journal() {
            match keys.deletion {
                Some(_) => names.remove(&name),
                None => names.insert(name),
            };
        }
        names.into_iter().rev().collect()
    }

    /// None until it has been [`put`](Shelf::put) here. One that cannot be read is set aside.
    pub fn sheet<T: Logged>(
        &mut self,
        saves: &mut Saves<impl KeyValueStore>,
        id: GameId,
    ) -> Option<Rc<T>> {
        let name = SheetName::of::<T>(id);
        let shelved = self.0.get_mut(&name)?;
        shelved.catch_up(saves, &name);
        if shelved.replayed.is_none() {
            let text = shelved.text.as_ref()?;
            let sheet = Edits::read(text).and_then(|edits| edits.replay::<T>());
            // Edits from the journal may only be waiting for the rest of their sheet.
            let is_whole = shelved.taken.is_empty();
            let sheet = sheet.map_err(|error| is_whole.then(|| saves.texts.report(text, error)));
            shelved.replayed = Some(Box::new(sheet.ok().map(Rc::new)));
        }
        (shelved.replayed.as_ref()?.downcast_ref::<Option<Rc<T>>>())?.clone()
    }

    /// Adds to a sheet as it stands, or begins one. `now` is a new id. An edit that would make the
    /// sheet unreadable is refused.
    pub fn edit<T: Logged>(
        &mut self,
        saves: &mut Saves<impl KeyValueStore>,
        id: GameId,
        now: GameId,
        edit: T::Edit,
    ) -> Result<(), FormatError> {
        let name = SheetName::of::<T>(id);
        let shelved = self.0.entry(name.clone()).or_default();
        shelved.catch_up(saves, &name);
        let mut edits = shelved.edits()?;
        let latest = edits.latest();
        let stamp = latest.map_or(now, |latest| now.after(latest));
        if latest >= Some(stamp) {
            return Err(FormatError::Damaged(
                "it is dated at the end of time".to_owned(),
            ));
        }
        let text = write_document(&Log::<T>([(Stamp(stamp), edit)].into()));
        edits.add(Edits::read(&text)?);
        let sheet = edits.replay::<T>()?;
        shelved
            .taken
            .insert(saves.note_edit(&name, Stamp(stamp), text));
        shelved.text = Some(edits.write());
        shelved.replayed = Some(Box::new(Some(Rc::new(sheet))));
        Ok(())
    }
}
