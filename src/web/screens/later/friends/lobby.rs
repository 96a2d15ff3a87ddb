//! A table before a game, and between games.

use yew::prelude::*;

use super::{
    chairs::Chairs,
    connection,
    invite::invite,
    keep::group_offer,
    people::{self, on_click},
    plan::plan_form,
    talk,
    toasts::unseated_news,
};
use crate::{
    friends::{Command, Plan, Stage, TableView},
    text::{self, t},
    web::{
        platform::{
            device::Awake,
            friends::{self, Attended},
            rooms::FriendSettings,
        },
        ui::{
            Button, OneLine, Sheet, all, button, line, page, primary, rules::table_rules, section,
            status,
        },
    },
};

pub fn lobby(attended: &Attended, table: &TableView) -> Html {
    let (view, plan) = (&attended.view, &table.plan);
    let may_arrange = table.stage == Stage::Lobby && table.is_chair();
    let invitation = (may_arrange || table.has_free_seat()).then(|| {
        let parts = vec![line("", t!("invite-about")), invite(&view.invitation)];
        section(t!("invite"), all(parts))
    });
    let seats = section(
        t!("company"),
        all(vec![
            html! { <Chairs table={table.clone()} /> },
            people::removed(table),
            talk::lines(table),
            talk::call_of(view).unwrap_or_default(),
        ]),
    );
    let mut parts = vec![seats, invitation.unwrap_or_default()];
    if may_arrange && view.group.is_none() && table.series.length() == 0 && table.has_free_seat() {
        parts.reverse();
    }
    let absence = people::absence(table).map(|(words, buttons)| {
        html! { <section class="leaf"><p role="alert">{ words }</p><div class="entries">{ buttons }</div></section> }
    });
    let start = Button::new("start", "button primary").enabled(table.sitters.len() > 1);
    let content = html! {
        <>
            <Awake />
            { people::door(table) }
            { absence }
            { all(parts) }
            <section class="leaf">
                { stake(&plan.stake) }
                { group_offer(view, table) }
                <details>
                    <summary data-action="house-rules">{ t!("house-rules") }</summary>
                    { table_rules(&plan.options) }
                </details>
                if may_arrange { <Replan plan={plan.clone()} choose={|plan| friends::command(Command::Replan(plan))} /> }
                { rename() }
                { connection::details(attended) }
                { people::leave_button() }
            </section>
            <div class="entries dock">
                { status("news", news(attended, table)) }
                { connection::retry(&attended.health) }
                if may_arrange {
                    { start.show(t!("deal-cards"), on_click(Command::Start)) }
                }
            </div>
        </>
    };
    page(text::of("game", plan.options.variant()), content)
}

pub fn stake(stake: &str) -> Html {
    let words = t!("played-for", stake = text::isolate(stake).into_owned());
    html! { if !stake.is_empty() { <p class="stake">{ words }</p> } }
}

fn news(attended: &Attended, table: &TableView) -> String {
    let awaited = people::names(table, |it| it.is_awaited).filter(|_| table.stage != Stage::Lobby);
    let reading = people::names(table, |it| it.is_reading);
    let trouble = connection::table_trouble(&attended.health);
    (trouble.or_else(|| unseated_news(&attended.view, table))).unwrap_or_else(|| {
        match (reading, awaited) {
            (Some(names), _) => t!("still-reading", names = names),
            (None, Some(_)) => t!("shuffling"),
            _ if !table.is_chair() => t!("waiting-for-start", name = people::chair_name(table)),
            _ if table.sitters.len() > 1 => t!("start-when-ready"),
            _ => t!("waiting-for-guests"),
        }
    })
}

#[derive(PartialEq, Properties)]
pub struct ReplanProps {
    pub plan: Plan,
    pub choose: Callback<Plan>,
}

/// The way to another game or other rules. Nobody hears of them until they are confirmed.
#[component]
pub fn Replan(ReplanProps { plan, choose }: &ReplanProps) -> Html {
    let draft = use_state(|| None::<Plan>);
    let set = draft.setter().to_callback();
    let form = |draft: &Plan| {
        let (chosen, choose) = (draft.clone(), choose.clone());
        let confirm = set.reform(move |_| {
            choose.emit(chosen.clone());
            None
        });
        html! {
            <Sheet title={t!("change-game")} on_close={set.reform(|()| None)}>
                <section class="leaf">
                    { plan_form(draft, &set.reform(Some)) }
                    { primary("confirm-plan", t!("change-game-done"), confirm) }
                </section>
            </Sheet>
        }
    };
    let present = plan.clone();
    html! {
        <>
            { button("change-game", t!("change-game"), set.reform(move |_| Some(present.clone()))) }
            { draft.as_ref().map(form) }
        </>
    }
}

pub fn rename() -> Html {
    let submit = Callback::from(|name: String| {
        FriendSettings::change(|settings| settings.name.clone_from(&name));
        friends::command(Command::Rename(name));
        None
    });
    html! {
        <details>
            <summary data-action="rename">{ t!("change-name") }</summary>
            <OneLine name="own-name" label={t!("your-name")} {submit} />
        </details>
    }
}
