use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::{
    ME, PARTNER, after, masters, offered, played_on, shown, still_out, visit, winners, winning,
};

const STRATEGY: [Topic; 6] = [
    Topic::OpeningLead,
    Topic::Answering,
    Topic::Guarding,
    Topic::Counting,
    Topic::LastTrick,
    Topic::Bidding,
];
use crate::{
    bots::{Brain, manners, search::Candidate},
    cards::{CardSet, Rank, Seat, Suit},
    coach::{
        Topic,
        points::{card_point, for_points},
        proof::solved_points,
    },
    rules::{Action, Bid, Deal, Setting, Signal, Variant, tests::cards},
};

/// Runs of the network for each action weighed.
const BUDGET: u32 = 1200;

/// The card points by which each legal action falls short of the best, as Master weighs them from
/// the learner's view. A word is weighed only if it is among `choices`.
fn shortfalls(brain: &mut Brain, deal: &Deal, choices: &[Action]) -> Vec<(Action, f32)> {
    let view = for_points(&deal.view(ME));
    let mut actions = view.legal_actions();
    actions.retain(|it| !matches!(it, Action::Play(_, Some(_))) || choices.contains(it));
    let budget = BUDGET * actions.len() as u32;
    let candidates = actions.into_iter().map(|action| Candidate {
        action,
        chance: 1.0,
    });
    let mut searcher = brain
        .searcher(view.table.options.variant(), &|| false)
        .unwrap();
    let trials = searcher.weigh(
        &view,
        candidates.collect(),
        budget,
        &mut ChaCha8Rng::seed_from_u64(1),
    );
    let best = trials
        .iter()
        .map(|it| it.utility().mean)
        .fold(f32::MIN, f32::max);
    let point = card_point(&view.table, ME);
    trials
        .iter()
        .map(|it| (it.candidate.action, (best - it.utility().mean) / point))
        .collect()
}

/// No choice loses what the review would call a mistake, and the best of them is as good as any.
#[test]
fn master_agrees_with_the_advice() {
    let mut brain = Brain::default();
    for topic in STRATEGY {
        let mut last = "";
        visit(topic, |step, deal| {
            // The ways to a step differ only in which blank was played, so one is weighed.
            if step.choices.is_empty() || std::mem::replace(&mut last, step.id) == step.id {
                return;
            }
            let all = shortfalls(&mut brain, deal, &step.choices);
            let advised = all
                .iter()
                .filter(|(action, _)| step.choices.contains(action));
            let mut losses = advised.map(|&(_, loss)| loss);
            assert!(
                losses.clone().all(|loss| loss < 0.3) && losses.any(|loss| loss < 0.2),
                "{topic:?}, {}: {all:?}",
                step.id
            );
        });
    }
}

#[test]
fn every_seat_keeps_the_bots_manners() {
    let keeps = |deal: &Deal, action| {
        let view = deal.turn_view();
        match action {
            Action::Play(card, signal) => {
                // A person may say a true word, or not, as they like.
                let is_free = view.seat == ME && signal != Some(Signal::Busso);
                manners::allowed_cards(&view).contains(card)
                    && (is_free || manners::allowed_signals(&view, card).any(|it| it == signal))
            }
            _ => true,
        }
    };
    for topic in STRATEGY {
        visit(topic, |step, deal| {
            for &choice in step
                .choices
                .iter()
                .filter(|&&it| deal.view(ME).check(it).is_ok())
            {
                [choice]
                    .iter()
                    .chain(&step.replies)
                    .fold(*deal, |deal, &action| {
                        assert!(keeps(&deal, action), "{topic:?}, {}: {action}", step.id);
                        after(deal, action)
                    });
            }
        });
    }
}

#[test]
fn no_question_marks_its_answer() {
    for topic in STRATEGY {
        visit(topic, |step, deal| {
            let is_question = !step.choices.is_empty() && deal.view(ME).legal_actions().len() > 1;
            assert!(!is_question || step.shown.is_empty(), "{}", step.id);
        });
    }
}

/// Who led to the trick, what, and with which word.
fn lead(deal: &Deal) -> (Seat, String, Option<Signal>) {
    let play = deal.table().trick().lead().unwrap();
    (play.seat, play.card.to_string(), play.signal)
}

fn is_discarding(deal: &Deal) -> bool {
    let led = deal.table().trick().suit().unwrap();
    deal.hands()[ME].in_suit(led).is_empty()
}

