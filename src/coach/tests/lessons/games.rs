use super::{ME, after, masters, offered, shown, visit, winners, winning};
use crate::{
    cards::{CardSet, Seat, Suit},
    coach::Topic,
    rules::{Bid, Deal, Outcome, Phase, Setup, tests::cards},
};

#[test]
fn the_bid_and_the_widow() {
    visit(Topic::Widow, |step, deal| {
        let (hand, table) = (deal.hands()[ME], deal.table());
        match step.id {
            "three" => assert_eq!((table.held.0, table.talon), ([12, 12, 12, 0, 0], 4)),
            "bid" => assert!(shown(step).is_subset(hand) && hand.in_suit(Suit::Coins).len() == 5),
            "discard" => {
                assert_eq!((table.soloist(), table.widow), (Some(ME), None));
                assert_eq!(table.phase, Phase::Discard { min: 0, max: 4 });
                assert_eq!(
                    (hand.in_suit(Suit::Clubs), offered(step).thirds()),
                    (offered(step), 0)
                );
            }
            "take" => {
                assert_eq!(
                    (table.phase, table.widow),
                    (Phase::Take { min: 2, max: 2 }, Some(cards("Ac 2s Kb 7s")))
                )
            }
            "aside" => assert_eq!(deal.aside(), shown(step)),
            "lead" => assert_eq!(
                (table.eldest(), winners(deal).in_suit(Suit::Coins)),
                (ME, offered(step))
            ),
            "done" => {
                let to_make_21 = 21 - table.piles[ME].thirds();
                assert_eq!(
                    Outcome::foreseen(table, to_make_21).scores().0,
                    [14, -7, -7, 0, 0]
                );
            }
            other => panic!("nothing checks {other}"),
        }
    });
}

#[test]
fn terziglio() {
    visit(Topic::Terziglio, |step, deal| {
        let (hand, table) = (deal.hands()[ME], deal.table());
        let clubs = hand.in_suit(Suit::Clubs);
        match step.id {
            "auction" => assert_eq!(
                [Bid::Chiamo, Bid::Solo, Bid::Solissimo].map(|bid| table.options.stake(bid)),
                [1, 2, 4].map(Some)
            ),
            "bid" => assert!(
                hand.in_suit(Suit::Coins) == shown(step) && !hand.contains("3d".parse().unwrap())
            ),
            "call" => {
                assert_eq!(
                    (table.soloist(), table.phase),
                    (Some(ME), Phase::Call { any: true })
                );
                assert_eq!(
                    masters(&after(*deal, step.choices[0]))
                        .in_suit(Suit::Coins)
                        .len(),
                    4
                );
            }
            "give" => {
                assert!((cards("3d") | table.widow.unwrap()).is_subset(hand));
                assert_eq!(table.phase, Phase::Give { face_up: true });
                assert_eq!((clubs, clubs.thirds()), (offered(step), 0));
            }
            "discard" => {
                assert_eq!(table.phase, Phase::Discard { min: 4, max: 4 });
                assert_eq!(hand.in_suit(Suit::Swords), cards("Qs 5s 4s"));
                assert_eq!(
                    (clubs.len(), offered(step) & hand),
                    (2, clubs | cards("5s 4s"))
                );
            }
            "lead" => {
                assert_eq!(deal.aside(), deal.discards()[ME]);
                assert_eq!(
                    (table.eldest(), masters(deal).in_suit(Suit::Coins)),
                    (ME, offered(step))
                );
            }
            "done" => {
                let paid = |thirds: u8| {
                    Outcome::foreseen(table, thirds - table.piles[ME].thirds())
                        .scores()
                        .0
                };
                assert_eq!(
                    [17, 18, 35].map(paid),
                    [[-2, 1, 1, 0, 0], [2, -1, -1, 0, 0], [4, -2, -2, 0, 0]]
                );
            }
            other => panic!("nothing checks {other}"),
        }
    });
}

#[test]
fn tressette_for_two() {
    let opponent = Seat::new(1);
    visit(Topic::TwoHands, |step, deal| {
        let (hand, table) = (deal.hands()[ME], deal.table());
        match step.id {
            "stock" => assert_eq!((table.held.0, table.talon), ([10, 10, 0, 0, 0], 20)),
            "follow" => {
                assert_eq!(deal.view(ME).legal_cards(), hand.in_suit(Suit::Cups));
                assert_eq!(
                    (winning(deal).1, winners(deal)),
                    ("Kc".into(), offered(step))
                );
            }
            "drawn" => {
                assert_eq!(
                    table.draws[..],
                    [(ME, step.shown[0]), (opponent, step.shown[1])]
                );
                assert_eq!(shown(step), cards("3d As"));
            }
            "hunt" => {
                assert_eq!(table.shown(opponent), cards("As"));
                assert_eq!(masters(deal).in_suit(Suit::Swords), offered(step));
            }
            "again" => {
                assert_eq!(
                    (table.played_by(opponent), table.draws.len()),
                    (cards("Kc 4s"), 4)
                );
                assert_eq!(deal.hands()[opponent].in_suit(Suit::Swords), cards("As"));
            }
            "done" => {
                assert!(cards("As").is_subset(table.piles[ME]) && table.layout.tricks() == 20)
            }
            other => panic!("nothing checks {other}"),
        }
    });
}

/// The end of `deal`, if every seat plays its first legal action.
fn played_out(mut deal: Deal) -> Outcome {
    while !deal.table().is_over() {
        deal = after(deal, deal.turn_view().legal_actions()[0]);
    }
    deal.outcome().unwrap()
}

#[test]
fn traversone() {
    visit(Topic::Traversone, |step, deal| {
        let (hand, table, legal) = (deal.hands()[ME], deal.table(), deal.view(ME).legal_cards());
        match step.id {
            "aim" => assert_eq!(table.partner(ME), None),
            "cheap" => {
                assert_eq!((winners(deal), table.trick().cards().thirds()), (legal, 0));
                assert_eq!(offered(step), legal.highest().into());
            }
            "exit" => {
                assert_eq!(hand.in_suit(Suit::Cups), offered(step));
                assert_eq!(winners(deal) & offered(step), CardSet::EMPTY);
            }
            "duck" => {
                assert_eq!(winning(deal).1, "Ks");
                assert_eq!(offered(step), (legal - winners(deal)).highest().into());
            }
            "dump" => {
                assert_eq!((table.trick().suit(), legal), (Some(Suit::Cups), hand));
                assert_eq!(offered(step), hand & CardSet::ACES);
            }
            "last" => {
                let sides = played_out(*deal).sides;
                assert!(
                    sides
                        .iter()
                        .all(|side| side.last_trick || side.score == i32::from(side.worth / 3))
                );
                assert_eq!(sides.iter().map(|side| side.score).sum::<i32>(), 11);
            }
            "done" => {
                let suits = Suit::ALL.map(CardSet::of_suit);
                let swept = Setup::new(table.options, Seat::new(3), &suits, &[]).unwrap();
                assert_eq!(
                    played_out(Deal::new(&swept, None)).scores().0,
                    [0, 11, 11, 11, 0]
                );
            }
            other => panic!("nothing checks {other}"),
        }
    });
}
