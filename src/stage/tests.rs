use super::{fan::ASPECT, *};
use crate::{
    cards::{Card, CardSet, Pack, Seat, Suit},
    play::{
        Beat,
        tests::{Device, company, every_table},
    },
    rules::{
        Action, Game, Illegal, Options, Setup, Signal, Variant,
        tests::{cards, random_cards, rng},
    },
    text::{self, Language},
};

const YOU: Seat = Seat::new(0);

#[test]
fn every_beat_has_its_words() {
    for (options, seed) in every_table() {
        text::choose(Language::ALL[seed as usize % 3], Pack::Neapolitan);
        let cast = Cast::new(&company(options, 1));
        Device::play(options, 1, seed, |_, beats| {
            for Beat { scene, .. } in beats {
                let speeches = scene.table().seats().filter_map(|seat| scene.speech(seat));
                let spoken = speeches.flat_map(|speech| [speech.word, speech.meaning]);
                let mut words = spoken.chain(scene.announcement(&cast));
                assert_eq!(words.find(|words| words.contains('⟨')), None);
            }
        });
    }
}

#[test]
fn any_hand_fits_its_box_with_a_strip_to_tap() {
    let mut rng = rng(3);
    for (width, height) in [
        (348.0, 195.0),
        (378.0, 245.0),
        (750.0, 126.0),
        (772.0, 267.0),
        (1392.0, 233.0),
    ] {
        for (full, count) in [10, 12, 13]
            .into_iter()
            .flat_map(|full| (0..=17).map(move |count| (full, count)))
        {
            for _ in 0..20 {
                let hand = random_cards(CardSet::PACK, count, &mut rng);
                let gone = random_cards(CardSet::PACK - hand, full - count.min(full), &mut rng);
                let Fan { card_width, places } = Fan::new(hand, gone, full, width, height);
                assert!(places.iter().map(|place| place.card).eq(sorted(hand)));
                assert!(
                    card_width >= 60.0,
                    "{count} cards in {width}x{height} are {card_width} wide"
                );
                for Place {
                    x,
                    y,
                    width: across,
                    height: down,
                    ..
                } in places
                {
                    assert!(
                        across >= 41.9 && down >= 41.9,
                        "{count} cards in {width}x{height}: {across}x{down}"
                    );
                    assert!(
                        x > -0.1
                            && y > -0.1
                            && x + card_width < width + 0.1
                            && y + card_width * ASPECT < height + 0.1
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
    let row_of = |places: &[Place], card: Card| {
        places
            .iter()
            .find(|place| place.card == card)
            .map(|place| place.y)
    };
    let (before, after) = (rows(CardSet::EMPTY), rows(cards("3d 2d")));
    assert!(
        after
            .iter()
            .all(|place| row_of(&before, place.card) == Some(place.y))
    );
}

#[test]
fn a_tap_lifts_a_second_plays_and_a_refusal_says_why() {
    let hands = [
        "3d 2d Ad 3c Ac As 3s 4b 5b Kd",
        "2c Kc Qc Ks Qs 3b 2b Ab Kb Jc",
        "4d Qd Jd 5d 7c 2s Js 7s Qb Jb",
        "7d 6d 6c 5c 4c 6s 5s 4s 7b 6b",
    ];
    let setup = Setup::new(
        Options::new(Variant::Tressette),
        Seat::new(3),
        &hands.map(cards),
        &[],
    )
    .unwrap();
    let mut game = Game::arranged(setup, 0);
    let (view, mut selection) = (game.deal().view(YOU), Selection::default());
    let [three, four, two] = ["3d", "4b", "2c"].map(|card| card.parse::<Card>().unwrap());

    selection.toggle_signal(&view, Signal::Volo);
    assert_eq!(selection.touch(&view, three, true), None);
    assert_eq!(selection.refusal, Some(Illegal::UntrueSignal(Signal::Volo)));
    selection.toggle_signal(&view, Signal::Busso);
    assert_eq!(
        [three, four].map(|card| selection.touch(&view, card, false)),
        [None, None]
    );
    assert_eq!(
        selection.touch(&view, four, false),
        Some(Action::Play(four, Some(Signal::Busso)))
    );

    game.apply("4b".parse().unwrap()).unwrap();
    let mut selection = Selection::default();
    assert_eq!(selection.touch(&game.deal().turn_view(), two, true), None);
    assert_eq!(selection.refusal, Some(Illegal::MustFollow(Suit::Clubs)));
}

#[test]
fn a_discard_takes_no_more_cards_than_the_rules_allow() {
    let mut device = Device::at_auction(Variant::Calabrasella);
    device.make("play".parse().unwrap());
    let (view, mut selection) = (device.client.scene().view, Selection::default());
    assert_eq!(
        selection.action(&view),
        Some(Action::Discard(CardSet::EMPTY))
    );
    view.hand
        .iter()
        .take(5)
        .for_each(|card| assert_eq!(selection.touch(&view, card, true), None));
    assert_eq!(
        selection.refusal,
        Some(Illegal::WrongCount {
            min: 0,
            max: 4,
            found: 5
        })
    );
    assert_eq!(
        selection.action(&view),
        Some(Action::Discard(view.hand.iter().take(4).collect()))
    );
}
