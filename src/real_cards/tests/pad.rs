use std::collections::BTreeSet;

use super::*;
use crate::{
    cards::CardSet,
    play::Series,
    rules::{
        Bid, Choice, Contract, End, Game, GameDeal, ReportedContract, Setting, SweepKind, Variant,
        tests::{random_move, rng},
    },
    stage::pad_sheet::Printout,
};

/// Writes a finished deal as its players would: by taps, or by counting the cards.
fn written(deal: &GameDeal, counts_cards: bool) -> Option<Report> {
    let (table, options) = (deal.state.table(), deal.setup.options());
    let outcome = match deal.state.outcome() {
        Some(outcome) if outcome.counts() => outcome,
        Some(outcome) if outcome.end() != End::ThrownIn => return None,
        _ => return Some(Report::default()),
    };
    let mut entry = Entry::blank(&options);
    entry.report.contract = table.contract.map(|it| {
        let bid = it.bid.promise().map_or(it.bid, Bid::Points);
        ReportedContract(Contract { bid, ..it })
    });
    entry.report.partner = table.ally.filter(|&it| Some(it) != table.soloist());
    entry.call_out(outcome.end() == End::CalledOut);
    if counts_cards && !entry.report.called_out {
        let piles: Vec<CardSet> = outcome.sides.iter().map(|it| it.cards | it.aside).collect();
        entry.counted(entry.report.count(&options, &piles, table.side(table.turn)));
    }
    while !entry.is_complete(&options) {
        entry.tap(outcome.sides[entry.side].points, &options);
    }
    for seat in table.seats() {
        let side = table.side(seat);
        entry.declare(side, outcome.sides[side].declared);
    }
    let offered = entry.report.sweeps(&options);
    entry.report.sweep = outcome.sweep().filter(|kind| offered.contains(kind));
    if entry.report.needs_every_trick(&options) && outcome.sweep().is_none() {
        entry.report.sweep = Some(SweepKind::Stramazzo);
    }
    Some(entry.report)
}

#[test]
fn a_thousand_games_of_each_kind_total_the_same_on_the_pad_as_at_the_table() {
    let mut seen = BTreeSet::new();
    for (variant, seed) in Variant::ALL
        .into_iter()
        .flat_map(|it| (0..1_000).map(move |n| (it, n)))
    {
        let mut rng = rng(seed);
        let options = Options::random(variant, &mut rng);
        let mut game = Game::new(options, seed);
        while !game.is_over() {
            game.apply(random_move(&game, &mut rng)).unwrap();
        }
        let device = Device::pad(PadSetup {
            first_dealer: game.deals().next().unwrap().setup.dealer(),
            ..setup(options)
        });
        for deal in game.deals() {
            let (pad, at) = (device.get(), format!("{variant}, seed {seed}"));
            assert_eq!(
                Some(pad.current.standing),
                deal.state.table().standing,
                "{at}"
            );
            assert_eq!(
                (pad.dealer(), pad.is_finished()),
                (deal.setup.dealer(), false),
                "{at}"
            );
            if let Some(report) = written(deal, seed % 2 == 0) {
                seen.extend(report.sweep.map(SweepKind::word));
                seen.extend(report.contract.map(|it| it.0.bid.word()));
                seen.extend(report.called_out.then_some("called out"));
                seen.extend(report.is_thrown_in().then_some("thrown in"));
                device.edit(pad.deal(0, device.number)(report));
            }
        }
        let (pad, games) = (device.get(), vec![0; options.layout().seats]);
        let stake = String::new();
        assert_eq!(
            pad.current.standing,
            game.standing(),
            "{variant}, seed {seed}"
        );
        assert_eq!(pad.current.ending, game.ending(), "{variant}, seed {seed}");
        assert_eq!(pad.series(), Series::new(games, stake).after(game.ending()));
    }
    for rarity in [
        "cappotto",
        "stramazzo",
        "scegliete",
        "called out",
        "thrown in",
    ] {
        assert!(seen.contains(rarity), "no game had {rarity}");
    }
}

