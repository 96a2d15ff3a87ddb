//! Every level is tried on the positions of `tests/data/manners.json`.

use serde::Deserialize;

use crate::{
    bots::Brain,
    cards::CardSet,
    play::Level,
    record::Observation,
    rules::{Action, View},
};

const SEEDS: u64 = 3;

#[derive(Deserialize)]
struct Book {
    cases: Vec<Case>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Case {
    name: String,
    accept: CardSet,
    never_say: Option<String>,
    #[serde(default)]
    about_aces: bool,
    position: Observation,
}

impl Case {
    fn view(&self) -> View {
        self.position
            .view()
            .unwrap_or_else(|error| panic!("{}: {error}", self.name))
    }

    fn accepts(&self, action: Action) -> bool {
        let Action::Play(card, signal) = action else {
            return false;
        };
        self.accept.contains(card)
            && signal.is_none_or(|signal| Some(signal.word()) != self.never_say.as_deref())
    }
}

fn cases() -> Vec<Case> {
    serde_json::from_str::<Book>(include_str!("../../../tests/data/manners.json"))
        .unwrap()
        .cases
}

fn assert_passes(level: Level, cases: impl IntoIterator<Item = Case>) {
    let (mut brain, mut faults) = (Brain::default(), Vec::new());
    for case in cases {
        let (view, variant) = (case.view(), case.position.options.variant());
        if brain.needs_weights(level, variant) {
            let weights = std::fs::read(format!(
                "{}/static/weights/{variant}.bin",
                env!("CARGO_MANIFEST_DIR")
            ));
            brain.load(variant, &weights.unwrap()).unwrap();
        }
        let mut actions =
            (0..SEEDS).map(|seed| brain.choose(level, &view, seed, &|| false).unwrap());
        faults.extend(
            actions
                .find(|&action| !case.accepts(action))
                .map(|action| format!("{}: {action}", case.name)),
        );
    }
    assert!(faults.is_empty(), "{level} fails {faults:#?}");
}

#[test]
fn every_position_can_be_passed_and_failed() {
    let cases = cases();
    assert!(cases.len() >= 45 && cases.iter().filter(|case| case.about_aces).count() >= 10);
    for case in cases {
        let view = case.view();
        assert!(
            !case.accept.is_empty() && case.accept.is_subset(view.legal_cards()),
            "{}",
            case.name
        );
        assert!(
            view.legal_actions()
                .into_iter()
                .any(|action| !case.accepts(action)),
            "{}",
            case.name
        );
    }
}

#[test]
fn beginner_wastes_no_ace() {
    assert_passes(
        Level::Beginner,
        cases().into_iter().filter(|case| case.about_aces),
    );
}

#[test]
fn club_keeps_the_manners() {
    assert_passes(Level::Club, cases());
}

#[test]
fn expert_keeps_the_manners() {
    assert_passes(Level::Expert, cases());
}

#[test]
fn master_keeps_the_manners() {
    assert_passes(Level::Master, cases());
}
