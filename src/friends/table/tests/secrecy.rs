//! What relays and other players can read.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    plan, secure_rng, shortest,
    world::{Behaviour::*, NAMES, SECOND, World},
};
use crate::{
    cards::{Card, CardSet},
    friends::{
        deal::{Deed, PackSecret, Round, Slot, Word},
        keys::{Bytes32, Identity, Unopened},
        nostr::Frame,
        table::sitting::Pen,
    },
    rules::{Action, Bid, Choice, Options, Setting, Table, Variant},
};

/// Every card that the device can open in any pack, and every sealed word that it can read, with its
/// stored key, the secrets that anybody has revealed, and every frame that any relay has had.
fn opened_by(world: &World, device: usize) -> BTreeMap<u32, CardSet> {
    let room = world.room(device);
    let terms = room.terms().unwrap();
    let letters = (0..world.devices.len()).flat_map(|it| world.letters_of(it));
    let sent = letters
        .filter(|it| it.terms == terms.id.short())
        .flat_map(|it| it.entries);
    let stored = room.sitting.as_ref().unwrap().entries().cloned();
    let entries: BTreeMap<Slot, _> = sent.chain(stored).map(|it| (it.slot, it)).collect();
    let mut rounds = BTreeMap::<u32, Round>::new();
    entries
        .into_values()
        .for_each(|it| rounds.entry(it.slot.0).or_default().push(it));
    let keepers = terms.people.len();
    let open = |(number, round): (u32, Round)| {
        let secret = |keeper| match terms.keeper(room.key()) == Some(keeper) {
            true => Some(Pen::own(&room.identity, terms.id, number).secret()),
            false => round.reveal(keeper).map(|(secret, _)| secret),
        };
        let secrets: Vec<PackSecret> = (0..keepers).filter_map(secret).collect();
        let shuffles = round.shuffles();
        let mut cards = CardSet::EMPTY;
        for (stage, pack) in shuffles.iter().enumerate() {
            for at in 0..40 {
                let others = (0..=stage).filter(|&it| secret(it).is_none());
                let shares = Vec::from_iter(others.filter_map(|it| round.share(it, at)));
                // The first shuffler knows its own order, which the next one hides.
                let is_final = stage + 1 == keepers;
                cards |= pack
                    .open(at, &secrets, &shares)
                    .filter(|_| is_final || stage > 0);
            }
        }
        let ciphers = Vec::from_iter(
            secrets
                .iter()
                .flat_map(|it| shuffles.iter().map(|other| it.cipher(other))),
        );
        for entry in round.entries() {
            if let Deed::Say(_, _, Word::Move(_, Some(sealed)) | Word::Whispered(sealed)) =
                &entry.deed
            {
                for cipher in &ciphers {
                    cards |= cipher
                        .open::<Action>(sealed)
                        .map_or(CardSet::EMPTY, Action::cards);
                    cards |= cipher.open::<CardSet>(sealed).unwrap_or_default();
                }
            }
        }
        (number, cards)
    };
    rounds.into_iter().map(open).collect()
}

/// Plays at a table of people until a deal stands where `is_ripe`, and checks what each can open.
fn assert_secret(options: Options, is_ripe: impl Fn(&Table) -> bool) {
    let people = options.layout().seats;
    let mut world = World::playing(plan(options), &[Sound; 6], people - 1, 2);
    let view = |world: &World, device| {
        world
            .table(device)
            .game
            .unwrap()
            .1
            .observation
            .view()
            .unwrap()
    };
    while !is_ripe(&view(&world, 0).table) {
        world.pass(200);
        if (0..people).all(|it| world.table(it).stage == crate::friends::Stage::Over) {
            world.play_again();
            world.until(|world| world.all(|table| table.game.is_some()));
        }
    }
    world.set_playing(false);
    world.pass(20 * SECOND);
    let round = world.room(0).sitting.unwrap().round;
    let mut hands = BTreeSet::<Card>::new();
    for device in 0..people {
        let (view, opened) = (view(&world, device), opened_by(&world, device));
        let table = &view.table;
        let public = table.widow.unwrap_or_default() | table.turned | table.played();
        let own = view.dealt | view.hand | view.discards | view.gift | view.partners_hand;
        assert!(
            opened[&round].is_subset(own | public),
            "{options:?}: {}",
            opened[&round] - own - public
        );
        assert!(
            view.dealt.is_subset(opened[&round]),
            "the same means do open its own cards"
        );
        let later = Vec::from_iter(opened.range(round + 1..).map(|(_, cards)| *cards));
        assert!(!later.is_empty() && later.iter().all(|cards| cards.is_empty()));
        assert!(!table.is_over() && view.hand.iter().all(|card| hands.insert(card)));
    }
}