fn tressette(target: u8) -> Options {
    Options::new(Variant::Tressette).with(Setting::Target, Choice::Number(target))
}

#[test]
fn each_sweep_ends_the_game_and_counts_as_the_rules_say() {
    use SweepKind::*;
    for (kind, games) in [
        (Cappotto, 2),
        (Stramazzo, 3),
        (Cappottone, 6),
        (Stramazzone, 8),
    ] {
        let device = Device::pad(setup(tressette(21)));
        device.deal(points(&[10, 1]));
        device.deal(Report {
            sweep: Some(kind),
            ..points(&[0, 11])
        });
        assert_eq!(device.get().series().games, [0, games, 0, games]);
    }
    let without = tressette(21).with(Setting::Sweeps, Choice::Off);
    assert_eq!(points(&[11, 0]).sweeps(&without), []);
    assert_eq!(points(&[10, 1]).sweeps(&tressette(21)), []);
}

#[test]
fn a_soloist_pays_or_is_paid() {
    let paid = |variant, bid, taken: &[u8], sweep| {
        let soloist = Seat::new(1);
        let report = Report {
            contract: Some(ReportedContract(Contract { soloist, bid })),
            sweep,
            ..points(taken)
        };
        report.outcome(&Options::new(variant)).scores().0
    };
    assert_eq!(
        paid(Variant::Calabrasella, Bid::Play, &[21, 14], None),
        [-7, 14, -7, 0, 0]
    );
    assert_eq!(
        paid(Variant::Terziglio, Bid::Solo, &[5, 6], None),
        [2, -4, 2, 0, 0]
    );
    let sweep = Some(SweepKind::Stramazzo);
    assert_eq!(
        paid(Variant::Terziglio, Bid::Dividete, &[11, 0], sweep),
        [-24, 48, -24, 0, 0]
    );
}

#[test]
fn a_correction_moves_the_end_of_its_game_and_no_deal_to_another() {
    let device = Device::pad(setup(tressette(11)));
    [[7, 4], [3, 8]]
        .iter()
        .for_each(|it| device.deal(points(it)));
    device.edit(PadEdit::Game(1));
    device.correct(0, 1, Some(points(&[9, 2])));
    assert_eq!(
        (device.get().series().games[0], device.totals()),
        (1, [0, 0])
    );

    device.correct(0, 1, None);
    assert_eq!(device.totals(), [7, 4], "the first game is open again");
    device.deal(points(&[5, 6]));
    device.deal(points(&[2, 9]));
    device.correct(0, 1, None);
    assert_eq!(
        (device.get().series().length(), device.totals()),
        (0, [2, 9])
    );

    device.deal_in(0, points(&[0, 11]));
    let declared = Report {
        declared: vec![4],
        ..points(&[7, 4])
    };
    device.correct(0, 0, Some(declared));
    let pad = device.get();
    let counted: Vec<bool> = pad.earlier[0].lines.iter().map(|it| it.counts).collect();
    assert_eq!(
        (counted, pad.series().games),
        (vec![true, false], vec![1, 0, 1, 0])
    );
}

#[test]
fn house_rules_change_from_a_game_on_and_the_dealer_can_be_put_right() {
    let device = Device::pad(setup(tressette(11)));
    [[7, 4], [7, 4]]
        .iter()
        .for_each(|it| device.deal(points(it)));
    for dealer in Seat::all(4) {
        device.change(false, |form| {
            form.first_dealer = dealer;
            form.options = tressette(31);
        });
        assert_eq!(device.get().dealer(), dealer);
    }
    device.edit(PadEdit::Game(1));
    [[7, 4], [7, 4]]
        .iter()
        .for_each(|it| device.deal(points(it)));
    let ended: Vec<bool> = device.get().games().map(|it| it.ending.is_some()).collect();
    assert_eq!(ended, [true, false]);
}

