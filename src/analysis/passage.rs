/// A line of a note, or one sentence of it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Passage {
    pub text: String,
    /// Who sent it, in a chat.
    pub sender: String,
    /// Whether it is known to be no part of the deal.
    pub is_aside: bool,
}

impl Passage {
    pub fn of(text: String) -> Passage {
        Passage {
            text,
            ..Passage::default()
        }
    }
}
