//! A finished challenge: the link to send, and each friend's result beside the player's.

use yew::prelude::*;

use crate::{
    store::{BOTS_VERSION, ChallengeAttempt, ChallengeTerms, SavedGame},
    text::{self, t},
    web::{
        platform::{
            self, history::use_game, place, rooms::FriendSettings, route::Route, worker::ask,
        },
        ui::{
            Icon,
            challenge::{comparison, result_link, rival_name},
            field, line, link, page_awaiting, problem,
            records::deal_links,
            section,
        },
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: String,
}

#[component]
pub fn ResultScreen(Props { id }: &Props) -> Html {
    let (found, name) = (
        use_game(id.clone()),
        use_state(|| FriendSettings::get().name),
    );
    let Some(found) = found else {
        return Html::default();
    };
    let Some((saved, challenge)) = found
        .as_ref()
        .and_then(|it| Some((it, it.challenge.as_ref()?)))
    else {
        return problem(t!("not-found"), &t!("game-missing"));
    };
    if !saved.is_finished() {
        place::replace(&Route::table(saved).href());
        return Html::default();
    }
    let rename = name.setter().to_callback().reform(|name: String| {
        FriendSettings::change(|settings| settings.name.clone_from(&name));
        name
    });
    let rivals = challenge.rivals.iter().rev().map(|rival| {
        let audit = challenge.met_the_same_bots(rival).then(|| {
            html! { <Audit terms={challenge.terms.clone()} rival={rival.clone()} /> }
        });
        let content = html! { <>{ comparison(saved, Some(rival)) }{ audit }</> };
        section(
            t!("pair", first = t!("you"), second = rival_name(rival)),
            content,
        )
    });
    let advice = if challenge.rivals.is_empty() {
        t!("challenge-send")
    } else {
        t!("challenge-send-back")
    };
    let send = html! {
        <>
            { line("", advice) }
            { field("name", t!("your-name"), &name, String::new(), &rename) }
            { result_link(saved, &name) }
        </>
    };
    let again = Route::NewChallenge.for_game(saved.variant());
    let content = html! {
        <>
            { line("fine", facts(saved, &challenge.terms)) }
            if challenge.rivals.is_empty() {
                { section(t!("result"), comparison(saved, None)) }
            }
            { for rivals }
            { section(t!("send-link"), send) }
            if saved.game.standing().played > 0 {
                { section(t!("review"), deal_links(saved)) }
            }
            { link(again, "button", Icon::TARGET, t!("challenge-again")) }
        </>
    };
    page_awaiting("game-over", t!("challenge"), content)
}

fn facts(saved: &SavedGame, terms: &ChallengeTerms) -> String {
    [
        text::of("game", saved.variant()),
        text::of("level", terms.level),
    ]
    .join(" · ")
}

#[derive(PartialEq, Properties)]
struct AuditProps {
    terms: ChallengeTerms,
    rival: ChallengeAttempt,
}

/// A link is easily written by hand, with bots that throw their aces away. So where it claims this
/// release's bots, they are asked for each of their moves again.
#[component]
fn Audit(AuditProps { terms, rival }: &AuditProps) -> Html {
    let verdict = use_state(|| None);
    let (terms, set) = (terms.clone(), verdict.setter());
    use_effect_with(rival.clone(), move |rival| {
        set.set(None);
        let task = (rival.bots == BOTS_VERSION).then(|| {
            let moves = rival.bot_moves(&terms);
            platform::spawn(async move {
                for (request, claimed) in moves {
                    match ask(&request).await {
                        Ok(action) if action == claimed => {}
                        Ok(_) => return set.set(Some(false)),
                        Err(_) => return,
                    }
                }
                set.set(Some(true));
            })
        });
        move || drop(task)
    });
    let (state, class, words) = match *verdict {
        Some(true) => ("passed", "fine", t!("challenge-audited")),
        Some(false) => ("failed", "trouble-line", t!("challenge-audit-failed")),
        None => ("none", "unseen", String::new()),
    };
    html! { <p {class} role="status" data-audit={state}>{ words }</p> }
}
