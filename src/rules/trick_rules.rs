//! How tricks go: the cards' order and worth, trumps, and the duty to follow.

use crate::cards::{Card, CardSet, LAST_TRICK_THIRDS, Rank, Suit};

/// The order of the cards in a suit, and what each is worth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ranking {
    /// 3, 2, ace and down. Worth is in thirds of a point.
    #[default]
    Tressette,
    /// Ace, 3, king and down to the 2. Worth is in points.
    Briscola,
}

impl Ranking {
    /// Weakest first.
    pub const fn ranks(self) -> [Rank; 10] {
        use Rank::*;
        match self {
            Ranking::Tressette => Rank::ALL,
            Ranking::Briscola => [Two, Four, Five, Six, Seven, Knave, Knight, King, Three, Ace],
        }
    }

    /// The rank's place in [`Ranking::ranks`].
    pub const fn strength(self, rank: Rank) -> usize {
        match self {
            Ranking::Tressette => rank as usize,
            Ranking::Briscola => [1, 2, 3, 4, 5, 6, 7, 9, 0, 8][rank as usize],
        }
    }

    pub const fn worth(self, rank: Rank) -> u8 {
        match self {
            Ranking::Tressette => rank.thirds(),
            Ranking::Briscola => [0, 0, 0, 0, 2, 3, 4, 11, 0, 10][rank as usize],
        }
    }

    pub fn worth_of(self, cards: CardSet) -> u8 {
        let of_rank = |rank| (cards & CardSet::of_rank(rank)).len() as u8 * self.worth(rank);
        match self {
            Ranking::Tressette => cards.thirds(),
            Ranking::Briscola => self.ranks()[5..].iter().copied().map(of_rank).sum(),
        }
    }

    /// The cards of its suit that are stronger than `card`.
    pub const fn above(self, card: Card) -> CardSet {
        const BRISCOLA: [u64; 10] = [
            0x2fe, 0x2fc, 0x2f8, 0x2f0, 0x2e0, 0x2c0, 0x280, 0x000, 0x2ff, 0x080,
        ];
        match self {
            Ranking::Tressette => CardSet::above(card),
            Ranking::Briscola => {
                CardSet::from_bits(BRISCOLA[card.rank() as usize] << (16 * card.suit() as u32))
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TrickRules {
    pub ranking: Ranking,
    /// None until they are named or turned up, and in a game without them.
    pub trumps: Option<Suit>,
    pub must_follow: bool,
    /// Whether everybody sees a card drawn from the stock.
    pub shows_draws: bool,
    /// The worth that goes with the last trick.
    pub last_trick: u8,
}

impl TrickRules {
    pub const TRESSETTE: TrickRules = TrickRules {
        ranking: Ranking::Tressette,
        trumps: None,
        must_follow: true,
        shows_draws: true,
        last_trick: LAST_TRICK_THIRDS,
    };

    pub const BRISCOLA: TrickRules = TrickRules {
        ranking: Ranking::Briscola,
        trumps: None,
        must_follow: false,
        shows_draws: false,
        last_trick: 0,
    };

    pub const fn worth(self, card: Card) -> u8 {
        self.ranking.worth(card.rank())
    }

    pub const fn strength(self, card: Card) -> usize {
        self.ranking.strength(card.rank())
    }

    /// What a whole deal is worth, the last trick included.
    pub fn deal_worth(self) -> u8 {
        self.ranking.worth_of(CardSet::PACK) + self.last_trick
    }

    pub fn trump_cards(self) -> CardSet {
        self.trumps.map_or(CardSet::EMPTY, CardSet::of_suit)
    }

    pub fn is_trump(self, card: Card) -> bool {
        self.trumps == Some(card.suit())
    }

    /// The cards that take a trick which `best` is winning.
    pub fn beaters(self, best: Card) -> CardSet {
        self.ranking.above(best) | (self.trump_cards() - CardSet::of_suit(best.suit()))
    }

    /// The cards of `hand` that may be played to a trick, if `led` is its suit.
    pub fn playable(self, led: Option<Suit>, hand: CardSet) -> CardSet {
        let following = led
            .filter(|_| self.must_follow)
            .map(|suit| hand.in_suit(suit));
        following.filter(|it| !it.is_empty()).unwrap_or(hand)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tables_of_each_ranking_agree_with_its_list_of_ranks() {
        for ranking in [Ranking::Tressette, Ranking::Briscola] {
            let place = |card: Card| ranking.ranks().iter().position(|&it| it == card.rank());
            for card in CardSet::PACK {
                let suit = CardSet::of_suit(card.suit()).iter();
                let above: CardSet = suit.filter(|&other| place(other) > place(card)).collect();
                assert_eq!(ranking.above(card), above);
                assert_eq!(Some(ranking.strength(card.rank())), place(card));
                assert_eq!(ranking.worth_of(card.into()), ranking.worth(card.rank()));
            }
        }
        let all = [TrickRules::TRESSETTE, TrickRules::BRISCOLA].map(TrickRules::deal_worth);
        assert_eq!(all, [35, 120]);
    }
}
