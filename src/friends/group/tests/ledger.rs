//! What the log comes to.

use super::*;

#[test]
fn the_ledger_is_the_one_worked_out_by_hand_on_every_device() {
    let mut world = World::new(4, 2);
    let [anna, bruno, carla, dario] = [0, 1, 2, 3].map(|it| world.id(it));
    let first = world.play(0, [0, 1, 2, 3]);
    world.play(1, [0, 1, 2, 3]);
    world.now += WEEK;
    let sweep = GameResult {
        worth: 2,
        is_sweep: true,
        ..world.game([1, 2, 0, 3], "Un Caffè")
    };
    (0..4).for_each(|device| world.command(device, GroupCommand::Report(sweep.clone(), 0)));
    let mistake = world.play(2, [3, 2, 1, 0]);
    world.command(3, GroupCommand::Strike(mistake.id, true));
    for device in 0..4 {
        assert_eq!(
            world.figures(device),
            figures(&[
                ("Anna", 3, 3),
                ("Bruno", 3, 1),
                ("Carla", 3, 2),
                ("Dario", 3, 0)
            ])
        );
    }
    let ledger = world.view(1).ledger.unwrap();
    let (all, evening) = (
        ledger.figures(0..u64::MAX),
        ledger.figures(0..first.time() + WEEK),
    );
    let pair = |one: MemberId, other: MemberId| [one.min(other), one.max(other)];
    assert_eq!(
        [
            all.people[&anna].sweeps,
            all.people[&carla].sweeps,
            evening.people[&bruno].won
        ],
        [1, 0, 0]
    );
    assert_eq!(
        [pair(anna, carla), pair(anna, bruno), pair(carla, dario)].map(|it| all.pairs[&it].won),
        [2, 1, 0]
    );
    assert_eq!(
        all.duels[&pair(bruno, carla)],
        if bruno < carla { [1, 2] } else { [2, 1] }
    );

    // Bruno owed Carla two and Dario owed Anna two. Then Carla owed Anna two, and Dario owed Bruno two.
    let debts = |world: &World| {
        let mut debts = Vec::from_iter(
            world
                .view(2)
                .ledger
                .unwrap()
                .debts()
                .iter()
                .map(|it| (it.debtor, it.creditor, it.times)),
        );
        debts.sort_by_key(|it| {
            (
                [anna, bruno, carla, dario]
                    .iter()
                    .position(|&id| id == it.0),
                it.1 != anna,
            )
        });
        debts
    };
    assert_eq!(
        debts(&world),
        [
            (bruno, carla, 2),
            (carla, anna, 2),
            (dario, anna, 2),
            (dario, bruno, 2)
        ]
    );
    let paid = ledger
        .debts()
        .into_iter()
        .find(|it| it.debtor == bruno)
        .unwrap();
    (0..2).for_each(|device| world.command(device, GroupCommand::Pay(paid.clone())));
    world.play(0, [1, 0, 3, 2]);
    // Bruno has paid, once. Now Anna owes Dario one of his two, and Carla owes Bruno one.
    assert_eq!(
        debts(&world),
        [
            (carla, anna, 2),
            (carla, bruno, 1),
            (dario, anna, 1),
            (dario, bruno, 2)
        ]
    );
}

#[test]
fn logs_merged_in_any_order_with_repeats_give_one_ledger_in_which_a_game_counts_once() {
    for seed in 0..6 {
        let (mut world, mut rng) = (World::new(5, 1), rng(seed));
        let games = Vec::from_iter((0..8).map(|_| world.game([0, 1, 2, 3], "vino")));
        let last = world.id(4);
        // Nobody hears of the others' entries.
        world.relays[0] = None;
        for _ in 0..40 {
            let game = games[rng.random_range(0..games.len())].clone();
            let command = match rng.random_range(0..20) {
                0 => GroupCommand::Remove(last),
                1..4 => GroupCommand::Strike(game.id, rng.random()),
                4 => GroupCommand::Rename(NAMES[rng.random_range(0..5)].into()),
                _ => GroupCommand::Correct(game),
            };
            world.now += rng.random_range(0..3);
            world.devices[rng.random_range(0..5)]
                .session
                .as_mut()
                .unwrap()
                .command(command);
        }
        let link = world.membership(0).link;
        let mut entries =
            Vec::from_iter((0..5).flat_map(|it| world.session(it).book.entries.values().cloned()));
        let mut merged = || {
            entries.shuffle(&mut rng);
            let mut book = Book::new(&link, [], BTreeSet::new());
            entries
                .chunks(rng.random_range(1..9))
                .for_each(|some| _ = book.merge(some.to_vec()));
            GroupView::of(&link, &book, link.founder, world.now)
        };
        let view = merged();
        assert!((0..3).all(|_| merged() == view), "seed {seed}");
        let counted = view
            .ledger
            .unwrap()
            .games
            .values()
            .filter(|it| !it.1)
            .count();
        assert!(counted > 2 && view.summary.members[0].1.games as usize == counted);
    }
}
