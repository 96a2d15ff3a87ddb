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
    let link = address(&invitation.to_string());
    let words = t!("invite-message", game = text::of("game", invitation.game));
    html! {
        <div class="invite" data-invite={link.clone()}>
            { ways_to_send(["share-invite", "copy-invite"], words, &link, link.clone()) }
        </div>
    }
}

/// Sharing a link with some `words`, copying a text that holds it, and its QR code.
pub fn ways_to_send(
    [share, copy]: [&'static str; 2],
    words: String,
    link: &str,
    copied: String,
) -> Html {
    let link = AttrValue::from(link.to_owned());
    let share = shell::can_share().then(|| {
        let link = link.clone();
        let send = move |_| shell::share(&words, &link);
        button(share, t!("send-link"), send.into())
    });
    html! {
        <>
            <div class="entries">
                { share }
                <CopyButton action={copy} label={t!("copy-invite")} text={copied} />
            </div>
            <details>
                <summary data-action="qr">{ t!("show-qr") }</summary>
                <Qr text={link} label={t!("qr-label")} />
            </details>
        </>
    }
}