#[test]
fn a_player_can_open_no_card_of_another_hand() {
    assert_secret(Options::new(Variant::Tressette), |table| {
        table.plays.len() >= 9
    });
}

#[test]
fn a_player_can_open_no_card_of_a_widow_or_of_what_is_laid_aside() {
    let calabrasella = Options::new(Variant::Calabrasella).with(Setting::CallThree, Choice::On);
    let has_exchanged =
        |table: &Table| table.discarded.0.iter().any(|&it| it > 0) && table.plays.len() == 2;
    assert_secret(calabrasella, |table| {
        table.phase == crate::rules::Phase::Bid
    });
    assert_secret(calabrasella, |it| {
        has_exchanged(it) && it.call.is_some_and(|call| call.holder.is_some())
    });
    assert_secret(Options::new(Variant::Terziglio), |table| {
        has_exchanged(table) && table.contract.is_some_and(|it| it.bid == Bid::Dividete)
    });
}

#[test]
fn a_player_can_open_no_private_draw_and_only_a_partners_last_hand() {
    let four = Options::new(Variant::Briscola).with(Setting::Players, Choice::Number(4));
    assert_secret(four.with(Setting::Players, Choice::Number(2)), |table| {
        table.plays.len() >= 9
    });
    assert_secret(
        four.with(Setting::LastHand, Choice::Shown),
        Table::are_last_hands_shown,
    );
}

#[test]
fn nothing_tells_who_the_secret_partner_is() {
    let is_secret = |table: &Table| {
        table.partner_card.is_some() && table.ally.is_none() && table.plays.len() == 1
    };
    assert_secret(Options::new(Variant::Chiamata), is_secret);
    let mut world = World::playing(shortest(Variant::Chiamata), &[Sound], 4, 1);
    world.until(|world| !world.devices[0].history.is_empty());
    let entries = (0..5)
        .flat_map(|it| world.letters_of(it))
        .flat_map(|it| it.entries);
    let is_answer =
        |deed: &Deed| matches!(deed, Deed::Say(_, _, Word::Shown(_) | Word::Whispered(_)));
    assert!(
        !entries.into_iter().any(|it| is_answer(&it.deed)),
        "nobody is asked about the card"
    );
}

#[test]
fn a_relay_sees_no_name_and_no_secret() {
    let mut world = World::playing(shortest(Variant::Due), &[Sound], 1, 2);
    world.finish(1);
    let invitation = world.room(0).invitation;
    let secrets = [
        NAMES[0].into(),
        NAMES[1].into(),
        hex::encode(invitation.secret),
        invitation.table_id(),
    ];
    assert!(
        !world
            .sent
            .iter()
            .any(|it| secrets.iter().any(|secret| it.frame.contains(secret)))
    );
}

#[test]
fn a_sealed_text_may_not_unpack_to_any_size() {
    let cipher = crate::friends::keys::Cipher(Bytes32([1; 32]));
    let open =
        |length| cipher.open::<String>(&cipher.seal(&"x".repeat(length), &mut secure_rng(1)));
    assert_eq!(open(100_000).map(|text| text.len()), Ok(100_000));
    assert_eq!(open(200_000), Err(Unopened::Unreadable));
}

/// The first test vector of BIP-340.
#[test]
fn signatures_are_those_that_nostr_uses() {
    let mut secret = [0; 32];
    secret[31] = 3;
    let key = Identity::try_from(Bytes32(secret)).unwrap().public();
    assert_eq!(
        key.to_string(),
        "f9308a019258c31049344f85f89d5229b531c845836f99b08601f113bce036f9"
    );
    let signature: Result<[u8; 64], _> = hex::FromHex::from_hex(
        "e907831f80848d1069a5371b402410364bdf1c5f8307b0084c55f1ce2dca8215\
         25f66a4a85ea8b71e482a74f382d2ce5ebeee8fdb2172f477df4900d310536c0",
    );
    assert!(key.has_signed(Bytes32([0; 32]), &signature.unwrap()));
    assert!(!key.has_signed(Bytes32([1; 32]), &signature.unwrap()));
    assert_eq!(Frame::read(r#"["EVENT","table",{"kind":1}]"#), None);
}
