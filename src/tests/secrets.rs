//! Who the secret partner is, and what another seat drew, show nowhere that they should not.

use rand::{RngExt, seq::IteratorRandom};

use super::fairness::{choice, game_of};
use crate::{
    bots::Brain,
    cards::{Card, Seat},
    play::{Level, SeatClient, tests::host_of},
    rules::{
        Choice, GameDeal, Options, Setting, Variant,
        tests::{play_randomly, random_deal, rng, swapped},
    },
};

/// The seat's update, and all that its table is drawn from.
fn told(deal: &GameDeal, seat: Seat) -> String {
    let update = host_of(game_of(deal, 1), deal.setup.hands().len()).update_for(seat);
    let scene = SeatClient::new(std::slice::from_ref(&update))
        .unwrap()
        .scene();
    let roles: Vec<_> = scene.table().seats().map(|it| scene.role(it)).collect();
    format!(
        "{} {scene:?} {roles:?}",
        serde_json::to_string(&update).unwrap()
    )
}

/// Compares deals in which the card that `secret` picks has changed places with another.
fn check(options: Options, secret: fn(&GameDeal) -> Option<Card>) {
    let mut rng = rng(8);
    let mut brain = Brain::default();
    let mut choices = 0;
    while choices < 6 {
        let mut deal = random_deal(options, &mut rng);
        play_randomly(&mut deal, rng.random_range(4..30), &mut rng);
        let Some(card) = secret(&deal) else {
            continue;
        };
        let table = deal.state.table();
        let hands = deal.state.hands();
        let holder = table.seats().find(|&it| hands[it].contains(card)).unwrap();
        let elsewhere = deal.state.turn_view().unplayed() - hands[holder] - table.turned;
        let other = elsewhere.iter().choose(&mut rng);
        let Some(twin) = other.and_then(|other| swapped(&deal, card, other)) else {
            continue;
        };
        assert!(table.partner_card.is_none() || twin.state.sides() != deal.state.sides());
        for seat in table.seats() {
            let should_know = twin.state.hands()[seat] != hands[seat];
            assert_eq!(
                told(&deal, seat) != told(&twin, seat),
                should_know,
                "{deal:?}"
            );
            if !should_know && seat == table.turn {
                for level in Level::ALL {
                    let [one, other] = [&deal, &twin].map(|it| choice(&mut brain, level, it, 3));
                    assert_eq!(one, other, "{level}: {deal:?}");
                }
                choices += 1;
            }
        }
    }
}

#[test]
fn two_deals_with_different_secret_partners_look_the_same_to_everybody_else() {
    let by_points = Options::new(Variant::Chiamata).with(Setting::Auction, Choice::Points);
    for options in [
        Variant::Chiamare.into(),
        Variant::Chiamata.into(),
        by_points,
    ] {
        check(options, |deal| {
            let table = deal.state.table();
            table.partner_card.filter(|_| table.ally.is_none())
        });
    }
}

#[test]
fn two_deals_with_different_private_draws_look_the_same_to_everybody_else() {
    for players in 2..=4 {
        let options =
            Options::new(Variant::Briscola).with(Setting::Players, Choice::Number(players));
        check(options, |deal| {
            let table = deal.state.table();
            let view = deal.state.view(table.next(table.turn));
            view.drawn
                .filter(|&card| view.hand.contains(card) && table.talon > 0)
        });
    }
}
