use crate::{
    coach::{Difficulty, Progress, Streak, Topic},
    play::{Day, is_dull},
    rules::{
        Variant,
        tests::{random_move, rng},
    },
    store::{GameId, SavedGame},
};

const CHRISTMAS_2026: Day = Day(20_812);

#[test]
fn the_day_turns_at_local_midnight() {
    let midnight = 1_798_156_800_000;
    assert_eq!(
        [Day::at(midnight - 1, 0), Day::at(midnight, 0)],
        [Day(20_811), CHRISTMAS_2026]
    );
    assert_eq!(
        [Day::at(midnight - 3_600_000, 60), Day::at(midnight, -1)],
        [CHRISTMAS_2026, Day(20_811)]
    );
    assert_eq!(
        [Day::at(0, -600), Day::at(u64::MAX, 600)],
        [Day(0), Day(u32::MAX)]
    );
}

#[test]
fn a_days_deals_never_change() {
    let deals = Variant::ALL.map(|variant| {
        let game = CHRISTMAS_2026.game(variant);
        format!(
            "{} {} {}",
            game.seed(),
            game.table().dealer,
            game.current().setup.hands()[0]
        )
    });
    assert_eq!(
        deals,
        [
            "1604664033 2 5d 6d 7d 2d Qc 3c As 2s 5b 3b",
            "379574144 0 4d 7d Jd 4c 6c 7c Jc 5s 3s 6b Kb 3b",
            "1178905791 2 6d Jd Qd Kc Ac 3c 6s Js Qs 3s Jb 3b",
            "3902638675 0 Kd 4c 6c Qc Ac 4s Js As 5b 2b",
            "1417506277 1 5d 6d Jd Kd 2d Kc 2c Js Ks Kb",
            "3556222492 0 Jd 2d 4c 6c Jc Kc 3c Ks As Ab",
            "299557191 0 4d 5c 7c Kc Ac 5s Qb Kb",
            "1588061119 1 6c 5s Qb",
            "1687292389 1 Jd Qd 5c 7c Jc 3c 5b 2b",
        ]
    );
}

#[test]
fn every_day_has_its_own_lively_deal() {
    for variant in Variant::ALL {
        let setups: Vec<_> = (20_000..20_200)
            .map(|day| Day(day).game(variant).current().setup)
            .collect();
        assert!(
            setups
                .iter()
                .enumerate()
                .all(|(at, setup)| !is_dull(setup) && !setups[..at].contains(setup))
        );
    }
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    for (days, today, current, longest) in [
        (&[][..], 10, 0, 0),
        (&[0], 0, 1, 1),
        (&[8, 9, 10], 10, 3, 3),
        (&[8, 9, 9, 10, 10], 10, 3, 3),
        (&[8, 9], 10, 2, 2),
        (&[7, 8], 10, 0, 2),
        (&[1, 2, 3, 4, 9, 10], 10, 2, 4),
        (&[9, 10, 11, 400], 10, 2, 2),
    ] {
        assert_eq!(
            Streak::of(days.iter().copied().map(Day), Day(today)),
            Streak { current, longest },
            "{days:?}"
        );
    }
}

#[test]
fn progress_keeps_first_tries_and_reads_back() {
    let (mut progress, game, easy) = (Progress::default(), Variant::Tressette, Difficulty::Easy);
    progress.finish_lesson(Topic::Signals);
    for (day, game, made) in [(9, game, 6), (9, game, 11), (10, Variant::Due, 4)] {
        progress.finish_daily(Day(day), game, made);
    }
    for (seed, is_right) in [(1, false), (1, true), (2, true), (4, true)] {
        progress.answer_puzzle(game, easy, seed, is_right);
    }

    let written = concat!(
        r#"{"daily 000009 tressette":6,"daily 000010 tressette-due":4,"lesson signals":1,"#,
        r#""puzzle tressette easy 1":0,"puzzle tressette easy 2":1,"puzzle tressette easy 4":1}"#
    );
    assert_eq!(serde_json::to_string(&progress).unwrap(), written);
    assert_eq!(serde_json::from_str::<Progress>(written).unwrap(), progress);
    assert!(progress.has_learnt(Topic::Signals) && !progress.has_learnt(Topic::Pack));
    assert_eq!(
        [9, 10].map(|day| progress.daily_points(Day(day), game)),
        [Some(6), None]
    );
    assert_eq!(progress.streak(Day(10)).current, 2);
    assert_eq!(progress.next_puzzle(game), (easy, 3));
}

#[test]
fn a_daily_deal_counts_only_if_it_is_finished_in_time() {
    const HOUR: u64 = 3_600_000;
    let midnight = 1_798_156_800_000;
    for (dealt, finished, counts) in [
        (9, 23, true),
        (23, 25, true),
        (23, 27, false),
        (9, 25, false),
        (9, 57, false),
        // A journey west.
        (1, 0, true),
    ] {
        let id = GameId::new(midnight + dealt * HOUR, 0);
        let mut saved = SavedGame::daily(id, CHRISTMAS_2026, Variant::Due);
        let mut rng = rng(1);
        while !saved.is_finished() {
            saved
                .game
                .apply(random_move(&saved.game, &mut rng))
                .unwrap();
        }
        let now = midnight + finished * HOUR;
        let today = Day::at(now, -i32::from(finished == 0));
        let mut progress = Progress::default();
        progress.note_daily(&saved, today, now);
        assert_eq!(
            progress.streak(CHRISTMAS_2026).current,
            u32::from(counts),
            "{dealt} to {finished}"
        );
    }
}
