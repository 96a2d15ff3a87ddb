use super::*;
use crate::{
    rules::{Setup, tests::each_option},
    store::document::{merge_documents, read_document, write_document},
};

const VERSION_1: &str = include_str!("../../../tests/fixtures/rule-sets-1.json");

fn set(link: &str) -> RuleSet {
    RuleSet::parse(link).unwrap()
}

fn names(sets: &RuleSets) -> Vec<String> {
    sets.all().into_iter().map(|set| set.name).collect()
}

#[test]
fn a_link_carries_any_name_and_any_rules_through_a_chat() {
    let names = ["Bar Sport", "Kod Šime!", "a&target=11?#", "50% + <b>", "🂡."];
    let tables = Variant::ALL.into_iter().flat_map(each_option);
    for (options, name) in tables.zip(names.into_iter().cycle()) {
        let sent = RuleSet::new(name, options, name);
        let link = sent.checked_link();
        for length in 0..link.len() {
            assert!(
                RuleSet::parse(&link[..length]).is_err(),
                "{}",
                &link[..length]
            );
        }
        for received in [
            format!("{link})."),
            format!("{link}&utm_source=chat"),
            link.replace('&', "&amp;"),
            link.replace("house", "HOUSE"),
            link.replace('%', "%25")
                .replace('=', "%3D")
                .replace('&', "%26"),
        ] {
            assert_eq!(set(&received), sent, "{received}");
        }
    }
    assert_eq!(
        set("#/house/tressette?name=+Bar%0A%09Sport+&target=31").name,
        "Bar Sport"
    );
    assert_eq!(
        set(&format!("#/house/tressette?name={}", "è".repeat(99))).name,
        "è".repeat(40)
    );
    assert!(matches!(
        RuleSet::parse("#/house/tressette?claims=never"),
        Err(LinkError::Option(_))
    ));
    assert_eq!(RuleSet::parse(&"x".repeat(4001)), Err(LinkError::TooLong));
}

#[test]
fn a_name_holds_one_set_for_each_game() {
    let mut sets: RuleSets = read_document(VERSION_1).unwrap();
    assert_eq!(names(&sets), ["Bar Sport", "Nonno"]);
    let newer = set("#/house/tressette?name=bar+sport&target=41");
    sets.save(&newer).unwrap();
    sets.save(&set("#/house/tressette?name=Nonno")).unwrap();
    assert_eq!(names(&sets), ["bar sport", "Nonno", "Nonno"]);
    assert_eq!(
        sets.save(&RuleSet::new(" ", newer.options, "")),
        Err(NotSaved::Unnamed)
    );
    let more = |number: usize| RuleSet::new(&number.to_string(), newer.options, "");
    (3..RuleSets::MOST).for_each(|number| sets.save(&more(number)).unwrap());
    assert_eq!(sets.save(&more(0)), Err(NotSaved::TooMany));
    assert_eq!(sets.save(&newer), Ok(()));
    sets.delete(&newer);
    assert_eq!(sets.save(&more(0)), Ok(()));
}

#[test]
fn an_import_mixes_no_two_sets_and_one_from_a_later_release_is_kept() {
    let later = "#/house/tressette?name=Later&trumps=on";
    let mut ours = serde_json::json!({"version": 1, "data": {"#/house/tressette?name=Bar%20Sport": true, later: true}});
    merge_documents(&mut ours, &serde_json::from_str(VERSION_1).unwrap());
    let sets: RuleSets = read_document(&ours.to_string()).unwrap();
    let changes = sets
        .all()
        .into_iter()
        .map(|set| set.options.changes().count());
    assert_eq!(changes.collect::<Vec<_>>(), [0, 2, 1]);
    assert!(write_document(&sets).contains(later));
}

#[test]
fn a_set_keeps_its_stake() {
    let mut sets = RuleSets::default();
    for (name, stake) in [("Bar", "un caffè"), ("Casa", "una birra")] {
        sets.save(&RuleSet::new(name, Options::new(Variant::Due), stake))
            .unwrap();
    }
    let sets: RuleSets = read_document(&write_document(&sets)).unwrap();
    let stakes: Vec<_> = sets.all().into_iter().map(|set| set.stake).collect();
    assert_eq!(stakes, ["un caffè", "una birra"]);
}

#[test]
fn every_house_rule_survives_being_written_in_the_newest_version() {
    for options in Variant::ALL.into_iter().flat_map(each_option) {
        let saved = SavedGame::new(
            GameId::new(1, 7),
            Game::new(options, 1),
            anna(),
            Series::default(),
        );
        let text = saved.write();
        let json: serde_json::Value = serde_json::from_str(&text).unwrap();
        assert_eq!([&json["version"], &json["record"]["version"]], [3, 5]);
        assert_eq!(SavedGame::read(&text), Ok(saved));
    }
    let saved = SavedGame::read(include_str!(
        "../../../tests/fixtures/saved-2-record-3.json"
    ));
    assert_eq!(saved.unwrap().game.scores(), [9, 5, 9, 5]);
}

#[test]
fn a_later_deal_shared_on_its_own_keeps_its_dealer() {
    let options = Link::parse("tressette?opening=four-of-coins")
        .unwrap()
        .options;
    for dealer in crate::cards::Seat::all(4) {
        let saved = SavedGame::shared(
            GameId::new(1, 7),
            Setup::shuffled(options, dealer, 5, 2),
            Level::Club,
        );
        assert_eq!(saved.game.table().dealer, dealer);
    }
}
