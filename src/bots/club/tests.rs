use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::odds;
use crate::{
    bots::{Brain, Reading, beginner, club, manners},
    cards::{CardSet, Seat},
    play::{Level, is_dull},
    record::Observation,
    rules::{
        Action, Bid, Choice, Deal, Goal, OUT, Options, Phase, Setting, Setup, Variant, View,
        tests::{cards, random_action, random_deal, rng},
    },
};

type Bot = fn(&View, &mut ChaCha8Rng) -> Action;

const CLUB: Bot = club::choose;
const BEGINNER: Bot = beginner::choose;

/// Calls `check` at every turn of seeded deals of every game, with random options and half the
/// actions random.
fn at_every_turn(mut check: impl FnMut(&View, &mut ChaCha8Rng)) {
    let mut rng = rng(1);
    for variant in Variant::classic().cycle().take(1000) {
        let mut deal = random_deal(Options::random(variant, &mut rng), &mut rng).state;
        while !deal.table().is_over() {
            let view = deal.turn_view();
            check(&view, &mut rng);
            let bot = if rng.random() { random_action } else { CLUB };
            deal.apply(bot(&view, &mut rng)).unwrap();
        }
    }
}

fn lively_deals(options: Options, count: usize) -> impl Iterator<Item = Setup> {
    let setups = (0..)
        .map(move |seed| Setup::shuffled(options, Setup::dealer_by_lot(options, seed), seed, 0));
    setups.filter(|setup| !is_dull(setup)).take(count)
}

fn play_out(setup: &Setup, bot_at: impl Fn(Seat) -> Bot, rng: &mut ChaCha8Rng) -> Deal {
    let mut deal = Deal::new(setup, None);
    while !deal.table().is_over() {
        deal.apply(bot_at(deal.table().turn)(&deal.turn_view(), rng))
            .unwrap();
    }
    deal
}

fn assert_clearly_positive(results: &[f64], what: &str) {
    let count = results.len() as f64;
    let mean = results.iter().sum::<f64>() / count;
    let error = (results
        .iter()
        .map(|result| (result - mean).powi(2))
        .sum::<f64>()
        / (count - 1.0)
        / count)
        .sqrt();
    println!("{what}: {mean:.2} +- {error:.2} over {count}");
    assert!(mean > 2.0 * error, "{what}");
}

/// Seat 0's side does better on the same deals as `better` than as `worse`, against a table of
/// `worse`.
fn assert_outplays(better: Bot, worse: Bot) {
    for variant in Variant::classic() {
        let (options, mut rng) = (Options::new(variant), rng(2));
        let sign = if matches!(options.goal(), Goal::Avoid(_)) {
            -1.0
        } else {
            1.0
        };
        let mut score = |setup: &Setup, bot| {
            let deal = play_out(
                setup,
                |seat| {
                    if options.layout().sides.team(seat) == 0 {
                        bot
                    } else {
                        worse
                    }
                },
                &mut rng,
            );
            sign * f64::from(deal.outcome().unwrap().scores()[Seat::new(0)])
        };
        let gains: Vec<f64> = lively_deals(options, 1200)
            .map(|s| score(&s, better) - score(&s, worse))
            .collect();
        assert_clearly_positive(&gains, variant.id());
    }
}

fn view_of(position: &str, hand: &str, actions: &str) -> View {
    let (hand, actions) = (
        Vec::from(cards(hand)),
        actions.split(", ").filter(|action| !action.is_empty()),
    );
    let mut position: serde_json::Value = serde_json::from_str(position).unwrap();
    position["hand"] = serde_json::to_value(hand).unwrap();
    position["actions"] = actions.collect();
    serde_json::from_value::<Observation>(position)
        .unwrap()
        .view()
        .unwrap()
}

fn club_says(view: &View) -> String {
    club::choose(view, &mut rng(3)).to_string()
}

