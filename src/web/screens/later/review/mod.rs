//! The review of one deal: it finds the game, keeps the worker busy, and takes the player's
//! requests.

mod account;
mod diagram;
mod perche;
mod request;
mod retry;
mod study;
mod verdict;

use futures::FutureExt;
use yew::prelude::*;

use self::{
    request::Request,
    retry::{Retry, SecondTry},
    study::{Study, Work},
};
use crate::{
    coach::{GradedAction, MasterReplay},
    store::{SavedGame, Slot},
    text::t,
    web::{
        platform::{
            self, Task, bots, clock, frame, history, place,
            route::{self, Route},
            storage, tables,
            worker::ask,
        },
        ui::{focus, page_over, status},
    },
    worker::Assess,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The game's id.
    pub id: String,
    /// The deal's index in it.
    pub deal: usize,
    /// The index of the action being tried again. It is in the address, so that Back leaves only
    /// the retry.
    pub retry: Option<usize>,
    /// The index of the action to open at.
    pub at: Option<usize>,
}

impl Props {
    fn href(&self) -> String {
        Route::Review {
            id: self.id.clone(),
            deal: self.deal,
        }
        .href()
    }
}

pub enum Message {
    Found(Option<Box<SavedGame>>),
    Graded(Option<Box<GradedAction>>),
    MasterMade(Option<i32>),
    Judged(SecondTry),
    Asked(Request),
}

pub struct ReviewScreen {
    study: Option<Study>,
    /// Where the arrow leads if the app was opened here.
    parent: Route,
    retry: Option<Retry>,
    /// Whether the screen opened on a retry, so that Back does not lead to the review.
    is_practice: bool,
    /// The search for the game, and then the worker's present job.
    task: Option<Task>,
    /// Whether the verdict is to get the focus once it is drawn.
    looking: bool,
    scrolling: Option<Task>,
}

async fn play_out(replay: Option<MasterReplay>) -> Option<i32> {
    let mut replay = replay?;
    while let Some(request) = replay.host.bot_request() {
        replay
            .host
            .apply_on_turn(bots::choose(request).await)
            .ok()?;
    }
    replay.made()
}

impl Component for ReviewScreen {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<ReviewScreen>) -> ReviewScreen {
        let id = context.props().id.parse();
        let found = context.link().callback(Message::Found);
        let find = async move { history::game(id.ok()?).await.map(Box::new) };
        let task = Some(platform::spawn(find.map(move |saved| found.emit(saved))));
        ReviewScreen {
            study: None,
            parent: Route::History,
            retry: None,
            is_practice: context.props().retry.is_some(),
            task,
            looking: false,
            scrolling: None,
        }
    }

    fn changed(&mut self, context: &Context<ReviewScreen>, _: &Props) -> bool {
        self.follow_address(context);
        true
    }

    fn update(&mut self, context: &Context<ReviewScreen>, message: Message) -> bool {
        let number = context.props().deal;
        match (message, &mut self.study) {
            (Message::Found(found), _) => {
                if let Some(saved) = found {
                    let is_at_table =
                        tables::at(Slot::of(&saved)).is_some_and(|playing| playing.id == saved.id);
                    if is_at_table && saved.game.deals().count() - 1 == number {
                        self.parent = Route::table(&saved);
                    }
                    self.study = Study::new(*saved, number, None);
                    if let Some(study) = &mut self.study {
                        let asked = context.props().at.or(context.props().retry);
                        let frame = place::recall().or(asked.map(|at| study.frame_of(at)));
                        frame.into_iter().for_each(|frame| study.show(frame));
                    }
                }
                self.carry_on(context);
            }
            (_, None) => return false,
            (Message::Graded(Some(moment)), Some(study)) => {
                study.add(*moment);
                self.carry_on(context);
                self.follow_address(context);
            }
            (Message::MasterMade(made @ Some(_)), Some(study)) => {
                (study.masters, study.work) = (made, Work::Done)
            }
            (Message::Graded(None) | Message::MasterMade(None), Some(study)) => {
                study.work = Work::Failed
            }
            (Message::Judged(result), _) => self
                .retry
                .iter_mut()
                .for_each(|retry| retry.result = Some(result)),
            (Message::Asked(request), _) => self.answer(context, request),
        }
        true
    }

    fn view(&self, context: &Context<ReviewScreen>) -> Html {
        let to = context.link().callback(Message::Asked);
        let content = match &self.study {
            Some(study) => match self.retry.as_ref().and_then(|retry| retry.draw(study, &to)) {
                Some(table) => return table,
                None if context
                    .props()
                    .retry
                    .is_some_and(|at| study.review.decisions.contains(&at)) =>
                {
                    study.draw_headway(&to)
                }
                None => study.draw(&to),
            },
            None => status(
                "fine",
                if self.task.is_some() {
                    t!("loading")
                } else {
                    t!("review-missing")
                },
            ),
        };
        page_over(&self.parent, t!("review"), content)
    }

    fn rendered(&mut self, _: &Context<ReviewScreen>, _: bool) {
        if self.retry.is_none() && std::mem::take(&mut self.looking) {
            let look = || {
                focus::first_of(&[".judgement"]);
                focus::find(".diagram").inspect(|diagram| diagram.scroll_into_view());
            };
            look();
            // Coming back from a retry, the app has yet to restore the scroll and the focus.
            self.scrolling = Some(platform::spawn(frame::before_paint().map(move |()| look())));
        }
    }
}

