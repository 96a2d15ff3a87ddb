//! Reasons in the games with trumps or a secret partner. Each sets one action against another.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::{
    bots::search::equals,
    cards::{Card, CardSet, Rank, Seat, Suit},
    rules::{Action, Bid, Ranking, Relation, Sides, Table, TrickRules, Trumps, View},
};

/// Each comment is what the page may say. "It" is the card played. A `count` of points is 0 where
/// they are thirds, and the sentence then gives no figure.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[cfg_attr(test, derive(strum::EnumIter))]
pub enum Tactic {
    /// The cards that you may play are all as good as each other.
    #[default]
    AllAlike,
    /// With the ace, 2 and 3 of trumps, leading the ace scores the maraffa.
    Maraffa,
    /// It makes sure of the trick, and its points, without a trump.
    TakePlain { count: u8 },
    /// A trump makes sure of the trick, and its points.
    TrumpIn { count: u8 },
    /// It makes sure of the trick, and its points.
    MakeSure,
    /// The trick is surely your side's: put points on it.
    Load,
    /// Your side is winning the trick so far: put points on it.
    LoadOnTrust,
    /// The trick is surely your side's: do not overtake.
    DoNotOvertake,
    /// The trick is lost: give it a card worth nothing.
    GiveNothing,
    /// An opponent plays after you: keep this card, which is worth more, out of reach.
    KeepOutOfReach { card: Card },
    /// If the others take this trick, this card would give them more.
    GiveLess { card: Card },
    /// There is little on the table: keep this trump for a richer trick.
    SaveTrump { card: Card },
    /// Spend the lower trump, and keep this one.
    LowerTrump { card: Card },
    /// Lead a card that is worth nothing and is no trump.
    LeadBlank,
    /// Keep this card, which is worth nothing, to throw on a trick that you cannot take.
    KeepBlank { card: Card },
    /// No opponent can beat it.
    LeadWinner,
    /// Only a trump can beat it: try to bring its points home now.
    LeadBigCard,
    /// Lead trumps: whoever holds one must play it.
    DrawTrumps,
    /// The side that loses this trick draws the turned card, which is this one.
    LoseForTurned { card: Card },
    /// It is winning so far.
    Contest,
    /// Let this poor trick go: whoever takes it must lead to the next.
    AvoidLead,
    /// Playing this card would show everybody that you are the partner.
    StayHidden { card: Card },
    /// It leaves you with none of this suit, so you can trump it.
    MakeVoid { suit: Suit },
    /// Keep this card, the higher of the two in its suit.
    HoldHigher { card: Card },
    /// Keep this card, the highest left in its suit.
    HoldMaster { card: Card },
    /// You hold `count` of this suit, and none is longer.
    LongestSuit { suit: Suit, count: u8 },
    /// You have no suit of more than `count` cards to make trumps.
    NoLongSuit { count: u8 },
    /// You hold `count` of the twelve 3s, 2s and aces.
    TopCards { count: u8 },
}

impl Table {
    /// Whether the coach speaks of this game in [`Tactic`]s.
    pub(crate) fn has_tactics(&self) -> bool {
        self.layout.trumps != Trumps::Never || self.layout.sides == Sides::Called
    }
}

impl Tactic {
    /// What speaks for `action` and against `other`. Both must be legal.
    pub fn against(view: &View, action: Action, other: Action) -> Option<Tactic> {
        match (action, other) {
            (Action::Play(card, _), Action::Play(other, _)) if card != other => {
                Choice::new(view, card, other).tactic()
            }
            (Action::Bid(bid), Action::Bid(other)) if [bid, other].contains(&Bid::Pass) => {
                for_a_bid(view, bid)
            }
            (Action::Trumps(suit), Action::Trumps(other)) => longest(view, suit, Some(other)),
            (Action::Call(card), Action::Call(other)) => {
                longest(view, card.suit(), Some(other.suit()))
            }
            _ => None,
        }
    }

    /// What is plain of `action`, whatever it is set against.
    pub fn of(view: &View, action: Action) -> Option<Tactic> {
        if let Action::Play(card, _) = action
            && equals(view, card) == view.legal_cards()
        {
            return Some(Tactic::AllAlike);
        }
        let mut others = view.legal_actions().into_iter();
        others.find_map(|other| Tactic::against(view, action, other))
    }
}

fn length(view: &View, suit: Suit) -> u8 {
    view.hand.in_suit(suit).len() as u8
}

