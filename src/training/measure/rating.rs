//! Where each level stands on the rating's scale, and whether 20 deals tell the levels apart.

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use super::Fallible;
use crate::{
    bots::{Brain, search::Estimate},
    cards::Seat,
    coach::{DealGrade, DealReview, Rating, audit::played_by, shortfall},
    play::Level,
    rules::{Options, Variant},
};

const DEALS: usize = 100;
const TRIALS: usize = 1000;
const DEALS_A_TRIAL: usize = 20;

/// The text of `src/play/losses.rs`, with `games` measured again.
pub fn fit(games: &[Variant], masters_deals: usize) -> Fallible<String> {
    let mut arms = String::new();
    for game in Variant::ALL {
        let losses = match games.contains(&game) {
            true => measure(game, masters_deals)?,
            false => game.losses(),
        };
        let figures = losses
            .map(|loss| format!("{loss:.2}"))
            .join(", ")
            .replace("-0.00", "0.00");
        arms += &format!("            Variant::{game:?} => [{figures}],\n");
    }
    Ok(format!(
        "//! Written by `tune rating`.

use crate::rules::Variant;

impl Variant {{
    /// The card points that each level gives up in a deal.
    pub(crate) const fn losses(self) -> [f32; 4] {{
        match self {{
{arms}        }}
    }}
}}
"
    ))
}

fn measure(game: Variant, masters_deals: usize) -> Fallible<[f32; Level::ALL.len()]> {
    let mut brain = Brain::default();
    let mut rng = ChaCha8Rng::seed_from_u64(2028 + game as u64);
    let mut losses = game.losses();
    let mut grades = Vec::new();
    for level in Level::ALL {
        let deals = if level == Level::Master {
            masters_deals
        } else {
            DEALS
        };
        let own = (0..deals).map(|_| grade(&mut brain, game, level, &mut rng));
        let own: Vec<DealGrade> = own.collect::<Fallible<_>>()?;
        let loss = Estimate::of(own.iter().map(|grade| f32::from(grade.loss) / 100.0));
        println!(
            "{game}: {level} gives up {:.2} ± {:.2}",
            loss.mean, loss.error
        );
        losses[level as usize] = loss.mean;
        grades.push(own);
    }
    let mut rated = |level: Level| {
        let drawn = (0..DEALS_A_TRIAL).filter_map(|_| grades[level as usize].choose(&mut rng));
        Rating::of(game, &drawn.collect::<Vec<_>>()).map(|rating| rating.value)
    };
    let is_ordered = |_: &usize| {
        let ratings = [Level::Beginner, Level::Club, Level::Expert].map(&mut rated);
        ratings.is_sorted_by(|low, high| low < high)
    };
    let ordered = (0..TRIALS).filter(is_ordered).count();
    println!("{game}: in order in {ordered} of {TRIALS} trials of {DEALS_A_TRIAL} deals each");
    Ok(losses)
}

/// The loss alone, of a deal that `level` plays among Clubs.
fn grade(
    brain: &mut Brain,
    game: Variant,
    level: Level,
    rng: &mut ChaCha8Rng,
) -> Fallible<DealGrade> {
    let seat = Seat::new(rng.random_range(0..Options::new(game).layout().seats));
    let deal = played_by(brain, game, seat, [level, Level::Club], rng)?;
    let decided = DealReview::new(&deal, seat).decisions;
    let searcher = &mut brain.searcher(game, &|| false)?;
    let steps = deal.steps().enumerate();
    let loss: f32 = steps
        .filter(|(at, _)| decided.contains(at))
        .map(|(_, (before, taken))| shortfall(searcher, &before.turn_view(), taken))
        .sum();
    Ok(DealGrade {
        game,
        decisions: decided.len() as u8,
        loss: (100.0 * loss).round() as i16,
        mistakes: Vec::new(),
    })
}
