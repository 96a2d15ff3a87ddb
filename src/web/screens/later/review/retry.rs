//! A mistake put to the player again, with only what they could know at the time.

use yew::prelude::*;

use super::{request::Request, study::Study};
use crate::{
    coach::{Alternative, GradedAction},
    play::{Host, HostSettings, Player, SeatMove, rewound},
    rules::{Action, Move},
    text::{self, t},
    web::{
        platform::{self, Task, worker::ask},
        table::{Note, TutorTable},
        ui::{button, primary},
    },
    worker::Assess,
};

/// What a second try came to.
#[derive(Clone, Copy)]
pub enum SecondTry {
    Right,
    /// It gives up these expected points.
    Wrong(f32),
    Ungraded,
}

pub struct Retry {
    /// The index of the mistaken action.
    pub at: usize,
    host: Host,
    tried: Option<Action>,
    pub result: Option<SecondTry>,
    grading: Option<Task>,
}

impl Retry {
    /// None until the review has graded the action at index `at`.
    pub fn new(study: &Study, at: usize) -> Option<Retry> {
        let game = rewound(&study.saved.game, study.number, study.moment(at)?.at)?;
        let mut players = study.saved.players.clone();
        if !players.people().any(|seat| seat == study.seat) {
            *players.0.get_mut(study.seat.index())? = Player::Human(study.cast().name(study.seat));
        }
        let host = Host::new(game, players, HostSettings::default());
        Some(Retry {
            at,
            host,
            tried: None,
            result: None,
            grading: None,
        })
    }

    /// Puts the question again.
    pub fn reset(&mut self) {
        self.host.rewind(self.at);
        (self.tried, self.result, self.grading) = (None, None, None);
    }

    /// Grades a try as the review did, or has the worker weigh it if the review did not.
    pub fn take(&mut self, study: &Study, sent: SeatMove, judged: Callback<SecondTry>) {
        let (Move::Act(action), Some(moment)) = (sent.step, study.moment(self.at)) else {
            return;
        };
        // Any other action would go on to show cards.
        if matches!(action, Action::Play(..)) && self.host.apply(sent).is_err() {
            return;
        }
        let is_like = |other: &&Alternative| match action {
            Action::Play(card, _) => other.cards.contains(card),
            _ => other.action == action,
        };
        let result =
            moment
                .grade
                .alternatives
                .iter()
                .find(is_like)
                .map(|other| match other.is_right {
                    true => SecondTry::Right,
                    false => SecondTry::Wrong((moment.grade.best_expected - other.expected).abs()),
                });
        let job = Assess::retry(&study.deal, moment.at, action);
        let grading = async move {
            judged.emit(match ask(&job).await {
                Ok(GradedAction { grade, .. }) if grade.verdict.is_mistake() => {
                    SecondTry::Wrong(grade.lost)
                }
                Ok(_) => SecondTry::Right,
                Err(_) => SecondTry::Ungraded,
            });
        };
        (self.tried, self.result) = (Some(action), result);
        self.grading = result.is_none().then(|| platform::spawn(grading));
    }

    pub fn draw(&self, study: &Study, to: &Callback<Request>) -> Option<Html> {
        let send = |request: Request| to.reform(move |_| request);
        let at = self.at;
        let moment = study.moment(self.at)?;
        let again = || {
            let answer = button("answer", t!("show-answer"), send(Request::Answer(at)));
            vec![
                primary("retry", t!("try-again"), send(Request::Retry(at))),
                answer,
            ]
        };
        let note = match (self.result, self.tried) {
            (Some(SecondTry::Right), tried) => {
                let best = moment.grade.best;
                let why = match tried {
                    Some(Action::Play(card, _)) if best.cards().contains(card) => {
                        moment.grade.why.reason.map(text::reason)
                    }
                    Some(action) if action == best => moment.grade.why.reason.map(text::reason),
                    _ => Some(t!(
                        "retry-also",
                        advice = text::advice(best, moment.grade.why)
                    )),
                };
                let praise = format!("{} {}", t!("well-done"), why.unwrap_or_default());
                Note::new(
                    praise,
                    vec![primary(
                        "finish",
                        t!("back-to-review"),
                        send(Request::Answer(at)),
                    )],
                )
            }
            (Some(SecondTry::Wrong(lost)), _) => {
                Note::new(t!("retry-wrong", points = text::roughly(lost)), again())
            }
            (Some(SecondTry::Ungraded), _) => Note::new(t!("coach-failed"), again()),
            (None, Some(_)) => Note::new(
                t!("thinking"),
                vec![button("cancel", t!("cancel"), send(Request::Retry(at)))],
            ),
            (None, None) => Note::new(
                t!("retry-ask", points = text::roughly(moment.grade.lost)),
                Vec::new(),
            ),
        };
        Some(html! {
            <TutorTable title={t!("try-again")} subtitle={study.frame_name(study.frame_of(at))}
                update={self.host.update_for(study.seat)} {note} on_move={to.reform(Request::Try)}
                on_leave={send(Request::Look(at))} />
        })
    }
}
