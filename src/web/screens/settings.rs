//! The player's preferences, and the ways to their data and their relays.

use yew::prelude::*;

use crate::{
    text::t,
    web::{
        platform::{people, route::Route, settings::Settings},
        ui::{Icon, entry, page, portrait_choice, preferences},
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub settings: Settings,
}

#[component]
pub fn SettingsScreen(&Props { settings }: &Props) -> Html {
    let redraw = use_force_update();
    let pick = Callback::from(move |face| {
        people::change(|people| people.choose("", face));
        redraw.force_update();
    });
    let content = html! {
        <>
            { entry(Route::Data.href(), "", Icon::BOX, t!("data"), t!("data-pitch")) }
            { preferences(settings, Some(Callback::noop())) }
            <div class="leaf">{ portrait_choice(people::get().portrait(""), &pick) }</div>
            { entry(Route::Relays.href(), "", Icon::SIGNAL, t!("relays"), t!("relays-pitch")) }
        </>
    };
    page(t!("settings"), content)
}
