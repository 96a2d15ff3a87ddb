//! One file for each game, holding only what sets it apart.

mod briscola;
mod calabrasella;
mod chiamare;
mod chiamata;
mod due;
mod marafone;
mod terziglio;
mod traversone;
mod tressette;

pub(super) use briscola::Briscola;
pub(super) use calabrasella::Calabrasella;
pub(super) use chiamare::Chiamare;
pub(super) use chiamata::Chiamata;
pub(super) use due::Due;
pub(super) use marafone::Marafone;
pub(super) use terziglio::Terziglio;
pub(super) use traversone::Traversone;
pub(super) use tressette::Tressette;

use super::{
    Choice::{self, *},
    Setting,
};

type Offer = (Setting, &'static [Choice]);

const TARGET: Offer = (
    Setting::Target,
    &[Number(21), Number(11), Number(31), Number(41), Number(51)],
);
const LENGTH: Offer = (
    Setting::Length,
    &[Number(6), Number(3), Number(9), Number(12)],
);
const LENGTH_FOR_FIVE: Offer = (Setting::Length, &[Number(10), Number(5), Number(15)]);
const ANTICLOCKWISE: Offer = (Setting::Direction, &[Anticlockwise, Clockwise]);
