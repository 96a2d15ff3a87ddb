use super::*;
use crate::{play::MAX_NAME, rules::Setup};

const VERSION_1: &str = include_str!("../../../tests/fixtures/saved-1.json");

#[test]
fn version_1_reads_as_it_did_when_it_was_written() {
    let saved = SavedGame::read(VERSION_1).unwrap();
    assert_eq!(
        (
            saved.variant(),
            saved.game.seed().number().unwrap(),
            saved.id.started()
        ),
        (Variant::Tressette, 7, Some(1_790_000_000_000))
    );
    assert_eq!(
        saved.players.0[..2],
        [Player::Human("Anna".into()), Player::Bot(Level::Club)]
    );
    assert_eq!(
        (saved.series.games, saved.series.stake.as_str()),
        (vec![2, 1, 2, 1], "un caffè")
    );
    assert_eq!((saved.assisted, saved.pace), (true, Some(Pace::Instant)));
    assert_eq!(
        saved.reviews,
        BTreeMap::from([(
            0,
            ReviewSummary {
                decisions: 9,
                mistakes: 1,
                lost: 75
            }
        )])
    );
    assert_eq!(
        (
            saved.game.standing().scores.0,
            saved.game.current().actions.len()
        ),
        ([3, 8, 3, 8, 0], 5)
    );
}

#[test]
fn every_game_survives_being_written_at_any_point() {
    for variant in Variant::ALL {
        for moves in [0, 1, 3, 6, 41, 90, TO_THE_END] {
            let saved = game(variant, moves as u64 + 1, moves);
            assert_eq!(SavedGame::read(&saved.write()), Ok(saved));
        }
    }
}

#[test]
fn damage_is_named() {
    let cause = |from: &str, to: &str| {
        assert!(VERSION_1.contains(from));
        SavedGame::read(&VERSION_1.replacen(from, to, 1))
            .unwrap_err()
            .to_string()
    };
    assert_eq!(
        cause("\"version\":1", "\"version\":99,\"players\":0"),
        "it was written by a newer release (format 99)"
    );
    assert_eq!(
        cause("{\"bot\":\"club\"},", ""),
        "this game needs 4 players, not 3"
    );
    assert!(cause("\"next\"", "\"next\",\"next\"").starts_with("move 42: \"next\" is illegal"));
    assert!(cause("\"id\":\"", "\"id\":\"x").starts_with("a game's id is"));
    for moves in [20_001, 50_001] {
        assert_eq!(
            cause("\"next\"", &vec!["\"skip\""; moves].join(",")),
            "a game may have at most 20,000 moves"
        );
    }
    assert_eq!(
        cause("\"assisted\":true", "\"assisted\":7"),
        "\"assisted\" must be true or false, not 7"
    );
}

#[test]
fn version_2_reads_as_it_did_when_it_was_written() {
    let saved = SavedGame::read(include_str!("../../../tests/fixtures/saved-2.json")).unwrap();
    assert_eq!(
        (saved.kind, saved.level(), saved.assisted),
        (GameKind::Daily(TODAY), Some(Level::Expert), true)
    );
    assert_eq!(
        saved.game.current().setup,
        TODAY.game(Variant::Due).current().setup
    );
    assert_eq!(saved.game.current().actions.len(), 0);
}

#[test]
fn a_kind_survives_being_written() {
    let setup: Setup = shared(1, 0).game.current().setup;
    let like_a_deal = SavedGame::new(
        GameId::new(1, 1),
        Game::arranged(setup, 0),
        anna(),
        Series::default(),
    );
    for saved in [
        daily(TODAY, 1, 5),
        shared(1, 5),
        like_a_deal,
        game(Variant::Due, 1, 5),
    ] {
        assert_eq!(SavedGame::read(&saved.write()), Ok(saved));
    }
}

#[test]
fn version_3_reads_as_it_did_when_it_was_written() {
    let text = include_str!("../../../tests/fixtures/saved-3.json");
    let saved = SavedGame::read(text).unwrap();
    let debts = saved.series.debts(&saved.game.options().layout());
    let debts: Vec<_> = debts
        .iter()
        .map(|it| (it.seat.index(), it.times, it.stake.as_str()))
        .collect();
    assert_eq!(debts, [(0, 2, "un caffè"), (1, 1, "una birra")]);
    let in_newest_record = text
        .trim()
        .replace(r#""record":{"version":3"#, r#""record":{"version":5"#);
    assert_eq!(saved.write(), in_newest_record);
}

#[test]
fn version_4_of_the_record_reads_as_it_did_when_it_was_written() {
    let text = include_str!("../../../tests/fixtures/saved-3-record-4.json");
    let saved = SavedGame::read(text).unwrap();
    let table = saved.game.table();
    assert_eq!((table.layout.seats, table.plays.len()), (5, 0));
    assert_eq!(table.partner_card, "2s".parse().ok());
    assert_eq!(table.contract.unwrap().bid.promise(), Some(70));
    assert_eq!(
        saved.write(),
        text.trim().replace(r#""version":4"#, r#""version":5"#)
    );
}

#[test]
fn long_names_are_cut_by_characters() {
    let saved = SavedGame::read(&VERSION_1.replace("Anna", &"è".repeat(500))).unwrap();
    assert_eq!(saved.players.0[0], Player::Human("è".repeat(MAX_NAME)));
}

#[test]
fn a_result_counts_once_however_often_the_game_is_stored() {
    let finished = game(Variant::Due, 1, TO_THE_END);
    let again = SavedGame::read(&finished.write()).unwrap().merged(finished);
    assert_eq!(again.series_now().length(), 1);
    assert_eq!(game(Variant::Due, 1, 5).series_now().games, [0; 2]);
}

#[test]
fn merging_keeps_the_further_copy_and_only_reviews_that_still_apply() {
    let review = ReviewSummary {
        decisions: 8,
        mistakes: 2,
        lost: 130,
    };
    let start = game(Variant::Tressette, 1, 45);
    let short = SavedGame {
        assisted: true,
        reviews: BTreeMap::from([(0, review), (1, review)]),
        ..start.clone()
    };
    let long = played(&start, 10);
    let expected = SavedGame {
        assisted: true,
        reviews: BTreeMap::from([(0, review)]),
        ..long.clone()
    };
    assert_eq!(short.clone().merged(long.clone()), expected);
    assert_eq!(long.merged(short), expected);
}

#[test]
fn ids_sort_alike_as_numbers_and_as_text() {
    let ids = [
        GameId::new(0, u64::MAX),
        GameId::new(9, 1),
        GameId::new(16, 0),
        GameId::new(1 << 41, 5),
    ];
    assert!(ids.is_sorted() && ids.map(String::from).is_sorted());
    assert_eq!(ids.map(|id| id.to_string().parse::<GameId>()), ids.map(Ok));
}
