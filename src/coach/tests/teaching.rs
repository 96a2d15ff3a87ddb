//! What the coach chooses to say: the reason for the points, a warning, the gap to Master and a par.

use super::{ME, action, club_action, played_deal, run};
use crate::{
    bots::Brain,
    cards::Pack,
    coach::{
        DealReview, Event, Gap, Grade, GradedAction, Hint, Par, Pars, Progress, Reason, Repeats,
        Verdict, Warning, Why, audit, score,
    },
    play::{Day, Level, is_decision},
    rules::{
        Action, Game, Options, Variant, View,
        tests::{random_action, rng},
    },
    store::{GameId, SavedGame},
    text::{self, Language},
    worker::PlayDaily,
};

fn some_view(seed: u64) -> View {
    Game::new(Options::new(Variant::Tressette), seed).view(ME)
}

fn hint_of(played: &str, reason: Reason) -> Hint {
    Hint {
        action: action(played),
        why: Why {
            instead: None,
            reason: Some(reason),
        },
        forecast: None,
    }
}

#[test]
fn an_ace_that_would_be_thrown_away_is_the_reason_and_never_a_convention() {
    let mut brain = Brain::default();
    let mut searcher = brain.searcher(Variant::Tressette, &|| false).unwrap();
    let mut rng = rng(1);
    let mut reasons = Vec::new();
    while reasons.len() < 6 {
        for (deal, _) in played_deal(Options::new(Variant::Tressette), &mut rng).steps() {
            let view = deal.turn_view();
            let plays = view.legal_cards().iter().map(|it| Action::Play(it, None));
            let refuses =
                |&it: &Action| matches!(Reason::of(&view, it), Some(Reason::RefuseSuit { .. }));
            let is_ace = |it: &Action| it.cards().thirds() == 3;
            let pair = plays.clone().find(refuses).zip(plays.clone().find(is_ace));
            if let Some((low, ace)) = pair {
                let card = ace.cards().lowest().unwrap();
                let at_risk = Reason::AceAtRisk { card };
                if audit::is_fact(deal, low, Some(ace), at_risk) == Some(true) {
                    reasons.push((Why::against(&mut searcher, &view, low, ace).reason, at_risk));
                }
            }
        }
    }
    let named = reasons.iter().filter(|it| it.0 == Some(it.1));
    assert!(named.count() >= 4, "{reasons:?}");
    assert!(reasons.iter().all(|it| !it.0.unwrap().is_convention()));
}

#[test]
fn a_hint_gives_the_principle_and_what_its_word_tells_and_keeps_the_odds_apart() {
    text::choose(Language::En, Pack::Neapolitan);
    let reason = Reason::Likelier(Event::LastTrick, 7, 4);
    assert_eq!(
        text::hint(hint_of("volo 4d", reason), &Variant::Tressette.into()),
        "Say “Volo” and play the four of coins. The last trick is worth as much as an ace: this way \
         it is likelier that your side takes it. “Volo” tells your partner it is your last of the suit."
    );
    let odds = "The odds: about 7 in 10, against 4 the other way.";
    assert_eq!(text::odds(reason).as_deref(), Some(odds));
}

#[test]
fn the_audit_refuses_a_word_that_is_not_so() {
    let deal = *Game::new(Options::new(Variant::Tressette), 1).deal();
    let view = deal.turn_view();
    for card in view.hand.iter() {
        let is_last = view.hand.in_suit(card.suit()).len() == 1;
        let is_true = |word| audit::is_signal_true(deal, action(&format!("{word} {card}")));
        assert_eq!([is_true("volo"), is_true("striscio")], [is_last, !is_last]);
    }
}

#[test]
fn no_sentence_comes_three_times_running_and_asking_again_changes_nothing() {
    text::choose(Language::En, Pack::Neapolitan);
    let options = Variant::Tressette.into();
    let hint = hint_of("volo 4d", Reason::CashMaster);
    let mut repeats = Repeats::default();
    let said = [1, 2, 2, 2, 3, 3, 4, 5, 6]
        .map(|seed| text::hint(repeats.tell(&some_view(seed), hint), &options));
    let whole = text::hint(hint, &options);
    let short = "Say “Volo” and play the four of coins. The same idea as last time.";
    let is_short = [0, 0, 0, 0, 1, 1, 0, 0, 1];
    assert_eq!(said, is_short.map(|it| [whole.as_str(), short][it]));
}

