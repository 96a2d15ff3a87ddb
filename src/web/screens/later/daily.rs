//! The deals of the day, the streak, and the line to share.

use yew::prelude::*;

use crate::{
    rules::{Options, Variant},
    store::{GameKind, Slot},
    text::{self, t},
    web::{
        platform::{
            clock::{self, use_today},
            route::{Route, address},
            settings::use_settings,
            storage::{self, progress},
            tables,
        },
        ui::{CopyButton, all, block, line, page, records::resume, section, task, titled},
    },
};

#[component]
pub fn DailyScreen() -> Html {
    use_settings();
    storage::use_changes();
    let day = use_today();
    let (progress, today) = (progress(), clock::date_of(day));
    let streak = progress.streak(day);
    let (mut entries, mut results) = (Vec::new(), Vec::new());
    for game in Variant::ALL {
        let (name, made) = (text::of("game", game), progress.daily_points(day, game));
        let result = made.map(|made| {
            let helped = tables::at(Slot::Daily(day, game)).is_some_and(|saved| saved.assisted);
            let points = t!(
                "points-made",
                scale = text::scale(&Options::new(game)),
                points = text::number(made)
            );
            if helped {
                format!("{points} ({})", t!("assisted"))
            } else {
                points
            }
        });
        results.extend(result.iter().map(|result| format!("{name}: {result}")));
        let about = result.unwrap_or_else(|| text::of("pitch", game));
        let query = if tables::interrupted_daily(game).is_some() {
            "?today"
        } else {
            ""
        };
        entries.push(task(
            Route::DailyDeal { game }.href() + query,
            made.is_some(),
            name,
            about,
        ));
    }
    let figures = vec![
        titled(streak.current.to_string(), t!("streak")),
        titled(streak.longest.to_string(), t!("streak-longest")),
    ];
    let mut parts = vec![
        line("", t!("daily-about", date = today.as_str())),
        block("figures", figures),
    ];
    if !results.is_empty() {
        let boast = t!(
            "daily-share",
            date = today,
            results = results.join("; "),
            streak = streak.current
        );
        let text = format!("{boast} {}", address(&Route::Daily.href()));
        let copy =
            html! { <CopyButton action="share" label={t!("copy-result")} text={text.clone()} /> };
        parts.push(section(t!("share"), all(vec![line("quote", text), copy])));
    }
    let is_earlier = |kind| matches!(kind, GameKind::Daily(its_day) if its_day != day);
    parts.extend(
        tables::all()
            .iter()
            .filter(|saved| is_earlier(saved.kind) && !saved.is_finished())
            .map(resume),
    );
    parts.push(block("tasks", entries));
    page(t!("daily"), all(parts))
}
