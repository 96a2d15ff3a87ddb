use rand::RngExt;

use super::*;
use crate::{
    rules::{Variant, tests::rng},
    stage::{evening_sheet::standings_csv, pad_sheet::Printout},
};

const VERSION_1: &str = include_str!("../../../tests/fixtures/sheets-1.json");
const PAD_VERSION_2: &str = include_str!("../../../tests/fixtures/pad-2.json");

pub(super) fn exchange<T: Logged + Clone + PartialEq + std::fmt::Debug>(
    one: &Device<T>,
    other: &Device<T>,
) {
    let files = [one.export(), other.export()];
    for _ in 0..2 {
        one.import(&files[1]).unwrap();
        other.import(&files[0]).unwrap();
    }
    assert_eq!(one.get(), other.get());
}

#[test]
fn version_1_is_read() {
    let device = Device::<Pad>::empty();
    device.import(VERSION_1).unwrap();
    let pads = device.all::<Pad>();
    assert_eq!(
        (pads[0].current.standing.scores.0, pads[0].is_finished()),
        ([11, 4, 11, 4, 0], true)
    );
    assert_eq!(pads[1].earlier[0].standing.scores.0, [0, 15, -15, 0, 0]);
    assert_eq!(
        (pads[1].series().games, pads[1].dealer().index()),
        (vec![0, 1, 0], 0)
    );
    let evening = &device.all::<Evening>()[0];
    assert_eq!(
        (
            evening.rounds.len(),
            evening.players_here(),
            evening.is_closed
        ),
        (1, 4, true)
    );
    assert!(
        csv_text(&standings_csv(evening))
            .replace('\t', ",")
            .contains("\n1,\"Šime\",2,1,1,0,0,0,21,14,7,21\r")
    );
}

#[test]
fn version_2_of_a_pad_is_read() {
    let device = Device::<Pad>::empty();
    device.import(PAD_VERSION_2).unwrap();
    let pad = &device.all::<Pad>()[0];
    assert_eq!(pad.setup.names, ["Anna", "Šime"]);
    assert_eq!(pad.earlier[0].standing.scores.0, [23, 21, 0, 0, 0]);
    assert_eq!(pad.earlier[0].struck.len(), 1);
    assert_eq!(pad.earlier[0].stake, "un caffè");
    assert_eq!(
        pad.dispute().map(|(game, it)| (game, it.readings().len())),
        Some((1, 2))
    );
}

#[test]
fn a_pad_of_version_1_is_written_on_in_the_newest() {
    let device = Device::<Pad>::empty();
    device
        .import(&VERSION_1.replace("pad.01a2a1000000-000000000007", &format!("pad.{ID}")))
        .unwrap();
    let old = device.copy();
    device.correct(0, 0, None);
    exchange(&device, &old);
    assert_eq!(old.get().current.struck.len(), 1);
    assert!(old.database.borrow()[&SheetName::of::<Pad>(ID)].ends_with("\"version\":2}"));
}

#[test]
fn two_copies_of_a_pad_merge_with_every_deal_and_correction_of_both() {
    let one = Device::pad(setup(Options::new(Variant::Due)));
    [[7, 4], [5, 6]].iter().for_each(|it| one.deal(points(it)));
    let other = one.copy();
    one.deal(points(&[1, 10]));
    other.correct(0, 0, Some(points(&[4, 7])));
    other.deal(points(&[9, 2]));
    one.correct(0, 1, None);
    exchange(&one, &other);
    one.edit(one.get().dispute().unwrap().1.split().unwrap());
    assert_eq!(one.totals(), [14, 19]);
}

#[test]
fn an_edit_comes_last_even_if_the_clock_has_gone_back() {
    let device = Device::pad(setup(Options::new(Variant::Due)));
    device.deal(points(&[7, 4]));
    CLOCK.set(5);
    device.correct(0, 0, Some(points(&[2, 9])));
    assert_eq!(device.totals(), [2, 9]);
}

#[test]
fn two_devices_that_drew_one_round_pool_its_results() {
    let one = Device::evening(8, Format::Changing);
    let other = one.copy();
    assert_eq!(one.arrive("Anna"), other.arrive("anna"));
    let (round, same) = (one.draw(), other.draw());
    one.score(&round, 0, [21, 10]);
    other.score(&same, 1, [8, 22]);
    exchange(&one, &other);
    let evening = one.get();
    assert_eq!((evening.entrants.len(), evening.rounds.len()), (9, 1));
    assert_eq!(evening.rounds[0].awaited(), 0);
}

