use super::{ME, PARTNER, action, after, offered, shown, visit, winners, winning};
use crate::{
    cards::{Card, CardSet, PerSeat, Seat, Suit},
    coach::Topic,
    rules::{Deal, Meld, Setting, Signal, tests::cards},
};

#[test]
fn the_pack() {
    visit(Topic::Pack, |step, deal| match step.id {
        "suits" => assert!(step.shown.iter().map(|card| card.suit()).eq(Suit::ALL)),
        "order" | "done" => {
            assert!(step.shown.len() == 10 && step.shown.is_sorted_by(|a, b| a.beats(*b)))
        }
        "three" => assert_eq!(
            (winning(deal).1, winners(deal)),
            ("Ad".into(), offered(step))
        ),
        "two" => assert_eq!(
            (winning(deal).1, winners(deal)),
            ("Ac".into(), offered(step))
        ),
        "courts" => assert_eq!(shown(step), "Kd Qd Jd".parse().unwrap()),
        "trick" => assert!(deal.table().plays.is_empty() && step.replies.len() == 3),
        "four" => {
            let trick = step
                .choices
                .iter()
                .chain(&step.replies[..3])
                .fold(*deal, |deal, &card| after(deal, card));
            assert!(deal.table().trick().0.is_empty() && trick.table().turn != ME);
        }
        other => panic!("nothing checks {other}"),
    });
}

#[test]
fn following_suit() {
    visit(Topic::Following, |step, deal| {
        let (view, table) = (deal.view(ME), deal.table());
        match step.id {
            "partners" => assert_eq!(table.partner(ME), Some(PARTNER)),
            "must" => assert_eq!(
                (view.legal_cards(), winners(deal)),
                (offered(step), CardSet::EMPTY)
            ),
            "void" => {
                assert_eq!(table.trick().suit(), Some(Suit::Clubs));
                assert_eq!(
                    (view.legal_cards(), winners(deal)),
                    (view.hand, CardSet::EMPTY)
                );
                assert_eq!(view.hand & offered(step), view.hand & CardSet::BLANKS);
            }
            "feed" => assert!(
                winning(deal) == (PARTNER, "2b".into()) && cards("3b").is_subset(table.played())
            ),
            "win" => {
                assert_eq!(table.trick().suit(), Some(Suit::Coins));
                let is_unbeatable =
                    |&card: &Card| CardSet::above(card).is_subset(view.hand | table.played());
                assert_eq!(
                    view.legal_cards()
                        .iter()
                        .filter(is_unbeatable)
                        .collect::<CardSet>(),
                    offered(step)
                );
            }
            "done" => assert!(table.turn == ME && table.trick().0.is_empty()),
            other => panic!("nothing checks {other}"),
        }
    });
}

#[test]
fn thirds_and_the_last_trick() {
    let thirds = |deal: &Deal| [0, 1].map(|seat| deal.table().side_pile(Seat::new(seat)).thirds());
    let result = |deal: Deal| {
        deal.outcome()
            .unwrap()
            .sides
            .iter()
            .map(|s| (s.worth, s.score))
            .collect::<Vec<_>>()
    };
    visit(Topic::Points, |step, deal| match step.id {
        "values" => assert_eq!(
            step.shown
                .iter()
                .map(|card| card.thirds())
                .collect::<Vec<_>>(),
            [3, 1, 1, 1, 1, 1]
        ),
        "behind" => assert_eq!((deal.table().tricks().len(), thirds(deal)), (7, [10, 15])),
        "ace" => assert_eq!(thirds(&after(*deal, step.choices[0])), [15, 15]),
        "keep" => {
            assert!(
                deal.hands()[ME] == cards("3b 4b") && !cards("2b").is_subset(deal.table().played())
            );
            let cashed = ["3b", "5b", "5c", "6d", "4b", "2b", "6c", "7d"]
                .map(action)
                .into_iter()
                .fold(*deal, after);
            assert_eq!(result(cashed), [(16, 5), (19, 6)]);
        }
        "last" => assert_eq!(winners(deal), deal.hands()[ME]),
        "done" => assert_eq!(result(*deal), [(19, 6), (16, 5)]),
        other => panic!("nothing checks {other}"),
    });
}

#[test]
fn declarations() {
    visit(Topic::Declarations, |step, deal| {
        let table = deal.table();
        let declares = |seat| {
            table
                .melds_of(seat)
                .iter()
                .map(Meld::cards)
                .any(|cards| cards == shown(step))
        };
        assert_eq!(
            PerSeat::from_fn(4, |seat| table.melds_of(seat).points()).0,
            [6, 3, 0, 0, 0]
        );
        match step.id {
            "napoletana" | "set" => assert!(declares(ME)),
            "theirs" => assert!(declares(Seat::new(1)) && table.shown(Seat::new(1)) == shown(step)),
            "cash" | "again" => {
                assert!((offered(step) & deal.hands()[ME]).is_subset(winners(deal)))
            }
            "long" => assert_eq!(
                CardSet::of_suit(Suit::Coins) - table.played() - deal.hands()[ME],
                CardSet::EMPTY
            ),
            "done" => assert_eq!(table.piles[ME], table.played()),
            other => panic!("nothing checks {other}"),
        }
    });
}

#[test]
fn signals() {
    visit(Topic::Signals, |step, deal| {
        let (hand, table) = (deal.hands()[ME], deal.table());
        let said = table
            .trick()
            .lead()
            .map(|lead| (lead.seat, lead.card.suit(), lead.signal));
        match step.id {
            "words" => assert!(table.options.is_on(Setting::Signals)),
            "answer" => {
                assert_eq!(said, Some((PARTNER, Suit::Cups, Some(Signal::Busso))));
                assert_eq!(offered(step), hand.in_suit(Suit::Cups).highest().into());
            }
            "volo" => assert_eq!((said, hand.in_suit(Suit::Cups)), (None, offered(step))),
            "striscio" => {
                assert_eq!(said, Some((PARTNER, Suit::Swords, Some(Signal::Striscio))));
                assert_eq!(winners(deal), offered(step));
            }
            "knock" => assert_eq!(hand & cards("3d 2d Ad Kd"), shown(step)),
            "reward" => {
                assert_eq!(said, Some((PARTNER, Suit::Coins, None)));
                assert!(
                    cards("3d").is_subset(table.played_by(PARTNER))
                        && offered(step).is_subset(winners(deal))
                );
            }
            "done" => assert_eq!(table.side_pile(ME), table.played()),
            other => panic!("nothing checks {other}"),
        }
    });
}
