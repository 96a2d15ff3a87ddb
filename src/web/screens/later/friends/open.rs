//! Opening a table: the host's name, the game and its house rules.

use yew::prelude::*;

use super::connection;
use crate::{
    friends::{Health, HostLink, HostLinkError, MAX_RELAYS, Plan, RelayAddress, Room},
    rules::Options,
    store::RuleSet,
    text::{self, t},
    web::{
        platform::{
            self, Task, clock,
            device::Awake,
            place, relays,
            rooms::{self, FriendSettings},
            route::Route,
            seating::Seating,
            settings::Settings,
        },
        ui::{
            Button, HouseRules, Icon, entry, field, game_choice, level_choice, line, link,
            pace_choice, page, problem,
        },
    },
};

/// The screen of a `#/host/` link.
pub fn open_table(fragment: &str) -> Html {
    let cause = match HostLink::parse(fragment) {
        Ok(asked) => return html! { <OpenScreen key={fragment} {asked} /> },
        Err(HostLinkError::Link(error)) => text::link_problem(&error),
        Err(HostLinkError::Relay(error)) => text::relay_problem(&error),
    };
    problem(t!("bad-link"), &cause)
}

#[derive(PartialEq, Properties)]
struct Props {
    asked: HostLink,
}

enum Message {
    Name(String),
    Plan(Plan),
    Open,
    /// The default relays that work, or what is wrong with each.
    Chosen(Result<Vec<RelayAddress>, Vec<(RelayAddress, Health)>>),
}

struct OpenScreen {
    name: String,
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
            Message::Plan(plan) => {
                place::keep(&plan);
                self.plan = plan;
            }
            Message::Open if self.choosing.is_some() => {}
            Message::Open => self.trouble = self.find_relays(context).err(),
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
        let set_game = self.edit(context, |plan, game| {
            plan.options = Seating::last(game).options
        });
        let take_set = self.edit(context, |plan, set: RuleSet| {
            plan.options = set.options;
            plan.stake = set.stake;
        });
        let label = if self.choosing.is_some() {
            t!("finding-relays")
        } else {
            t!("open-table")
        };
        let open = Button::new("open-table", "button primary").enabled(self.choosing.is_none());
        let content = html! {
            <>
                { entry(Route::Paste.href(), "", Icon::FORWARD, t!("paste"), t!("paste-pitch")) }
                <section class="leaf">
                    { line("", t!("friends-about")) }
                    { field("name", t!("your-name"), &self.name, String::new(),
                        &scope.callback(Message::Name)) }
                    { game_choice(game, &set_game) }
                    <details>
                        <summary data-action="house-rules">{ t!("house-rules") }</summary>
                        <HouseRules options={plan.options} stake={Some(plan.stake.clone())}
                            on_change={self.edit(context, |plan, it| plan.options = it)}
                            on_set={Some(take_set)} />
                    </details>
                    <details>
                        <summary data-action="more-choices">{ t!("bots-pace-stake") }</summary>
                        { level_choice("level", t!("level"), plan.level,
                            &self.edit(context, |plan, it| plan.level = it)) }
                        { pace_choice(plan.pace, &self.edit(context, |plan, it| plan.pace = it)) }
                        { field("stake", t!("stake"), &plan.stake, t!("stake-example"),
                            &self.edit(context, |plan, it| plan.stake = it)) }
                    </details>
                </section>
                { entry(Route::NewChallenge.for_game(game), "", Icon::TARGET, t!("challenge"),
                    t!("challenge-pitch")) }
                if self.choosing.is_some() { <Awake /> }
                <div class="entries dock">
                    <p class="trouble-line" role="alert">{ self.trouble.clone() }</p>
                    { link(Route::Relays.href(), "button", Icon::SIGNAL, t!("relays")) }
                    { open.show(label, scope.callback(|_| Message::Open)) }
                </div>
            </>
        };
        page(t!("friends"), content)
    }
}

impl OpenScreen {
    fn edit<T: 'static>(
        &self,
        context: &Context<OpenScreen>,
        edit: fn(&mut Plan, T),
    ) -> Callback<T> {
        let plan = self.plan.clone();
        context.link().callback(move |value| {
            let mut plan = plan.clone();
            edit(&mut plan, value);
            Message::Plan(plan)
        })
    }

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
