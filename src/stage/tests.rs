use super::*;
use crate::{
    cards::{Card, CardSet, Pack, PerSeat, Seat, Suit},
    play::{
        Beat, Moment, Scene,
        tests::{Device, company, every_table},
    },
    rules::{
        Action, Game, Illegal, Options, Ranking, Setting, Setup, Sides, Signal, Variant, View,
        tests::{cards, each_option, random_cards, random_deal, rng},
    },
    text::{self, Language},
};

const YOU: Seat = Seat::new(0);
const HANDS: [&str; 4] = [
    "3d 2d Ad 3c Ac As 3s 4b 5b Kd",
    "2c Kc Qc Ks Qs 3b 2b Ab Kb Jc",
    "4d Qd Jd 5d 7c 2s Js 7s Qb Jb",
    "7d 6d 6c 5c 4c 6s 5s 4s 7b 6b",
];

#[test]
fn every_beat_has_its_words() {
    for (options, seed) in every_table() {
        text::choose(Language::ALL[seed as usize % 3], Pack::Neapolitan);
        let cast = Cast::new(&company(options, 1), People::default());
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
        (348.0, 170.0),
        (378.0, 245.0),
        (738.0, 95.0),
        (772.0, 267.0),
        (1392.0, 233.0),
    ] {
        for (full, count) in [10, 12, 13]
            .into_iter()
            .flat_map(|full| (0..=17).map(move |count| (full, count)))
        {
            for pack in Pack::ALL.into_iter().cycle().take(20) {
                let hand = random_cards(CardSet::PACK, count, &mut rng);
                let gone = random_cards(CardSet::PACK - hand, full - count.min(full), &mut rng);
                let Fan {
                    card_width, places, ..
                } = Fan::new(
                    hand,
                    sorted(hand | gone).collect(),
                    full,
                    pack,
                    (width, height),
                );
                assert!(places.iter().map(|place| place.card).eq(sorted(hand)));
                assert!(
                    card_width * pack.aspect() >= if count > 13 { 83.9 } else { 94.9 },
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
                            && y + card_width * pack.aspect() < height + 0.1
                    );
                }
            }
        }
    }
}

#[test]
fn a_card_keeps_its_place_until_the_hand_closes_between_tricks() {
    let games = [Variant::Tressette, Variant::Traversone, Variant::Due];
    for (variant, pack) in games.into_iter().cycle().zip(Pack::ALL) {
        for (is_single, room) in [
            (false, (348.0, 170.0)),
            (false, (378.0, 245.0)),
            (true, (348.0, 170.0)),
        ] {
            let fan = |view: &View| {
                Fan::of(
                    view,
                    Fan::held(view),
                    (Order::default(), is_single),
                    pack,
                    room,
                )
            };
            let mut deal = random_deal(Options::new(variant), &mut rng(4)).state;
            let mut before = fan(&deal.view(YOU));
            assert_eq!(before.is_closed, is_single);
            while !deal.table().is_over() {
                deal.apply(deal.turn_view().legal_actions()[0]).unwrap();
                let (view, now) = (deal.view(YOU), fan(&deal.view(YOU)));
                let may_move =
                    view.trick().is_empty() && (now.is_closed || variant == Variant::Due);
                assert!(now.places.iter().map(|it| it.card).eq(sorted(view.hand)));
                assert!(now.is_closed || view.hand.len() > 5 && !before.is_closed);
                for place in &now.places {
                    let is_same =
                        |it: &Place| (it.card, it.x, it.y) == (place.card, place.x, place.y);
                    assert!(may_move || before.places.iter().any(is_same), "{place:?}");
                    assert!(is_single || place.width > 41.9, "{place:?}");
                    assert!(place.x > -0.1 && place.x + now.card_width < room.0 + 0.1);
                    assert!(place.y + now.card_width * pack.aspect() < room.1 + 0.1);
                }
                before = now;
            }
        }
    }
}

#[test]
fn the_count_lays_out_every_card_that_scores_and_ends_on_the_sides_points() {
    for variant in [Variant::Tressette, Variant::Briscola] {
        let rules = random_deal(Options::new(variant), &mut rng(5))
            .state
            .table()
            .rules;
        for size in 0..=40 {
            let won = random_cards(CardSet::PACK, size, &mut rng(size as u64));
            let heaps = heaps(rules, won, size % 2 == 0);
            let laid = heaps
                .iter()
                .flat_map(|it| it.cards.clone())
                .collect::<CardSet>();
            assert!(laid.iter().eq(won.iter().filter(|&it| rules.worth(it) > 0)));
            let total = rules.ranking.worth_of(won) + u8::from(size % 2 == 0) * rules.last_trick;
            assert_eq!(heaps.last().map_or(0, |it| it.total), total);
        }
    }
    let rules = random_deal(Options::new(Variant::Tressette), &mut rng(5))
        .state
        .table()
        .rules;
    let heaps = heaps(rules, cards("3d Ac 2d 7s Kb Qb"), true);
    let counted = heaps.iter().map(|it| (it.cards.len(), it.total));
    assert!(counted.eq([(1, 3), (3, 6), (0, 9), (1, 10)]));
}

