//! The next puzzle at the player's level, and one being solved.

use yew::prelude::*;

use crate::{
    cards::{Card, LAST_TRICK_THIRDS},
    coach::{Difficulty, Puzzle},
    play::{Company, Host, HostSettings, Level, SeatMove},
    rules::{Action, Game, Move, Variant},
    text::{self, t},
    web::{
        platform::{
            self, Task,
            route::Route,
            storage::{note_progress, progress},
            tables,
            worker::ask,
        },
        table::{Note, TutorTable},
        ui::{Redirect, button, not_found, page_under, primary, status},
    },
    worker::Compose,
};

fn untried(game: Variant) -> Route {
    let (difficulty, seed) = progress().next_puzzle(game);
    Route::Puzzle {
        game,
        difficulty: difficulty.id().to_owned(),
        seed,
    }
}

/// Goes to the next puzzle of the player's usual game, or of Tressette if that has none.
pub fn next_puzzle() -> Html {
    let game = Some(tables::usual_game()).filter(|game| game.profile().is_studied);
    html! { <Redirect to={untried(game.unwrap_or(Variant::Tressette))} /> }
}

pub fn puzzle(variant: Variant, difficulty: &str, seed: u32) -> Html {
    let key = format!("{variant} {difficulty} {seed}");
    let difficulty = Difficulty::ALL
        .into_iter()
        .find(|known| known.id() == difficulty && variant.profile().is_studied);
    difficulty.map_or_else(
        not_found,
        |difficulty| html! { <PuzzleScreen {key} job={Compose { variant, difficulty, seed }} /> },
    )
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
    /// The cards go back, so that the best line is shown from its first.
    Rewinding,
    /// The best line is played to the end.
    Watching,
}

enum Message {
    Composed(Option<Box<Puzzle>>),
    Move(SeatMove),
    Go(Stage),
}

struct PuzzleScreen {
    set: Option<Set>,
    composing: Option<Task>,
    stage: Stage,
}

/// A puzzle on the table.
struct Set {
    puzzle: Puzzle,
    start: Game,
    host: Host,
}

impl Set {
    fn new(puzzle: Puzzle) -> Option<Set> {
        let deal = puzzle.record.replay().ok()?;
        let mut start = Game::arranged(deal.setup, 0);
        deal.actions
            .into_iter()
            .try_for_each(|action| start.apply(Move::Act(action)))
            .ok()?;
        let players =
            Company::against(Level::Master, start.options().layout().seats, start.turn()?);
        Some(Set {
            host: Host::new(start.clone(), players, HostSettings::default()),
            puzzle,
            start,
        })
    }
}

impl Component for PuzzleScreen {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<PuzzleScreen>) -> PuzzleScreen {
        let job = context.props().job;
        let link = context.link().clone();
        let composing = platform::spawn(async move {
            link.send_message(Message::Composed(ask(&job).await.ok().map(Box::new)))
        });
        PuzzleScreen {
            set: None,
            composing: Some(composing),
            stage: Stage::Asking,
        }
    }

    fn update(&mut self, context: &Context<PuzzleScreen>, message: Message) -> bool {
        let Compose {
            variant,
            difficulty,
            seed,
        } = context.props().job;
        match (message, &mut self.set) {
            (Message::Composed(puzzle), _) => {
                (self.set, self.composing) = (puzzle.and_then(|puzzle| Set::new(*puzzle)), None)
            }
            (
                Message::Move(
                    sent @ SeatMove {
                        step: Move::Act(Action::Play(card, _)),
                        ..
                    },
                ),
                Some(set),
            ) => {
                if set.host.apply(sent).is_ok() {
                    self.stage = Stage::Tried(card);
                    let is_right = card == set.puzzle.best;
                    note_progress(|progress| {
                        progress.answer_puzzle(variant, difficulty, seed, is_right)
                    });
                }
            }
            (
                Message::Go(stage),
                Some(Set {
                    puzzle,
                    start,
                    host,
                }),
            ) => {
                self.stage = stage;
                host.take_up(start.clone());
                if matches!(stage, Stage::Watching) {
                    let _ = puzzle
                        .line
                        .iter()
                        .try_for_each(|&card| host.apply_on_turn(Action::Play(card, None)));
                }
            }
            _ => return false,
        }
        true
    }

    fn rendered(&mut self, context: &Context<PuzzleScreen>, _: bool) {
        if matches!(self.stage, Stage::Rewinding) {
            context.link().send_message(Message::Go(Stage::Watching));
        }
    }

    fn view(&self, context: &Context<PuzzleScreen>) -> Html {
        let Compose {
            variant,
            difficulty,
            seed,
        } = context.props().job;
        let title = t!("puzzle-number", number = seed);
        let Some(Set {
            puzzle,
            start,
            host,
        }) = &self.set
        else {
            let news = if self.composing.is_some() {
                t!("thinking")
            } else {
                t!("coach-failed")
            };
            return page_under(&Route::Improve, title, status("fine", news));
        };
        let subtitle = format!(
            "{} · {}",
            text::of("game", variant),
            text::of("difficulty", difficulty.id())
        );
        html! {
            <TutorTable {title} {subtitle} update={host.update_for(start.table().turn)}
                open={Some(start.deal().hands())} note={self.note(context, puzzle, start)}
                by_trick={matches!(self.stage, Stage::Watching)}
                on_move={context.link().callback(Message::Move)}
                on_leave={Route::Improve.on_click()} />
        }
    }
}

impl PuzzleScreen {
    fn note(&self, context: &Context<PuzzleScreen>, puzzle: &Puzzle, start: &Game) -> Note {
        let variant = context.props().job.variant;
        let table = start.table();
        let go = |stage| context.link().callback(move |_| Message::Go(stage));
        let next = || {
            primary(
                "next-puzzle",
                t!("next-puzzle"),
                untried(variant).on_click(),
            )
        };
        let watch = || button("watch", t!("watch"), go(Stage::Rewinding));
        let told = |id, card: Card| {
            let result = puzzle.results.iter().find(|result| result.0 == card);
            let named = [("card", text::the_card(card).into())];
            text::result(id, result.map_or(0, |it| it.1), &table.options, &named)
        };
        let result = |card| told("puzzle-result", card);
        match self.stage {
            Stage::Asking => {
                let goal = told("puzzle-goal", puzzle.best);
                let so_far = t!(
                    "puzzle-thirds",
                    game = variant.id(),
                    thirds = table.side_pile(table.turn).thirds(),
                    last = LAST_TRICK_THIRDS + start.deal().aside().thirds()
                );
                Note::new(format!("{goal} {so_far}"), Vec::new())
            }
            Stage::Tried(card) if card == puzzle.best => Note::new(
                format!("{} {}", t!("well-done"), result(card)),
                vec![next(), watch()],
            ),
            Stage::Tried(card) => {
                let again = primary("retry", t!("try-again"), go(Stage::Asking));
                let answer = button("answer", t!("show-answer"), go(Stage::Answer));
                Note::new(
                    format!("{} {}", t!("not-best"), result(card)),
                    vec![again, answer],
                )
            }
            Stage::Answer => Note {
                marked: puzzle.best.into(),
                ..Note::new(result(puzzle.best), vec![next(), watch()])
            },
            Stage::Rewinding | Stage::Watching => {
                Note::new(result(puzzle.best), vec![next(), watch()])
            }
        }
    }
}
