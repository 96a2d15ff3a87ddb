//! The course's deals: shuffled until the cards give a chance to use one idea.

use strum::{IntoStaticStr, VariantArray};

use crate::{
    cards::{Card, CardSet, Rank, Seat, Suit},
    play::{Level, hand_strength::is_dull_hand, is_dull},
    rules::{Choice, Options, Setting, Setup, Variant},
    store::DealLink,
};

/// Far more shuffles than any idea needs; it only bounds the search.
const MOST_SHUFFLES: u64 = 5_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Practice {
    /// With no declarations or signals, which come later.
    First,
    /// The learner leads, and has a long suit.
    Lead,
    /// The partner leads, and has a suit to knock in.
    Answer,
    /// The learner has a 2 with a single low card beside it.
    Guard,
    /// The learner has a long suit with high cards that are not yet the best.
    Count,
    /// The learner speaks first, and has a hand to play alone.
    Alone,
    /// The learner's hand is weak, and somebody else's strong.
    Defend,
    /// The learner is dealt a trump, and an ace or a 3 of another suit.
    Thrift,
    Win,
    WinAgain,
}

impl Practice {
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// Whether it must be won, against Club and with no coach. Any other need only be finished.
    pub const fn is_exam(self) -> bool {
        matches!(self, Practice::Win | Practice::WinAgain)
    }

    /// A deal for seat 0.
    pub fn deal(self, game: Variant, seed: u64) -> Option<DealLink> {
        let mut options = Options::new(game).with(Setting::Sweeps, Choice::Off);
        if self == Practice::First || game != Variant::Tressette {
            options = options
                .with(Setting::Declarations, Choice::Off)
                .with(Setting::Signals, Choice::Off);
        }
        let seats = options.layout().seats;
        let dealer = Seat::new(match self {
            Practice::Answer => 1,
            _ => seats - 1,
        });
        let mut shuffles = (0..MOST_SHUFFLES).map(|at| Setup::shuffled(options, dealer, seed, at));
        let setup = shuffles.find(|setup| !is_dull(setup) && self.suits(setup))?;
        let level = match self.is_exam() {
            true => Level::Club,
            false => Level::Beginner,
        };
        Some(DealLink {
            setup: setup.on_its_own(),
            level,
            // Beginner keeps no conventions, which a partner must.
            partner: Some(Level::Club),
            pace: None,
        })
    }

    fn suits(self, setup: &Setup) -> bool {
        let hand = setup.hands()[0];
        let has = |cards: CardSet, rank| !(cards & CardSet::of_rank(rank)).is_empty();
        let in_a_suit = |hand: CardSet, fits: &dyn Fn(CardSet) -> bool| {
            Suit::ALL.into_iter().any(|suit| fits(hand.in_suit(suit)))
        };
        match self {
            Practice::First | Practice::Win | Practice::WinAgain => true,
            Practice::Lead => in_a_suit(hand, &|it| it.len() >= 5 && has(it, Rank::Three)),
            Practice::Answer => setup.hands().get(2).is_some_and(|&partners| {
                in_a_suit(partners, &|it| {
                    let is_headed = [Rank::Two, Rank::Ace, Rank::King].map(|rank| has(it, rank));
                    let three = |top: Card| Card::new(Rank::Three, top.suit());
                    it.len() >= 5
                        && is_headed == [true; 3]
                        && it.highest().is_some_and(|top| hand.contains(three(top)))
                })
            }),
            Practice::Guard => in_a_suit(hand, &|it| {
                it.len() == 2 && has(it, Rank::Two) && !(it & CardSet::BLANKS).is_empty()
            }),
            Practice::Count => in_a_suit(hand, &|it| {
                it.len() >= 4 && has(it, Rank::Ace) && has(it, Rank::King) && !has(it, Rank::Three)
            }),
            Practice::Alone => {
                let threes = hand & CardSet::of_rank(Rank::Three);
                threes.len() >= 3 && !is_dull_hand(&setup.options(), hand)
            }
            Practice::Defend => !has(hand, Rank::Three) && is_dull_hand(&setup.options(), hand),
            Practice::Thrift => setup.turned().is_some_and(|turned| {
                let plain = hand - hand.in_suit(turned.suit());
                plain != hand && (has(plain, Rank::Ace) || has(plain, Rank::Three))
            }),
        }
    }
}
