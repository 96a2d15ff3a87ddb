//! Each lesson is replayed through the rules, with every choice, and held to what its texts claim.

use super::{ME, action, after};
use crate::{
    cards::{Card, CardSet, PerSeat, Seat, Suit},
    coach::{Lesson, Topic, lessons::LessonStep},
    rules::{Deal, Meld, Outcome, Phase, Setting, Signal, tests::cards},
};

const PARTNER: Seat = Seat::new(2);

/// Calls `check` with each step and the deal at which its text shows, for every way of getting
/// there.
fn visit(topic: Topic, check: impl Fn(&LessonStep, &Deal)) {
    let lesson = Lesson::new(topic).unwrap();
    let mut deals = vec![*lesson.game.deal()];
    for step in &lesson.steps {
        let next = deals.iter().flat_map(|&deal| {
            check(step, &deal);
            let legal = step
                .choices
                .iter()
                .filter(|&&choice| deal.view(ME).check(choice).is_ok());
            let chosen: Vec<_> = legal.map(|&choice| after(deal, choice)).collect();
            assert_eq!(
                chosen.is_empty(),
                step.choices.is_empty(),
                "{} leaves the learner stuck",
                step.id
            );
            if chosen.is_empty() {
                vec![deal]
            } else {
                chosen
            }
        });
        let reply = |deal: Deal, &action| {
            assert_ne!(deal.table().turn, ME, "{} plays for the learner", step.id);
            after(deal, action)
        };
        deals = next
            .map(|deal| step.replies.iter().fold(deal, reply))
            .collect();
    }
}

fn winning(deal: &Deal) -> (Seat, String) {
    deal.table()
        .trick()
        .best()
        .map(|play| (play.seat, play.card.to_string()))
        .unwrap()
}

/// The learner's legal cards that beat the table and everything in other hands that could still be
/// played to it.
fn winners(deal: &Deal) -> CardSet {
    let table = deal.table();
    let later: CardSet = (1..table.layout.seats - table.trick().0.len())
        .map(|at| deal.hands().0[at])
        .collect();
    let beats_table = |card: &Card| {
        table
            .trick()
            .best()
            .is_none_or(|best| card.beats(best.card))
    };
    let legal = deal.view(ME).legal_cards();
    legal
        .iter()
        .filter(beats_table)
        .filter(|&card| (CardSet::above(card) & later).is_empty())
        .collect()
}

fn offered(step: &LessonStep) -> CardSet {
    step.choices.iter().map(|choice| choice.cards()).collect()
}

fn shown(step: &LessonStep) -> CardSet {
    step.shown.iter().copied().collect()
}

#[test]
fn every_lesson_is_short_and_its_steps_have_their_own_names() {
    for topic in Topic::ALL {
        let steps = Lesson::new(topic).unwrap().steps;
        assert!(
            steps.len() <= 8 && steps.iter().filter(|step| !step.choices.is_empty()).count() >= 3
        );
        assert!(
            steps
                .iter()
                .all(|step| steps.iter().filter(|other| other.id == step.id).count() == 1)
        );
    }
}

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
        "knave" => assert_eq!(
            (winning(deal).1, winners(deal)),
            ("7b".into(), offered(step))
        ),
        "four" | "seven" => {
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
            .map(|s| (s.thirds, s.score))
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
            [6, 3, 0, 0]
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

#[test]
fn the_bid_and_the_widow() {
    visit(Topic::Widow, |step, deal| {
        let (hand, table) = (deal.hands()[ME], deal.table());
        match step.id {
            "three" => assert_eq!((table.held.0, table.talon), ([12, 12, 12, 0], 4)),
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
                    [14, -7, -7, 0]
                );
            }
            other => panic!("nothing checks {other}"),
        }
    });
}
