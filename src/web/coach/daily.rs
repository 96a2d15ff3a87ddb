//! The deals of the day, the streak, and the line to share.

use yew::prelude::*;

use super::{
    parts::{address, all, block, date, line, progress, task, titled},
    single::{Single, last_daily},
};
use crate::{
    coach::{DAILY_LEVEL, Day},
    rules::{Options, Variant},
    text::{self, t},
    web::{
        platform,
        route::Route,
        settings::Settings,
        ui::{CopyButton, page, section},
    },
};

pub fn today() -> Day {
    Day::at(platform::now(), -js_sys::Date::new_0().get_timezone_offset() as i32)
}

pub fn daily() -> Html {
    let (progress, day, today) = (progress(), today(), date(platform::now()));
    let streak = progress.streak(day);
    let (mut entries, mut results) = (Vec::new(), Vec::new());
    for game in Variant::ALL {
        let (name, made) = (text::of("game", game), progress.daily_points(day, game));
        let result = made.map(|made| {
            let helped = last_daily(game).is_some_and(|saved| saved.assisted);
            let points = t!("points-made", scale = text::scale(&Options::new(game)), points = text::number(made));
            if helped { format!("{points} ({})", t!("assisted")) } else { points }
        });
        results.extend(result.iter().map(|result| format!("{name}: {result}")));
        let about = result.unwrap_or_else(|| text::of("pitch", game));
        entries.push(task(&Route::DailyDeal { game }, made.is_some(), name, about));
    }
    let figures = vec![
        titled(streak.current.to_string(), t!("streak")),
        titled(streak.longest.to_string(), t!("streak-longest")),
    ];
    let mut parts = vec![line("", t!("daily-about", date = today.as_str())), block("figures", figures)];
    if !results.is_empty() {
        let boast = t!("daily-share", date = today, results = results.join("; "), streak = streak.current);
        let text = format!("{boast} {}", address(&Route::Daily.href()));
        let copy = html! { <CopyButton action="share" label={t!("copy-result")} text={text.clone()} /> };
        parts.push(section(t!("share"), all(vec![line("quote", text), copy])));
    }
    parts.push(block("tasks", entries));
    page(t!("daily"), all(parts))
}

pub fn daily_deal(variant: Variant, settings: Settings) -> Html {
    let day = today();
    html! { <Single key={format!("{variant} {}", day.0)} game={day.game(variant)} level={DAILY_LEVEL} day={Some(day)} {settings} /> }
}
