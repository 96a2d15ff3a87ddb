//! The ledger: by person, by pair and head to head, what is owed, and the games themselves.

use std::{cmp::Reverse, ops::Range};

use yew::prelude::*;

use super::{PartProps, on_click};
use crate::{
    friends::group::{Debt, Figures, GameResult, GroupCommand, Ledger, MemberId, Summary, Who},
    real_cards::{Cell, csv},
    text::{self, t},
    web::{
        platform::{clock, groups::OpenGroup, shell},
        ui::{Button, all, button, ledger, line, menu, records::game_date, row, section, titled},
    },
};

const ALL_TIME: Range<u64> = 0..u64::MAX;
/// How many evenings the menu offers, and how many games are listed.
const LATEST: usize = 12;

#[component]
pub fn Results(PartProps { group }: &PartProps) -> Html {
    let period = use_state(|| ALL_TIME);
    let summary = &group.view.summary;
    let Some(book) = group.view.ledger.as_ref().filter(|it| !it.games.is_empty()) else {
        return html! { if !summary.members.is_empty() { { section(t!("group-ledger"), people(summary, None)) } } };
    };
    let (ranges, names): (Vec<_>, Vec<_>) = periods(book).into_iter().unzip();
    let chosen = ranges.iter().position(|it| *it == *period).unwrap_or(0);
    let names = names
        .into_iter()
        .enumerate()
        .map(|(at, name)| (at.to_string(), name));
    let pick = period
        .setter()
        .to_callback()
        .reform(move |at: usize| ranges[at].clone());
    let figures = book.figures((*period).clone());
    let games = book.within((*period).clone()).rev().take(LATEST);
    let save = {
        let (book, summary) = (book.clone(), summary.clone());
        Callback::from(move |_| shell::save_file("group.csv", &spreadsheet(&book, &summary)))
    };
    let content = html! {
        <>
            { menu("period", t!("group-period"), names.collect(), chosen, &pick) }
            { people(summary, Some(&figures)) }
            { pairs(summary, &figures) }
            { duels(summary, &figures) }
            <details>
                <summary data-action="games">{ t!("group-games") }</summary>
                <ul class="items">{ for games.map(|it| game(group, it)) }</ul>
                { button("save-csv", t!("group-csv"), save) }
            </details>
        </>
    };
    all(vec![
        debts(group, book),
        section(t!("group-ledger"), content),
    ])
}

/// All time, the latest evenings, and each year that has a game.
fn periods(book: &Ledger) -> Vec<(Range<u64>, String)> {
    let latest_before = |time| {
        book.within(0..time)
            .next_back()
            .map(|(game, _)| game.time())
    };
    let each = |around: fn(u64) -> Range<u64>| {
        let earlier = move |range: &Range<u64>| {
            latest_before(range.start)
                .map(around)
                .filter(|it| it.start < range.start)
        };
        std::iter::successors(latest_before(u64::MAX).map(around), earlier)
    };
    let evenings = each(clock::evening_around)
        .take(LATEST)
        .map(|it| (it.clone(), clock::date(it.start)));
    let years = each(|time| clock::year_around(time).1)
        .take(100)
        .map(|it| (it.clone(), clock::year_around(it.start).0.to_string()));
    [(ALL_TIME, t!("group-all-time"))]
        .into_iter()
        .chain(evenings)
        .chain(years)
        .collect()
}

fn name(summary: &Summary, id: MemberId) -> String {
    text::isolate(summary.name_of(id).unwrap_or_default()).into_owned()
}

fn heads(first: String) -> impl Fn(Vec<Html>) -> Html {
    move |rows| {
        ledger(
            first.clone(),
            vec![t!("group-played"), t!("group-won"), t!("group-sweeps")],
            rows,
        )
    }
}

/// Without `figures`, those for all time as they were last stored.
fn people(summary: &Summary, figures: Option<&Figures>) -> Html {
    let record =
        |id, stored| figures.map_or(stored, |it| it.people.get(&id).copied().unwrap_or_default());
    let mut lines: Vec<_> = summary
        .members
        .iter()
        .map(|(it, stored)| (it, record(it.id, *stored)))
        .collect();
    lines.retain(|(member, record)| !member.is_former || record.games > 0);
    lines.sort_by_key(|(_, record)| (Reverse(record.won), record.games));
    let rows = lines.into_iter().map(|(member, record)| {
        html! {
            <tr data-member={member.name.clone()} data-games={record.games.to_string()} data-won={record.won.to_string()}>
                <th scope="row">{ name(summary, member.id) }</th>
                <td>{ record.games }</td><td>{ record.won }</td><td>{ record.sweeps }</td>
            </tr>
        }
    });
    heads(t!("company"))(rows.collect())
}

