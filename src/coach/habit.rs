//! The kinds of mistake that a player can work on.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Event, Reason, Topic};
use crate::rules::{Phase, Variant, View};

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
        match (view.table.phase, reason, reason.and_then(Reason::event)) {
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
            _ => match view.table.trick().suit() {
                None => Habit::Leading,
                Some(led) if view.hand.in_suit(led).is_empty() => Habit::Discarding,
                Some(_) => Habit::Following,
            },
        }
    }

    /// The lesson that helps with it in `game`. None teaches another aim, or what the game lacks.
    pub const fn lesson(self, game: Variant) -> Option<Topic> {
        use Variant::*;
        Some(match (self, game) {
            (_, Traversone) => Topic::Traversone,
            (Habit::Bidding, Calabrasella | Terziglio) => Topic::Bidding,
            (Habit::Exchanging, Calabrasella) => Topic::Widow,
            (Habit::Exchanging, Terziglio) => Topic::Terziglio,
            (Habit::Partner, Tressette | Terziglio) => Topic::Answering,
            (Habit::Bidding | Habit::Exchanging, Tressette | Due)
            | (Habit::Partner, Calabrasella | Due) => return None,
            (Habit::Aces | Habit::Guards, _) => Topic::Guarding,
            (Habit::LastTrick, _) => Topic::LastTrick,
            (Habit::Leading, Due) => Topic::TwoHands,
            (Habit::Leading, _) => Topic::OpeningLead,
            (Habit::Discarding | Habit::Following, _) => Topic::Counting,
        })
    }

    pub fn id(self) -> &'static str {
        self.into()
    }
}
