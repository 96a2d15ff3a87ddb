//! Every level is tried on the positions of `tests/data/manners.json`.

use serde::Deserialize;

use crate::{
    bots::{Brain, Reading},
    cards::{Card, CardSet},
    play::Level,
    record::Observation,
    rules::{
        Action, Options, Signal, Variant, View,
        tests::{random_deal, rng},
    },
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
        let view = case.view();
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

/// Each lead of 400 deals at a table of `level`, with the view that it was made from.
fn leads(level: Level) -> Vec<(View, Card, Option<Signal>)> {
    let (mut brain, mut rng, mut leads) = (Brain::default(), rng(1), Vec::new());
    for seed in 0..400 {
        let mut deal = random_deal(Options::new(Variant::Tressette), &mut rng).state;
        while !deal.table().is_over() {
            let view = deal.turn_view();
            let action = brain.choose(level, &view, seed, &|| false).unwrap();
            deal.apply(action).unwrap();
            if let (Action::Play(card, word), None) = (action, view.table.trick().lead()) {
                leads.push((view, card, word));
            }
        }
    }
    leads
}

#[test]
fn a_word_is_an_event_and_a_doomed_ace_is_hardly_ever_led() {
    for level in [Level::Club, Level::Expert] {
        let leads = leads(level);
        let words = leads.iter().filter(|(_, _, word)| word.is_some()).count();
        let is_doomed = |(view, card, _): &&(View, Card, _)| {
            let partner = view.table.partner(view.seat).unwrap();
            let seen = view.hand | view.whereabouts().certain(partner.index());
            let unseen = CardSet::above(*card) & (view.unplayed() - seen);
            let has_a_choice = !view.hand.is_subset(CardSet::ACES);
            let is_partners = Reading::new(view).partners_suits().contains(*card);
            CardSet::ACES.contains(*card) && unseen.len() == 2 && has_a_choice && !is_partners
        };
        let doomed = leads.iter().filter(is_doomed).count();
        println!(
            "{level}: {words} words and {doomed} doomed aces in {} leads",
            leads.len()
        );
        assert!(
            (15..=40).contains(&(100 * words / leads.len())),
            "{level}: {words}"
        );
        assert!(doomed <= 1, "{level}: {doomed}");
    }
}

#[test]
fn whether_to_say_volo_or_striscio_is_never_a_choice() {
    for (view, card, _) in leads(Level::Club) {
        let words = super::allowed_signals(&view, card);
        assert_eq!(words.filter(|&it| it != Some(Signal::Busso)).count(), 1);
    }
}
