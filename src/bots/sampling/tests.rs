use rand::{RngExt, seq::IteratorRandom};

use super::{Guesses, Playout, solved_outcomes};
use crate::{
    bots::Brain,
    cards::{Card, CardSet, Seat},
    play::Level,
    rules::{
        Action, Choice, Deal, Options, Phase, Setting, Setup, Variant,
        tests::{cards, each_option, play_randomly, random_deal, rng},
    },
};

fn tables() -> impl Iterator<Item = Options> {
    let all = Variant::ALL.into_iter().flat_map(each_option);
    all.filter(|it| !it.is_classic() && !it.is_on(Setting::CallingOut))
}

/// A random deal with so many cards played, of which there must be more than a trick.
fn in_play(options: Options, plays: usize, seed: u64) -> Deal {
    let mut rng = rng(seed);
    loop {
        let mut deal = random_deal(options, &mut rng);
        while !deal.state.table().is_over() && deal.state.table().plays.len() < plays {
            play_randomly(&mut deal, 1, &mut rng);
        }
        if deal.state.table().phase == Phase::Card {
            return deal.state;
        }
    }
}

#[test]
fn a_playout_goes_card_for_card_as_the_rules_do() {
    let mut rng = rng(1);
    for options in tables().flat_map(|it| [it; 10]) {
        let start = in_play(options, rng.random_range(6..30), rng.random());
        let mut playout = Playout::of(&start);
        let mut deal = start;
        while let Some(card) = playout.legal().iter().choose(&mut rng) {
            assert_eq!(playout.legal(), deal.turn_view().legal_cards());
            playout.play(card);
            deal.apply(Action::Play(card, None)).unwrap();
            assert_eq!(
                (playout.hands, playout.public.turn),
                (deal.hands(), deal.table().turn)
            );
        }
        assert_eq!(Some(playout.outcome()), deal.outcome());
    }
}

/// The worth that `seat`'s side takes with best play, by trying everything.
fn minimax(deal: &Deal, seat: Seat) -> u8 {
    if let Some(outcome) = deal.outcome() {
        return outcome.tally(seat).worth;
    }
    let results = deal.turn_view().legal_cards().iter().map(|card| {
        let mut next = *deal;
        next.apply(Action::Play(card, None)).unwrap();
        minimax(&next, seat)
    });
    let is_ours = deal.sides()[deal.table().turn] == deal.sides()[seat];
    if is_ours {
        results.max()
    } else {
        results.min()
    }
    .unwrap()
}

#[test]
fn alpha_beta_agrees_with_trying_everything() {
    let mut solved = 0;
    for (options, seed) in tables().zip(0..) {
        let deal = in_play(options, 28 + seed as usize % 7, seed);
        let seat = deal.table().turn;
        for (card, outcome) in solved_outcomes(&deal).into_iter().flatten() {
            let mut next = deal;
            next.apply(Action::Play(card, None)).unwrap();
            assert_eq!(
                outcome.tally(seat).worth,
                minimax(&next, seat),
                "{options:?}"
            );
            solved += 1;
        }
    }
    assert!(solved > 30, "{solved}");
}

#[test]
fn every_guess_agrees_with_the_view_and_any_other_seat_may_be_the_partner() {
    let mut rng = rng(2);
    for (options, seed) in tables().zip(0..) {
        let view = in_play(options, 6 + seed as usize % 30, seed).turn_view();
        let guesses = Guesses::new(&view);
        for _ in 0..20 {
            assert_eq!(guesses.sample_by_the_play(&mut rng).0.view(view.seat), view);
        }
    }
    let view = five("bid 3, pass, pass, pass, pass, trumps d").turn_view();
    let guesses = Guesses::new(&view);
    let mut allies = [0; 5];
    for _ in 0..400 {
        let sides = guesses.sample(&mut rng).sides().0;
        (0..5).for_each(|at| allies[at] += usize::from(sides[at] == 0));
    }
    assert!(
        allies[1..].iter().all(|it| (70..130).contains(it)),
        "{allies:?}"
    );
}

