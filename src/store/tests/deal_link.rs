use crate::{
    cards::{CardSet, Seat},
    play::{Company, Level, Pace, Series},
    rules::{Game, Setup, Variant, tests::each_option},
    store::{DealLink, GameId, LinkError, SavedGame},
};

const ONE_SUIT_EACH: &str =
    "#/deal/3abcdefghijklmnopqrstuvwxyz0123456789ABCD/tressette?level=expert";

#[test]
fn a_shared_deal_gives_its_reader_the_senders_place_at_the_table() {
    for (options, seed) in Variant::ALL.into_iter().flat_map(each_option).zip(0..) {
        let seats = options.layout().seats;
        let setup = Setup::shuffled(options, Setup::dealer_by_lot(options, seed), seed, 0);
        for seat in Seat::all(seats) {
            let link = DealLink::from_seat(&setup, seat, Level::Master).unwrap();
            let read = DealLink::parse(&format!("{link}).")).unwrap();
            assert_eq!(read, link);
            assert_eq!(
                (read.setup.options(), read.setup.talon()),
                (setup.on_its_own().options(), setup.talon())
            );
            assert_eq!(
                seat.after(read.setup.dealer().index(), seats),
                setup.dealer()
            );
            for (steps, &hand) in read.setup.hands().iter().enumerate() {
                assert_eq!(hand, setup.hands()[seat.after(steps, seats).index()]);
            }
        }
    }
}

#[test]
fn the_letters_of_a_shared_deal_keep_their_cards() {
    let link = DealLink::parse(ONE_SUIT_EACH).unwrap();
    assert_eq!(
        link.setup.hands(),
        crate::cards::Suit::ALL.map(CardSet::of_suit)
    );
    let swapped = DealLink::parse(&ONE_SUIT_EACH.replace("3abcdefghijk", "3kbcdefghija")).unwrap();
    assert_eq!(
        swapped.setup.hands()[0] - link.setup.hands()[0],
        "4c".parse().unwrap()
    );
    assert_eq!(
        (link.level, link.to_string()),
        (Level::Expert, ONE_SUIT_EACH.replace("D/", "D-ba85cf9c/"))
    );
}

#[test]
fn a_damaged_shared_deal_is_refused() {
    for (whole, damaged) in [
        ("3a", "4a"),
        ("3a", "9a"),
        ("ab", "aa"),
        ("ab", "b"),
        ("D/", "DD/"),
        ("ab", "é"),
        ("D/", "D"),
    ] {
        let link = ONE_SUIT_EACH.replacen(whole, damaged, 1);
        assert_eq!(DealLink::parse(&link), Err(LinkError::Cards), "{link}");
    }
    assert_eq!(
        DealLink::parse(&ONE_SUIT_EACH.replace("expert", "god")),
        Err(LinkError::Level("god".into()))
    );
}

#[test]
fn a_link_that_is_cut_anywhere_is_refused_or_means_the_same() {
    for (options, seed) in Variant::ALL.into_iter().flat_map(each_option).zip(0..) {
        let players = Company::usual(&options.layout());
        let saved = SavedGame::new(
            GameId::new(1, 1),
            Game::new(options, seed),
            players,
            Series::default(),
        );
        let link = saved.link_to(0, Seat::default()).unwrap();
        let text = link.to_string();
        assert_eq!(DealLink::parse(&text).unwrap().players(), saved.players);
        for length in 0..text.len() {
            let cut = DealLink::parse(&text[..length]);
            assert!(cut.is_err() || cut == Ok(link), "{}", &text[..length]);
        }
        let hurried = DealLink::parse(&format!("{text}&pace=instant&utm_source=chat"));
        assert_eq!(hurried.unwrap().pace, Some(Pace::Instant));
    }
}
