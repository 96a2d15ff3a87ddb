//! Endings with open hands and one clearly best card, found in deals that Club plays.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Scale, points::card_point_on_scale, proof::sure_points};
use crate::{
    bots::{Brain, Reading, solver::Solver},
    cards::{Card, Seat},
    enums::every_variant,
    fingerprint::fingerprint,
    play::Level,
    record::DealRecord,
    rules::{Action, Choice, Deal, GameDeal, Options, Phase, Setting, Setup, Variant, View},
};

/// Far more deals than any kind of puzzle needs; it only bounds the search.
const MOST_DEALS: u64 = 20_000;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "kebab-case")]
pub enum Difficulty {
    /// Three cards in hand, and the obvious one is wrong.
    Easy,
    /// Four cards, and Club goes wrong.
    Medium,
    /// Five cards (four in a game played to lose), and both Club's and the obvious one are wrong.
    Hard,
}

impl Difficulty {
    pub const ALL: [Difficulty; Difficulty::VARIANTS.len()] = every_variant();

    pub fn id(self) -> &'static str {
        self.into()
    }

    /// How many cards the player holds. Without the solver, proving five takes too long.
    pub fn cards(self, variant: Variant) -> usize {
        let most = if Scale::of(&Options::new(variant)) == Scale::Charged {
            4
        } else {
            5
        };
        most.min(3 + self as usize)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    /// The deal up to the puzzle, which is for the seat on turn.
    pub record: DealRecord,
    pub best: Card,
    /// Each legal card with the points it makes sure of for the whole deal, on the game's
    /// [`Scale`].
    pub results: Vec<(Card, i32)>,
    /// Best play by all to the end of the deal, beginning with `best`.
    pub line: Vec<Card>,
}

impl Puzzle {
    /// The same arguments give the same puzzle. It needs no weights.
    pub fn generate(
        brain: &mut Brain,
        variant: Variant,
        difficulty: Difficulty,
        seed: u32,
    ) -> Option<Puzzle> {
        let plain = [Setting::Declarations, Setting::Signals, Setting::Sweeps];
        let options = plain
            .into_iter()
            .fold(Options::new(variant), |options, off| {
                options.with(off, Choice::Off)
            });
        let seed = fingerprint(&format!("{seed} {variant} {}", difficulty.id()));
        let cards = difficulty.cards(variant);
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        (0..MOST_DEALS).find_map(|index| {
            let dealer = Seat::new(index as usize % options.layout().seats);
            let mut deal = GameDeal::new(Setup::shuffled(options, dealer, seed, index), None);
            loop {
                let view = deal.state.turn_view();
                let clubs = brain
                    .choose(Level::Club, &view, rng.random(), &|| false)
                    .ok()?;
                if view.hand.len() == cards
                    && let Some(puzzle) = Puzzle::set(brain.solver(), &deal, difficulty, clubs)
                {
                    return Some(puzzle);
                }
                deal.apply(clubs)
                    .ok()
                    .filter(|()| view.hand.len() >= cards)?;
            }
        })
    }

    /// The puzzle in `deal` as it stands, if there is one. `clubs` is what Club would do.
    fn set(
        solver: &mut Solver,
        deal: &GameDeal,
        difficulty: Difficulty,
        clubs: Action,
    ) -> Option<Puzzle> {
        let view = deal.state.turn_view();
        let table = &view.table;
        if table.phase != Phase::Card || view.legal_cards().len() < 3 {
            return None;
        }
        let results = sure_points(solver, &deal.state, view.seat);
        let sign = Scale::of(&table.options).sign();
        let &(best, most) = results.iter().max_by_key(|(_, points)| sign * points)?;
        let margin = card_point_on_scale(table, view.seat) as i32;
        let is_clear = results
            .iter()
            .all(|&(card, points)| card == best || sign * (most - points) >= margin);
        let fools_club = !clubs.cards().contains(best);
        let is_obvious = obvious_card(&view) == Some(best);
        let is_testing = match difficulty {
            Difficulty::Easy => !is_obvious,
            Difficulty::Medium => fools_club,
            Difficulty::Hard => fools_club && !is_obvious,
        };
        (is_clear && is_testing).then(|| Puzzle {
            record: DealRecord::of(deal),
            best,
            results,
            line: best_line(solver, deal.state),
        })
    }
}

/// What a newcomer would play: the highest card that is sure to win, and otherwise the lowest. In a
/// game played to lose, the lowest, or the highest when it cannot win.
pub fn obvious_card(view: &View) -> Option<Card> {
    let reading = Reading::new(view);
    let winners = reading.takers() & reading.masters();
    let legal = reading.legal;
    let high = match Scale::of(&view.table.options) {
        Scale::Charged => legal - reading.takers(),
        Scale::Taken | Scale::Paid => winners,
    };
    high.iter()
        .max_by_key(|card| card.rank())
        .or_else(|| legal.iter().min_by_key(|card| card.rank()))
}

/// Among equally good cards each seat plays its cheapest, as a person would.
fn best_line(solver: &mut Solver, mut deal: Deal) -> Vec<Card> {
    let seat = deal.table().turn;
    let sign = Scale::of(&deal.table().options).sign();
    std::iter::from_fn(|| {
        let table = deal.table();
        let sign = if table.side(table.turn) == table.side(seat) {
            sign
        } else {
            -sign
        };
        let results = sure_points(solver, &deal, seat).into_iter();
        let (card, _) =
            results.min_by_key(|&(card, points)| (-sign * points, card.thirds(), card.rank()))?;
        deal.apply(Action::Play(card, None)).ok().map(|()| card)
    })
    .collect()
}
