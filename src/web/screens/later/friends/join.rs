//! Where an invitation leads. Nothing connects until the player has seen its relays, and joined.

use yew::prelude::*;

use super::lobby::stake;
use crate::{
    friends::{Invitation, InvitationError, Room},
    text::{self, t},
    web::{
        platform::{
            clock, place,
            rooms::{self, FriendSettings},
            route::Route,
        },
        ui::{Icon, field, line, page, primary, problem},
    },
};

/// The screen of a `#/join/` link.
pub fn join(fragment: &str) -> Html {
    let cause = match Invitation::parse(fragment) {
        Ok(invitation) => return html! { <JoinScreen key={fragment} {invitation} /> },
        Err(InvitationError::CutOff) => t!("invitation-cut-off"),
        Err(InvitationError::Broken) => t!("invitation-broken"),
        Err(InvitationError::Newer) => t!("invitation-newer"),
        Err(InvitationError::Older) => t!("invitation-older"),
    };
    problem(t!("bad-invitation"), &cause)
}

#[derive(PartialEq, Properties)]
struct Props {
    invitation: Invitation,
}

#[component]
fn JoinScreen(Props { invitation }: &Props) -> Html {
    let name = use_state(|| FriendSettings::get().name);
    let trouble = use_state(|| None::<String>);
    let is_known = *use_memo((), |()| rooms::find(&invitation.table_id()).is_some());
    use_effect_with(Route::room(invitation).href(), move |table| {
        if is_known {
            place::replace(table);
        }
    });
    if is_known {
        return Html::default();
    }
    let join = {
        let (invitation, name, trouble) = (invitation.clone(), name.clone(), trouble.clone());
        Callback::from(move |()| trouble.set(take_seat(&invitation, &name).err()))
    };
    let onsubmit = join.reform(|event: SubmitEvent| event.prevent_default());
    let game = text::of("game", invitation.game);
    let heading = match invitation.sender.as_str() {
        "" => t!("invited", game = game),
        sender => t!("invited-by", name = sender, game = game),
    };
    let relays: Vec<&str> = invitation.relays.iter().map(|it| it.short()).collect();
    let content = html! {
        <form class="leaf invitation" {onsubmit}>
            { Icon::PEOPLE.draw() }
            <h2>{ heading }</h2>
            { stake(&invitation.stake) }
            { field("name", t!("your-name"), &name, String::new(), &name.setter().to_callback()) }
            { primary("join", t!("join"), join.reform(drop)) }
            <p class="trouble-line" role="alert">{ (*trouble).clone() }</p>
            { line("fine", t!("join-relays", relays = relays.join(", "))) }
        </form>
    };
    page(t!("friends"), content)
}

/// Another tab, or a double tap, may have joined already. Its key is the claim to the seat.
fn take_seat(invitation: &Invitation, name: &str) -> Result<(), String> {
    if rooms::find(&invitation.table_id()).is_none() {
        let mut rng = rooms::secure_rng().ok_or_else(|| t!("no-randomness"))?;
        FriendSettings::change(|settings| settings.name = name.to_owned());
        rooms::save(&Room::join(
            invitation.clone(),
            name,
            clock::now(),
            &mut rng,
        ));
    }
    place::replace(&Route::room(invitation).href());
    Ok(())
}
