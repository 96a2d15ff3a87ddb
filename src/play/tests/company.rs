//! Who sits where, and their series.

use super::Device;
use crate::{
    cards::{PerSeat, Seat},
    play::{Company, Level, Player, Series},
    rules::{Choice, Ending, Options, Setting, SweepKind, Variant},
};

#[test]
fn a_smaller_table_loses_a_bot_and_never_its_only_person() {
    for seat in Seat::all(4) {
        let mut company = Company::against(Level::Expert, 4, seat);
        company.resize(3);
        assert_eq!(
            company,
            Company::against(Level::Expert, 3, Seat::new(seat.index().min(2)))
        );
        company.resize(4);
        assert_eq!(company.0[3], Player::Bot(Level::Expert));
    }
}

#[test]
fn a_games_level_is_that_of_the_opponents() {
    let mut company = Company::against(Level::Beginner, 4, Seat::new(0));
    company.0[2] = Player::Bot(Level::Club);
    let level = |variant| company.level_against(&Options::new(variant).layout(), Seat::new(0));
    assert_eq!(level(Variant::Tressette), Some(Level::Beginner));
    assert_eq!(level(Variant::Traversone), Some(Level::Club));
}

fn debts_after(variant: Variant, games: &[(&[usize], Option<SweepKind>)]) -> Vec<(usize, u32)> {
    let mut series = Series::new(vec![0; 4], "un caffè".into());
    for &(winners, sweep) in games {
        let winners = PerSeat::from_fn(4, |seat| winners.contains(&seat.index()));
        series = series.after(Some(Ending { winners, sweep }));
    }
    series
        .debts(&Options::new(variant).layout())
        .into_iter()
        .map(|debt| (debt.seat.index(), debt.times))
        .collect()
}

#[test]
fn the_side_behind_in_a_series_owes_the_difference() {
    let (us, them): (&[usize], &[usize]) = (&[0, 2], &[1, 3]);
    assert_eq!(debts_after(Variant::Tressette, &[]), []);
    assert_eq!(
        debts_after(Variant::Tressette, &[(us, None), (them, None)]),
        []
    );
    assert_eq!(
        debts_after(Variant::Tressette, &[(us, None), (us, None), (them, None)]),
        [(1, 1)]
    );
    assert_eq!(
        debts_after(
            Variant::Tressette,
            &[(us, None), (them, Some(SweepKind::Stramazzone))]
        ),
        [(0, 7)]
    );
}

#[test]
fn each_lone_player_owes_the_leader_and_a_shared_win_counts_for_both() {
    assert_eq!(
        debts_after(Variant::Calabrasella, &[(&[0, 1], None), (&[1], None)]),
        [(0, 1), (2, 2)]
    );
    assert_eq!(debts_after(Variant::Due, &[(&[1], None)]), [(0, 1)]);
}

#[test]
fn a_deal_that_ends_level_at_the_target_is_a_tie() {
    let options = Options::new(Variant::Tressette).with(Setting::Target, Choice::Number(11));
    let mut ties = 0;
    for seed in 0..40 {
        Device::play(options, 1, seed, |device, _| {
            if let Some(finished) = device.client.finished() {
                let [ours, theirs, ..] = finished.standing.unwrap().scores.0;
                let is_level = ours == theirs && ours >= 11 && finished.outcome.sweep.is_none();
                assert_eq!(finished.is_tied(), is_level);
                ties += usize::from(is_level);
            }
        });
    }
    assert!(ties > 0);
}

#[test]
fn a_debt_stays_what_it_was_played_for() {
    let layout = Options::new(Variant::Due).layout();
    let mut series = Series::new(vec![0; 2], String::new());
    let mut play = |stake: &str, winner: usize| {
        let winners = PerSeat::from_fn(2, |seat| seat.index() == winner);
        series = series.for_stake(stake).after(Some(Ending {
            winners,
            sweep: None,
        }));
        let debts = series.debts(&layout).into_iter();
        let debts = debts.map(|it| format!("{} owes {} {}", it.seat, it.times, it.stake));
        (series.games.clone(), debts.collect::<Vec<_>>().join(", "))
    };
    assert_eq!(play("", 1), (vec![0, 1], String::new()));
    assert_eq!(play("caffè", 1), (vec![0, 2], "0 owes 1 caffè".into()));
    assert_eq!(
        play("birra", 0),
        (vec![1, 2], "0 owes 1 caffè, 1 owes 1 birra".into())
    );
    assert_eq!(play("Caffè ", 0), (vec![2, 2], "1 owes 1 birra".into()));
    assert_eq!(play("", 0), (vec![3, 2], "1 owes 1 birra".into()));
}
