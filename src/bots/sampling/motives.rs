//! Club's rules of thumb for a card: what speaks for or against each, and how much.

use std::sync::LazyLock;

use strum::EnumCount;
use tinyvec::ArrayVec;

use crate::bots::public::Public;
use crate::cards::{Card, CardSet, PerSeat, Rank};

/// What playing a card does. Points are in aces, and "ours" is a chance.
#[derive(Clone, Copy, Debug, EnumCount)]
#[cfg_attr(feature = "training", derive(strum::VariantNames))]
pub enum Motive {
    /// The points on the table go to us rather than to them.
    WinsPot,
    /// So do the card's own.
    BanksPoints,
    TrickIsOurs,
    TrickIsOursEarly,
    /// No opponent can take the trick.
    TrickIsSafe,
    TakesLead,
    /// With no blank to lead next.
    TakesAwkwardLead,
    OvertakesFriend,
    /// An opponent may cash a higher card of the suit on it.
    InvitesPoints,
    /// The trick is ours, and somebody to come cannot follow.
    DrawsDiscards,
    /// The trick takes our side past half of the points.
    Clinches,
    /// It takes theirs past half.
    Concedes,
    /// Losing the trick brings the turned card.
    GetsTurnedCard,
    GetsTurnedPoints,
    SpendsTrump,
    SpendsTrumpEarly,
    SpendsHighTrump,
    SpendsTrumpPoints,
    SpendsBestTrump,
    SpendsOneOfManyTrumps,
    SpendsTrumpWithManyOut,
    /// While holding aces that need tricks of their own.
    SpendsTrumpBesideAces,
    SpendsBiddersTrump,
    SpendsPoints,
    SpendsAceEarly,
    SpendsHighCard,
    /// Nothing that is still out beats it in its suit.
    SpendsMaster,
    SpendsMasterEarly,
    /// Near the end, and it is the only such card.
    SpendsLastMaster,
    IsEasilyBeaten,
    FromLongSuit,
    FromSuitWithManyOut,
    FromBehindMaster,
    /// The best card left in the suit has too few beside it to last.
    DropsGuard,
    EmptiesSuit,
    EmptiesSuitWithTrumps,
    ShowsCalledCard,
}

pub type Motives = [f32; Motive::COUNT];

/// Leading, following, playing last and being void, each in the middle game and in the ending.
pub const OCCASIONS: usize = 8;
pub type Weights = [Motives; OCCASIONS];

/// The last tricks, which have weights of their own.
const ENDING: usize = 3;
const MOST_HELD: usize = 16;

/// The chance that a hand has none of some cards: by the cards that it could hold, how many of them
/// are meant, and its size.
static NONE_HELD: LazyLock<Vec<f32>> = LazyLock::new(|| {
    let chance = |at: usize| {
        let pool = at / MOST_HELD / 41;
        let meant = at / MOST_HELD % 41;
        let draws = 0..(at % MOST_HELD).min(pool);
        let misses = |drawn| pool.saturating_sub(meant + drawn) as f32 / (pool - drawn) as f32;
        draws.map(misses).product()
    };
    (0..41 * 41 * MOST_HELD).map(chance).collect()
});

/// What the seat on turn makes of the table, before it looks at any one card.
pub struct Outlook<'a> {
    public: &'a Public,
    hand: CardSet,
    /// The cards that others may hold or draw.
    out: CardSet,
    friends: PerSeat<f32>,
    /// The worth of an ace.
    ace: f32,
    /// From 1 at the first trick towards 0 at the last.
    early: f32,
    /// The worth that our side has won, and that the others have.
    won: [f32; 2],
    masters: CardSet,
}

