//! Writes that storage refused, once there is room or another tab has written over them.

use serde_json::Value;

use super::{
    KeyValueStore, Saves,
    format::parse,
    journal::JOURNAL,
    key_value::Unwritten,
    saves::{document_key, read_at},
};

impl<S: KeyValueStore> Saves<S> {
    /// Whether every game and document given so far has reached storage.
    pub fn is_saving(&self) -> bool {
        self.texts.held_keys().all(|key| key.starts_with(JOURNAL))
    }

    /// Makes the refused writes that there is now room for. It costs nothing when there are none.
    pub fn retry(&mut self) {
        for held in self.texts.take_overtaken() {
            let is_document = held.key.starts_with(&document_key(""));
            let is_cleared = self.texts.text(&held.key).is_none();
            if is_cleared && (is_document || read_at(&held.key, &held.text).is_ok()) {
                let _ = self.texts.write(&held.key, held.text, &|_| true);
            } else if is_document {
                self.merge_document(&held);
            } else {
                self.keep_unseated(&held);
            }
        }
        self.texts.write_held();
    }

    fn merge_document(&mut self, held: &Unwritten) {
        let read = |text: Option<&str>| parse(text?).ok();
        let theirs = read(self.texts.text(&held.key).as_deref());
        if let (Some(ours), Some(mut theirs)) = (read(Some(&held.text)), theirs)
            && ours.get("version") == theirs.get("version")
        {
            redo(read(held.over.as_deref()).as_ref(), &ours, &mut theirs);
            let _ = self.texts.write(&held.key, theirs.to_string(), &|_| true);
        }
    }

    /// The game that another tab has saved keeps the table. Ours, if it is another, goes to the
    /// history.
    fn keep_unseated(&mut self, held: &Unwritten) {
        let theirs = self.texts.text(&held.key);
        if let Ok(ours) = read_at(&held.key, &held.text)
            && let Some(Ok(theirs)) = theirs.map(|text| read_at(&held.key, &text))
            && ours.id != theirs.id
            && !ours.game.moves().is_empty()
        {
            self.file(&ours);
        }
    }
}

/// Makes in `theirs` each change that turned `before` into `ours`.
fn redo(before: Option<&Value>, ours: &Value, theirs: &mut Value) {
    match (ours, theirs) {
        _ if before == Some(ours) => {}
        (Value::Object(ours), Value::Object(theirs)) => {
            let was = |key: &str| before.and_then(|before| before.get(key));
            theirs.retain(|key, value| ours.contains_key(key) || was(key) != Some(value));
            for (key, value) in ours.iter().filter(|(key, value)| was(key) != Some(value)) {
                redo(was(key), value, theirs.entry(key).or_insert(Value::Null));
            }
        }
        (_, theirs) => *theirs = ours.clone(),
    }
}
