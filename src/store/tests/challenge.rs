use std::cmp::Ordering;

use super::*;
use crate::{
    bots::Brain,
    cards::Seat,
    rules::tests::{random_action, rng},
};

fn begun(terms: &ChallengeTerms, number: u64) -> SavedGame {
    SavedGame::of_challenge(terms.id(number, number), Challenge::new(terms.clone()))
}

/// `saved` after up to `moves` more moves. The person plays by `luck`, and the bots as the host asks.
fn play(mut saved: SavedGame, luck: u64, moves: usize) -> SavedGame {
    let (mut rng, mut brain) = (rng(luck), Brain::default());
    for _ in 0..moves {
        let mut host = saved.host(true);
        let action = match (host.bot_request(), saved.game.turn()) {
            (Some(asked), _) => {
                let view = asked.observation.view().unwrap();
                brain
                    .choose(asked.level, &view, asked.seed.into(), &|| false)
                    .unwrap()
            }
            (None, Some(seat)) => random_action(&saved.game.view(seat), &mut rng),
            (None, None) => match saved.terms().unwrap().next_deal(&saved.game) {
                Some(next) => {
                    saved = saved.with_game(&next);
                    continue;
                }
                None => break,
            },
        };
        host.apply_on_turn(action).unwrap();
        saved = saved.with_game(host.game());
    }
    saved
}

fn terms(variant: Variant, seed: u64, deals: usize) -> ChallengeTerms {
    ChallengeTerms::new(Options::new(variant), seed, Level::Beginner, deals)
}

fn finished(terms: &ChallengeTerms, luck: u64) -> SavedGame {
    play(begun(terms, luck), luck, TO_THE_END)
}

fn meeting(mut own: SavedGame, other: &SavedGame) -> SavedGame {
    let attempt = other.rival_link("Šime").unwrap().attempt;
    own.challenge.as_mut().unwrap().meet(attempt);
    own
}

#[test]
fn the_longest_challenge_of_any_game_fits_a_link_and_the_store() {
    let mut rng = rng(1);
    for (variant, seed) in Variant::ALL.into_iter().cycle().zip(0..20) {
        let options = Options::random(variant, &mut rng);
        let terms = ChallengeTerms::new(
            options,
            u64::MAX - seed,
            Level::Beginner,
            ChallengeTerms::MOST_DEALS,
        );
        let saved = finished(&terms, seed);
        assert!(saved.is_finished());
        assert_eq!(
            Comparison::new(&saved.game, None).deals.len(),
            ChallengeTerms::MOST_DEALS
        );
        let link = saved.rival_link(&"🂡".repeat(60)).unwrap();
        assert!(link.to_string().len() < 1_700, "{link}");
        assert_eq!(RivalLink::parse(&link.to_string()), Ok(link));
        let met = meeting(play(begun(&terms, 99), 99, 70), &saved);
        assert_eq!(SavedGame::read(&met.write()), Ok(met));
    }
}

#[test]
fn both_play_the_same_cards_and_see_the_same_comparison() {
    for variant in Variant::ALL {
        let terms = terms(variant, 7, 4);
        let anna = finished(&terms, 1);
        let link = RivalLink::parse(&anna.rival_link("Anna").unwrap().to_string()).unwrap();
        let bruno = finished(&link.terms, 2);
        assert!(
            anna.game
                .deals()
                .map(|it| it.setup)
                .eq(bruno.game.deals().map(|it| it.setup))
        );
        let hers = Comparison::new(&anna.game, Some(&bruno.game));
        let his = Comparison::new(&bruno.game, Some(&link.attempt.game));
        assert_eq!(hers.verdict(), his.verdict().map(Ordering::reverse));
        assert_eq!(hers.own_total(), anna.game.scores()[0]);
        let fewer = hers.own_total().cmp(&his.own_total()).reverse();
        assert!(variant != Variant::Traversone || hers.verdict() == Some(fewer));
        assert!(hers.deals.iter().any(|deal| deal.fork.is_some()));
        for (hers, his) in hers.deals.iter().zip(&his.deals) {
            assert_eq!((Some(hers.own), hers.theirs), (his.theirs, Some(his.own)));
            assert_eq!(
                hers.fork.map(|it| (it.trick, it.own)),
                his.fork.map(|it| (it.trick, it.theirs))
            );
            // However the earlier deals went, the bots repeat themselves until the people differ.
            assert!(hers.fork.is_none_or(|fork| fork.seat == Seat::default()));
        }
    }
}

