//! How a certain reason bears on the points.

use super::{Event, Reason, Tactic};
use crate::{cards::Card, rules::Action};

impl Tactic {
    /// Whether it is about the points that this very trick wins or risks.
    pub(in crate::coach) const fn is_about_points(self) -> bool {
        use Tactic::*;
        matches!(
            self,
            TakePlain { .. }
                | TrumpIn { .. }
                | Load
                | LoadOnTrust
                | GiveNothing
                | KeepOutOfReach { .. }
                | LeadBlank
                | KeepBlank { .. }
                | LeadWinner
                | LeadBigCard
                | LoseForTurned { .. }
        )
    }
}

impl Reason {
    /// Whether it is only what partners have agreed on. That is the reason only where the points are
    /// level.
    pub(in crate::coach) const fn is_convention(self) -> bool {
        use Reason::*;
        matches!(
            self,
            ReturnKnock { .. }
                | ReturnSuit { .. }
                | AnswerKnock { .. }
                | RefuseSuit { .. }
                | PartnerRefused { .. }
                | NoKnock { .. }
        )
    }

    /// Whether it would teach nothing where it makes no difference.
    pub(in crate::coach) const fn is_slight(self) -> bool {
        use Reason::*;
        matches!(
            self,
            KeepStronger { .. } | KeepHigher { .. } | SaveHigher { .. }
        )
    }

    /// Whether it says who surely gets the points of this very trick.
    pub(in crate::coach) const fn is_about_points(self) -> bool {
        use Reason::*;
        matches!(self, TakeWithAce | FeedPartner | CaptureAce | SaveAce)
    }

    /// Whether it says in plainer words why `event` is likelier after `action` than after `other`.
    pub(in crate::coach) fn leads_to(self, event: Event, action: Action, other: Action) -> bool {
        use {Event::*, Reason::*};
        let is_played = |card: Card| action.cards().contains(card);
        let is_spared = |card: Card| other.cards().contains(card);
        let is_alike = |one: Card, other: Card| one.suit() == other.suit();
        match (self, event) {
            (TakeWithAce | FeedPartner | BackPartner | CashMaster, AceHome(ace))
                if is_played(ace) =>
            {
                true
            }
            (SaveAce | AceAtRisk { .. } | KeepAce { .. }, AceHome(ace)) => is_spared(ace),
            (BuryAce { card }, AceHome(ace)) => card == ace,
            (CaptureAce, AceCaught(_) | ThisTrick | OwnLead) => true,
            (
                KeepAceGuarded { card } | KeepTwoGuarded { card } | WaitWith { card },
                AceHome(kept) | AceCaught(kept) | CardWins(kept),
            ) => is_alike(card, kept),
            (KeepAceGuarded { card } | KeepTwoGuarded { card }, SuitStopped(suit)) => {
                card.suit() == suit
            }
            (KeepForLastTrick { .. } | RestAreYours, LastTrick) => true,
            (
                TakeWithAce | TakeTrick { .. } | WinCheaply | PlayHigh { .. } | CashMaster,
                ThisTrick | OwnLead,
            ) => true,
            (
                KeepForLastTrick { card }
                | KeepWinner { card }
                | KeepHigher { card }
                | SaveHigher { card }
                | KeepStronger { card },
                CardWins(kept),
            ) => card == kept,
            (
                LongSuit { suit, .. } | LongerSuit { suit, .. } | KeepLength { suit, .. },
                SuitSetUp(long),
            ) => suit == long,
            (CashMaster, SuitSetUp(_) | SuitStopped(_) | CardWins(_)) => true,
            (CashMaster, AceHome(ace) | AceCaught(ace)) => {
                action.cards().in_suit(ace.suit()).is_empty()
            }
            (Ambush { card }, AceCaught(ace)) => is_alike(card, ace),
            (KeepControl { suit }, CardWins(card) | AceHome(card)) => card.suit() == suit,
            (KeepWinner { card } | DriveOut { card }, SuitSetUp(suit)) => card.suit() == suit,
            (PlayHigh { .. }, SuitSetUp(suit)) => !action.cards().in_suit(suit).is_empty(),
            (TakeTrick { .. } | WinCheaply | PlayHigh { .. }, CardWins(card)) => is_spared(card),
            (TheirSuit { suit }, SuitStopped(theirs)) => suit == theirs,
            (Duck | LeadLow | EasierToBeat { .. }, DodgeTrick) => true,
            (Unload, DodgeAce(ace)) => is_played(ace),
            (ShedHigh | ShedDanger { .. }, CardHarmless(card)) => is_played(card),
            _ => false,
        }
    }
}
