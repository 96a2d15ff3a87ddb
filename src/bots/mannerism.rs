//! The habits of the tour's regulars: which actions show each, and how one bends a level's choice.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::{
    BotError, Brain,
    manners::with_trumps::with_its_signal,
    search::{Candidate, Trial, equals},
    utility,
};
use crate::{
    cards::{Card, CardSet, Rank, Suit},
    play::{Level, Mannerism},
    rules::{Action, Phase, Signal, View},
};

/// Nobody hoards an ace with this many tricks or fewer to go.
const ENDING: usize = 3;

/// Runs of the network to see what a habit would cost.
const BUDGET: u32 = 800;

/// The most card points that a level gives up for a habit. The lower levels do not count the cost.
const fn tolerance(level: Level) -> Option<f32> {
    match level {
        Level::Beginner | Level::Club => None,
        Level::Expert => Some(0.15),
        Level::Master => Some(0.05),
    }
}

impl Mannerism {
    /// Whether `action` shows the habit. None unless the seat could have done either.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn shows_in(self, view: &View, action: Action) -> Option<bool> {
        let Action::Play(card, signal) = action else {
            return None;
        };
        match self {
            Mannerism::Signals => true_signal(view, card).map(|_| signal.is_some()),
            Mannerism::Silent => true_signal(view, card).map(|_| signal.is_none()),
            _ => self.favourites(view).map(|cards| cards.contains(card)),
        }
    }

    /// The legal cards that show the habit, if some do and some do not.
    fn favourites(self, view: &View) -> Option<CardSet> {
        use Mannerism::*;
        let table = &view.table;
        let rules = table.rules;
        let legal = view.legal_cards();
        let trick = table.trick();
        let leads = trick.0.is_empty();
        let those = |test: &dyn Fn(Card) -> bool| legal.iter().filter(|&it| test(it)).collect();
        let least = |measure: &dyn Fn(Card) -> isize| {
            let least = legal.iter().map(measure).min();
            those(&|card| Some(measure(card)) == least)
        };
        let height = |card: Card| rules.ranking.strength(card.rank()) as isize;
        let length = |card: Card| view.hand.in_suit(card.suit()).len() as isize;
        let last_suit: Option<Suit> = table.tricks().next_back().and_then(|it| it.suit());
        let cards: CardSet = match self {
            HoardsAces if table.tricks().len() + ENDING < table.layout.tricks() => {
                legal - CardSet::ACES
            }
            HoardsTrumps if trick.worth() < rules.ranking.worth(Rank::Three) => {
                legal - rules.trump_cards()
            }
            LeadsTrumps if leads => legal & rules.trump_cards(),
            LeadsHigh if leads => least(&|card| -height(card)),
            LeadsLongest if leads => least(&|card| -length(card)),
            LeadsShortest if leads => least(&length),
            Persists if leads => legal.in_suit(last_suit?),
            Switches if leads => legal - legal.in_suit(last_suit?),
            Grabs => {
                let partner = view.partner();
                let best = trick.best().filter(|it| Some(it.seat) != partner)?;
                those(&|card| view.beats(card, best.card))
            }
            LiesLow if trick.0.len() == 1 => least(&height),
            Remembers if leads => those(&|card| {
                let above = rules.ranking.above(card) - view.hand;
                !above.is_empty() && (above & view.unplayed()).is_empty()
            }),
            _ => return None,
        };
        let is_choice = table.phase == Phase::Card && !cards.is_empty() && cards != legal;
        is_choice.then_some(cards)
    }
}

/// A word or a sign that may go with `card` and tells the truth about the hand.
fn true_signal(view: &View, card: Card) -> Option<Signal> {
    let mut legal = view.legal_signals(card).into_iter();
    legal.find(|&it| it.is_sign() || it == view.true_word(card))
}

impl Brain {
    /// As [`Brain::choose`], for a bot that has a habit.
    pub fn choose_with(
        &mut self,
        mannerism: Mannerism,
        level: Level,
        view: &View,
        seed: u64,
        out_of_time: &dyn Fn() -> bool,
    ) -> Result<Action, BotError> {
        let action = self.choose(level, view, seed, out_of_time)?;
        let Action::Play(card, signal) = action else {
            return Ok(action);
        };
        let missed = mannerism.favourites(view).filter(|it| !it.contains(card));
        Ok(match (mannerism, missed) {
            (Mannerism::Signals, _) => Action::Play(card, signal.or(true_signal(view, card))),
            (Mannerism::Silent, _) => Action::Play(card, None),
            (_, Some(cards)) => self.bent(action, cards, level, view, seed)?,
            (_, None) => action,
        })
    }

    /// The best of `cards` in place of `action`, unless `level` sees that it costs too much.
    fn bent(
        &mut self,
        action: Action,
        cards: CardSet,
        level: Level,
        view: &View,
        seed: u64,
    ) -> Result<Action, BotError> {
        let rules = view.table.rules;
        let cost = |&card: &Card| {
            (
                rules.is_trump(card),
                rules.worth(card),
                rules.strength(card),
            )
        };
        let cheapest = cards.iter().min_by_key(cost).unwrap_or_default();
        let Some(tolerance) = tolerance(level) else {
            return Ok(match level {
                Level::Beginner => Action::Play(cheapest, None),
                _ => with_its_signal(view, cheapest),
            });
        };
        let mut searcher = self.searcher(view.table.options, &|| false)?;
        let among = |it: Candidate| (equals(view, it.action.cards().lowest()?) & cards).lowest();
        let liked = searcher.candidates(view).into_iter().find_map(among);
        let habitual = with_its_signal(view, liked.unwrap_or(cheapest));
        let both = [action, habitual].map(|action| Candidate {
            action,
            chance: 1.0,
        });
        // Without the game's score, utility is in points.
        let mut view = *view;
        view.table.standing = None;
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let trials = searcher.weigh(&view, both.into(), BUDGET, &mut rng);
        let point = utility::swing(&view.table) / 2.0;
        let is_too_dear = |bent: &Trial| {
            let mut trials = trials.iter();
            trials.any(|it| it.lead_over(bent).mean > tolerance * point)
        };
        let bent = trials.iter().find(|it| it.candidate.action == habitual);
        Ok(if bent.is_some_and(is_too_dear) {
            action
        } else {
            habitual
        })
    }
}
