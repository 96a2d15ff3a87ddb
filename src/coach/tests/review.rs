use super::{ME, action, after, cut, played_deal, run};
use crate::{
    bots::{Brain, utility::utility, worlds::Worlds},
    cards::{CardSet, PerSeat, Seat},
    coach::{
        DealReview, GradedAction, Lesson, Scale, Topic,
        Verdict::*,
        grade::serves_the_game,
        points::{deal_for_points, expected_points, points},
    },
    rules::{
        Action, Choice, Deal, GameDeal, Options, Phase, Setting, Standing, Variant,
        tests::{cards, each_option, rng},
    },
    store::ReviewSummary,
    worker::{Assess, Job},
};

/// The lesson on points, two cards from the end: the 4 of clubs wins 6 to 5, and the 3 loses 5 to
/// 6. The other clubs are known to be with the next seat.
fn last_trick_at_stake(standing: Option<Standing>, lead: &str) -> GameDeal {
    let lesson = Lesson::new(Topic::Points).unwrap().game;
    let mut deal = GameDeal::new(lesson.current().setup, standing);
    let more = ["Ks", "4s", "Qs", "As", lead].map(action);
    lesson
        .current()
        .actions
        .iter()
        .chain(&more)
        .for_each(|&action| deal.apply(action).unwrap());
    deal
}

fn assess_last(deal: &GameDeal) -> GradedAction {
    run(
        &Assess::of(deal, deal.actions.len() - 1),
        &mut Brain::default(),
    )
    .unwrap()
}

#[test]
fn giving_away_the_last_trick_costs_exactly_a_point() {
    let GradedAction {
        grade,
        hindsight,
        tricks,
        ..
    } = assess_last(&last_trick_at_stake(Some(Standing::default()), "3b"));
    assert_eq!(
        (grade.verdict, grade.best, tricks),
        (Blunder, action("4b"), 8)
    );
    assert_eq!(
        (grade.lost, grade.expected, grade.best_expected),
        (1.0, 5.0, 6.0)
    );
    let alternatives: Vec<_> = grade
        .alternatives
        .iter()
        .map(|other| (other.cards, other.is_right))
        .collect();
    assert_eq!(alternatives, [(cards("4b"), true), (cards("3b"), false)]);
    assert!(hindsight.is_solved);
    assert_eq!(
        (
            hindsight.taken,
            hindsight.advised,
            hindsight.best,
            hindsight.best_action
        ),
        (5, 6, 6, action("4b"))
    );
}

/// If the last choice of a Traversone deal took a point from another seat, however the last cards
/// lie: a score at which that seat would otherwise end the game, with the chooser one point short
/// of winning it.
fn point_that_keeps_the_game_alive(deal: &GameDeal) -> Option<Standing> {
    const LAST_CHOICE: usize = 35;
    let (before, taken) = deal.steps().nth(LAST_CHOICE)?;
    let view = before.turn_view();
    let other = Action::Play((view.legal_cards() - taken.cards()).lowest()?, None);
    let scores_after = |world: Deal, action: Action| {
        let mut end = after(world, action);
        while !end.table().is_over() {
            end = after(
                end,
                Action::Play(end.turn_view().legal_cards().lowest()?, None),
            );
        }
        Some(end.outcome()?.scores())
    };
    let (with, without) = (scores_after(before, taken)?, scores_after(before, other)?);
    let (worlds, mut rng) = (Worlds::uniform(&view), rng(1));
    let agrees = |world| {
        (scores_after(world, taken), scores_after(world, other)) == (Some(with), Some(without))
    };
    (0..60)
        .map(|_| worlds.sample(&mut rng))
        .all(agrees)
        .then_some(())?;
    let spared = Seat::all(4).find(|&seat| with[seat] < without[seat])?;
    let leader = Seat::all(4).find(|&seat| seat != spared && seat != view.seat)?;
    let total = |seat| {
        if seat == spared {
            31
        } else {
            15 - i32::from(seat == leader)
        }
    };
    let scores = PerSeat::from_fn(4, |seat| total(seat) - without[seat]);
    (with[view.seat] == without[view.seat] + 1).then_some(Standing { scores, played: 5 })
}

#[test]
fn a_point_given_up_to_save_the_game_is_no_mistake() {
    let mut rng = rng(8);
    let mut deals =
        std::iter::repeat_with(|| played_deal(Options::new(Variant::Traversone), &mut rng))
            .take(20_000);
    let (standing, played) = deals
        .find_map(|deal| Some((point_that_keeps_the_game_alive(&deal)?, deal)))
        .unwrap();
    let mut brain = Brain::default();
    // Master makes the same sacrifice at that score.
    for (standing, verdict, lost) in [(Some(standing), Best, 0.0), (None, Blunder, 1.0)] {
        let mut deal = GameDeal::new(played.setup, standing);
        played.actions[..36]
            .iter()
            .for_each(|&action| deal.apply(action).unwrap());
        let grade = assess_last(&deal).grade;
        assert_eq!((grade.verdict, grade.lost), (verdict, lost));

        let (view, taken) = (cut(&deal, 35).state.turn_view(), played.actions[35]);
        let other = Action::Play((view.legal_cards() - taken.cards()).lowest().unwrap(), None);
        let mut searcher = brain.searcher(Variant::Traversone, &|| false).unwrap();
        let mut serves = |action, instead_of| {
            serves_the_game(&mut searcher, &view, action, instead_of, &mut rng)
        };
        assert_eq!(
            (serves(taken, other), serves(other, taken)),
            (standing.is_some(), false)
        );
    }
}

