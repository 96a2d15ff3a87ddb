//! The kinds of mistake that a player can work on.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Event, Reason, Topic};
use crate::rules::{Phase, View};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Habit {
    Bidding,
    Exchanging,
    Aces,
    LastTrick,
    Guards,
    Partner,
    Leading,
    Discarding,
    /// Also stands for a kind from a later release.
    #[serde(other)]
    Following,
}

impl Habit {
    /// The kind of a mistake made in `view`, where `reason` is that of the better action.
    pub fn of(view: &View, reason: Option<Reason>) -> Habit {
        use Reason::*;
        let (table, led) = (&view.table, view.table.trick().suit());
        let event = match reason {
            Some(Usually(event) | Likelier(event, ..)) => Some(event),
            _ => None,
        };
        match (table.phase, reason, event) {
            (Phase::Redeal | Phase::Bid | Phase::Raise, ..) => Habit::Bidding,
            (phase, ..) if phase != Phase::Card => Habit::Exchanging,
            (_, Some(TakeWithAce | CaptureAce | SaveAce | KeepAce { .. }), _)
            | (.., Some(Event::AceHome(_) | Event::AceCaught(_) | Event::DodgeAce(_))) => {
                Habit::Aces
            }
            (_, Some(KeepForLastTrick { .. }), _)
            | (.., Some(Event::LastTrick | Event::DodgeLastTrick)) => Habit::LastTrick,
            (_, Some(KeepTwoGuarded { .. } | KeepAceGuarded { .. }), _)
            | (.., Some(Event::SuitStopped(_))) => Habit::Guards,
            (_, Some(FeedPartner | LeaveToPartner | BackPartner | AnswerKnock { .. }), _)
            | (_, Some(ReturnKnock { .. } | ReturnSuit { .. } | PartnerRefused { .. }), _)
            | (_, Some(Knock { .. } | NoKnock { .. }), _)
            | (.., Some(Event::PartnersLead)) => Habit::Partner,
            _ => match led {
                None => Habit::Leading,
                Some(led) if view.hand.in_suit(led).is_empty() => Habit::Discarding,
                Some(_) => Habit::Following,
            },
        }
    }

    pub const fn lesson(self) -> Topic {
        match self {
            Habit::Bidding => Topic::Bidding,
            Habit::Exchanging => Topic::Widow,
            Habit::Aces | Habit::Guards => Topic::Guarding,
            Habit::LastTrick => Topic::LastTrick,
            Habit::Partner => Topic::Answering,
            Habit::Leading => Topic::OpeningLead,
            Habit::Discarding | Habit::Following => Topic::Counting,
        }
    }

    pub fn id(self) -> &'static str {
        self.into()
    }
}
