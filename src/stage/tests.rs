use super::{fan::ASPECT, script::FULL_TRICK, *};
use crate::{
    bots::{Level, is_dull},
    cards::{Card, CardSet, PerSeat, Seat, Suit},
    rules::{
        Action, Choice, Game, Illegal, Move, Options, Phase, SeenAction, Setting, Setup, Signal, Variant,
        tests::{cards, each_option, random_action, random_cards, rng},
    },
    store::Player,
    text::{self, Language, Pack},
};

const YOU: Seat = Seat::new(0);
const ALONE: PerSeat<bool> = PerSeat([true, false, false, false]);

fn drain(session: &mut Session) -> Vec<Beat> {
    let beats = std::iter::from_fn(|| session.next_beat()).collect();
    session.draw_curtain();
    beats
}

fn act(session: &mut Session, action: &str) {
    session.make(action.parse().unwrap()).unwrap();
}

/// Plays two deals at random, handing `check` the beats that follow each move.
fn play(options: Options, humans: PerSeat<bool>, seed: u64, mut check: impl FnMut(&Session, &[Beat])) {
    let (mut session, mut rng) = (Session::new(Game::new(options, seed), humans, None), rng(seed));
    loop {
        let beats = drain(&mut session);
        check(&session, &beats);
        match session.awaiting() {
            Awaiting::GameOver => return,
            Awaiting::Continue if session.game().standing().played == 2 => return,
            Awaiting::Continue => act(&mut session, "next"),
            Awaiting::Curtain(_) => session.reveal(),
            Awaiting::Bots | Awaiting::Decision(_) => {
                session.make(Move::Act(random_action(&session.game().deal().turn_view(), &mut rng))).unwrap();
            }
        }
    }
}

fn every_table() -> impl Iterator<Item = (Options, u64)> {
    Variant::ALL.into_iter().flat_map(each_option).zip(0..)
}

#[test]
fn every_full_trick_stays_and_every_beat_has_its_words() {
    for (options, seed) in every_table() {
        text::choose(Language::ALL[seed as usize % 3], Pack::Neapolitan);
        let mut players = vec![Player::Human(String::new())];
        players.resize(options.layout().seats, Player::Bot(Level::Club));
        let (cast, mut full_tricks) = (Cast::new(&players), 0);
        play(options, ALONE, seed, |session, beats| {
            for Beat { scene, hold } in beats {
                let speeches = scene.table().seats().filter_map(|seat| scene.speech(seat));
                let mut words =
                    speeches.flat_map(|speech| [speech.word, speech.meaning]).chain(scene.announcement(&cast));
                assert_eq!(words.find(|words| words.contains('⟨')), None);
                if scene.moment == Moment::FullTrick {
                    assert_eq!((scene.trick().0.len(), *hold), (options.layout().seats, FULL_TRICK));
                    assert_eq!(scene.trick().best().map(|best| best.seat), scene.spotlight());
                    assert!((scene.trick().cards() & scene.view.hand).is_empty());
                    full_tricks += 1;
                }
            }
            assert_eq!(
                full_tricks,
                session.game().deals().map(|deal| deal.state.table().tricks().len()).sum::<usize>()
            );
        });
    }
}

#[test]
fn between_humans_a_hand_shows_only_to_the_one_who_lifted_the_curtain() {
    for (options, seed) in every_table() {
        let (mut holder, mut round) = (None, 0);
        play(options, PerSeat([true, true, false, false]), seed, |session, beats| {
            for scene in beats.iter().map(|beat| beat.scene) {
                if std::mem::replace(&mut round, scene.round) != scene.round {
                    holder = None;
                }
                assert!(scene.view.hand.is_empty() || holder == Some(scene.view.seat));
                if let Moment::Acted(seat, SeenAction::Open(Action::Discard(cards))) = scene.moment {
                    assert!(cards.is_empty() || holder == Some(seat));
                }
            }
            if let Awaiting::Curtain(next) = session.awaiting() {
                let view = session.scene().view;
                assert_eq!((view.hand | view.dealt | view.discards, view.gift), (CardSet::EMPTY, None));
                holder = Some(next);
            }
            let reloaded = Session::new(session.game().clone(), PerSeat([true, true, false, false]), None);
            assert!(reloaded.scene().view.hand.is_empty());
        });
    }
}

