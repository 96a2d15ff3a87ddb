mod corpus;
mod keeping;
mod styles;

use rand::RngExt;

use super::*;
use crate::{
    cards::{Card, CardSet, Pack},
    record::DealRecord,
    rules::{
        Action, Game, Move, Options, Variant,
        tests::{cards, play_randomly, random_deal, rng},
    },
    store::{LinkError, SavedGame},
    text::{self, Language},
};

const ANNA: &str = "3d 2d Ad Kc 7c 4c Js 5s 6b 4b";
const CLEAN: &str = "Anna: 3d 2d Ad Kc 7c 4c Js 5s 6b 4b
Bruno: Kd 7d 3c Ac 5c 3s Qs 4s Kb 5b
Carla: Qd 6d 4d 2c Jc As 7s 3b Ab Jb
Dino: Jd 5d Qc 6c 2s Ks 6s 2b Qb 7b";
const THREE: &str = "Anna: 3d 2d Ad Kd Qd 3c 2c Ac 3s 2s 4b 5b
Bruno: Jd 7d Kc Qc Jc As Ks Qs 3b 2b Ab Kb
Carla: 6d 5d 7c 6c 5c Js 7s 6s 5s Qb Jb 7b";

/// Reads a note as Tressette or, if the form asks, as the first game that it offers.
fn read(text: &str) -> Result<Story, Problem> {
    read_from(text, Options::new(Variant::Tressette))
}

fn read_from(text: &str, chosen: Options) -> Result<Story, Problem> {
    let offered = Preview::other_games(text, chosen);
    Story::read(text, offered.first().copied().unwrap_or(chosen))
}

fn game_of(story: Story) -> Game {
    match story.known {
        Known::Deal(game) => *game,
        Known::Hand(own) => panic!("only a hand: {own:?}"),
    }
}

fn own_of(story: Story) -> OwnHand {
    match story.known {
        Known::Hand(own) => own,
        Known::Deal(_) => panic!("a whole deal"),
    }
}

fn play_of(story: Story) -> String {
    let moves = game_of(story).moves();
    text::list(moves.iter().map(Move::to_string))
}

fn complaint(text: &str) -> String {
    text::deal_problem(&read(text).unwrap_err())
}

#[test]
fn a_thousand_deals_in_random_styles_and_languages_read_back_as_the_same_cards() {
    let (mut rng, mut faults) = (rng(15), Vec::new());
    for variant in Variant::studied().cycle().take(1_000) {
        let options = Options::random(variant, &mut rng);
        let setup = random_deal(options, &mut rng).setup;
        let (text, names) = styles::written(&setup, &mut rng);
        // The game is often left as the form had it.
        let chosen = if rng.random() {
            options
        } else {
            Options::new(Variant::Tressette)
        };
        let found = read_from(&text, chosen).map(|story| {
            let same_name =
                |(read, given): (&String, &&str)| read.to_lowercase() == given.to_lowercase();
            let has_names = story.names.iter().zip(&names).all(same_name);
            let read = game_of(story).current().setup;
            let talon = |cards: &[Card]| cards.iter().copied().collect::<CardSet>();
            let has_talon = match variant {
                Variant::Due => read.talon() == setup.talon(),
                _ => talon(read.talon()) == talon(setup.talon()),
            };
            (read.hands() == setup.hands() && has_talon, has_names)
        });
        if found != Ok((true, true)) {
            faults.push(format!("{found:?}\n{}", text.replace('\r', "\n")));
        }
    }
    assert!(
        faults.is_empty(),
        "{} of them:\n{}",
        faults.len(),
        faults[..faults.len().min(8)].join("\n\n")
    );
}

#[test]
fn a_hand_reads_the_same_however_it_is_written() {
    for line in [
        "3D 2D 1D RC 7C 4C FS 5S 6B 4B",
        "3d2dAdKc7c4cJs5s6b4b",
        "32Ad K74c J5s 64b",
        "d32A cR74 sF5 b64",
        "♦32A ♥K74 ♠J5 ♣64",
        "3♦️ 2♦️ A♦️ K♥️ 7♥️ 4♥️ J♠️ 5♠️ 6♣️ 4♣️",
        "3d 2d Ad Kh 7h 4h Js 5s 6c 4c",
        "3d 2d 1d 13k 7k 4k 11š 5š 6b 4b",
        "S: 3d 2d Ad Kc 7c 4c Js 5s 6b 4b",
        "D: 3 2 A C: R 7 4 S: F 5 B: 6 4",
        "Re: tre, due e asso d'oro; il re, il 7 e il 4 di coppe; spade: fante 5; 6b 4b",
        "[12/03/26, 21:15] Marco: 3d 2d Ad Kc 7c 4c Js 5s 6b 4b",
        "\u{feff}\"Anna\",\"3d\",\"2d\",\"Ad\",\"Kc\",\"7c\",\"4c\",\"Js\",\"5s\",\"6b\",\"4b\",,",
        "Ana: as dinari, duja dinari, trica dinari, kralj 7 4 kupa, fanat 5 s\u{30c}padi, 6 4 baštuni",
        "Anna\u{a0}3d\u{a0}2d\u{200b} Ad Kc 7c 4c\nJs 5s 6b 4b",
        "Anna:\ndenari 3 2 A\ncoppe R 7 4\nspade F 5\nbastoni 6 4",
    ] {
        assert_eq!(
            read(line).map(|it| own_of(it).hand),
            Ok(cards(ANNA)),
            "{line}"
        );
    }
}

