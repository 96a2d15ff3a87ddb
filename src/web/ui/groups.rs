//! Groups where other screens show them.

use yew::prelude::*;

use super::{Icon, entry, switch};
use crate::{
    friends::{
        clean_name,
        group::{GameResult, GroupCommand, Membership, Summary, Weekly, Who},
    },
    real_cards::Pad,
    store::GameId,
    text::{self, t},
    typed::likeness,
    web::platform::{clock, groups, route::Route},
};

/// From what is stored.
pub fn group_entry(group: &Membership) -> Html {
    let members = text::list(
        group
            .summary
            .present()
            .take(6)
            .map(|it| text::isolate(&it.name).into_owned()),
    );
    let about = group.summary.date.map_or(members, date_in_words);
    entry(
        Route::Group {
            id: group.link.id(),
        }
        .href(),
        "group",
        Icon::CALENDAR,
        group.link.name.clone(),
        about,
    )
}

pub fn date_in_words(date: Weekly) -> String {
    let time = format!("{}:{:02}", date.minute / 60, date.minute % 60);
    match date.next_day(clock::today().0) == clock::today().0 {
        true => t!("group-today", time = time),
        false => t!(
            "group-weekly",
            day = text::capitalised(&clock::weekday_name(date.weekday)),
            time = time
        ),
    }
}

#[derive(PartialEq, Properties)]
pub struct PadProps {
    pub id: GameId,
    pub pad: Pad,
}

/// Lets a score pad's games count in any of this device's groups.
#[component]
pub fn PadGroups(PadProps { id, pad }: &PadProps) -> Html {
    let groups = use_memo((), |()| groups::all());
    let chosen = use_state(|| {
        groups
            .iter()
            .find(|it| it.pads.contains(id))
            .map(|it| it.link.id())
    });
    let choice = |group: &Membership| {
        let (id, own, before) = (*id, group.link.id(), *chosen);
        let set = chosen.setter().to_callback().reform(move |counts: bool| {
            groups::command(own, GroupCommand::Pad(id, counts));
            counts.then_some(own)
        });
        let guests = pad
            .setup
            .names
            .iter()
            .filter(|name| who(&group.summary, name).0.is_none());
        let guests = text::list(guests.filter(|it| !it.trim().is_empty()).cloned());
        let about = if guests.is_empty() {
            t!("pad-group-about")
        } else {
            t!("pad-group-guests", names = guests)
        };
        let label = t!(
            "pad-group",
            group = text::isolate(&group.link.name).into_owned()
        );
        let is_offered = group.summary.own().is_some() && before.is_none_or(|it| it == own);
        is_offered.then(|| switch("pad-group", label, about, before.is_some(), set))
    };
    let choices: Vec<Html> = groups.iter().filter_map(choice).collect();
    html! {
        if !choices.is_empty() {
            <section class="leaf">
                { for choices }
                if let Some(group) = *chosen { <Reporter key={group} {group} id={*id} pad={pad.clone()} /> }
            </section>
        }
    }
}

#[derive(PartialEq, Properties)]
struct ReporterProps {
    group: u64,
    id: GameId,
    pad: Pad,
}

/// Keeps a group's ledger up with a pad, through corrections too.
#[component]
fn Reporter(&ReporterProps { group, id, ref pad }: &ReporterProps) -> Html {
    let open = groups::use_group(group).filter(|it| it.view.ledger.is_some());
    let (pad, is_read) = (pad.clone(), open.is_some());
    use_effect_with((pad, is_read), move |(pad, _)| {
        let Some((summary, ledger)) = open
            .as_ref()
            .and_then(|it| Some((&it.view.summary, it.view.ledger.as_ref()?)))
        else {
            return;
        };
        // A game's id has its pad's salt, and the time at which it was first reported.
        let mut known = ledger
            .games
            .iter()
            .filter(|(game, _)| game.salt() == id.salt());
        for (game, number) in pad.games().zip(0..) {
            let known = known.next();
            let players = (0..game.options.layout().seats).map(|at| {
                Some(who(
                    summary,
                    pad.setup.names.get(at).map_or("", String::as_str),
                ))
            });
            let new_id = known.map_or(GameId::new(clock::now() + number, id.salt()), |(id, _)| *id);
            let result = game.ending.map(|it| {
                GameResult::new(
                    new_id,
                    game.options,
                    players.collect(),
                    (game.standing, it),
                    &game.stake,
                )
            });
            let command = match (result, known) {
                (Some(result), Some((_, (same, _)))) if result == *same => continue,
                (Some(result), _) => GroupCommand::Correct(result),
                (None, Some((_, (old, _)))) if old.seats.iter().any(|it| it.2) => {
                    GroupCommand::Correct(old.reopened())
                }
                (None, _) => continue,
            };
            groups::command(group, command);
        }
    });
    Html::default()
}

/// The member of that name, or else a guest.
fn who(summary: &Summary, name: &str) -> Who {
    let name = clean_name(name);
    let member = summary
        .present()
        .find(|it| likeness(&it.name) == likeness(&name));
    Who(member.map(|it| it.id), name)
}
