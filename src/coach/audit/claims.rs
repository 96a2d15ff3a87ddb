//! What each reason's sentence claims. Every check is written from the words in
//! `locales/*/coach.ftl`, taking the strongest claim that any language makes, and calls nothing
//! that chooses a reason. When a sentence changes, read its check again.

use super::{
    frequencies::{Frequency, is_so},
    position::Position,
};
use crate::{
    cards::{Card, CardSet, Rank, Seat, Suit},
    coach::{Reason, Scale},
    rules::{Action, Bid, Choice, Phase, Setting, Signal},
};

/// Whether a sentence is true, or what imagined deals must show for it to be.
pub enum Claim {
    Fact(bool),
    Often(Frequency),
}

/// "Do `action`, not `other`", and a reason.
pub struct Advice<'a> {
    pub position: &'a Position,
    pub action: Action,
    pub other: Option<Action>,
}

fn is_ace(card: Card) -> bool {
    card.rank() == Rank::Ace
}

/// A 3, a 2 or an ace: a "pezzo".
fn is_top(card: Card) -> bool {
    "32A".contains(card.rank().letter())
}

impl Advice<'_> {
    /// "Play …, not …", "Say …", "Declare: …", "Go on: you have nothing to declare."
    pub fn is_sound(&self) -> bool {
        let view = self.position.deal.turn_view();
        let is_choice = |other| other != self.action && view.check(other).is_ok();
        let is_whole = match self.action {
            Action::Declare(melds) => melds == view.melds(),
            _ => true,
        };
        view.check(self.action).is_ok() && self.other.is_none_or(is_choice) && is_whole
    }

    /// "Volo tells your partner that it is your last of the suit", and the like: somebody is there to
    /// be told, and it is so.
    pub fn is_signal_true(&self) -> bool {
        let Action::Play(card, Some(signal)) = self.action else {
            return true;
        };
        let at = self.position;
        let left = at.hand - card;
        let trumps = at.table().rules.trumps;
        let holds = |letter| {
            left.iter()
                .any(|it| Some(it.suit()) == trumps && it.rank().letter() == letter)
        };
        let is_so = match signal {
            Signal::Busso => at.trick().is_empty(),
            Signal::Volo => left.in_suit(card.suit()).is_empty(),
            Signal::Striscio => !left.in_suit(card.suit()).is_empty(),
            Signal::Ace => holds('A'),
            Signal::Three => holds('3'),
            Signal::King => holds('K'),
            Signal::Knight => holds('Q'),
            Signal::Knave => holds('J'),
            Signal::NoTrump => left.iter().all(|it| Some(it.suit()) != trumps),
        };
        is_so && at.table().seats().any(|seat| at.is_partner(seat))
    }

    /// The cards that the advice passes over: the other action's, or else all the rest.
    pub(super) fn spared(&self) -> CardSet {
        self.other.map_or(self.position.legal, Action::cards) - self.action.cards()
    }

    /// "Keep …": it stays in hand, and would otherwise have gone.
    pub(super) fn keeps(&self, card: Card) -> bool {
        self.position.hand.contains(card) && self.spared().contains(card)
    }

    /// The suit is left whole, and would otherwise not have been.
    fn leaves(&self, suit: Suit) -> bool {
        self.action.cards().in_suit(suit).is_empty() && !self.spared().in_suit(suit).is_empty()
    }

    pub fn claim(&self, reason: Reason) -> Claim {
        use Reason::*;
        let at = self.position;
        let Position {
            me, hand, legal, ..
        } = *at;
        let action = self.action;
        let moved = action.cards();
        let card = moved.lowest().unwrap_or_default();
        let spared = self.spared();
        let trick = at.trick();
        let table = at.table();

        let anybody = |_: Seat| true;
        let myself = |seat| seat == me;
        let another = |seat| seat != me;
        let foe = |seat| at.is_foe(seat);
        let ours = |seat| !at.is_foe(seat);
        let partner = |seat| at.is_partner(seat);
        let to_come = |seat| at.is_to_come(seat);

        let plays = matches!(action, Action::Play(..));
        let leads = plays && trick.is_empty();
        let follows = plays && !trick.is_empty();
        let is_to_lose = Scale::of(&table.options) == Scale::Charged;
        let to_win = plays && !is_to_lose;
        let to_lose = plays && is_to_lose;
        let is_sure = || to_win && at.heads(card) && at.always_goes(card, &ours);
        let is_lost = || to_win && follows && legal.iter().all(|it| at.always_goes(it, &foe));
        let is_dodged = || to_lose && at.always_goes(card, &another);
        let gives_more = spared.iter().any(|it| it.thirds() < card.thirds());
        let is_highest = legal.iter().all(|it| it.rank() <= card.rank());
        let tops = hand.iter().filter(|&it| is_top(it)).count();
        let top_of = |suit| hand.in_suit(suit).highest().unwrap_or_default();
        let over = |card| at.may_top(card, anybody).len();
        let under = |card: Card| at.may_hold(card.suit(), anybody).len() - over(card);
        // The fewest cards of a suit that the others can have left after this trick.
        let lasting = |suit: Suit| {
            let is_led = trick.first().map_or(card, |lead| lead.card).suit() == suit;
            let followers = table.seats().filter(|&it| is_led && to_come(it)).count();
            at.may_hold(suit, anybody).len().saturating_sub(followers)
        };
        let knocked = |suit| {
            let leads = at.leads_of(suit).into_iter();
            leads
                .filter(|lead| partner(lead.seat))
                .any(|lead| lead.signal == Some(Signal::Busso))
        };
        let may_return =
            |suit| leads && card.suit() == suit && !at.may_hold(suit, partner).is_empty();
        let not_instead = |suit| self.other.is_none() || spared.in_suit(suit).is_empty();

        Claim::Fact(match reason {
            // It is the only card that you may play.
            Tactic(tactic) => self.is_true_tactic(tactic),
            OnlyCard => plays && legal == moved,
            // One card is as good as another here.
            EqualCards => {
                let may_draw = table.options.get(Setting::Declarations) == Choice::AlsoDrawn
                    && !at.deal.talon().is_empty();
                let worth = |it: Card| (it.thirds(), at.heads(it), at.may_top(it, anybody));
                let is_alike = |it: Card| it.suit() == card.suit() && worth(it) == worth(card);
                plays && legal.iter().all(is_alike) && !(may_draw && is_top(card))
            }

            // Nobody can beat your cards: the remaining tricks are yours.
            RestAreYours => {
                let has_stock = at.deal.talon().len() > table.layout.widow;
                to_win && leads && !has_stock && !hand.iter().any(|it| at.is_topped(it, anybody))
            }
            // Your partner said busso in …: lead the suit back.
            ReturnKnock { suit } => may_return(suit) && knocked(suit) && not_instead(suit),
            // That asks your partner for ….
            Knock { card: asked } => {
                action == Action::Play(card, Some(Signal::Busso))
                    && at.may_hold(card.suit(), partner).contains(&asked)
                    && over(asked) == 0
            }
            // No opponent can beat it: take a sure trick.
            CashMaster => leads && is_sure() && !at.is_topped(card, foe),
            // Your partner opened …: lead the suit back.
            ReturnSuit { suit } => {
                let opened = at.leads_of(suit).first().is_some_and(|it| partner(it.seat));
                may_return(suit) && opened && not_instead(suit)
            }
            // Only … beats your best of the suit: draw it out.
            DriveOut { card: stopper } => {
                to_win
                    && leads
                    && at.may_top(top_of(card.suit()), anybody) == [stopper]
                    && at.may_top(card, foe) == [stopper]
            }
            // It opens your longest suit, of … cards.
            LongSuit { suit, count } => {
                let as_long = |&other: &Suit| at.length(other) >= usize::from(count);
                let longest: Vec<Suit> = Suit::ALL.into_iter().filter(as_long).collect();
                let opens = leads && card.suit() == suit && at.leads_of(suit).is_empty();
                opens
                    && longest == [suit]
                    && at.length(suit) == usize::from(count)
                    && not_instead(suit)
            }

            // Your partner said busso in …: play your highest.
            AnswerKnock { suit } => {
                let is_knock = trick.first().is_some_and(|lead| {
                    partner(lead.seat)
                        && lead.card.suit() == suit
                        && lead.signal == Some(Signal::Busso)
                });
                is_knock && card == top_of(suit)
            }
            // No opponent can take your ace here: bring it home now.
            TakeWithAce => is_ace(card) && is_sure(),
            // Your partner is sure to take the trick: put points on it.
            FeedPartner => follows && at.always_goes(card, &partner) && gives_more,
            // Your partner is sure to take the trick: do not waste a higher card.
            LeaveToPartner => {
                let overtakes = spared.iter().any(|it| at.heads(it));
                follows && at.always_goes(card, &partner) && !at.heads(card) && overtakes
            }
            // There is an ace on the table, and no opponent can beat you.
            CaptureAce => trick.iter().any(|play| is_ace(play.card)) && is_sure(),
            // It is the lowest card that makes sure of the trick.
            WinCheaply => {
                let mut lower = legal.iter().filter(|&it| card.beats(it));
                is_sure() && lower.all(|it| at.may_go(it, foe))
            }
            // It makes sure of a trick with points in it.
            TakeTrick { count } => {
                let on_table: u8 = trick.iter().map(|play| play.card.thirds()).sum();
                is_sure() && on_table + card.thirds() == count && count > 1
            }
            // Keep … for the last trick.
            KeepForLastTrick { card: kept } => {
                to_win && self.keeps(kept) && !at.is_topped(kept, foe)
            }
            // Keep …: without it, the 3 can catch your 2.
            KeepTwoGuarded { card: kept } => {
                let two = Card::new(Rank::Two, kept.suit());
                self.keeps(kept)
                    && self.leaves(kept.suit())
                    && hand.in_suit(kept.suit()).iter().eq([kept, two])
                    && at.may_top(two, foe).len() == 1
            }
            // The trick is lost: give it a card worth nothing.
            BlankOnLostTrick => is_lost() && card.thirds() == 0 && spared.thirds() > 0,
            // The trick is lost: give up a cheaper card, and save your ace.
            SaveAce => is_lost() && card.thirds() == 1 && spared.iter().any(is_ace),
            // Your first discard tells your partner not to lead …. An ace says nothing.
            RefuseSuit { suit } => {
                let is_discard = trick
                    .first()
                    .is_some_and(|it| it.card.suit() != card.suit());
                let is_heard = table.seats().any(partner) && !is_ace(card);
                let is_first = at.first_discard(myself).is_none();
                is_discard && is_first && is_heard && card.suit() == suit && not_instead(suit)
            }

            // Somebody must follow suit, and must beat it.
            LeadLow => leads && is_dodged(),
            // Somebody else takes this trick, so give them points.
            Unload => follows && is_dodged() && gives_more,
            // A higher card could take the trick: stay under.
            Duck => {
                is_dodged()
                    && spared
                        .iter()
                        .any(|it| it.beats(card) && at.may_go(it, myself))
            }
            // It cannot win this trick, so get rid of the highest that you can.
            ShedHigh => is_dodged() && is_highest,
            // The others put no points in this trick: spend your highest of the suit on it.
            TakeEmptyTrick => {
                let is_empty = trick.iter().all(|play| play.card.thirds() == 0);
                let is_last = !table.seats().any(to_come);
                to_lose && is_empty && is_last && at.heads(card) && is_highest
            }
            // It leaves you with no ….
            EmptySuit { suit } => at.length(suit) > 0 && (hand - moved).in_suit(suit).is_empty(),

            // Your hand is worth only … thirds.
            PoorHand { count } => {
                action == Action::Redeal && hand.iter().map(Card::thirds).sum::<u8>() == count
            }
            // You hold … of the twelve 3s, 2s and aces, well over your share.
            StrongHand { count } => {
                let bids = matches!(action, Action::Bid(bid) if bid != Bid::Pass);
                let is_over_a_pass = self.other.is_none_or(|other| other == Action::PASS);
                bids && is_over_a_pass && tops == usize::from(count) && count > 4
            }
            // You hold only … of the twelve 3s, 2s and aces.
            WeakHand { count } => action == Action::PASS && tops == usize::from(count) && count < 4,
            // It is the highest card that you lack in …, where you hold another top card.
            CompleteSuit { suit } => {
                let lacking = (CardSet::of_suit(suit) - hand).highest();
                lacking.map(Action::Call) == Some(action)
                    && is_top(card)
                    && hand.in_suit(suit).iter().any(is_top)
            }
            // In play, … could be captured; set aside, it goes with the last trick.
            BuryAce { card: ace } => {
                let mut after = at.deal;
                let is_aside = after.apply(action).is_ok() && after.aside().contains(ace);
                let is_buried_anyway = self.other.is_some_and(|it| it.cards().contains(ace));
                is_ace(ace) && is_aside && !is_buried_anyway && !at.may_top(ace, foe).is_empty()
            }
            // Part only with cards worth nothing.
            SpareBlanks => {
                let parts = matches!(action, Action::Discard(_) | Action::Give(_));
                let differs = self.other.is_none() || spared.thirds() > 0;
                parts && !moved.is_empty() && moved.thirds() == 0 && differs
            }
            // The widow has nothing higher.
            TakeHighest => {
                let is_highest =
                    |it: Card| (legal - moved).iter().all(|left| left.rank() <= it.rank());
                matches!(table.phase, Phase::Take { .. })
                    && !moved.is_empty()
                    && moved.iter().all(is_highest)
            }

            // The other side may take this trick: do not throw … away on it.
            AceAtRisk { card: kept } => {
                to_win && self.keeps(kept) && is_ace(kept) && !is_ace(card) && at.may_go(kept, foe)
            }
            // Wait with …: it can catch the ace of its suit, which an opponent may hold.
            Ambush { card: kept } => {
                let ace = Card::new(Rank::Ace, kept.suit());
                let waits = (hand - moved).contains(kept) && !spared.in_suit(ace.suit()).is_empty();
                to_win && waits && kept.beats(ace) && at.may_hold(ace.suit(), foe).contains(&ace)
            }
            // Keep …: without it your ace can be drawn out and caught.
            KeepAceGuarded { card: kept } => {
                let ace = Card::new(Rank::Ace, kept.suit());
                let guards = hand.in_suit(kept.suit()) - ace;
                self.keeps(kept)
                    && self.leaves(kept.suit())
                    && top_of(kept.suit()) == ace
                    && guards.contains(kept)
                    && guards.len() == at.may_top(ace, foe).len()
            }
            // Keep … for later: no opponent has a higher card of its suit.
            KeepWinner { card: kept } => self.keeps(kept) && !at.is_topped(kept, foe),
            // Go low now, and keep … for a later round of the suit.
            KeepHigher { card: kept } => {
                let has_lower = legal.iter().any(|it| card.beats(it));
                let is_low = !is_top(card) && (card.thirds() == 0 || !has_lower);
                plays
                    && self.keeps(kept)
                    && kept.beats(card)
                    && is_low
                    && (leads || !at.heads(card))
            }
            // Keep …, the higher of the two, for a later round of the suit.
            SaveHigher { card: kept } => plays && self.keeps(kept) && kept.beats(card),
            // Keep …, which fewer of the cards still out can beat.
            KeepStronger { card: kept } => {
                let mut instead = (moved - self.other.map_or(CardSet::EMPTY, Action::cards)).iter();
                self.keeps(kept) && instead.any(|it| over(kept) < over(it))
            }
            // Keep …: it is worth three times the card that you put at stake.
            KeepAce { card: kept } => {
                plays && self.keeps(kept) && kept.thirds() == 3 * card.thirds() && is_ace(kept)
            }
            // Keep your … together: a long suit can win tricks late.
            KeepLength { suit, count } => {
                let as_long = Suit::ALL
                    .into_iter()
                    .filter(|&it| at.length(it) >= usize::from(count));
                let is_long = count > 3 || count == 3 && as_long.count() == 1;
                let is_longer = moved
                    .iter()
                    .any(|it| at.length(it.suit()) < usize::from(count));
                self.leaves(suit) && at.length(suit) == usize::from(count) && is_long && is_longer
            }
            // Leave … for later: your winner there, the highest card, can get you the lead back.
            KeepControl { suit } => {
                let winner = top_of(suit);
                leads && self.leaves(suit) && !at.is_topped(winner, anybody) && under(winner) > 0
            }
            // The other side may take this trick, and … would give it more.
            RiskLess { card: kept } => {
                let is_at_risk = at.may_go(card, foe) && at.may_go(kept, foe);
                to_win && self.keeps(kept) && kept.thirds() > card.thirds() && is_at_risk
            }
            // No opponent can beat it, so the trick is your side's.
            PlayHigh { count: 0 } => is_sure(),
            // It fights for the trick: only one card, or two, can still beat it.
            PlayHigh {
                count: count @ 1..=2,
            } => {
                to_win
                    && at.may_go(card, myself)
                    && at.may_top(card, to_come).len() == usize::from(count)
            }
            // It makes the other side play higher to take the trick.
            PlayHigh { .. } => {
                let is_cheaper = spared.iter().all(|it| card.beats(it) && at.may_go(it, foe));
                to_win && at.heads(card) && at.may_go(card, foe) && is_cheaper
            }
            // Your partner may take this trick: put points on it.
            BackPartner => follows && at.may_go(card, partner) && gives_more,
            // Do not say busso: that asks your partner to spend their best card of … and lead it back.
            NoKnock { suit } => {
                let knocks = |it| matches!(it, Action::Play(_, Some(Signal::Busso)));
                may_return(suit) && !knocks(action) && self.other.is_some_and(knocks)
            }
            // Your partner's first discard turned down ….
            PartnerRefused { suit } => {
                let thrown = at.first_discard(partner).filter(|&it| !is_ace(it));
                leads && self.leaves(suit) && thrown.map(Card::suit) == Some(suit)
            }
            // The other side has led …: do not do its work for it.
            TheirSuit { suit } => {
                let is_theirs = |suit| at.leads_of(suit).iter().any(|lead| foe(lead.seat));
                to_win && leads && self.leaves(suit) && is_theirs(suit) && !is_theirs(card.suit())
            }
            // You can still lose …: let somebody else lead that suit.
            WaitWith { card: top } => {
                let may_lose = hand.contains(top) && !at.may_top(top, foe).is_empty();
                to_win && leads && self.leaves(top.suit()) && may_lose
            }
            // Lead the longer of the two suits: you have ….
            LongerSuit { suit, count } => {
                let is_longer = spared
                    .iter()
                    .all(|it| at.length(it.suit()) < usize::from(count));
                leads && card.suit() == suit && at.length(suit) == usize::from(count) && is_longer
            }
            // It goes with the … that you already hold.
            AddToLength { suit, count } => {
                let adds = matches!(action, Action::Call(_) | Action::Take(_));
                adds && !moved.in_suit(suit).is_empty()
                    && at.length(suit) == usize::from(count)
                    && count > 0
            }
            // It is easier to beat: … cards can still go over it, so you may be spared the trick.
            EasierToBeat { count } => {
                let threats = |it| at.may_top(it, to_come).len();
                let is_easier = spared
                    .iter()
                    .all(|it| at.heads(it) && threats(it) < threats(card));
                to_lose && at.heads(card) && threats(card) == usize::from(count) && is_easier
            }
            // Keep …: the others have none lower in its suit, so it can lose a trick later.
            KeepExit { card: kept } => {
                to_lose && self.keeps(kept) && under(kept) == 0 && lasting(kept.suit()) > 0
            }
            // It beats more of the cards still out than … does, so be rid of it now.
            ShedDanger { card: kept } => to_lose && self.keeps(kept) && under(card) > under(kept),
            // If the trick is yours, it costs you less than … would.
            CheaperTrick { card: kept } => {
                let may_be_mine = at.may_go(card, myself) && at.may_go(kept, myself);
                to_lose && self.keeps(kept) && card.thirds() < kept.thirds() && may_be_mine
            }
            // It leaves you only … in …: once they are gone you can throw cards on that suit.
            ShortenSuit { suit, count } => {
                let left = usize::from(count);
                let has_more = hand.len() > left + 1;
                let is_left = card.suit() == suit && at.length(suit) == left + 1;
                to_lose && is_left && has_more && lasting(suit) > left
            }

            // …: this way it is likelier that …. Usually; the other way, seldom.
            Usually(event) if is_so(at, event) => return Claim::Often(Frequency::Usual(event)),
            // …: this way it is likelier that …. About … times in 10, against ….
            Likelier(event, with, without) if is_so(at, event) && with > without => {
                return Claim::Often(Frequency::Likelier(event, [with, without]));
            }
            Usually(_) | Likelier(..) => false,
            // There is little to choose between the two.
            CloseCall => return Claim::Often(Frequency::Close),
            // This often wins the one third that makes up a whole point. About … times in 10.
            RoundsUp { count } => return Claim::Often(Frequency::RoundsUp(count)),
            // With these cards you win alone about … times in 10.
            BidWins { count } => return Claim::Often(Frequency::WinsAlone { way: 0, count }),
            // With the other bid you would win only about … times in 10.
            BidFails { count } => return Claim::Often(Frequency::WinsAlone { way: 1, count }),
        })
    }
}
