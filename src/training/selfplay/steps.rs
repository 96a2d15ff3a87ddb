//! The picks of a batch, laid out as `step_layout` in `training/selfplay.py`.

use crate::{
    bots::{
        Style,
        network::{Decision, Inputs, Pick, Row, Slots},
        utility::{banked, swing},
    },
    cards::{CardSet, MAX_SEATS, PerSeat, Seat},
    rules::Deal,
};

#[derive(Default)]
pub struct Steps {
    pub deals: u32,
    pub count: u32,
    pub bytes: Vec<u8>,
}

impl Steps {
    /// A step ends with whether it is its deal's last and, if so, the deal's utility to each seat.
    const ENDING: usize = 1 + 4 * MAX_SEATS;
    /// Before that come the thirds that each pick loses, if the solver knows.
    const SOLVED: usize = Pick::COUNT + Steps::ENDING;
    /// And before that, whether the picks were tried, and what each came to.
    const TRIED: usize = 1 + 4 * Pick::COUNT + Steps::SOLVED;

    fn row(&mut self, row: &Row, width: usize) {
        let start = self.bytes.len();
        self.bytes.resize(start + width, 0);
        row.parts()
            .for_each(|(at, parts)| self.bytes[start + at] = parts.cast_unsigned());
    }

    fn numbers(&mut self, numbers: &[f32]) {
        self.bytes
            .extend(numbers.iter().flat_map(|number| number.to_le_bytes()));
    }

    pub fn push(
        &mut self,
        decision: &Decision,
        inputs: &Inputs,
        deal: &Deal,
        styles: PerSeat<Style>,
        picks: &[Pick],
        (pick, chance): (Pick, f32),
    ) {
        let view = decision.view;
        let (slots, whereabouts) = (Slots::of(view), view.whereabouts());
        self.count += 1;
        inputs
            .suits
            .iter()
            .for_each(|row| self.row(row, Inputs::PER_SUIT));
        self.row(&inputs.table, Inputs::OF_TABLE);
        Inputs::hidden(view, deal, styles)
            .iter()
            .for_each(|row| self.row(row, Inputs::HIDDEN_PER_SUIT));
        for place in slots.places() {
            let possible = place.map_or(CardSet::EMPTY, |place| whereabouts.possible[place]);
            self.bytes.extend(
                CardSet::PACK
                    .iter()
                    .map(|card| u8::from(possible.contains(card))),
            );
        }
        let mut offered = [0; Pick::COUNT];
        picks.iter().for_each(|pick| offered[pick.index()] = 1);
        self.bytes.extend(offered);
        self.bytes.push(pick.index() as u8);
        // Empty slots take the seat numbers that the table does not use.
        let mut spare = view.table.layout.seats..;
        self.bytes.extend(
            slots
                .all()
                .map(|seat| seat.map(Seat::index).or_else(|| spare.next()).unwrap_or(0) as u8),
        );
        self.bytes.push(view.table.layout.seats as u8);
        self.numbers(&[chance, swing(&view.table)]);
        self.numbers(&banked(&view.table).0);
        self.bytes.extend([0; Steps::TRIED]);
    }

    /// Gives the latest step what each pick came to in a playout.
    pub fn mark_tried(&mut self, picks: &[Pick], utilities: &[f32]) {
        let start = self.bytes.len() - Steps::TRIED;
        self.bytes[start] = 1;
        for (pick, utility) in picks.iter().zip(utilities) {
            self.bytes[start + 1 + 4 * pick.index()..][..4].copy_from_slice(&utility.to_le_bytes());
        }
    }

    /// Gives the latest step the thirds that the solver says each pick loses.
    pub fn mark_solved(&mut self, losses: impl Iterator<Item = (Pick, u8)>) {
        let start = self.bytes.len() - Steps::SOLVED;
        losses.for_each(|(pick, lost)| self.bytes[start + pick.index()] = lost);
    }

    pub fn end_deal(&mut self, utility: PerSeat<f32>) {
        self.bytes.truncate(self.bytes.len() - Steps::ENDING);
        self.bytes.push(1);
        self.numbers(&utility.0);
    }
}
