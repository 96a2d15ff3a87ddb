use rand::{RngExt, seq::IteratorRandom};
use rand_chacha::ChaCha8Rng;

use super::{action, advise, cut, played_deal, run, seated};
use crate::{
    bots::Brain,
    cards::Pack,
    cards::{CardSet, Rank},
    coach::{
        DealReview, Forecast, Hint, Reason, Verdict, Why,
        audit::{self, Audit},
    },
    play::Level,
    record::DealRecord,
    rules::{
        Action, Game, GameDeal, Options, Phase, Variant,
        tests::{rng, swapped},
    },
    text::{self, Language},
    worker::{Assess, Illustrate, Job},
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
        - table.turned
        - view.partners_hand
        - table
            .plays
            .iter()
            .map(|play| play.card)
            .collect::<CardSet>()
        - table.opening_card()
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
                let lines = |deal: &GameDeal, brain: &mut Brain| {
                    run(
                        &Illustrate::new(advise(deal).0, hint.action, hint.why)?,
                        brain,
                    )
                    .ok()
                };
                assert_eq!(lines(&deal, &mut brain), lines(&moved, &mut brain));
                assert_eq!(deal.state.turn_view().check(hint.action), Ok(()));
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
        let view = cut(&deal, at).state.turn_view();
        let reviewed = grade.as_hint(&mut brain.searcher(variant, &|| false).unwrap(), &view);
        assert_eq!(
            (grade.verdict, grade.best, reviewed.why),
            (Verdict::Best, hint.action, hint.why)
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

#[test]
fn what_is_said_to_happen_usually_does_so_in_fresh_deals_and_a_line_shows_it() {
    let mut brain = Brain::default();
    let mut fresh = rng(6);
    let mut rng = rng(5);
    let mut tendencies = Vec::new();
    for variant in Variant::studied() {
        let whole = played_deal(Options::new(variant), &mut rng);
        for at in whole.actions.len() - 24..whole.actions.len() - 6 {
            let deal = cut(&whole, at);
            let (view, searcher) = (
                deal.state.turn_view(),
                &mut brain.searcher(variant, &|| false).unwrap(),
            );
            let [high, low] =
                [CardSet::highest, CardSet::lowest].map(|end| end(view.legal_cards()).unwrap());
            let actions = [high, low].map(|card| Action::Play(card, None));
            let why = Why::against(searcher, &view, actions[0], actions[1]);
            if high != low {
                let mut hint = Hint {
                    action: actions[0],
                    why,
                    forecast: None,
                };
                assert!(
                    audit::is_true(searcher, deal.state, &hint, &mut fresh),
                    "{hint:?}"
                );
                if let Some(reason) = why.reason.filter(|it| it.event().is_some()) {
                    tendencies.push(reason);
                    // The check can fail: the same words, of the other card, are false.
                    hint.action = actions[1];
                    hint.why.instead = Some(actions[0]);
                    assert!(
                        !audit::is_true(searcher, deal.state, &hint, &mut fresh),
                        "{hint:?}"
                    );
                }
            }
            let job = Illustrate::new(advise(&deal).0, actions[0], why).unwrap();
            for (line, action) in run(&job, &mut brain).unwrap().into_iter().zip(actions) {
                assert!(line.tricks[0].0.contains(&(view.seat, action)));
                assert_eq!(
                    line.tricks.len() + view.table.tricks().len(),
                    view.table.layout.tricks()
                );
            }
        }
    }
    let usual = tendencies
        .iter()
        .filter(|it| matches!(it, Reason::Usually(_)))
        .count();
    assert!(
        usual >= 3 && tendencies.len() >= usual + 3,
        "{tendencies:?}"
    );
}

#[test]
fn no_sentence_of_a_seeded_share_of_hints_is_false() {
    for variant in Variant::ALL {
        let audit = Audit::of(variant, 30, 1).unwrap();
        assert_eq!(audit.hints.values().sum::<usize>(), 30);
        assert!(audit.untrue.is_empty(), "{:?}", audit.untrue);
    }
}

/// The game of a link with `level=club`, at the player's first card. The player passes.
fn at_first_card(variant: Variant, seed: u64, brain: &mut Brain) -> GameDeal {
    let mut host = seated(Game::new(Options::new(variant), seed), Level::Club).host(true);
    loop {
        let action = match host.bot_request() {
            Some(request) => request.run(brain, &|| false).unwrap(),
            None if host.game().table().phase == Phase::Card => {
                return host.game().current().clone();
            }
            None => Action::PASS,
        };
        host.apply_on_turn(action).unwrap();
    }
}

#[test]
fn the_audit_refuses_to_back_a_beaten_partner_or_to_call_an_ace_low() {
    let mut brain = Brain::default();
    for (variant, seed) in [(Variant::Calabrasella, 294), (Variant::Tressette, 70)] {
        let deal = at_first_card(variant, seed, &mut brain);
        let hint = run(&advise(&deal), &mut brain).unwrap();
        let Why { instead, .. } = hint.why;
        let card = instead.unwrap().cards().lowest().unwrap();
        let untrue = match variant {
            Variant::Calabrasella => Reason::BackPartner,
            _ => Reason::KeepHigher { card },
        };
        assert_eq!(
            audit::is_fact(deal.state, hint.action, instead, untrue),
            Some(false)
        );
        let searcher = &mut brain.searcher(variant, &|| false).unwrap();
        assert!(audit::is_true(searcher, deal.state, &hint, &mut rng(8)));
    }
}

#[test]
fn a_forecast_at_high_stakes_states_no_figure_that_is_only_noise() {
    let record: DealRecord = serde_json::from_str(
        r#"{"game":"terziglio","options":{"length":12,"stakes":"gentle"},"dealer":0,"hands":[
        ["7d","Ad","5c","7c","7s","Qs","As","3s","5b","Jb","Qb","Ab"],
        ["Jd","Qd","6c","Ac","3c","4s","5s","Js","4b","6b","7b","2b"],
        ["4d","5d","6d","Kd","2d","3d","Jc","Kc","2c","2s","Kb","3b"]],"widow":["4c","Qc","6s","Ks"],
        "scores":[8,-4,-4],"played":2,"actions":["chiamo","solo","solissimo"]}"#,
    )
    .unwrap();
    let deal = record.replay().unwrap();
    let mut brain = Brain::default();
    let hint = run(&advise(&deal), &mut brain).unwrap();
    let searcher = &mut brain.searcher(Variant::Terziglio, &|| false).unwrap();
    assert!(hint.forecast.is_some(), "{hint:?}");
    assert!(
        audit::is_true(searcher, deal.state, &hint, &mut rng(9)),
        "{hint:?}"
    );
}

#[test]
fn a_bid_that_stands_to_lose_says_that_passing_is_worse() {
    let options = Options::new(Variant::Calabrasella);
    let said = |language, lead| {
        text::choose(language, Pack::default());
        let hint = Hint {
            action: action("play"),
            why: Why {
                instead: Some(Action::PASS),
                reason: None,
            },
            forecast: Some(Forecast { points: -2.2, lead }),
        };
        text::hint(hint, &options)
    };
    let advice = "Say “Gioco”, not “Passo”. You stand to lose about 2 points.";
    assert_eq!(
        said(Language::En, Some(3.1)),
        format!("{advice} Passing is worse, by about 3 points.")
    );
    assert_eq!(
        said(Language::En, None),
        format!("{advice} Master thinks that passing is worse.")
    );
    for lead in [None, Some(3.1)] {
        assert!(said(Language::It, lead).contains("assare è peggio"));
        assert!(said(Language::Hr, lead).contains("reći „dalje”"));
    }
}