/// A three-hand game in which the human speaks first.
fn auction(variant: Variant) -> Session {
    let setup = Setup::shuffled(Options::new(variant), Seat::new(2), 1, 0);
    Session::new(Game::arranged(setup, 1), ALONE, None)
}

#[test]
fn three_passes_lead_to_the_next_hand_within_a_second_even_at_slow_pace() {
    for variant in [Variant::Calabrasella, Variant::Terziglio] {
        let mut session = auction(variant);
        drain(&mut session);
        (0..3).for_each(|_| act(&mut session, "pass"));
        let beats = drain(&mut session);
        let dealing = beats.iter().position(|beat| beat.scene.moment == Moment::Dealing).unwrap();
        assert!(beats[..dealing].iter().map(|beat| beat.millis(160)).sum::<u32>() < 1000);
        assert_eq!((session.scene().round, session.game().table().phase), (2, Phase::Bid));
    }
}

#[test]
fn dull_deals_are_skipped_unseen_and_only_when_wanted() {
    let mut skipped = 0;
    for seed in 0..40 {
        let game = Game::new(Options::new(Variant::Calabrasella), seed);
        assert_eq!(Session::new(game.clone(), ALONE, None).game(), &game);
        let mut session = Session::new(game.clone(), ALONE, Some(is_dull));
        assert!(session.game().deals().all(|deal| deal.skipped == is_dull(&deal.setup)));
        let hand = session.scene().view.hand;
        assert!(drain(&mut session).iter().all(|beat| beat.scene.view.hand == hand));
        skipped += session.game().deals().count() - 1;

        let arranged = Game::arranged(game.current().setup, seed);
        assert_eq!(Session::new(arranged.clone(), ALONE, Some(|_| true)).game(), &arranged);
    }
    assert!(skipped > 0);
}

#[test]
fn a_human_is_asked_about_a_redeal_only_with_a_hand_that_may_have_one() {
    let options = Options::new(Variant::Tressette).with(Setting::Redeal, Choice::On);
    let mut asked = 0;
    for seed in 0..300 {
        let session = Session::new(Game::arranged(Setup::shuffled(options, Seat::new(3), seed, 0), seed), ALONE, None);
        let poor = session.scene().view.hand.thirds() < 3;
        assert_eq!(session.awaiting(), if poor { Awaiting::Decision(Phase::Redeal) } else { Awaiting::Bots });
        asked += usize::from(poor);
    }
    assert!(asked > 0);
}

