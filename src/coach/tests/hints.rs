use rand::{RngExt, seq::IteratorRandom};
use rand_chacha::ChaCha8Rng;

use super::{advise, cut, played_deal, run};
use crate::{
    bots::Brain,
    cards::{CardSet, Rank},
    coach::{DealReview, Reason, Verdict},
    rules::{
        GameDeal, Options, Variant,
        tests::{rng, swapped},
    },
    worker::Assess,
};

/// The same actions with cards that the seat on turn has never seen in other places, if the actions
/// allow any.
fn with_hidden_cards_moved(deal: &GameDeal, rng: &mut ChaCha8Rng) -> GameDeal {
    let view = deal.state.turn_view();
    let table = &view.table;
    let named: CardSet = deal.actions.iter().map(|action| action.cards()).collect();
    let drawn: CardSet = table.draws.iter().map(|&(_, card)| card).collect();
    let unseen = table.layout.pack
        - view.dealt
        - view.hand
        - named
        - drawn
        - table.widow.unwrap_or_default();
    // Where declarations are made, even their absence says something of the top cards.
    let movable = unseen
        .iter()
        .filter(|card| table.melds.is_none() || card.rank() < Rank::Ace);
    (0..20).fold(deal.clone(), |deal, _| {
        let [a, b] = movable.clone().sample(rng, 2)[..] else {
            return deal;
        };
        swapped(&deal, a, b).unwrap_or(deal)
    })
}

#[test]
fn a_hint_never_changes_when_hidden_cards_do() {
    let (mut brain, mut rng) = (Brain::default(), rng(1));
    for variant in Variant::ALL {
        let mut compared = 0;
        while compared < 40 {
            let whole = played_deal(Options::random(variant, &mut rng), &mut rng);
            let deal = cut(
                &whole,
                if compared == 0 {
                    0
                } else {
                    rng.random_range(0..whole.actions.len())
                },
            );
            let moved = with_hidden_cards_moved(&deal, &mut rng);
            if moved.setup == deal.setup {
                continue;
            }
            assert_eq!(advise(&deal), advise(&moved), "the worker is told the same");
            if compared < 3 {
                let hint = run(&advise(&deal), &mut brain).unwrap();
                assert_eq!(run(&advise(&moved), &mut brain), Ok(hint));
                assert_eq!(deal.state.turn_view().check(hint.action), Ok(()));
                assert_eq!(
                    hint.reason,
                    Reason::of(&deal.state.turn_view(), hint.action)
                );
            }
            compared += 1;
        }
    }
}

#[test]
fn a_grade_never_changes_when_hidden_cards_do() {
    let (mut brain, mut rng) = (Brain::default(), rng(2));
    let whole = played_deal(Options::new(Variant::Tressette), &mut rng);
    let deal = cut(&whole, 12);
    let moved = with_hidden_cards_moved(&deal, &mut rng);
    assert_ne!(moved.setup, deal.setup);
    let [real, other] = [deal, moved].map(|mut deal| {
        deal.apply(whole.actions[12]).unwrap();
        run(&Assess::of(&deal, 12), &mut brain).unwrap().grade
    });
    assert_eq!(real, other);
}

#[test]
fn the_review_calls_a_hinted_action_best() {
    let (mut brain, mut rng) = (Brain::default(), rng(3));
    for variant in Variant::ALL {
        let deal = played_deal(Options::new(variant), &mut rng);
        let at = DealReview::new(&deal, deal.setup.dealer()).decisions[1];
        let hint = run(&advise(&cut(&deal, at)), &mut brain).unwrap();
        let grade = run(&Assess::retry(&deal, at, hint.action), &mut brain)
            .unwrap()
            .grade;
        assert_eq!(
            (grade.verdict, grade.best, grade.reason),
            (Verdict::Best, hint.action, hint.reason)
        );
    }
}

#[test]
fn a_finished_deal_has_no_hint() {
    let deal = played_deal(Options::new(Variant::Tressette), &mut rng(4));
    assert_eq!(
        run(&advise(&deal), &mut Brain::default()),
        Err("it is not this seat's turn".into())
    );
}
