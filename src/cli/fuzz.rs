use super::{bot, lines::Lines, score, solve};
use crate::{play::Level, record::Fields};

/// Gives each line to `score`, `bot` and `solve`.
pub fn requests(bytes: &[u8]) {
    let Ok(mut lines) = Lines::new(std::io::Cursor::new(bytes.to_vec())) else {
        return;
    };
    while let Ok(Some(line)) = lines.read() {
        let Ok(text) = line else { continue };
        let _ = Fields::parse(&text).map(score::answer);
        let _ = Fields::parse(&text).map(bot::answerer(Level::Club, 0));
        let _ = Fields::parse(&text).map(solve::answerer(1 << 16));
    }
}