#[test]
fn a_retry_is_graded_as_if_it_had_been_played() {
    let (wrong, right) = (
        last_trick_at_stake(None, "3b"),
        last_trick_at_stake(None, "4b"),
    );
    let retried = run(
        &Assess::retry(&wrong, 32, action("4b")),
        &mut Brain::default(),
    )
    .unwrap();
    assert_eq!((retried.grade.verdict, retried.grade.lost), (Best, 0.0));
    assert_eq!(retried, assess_last(&right));
}

#[test]
fn an_impossible_request_is_refused_with_its_cause() {
    let (deal, mut brain) = (last_trick_at_stake(None, "3b"), Brain::default());
    assert_eq!(
        run(&Assess::retry(&deal, 32, action("2b")), &mut brain),
        Err("2b is not in the hand".into())
    );
    assert_eq!(
        run(&Assess::of(&deal, 33), &mut brain),
        Err("the deal has no action at index 33".into())
    );
}

#[test]
fn a_review_streams_each_real_decision_and_sums_up_at_the_end() {
    let deal = last_trick_at_stake(None, "3b");
    let mut review = DealReview::new(&deal, ME);
    assert_eq!(review.decisions, [0, 4, 11, 18, 22, 27, 32]);
    let blunder = assess_last(&deal);
    review.add(blunder.clone());
    assert_eq!(
        (review.pending(), review.summary()),
        (Some(0), None),
        "an answer out of turn is ignored"
    );
    let verdicts = [Best, Best, Mistake, Right, ForTheGame, Mistake, Blunder];
    for (verdict, lost) in verdicts
        .into_iter()
        .zip([0.0, 0.0, 0.4, 0.0, 0.0, 0.5, 1.0])
    {
        let at = review.pending().unwrap();
        let mut moment = GradedAction {
            at,
            ..blunder.clone()
        };
        (moment.grade.verdict, moment.grade.lost) = (verdict, lost);
        review.add(moment);
    }
    assert_eq!(
        review
            .costliest()
            .iter()
            .map(|moment| moment.at)
            .collect::<Vec<_>>(),
        [32, 27, 11]
    );
    assert_eq!(
        review.summary(),
        Some(ReviewSummary {
            decisions: 7,
            mistakes: 3,
            lost: 190
        })
    );
}

#[test]
fn every_kind_of_decision_in_every_game_gets_a_consistent_grade() {
    let (mut brain, mut rng) = (Brain::default(), rng(5));
    for variant in Variant::ALL {
        let options = Options::new(variant)
            .with(Setting::CallThree, Choice::On)
            .with(Setting::Redeal, Choice::On);
        let deal = played_deal(options.with(Setting::CallingOut, Choice::On), &mut rng);
        let sign = Scale::of(&options).sign();
        for (at, (before, taken)) in deal.steps().enumerate() {
            let (view, table) = (before.turn_view(), before.table());
            if table.phase == Phase::Card && at % 6 != 0 {
                continue;
            }
            // Out of time from the start, as on the slowest phone. The solver then gets no nodes.
            let GradedAction {
                grade, hindsight, ..
            } = Assess::of(&deal, at).run(&mut brain, &|| true).unwrap();
            assert_eq!(view.check(grade.best), Ok(()));
            assert_eq!(grade.alternatives[0].action, grade.best);
            assert_eq!(grade.verdict.is_mistake(), grade.lost > 0.0);
            assert!(
                grade
                    .alternatives
                    .is_sorted_by_key(|other| -sign as f32 * other.expected)
            );
            let own = grade
                .alternatives
                .iter()
                .find(|other| other.action == taken)
                .unwrap();
            assert_eq!(
                (own.expected, own.is_right),
                (grade.expected, !grade.verdict.is_mistake())
            );
            assert!(
                sign * hindsight.best >= (sign * hindsight.taken).max(sign * hindsight.advised)
            );
            if table.phase == Phase::Card {
                assert_eq!(
                    grade
                        .alternatives
                        .iter()
                        .map(|other| other.cards)
                        .collect::<CardSet>(),
                    view.legal_cards()
                );
            }
            assert!(!(hindsight.is_solved && table.plays.is_empty()));
        }
    }
}

#[test]
fn open_hands_are_solved_only_where_the_solver_applies() {
    let mut brain = Brain::default();
    for (variant, before_the_end, is_solved) in [
        (Variant::Tressette, 12, true),
        (Variant::Calabrasella, 9, true),
        (Variant::Due, 20, true),
        (Variant::Due, 21, false),
        (Variant::Traversone, 8, false),
    ] {
        let deal = played_deal(Options::new(variant), &mut rng(6));
        let moment = run(
            &Assess::of(&deal, deal.actions.len() - before_the_end),
            &mut brain,
        )
        .unwrap();
        assert_eq!(moment.hindsight.is_solved, is_solved, "{variant}");
    }
}

#[test]
fn expected_points_are_the_points_that_the_rules_give() {
    let mut rng = rng(7);
    for options in Variant::ALL.into_iter().flat_map(each_option) {
        let deal = played_deal(options, &mut rng);
        let Some(&last) = deal
            .actions
            .last()
            .filter(|_| !options.is_on(Setting::CallingOut))
        else {
            continue;
        };
        let end = after(
            deal_for_points(&cut(&deal, deal.actions.len() - 1).state),
            last,
        );
        let outcome = deal.state.outcome().unwrap();
        assert_eq!(end.outcome(), Some(outcome));
        for seat in Seat::all(options.layout().seats).filter(|_| outcome.sweep.is_none()) {
            let expected = expected_points(&end.view(seat), utility(end.table(), &outcome)[seat]);
            assert!(
                (expected - points(&options, &outcome, seat) as f32).abs() < 1e-4,
                "{options:?}"
            );
        }
    }
}
