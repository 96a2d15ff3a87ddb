//! A game among friends, on the table.

use std::rc::Rc;

use gloo::utils::document;
use strum::VariantArray;
use yew::prelude::*;

use super::{
    connection,
    invite::invite,
    people::{self, LeaveButton, on_click},
    recap::Recap,
    toasts::toasts,
};
use crate::{
    cards::PerSeat,
    friends::{Command, Phrase, Presence, RoomState, RoomView},
    play::{SeatMove, Update},
    rules::Move,
    store::GameId,
    text::{self, t},
    web::{
        platform::{
            friends::{self, Attended},
            rooms::FriendSettings,
            route::Route,
            settings::Settings,
        },
        table::{GameTable, Remote},
        ui::{Button, Icon, Sheet, all, line, link, records::review_button, section, switch},
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub attended: Rc<Attended>,
    pub settings: Settings,
}

#[component]
pub fn FriendsTable(Props { attended, settings }: &Props) -> Html {
    let (is_open, is_muted) = (
        use_state(|| false),
        use_state(|| FriendSettings::get().is_muted),
    );
    let view = &attended.view;
    let Some((state, (game, update))) = view.state.as_ref().zip(view.game.as_ref()) else {
        return Html::default();
    };
    document().set_title(&text::of("game", state.plan.options.variant()));
    let open = is_open.setter().to_callback();
    let mute = is_muted.setter().to_callback().reform(|is_muted| {
        FriendSettings::change(|settings| settings.is_muted = is_muted);
        is_muted
    });
    let tool = Button::new("friends", "tool").label(t!("friends-sheet"));
    let remote = Remote {
        is_waiting: view.is_waiting(),
        news: news(view, state, update),
        portraits: PerSeat::from_fn(state.seats().count(), |seat| {
            state.at(seat).map(|it| it.portrait).unwrap_or_default()
        }),
        on_recast: Callback::from(|()| people::show_own_portrait()),
        tool: tool.show(Icon::WORDS.draw(), open.reform(|_| true)),
        overlay: html! {
            <>
                { toasts(attended, state, *is_muted) }
                if *is_open {
                    { sheet(attended, state, *is_muted, mute, &open.reform(|()| false)) }
                }
            </>
        },
        epilogue: epilogue(view, state, *game),
    };
    let review = view
        .verdict
        .filter(|verdict| !verdict.is_suspect())
        .map(|_| {
            let deal = update.round.saturating_add(update.skipped) - 1;
            review_button(Route::Review {
                id: game.to_string(),
                deal,
            })
        });
    html! {
        <GameTable game={*game} updates={vec![update.clone()]} settings={*settings}
            pace={state.plan.pace} remote={Some(remote)}
            on_move={|sent| friends::command(Command::Move(sent))}
            after_deal={review.unwrap_or_default()} after_game={after_game(view, update)} />
    }
}

/// Who is awaited, where the table's own line would not say enough.
fn news(view: &RoomView, state: &RoomState, update: &Update) -> Option<String> {
    let host = people::host_name(view);
    if view.is_host_away {
        return Some(t!("host-away", name = host));
    } else if view.own()?.has_stand_in {
        return Some(t!("bot-has-your-seat", name = host));
    }
    let away = people::names(state, |it| it.is_awaited && it.presence == Presence::Away);
    let reading = people::names(state, |it| it.is_awaited && Some(it.seat) != view.seat);
    let reading = reading.filter(|_| update.open.is_some());
    let away = away.map(|names| t!("waiting-for-away", names = names));
    away.or(reading.map(|names| t!("waiting-for", names = names)))
}

fn epilogue(view: &RoomView, state: &RoomState, game: GameId) -> Html {
    let Some(verdict) = view.verdict else {
        return Html::default();
    };
    let eager = people::names(state, |person| person.is_ready);
    html! {
        <>
            <Recap {game} {verdict} />
            { eager.map(|names| line("fine", t!("wants-another", names = names))) }
        </>
    }
}

/// The host's tap deals again. A guest's tells the table that they would like that.
fn after_game(view: &RoomView, update: &Update) -> Html {
    let wish = Command::Move(SeatMove {
        seat: update.seat(),
        number: update.number,
        step: Move::Next,
    });
    let has_asked = view.is_move_pending || view.own().is_some_and(|own| own.is_ready);
    let label = if has_asked {
        t!("waiting-for", names = people::host_name(view))
    } else {
        t!("rematch")
    };
    let again = Button::new("rematch", "button primary").enabled(!has_asked);
    all(vec![
        link(Route::Home.href(), "button", Icon::HOME, t!("home")),
        again.show(
            label,
            on_click(if view.is_host { Command::Start } else { wish }),
        ),
    ])
}

fn sheet(
    attended: &Attended,
    state: &RoomState,
    is_muted: bool,
    mute: Callback<bool>,
    close: &Callback<()>,
) -> Html {
    let phrase = |&phrase: &Phrase| {
        let id: &str = phrase.into();
        let say = close.reform(move |_| friends::command(Command::Say(phrase)));
        Button::new(format!("say-{id}"), "button").show(text::of("phrase", id), say)
    };
    let talk = html! {
        <>
            if !is_muted {
                <div class="phrases">{ for Phrase::VARIANTS.iter().map(phrase) }</div>
            }
            { switch("mute", t!("mute"), t!("mute-about"), is_muted, mute) }
        </>
    };
    let view = &attended.view;
    html! {
        <Sheet title={t!("friends-sheet")} on_close={close.clone()}>
            <section class="leaf">{ talk }</section>
            { section(t!("company"), people::seats(view, state)) }
            <section class="leaf">
                { line("", t!("invite-again")) }
                { invite(&view.invitation) }
                { connection::details(attended) }
                <LeaveButton is_host={view.is_host} />
            </section>
        </Sheet>
    }
}
