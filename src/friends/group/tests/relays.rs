//! Relays as a cache of the log.

use super::*;

#[test]
fn somebody_who_missed_an_evening_sees_it_alone_and_fetches_only_what_is_new() {
    let mut world = World::new(4, 1);
    for _ in 0..30 {
        world.play(0, [0, 1, 2, 3]);
    }
    world.now += WEEK;
    world.open(3);
    world.close(3);
    world.now += WEEK;
    (0..2).for_each(|_| _ = world.play(1, [3, 0, 1, 2]));
    world.close_all();
    world.now += WEEK;
    let sent = world.sent.len();
    world.open(3);
    assert_eq!(world.figures(3)[3], ("Dario".into(), 32, 2));
    assert_eq!(
        world.devices[3].received,
        2 + 2,
        "the two games, and two events that show that nothing was lost"
    );
    assert_eq!(world.sent.len(), sent);
}

#[test]
fn one_member_puts_back_all_that_the_relays_have_lost_within_their_limits() {
    let mut world = World::new(4, 2);
    world.close_all();
    for _ in 0..2_000 {
        let (game, now) = (world.game([0, 1, 2, 3], ""), world.now);
        let entry = Entry::clone(&world.forge(0, now, &Fact::Result(game)));
        world.devices[0].log.push(entry);
    }
    world.open(0);
    world.close_all();
    world.relays = vec![Some(Vec::new()), None];
    world.now += WEEK;
    world.sent.clear();
    world.open(0);
    world.close(0);
    let times = Vec::from_iter(world.sent.iter().map(|it| it.0));
    let busiest = |window| {
        times
            .iter()
            .map(|from| {
                times
                    .iter()
                    .filter(|it| (*from..from + window).contains(it))
                    .count()
            })
            .max()
    };
    assert!(
        busiest(MINUTE) <= Some(30) && (81..=150).contains(&times.len()),
        "{}",
        times.len()
    );
    let newcomer = world.visit();
    assert_eq!(
        world.figures(newcomer),
        figures(&[
            ("Anna", 2000, 2000),
            ("Bruno", 2000, 0),
            ("Carla", 2000, 2000),
            ("Dario", 2000, 0)
        ])
    );
    assert_eq!(world.session(newcomer).health()[0].1, Health::Live);
}

#[test]
fn an_added_relay_gets_the_whole_log_and_the_old_link_leads_to_it() {
    let mut world = World::new(4, 1);
    world.play(0, [0, 1, 2, 3]);
    world.relays.push(Some(Vec::new()));
    world.command(1, GroupCommand::Relay("relay1.test".parse().unwrap()));
    let newcomer = world.visit();
    world.close_all();
    world.relays[0] = None;
    world.open(0);
    world.play(0, [0, 1, 2, 3]);
    world.open(newcomer);
    assert_eq!(world.figures(newcomer)[0].1, 2);
}

#[test]
fn what_a_slow_clock_wrote_is_found_too() {
    let mut world = World::new(4, 1);
    world.now += WEEK;
    world.open(3);
    world.close_all();
    world.devices[0].lag = 120 * MINUTE;
    for device in [0, 1] {
        world.open(device);
        world.play(device, [0, 1, 2, 3]);
    }
    world.open(3);
    assert_eq!(world.figures(3)[0].1, 2);
}
