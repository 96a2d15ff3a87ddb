//! A table's own address: its lobby, its game, or why this device has no seat at it.

use yew::prelude::*;

use super::{
    connection,
    game::FriendsTable,
    incidents::accusation,
    lobby::lobby,
    people::{self, on_click},
    recap::Recap,
};
use crate::{
    friends::{Admission, Command, Stage},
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
    use_effect_with(attended.is_some(), |_| people::show_own_portrait());
    let Some(attended) = attended.filter(|_| is_stored) else {
        return problem(t!("not-found"), &t!("table-missing"));
    };
    let view = &attended.view;
    let is_out = matches!(view.admission, Admission::Left | Admission::Removed);
    match view.table.as_ref().filter(|_| !is_out) {
        _ if attended.is_elsewhere => elsewhere(id.clone()),
        None => outside(&attended),
        Some(table) => match table.stage {
            Stage::Lobby | Stage::Dealing => lobby(&attended, table),
            Stage::Accusing => accusation(table),
            Stage::Playing | Stage::Over => {
                html! { <FriendsTable {attended} settings={*settings} /> }
            }
        },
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

fn outside(attended: &Attended) -> Html {
    let view = &attended.view;
    let trouble = connection::table_trouble(&attended.health);
    let words = match view.admission {
        Admission::Removed => t!("table-removed"),
        Admission::Left => t!("table-left"),
        Admission::Unanswered => trouble.unwrap_or_else(|| t!("table-silent")),
        _ => trouble.unwrap_or_else(|| t!("asking-for-seat")),
    };
    let game = view.table.as_ref().and_then(|table| table.game.as_ref());
    let content = html! {
        <section class="leaf" data-admission={<&str>::from(view.admission)}>
            { status("", words) }
            if let Some((game, _)) = game {
                <Recap game={*game} has_score=true />
            }
            if view.admission == Admission::Left {
                { primary("return", t!("return-to-table"), on_click(Command::Play)) }
            } else if view.table.is_none() {
                <Awake />
                { connection::retry(&attended.health) }
                { connection::details(attended) }
                { people::leave_button() }
            }
            { link(Route::Home.href(), "button", Icon::HOME, t!("home")) }
        </section>
    };
    page(text::of("game", view.invitation.game), content)
}
