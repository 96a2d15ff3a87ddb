//! How the relays are doing, in plain words.

use yew::prelude::*;

use crate::{
    friends::{Health, RelayAddress, Trouble},
    text::{self, t},
    web::{
        platform::friends::{self, Attended},
        ui::{button, line, titled},
    },
};

/// What is wrong, once every relay has been tried and none works.
pub fn trouble(health: &[Health]) -> Option<String> {
    let any = |trouble| health.contains(&Health::Troubled(trouble));
    let all = |trouble| health.iter().all(|&it| it == Health::Troubled(trouble));
    Some(match () {
        () if health.contains(&Health::Live) || health.contains(&Health::Untried) => return None,
        () if any(Trouble::Clock) => t!("offline-clock"),
        () if any(Trouble::Busy) => t!("offline-busy"),
        () if all(Trouble::Forbidden) => t!("offline-forbidden"),
        () if any(Trouble::Unreachable) => t!("offline-unreachable"),
        () if all(Trouble::Blocked) => t!("offline-blocked"),
        () => t!("offline-refused"),
    })
}

/// While a table has that trouble, the button that tries again at once.
pub fn retry(health: &[Health]) -> Option<Html> {
    let can_change = |it: &Health| *it != Health::Troubled(Trouble::Forbidden);
    trouble(health).filter(|_| health.iter().any(can_change))?;
    let now = Callback::from(|_| friends::reconnect());
    Some(button("reconnect", t!("reconnect"), now))
}

/// As [`trouble`], at a table, which does not give up.
pub fn table_trouble(health: &[Health]) -> Option<String> {
    let words = trouble(health)?;
    Some(match retry(health) {
        Some(_) => format!("{words} {}", t!("offline-retrying")),
        None => words,
    })
}

pub fn findings(found: impl IntoIterator<Item = (RelayAddress, Health)>) -> Html {
    let row = |(relay, health): (RelayAddress, Health)| {
        let (id, words) = match health {
            Health::Untried => ("untried", t!("relay-untried")),
            Health::Live => ("live", t!("relay-live")),
            Health::Troubled(trouble) => (trouble.id(), text::of("relay-trouble", trouble.id())),
        };
        html! { <li data-relay={id}>{ titled(relay.short().to_owned(), words) }</li> }
    };
    html! { <ul class="relays">{ for found.into_iter().map(row) }</ul> }
}

/// The table's relays, folded away.
pub fn details(Attended { view, health, .. }: &Attended) -> Html {
    let relays = view.invitation.relays.iter().cloned();
    let live = health.iter().filter(|&&it| it == Health::Live).count();
    html! {
        <details>
            <summary data-action="connection">
                { t!("relays-working", count = live, all = health.len()) }
            </summary>
            { line("", t!("relays-about")) }
            { findings(relays.zip(health.iter().copied())) }
        </details>
    }
}