impl ReviewScreen {
    fn answer(&mut self, context: &Context<ReviewScreen>, request: Request) {
        let (props, Some(study)) = (context.props(), &mut self.study) else {
            return;
        };
        match (request, &mut self.retry) {
            (Request::Cancel, _) => (self.task, study.work) = (None, Work::Cancelled),
            (Request::CarryOn, _) => self.carry_on(context),
            (Request::Sit(seat), _) => {
                self.study = Study::new(study.saved.clone(), props.deal, Some(seat));
                self.carry_on(context);
            }
            (Request::Show(frame), _) => {
                study.show(frame);
                place::keep(&frame);
            }
            (Request::Look(at) | Request::Answer(at), retry) => {
                study
                    .answered
                    .extend(matches!(request, Request::Answer(_)).then_some(at));
                study.show(study.frame_of(at));
                study.chosen = Some(at);
                if !std::mem::replace(&mut self.looking, true) && retry.is_some() {
                    match request {
                        Request::Answer(_) if std::mem::take(&mut self.is_practice) => {
                            place::replace(&props.href())
                        }
                        _ => place::back_or(&props.href()),
                    }
                }
            }
            (Request::SumUp, _) => {
                focus::first_of(&[".account"]);
                focus::find(".account").inspect(|account| account.scroll_into_view());
            }
            (Request::ShowMe(at), _) => study.illustrated = at,
            (Request::Retry(_), Some(retry)) => retry.reset(),
            (Request::Retry(at), None) => route::go_to(&format!("{}?retry={at}", props.href())),
            (Request::Try(sent), Some(retry)) => {
                retry.take(study, sent, context.link().callback(Message::Judged))
            }
            (Request::Try(_), None) => {}
            (Request::Replay, _) => drop(
                study
                    .saved
                    .link_to(study.number, study.seat)
                    .map(tables::begin_shared),
            ),
        }
    }

    /// Opens or closes the retry.
    fn follow_address(&mut self, context: &Context<ReviewScreen>) {
        let at = context.props().retry;
        if at != self.retry.as_ref().map(|retry| retry.at) {
            self.retry = self
                .study
                .as_ref()
                .zip(at)
                .and_then(|(study, at)| Retry::new(study, at));
        }
    }

    /// Sets the worker its next job: each decision in turn, and then Master's play of the same
    /// cards.
    fn carry_on(&mut self, context: &Context<ReviewScreen>) {
        let link = context.link().clone();
        self.task = self.study.as_mut().map(|study| {
            study.work = Work::Running;
            if let Some(at) = study.review.pending() {
                let job = Assess::of(&study.deal, at);
                return platform::spawn(async move {
                    link.send_message(Message::Graded(ask(&job).await.ok().map(Box::new)))
                });
            }
            if let Some(found) = study
                .review
                .summary()
                .filter(|_| study.cast().you().is_some())
            {
                history::file(vec![SavedGame {
                    reviews: [(study.number, found)].into(),
                    ..study.saved.clone()
                }]);
                let is_own = study.cast().you() == Some(study.seat);
                if let Some(worst) = study.review.costliest().first().filter(|_| is_own) {
                    let id = study.saved.id;
                    let deal = study.number;
                    storage::note_progress(|it| {
                        it.miss_in_play(id, deal, worst.at, clock::today())
                    });
                }
            }
            let replay = MasterReplay::new(
                &study.saved.game,
                &study.saved.players,
                study.number,
                study.seat,
            );
            platform::spawn(async move {
                link.send_message(Message::MasterMade(play_out(replay).await))
            })
        });
    }
}
