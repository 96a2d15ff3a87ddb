//! Opening a table, or making a group: one's name, the game and its house rules.

use yew::prelude::*;

use super::{connection, plan::plan_form};
use crate::{
    friends::{
        Health, HostLink, HostLinkError, MAX_RELAYS, Plan, RelayAddress, Room, clean_name,
        group::Membership,
    },
    rules::{Options, Variant},
    text::{self, t},
    web::{
        platform::{
            self, Task, clock,
            device::Awake,
            groups, place, relays,
            rooms::{self, FriendSettings},
            route::Route,
            seating::Seating,
            settings::Settings,
        },
        ui::{Button, Icon, entry, field, groups::group_entry, line, link, page, problem},
    },
};

/// The screen of a `#/host/` link.
pub fn open_table(fragment: &str) -> Html {
    form(fragment, false)
}

/// The screen of a `#/new-group` link, which takes what a `#/host/` link does. It need name no game.
pub fn new_group(fragment: &str) -> Html {
    let (path, query) = fragment.split_once('?').unwrap_or((fragment, ""));
    let game = path.split('/').nth(2).filter(|game| !game.is_empty());
    form(
        &format!("{}?{query}", game.unwrap_or(Variant::Tressette.id())),
        true,
    )
}

fn form(fragment: &str, is_group: bool) -> Html {
    let cause = match HostLink::parse(fragment) {
        Ok(asked) => {
            return html! { <OpenScreen key={format!("{is_group} {fragment}")} {asked} {is_group} /> };
        }
        Err(HostLinkError::Link(error)) => text::link_problem(&error),
        Err(HostLinkError::Relay(error)) => text::relay_problem(&error),
    };
    problem(t!("bad-link"), &cause)
}

#[derive(PartialEq, Properties)]
struct Props {
    asked: HostLink,
    is_group: bool,
}

enum Message {
    Name(String),
    Group(String),
    Plan(Plan),
    Open,
    /// The default relays that work, or what is wrong with each.
    Chosen(Result<Vec<RelayAddress>, Vec<(RelayAddress, Health)>>),
}

struct OpenScreen {
    name: String,
    group: String,
    plan: Plan,
    choosing: Option<Task>,
    trouble: Option<String>,
}