fn played(options: Options, hands: &[&str], turned: Option<&str>, actions: &str) -> Deal {
    let hands: Vec<CardSet> = hands.iter().map(|it| cards(it)).collect();
    let turned: Option<Card> = turned.map(|it| it.parse().unwrap());
    let rest = CardSet::PACK - hands.iter().copied().collect::<CardSet>() - turned;
    let stock: Vec<Card> = rest.iter().chain(turned).collect();
    let setup = Setup::new(options, Seat::new(hands.len() - 1), &hands, &stock).unwrap();
    let mut deal = Deal::new(&setup, None);
    for action in actions.split_terminator(',') {
        deal.apply(action.parse().unwrap()).expect(action);
    }
    deal
}

fn five(actions: &str) -> Deal {
    let hands = [
        "Ad Kd Qd 6d 2d Ac 5s 4b",
        "3d 3c 6c As Js 2s 7b 5b",
        "Jd Kc 5c 2c Ks 6s Ab Qb",
        "7d 4d Qc 7c Qs 4s Jb 2b",
        "5d Jc 4c 3s 7s 3b Kb 6b",
    ];
    played(Variant::Chiamata.into(), &hands, None, actions)
}

#[test]
fn every_level_does_what_any_regular_would() {
    let four = Options::new(Variant::Briscola).with(Setting::Players, Choice::Number(4));
    let briscola = |hands: [&str; 4], actions| played(four, &hands, Some("7s"), actions);
    let marafone = [
        "3c 2c Ac 6c 5c 4d Ks 5s 7b 6b",
        "Kc 7c Ad Kd 7d 3s 6s Qb 5b 4b",
        "Qc 4c Qd 6d 5d 2s Js 7s 2b Jb",
        "Jc 3d 2d Jd As Qs 4s 3b Ab Kb",
    ];
    let marafone = |actions| played(Variant::Marafone.into(), &marafone, None, actions);
    let cases = [
        (
            briscola(
                ["4d 5d 6d", "Ks 4c 5c", "7d 6c 7c", "Ab 4b 2s"],
                "4d, Ks, 7d",
            ),
            "Ab",
            "load a safe trick",
        ),
        (
            briscola(
                ["Ks 5d 6d", "4d 4c 5c", "7d 6c 7c", "Ab 4b 3c"],
                "Ks, 4d, 7d",
            ),
            "4b",
            "give nothing",
        ),
        (
            briscola(
                ["Kd 5d 6d", "4d 4c 5c", "Ad 6c 7c", "5b 4b 2s"],
                "Kd, 4d, Ad",
            ),
            "2s",
            "trump 15 points",
        ),
        (
            briscola(
                ["6d 5d Kc", "4d 4c 5c", "7d 6c 7c", "Ab 4b As"],
                "6d, 4d, 7d",
            ),
            "4b",
            "keep both aces",
        ),
        (marafone(""), "trumps c", "name the long suit"),
        (marafone("trumps c"), "Ac", "score the maraffa"),
        (marafone("trumps c, busso 7b, 4b"), "2b", "answer a knock"),
        (
            five("bid 3, pass, pass, pass, pass"),
            "trumps d",
            "name the long suit",
        ),
        (five("bid 3, pass, pass"), "pass", "pass with nothing"),
    ];
    let mut brain = Brain::default();
    for (deal, expected, what) in cases {
        for level in Level::ALL {
            let action = match brain
                .choose(level, &deal.turn_view(), 1, &|| false)
                .unwrap()
            {
                Action::Play(card, _) => Action::Play(card, None),
                action => action,
            };
            assert_eq!(action.to_string(), expected, "{level} should {what}");
        }
    }
}

#[test]
fn club_beats_beginner_at_every_table() {
    let mut brain = Brain::default();
    let mut rng = rng(3);
    let sizes = tables().filter(|it| it.changes().all(|(setting, _)| setting == Setting::Players));
    for options in sizes {
        let mut gain = 0;
        for _ in 0..2_000 {
            let start = random_deal(options, &mut rng).state;
            let seed = rng.random();
            let seat = Seat::new(0);
            let [club, beginner] = [Level::Club, Level::Beginner].map(|own| {
                let mut deal = start;
                while !deal.table().is_over() {
                    let view = deal.turn_view();
                    let level = if view.seat == seat {
                        own
                    } else {
                        Level::Beginner
                    };
                    deal.apply(brain.choose(level, &view, seed, &|| false).unwrap())
                        .unwrap();
                }
                deal.outcome().unwrap().score(seat)
            });
            gain += club - beginner;
        }
        let sign = if options.variant() == Variant::Traversone {
            -1
        } else {
            1
        };
        assert!(sign * gain > 70, "{gain} in {options:?}");
    }
}
