//! Club's guess at who holds each unseen card: the count, bent by what the conventions suggest.

use crate::{
    bots::reading::Reading,
    cards::{Card, CardSet, Rank, Seat, Suit},
    rules::{OUT, PLACES, Signal, View, Whereabouts},
};

/// In the two-hand game, a shown draw below the ace is forgotten after this many more draws.
const DRAWS_RECALLED: usize = 6;

const TOPS: CardSet = CardSet::from_bits(CardSet::ACES.bits() * 0b111);

/// Where the cards could be, to a player who has forgotten the opponent's older small draws.
pub fn recall(view: &View) -> Whereabouts {
    let (table, mut whereabouts) = (&view.table, view.whereabouts());
    if table.talon > 0 {
        let older = table
            .draws
            .iter()
            .rev()
            .skip(DRAWS_RECALLED)
            .map(|&(_, card)| card);
        whereabouts.possible[OUT] |=
            (older.collect::<CardSet>() & view.unplayed()) - view.hand - TOPS;
    }
    whereabouts
}

/// For each card, the chance that it is at each place. The seat's own cards are nowhere.
pub struct Odds([[f32; PLACES]; 40]);

impl Odds {
    pub fn new(reading: &Reading, whereabouts: &Whereabouts) -> Odds {
        let mut odds = Odds([[0.0; PLACES]; 40]);
        for place in (0..PLACES).filter(|&place| place != reading.view.seat.index()) {
            let certain = whereabouts.certain(place);
            let open = whereabouts.possible[place] - certain;
            let room = usize::from(whereabouts.counts[place]).saturating_sub(certain.len());
            let share = room as f32 / open.len().max(1) as f32;
            certain
                .iter()
                .for_each(|card| odds.0[card.index()][place] = 1.0);
            open.iter()
                .for_each(|card| odds.0[card.index()][place] = share);
        }
        odds.read_the_bid(reading.view);
        odds.read_the_play(reading);
        odds.hear_volos(reading.view);
        for places in &mut odds.0 {
            let scale = 1.0 / places.iter().sum::<f32>().max(f32::MIN_POSITIVE);
            *places = places.map(|weight| weight * scale);
        }
        odds
    }

    pub fn holds(&self, seat: Seat, card: Card) -> f32 {
        self.0[card.index()][seat.index()]
    }

    /// The chance that `seat` holds none of `cards`.
    pub fn lacks(&self, seat: Seat, cards: CardSet) -> f32 {
        cards
            .iter()
            .map(|card| 1.0 - self.holds(seat, card))
            .product()
    }

    /// How many of `cards` `seat` is expected to hold.
    pub fn count(&self, seat: Seat, cards: CardSet) -> f32 {
        cards.iter().map(|card| self.holds(seat, card)).sum()
    }

    fn scale(&mut self, place: usize, cards: CardSet, factor: f32) {
        cards
            .iter()
            .for_each(|card| self.0[card.index()][place] *= factor);
    }

    /// Where words may be false, a volo is still very likely true.
    fn hear_volos(&mut self, view: &View) {
        if view.table.options.allows_lies() {
            let (known, believed) = (view.whereabouts().possible, view.believed().possible);
            (0..PLACES).for_each(|place| self.scale(place, known[place] - believed[place], 0.02));
        }
    }

    /// A soloist has high cards, and does not discard them.
    fn read_the_bid(&mut self, view: &View) {
        let Some(soloist) = view.table.soloist() else {
            return;
        };
        for (rank, factor) in [(Rank::Three, 3.5), (Rank::Two, 2.2), (Rank::Ace, 1.4)] {
            self.scale(soloist.index(), CardSet::of_rank(rank), factor);
        }
        if view.table.discarded.0.iter().any(|&count| count > 0) {
            self.scale(OUT, TOPS - CardSet::ACES, 0.05);
        }
    }

    /// Whoever opens a suit has length and strength in it, a first discard has neither, and a busso
    /// is obeyed.
    fn read_the_play(&mut self, reading: &Reading) {
        let table = &reading.view.table;
        if table.layout.stock > 0 || super::Part::of(reading) == super::Part::Avoiding {
            return;
        }
        let mut opened = CardSet::EMPTY;
        for trick in reading.tricks().chain([reading.trick]) {
            let Some(lead) = trick.lead() else { continue };
            let (leader, suit) = (lead.seat.index(), CardSet::of_suit(lead.card.suit()));
            if !opened.contains(lead.card) {
                self.scale(leader, suit, 1.8);
                self.scale(
                    leader,
                    suit & TOPS,
                    if TOPS.contains(lead.card) { 3.0 } else { 1.2 },
                );
                opened |= suit;
            }
            if lead.signal == Some(Signal::Busso) {
                let best = trick.best().unwrap_or(lead);
                let answer = trick
                    .0
                    .iter()
                    .find(|play| Some(play.seat) == table.partner(lead.seat));
                if let Some(answer) =
                    answer.filter(|play| play.seat == best.seat || lead.seat == best.seat)
                {
                    self.scale(
                        answer.seat.index(),
                        CardSet::above(answer.card) & suit,
                        0.05,
                    );
                }
            }
        }
        for seat in table.seats().filter(|&seat| seat != reading.view.seat) {
            let refused: Option<Suit> = reading.first_discard(seat).map(Card::suit);
            self.scale(
                seat.index(),
                refused.map_or(CardSet::EMPTY, CardSet::of_suit) & TOPS,
                0.4,
            );
        }
    }
}
