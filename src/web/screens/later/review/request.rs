//! What the parts of a review ask of its screen.

use yew::prelude::*;

use crate::{cards::Seat, play::SeatMove};

#[derive(Clone, Copy)]
pub enum Request {
    Cancel,
    CarryOn,
    Sit(Seat),
    /// Steps to a frame.
    Show(usize),
    /// Goes to an action's frame and brings it into view.
    Look(usize),
    /// Brings the comparison with Master into view.
    SumUp,
    /// As `Look`, giving away the better action.
    Answer(usize),
    /// Opens the two lines of the mistake at an action, or closes them.
    ShowMe(Option<usize>),
    Retry(usize),
    Try(SeatMove),
    Replay,
}

/// Makes a button's callback.
pub type Send<'a> = &'a dyn Fn(Request) -> Callback<MouseEvent>;