#[test]
fn line_endings_tabs_stray_spaces_and_empty_rows_change_nothing() {
    let clean = format!("{CLEAN}\nDealer: Dino\nPlay: 3d 7d 4d 5d\n2d Kd");
    for text in [
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replace('\n', "\u{2028}"),
        clean.replace('\n', "  \n\n \t\n;;;\n  "),
        clean.replace(' ', "\t"),
        clean.replace(' ', "   ").replace(':', " :"),
        format!("\u{feff}\n\n{clean}\n\n"),
        format!("Name\tCards\n{clean}"),
    ] {
        assert_eq!(read(&text), Ok(read(&clean).unwrap()), "{text:?}");
    }
    let numbered = CLEAN
        .lines()
        .zip(1..)
        .map(|(line, at)| format!("Ruka {at}{}\n", &line[line.find(':').unwrap()..]));
    assert_eq!(
        read(&numbered.collect::<String>()).unwrap().known,
        read(CLEAN).unwrap().known
    );
    let run_together = THREE.replace("Jd 7d Kc Qc Jc As Ks Qs 3b 2b Ab Kb", "F7d RCFc ARCs 32ARb");
    assert_eq!(read(&run_together), read(THREE));
    let headed = CLEAN.replace(": ", "\n");
    assert_eq!(read(&headed), read(CLEAN));
}

#[test]
fn the_hand_that_is_left_out_fills_itself_in() {
    let lines: Vec<&str> = CLEAN.lines().collect();
    for (at, blank) in [
        (3, "Dino:"),
        (3, "Dino: il resto"),
        (1, "Bruno: ?"),
        (0, "Anna: ?"),
        (3, "Dealer: Dino"),
    ] {
        let mut lines = lines.clone();
        lines[at] = blank;
        assert_eq!(read(&lines.join("\n")), read(CLEAN), "{blank}");
    }
    let three = game_of(read(THREE).unwrap());
    assert_eq!(three.options().variant(), Variant::Calabrasella);
    assert_eq!(three.deal().aside(), cards("4d 4c 4s 6b"));
}

#[test]
fn the_dealer_is_named_or_follows_from_the_first_card() {
    let dealer = |text: String| game_of(read(&text).unwrap()).table().dealer.index();
    assert_eq!(dealer(CLEAN.into()), 3);
    assert_eq!(dealer(format!("Mazziere: bruno\n{CLEAN}")), 1);
    assert_eq!(dealer(format!("{CLEAN}\nCarla deals")), 2);
    assert_eq!(dealer(CLEAN.replace("Anna", "Anna (dijeli)")), 0);
    assert_eq!(dealer(format!("{CLEAN}\nPlay: 2c")), 1);
    assert!(complaint(&format!("{CLEAN}\nDealer: Ugo")).contains("“Dealer: Ugo”"));
}

#[test]
fn the_play_is_read_in_each_language() {
    for play in [
        "Play: busso 2d 7d 4d 5d; 3d Kd",
        "Giocate\n1. due di denari (busso), 7 denari, 4 denari, 5 denari\n2) tre di denari, re di denari",
        "Ruka 1: Anna tučem duja dinari, Bruno 7d, Carla d4, Dino 5 d\nRuka 2: 3d 13d",
        "2d busso 7d 4d 5d\n3d Rd",
    ] {
        let story = read(&format!("{CLEAN}\n{play}")).expect(play);
        assert_eq!(play_of(story), "busso 2d, 7d, 4d, 5d, 3d, Kd", "{play}");
    }
    let story = read(&format!(
        "{THREE}\nAnna: gioco\nscarto 4b, 5b prendo 4d 4c 3d"
    ))
    .unwrap();
    assert_eq!(play_of(story), "play, discard 4b 5b, take 4d 4c, 3d");
    let story = read(&format!(
        "Terziglio\n{THREE}\nChiamo il 3 di bastoni, 4b, scarto 5b 6b 4s 4c"
    ))
    .unwrap();
    assert_eq!(
        play_of(story),
        "chiamo, pass, pass, call 3b, give 4b, discard 4c 4s 5b 6b"
    );
}