#[test]
fn a_friends_later_deals_are_not_shown() {
    let terms = terms(Variant::Tressette, 3, 4);
    let (own, theirs) = (play(begun(&terms, 1), 1, 60), finished(&terms, 2));
    assert_eq!(
        Comparison::new(&own.game, Some(&theirs.game)).deals.len(),
        1
    );
    assert_eq!(own.rival_link(""), None);
}

#[test]
fn a_link_with_any_character_changed_or_cut_off_is_refused() {
    let saved = finished(&terms(Variant::Terziglio, 5, 2), 1);
    let link = saved.rival_link("Anna").unwrap().to_string();
    for at in RivalLink::ROUTE.len()..link.len() {
        let other = if &link[at..=at] == "a" { "b" } else { "a" };
        let changed = [&link[..at], other, &link[at + 1..]].concat();
        for text in [&changed, &link[..at]] {
            assert_eq!(
                RivalLink::parse(text),
                Err(RivalLinkError::Damaged),
                "{text}"
            );
        }
    }
    for text in [
        format!("{link})."),
        format!("{link}&fbclid=1"),
        link.replace('&', "&amp;"),
    ] {
        assert_eq!(RivalLink::parse(&text), RivalLink::parse(&link));
    }
    assert_eq!(
        RivalLink::parse(&link.repeat(30)),
        Err(RivalLinkError::TooLong)
    );
}

#[test]
fn moves_are_replayed_even_under_a_good_check() {
    let link = finished(&terms(Variant::Tressette, 5, 1), 1)
        .rival_link("")
        .unwrap()
        .to_string();
    let body = &link[RivalLink::ROUTE.len()..link.find("&check").unwrap()];
    let parse = |body: String| RivalLink::parse(&RivalLink::sealed(&body)).err();
    assert_eq!(parse(body.into()), None);
    let swapped = [&body[..2], &body[3..4], &body[2..3], &body[4..]].concat();
    let unfinished = [&body[..41], &body[42..]].concat();
    for body in [
        swapped,
        unfinished,
        body.replace("seed=5", "seed=6"),
        body.replace("beginner", "master"),
    ] {
        assert_eq!(parse(body), Some(RivalLinkError::Illegal));
    }
    assert_eq!(
        parse(body.replacen('1', "2", 1)),
        Some(RivalLinkError::Newer)
    );
}

#[test]
fn bots_confirm_their_own_moves_and_no_others() {
    let terms = terms(Variant::Calabrasella, 5, 3);
    let is_confirmed = |saved: SavedGame| {
        let moves = saved.rival_link("").unwrap().attempt.bot_moves(&terms);
        moves.into_iter().all(|(asked, action)| {
            let view = asked.observation.view().unwrap();
            Brain::default()
                .choose(asked.level, &view, asked.seed.into(), &|| false)
                .unwrap()
                == action
        })
    };
    assert!(is_confirmed(finished(&terms, 1)));
    assert!(!is_confirmed(play(
        played(&begun(&terms, 1), 30),
        1,
        TO_THE_END
    )));
}

