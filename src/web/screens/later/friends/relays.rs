//! The player's own relays, and the connection test.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::connection;
use crate::{
    friends::{Health, MAX_RELAYS, RelayAddress},
    text::{self, t},
    web::{
        platform::{
            self, Task, relays,
            rooms::{self, FriendSettings},
            route::Route,
        },
        ui::{Button, all, line, page_over, section, status},
    },
};

pub enum Message {
    Typed(String),
    Test,
    Found(Vec<(RelayAddress, Health)>),
}

pub struct RelaysScreen {
    typed: String,
    found: Option<Vec<(RelayAddress, Health)>>,
    testing: Option<Task>,
}

impl Component for RelaysScreen {
    type Message = Message;
    type Properties = ();

    fn create(_: &Context<RelaysScreen>) -> RelaysScreen {
        RelaysScreen {
            typed: FriendSettings::get().relays,
            found: None,
            testing: None,
        }
    }

    fn update(&mut self, context: &Context<RelaysScreen>, message: Message) -> bool {
        match message {
            Message::Typed(typed) => {
                FriendSettings::change(|settings| settings.relays.clone_from(&typed));
                (self.typed, self.found, self.testing) = (typed, None, None);
            }
            Message::Test => {
                let own = RelayAddress::list(&self.typed, MAX_RELAYS).ok();
                let report = context.link().callback(Message::Found);
                self.testing = own.map(|own| platform::spawn(test(own, report)));
            }
            Message::Found(found) => self.found = Some(found),
        }
        true
    }

    fn view(&self, context: &Context<RelaysScreen>) -> Html {
        let problem = RelayAddress::list(&self.typed, MAX_RELAYS).err();
        let oninput = context.link().callback(|event: InputEvent| {
            Message::Typed(event.target_unchecked_into::<HtmlTextAreaElement>().value())
        });
        let own = html! {
            <>
                { line("", t!("relays-about")) }
                <label class="field">
                    <b>{ t!("own-relays") }</b>
                    <textarea name="relays" rows="3" maxlength="2000" spellcheck="false"
                        autocapitalize="off" value={self.typed.clone()} {oninput} />
                </label>
                <small>{ t!("own-relays-about", most = MAX_RELAYS) }</small>
                <p class="trouble-line" role="alert">{ problem.as_ref().map(text::relay_problem) }</p>
            </>
        };
        let test = Button::new("test-connection", "button primary").enabled(problem.is_none());
        let test = test.show(
            t!("test-connection"),
            context.link().callback(|_| Message::Test),
        );
        let found = self.found.clone().map(connection::findings);
        let results = vec![test, status("", self.outcome()), found.unwrap_or_default()];
        let content = vec![
            section(t!("relays"), own),
            section(t!("connection"), all(results)),
        ];
        page_over(&Route::Settings, t!("relays"), all(content))
    }
}

impl RelaysScreen {
    fn outcome(&self) -> String {
        let Some(found) = &self.found else {
            return t!("test-connection-about");
        };
        let health: Vec<Health> = found.iter().map(|&(_, health)| health).collect();
        let live = health.iter().filter(|&&it| it == Health::Live).count();
        match connection::trouble(&health) {
            _ if found.is_empty() => t!("no-relays"),
            Some(trouble) => trouble,
            None if live > 0 => t!("test-passed"),
            None => t!("relay-untried"),
        }
    }
}

async fn test(own: Vec<RelayAddress>, report: Callback<Vec<(RelayAddress, Health)>>) {
    let relays = if own.is_empty() {
        relays::defaults().await
    } else {
        own
    };
    let show = |findings: &[Health], _| {
        report.emit(
            relays
                .iter()
                .cloned()
                .zip(findings.iter().copied())
                .collect(),
        );
        false
    };
    if let Some(rng) = rooms::secure_rng() {
        relays::test(&relays, rng, show).await;
    }
}
