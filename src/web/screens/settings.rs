//! The player's preferences, installing, and the ways to their data and their relays.

use yew::prelude::*;

use crate::{
    text::t,
    web::{
        platform::{
            people,
            route::Route,
            settings::Settings,
            shell::{self, Install},
        },
        ui::{Button, Icon, entry, page, portrait_choice, preferences},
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
    let install = match shell::use_install() {
        Install::Prompt => {
            let label = html! { <>{ Icon::INSTALL.draw() }{ t!("install") }</> };
            Button::new("install", "button").show(label, (|_| shell::install()).into())
        }
        Install::IosDirections => {
            html! { <p class="fine" data-install="ios">{ t!("install-ios") }</p> }
        }
        Install::None => Html::default(),
    };
    let content = html! {
        <>
            { install }
            { entry(Route::Data.href(), "", Icon::BOX, t!("data"), t!("data-pitch")) }
            { preferences(settings, Some(Callback::noop())) }
            <div class="leaf">{ portrait_choice(people::get().portrait(""), &pick) }</div>
            { entry(Route::Relays.href(), "", Icon::SIGNAL, t!("relays"), t!("relays-pitch")) }
        </>
    };
    page(t!("settings"), content)
}
