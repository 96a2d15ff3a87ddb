//! The ways to pass an invitation on.

use yew::prelude::*;

use crate::{
    friends::Invitation,
    text::{self, t},
    web::{
        platform::{route::address, shell},
        ui::{CopyButton, Qr, button},
    },
};

pub fn invite(invitation: &Invitation) -> Html {
    let link = AttrValue::from(address(&invitation.to_string()));
    let share = shell::can_share().then(|| {
        let (link, game) = (link.clone(), text::of("game", invitation.game));
        let send = move |_| shell::share(&t!("invite-message", game = game.as_str()), &link);
        button("share-invite", t!("send-link"), send.into())
    });
    html! {
        <div class="invite" data-invite={link.clone()}>
            <div class="entries">
                { share }
                <CopyButton action="copy-invite" label={t!("copy-invite")} text={link.clone()} />
            </div>
            <details>
                <summary data-action="qr">{ t!("show-qr") }</summary>
                <Qr text={link} label={t!("qr-label")} />
            </details>
        </div>
    }
}
