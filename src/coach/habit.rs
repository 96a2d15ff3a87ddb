//! The kinds of mistake that a player can work on.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Event, Reason, Scale, Topic};
use crate::rules::{Options, Phase, Setting, Variant, View};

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
    Trumps,
    Loading,
    /// Also stands for a kind from a later release.
    #[serde(other)]
    Following,
}

impl Habit {
    /// The kind of a mistake made in `view`, where `reason` is that of the better action.
    pub fn of(view: &View, reason: Option<Reason>) -> Habit {
        use Reason::*;
        match (view.table.phase, reason, reason.and_then(Reason::event)) {
            (Phase::Redeal | Phase::Bid | Phase::Raise | Phase::Partner { .. }, ..) => {
                Habit::Bidding
            }
            (Phase::Trumps, ..) => Habit::Trumps,
            (_, Some(Reason::Tactic(tactic)), _) if let Some(habit) = Habit::of_tactic(tactic) => {
                habit
            }
            (.., Some(Event::BigCardHome(_) | Event::BigCardCaught(_))) => Habit::Loading,
            (phase, ..) if phase != Phase::Card => Habit::Exchanging,
            (
                _,
                Some(
                    TakeWithAce
                    | CaptureAce
                    | SaveAce
                    | KeepAce { .. }
                    | AceAtRisk { .. }
                    | Ambush { .. },
                ),
                _,
            )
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
                Some(_) if !view.table.rules.must_follow => Habit::Following,
                Some(led) if view.hand.in_suit(led).is_empty() => Habit::Discarding,
                Some(_) => Habit::Following,
            },
        }
    }

    const fn of_tactic(tactic: super::Tactic) -> Option<Habit> {
        use super::Tactic::*;
        match tactic {
            Maraffa
            | TrumpIn { .. }
            | SaveTrump { .. }
            | LowerTrump { .. }
            | DrawTrumps
            | LoseForTurned { .. }
            | MakeVoid { .. } => Some(Habit::Trumps),
            Load | LoadOnTrust | GiveNothing | GiveLess { .. } | KeepOutOfReach { .. } => {
                Some(Habit::Loading)
            }
            _ => None,
        }
    }

    /// The lesson that helps with it in `game`. None teaches another aim, or what the game lacks.
    pub fn lesson(self, game: Variant) -> Option<Topic> {
        let options = Options::new(game);
        let profile = game.profile();
        let own = Topic::ALL.into_iter().find(|it| it.id() == profile.lesson);
        let has_auction = !game.bids().is_empty();
        match self {
            // The lessons on strategy are about winning Tressette's tricks.
            _ if !profile.is_studied || Scale::of(&options) == Scale::Charged => own,
            Habit::Bidding => has_auction.then_some(Topic::Bidding),
            Habit::Exchanging => own.filter(|_| has_auction),
            Habit::Partner => {
                let has_signals = game.settings().iter().any(|it| it.0 == Setting::Signals);
                has_signals.then_some(Topic::Answering)
            }
            Habit::Aces | Habit::Guards => Some(Topic::Guarding),
            Habit::LastTrick => Some(Topic::LastTrick),
            Habit::Leading if options.layout().stock > 0 => own,
            Habit::Leading => Some(Topic::OpeningLead),
            Habit::Discarding | Habit::Following => Some(Topic::Counting),
            Habit::Trumps | Habit::Loading => None,
        }
    }

    pub fn id(self) -> &'static str {
        self.into()
    }
}
