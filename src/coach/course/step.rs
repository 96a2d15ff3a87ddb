//! What a course is made of.

use super::Practice;
use crate::{
    cards::Card,
    coach::{Skill, Topic},
    rules::Variant,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// A page to read: its id, and the cards shown above it.
    Read(&'static str, &'static str),
    Lesson(Topic),
    Drill(Skill),
    Deal(Practice),
}

impl Part {
    /// Names it in an address and in the stored progress. No other part of its step has the same.
    pub fn id(self) -> String {
        match self {
            Part::Read(id, _) => id.to_owned(),
            Part::Lesson(_) => "lesson".to_owned(),
            Part::Drill(skill) => format!("drill-{}", skill.id()),
            Part::Deal(practice) => format!("deal-{}", practice.id()),
        }
    }

    pub fn shown(self) -> Vec<Card> {
        let Part::Read(_, cards) = self else {
            return Vec::new();
        };
        cards.split_whitespace().flat_map(str::parse).collect()
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Step {
    pub id: &'static str,
    pub parts: &'static [Part],
}

impl Step {
    pub fn lesson(&self) -> Option<Topic> {
        self.parts.iter().find_map(|part| match part {
            Part::Lesson(topic) => Some(*topic),
            _ => None,
        })
    }

    pub fn skills(&self) -> impl Iterator<Item = Skill> + use<> {
        self.parts.iter().filter_map(|part| match part {
            Part::Drill(skill) => Some(*skill),
            _ => None,
        })
    }

    pub fn part_after(&self, part: Part) -> Option<Part> {
        let rest = self.parts.iter().skip_while(|&&it| it != part);
        rest.copied().nth(1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Course {
    pub game: Variant,
    pub steps: &'static [Step],
}

impl Course {
    pub fn step(self, id: &str) -> Option<&'static Step> {
        self.steps.iter().find(|step| step.id == id)
    }

    /// From 1.
    pub fn number_of(self, step: &Step) -> usize {
        1 + self.steps.iter().take_while(|it| it.id != step.id).count()
    }

    pub fn teaches(self, topic: Topic) -> bool {
        self.steps.iter().any(|it| it.lesson() == Some(topic))
    }

    /// The questions for whoever knows the game already, each with how many steps it vouches for:
    /// its own, once that has no more to ask, and all before it.
    pub fn test(self) -> Vec<(Skill, usize)> {
        let mut questions = Vec::new();
        for (index, step) in self.steps.iter().enumerate() {
            let last = step.skills().last();
            let vouched = |skill| index + usize::from(Some(skill) == last);
            questions.extend(step.skills().map(|skill| (skill, vouched(skill))));
        }
        questions
    }
}
