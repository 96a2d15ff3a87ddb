//! The list of lessons, and a lesson being taken.

use yew::prelude::*;

use crate::{
    cards::Seat,
    coach::{Lesson, Topic, TopicGroup},
    play::{Company, Host, HostSettings, Level, SeatMove},
    rules::{Game, Move},
    text::{self, t},
    web::{
        platform::{
            route::Route,
            storage::{note_progress, progress},
        },
        table::{Note, TutorTable},
        ui::{all, block, button, line, not_found, page, primary, section, task},
    },
};

const LEARNER: Seat = Seat::new(0);

pub fn lessons() -> Html {
    let progress = progress();
    let entry = |topic: Topic| {
        let is_done = progress.has_learnt(topic);
        let about = if is_done {
            t!("finished")
        } else {
            text::of("lesson-about", topic.id())
        };
        task(
            Route::lesson(topic).href(),
            is_done,
            text::of("lesson", topic.id()),
            about,
        )
    };
    let mut parts = vec![line("", t!("lessons-about"))];
    parts.extend(TopicGroup::ALL.map(|group| {
        section(
            text::of("lesson-group", group.id()),
            block("tasks", group.topics().map(entry).collect()),
        )
    }));
    page(t!("lessons"), all(parts))
}

pub fn lesson(id: &str) -> Html {
    let found = Topic::ALL
        .into_iter()
        .find(|topic| topic.id() == id)
        .and_then(|it| Some((it, Lesson::new(it)?)));
    found.map_or_else(
        not_found,
        |(topic, lesson)| html! { <LessonScreen key={id} {topic} {lesson} /> },
    )
}

#[derive(PartialEq, Properties)]
struct Props {
    topic: Topic,
    lesson: Lesson,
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

/// Where to go after a lesson. The end of a group is a good time for a game.
fn ways_on(topic: Topic) -> Vec<Html> {
    let play = t!("play-for-real");
    let home = Route::Home.on_click();
    let Some(&next) = Topic::ALL.get(topic as usize + 1) else {
        return vec![primary("finish", play, home)];
    };
    let open_next = Route::lesson(next).on_click();
    let mut buttons = vec![primary("next-lesson", t!("next-lesson"), open_next)];
    if next.group() != topic.group() {
        buttons.push(button("finish", play, home));
    }
    buttons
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
                note_progress(|progress| progress.finish_lesson(context.props().topic));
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
                    ways_on(topic)
                };
            }
        }
        let subtitle = t!("count-of", count = self.step + 1, all = steps.len());
        html! {
            <TutorTable key={self.dealt_at} title={text::of("lesson", topic.id())} {subtitle} {note}
                update={self.host.update_for(LEARNER)} on_move={context.link().callback(Some)}
                on_leave={Route::Lessons.on_click()} />
        }
    }
}
