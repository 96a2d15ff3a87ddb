//! The names of cards, declarations, house rules and refusals.

use super::{CHOSEN, for_game, of, t};
use crate::{
    cards::{Card, CardSet, Pack, Rank, Suit},
    rules::{Bid, Choice, Goal, Illegal, Meld, Melds, Options, Phase, Setting, Table, Variant},
};

fn pack() -> &'static str {
    CHOSEN.get().1.id()
}

/// The pack whose names for the suits `pack` goes by.
pub(super) fn suits_of(pack: Pack) -> &'static str {
    match pack {
        Pack::Sicilian | Pack::Piacentine => Pack::Neapolitan.id(),
        own => own.id(),
    }
}

pub fn suit(suit: Suit) -> String {
    of(
        "suit",
        format!("{}-{}", suits_of(CHOSEN.get().1), suit.letter()),
    )
}

pub fn rank(rank: Rank) -> String {
    t!("rank", rank = format!("r{}", rank.letter()), pack = pack())
}

/// The letter or figure in a card's corner.
pub fn index(rank: Rank) -> String {
    let index = match (CHOSEN.get().1, rank) {
        (Pack::Triestine, Rank::Ace) => "1",
        (Pack::Triestine, Rank::Knave) => "11",
        (Pack::Triestine, Rank::Knight) => "12",
        (Pack::Triestine, Rank::King) => "13",
        (Pack::French, _) => return rank.letter().into(),
        (_, Rank::King) => "R",
        (_, Rank::Knight) => "C",
        (_, Rank::Knave) => "F",
        _ => return rank.letter().into(),
    };
    index.to_owned()
}

/// The paragraphs on the cards' order, worth and letters.
pub fn about_cards(game: Variant) -> String {
    let order = for_game("rules-order", game, &[("game", game.id().into())]);
    format!("{order}\n{}", t!("rules-courts", pack = pack()))
}

pub fn card(card: Card) -> String {
    t!("card", rank = rank(card.rank()), of_suit = of_suit(card))
}

/// A card as the object of a verb: with its article, or in the accusative.
pub fn the_card(card: Card) -> String {
    t!(
        "the-card",
        rank = format!("r{}", card.rank().letter()),
        pack = pack(),
        of_suit = of_suit(card)
    )
}

fn of_suit(card: Card) -> String {
    of(
        "of-suit",
        format!("{}-{}", suits_of(CHOSEN.get().1), card.suit().letter()),
    )
}

pub fn list(items: impl Iterator<Item = String>) -> String {
    let items = items.map(|item| super::isolate(&item).into_owned());
    items.collect::<Vec<_>>().join(", ")
}

pub fn cards(cards: CardSet) -> String {
    list(cards.iter().rev().map(card))
}

pub fn meld(meld: Meld) -> String {
    match meld {
        Meld::Napoletana(of) => t!("meld-napoletana", suit = suit(of)),
        Meld::Set {
            rank,
            missing: Some(missing),
        } => t!("meld-lacking", set = set_of(3, rank), suit = suit(missing)),
        Meld::Set {
            rank,
            missing: None,
        } => set_of(4, rank),
    }
}

/// By the name that it has at `table`.
pub fn meld_at(table: &Table, declared: Meld) -> String {
    match table.rules.trumps {
        Some(_) => t!("meld-maraffa"),
        None => meld(declared),
    }
}

/// A bid as it is said.
pub fn bid(bid: Bid) -> String {
    match bid {
        Bid::Rank(named) => capitalised(&rank(named)),
        Bid::Points(points) => points.to_string(),
        word => of("word", word.word()),
    }
}

pub fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

pub fn melds(melds: Melds) -> String {
    list(melds.iter().map(meld))
}

/// Three or four of a rank.
pub fn set_of(count: u8, rank: Rank) -> String {
    t!(
        "meld-set",
        count = count,
        rank = format!("r{}", rank.letter())
    )
}

/// The label of one value of a house rule.
pub fn choice(choice: Choice) -> String {
    if let Choice::Number(number) = choice {
        number.to_string()
    } else {
        of("choice", choice)
    }
}

/// A house rule as it is set.
pub fn house_rule(setting: Setting, value: Choice) -> String {
    format!("{}: {}", of("setting", setting.key()), choice(value))
}

