//! What the house rules on declarations, signals and the opening lead let each seat know and do.

use rand::{RngExt, seq::IteratorRandom};

use crate::{
    bots::Brain,
    cards::{Card, CardSet, Pack, Seat, Suit},
    coach::Hint,
    play::{
        Awaiting, Level, Moment, sure_lead,
        tests::{Device, company, host_of},
    },
    record::Observation,
    rules::{
        Action, Game, GameDeal, Illegal, Move, Options, Phase, Setup, Signal, Variant,
        tests::{cards, random_deal, rng},
    },
    stage::{Cast, Combination, Frame, People},
    text::{self, Language},
};

/// Seat 0 holds 9 points of declarations, seat 1 has 3, and the others none.
const HANDS: [&str; 4] = [
    "3d 2d Ad 3c Ac As 3s 4b 5b Kd",
    "2c Kc Qc Ks Qs 3b 2b Ab Kb Jc",
    "4d Qd Jd 5d 7c 2s Js 7s Qb Jb",
    "7d 6d 6c 5c 4c 6s 5s 4s 7b 6b",
];
const TIMINGS: [&str; 3] = ["before-play", "after-first-trick", "first-card"];

fn options(rules: &[(&str, &str)]) -> Options {
    let mut options = Options::new(Variant::Tressette);
    rules
        .iter()
        .for_each(|(key, value)| options.set(key, value).unwrap());
    options
}

fn by_hand(timing: &str) -> Options {
    options(&[("claims", "by-hand"), ("declarations", timing)])
}

fn setup(options: Options, hands: [&str; 4]) -> Setup {
    Setup::new(options, Seat::new(3), &hands.map(cards), &[]).unwrap()
}

fn after(options: Options, actions: &[&str]) -> GameDeal {
    let mut deal = GameDeal::new(setup(options, HANDS), None);
    actions
        .iter()
        .for_each(|it| deal.apply(it.parse().unwrap()).unwrap());
    deal
}

#[test]
fn with_the_first_card_each_seat_has_heard_only_those_before_it() {
    let options = options(&[("declarations", "first-card")]);
    for (actions, heard) in [
        (&[][..], [0, 0]),
        (&["4b"], [9, 0]),
        (&["4b", "3b"], [9, 3]),
    ] {
        let deal = after(options, actions);
        let view = Observation::of(&deal, deal.state.table().turn)
            .view()
            .unwrap();
        assert_eq!(
            [0, 1].map(|seat| view.table.declared(Seat::new(seat))),
            heard
        );
    }
}

#[test]
fn a_declaration_by_hand_shows_only_its_own_cards_and_a_false_one_is_refused() {
    let deal = after(by_hand("before-play"), &["declare 3d 3c 3s"]);
    assert_eq!(deal.state.table().shown(Seat::new(0)), cards("3d 3c 3s"));
    assert_eq!(deal.state.missed(Seat::new(0)).points(), 6);

    let view = after(by_hand("before-play"), &[]).state.turn_view();
    assert_eq!(view.legal_actions().len(), 8);
    let four = "declare Ad Ac As Ab".parse().unwrap();
    assert_eq!(
        view.check(four),
        Err(Illegal::UntrueDeclaration(CardSet::ACES))
    );
    text::choose(Language::En, Pack::Neapolitan);
    let say = |ids: &[&str]| {
        let named: Vec<_> = Combination::all()
            .filter(|it| ids.contains(&&*it.id()))
            .collect();
        Combination::declare(&view, &named).map(|action| action.to_string())
    };
    assert_eq!(
        say(&["3-A", "napoletana-d"]).unwrap(),
        "declare Ad 2d 3d, Ad Ac As"
    );
    assert_eq!(
        say(&["3-3", "4-A"]).unwrap_err(),
        "“Four aces” is not true of your hand."
    );
}

