use yew::prelude::*;

use super::{Button, Icon};
use crate::{
    text::{self, t},
    web::platform::{Notice, dismiss, settings::use_settings, shell, use_notices},
};

/// What the player should know, above whichever screen is showing.
#[component]
pub fn Notices() -> Html {
    use_settings();
    let notices = use_notices().into_iter().map(|notice| {
        let reload = |action, label: String| {
            Button::new(action, "button").show(label, (|_| shell::reload()).into())
        };
        let offer = match notice {
            Notice::UpdateReady => reload("update", t!("update")),
            Notice::BotsUnavailable => reload("reload", t!("reload")),
            _ => Html::default(),
        };
        let close = Button::new("dismiss", "tool").label(t!("close"));
        html! {
            <div key={notice.id()} data-notice={notice.id()}>
                <p>{ text::of("notice", notice.id()) }</p>
                { offer }
                { close.show(Icon::CLOSE.draw(), (move |_| dismiss(notice)).into()) }
            </div>
        }
    });
    html! {
        <aside class="notices" aria-live="polite" aria-label={t!("notices")}>{ for notices }</aside>
    }
}