/// How `options` differ from their game's defaults.
pub fn changes(options: &Options) -> String {
    let changes: Vec<_> = options
        .changes()
        .map(|(setting, choice)| house_rule(setting, choice))
        .collect();
    if changes.is_empty() {
        t!("usual-rules")
    } else {
        changes.join(" · ")
    }
}

/// What a house rule means as it is set, in a line.
pub fn about(options: &Options, setting: Setting) -> String {
    with_options(&format!("about-{}", setting.key()), options)
}

/// The text `id` with each house rule as a variable.
pub fn with_options(id: &str, options: &Options) -> String {
    let value = |choice| {
        if let Choice::Number(number) = choice {
            number.into()
        } else {
            choice.to_string().into()
        }
    };
    for_game(
        id,
        options.variant(),
        &options
            .choices()
            .map(|(setting, choice)| (setting.key(), value(choice)))
            .collect::<Vec<_>>(),
    )
}

/// How the game ends, in a few words, while deal number `deal` is being played.
pub fn goal(goal: Goal, deal: u32) -> String {
    match goal {
        Goal::Reach(target) => t!("goal-reach", target = target),
        Goal::Wins(wins) => t!("goal-wins", wins = wins),
        Goal::Avoid(limit) => t!("goal-avoid", limit = limit),
        Goal::Deals(deals) => t!("goal-deals", deal = deal.min(deals.into()), deals = deals),
    }
}

/// Why a card was refused.
pub fn refusal(illegal: Illegal) -> String {
    match illegal {
        Illegal::MustFollow(led) => t!("refuse-follow", suit = suit(led)),
        Illegal::UntrueSignal(signal) if signal.is_sign() => t!("refuse-sign"),
        Illegal::UntrueSignal(signal) => t!(
            "refuse-signal",
            word = of("word", signal.word()),
            signal = signal.word()
        ),
        Illegal::WrongCount { max: 0, .. } => t!("refuse-take"),
        Illegal::WrongCount { max, .. } => t!("refuse-count", max = max),
        Illegal::CannotCall(_) => t!("refuse-call"),
        Illegal::NotInWidow(_) => t!("refuse-widow"),
        Illegal::WrongPhase(Phase::Redeal | Phase::Bid | Phase::Raise) => t!("refuse-bid-first"),
        Illegal::WrongPhase(Phase::Trumps) => t!("refuse-trumps-first"),
        Illegal::WrongPhase(Phase::Declare) => t!("refuse-go-on-first"),
        _ => t!("refuse-wait"),
    }
}

/// What so much worth comes to as the game counts: in whole points, or in points and thirds.
pub fn card_points(thirds: u8, variant: Variant) -> String {
    match (thirds / 3, ["", "⅓", "⅔"][usize::from(thirds % 3)]) {
        _ if variant.worth_per_point() == 1 => thirds.to_string(),
        (0, part) if !part.is_empty() => part.to_owned(),
        (whole, part) => format!("{whole}{part}"),
    }
}

/// A score, with a true minus sign.
pub fn number(value: i32) -> String {
    value.to_string().replace('-', "−")
}

/// Where a value stands among a house rule's others: numbers rising, and off last.
pub const fn order_of(choice: Choice) -> u8 {
    match choice {
        Choice::Number(number) => number,
        Choice::Off => u8::MAX,
        _ => 0,
    }
}

/// The glossary's entries. Each text is a term, a colon, and its meaning.
pub const GLOSSARY: [&str; 33] = [
    "trick",
    "deal",
    "game",
    "series",
    "dealer",
    "third",
    "pezzi",
    "figure",
    "blank",
    "liscio",
    "follow",
    "piombo",
    "declaration",
    "buongioco",
    "napoletana",
    "busso",
    "volo",
    "striscio",
    "cappotto",
    "stramazzo",
    "widow",
    "redeal",
    "soloist",
    "stock",
    "trumps",
    "turned",
    "carico",
    "signs",
    "maraffa",
    "caller",
    "blind",
    "suits",
    "courts",
];

pub fn regular(regular: crate::play::Regular) -> String {
    capitalised(regular.id())
}