#[test]
fn both_levels_act_legally_everywhere() {
    at_every_turn(|view, rng| {
        for action in [club::choose(view, rng), beginner::choose(view, rng)] {
            assert_eq!(view.check(action), Ok(()), "{action} in {view:?}");
        }
    });
}

#[test]
fn the_manners_always_leave_a_legal_play_and_club_makes_one() {
    at_every_turn(|view, rng| {
        if view.table.phase != Phase::Card {
            return;
        }
        let with_words = |card| {
            manners::allowed_signals(view, card).map(move |signal| Action::Play(card, signal))
        };
        let allowed: Vec<Action> = manners::allowed_cards(view)
            .iter()
            .flat_map(with_words)
            .collect();
        assert!(
            allowed.iter().all(|&action| view.check(action).is_ok()),
            "{allowed:?} in {view:?}"
        );
        assert!(allowed.contains(&club::choose(view, rng)), "{view:?}");
        if view.table.partner(view.seat).is_none() {
            assert_eq!(manners::allowed_cards(view), view.legal_cards());
        }
    });
}

#[test]
fn club_outplays_beginner_in_every_game() {
    assert_outplays(CLUB, BEGINNER);
}

#[test]
fn beginner_outplays_random_cards_in_every_game() {
    assert_outplays(
        BEGINNER,
        |view, rng| if view.table.phase == Phase::Card { random_action } else { BEGINNER }(view, rng),
    );
}

fn auctions() -> [Options; 3] {
    let calabrasella = Options::new(Variant::Calabrasella);
    [
        calabrasella,
        calabrasella.with(Setting::CallThree, Choice::On),
        Options::new(Variant::Terziglio),
    ]
}

/// What the soloist is paid in each of 2,000 lively deals that a table of `bot` does not throw in.
fn soloists_payments(options: Options, bot: Bot) -> Vec<f64> {
    let mut rng = rng(4);
    let deals = lively_deals(options, 2000).map(|setup| play_out(&setup, |_| bot, &mut rng));
    deals
        .filter_map(|deal| Some(f64::from(deal.outcome()?.scores()[deal.table().soloist()?])))
        .collect()
}

#[test]
fn three_in_four_lively_deals_are_played() {
    for options in auctions() {
        let played = [CLUB, BEGINNER].map(|bot| soloists_payments(options, bot).len());
        assert!(
            played.iter().all(|&count| count >= 1500),
            "{played:?} of 2,000 with {options:?}"
        );
    }
}

#[test]
fn clubs_bids_pay_against_club() {
    for options in auctions() {
        assert_clearly_positive(&soloists_payments(options, CLUB), options.variant().id());
    }
}

#[test]
fn every_level_bids_the_most_on_a_hand_that_cannot_lose_a_trick() {
    let table = r#"{"game": "terziglio", "dealer": 2, "seat": 0}"#;
    let (mut brain, sure) = (Brain::default(), "3d 2d Ad Kd Qd Jd 3c 2c Ac 3s 2s 3b");
    for level in Level::ALL {
        let bids = ["", "solissimo"]
            .map(|said| brain.choose(level, &view_of(table, sure, said), 1, &|| false));
        assert_eq!(
            bids,
            [Bid::Solissimo, Bid::Scegliete].map(|bid| Ok(Action::Bid(bid))),
            "{level}"
        );
    }
    let choices = |hand| manners::allowed_bids(&view_of(table, hand, "")).len();
    assert_eq!(choices("3d 2d Ad 7d 6d 5d 4d 3c 2c 3s 2s 3b"), 1);
    assert_eq!(choices("3d 2d Ad 7d 6d 5d 3c 2c Ac 3s 2s 3b"), 4);
}

#[test]
fn club_takes_a_trick_that_costs_it_no_control() {
    let table =
        r#"{"game": "tressette", "options": {"declarations": false}, "dealer": 0, "seat": 2}"#;
    let view = view_of(table, "3d 2d 5d Kc 6c 4c 7s 5s Jb 4b", "Kd");
    assert_eq!(
        club::custom::candidates(&Reading::new(&view)),
        cards("3d 2d")
    );
}