impl<'a> Outlook<'a> {
    pub fn new(public: &'a Public, hand: CardSet) -> Outlook<'a> {
        let ranking = public.rules.ranking;
        let out = public.unplayed - hand;
        let friends = public.friends(hand);
        let mut won = [0.0; 2];
        for (&worth, friend) in public.won.0.iter().zip(friends.0) {
            won[0] += f32::from(worth) * friend;
            won[1] += f32::from(worth) * (1.0 - friend);
        }
        let is_master = |&card: &Card| (ranking.above(card) & out).is_empty();
        Outlook {
            public,
            hand,
            out,
            friends,
            ace: ranking.worth(Rank::Ace).into(),
            early: public.unplayed.len() as f32 / 40.0,
            won,
            masters: hand.iter().filter(is_master).collect(),
        }
    }

    pub fn occasion(&self) -> usize {
        let public = self.public;
        let place = match public.pot.led {
            None => 0,
            Some(led) if public.rules.must_follow && self.hand.in_suit(led).is_empty() => 3,
            Some(_) => 1 + usize::from(public.pot.cards.len() + 1 == public.seats),
        };
        2 * place + usize::from(public.tricks_left() <= ENDING)
    }

    /// How the trick is likely to go after `card`.
    fn prospect(&self, card: Card) -> Prospect {
        let public = self.public;
        let rules = public.rules;
        let standing = public.pot.best.filter(|_| !public.heads(card));
        let (owner, best) = standing.unwrap_or((public.turn, card));
        let led = CardSet::of_suit(public.pot.led.unwrap_or(card.suit()));
        let beaters = rules.beaters(best);
        // Nobody is keen to spend a trump on a poor trick.
        let keenness = (0.25 + f32::from(public.pot.worth + rules.worth(card)) / self.ace).min(1.0);
        let mut prospect = Prospect {
            ours: self.friends[owner],
            stands: 1.0,
            is_safe: self.friends[owner] == 1.0,
            discards: 0.0,
        };
        let none_held = NONE_HELD.as_slice();
        for seat in public.yet_to_play() {
            let pool = public.possible[seat] & self.out;
            let held = usize::from(public.held[seat]).min(MOST_HELD - 1);
            let row = pool.len() * 41;
            let lacks = |cards: CardSet| none_held[(row + (pool & cards).len()) * MOST_HELD + held];
            let takes = if rules.must_follow {
                prospect.discards += lacks(led);
                1.0 - lacks(beaters & led) + lacks(led) * (1.0 - lacks(beaters - led))
            } else {
                let trumps = keenness * (1.0 - lacks(beaters & rules.trump_cards()));
                1.0 - lacks(beaters - rules.trump_cards()) * (1.0 - trumps)
            };
            let friend = self.friends[seat];
            prospect.ours += takes * (friend - prospect.ours);
            prospect.stands *= 1.0 - takes * (1.0 - friend);
            prospect.is_safe &= takes == 0.0 || friend == 1.0;
        }
        prospect
    }

    pub fn motives(&self, card: Card) -> Motives {
        use Motive::*;
        let public = self.public;
        let rules = public.rules;
        let Prospect {
            ours,
            stands,
            is_safe,
            discards,
        } = self.prospect(card);
        let worth = f32::from(rules.worth(card));
        let pot = f32::from(public.pot.worth);
        let heads = f32::from(public.heads(card));
        let left = self.hand - card;
        let plain_left = left - rules.trump_cards();
        let trumps_left = (left - plain_left).len() as f32;
        let higher = rules.ranking.above(card) & self.out;
        let strength = rules.strength(card) as f32 / 9.0;
        let is_master = f32::from(higher.is_empty());
        let mut motives = [0.0; Motive::COUNT];
        let mut set = |motive: Motive, value: f32| motives[motive as usize] = value;

        set(WinsPot, (2.0 * ours - 1.0) * pot / self.ace);
        set(BanksPoints, (2.0 * ours - 1.0) * worth / self.ace);
        set(TrickIsOurs, ours);
        set(TrickIsOursEarly, ours * self.early);
        set(TrickIsSafe, is_safe.into());
        set(TakesLead, heads * stands);
        let has_blank = plain_left.iter().any(|it| rules.worth(it) == 0);
        set(TakesAwkwardLead, heads * stands * f32::from(!has_blank));
        if let Some((owner, _)) = public.pot.best {
            set(OvertakesFriend, heads * self.friends[owner]);
        }
        if !rules.must_follow {
            let half = 0.5 * 11.0 * self.ace;
            let [us, them] = self.won.map(|won| f32::from(won + pot + worth >= half));
            set(Clinches, ours * us);
            set(Concedes, (1.0 - ours) * them);
        }
        set(DrawsDiscards, ours * discards);
        if let Some(turned) = public.turned.filter(|_| public.stock == public.seats as u8) {
            set(GetsTurnedCard, 1.0 - ours);
            let points = f32::from(rules.worth(turned)) / self.ace;
            set(GetsTurnedPoints, (1.0 - ours) * points);
        }
        set(
            ShowsCalledCard,
            f32::from(public.secret == Some(card)) * self.early,
        );
        let is_last_master = self.masters == card.into() && public.tricks_left() <= ENDING + 1;
        set(SpendsLastMaster, is_last_master.into());

        if rules.is_trump(card) {
            let aces = plain_left.iter().filter(|&it| self.is_heavy(it)).count();
            let is_bidding = public.bidder.map_or(0.0, |bidder| self.friends[bidder]);
            set(SpendsTrump, 1.0);
            set(SpendsTrumpEarly, self.early);
            set(SpendsHighTrump, strength);
            set(SpendsTrumpPoints, worth / self.ace);
            set(SpendsBestTrump, is_master);
            set(SpendsOneOfManyTrumps, trumps_left / 2.0);
            set(
                SpendsTrumpWithManyOut,
                self.out.in_suit(card.suit()).len() as f32 / 5.0,
            );
            set(SpendsTrumpBesideAces, aces as f32);
            set(SpendsBiddersTrump, is_bidding);
            return motives;
        }
        let beside = left.in_suit(card.suit());
        let is_last = f32::from(beside.is_empty());
        let to_come = f32::from(public.pot.cards.len() + 1 < public.seats);
        let invited = higher.iter().filter(|&it| self.is_heavy(it)).count() as f32;
        set(
            InvitesPoints,
            heads * to_come * invited * (1.25 - self.early),
        );
        set(SpendsPoints, worth / self.ace);
        set(SpendsAceEarly, f32::from(self.is_heavy(card)) * self.early);
        set(SpendsHighCard, strength);
        set(SpendsMaster, is_master);
        set(SpendsMasterEarly, is_master * self.early);
        set(IsEasilyBeaten, higher.len().min(4) as f32 / 4.0);
        set(FromLongSuit, beside.len() as f32 / 3.0);
        set(
            FromSuitWithManyOut,
            self.out.in_suit(card.suit()).len() as f32 / 5.0,
        );
        set(
            FromBehindMaster,
            f32::from(!(beside & self.masters).is_empty()),
        );
        if let Some(top) = (beside & rules.ranking.above(card))
            .iter()
            .max_by_key(|&it| rules.strength(it))
        {
            let over = (rules.ranking.above(top) & self.out).len();
            set(DropsGuard, f32::from(over == beside.len() && over <= 2));
        }
        set(EmptiesSuit, is_last * self.early);
        set(EmptiesSuitWithTrumps, is_last * trumps_left.min(1.0));
        motives
    }

    /// An ace, or a card worth nearly as much.
    fn is_heavy(&self, card: Card) -> bool {
        2.0 * f32::from(self.public.rules.worth(card)) > self.ace
    }
}

struct Prospect {
    /// The chance that our side takes the trick.
    ours: f32,
    /// The chance that no opponent plays over the best card.
    stands: f32,
    is_safe: bool,
    /// How many seats to come cannot follow, on average.
    discards: f32,
}

/// Cards with their appeal: the logarithm of how likely a player is to choose each, but for a
/// constant.
pub struct Appeals(pub ArrayVec<[(Card, f32); MOST_HELD]>);

impl Appeals {
    /// `cards` must not be empty.
    pub fn new(weights: &Weights, public: &Public, hand: CardSet, cards: CardSet) -> Appeals {
        let outlook = Outlook::new(public, hand);
        let weights = &weights[outlook.occasion()];
        let appeal = |card| (card, weighed(&outlook.motives(card), weights));
        Appeals(cards.iter().take(MOST_HELD).map(appeal).collect())
    }

    pub fn best(&self) -> Card {
        let best = self.0.iter().max_by(|a, b| a.1.total_cmp(&b.1));
        best.map_or_else(Card::default, |&(card, _)| card)
    }

    /// Each card with its chance, where appeal counts `sharpness` times.
    pub fn chances(&self, sharpness: f32) -> ArrayVec<[(Card, f32); MOST_HELD]> {
        let most = self.0.iter().map(|it| it.1).fold(f32::MIN, f32::max);
        let mut chances = self.0;
        for (_, appeal) in &mut chances {
            *appeal = (sharpness * (*appeal - most)).exp();
        }
        let total: f32 = chances.iter().map(|it| it.1).sum();
        chances.iter_mut().for_each(|it| it.1 /= total);
        chances
    }
}

/// The sum runs in four lanes, which a compiler may not arrange for itself.
pub fn weighed(motives: &Motives, weights: &Motives) -> f32 {
    let mut lanes = [0.0; 4];
    for (motives, weights) in motives.chunks(4).zip(weights.chunks(4)) {
        for (lane, (motive, weight)) in lanes.iter_mut().zip(motives.iter().zip(weights)) {
            *lane += motive * weight;
        }
    }
    lanes.iter().sum()
}
