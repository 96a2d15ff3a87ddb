//! How a challenge stands.

use std::cmp::Ordering;

use yew::prelude::*;

use super::{CopyButton, button, ledger, line, row};
use crate::{
    cards::Seat,
    store::{Attempt, Comparison, Fork, SavedGame},
    text::{self, t},
    web::platform::{people, route::address, shell},
};

pub fn rival_name(rival: &Attempt) -> String {
    match rival.name.trim() {
        "" => t!("challenge-friend"),
        name => name.to_owned(),
    }
}

/// The deals played so far, beside those of `rival`, and where the two first parted in each.
pub fn comparison(saved: &SavedGame, rival: Option<&Attempt>) -> Html {
    let compared = Comparison::new(&saved.game, rival.map(|rival| &rival.game));
    let name = rival.map(rival_name);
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
    let verdict = compared
        .verdict()
        .filter(|_| saved.is_finished())
        .zip(name.as_ref());
    let verdict = verdict.map(|(order, name)| match order {
        Ordering::Greater => t!("challenge-won"),
        Ordering::Equal => t!("challenge-drawn"),
        Ordering::Less => t!("challenge-lost", name = name),
    });
    let forks = name.as_ref().map(|name| {
        let items = numbered().map(|(deal, title)| {
            let words = deal
                .fork
                .map_or_else(|| t!("challenge-alike"), |it| fork(saved, it, name));
            html! { <li><b>{ title }</b>{ " " }{ words }</li> }
        });
        html! { <ul class="forks">{ for items }</ul> }
    });
    let met = saved.challenge.as_ref().zip(rival);
    let has_other_bots = met.is_some_and(|(own, rival)| !own.met_the_same_bots(rival));
    html! {
        <div class="comparison" data-comparison={rival.map(|it| it.mark.to_string())}>
            { verdict.map(|verdict| line("outcome", verdict)) }
            { ledger(t!("challenge"), names, rows) }
            if has_other_bots {
                <p class="trouble-line" data-bots="different">{ t!("challenge-other-bots") }</p>
            }
            { forks }
        </div>
    }
}

fn fork(saved: &SavedGame, fork: Fork, name: &str) -> String {
    let when = fork
        .trick
        .map_or_else(|| t!("before-play"), |it| t!("trick-number", number = it));
    let (own, theirs) = (text::action_name(fork.own), text::action_name(fork.theirs));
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
