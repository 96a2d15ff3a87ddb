//! Whole games with everything going wrong at once. `STORM_GAMES=1000` makes the long run.

use rand::{RngExt, seq::IndexedRandom};

use super::{
    plan, with_numbers,
    world::{Behaviour::Lossy, HOUR, SECOND, World},
};
use crate::{
    friends::{Admission, Command, Stage},
    rules::{Options, Setting, Variant, tests::rng},
};

fn number_from(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |it| it.parse().unwrap())
}

/// Any rules, in the shortest game that they allow.
fn short_options(variant: Variant, rng: &mut impl rand::Rng) -> Options {
    let shortest = with_numbers(variant, u8::min);
    let lengths = [Setting::Target, Setting::Limit, Setting::Length].into_iter();
    lengths.fold(Options::random(variant, rng), |it, setting| {
        it.with(setting, shortest.get(setting))
    })
}

fn play_through_a_storm(seed: u64) {
    let mut rng = rng(seed);
    let options = short_options(Variant::ALL[seed as usize % Variant::ALL.len()], &mut rng);
    let people = rng.random_range(2..=options.layout().seats);
    let everybody = Vec::from_iter(0..people);
    let mut world = World::new(plan(options), &vec![Lossy; rng.random_range(1..=2)], seed);
    (1..people).for_each(|_| _ = world.join());
    world.until(|world| (0..people).all(|it| world.view(it).admission == Admission::Seated));
    for device in everybody.sample(&mut rng, 2) {
        world.command(*device, Command::TakeChair);
    }
    let (end, mut may_drop) = (world.now + 12 * HOUR, people > 2);
    while !(0..people).all(|it| world.has_finished(it, 1)) {
        if world.now > end {
            world.until(|_| false);
        }
        world.pass(rng.random_range(1..6 * SECOND));
        let device = rng.random_range(0..people);
        let table = world.table(device);
        match rng.random_range(0..100) {
            0..15 => world.reload(device),
            // Two people at once give up on a third, who is only slow and sits down again.
            15 if table.stage == Stage::Playing && std::mem::take(&mut may_drop) => {
                let gone = world.key(device);
                for other in [1, 2].map(|steps| (device + steps) % people) {
                    world.command(other, Command::GoOnWithout(vec![gone], None));
                }
            }
            _ if table.stage == Stage::Lobby && table.sitters.len() == people => {
                world.command(device, Command::Start)
            }
            _ => {}
        }
        // Somebody who never sat down again has no part in the game's record.
        if (0..people).all(|it| world.table(it).stage == Stage::Over) {
            break;
        }
    }
    let game_of = |device: usize| {
        world.devices[device]
            .stored
            .terms()
            .unwrap()
            .last
            .clone()
            .unwrap()
    };
    let story = game_of(0);
    assert!(
        everybody.iter().all(|&it| game_of(it) == story),
        "seed {seed}"
    );
    assert!(
        story
            .incidents
            .iter()
            .all(|it| it.mishap == crate::friends::Mishap::Gone),
        "seed {seed}: {:?}",
        story.incidents
    );
    let players = Vec::from_iter((0..people).filter(|&it| story.seat_of(world.key(it)).is_some()));
    assert!(players.len() + 1 >= people);
    world.finish_among(&players, 1);
}

#[test]
fn every_device_ends_with_the_same_record_through_loss_disorder_reloads_and_rival_chairs() {
    let first = number_from("STORM_SEED", 0);
    for seed in first..first + number_from("STORM_GAMES", 27) {
        println!("seed {seed}");
        play_through_a_storm(seed);
    }
}
