//! A challenge's screens, but for the table: setting one, following its links, and its result.

mod form;
mod result;

use yew::prelude::*;

use self::form::FormScreen;
pub use self::result::ResultScreen;
use crate::{
    play::Pace,
    store::{Challenge, ChallengeAttempt, ChallengeLink, ChallengeTerms, RivalLink, SavedGame},
    text::{self, t},
    web::{
        platform::{self, clock, history, place, route::Route, tables},
        ui::problem,
    },
};

/// The screen of a `#/challenge/` link.
pub fn start(fragment: &str) -> Html {
    match ChallengeLink::parse(fragment) {
        Ok(asked) if asked.is_complete() => html! { <Start key={fragment} {asked} /> },
        Ok(asked) => html! { <FormScreen key={fragment} {asked} /> },
        Err(error) => problem(t!("bad-link"), &text::link_problem(&error)),
    }
}

/// The screen of a `#/rival/` link.
pub fn answer(fragment: &str) -> Html {
    match RivalLink::parse(fragment) {
        Ok(link) => html! { <Answer key={fragment} {link} /> },
        Err(error) => problem(t!("bad-link"), &text::rival_problem(error)),
    }
}

#[derive(PartialEq, Properties)]
struct StartProps {
    asked: ChallengeLink,
}

/// The link is replaced by the table's address, so that a reload resumes.
#[component]
fn Start(&StartProps { asked }: &StartProps) -> Html {
    use_effect_with((), move |()| {
        let terms = asked.terms(platform::random_seed());
        let is_in_play = |saved: &SavedGame| saved.terms() == Some(&terms) && !saved.is_finished();
        let found = tables::all().into_iter().find(is_in_play);
        let saved = found.unwrap_or_else(|| begin(Challenge::new(terms), asked.link.pace));
        place::replace(&Route::table(&saved).href());
    });
    Html::default()
}

#[derive(PartialEq, Properties)]
struct AnswerProps {
    link: RivalLink,
}

#[component]
fn Answer(AnswerProps { link }: &AnswerProps) -> Html {
    use_effect_with(link.clone(), |link| {
        let link = link.clone();
        let task = platform::spawn(async move {
            let own = own_attempt(&link.terms, &link.attempt).await;
            place::replace(&Route::opening(&meet(own, link)).href());
        });
        move || drop(task)
    });
    Html::default()
}

fn begin(challenge: Challenge, pace: Option<Pace>) -> SavedGame {
    let id = challenge.terms.id(clock::now(), platform::random_seed());
    let saved = SavedGame {
        pace,
        ..SavedGame::of_challenge(id, challenge)
    };
    tables::begin(&saved);
    saved
}

/// The attempt on this device that a link is to be set beside: the link's own, or else the first
/// that was finished, since a later one knew the cards.
async fn own_attempt(terms: &ChallengeTerms, linked: &ChallengeAttempt) -> Option<SavedGame> {
    let games = history::latest(&|id| terms.may_have(id)).await;
    let tries = games.into_iter().filter(|it| it.terms() == Some(terms));
    tries.min_by_key(|it| {
        (
            ChallengeAttempt::mark_of(it.id) != linked.mark,
            !it.is_finished(),
            it.id,
        )
    })
}

fn meet(own: Option<SavedGame>, link: RivalLink) -> SavedGame {
    let Some(mut own) = own else {
        let mut challenge = Challenge::new(link.terms);
        challenge.meet(link.attempt);
        return begin(challenge, link.pace);
    };
    if let Some(challenge) = &mut own.challenge
        && ChallengeAttempt::mark_of(own.id) != link.attempt.mark
    {
        challenge.meet(link.attempt);
        tables::keep(&own);
    }
    own
}
