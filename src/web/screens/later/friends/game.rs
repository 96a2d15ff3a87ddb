//! A game among friends, on the table.

use std::rc::Rc;

use gloo::utils::document;
use yew::prelude::*;

use super::{
    connection, incidents,
    invite::invite,
    keep::group_offer,
    lobby::rename,
    people::{self, on_click},
    recap::Recap,
    talk,
    toasts::{toasts, unseated_news},
};
use crate::{
    cards::PerSeat,
    friends::{Admission, Command, Presence, RoomView, Stage, TableView},
    play::Update,
    text::{self, t},
    web::{
        platform::{
            friends::{self, Attended},
            rooms::FriendSettings,
            route::Route,
            settings::Settings,
        },
        table::{GameTable, Remote},
        ui::{
            Button, Icon, Sheet, all, line, link, primary, records::review_button, section, switch,
        },
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub attended: Rc<Attended>,
    pub settings: Settings,
}

#[derive(Clone, Copy, PartialEq)]
enum Panel {
    Phrases,
    People,
}

#[component]
pub fn FriendsTable(Props { attended, settings }: &Props) -> Html {
    let (panel, is_muted) = (
        use_state(|| None),
        use_state(|| FriendSettings::get().is_muted),
    );
    let view = &attended.view;
    let Some((table, (game, update))) =
        (view.table.as_ref()).and_then(|it| Some((it, it.game.as_ref()?)))
    else {
        return Html::default();
    };
    document().set_title(&text::of("game", update.observation.options.variant()));
    let open = panel.setter().to_callback();
    let may_speak = table.seat.is_some() && !*is_muted;
    let toggled = (panel.is_none()).then_some(if may_speak {
        Panel::Phrases
    } else {
        Panel::People
    });
    let mute = is_muted.setter().to_callback().reform(|is_muted| {
        FriendSettings::change(|settings| settings.is_muted = is_muted);
        is_muted
    });
    let tool = Button::new("friends", "tool").label(t!("friends-sheet"));
    let remote = Remote {
        is_waiting: table.is_waiting,
        epoch: table.epoch,
        news: news(view, table, update),
        portraits: PerSeat::from_fn(table.seats().count(), |seat| {
            table
                .at(seat)
                .map(|it| it.person.portrait)
                .unwrap_or_default()
        }),
        on_recast: Callback::from(|()| people::show_own_portrait()),
        tool: tool.show(Icon::WORDS.draw(), open.reform(move |_| toggled)),
        overlay: html! {
            <>
                { toasts(attended, table, *is_muted) }
                if *panel == Some(Panel::Phrases) {
                    { talk::strip(&open.reform(|()| None), open.reform(|_| Some(Panel::People))) }
                } else if panel.is_some() {
                    { sheet(attended, table, *is_muted, mute, &open.reform(|()| None)) }
                }
            </>
        },
        epilogue: html! {
            <>
                { talk::lines(table) }
                if table.stage == Stage::Over { { group_offer(view, table) }<Recap game={*game} /> }
            </>
        },
        notes: incidents::notes(table),
    };
    let review = update.observation.owner().map(|_| {
        review_button(Route::Review {
            id: game.to_string(),
            deal: update.round - 1,
        })
    });
    html! {
        <GameTable game={*game} updates={vec![update.clone()]} settings={*settings}
            pace={table.plan.pace} remote={Some(remote)}
            on_move={|sent| friends::command(Command::Move(sent))}
            after_deal={review.unwrap_or_default()} after_game={after_game(table)} />
    }
}

/// Who is awaited, where the table's own line would not say enough.
fn news(view: &RoomView, table: &TableView, update: &Update) -> Option<String> {
    let away = people::names(table, |it| it.is_awaited && it.presence == Presence::Away);
    let awaited = people::names(table, |it| it.is_awaited && table.own() != Some(it));
    let is_over = update.observation.view().is_ok_and(|it| it.table.is_over());
    let between_deals = match awaited {
        Some(names) if update.open.is_some() => Some(t!("waiting-for", names = names)),
        _ => (is_over || update.pending.is_some()).then(String::new),
    };
    let away = away.map(|names| t!("waiting-for-away", names = names));
    away.or_else(|| unseated_news(view, table))
        .or(between_deals)
}

/// Each player goes on to the lobby when they have read the result.
fn after_game(table: &TableView) -> Html {
    let eager = people::names(table, |it| !it.is_reading);
    all(vec![
        html! { if let Some(names) = eager { <p class="fine eager" role="status">{ t!("wants-another", names = names) }</p> } },
        link(Route::Home.href(), "button", Icon::HOME, t!("home")),
        primary("rematch", t!("rematch"), on_click(Command::Read)),
    ])
}

fn sheet(
    attended: &Attended,
    table: &TableView,
    is_muted: bool,
    mute: Callback<bool>,
    close: &Callback<()>,
) -> Html {
    let view = &attended.view;
    html! {
        <Sheet title={t!("friends-sheet")} on_close={close.clone()}>
            <section class="leaf">
                if table.seat.is_some() {
                    { switch("mute", t!("mute"), t!("mute-about"), is_muted, mute) }
                } else {
                    { switch("just-watch", t!("just-watch"), t!("just-watch-about"), view.admission == Admission::Watching,
                        Callback::from(|is_on| friends::command(if is_on { Command::Watch } else { Command::Play }))) }
                }
                { talk::call_of(view) }
            </section>
            { section(t!("company"), people::seats(table)) }
            <section class="leaf">
                { line("", t!("invite-again")) }
                { invite(&view.invitation) }
                { rename() }
                { connection::details(attended) }
                { people::leave_button() }
            </section>
        </Sheet>
    }
}
