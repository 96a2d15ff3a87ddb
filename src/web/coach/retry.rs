//! A mistake put to the player again, with only what they could know at the time.

use yew::prelude::*;

use super::{
    drill::{Drill, Note},
    parts::{button, primary},
    review::Message,
    study::Study,
    verdict::answer,
};
use crate::{
    coach::{Alternative, GradedAction, rewound},
    rules::{Action, Move},
    text::{self, t},
    web::platform::{self, Task, worker::ask},
    worker::Assess,
};

/// What a second try came to.
#[derive(Clone, Copy)]
pub enum Attempt {
    Right,
    /// It gives up these expected points.
    Wrong(f32),
    Ungraded,
}

pub struct Retry {
    /// The index of the mistaken action.
    pub at: usize,
    tried: Option<Action>,
    pub attempt: Option<Attempt>,
    _grading: Option<Task>,
}

impl Retry {
    pub const fn new(at: usize) -> Retry {
        Retry { at, tried: None, attempt: None, _grading: None }
    }

    /// Grades `action` as the review did, or has the worker weigh it if the review did not.
    pub fn trying(study: &Study, moment: &GradedAction, action: Action, to: Callback<Message>) -> Retry {
        let is_like = |other: &&Alternative| match action {
            Action::Play(card, _) => other.cards.contains(card),
            _ => other.action == action,
        };
        let attempt = moment.grade.alternatives.iter().find(is_like).map(|other| match other.is_right {
            true => Attempt::Right,
            false => Attempt::Wrong((moment.grade.best_expected - other.expected).abs()),
        });
        let job = Assess::retry(&study.deal, moment.at, action);
        let grading = async move {
            to.emit(Message::Judged(match ask(&job).await {
                Ok(GradedAction { grade, .. }) if grade.verdict.is_mistake() => Attempt::Wrong(grade.lost),
                Ok(_) => Attempt::Right,
                Err(_) => Attempt::Ungraded,
            }));
        };
        Retry {
            at: moment.at,
            tried: Some(action),
            attempt,
            _grading: attempt.is_none().then(|| platform::spawn(grading)),
        }
    }

    pub fn draw(&self, study: &Study, to: &Callback<Message>) -> Option<Html> {
        let send = |message: Message| to.reform(move |_| message.clone());
        let (at, moment) = (self.at, study.moment(self.at)?);
        let mut game = rewound(&study.saved.game, study.number, at)?;
        if let Some(card @ Action::Play(..)) = self.tried {
            game.apply(Move::Act(card)).ok()?;
        }
        let again = || {
            let answer = button("answer", t!("show-answer"), send(Message::Answer(at)));
            vec![primary("retry", t!("try-again"), send(Message::Retry(at))), answer]
        };
        let note = match (self.attempt, self.tried) {
            (Some(Attempt::Right), tried) => {
                let best = moment.grade.best;
                let why = match tried {
                    Some(Action::Play(card, _)) if best.cards().contains(card) => moment.grade.reason.map(text::reason),
                    Some(action) if action == best => moment.grade.reason.map(text::reason),
                    _ => Some(t!("retry-also", advice = answer(moment))),
                };
                let praise = format!("{} {}", t!("well-done"), why.unwrap_or_default());
                Note::new(praise, vec![primary("finish", t!("back-to-review"), send(Message::Answer(at)))])
            }
            (Some(Attempt::Wrong(lost)), _) => Note::new(t!("retry-wrong", points = text::decimal(lost)), again()),
            (Some(Attempt::Ungraded), _) => Note::new(t!("coach-failed"), again()),
            (None, Some(_)) => {
                Note::new(t!("thinking"), vec![button("cancel", t!("cancel"), send(Message::Retry(at)))])
            }
            (None, None) => Note::new(t!("retry-ask", points = text::decimal(moment.grade.lost)), Vec::new()),
        };
        Some(html! {
            <Drill title={t!("try-again")} subtitle={study.frame_name(study.frame_of(at))} {game} seat={study.seat}
                cast={study.cast()} {note} on_action={to.reform(Message::Try)} on_leave={send(Message::Look(at))} />
        })
    }
}