fn longest(view: &View, suit: Suit, other: Option<Suit>) -> Option<Tactic> {
    let count = length(view, suit);
    let is_longest = Suit::ALL.into_iter().all(|it| length(view, it) <= count);
    let tells = other.is_none_or(|other| length(view, other) < count);
    (is_longest && tells).then_some(Tactic::LongestSuit { suit, count })
}

fn for_a_bid(view: &View, bid: Bid) -> Option<Tactic> {
    let is_pass = bid == Bid::Pass;
    if view.table.layout.trumps == Trumps::Never {
        let count = view.hand.iter().filter(|it| it.rank() >= Rank::Ace).count() as u8;
        let tells = if is_pass { count <= 2 } else { count >= 4 };
        return tells.then_some(Tactic::TopCards { count });
    }
    let suit = Suit::ALL.into_iter().max_by_key(|&it| length(view, it))?;
    match length(view, suit) {
        count @ ..=3 if is_pass => Some(Tactic::NoLongSuit { count }),
        4.. if !is_pass => longest(view, suit, None),
        _ => None,
    }
}

/// One card against another.
struct Choice<'a> {
    view: &'a View,
    rules: TrickRules,
    card: Card,
    other: Card,
    /// The seats that play after this one, with what each could hold.
    to_come: Vec<(Relation, CardSet)>,
}

