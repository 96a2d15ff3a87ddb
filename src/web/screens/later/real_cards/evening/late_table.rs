//! The offer to seat those who are idle in the round under way.

use yew::prelude::*;

use crate::{
    real_cards::{Evening, EveningEdit},
    stage::evening_sheet,
    text::t,
    web::ui::{block, line, primary},
};

pub fn late_table(evening: &Evening, edit: &Callback<EveningEdit>) -> Option<Html> {
    let seating = evening.seat_idle().filter(|_| !evening.is_closed)?;
    let names = evening_sheet::listed(evening, &evening.idle());
    let offer = vec![
        line("", t!("evening-idle", names = names)),
        primary(
            "seat-idle",
            t!("evening-seat-idle"),
            edit.reform(move |_| seating.clone()),
        ),
    ];
    Some(block("leaf unprinted", offer))
}
