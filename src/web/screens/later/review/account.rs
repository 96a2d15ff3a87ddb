//! The gap to Master, part by part.

use yew::prelude::*;

use crate::{
    coach::Gap,
    text::{self, t},
    web::ui::{ledger, line, row},
};

pub fn account(gap: Gap) -> Html {
    // From the player's side, so that what cost points has a minus.
    let part = |class, name: String, tenths: i32| {
        let sign = if tenths < 0 { "+" } else { "" };
        let figure = format!("{sign}{}", text::decimal(-tenths as f32 / 10.0));
        row(class, name.into(), vec![figure])
    };
    let rows = vec![
        part("", t!("gap-mistakes"), gap.mistakes),
        part("", t!("gap-close-calls"), gap.close_calls),
        part("", t!("gap-luck"), gap.luck),
        part("total", t!("gap-whole"), gap.whole),
    ];
    html! {
        <div data-gap={(gap.whole / 10).to_string()}>
            { ledger(t!("gap-whole"), vec![t!("gap-points")], rows) }
            { line("fine", t!("gap-about")) }
        </div>
    }
}