#[test]
fn a_slip_of_the_finger_is_put_right_by_tapping_again() {
    let options = Options::new(Variant::Traversone);
    let mut entry = Entry::blank(&options);
    [3, 2, 5, 4]
        .into_iter()
        .for_each(|it| entry.tap(it, &options));
    assert_eq!(entry.report.points, [3, 2, 4, 2]);
    entry.side = 1;
    assert_eq!(entry.most(&options), 8);
    entry.tap(1, &options);
    assert!(!entry.is_complete(&options));
    entry.tap(7, &options);
    assert_eq!(entry.report.points, [3, 1, 7, 0]);
}

#[test]
fn the_sheet_is_shared_with_its_series_and_its_stake() {
    let device = Device::pad(PadSetup {
        names: ["Anna", "Bruno", "Carla", "Dino"].map(String::from).into(),
        stake: "a coffee".into(),
        ..setup(tressette(11))
    });
    device.deal(Report {
        declared: vec![0, 3],
        ..points(&[7, 4])
    });
    device.deal(points(&[2, 9]));
    device.edit(PadEdit::Game(1));
    let lines = [
        "Tressette · to 11",
        "Anna and Carla | Bruno and Dino",
        "Deal 1: 7 | 7 (declared 0–3)",
        "Deal 2: 2 | 9",
        "Total: 9 | 16",
        "Games won: 0 | 1",
        "Bruno and Dino win the game",
        "Anna and Carla owe one: a coffee",
    ];
    assert_eq!(Printout::of(&device.get()).text(), lines.join("\n"));
}

#[test]
fn a_finished_game_keeps_its_rules_and_its_stake_unless_it_is_scored_again() {
    let device = Device::pad(PadSetup {
        stake: "a coffee".into(),
        ..setup(tressette(21))
    });
    (0..3).for_each(|_| device.deal(points(&[3, 8])));
    device.change(false, |form| {
        form.options = tressette(31);
        form.stake = "a beer".into();
    });
    assert!(device.get().is_finished());
    assert_eq!(device.get().series().games, [0, 1, 0, 1]);

    let rescored = device.copy();
    rescored.change(true, |_| ());
    assert!(!rescored.get().is_finished());

    device.edit(PadEdit::Game(1));
    (0..3).for_each(|_| device.deal(points(&[8, 3])));
    assert!(!device.get().is_finished());
    device.deal(points(&[8, 3]));
    let text = Printout::of(&device.get()).text();
    assert_eq!(
        text.lines()
            .skip_while(|it| !it.contains("owe"))
            .collect::<Vec<_>>(),
        [
            "You and Player 3 owe one: a coffee",
            "Player 2 and Player 4 owe one: a beer"
        ]
    );
}

#[test]
fn a_deal_that_was_struck_out_can_be_put_back_where_it_was() {
    let device = Device::pad(setup(tressette(51)));
    (0..2).for_each(|_| device.deal(points(&[7, 4])));
    device.correct(0, 1, Some(points(&[6, 5])));
    device.correct(0, 1, None);
    let other = device.copy();
    other.deal(points(&[2, 9]));
    other.deal(points(&[1, 10]));
    let game = other.get().current;
    let struck = &game.struck[0];
    other.edit(game.correct(struck)(Some(struck.report.clone())));
    let game = other.get().current;
    let made: Vec<u8> = game.lines.iter().map(|it| it.report.points[0]).collect();
    assert_eq!((made, game.struck), (vec![7, 6, 2, 1], vec![]));
}

#[test]
fn names_that_run_from_right_to_left_keep_their_columns_in_a_message() {
    let device = Device::pad(PadSetup {
        names: ["علي", "محمد"].map(String::from).into(),
        ..setup(Options::new(Variant::Due))
    });
    device.deal(points(&[7, 4]));
    let text = Printout::of(&device.get()).text();
    assert_eq!(
        text.lines().nth(1),
        Some("\u{200e}\u{2068}علي\u{2069} | \u{2068}محمد\u{2069}")
    );
}