#[test]
fn each_fault_is_named() {
    let changed = |from, to| CLEAN.replacen(from, to, 1);
    for (text, named) in [
        (
            changed("Kd", "3d"),
            "twice: three of coins (3d). Anna and Bruno both have it. This one is missing: king of coins (Kd)",
        ),
        (
            changed("7c 4c", "7c 7c"),
            "twice: seven of cups (7c). Anna has both",
        ),
        (
            changed(" Ac", ""),
            "Bruno: there should be 10 cards, not 9. This one is missing: ace of cups (Ac)",
        ),
        (changed(" 7b", ""), "seven of clubs (7b)"),
        (changed("Ac", "Ax"), "“Ax”"),
        (changed("3d", "14d"), "“14d”"),
        (changed("4b", "4"), "“Anna: 3d 2d"),
        (CLEAN[..72].into(), "4 hands, and the text has 2"),
        (
            format!("{CLEAN}\nPlay: 3d 3c"),
            "Bruno is on turn, and this is impossible: three of cups (3c). The lead was in coins",
        ),
        (
            format!("{CLEAN}\nPlay: 3d 4d"),
            "four of coins (4d). That player does not hold",
        ),
        (
            format!("{CLEAN}\nPlay: volo 3d"),
            "only with your last card",
        ),
        (format!("{THREE}\nPlay: play 3d"), "write “discard”"),
        (
            "d a c 3 c 4 s 2 3 4 b 5 6 7".into(),
            "could be a rank or a suit",
        ),
        ("Hello".into(), "No hand was found"),
        (format!("{ANNA}\nPlay: Kd 3d"), "where it is your turn"),
        (format!("{ANNA}\nPlay: Kd Kd"), "king of coins (Kd)"),
    ] {
        assert!(
            complaint(&text).contains(named),
            "{text}\n{}",
            complaint(&text)
        );
    }
    let for_two = Story::read(&CLEAN[..72], Options::new(Variant::Due));
    assert_eq!(for_two, Err(Problem::NoStock));
}

#[test]
fn a_card_too_few_or_twice_is_never_read_as_something_else() {
    let mut rng = rng(4);
    for _ in 0..300 {
        let setup = random_deal(Options::new(Variant::Tressette), &mut rng).setup;
        let mut hands: Vec<Vec<Card>> = setup.hands().iter().map(|&hand| hand.into()).collect();
        let (seat, at) = (rng.random_range(0..4), rng.random_range(0..10));
        let (lost, twin) = (hands[seat].remove(at), hands[(seat + 1) % 4][at]);
        let is_twice = rng.random();
        hands[seat].extend(Some(twin).filter(|_| is_twice));
        let line =
            |hand: &Vec<Card>| text::list(hand.iter().map(Card::to_string)).replace('Q', "C");
        let said = complaint(&hands.iter().map(line).collect::<Vec<_>>().join("\n"));
        assert!(said.contains(&format!("({lost})")), "{said}");
        assert_eq!(said.contains(&format!("({twin})")), is_twice, "{said}");
    }
}

#[test]
fn one_hand_sits_where_the_play_leaves_it_on_turn() {
    let place = |text: String| {
        let own = own_of(read(&text).unwrap());
        assert!(own.observation().view().unwrap().is_on_turn());
        (own.options.variant(), own.dealer.index())
    };
    let twelve = THREE.lines().next().unwrap();
    assert_eq!(place(ANNA.into()), (Variant::Tressette, 3));
    assert_eq!(
        place(format!("{ANNA}\nPlay: Kd 4d")),
        (Variant::Tressette, 1)
    );
    assert_eq!(
        place(format!("{twelve}\npasso")),
        (Variant::Calabrasella, 1)
    );
    let own = own_of(read(twelve).unwrap());
    for passes in 0..3 {
        assert!(
            own.after_passes(passes)
                .observation()
                .view()
                .unwrap()
                .is_on_turn()
        );
    }
}

