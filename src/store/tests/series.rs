//! A series stays with its company until the player ends it.

use super::*;

fn among(names: &str, level: Level) -> Company {
    Company(vec![Player::Human(names.into()), Player::Bot(level)])
}

/// Game number `number`, the next of its company's series, played for `moves` moves.
fn play(tab: &mut Saves<Memory>, players: Company, number: u64, moves: usize) -> SavedGame {
    let series = tab.series_of(Variant::Due, &players);
    let start = SavedGame::new(
        GameId::new(number, 1),
        Game::new(Options::new(Variant::Due), number),
        players,
        series,
    );
    tab.start(&start);
    let end = played(&start, moves);
    tab.advance(&start, &end).unwrap();
    end
}

fn length(tab: &mut Saves<Memory>) -> u64 {
    tab.series_of(Variant::Due, &among("Anna", Level::Club))
        .length()
}

#[test]
fn another_company_level_or_spelling_ends_no_series() {
    let mut tab = device(&[]);
    play(&mut tab, among("Anna", Level::Club), 1, TO_THE_END);
    play(&mut tab, among(" ANNA ", Level::Master), 2, TO_THE_END);
    assert_eq!(length(&mut tab), 2);
    let stranger = play(&mut tab, among("", Level::Club), 3, TO_THE_END);
    assert_eq!((stranger.series.length(), length(&mut tab)), (0, 2));
}

#[test]
fn a_resumed_game_is_the_next_of_its_series() {
    let mut tab = device(&[]);
    let left = play(&mut tab, among("Anna", Level::Club), 1, 5);
    play(&mut tab, among("Anna", Level::Club), 2, TO_THE_END);
    let resumed = tab.resume(left);
    tab.advance(&resumed, &played(&resumed, TO_THE_END))
        .unwrap();
    assert_eq!(length(&mut tab), 2);
}

#[test]
fn a_series_travels_in_an_export_and_one_that_was_ended_stays_ended() {
    let mut tab = device(&[]);
    play(&mut tab, among("Anna", Level::Club), 1, TO_THE_END);
    play(&mut tab, among("Bea", Level::Club), 2, 1);
    let (file, mut other) = (export(&mut tab), device(&[]));
    assert!(import(&mut other, &file).is_ok());
    assert_eq!(length(&mut other), 1);

    tab.start_series(&game(Variant::Due, 3, 0));
    assert!(import(&mut tab, &file).is_ok());
    assert_eq!(length(&mut tab), 0);
}

#[test]
fn version_2_of_the_book_keeps_each_stake_and_a_resumed_game_keeps_its_own() {
    let mut memory = Memory::default();
    let book = include_str!("../../../tests/fixtures/series-2.json");
    memory.set("tressette.document.series", book).unwrap();
    let mut tab = memory.tab();
    let players = among("Anna", Level::Club);
    assert_eq!(tab.series_of(Variant::Due, &players).stake, "una birra");
    let left = Series::new(Vec::new(), "un caffè".into());
    let game = Game::new(Options::new(Variant::Due), 1);
    let resumed = tab
        .resume(SavedGame::new(GameId::new(1, 1), game, players, left))
        .series;
    assert_eq!(
        (resumed.games, resumed.stake.as_str()),
        (vec![1, 2], "un caffè")
    );
    assert_eq!(
        (resumed.earlier[0].stake.as_str(), &resumed.earlier[0].games),
        ("una birra", &vec![1, 0])
    );
}
