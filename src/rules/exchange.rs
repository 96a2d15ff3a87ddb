//! What each game lists as steps between its auction and its play: calls, and exchanges of cards.

use super::{Call, Contract, Deal, OUT, Phase, Table, Trumps};
use crate::cards::{Card, CardSet, Rank, Seat, Suit};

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
    /// The bidder has no partner, and everybody knows it.
    PlayAlone,
    NamePartner {
        any: bool,
    },
    /// The bidder names trumps. The one of the rank that was bid marks the partner.
    NameTrumps,
    /// The first trick is played, and waits for the next step to decide it.
    BlindTrick,
}

impl Table {
    /// Whoever must call the highest rank that they lack shows that they hold all those above it.
    fn show_ranks_above(&mut self, called: Card) {
        let higher_ranks = Rank::ALL.into_iter().filter(|&rank| rank > called.rank());
        let cards = higher_ranks.map(CardSet::of_rank).collect();
        self.reveal(cards, self.turn.index());
    }
}

impl Deal {
    pub(super) fn name_trumps(&mut self, suit: Suit) {
        self.table.rules.trumps = Some(suit);
        match self.table.contract {
            Some(contract) => self.name_partner(Card::new(contract.bid.called_rank(), suit)),
            None => self.continue_exchange(),
        }
    }

    pub(super) fn name_partner(&mut self, card: Card) {
        let table = &mut self.table;
        if table.phase == (Phase::Partner { any: false }) {
            table.show_ranks_above(card);
            table.possible[table.turn.index()] -= card;
        }
        if table.layout.trumps == Trumps::Named {
            table.rules.trumps = Some(card.suit());
        }
        table.partner_card = Some(card);
        let played = table.plays.iter().find(|play| play.card == card);
        table.ally = played.map(|play| play.seat);
        if std::mem::take(&mut table.is_blind) {
            table.gather();
        }
        self.continue_exchange();
    }

    pub(super) fn call(&mut self, card: Card) {
        let table = &mut self.table;
        let soloist = table.turn;
        if table.phase == (Phase::Call { any: false }) {
            table.show_ranks_above(card);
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
    pub(super) fn continue_exchange(&mut self) {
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
            ExchangeStep::PlayAlone => {
                table.ally = Some(soloist);
                None
            }
            ExchangeStep::NamePartner { any } => Some((soloist, Phase::Partner { any })),
            ExchangeStep::NameTrumps => Some((soloist, Phase::Trumps)),
            ExchangeStep::BlindTrick => {
                table.is_blind = true;
                Some((table.eldest(), Phase::Card))
            }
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
                let is_seen = table.widow.is_some() || !self.hidden[seat_of(role)];
                let seen = if is_seen { count.into() } else { 0 };
                let cards = self.talon.drain(..self.talon.len().min(seen)).collect();
                self.pick_up(seat_of(role), cards, count);
                None
            }
        }
    }
}
