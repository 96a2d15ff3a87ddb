//! Where a link that starts a game leads.

use yew::prelude::*;

use crate::{
    store::Link,
    text::t,
    web::{
        platform::{place, route::Route, seating::Seating, tables},
        ui::{
            page,
            start::{NewGame, replace_or_resume, unfinished},
        },
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: Link,
}

#[component]
pub fn FollowLink(&Props { link }: &Props) -> Html {
    let in_the_way = use_memo((), |()| unfinished(link.options.variant()));
    use_effect_with(in_the_way.is_none(), move |&is_free| {
        if is_free {
            follow(link);
        }
    });
    let ask = |saved| {
        page(
            t!("unfinished"),
            replace_or_resume(saved, &Callback::from(move |()| follow(link))),
        )
    };
    (*in_the_way).as_ref().map(ask).unwrap_or_default()
}

/// The link is replaced by the table's address, so that a reload resumes.
fn follow(
    Link {
        options,
        seed,
        level,
        pace,
    }: Link,
) {
    let mut seating = Seating::against(level, options);
    seating.stake = tables::series_of(options.variant(), &seating.players).stake;
    place::replace(
        &Route::table(
            &NewGame {
                seed,
                pace,
                ..NewGame::of(seating)
            }
            .begin(),
        )
        .href(),
    );
}
