//! Why an action is good, in a player's terms.
//!
//! A reason is worked out from the seat's view alone. What it says is certain, unless it says how
//! often: those come from imagined deals. A plain reason is of one action, and sets it apart from
//! some other that the seat could have taken. The rest compare two.
//!
//! `coach::audit` holds what each one's sentence claims.

mod avoiding;
mod bearing;
mod contract;
mod contrast;
mod following;
mod leading;
mod possible;
mod tactic;
mod tendency;

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

pub(super) use self::contrast::{ace_at_risk, ambush, contrast, guard};
pub use self::{tactic::Tactic, tendency::Event};
use super::Scale;
use crate::{
    bots::{Reading, search::equals},
    cards::{Card, CardSet, Rank, Suit},
    rules::{Action, Choice, Setting, View},
};

/// Each comment is what the page may say. "It" is the card played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[cfg_attr(test, derive(strum::EnumIter))]
pub enum Reason {
    /// It is the only card that you may play.
    OnlyCard,
    /// The cards that you may play are all as good as each other.
    EqualCards,

    /// Nobody can beat any of your cards: the remaining tricks are yours, the last one included.
    RestAreYours,
    /// Your partner knocked in this suit: return it.
    ReturnKnock { suit: Suit },
    /// Knock, to ask your partner for this card, the highest of the suit that you lack.
    Knock { card: Card },
    /// No opponent can beat it: cash it.
    CashMaster,
    /// Your partner opened this suit: return it.
    ReturnSuit { suit: Suit },
    /// Only this card beats your best of the suit: draw it out.
    DriveOut { card: Card },
    /// Open your longest suit, of `count` cards.
    LongSuit { suit: Suit, count: u8 },

    /// Your partner knocked in this suit: play your highest.
    AnswerKnock { suit: Suit },
    /// No opponent can take your ace here: cash it now.
    TakeWithAce,
    /// The trick is surely your partner's: put points on it.
    FeedPartner,
    /// The trick is surely your partner's: do not overtake.
    LeaveToPartner,
    /// There is an ace on the table, and no opponent can beat your card.
    CaptureAce,
    /// It is the lowest card that makes sure of the trick.
    WinCheaply,
    /// It makes sure of a trick with at least `count` thirds in it.
    TakeTrick { count: u8 },
    /// Keep this card for the last trick: no opponent has a higher one of its suit.
    KeepForLastTrick { card: Card },
    /// This card is your 2's last guard against the 3.
    KeepTwoGuarded { card: Card },
    /// The trick is lost: give it a card worth nothing.
    BlankOnLostTrick,
    /// The trick is lost: give it a third rather than your ace.
    SaveAce,
    /// Your first discard tells your partner not to lead this suit, in which you have no 3, 2 or
    /// ace.
    RefuseSuit { suit: Suit },

    /// Playing to lose: whoever follows suit must beat it, and somebody must follow.
    LeadLow,
    /// Playing to lose: somebody else takes this trick, so give them points.
    Unload,
    /// Playing to lose: you could take the trick, so stay under.
    Duck,
    /// Playing to lose: it cannot win this trick, so be rid of your highest such card.
    ShedHigh,
    /// Playing to lose: the others put no points in this trick, so spend your highest card on it.
    TakeEmptyTrick,
    /// It leaves you with none of this suit. For a card in a game played to lose, and for an
    /// exchange.
    EmptySuit { suit: Suit },

    /// Your hand is worth only `count` thirds: ask for a new deal.
    PoorHand { count: u8 },
    /// You hold `count` of the twelve 3s, 2s and aces, well over your share.
    StrongHand { count: u8 },
    /// You hold only `count` of the twelve 3s, 2s and aces, less than your share.
    WeakHand { count: u8 },
    /// It is the highest card that you lack in this suit, where you hold another of the 3, 2 and
    /// ace.
    CompleteSuit { suit: Suit },
    /// This ace could be captured in play; set aside, it goes with the last trick.
    BuryAce { card: Card },
    /// Part with cards worth nothing.
    SpareBlanks,
    /// Take the widow's highest cards.
    TakeHighest,

