//! How far the player has come in each course.
//!
//! `course <game>` is begun, `course <game> <step>` skipped or tested out of, and
//! `course <game> <step> <part>` done. Each holds a count that grows with every such key, so the
//! course with the highest is the one last worked on.

use super::{Course, Part, Step};
use crate::{
    cards::Seat,
    coach::{
        Drill, Progress, Scale, Skill, points,
        progress::{COURSE, DEALT},
    },
    rules::Variant,
    store::{GameId, SavedGame},
};

/// What a stored deal has to do with a course.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CourseDeal {
    pub game: Variant,
    pub step: String,
    part: String,
    /// Whether it must be won, with no coach to stop a blunder.
    pub is_exam: bool,
}

impl CourseDeal {
    pub fn is_passed_by(&self, saved: &SavedGame) -> bool {
        let options = saved.game.options();
        let par = match Scale::of(&options) {
            Scale::Taken => i32::from(options.deal_points()) / 2,
            Scale::Paid | Scale::Charged => 0,
        };
        let played = saved.game.outcome().filter(|outcome| outcome.counts());
        played.is_some_and(|it| !self.is_exam || points(&options, &it, Seat::default()) > par)
    }
}

impl Progress {
    fn advance(&mut self, place: &str) {
        let count = self.latest_under(COURSE).unwrap_or(0).saturating_add(1);
        self.note(format!("{COURSE}{place}"), count);
    }

    fn latest_under(&self, prefix: &str) -> Option<i32> {
        self.under(prefix).map(|(_, count)| count).max()
    }

    pub fn begin_course(&mut self, course: Course) {
        self.advance(course.game.id());
    }

    pub fn pass_step(&mut self, course: Course, step: &Step) {
        self.advance(&format!("{} {}", course.game, step.id));
    }

    pub fn pass_part(&mut self, course: Course, step: &Step, part: Part) {
        self.advance(&format!("{} {} {}", course.game, step.id, part.id()));
    }

    /// The first part of `step` that is still to do.
    pub fn next_part(&self, course: Course, step: &Step) -> Option<Part> {
        let key = |part: &Part| format!("{COURSE}{} {} {}", course.game, step.id, part.id());
        step.parts.iter().copied().find(|it| !self.has(&key(it)))
    }

    /// A lesson that was passed on its own passes its whole step.
    pub fn has_passed(&self, course: Course, step: &Step) -> bool {
        self.has(&format!("{COURSE}{} {}", course.game, step.id))
            || step.lesson().is_some_and(|topic| self.has_learnt(topic))
            || self.next_part(course, step).is_none()
    }

    pub fn steps_passed(&self, course: Course) -> usize {
        let steps = course.steps.iter();
        steps.filter(|step| self.has_passed(course, step)).count()
    }

    pub fn next_step(&self, course: Course) -> Option<&'static Step> {
        course.steps.iter().find(|it| !self.has_passed(course, it))
    }

    /// The unfinished course that was last worked on. Tressette's lessons, taken on their own,
    /// begin its course too.
    pub fn course_in_hand(&self) -> Option<Course> {
        let last_worked_on = |course: Course| {
            let by_lessons = course.game == Variant::Tressette && self.steps_passed(course) > 0;
            let latest = self.latest_under(&format!("{COURSE}{}", course.game));
            Some((latest.or(by_lessons.then_some(0))?, course))
        };
        let unfinished = Course::ALL
            .into_iter()
            .filter(|&it| self.next_step(it).is_some());
        let begun = unfinished.filter_map(last_worked_on);
        begun.max_by_key(|it| it.0).map(|it| it.1)
    }

    /// A question from the drills that have been reached in `course`, or from any if it is not
    /// being followed.
    pub fn free_drill(&self, course: Course, seed: u32) -> Drill {
        let is_followed = self.course_in_hand() == Some(course);
        let reached = |step: &&Step| !is_followed || self.has_passed(course, step);
        let skills: Vec<Skill> = course
            .steps
            .iter()
            .filter(reached)
            .flat_map(Step::skills)
            .collect();
        let skill = skills.get(seed as usize % skills.len().max(1));
        Drill {
            game: course.game,
            skill: skill.copied().unwrap_or(Skill::Name),
            seed,
        }
    }

    /// Notes that the game `id` was dealt for `part`.
    pub fn deal_for(&mut self, id: GameId, step: &Step, part: Part) {
        let is_exam = matches!(part, Part::Deal(practice) if practice.is_exam());
        let key = format!("{DEALT}{id} {} {}", step.id, part.id());
        self.note(key, is_exam.into());
    }

    pub fn was_dealt_for(&self, id: GameId, step: &Step, part: Part) -> bool {
        self.has(&format!("{DEALT}{id} {} {}", step.id, part.id()))
    }

    pub fn course_deal(&self, saved: &SavedGame) -> Option<CourseDeal> {
        let prefix = format!("{DEALT}{} ", saved.id);
        let (place, is_exam) = self.under(&prefix).next()?;
        let (step, part) = place.split_once(' ')?;
        Some(CourseDeal {
            game: saved.variant(),
            step: step.to_owned(),
            part: part.to_owned(),
            is_exam: is_exam != 0,
        })
    }

    /// Passes the part that `saved` was dealt for, if it was and has done enough.
    pub fn note_course_deal(&mut self, saved: &SavedGame) {
        if let Some(deal) = self.course_deal(saved).filter(|it| it.is_passed_by(saved)) {
            self.advance(&format!("{} {} {}", deal.game, deal.step, deal.part));
        }
    }
}
