//! What each sentence about trumps or a secret partner claims. The checks are written from the words
//! in `locales/*/trumps.ftl`, on the real cards and the true sides, with the ranks spelled out afresh.

use super::claims::Advice;
use crate::{
    cards::{Card, CardSet, Seat, Suit},
    coach::Tactic,
    rules::{Action, Bid, Deal, Ranking, Trumps},
};

/// A seat's choice, with every card in sight.
struct Facts {
    deal: Deal,
    me: Seat,
    hand: CardSet,
    is_briscola: bool,
}

impl Facts {
    fn height(&self, card: Card) -> Option<usize> {
        let order = if self.is_briscola {
            "24567JQK3A"
        } else {
            "4567JQKA23"
        };
        order.find(card.rank().letter())
    }

    /// In Briscola's points, or in thirds.
    fn worth(&self, card: Card) -> u8 {
        match (self.is_briscola, card.rank().letter()) {
            (true, 'A') => 11,
            (true, '3') => 10,
            (true, 'K') => 4,
            (true, 'Q') | (false, 'A') => 3,
            (true, 'J') => 2,
            (false, '3' | '2' | 'K' | 'Q' | 'J') => 1,
            _ => 0,
        }
    }

    fn is_trump(&self, card: Card) -> bool {
        self.deal.table().rules.trumps == Some(card.suit())
    }

    fn is_over(&self, card: Card, other: Card) -> bool {
        card.suit() == other.suit() && self.height(card) > self.height(other)
    }

    fn is_ours(&self, seat: Seat) -> bool {
        self.deal.sides()[seat] == self.deal.sides()[self.me]
    }

    fn length(&self, suit: Suit) -> u8 {
        self.hand.in_suit(suit).len() as u8
    }

    fn trick_with(&self, card: Card) -> Vec<(Seat, Card)> {
        let plays = self.deal.table().trick().0.iter();
        plays
            .map(|it| (it.seat, it.card))
            .chain([(self.me, card)])
            .collect()
    }

    fn winner(&self, trick: &[(Seat, Card)]) -> Seat {
        let merit = |card: Card| {
            (
                self.is_trump(card),
                card.suit() == trick[0].1.suit(),
                self.height(card),
            )
        };
        trick
            .iter()
            .max_by_key(|it| merit(it.1))
            .map_or(self.me, |it| it.0)
    }

    /// Whether the trick goes to a seat that `is_asked`, however the real cards are played.
    fn always_goes(&self, trick: Vec<(Seat, Card)>, is_asked: &dyn Fn(Seat) -> bool) -> bool {
        let table = self.deal.table();
        if trick.len() == table.layout.seats {
            return !table.is_blind && is_asked(self.winner(&trick));
        }
        let seat = trick[0].0.after(trick.len(), table.layout.seats);
        let hand = self.deal.hands()[seat];
        let following = hand.in_suit(trick[0].1.suit());
        let replies = if self.is_briscola || following.is_empty() {
            hand
        } else {
            following
        };
        replies
            .iter()
            .all(|reply| self.always_goes([trick.as_slice(), &[(seat, reply)]].concat(), is_asked))
    }
}

