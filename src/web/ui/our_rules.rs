//! The sets of house rules that have been saved under a name.

use yew::prelude::*;

use super::{Button, CopyButton, Icon, button, field, start::NewGame, status, titled};
use crate::{
    rules::{Options, Variant},
    store::{NotSaved, RuleSet, RuleSets},
    text::{self, t},
    web::platform::{route::address, seating::Seating, storage, use_notices},
};

pub(super) fn of_game(game: Variant) -> Vec<RuleSet> {
    let mut sets = storage::document::<RuleSets>().all();
    sets.retain(|set| set.options.variant() == game);
    sets
}

fn change<T>(edit: impl FnOnce(&mut RuleSets) -> T) -> T {
    let mut sets = storage::document();
    let result = edit(&mut sets);
    storage::save_document(&sets);
    result
}

/// What sets them apart from the usual rules, and their stake.
pub fn summary(set: &RuleSet) -> String {
    let rules = text::changes(&set.options);
    match set.stake.as_str() {
        "" => rules,
        stake => format!("{rules} · {}: {stake}", t!("stake")),
    }
}

/// A one-tap start for each saved set.
pub fn saved_rules(start: &Callback<NewGame>) -> Vec<Html> {
    let sets = storage::document::<RuleSets>().all();
    let entry = |set: RuleSet| {
        let about = format!(
            "{} · {}",
            text::of("game", set.options.variant()),
            summary(&set)
        );
        let content = html! { <>{ Icon::CARDS.draw() }{ titled(set.name.clone(), about) }</> };
        let start = start.reform(move |_| NewGame::of(Seating::under(&set)));
        Button::new("start-rules", "entry saved-rules").show(content, start)
    };
    sets.into_iter().map(entry).collect()
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The rules that would be saved.
    pub options: Options,
    pub stake: String,
    /// The name that is offered for them.
    #[prop_or_default]
    pub name: String,
    /// Told when a set has been saved or deleted.
    #[prop_or_default]
    pub on_change: Callback<()>,
}

/// What was last done.
#[derive(Clone)]
enum News {
    Saved(RuleSet),
    Refused(NotSaved),
    Deleted(RuleSet),
}

/// Saves rules under a name, and lists their game's saved sets to send or delete.
#[component]
pub fn OurRules(props: &Props) -> Html {
    storage::use_changes();
    // Its notice comes and goes with the room in storage.
    use_notices();
    let is_saving = storage::is_saving();
    let (name, news) = (use_state(|| props.name.clone()), use_state(|| None));
    let draft = RuleSet::new(&name, props.options, &props.stake);
    let sets = of_game(props.options.variant());
    let tell = {
        let news = news.setter();
        props.on_change.reform(move |latest| news.set(Some(latest)))
    };
    let replaces = sets.iter().any(|set| {
        set.is_namesake(&draft) && (set.options != draft.options || set.stake != draft.stake)
    });
    let label = if replaces {
        t!("replace-rules")
    } else {
        t!("save-rules")
    };
    let onsubmit = tell.reform(move |event: SubmitEvent| {
        event.prevent_default();
        change(|sets| sets.save(&draft)).map_or_else(News::Refused, |()| News::Saved(draft.clone()))
    });
    let row = |set: RuleSet| {
        let about = titled(set.name.clone(), summary(&set));
        let key = set.to_string();
        let address = address(&set.checked_link());
        let delete = tell.reform(move |_| {
            change(|sets| sets.delete(&set));
            News::Deleted(set.clone())
        });
        html! {
            <li {key} data-rules-link={address.clone()}>
                { about }
                <div class="entries">
                    <CopyButton action="copy-rules" label={t!("copy-invite")} text={address} />
                    { button("delete-rules", t!("delete-rules"), delete) }
                </div>
            </li>
        }
    };
    let words = (*news).clone().map(|news| match news {
        News::Saved(set) if !is_saving => t!("rules-not-stored", name = set.name),
        News::Saved(set) => t!("rules-saved", name = set.name),
        News::Deleted(set) => t!("rules-deleted", name = set.name),
        News::Refused(NotSaved::Unnamed) => t!("rules-unnamed"),
        News::Refused(NotSaved::TooMany) => t!("rules-too-many", most = RuleSets::MOST),
    });
    let restore = |set: RuleSet| {
        tell.reform(move |_| {
            change(|sets| sets.restore(&set));
            News::Saved(set.clone())
        })
    };
    html! {
        <div class="our-rules">
            <form {onsubmit}>
                { field("rules-name", t!("rules-name"), &name, t!("rules-name-example"),
                    &name.setter().to_callback()) }
                <button class="button" data-action="save-rules">{ label }</button>
            </form>
            { status("", words.unwrap_or_default()) }
            if let Some(News::Deleted(set)) = (*news).clone() {
                { button("restore-rules", t!("restore-rules"), restore(set)) }
            }
            if !sets.is_empty() {
                <ul>{ for sets.into_iter().map(row) }</ul>
            }
        </div>
    }
}
