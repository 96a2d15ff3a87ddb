//! Deals written out as people would, by a writer that shares nothing with the reader.

use rand::{
    RngExt,
    seq::{IndexedRandom, SliceRandom},
};
use rand_chacha::ChaCha8Rng;

use crate::{
    cards::{Card, CardSet, Suit},
    rules::Setup,
};

/// Ranks from the 4 up to the 3, in the order of `Rank`.
const SHORT_RANKS: [&str; 5] = [
    "4 5 6 7 J Q K A 2 3",
    "4 5 6 7 F C R A 2 3",
    "4 5 6 7 F C R 1 2 3",
    "4 5 6 7 8 9 10 1 2 3",
    "4 5 6 7 11 12 13 1 2 3",
];

struct Tongue {
    ranks: [&'static str; 2],
    suits: [&'static str; 2],
    of: &'static str,
    widow: &'static str,
    stock: &'static str,
    titles: [&'static str; 3],
    names: [[&'static str; 5]; 3],
}

const TONGUES: [Tongue; 3] = [
    Tongue {
        ranks: [
            "quattro cinque sei sette fante cavallo re asso due tre",
            "4 5 6 7 fante cavallo re asso 2 3",
        ],
        suits: ["denari coppe spade bastoni", "ori coppe spade bastoni"],
        of: " di ",
        widow: "Monte",
        stock: "Tallone",
        titles: [
            "Smazzata del 12/3/2026",
            "Bar Sport, venerdì sera:",
            "Il 3 di coppe di ieri",
        ],
        names: [
            ["Sara", "Barbara", "Ada", "Niccolò", "Ugo"],
            [
                "Giocatore 1",
                "Giocatore 2",
                "Giocatore 3",
                "Giocatore 4",
                "Giocatore 5",
            ],
            ["Nord", "Est", "Sud", "Ovest", "Centro"],
        ],
    },
    Tongue {
        ranks: [
            "four five six seven knave knight king ace two three",
            "4 5 6 7 jack queen king ace 2 3",
        ],
        suits: ["coins cups swords clubs", "diamonds hearts spades clubs"],
        of: " of ",
        widow: "Widow",
        stock: "Stock",
        titles: [
            "Last night's deal",
            "Deal 3: Friday 13 March",
            "--- A hard one ---",
        ],
        names: [
            ["Jack", "Mary Ann", "Bob", "O'Neil", "Tom"],
            ["Player 1", "Player 2", "Player 3", "Player 4", "Player 5"],
            ["Me", "Dad", "Anna B", "Chris", "Mum"],
        ],
    },
    Tongue {
        ranks: [
            "četvorka petica šestica sedmica fanat konj kralj as duja trica",
            "četiri pet šest sedam fant kaval kralj as dva tri",
        ],
        suits: ["dinari kupe špade baštoni", "dinara kupa spadi bastona"],
        of: " ",
        widow: "Talon",
        stock: "Mac",
        titles: [
            "Sinoć u konobi",
            "Dijeljenje br. 2, 14.3.2026.",
            "Igra od subote",
        ],
        names: [
            ["Šime", "Đuro", "Mare", "Frane", "Luka"],
            ["Igrač 1", "Igrač 2", "Igrač 3", "Igrač 4", "Igrač 5"],
            ["Ja", "Barba Ive", "Kate", "Jure", "Nona"],
        ],
    },
];

fn pick<T: Copy>(from: &[T], rng: &mut ChaCha8Rng) -> T {
    *from.choose(rng).unwrap()
}

fn nth(list: &str, at: usize) -> &str {
    list.split(' ').nth(at).unwrap()
}

/// The text, and the names of the hands that it has.
pub fn written(setup: &Setup, rng: &mut ChaCha8Rng) -> (String, Vec<&'static str>) {
    let tongue = TONGUES.choose(rng).unwrap();
    let (has_rank_words, suit_style) = (rng.random_bool(0.3), rng.random_range(0..3));
    let ranks = pick(
        if has_rank_words {
            &tongue.ranks
        } else {
            &SHORT_RANKS
        },
        rng,
    );
    let suits = [pick(&tongue.suits, rng), "d c s b", "♦ ♥ ♠ ♣"][suit_style];
    let (is_suit_first, is_by_suit) = (rng.random_bool(0.5), rng.random_bool(0.4));
    let may_glue = !has_rank_words && suit_style > 0;
    let joint = match may_glue && rng.random_bool(0.7) {
        true => "",
        false if is_suit_first || suit_style > 0 => " ",
        false => pick(&[" ", tongue.of], rng),
    };
    let comma = pick(
        &[" ", ", ", ",", "; ", " - ", "\t", " / ", " | ", "  "],
        rng,
    );
    let by_card = |cards: &[Card]| {
        let one = |card: &Card| {
            let (rank, suit) = (
                nth(ranks, card.rank() as usize),
                nth(suits, card.suit() as usize),
            );
            if is_suit_first {
                [suit, rank]
            } else {
                [rank, suit]
            }
            .join(joint)
        };
        cards.iter().map(one).collect::<Vec<_>>().join(comma)
    };
    // A lone C needs some punctuation to tell the cavallo from coppe.
    let needs_stops = suit_style == 1;
    let stop = pick(
        if needs_stops {
            &["; ", " / ", ", "]
        } else {
            &["; ", " / ", ", ", " "]
        },
        rng,
    );
    let (label, void) = (pick(&[": ", " "], rng), pick(&[None, Some("-")], rng));
    let by_suit = |hand: CardSet| {
        let group = |suit: Suit| {
            let held: Vec<_> = hand
                .in_suit(suit)
                .iter()
                .rev()
                .map(|it| nth(ranks, it.rank() as usize))
                .collect();
            let held = if held.is_empty() {
                void?.to_owned()
            } else {
                held.join(" ")
            };
            let suit = nth(suits, suit as usize);
            Some(if is_suit_first {
                format!("{suit}{label}{held}")
            } else {
                format!("{held} {suit}")
            })
        };
        Suit::ALL
            .into_iter()
            .filter_map(group)
            .collect::<Vec<_>>()
            .join(stop)
    };

    let layout = setup.options().layout();
    let omitted = usize::from(layout.stock == 0 && rng.random_bool(0.5));
    let mut names = pick(&tongue.names, rng)[..layout.seats].to_vec();
    let after_name = pick(&[": ", ":", " : ", "\t", " - ", " "], rng);
    let is_numbered = rng.random_bool(0.1);
    let mut lines = Vec::from_iter(
        rng.random_bool(0.5)
            .then(|| pick(&tongue.titles, rng).to_owned()),
    );
    for (at, (name, &hand)) in names.iter().zip(setup.hands()).enumerate() {
        let mut cards: Vec<Card> = hand.into();
        cards.shuffle(rng);
        let number = if is_numbered {
            format!("{}. ", at + 1)
        } else {
            String::new()
        };
        let cards = if is_by_suit {
            by_suit(hand)
        } else {
            by_card(&cards)
        };
        lines.push(format!("{number}{name}{after_name}{cards}"));
    }
    if !setup.talon().is_empty() {
        let label = if layout.stock > 0 {
            tongue.stock
        } else {
            tongue.widow
        };
        lines.push(format!("{label}: {}", by_card(setup.talon())));
    } else {
        names.truncate(layout.seats - omitted);
    }
    lines.truncate(lines.len() - omitted);
    let text = lines.join(pick(
        &["\n", "\r\n", "\r", "\n\n", " \n\t", "\r\n \r\n"],
        rng,
    ));
    let text = match rng.random_range(0..4) {
        0 => text.to_uppercase(),
        1 => text.to_lowercase(),
        _ => text,
    };
    (text, names)
}
