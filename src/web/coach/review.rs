//! The review of one deal: it finds the game, keeps the worker busy, and takes the player's requests.

use yew::prelude::*;

use super::{
    parts::status,
    retry::{Attempt, Retry},
    single,
    study::{Study, Work},
};
use crate::{
    cards::Seat,
    coach::{GradedAction, MasterReplay},
    rules::{Action, Variant},
    store::{GameId, SavedGame},
    text::t,
    web::{
        platform::{self, Task, history, storage, worker::ask},
        route::Route,
        ui::{focus, page_under},
    },
    worker::Assess,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The game's id.
    pub id: String,
    /// The deal's index in it.
    pub deal: usize,
}

#[derive(Clone)]
pub enum Message {
    /// The game, and the address to go back to.
    Found(Option<Box<(SavedGame, String)>>),
    Graded(Option<Box<GradedAction>>),
    MasterMade(Option<i32>),
    Cancel,
    CarryOn,
    Sit(Seat),
    /// Steps to a frame.
    Show(usize),
    /// Goes to an action's frame and brings it into view.
    Look(usize),
    Answer(usize),
    Retry(usize),
    Try(Action),
    Judged(Attempt),
    Replay,
}

pub struct Review {
    study: Option<Study>,
    back: String,
    retry: Option<Retry>,
    /// The search for the game, and then the worker's present job.
    task: Option<Task>,
    /// Whether the verdict is to get the focus once it is drawn.
    looking: bool,
}

/// A game still on a table is newer than its entry in the history.
async fn find(id: String) -> Option<(SavedGame, String)> {
    let id = GameId::try_from(id).ok()?;
    let playing = |game| Some((storage::load(game).filter(|saved| saved.id == id)?, Route::Play { game }.href()));
    match Variant::ALL.into_iter().find_map(playing).or_else(|| single::find(id)) {
        Some(found) => Some(found),
        None => Some((history::game(id).await?, Route::History.href())),
    }
}

async fn play_out(replay: Option<MasterReplay>) -> Option<i32> {
    let mut replay = replay?;
    while let Some(level) = replay.level_on_turn() {
        let action = platform::bots::choose(level, replay.game()).await;
        replay.apply(action).ok()?;
    }
    replay.made()
}

impl Component for Review {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Review>) -> Review {
        let (id, link) = (context.props().id.clone(), context.link().clone());
        let task = platform::spawn(async move { link.send_message(Message::Found(find(id).await.map(Box::new))) });
        Review { study: None, back: Route::History.href(), retry: None, task: Some(task), looking: false }
    }

    fn update(&mut self, context: &Context<Review>, message: Message) -> bool {
        let (to, number) = (context.link().callback(|message| message), context.props().deal);
        match (message, &mut self.study) {
            (Message::Found(found), _) => {
                if let Some((saved, back)) = found.map(|found| *found) {
                    let is_latest = saved.game.deals().count() - 1 == number;
                    self.back = if is_latest { back } else { Route::History.href() };
                    self.study = Study::new(saved, number, None);
                }
                self.carry_on(to);
            }
            (_, None) => return false,
            (Message::Graded(Some(moment)), Some(study)) => {
                study.review.add(*moment);
                self.carry_on(to);
            }
            (Message::MasterMade(made @ Some(_)), Some(study)) => (study.masters, study.work) = (made, Work::Done),
            (Message::Graded(None) | Message::MasterMade(None), Some(study)) => study.work = Work::Failed,
            (Message::Cancel, Some(study)) => (self.task, study.work) = (None, Work::Cancelled),
            (Message::CarryOn, _) => self.carry_on(to),
            (Message::Sit(seat), Some(study)) => {
                self.study = Study::new(study.saved.clone(), number, Some(seat));
                self.carry_on(to);
            }
            (Message::Show(frame), Some(study)) => study.show(frame),
            (Message::Look(at), Some(study)) => {
                study.show(study.frame_of(at));
                (self.retry, self.looking) = (None, true);
            }
            (Message::Answer(at), Some(study)) => {
                study.answered.push(at);
                to.emit(Message::Look(at));
            }
            (Message::Retry(at), _) => self.retry = Some(Retry::new(at)),
            (Message::Try(action), Some(study)) => {
                let moment = self.retry.as_ref().and_then(|retry| study.moment(retry.at));
                self.retry = moment.map(|moment| Retry::trying(study, moment, action, to));
            }
            (Message::Judged(attempt), _) => self.retry.iter_mut().for_each(|retry| retry.attempt = Some(attempt)),
            (Message::Replay, _) => single::forget_linked(),
        }
        true
    }

    fn view(&self, context: &Context<Review>) -> Html {
        let to = context.link().callback(|message| message);
        let content = match &self.study {
            Some(study) => match self.retry.as_ref().and_then(|retry| retry.draw(study, &to)) {
                Some(table) => return table,
                None => study.draw(&to),
            },
            None => status("fine", if self.task.is_some() { t!("loading") } else { t!("review-missing") }),
        };
        page_under(self.back.clone(), t!("review"), content)
    }

    fn rendered(&mut self, _: &Context<Review>, _: bool) {
        if std::mem::take(&mut self.looking) {
            focus::first_of(&[".judgement"]);
            focus::find(".diagram").inspect(|diagram| diagram.scroll_into_view());
        }
    }
}

impl Review {
    /// Sets the worker its next job: each decision in turn, and then Master's play of the same cards.
    fn carry_on(&mut self, to: Callback<Message>) {
        self.task = self.study.as_mut().map(|study| {
            study.work = Work::Running;
            if let Some(at) = study.review.pending() {
                let job = Assess::of(&study.deal, at);
                return platform::spawn(async move { to.emit(Message::Graded(ask(&job).await.ok().map(Box::new))) });
            }
            if let Some(found) = study.review.summary().filter(|_| study.cast().you().is_some()) {
                history::set_review(study.saved.id, study.number, found);
            }
            let replay = MasterReplay::new(&study.saved, study.number, study.seat);
            platform::spawn(async move { to.emit(Message::MasterMade(play_out(replay).await)) })
        });
    }
}
