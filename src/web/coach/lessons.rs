//! The list of lessons, and a lesson being taken.

use yew::prelude::*;

use super::{
    drill::{Drill, Note, company},
    parts::{all, block, going, line, note_progress, primary, progress, task},
};
use crate::{
    bots::Level,
    cards::Seat,
    coach::{Lesson, Topic},
    rules::{Action, Move},
    text::{self, t},
    web::{route::Route, screens::not_found, ui::page},
};

pub fn route(topic: Topic) -> Route {
    Route::Lesson { topic: topic.id().to_owned() }
}

pub fn lessons() -> Html {
    let progress = progress();
    let entries = Topic::ALL.map(|topic| {
        let is_done = progress.has_learnt(topic);
        let about = if is_done { t!("finished") } else { text::of("lesson-about", topic.id()) };
        task(&route(topic), is_done, text::of("lesson", topic.id()), about)
    });
    page(t!("lessons"), all(vec![line("", t!("lessons-about")), block("tasks", entries.into())]))
}

pub fn lesson(id: &str) -> Html {
    let found = Topic::ALL.into_iter().find(|topic| topic.id() == id).and_then(|it| Some((it, Lesson::new(it)?)));
    found.map_or_else(not_found, |(topic, lesson)| html! { <LessonScreen key={id} {topic} {lesson} /> })
}

#[derive(PartialEq, Properties)]
struct Props {
    topic: Topic,
    lesson: Lesson,
}

struct LessonScreen {
    /// Its game is as far on as the step.
    lesson: Lesson,
    step: usize,
    /// Whether the learner has tried something that the step did not ask for.
    missed: bool,
}

impl Component for LessonScreen {
    /// The learner's action, or none after reading.
    type Message = Option<Action>;
    type Properties = Props;

    fn create(context: &Context<LessonScreen>) -> LessonScreen {
        LessonScreen { lesson: context.props().lesson.clone(), step: 0, missed: false }
    }

    fn update(&mut self, context: &Context<LessonScreen>, action: Option<Action>) -> bool {
        let Lesson { game, steps } = &mut self.lesson;
        let step = &steps[self.step];
        self.missed = !action.map_or(step.choices.is_empty(), |action| step.choices.contains(&action));
        if !self.missed && self.step + 1 < steps.len() {
            let _ = action.iter().chain(&step.replies).try_for_each(|&action| game.apply(Move::Act(action)));
            self.step += 1;
            if self.step + 1 == steps.len() {
                note_progress(&|progress| progress.finish_lesson(context.props().topic));
            }
        }
        true
    }

    fn view(&self, context: &Context<LessonScreen>) -> Html {
        let (topic, Lesson { game, steps }) = (context.props().topic, &self.lesson);
        let (step, seat) = (&steps[self.step], Seat::default());
        let mut note = Note::new(text::lesson_step(topic, step.id), Vec::new());
        match step.choices.iter().find(|&&choice| game.deal().view(seat).check(choice).is_ok()) {
            Some(&choice) if self.missed => {
                note.text = t!("lesson-missed", advice = text::instruction(choice));
                note.marked = choice.cards();
            }
            Some(_) => note.marked = step.shown.iter().copied().collect(),
            None => {
                note.shown.clone_from(&step.shown);
                note.buttons.push(match Topic::ALL.get(topic as usize + 1) {
                    _ if self.step + 1 < steps.len() => {
                        primary("continue", t!("go-on"), context.link().callback(|_| None))
                    }
                    Some(&next) => primary("next-lesson", t!("next-lesson"), going(route(next))),
                    None => primary("finish", t!("play-for-real"), going(Route::Home)),
                });
            }
        }
        html! {
            <Drill title={text::of("lesson", topic.id())} subtitle={t!("count-of", count = self.step + 1, all = steps.len())}
                game={game.clone()} {seat} cast={company(game, seat, Level::Club)} {note}
                on_action={context.link().callback(Some)} on_leave={going(Route::Lessons)} />
        }
    }
}
