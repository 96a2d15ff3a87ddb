//! A lesson being taken, in a course or on its own.

use yew::prelude::*;

use crate::{
    cards::Seat,
    coach::{Course, Lesson, Topic},
    play::{Company, Host, HostSettings, Level, SeatMove},
    rules::{Game, Move},
    text::{self, t},
    web::{
        platform::{route::Route, storage::note_progress},
        table::{Note, TutorTable},
        ui::{not_found, primary},
    },
};

const LEARNER: Seat = Seat::new(0);

/// A lesson on its own, which leads to the course that has it, or else back to the list.
pub fn lesson(id: &str) -> Html {
    let Some(topic) = Topic::ALL.into_iter().find(|topic| topic.id() == id) else {
        return not_found();
    };
    let on_passed = Callback::from(move |()| note_progress(|it| it.finish_lesson(topic)));
    let course = Course::ALL.into_iter().find(|course| course.teaches(topic));
    let onward = course.map_or(Route::Lessons, |it| Route::Course { game: it.game });
    in_course(topic, on_passed, onward, Route::Lessons)
}

pub fn in_course(topic: Topic, on_passed: Callback<()>, onward: Route, parent: Route) -> Html {
    Lesson::new(topic).map_or_else(not_found, |lesson| {
        html! { <LessonScreen key={topic.id()} {topic} {lesson} {on_passed} {onward} {parent} /> }
    })
}

#[derive(PartialEq, Properties)]
struct Props {
    topic: Topic,
    lesson: Lesson,
    on_passed: Callback<()>,
    onward: Route,
    parent: Route,
}

struct LessonScreen {
    host: Host,
    step: usize,
    /// The step at which the host's deal began. Each deal gets a table of its own.
    dealt_at: usize,
    /// Whether the learner has tried something that the step did not ask for.
    missed: bool,
}

fn host(game: &Game) -> Host {
    let players = Company::against(Level::Club, game.options().layout().seats, LEARNER);
    Host::new(game.clone(), players, HostSettings::default())
}

impl Component for LessonScreen {
    /// The learner's move, or none after reading.
    type Message = Option<SeatMove>;
    type Properties = Props;

    fn create(context: &Context<LessonScreen>) -> LessonScreen {
        LessonScreen {
            host: host(&context.props().lesson.game),
            step: 0,
            dealt_at: 0,
            missed: false,
        }
    }

    fn update(&mut self, context: &Context<LessonScreen>, sent: Option<SeatMove>) -> bool {
        let steps = &context.props().lesson.steps;
        let step = &steps[self.step];
        let is_asked = |sent: SeatMove| {
            step.choices
                .iter()
                .any(|&choice| sent.step == Move::Act(choice))
        };
        self.missed = !sent.map_or(step.choices.is_empty(), is_asked);
        if !self.missed
            && self.step + 1 < steps.len()
            && sent.is_none_or(|sent| self.host.apply(sent).is_ok())
        {
            let _ = step
                .replies
                .iter()
                .try_for_each(|&reply| self.host.apply_on_turn(reply));
            self.step += 1;
            if let Some(game) = &steps[self.step].new_game {
                (self.host, self.dealt_at) = (host(game), self.step);
            }
            if self.step + 1 == steps.len() {
                context.props().on_passed.emit(());
            }
        }
        true
    }

    fn view(&self, context: &Context<LessonScreen>) -> Html {
        let topic = context.props().topic;
        let steps = &context.props().lesson.steps;
        let step = &steps[self.step];
        let view = self.host.game().view(LEARNER);
        let mut note = Note::new(text::lesson_step(topic, step.id), Vec::new());
        match step
            .choices
            .iter()
            .find(|&&choice| view.check(choice).is_ok())
        {
            Some(&choice) if self.missed => {
                note.text = t!("lesson-missed", advice = text::instruction(choice));
                note.marked = choice.cards();
            }
            Some(_) => note.marked = step.shown.iter().copied().collect(),
            None => {
                note.shown.clone_from(&step.shown);
                note.buttons = if self.step + 1 < steps.len() {
                    let next_step = context.link().callback(|_| None);
                    vec![primary("continue", t!("go-on"), next_step)]
                } else {
                    let onward = context.props().onward.clone().on_click();
                    vec![primary("next-step", t!("go-on"), onward)]
                };
            }
        }
        let subtitle = t!("count-of", count = self.step + 1, all = steps.len());
        html! {
            <TutorTable key={self.dealt_at} title={text::of("lesson", topic.id())} {subtitle} {note}
                update={self.host.update_for(LEARNER)} on_move={context.link().callback(Some)}
                on_leave={context.props().parent.clone().on_click()} />
        }
    }
}