#[test]
fn anticlockwise_the_next_player_sits_on_the_right() {
    let sides = |variant, direction| {
        let game = Game::new(Options::new(variant).with(Setting::Direction, direction), 0);
        let scene = Scene::of(game.deal().view(Seat::new(1)));
        let seats = game.table().layout.seats;
        (0..seats).map(|turn| scene.side(Seat::new(1).after(turn, seats)).id()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(sides(Variant::Tressette, Choice::Anticlockwise), "south east north west");
    assert_eq!(sides(Variant::Tressette, Choice::Clockwise), "south west north east");
    assert_eq!(sides(Variant::Calabrasella, Choice::Anticlockwise), "south east west");
    assert_eq!(sides(Variant::Calabrasella, Choice::Clockwise), "south west east");
    assert_eq!(sides(Variant::Due, Choice::Clockwise), "south north");
}

#[test]
fn any_hand_fits_its_box_with_a_strip_to_tap() {
    let mut rng = rng(3);
    for (width, height) in [(348.0, 195.0), (378.0, 245.0), (750.0, 126.0), (772.0, 267.0), (1392.0, 233.0)] {
        for (full, count) in [10, 12, 13].into_iter().flat_map(|full| (0..=17).map(move |count| (full, count))) {
            for _ in 0..20 {
                let hand = random_cards(CardSet::PACK, count, &mut rng);
                let gone = random_cards(CardSet::PACK - hand, full - count.min(full), &mut rng);
                let Fan { card_width, places } = Fan::new(hand, gone, full, width, height);
                assert!(places.iter().map(|place| place.card).eq(sorted(hand)));
                assert!(card_width >= 60.0, "{count} cards in {width}x{height} are {card_width} wide");
                for Place { x, y, width: across, height: down, .. } in places {
                    assert!(across >= 41.9 && down >= 41.9, "{count} cards in {width}x{height}: {across}x{down}");
                    assert!(
                        x > -0.1 && y > -0.1 && x + card_width < width + 0.1 && y + card_width * ASPECT < height + 0.1
                    );
                }
            }
        }
    }
}

#[test]
fn a_card_keeps_its_row_while_others_are_played() {
    let dealt = cards("3d 2d Ad 4s 5s 6s 3c 2c Kb 4b");
    let rows = |gone: CardSet| Fan::new(dealt - gone, gone, 10, 348.0, 195.0).places;
    let row_of = |places: &[Place], card: Card| places.iter().find(|place| place.card == card).map(|place| place.y);
    let (before, after) = (rows(CardSet::EMPTY), rows(cards("3d 2d")));
    assert!(after.iter().all(|place| row_of(&before, place.card) == Some(place.y)));
}

#[test]
fn a_tap_lifts_a_second_plays_and_a_refusal_says_why() {
    let hands = [
        "3d 2d Ad 3c Ac As 3s 4b 5b Kd",
        "2c Kc Qc Ks Qs 3b 2b Ab Kb Jc",
        "4d Qd Jd 5d 7c 2s Js 7s Qb Jb",
        "7d 6d 6c 5c 4c 6s 5s 4s 7b 6b",
    ];
    let setup = Setup::new(Options::new(Variant::Tressette), Seat::new(3), &hands.map(cards), &[]).unwrap();
    let mut game = Game::arranged(setup, 0);
    let (view, mut selection) = (game.deal().view(YOU), Selection::default());
    let [three, four, two] = ["3d", "4b", "2c"].map(|card| card.parse::<Card>().unwrap());

    selection.toggle_signal(&view, Signal::Volo);
    assert_eq!(selection.touch(&view, three, true), None);
    assert_eq!(selection.refusal, Some(Illegal::UntrueSignal(Signal::Volo)));
    selection.toggle_signal(&view, Signal::Busso);
    assert_eq!([three, four].map(|card| selection.touch(&view, card, false)), [None, None]);
    assert_eq!(selection.touch(&view, four, false), Some(Action::Play(four, Some(Signal::Busso))));

    game.apply("4b".parse().unwrap()).unwrap();
    let mut selection = Selection::default();
    assert_eq!(selection.touch(&game.deal().turn_view(), two, true), None);
    assert_eq!(selection.refusal, Some(Illegal::MustFollow(Suit::Clubs)));
}

#[test]
fn a_discard_takes_no_more_cards_than_the_rules_allow() {
    let mut session = auction(Variant::Calabrasella);
    act(&mut session, "play");
    let (view, mut selection) = (session.scene().view, Selection::default());
    assert_eq!(selection.action(&view), Some(Action::Discard(CardSet::EMPTY)));
    view.hand.iter().take(5).for_each(|card| assert_eq!(selection.touch(&view, card, true), None));
    assert_eq!(selection.refusal, Some(Illegal::WrongCount { min: 0, max: 4, found: 5 }));
    assert_eq!(selection.action(&view), Some(Action::Discard(view.hand.iter().take(4).collect())));
}