#[test]
fn other_bots_are_noticed_even_after_an_update_in_mid_challenge() {
    let terms = terms(Variant::Due, 5, 1);
    let same_bots = |own: &SavedGame, other: &SavedGame| {
        let rival = other.rival_link("").unwrap().attempt;
        own.challenge.as_ref().unwrap().met_the_same_bots(&rival)
    };
    let updated_after = |moves| {
        let mut saved = play(begun(&terms, 1), 1, moves);
        saved.challenge.as_mut().unwrap().bots = "0dd".into();
        play(saved, 1, TO_THE_END)
    };
    let current = finished(&terms, 2);
    assert!(same_bots(&current, &updated_after(0)));
    assert!(!same_bots(&current, &updated_after(5)));
    assert!(!same_bots(&updated_after(5), &updated_after(5)));
    assert!(!same_bots(&current, &updated_after(TO_THE_END)));
}

#[test]
fn a_challenge_has_a_table_of_its_own_and_travels_with_its_friends() {
    let terms = terms(Variant::Tressette, 5, 2);
    let own = play(begun(&terms, 1), 1, 50);
    let (here, there) = (
        meeting(own.clone(), &finished(&terms, 2)),
        meeting(own, &finished(&terms, 3)),
    );
    let mut saves = device(&[game(Variant::Tressette, 1, 5), shared(2, 5), here]);
    import(
        &mut saves,
        &export(&mut device(std::slice::from_ref(&there))),
    )
    .unwrap();
    let merged = saves.at(Slot::of(&there)).unwrap();
    assert_eq!(
        (
            saves.at_tables().len(),
            merged.challenge.unwrap().rivals.len()
        ),
        (3, 2)
    );
    saves.start(&begun(&terms, 4));
    assert_eq!(
        (saves.at_tables().len(), saves.outbox()[0].id),
        (3, there.id)
    );
    assert!(terms.may_have(there.id) && !terms.may_have(shared(2, 0).id));
}

#[test]
fn the_stored_form_and_the_link_are_still_read() {
    let text = include_str!("../../../tests/fixtures/saved-2-challenge.json");
    let saved = SavedGame::read(text).unwrap();
    assert_eq!(
        (saved.write().replace("\"version\":3", "")).replace("\"version\":5", ""),
        text.trim()
            .replace("\"version\":2", "")
            .replace("\"version\":1", "")
    );
    let link = include_str!("../../../fuzz/seeds/challenge.txt")
        .lines()
        .next();
    let link = RivalLink::parse(link.unwrap()).unwrap();
    assert_eq!(saved.challenge.unwrap().rivals, [link.attempt]);
    for damaged in [
        text.replacen("\"shuffles\":[", "\"shuffles\":[90,", 1),
        text.replacen("\"seed\":5", "\"seed\":6", 1),
    ] {
        assert!(matches!(
            SavedGame::read(&damaged),
            Err(FormatError::Damaged(_))
        ));
    }
}

#[test]
fn a_starting_link_names_what_is_wrong_with_it() {
    let link =
        ChallengeLink::parse("#/challenge/Terziglio?seed=3&amp;deals=6&pace=instant.").unwrap();
    assert_eq!((link.terms(0).deals(), link.terms(0).seed), (6, 3));
    assert_eq!(ChallengeLink::parse(&link.to_string()), Ok(link));
    assert!(
        !ChallengeLink::parse("#/challenge/tressette")
            .unwrap()
            .is_complete()
    );
    for (query, named) in [
        ("deals=0", "1–10"),
        ("deals=11", "1–10"),
        ("deals=x", "\"x\""),
        ("level=master", "expert"),
    ] {
        let error = ChallengeLink::parse(&format!("#/challenge/tressette?{query}")).unwrap_err();
        assert!(error.to_string().contains(named), "{error}");
    }
}

#[test]
fn attempts_are_compared_only_if_they_met_the_same_bots() {
    let terms = terms(Variant::Due, 5, 1);
    let own = finished(&terms, 1);
    let mut rival = finished(&terms, 2).rival_link("").unwrap().attempt;
    assert!(Comparison::of(&own, Some(&rival)).verdict().is_some());
    rival.bots = "0dd".into();
    let compared = Comparison::of(&own, Some(&rival));
    assert_eq!(compared, Comparison::of(&own, None));
    assert_eq!(compared.verdict(), None);
}
