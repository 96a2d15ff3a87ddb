use rand::seq::IndexedRandom;

use crate::{
    cards::Seat,
    play::sure_lead,
    rules::{
        Action, Game, Options, Setup, Variant,
        tests::{cards, each_option, random_deal, rng},
    },
};

fn lead_of(variant: Variant, own: &str) -> Option<String> {
    let own = cards(own);
    let mut rest = (crate::cards::CardSet::PACK - own).iter();
    let mut ten = || rest.by_ref().take(10).collect();
    let hands = [own, ten(), ten(), ten()];
    let setup = Setup::new(Options::new(variant), Seat::new(3), &hands, &[]).unwrap();
    sure_lead(&Game::arranged(setup, 0).deal().turn_view()).map(|card| card.to_string())
}

#[test]
fn a_long_suit_is_sure_only_if_its_top_cards_outlast_any_holding() {
    // Three coins are out, and the 3, 2 and ace draw them.
    let long = "3d 2d Ad 7d 6d 5d 4d 3c 2c 3s";
    assert!(lead_of(Variant::Tressette, long).is_some());
    assert_eq!(
        lead_of(Variant::Tressette, "3d 2d Ad 7d 6d 5d 3c 2c 3s 3b"),
        None
    );
    assert_eq!(lead_of(Variant::Traversone, long), None);
}

#[test]
fn a_claim_wins_every_trick_whatever_the_others_play() {
    let (mut rng, mut long_claims) = (rng(5), 0);
    for options in Variant::ALL.into_iter().flat_map(each_option) {
        for _ in 0..40 {
            let (mut deal, mut claimant) = (random_deal(options, &mut rng).state, None);
            while !deal.table().is_over() {
                let view = deal.turn_view();
                let sure = sure_lead(&view);
                if claimant.is_some() && view.table.trick().0.is_empty() {
                    assert_eq!(claimant, sure.map(|_| view.seat), "{options:?}");
                } else if sure.is_some() {
                    claimant = Some(view.seat);
                    long_claims += usize::from(view.hand.len() > 1);
                }
                let any = *view.legal_actions().choose(&mut rng).unwrap();
                let action = sure.map_or(any, |card| Action::Play(card, None));
                deal.apply(action).unwrap();
            }
            let is_played_out = deal.hands().0.iter().all(|hand| hand.is_empty());
            assert!(!is_played_out || claimant.is_none_or(|seat| seat == deal.table().turn));
        }
    }
    assert!(long_claims > 50, "{long_claims}");
}
