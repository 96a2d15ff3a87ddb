use super::{ME, shown, visit};
use crate::{
    cards::{Rank, Seat},
    coach::Topic,
    rules::{Deal, Phase, Relation, tests::cards},
};

fn last_winner(deal: &Deal) -> (Seat, u8) {
    let trick = deal.table().tricks().next_back().unwrap();
    (trick.best().unwrap().seat, trick.worth())
}

#[test]
fn marafone_shows_the_maraffa_and_a_small_trump_beating_the_two() {
    visit(Topic::Marafone, |step, deal| {
        let view = deal.view(ME);
        match step.id {
            "trumps" => assert!(shown(step).is_subset(view.hand) && view.phase() == Phase::Trumps),
            "name" => assert_eq!(
                view.hand & cards("4c 5c 6c 7c Jc Qc Kc Ac 2c 3c"),
                cards("5c 6c Ac 2c 3c")
            ),
            "maraffa" => assert!(view.declaring_lead().is_some()),
            "void" => assert_eq!(
                (
                    view.table.declared(ME),
                    view.hand & cards("4d 5d 6d 7d Jd Qd Kd Ad 2d 3d")
                ),
                (3, cards("4d"))
            ),
            "trump" => assert_eq!(
                (view.trick()[0].card.rank(), view.legal_cards()),
                (Rank::Two, view.hand)
            ),
            _ => assert_eq!(last_winner(deal).0, ME),
        }
    });
}

#[test]
fn the_giver_of_the_ace_turns_out_to_hold_the_called_three() {
    visit(Topic::Chiamare, |step, deal| {
        let view = deal.view(ME);
        let giver = Seat::new(2);
        match step.id {
            "bid" => assert_eq!(
                view.hand.iter().filter(|it| it.rank() >= Rank::Ace).count(),
                4
            ),
            "find" => {
                assert_eq!(view.table.played_by(giver), cards("Ad"));
                assert_eq!(
                    (last_winner(deal).0, view.relation(giver)),
                    (ME, Relation::Unknown)
                );
            }
            "done" => assert_eq!(view.partner(), Some(giver)),
            _ => assert_eq!(view.hand.len(), 8),
        }
    });
}

#[test]
fn briscola_takes_fifteen_points_with_an_ace_and_ten_with_the_lowest_trump() {
    visit(Topic::Briscola, |step, deal| {
        let view = deal.view(ME);
        match step.id {
            "order" => assert!(
                step.shown
                    .iter()
                    .map(|&it| view.worth(it))
                    .eq([11, 10, 4, 3, 2])
            ),
            "trumps" => assert_eq!(view.turned(), step.shown.first().copied()),
            "take" => assert_eq!(view.trick()[0].card.rank(), Rank::King),
            "lead" => assert_eq!(last_winner(deal), (ME, 15)),
            "trump" => assert_eq!(view.table.trick().worth(), 10),
            _ => assert_eq!(view.table.rules.ranking.worth_of(view.table.piles[ME]), 25),
        }
    });
}

#[test]
fn the_called_knave_catches_an_ace_and_shows_the_partner() {
    visit(Topic::Chiamata, |step, deal| {
        let view = deal.view(ME);
        match step.id {
            "bid" => assert!(
                view.hand.contains("Ad".parse().unwrap())
                    && !view.hand.contains("3d".parse().unwrap())
            ),
            "lower" => assert_eq!(view.table.contract.unwrap().bid.to_string(), "bid K"),
            "name" => assert_eq!(view.soloist(), Some(ME)),
            "lead" => assert_eq!(view.table.partner_card, "Jd".parse().ok()),
            "done" => assert_eq!(
                (Some(last_winner(deal).0), last_winner(deal).1),
                (view.partner(), 13)
            ),
            _ => assert_eq!((view.hand.len(), view.table.talon), (8, 0)),
        }
    });
}
