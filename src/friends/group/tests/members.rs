//! Claims and removals.

use super::*;

#[test]
fn a_claim_counts_only_once_it_is_confirmed_and_makes_one_person() {
    let mut world = World::new(4, 1);
    world.play(0, [0, 1, 2, 3]);
    let (before, other) = (world.figures(0), world.visit());
    world.command(other, GroupCommand::Claim(world.id(1)));
    let (game, now) = (world.game([1, 0, 3, 2], ""), world.now);
    let device = world.view(0).knocks[0].device;
    world.post(&[
        world.forge(other, now, &Fact::Result(game)),
        world.forge(other, now, &Fact::Confirm(device)),
    ]);
    assert_eq!(
        (world.figures(0), world.view(other).summary.standing),
        (before, Standing::Waiting)
    );

    world.command(1, GroupCommand::Confirm(device));
    assert_eq!(world.id(other), world.id(1));
    world.play(other, [1, 0, 3, 2]);
    assert_eq!(
        (world.figures(2).len(), &world.figures(2)[1]),
        (4, &("Bruno".into(), 3, 2))
    );
}

#[test]
fn a_removed_member_reads_nothing_written_afterwards() {
    let mut world = World::new(5, 2);
    world.play(4, [0, 1, 2, 4]);
    world.close(2);
    world.command(0, GroupCommand::Remove(world.id(4)));
    let cut = world.relays[0].as_ref().unwrap().len();
    world.play(1, [0, 1, 2, 3]);
    world.command(1, GroupCommand::Add("Filippo".into(), None));
    assert_eq!(
        (world.view(4).summary.standing, world.figures(4)[0].1),
        (Standing::Removed, 1)
    );
    let Membership { link, keyring, .. } = world.membership(4);
    let later = &world.relays[0].as_ref().unwrap()[cut..];
    assert!(
        later.len() >= 2
            && later.iter().all(|it| matches!(
                keyring.open(&link, it["content"].as_str().unwrap()),
                Ok(None)
            ))
    );
    world.open(2);
    assert_eq!(world.figures(2), world.figures(0));

    // The same link serves a newcomer, once a member has confirmed them, even after the relays are wiped.
    world.close_all();
    world.relays = vec![Some(Vec::new()); 2];
    world.open(3);
    let newcomer = world.visit();
    world.command(newcomer, GroupCommand::Join("Gino".into()));
    assert!(world.view(newcomer).ledger.unwrap().games.is_empty());
    world.close(newcomer);
    world.command(3, GroupCommand::Confirm(world.view(3).knocks[0].device));
    world.now += WEEK;
    world.open(newcomer);
    assert_eq!(world.figures(newcomer), world.figures(3));
    assert_eq!(world.figures(newcomer)[0].1, 2);
    world.open(4);
    assert_eq!((world.figures(4).len(), world.figures(4)[0].1), (5, 1));
}

#[test]
fn two_who_are_removed_at_once_by_different_members_both_read_nothing_more() {
    let mut world = World::new(5, 1);
    for (remover, removed) in [(0, 3), (1, 4)] {
        let id = world.id(removed);
        world.devices[remover]
            .session
            .as_mut()
            .unwrap()
            .command(GroupCommand::Remove(id));
    }
    let game = world.game([0, 1, 2, 3], "");
    world.settle();
    world.command(2, GroupCommand::Report(game, 0));
    assert_eq!(
        [0, 1, 2, 3, 4].map(|it| world.figures(it)[0].1),
        [1, 1, 1, 0, 0]
    );
}

#[test]
fn a_removed_member_changes_nothing_by_dating_entries_earlier() {
    let mut world = World::new(5, 1);
    let (game, earlier, anna) = (world.game([4, 1, 2, 3], ""), world.now, world.id(0));
    let puppet = world.visit();
    world.now += MINUTE;
    world.command(0, GroupCommand::Remove(world.id(4)));
    let before = world.figures(1);
    let removal = Removal {
        member: anna,
        secret: 1,
        staying: Vec::new(),
        last: Vec::new(),
    };
    world.post(&[
        world.forge(4, earlier, &Fact::Result(game.clone())),
        world.forge(4, earlier, &Fact::Remove(removal.clone())),
    ]);
    assert_eq!(
        (world.figures(1), world.view(0).summary.own()),
        (before, Some(anna))
    );
    let facts = [
        Fact::Join("Fantoccio".into()),
        Fact::Result(game),
        Fact::Remove(removal),
    ];
    world.post(&Vec::from_iter(
        facts
            .iter()
            .zip(earlier..)
            .map(|(it, time)| world.forge(puppet, time, it)),
    ));
    assert!(world.figures(1).iter().all(|it| it.1 == 0) && world.view(0).summary.own().is_some());
    assert!(world.membership(puppet).keyring.0.is_empty());
}