#[test]
fn the_opening_lead() {
    visit(Topic::OpeningLead, |step, deal| {
        let (hand, table) = (deal.hands()[ME], deal.table());
        assert_eq!(table.plays.is_empty(), !step.choices.is_empty());
        match step.id {
            "long" => {
                assert_eq!(Suit::ALL.map(|suit| hand.in_suit(suit).len()), [5, 1, 2, 2]);
                assert_eq!(hand.in_suit(Suit::Coins), offered(step) | cards("3d"));
            }
            "long-why" => {
                assert!(cards("2d Ad").is_subset(table.played()) && cards("3d").is_subset(hand))
            }
            "top" => assert_eq!(
                (masters(deal), offered(step)),
                (cards("3s 2s"), cards("2s"))
            ),
            "top-why" => assert!(table.played_by(PARTNER) == cards("As") && table.turn == ME),
            "knock" => {
                assert!(table.options.is_on(Setting::Signals));
                assert_eq!(hand.in_suit(Suit::Cups), cards("2c Ac Kc 6c 4c"));
                assert!(
                    offered(step)
                        .iter()
                        .all(|card| CardSet::above(card) - hand == cards("3c"))
                );
            }
            "done" => {
                assert_eq!(table.played_by(PARTNER), cards("3c 7c"));
                assert_eq!(lead(deal), (PARTNER, "7c".into(), Some(Signal::Volo)));
                assert_eq!(masters(deal).in_suit(Suit::Cups).len(), 2);
            }
            other => panic!("nothing checks {other}"),
        }
    });
}

#[test]
fn answering_partner() {
    visit(Topic::Answering, |step, deal| {
        let (hand, table, legal) = (deal.hands()[ME], deal.table(), deal.view(ME).legal_cards());
        let knock = |card: &str| (PARTNER, card.to_owned(), Some(Signal::Busso));
        let is_ours = |ace| cards(ace).is_subset(table.side_pile(ME));
        match step.id {
            "best" => {
                assert_eq!((lead(deal), winning(deal).0), (knock("Kd"), PARTNER));
                assert_eq!(offered(step), legal.highest().into());
            }
            "back" => {
                assert!(table.trick().0.is_empty() && offered(step) == hand.in_suit(Suit::Coins))
            }
            "back-why" => {
                assert!(is_ours("Ad") && cards("Ad").is_subset(table.played_by(PARTNER)));
                assert!(
                    still_out(deal)
                        .in_suit(Suit::Coins)
                        .is_subset(deal.hands()[PARTNER])
                );
            }
            "ace" => assert_eq!(
                (lead(deal), legal, offered(step)),
                (knock("Jc"), cards("Ac 5c"), cards("Ac"))
            ),
            "ace-why" => assert!(is_ours("Ac") && cards("3c 2c").is_subset(deal.hands()[PARTNER])),
            "discard" => {
                assert!(is_discarding(deal) && winning(deal) == (PARTNER, "3c".into()));
                assert_eq!(table.played_by(ME), cards("5c"));
                assert_eq!(offered(step), hand - CardSet::of_suit(Suit::Coins));
            }
            "done" => assert_eq!(lead(deal), (PARTNER, "Qd".into(), None)),
            other => panic!("nothing checks {other}"),
        }
    });
}

#[test]
fn guarding_a_two_or_an_ace() {
    visit(Topic::Guarding, |step, deal| {
        let (hand, opponent) = (deal.hands()[ME], Seat::new(1));
        let cups = hand.in_suit(Suit::Cups);
        let spares_a_blank = || {
            assert!(is_discarding(deal) && winning(deal) == (opponent, "3d".into()));
            assert_eq!(offered(step), (hand & CardSet::BLANKS) - cups);
        };
        let left_after = |actions| played_on(deal, actions).view(ME).legal_cards();
        match step.id {
            "spare" => {
                spares_a_blank();
                assert_eq!(left_after("4c, 3c, 5c, Jc"), cards("2c"));
            }
            "guard" => {
                assert_eq!(hand & CardSet::of_rank(Rank::Four), offered(step));
                assert_eq!((winning(deal).1, cups), ("3c".into(), cards("2c 4c")));
            }
            "two" => assert_eq!(masters(deal), offered(step)),
            "two-why" => assert!(cards("2c").is_subset(deal.table().piles[ME])),
            "spare-again" => {
                spares_a_blank();
                assert_eq!(left_after("4c, 3c, 7c, Kc, 6c, 2c, Qc, 5c"), cards("Ac"));
            }
            "first" => assert_eq!(lead(deal), (opponent, "3c".into(), None)),
            "second" => assert_eq!(
                (lead(deal).1, cups - offered(step)),
                ("2c".into(), cards("Ac"))
            ),
            "done" => assert_eq!(masters(deal), cards("Ac")),
            other => panic!("nothing checks {other}"),
        }
    });
}