#[test]
fn the_review_says_what_was_declared_and_missed() {
    text::choose(Language::En, Pack::Neapolitan);
    let options = by_hand("first-card");
    let actions = [
        "declare 3d 2d Ad, 3d 3c 3s",
        "4b",
        "declare",
        "3b",
        "declare",
        "Jb",
        "declare",
        "6b",
    ];
    let cast = Cast::new(&company(options, 1), People::default());
    let frames = Frame::all(&after(options, &actions));
    let captions: Vec<String> = frames.iter().map(|frame| frame.caption(&cast)).collect();
    assert_eq!(captions.len(), 2);
    assert!(captions[0].starts_with("You declare 6: "), "{captions:?}");
    assert!(captions[0].ends_with("You did not declare 3: Three aces, without clubs."));
    assert!(
        captions[1].ends_with("did not declare 3: Napoletana in clubs."),
        "{captions:?}"
    );
}

/// Seat 0 lets nine points pass in one deal, and has none in the other.
#[test]
fn a_silence_looks_and_lasts_the_same_whatever_it_hides() {
    let story = |timing, hands, people| {
        let mut device = Device::new(host_of(
            Game::arranged(setup(by_hand(timing), hands), 1),
            people,
        ));
        let (mut story, mut trick) = (Vec::new(), ["5b", "3b", "Jb", "6b"].into_iter());
        loop {
            let beats = device.beats();
            let beats: Vec<(Moment, u32)> =
                beats.iter().map(|it| (it.scene.moment, it.hold)).collect();
            let awaiting = device.client.awaiting();
            let heard = serde_json::to_string(&device.host.update_for(Seat::new(1))).unwrap();
            story.push((beats, awaiting, device.host.undoable(), heard));
            let action = match device.host.game().table().phase {
                _ if matches!(awaiting, Awaiting::Curtain(_)) => {
                    device.client.reveal();
                    continue;
                }
                Phase::Declare => Some("declare"),
                _ => trick.next(),
            };
            match action {
                Some(action) => device.make(action.parse().unwrap()),
                None => return story,
            }
        }
    };
    let poor = [
        "3d 2d 7d 6c Ac 6s 3s 4b 5b Kd",
        HANDS[1],
        HANDS[2],
        "Ad 6d 3c 5c 4c As 5s 4s 7b 6b",
    ];
    for (timing, people) in TIMINGS.into_iter().flat_map(|it| [(it, 1), (it, 4)]) {
        let rich = story(timing, HANDS, people);
        assert!(
            rich.iter()
                .any(|step| step.1 == Awaiting::Decision(Phase::Declare))
        );
        assert_eq!(rich, story(timing, poor, people), "{timing}");
    }
}

#[test]
fn every_level_and_the_hint_make_every_declaration() {
    let mut brain = Brain::default();
    for (level, timing) in Level::ALL
        .into_iter()
        .flat_map(|level| TIMINGS.map(|it| (level, it)))
    {
        let mut deal = after(by_hand(timing), &[]).state;
        while !deal.table().have_all_declared() {
            let view = deal.turn_view();
            let action = brain.choose(level, &view, 1, &|| true).unwrap();
            if level == Level::Master && view.phase() == Phase::Declare {
                let hint = Hint::new(
                    &mut brain.searcher(Variant::Tressette, &|| true).unwrap(),
                    &view,
                );
                assert_eq!(hint.action, action);
            }
            deal.apply(action).unwrap();
        }
        assert_eq!(
            [0, 1].map(|seat| deal.table().side_declared(Seat::new(seat))),
            [9, 3]
        );
    }
}

