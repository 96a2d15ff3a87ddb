//! What the network is told. Changing anything here means training it again.

use tinyvec::ArrayVec;

use super::Decision;
use crate::{
    bots::{Style, utility::Prospects},
    cards::{Card, CardSet, PerSeat, Seat, Suit},
    play::NETWORK_SEATS,
    rules::{Bid, Choice, Deal, Goal, OUT, Phase, Setting, Signal, Table, View},
};

/// The seats as one of them sees them: itself, the next, the one opposite, the previous.
/// Smaller tables leave slots empty, so that what is learned in one game carries to another.
#[derive(Clone, Copy)]
pub struct Slots(pub [Option<Seat>; NETWORK_SEATS]);

impl Slots {
    pub fn of(view: &View) -> Slots {
        let seats = view.table.layout.seats;
        let after = |steps| view.seat.after(steps, seats);
        Slots([
            Some(view.seat),
            Some(after(1)),
            (seats > 3).then(|| after(2)),
            (seats > 2).then(|| after(seats - 1)),
        ])
    }

    pub fn slot(&self, seat: Seat) -> usize {
        self.0.iter().position(|&at| at == Some(seat)).unwrap_or(0)
    }

    fn map<T: Default>(&self, value: impl Fn(Seat) -> T) -> [T; NETWORK_SEATS] {
        self.0.map(|seat| seat.map(&value).unwrap_or_default())
    }
}

/// A row of inputs, most of them zero, written left to right.
#[derive(Clone, Default)]
pub struct Row {
    entries: ArrayVec<[(u8, i8); 128]>,
    width: usize,
}

impl Row {
    /// Inputs are kept as whole numbers of this many parts.
    pub const UNIT: i8 = 32;

    pub fn parts(&self) -> impl Iterator<Item = (usize, i8)> {
        self.entries.iter().map(|&(at, parts)| (at.into(), parts))
    }

    pub fn entries(&self) -> impl Iterator<Item = (usize, f32)> {
        self.parts()
            .map(|(at, parts)| (at, f32::from(parts) / f32::from(Row::UNIT)))
    }

    fn put(&mut self, offset: usize, value: f32) {
        let parts = (value * f32::from(Row::UNIT)) as i8;
        if parts != 0 {
            self.entries.push(((self.width + offset) as u8, parts));
        }
    }

    fn numbers<const N: usize>(&mut self, values: [f32; N]) {
        values
            .into_iter()
            .enumerate()
            .for_each(|(offset, value)| self.put(offset, value));
        self.width += N;
    }

    fn flags<const N: usize>(&mut self, flags: [bool; N]) {
        self.numbers(flags.map(f32::from));
    }

    /// Marks one of `choices` places; the last stands for all beyond it.
    fn one_of(&mut self, choices: usize, chosen: impl Into<Option<usize>>) {
        if let Some(chosen) = chosen.into() {
            self.put(chosen.min(choices - 1), 1.0);
        }
        self.width += choices;
    }
}

/// Gives each suit ten inputs, one for each rank.
fn plane(suits: &mut [Row; 4], cards: impl IntoIterator<Item = (Card, f32)>) {
    cards
        .into_iter()
        .for_each(|(card, value)| suits[card.suit() as usize].put(card.rank() as usize, value));
    suits.iter_mut().for_each(|row| row.width += 10);
}

fn planes(suits: &mut [Row; 4], sets: impl IntoIterator<Item = CardSet>) {
    sets.into_iter()
        .for_each(|cards| plane(suits, cards.iter().map(|card| (card, 1.0))));
}

/// The cards played so far, sorted by how they were played.
#[derive(Default)]
struct PlayedCards {
    played: [CardSet; NETWORK_SEATS],
    led: CardSet,
    renounced: CardSet,
    knocked: CardSet,
    /// The suits in which each slot has said striscio and not played since.
    promised: [CardSet; NETWORK_SEATS],
    first_lead: [Option<Suit>; NETWORK_SEATS],
    first_discard: [Option<Suit>; NETWORK_SEATS],
}

impl PlayedCards {
    fn of(table: &Table, slots: &Slots) -> PlayedCards {
        let mut history = PlayedCards::default();
        for trick in table.plays.chunks(table.layout.seats) {
            for (order, play) in trick.iter().enumerate() {
                let (slot, suit) = (slots.slot(play.seat), play.card.suit());
                history.played[slot] |= play.card;
                history.promised[slot] -= CardSet::of_suit(suit);
                if order == 0 {
                    history.led |= play.card;
                    history.first_lead[slot].get_or_insert(suit);
                } else if suit != trick[0].card.suit() {
                    history.renounced |= play.card;
                    history.first_discard[slot].get_or_insert(suit);
                }
                match play.signal {
                    Some(Signal::Busso) => history.knocked |= play.card,
                    Some(Signal::Striscio) if table.is_credible(play.seat) => {
                        history.promised[slot] |= CardSet::of_suit(suit);
                    }
                    _ => {}
                }
            }
        }
        history
    }
}

