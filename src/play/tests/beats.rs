//! What a seat shows.

use super::{Device, every_table};
use crate::{
    cards::{CardSet, Seat},
    play::{Awaiting, Moment, Pace, Scene, beats::FULL_TRICK},
    rules::{Action, Choice, Game, Move, Options, Phase, SeenAction, Setting, Variant},
};

#[test]
fn every_full_trick_stays_on_the_table() {
    for (options, seed) in every_table() {
        let mut full_tricks = 0;
        Device::play(options, 1, seed, |device, beats| {
            for beat in beats
                .iter()
                .filter(|beat| beat.scene.moment == Moment::FullTrick)
            {
                let scene = beat.scene;
                assert_eq!(
                    (scene.trick().0.len(), beat.hold),
                    (options.layout().seats, FULL_TRICK)
                );
                assert_eq!(
                    scene.trick().best().map(|best| best.seat),
                    scene.spotlight()
                );
                assert!((scene.trick().cards() & scene.view.hand).is_empty());
                full_tricks += 1;
            }
            let played = device
                .host
                .game()
                .deals()
                .map(|deal| deal.state.table().tricks().len());
            assert_eq!(full_tricks, played.sum::<usize>());
        });
    }
}

#[test]
fn between_people_a_hand_shows_only_to_the_one_who_lifted_the_curtain() {
    for (options, seed) in every_table() {
        let (mut holder, mut round) = (None, 0);
        Device::play(options, 2, seed, |device, beats| {
            for scene in beats.iter().map(|beat| beat.scene) {
                if std::mem::replace(&mut round, scene.round) != scene.round {
                    holder = None;
                }
                assert!(scene.view.hand.is_empty() || holder == Some(scene.view.seat));
                if let Moment::Acted(seat, SeenAction::Open(Action::Discard(cards))) = scene.moment
                {
                    assert!(cards.is_empty() || holder == Some(seat));
                }
            }
            let view = device.client.scene().view;
            if matches!(
                device.client.awaiting(),
                Awaiting::Curtain(_) | Awaiting::Bots
            ) {
                assert_eq!(
                    (view.hand | view.dealt | view.discards, view.gift),
                    (CardSet::EMPTY, None)
                );
            }
            if let Awaiting::Curtain(next) = device.client.awaiting() {
                holder = Some(next);
            }
            assert!(
                Device::new(device.host.clone())
                    .client
                    .scene()
                    .view
                    .hand
                    .is_empty(),
                "after a reload"
            );
        });
    }
}

#[test]
fn three_passes_lead_to_the_next_hand_within_a_second_even_at_slow_pace() {
    for variant in [Variant::Calabrasella, Variant::Terziglio] {
        let mut device = Device::at_auction(variant);
        device.beats();
        (0..3).for_each(|_| device.make(Move::Act(Action::PASS)));
        let beats = device.beats();
        let dealing = beats
            .iter()
            .position(|beat| beat.scene.moment == Moment::Dealing)
            .unwrap();
        assert_eq!(beats[dealing - 1].scene.moment, Moment::ThrownIn);
        assert!(
            beats[..dealing]
                .iter()
                .map(|beat| beat.millis(Pace::Slow))
                .sum::<u32>()
                < 1000
        );
        assert_eq!(
            (
                device.client.scene().round,
                device.client.scene().table().phase
            ),
            (2, Phase::Bid)
        );
    }
}

#[test]
fn anticlockwise_the_next_player_sits_on_the_right() {
    let sides = |variant, direction| {
        let game = Game::new(Options::new(variant).with(Setting::Direction, direction), 0);
        let scene = Scene::of(game.deal().view(Seat::new(1)));
        let seats = game.table().layout.seats;
        (0..seats)
            .map(|turn| scene.side(Seat::new(1).after(turn, seats)).id())
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(
        sides(Variant::Tressette, Choice::Anticlockwise),
        "south east north west"
    );
    assert_eq!(
        sides(Variant::Tressette, Choice::Clockwise),
        "south west north east"
    );
    assert_eq!(
        sides(Variant::Calabrasella, Choice::Anticlockwise),
        "south east west"
    );
    assert_eq!(
        sides(Variant::Calabrasella, Choice::Clockwise),
        "south west east"
    );
    assert_eq!(sides(Variant::Due, Choice::Clockwise), "south north");
}
