//! How a challenge stands.

use std::cmp::Ordering;

use yew::prelude::*;

use super::{Button, CopyButton, Icon, button, ledger, line, row};
use crate::{
    cards::Seat,
    store::{ChallengeAttempt, Comparison, Fork, SavedGame, Slot},
    text::{self, t},
    web::platform::{
        people,
        route::{Route, address, use_fragment},
        settings::use_settings,
        shell, storage, tables,
    },
};

pub fn rival_name(rival: &ChallengeAttempt) -> String {
    match rival.name.trim() {
        "" => t!("challenge-friend"),
        name => text::isolate(name).into_owned(),
    }
}

/// Says why the player and `rival` are not compared, if they are not.
fn other_bots(saved: &SavedGame, rival: &ChallengeAttempt) -> Option<String> {
    let is_fair = saved.challenge.as_ref()?.met_the_same_bots(rival);
    (!is_fair).then(|| t!("challenge-other-bots", name = rival_name(rival)))
}

/// Who has won, once the challenge is finished.
fn verdict(saved: &SavedGame, rival: &ChallengeAttempt) -> Option<String> {
    let order = Comparison::of(saved, Some(rival)).verdict();
    Some(match order.filter(|_| saved.is_finished())? {
        Ordering::Greater => t!("challenge-won"),
        Ordering::Equal => t!("challenge-drawn"),
        Ordering::Less => t!("challenge-lost", name = rival_name(rival)),
    })
}

/// What a challenge is called in a list: by the friends who have taken it.
pub fn title(saved: &SavedGame) -> String {
    let rivals = saved.challenge.iter().flat_map(|it| &it.rivals);
    match text::list(rivals.rev().map(rival_name)) {
        names if names.is_empty() => t!("challenge"),
        names => t!("challenge-with", names = names),
    }
}

/// How the player stands against each friend, a line for each, for a list of games.
pub fn standings(saved: &SavedGame) -> Vec<String> {
    let standing = |rival: &ChallengeAttempt| {
        let compared = Comparison::of(saved, Some(rival));
        let name = rival_name(rival);
        let Some(theirs) = compared.their_total() else {
            return t!("challenge-not-compared", name = name);
        };
        let own = text::number(compared.own_total());
        let scores = format!(
            "{}:\u{a0}{own} · {name}:\u{a0}{}",
            t!("you"),
            text::number(theirs)
        );
        [scores]
            .into_iter()
            .chain(verdict(saved, rival))
            .collect::<Vec<_>>()
            .join(" · ")
    };
    let rivals = saved.challenge.iter().flat_map(|it| &it.rivals);
    rivals.rev().map(standing).collect()
}

/// Says whose challenge this table is, and on what terms, until the player's first move.
#[component]
pub fn Greeting() -> Html {
    use_settings();
    storage::use_changes();
    let route = Route::of(&use_fragment());
    let dismissed = use_state(|| None);
    let Route::Resume { id } = route else {
        return Html::default();
    };
    let saved = id
        .parse()
        .ok()
        .and_then(|id| tables::at(Slot::Challenge(id)));
    let saved = saved.filter(|it| *dismissed != Some(it.id) && it.is_only_dealt());
    let Some((saved, words)) = saved.and_then(|it| greeting(&it).map(|words| (it, words))) else {
        return Html::default();
    };
    let dismiss = dismissed
        .setter()
        .to_callback()
        .reform(move |_| Some(saved.id));
    html! {
        <div data-notice="challenge">
            <p>{ words }</p>
            { Button::new("dismiss", "tool").label(t!("close")).show(Icon::CLOSE.draw(), dismiss) }
        </div>
    }
}

fn greeting(saved: &SavedGame) -> Option<String> {
    let challenge = saved.challenge.as_ref()?;
    let rival = challenge.rivals.last()?;
    let who = match rival.name.trim() {
        "" => t!("challenge-from-friend"),
        name => t!("challenge-from", name = name),
    };
    let terms = t!(
        "challenge-terms",
        count = challenge.terms.deals(),
        game = text::of("game", saved.variant()),
        level = text::of("level", challenge.terms.level)
    );
    Some(match challenge.met_the_same_bots(rival) {
        true => format!("{who} {terms}"),
        false => format!("{who} {}", t!("challenge-bots-changed")),
    })
}

/// The deals played so far, beside those of `rival`, and where the two first parted in each.
pub fn comparison(saved: &SavedGame, rival: Option<&ChallengeAttempt>) -> Html {
    let compared = Comparison::of(saved, rival);
    let other_bots = rival.and_then(|rival| other_bots(saved, rival));
    let name = rival.filter(|_| other_bots.is_none()).map(rival_name);
    let cells = |own, theirs: Option<i32>| {
        [Some(own), theirs]
            .into_iter()
            .flatten()
            .map(text::number)
            .collect()
    };
    let numbered = || {
        compared
            .deals
            .iter()
            .zip(1..)
            .map(|(deal, it)| (deal, t!("deal-number", number = it)))
    };
    let mut rows: Vec<Html> = numbered()
        .map(|(deal, title)| row("", title.into(), cells(deal.own, deal.theirs)))
        .collect();
    rows.push(row(
        "total",
        t!("total").into(),
        cells(compared.own_total(), compared.their_total()),
    ));
    let names = [t!("you")].into_iter().chain(name.clone()).collect();
    let verdict = rival.and_then(|rival| verdict(saved, rival));
    let forks = name.as_ref().map(|name| {
        let items = numbered().map(|(deal, title)| {
            let words = deal
                .fork
                .map_or_else(|| t!("challenge-alike"), |it| fork(saved, it, name));
            html! { <li><b>{ title }</b>{ " " }{ words }</li> }
        });
        html! { <ul class="forks">{ for items }</ul> }
    });
    html! {
        <div class="comparison" data-comparison={rival.map(|it| it.mark.to_string())}>
            { verdict.map(|verdict| line("outcome", verdict)) }
            if let Some(why) = other_bots { <p data-bots="different">{ why }</p> }
            { ledger(t!("challenge"), names, rows) }
            { forks }
        </div>
    }
}

fn fork(saved: &SavedGame, fork: Fork, name: &str) -> String {
    let when = fork
        .trick
        .map_or_else(|| t!("before-play"), |it| t!("trick-number", number = it));
    let own = text::action_name(fork.own);
    let theirs = text::action_name(fork.theirs);
    if fork.seat == Seat::default() {
        return t!(
            "challenge-fork",
            when = when,
            own = own,
            name = name,
            theirs = theirs
        );
    }
    let bot = people::cast(&saved.players).name(fork.seat);
    t!(
        "challenge-bot-fork",
        when = when,
        bot = bot,
        own = own,
        name = name,
        theirs = theirs
    )
}

/// The ways to send a finished challenge on, as somebody called `name`.
pub fn result_link(saved: &SavedGame, name: &str) -> Html {
    let Some(link) = saved.rival_link(name) else {
        return Html::default();
    };
    let link = AttrValue::from(address(&link.to_string()));
    let share = shell::can_share().then(|| {
        let (link, game) = (link.clone(), text::of("game", saved.variant()));
        let send = move |_| shell::share(&t!("challenge-message", game = game.as_str()), &link);
        button("share-result", t!("send-link"), send.into())
    });
    html! {
        <div class="entries" data-result-link={link.clone()}>
            { share }
            <CopyButton action="copy-result-link" label={t!("copy-invite")} text={link} />
        </div>
    }
}