/// The trunk's inputs for one pick.
pub struct Inputs {
    pub suits: [Row; 4],
    pub table: Row,
}

impl Inputs {
    pub const PER_SUIT: usize = 234;
    pub const OF_TABLE: usize = 122;
    pub const HIDDEN_PER_SUIT: usize = 78;

    pub fn of(decision: &Decision) -> Inputs {
        let slots = Slots::of(decision.view);
        let inputs = Inputs {
            suits: suit_rows(decision, &slots),
            table: table_row(decision, &slots),
        };
        debug_assert_eq!(
            (inputs.suits[0].width, inputs.table.width),
            (Inputs::PER_SUIT, Inputs::OF_TABLE)
        );
        inputs
    }

    /// The critic's inputs: the cards that `view` cannot see, and how each seat plays.
    pub fn hidden(view: &View, deal: &Deal, styles: PerSeat<Style>) -> [Row; 4] {
        let slots = Slots::of(view);
        let hands = slots.map(|seat| deal.hands()[seat]);
        let held: CardSet = hands.into_iter().collect();
        let stock = if view.table.layout.stock > 0 {
            deal.talon()
        } else {
            &[]
        };
        let mut suits = <[Row; 4]>::default();
        planes(
            &mut suits,
            [hands[1], hands[2], hands[3], view.unplayed() - held],
        );
        plane(&mut suits, stock.iter().take(2).copied().zip([1.0, -1.0]));
        plane(
            &mut suits,
            stock
                .iter()
                .enumerate()
                .map(|(depth, &card)| (card, 1.0 - depth as f32 / 20.0)),
        );
        let best = view.table.trick().best();
        for (row, suit) in suits.iter_mut().zip(Suit::ALL) {
            let top = held.in_suit(suit).highest();
            for hand in hands[1..].iter().map(|hand| hand.in_suit(suit)) {
                row.numbers([hand.len() as f32 / 3.0]);
                let can_win = best
                    .zip(hand.highest())
                    .is_some_and(|(best, card)| card.beats(best.card));
                row.flags([
                    hand.is_empty(),
                    hand.len() == 1,
                    top.is_some_and(|top| hand.contains(top)),
                    can_win,
                ]);
            }
            let [_, others @ ..] = slots.map(|seat| match styles[seat] {
                Style::Network => 0.0,
                #[cfg(feature = "training")]
                Style::Club => 1.0,
                Style::Stranger => -1.0,
            });
            row.numbers(others);
        }
        debug_assert_eq!(suits[0].width, Inputs::HIDDEN_PER_SUIT);
        suits
    }
}

fn suit_rows(&Decision { view, chosen }: &Decision, slots: &Slots) -> [Row; 4] {
    let table = &view.table;
    let (whereabouts, history, trick) = (
        view.believed(),
        PlayedCards::of(table, slots),
        table.trick(),
    );
    let hand = match table.phase {
        Phase::Discard { .. } => view.hand - chosen,
        _ => view.hand | chosen,
    };
    let [_, possible @ ..] = slots.map(|seat| whereabouts.possible[seat.index()]);
    let [_, certain @ ..] = slots.map(|seat| whereabouts.certain(seat.index()));
    let out = (whereabouts.certain(OUT) | chosen) - hand;
    let against = view.unplayed() - view.hand - chosen - out;
    let stronger = |card| (against & CardSet::above(card)).len();
    let best = trick.best().map(|play| play.card);

    let mut suits = <[Row; 4]>::default();
    planes(
        &mut suits,
        [
            hand,
            against,
            out,
            chosen,
            trick.cards(),
            best.into(),
            history.led,
            history.renounced,
        ],
    );
    planes(&mut suits, certain.into_iter().chain(history.played));
    planes(
        &mut suits,
        [hand.iter().filter(|&card| stronger(card) == 0).collect()],
    );
    planes(
        &mut suits,
        [best.map_or(CardSet::EMPTY, |best| hand & CardSet::above(best))],
    );
    let recent = table.plays.iter().rev().take(16).enumerate();
    plane(
        &mut suits,
        recent.map(|(age, play)| (play.card, 1.0 - age as f32 / 16.0)),
    );

    let previous = table.tricks().next_back().and_then(|trick| trick.suit());
    for (row, suit) in suits.iter_mut().zip(Suit::ALL) {
        let count = |cards: CardSet| cards.in_suit(suit).len();
        let counts = |kind: CardSet| {
            history
                .played
                .map(|played| count(played & kind) as f32 / 2.0)
        };
        row.one_of(7, count(hand));
        row.one_of(8, count(against));
        let mut from_top = hand.in_suit(suit).iter().rev();
        row.one_of(4, from_top.next().map(stronger));
        row.one_of(4, from_top.next().map(stronger));
        row.flags(possible.map(|cards| count(cards) == 0));
        row.numbers(certain.map(|cards| count(cards) as f32 / 3.0));
        row.flags([trick.suit() == Some(suit), previous == Some(suit)]);
        row.numbers(counts(history.led));
        row.numbers(counts(history.renounced));
        row.flags(
            history
                .played
                .map(|played| count(played & history.knocked) > 0),
        );
        let [_, promised @ ..] = history.promised;
        row.flags(promised.map(|suits| count(suits) > 0));
        row.flags(history.first_lead.map(|first| first == Some(suit)));
        row.flags(history.first_discard.map(|first| first == Some(suit)));
    }
    suits
}

