//! The deals of the day, the streak, and the lines to share.

mod par;

use yew::prelude::*;

use self::par::ParLine;
pub use self::par::par;
use crate::{
    coach::{Pars, is_in_time},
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
    let progress = progress();
    let today = clock::date_of(day);
    let streak = progress.streak(day);
    let redraw = use_force_update();
    let on_known = Callback::from(move |()| redraw.force_update());
    let pars: Pars = storage::document();
    let mut entries = Vec::new();
    let mut results = Vec::new();
    let mut shared = Vec::new();
    for game in Variant::ALL {
        let name = text::of("game", game);
        let made = progress.daily_points(day, game);
        if let Some(made) = made {
            let helped = tables::at(Slot::Daily(day, game)).is_some_and(|saved| saved.assisted);
            let on_known = on_known.clone();
            let par = html! { <ParLine key={format!("{} {game}", day.0)} {day} {game} {made} {on_known} /> };
            results.push(section(text::daily_lines(game, made, helped, None), par));
            shared.push(text::daily_lines(game, made, helped, pars.get(day, game)));
        }
        let about = match made {
            Some(made) => text::result("points-made", made, &Options::new(game), &[]),
            None => text::of("pitch", game),
        };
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
    parts.push(all(results));
    if !shared.is_empty() {
        let lines = [
            t!("daily-share", date = today),
            shared.join("\n"),
            t!("streak-of", count = streak.current),
            address(&Route::Daily.href()),
        ];
        let text = lines.join("\n");
        let copy =
            html! { <CopyButton action="share" label={t!("copy-result")} text={text.clone()} /> };
        parts.push(section(t!("share"), all(vec![line("quote", text), copy])));
    }
    let is_earlier = |kind| matches!(kind, GameKind::Daily(its_day) if its_day != day);
    let mut earlier = tables::all();
    earlier.retain(|saved| is_earlier(saved.kind) && !saved.is_finished());
    let (in_time, late): (Vec<_>, Vec<_>) = earlier
        .iter()
        .partition(|saved| is_in_time(saved, day, clock::now()));
    parts.extend(in_time.into_iter().map(resume));
    parts.push(block("tasks", entries));
    parts.extend((!late.is_empty()).then(|| line("fine", t!("daily-late"))));
    parts.extend(late.into_iter().map(resume));
    page(t!("daily"), all(parts))
}
