//! What the network is told. Changing anything here means training it again.

use super::{
    Decision, Row, SLOTS, Slots, later_features as later,
    row::{plane, planes},
    standing_features as standing,
};
use crate::{
    bots::{Style, utility::Prospects},
    cards::{CardSet, PerSeat, Seat, Suit},
    rules::{Bid, Choice, Deal, Goal, OUT, Phase, Ranking, Setting, Signal, Table, View},
};

/// The cards played so far, sorted by how they were played.
#[derive(Default)]
struct PlayedCards {
    played: [CardSet; SLOTS],
    led: CardSet,
    renounced: CardSet,
    knocked: CardSet,
    /// The suits in which each slot has said striscio and not played since.
    promised: [CardSet; SLOTS],
    first_lead: [Option<Suit>; SLOTS],
    first_discard: [Option<Suit>; SLOTS],
}

impl PlayedCards {
    fn of(table: &Table, slots: &Slots) -> PlayedCards {
        let mut history = PlayedCards::default();
        for trick in table.plays.chunks(table.layout.seats) {
            for (order, play) in trick.iter().enumerate() {
                let (slot, suit) = (slots.slot(play.seat), play.card.suit());
                if slot == SLOTS {
                    history.led |= (order == 0).then_some(play.card);
                    history.renounced |= (suit != trick[0].card.suit()).then_some(play.card);
                    continue;
                }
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
    pub const PER_SUIT: usize = 234 + standing::PER_SUIT + later::PER_SUIT;
    pub const OF_TABLE: usize = 122 + later::OF_TABLE;
    pub const HIDDEN_PER_SUIT: usize = 58 + standing::HIDDEN_PER_SUIT + later::HIDDEN_PER_SUIT;

    pub fn of(decision: &Decision) -> Inputs {
        let slots = Slots::of(decision.view);
        let mut inputs = Inputs {
            suits: suit_rows(decision, &slots),
            table: table_row(decision, &slots),
        };
        later::write(&mut inputs.suits, &mut inputs.table, decision.view, &slots);
        debug_assert_eq!(
            (inputs.suits[0].width, inputs.table.width),
            (Inputs::PER_SUIT, Inputs::OF_TABLE)
        );
        inputs
    }

    /// The critic's inputs: the cards that `view` cannot see, and how each seat plays. The order
    /// of a stock is left out, so that a forecast is the mean over all orders.
    pub fn hidden(view: &View, deal: &Deal, styles: PerSeat<Style>) -> [Row; 4] {
        let slots = Slots::of(view);
        let hands = slots.map(|seat| deal.hands()[seat]);
        let held: CardSet = hands.into_iter().collect();
        let mut suits = <[Row; 4]>::default();
        planes(
            &mut suits,
            [hands[1], hands[2], hands[3], view.unplayed() - held],
        );
        let rules = view.table.rules;
        let best = view.table.trick().best();
        let beaters = best.map_or(CardSet::EMPTY, |best| rules.beaters(best.card));
        for (row, suit) in suits.iter_mut().zip(Suit::ALL) {
            let cards = held.in_suit(suit).iter();
            let top = cards.max_by_key(|&card| rules.strength(card));
            for hand in hands[1..].iter().map(|hand| hand.in_suit(suit)) {
                row.numbers([hand.len() as f32 / 3.0]);
                row.flags([
                    hand.is_empty(),
                    hand.len() == 1,
                    top.is_some_and(|top| hand.contains(top)),
                    !(hand & beaters).is_empty(),
                ]);
            }
        }
        let fifth = slots.1.map_or(CardSet::EMPTY, |seat| deal.hands()[seat]);
        standing::write_hidden(&mut suits, view, hands, fifth);
        later::write_hidden(&mut suits, view, deal, &slots);
        let [_, others @ ..] = slots.map(|seat| match styles[seat] {
            Style::Network => 0.0,
            #[cfg(feature = "training")]
            Style::Club => 1.0,
            Style::Stranger => -1.0,
        });
        suits.iter_mut().for_each(|row| row.numbers(others));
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
    let stronger = |card| (against & table.rules.ranking.above(card)).len();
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
        [best.map_or(CardSet::EMPTY, |best| hand & table.rules.beaters(best))],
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
        let mut held = hand.in_suit(suit);
        for _ in 0..2 {
            let top = held.iter().max_by_key(|&card| table.rules.strength(card));
            row.one_of(4, top.map(stronger));
            held -= top;
        }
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
    standing::write(&mut suits, view, (hand, against), certain);
    suits
}

fn table_row(&Decision { view, chosen }: &Decision, slots: &Slots) -> Row {
    let (table, me) = (&view.table, view.seat);
    let (options, trick) = (&table.options, table.trick());
    let slot = |seat: Option<Seat>| seat.map(|seat| slots.slot(seat));
    // Briscola's 120 points are brought to the scale of Tressette's thirds.
    let worth = |cards: CardSet| match table.rules.ranking {
        Ranking::Tressette => cards.thirds(),
        Ranking::Briscola => Ranking::Briscola.worth_of(cards).div_ceil(3),
    };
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
        f32::from(worth(trick.cards())) / 3.0,
    ]);
    row.one_of(4, slots.slot(trick.lead().map_or(me, |lead| lead.seat)));
    row.one_of(4, slot(trick.best().map(|best| best.seat)));
    row.one_of(4, slots.slot(table.eldest()));
    row.one_of(4, slot(table.partner(me)));
    row.flags([
        trick.0.len() + 1 == table.layout.seats,
        table.layout.seats == 3,
    ]);

    let thirds = slots.map(|seat| worth(table.side_pile(seat)));
    row.numbers(thirds.map(|thirds| f32::from(thirds) / 12.0));
    thirds
        .into_iter()
        .for_each(|thirds| row.one_of(3, usize::from(thirds % 3)));
    row.flags(thirds.map(|thirds| thirds < 3));
    row.flags(slots.map(|seat| table.side_pile(seat).is_empty()));
    row.numbers([
        f32::from(worth(view.hand)) / 10.0,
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
