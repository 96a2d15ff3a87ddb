//! The choice of puzzles, and one being solved.

use yew::prelude::*;

use super::{
    drill::{Drill, Note, company},
    parts::{TARGET, all, block, button, entry, going, line, note_progress, primary, progress, status},
};
use crate::{
    bots::Level,
    cards::{Card, LAST_TRICK_THIRDS},
    coach::{Difficulty, Puzzle},
    rules::{Action, Game, Move, Variant},
    text::{self, t},
    web::{
        platform::{self, Task, worker::ask},
        route::Route,
        screens::not_found,
        ui::{page, page_under, section},
    },
    worker::Compose,
};

/// The first puzzle of its kind that has not been tried.
fn untried(game: Variant, difficulty: Difficulty) -> Route {
    Route::Puzzle { game, difficulty: difficulty.id().to_owned(), seed: progress().next_puzzle(game, difficulty) }
}

pub fn puzzles() -> Html {
    let progress = progress();
    let mut parts = vec![line("", t!("puzzles-about"))];
    for game in Variant::ALL {
        let entries = Difficulty::ALL.map(|difficulty| {
            let about = match progress.puzzle_score(game, difficulty) {
                (_, 0) => t!("cards-held", count = difficulty.cards(game)),
                (solved, tried) => t!("puzzles-solved", count = solved, all = tried),
            };
            entry(&untried(game, difficulty), "", TARGET, text::of("difficulty", difficulty.id()), about)
        });
        parts.push(section(text::of("game", game), block("tasks three", entries.into())));
    }
    page(t!("puzzles"), all(parts))
}

pub fn puzzle(variant: Variant, difficulty: &str, seed: u32) -> Html {
    let key = format!("{variant} {difficulty} {seed}");
    let difficulty = Difficulty::ALL.into_iter().find(|known| known.id() == difficulty);
    difficulty
        .map_or_else(not_found, |difficulty| html! { <Solving {key} job={Compose { variant, difficulty, seed }} /> })
}

#[derive(PartialEq, Properties)]
struct Props {
    job: Compose,
}

#[derive(Clone, Copy)]
enum Stage {
    Asking,
    Tried(Card),
    Answer,
    /// The best line is played to the end.
    Watching,
}

enum Message {
    Composed(Option<Puzzle>),
    Go(Stage),
}

struct Solving {
    /// The puzzle, and the game at its start.
    set: Option<(Puzzle, Game)>,
    composing: Option<Task>,
    stage: Stage,
}

fn game_at(puzzle: &Puzzle) -> Option<Game> {
    let deal = puzzle.record.replay().ok()?;
    let mut game = Game::arranged(deal.setup, 0);
    deal.actions.into_iter().try_for_each(|action| game.apply(Move::Act(action))).ok()?;
    Some(game)
}

impl Component for Solving {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Solving>) -> Solving {
        let (job, link) = (context.props().job, context.link().clone());
        let composing = platform::spawn(async move { link.send_message(Message::Composed(ask(&job).await.ok())) });
        Solving { set: None, composing: Some(composing), stage: Stage::Asking }
    }

    fn update(&mut self, context: &Context<Solving>, message: Message) -> bool {
        let Compose { variant, difficulty, seed } = context.props().job;
        match message {
            Message::Composed(puzzle) => {
                self.set = puzzle.and_then(|puzzle| game_at(&puzzle).map(|game| (puzzle, game)));
                self.composing = None;
            }
            Message::Go(stage) => self.stage = stage,
        }
        if let (Stage::Tried(card), Some((puzzle, _))) = (self.stage, &self.set) {
            note_progress(&|progress| progress.answer_puzzle(variant, difficulty, seed, card == puzzle.best));
        }
        true
    }

    fn view(&self, context: &Context<Solving>) -> Html {
        let Compose { variant, difficulty, seed } = context.props().job;
        let title = t!("puzzle-number", number = seed);
        let Some((puzzle, start)) = &self.set else {
            let news = if self.composing.is_some() { t!("thinking") } else { t!("coach-failed") };
            return page_under(Route::Puzzles.href(), title, status("fine", news));
        };
        let (seat, mut game) = (start.table().turn, start.clone());
        let played = match &self.stage {
            Stage::Tried(card) => std::slice::from_ref(card),
            Stage::Watching => &puzzle.line,
            Stage::Asking | Stage::Answer => &[],
        };
        let _ = played.iter().try_for_each(|&card| game.apply(Move::Act(Action::Play(card, None))));
        let tried = |action: Action| action.cards().lowest().map(|card| Message::Go(Stage::Tried(card)));
        let subtitle = format!("{} · {}", text::of("game", variant), text::of("difficulty", difficulty.id()));
        html! {
            <Drill {title} {subtitle} cast={company(&game, seat, Level::Master)} {game} {seat} open=true
                note={self.note(context, puzzle, start)} on_action={context.link().batch_callback(tried)}
                on_leave={going(Route::Puzzles)} />
        }
    }
}

impl Solving {
    fn note(&self, context: &Context<Solving>, puzzle: &Puzzle, start: &Game) -> Note {
        let (Compose { variant, difficulty, .. }, table) = (context.props().job, start.table());
        let go = |stage| context.link().callback(move |_| Message::Go(stage));
        let next = || primary("next-puzzle", t!("next-puzzle"), going(untried(variant, difficulty)));
        let watch = || button("watch", t!("watch"), go(Stage::Watching));
        let scale = text::scale(&table.options);
        let points = |card| text::number(puzzle.results.iter().find(|result| result.0 == card).map_or(0, |it| it.1));
        let result = |card| t!("puzzle-result", card = text::the_card(card), scale = scale, points = points(card));
        match self.stage {
            Stage::Asking => {
                let (thirds, aside) = (table.side_pile(table.turn).thirds(), start.deal().aside().thirds());
                let goal = t!("puzzle-goal", scale = scale, points = points(puzzle.best));
                Note::new(
                    format!("{goal} {}", t!("puzzle-thirds", thirds = thirds, last = LAST_TRICK_THIRDS + aside)),
                    Vec::new(),
                )
            }
            Stage::Tried(card) if card == puzzle.best => {
                Note::new(format!("{} {}", t!("well-done"), result(card)), vec![next(), watch()])
            }
            Stage::Tried(card) => {
                let again = primary("retry", t!("try-again"), go(Stage::Asking));
                let answer = button("answer", t!("show-answer"), go(Stage::Answer));
                Note::new(format!("{} {}", t!("not-best"), result(card)), vec![again, answer])
            }
            Stage::Answer => {
                Note { marked: puzzle.best.into(), ..Note::new(result(puzzle.best), vec![next(), watch()]) }
            }
            Stage::Watching => Note::new(result(puzzle.best), vec![next()]),
        }
    }
}