impl<'a> Choice<'a> {
    fn new(view: &'a View, card: Card, other: Card) -> Choice<'a> {
        let seats = view.table.layout.seats;
        let possible = view.whereabouts().possible;
        let later = (1..seats - view.trick().len()).map(|steps| view.seat.after(steps, seats));
        Choice {
            view,
            rules: view.table.rules,
            card,
            other,
            to_come: later
                .map(|it| (view.relation(it), possible[it.index()]))
                .collect(),
        }
    }

    /// Who is winning the trick once `card` is on it, and with what.
    fn after(&self, card: Card) -> (Seat, Card) {
        let best = self.view.table.trick().best();
        let stands = best.filter(|best| !self.view.beats(card, best.card));
        stands.map_or((self.view.seat, card), |best| (best.seat, best.card))
    }

    fn heads(&self, card: Card) -> bool {
        self.after(card).0 == self.view.seat
    }

    /// Whether the trick must go to a seat of that `relation` after `card`.
    fn must_go(&self, card: Card, relation: Relation) -> bool {
        let (owner, best) = self.after(card);
        let is_harmless = |&(its, could): &(Relation, CardSet)| {
            its == relation || (could & self.rules.beaters(best)).is_empty()
        };
        !self.view.table.is_blind
            && self.view.relation(owner) == relation
            && self.to_come.iter().all(is_harmless)
    }

    /// Whether the trick must go to this very seat after `card`.
    fn must_win(&self, card: Card) -> bool {
        let beaters = self.rules.beaters(card);
        self.heads(card)
            && self.must_go(card, Relation::With)
            && self.to_come.iter().all(|it| (it.1 & beaters).is_empty())
    }

    fn tactic(&self) -> Option<Tactic> {
        let table = &self.view.table;
        let is_hiding =
            table.partner_card == Some(self.other) && table.soloist() != Some(self.view.seat);
        let hiding = is_hiding.then_some(Tactic::StayHidden { card: self.other });
        let of_the_trick = match table.trick().0 {
            [] => self.leading(),
            _ => self.following(),
        };
        of_the_trick.or(hiding).or_else(|| self.keeping())
    }

    fn leading(&self) -> Option<Tactic> {
        let Choice {
            view,
            rules,
            card,
            other,
            ..
        } = *self;
        let is_blank = |card| rules.worth(card) == 0 && !rules.is_trump(card);
        let is_small = |card| (1..10).contains(&rules.worth(card)) && !rules.is_trump(card);
        let may_hold_trumps = |&(relation, could): &(Relation, CardSet)| {
            relation != Relation::With && !(could & rules.trump_cards()).is_empty()
        };
        let is_big_and_best = |card| {
            let above = rules.ranking.above(card) & (view.unplayed() - view.hand);
            rules.worth(card) >= 10 && !rules.is_trump(card) && above.is_empty()
        };
        let draws_trumps = rules.must_follow && rules.is_trump(card) && !rules.is_trump(other);
        if view.declaring_lead() == Some(card) {
            Some(Tactic::Maraffa)
        } else if draws_trumps && self.to_come.iter().any(may_hold_trumps) {
            Some(Tactic::DrawTrumps)
        } else if self.must_go(card, Relation::With) && !self.must_go(other, Relation::With) {
            Some(Tactic::LeadWinner)
        } else if rules.trumps.is_some() && is_big_and_best(card) && !is_big_and_best(other) {
            Some(Tactic::LeadBigCard)
        } else if is_blank(other) && is_small(card) && view.table.talon > 0 {
            Some(Tactic::KeepBlank { card: other })
        } else {
            (is_blank(card) && !is_blank(other) && !rules.must_follow).then_some(Tactic::LeadBlank)
        }
    }

    fn following(&self) -> Option<Tactic> {
        let Choice {
            view,
            rules,
            card,
            other,
            ..
        } = *self;
        let table = &view.table;
        let pot = table.trick().worth();
        let taken = pot + rules.worth(card);
        let count = if rules.ranking == Ranking::Briscola {
            taken
        } else {
            0
        };
        let is_richer = rules.worth(card) > rules.worth(other);
        let is_ours = self.must_go(card, Relation::With);
        let is_last_draw =
            usize::from(table.talon) == table.layout.seats && table.layout.seats != 3;
        let turned = table.turned.filter(|_| is_last_draw);
        let is_poor = 2 * pot < rules.ranking.worth(Rank::Ace);
        Some(match self.heads(card) {
            true if self.must_win(card)
                && taken > 0
                && (is_richer || !self.must_go(other, Relation::With)) =>
            {
                match rules.trumps {
                    Some(_) if rules.is_trump(card) => Tactic::TrumpIn { count },
                    Some(_) => Tactic::TakePlain { count },
                    None => Tactic::MakeSure,
                }
            }
            true if self.must_win(card)
                && taken > 0
                && rules.is_trump(other)
                && !rules.is_trump(card) =>
            {
                Tactic::TakePlain { count }
            }
            true if !self.heads(other) && !table.is_blind => Tactic::Contest,
            true => return None,
            false if is_ours && is_richer => Tactic::Load,
            false if is_ours && self.heads(other) => Tactic::DoNotOvertake,
            false if is_richer && view.relation(self.after(card).0) == Relation::With => {
                Tactic::LoadOnTrust
            }
            false if self.heads(other) => match turned {
                Some(card) => Tactic::LoseForTurned { card },
                None if is_poor
                    && !rules.is_trump(other)
                    && !rules.must_follow
                    && view.hand.len() > 1 =>
                {
                    Tactic::AvoidLead
                }
                None => return None,
            },
            false
                if self.must_go(card, Relation::Against)
                    && rules.worth(card) == 0
                    && rules.worth(other) > 0 =>
            {
                Tactic::GiveNothing
            }
            false => return None,
        })
    }

    /// What is gained by keeping the other card.
    fn keeping(&self) -> Option<Tactic> {
        let Choice {
            view,
            rules,
            card,
            other,
            ..
        } = *self;
        let ace = rules.ranking.worth(Rank::Ace);
        let is_lower = rules.ranking.above(card).contains(other);
        let is_cheaper = rules.worth(card) < rules.worth(other);
        let is_at_risk = !self.must_go(other, Relation::With);
        let has_foe_to_come = self.to_come.iter().any(|it| it.0 == Relation::Against);
        let suit = card.suit();
        let may_trump = rules.must_follow && !(view.hand & rules.trump_cards()).is_empty();
        let out = view.unplayed() - view.hand;
        Some(match (rules.is_trump(card), rules.is_trump(other)) {
            (false, true) if view.table.trick().worth() < ace => Tactic::SaveTrump { card: other },
            (true, true) if is_lower => Tactic::LowerTrump { card: other },
            (false, false)
                if is_cheaper && is_at_risk && has_foe_to_come && 2 * rules.worth(other) > ace =>
            {
                Tactic::KeepOutOfReach { card: other }
            }
            (false, _)
                if may_trump
                    && length(view, suit) == 1
                    && view.hand.len() > 3
                    && !out.in_suit(suit).is_empty() =>
            {
                Tactic::MakeVoid { suit }
            }
            _ if is_cheaper && is_at_risk && !self.must_go(card, Relation::With) => {
                Tactic::GiveLess { card: other }
            }
            _ if is_lower => Tactic::HoldHigher { card: other },
            _ if (rules.ranking.above(other) & view.unplayed()).is_empty()
                && !(rules.ranking.above(card) & out).is_empty() =>
            {
                Tactic::HoldMaster { card: other }
            }
            _ => return None,
        })
    }
}