    /// The opponents may take this trick, and this ace would go with it.
    AceAtRisk { card: Card },
    /// Wait with this card: it can catch the ace of its suit, which an opponent may hold.
    Ambush { card: Card },
    /// Without this card your ace has too few guards against the cards above it.
    KeepAceGuarded { card: Card },
    /// Keep this card, which no opponent can beat.
    KeepWinner { card: Card },
    /// Go low, and keep this card for later.
    KeepHigher { card: Card },
    /// Keep this card, the higher of the two. The one played is not low, or heads the trick.
    SaveHigher { card: Card },
    /// Keep this card: fewer of the cards still out can beat it.
    KeepStronger { card: Card },
    /// Keep this ace, which is worth three times the card played.
    KeepAce { card: Card },
    /// Keep this suit whole: it has `count` cards, more than the other.
    KeepLength { suit: Suit, count: u8 },
    /// Leave this suit, where you have a sure winner, for later.
    KeepControl { suit: Suit },
    /// The trick may go to the opponents, and this card would give them more.
    RiskLess { card: Card },
    /// It takes the trick unless one of `count` cards is played on it.
    PlayHigh { count: u8 },
    /// Your partner may take this trick: put points on it.
    BackPartner,
    /// A knock would ask your partner for their best card of this suit.
    NoKnock { suit: Suit },
    /// Your partner's first discard turned this suit down.
    PartnerRefused { suit: Suit },
    /// The opponents have led this suit.
    TheirSuit { suit: Suit },
    /// This card can still be beaten: let the others open its suit.
    WaitWith { card: Card },
    /// You have `count` of this suit, more than of the other.
    LongerSuit { suit: Suit, count: u8 },
    /// It adds to this suit, of which you already hold `count`, more than of the other.
    AddToLength { suit: Suit, count: u8 },
    /// Playing to lose: `count` cards can still beat it, more than the other.
    EasierToBeat { count: u8 },
    /// Playing to lose: keep this card, which is below all that are out.
    KeepExit { card: Card },
    /// Playing to lose: it is above more of the cards still out than this one is.
    ShedDanger { card: Card },
    /// Playing to lose: if the trick is yours, it costs less than with this card.
    CheaperTrick { card: Card },
    /// Playing to lose: it leaves `count` of this suit, which is your shorter.
    ShortenSuit { suit: Suit, count: u8 },

    /// Any reason in a game with trumps or a secret partner.
    Tactic(Tactic),

    /// There is little to choose between the two.
    CloseCall,
    /// This usually happens, and with the other action seldom.
    Usually(Event),
    /// This happens so many times in ten, against so many with the other action.
    Likelier(Event, u8, u8),
    /// In `count` deals of ten it gains just the third that makes up a point.
    RoundsUp { count: u8 },
    /// Alone at that bid, you win in `count` deals of ten.
    BidWins { count: u8 },
    /// Alone at the other bid, you would win in only `count` deals of ten.
    BidFails { count: u8 },
}

impl Reason {
    /// The reason for `action`, which must be legal, if there is a plain one.
    pub fn of(view: &View, action: Action) -> Option<Reason> {
        if view.table.has_tactics() {
            let is_forced = matches!(action, Action::Play(..)) && view.legal_cards().len() == 1;
            let forced = is_forced.then_some(Reason::OnlyCard);
            return forced.or_else(|| Tactic::of(view, action).map(Reason::Tactic));
        }
        let Action::Play(card, signal) = action else {
            return contract::reason(view, action);
        };
        let reading = Reading::new(view);
        match reading.best {
            _ if reading.legal.len() == 1 => Some(Reason::OnlyCard),
            _ if equals(view, card) == reading.legal && !may_be_declared(view, reading.legal) => {
                Some(Reason::EqualCards)
            }
            _ if Scale::of(&view.table.options) == Scale::Charged => {
                avoiding::reason(&reading, card)
            }
            None => leading::reason(&reading, card, signal),
            Some(_) => following::reason(&reading, card),
        }
    }

    /// Whether this plain reason for `action` is also one against `other`.
    pub(super) fn tells_against(self, view: &View, action: Action, other: Action) -> bool {
        use Reason::*;
        let own = action.cards();
        let theirs = other.cards();
        let has_suit = |suit| !theirs.in_suit(suit).is_empty();
        let top = |cards: CardSet| cards.iter().map(Card::rank).max();
        let reading = Reading::new(view);
        let tells = match self {
            OnlyCard | EqualCards => false,
            FeedPartner | Unload => own.thirds() > theirs.thirds(),
            BlankOnLostTrick | SaveAce | SpareBlanks => own.thirds() < theirs.thirds(),
            LeaveToPartner => theirs.is_subset(reading.takers()),
            Duck => theirs.iter().any(|it| possible::may_win_with(&reading, it)),
            ShedHigh | TakeEmptyTrick | AnswerKnock { .. } => top(own) > top(theirs),
            ReturnKnock { suit } | ReturnSuit { suit } => !has_suit(suit),
            LongSuit { suit, .. } | RefuseSuit { suit } => !has_suit(suit),
            KeepForLastTrick { card } | KeepTwoGuarded { card } => theirs.contains(card),
            _ => true,
        };
        tells && Reason::of(view, other).is_none_or(|also| also.id() != self.id())
    }

    /// What it says happens more often, if it is of that kind.
    pub const fn event(self) -> Option<Event> {
        match self {
            Reason::Usually(event) | Reason::Likelier(event, ..) => Some(event),
            _ => None,
        }
    }

    /// The reason's name in the native tool, and that of its text.
    pub fn id(self) -> &'static str {
        match self {
            Reason::Tactic(tactic) => tactic.into(),
            _ => self.event().map_or(self.into(), Into::into),
        }
    }
}

/// Whether a later draw could make a declaration of one of `cards`.
fn may_be_declared(view: &View, cards: CardSet) -> bool {
    view.table.options.get(Setting::Declarations) == Choice::AlsoDrawn
        && view.table.talon > 0
        && cards.iter().any(|card| card.rank() >= Rank::Ace)
}