#[test]
fn a_hand_is_sorted_either_way_and_french_colours_alternate() {
    let sort = |high_to_right, alternates_colours, hand| {
        let order = Order {
            high_to_right,
            alternates_colours,
        };
        let names: Vec<String> = order
            .sort(cards(hand), Ranking::Tressette)
            .iter()
            .map(Card::to_string)
            .collect();
        names.join(" ")
    };
    assert_eq!(sort(false, false, "4d 3d Ac 5b"), "3d 4d Ac 5b");
    assert_eq!(sort(true, false, "4d 3d Ac 5b"), "4d 3d Ac 5b");
    assert_eq!(sort(false, true, "3d Ac 5b"), "3d 5b Ac");
    assert_eq!(sort(false, true, "3d As 5b"), "As 3d 5b");
}

#[test]
fn on_any_cloth_the_parts_keep_apart_and_can_be_touched() {
    let tables = Variant::ALL.into_iter().flat_map(each_option);
    let sizes = tables.filter(|it| it.changes().all(|(setting, _)| setting == Setting::Players));
    let views: Vec<View> = sizes
        .map(|options| Game::new(options, 1).view(YOU))
        .collect();
    let upright = (308..800)
        .step_by(7)
        .flat_map(|w| (254..700).step_by(9).map(move |h| (w, h)));
    let sideways = (540..1400)
        .step_by(11)
        .flat_map(|w| (150..520).step_by(7).map(move |h| (w, h)));
    for (width, height) in upright.chain(sideways).map(|(w, h)| (w as f32, h as f32)) {
        for view in &views {
            let view = *view;
            let layout = view.table.layout;
            let variant = format!("{} for {}", view.options().variant(), layout.seats);
            let (felt, scene) = (
                Felt::new(&view.table.layout, (width, height)),
                Scene::of(view),
            );
            let spots: Vec<Spot> = view.seats().map(|it| felt.spot(scene.side(it))).collect();
            let case = format!("{variant} on {width}x{height}");
            let touched = spots
                .iter()
                .flat_map(|it| [Some(it.plate), it.pile])
                .flatten();
            assert!(
                touched.clone().all(|it| it.width.min(it.height) >= 43.9),
                "{case}"
            );
            assert!(spots.iter().all(|it| it.slot.width >= 48.0), "{case}");
            let piles = spots.iter().filter(|it| it.pile.is_some()).count();
            let has_partners = layout.sides == Sides::Partners;
            if layout.seats == 5 {
                assert!(spots[0].pile.is_some() && [1, 5].contains(&piles), "{case}");
            } else {
                assert_eq!(piles, spots.len() - usize::from(has_partners), "{case}");
            }
            assert!(felt.talon.is_some() || !view.table.has_tactics(), "{case}");
            let around: Vec<Rect> = touched
                .chain(spots.iter().map(|it| it.tags))
                .chain(felt.talon)
                .collect();
            for middle in [vec![felt.panel], spots.iter().map(|it| it.slot).collect()] {
                let parts = [around.clone(), middle].concat();
                for (at, one) in parts.iter().enumerate() {
                    let is_inside = one.x.min(one.y) > -0.1
                        && one.right() < width + 0.1
                        && one.bottom() < height + 0.1;
                    assert!(
                        is_inside && one.width.min(one.height) >= 30.0,
                        "{case}: {one:?}"
                    );
                    for other in &parts[at + 1..] {
                        let across = one.right().min(other.right()) - one.x.max(other.x);
                        let down = one.bottom().min(other.bottom()) - one.y.max(other.y);
                        assert!(across.min(down) < 0.1, "{case}: {one:?} {other:?}");
                    }
                }
            }
        }
    }
}

/// A deal of `variant` in which seat 0 leads.
fn arranged_game(variant: Variant) -> Game {
    let setup = Setup::new(Options::new(variant), Seat::new(3), &HANDS.map(cards), &[]).unwrap();
    Game::arranged(setup, 0)
}

fn arranged(variant: Variant, actions: &[&str]) -> Scene {
    let mut game = arranged_game(variant);
    for action in actions {
        game.apply(action.parse().unwrap()).unwrap();
    }
    Scene::of(game.view(YOU))
}