#[test]
fn counting_a_suit() {
    visit(Topic::Counting, |step, deal| {
        let (hand, table, out) = (deal.hands()[ME], deal.table(), still_out(deal));
        let coins = out.in_suit(Suit::Coins);
        match step.id {
            "draw" => assert_eq!((hand.in_suit(Suit::Coins).len(), coins.len()), (6, 4)),
            "one-left" => assert_eq!(
                (table.played().in_suit(Suit::Coins).len(), coins),
                (4, cards("Ad"))
            ),
            "none-left" => assert_eq!((coins, masters(deal)), (CardSet::EMPTY, offered(step))),
            "long-why" => assert_eq!((table.turn, masters(deal)), (ME, hand.in_suit(Suit::Coins))),
            "gone" => {
                let tops = [Rank::Three, Rank::Two, Rank::Ace].map(CardSet::of_rank);
                assert_eq!(
                    shown(step),
                    table.played() & tops.into_iter().collect::<CardSet>()
                );
            }
            "best" => assert_eq!((masters(deal), offered(step)), (cards("Kb"), cards("Kb"))),
            "done" => {
                assert!(cards("3b 2b Ab Kb").is_subset(table.played()) && table.turn == ME);
                assert!(cards("Ac").is_subset(hand) && cards("3c 2c").is_subset(out));
            }
            other => panic!("nothing checks {other}"),
        }
    });
}

#[test]
fn playing_for_the_last_trick() {
    let solved = |deal: &Deal| {
        let mut points = solved_points(Brain::default().solver(), deal, u64::MAX).unwrap();
        points.sort_by_key(|&(_, points)| -points);
        let written = points
            .iter()
            .map(|(card, points)| format!("{card} makes {points}"));
        written.collect::<Vec<_>>().join(", ")
    };
    visit(Topic::LastTrick, |step, deal| {
        let (hand, table, out) = (deal.hands()[ME], deal.table(), still_out(deal));
        match step.id {
            "lead" => {
                assert_eq!(
                    (out.len(), out - CardSet::of_suit(Suit::Swords)),
                    (6, cards("Kc"))
                );
                assert_eq!(solved(deal), "5c makes 6, 3s makes 5");
            }
            "take" | "take-again" => assert_eq!((hand.len(), winners(deal)), (1, hand)),
            "lead-why" | "done" => assert_eq!(deal.outcome().unwrap().scores().0, [6, 5, 6, 5, 0]),
            "duck" => {
                let may_hold =
                    |&seat: &Seat| seat != ME && cards("Kb").is_subset(table.could_hold(seat));
                assert_eq!(out.in_suit(Suit::Clubs), cards("Kb"));
                assert!(table.seats().filter(may_hold).eq([lead(deal).0]));
                assert_eq!(solved(deal), "4b makes 6, 3b makes 5");
            }
            "duck-why" => assert_eq!((winning(deal).1, winners(deal)), ("Kb".into(), cards("3b"))),
            "throw" => {
                assert!(is_discarding(deal) && masters(deal) == hand);
                assert_eq!((out.len(), out.in_suit(Suit::Cups)), (3, out));
                assert_eq!(solved(deal), "3d makes 6, Qc makes 4");
            }
            other => panic!("nothing checks {other}"),
        }
    });
}

#[test]
fn when_to_bid() {
    visit(Topic::Bidding, |step, deal| {
        let (hand, table) = (deal.hands()[ME], deal.table());
        let game = table.options.variant();
        match step.id {
            "rich" => assert_eq!((game, hand.thirds()), (Variant::Calabrasella, 18)),
            "rich-why" => assert_eq!(masters(deal), CardSet::EMPTY),
            "long" => assert_eq!((game, hand.thirds()), (Variant::Calabrasella, 5)),
            "long-why" => assert_eq!(
                (hand.in_suit(Suit::Coins).len(), masters(deal)),
                (7, cards("3d 2d 3c 3s"))
            ),
            "gap" | "strong" => assert_eq!(
                [Bid::Chiamo, Bid::Solo, Bid::Solissimo].map(|bid| table.options.stake(bid)),
                [1, 2, 4].map(Some)
            ),
            "gap-why" => {
                let called = played_on(deal, "pass, pass, call 2c");
                let cups =
                    [called.hands()[ME], masters(&called)].map(|it| it.in_suit(Suit::Cups).len());
                assert_eq!(cups, [7, 4]);
            }
            "done" => assert_eq!(
                (masters(deal).len(), hand.in_suit(Suit::Clubs)),
                (6, cards("7b 4b"))
            ),
            other => panic!("nothing checks {other}"),
        }
    });
}