#[test]
fn a_liar_at_every_lead_stops_no_bot_and_no_hint_and_the_bots_tell_the_truth() {
    let (mut rng, mut brain, mut lies) = (rng(7), Brain::default(), 0);
    for (level, deals) in Level::ALL.into_iter().zip([40, 40, 10, 3]) {
        for _ in 0..deals {
            let mut deal = random_deal(options(&[("signals", "free")]), &mut rng);
            while !deal.state.table().is_over() {
                let view = Observation::of(&deal, deal.state.table().turn)
                    .view()
                    .unwrap();
                if level == Level::Master && view.seat.index() == 2 {
                    let hint = Hint::new(
                        &mut brain.searcher(Variant::Tressette, &|| true).unwrap(),
                        &view,
                    );
                    assert!(view.check(hint.action).is_ok());
                    assert!(hint.forecast.is_none_or(|it| it.points.is_finite()));
                }
                let mut action = brain.choose(level, &view, rng.random(), &|| true).unwrap();
                if let Action::Play(card, Some(word @ (Signal::Volo | Signal::Striscio))) = action {
                    assert_eq!(word, view.true_word(card));
                }
                if view.seat.index() < 2 && view.may_signal() {
                    let card = view.hand.iter().choose(&mut rng).unwrap();
                    let is_last = view.true_word(card) == Signal::Volo;
                    action = Action::Play(
                        card,
                        Some(if is_last {
                            Signal::Striscio
                        } else {
                            Signal::Volo
                        }),
                    );
                    lies += 1;
                }
                deal.apply(action).unwrap();
            }
        }
    }
    assert!(lies > 300, "{lies}");
}

#[test]
fn a_free_volo_is_likely_but_not_certain_until_its_speaker_is_caught() {
    let options = options(&[("signals", "free"), ("declarations", "off")]);
    let (mut rng, mut brain) = (rng(8), Brain::default());
    let searcher = brain.searcher(Variant::Tressette, &|| false).unwrap();
    let mut with_clubs = |actions: &[&str]| {
        let view = after(options, actions).state.turn_view();
        assert!(
            !view
                .could_hold(Seat::new(0))
                .in_suit(Suit::Clubs)
                .is_empty()
        );
        let worlds = searcher.worlds(&view);
        let mut holds = || {
            !worlds(&mut rng).hands()[Seat::new(0)]
                .in_suit(Suit::Clubs)
                .is_empty()
        };
        (0..1000).filter(|_| holds()).count()
    };
    let believed = with_clubs(&["volo 4b"]);
    assert!((5..200).contains(&believed), "{believed}");
    let caught = with_clubs(&[
        "volo Kd", "Jc", "4d", "6d", "volo 3d", "Qc", "5d", "7d", "volo 4b",
    ]);
    assert!(caught > 500, "{caught}");
}

#[test]
fn no_claim_of_the_last_tricks_rests_on_a_free_volo() {
    let mut rng = rng(9);
    let free = options(&[("signals", "free")]);
    for _ in 0..300 {
        let mut said = random_deal(free, &mut rng).state;
        let mut unsaid = said;
        while !said.table().is_over() {
            let view = said.turn_view();
            assert_eq!(view.whereabouts(), unsaid.turn_view().whereabouts());
            assert_eq!(sure_lead(&view), sure_lead(&unsaid.turn_view()));
            let card = view.legal_cards().iter().choose(&mut rng).unwrap();
            said.apply(Action::Play(
                card,
                view.may_signal().then_some(Signal::Volo),
            ))
            .unwrap();
            unsaid.apply(Action::Play(card, None)).unwrap();
        }
    }
}

#[test]
fn the_four_of_coins_opens_the_first_deal_and_the_deal_then_passes_as_usual() {
    let (four, mut moved): (Card, _) = ("4d".parse().unwrap(), 0);
    for seed in 0..20 {
        let mut game = Game::new(
            options(&[
                ("opening", "four-of-coins"),
                ("sweeps", "off"),
                ("target", "51"),
            ]),
            seed,
        );
        let (leader, by_lot) = (game.turn().unwrap(), Game::new(options(&[]), seed));
        assert!(game.view(leader).hand.contains(four));
        assert_eq!(game.deal().hands(), by_lot.deal().hands());
        assert!(game.seats().all(|seat| {
            game.view(seat)
                .whereabouts()
                .certain(leader.index())
                .contains(four)
        }));
        moved += usize::from(by_lot.turn() != Some(leader));
        while let Some(seat) = game.turn() {
            game.apply(Move::Act(game.view(seat).legal_actions()[0]))
                .unwrap();
        }
        game.apply(Move::Next).unwrap();
        assert_eq!(game.table().dealer, leader);
    }
    assert!(moved > 10);
}
