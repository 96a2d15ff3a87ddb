//! The auction, and the exchange of cards that each game lists as steps.

use super::{Bid, Call, Contract, Deal, End, OUT, Phase};
use crate::cards::{Card, CardSet, Rank, Seat};

/// A seat, by its part in a contract.
#[derive(Clone, Copy, Debug)]
pub(super) enum Role {
    Soloist,
    FirstDefender,
    SecondDefender,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum ExchangeStep {
    /// The soloist may raise the bid, which starts the new bid's exchange.
    Raise,
    Call {
        any: bool,
    },
    /// Left out if the called card was in the widow.
    Give {
        face_up: bool,
    },
    ShowWidow,
    /// The soloist discards up to the widow's size.
    DiscardAny,
    /// The soloist takes as many cards as were discarded.
    TakeAsMany,
    TakeAny(Role),
    /// The seat is handed up to this many cards from the top of the widow.
    Receive(Role, u8),
    /// The seat discards down to the size of a hand; left out if it has no spare card.
    DiscardSpare(Role),
}

impl Deal {
    pub(super) fn bid(&mut self, bid: Bid) {
        let table = &mut self.table;
        let seat = table.turn;
        table.bids[seat] = Some(bid);
        if bid > table.contract.map_or(Bid::Pass, |contract| contract.bid) {
            table.contract = Some(Contract { soloist: seat, bid });
            table.steps = 0;
        }
        let unbeatable = table
            .options
            .variant()
            .bids()
            .last()
            .is_none_or(|&top| bid >= top);
        if !unbeatable && seat != table.dealer {
            table.turn = table.next(seat);
        } else if table.contract.is_none() {
            table.phase = Phase::Over(End::ThrownIn);
        } else {
            self.continue_exchange();
        }
    }

    pub(super) fn call(&mut self, card: Card) {
        let table = &mut self.table;
        let soloist = table.turn;
        if table.phase == (Phase::Call { any: false }) {
            let higher_ranks = Rank::ALL.into_iter().filter(|&rank| rank > card.rank());
            table.reveal(
                higher_ranks.map(CardSet::of_rank).collect(),
                soloist.index(),
            );
        }
        let holder = table.seats().find(|&seat| self.hands[seat].contains(card));
        table.call = Some(Call {
            card,
            holder,
            returned: None,
        });
        table.reveal(card.into(), holder.map_or(OUT, |_| soloist.index()));
        if let Some(holder) = holder {
            self.hand_over(Some(card), holder, soloist);
        }
        self.continue_exchange();
    }

    /// `card` is missing only when a seat that did not see it replays the deal.
    pub(super) fn give(&mut self, card: Option<Card>) {
        let soloist = self.table.turn;
        if let Some(
            call @ Call {
                holder: Some(holder),
                ..
            },
        ) = self.table.call
        {
            if self.table.phase == (Phase::Give { face_up: true }) {
                self.table.call = Some(Call {
                    returned: card,
                    ..call
                });
                self.table.reveal(card.into(), holder.index());
            } else {
                self.table.note_unseen_move(soloist.index(), holder.index());
            }
            self.gift = card;
            self.hand_over(card, soloist, holder);
        }
        self.continue_exchange();
    }

    /// `cards` is short of `count` only when a seat that did not see them replays the deal.
    pub(super) fn discard(&mut self, cards: CardSet, count: u8) {
        let seat = self.table.turn;
        self.hands[seat] -= cards;
        self.discards[seat] = cards;
        self.table.discarded[seat] = count;
        self.table.held[seat] -= count;
        if count > 0 {
            self.table.note_unseen_move(seat.index(), OUT);
        }
        self.continue_exchange();
    }

    pub(super) fn take(&mut self, cards: CardSet) {
        self.talon.retain(|&card| !cards.contains(card));
        self.pick_up(self.table.turn, cards, cards.len() as u8);
        self.continue_exchange();
    }

    fn hand_over(&mut self, card: Option<Card>, from: Seat, to: Seat) {
        self.hands[from] -= card;
        self.hands[to] |= card;
        self.table.held[from] -= 1;
        self.table.held[to] += 1;
    }

    fn pick_up(&mut self, seat: Seat, cards: CardSet, count: u8) {
        let table = &mut self.table;
        self.hands[seat] |= cards;
        table.held[seat] += count;
        table.talon -= count;
        if table.widow.is_some() {
            table.taken[seat] |= cards;
            table.reveal(cards, seat.index());
        } else {
            table.note_unseen_move(OUT, seat.index());
        }
    }

    /// Runs the exchange until a seat has a choice to make, or play begins.
    fn continue_exchange(&mut self) {
        let Some(Contract { soloist, bid }) = self.table.contract else {
            return self.declare_then_play();
        };
        let options = self.table.options;
        while let Some(&step) = options
            .variant()
            .rules()
            .exchange(&options, bid)
            .get(self.table.steps)
        {
            self.table.steps += 1;
            if let Some((seat, phase)) = self.begin_step(step, soloist) {
                (self.table.turn, self.table.phase) = (seat, phase);
                return;
            }
        }
        self.declare_then_play();
    }

    /// Carries out a step that needs no choice, or says who must choose what.
    fn begin_step(&mut self, step: ExchangeStep, soloist: Seat) -> Option<(Seat, Phase)> {
        let table = &mut self.table;
        let layout = table.layout;
        let seat_of = |role: Role| soloist.after(role as usize, layout.seats);
        match step {
            ExchangeStep::Raise => Some((soloist, Phase::Raise)),
            ExchangeStep::Call { any } => Some((soloist, Phase::Call { any })),
            ExchangeStep::Give { face_up } => table
                .call?
                .holder
                .map(|_| (soloist, Phase::Give { face_up })),
            ExchangeStep::DiscardAny => Some((
                soloist,
                Phase::Discard {
                    min: 0,
                    max: table.talon,
                },
            )),
            ExchangeStep::TakeAsMany => {
                let count = table.discarded[soloist];
                Some((
                    soloist,
                    Phase::Take {
                        min: count,
                        max: count,
                    },
                ))
            }
            ExchangeStep::TakeAny(role) => Some((
                seat_of(role),
                Phase::Take {
                    min: 0,
                    max: table.talon,
                },
            )),
            ExchangeStep::DiscardSpare(role) => {
                let spare = table.held[seat_of(role)] - layout.hand as u8;
                (spare > 0).then_some((
                    seat_of(role),
                    Phase::Discard {
                        min: spare,
                        max: spare,
                    },
                ))
            }
            ExchangeStep::ShowWidow => {
                let widow = self.talon.iter().copied().collect();
                table.widow = Some(widow);
                table.reveal(widow, OUT);
                None
            }
            ExchangeStep::Receive(role, count) => {
                let count = count.min(table.talon);
                let cards = self
                    .talon
                    .drain(..self.talon.len().min(count.into()))
                    .collect();
                self.pick_up(seat_of(role), cards, count);
                None
            }
        }
    }
}
