//! The group's weekly date.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{PartProps, link_of};
use crate::{
    friends::group::{GroupCommand, Weekly, calendar_file},
    text::{self, t},
    web::{
        platform::{clock, groups, shell},
        ui::{button, line, menu},
    },
};

const USUAL_MINUTE: u16 = 21 * 60;

#[component]
pub fn Date(PartProps { group }: &PartProps) -> Html {
    let (id, date) = (group.link.id(), group.view.summary.date);
    let set = Callback::from(move |date| groups::command(id, GroupCommand::Date(date)));
    let days = (0..7).map(|day| {
        (
            day.to_string(),
            text::capitalised(&clock::weekday_name(day)),
        )
    });
    let days = [("none".to_owned(), t!("group-no-date"))]
        .into_iter()
        .chain(days);
    let pick = set.reform(move |at: usize| {
        let minute = date.map_or(USUAL_MINUTE, |date| date.minute);
        at.checked_sub(1).map(|day| Weekly {
            weekday: day as u8,
            minute,
        })
    });
    let hour = |date: Weekly| {
        let onchange = set.reform(move |event: Event| {
            let millis = event
                .target_unchecked_into::<HtmlInputElement>()
                .value_as_number();
            let minute = if millis.is_nan() {
                date.minute
            } else {
                (millis / 60_000.0) as u16
            };
            Some(Weekly { minute, ..date })
        });
        let (name, link) = (group.link.name.clone(), link_of(group));
        let save = Callback::from(move |_| {
            let file = calendar_file(date, clock::today().0, clock::now(), id, &name, &link);
            shell::save_file("tressette.ics", file.as_bytes());
        });
        html! {
            <>
                <label class="field">
                    <b>{ t!("group-hour") }</b>
                    <input type="time" name="hour" value={format!("{:02}:{:02}", date.minute / 60, date.minute % 60)} {onchange} />
                </label>
                { button("save-calendar", t!("group-calendar"), save) }
                { line("fine", t!("group-calendar-about")) }
            </>
        }
    };
    html! {
        <section class="leaf">
            <h2>{ t!("group-when") }</h2>
            { menu("weekday", t!("group-weekday"), days.collect(), date.map_or(0, |it| usize::from(it.weekday) + 1), &pick) }
            { date.map(hour) }
        </section>
    }
}