fn pairs(summary: &Summary, figures: &Figures) -> Html {
    let mut pairs: Vec<_> = figures.pairs.iter().collect();
    pairs.sort_by_key(|(_, record)| (Reverse(record.won), record.games));
    let rows = pairs.into_iter().map(|(&[one, other], record)| {
        let names = t!(
            "pair",
            first = name(summary, one),
            second = name(summary, other)
        );
        row(
            "",
            names.into(),
            [record.games, record.won, record.sweeps]
                .map(|it| it.to_string())
                .into(),
        )
    });
    folded(
        "pairs",
        t!("group-pairs"),
        rows.collect(),
        heads(t!("group-pairs")),
    )
}

/// The player's own come first.
fn duels(summary: &Summary, figures: &Figures) -> Html {
    let mut duels: Vec<_> = figures
        .duels
        .iter()
        .map(|(pair, wins)| (*pair, *wins))
        .collect();
    for (pair, wins) in duels
        .iter_mut()
        .filter(|(pair, _)| Some(pair[1]) == summary.own())
    {
        pair.reverse();
        wins.reverse();
    }
    duels.sort_by_key(|(pair, wins)| (Some(pair[0]) != summary.own(), Reverse(wins[0] + wins[1])));
    let rows = duels
        .into_iter()
        .take(4 * LATEST)
        .map(|([one, other], [won, lost])| {
            let names = format!("{} – {}", name(summary, one), name(summary, other));
            row("", names.into(), vec![format!("{won} – {lost}")])
        });
    folded("duels", t!("group-duels"), rows.collect(), |rows| {
        ledger(t!("group-duels"), vec![t!("group-won")], rows)
    })
}

fn folded(
    action: &'static str,
    title: String,
    rows: Vec<Html>,
    table: impl Fn(Vec<Html>) -> Html,
) -> Html {
    html! { if !rows.is_empty() { <details><summary data-action={action}>{ title }</summary>{ table(rows) }</details> } }
}

fn debts(group: &OpenGroup, book: &Ledger) -> Html {
    let summary = &group.view.summary;
    let owed = |debt: Debt| {
        let words = t!(
            "group-owes",
            debtor = name(summary, debt.debtor),
            creditor = name(summary, debt.creditor),
            stake = text::isolate(&debt.stake).into_owned(),
            times = debt.times
        );
        let pay = summary.own().map(|_| {
            button(
                "paid",
                t!("group-paid"),
                on_click(group, GroupCommand::Pay(debt)),
            )
        });
        html! { <li>{ line("", words) }{ pay }</li> }
    };
    let lines: Vec<Html> = book
        .debts()
        .into_iter()
        .take(4 * LATEST)
        .map(owed)
        .collect();
    html! { if !lines.is_empty() { { section(t!("stake"), html! { <ul class="items">{ for lines }</ul> }) } } }
}

fn player(summary: &Summary, who: Option<&Who>) -> String {
    match who {
        Some(Who(Some(id), _)) => summary.name_of(*id).unwrap_or_default().to_owned(),
        Some(Who(None, name)) if !name.is_empty() => name.clone(),
        Some(_) => t!("somebody"),
        None => t!("bot"),
    }
}

fn game(group: &OpenGroup, (game, is_struck): &(GameResult, bool)) -> Html {
    let summary = &group.view.summary;
    let side = |has_won: bool| {
        let seats = game.seats.iter().filter(|it| it.2 == has_won);
        text::list(seats.map(|it| text::isolate(&player(summary, it.0.as_ref())).into_owned()))
    };
    let title = t!("group-game", winners = side(true), losers = side(false));
    let about = format!("{} · {}", text::of("game", game.game), game_date(game.id));
    let (action, label) = if *is_struck {
        ("restore", t!("group-restore"))
    } else {
        ("strike", t!("group-strike"))
    };
    let strike = Button::new(action, "button").show(
        label,
        on_click(group, GroupCommand::Strike(game.id, !is_struck)),
    );
    html! {
        <li key={game.id.to_string()} class={is_struck.then_some("struck")}>
            { titled(title, about) }{ summary.own().map(|_| strike) }
        </li>
    }
}

/// A line for each player of each game that counts.
fn spreadsheet(book: &Ledger, summary: &Summary) -> Vec<u8> {
    let heads = [
        t!("group-csv-game"),
        t!("group-date"),
        t!("which-game"),
        t!("group-csv-player"),
        t!("score"),
        t!("group-won"),
        t!("stake"),
    ];
    let mut rows = vec![Vec::from(heads.map(Cell::Text))];
    for ((game, _), number) in book
        .within(ALL_TIME)
        .filter(|(_, is_struck)| !is_struck)
        .zip(1..)
    {
        rows.extend(game.seats.iter().map(|(who, score, has_won)| {
            vec![
                Cell::Number(number),
                Cell::Text(clock::iso_date(game.time())),
                Cell::Text(text::of("game", game.game)),
                Cell::Text(player(summary, who.as_ref())),
                Cell::Number(*score),
                Cell::Number((*has_won).into()),
                if game.stake.is_empty() {
                    Cell::Empty
                } else {
                    Cell::Text(game.stake.clone())
                },
            ]
        }));
    }
    csv(&rows)
}
