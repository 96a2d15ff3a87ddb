//! A group's weekly date, and the calendar file for it.

use serde::{Deserialize, Serialize};

const DAY: u64 = 24 * 60 * 60 * 1000;
const MINUTES_A_DAY: u16 = 24 * 60;
/// RFC 5545's limit, without the line's end.
const MOST_BYTES_A_LINE: usize = 75;

/// A time on the wall clock, which stays the same when the clocks change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Weekly {
    /// From Monday, which is 0.
    pub weekday: u8,
    /// After midnight.
    pub minute: u16,
}

impl Weekly {
    pub const fn is_sound(self) -> bool {
        self.weekday < 7 && self.minute < MINUTES_A_DAY
    }

    /// Its first day from `today` on. Days count from 1 January 1970, which was a Thursday.
    pub fn next_day(self, today: u32) -> u32 {
        today + (u32::from(self.weekday) + 11 - today % 7) % 7
    }
}

/// An iCalendar file with one weekly event. Its time has no zone, which means the reader's own wall
/// clock in summer and winter alike. `now` is in milliseconds since 1970.
pub fn calendar_file(
    date: Weekly,
    today: u32,
    now: u64,
    id: u64,
    name: &str,
    about: &str,
) -> String {
    let written = |day: u32, minute: u64| {
        let date = time::Date::from_julian_day(2_440_588_i32.saturating_add_unsigned(day));
        let (year, month, day) = date.unwrap_or(time::Date::MAX).to_calendar_date();
        format!(
            "{year:04}{:02}{day:02}T{:02}{:02}00",
            u8::from(month),
            minute / 60,
            minute % 60
        )
    };
    let lines = [
        "BEGIN:VCALENDAR".to_owned(),
        "VERSION:2.0".to_owned(),
        "PRODID:-//Tressette//Group//EN".to_owned(),
        "BEGIN:VEVENT".to_owned(),
        format!("UID:tressette-group-{id}"),
        format!(
            "DTSTAMP:{}Z",
            written((now / DAY) as u32, now % DAY / 60_000)
        ),
        format!(
            "DTSTART:{}",
            written(date.next_day(today), date.minute.into())
        ),
        "DURATION:PT2H".to_owned(),
        "RRULE:FREQ=WEEKLY".to_owned(),
        format!("SUMMARY:{}", escaped(name)),
        format!("DESCRIPTION:{}", escaped(about)),
        "END:VEVENT".to_owned(),
        "END:VCALENDAR".to_owned(),
    ];
    lines.iter().map(|line| folded(line)).collect()
}

fn escaped(text: &str) -> String {
    let escape = |c: char| match c {
        '\\' | ';' | ',' => format!("\\{c}"),
        '\n' => "\\n".to_owned(),
        c if c.is_control() => String::new(),
        c => c.to_string(),
    };
    text.chars().map(escape).collect()
}

fn folded(line: &str) -> String {
    let mut folded = String::new();
    let mut rest = line;
    while rest.len() >= MOST_BYTES_A_LINE {
        let (first, more) = rest.split_at(rest.floor_char_boundary(MOST_BYTES_A_LINE - 1));
        folded += &format!("{first}\r\n ");
        rest = more;
    }
    folded + rest + "\r\n"
}
