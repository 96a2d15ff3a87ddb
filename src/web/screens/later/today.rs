//! The entries of Home's Today strip that need the later code.

use std::cmp::Reverse;

use yew::prelude::*;

use crate::{
    coach::tour::Tour,
    friends::group::Membership,
    play::Day,
    text::{self, t},
    web::{
        platform::{
            groups,
            route::Route,
            storage::{self, progress},
        },
        ui::{Icon, entry, groups::group_entry, titled},
    },
};

/// The next step of the course in hand, or else of the tour.
pub fn next_step() -> Html {
    let progress = progress();
    let course = progress.course_in_hand();
    let Some((course, step)) = course.and_then(|it| Some((it, progress.next_step(it)?))) else {
        return tour();
    };
    let about = t!(
        "course-next",
        game = text::of("game", course.game),
        count = course.number_of(step),
        all = course.steps.len()
    );
    html! {
        <a class="entry" data-action="next-step" href={Route::course_step(course.game, step.id).href()}>
            { Icon::CAP.draw() }{ titled(text::step_title(course, step), about) }
        </a>
    }
}

fn tour() -> Html {
    let about = match storage::document::<Tour>().next_match() {
        Some(town) => t!("tour-play", town = text::of("town", town.id())),
        None => t!("tour-pitch"),
    };
    entry(Route::Tour.href(), "", Icon::MAP, t!("tour"), about)
}

/// The group that meets next. The others are under With friends.
pub fn group(today: Day) -> Option<Html> {
    let groups = groups::all();
    let meets = |group: &&Membership| group.summary.date.map(|it| Reverse(it.next_day(today.0)));
    groups.iter().max_by_key(meets).map(group_entry)
}

/// What was missed and is due again, if anything is.
pub fn revision(today: Day) -> Option<Html> {
    let count = progress().due(today).len();
    let about = t!("revision-due", count = count);
    (count > 0).then(|| entry(Route::Drills.href(), "", Icon::UNDO, t!("revision"), about))
}
