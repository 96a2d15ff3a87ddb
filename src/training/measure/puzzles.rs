//! How hard the puzzles are, and how long each takes to find.

use std::time::Instant;

use super::Fallible;
use crate::{
    bots::Brain,
    coach::{Difficulty, Puzzle, obvious_card},
    play::Level,
    rules::Variant,
};

const SEEDS: u32 = 20;

pub fn measure(games: &[Variant]) -> Fallible<()> {
    let mut brain = Brain::default();
    for &game in games {
        for difficulty in Difficulty::ALL {
            let start = Instant::now();
            let mut club = 0;
            let mut obvious = 0;
            for seed in 0..SEEDS {
                let puzzle = Puzzle::generate(&mut brain, game, difficulty, seed);
                let puzzle = puzzle.ok_or("a seed has no puzzle")?;
                let view = puzzle.record.replay()?.state.turn_view();
                let clubs = brain.choose(Level::Club, &view, 0, &|| false)?;
                club += u32::from(clubs.cards().contains(puzzle.best));
                obvious += u32::from(obvious_card(&view) == Some(puzzle.best));
            }
            let each = start.elapsed() / SEEDS;
            println!(
                "{game} {difficulty:?}: {each:.0?} each; of {SEEDS}, Club solves {club}, the obvious card {obvious}"
            );
        }
    }
    Ok(())
}
