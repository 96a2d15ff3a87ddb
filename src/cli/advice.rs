//! `tressette advice`: hints and mistakes beside their positions, to be read and judged.

use std::error::Error;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::{
    bots::Brain,
    cards::{CardSet, Seat, Suit},
    coach::{Grade, Hint, Repeats, audit::played_by},
    play::{Level, is_decision},
    rules::{Action, Variant, View},
    text,
};

#[derive(clap::Args)]
pub struct AdviceArgs {
    #[arg(long, default_value_t = Variant::Tressette)]
    game: Variant,
    /// Hints in a row, from a seat that Club plays
    #[arg(long, default_value_t = 100)]
    hints: usize,
    /// Mistakes of Beginner's
    #[arg(long, default_value_t = 50)]
    mistakes: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// Experts play the other seats.
pub fn print(args: AdviceArgs) -> Result<(), Box<dyn Error>> {
    let AdviceArgs {
        game,
        hints,
        mistakes,
        seed,
    } = args;
    let mut brain = Brain::default();
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let seat = Seat::default();
    for (level, count) in [(Level::Club, hints), (Level::Beginner, mistakes)] {
        let mut repeats = Repeats::default();
        let mut printed = 0;
        while printed < count {
            let deal = played_by(&mut brain, game, seat, [level, Level::Expert], &mut rng)?;
            let mut searcher = brain.searcher(game, &|| false)?;
            for (before, taken) in deal.steps() {
                let view = before.view(seat);
                if !is_decision(&view) || printed == count {
                    continue;
                }
                let (label, hint) = if level == Level::Club {
                    ("hint".to_owned(), Hint::new(&mut searcher, &view))
                } else {
                    let grade = Grade::new(&mut searcher, &view, taken);
                    if !grade.verdict.is_mistake() {
                        continue;
                    }
                    let label = format!("{taken} cost {:.1}", grade.lost);
                    (label, grade.as_hint(&mut searcher, &view))
                };
                printed += 1;
                let words = text::hint(repeats.tell(&view, hint), &view.table.options);
                println!("{printed}. {label}: {}\n   {words}", position(&view));
            }
        }
    }
    Ok(())
}

/// The hand, the trick, and the cards that have not been seen.
fn position(view: &View) -> String {
    let table = &view.table;
    let by_suit = |cards: CardSet| {
        let suits = Suit::ALL.map(|suit| {
            let ranks = cards.in_suit(suit).iter().rev();
            let ranks: String = ranks.map(|card| card.rank().letter()).collect();
            format!("{}:{ranks}", suit.letter())
        });
        suits.join(" ")
    };
    let trick = view.trick().iter().map(|play| {
        let whose = if view.partner() == Some(play.seat) {
            "partner's "
        } else {
            ""
        };
        format!("{whose}{}", Action::Play(play.card, play.signal))
    });
    let mut parts = vec![
        format!("hand {}", by_suit(view.hand)),
        format!("table [{}]", trick.collect::<Vec<_>>().join(", ")),
        format!("out {}", by_suit(view.unplayed() - view.hand)),
    ];
    parts.extend(view.trumps().map(|it| format!("trumps {}", it.letter())));
    parts.extend(table.soloist().map(|it| format!("soloist {it}")));
    parts.join(" | ")
}
