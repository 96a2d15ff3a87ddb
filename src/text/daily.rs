//! The daily deal's result, in words that give no card away.

use super::{number, of, result, t};
use crate::{
    coach::{Par, Scale},
    play::Level,
    rules::{Options, Variant},
};

/// How the player's score compares with the par.
pub fn beside_par(made: i32, par: Par, game: Variant) -> String {
    let lead = Scale::of(&Options::new(game)).sign() * made.saturating_sub(par.figure());
    let standing = match lead {
        0 => "level",
        1.. => "better",
        _ => "worse",
    };
    t!(
        "par",
        par = number(par.figure()),
        standing = standing,
        by = lead.unsigned_abs()
    )
}

/// One game's lines of the result to share.
pub fn daily_lines(game: Variant, made: i32, is_helped: bool, par: Option<Par>) -> String {
    let points = result("points-made", made, &Options::new(game), &[]);
    let mut lines = format!("{}: {points}", of("game", game));
    if is_helped {
        lines += &format!(" ({})", t!("assisted"));
    }
    if let Some(par) = par {
        let figure = |it: Level| format!("{} {}", of("level", it), number(par.0[it as usize]));
        let levels = Level::ALL.map(figure).join(" · ");
        lines += &format!(". {}\n{levels}", beside_par(made, par, game));
    }
    lines
}
