//! A deal under review: what has been found so far, and how it is drawn.

use strum::IntoStaticStr;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{
    account::account,
    diagram::diagram,
    perche::Perche,
    request::{Request, Send},
    verdict::{badge, verdict},
};
use crate::{
    cards::Seat,
    coach::{DealReview, Gap, GradedAction, Repeats, score},
    record::Observation,
    rules::{Action, GameDeal},
    stage::{Cast, Frame},
    store::{GameKind, SavedGame},
    text::{self, t},
    web::{
        platform::{people, route::address},
        ui::{
            Button, CopyButton, Icon, ShowMe, action_label, all, block, button,
            chart::{Chart, Mark, points_range},
            choices, line, section, status, titled,
        },
    },
    worker::Illustrate,
};

/// How many of the costliest moments are listed.
const LISTED: usize = 3;

/// How far the worker has got.
#[derive(Clone, Copy, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Work {
    Running,
    Cancelled,
    Failed,
    Done,
}

pub struct Study {
    pub saved: SavedGame,
    /// The deal's index in its game.
    pub number: usize,
    pub deal: GameDeal,
    pub seat: Seat,
    pub review: DealReview,
    /// What Master made of the same cards.
    pub masters: Option<i32>,
    pub work: Work,
    /// The mistakes whose answers have been asked for, by action.
    pub answered: Vec<usize>,
    /// The mistake whose two lines are on show.
    pub illustrated: Option<usize>,
    /// The index of the frame on show.
    pub showing: usize,
    /// The decision to judge, where that frame has several.
    pub chosen: Option<usize>,
    /// Whether the player or the address has chosen a frame.
    is_steered: bool,
    frames: Vec<Frame>,
}

impl Study {
    /// None unless the deal is over or is an analysis: a review must not open hands that are still
    /// in play.
    pub fn new(saved: SavedGame, number: usize, seat: Option<Seat>) -> Option<Study> {
        let deal = saved
            .game
            .deals()
            .nth(number)
            .filter(|deal| deal.state.table().is_over() || saved.kind == GameKind::Analysis)?
            .clone();
        let seat = seat
            .or_else(|| saved.players.people().next())
            .unwrap_or_default();
        let review = DealReview::new(&deal, seat);
        let frames = Frame::all(&deal);
        let masters = None;
        let work = Work::Running;
        let answered = Vec::new();
        (!frames.is_empty()).then_some(Study {
            saved,
            number,
            deal,
            seat,
            review,
            masters,
            work,
            answered,
            illustrated: None,
            showing: 0,
            chosen: None,
            is_steered: false,
            frames,
        })
    }

    pub fn cast(&self) -> Cast {
        people::cast(&self.saved.players)
    }

    pub fn moment(&self, at: usize) -> Option<&GradedAction> {
        self.review.moments.iter().find(|moment| moment.at == at)
    }

    /// The index of the frame with the action at index `at`.
    pub fn frame_of(&self, at: usize) -> usize {
        self.frames
            .iter()
            .position(|frame| frame.actions.contains(&at))
            .unwrap_or(0)
    }

    pub fn show(&mut self, frame: usize) {
        self.showing = frame.min(self.frames.len() - 1);
        self.is_steered = true;
    }

    /// Takes a grade. With the last, it turns to the costliest mistake, unless the player has turned
    /// elsewhere.
    pub fn add(&mut self, moment: GradedAction) {
        self.review.add(moment);
        let costliest = self.review.costliest().first().map(|it| it.at);
        if let Some(at) = costliest.filter(|_| self.review.pending().is_none() && !self.is_steered)
        {
            self.show(self.frame_of(at));
            self.chosen = Some(at);
        }
    }

    /// The better action and why. Going from the costliest mistake down, no reason comes three times
    /// running.
    pub fn answer(&self, moment: &GradedAction) -> String {
        let mut repeats = Repeats::default();
        let mut telling = moment.grade.advice().into();
        for mistake in self.review.costliest() {
            if let Some((before, _)) = self.deal.steps().nth(mistake.at) {
                let told = repeats.tell(&before.turn_view(), mistake.grade.advice());
                telling = if mistake.at == moment.at {
                    told
                } else {
                    telling
                };
            }
        }
        text::hint(telling, &self.deal.setup.options())
    }

    /// Where "next" leads from a mistake: to the next costliest, or else to the sum of it all.
    fn after(&self, moment: &GradedAction) -> Request {
        let mistakes = self.review.costliest().into_iter();
        let next = mistakes.skip_while(|it| it.at != moment.at).nth(1);
        next.map_or(Request::SumUp, |it| Request::Look(it.at))
    }

    pub fn frame_name(&self, frame: usize) -> String {
        self.frames[frame].trick().map_or_else(
            || t!("before-play"),
            |number| t!("trick-number", number = number),
        )
    }

