//! The stored grades of the player's deals. Each names the play that it was made from, and counts
//! only while the stored game still holds that play, unhelped.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{DealGrade, Habit, Rating, Scale, Slip};
use crate::{
    cards::Seat,
    fingerprint::fingerprint,
    rules::{GameDeal, Options, Variant},
    store::{Document, GameId, GameKind, SavedGame},
};

/// A rating looks back over this many deals.
pub const RATED_DEALS: usize = 40;
/// How many grades of each game are kept, for the plot.
const KEPT: usize = 200;

/// One seat's play of one deal of a stored game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DealKey {
    pub game: GameId,
    /// The deal's index in its game.
    pub deal: usize,
    /// A fingerprint of the seat, the cards and the actions. A stored grade may lack one: it then
    /// stands in until the deal is graded again.
    pub play: Option<u32>,
}

impl DealKey {
    fn of(game: GameId, index: usize, deal: &GameDeal, seat: Seat) -> DealKey {
        let hands = deal.setup.hands().iter().map(ToString::to_string);
        let actions = deal.actions.iter().map(ToString::to_string);
        let words: Vec<String> = hands.chain(actions).chain([seat.to_string()]).collect();
        DealKey {
            game,
            deal: index,
            play: Some((fingerprint(&words.join(",")) >> 32) as u32),
        }
    }

    /// Padded, so that the keys sort by time.
    fn write(self) -> String {
        let DealKey { game, deal, play } = self;
        let play = play.map(|play| format!(" {play:08x}")).unwrap_or_default();
        format!("{game} {deal:04}{play}")
    }

    fn read(text: &str) -> Option<DealKey> {
        let mut words = text.split(' ');
        Some(DealKey {
            game: words.next()?.parse().ok()?,
            deal: words.next()?.parse().ok()?,
            play: words.next().and_then(|it| u32::from_str_radix(it, 16).ok()),
        })
    }

    fn is_same_deal(self, other: DealKey) -> bool {
        self.game == other.game && self.deal == other.deal
    }
}

/// The played deals of `saved` that count, with the player's seat. Those of a game with help do not
/// count, nor does a shared or analysed deal, whose cards may be known.
fn counted(saved: &SavedGame) -> Vec<(DealKey, Seat)> {
    let counts = !saved.assisted && !matches!(saved.kind, GameKind::Shared | GameKind::Analysis);
    let Some(seat) = saved.players.only_person().filter(|_| counts) else {
        return Vec::new();
    };
    let deals = saved.game.deals().enumerate();
    deals
        .filter(|(_, deal)| deal.state.outcome().is_some_and(|it| it.counts()))
        .map(|(index, deal)| (DealKey::of(saved.id, index, deal, seat), seat))
        .collect()
}

/// The grades of the player's latest deals, in one flat map so that they merge on import.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grades(BTreeMap<String, DealGrade>);

impl Document for Grades {
    const NAME: &'static str = "grades";
    const VERSION: u32 = 1;
}

impl Grades {
    /// The deals of `saved` that count and have no grade of the play as it stands.
    pub fn missing(&self, saved: &SavedGame) -> Vec<(DealKey, Seat)> {
        let mut deals = counted(saved);
        deals.retain(|(key, _)| !self.0.contains_key(&key.write()));
        deals
    }

    /// Drops the grades of `saved` that it no longer bears out, and says whether there were any.
    pub fn follow(&mut self, saved: &SavedGame) -> bool {
        let id = saved.id.to_string();
        let own = self.0.range(id.clone()..).map(|(key, _)| key);
        let mut stale: Vec<String> = own
            .take_while(|key| key.starts_with(&id))
            .cloned()
            .collect();
        if stale.is_empty() {
            return false;
        }
        for (key, _) in counted(saved) {
            let standing = match self.0.contains_key(&key.write()) {
                true => key.write(),
                false => DealKey { play: None, ..key }.write(),
            };
            stale.retain(|it| *it != standing);
        }
        self.0.retain(|key, _| !stale.contains(key));
        !stale.is_empty()
    }

    /// Drops the grades of any game but these, which are in order. Says whether there were any.
    pub fn keep_only(&mut self, games: &[GameId]) -> bool {
        let before = self.0.len();
        let is_gone = |key: DealKey| games.binary_search(&key.game).is_err();
        self.0
            .retain(|key, _| !DealKey::read(key).is_some_and(is_gone));
        self.0.len() < before
    }

    /// Whether the rating already has enough deals that are later than `deal`.
    pub fn is_past(&self, variant: Variant, deal: DealKey) -> bool {
        let later = self.0.range(deal.write()..);
        later.filter(|(_, it)| it.game == variant).count() >= RATED_DEALS
    }

    /// It replaces any other grade of the same deal.
    pub fn add(&mut self, deal: DealKey, grade: DealGrade) {
        let variant = grade.game;
        let is_replaced = |key: DealKey| key.is_same_deal(deal);
        self.0
            .retain(|key, _| !DealKey::read(key).is_some_and(is_replaced));
        self.0.insert(deal.write(), grade);
        let mut surplus = self.of(variant).len().saturating_sub(KEPT);
        self.0.retain(|_, grade| {
            let goes = grade.game == variant && surplus > 0;
            surplus -= usize::from(goes);
            !goes
        });
    }

    /// Oldest first.
    fn of(&self, variant: Variant) -> Vec<(DealKey, &DealGrade)> {
        let own = self.0.iter().filter(|(_, grade)| grade.game == variant);
        own.filter_map(|(key, grade)| Some((DealKey::read(key)?, grade)))
            .collect()
    }

    /// The rating as it stood after each game, oldest first.
    pub fn history(&self, variant: Variant) -> Vec<(GameId, Rating)> {
        let (keys, grades): (Vec<DealKey>, Vec<&DealGrade>) = self.of(variant).into_iter().unzip();
        let ends_game = |&at: &usize| {
            keys.get(at + 1)
                .is_none_or(|next| next.game != keys[at].game)
        };
        let rated = |at: usize| {
            let latest = &grades[(at + 1).saturating_sub(RATED_DEALS)..=at];
            Some((keys[at].game, Rating::of(variant, latest)?))
        };
        (0..keys.len())
            .filter(ends_game)
            .filter_map(rated)
            .collect()
    }

    /// The habits of the rated deals, costliest first, each with its mistakes in the same order.
    pub fn habits(&self, variant: Variant) -> Vec<(Habit, Vec<(DealKey, Slip)>)> {
        let mut habits = BTreeMap::<Habit, Vec<(DealKey, Slip)>>::new();
        let rated = self.of(variant).into_iter().rev().take(RATED_DEALS);
        // A grade that names no play has its costs in card points, which a payment is not.
        let is_paid = Scale::of(&Options::new(variant)) == Scale::Paid;
        for (deal, grade) in rated.filter(|(deal, _)| deal.play.is_some() || !is_paid) {
            for &slip in &grade.mistakes {
                habits.entry(slip.habit).or_default().push((deal, slip));
            }
        }
        let mut habits: Vec<_> = habits.into_iter().collect();
        for (_, slips) in &mut habits {
            slips.sort_by_key(|(_, slip)| std::cmp::Reverse(slip.cost));
        }
        let cost =
            |slips: &[(DealKey, Slip)]| slips.iter().map(|it| i32::from(it.1.cost)).sum::<i32>();
        habits.sort_by_key(|(_, slips)| -cost(slips));
        habits
    }
}