#[test]
fn a_tag_names_its_declaration_where_there_is_room_and_a_signal_fades() {
    text::choose(Language::It, Pack::Neapolitan);
    let said = |actions: &[&str], width, height| {
        let room = Rect {
            width,
            height,
            ..Rect::default()
        };
        let tags = arranged(Variant::Tressette, actions).tags(YOU, room).tags;
        tags.into_iter()
            .map(|tag| (tag.words, tag.tone))
            .collect::<Vec<_>>()
    };
    let words: Vec<String> = said(&[], 140.0, 50.0).into_iter().map(|it| it.0).collect();
    assert_eq!(
        words,
        [
            "Napoletana a denari",
            "Tre tre, meno bastoni",
            "Tre assi, meno bastoni"
        ]
    );
    assert_eq!(
        said(&[], 90.0, 20.0),
        [("Accuso 9".to_owned(), Tone::Declared)]
    );
    let trick = ["busso 4b", "3b", "Jb", "6b"];
    let tone = |played: usize| said(&trick[..played], 300.0, 90.0).pop().unwrap().1;
    assert_eq!([tone(3), tone(4)], [Tone::Plain, Tone::Faded]);
}

#[test]
fn only_an_ace_that_falls_to_the_other_side_moves_anybody() {
    let moods = |variant, trick: [&str; 4]| {
        let scene = arranged(variant, &trick).at(Moment::FullTrick);
        Seat::all(4)
            .map(|seat| scene.mood(seat))
            .collect::<Vec<_>>()
    };
    let (glad, cross) = (Some(Mood::Glad), Some(Mood::Cross));
    let caught = ["Ac", "2c", "7c", "4c"];
    assert_eq!(moods(Variant::Tressette, caught), [cross, glad, None, None]);
    assert_eq!(
        moods(Variant::Traversone, caught),
        [glad, cross, None, None]
    );
    assert_eq!(
        moods(Variant::Tressette, ["As", "Qs", "2s", "4s"]),
        [None; 4]
    );
}

#[test]
fn winners_and_debtors_are_spoken_of_in_the_right_person() {
    let (options, mut people) = (Options::new(Variant::Traversone), People::default());
    people.rename(Seat::new(2), " Nonna ");
    let cast = Cast::new(&company(options, 1), people);
    let won = |language, seats: [bool; 5]| {
        text::choose(language, Pack::Neapolitan);
        cast.about_all(PerSeat(seats), "game-won", &[])
    };
    assert_eq!(
        won(Language::It, [true, true, false, false, false]),
        "Vincete tu e Ciro!"
    );
    assert_eq!(
        won(Language::Hr, [true, true, false, false, false]),
        "Pobjeđujete ti i Šime!"
    );
    assert_eq!(
        won(Language::En, [false, false, true, false, false]),
        "Nonna wins the game"
    );
    let owed = [("times", 1.into()), ("stake", "un caffè".into())];
    let debt = cast.about_all(
        PerSeat([false, true, false, true, false]),
        "owes-stake",
        &owed,
    );
    assert_eq!(debt, "Ciro and Peppe owe one: un caffè");
}

#[test]
fn a_tap_lifts_a_second_plays_and_a_refusal_says_why() {
    let mut game = arranged_game(Variant::Tressette);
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

    device.make("discard".parse().unwrap());
    let (view, mut selection) = (device.client.scene().view, Selection::default());
    selection.touch(&view, view.table.widow_left().lowest().unwrap(), true);
    text::choose(Language::En, Pack::Neapolitan);
    let refusal = selection.refusal.map(text::refusal);
    assert_eq!(
        refusal.unwrap(),
        "You discarded nothing, so you take nothing."
    );
}

#[test]
fn no_bot_has_the_name_of_anybody_else_at_its_table() {
    use crate::play::{Company, Level, Player};
    text::choose(Language::It, Pack::Neapolitan);
    let bot = || Player::Bot(Level::Club);
    let players = Company(vec![
        Player::Human("ciro ".into()),
        bot(),
        Player::Friend("PEPPE".into()),
        bot(),
    ]);
    let names = |people: &People| {
        let cast = Cast::new(&players, people.clone());
        Seat::all(4).map(|seat| cast.name(seat)).collect::<Vec<_>>()
    };
    let mut people = People::default();
    assert_eq!(names(&people), ["ciro", "Nino", "PEPPE", "Vito"]);
    people.rename(Seat::new(1), "Vito");
    people.rename(Seat::new(3), "Ciro");
    assert_eq!(names(&people), ["ciro", "Vito", "PEPPE", "Nando"]);
}
