//! Who speaks in an auction, what they may say, and when it is over.

use super::{Bid, Contract, Deal, End, Options, Phase, Table};
use crate::cards::Seat;

/// How long an auction goes on. Either kind stops at a bid that nothing beats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Auction {
    /// Each seat speaks once.
    OneRound,
    /// Whoever passes is out, and the last bidder left wins.
    UntilOneIsLeft,
}

impl Options {
    /// The bids of the auction, lowest first; none if the game has no auction.
    pub(crate) fn bids(&self) -> &'static [Bid] {
        self.variant().rules().bids(self)
    }
}

impl Table {
    /// The words that the seat on turn may say in the auction or its raise, lowest first.
    pub fn legal_bids(&self) -> Vec<Bid> {
        match self.phase {
            Phase::Redeal => vec![Bid::Pass],
            Phase::Bid => [Bid::Pass].into_iter().chain(self.higher_bids()).collect(),
            Phase::Raise => vec![Bid::Solissimo, Bid::Dividete, Bid::Scegliete],
            _ => Vec::new(),
        }
    }

    fn higher_bids(&self) -> impl Iterator<Item = Bid> {
        let rules = self.options.variant().rules();
        let highest = self.contract.map(|contract| contract.bid);
        let bids = self.options.bids();
        let beaten = highest.map_or(0, |highest| {
            let place = bids.iter().position(|&bid| bid == highest);
            place.map_or(bids.len(), |at| at + 1)
        });
        let higher = bids[beaten..].iter().copied();
        higher.filter(move |&bid| rules.may_follow(&self.options, bid, highest))
    }

    /// Who speaks after the seat on turn; nobody if the auction is over.
    fn next_bidder(&self) -> Option<Seat> {
        self.higher_bids().next()?;
        let seats = self.layout.seats;
        let mut later = (1..seats).map(|steps| self.turn.after(steps, seats));
        match self.options.variant().rules().auction() {
            Auction::OneRound => later.find(|&seat| self.bids[seat].is_none()),
            Auction::UntilOneIsLeft => later.find(|&seat| {
                let is_highest = self.contract.is_some_and(|it| it.soloist == seat);
                self.bids[seat] != Some(Bid::Pass) && !is_highest
            }),
        }
    }
}

impl Deal {
    pub(super) fn bid(&mut self, bid: Bid) {
        let table = &mut self.table;
        let seat = table.turn;
        table.bids[seat] = Some(bid);
        if bid != Bid::Pass && table.contract.is_none_or(|contract| contract.bid != bid) {
            table.contract = Some(Contract { soloist: seat, bid });
            table.steps = 0;
        }
        match (table.next_bidder(), table.contract) {
            (Some(next), _) => table.turn = next,
            (None, None) => table.phase = Phase::Over(End::ThrownIn),
            (None, Some(_)) => self.continue_exchange(),
        }
    }
}
