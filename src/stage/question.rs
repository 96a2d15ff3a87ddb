//! What a person is asked, and what they may choose. The table's components draw this, and need not
//! know the phases of any game.

use super::{Cast, Speech};
use crate::{
    cards::Suit,
    play::Scene,
    rules::{Action, Bid, Phase, Signal, View},
    text::{self, t},
};

/// A button that takes an action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    pub action: Action,
    pub speech: Speech,
    pub suit: Option<Suit>,
}

impl Offer {
    /// The page's `data-action`.
    pub fn hook(&self) -> String {
        self.action.to_string().replace(' ', "-")
    }
}

/// Cards to choose from that are not in the hand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spread {
    /// The page's `data-zone`.
    pub zone: &'static str,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choices {
    /// A few words, each with its meaning.
    Words(Vec<Offer>),
    /// Passing, and many ranks or figures.
    Figures(Vec<Offer>),
    /// Whether to declare anything.
    Declarations,
    /// A card from the hand, and any signal with it. Each comes with whether some card allows it.
    Card(Vec<(Signal, bool)>),
    /// Some cards, from the hand unless they are spread out, and a button to confirm them.
    Cards {
        spread: Option<Spread>,
        confirm: String,
    },
}

impl Choices {
    /// For a seat that is on turn, and has so many cards `lifted`.
    pub fn of(view: &View, lifted: usize) -> Choices {
        let count = lifted;
        let cards = |spread, confirm| Choices::Cards { spread, confirm };
        let spread = |zone, name| Some(Spread { zone, name });
        match view.table.phase {
            Phase::Redeal | Phase::Bid | Phase::Raise | Phase::Trumps => {
                let offers = view.legal_actions().into_iter().map(|it| offer(view, it));
                match view
                    .table
                    .options
                    .bids()
                    .first()
                    .and_then(|it| it.promise())
                {
                    Some(_) if view.table.phase == Phase::Bid => Choices::Figures(offers.collect()),
                    _ => Choices::Words(offers.collect()),
                }
            }
            Phase::Declare => Choices::Declarations,
            Phase::Card | Phase::Over(_) => {
                let is_allowed = |signal| {
                    let mut legal = view.legal_cards().iter();
                    legal.any(|card| view.legal_signals(card).contains(&signal))
                };
                let signals = view.table.signals().iter().filter(|_| view.may_signal());
                Choices::Card(signals.map(|&it| (it, is_allowed(it))).collect())
            }
            Phase::Call { .. } | Phase::Partner { .. } => {
                cards(spread("call", t!("cards-to-call")), t!("confirm-call"))
            }
            Phase::Give { .. } => cards(None, t!("confirm-give")),
            Phase::Discard { min, max } if min == max => {
                cards(None, t!("confirm-discard-of", count = count, max = max))
            }
            Phase::Discard { .. } => cards(None, t!("confirm-discard", count = count)),
            Phase::Take { min, max } if min == max && max > 0 => cards(
                spread("widow", t!("widow")),
                t!("confirm-take-of", count = count, max = max),
            ),
            Phase::Take { .. } => cards(
                spread("widow", t!("widow")),
                t!("confirm-take", count = count),
            ),
        }
    }
}

fn offer(view: &View, action: Action) -> Offer {
    let options = &view.table.options;
    let (speech, suit) = match action {
        Action::Bid(bid) => {
            let mut speech = Speech::of_bid(bid, options.variant());
            if let Some(stake) = options.stake(bid) {
                speech.meaning = t!("with-stake", meaning = speech.meaning, stake = stake);
            }
            (speech, None)
        }
        Action::Trumps(suit) => {
            let word = text::capitalised(&text::suit(suit));
            let meaning = String::new();
            (Speech { word, meaning }, Some(suit))
        }
        _ => (Speech::of(&action.to_string()), None),
    };
    Offer {
        action,
        speech,
        suit,
    }
}

impl Scene {
    /// What the seat at the bottom is asked to do on its turn.
    pub fn instruction(&self, cast: &Cast) -> Option<String> {
        let view = &self.view;
        let table = self.table();
        Some(match table.phase {
            Phase::Card => card_instruction(view),
            Phase::Redeal if view.check(Action::Redeal).is_ok() => t!("prompt-redeal"),
            Phase::Redeal => t!("prompt-no-redeal"),
            Phase::Declare => t!("prompt-go-on"),
            Phase::Bid => match table.legal_bids().get(1) {
                Some(Bid::Rank(_)) => t!("prompt-bid-rank"),
                Some(Bid::Points(_)) => t!("prompt-bid-points"),
                _ => text::for_game("prompt-bid", table.options.variant(), &[]),
            },
            Phase::Raise => t!("prompt-raise"),
            Phase::Trumps => match table.contract {
                Some(it) => t!(
                    "prompt-trumps-calling",
                    rank = text::rank(it.bid.called_rank())
                ),
                None => t!("prompt-trumps"),
            },
            Phase::Partner { any: true } => t!("prompt-partner-trumps"),
            Phase::Partner { any: false } => t!("prompt-partner"),
            Phase::Call { .. } => t!("prompt-call"),
            Phase::Give { face_up } => {
                let name = cast.name(table.call?.holder?);
                match face_up {
                    true => t!("prompt-give-open", name = name),
                    false => t!("prompt-give", name = name),
                }
            }
            Phase::Discard { min, max } if min < max => t!("prompt-discard-any", max = max),
            Phase::Discard { max, .. } => t!("prompt-discard", count = max),
            Phase::Take { min, max } if min < max => t!("prompt-take-any"),
            Phase::Take { max, .. } => t!("prompt-take", count = max),
            Phase::Over(_) => return None,
        })
    }

    /// Whom the table waits for.
    pub fn waiting(&self, cast: &Cast) -> String {
        let table = self.table();
        let name = cast.name(table.turn);
        match self.suit_to_follow() {
            _ if table.is_over() => String::new(),
            _ if self.shows_full_trick() => cast.about(table.turn, "tell-takes-trick", &[]),
            _ if table.is_blindfolded(self.view.seat) => t!("prompt-blindfolded", name = name),
            Some(led) => t!("prompt-waiting-led", name = name, suit = text::suit(led)),
            None => t!("prompt-waiting", name = name),
        }
    }

    /// The suit led, where that binds the others.
    pub fn suit_to_follow(&self) -> Option<Suit> {
        self.trick()
            .suit()
            .filter(|_| self.table().rules.must_follow)
    }
}

fn card_instruction(view: &View) -> String {
    let table = &view.table;
    match (table.trick().suit(), view.declaring_lead()) {
        (_, Some(ace)) => t!("prompt-maraffa", card = text::the_card(ace)),
        _ if table.is_blind => t!("prompt-blind"),
        (None, _) => t!("prompt-lead"),
        (Some(_), _) if !table.rules.must_follow => t!("prompt-any"),
        (Some(led), _) if view.hand.in_suit(led).is_empty() => {
            t!("prompt-void", suit = text::suit(led))
        }
        (Some(led), _) => t!("prompt-follow", suit = text::suit(led)),
    }
}
