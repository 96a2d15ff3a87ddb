//! The player whom the stranger imitates, for four-hand Tressette. It is sound but knows no
//! convention: it draws no inference, says nothing, and plays each card that does best in deals
//! drawn at random and played face up.

use std::io;

use rand::{Rng, RngExt};

use super::Steps;
use crate::{
    bots::{
        expert,
        network::{Decision, Inputs, Network, Pick},
        search::{equals, open_position},
        solver::Solver,
        worlds::Worlds,
    },
    cards::{Card, CardSet, MAX_SEATS, PerSeat},
    rules::{Action, Deal, Phase, View},
};

const WORLDS: usize = 40;
const EXACT_TRICKS: usize = 5;
/// The share of seats that the network takes, so that the stranger learns to be deaf to its
/// signals.
const SLOTS: f64 = 0.35;

/// Plays a deal, recording the teacher's choices.
pub fn play(
    mut deal: Deal,
    network: &Network,
    solver: &mut Solver,
    rng: &mut impl Rng,
    steps: &mut Steps,
) -> io::Result<()> {
    let is_network = [(); MAX_SEATS].map(|()| rng.random_bool(SLOTS));
    while !deal.table().is_over() {
        let view = deal.turn_view();
        let legal = view.legal_cards();
        let is_taught =
            view.table.phase == Phase::Card && legal.len() > 1 && !is_network[view.seat.index()];
        let action = if let Some(card) = is_taught.then(|| choose(&view, solver, rng)).flatten() {
            let (decision, picks) = (
                Decision::new(&view),
                legal.iter().map(Pick::Card).collect::<Vec<_>>(),
            );
            steps.push(
                &decision,
                &Inputs::of(&decision),
                &deal,
                PerSeat::default(),
                &picks,
                (Pick::Card(card), 1.0),
            );
            Action::Play(card, None)
        } else {
            expert::choose(network, &view)
        };
        deal.apply(action).map_err(io::Error::other)?;
    }
    Ok(())
}

fn choose(view: &View, solver: &mut Solver, rng: &mut impl Rng) -> Option<Card> {
    let distinct = view
        .legal_cards()
        .iter()
        .filter(|&card| equals(view, card).lowest() == Some(card));
    let mut totals: Vec<(Card, i32)> = distinct.map(|card| (card, 0)).collect();
    let worlds = Worlds::uniform(view);
    for _ in 0..if totals.len() > 1 { WORLDS } else { 0 } {
        let world = worlds.sample(rng);
        for (card, total) in &mut totals {
            let thirds = i32::from(thirds_of_side_0(world, *card, solver)?);
            let score = thirds + 6 * (thirds / 3);
            *total += if view.table.side(view.seat) == 0 {
                score
            } else {
                -score
            };
        }
    }
    totals
        .into_iter()
        .min_by_key(|&(card, total)| (-total, card.rank()))
        .map(|(card, _)| card)
}

fn thirds_of_side_0(mut deal: Deal, mut card: Card, solver: &mut Solver) -> Option<u8> {
    loop {
        deal.apply(Action::Play(card, None)).ok()?;
        let table = deal.table();
        if table.is_over() || table.layout.tricks() - table.tricks().len() <= EXACT_TRICKS {
            let taken = table
                .side_pile(table.seats().find(|&seat| table.side(seat) == 0)?)
                .thirds();
            return Some(
                taken
                    + if table.is_over() {
                        0
                    } else {
                        solver.solve(&open_position(&deal)?, u64::MAX)?
                    },
            );
        }
        card = face_up_choice(&deal)?;
    }
}

/// Wins the trick with the most points if the side can win it, and otherwise gives the least away.
fn face_up_choice(deal: &Deal) -> Option<Card> {
    let (table, hands) = (deal.table(), deal.hands());
    let (trick, seats, is_ours) = (table.trick(), table.layout.seats, |s| {
        table.side(s) == table.side(table.turn)
    });
    let later = || (1..seats - trick.0.len()).map(|steps| table.turn.after(steps, seats));
    let friends: CardSet = later()
        .filter(|&seat| is_ours(seat))
        .map(|seat| hands[seat])
        .collect();
    let foes: CardSet = later()
        .filter(|&seat| !is_ours(seat))
        .map(|seat| hands[seat])
        .collect();
    trick
        .playable(hands[table.turn])
        .iter()
        .max_by_key(|&card| {
            let ahead = trick.best().filter(|best| !card.beats(best.card));
            let (best, is_ahead) =
                ahead.map_or((card, true), |best| (best.card, is_ours(best.seat)));
            let [friend, foe] =
                [friends, foes].map(|cards| (cards & CardSet::above(best)).highest());
            let wins = friend > foe || (is_ahead && foe.is_none());
            let cost = card.rank() as i32;
            let points = 4 * i32::from(card.thirds());
            (wins, if wins { points - cost } else { -points - cost })
        })
}