#[test]
fn a_round_with_points_on_either_device_is_never_lost() {
    let one = Device::evening(8, Format::Changing);
    let (first, other) = (one.draw(), one.copy());
    other.score(&first, 0, [21, 10]);
    one.edit(EveningEdit::Withdraw(first.key));
    assert_eq!(one.get().rounds, []);
    one.arrive("Anna");
    one.score(&one.draw(), 1, [3, 21]);
    exchange(&one, &other);
    let awaited: Vec<usize> = one.get().rounds.iter().map(Round::awaited).collect();
    assert_eq!(awaited, [1, 1]);
}

#[test]
fn a_file_with_an_impossible_entry_is_refused_with_its_cause() {
    for (good, bad, cause) in [
        ("[7,4]", "[7,5]", "entry 2: its card points do not add up"),
        (
            "\"chiamo\"",
            "\"play\"",
            "entry 2: its bid is not one of this game's",
        ),
        ("[1,\"solo\"]", "[3,\"solo\"]", "entry 4: its bid"),
        ("\"points\":21", "\"points\":\"n/a\"", "string \"n/a\""),
        ("[7,3]", "[250,3]", "nobody can declare so much"),
        (
            "[1,2]]]",
            "[1,1]]]",
            "entry 3: its tables do not seat each player once",
        ),
        (
            "\"table\":0",
            "\"table\":9",
            "entry 4: there is no such table",
        ),
        (
            "{\"version\":1,\"data\"",
            "{\"version\":99,\"data\"",
            "a newer release",
        ),
    ] {
        let device = Device::<Pad>::empty();
        let refusal = device.import(&VERSION_1.replace(good, bad)).unwrap_err();
        assert!(refusal.to_string().contains(cause), "{refusal}");
        assert!(device.database.borrow().is_empty());
    }
}

#[test]
fn a_damaged_sheet_is_set_aside_and_never_written_over() {
    let device = Device::<Pad>::empty();
    let damaged = "{\"version\":1,\"da";
    (device.database.borrow_mut()).insert(SheetName::of::<Pad>(ID), damaged.to_owned());
    let mut saves = device.saves();
    let mut shelf = device.shelf();
    assert_eq!(shelf.sheet::<Pad>(&mut saves, ID), None);
    assert!(
        shelf
            .edit::<Pad>(&mut saves, ID, ID, PadEdit::Game(1))
            .is_err()
    );
    assert_eq!(saves.set_aside(), [damaged]);
}

#[test]
fn an_export_holds_more_evenings_than_would_fit_in_one_part() {
    let evening = Device::evening(64, Format::Changing).export();
    let (start, rest) = evening.split_once("\"evening.").unwrap();
    let (sheet, end) = rest[ID.to_string().len()..].split_once('\n').unwrap();
    let sheet = sheet.replace(
        "\"title\":\"",
        &format!("\"title\":\"{}", "x".repeat(60_000)),
    );
    let sheets = (1..=120).map(|it| format!("\"evening.{}{sheet}", GameId::new(it, 7)));
    let file = format!("{start}{}{end}", sheets.collect::<Vec<_>>().join(","));
    assert!(file.len() > crate::store::MAX_PART_BYTES);
    let device = Device::<Evening>::empty();
    device.import(&file).unwrap();
    assert_eq!(device.copy().database.borrow().len(), 120);
}

#[test]
fn whatever_numbers_a_file_holds_nothing_panics() {
    [VERSION_1, PAD_VERSION_2]
        .into_iter()
        .for_each(try_other_numbers);
}

fn try_other_numbers(text: &str) {
    let digits: Vec<usize> = text
        .match_indices(char::is_numeric)
        .map(|it| it.0)
        .collect();
    let (mut rng, mut accepted) = (rng(3), 0);
    for _ in 0..1_000 {
        let (mut file, at) = (text.to_owned(), digits[rng.random_range(0..digits.len())]);
        let number = ["0", "1", "2", "3", "9", "25", "255", "-1", "4294967295", ""];
        file.replace_range(at..=at, number[rng.random_range(0..number.len())]);
        let device = Device::<Pad>::empty();
        accepted += usize::from(device.import(&file).is_ok());
        for pad in device.all::<Pad>() {
            let _ = (Printout::of(&pad).text(), pad.dealer());
        }
        for evening in device.all::<Evening>() {
            let _ = (standings_csv(&evening), evening.draw());
        }
    }
    assert!(accepted > 100);
}
