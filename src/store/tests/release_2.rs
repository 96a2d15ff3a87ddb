//! What the second release stored and exported, as `tests/browser/capture.js` recorded it.

use serde_json::Value;

use super::*;

const PROFILE: &str = include_str!("../../../tests/fixtures/release-2/profile.json");
const EXPORT: &str = include_str!("../../../tests/fixtures/release-2/export.json");

fn profile() -> Memory {
    let profile: Value = serde_json::from_str(PROFILE).unwrap();
    let mut memory = Memory::default();
    for (key, text) in profile["local"].as_object().unwrap() {
        memory.set(key, text.as_str().unwrap()).unwrap();
    }
    memory
}

fn data(tab: &Saves<Memory>, name: &str) -> Option<Value> {
    let (_, text) = tab.documents().into_iter().find(|it| it.0 == name)?;
    Some(serde_json::from_str::<Value>(&text).unwrap()["data"].take())
}

#[test]
fn the_choices_that_it_kept_apart_are_folded_in_from_a_profile_or_an_export() {
    let mut stored = profile().tab();
    stored.migrate();
    let mut imported = device(&[]);
    assert!(import(&mut imported, EXPORT).is_ok());
    for tab in [&mut stored, &mut imported] {
        let settings = data(tab, "settings").unwrap();
        assert_eq!(
            (settings["pack"].as_str(), settings.get("extra_pack")),
            (Some("triestine"), None)
        );
        let tables = data(tab, "tables").unwrap();
        assert_eq!(
            tables["tressette"]["options"]["options"]["claims"],
            "by-hand"
        );
        assert_eq!(data(tab, "later-rules"), None);
    }
    let games = |tab: &mut Saves<Memory>| {
        Variant::ALL[..5]
            .iter()
            .map(|&it| tab.at(Slot::Game(it)).unwrap().game)
            .collect::<Vec<_>>()
    };
    assert_eq!(games(&mut stored), games(&mut imported));
    assert_eq!(stored.take_unreadable(), []);
}

#[test]
fn a_pack_chosen_here_stays_when_its_export_is_imported() {
    let mut memory = Memory::default();
    let settings = r#"{"version":1,"data":{"pack":"french"}}"#;
    memory.set("tressette.document.settings", settings).unwrap();
    let mut tab = memory.tab();
    assert!(import(&mut tab, EXPORT).is_ok());
    let settings = data(&tab, "settings").unwrap();
    assert_eq!(
        (settings["pack"].as_str(), settings.get("extra_pack")),
        (Some("french"), None)
    );
}
