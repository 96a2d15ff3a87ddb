//! A line through some values, for reviews and statistics alike.

use yew::prelude::*;

use super::{all, block, line};
use crate::{coach::Scale, rules::Options, text};

/// The least range for a chart of a deal's points. Payments have no fixed bounds.
pub fn points_range(options: &Options) -> (i32, i32) {
    if Scale::of(options) == Scale::Paid {
        (-1, 1)
    } else {
        (0, options.deal_points().into())
    }
}

/// One value on a chart.
pub struct Mark {
    /// Its place from the left, from 0.
    pub at: usize,
    pub value: f32,
    /// What it could have been; a stem joins the two.
    pub missed: Option<f32>,
    /// What a screen reader calls it.
    pub name: String,
}

pub struct Chart {
    pub title: String,
    /// How many places there are from left to right.
    pub places: usize,
    /// The scale covers at least this range.
    pub range: (i32, i32),
    pub marks: Vec<Mark>,
    /// The place to pick out.
    pub cursor: Option<usize>,
}

impl Chart {
    /// `over` is laid over the plot.
    pub fn draw(self, over: Html) -> Html {
        let values = self
            .marks
            .iter()
            .flat_map(|mark| [mark.value, mark.missed.unwrap_or(mark.value)]);
        let widen = |(low, high): (i32, i32), value: f32| {
            (low.min(value.floor() as i32), high.max(value.ceil() as i32))
        };
        let (low, high) = values.fold(self.range, widen);
        let x = |at: usize| (at as f32 + 0.5) * 100.0 / self.places as f32;
        let y = |value: f32| (high as f32 - value) * 100.0 / (high - low) as f32;
        let point = |at: usize, value: f32| format!("{:.1},{:.1}", x(at), y(value));

        let (mut course, mut dots, mut stems, mut slips) =
            <(String, String, String, String)>::default();
        let mut spoken = format!("{}.", self.title);
        for mark in &self.marks {
            let here = point(mark.at, mark.value);
            course += &format!("{}{here}", if course.is_empty() { 'M' } else { 'L' });
            *(if mark.missed.is_some() {
                &mut slips
            } else {
                &mut dots
            }) += &format!("M{here}h0");
            stems.extend(
                mark.missed
                    .map(|missed| format!("M{here}V{:.1}", y(missed))),
            );
            spoken += &format!(" {}: {};", mark.name, text::decimal(mark.value));
        }
        let cursor = self
            .cursor
            .map(|at| format!("M{:.1},-8V108", x(at)))
            .unwrap_or_default();
        let middle = if low < 0 { y(0.0) } else { 50.0 };
        let grid = format!("M0,0H100M0,{middle:.1}H100M0,100H100");
        let layers = [
            ("cursor", cursor),
            ("grid", grid),
            ("course", course),
            ("stems", stems),
            ("dots", dots),
            ("slips", slips),
        ];
        let paths = layers
            .into_iter()
            .map(|(class, d)| html! { <path {class} {d} /> })
            .collect();
        html! {
            <div class="chart">
                <div class="axis" aria-hidden="true">
                    { line("", text::number(high)) }{ line("", text::number(low)) }
                </div>
                { block("plot", vec![
                    html! {
                        <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img"
                            aria-label={spoken}>
                            { all(paths) }
                        </svg>
                    },
                    over,
                ]) }
            </div>
        }
    }
}
