use super::*;
use crate::stage::evening_sheet::season_csv;

/// Three evenings of the season "Città 2027", and one of none.
const EVENINGS: &str = include_str!("../../../tests/fixtures/evening-3.json");

fn club() -> Device<Evening> {
    let device = Device::empty();
    device.import(EVENINGS).unwrap();
    device
}

fn table(device: &Device<Evening>) -> Vec<SeasonRanking> {
    let evenings = device.all::<Evening>();
    season_table(evenings.iter().filter(|it| it.is_in_season("città 2027")))
}

/// 1. Anna and Bruno beat Carla and Dino 21-15 while Šime sits out; then Anna and Šime draw 18-18
///    with Bruno and Carla while Dino does.
/// 2. Carla and Šime beat Anna and Dino 21-10, a score first written as 12-10. Elsa and Bruno sit out.
/// 3. In the final of a knockout, Elsa and Bruno beat Anna and Niccolò 31-30.
#[test]
fn a_season_equals_one_worked_out_by_hand_and_survives_export_and_import() {
    let by_hand = [
        (1, "Bruno", [3, 3, 2, 2 + 1 + 1 + 2, 6 + 1, 21 + 18 + 31]),
        (2, "Šime", [2, 2, 1, 1 + 1 + 2, 11, 18 + 21]),
        (3, "Carla", [2, 3, 1, 1 + 2, -6 + 11, 15 + 18 + 21]),
        (4, "Elsa", [2, 1, 1, 1 + 2, 1, 31]),
        (5, "Anna", [3, 4, 1, 2 + 1, 6 - 11 - 1, 21 + 18 + 10 + 30]),
        (6, "Dino", [2, 2, 0, 1, -6 - 11, 15 + 10]),
        (7, "Niccolò", [1, 1, 0, 0, -1, 30]),
    ];
    let by_hand = by_hand.map(|(rank, name, figures)| {
        let [evenings, played, won, score, difference, points_for] = figures;
        SeasonRanking {
            rank,
            name: name.to_owned(),
            evenings,
            played,
            won,
            score,
            difference,
            points_for,
        }
    });
    let device = club();
    assert_eq!(table(&device), by_hand);
    let copy = device.copy();
    copy.import(&device.export()).unwrap();
    assert_eq!(table(&copy), by_hand);
    assert!(csv_text(&season_csv(&by_hand)).contains("\n2\t\"Šime\"\t4\t2\t2\t1\t39\t11\r"));
}

#[test]
fn version_3_is_read() {
    let evenings = club().all::<Evening>();
    let pairings = Vec::from_iter(evenings.iter().map(|it| it.pairing));
    use Pairing::*;
    assert_eq!(pairings, [Random, Knockout, Swiss, Random]);
    assert_eq!(evenings[1].winner(), Some(0));
    let unpaired = EVENINGS.replace(
        r#""pairs","pairing":"knockout""#,
        r#""changing","pairing":"knockout""#,
    );
    assert!(Device::<Evening>::empty().import(&unpaired).is_err());
}

#[test]
fn the_roster_has_each_name_once_until_it_has_long_been_away() {
    let evenings = club().all::<Evening>();
    let everybody = "Anna Bruno Carla Dino Elsa Niccolò Šime Ugo";
    assert_eq!(roster(&evenings).join(" "), everybody);
    let lately = std::iter::repeat_n(&evenings[1], ROSTER_EVENINGS);
    assert_eq!(roster(lately.chain(&evenings)).len(), 4);
}

#[test]
fn a_name_of_the_roster_is_put_on_the_list_and_taken_off() {
    let read = |text: &str| NameList::read(text, Format::Pairs, &Answers::new());
    let mut list = read("Anna & Bruno\nCarla & Dino");
    for name in ["bruno", "Rossi, Elsa", "Šime", "Ugo"] {
        list.toggle(name);
        list = read(&list.write());
    }
    let pairs = [["Carla", "Dino"], ["Anna", "Rossi, Elsa"], ["Šime", "Ugo"]];
    assert_eq!(list.checked().unwrap(), pairs);
    assert!(list.has("ANNA") && !list.has("Bruno"));
}
