//! The inputs for trumps, a fifth seat and a secret partner. At a classic table they are all zero.

use super::{Row, SLOTS, Slots, row::planes};
use crate::{
    cards::{Card, CardSet, PerSeat, Seat, Suit},
    rules::{Deal, Ranking, Relation, Sides, Table, View},
};

pub const PER_SUIT: usize = 54;
pub const OF_TABLE: usize = 95;
pub const HIDDEN_PER_SUIT: usize = 7;

/// What each seat has done with its cards, which is all that shows whose side it is on.
#[derive(Default)]
struct Conduct {
    /// The cards that were winning their trick when they were played.
    headed: CardSet,
    /// The worth that each seat has laid on a trick that the bidder was winning, or somebody else.
    to_bidder: PerSeat<u8>,
    to_others: PerSeat<u8>,
    /// How often each has taken a trick from the bidder.
    over_bidder: PerSeat<u8>,
}

impl Conduct {
    fn of(table: &Table) -> Conduct {
        let mut conduct = Conduct::default();
        for trick in table.plays.chunks(table.layout.seats) {
            let mut best = trick[0];
            for play in &trick[1..] {
                let is_bidders = table.soloist() == Some(best.seat);
                let worth = table.rules.worth(play.card);
                if table.rules.beaters(best.card).contains(play.card) {
                    conduct.headed |= play.card;
                    conduct.over_bidder[play.seat] += u8::from(is_bidders);
                    best = *play;
                } else if is_bidders {
                    conduct.to_bidder[play.seat] += worth;
                } else {
                    conduct.to_others[play.seat] += worth;
                }
            }
        }
        conduct
    }
}

pub fn write(suits: &mut [Row; 4], table: &mut Row, view: &View, slots: &Slots) {
    if view.table.options.is_classic() {
        suits.iter_mut().for_each(|it| it.width += PER_SUIT);
        table.width += OF_TABLE;
        return;
    }
    let conduct = Conduct::of(&view.table);
    write_suits(suits, view, slots, &conduct);
    write_sides(table, view, slots, &conduct);
    write_score(table, view, slots);
}

/// As a share of the deal's worth.
fn share(table: &Table, worth: u8) -> f32 {
    f32::from(worth) / f32::from(table.rules.deal_worth())
}

fn write_suits(suits: &mut [Row; 4], view: &View, slots: &Slots, conduct: &Conduct) {
    let (table, whereabouts) = (&view.table, view.whereabouts());
    let of_fifth = |cards: &dyn Fn(Seat) -> CardSet| slots.1.map_or(CardSet::EMPTY, cards);
    let live = |card: Option<Card>| view.unplayed() & card;
    planes(
        suits,
        [
            live(table.turned.filter(|_| table.talon > 0)),
            live(table.partner_card),
            conduct.headed,
            of_fifth(&|seat| whereabouts.certain(seat.index())),
            of_fifth(&|seat| table.played_by(seat)),
        ],
    );
    let lacks = CardSet::PACK - of_fifth(&|seat| whereabouts.possible[seat.index()]);
    for (row, suit) in suits.iter_mut().zip(Suit::ALL) {
        let worth =
            |cards: CardSet| share(table, table.rules.ranking.worth_of(cards.in_suit(suit)));
        row.flags([
            table.rules.trumps == Some(suit),
            slots.1.is_some() && CardSet::of_suit(suit).is_subset(lacks),
        ]);
        row.numbers([view.hand, view.unplayed() - view.hand].map(|it| 6.0 * worth(it)));
    }
}

fn write_sides(row: &mut Row, view: &View, slots: &Slots, conduct: &Conduct) {
    let (table, trick) = (&view.table, view.table.trick());
    let best = trick.best();
    let leader = trick.lead().map(|lead| lead.seat);
    row.flags([
        table.rules.must_follow,
        table.rules.trumps.is_some(),
        table.layout.seats == 2,
        slots.1.is_some(),
        table.layout.sides == Sides::Called,
        table.are_sides_known(),
        best.is_some_and(|it| table.rules.is_trump(it.card)),
    ]);
    let parts = [leader, best.map(|it| it.seat), table.soloist()];
    row.flags(parts.map(|seat| seat.is_some() && seat == slots.1));
    row.one_of(SLOTS + 1, table.ally.map(|seat| slots.slot(seat)));
    row.one_of(SLOTS + 1, trick.0.len());
    let [_, others @ ..] = slots.all();
    for seat in others
        .into_iter()
        .chain([best.map(|it| it.seat), table.soloist()])
    {
        let relation = seat.map(|seat| view.relation(seat));
        row.flags([Relation::With, Relation::Against].map(|it| relation == Some(it)));
    }
    for seat in slots.all() {
        let of = |figures: PerSeat<u8>| seat.map_or(0, |seat| figures[seat]);
        row.numbers([
            8.0 * share(table, of(conduct.to_bidder)),
            8.0 * share(table, of(conduct.to_others)),
            f32::from(of(conduct.over_bidder)),
        ]);
    }
}

fn write_score(row: &mut Row, view: &View, slots: &Slots) {
    let table = &view.table;
    let (ranking, pot) = (table.rules.ranking, table.trick().worth());
    let won = |seat: Seat| ranking.worth_of(table.piles[seat]);
    row.numbers(
        slots
            .all()
            .map(|seat| 3.0 * share(table, seat.map_or(0, won))),
    );
    let step = match ranking {
        Ranking::Tressette => 1,
        Ranking::Briscola => 4,
    };
    row.one_of(8, usize::from(pot.div_ceil(step)));
    row.one_of(5, usize::from(table.talon) / table.layout.seats);
    let all = table.rules.deal_worth();
    let promise = table.contract.and_then(|it| it.bid.promise());
    let is_bidders = table
        .soloist()
        .map(|it| view.relation(it) == Relation::With);
    for relation in [Relation::With, Relation::Against] {
        let side = table.seats().filter(|&it| view.relation(it) == relation);
        let needed = match promise {
            Some(promise) if is_bidders == Some(relation == Relation::With) => promise,
            Some(promise) => all + 1 - promise.min(all),
            None => all / 2 + 1,
        };
        let short = needed.saturating_sub(side.map(won).sum());
        row.one_of(12, usize::from(short.div_ceil(step)));
        row.numbers([3.0 * share(table, short), (f32::from(short) / 8.0).min(2.0)]);
        row.flags([short <= pot]);
    }
}

/// For the critic: the true sides, and the fifth hand.
pub fn write_hidden(suits: &mut [Row; 4], view: &View, deal: &Deal, slots: &Slots) {
    let table = &view.table;
    if table.options.is_classic() {
        return suits.iter_mut().for_each(|it| it.width += HIDDEN_PER_SUIT);
    }
    let (sides, [_, others @ ..]) = (deal.sides(), slots.all());
    let is_with = others.map(|it| it.is_some_and(|seat| sides[seat] == sides[view.seat]));
    let best = table.trick().best();
    let beaters = best.map_or(CardSet::EMPTY, |it| table.rules.beaters(it.card));
    for (row, suit) in suits.iter_mut().zip(Suit::ALL) {
        let fifth = slots.1.map(|seat| deal.hands()[seat].in_suit(suit));
        row.flags(is_with);
        row.flags([
            fifth.is_some_and(CardSet::is_empty),
            fifth.is_some_and(|it| !(it & beaters).is_empty()),
            best.is_some_and(|it| sides[it.seat] == sides[view.seat]),
        ]);
    }
}
