//! A seat's beats, shown one at a time.

use gloo::timers::callback::Timeout;
use yew::Callback;

use super::pace::hold;
use crate::play::{Awaiting, Pace, Received, Scene, SeatClient, Update};

pub struct Playback {
    pub client: SeatClient,
    /// The scene on show.
    pub scene: Scene,
    /// Runs while a beat is showing.
    timer: Option<Timeout>,
    /// Whether claimed tricks are being played out, which needs no time to read.
    pub is_hurried: bool,
}

impl Playback {
    /// None if the updates cannot be followed.
    pub fn new(updates: &[Update]) -> Option<Playback> {
        let client = SeatClient::new(updates).ok()?;
        Some(Playback {
            scene: client.scene(),
            client,
            timer: None,
            is_hurried: false,
        })
    }

    /// Takes an update for each seat held, and says what they meant. After a jump no beat is
    /// showing.
    pub fn receive(&mut self, updates: &[Update]) -> Received {
        let meanings = updates
            .iter()
            .filter_map(|update| self.client.receive(update).ok());
        let received = meanings.fold(Received::Nothing, Ord::max);
        if received == Received::Jump {
            (self.timer, self.is_hurried) = (None, false);
        }
        received
    }

    pub const fn is_at_rest(&self) -> bool {
        self.timer.is_none()
    }

    pub fn awaiting(&self) -> Awaiting {
        if self.is_at_rest() {
            self.client.awaiting()
        } else {
            Awaiting::Bots
        }
    }

    /// Shows the next beat that takes any time, or else the table at rest. Gives the scene of every
    /// beat on the way.
    pub fn show_next(&mut self, pace: Pace, on_over: &Callback<()>) -> Vec<Scene> {
        let mut shown = Vec::new();
        while let Some(mut beat) = self.client.next_beat() {
            if self.is_hurried {
                beat = beat.hurried();
            }
            shown.push(beat.scene);
            (self.scene, self.timer) = (beat.scene, hold(&beat, pace, on_over.clone()));
            if self.timer.is_some() {
                return shown;
            }
        }
        (self.scene, self.timer) = (self.client.scene(), None);
        self.is_hurried &= self.client.finished().is_none();
        shown
    }
}
