//! What the cards played so far say about an imagined deal as a whole. [`Worlds`] places cards one
//! by one, and so cannot tell that a seat would not have led that card from this hand.

use std::collections::HashMap;

use crate::{
    bots::{
        Style,
        network::{Decision, Inputs, Network, Pick, Picked},
        worlds::Worlds,
    },
    cards::{CardSet, PerSeat, Seat},
    rules::{Deal, Play, Table, View},
};

/// Added to the network's chance for a card, since people stray from it.
const STRAY_CARD: f32 = 0.04;
/// The same for a word or a silence. Many people talk as they please, or not at all.
const STRAY_WORD: f32 = 0.25;

pub struct Evidence<'a> {
    network: &'a Network,
    /// The other seats' plays, each with the table at which it was made.
    plays: Vec<(Table, Play)>,
    /// After an auction or the naming of trumps, the network's belief at the seat's first card
    /// stands for all before it. Otherwise every deal starts equally likely.
    prior: Option<Worlds>,
    /// The log-likelihood of a seat's plays, by its style, hand and discards.
    known: HashMap<(Seat, Style, CardSet, CardSet), f32>,
    spent: u32,
}

impl<'a> Evidence<'a> {
    /// The evidence in `view`, if there is any that can be read. `world` is any deal that agrees
    /// with the view.
    pub fn new(network: &'a Network, view: &View, world: &Deal) -> Option<Evidence<'a>> {
        let tables = view
            .table
            .can_be_retraced()
            .then(|| world.earlier_tables())?;
        let (mut from, mut prior) = (0, None);
        if view.table.contract.is_some() || view.table.rules.trumps.is_some() {
            from = tables.iter().position(|table| table.turn == view.seat)?;
            let first = view.back_at(&tables[from]);
            let reading = network.read(&Inputs::of(&Decision::new(&first)));
            prior = Some(Worlds::inferred(&first, &reading));
        }
        let plays = tables.into_iter().zip(view.table.plays).skip(from);
        let plays: Vec<_> = plays.filter(|(_, play)| play.seat != view.seat).collect();
        (!plays.is_empty()).then(|| Evidence {
            network,
            plays,
            prior,
            known: HashMap::new(),
            spent: 0,
        })
    }

    /// The work done so far, in runs of the network.
    pub const fn spent(&self) -> u32 {
        self.spent
    }

    /// The logarithm of how likely `world` is if the seats play in `styles`, but for a constant.
    pub fn log_likelihood(&mut self, world: &Deal, styles: PerSeat<Style>) -> f32 {
        let table = world.table();
        let prior = self.prior.as_ref().map_or(0.0, |prior| {
            let held = |seat| world.hands()[seat] | table.played_by(seat);
            prior.log_weight(PerSeat::from_fn(table.layout.seats, held))
        });
        let of_seat = |seat| self.of_seat(&world.view(seat), styles[seat]);
        prior + table.seats().map(of_seat).sum::<f32>()
    }

    fn of_seat(&mut self, view: &View, style: Style) -> f32 {
        let key = (view.seat, style, view.hand, view.discards);
        *self.known.entry(key).or_insert_with(|| {
            let own = self.plays.iter().filter(|(_, play)| play.seat == view.seat);
            let chances = own.map(|(table, play)| {
                self.spent += 1;
                chance(self.network, &view.back_at(table), style, *play)
            });
            chances.map(f32::ln).sum()
        })
    }
}

/// How likely a seat of this style is to make `play` from `view`.
fn chance(network: &Network, view: &View, style: Style, play: Play) -> f32 {
    let card = Pick::Card(play.card);
    if style == Style::Stranger {
        let at = view.legal_cards().iter().position(|it| it == play.card);
        return STRAY_CARD + at.map_or(0.0, |at| network.stranger_policy(view)[at]);
    }
    let of_pick = |decision: &Decision, pick| {
        let picks = decision.picks();
        match picks.iter().position(|&it| it == pick) {
            None => 0.0,
            Some(_) if picks.len() == 1 => 1.0,
            Some(at) => network.read(&Inputs::of(decision)).policy(&picks)[at],
        }
    };
    let decision = Decision::new(view);
    let of_word = match decision.pick(card) {
        Picked::More(led) => of_pick(&led, play.signal.map_or(Pick::Done, Pick::Signal)),
        Picked::Whole(_) => 1.0,
    };
    (STRAY_CARD + of_pick(&decision, card)) * (STRAY_WORD + of_word)
}