impl Component for OpenScreen {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<OpenScreen>) -> OpenScreen {
        let (asked, settings) = (context.props().asked.link, Settings::get());
        let last = Seating::last(asked.options.variant());
        let usual_level = last.players.seats().find_map(|it| last.players.level(it));
        let names_rules = asked.options != Options::new(asked.options.variant());
        let plan = Plan {
            options: if names_rules {
                asked.options
            } else {
                last.options
            },
            level: asked.level.or(usual_level).unwrap_or_default(),
            pace: asked.pace.unwrap_or(settings.pace),
            skip_dull: settings.skip_dull,
            stake: String::new(),
        };
        OpenScreen {
            name: FriendSettings::get().name,
            group: String::new(),
            plan: place::recall().unwrap_or(plan),
            choosing: None,
            trouble: None,
        }
    }

    fn update(&mut self, context: &Context<OpenScreen>, message: Message) -> bool {
        match message {
            Message::Name(name) => {
                FriendSettings::change(|settings| settings.name.clone_from(&name));
                self.name = name;
            }
            Message::Group(name) => self.group = name,
            Message::Plan(plan) => {
                place::keep(&plan);
                self.plan = plan;
            }
            Message::Open if self.choosing.is_some() => {}
            Message::Open
                if context.props().is_group
                    && [&self.group, &self.name]
                        .iter()
                        .any(|it| clean_name(it).is_empty()) =>
            {
                self.trouble = Some(t!("group-needs-names"));
            }
            Message::Open => self.trouble = self.find_relays(context).err(),
            Message::Chosen(Ok(relays)) if context.props().is_group => self.found(relays),
            Message::Chosen(Ok(relays)) => self.open(relays),
            Message::Chosen(Err(found)) => {
                let health: Vec<Health> = found.iter().map(|&(_, health)| health).collect();
                let trouble = connection::trouble(&health).filter(|_| !found.is_empty());
                (self.trouble, self.choosing) = (trouble.or(Some(t!("no-relays"))), None);
            }
        }
        true
    }

    fn view(&self, context: &Context<OpenScreen>) -> Html {
        let (plan, scope) = (&self.plan, context.link());
        let game = plan.options.variant();
        let is_group = context.props().is_group;
        let (action, label) = match (is_group, &self.choosing) {
            (false, None) => ("open-table", t!("open-table")),
            (true, None) => ("create-group", t!("create-group")),
            (false, Some(_)) => ("open-table", t!("finding-relays")),
            (true, Some(_)) => ("create-group", t!("finding-relays")),
        };
        let open = Button::new(action, "button primary").enabled(self.choosing.is_none());
        let content = html! {
            <>
                if !is_group {
                    { for groups::all().iter().map(group_entry) }
                    { entry(Route::Paste.href(), "", Icon::FORWARD, t!("paste"), t!("paste-pitch")) }
                }
                <section class="leaf">
                    if is_group {
                        { line("", t!("group-about")) }
                        { field("group", t!("group-name"), &self.group, t!("group-name-example"), &scope.callback(Message::Group)) }
                    } else {
                        { line("", t!("friends-about")) }
                    }
                    { field("name", t!("your-name"), &self.name, String::new(), &scope.callback(Message::Name)) }
                    { plan_form(plan, &scope.callback(Message::Plan)) }
                </section>
                if !is_group {
                    { entry(Route::NewGroup.for_game(game), "", Icon::CALENDAR, t!("new-group"), t!("new-group-pitch")) }
                    { entry(Route::NewChallenge.for_game(game), "", Icon::TARGET, t!("challenge"), t!("challenge-pitch")) }
                }
                if self.choosing.is_some() { <Awake /> }
                <div class="entries dock">
                    <p class="trouble-line" role="alert">{ self.trouble.clone() }</p>
                    if self.trouble.is_some() && !is_group {
                        { link(Route::Relays.href(), "button", Icon::SIGNAL, t!("relays")) }
                    }
                    { open.show(label, scope.callback(|_| Message::Open)) }
                </div>
            </>
        };
        page(
            if is_group {
                t!("new-group")
            } else {
                t!("friends")
            },
            content,
        )
    }
}

impl OpenScreen {
    /// Takes the link's relays, or else the player's own, or else the defaults that work.
    fn find_relays(&mut self, context: &Context<OpenScreen>) -> Result<(), String> {
        let mut named = context.props().asked.relays.clone();
        if named.is_empty() {
            let own = RelayAddress::list(&FriendSettings::get().relays, MAX_RELAYS);
            named = own.map_err(|error| text::relay_problem(&error))?;
        }
        let rng = rooms::secure_rng().ok_or_else(|| t!("no-randomness"))?;
        let chosen = context.link().callback(Message::Chosen);
        self.choosing = Some(platform::spawn(async move {
            chosen.emit(if named.is_empty() {
                relays::choose(rng).await
            } else {
                Ok(named)
            });
        }));
        Ok(())
    }

    fn found(&self, relays: Vec<RelayAddress>) {
        if let Some(mut rng) = rooms::secure_rng() {
            let group = Membership::found(
                &self.group,
                &self.name,
                self.plan.clone(),
                relays,
                clock::now(),
                &mut rng,
            );
            groups::keep(&group);
            place::replace(
                &Route::Group {
                    id: group.link.id(),
                }
                .href(),
            );
        }
    }

    /// The form's address is replaced by the table's, so that a reload returns to the table.
    fn open(&self, relays: Vec<RelayAddress>) {
        if let Some(mut rng) = rooms::secure_rng() {
            let room = Room::open(
                self.plan.clone(),
                &self.name,
                relays,
                clock::now(),
                &mut rng,
            );
            rooms::save(&room);
            place::replace(&Route::room(&room.invitation).href());
        }
    }
}
