use super::{
    plan, shortest,
    world::{Behaviour::*, NAMES, SECOND, World},
};
use crate::{
    cards::Seat,
    friends::{Command, Phrase, Plan, Stage},
    play::{Level, Player, Received, SeatClient},
    rules::{Options, Variant},
    store::SavedGame,
};

#[test]
fn a_seat_and_a_watcher_see_each_game_move_by_move_with_no_jump() {
    for (variant, seed) in Variant::ALL.into_iter().zip(0..) {
        let mut world = World::playing(shortest(variant), &[Sound], 1, seed);
        let watcher = world.join();
        world.command(watcher, Command::Watch);
        world.until(|world| world.all(|table| table.game.is_some()));
        let update = |world: &World, device| world.table(device).game.unwrap().1;
        let mut clients =
            [1, watcher].map(|it| (it, SeatClient::new(&[update(&world, it)]).unwrap()));
        while world.devices[1].history.is_empty() {
            world.pass(50);
            for (device, client) in &mut clients {
                assert!(
                    client.receive(&update(&world, *device)).unwrap() < Received::Jump,
                    "{variant}"
                );
            }
            assert!(clients[1].1.scene().covered && clients[1].1.scene().view.hand().is_empty());
        }
        // On one relay, a quick deal's last letter may wait for its writer's allowance.
        world.set_playing(false);
        world.until(|world| (0..2).all(|it| world.session(it).is_settled()));
        world.pass(world.delay + 1);
        assert_eq!(update(&world, watcher).sheet, update(&world, 1).sheet);
    }
}

#[test]
fn a_card_makes_one_trip() {
    for variant in [Variant::Tressette, Variant::Briscola] {
        let mut world = World::playing(
            shortest(variant),
            &[Sound; 3],
            Options::new(variant).layout().seats - 1,
            3,
        );
        let cards = |world: &World, device| {
            let update = world.table(device).game.unwrap().1;
            update.observation.actions().count() + usize::from(update.pending.is_some())
        };
        while cards(&world, 0) < 38 {
            let before = (0..world.devices.len())
                .map(|it| cards(&world, it))
                .max()
                .unwrap();
            world.until(|world| (0..world.devices.len()).any(|it| cards(world, it) > before));
            world.pass(world.delay + 1);
            assert!(
                (0..world.devices.len()).all(|it| cards(&world, it) > before),
                "{variant} {before}"
            );
        }
    }
}

#[test]
fn the_next_deal_waits_for_everybody_and_then_for_one_trip() {
    let mut world = World::playing(plan(Options::new(Variant::Traversone)), &[Sound], 3, 5);
    world.until(|world| !world.devices[0].history.is_empty());
    world.set_playing(false);
    world.pass(5 * SECOND);
    (0..3).for_each(|device| world.command(device, Command::Read));
    world.pass(60 * SECOND);
    assert!(world.all(|table| table.game.as_ref().unwrap().1.round == 1));
    assert_eq!([0, 3].map(|it| world.table(it).is_waiting), [true, false]);
    world.command(3, Command::Read);
    world.pass(world.delay + 1);
    assert!(world.all(|table| table.game.as_ref().unwrap().1.round == 2));
}

#[test]
fn each_reads_a_result_at_their_own_pace_and_the_series_goes_on() {
    let mut world = World::playing(shortest(Variant::Due), &[Sound], 1, 6);
    world.finish(1);
    world.command(1, Command::Read);
    world.pass(SECOND);
    assert_eq!(
        [0, 1].map(|it| world.table(it).stage),
        [Stage::Over, Stage::Lobby]
    );
    assert_eq!(
        Vec::from_iter(world.table(0).sitters.iter().map(|it| it.is_reading)),
        [true, false]
    );
    world.play_again();
    world.finish(2);
    world.command(0, Command::Start);
    world.pass(30 * SECOND);
    world.reload(1);
    assert_eq!(
        [0, 1].map(|it| world.table(it).stage),
        [Stage::Dealing, Stage::Over]
    );
    world.command(1, Command::Read);
    world.finish(3);
    let history = &world.devices[1].history;
    assert_eq!(history[2].series, history[1].series_now());
    assert!(history[2].series.length() >= 2);
}

#[test]
fn the_game_and_the_partners_can_change_between_games() {
    let mut world = World::playing(shortest(Variant::Tressette), &[Sound], 3, 9);
    world.finish(1);
    (0..4).for_each(|device| world.command(device, Command::Read));
    world.command(0, Command::Swap(Seat::new(1), Seat::new(2)));
    assert_eq!(world.table(0).series.length(), 0);
    world.command(
        0,
        Command::Replan(Plan {
            stake: "una birra".into(),
            ..shortest(Variant::Terziglio)
        }),
    );
    world.command(0, Command::Start);
    world.finish_among(&[0, 1, 2], 2);
    let saved = &world.devices[2].history[1];
    assert_eq!(
        (saved.variant(), saved.series.stake.as_str()),
        (Variant::Terziglio, "una birra")
    );
    assert_eq!(
        (world.table(3).seat, world.devices[3].history.len()),
        (None, 1)
    );
}

#[test]
fn a_finished_game_is_stored_like_any_other() {
    let mut world = World::playing(shortest(Variant::Tressette), &[Sound], 1, 7);
    world.finish(1);
    let saved = &world.devices[1].history[0];
    assert_eq!(SavedGame::read(&saved.write()).as_ref(), Ok(saved));
    let bot = Player::Bot(Level::Beginner);
    let players = [
        Player::Friend(NAMES[0].into()),
        bot.clone(),
        Player::Human(NAMES[1].into()),
        bot,
    ];
    assert_eq!(saved.players.0, players);
    assert!(!saved.assisted);
}

#[test]
fn bots_are_spread_over_the_devices() {
    for (variant, guests, most) in [
        (Variant::Tressette, 1, 1),
        (Variant::Chiamata, 1, 2),
        (Variant::Chiamata, 2, 1),
    ] {
        let table = World::playing(shortest(variant), &[Sound], guests, 1).table(0);
        let counts = Vec::from_iter(table.sitters.iter().map(|it| it.bots.len()));
        assert_eq!(
            counts.iter().sum::<usize>() + counts.len(),
            table.seats().count()
        );
        assert_eq!(counts.iter().max(), Some(&most));
    }
}

#[test]
fn a_phrase_reaches_everybody_once_and_cannot_be_rattled_off() {
    let mut world = World::playing(shortest(Variant::Calabrasella), &[Sound; 3], 2, 8);
    let said = |world: &World| world.table(2).sitters[1].said;
    world.command(1, Command::Say(Phrase::Hello));
    world.pass(SECOND);
    let first = said(&world);
    assert_eq!(first.map(|(_, phrase)| phrase), Some(Phrase::Hello));
    world.command(1, Command::Say(Phrase::YourTurn));
    world.pass(20 * SECOND);
    assert_eq!(said(&world), first);
    world.command(1, Command::Say(Phrase::Thanks));
    world.pass(SECOND);
    assert_eq!(said(&world).map(|(_, phrase)| phrase), Some(Phrase::Thanks));
}
