//! The time, in milliseconds since 1970, and dates as the player writes them.

use gloo::{timers::callback::Interval, utils::window};
use js_sys::{Date, Object, Reflect};
use wasm_bindgen::JsValue;
use yew::prelude::*;

use super::settings::Settings;
use crate::play::Day;

pub fn now() -> u64 {
    Date::now() as u64
}

pub fn today() -> Day {
    Day::at(now(), -Date::new_0().get_timezone_offset() as i32)
}

/// Today, drawing the component again at midnight. It polls, since timers stop while a phone
/// sleeps.
#[hook]
pub fn use_today() -> Day {
    let day = use_state_eq(today);
    use_effect_with(day.setter(), |day| {
        let day = day.clone();
        let polling = Interval::new(1_000, move || day.set(today()));
        move || drop(polling)
    });
    *day
}

fn at(time: u64) -> Date {
    Date::new(&JsValue::from_f64(time as f64))
}

fn written(date: &Date, format: &JsValue) -> String {
    let language = Settings::get().language().code();
    let own = window()
        .navigator()
        .language()
        .filter(|tag| tag.starts_with(language) && tag.len() == 5);
    date.to_locale_date_string(own.as_deref().unwrap_or(language), format)
        .into()
}

pub fn date(time: u64) -> String {
    written(&at(time), &JsValue::UNDEFINED)
}

/// As 2026-12-27, for a file's name.
pub fn iso_date(time: u64) -> String {
    let date = at(time);
    let (year, month) = (date.get_full_year(), date.get_month() + 1);
    format!("{year}-{month:02}-{:02}", date.get_date())
}

/// The date of a day, in any time zone.
pub fn date_of(Day(day): Day) -> String {
    written(
        &Date::new_with_year_month_day(1970, 0, day.saturating_add(1) as i32),
        &JsValue::UNDEFINED,
    )
}

/// A month of the player's calendar, as months since the year 0.
pub fn month_of(time: u64) -> u32 {
    let date = at(time);
    date.get_full_year()
        .saturating_mul(12)
        .saturating_add(date.get_month())
}

pub fn month_name(month: u32) -> String {
    let format = Object::new();
    for (part, style) in [("year", "numeric"), ("month", "long")] {
        let _ = Reflect::set(&format, &part.into(), &style.into());
    }
    written(
        &Date::new_with_year_month(month / 12, (month % 12) as i32),
        &format,
    )
}

/// The name of a day of the week, from Monday, which is 0.
pub fn weekday_name(weekday: u8) -> String {
    let format = Object::new();
    let _ = Reflect::set(&format, &"weekday".into(), &"long".into());
    written(
        &Date::new_with_year_month_day(2024, 0, 1 + i32::from(weekday)),
        &format,
    )
}

/// The player's calendar year that `time` falls in, and its number.
pub fn year_around(time: u64) -> (u32, std::ops::Range<u64>) {
    let year = at(time).get_full_year();
    let start = |year| Date::new_with_year_month(year, 0).get_time() as u64;
    (year, start(year)..start(year + 1))
}

/// The evening that `time` falls in, from six in the morning to six the next.
pub fn evening_around(time: u64) -> std::ops::Range<u64> {
    let date = at(time.saturating_sub(6 * 60 * 60 * 1000));
    let start = |days: i32| {
        let (year, month) = (date.get_full_year(), date.get_month() as i32);
        Date::new_with_year_month_day_hr(year, month, date.get_date() as i32 + days, 6).get_time()
            as u64
    };
    start(0)..start(1)
}
