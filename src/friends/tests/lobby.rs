use super::{
    shortest,
    world::{Behaviour::*, HOUR, NAMES, SECOND, World},
};
use crate::{
    cards::Seat,
    friends::{Admission, Command, Stage, state::clean_name},
    rules::Variant,
};

fn answer_to_a_newcomer(world: &mut World) -> Admission {
    let guest = world.join();
    world.until(|world| world.view(guest).admission != Admission::Asking);
    world.view(guest).admission
}

#[test]
fn a_newcomer_is_told_why_there_is_no_seat_and_stops_asking() {
    let mut world = World::new(shortest(Variant::Due), &[Sound], 1);
    world.seat_guest();
    assert_eq!(answer_to_a_newcomer(&mut world), Admission::Full);
    let sent = world.events_of(2).count();
    world.pass(HOUR);
    assert_eq!(world.events_of(2).count(), sent);
    world.command(1, Command::Leave);
    world.until(|world| world.view(2).admission == Admission::Seated);
    world.command(0, Command::Leave);
    assert_eq!(answer_to_a_newcomer(&mut world), Admission::Ended);

    let mut world = World::playing(shortest(Variant::Tressette), &[Sound], 1, 1);
    assert_eq!(answer_to_a_newcomer(&mut world), Admission::Begun);
}

#[test]
fn the_host_arranges_the_seats_and_nobody_else_can() {
    let mut world = World::new(shortest(Variant::Tressette), &[Sound], 2);
    world.command(0, Command::Start);
    assert_eq!(
        world.state(0).stage,
        Stage::Lobby,
        "there is nobody to play with"
    );
    (0..2).for_each(|_| _ = world.seat_guest());
    let seats = |world: &World| [0, 1, 2].map(|device| world.seat(device).index());
    assert_eq!(
        seats(&world),
        [0, 2, 1],
        "the first guest is the host's partner"
    );
    let swap = |one, other| Command::Swap(Seat::new(one), Seat::new(other));
    world.command(1, swap(0, 1));
    world.command(0, swap(0, 3));
    world.command(0, swap(1, 2));
    world.command(0, Command::Start);
    world.command(0, swap(1, 2));
    world.finish(1);
    assert_eq!(seats(&world), [3, 1, 2]);

    let mut world = World::new(shortest(Variant::Due), &[Sound], 2);
    world.command(0, swap(0, 3));
    assert_eq!(world.seat(0).index(), 0, "there is no such seat");
}

#[test]
fn a_guest_who_was_sent_away_or_has_left_is_not_seated_by_an_old_note() {
    let mut world = World::new(shortest(Variant::Tressette), &[Sound], 3);
    (0..2).for_each(|_| _ = world.seat_guest());
    world.command(0, Command::Remove(world.seat(1)));
    world.command(2, Command::Leave);
    world.pass(5 * SECOND);
    [0, 1, 2]
        .into_iter()
        .for_each(|device| world.reload(device));
    world.pass(5 * SECOND);
    for event in world
        .events_of(1)
        .chain(world.events_of(2))
        .collect::<Vec<_>>()
    {
        world.deliver(0, &event);
        assert_eq!(world.state(0).guests(), []);
    }
    let admissions = [1, 2].map(|guest| world.view(guest).admission);
    assert_eq!(admissions, [Admission::Removed, Admission::Left]);
    world.command(2, Command::Return);
    world.until(|world| world.view(2).admission == Admission::AtTheDoor);
    world.command(0, Command::Answer(world.state(0).at_the_door[0].key, true));
    world.until(|world| world.view(2).admission == Admission::Seated);
    assert_eq!(world.state(0).guests()[0].name, NAMES[2]);
}

#[test]
fn somebody_who_was_sent_away_cannot_sit_down_again_from_another_browser() {
    let mut world = World::new(shortest(Variant::Tressette), &[Sound], 5);
    world.seat_guest();
    world.command(0, Command::Remove(world.seat(1)));
    assert_eq!(answer_to_a_newcomer(&mut world), Admission::AtTheDoor);
    let sent = world.sent.len();
    world.pass(HOUR);
    assert_eq!((world.sent.len(), world.state(0).guests()), (sent, &[][..]));
    world.command(0, Command::Answer(world.state(0).at_the_door[0].key, false));
    world.until(|world| world.view(2).admission == Admission::Removed);

    assert_eq!(answer_to_a_newcomer(&mut world), Admission::AtTheDoor);
    let friend = world.state(0).at_the_door[0].key;
    world.command(3, Command::Answer(friend, true));
    world.pass(10 * SECOND);
    assert_eq!(world.state(0).guests(), [], "only the host lets people in");
    world.command(0, Command::Answer(friend, true));
    world.until(|world| world.view(3).admission == Admission::Seated);
}

#[test]
fn a_name_is_one_plain_line() {
    assert_eq!(clean_name(" Zio\n\u{202e}Peppe\t<b> "), "Zio Peppe <b>");
    assert_eq!(clean_name(&"è ".repeat(99)), ["è"; 20].join(" "));
}

#[test]
fn a_game_in_play_is_offered_for_ever_and_an_idle_table_for_an_evening() {
    let mut world = World::playing(shortest(Variant::Due), &[Sound], 1, 4);
    let year = 365 * 24 * HOUR;
    let fate = |world: &World, after| {
        let (room, now) = (world.room(1), world.now + after);
        (room.is_current(now), room.is_forgotten(now))
    };
    assert_eq!(fate(&world, year), (true, false));
    world.finish(1);
    let fates = [HOUR, 24 * HOUR, year].map(|after| fate(&world, after));
    assert_eq!(fates, [(true, false), (false, false), (false, true)]);
}
