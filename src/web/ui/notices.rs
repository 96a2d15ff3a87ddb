use yew::prelude::*;

use super::{Button, Icon, challenge::Greeting, link};
use crate::{
    friends::TableView,
    text::{self, t},
    web::platform::{
        Notice, dismiss,
        friends::{attend_again, use_attended},
        later,
        route::{Route, use_fragment},
        settings::use_settings,
        shell, use_notices,
    },
};

/// What the player should know, above whichever screen is showing.
#[component]
pub fn Notices() -> Html {
    use_settings();
    later::use_arrival();
    let notices = use_notices().into_iter().map(|notice| {
        let reload = |action, label: String| {
            Button::new(action, "button").show(label, (|_| shell::reload()).into())
        };
        let offer = match notice {
            Notice::UpdateReady => reload("update", t!("update")),
            Notice::BotsUnavailable | Notice::NoSheets => reload("reload", t!("reload")),
            _ => Html::default(),
        };
        let close = Button::new("dismiss", "tool").label(t!("close"));
        html! {
            <div key={notice.id()} data-notice={notice.hook()}>
                <p>{ text::of("notice", notice.id()) }</p>
                { offer }
                { close.show(Icon::CLOSE.draw(), (move |_| dismiss(notice)).into()) }
            </div>
        }
    });
    html! {
        <aside class="notices" aria-live="polite" aria-label={t!("notices")}>
            <>{ for notices }</>
            { later::entries().map(|it| (it.call_to_table)()) }
        </aside>
    }
}

pub fn call_to_table() -> Html {
    html! { <><CallToTable /><Greeting /></> }
}

/// Tells a player who is reviewing a deal that their friends are waiting for them.
#[component]
fn CallToTable() -> Html {
    let (attended, route) = (use_attended(), Route::of(&use_fragment()));
    use_effect_with(matches!(route, Route::Review { .. }), |&is_reviewing| {
        if is_reviewing {
            attend_again();
        }
    });
    let is_called =
        |table: &TableView| table.own().is_some_and(|own| own.is_awaited) && table.has_begun;
    let playing =
        attended.filter(|it| !it.is_elsewhere && it.view.table.as_ref().is_some_and(is_called));
    let Some(attended) = playing.filter(|_| matches!(route, Route::Review { .. })) else {
        return Html::default();
    };
    let table = Route::room(&attended.view.invitation).href();
    html! {
        <div data-notice="friends-playing">
            <p>{ t!("friends-playing") }</p>
            { link(table, "button", Icon::FORWARD, t!("return-to-table")) }
        </div>
    }
}
