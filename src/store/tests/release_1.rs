//! What the first release stored and exported, as `tests/browser/capture.js` recorded it.

use serde_json::Value;

use super::*;

const PROFILE: &str = include_str!("../../../tests/fixtures/release-1/profile.json");
const EXPORT: &str = include_str!("../../../tests/fixtures/release-1/export.json");
const DAY: Day = Day(20_807);

fn profile() -> (Memory, Vec<SavedGame>) {
    let (profile, mut memory): (Value, _) =
        (serde_json::from_str(PROFILE).unwrap(), Memory::default());
    for (key, text) in profile["local"].as_object().unwrap() {
        memory.set(key, text.as_str().unwrap()).unwrap();
    }
    let history = profile["history"].as_array().unwrap().iter();
    (
        memory,
        history
            .map(|text| SavedGame::read(text.as_str().unwrap()).unwrap())
            .collect(),
    )
}

#[test]
fn its_profile_opens_whole() {
    let (memory, history) = profile();
    let (before, mut tab) = (memory.texts(), memory.tab());
    tab.migrate();
    let singles = tab
        .at_tables()
        .into_iter()
        .filter(SavedGame::is_single_deal);
    let singles: Vec<_> = singles
        .map(|it| (it.kind, it.variant(), it.is_finished(), it.assisted))
        .collect();
    assert_eq!(
        singles,
        [
            (GameKind::Daily(DAY), Variant::Traversone, true, false),
            (GameKind::Daily(DAY), Variant::Tressette, false, true),
            (GameKind::Shared, Variant::Due, false, true),
        ]
    );
    // The first release had five games.
    for &variant in &Variant::ALL[..5] {
        let key = Slot::Game(variant).key();
        let saved = tab.at(Slot::Game(variant)).unwrap();
        let [now, then] = [&saved.write(), &before[&key]]
            .map(|text| serde_json::from_str::<Value>(text).unwrap());
        for part in [
            "/id",
            "/players",
            "/series/stake",
            "/record/seed",
            "/record/actions",
        ] {
            assert_eq!(now.pointer(part).unwrap(), then.pointer(part).unwrap());
        }
        assert_eq!(memory.texts()[&key], before[&key]);
    }
    let series = tab.series_of(
        Variant::Due,
        &Company::against(Level::Club, 2, crate::cards::Seat::new(0)),
    );
    assert_eq!(series, Series::new(vec![0, 2], "un caffè".into()));
    assert_eq!(
        history
            .iter()
            .map(|saved| saved.kind)
            .filter(|&kind| kind != GameKind::Game)
            .collect::<Vec<_>>(),
        [GameKind::Daily(DAY)]
    );
    assert_eq!((tab.take_unreadable(), tab.outbox()), (vec![], vec![]));

    let once = memory.texts();
    tab.migrate();
    assert_eq!(memory.texts(), once);
}

#[test]
fn its_export_holds_what_its_profile_does() {
    let ((memory, history), archive) = (profile(), read_file(EXPORT).unwrap());
    let mut tab = memory.tab();
    tab.migrate();
    let plain = |games: Vec<SavedGame>| -> BTreeMap<_, _> {
        games
            .into_iter()
            .map(|it| {
                (
                    it.id,
                    (it.kind, it.game, it.players, it.series, it.assisted),
                )
            })
            .collect()
    };
    assert_eq!(plain(at_tables_in(&archive)), plain(tab.at_tables()));
    assert_eq!(
        plain(games_in(&archive)),
        plain([history, tab.at_tables()].concat())
    );
    assert_eq!(
        games_in(&archive)
            .iter()
            .map(|saved| saved.reviews.len())
            .sum::<usize>(),
        5
    );
    assert_eq!(
        archive.documents.keys().collect::<Vec<_>>(),
        ["progress", "settings", "tables"]
    );
}
