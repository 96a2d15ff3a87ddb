//! Going back over the cards of a deal, to see what each seat knew when it played.

use super::{Action, Deal, Melds, Phase, Setup, Table, View, exchange::ExchangeStep};
use crate::cards::PerSeat;

impl Table {
    /// Whether the hands now and the cards played give every earlier hand and what it knew. They
    /// do not after a private draw, or a trick played before trumps were named.
    pub fn can_be_retraced(&self) -> bool {
        let rules = self.options.variant().rules();
        let exchange = self
            .contract
            .map(|it| rules.exchange(&self.options, it.bid));
        let began_blind = exchange.is_some_and(|it| matches!(it, [ExchangeStep::BlindTrick, ..]));
        !began_blind && (self.layout.stock == 0 || self.rules.shows_draws)
    }
}

impl Deal {
    /// The table as it stood before each card that has been played, if it
    /// [can be retraced](Table::can_be_retraced).
    pub fn earlier_tables(&self) -> Vec<Table> {
        let (now, mut tables) = (&self.table, Vec::new());
        let mut deal = self.opening();
        while let Some(play) = now.plays.get(tables.len()) {
            let seat = deal.table.turn;
            deal.carry_out(match deal.table.phase {
                Phase::Redeal => Action::PASS,
                Phase::Trumps if let Some(suit) = now.rules.trumps => Action::Trumps(suit),
                Phase::Declare => {
                    let held = Melds::in_hand(self.dealt[seat]);
                    Action::Declare(held.without(held.without(now.melds_of(seat))))
                }
                _ => {
                    tables.push(deal.table);
                    Action::Play(play.card, play.signal)
                }
            });
        }
        tables
    }

    /// The deal as dealt or, if it had an exchange, as that left it.
    fn opening(&self) -> Deal {
        let now = &self.table;
        if now.contract.is_none() {
            let drawn = now.draws.iter().map(|&(_, card)| card);
            let talon = drawn.chain(self.talon.iter().copied()).collect();
            let setup = Setup {
                options: now.options,
                dealer: now.dealer,
                hands: self.dealt,
                talon,
            };
            return Deal::begin(&setup, None, now.standing, PerSeat::default());
        }
        let mut deal = *self;
        for play in now.plays.iter().rev() {
            deal.hands[play.seat] |= play.card;
            deal.table.held[play.seat] += 1;
            deal.table.turn = play.seat;
        }
        deal.table.plays.clear();
        deal.table.ally = now.ally.filter(|_| now.partner_card.is_none());
        deal.table.piles = PerSeat::default();
        deal.table.possible = std::mem::take(&mut deal.table.possible_at_first_card);
        deal.table.phase = Phase::Card;
        deal
    }
}

impl View {
    /// What this seat saw at `table`, one of the [`Deal::earlier_tables`].
    pub(crate) fn back_at(&self, table: &Table) -> View {
        let (now, seat) = (&self.table, self.seat);
        let played_since = now.played_by(seat) - table.played_by(seat);
        let drawn_since = now.drawn_by(seat) - table.drawn_by(seat);
        View {
            table: *table,
            hand: (self.hand | played_since) - drawn_since,
            ..*self
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::rules::{
        Phase, Variant,
        tests::{each_option, play_randomly, random_deal, rng},
    };

    #[test]
    fn going_back_gives_the_very_views_from_which_the_cards_were_played() {
        let mut rng = rng(1);
        for variant in Variant::ALL
            .into_iter()
            .filter(|&it| it != Variant::Briscola)
        {
            let mut checked = 0;
            for options in each_option(variant).flat_map(|options| [options; 3]) {
                let (mut deal, mut views) = (random_deal(options, &mut rng), Vec::new());
                while !deal.state.table().is_over() {
                    let view = deal.state.turn_view();
                    views.extend((view.table.phase == Phase::Card).then_some(view));
                    play_randomly(&mut deal, 1, &mut rng);
                    if !deal.state.table().can_be_retraced() {
                        views.clear();
                        break;
                    }
                    let tables = deal.state.earlier_tables();
                    let back = |table: &super::Table| deal.state.view(table.turn).back_at(table);
                    assert_eq!(tables.iter().map(back).collect::<Vec<_>>(), views);
                }
                checked += views.len();
            }
            assert!(checked > 100, "{variant}");
        }
    }
}