#[test]
fn a_story_survives_its_link_in_each_language_and_the_store() {
    let mut rng = rng(9);
    let languages = Language::ALL.into_iter().cycle();
    for (variant, language) in Variant::studied().cycle().zip(languages).take(300) {
        text::choose(language, Pack::Neapolitan);
        let mut deal = random_deal(Options::random(variant, &mut rng), &mut rng);
        play_randomly(&mut deal, rng.random_range(0..50), &mut rng);
        if deal.actions.contains(&Action::Redeal) {
            continue;
        }
        let mut story = read(&DealRecord::of(&deal).to_string()).unwrap();
        story.title = ["", "Traversone? No. Anna: 3d, dava Bruno"][rng.random_range(0..2)].into();
        story.names[0] = "Đuro & Re".into();
        story.names[1] = ["", "Sara", "Đuro & Re"][rng.random_range(0..3)].into();
        let link = AnalysisLink::of(&story, &text::deal_labels()).to_string();
        let AnalysisLink(draft) = AnalysisLink::parse(&format!("{link}&utm_source=x).")).unwrap();
        assert_eq!(
            Story::read(&draft.text, draft.options).as_ref(),
            Ok(&story),
            "{}",
            draft.text
        );
        let cut = rng.random_range(AnalysisLink::ROUTE.len()..link.len());
        assert_eq!(AnalysisLink::parse(&link[..cut]), Err(LinkError::Cards));
        let saved = SavedGame::read(&story.saved(7).unwrap().write()).unwrap();
        assert_eq!(Story::of_saved(&saved), story);
    }
}

#[test]
fn the_stored_form_is_still_read() {
    let text = include_str!("../../../tests/fixtures/saved-2-analysis.json");
    let saved = SavedGame::read(text).unwrap();
    assert_eq!(
        Story::of_saved(&saved),
        read(&format!("{CLEAN}\nPlay: 3d 7d")).unwrap()
    );
    assert_eq!(SavedGame::read(&saved.write()), Ok(saved));
}

fn tapped(text: &str, options: Options, place: usize, card: Card) -> String {
    let mut written = WrittenDeal::read(text, options.layout());
    assert_eq!(written.fault, None, "{text}");
    written.toggle(place, card);
    written.write(&text::deal_labels(), |at| text::seat_name(at, ""))
}

#[test]
fn a_card_in_two_hands_leaves_only_the_one_that_it_is_tapped_off() {
    let options = Options::new(Variant::Tressette);
    let five = "5s".parse().unwrap();
    for text in [
        CLEAN.replace("Kb 5b", "Kb 5b 5s"),
        CLEAN.replace("3s Qs", "5s 3s Qs"),
    ] {
        assert!(complaint(&text).contains("Anna and Bruno both"), "{text}");
        assert_eq!(read(&tapped(&text, options, 1, five)), read(CLEAN));
    }
    assert_eq!(
        read(&tapped(&CLEAN.replace("5s", "5s 5s"), options, 0, five)),
        read(CLEAN)
    );
}

#[test]
fn tapping_cards_writes_a_text_that_reads_as_them() {
    let mut rng = rng(2);
    for options in Variant::studied().map(Options::new) {
        let setup = random_deal(options, &mut rng).setup;
        let layout = options.layout();
        let places = setup
            .hands()
            .iter()
            .map(|&hand| Vec::from(hand))
            .chain([setup.talon().to_vec()]);
        let mut text = "Friday".to_owned();
        let mut tap = |place, card| {
            text = tapped(&text, options, place, card);
        };
        for (place, held) in places.enumerate().collect::<Vec<_>>().into_iter().rev() {
            for card in held {
                // Into the wrong hand first, and out and in again.
                [(place + 1) % layout.seats, place, place, place]
                    .into_iter()
                    .for_each(|to| tap(to, card));
            }
        }
        let read = game_of(Story::read(&text, options).expect(&text))
            .current()
            .setup;
        assert_eq!((read.hands(), read.talon()), (setup.hands(), setup.talon()));
        assert!(text.starts_with("Friday\nPlayer 1: "), "{text}");
    }
}

#[test]
fn a_text_at_the_limit_is_read_and_one_past_it_is_refused_unread() {
    let padded = format!("{CLEAN}{}", "\n".repeat(MAX_TEXT - CLEAN.len()));
    assert_eq!(read(&padded), read(CLEAN));
    let options = Options::new(Variant::Tressette);
    for text in [format!("{padded} "), "c ".repeat(5_000_000)] {
        let read = Preview::of(&text, options);
        assert_eq!(read.story, Err(Problem::TooLong));
        assert_eq!((read.hands, read.unread), (vec![], vec![]));
    }
    for part in [
        "c ",
        "c c c 3 c c c\n",
        "3d ",
        "as rc ",
        "x",
        "a:?\n",
        "Anna 3d. ",
        "3d,2d\n",
    ] {
        let text = part.repeat(MAX_TEXT / part.len());
        let read = Preview::of(&text, options);
        assert!(read.story.is_err(), "{part}");
        assert!(read.hands.len() <= 48, "{part}");
    }
}