impl Advice<'_> {
    pub fn is_true_tactic(&self, tactic: Tactic) -> bool {
        use Tactic::*;
        let deal = self.position.deal;
        let table = deal.table();
        let at = Facts {
            deal,
            me: self.position.me,
            hand: self.position.hand,
            is_briscola: table.rules.ranking == Ranking::Briscola,
        };
        let card = self.action.cards().lowest().unwrap_or_default();
        let spared = self.spared();
        let trick = at.trick_with(card);
        let plays = matches!(self.action, Action::Play(..));
        let leads = plays && trick.len() == 1;
        let follows = plays && trick.len() > 1;
        let taken: u8 = trick.iter().map(|it| at.worth(it.1)).sum();
        let pot = taken - at.worth(card);
        let ace = if at.is_briscola { 11 } else { 3 };
        let heads = at.winner(&trick) == at.me;
        let goes = |is_asked: &dyn Fn(Seat) -> bool| at.always_goes(trick.clone(), is_asked);
        let is_ours = || goes(&|seat| at.is_ours(seat));
        let takes = |count: u8| {
            follows && goes(&|seat| seat == at.me) && taken > 0 && [0, taken].contains(&count)
        };
        let loads = follows && !heads && spared.iter().any(|it| at.worth(it) < at.worth(card));
        let would_head = spared
            .iter()
            .any(|it| at.winner(&at.trick_with(it)) == at.me);
        let unplayed = table.layout.pack - table.played();
        let most = Suit::ALL.map(|suit| at.length(suit)).into_iter().max();
        match tactic {
            AllAlike => self.position.legal.iter().all(|other| {
                let mut live = ((unplayed - at.hand) | table.trick().cards()).iter();
                let is_alike = other.suit() == card.suit() && at.worth(other) == at.worth(card);
                let is_marked = other != card
                    && table
                        .partner_card
                        .is_some_and(|it| [card, other].contains(&it));
                is_alike
                    && !is_marked
                    && live.all(|it| at.is_over(it, card) == at.is_over(it, other))
            }),
            Maraffa => {
                let mut after = deal;
                let is_ace = card.rank().letter() == 'A' && at.is_trump(card);
                is_ace && after.apply(self.action).is_ok() && after.table().declared(at.me) == 3
            }
            TakePlain { count } => takes(count) && !at.is_trump(card),
            TrumpIn { count } => takes(count) && at.is_trump(card),
            MakeSure => takes(0),
            Load => loads && is_ours(),
            LoadOnTrust => loads && at.is_ours(at.winner(&trick)),
            DoNotOvertake => follows && !heads && would_head && is_ours(),
            GiveNothing => follows && at.worth(card) == 0 && goes(&|seat| !at.is_ours(seat)),
            KeepOutOfReach { card: kept } => {
                let mut to_come = table.seats().filter(|&it| self.position.is_to_come(it));
                self.keeps(kept)
                    && at.worth(kept) > at.worth(card)
                    && to_come.any(|it| !at.is_ours(it))
            }
            GiveLess { card: kept } => self.keeps(kept) && at.worth(kept) > at.worth(card),
            SaveTrump { card: kept } => {
                self.keeps(kept) && at.is_trump(kept) && !at.is_trump(card) && pot < ace
            }
            LowerTrump { card: kept } => {
                self.keeps(kept) && at.is_trump(card) && at.is_over(kept, card)
            }
            LeadBlank => leads && at.worth(card) == 0 && !at.is_trump(card),
            LeadWinner => leads && is_ours(),
            LeadBigCard => {
                let is_topped = (unplayed - at.hand).iter().any(|it| at.is_over(it, card));
                leads && at.worth(card) >= 10 && !at.is_trump(card) && !is_topped
            }
            DrawTrumps => leads && at.is_trump(card) && !at.is_briscola,
            LoseForTurned { card: turned } => {
                // The winner draws first, so the seat before the winner draws last.
                let seats = table.layout.seats;
                let parts = |it: Seat| at.is_ours(it) != at.is_ours(it.after(seats - 1, seats));
                deal.talon().len() == seats
                    && deal.talon().last() == Some(&turned)
                    && table.seats().all(parts)
            }
            Contest => follows && heads && !table.is_blind,
            AvoidLead => {
                follows
                    && !heads
                    && would_head
                    && 2 * pot < ace
                    && unplayed.len() > table.layout.seats
            }
            StayHidden { card: kept } => {
                self.keeps(kept)
                    && table.partner_card == Some(kept)
                    && table.soloist() != Some(at.me)
            }
            MakeVoid { suit } => {
                let left = at.hand - card;
                card.suit() == suit
                    && left.in_suit(suit).is_empty()
                    && left.iter().any(|it| at.is_trump(it))
            }
            KeepBlank { card: kept } => {
                self.keeps(kept) && at.is_briscola && at.worth(kept) == 0 && !at.is_trump(kept)
            }
            HoldHigher { card: kept } => self.keeps(kept) && at.is_over(kept, card),
            HoldMaster { card: kept } => {
                self.keeps(kept) && !unplayed.iter().any(|it| at.is_over(it, kept))
            }
            LongestSuit { suit, count } => at.length(suit) == count && most == Some(count),
            NoLongSuit { count } => {
                self.action == Action::Bid(Bid::Pass)
                    && most == Some(count)
                    && table.layout.trumps == Trumps::Named
            }
            TopCards { count } => {
                let tops = at
                    .hand
                    .iter()
                    .filter(|it| "32A".contains(it.rank().letter()));
                !at.is_briscola && tops.count() == usize::from(count)
            }
        }
    }
}
