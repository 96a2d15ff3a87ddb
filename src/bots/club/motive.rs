//! The reasons for and against a card. Each is a number near 0 to 1; `weights` says how much it
//! counts.

use strum::VariantArray;

#[derive(Clone, Copy, Debug, VariantArray)]
pub enum Motive {
    // The card itself.
    Figure,
    Ace,
    /// It is a 2 or a 3.
    Top,
    /// The share of the suit's unseen cards that it beats.
    Height,
    /// No opponent is likely to hold a better one.
    Master,
    /// It is the seat's last likely winner.
    LastMaster,
    /// It could still catch the suit's ace.
    AceCatcher,

    // This trick.
    /// The chance that the side wins it.
    Wins,
    /// That chance, times the thirds on the table.
    WinsPot,
    BanksFigure,
    BanksAce,
    /// The chance of winning, times the number of opponents who must discard.
    Squeezes,
    /// An opponent's ace may fall under the side's higher card.
    DropsAce,
    /// An opponent still to play may win with the ace.
    LetsAceIn,
    /// Partner may put the ace on a winner.
    CallsAce,
    /// The chance that the seat itself wins the trick.
    TakesLead,
    /// That chance, with winners to cash afterwards.
    LeadsToWinners,
    /// That chance, when the last seat to play is partner.
    PartnerPlaysLast,
    /// The chance of being left with the trick by players who duck if they can.
    Stuck,
    /// That chance, times the thirds on the table and in the card.
    StuckWithPot,
    /// That chance, times the number of seats free to unload.
    StuckWithDiscards,
    /// That chance, with no low card left to give the lead away.
    StuckOnLead,

    // The last trick and sweeps.
    /// The chance of winning this trick and all the rest.
    RunsOut,
    /// The chance of winning this trick, weighted toward the end of the deal.
    LeadsLate,
    /// The card could have won the last trick, in a suit that others still hold.
    LateStopper,
    /// With two cards, the chance of losing this trick and winning the last.
    WaitsForLast,
    /// With two cards, the chance of winning the last trick, times the thirds it is likely to hold.
    LastTrickThirds,
    /// The chance of losing the lead, times the winners that would go under the opponents' long
    /// suits.
    StrandsWinners,
    /// The chance of losing the lead for good.
    NeverLeadsAgain,
    /// That chance, times the thirds left in hand.
    StrandsThirds,
    /// The side has no point yet, and this trick would make one.
    StopsSweep,
    /// One opponent has every point so far, and taking this trick would spoil it.
    StopsMoon,
    /// One opponent has every point so far, and is given this card's thirds.
    FeedsMoon,
    /// The seat has every point so far and the winners to go on.
    ShootsMoon,

    // The suit.
    Length,
    PartnersSuit,
    FoesSuit,
    OwnSuit,
    /// Partner's first discard turned it down.
    Refused,
    /// The chance that partner holds its best unseen card.
    PartnerHasTop,
    /// The chance that partner holds its ace.
    PartnerHasAce,
    PartnerIsVoid,
    /// The expected length of its longest opponent.
    FoesLength,
    /// The chance that an opponent holds its ace.
    FoeHasAce,

    // The holding before the card is played, then what is left of it. The two lists run in step.
    HadWinners,
    HadStopper,
    HadLongCards,
    HadSafeAce,
    HadLooseAce,
    HadNoDuck,
    /// How many cards are likely winners.
    KeepsWinners,
    /// The best card is no winner yet, but has the guards to become one.
    KeepsStopper,
    /// The cards that outlast every opponent's, behind a stopper or a winner.
    KeepsLongCards,
    /// The ace is a winner, or guarded.
    KeepsSafeAce,
    KeepsLooseAce,
    /// The share of the unseen cards that even the lowest card beats.
    KeepsNoDuck,
    Voids,
}

pub const MOTIVES: usize = Motive::VARIANTS.len();

/// How strongly each motive applies to one card.
#[derive(Clone, Copy)]
pub struct Motives(pub [f32; MOTIVES]);

impl Motives {
    pub const NONE: Motives = Motives([0.0; MOTIVES]);

    pub fn set(&mut self, motive: Motive, strength: impl Into<f32>) {
        self.0[motive as usize] = strength.into();
    }

    /// Sets `first` and the motives that follow it.
    pub fn set_from(&mut self, first: Motive, strengths: &[f32]) {
        self.0[first as usize..][..strengths.len()].copy_from_slice(strengths);
    }

    pub fn appeal(&self, weights: &[f32; MOTIVES]) -> f32 {
        self.0
            .iter()
            .zip(weights)
            .map(|(strength, weight)| strength * weight)
            .sum()
    }
}
