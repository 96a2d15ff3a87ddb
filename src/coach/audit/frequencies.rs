//! The sentences that say how often, or how many points, tried in fresh imagined deals.

use rand_chacha::ChaCha8Rng;

use super::position::Position;
use crate::{
    bots::search::{Estimate, Searcher},
    cards::{Card, CardSet, Seat, Suit},
    coach::{Event, Forecast, Scale, points::card_point_on_scale, sequel::Sequels},
    rules::{Action, Deal, Play, Ranking},
};

const FEWEST_DEALS: usize = 100;
const MOST_DEALS: usize = 1200;
/// "Usually" is at least this share, and "seldom" at most the rest.
const USUALLY: f32 = 0.7;
/// "About 7 in 10" is within this share of it.
const ABOUT: f32 = 0.2;

#[derive(Clone, Copy)]
pub enum Frequency {
    Usual(Event),
    /// In tenths, after the action and after the other.
    Likelier(Event, [u8; 2]),
    RoundsUp(u8),
    /// The two actions are within half a card point.
    Close,
    /// `way` is 0 for the action, and 1 for the other.
    WinsAlone {
        way: usize,
        count: u8,
    },
    /// "You stand to lose about …", and "Passing is worse, by …". About is within a card point.
    Points(Forecast),
}

impl Frequency {
    /// Imagines deals until the claim holds by two standard errors, or fails by five. At the limit it
    /// need only hold.
    pub fn holds(
        self,
        searcher: &mut Searcher,
        at: &Position,
        actions: [Action; 2],
        rng: &mut ChaCha8Rng,
    ) -> bool {
        let view = at.deal.turn_view();
        let mut pairs = Vec::new();
        loop {
            pairs.extend(Sequels::imagine(searcher, &view, actions, rng).0);
            if view.is_all_known() || pairs.len() >= MOST_DEALS {
                return self.shows_in(at, &pairs, 0.0);
            }
            let holds = self.shows_in(at, &pairs, 2.0);
            if pairs.len() >= FEWEST_DEALS && (holds || !self.shows_in(at, &pairs, -5.0)) {
                return holds;
            }
        }
    }

    fn shows_in(self, at: &Position, pairs: &[[Deal; 2]], errors: f32) -> bool {
        let mean = |value: &dyn Fn(&[Deal; 2]) -> f32| {
            let values: Vec<f32> = pairs.iter().map(value).collect();
            Estimate::of(values.into_iter())
        };
        let least = |found: Estimate| found.mean - errors * found.error;
        let is_near = |found: Estimate, said: f32, within: f32| {
            (found.mean - said).abs() + errors * found.error <= within
        };
        let is_about = |found, tenths: u8| is_near(found, f32::from(tenths) / 10.0, ABOUT);
        let count = |event, end: &Deal| f32::from(came_about(at, event, end));
        let share = |event, way: usize| mean(&|pair| count(event, &pair[way]));
        let options = &at.table().options;
        match self {
            Frequency::Usual(event) => {
                let never = mean(&|[_, other]| 1.0 - count(event, other));
                least(share(event, 0)) >= USUALLY && least(never) >= USUALLY
            }
            Frequency::Likelier(event, [with, without]) => {
                let gain = mean(&|[own, other]| count(event, own) - count(event, other));
                least(gain) > 0.0
                    && is_about(share(event, 0), with)
                    && is_about(share(event, 1), without)
            }
            Frequency::RoundsUp(tenths) => {
                let completes = |pair: &[Deal; 2]| {
                    let [own, other] = pair.each_ref().map(|end| thirds(at, end));
                    f32::from(own == other + 1 && own % 3 == 0)
                };
                let has_thirds = options.variant().worth_per_point() > 1;
                has_thirds && Scale::of(options).sign() > 0 && is_about(mean(&completes), tenths)
            }
            Frequency::Close => {
                let gain = mean(&|[own, other]| result(at, own) - result(at, other));
                is_near(gain, 0.0, card_point_on_scale(at.table(), at.me) / 2.0)
            }
            Frequency::WinsAlone { way, count } => {
                let ends = pairs.iter().map(|pair| &pair[way]);
                let alone = ends.filter(|end| end.table().soloist() == Some(at.me));
                let wins: Vec<f32> = alone.map(|end| f32::from(result(at, end) > 0.0)).collect();
                !wins.is_empty() && is_about(Estimate::of(wins.into_iter()), count)
            }
            Frequency::Points(Forecast { points, lead }) => {
                let point = card_point_on_scale(at.table(), at.me);
                let sign = Scale::of(options).sign() as f32;
                let gain = mean(&|[own, other]| sign * (result(at, own) - result(at, other)));
                is_near(mean(&|[own, _]| result(at, own)), points, point)
                    && lead.is_none_or(|lead| least(gain) > 0.0 && is_near(gain, lead, point))
            }
        }
    }
}

fn thirds(at: &Position, end: &Deal) -> u8 {
    end.outcome().map_or(0, |it| it.tally(at.me).worth)
}

/// Points made in tricks, charged, or won.
fn result(at: &Position, end: &Deal) -> f32 {
    match Scale::of(&at.table().options) {
        Scale::Taken => (thirds(at, end) / at.table().options.variant().worth_per_point()).into(),
        Scale::Charged | Scale::Paid => end.outcome().map_or(0, |it| it.score(at.me)) as f32,
    }
}