#[test]
fn club_bids_higher_with_better_hands() {
    let table = r#"{"game": "terziglio", "dealer": 2, "seat": 0}"#;
    assert_eq!(
        club_says(&view_of(table, "Kd 7d 6d Ac 5c 4c Qs 6s 5s 2b 7b 4b", "")),
        "pass"
    );
    assert_eq!(
        club_says(&view_of(table, "3d 2d 6d 3c 5c 4c Qs 6s 5s 2b 7b 4b", "")),
        "chiamo"
    );
    assert_eq!(
        club_says(&view_of(table, "3d 2d Ad 6d 3c Kc 4c 3s 6s 5s 7b 4b", "")),
        "solo"
    );
    let unbeatable = "3d 2d Ad Kd 3c 2c Ac 3s 2s As 3b 2b";
    assert_eq!(club_says(&view_of(table, unbeatable, "")), "solissimo");
    assert_eq!(
        club_says(&view_of(table, unbeatable, "solissimo")),
        Bid::Scegliete.word()
    );
}

#[test]
fn club_asks_for_a_redeal_when_it_may() {
    let table = r#"{"game": "tressette", "options": {"redeal": true}, "dealer": 3, "seat": 0}"#;
    assert_eq!(
        club_says(&view_of(table, "Kd 7d 6d Jc 5c 4c 6s 5s 7b 4b", "")),
        "monte"
    );
    assert_eq!(
        club_says(&view_of(table, "Kd 7d 6d Jc 5c 4c Qs 5s 7b 4b", "")),
        "pass"
    );
}

#[test]
fn club_knocks_with_the_2_from_a_long_suit_that_lacks_only_the_ace() {
    let table = r#"{"game": "tressette", "dealer": 3, "seat": 0}"#;
    assert_eq!(
        club_says(&view_of(table, "3c 2c Kc 7c 6c 5c 6d 5d 7s 4b", "")),
        "busso 2c"
    );
}

#[test]
fn in_traversone_club_ducks_unloads_and_spoils_a_clean_sweep() {
    let table = r#"{"game": "traversone", "dealer": 3, "seat": 3}"#;
    assert_eq!(
        club_says(&view_of(
            table,
            "3c Ac 4c Kd 6d 5d Qs 5s 7b 6b",
            "5c, 2c, 6c"
        )),
        "Ac"
    );
    assert_eq!(
        club_says(&view_of(
            table,
            "Ad 7s 6s 5s 4s Qb 7b 6b 5b 4b",
            "5c, 2c, 6c"
        )),
        "Ad"
    );
    let sweep = "3d, Kd, Qd, 4d, 2d, Ad, Jd, 5d, 3s, Ks, Qs, 4s, 2s, As, Js, 5s, \
                 3b, Kb, Qb, 4b, 2b, Ab, Jb, 5b, 7d, 6d, 7s, 6s, 7b, 6b, 5c, 6c, Kc, Qc, Jc";
    assert_eq!(
        club_says(&view_of(table, "4d 5d 4s 5s 4b 5b 6s 6c 2c 4c", sweep)),
        "2c"
    );
}

#[test]
fn two_handed_club_forgets_only_older_small_draws() {
    let mut rng = rng(5);
    let mut deal = random_deal(Options::new(Variant::Due), &mut rng).state;
    let mut ever_forgotten = CardSet::EMPTY;
    while !deal.table().is_over() {
        let view = deal.turn_view();
        let forgotten = odds::recall(&view).possible[OUT] - view.whereabouts().possible[OUT];
        let recent: CardSet = view
            .table
            .draws
            .iter()
            .rev()
            .take(2)
            .map(|&(_, card)| card)
            .collect();
        assert!((forgotten & (recent | view.hand | CardSet::ACES)).is_empty());
        ever_forgotten |= forgotten;
        deal.apply(club::choose(&view, &mut rng)).unwrap();
    }
    assert!(!ever_forgotten.is_empty());
}
