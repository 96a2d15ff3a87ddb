//! One pad, kept on two devices or in two tabs.

use proptest::{collection::vec, prelude::*};

use super::{storage::exchange, *};
use crate::rules::{Choice, Setting, Variant};

fn to(target: u8) -> Options {
    Options::new(Variant::Due).with(Setting::Target, Choice::Number(target))
}

/// Two devices that share a pad with one deal, of 7 to 4.
fn two_devices() -> [Device<Pad>; 2] {
    let one = Device::pad(setup(to(31)));
    one.deal(points(&[7, 4]));
    let other = one.copy();
    [one, other]
}

fn made(points_made: u8) -> Report {
    points(&[points_made, 11 - points_made])
}

fn readings(device: &Device<Pad>) -> Vec<Option<u8>> {
    let pad = device.get();
    let readings = pad.dispute().map(|(_, line)| line.readings());
    let made = readings
        .into_iter()
        .flatten()
        .map(|it| Some(it.report.as_ref()?.points[0]));
    made.collect()
}

#[test]
fn deals_that_both_devices_wrote_count_once() {
    let [one, other] = two_devices();
    other.deal(made(9));
    other.correct(0, 1, None);
    for device in [&one, &other] {
        device.deal(made(5));
        device.deal(made(5));
    }
    one.deal(made(2));
    other.deal(Report {
        declared: vec![0],
        ..made(2)
    });
    exchange(&one, &other);
    assert_eq!((one.totals(), readings(&one)), ([19, 25], vec![]));

    other.correct(0, 1, Some(made(6)));
    other.correct(0, 2, None);
    exchange(&one, &other);
    assert_eq!((one.totals(), readings(&one)), ([15, 18], vec![]));
}

#[test]
fn where_two_devices_disagree_the_player_chooses_one_or_both() {
    let [one, other] = two_devices();
    one.deal(made(5));
    other.deal(made(6));
    exchange(&one, &other);
    assert_eq!(
        (one.totals(), readings(&one)),
        ([12, 10], vec![Some(5), Some(6)])
    );

    let both = one.copy();
    both.edit(both.get().dispute().unwrap().1.split().unwrap());
    assert_eq!((both.totals(), readings(&both)), ([18, 15], vec![]));

    one.correct(0, 1, Some(made(6)));
    exchange(&one, &other);
    assert_eq!((other.totals(), readings(&other)), ([13, 9], vec![]));
}

#[test]
fn corrections_that_disagree_are_asked_about_too() {
    for second in [Some(3), None] {
        let [one, other] = two_devices();
        one.correct(0, 0, Some(made(8)));
        other.correct(0, 0, second.map(made));
        exchange(&one, &other);
        assert_eq!(readings(&one), [Some(8), second]);
        assert_eq!(one.get().dispute().unwrap().1.split(), None);
    }
    let [one, other] = two_devices();
    one.deal(made(5));
    other.deal(made(5));
    other.correct(0, 1, None);
    exchange(&one, &other);
    assert_eq!(readings(&one), [Some(5), None]);
}

#[test]
fn two_forms_that_were_open_at_once_each_save_only_what_they_changed() {
    let [device, _] = two_devices();
    let opened = device.get().form();
    let mut wanted = opened.clone();
    wanted.names = vec![String::new(), "Bruno".into()];
    wanted.options = opened.options.with(Setting::Declarations, Choice::Off);
    device.change(false, |form| {
        form.names = vec!["Anna".into()];
        form.options = to(21);
        form.stake = "a coffee".into();
    });
    device.edit(device.get().change(&opened, &wanted, false));
    let form = device.get().form();
    assert_eq!(form.names, ["Anna", "Bruno"]);
    assert_eq!(form.stake, "a coffee");
    assert_eq!(
        form.options,
        to(21).with(Setting::Declarations, Choice::Off)
    );
}

#[test]
fn a_copy_that_is_behind_cannot_change_the_rules_of_a_game_that_has_been_won() {
    let [one, behind] = two_devices();
    (0..3).for_each(|_| one.deal(made(9)));
    one.edit(PadEdit::Game(1));
    behind.change(false, |form| form.options = to(51));
    exchange(&one, &behind);
    assert_eq!(one.get().series().games, [1, 0]);
    assert_eq!(one.get().current.options, to(51));
}

fn write(device: &Device<Pad>, points_made: u8) {
    if device.get().is_finished() {
        device.edit(PadEdit::Game(device.get().earlier.len() + 1));
    }
    device.deal(made(points_made));
}

proptest! {
    #![proptest_config(crate::rules::tests::seeded_cases(48))]

    /// Each device writes the first so many deals, and they are merged now and then.
    #[test]
    fn devices_that_write_the_same_deals_end_with_the_pad_of_one_that_wrote_alone(
        deals in vec((1..11u8, any::<bool>(), any::<bool>()), 1..12),
    ) {
        let [one, other] = two_devices();
        let alone = one.copy();
        let mut is_level = true;
        for (points_made, other_writes, merges) in deals {
            is_level &= other_writes;
            let writers = [&alone, &one].into_iter().chain(is_level.then_some(&other));
            writers.for_each(|device| write(device, points_made));
            if merges {
                exchange(&one, &other);
                is_level = true;
            }
        }
        exchange(&one, &other);
        let sheet = |device: &Device<Pad>| (device.totals(), device.get().series(), device.get().dealer());
        prop_assert_eq!(sheet(&one), sheet(&alone));
        prop_assert_eq!(readings(&one), []);
    }

    #[test]
    fn whatever_three_devices_do_they_merge_alike_and_every_dispute_can_be_settled(
        steps in vec((0..3usize, 0..7u8, 1..11u8), 1..20),
    ) {
        let [one, other] = two_devices();
        let third = one.copy();
        let devices = [one, other, third];
        for (at, step, number) in steps {
            let device = &devices[at];
            let pad = device.get();
            let game = &pad.current;
            let line = game.lines.get(usize::from(number) % game.lines.len().max(1));
            match (step, line, game.struck.first()) {
                (0, Some(line), _) => device.edit(game.correct(line)(Some(made(number)))),
                (1, Some(line), _) => device.edit(game.correct(line)(None)),
                (2, _, Some(line)) => device.edit(game.correct(line)(Some(line.report.clone()))),
                (3, ..) => device.change(number < 3, |form| form.options = to([11, 21][at % 2])),
                (4, ..) => device.import(&devices[(at + 1) % 3].export()).unwrap(),
                _ => write(device, number),
            }
        }
        for [one, other] in [[0, 1], [1, 2], [0, 2]] {
            exchange(&devices[one], &devices[other]);
        }
        prop_assert_eq!(&devices[0].database, &devices[1].database);
        for turn in 0..40 {
            let pad = devices[0].get();
            if let Some((game, line)) = pad.dispute() {
                let keep = pad.games().nth(game).unwrap().correct(line)(Some(line.report.clone()));
                devices[0].edit(line.split().filter(|_| turn % 2 == 0).unwrap_or(keep));
            }
        }
        prop_assert_eq!(readings(&devices[0]), []);
    }
}
