use super::{ME, club_game, seated};
use crate::{
    cards::{CardSet, Seat, Suit},
    coach::{Statistics, Totals},
    play::{Level, Player, is_dull},
    rules::{Action, Choice, Game, Move, Options, Setting, Setup, Variant},
    store::{GameKind, ReviewSummary, SavedGame},
};

fn fold<'a>(games: impl IntoIterator<Item = &'a SavedGame>) -> Statistics {
    let mut statistics = Statistics::default();
    games.into_iter().for_each(|saved| statistics.add(saved));
    statistics
}

/// Each seat holds a whole suit, so the seat after `dealer` takes every trick.
fn swept(dealer: usize) -> SavedGame {
    let options = Options::new(Variant::Tressette);
    let mut game = Game::arranged(
        Setup::new(
            options,
            Seat::new(dealer),
            &Suit::ALL.map(CardSet::of_suit),
            &[],
        )
        .unwrap(),
        0,
    );
    while let Some(card) = game.deal().turn_view().legal_cards().lowest() {
        game.apply(Move::Act(Action::Play(card, None))).unwrap();
    }
    seated(game, Level::Club)
}

#[test]
fn totals_count_wins_sweeps_help_and_reviews_by_game_and_level() {
    let mut helped = SavedGame {
        assisted: true,
        ..swept(1)
    };
    helped.reviews.insert(
        0,
        ReviewSummary {
            decisions: 9,
            mistakes: 2,
            lost: 150,
        },
    );
    let mut against_master = swept(0);
    against_master.players.0[3] = Player::Bot(Level::Master);
    let mut with_master = swept(0);
    with_master.players.0[2] = Player::Bot(Level::Master);
    let mut shared = swept(3);
    shared.players.0[1] = Player::Human(String::new());
    let statistics = fold(&[
        swept(3),
        helped,
        against_master,
        with_master,
        shared,
        club_game(Variant::Due, 1, 45),
    ]);

    let club = statistics.totals(Variant::Tressette, Some(Level::Club));
    let games = Totals {
        finished: 3,
        won: 2,
        assisted: 1,
        won_assisted: 1,
        ..Totals::default()
    };
    let deals = Totals {
        deals: 3,
        points: 22,
        sweeps_made: 2,
        sweeps_suffered: 1,
        ..games
    };
    assert_eq!(
        club,
        Totals {
            reviewed: 1,
            decisions: 9,
            mistakes: 2,
            lost: 150,
            ..deals
        }
    );
    assert_eq!(
        (club.points_a_deal(), club.lost_a_deal()),
        (Some(22.0 / 3.0), Some(1.5))
    );
    assert_eq!(
        statistics
            .totals(Variant::Tressette, Some(Level::Master))
            .finished,
        1
    );
    assert_eq!(statistics.totals(Variant::Tressette, None).finished, 4);
    let unfinished = statistics.totals(Variant::Due, None);
    assert_eq!(
        (
            unfinished.finished,
            unfinished.deals,
            unfinished.lost_a_deal()
        ),
        (0, 1, None)
    );
    assert_eq!(
        statistics.totals(Variant::Traversone, None).points_a_deal(),
        None
    );
    assert_eq!(
        statistics.fairness.hands, 2,
        "arranged deals are no evidence about the shuffle"
    );
}

#[test]
fn a_single_deal_is_no_game_even_if_it_is_swept() {
    let lost = SavedGame {
        kind: GameKind::Shared,
        ..swept(0)
    };
    let totals = fold([&lost]).totals(Variant::Tressette, None);
    assert_eq!(
        (
            totals.finished,
            totals.won,
            totals.deals,
            totals.sweeps_suffered
        ),
        (0, 0, 1, 1)
    );
}

#[test]
fn where_the_score_is_the_points_they_add_up_to_it() {
    for variant in [
        Variant::Calabrasella,
        Variant::Terziglio,
        Variant::Traversone,
    ] {
        let saved = club_game(variant, 4, usize::MAX);
        let (totals, standing) = (fold([&saved]).totals(variant, None), saved.game.standing());
        assert_eq!(
            (totals.points, totals.deals),
            (standing.scores[ME].into(), standing.played)
        );
    }
}

#[test]
fn a_trend_groups_games_into_runs_that_end_with_the_newest() {
    let games: Vec<_> = (0..8)
        .map(|seed| club_game(Variant::Due, seed, if seed == 7 { 0 } else { 40 }))
        .collect();
    let trend = |most| fold(&games).trend(Variant::Due, None, most, |totals| totals.deals > 0);
    let runs: Vec<_> = trend(3)
        .iter()
        .map(|(id, totals)| (*id, totals.deals))
        .collect();
    assert_eq!(runs, [(games[0].id, 1), (games[3].id, 3), (games[6].id, 3)]);
    assert_eq!(trend(20).len(), 7);
    assert_eq!(
        Statistics::default().trend(Variant::Due, None, 0, |_| true),
        []
    );
}

#[test]
fn one_hand_has_the_hypergeometric_mean_and_spread_and_counts_once() {
    let saved = club_game(Variant::Tressette, 1, 0);
    let fairness = fold([&saved, &saved]).fairness;
    assert_eq!(fairness.hands, 1);
    assert_eq!(
        fairness.ranks[0].dealt as usize,
        (saved.game.deal().hands()[ME] & CardSet::ACES).len()
    );
    assert_eq!(
        fairness.together.dealt,
        fairness.ranks.iter().map(|luck| luck.dealt).sum::<u32>()
    );
    assert!(
        (fairness.ranks[0].expected - 1.0).abs() < 1e-9
            && (fairness.together.expected - 3.0).abs() < 1e-9
    );
    assert!((fairness.ranks[0].spread() - 2.0 * (9.0f64 / 13.0).sqrt()).abs() < 1e-9);
}

#[test]
fn a_fair_shuffle_looks_ordinary_19_times_in_20_even_when_dull_deals_are_skipped() {
    let options = Options::new(Variant::Calabrasella).with(Setting::Length, Choice::Number(3));
    let lively = |seed| {
        let mut game = Game::new(options, seed);
        while is_dull(&game.current().setup) {
            game.apply(Move::Skip).unwrap();
        }
        seated(game, Level::Club)
    };
    let players: Vec<_> = (0..400)
        .map(|at| fold(&(0..12).map(|n| lively(12 * at + n)).collect::<Vec<_>>()).fairness)
        .collect();
    assert!(
        players
            .iter()
            .all(|fairness| fairness.hands == fairness.skipped + 12)
    );
    assert!(players.iter().any(|fairness| fairness.skipped > 12));
    let unusual = players
        .iter()
        .filter(|fairness| !fairness.together.is_ordinary())
        .count();
    assert!(
        (6..=32).contains(&unusual),
        "{unusual} of 400; 18 +- 4 are expected"
    );
}
