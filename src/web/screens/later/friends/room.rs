//! A table's own address: its lobby, its game, or why this device has no seat at it.

use yew::prelude::*;

use super::{
    connection,
    game::FriendsTable,
    lobby::lobby,
    people::{self, LeaveButton, on_click},
    recap::Recap,
};
use crate::{
    friends::{Admission, Command},
    text::{self, t},
    web::{
        platform::{
            device::Awake,
            friends::{self, Attended},
            route::Route,
            settings::Settings,
        },
        ui::{Icon, link, page, primary, problem, status},
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: AttrValue,
    pub settings: Settings,
}

#[component]
pub fn RoomScreen(Props { id, settings }: &Props) -> Html {
    let is_stored = *use_memo(id.clone(), |id| friends::attend(id));
    let attended = friends::use_attended().filter(|attended| attended.id == id.as_str());
    let is_seated = attended.as_ref().is_some_and(|it| it.view.own().is_some());
    use_effect_with(is_seated, |_| people::show_own_portrait());
    let Some(attended) = attended.filter(|_| is_stored) else {
        return problem(t!("not-found"), &t!("table-missing"));
    };
    let view = &attended.view;
    match (view.admission, &view.state) {
        _ if attended.is_elsewhere => elsewhere(id.clone()),
        (Admission::Seated, _) if view.game.is_some() => {
            html! { <FriendsTable {attended} settings={*settings} /> }
        }
        (Admission::Seated, Some(state)) => lobby(&attended, state),
        _ => unseated(&attended),
    }
}

fn elsewhere(id: AttrValue) -> Html {
    let take = Callback::from(move |_| _ = friends::attend(&id));
    let content = html! {
        <section class="leaf" data-admission="elsewhere">
            <p role="alert">{ t!("table-elsewhere") }</p>
            { primary("play-here", t!("play-here"), take) }
        </section>
    };
    page(t!("friends"), content)
}

fn unseated(attended: &Attended) -> Html {
    let view = &attended.view;
    let (id, name): (&str, _) = (view.admission.into(), people::host_name(view));
    let words = match view.admission {
        Admission::Seated | Admission::Asking => connection::table_trouble(&attended.health)
            .unwrap_or_else(|| match view.is_host_away {
                true => t!("host-silent", name = name),
                false => t!("asking-for-seat", name = name),
            }),
        Admission::AtTheDoor => t!("at-the-door", name = name),
        Admission::Full => t!("table-full"),
        Admission::Begun => t!("table-begun"),
        Admission::Removed => t!("table-removed"),
        Admission::Left => t!("table-left"),
        Admission::Ended => t!("table-ended"),
        Admission::Outdated => t!("table-outdated"),
    };
    let ended = view.game.as_ref().zip(view.verdict);
    let content = html! {
        <section class="leaf" data-admission={id}>
            { status("", words) }
            if let Some(((game, _), verdict)) = ended {
                <Recap game={*game} {verdict} has_score=true />
            }
            if matches!(view.admission, Admission::Asking | Admission::AtTheDoor) {
                <Awake />
                { connection::retry(&attended.health) }
                { connection::details(attended) }
                <LeaveButton is_host=false />
            }
            if view.admission == Admission::Left {
                { primary("return", t!("return-to-table"), on_click(Command::Return)) }
            }
            { link(Route::Home.href(), "button", Icon::HOME, t!("home")) }
        </section>
    };
    page(text::of("game", view.invitation.game), content)
}