fn table_row(&Decision { view, chosen }: &Decision, slots: &Slots) -> Row {
    let (table, me) = (&view.table, view.seat);
    let (options, trick) = (&table.options, table.trick());
    let slot = |seat: Option<Seat>| seat.map(|seat| slots.slot(seat));
    let mut row = Row::default();
    let (kind, picks_left) = match table.phase {
        Phase::Card | Phase::Declare => (usize::from(!chosen.is_empty()), 0),
        Phase::Redeal | Phase::Over(_) => (2, 0),
        Phase::Bid => (3, 0),
        Phase::Raise => (4, 0),
        Phase::Call { .. } | Phase::Partner { .. } | Phase::Trumps => (5, 0),
        Phase::Give { .. } => (6, 0),
        Phase::Discard { max, .. } => (7, usize::from(max) - chosen.len()),
        Phase::Take { max, .. } => (8, usize::from(max) - chosen.len()),
    };
    row.one_of(9, kind);
    row.one_of(5, picks_left);
    row.one_of(
        13,
        table
            .layout
            .tricks()
            .saturating_sub(table.tricks().len() + 1),
    );
    row.numbers([
        f32::from(table.talon) / 10.0,
        f32::from(trick.cards().thirds()) / 3.0,
    ]);
    row.one_of(4, slots.slot(trick.lead().map_or(me, |lead| lead.seat)));
    row.one_of(4, slot(trick.best().map(|best| best.seat)));
    row.one_of(4, slots.slot(table.eldest()));
    row.one_of(4, slot(table.partner(me)));
    row.flags([
        trick.0.len() + 1 == table.layout.seats,
        table.layout.seats == 3,
    ]);

    let thirds = slots.map(|seat| table.side_pile(seat).thirds());
    row.numbers(thirds.map(|thirds| f32::from(thirds) / 12.0));
    thirds
        .into_iter()
        .for_each(|thirds| row.one_of(3, usize::from(thirds % 3)));
    row.flags(thirds.map(|thirds| thirds < 3));
    row.flags(slots.map(|seat| table.side_pile(seat).is_empty()));
    row.numbers([
        f32::from(view.hand.thirds()) / 10.0,
        f32::from((view.discards | table.widow_left()).thirds()) / 4.0,
    ]);

    row.one_of(4, slot(table.contract.map(|contract| contract.soloist)));
    row.one_of(
        7,
        table
            .contract
            .map(|contract| contract.bid.word_number().unwrap_or(0)),
    );
    row.flags(slots.map(|seat| table.bids[seat].is_some()));
    row.flags(slots.map(|seat| table.bids[seat].is_some_and(|bid| bid != Bid::Pass)));
    row.one_of(4, slot(table.call.and_then(|call| call.holder)));
    row.numbers([f32::from(table.discarded.0.iter().sum::<u8>()) / 4.0]);

    let chosen = |setting, choice| options.get(setting) == choice;
    let in_game = |setting| options.is_on(setting) && table.standing.is_some();
    row.flags([
        options.is_on(Setting::Signals),
        options.is_on(Setting::CallThree),
        table.have_all_declared(),
    ]);
    row.flags([
        chosen(Setting::Declarations, Choice::AlsoDrawn),
        chosen(Setting::Stakes, Choice::Gentle),
    ]);
    row.flags([
        table.standing.is_some(),
        in_game(Setting::Sweeps),
        in_game(Setting::CallingOut),
    ]);
    write_match_state(&mut row, table, slots);
    row
}

/// How the game stands: each slot's chance of winning, lead and distance from the end.
fn write_match_state(row: &mut Row, table: &Table, slots: &Slots) {
    let Some(prospects) = Prospects::of(table) else {
        row.width += 17;
        return;
    };
    let score = |seat| prospects.scores[seat] + f32::from(table.side_declared(seat));
    let to_go = slots.map(|seat| match table.options.goal() {
        Goal::Reach(end) | Goal::Avoid(end) => f32::from(end) - score(seat),
        Goal::Deals(_) | Goal::Wins(_) => f32::MAX,
    });
    let me = slots.0[0].unwrap_or_default();
    row.numbers(slots.map(|seat| 2.0 * prospects.chances[seat] - 1.0));
    row.numbers(
        slots.map(|seat| ((score(me) - score(seat)) / (10.0 * prospects.point)).clamp(-3.0, 3.0)),
    );
    row.flags(to_go.map(|points| points <= 11.0));
    row.numbers(to_go.map(|points| (12.0 - points).clamp(0.0, 15.0) / 6.0));
    row.numbers([1.0 / prospects.deals_left]);
}
