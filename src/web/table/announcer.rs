//! What a screen reader is told.

use std::collections::VecDeque;

use yew::prelude::*;

use crate::{
    play::{Moment, Scene},
    stage::Cast,
};

/// How many announcements it can go back over.
const LINES: usize = 8;

#[derive(Default)]
pub struct Announcer {
    /// The latest announcements, each with its number.
    lines: VecDeque<(usize, String)>,
    count: usize,
    was_covered: bool,
}

impl Announcer {
    pub fn say(&mut self, line: Option<String>) {
        self.count += 1;
        self.lines.extend(line.map(|line| (self.count, line)));
        self.lines.drain(..self.lines.len().saturating_sub(LINES));
    }

    pub fn clear(&mut self) {
        self.lines.clear();
    }

    pub fn tell(&mut self, scene: &Scene, cast: &Cast) {
        // The last player may have been told of a card that the next must not know.
        let is_handed_on =
            !std::mem::replace(&mut self.was_covered, scene.covered) && scene.covered;
        if is_handed_on || scene.moment == Moment::Dealing {
            self.clear();
        }
        self.say(scene.announcement(cast));
    }

    pub fn draw(&self) -> Html {
        let lines = self
            .lines
            .iter()
            .map(|(key, line)| html! { <p key={*key}>{ line }</p> });
        html! { <div class="unseen" role="log" aria-live="polite">{ for lines }</div> }
    }
}
