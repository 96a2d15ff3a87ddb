//! Where a link that starts a game leads, and where an unknown address does.

use yew::prelude::*;

use super::start::{begin, replace_or_resume, series_for, unfinished};
use crate::{
    bots::Level,
    rules::{OptionError, Variant},
    store::{Link, LinkError, Pace},
    text::{self, t},
    web::{
        route::{self, Route},
        settings::Seating,
        ui::{Icon, link, page},
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: Result<Link, LinkError>,
}

#[component]
pub fn FollowLink(props: &Props) -> Html {
    let link = props.link.clone().ok();
    let in_the_way = use_memo((), |()| link.and_then(|link| unfinished(link.options.variant())));
    let follow = Callback::from(move |()| link.iter().for_each(follow));
    let at_once = in_the_way.is_none().then(|| follow.clone());
    use_effect_with((), move |()| at_once.iter().for_each(|follow| follow.emit(())));
    match (&props.link, &*in_the_way) {
        (Err(error), _) => problem(t!("bad-link"), format!("{} {}", explain(error), t!("link-harmless"))),
        (Ok(_), Some(saved)) => page(t!("unfinished"), replace_or_resume(saved, &follow)),
        (Ok(_), None) => Html::default(),
    }
}

/// The link is replaced by the table's address, so that a reload resumes.
fn follow(link: &Link) {
    let seating = Seating::against(link.level.unwrap_or_default(), link.options);
    begin(&seating, link.seed, series_for(&seating), link.pace);
    route::replace(&Route::Play { game: link.options.variant() }.href());
}

fn explain(error: &LinkError) -> String {
    let one_of = |key: &str, value: &str, known: String| t!("link-value", key = key, value = value, known = known);
    match error {
        LinkError::TooLong => t!("link-too-long"),
        LinkError::Cards => t!("link-cards"),
        LinkError::Game(game) => t!("link-game", value = game, known = Variant::ALL.map(Variant::id).join(", ")),
        LinkError::Seed(seed) => t!("link-seed", value = seed),
        LinkError::Level(level) => one_of("level", level, Level::ALL.map(Level::id).join(", ")),
        LinkError::Pace(pace) => one_of("pace", pace, Pace::ALL.map(Pace::id).join(", ")),
        LinkError::Repeated(key) => t!("link-repeated", key = key),
        LinkError::Option(OptionError::Value { key, value, known }) => one_of(key, value, known.clone()),
        LinkError::Option(OptionError::Unknown { variant, key, known }) => {
            t!("link-option", game = text::of("game", variant), key = key, known = known)
        }
    }
}

pub fn not_found() -> Html {
    problem(t!("not-found"), t!("link-harmless"))
}

fn problem(title: String, detail: String) -> Html {
    let home = link(Route::Home.href(), "button primary", Icon::HOME, t!("home"));
    page(title, html! { <section class="leaf"><p role="alert">{ detail }</p>{ home }</section> })
}
