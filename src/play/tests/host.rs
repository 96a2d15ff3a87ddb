//! What a host refuses, and what it does unasked.

use super::{Device, company, host_of};
use crate::{
    cards::Seat,
    play::{Awaiting, Host, HostSettings, SeatMove, Series, host::MoveRefusal, is_dull},
    rules::{Action, Choice, Game, Illegal, Move, Options, Phase, Setting, Setup, Variant},
};

#[test]
fn a_stale_repeated_or_out_of_turn_move_changes_nothing() {
    let mut host = host_of(Game::new(Options::new(Variant::Tressette), 1), 4);
    let (seat, number) = (host.game().turn().unwrap(), host.number());
    let step = Move::Act(host.game().view(seat).legal_actions()[0]);
    let good = SeatMove { seat, number, step };
    let refusal = |host: &mut Host, wrong| {
        let before = host.clone();
        let refusal = host.apply(wrong).unwrap_err();
        assert_eq!(*host, before);
        refusal
    };
    assert_eq!(
        refusal(
            &mut host,
            SeatMove {
                number: number + 1,
                ..good
            }
        ),
        MoveRefusal::Stale
    );
    assert_eq!(
        refusal(
            &mut host,
            SeatMove {
                seat: seat.after(1, 4),
                ..good
            }
        ),
        Illegal::NotYourTurn.into()
    );
    assert_eq!(
        refusal(
            &mut host,
            SeatMove {
                step: Move::Next,
                ..good
            }
        ),
        Illegal::DealNotOver.into()
    );
    assert_eq!(
        refusal(
            &mut host,
            SeatMove {
                step: Move::Skip,
                ..good
            }
        ),
        Illegal::CannotSkip.into()
    );
    host.apply(good).unwrap();
    assert_eq!(refusal(&mut host, good), MoveRefusal::Stale);
    assert!(host.undo());
    assert_eq!(
        refusal(&mut host, good),
        MoveRefusal::Stale,
        "the position is the same, its number is not"
    );

    let mut for_two = host_of(Game::new(Options::new(Variant::Due), 1), 2);
    assert_eq!(
        refusal(
            &mut for_two,
            SeatMove {
                seat: Seat::new(3),
                ..good
            }
        ),
        Illegal::NotYourTurn.into()
    );
}

#[test]
fn dull_deals_are_skipped_unseen_and_only_when_wanted() {
    let mut skipped = 0;
    for seed in 0..40 {
        let game = Game::new(Options::new(Variant::Calabrasella), seed);
        let skipping = |game: Game| {
            let settings = HostSettings {
                series: Some(Series::default()),
                skip_dull: true,
            };
            Host::new(game.clone(), company(game.options(), 1), settings)
        };
        assert_eq!(host_of(game.clone(), 1).game(), &game);
        let mut device = Device::new(skipping(game.clone()));
        assert!(
            device
                .host
                .game()
                .deals()
                .all(|deal| deal.skipped == is_dull(&deal.setup))
        );
        let hand = device.client.scene().view.hand;
        assert!(
            device
                .beats()
                .iter()
                .all(|beat| beat.scene.view.hand == hand)
        );
        assert_eq!(
            device.client.update().skipped,
            device.host.game().deals().count() - 1
        );
        skipped += device.client.update().skipped;

        let arranged = Game::arranged(game.current().setup, seed);
        assert_eq!(skipping(arranged.clone()).game(), &arranged);
    }
    assert!(skipped > 0);
}

#[test]
fn a_deal_on_its_own_is_not_dealt_again_when_it_is_thrown_in() {
    let game = Game::new(Options::new(Variant::Terziglio), 1);
    let mut device = Device::new(Host::new(
        game.clone(),
        company(game.options(), 1),
        HostSettings::default(),
    ));
    (0..3).for_each(|_| device.make(Move::Act(Action::PASS)));
    assert_eq!(
        device.host.apply(device.client.send(Move::Next)),
        Err(Illegal::GameOver.into())
    );
    assert_eq!(
        (device.host.game().deals().count(), device.client.awaiting()),
        (1, Awaiting::Continue)
    );
}

#[test]
fn one_person_is_asked_about_a_redeal_only_with_a_poor_hand_and_several_always_are() {
    let options = Options::new(Variant::Tressette).with(Setting::Redeal, Choice::On);
    let mut asked = 0;
    for seed in 0..300 {
        let game = Game::arranged(Setup::shuffled(options, Seat::new(3), seed, 0), seed);
        let alone = Device::new(host_of(game.clone(), 1)).client;
        let poor = alone.scene().view.hand.thirds() < 3;
        assert_eq!(
            alone.awaiting(),
            if poor {
                Awaiting::Decision(Phase::Redeal)
            } else {
                Awaiting::Bots
            }
        );
        assert_eq!(
            Device::new(host_of(game, 2)).client.awaiting(),
            Awaiting::Curtain(Seat::new(0))
        );
        asked += usize::from(poor);
    }
    assert!(asked > 0);
}