    /// How the grading is going, with no card in sight: for a retry that awaits its grade.
    pub fn draw_headway(&self, to: &Callback<Request>) -> Html {
        block(
            "leaf",
            vec![self.progress(&|request| to.reform(move |_| request))],
        )
    }

    pub fn draw(&self, to: &Callback<Request>) -> Html {
        let send: Send<'_> = &|request| to.reform(move |_| request);
        let cast = self.cast();
        let frame = &self.frames[self.showing];
        let decisions = self.chosen.iter().chain(&self.review.decisions);
        let decision = decisions.into_iter().find(|at| frame.actions.contains(at));
        let moment = decision.and_then(|&at| self.moment(at));
        let is_answered = |moment: &GradedAction| self.answered.contains(&moment.at);
        let advised = moment
            .filter(|moment| is_answered(moment))
            .map(|moment| moment.grade.best.cards());
        let judgement = match (moment, decision) {
            (Some(moment), _) => {
                let answer = is_answered(moment).then(|| self.answer(moment));
                verdict(moment, answer, self.after(moment), send)
            }
            (None, Some(_)) => line("fine", t!("not-graded")),
            (None, None) => line("fine", t!("no-choice")),
        };
        let others = (frame.actions.clone())
            .filter(|&at| !matches!(self.deal.actions[at], Action::Declare(_)));
        let is_anothers = |&at: &usize| Observation::before(&self.deal, at).seat != self.seat;
        let actions: Vec<usize> = others.filter(is_anothers).collect();
        let lines = self.illustrated.and_then(|at| {
            let grade = &self.moment(at)?.grade;
            Illustrate::new(Observation::before(&self.deal, at), grade.best, grade.why)
        });
        let graded = self.review.moments.len();
        let heading = format!(
            "{}. {}",
            self.frame_name(self.showing),
            frame.caption(&cast)
        );
        html! {
            <div class="review" data-review={<&str>::from(self.work)}
                data-graded={graded.to_string()}
                data-pending={(self.review.decisions.len() - graded).to_string()}>
                { block("overview", vec![self.seats(&cast, to), self.progress(send)]) }
                { diagram(frame, self.seat, &cast, advised.unwrap_or_default()) }
                <div class="leaf judgement" tabindex="-1" aria-live="polite">
                    { judgement }{ line("heading", heading) }
                    if !actions.is_empty() {
                        <Perche key={self.showing} deal={self.deal.clone()} {actions}
                            cast={cast.clone()} />
                    }
                </div>
                { self.stepper(moment, send) }
                { block("column afterword",
                    vec![self.same_cards(&cast, send), self.costliest(send), block("leaf course", vec![self.chart(to)])]) }
                if let Some(job) = lines {
                    <ShowMe {job} {cast} on_close={to.reform(|()| Request::ShowMe(None))} />
                }
            </div>
        }
    }

    /// Where several people played, the choice of whose play to review.
    fn seats(&self, cast: &Cast, to: &Callback<Request>) -> Html {
        if cast.you().is_some() {
            return Html::default();
        }
        let names = self
            .deal
            .state
            .table()
            .seats()
            .map(|seat| (seat.to_string(), cast.name(seat)))
            .collect();
        let pick = to.reform(|index| Request::Sit(Seat::new(index)));
        choices(
            "seat",
            t!("whose-play"),
            String::new(),
            names,
            Some(self.seat.index()),
            pick,
        )
    }

    fn progress(&self, send: Send<'_>) -> Html {
        let done = self.review.moments.len();
        let all = self.review.decisions.len();
        let news = match self.review.summary() {
            _ if self.work == Work::Failed => t!("coach-failed"),
            Some(found) => {
                let lost = text::roughly(f32::from(found.lost) / 100.0);
                t!(
                    "review-summary",
                    count = found.mistakes,
                    all = all,
                    points = lost
                )
            }
            None if self.work == Work::Running => t!("review-running"),
            None => t!("review-stopped", count = done, all = all),
        };
        let control = match self.work {
            Work::Running => button("cancel", t!("cancel"), send(Request::Cancel)),
            Work::Cancelled | Work::Failed => {
                button("carry-on", t!("resume"), send(Request::CarryOn))
            }
            Work::Done => Html::default(),
        };
        let bar = (self.work == Work::Running).then(|| {
            html! {
                <progress value={done.to_string()} max={(all + 1).to_string()}
                    aria-label={t!("review-running")} />
            }
        });
        block(
            "headway",
            vec![
                block("", vec![status("", news), bar.unwrap_or_default()]),
                control,
            ],
        )
    }

