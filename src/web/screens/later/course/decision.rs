//! A mistake from one of the player's own games, put to them again on a later day.

use yew::prelude::*;

use crate::{
    cards::Seat,
    coach::Grade,
    play::{Host, HostSettings, SeatMove, rewound},
    rules::{Action, GameDeal, Move},
    store::{GameId, SavedGame},
    text::{self, t},
    web::{
        platform::{self, Task, history, place, route::Route, worker::ask},
        table::{Note, TutorTable},
        ui::{page_over, primary, records::game_date, status},
    },
    worker::Assess,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: GameId,
    pub deal: usize,
    /// The action's index in the deal.
    pub at: usize,
    /// Told whether the new try was right.
    pub on_answer: Callback<bool>,
    pub on_next: Callback<()>,
}

pub enum Message {
    Found(Option<Box<SavedGame>>),
    Tried(SeatMove),
    Graded(Option<Box<Grade>>),
}

struct Position {
    deal: GameDeal,
    host: Host,
    seat: Seat,
}

impl Position {
    /// None if the game no longer has a person's decision there.
    fn new(saved: SavedGame, deal: usize, at: usize) -> Option<Position> {
        let played = saved.game.deals().nth(deal)?;
        let game = rewound(&saved.game, deal, at).filter(|_| at < played.actions.len())?;
        let seat = game.turn()?;
        saved.players.people().find(|&it| it == seat)?;
        Some(Position {
            deal: played.clone(),
            host: Host::new(game, saved.players, HostSettings::default()),
            seat,
        })
    }
}

enum Stage {
    Asking,
    Grading,
    Graded(Box<Grade>),
    Failed,
}

pub struct DecisionScreen {
    position: Option<Position>,
    stage: Stage,
    /// The search for the game, and then the grading.
    _task: Task,
}

impl Component for DecisionScreen {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<DecisionScreen>) -> DecisionScreen {
        let id = context.props().game;
        let found = context.link().callback(Message::Found);
        let find = async move { found.emit(history::game(id).await.map(Box::new)) };
        DecisionScreen {
            position: None,
            stage: Stage::Asking,
            _task: platform::spawn(find),
        }
    }

    fn update(&mut self, context: &Context<DecisionScreen>, message: Message) -> bool {
        let props = context.props();
        match (message, &mut self.position) {
            (Message::Found(saved), _) => {
                self.position = saved.and_then(|it| Position::new(*it, props.deal, props.at));
                if self.position.is_none() {
                    props.on_next.emit(());
                }
            }
            (Message::Tried(sent), Some(position)) => {
                let Move::Act(action) = sent.step else {
                    return false;
                };
                // Any other action would go on to show cards.
                if matches!(action, Action::Play(..)) && position.host.apply(sent).is_err() {
                    return false;
                }
                let job = Assess::retry(&position.deal, props.at, action);
                let graded = context.link().callback(Message::Graded);
                self.stage = Stage::Grading;
                self._task = platform::spawn(async move {
                    graded.emit(ask(&job).await.ok().map(|it| Box::new(it.grade)));
                });
            }
            (Message::Graded(Some(grade)), _) => {
                props.on_answer.emit(!grade.verdict.is_mistake());
                self.stage = Stage::Graded(grade);
            }
            (Message::Graded(None), _) => self.stage = Stage::Failed,
            (Message::Tried(_), None) => return false,
        }
        true
    }

    fn view(&self, context: &Context<DecisionScreen>) -> Html {
        let props = context.props();
        let Some(Position { host, seat, .. }) = &self.position else {
            return page_over(
                &Route::Improve,
                t!("revision"),
                status("fine", t!("loading")),
            );
        };
        let leave = Callback::from(|_| place::back_or(&Route::Improve.href()));
        let next = vec![primary(
            "next-step",
            t!("go-on"),
            props.on_next.reform(drop),
        )];
        let back = vec![primary("cancel", t!("back"), leave.clone())];
        let note = match &self.stage {
            Stage::Asking => Note::new(t!("revision-ask"), Vec::new()),
            Stage::Grading => Note::new(t!("thinking"), back),
            Stage::Failed => Note::new(t!("coach-failed"), back),
            Stage::Graded(grade) if grade.verdict.is_mistake() => {
                let advice = text::instruction(grade.best);
                let why = grade.why.reason.map(text::reason).unwrap_or_default();
                Note {
                    marked: grade.best.cards(),
                    ..Note::new(format!("{} {advice} {why}", t!("not-best")), next)
                }
            }
            Stage::Graded(_) => Note::new(t!("well-done"), next),
        };
        html! {
            <TutorTable title={t!("revision")} subtitle={game_date(props.game)} {note}
                update={host.update_for(*seat)} on_move={context.link().callback(Message::Tried)}
                on_leave={leave} />
        }
    }
}
