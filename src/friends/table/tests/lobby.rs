use super::{
    shortest,
    world::{Behaviour::*, HOUR, NAMES, SECOND, World},
};
use crate::{
    cards::Seat,
    friends::{Admission, Command, Plan, Stage, names::clean_name},
    rules::Variant,
};

fn answer_to_a_newcomer(world: &mut World) -> Admission {
    let guest = world.join();
    world.pass(5 * SECOND);
    world.view(guest).admission
}

fn names(world: &World, device: usize) -> Vec<String> {
    let sitters = world.table(device).sitters.into_iter();
    sitters.map(|it| it.person.name).collect()
}

#[test]
fn a_newcomer_at_a_full_table_stops_asking_and_gets_the_first_free_seat() {
    let mut world = World::new(shortest(Variant::Due), &[Sound], 1);
    world.seat_guest();
    assert_eq!(answer_to_a_newcomer(&mut world), Admission::Full);
    world.pass(20 * SECOND);
    let sent = world.events_of(2).count();
    world.pass(HOUR);
    assert_eq!(world.events_of(2).count(), sent);
    world.command(0, Command::Leave);
    world.until(|world| world.view(2).admission == Admission::Seated);
    assert!(world.table(1).is_chair());
}

#[test]
fn the_chair_arranges_the_seats_and_nobody_else_can() {
    let mut world = World::new(shortest(Variant::Tressette), &[Sound], 2);
    world.command(0, Command::Start);
    assert_eq!(
        world.table(0).stage,
        Stage::Lobby,
        "there is nobody to play with"
    );
    (0..2).for_each(|_| _ = world.seat_guest());
    let seats = |world: &World| [0, 1, 2].map(|device| world.seat(device).index());
    assert_eq!(
        seats(&world),
        [0, 2, 1],
        "the first to come is the chair's partner"
    );
    let swap = |one, other| Command::Swap(Seat::new(one), Seat::new(other));
    world.command(1, swap(0, 1));
    world.command(1, Command::Start);
    world.command(0, swap(0, 3));
    world.command(0, swap(1, 2));
    world.command(0, swap(1, 4));
    world.command(0, Command::Start);
    world.command(0, swap(1, 2));
    world.finish(1);
    assert_eq!(seats(&world), [3, 1, 2]);
}

#[test]
fn somebody_who_was_sent_away_or_has_left_is_not_seated_by_an_old_letter() {
    let mut world = World::new(shortest(Variant::Tressette), &[Sound], 3);
    (0..2).for_each(|_| _ = world.seat_guest());
    world.command(0, Command::Remove(world.key(1)));
    world.command(2, Command::Leave);
    world.pass(5 * SECOND);
    (0..3).for_each(|device| world.reload(device));
    world.pass(5 * SECOND);
    for event in Vec::from_iter(world.events_of(1).chain(world.events_of(2))) {
        world.pass(100);
        world.deliver(0, &event);
        assert_eq!(names(&world, 0), [NAMES[0]]);
    }
    assert_eq!(
        [1, 2].map(|it| world.view(it).admission),
        [Admission::Removed, Admission::Left]
    );
    world.command(2, Command::Play);
    world.until(|world| world.view(2).admission == Admission::Seated);
    world.command(0, Command::LetIn(world.key(1)));
    world.until(|world| world.view(1).admission == Admission::Seated);
}

#[test]
fn somebody_who_was_sent_away_cannot_sit_down_again_from_another_browser() {
    let mut world = World::new(shortest(Variant::Tressette), &[Sound], 5);
    world.seat_guest();
    world.command(0, Command::Remove(world.key(1)));
    assert_eq!(answer_to_a_newcomer(&mut world), Admission::AtTheDoor);
    assert!(world.table(0).visitors[0].is_at_the_door);
    world.command(0, Command::Remove(world.key(2)));
    world.until(|world| world.view(2).admission == Admission::Removed);

    assert_eq!(answer_to_a_newcomer(&mut world), Admission::AtTheDoor);
    world.command(3, Command::LetIn(world.key(3)));
    world.pass(10 * SECOND);
    assert_eq!(
        names(&world, 0),
        [NAMES[0]],
        "only the chair lets people in"
    );
    world.command(0, Command::LetIn(world.key(3)));
    world.until(|world| world.view(3).admission == Admission::Seated);
}

#[test]
fn everybody_can_be_told_apart_and_can_correct_their_name() {
    let mut world = World::new(shortest(Variant::Tressette), &[Sound], 6);
    for name in ["Marco", " marco\u{200b}", "\u{200b}"] {
        world.join_as(name);
        world.pass(3 * SECOND);
    }
    assert_eq!(names(&world, 2), [NAMES[0], "Marco", "marco 2", ""]);
    world.command(2, Command::Rename("Marco B.".into()));
    world.pass(SECOND);
    assert_eq!(names(&world, 1)[2], "Marco B.");
}

#[test]
fn own_words_pass_between_deals_and_never_while_cards_are_held() {
    let mut world = World::new(shortest(Variant::Tressette), &[Sound], 6);
    let guest = world.seat_guest();
    let heard = |world: &mut World, words: &str| {
        world.command(guest, Command::Write(words.into()));
        world.pass(2 * SECOND);
        world.table(0).sitters[1].line.clone()
    };
    assert_eq!(
        heard(&mut world, " Ciao\na tutti ").as_deref(),
        Some("Ciao a tutti")
    );
    world.command(0, Command::Start);
    world.pause_at(guest, 4);
    assert_eq!(heard(&mut world, "Ho il tre di coppe"), None);
    assert_eq!(
        world.room(guest).profile.line.unwrap().words,
        "Ciao a tutti"
    );
    world.set_playing(true);
    world.reload(guest);
    world.finish(1);
    assert_eq!(heard(&mut world, &"a".repeat(500)), Some("a".repeat(80)));
}

#[test]
fn a_name_is_one_plain_line() {
    assert_eq!(clean_name(" Zio\n\u{202e}Peppe\t<b> "), "Zio Peppe <b>");
    assert_eq!(clean_name(&"è ".repeat(99)), ["è"; 20].join(" "));
}

#[test]
fn a_long_stake_is_whole_in_the_invitation_and_the_lobby() {
    let stake = "una pizza margherita e una birra media da Ciro, sabato sera, mancia compresa";
    let mut world = World::new(
        Plan {
            stake: stake.into(),
            ..shortest(Variant::Due)
        },
        &[Sound],
        7,
    );
    world.seat_guest();
    assert_eq!(
        [world.room(1).invitation.stake, world.table(1).series.stake],
        [stake; 2]
    );
}

#[test]
fn a_table_is_offered_until_the_player_leaves_it() {
    let mut world = World::playing(shortest(Variant::Due), &[Sound], 1, 4);
    let fate = |world: &World, after| {
        (
            world.room(1).is_current(),
            world.room(1).is_forgotten(world.now + after),
        )
    };
    let year = 365 * 24 * HOUR;
    world.finish(1);
    assert_eq!(fate(&world, year), (true, false));
    world.command(1, Command::Leave);
    assert_eq!(
        [HOUR, year].map(|after| fate(&world, after)),
        [(false, false), (false, true)]
    );
}