#[test]
fn only_what_a_review_calls_a_blunder_is_stopped() {
    let mut brain = Brain::default();
    let mut searcher = brain.searcher(Variant::Tressette, &|| false).unwrap();
    let mut rng = rng(2);
    let mut blunders = 0;
    let mut stopped = 0;
    while blunders < 4 {
        let deal = played_deal(Options::new(Variant::Tressette), &mut rng);
        let views = deal.steps().skip(24).map(|(it, _)| it.turn_view());
        for view in views.filter(is_decision) {
            let tried = random_action(&view, &mut rng);
            let grade = Grade::new(&mut searcher, &view, tried);
            blunders += usize::from(grade.verdict == Verdict::Blunder);
            if let Some(warning) = Warning::of(&mut searcher, &view, tried) {
                assert_eq!(grade.verdict, Verdict::Blunder);
                assert_eq!(warning.hint, grade.advice());
                stopped += 1;
            }
        }
    }
    assert_eq!(stopped, blunders);
}

#[test]
fn the_parts_of_the_gap_to_master_add_up_to_the_whole() {
    let mut brain = Brain::default();
    for (variant, sign) in [(Variant::Briscola, 1), (Variant::Traversone, -1)] {
        let options = Options::new(variant);
        let deal = played_deal(options, &mut rng(3));
        let mut searcher = brain.searcher(options, &|| false).unwrap();
        let mut review = DealReview::new(&deal, ME);
        assert_eq!(Gap::of(&review, &options, 2, 6), None);
        while let Some(at) = review.pending() {
            let (before, taken) = deal.steps().nth(at).unwrap();
            review.add(GradedAction::new(&mut searcher, &before, at, taken));
        }
        let gap = Gap::of(&review, &options, 2, 6).unwrap();
        assert_eq!(gap.whole, sign * 40);
        assert_eq!(gap.mistakes + gap.close_calls + gap.luck, gap.whole);
        let lost = i32::from(review.summary().unwrap().lost);
        assert!((10 * gap.mistakes - lost).abs() <= 5, "{gap:?}, {lost}");
    }
}

#[test]
fn a_player_who_plays_as_a_level_does_gets_its_figure_declarations_included() {
    let mut brain = Brain::default();
    let mut declared = 0;
    for day in (20_800..20_812).map(Day) {
        let saved = SavedGame::daily(GameId::new(1, 1), day, Variant::Tressette);
        let mut bots = saved.clone();
        bots.players.0[0] = crate::play::Player::Bot(Level::Club);
        let mut host = bots.host(false);
        while let Some(request) = host.bot_request() {
            let action = match request.seat() {
                ME => club_action(request, &mut brain),
                _ => run(&request, &mut brain).unwrap(),
            };
            host.apply_on_turn(action).unwrap();
        }
        let outcome = host.game().outcome().unwrap();
        declared += outcome.tally(ME).declared;
        let mut progress = Progress::default();
        progress.note_daily(&saved.with_game(host.game()), day, 1);
        let job = PlayDaily {
            day: day.0,
            variant: Variant::Tressette,
            level: Level::Club,
        };
        let figures = [
            progress.daily_points(day, Variant::Tressette).unwrap(),
            score(&host.game().options(), &outcome, ME),
            run(&job, &mut brain).unwrap(),
        ];
        assert_eq!(figures, [outcome.score(ME); 3]);
    }
    assert!(declared > 0);
}

#[test]
fn a_shared_result_has_figures_only_and_fewer_points_beat_par_in_traversone() {
    text::choose(Language::En, Pack::Neapolitan);
    assert_eq!(
        text::daily_lines(Variant::Traversone, 1, true, Some(Par([5, 4, 3, 0]))),
        "Traversone: charged 1 (with help). Par is 3: beaten by 2.\n\
         Beginner 5 · Club player 4 · Expert 3 · Master 0"
    );
}

#[test]
fn stored_pars_of_version_1_open_and_are_kept_for_two_days() {
    let mut pars: Pars = serde_json::from_str(r#"{"020800 tressette":[4,5,6,7]}"#).unwrap();
    for (day, kept) in [(20_801, Some(6)), (20_802, None)] {
        pars.add(Day(day), Variant::Due, Par([0; 4]));
        let par = pars.get(Day(20_800), Variant::Tressette);
        assert_eq!(par.map(Par::figure), kept);
    }
}
