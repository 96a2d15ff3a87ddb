//! One harness for every game and option, driven by random play and by every level of bot.

use std::collections::HashSet;

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::{invariants::*, through_json};
use crate::{
    bots::Brain,
    cards::Seat,
    play::Level,
    record::Record,
    rules::{
        Action, Choice, End, Game, GameDeal, Move, Options, Phase, Setting, Setup, Variant, View,
        tests::{each_option, random_action, random_deal, random_move, rng},
    },
};

/// Forty cards, and at most this many other actions, make a deal, but for a long auction.
const MAX_ACTIONS: usize = 40 + 8;

/// How much is checked at each step. Every depth includes those before it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Depth {
    Cards,
    Deductions,
    Everything,
}

/// Plays `deal` to its end and returns it.
fn check_deal(
    mut deal: GameDeal,
    depth: Depth,
    rng: &mut ChaCha8Rng,
    mut choose: impl FnMut(&View, &mut ChaCha8Rng) -> Action,
) -> GameDeal {
    loop {
        let state = &deal.state;
        cards_are_conserved(state);
        if depth >= Depth::Deductions {
            state
                .table()
                .seats()
                .for_each(|seat| deductions_are_true(state, &state.view(seat)));
        }
        if depth >= Depth::Everything {
            written_forms_read_back(&deal);
            only_legal_actions_are_taken(state, rng);
        }
        if state.table().is_over() {
            scores_add_up(state);
            return deal;
        }
        let action = choose(&state.turn_view(), rng);
        deal.apply(action)
            .unwrap_or_else(|cause| panic!("{action}: {cause}, in {deal:?}"));
        assert!(
            deal.actions.len() <= MAX_ACTIONS + deal.setup.options().bids().len().saturating_sub(3),
            "the deal stalls: {deal:?}"
        );
    }
}

/// Random deals under random options. Of each `spacing` deals, one checks everything and ten check
/// deductions.
fn check_random_deals(variant: Variant, deals: u32, spacing: u32) {
    let mut rng = rng(deals.into());
    for number in 0..deals {
        let depth = match number % spacing {
            0 => Depth::Everything,
            1..=10 => Depth::Deductions,
            _ => Depth::Cards,
        };
        check_deal(
            random_deal(Options::random(variant, &mut rng), &mut rng),
            depth,
            &mut rng,
            random_action,
        );
    }
}

#[test]
fn random_deals_keep_every_invariant() {
    Variant::ALL
        .into_iter()
        .for_each(|variant| check_random_deals(variant, 1000, 100));
}

#[test]
#[ignore = "minutes long: cargo test --release --lib million -- --ignored"]
fn a_million_random_deals_of_each_game() {
    Variant::ALL
        .into_iter()
        .for_each(|variant| check_random_deals(variant, 1_000_000, 2000));
}

#[test]
fn every_option_plays_a_whole_game_that_its_record_replays() {
    let mut rng = rng(2);
    for options in Variant::ALL.into_iter().flat_map(each_option) {
        let mut game = Game::new(options, rng.random());
        check_deal(
            game.current().clone(),
            Depth::Everything,
            &mut rng,
            random_action,
        );
        while game.ending().is_none() {
            let (before, standing, step) =
                (*game.table(), game.standing(), random_move(&game, &mut rng));
            game.apply(step).unwrap();
            if !matches!(step, Move::Act(_)) {
                let same_dealer = matches!(before.phase, Phase::Over(End::Redealt(_)));
                assert_eq!(
                    game.table().dealer,
                    if same_dealer {
                        before.dealer
                    } else {
                        before.eldest()
                    }
                );
                assert_eq!(game.table().standing, Some(standing));
            }
            if rng.random_ratio(1, 50) || game.ending().is_some() {
                assert_eq!(
                    through_json(&Record::of(&game)).replay().as_ref(),
                    Ok(&game)
                );
                written_forms_read_back(game.current());
            }
            assert!(game.deals().count() < 200, "the game stalls: {options:?}");
        }
    }
}

/// Chance alone seldom reaches the low bids, a called card in the widow, or the rare endings.
#[test]
fn every_contract_and_every_way_to_end_a_deal_keeps_every_invariant() {
    let (mut rng, mut met) = (rng(3), HashSet::new());
    let tressette = Options::new(Variant::Tressette).with(Setting::Target, Choice::Number(11));
    let tables = [
        tressette
            .with(Setting::Redeal, Choice::On)
            .with(Setting::CallingOut, Choice::On),
        Options::new(Variant::Calabrasella).with(Setting::CallThree, Choice::On),
        Options::new(Variant::Terziglio),
    ];
    for options in tables.into_iter().cycle().take(3000) {
        let deal = check_deal(
            random_deal(options, &mut rng),
            Depth::Cards,
            &mut rng,
            random_action,
        );
        let table = deal.state.table();
        let end = std::mem::discriminant(&deal.state.outcome().unwrap().end);
        let call = table.call.map(|call| call.holder.is_some());
        if met.insert((
            options.variant(),
            end,
            table.contract.map(|contract| contract.bid),
            call,
        )) {
            let mut actions = deal.actions.iter();
            check_deal(
                GameDeal::new(deal.setup, None),
                Depth::Everything,
                &mut rng,
                |_, _| *actions.next().unwrap(),
            );
        }
    }
    // Played, redealt and called out; thrown in and two calls; thrown in, two calls and four other
    // bids.
    assert_eq!(met.len(), 3 + 3 + 7, "{met:?}");
}

/// A game's first deal, from a random point in its bidding, so that bots also meet contracts they
/// would not choose.
fn opening(options: Options, rng: &mut ChaCha8Rng) -> GameDeal {
    let mut deal = Game::new(options, rng.random()).current().clone();
    let bid_at_random = rng.random_bool(0.75);
    while bid_at_random && matches!(deal.state.table().phase, Phase::Bid | Phase::Raise) {
        deal.apply(random_action(&deal.state.turn_view(), rng))
            .unwrap();
    }
    deal
}

/// Master is told that its time is up, which keeps this quick and is a path of its own.
#[test]
fn every_level_plays_under_every_option() {
    let (mut rng, mut brain) = (rng(4), Brain::default());
    for (level, deals) in Level::ALL.into_iter().zip([6, 6, 1, 1]) {
        for options in Variant::ALL
            .into_iter()
            .flat_map(each_option)
            .flat_map(|options| vec![options; deals])
        {
            check_deal(
                opening(options, &mut rng),
                Depth::Cards,
                &mut rng,
                |view, rng| brain.choose(level, view, rng.random(), &|| true).unwrap(),
            );
        }
    }
}

#[test]
fn master_with_all_its_time_plays_a_seat_of_every_game_among_random_players() {
    let (mut rng, mut brain) = (rng(5), Brain::default());
    for options in Variant::ALL.map(Options::new) {
        let mut deal = GameDeal::new(Setup::shuffled(options, Seat::new(0), 5, 0), None);
        if let Some(&bid) = options.variant().bids().first() {
            deal.apply(Action::Bid(bid)).unwrap();
        }
        check_deal(deal, Depth::Cards, &mut rng, |view, rng| {
            match view.seat.index() {
                1 => brain
                    .choose(Level::Master, view, rng.random(), &|| false)
                    .unwrap(),
                _ => random_action(view, rng),
            }
        });
    }
}