/// What an event's words and its principle take for granted: whose card it is, and whether tricks are wanted.
pub fn is_so(at: &Position, event: Event) -> bool {
    use Event::*;
    let is_to_lose = Scale::of(&at.table().options) == Scale::Charged;
    // "The last trick is worth as much as an ace."
    let is_last_an_ace = at.table().rules.deal_worth() == CardSet::PACK.thirds() + 3;
    // "Aces and 3s are most of the points."
    let is_briscola = at.table().rules.ranking == Ranking::Briscola;
    let is_big = |card: Card| is_briscola && "A3".contains(card.rank().letter());
    match event {
        LastTrick => !is_to_lose && is_last_an_ace,
        DodgeLastTrick => is_to_lose && is_last_an_ace,
        ThisTrick | OwnLead | SuitSetUp(_) | SuitStopped(_) => !is_to_lose,
        PartnersLead => at.table().seats().any(|seat| at.is_partner(seat)),
        AceHome(card) | CardWins(card) => !is_to_lose && at.hand.contains(card),
        BigCardHome(card) => is_big(card) && at.hand.contains(card),
        BigCardCaught(card) => is_big(card) && !at.hand.contains(card),
        AceCaught(card) => !is_to_lose && !at.hand.contains(card),
        CardHarmless(card) => is_to_lose && at.hand.contains(card),
        DodgeTrick | DodgeNextTrick | DodgeAce(_) => is_to_lose,
        NoDiscardsOn(_) | DodgeSuit(_) | StopsSweep => is_to_lose,
    }
}

/// Whether the event's words are true of a finished deal.
fn came_about(at: &Position, event: Event, end: &Deal) -> bool {
    use Event::*;
    let table = end.table();
    let me = at.me;
    let ours = |seat: Seat| table.side(seat) == table.side(me);
    let tricks = table.plays.chunks(table.layout.seats);
    let tricks = tricks.skip(at.table().tricks().len()).map(|plays| {
        let order = match table.rules.ranking {
            Ranking::Briscola => "24567JQK3A",
            Ranking::Tressette => "4567JQKA23",
        };
        let winner = plays.iter().max_by_key(|Play { card, .. }| {
            let is_trump = table.rules.trumps == Some(card.suit());
            let follows = card.suit() == plays[0].card.suit();
            (is_trump, follows, order.find(card.rank().letter()))
        });
        (plays, *winner.unwrap_or(&plays[0]))
    });
    let tricks: Vec<(&[Play], Play)> = tricks.collect();
    let taker = |index: usize| tricks.get(index).map(|(_, winner)| winner.seat);
    let last = tricks.last().map(|(_, winner)| winner.seat);
    // A card that was set aside goes with the last trick.
    let goes_to = |card: Card| {
        let trick = tricks
            .iter()
            .find(|it| it.0.iter().any(|it| it.card == card));
        trick.map(|(_, winner)| winner.seat).or(last)
    };
    let i_win_with = |card| {
        tricks
            .iter()
            .any(|(_, it)| it.seat == me && it.card == card)
    };
    let led = |suit: Suit| tricks.iter().filter(move |(_, it)| it.card.suit() == suit);
    let runs = |suit: Suit, by_us: bool| {
        led(suit).any(|(plays, winner)| {
            let mut others = plays.iter().filter(|it| ours(it.seat) != by_us);
            ours(winner.seat) == by_us && others.all(|it| it.card.suit() != suit)
        })
    };
    match event {
        // … your side takes this trick
        ThisTrick => taker(0).is_some_and(ours),
        // … you get the lead yourself
        OwnLead => taker(0) == Some(me) && tricks.len() > 1,
        // … your partner gets the lead
        PartnersLead => taker(0).is_some_and(|it| it != me && ours(it)) && tricks.len() > 1,
        // … your side takes the last trick
        LastTrick => last.is_some_and(ours),
        // … you bring home, or your side wins, the ace
        AceHome(ace) | AceCaught(ace) => goes_to(ace).is_some_and(ours),
        BigCardHome(card) | BigCardCaught(card) => goes_to(card).is_some_and(ours),
        // … you take a trick with the card
        CardWins(card) => i_win_with(card),
        // … your side takes a trick in the suit once the other has run out
        SuitSetUp(suit) => runs(suit, true),
        // … you stop them taking trick after trick in the suit
        SuitStopped(suit) => !runs(suit, false),
        // … somebody else takes this trick
        DodgeTrick => taker(0) != Some(me),
        // … you escape the last trick
        DodgeLastTrick => last != Some(me),
        // … somebody else takes the ace
        DodgeAce(ace) => goes_to(ace) != Some(me),
        // … you take no trick with the card
        CardHarmless(card) => !i_win_with(card),
        // … you avoid the others' discards on your suit
        NoDiscardsOn(suit) => led(suit).all(|(plays, winner)| {
            winner.seat != me || plays.iter().all(|it| it.card.suit() == suit)
        }),
        // … you take no more tricks in the suit
        DodgeSuit(suit) => led(suit).all(|(_, winner)| winner.seat != me),
        // … you escape the next trick
        DodgeNextTrick => taker(1) != Some(me),
        // … you stop another player from taking all 11 points
        StopsSweep => end.outcome().is_some_and(|outcome| {
            let mut others = table.seats().filter(|&seat| seat != me);
            others.all(|seat| outcome.points(seat) < 11)
        }),
    }
}