    fn chart(&self, to: &Callback<Request>) -> Html {
        let options = self.deal.setup.options();
        let last = self.frames.len() - 1;
        let mark = |at, value, missed| Mark {
            at,
            value,
            missed,
            name: self.frame_name(at),
        };
        let mut marks = Vec::new();
        for GradedAction { at, grade, .. } in &self.review.moments {
            marks.push(mark(
                self.frame_of(*at),
                grade.expected,
                grade.verdict.is_mistake().then_some(grade.best_expected),
            ));
        }
        if self.review.pending().is_none() && marks.last().is_none_or(|mark| mark.at < last) {
            marks.extend(self.review.made.map(|made| mark(last, made as f32, None)));
        }
        let range = points_range(&options);
        let title = text::for_game(
            "expected-points",
            options.variant(),
            &[("scale", text::scale(&options).into())],
        );
        let oninput = to.reform(|event: InputEvent| {
            Request::Show(
                event
                    .target_unchecked_into::<HtmlInputElement>()
                    .value_as_number() as usize,
            )
        });
        let slider = html! {
            <input type="range" min="0" max={last.to_string()} value={self.showing.to_string()}
                {oninput}
                aria-label={t!("step-through")} aria-valuetext={self.frame_name(self.showing)}
                style={format!("--places:{}", last + 1)} />
        };
        let chart = Chart {
            title: title.clone(),
            places: last + 1,
            range,
            marks,
            cursor: Some(self.showing),
        };
        all(vec![chart.draw(slider), line("fine", title)])
    }

    fn stepper(&self, moment: Option<&GradedAction>, send: Send<'_>) -> Html {
        let step = |action, label, icon: Icon, to: Option<usize>| {
            let button = Button::new(action, "button")
                .label(label)
                .enabled(to.is_some());
            button.show(icon.draw(), send(Request::Show(to.unwrap_or(0))))
        };
        let next = Some(self.showing + 1).filter(|&next| next < self.frames.len());
        let verdict = moment.map(|moment| badge(moment.grade.verdict));
        let parts = vec![
            step(
                "previous",
                t!("step-back"),
                Icon::BACK,
                self.showing.checked_sub(1),
            ),
            block(
                "",
                vec![
                    line("", self.frame_name(self.showing)),
                    verdict.unwrap_or_default(),
                ],
            ),
            step("next", t!("step-on"), Icon::FORWARD, next),
        ];
        block("dock stepper", parts)
    }

    fn costliest(&self, send: Send<'_>) -> Html {
        let rows = self
            .review
            .costliest()
            .into_iter()
            .take(LISTED)
            .map(|moment| {
                let cost = t!("cost", points = text::roughly(moment.grade.lost));
                let label = vec![
                    titled(self.frame_name(self.frame_of(moment.at)), cost),
                    action_label(moment.action, moment.action.cards()),
                    badge(moment.grade.verdict),
                ];
                let look =
                    Button::new("look", "look").show(all(label), send(Request::Look(moment.at)));
                block(
                    "costly",
                    vec![
                        look,
                        button("retry", t!("try-again"), send(Request::Retry(moment.at))),
                    ],
                )
            });
        let rows: Vec<Html> = rows.collect();
        if rows.is_empty() {
            Html::default()
        } else {
            section(t!("costliest"), all(rows))
        }
    }

    fn same_cards(&self, cast: &Cast, send: Send<'_>) -> Html {
        let options = self.deal.setup.options();
        let outcome = self.deal.state.outcome();
        let scored = outcome.map(|outcome| score(&options, &outcome, self.seat));
        let gap = (scored.zip(self.masters))
            .and_then(|(own, masters)| Gap::of(&self.review, &options, own, masters));
        let made = text::result_args(scored.unwrap_or(0), &options);
        let own = cast.about(self.seat, "same-own", &made);
        let masters = match self.masters {
            Some(points) => text::result("same-master", points, &options, &[]),
            None if self.work == Work::Running => t!("same-playing"),
            None => String::new(),
        };
        let link = self
            .saved
            .link_to(self.number, self.seat)
            .map(|link| link.to_string())
            .unwrap_or_default();
        let choices = html! {
            <div class="entries">
                <a class="button" data-action="replay" href={link.clone()}
                    onclick={send(Request::Replay)}>
                    { t!("replay-deal") }
                </a>
                <CopyButton action="share" label={t!("copy-link")} text={address(&link)} />
            </div>
        };
        let content = section(
            t!("same-cards"),
            all(vec![
                match self.review.made {
                    Some(_) => line("comparison", format!("{own} {masters}")),
                    None => line("comparison", t!("analysis-review-about")),
                },
                gap.map(account).unwrap_or_default(),
                choices,
            ]),
        );
        html! { <div class="account" tabindex="-1">{ content }</div> }
    }
}
