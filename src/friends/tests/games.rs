use super::{
    plan, shortest, with_numbers,
    world::{Behaviour::*, NAMES, SECOND, World},
};
use crate::{
    coach::Statistics,
    friends::{Admission, Command, Phrase, Stage, Verdict},
    play::{Awaiting, Level, Player, Received, SeatClient},
    rules::{Variant, tests::each_option},
    store::SavedGame,
};

#[test]
fn every_game_is_finished_over_a_bad_network_by_any_number_of_friends() {
    for (variant, seed) in Variant::ALL.into_iter().zip(1..) {
        let plan = shortest(variant);
        for guests in 1..plan.options.layout().seats {
            World::playing(plan.clone(), &[Lossy], guests, seed).finish(1);
        }
    }
}

#[test]
fn every_house_rule_can_be_played() {
    for (options, seed) in Variant::ALL.into_iter().flat_map(each_option).zip(1..) {
        let mut world = World::playing(plan(options), &[Sound], 1, seed);
        world.until(|world| {
            world
                .view(1)
                .game
                .is_some_and(|(_, it)| !it.sheet.is_empty())
        });
        world.command(0, Command::Leave);
        world.until(|world| world.view(1).admission == Admission::Ended);
        assert_eq!(world.view(1).verdict, Some(Verdict::Fair), "{options:?}");
        let [host, guest] = [0, 1].map(|at| &world.devices[at].history[0]);
        assert_eq!((guest.game.options(), &guest.game), (options, &host.game));
        assert!(
            guest.is_finished(),
            "a closed table's game cannot be resumed"
        );
    }
}

#[test]
fn no_event_of_the_longest_games_reaches_8_kb() {
    for variant in [Variant::Traversone, Variant::Terziglio] {
        let plan = plan(with_numbers(variant, u8::max));
        let guests = plan.options.layout().seats - 1;
        let mut world = World::playing(plan, &[Sound], guests, 3);
        world.finish(1);
        let longest = world.sent.iter().map(|sent| sent.frame.len()).max();
        assert!(longest < Some(8_000), "{variant}: {longest:?}");
    }
}

#[test]
fn one_tap_plays_again_and_the_series_goes_on() {
    let mut world = World::playing(shortest(Variant::Due), &[Lossy], 1, 4);
    for games in 1..=3 {
        world.finish(games);
        world.command(1, Command::Start);
        world.pass(5 * SECOND);
        assert_eq!(
            world.state(0).stage,
            Stage::Over,
            "only the host deals again"
        );
        world.command(0, Command::Start);
    }
    let kept = &world.devices[1].history;
    assert_eq!(
        (kept[0].series.length(), kept[0].series.stake.as_str()),
        (0, "un caffè")
    );
    for pair in kept.windows(2) {
        assert_eq!(pair[1].series, pair[0].series_now());
        assert!(pair[0].id < pair[1].id && pair[0].game.seed() != pair[1].game.seed());
    }
}

#[test]
fn the_next_deal_waits_for_everybody() {
    let mut world = World::playing(plan(with_numbers(Variant::Due, u8::max)), &[Sound], 1, 5);
    world.until(|world| world.view(1).game.is_some_and(|(_, it)| it.open.is_some()));
    world.devices[1].plays = false;
    world.pass(60 * SECOND);
    let awaited = world.state(1).people.into_iter().filter(|it| it.is_awaited);
    assert_eq!(awaited.map(|it| it.name).collect::<Vec<_>>(), [NAMES[1]]);
    assert!(world.view(0).is_waiting() && world.view(0).game.unwrap().1.round == 1);
    world.devices[1].plays = true;
    world.until(|world| world.view(0).game.unwrap().1.round == 2);
}

#[test]
fn a_card_shown_before_the_host_has_it_never_makes_the_table_jump() {
    for variant in Variant::ALL {
        let mut world = World::playing(shortest(variant), &[Sound], 1, 6);
        let update = |world: &World| world.view(1).game.unwrap().1;
        let (mut client, mut foreseen) = (SeatClient::new(&[update(&world)]).unwrap(), 0);
        while client.awaiting() != Awaiting::GameOver {
            let shown = client.update().clone();
            world.until(|world| update(world) != shown);
            foreseen += usize::from(update(&world).number == shown.number);
            assert_eq!(
                client.receive(&update(&world)),
                Ok(Received::Continuation),
                "{variant}"
            );
        }
        assert!(foreseen > 5, "{variant}: {foreseen}");
    }
}

#[test]
fn a_finished_game_is_stored_and_counted_like_any_other() {
    let mut world = World::playing(shortest(Variant::Tressette), &[Sound], 1, 7);
    world.finish(1);
    let saved = &world.devices[1].history[0];
    assert_eq!(SavedGame::read(&saved.write()).as_ref(), Ok(saved));
    let (host, bot) = (
        Player::Friend(NAMES[0].into()),
        Player::Bot(Level::Beginner),
    );
    assert_eq!(
        saved.players.0,
        [host, bot.clone(), Player::Human(NAMES[1].into()), bot]
    );

    let mut statistics = Statistics::default();
    statistics.add(saved);
    let totals = statistics.totals(Variant::Tressette, None);
    let has_won = saved.game.winners().contains(&world.seat(1));
    assert_eq!((totals.finished, totals.won), (1, has_won.into()));
    assert_eq!(
        statistics
            .totals(Variant::Tressette, Some(Level::Beginner))
            .deals,
        0
    );
}

#[test]
fn a_phrase_reaches_everybody_once_and_cannot_be_rattled_off() {
    let mut world = World::playing(shortest(Variant::Calabrasella), &[Sound], 2, 8);
    let said = |world: &World| world.state(2).people[1].said;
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