#[test]
fn the_largest_group_can_remove_a_member() {
    let mut world = World::new(1, 1);
    let session = world.devices[0].session.as_mut().unwrap();
    let keys = Vec::from_iter(
        (1..MAX_DEVICES as u64).map(|it| Identity::random(&mut secure_rng(it + 50))),
    );
    for (at, key) in keys.iter().enumerate().take(MAX_MEMBERS - 1) {
        session.command(GroupCommand::Add(format!("Socio {at}"), Some(key.public())));
    }
    let removal = Removal {
        member: 1 << 47,
        secret: 1 << 47,
        staying: Vec::from_iter(keys.iter().map(|it| it.public().0.short() | 1 << 47)),
        last: vec![1 << 47; 12],
    };
    let (entry, rng) = (
        world.forge(0, 1, &Fact::Remove(removal)),
        &mut secure_rng(1),
    );
    assert!(entry.is_genuine());
    let batch = Batch {
        entries: vec![entry],
        total: 0,
    };
    assert!(Cipher(Bytes32([0; 32])).seal(&batch, rng).len() < 4_000);
    world.command(0, GroupCommand::Remove(keys[5].public().0.short()));
    assert_eq!(world.view(0).summary.present().count(), MAX_MEMBERS - 1);
}

#[test]
fn a_device_that_reads_a_removal_and_its_undoing_at_once_asks_and_meanwhile_tells_nothing() {
    for (shift, keeps_the_others) in [(-1, true), (-1, false), (1, true)] {
        let mut world = World::new(5, 1);
        let ids = [0, 1, 2, 3, 4].map(|it| world.id(it));
        world.close(2);
        world.now += 9 * MINUTE;
        let time = world.now.saturating_add_signed(shift * MINUTE as i64);
        world.command(0, GroupCommand::Remove(ids[4]));
        let secret = Bytes32([7; 32]);
        let removal = Removal {
            member: ids[0],
            secret: id_of(secret),
            staying: ids[if keeps_the_others { 1 } else { 4 }..].into(),
            last: Vec::new(),
        };
        let Membership { link, identity, .. } = world.membership(4);
        let reader = world.membership(2).key();
        let shared = identity.shared_with(reader).unwrap();
        let sealed =
            Cipher(Bytes32::derive(&[&shared.0], "grant")).seal(&secret, &mut secure_rng(1));
        let facts = [
            Fact::Remove(removal),
            Fact::Grant(id_of(secret), reader, sealed),
        ];
        world.post(&facts.map(|fact| world.forge(4, time, &fact)));
        assert!(world.view(1).dispute.is_empty() && world.id(0) == ids[0]);

        let (game, cut) = (world.game([0, 1, 2, 3], ""), world.sent.len());
        world.open(2);
        world.command(2, GroupCommand::Report(game, 0));
        world.open(2);
        let mut dispute = world.view(2).dispute;
        dispute.sort_by_key(|it| it.1.clone());
        assert!(
            dispute.iter().map(|it| &it.1).eq(["Anna", "Elsa"]),
            "{shift}"
        );
        assert_eq!(world.sent.len(), cut);

        world.command(2, GroupCommand::Uphold(dispute[1].0));
        world.open(2);
        assert!(world.view(2).dispute.is_empty());
        assert_eq!(world.figures(2), world.figures(1));
        assert_eq!(world.figures(1)[0].1, 1);
        let mut keyring = world.membership(4).keyring;
        keyring.0.insert(id_of(secret), secret);
        let later = &world.relays[0].as_ref().unwrap()[cut..];
        let is_locked = |it: &Value| {
            matches!(
                keyring.open(&link, it["content"].as_str().unwrap()),
                Ok(None)
            )
        };
        assert!(!later.is_empty() && later.iter().all(is_locked));
    }
}

#[test]
fn a_removed_member_cannot_undo_it_by_refusing_the_removers_device_earlier() {
    let mut world = World::new(5, 1);
    world.close(2);
    let other = world.visit();
    world.command(other, GroupCommand::Claim(world.id(0)));
    let (device, between) = (world.view(0).knocks[0].device, world.now + MINUTE);
    world.now += 2 * MINUTE;
    world.command(0, GroupCommand::Confirm(device));
    world.command(other, GroupCommand::Remove(world.id(4)));
    world.post(&[world.forge(4, between, &Fact::Refuse(device))]);
    world.open(2);
    assert_eq!(world.view(2).summary.present().count(), 4);
}
