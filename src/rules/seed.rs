use std::fmt;

/// The 256 bits that a game's deals are shuffled from.
///
/// A game against bots has a short one: a number, which a link can carry. Some stored games with
/// friends have a whole one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(pub [u8; 32]);

impl Seed {
    /// The number, if it is short.
    pub fn number(self) -> Option<u64> {
        let number = u64::from_le_bytes(*self.0.first_chunk()?);
        (Seed::from(number) == self).then_some(number)
    }
}

impl From<u64> for Seed {
    fn from(number: u64) -> Seed {
        let mut bytes = [0; 32];
        bytes[..8].copy_from_slice(&number.to_le_bytes());
        Seed(bytes)
    }
}

/// The number, or else 64 hexadecimal digits.
impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.number() {
            Some(number) => number.fmt(f),
            None => f.write_str(&hex::encode(self.0)),
        }
    }
}
