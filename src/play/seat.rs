use std::collections::VecDeque;

use super::{Beat, FinishedDeal, Scene, SeatMove, Update, beats};
use crate::{
    cards::Seat,
    record::{Observation, RecordError},
    rules::{Move, Phase, SeenAction, View},
};

/// A seat that is further behind than this many actions jumps to the present.
const MOST_TOLD: usize = 24;

/// What the table waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Awaiting {
    /// A bot, or the end of an animation.
    Bots,
    /// A person at another device.
    Others,
    /// The device must be handed to this seat.
    Curtain(Seat),
    /// A decision by the seat at the bottom.
    Decision(Phase),
    Continue,
    GameOver,
}

impl Awaiting {
    pub const CARD: Awaiting = Awaiting::Decision(Phase::Card);

    /// The page's `data-awaiting` hook.
    pub const fn id(self) -> &'static str {
        match self {
            Awaiting::Bots => "bots",
            Awaiting::Others => "others",
            Awaiting::Curtain(_) => "curtain",
            Awaiting::Decision(
                Phase::Redeal | Phase::Bid | Phase::Raise | Phase::Trumps | Phase::Declare,
            ) => "bid",
            Awaiting::Decision(Phase::Call { .. } | Phase::Partner { .. }) => "call",
            Awaiting::Decision(Phase::Give { .. }) => "give",
            Awaiting::Decision(Phase::Discard { .. }) => "discard",
            Awaiting::Decision(Phase::Take { .. }) => "take",
            Awaiting::Decision(Phase::Card) => "card",
            Awaiting::Decision(Phase::Over(_)) | Awaiting::Continue => "continue",
            Awaiting::GameOver => "game-over",
        }
    }
}

/// What an update meant to its seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Received {
    /// The table on show is the same.
    Nothing,
    /// Play went on, and beats were queued to tell it.
    Continuation,
    /// The table is too far on, or has gone back. Any beats were dropped.
    Jump,
}

/// An update that has been checked by replaying it.
struct Checked {
    update: Update,
    /// The seat's view before each action, and then as things stand.
    views: Vec<View>,
    finished: Option<FinishedDeal>,
}

impl Checked {
    fn new(update: &Update) -> Result<Checked, RecordError> {
        let (views, finished) = update.replay()?;
        Ok(Checked {
            update: update.clone(),
            views,
            finished,
        })
    }

    fn view(&self) -> View {
        self.views[self.views.len() - 1]
    }
}

/// A device's place at a table: it turns updates into the scenes to show, and knows nothing else.
///
/// It holds one seat, or several if people pass the device round. Updates may be lost, repeated or
/// out of order: the highest number wins.
pub struct SeatClient {
    /// The seat at the bottom of the table.
    bottom: Checked,
    /// The latest update of each other seat held.
    others: Vec<Update>,
    /// Whether the bottom seat's hand is hidden.
    covered: bool,
    /// Whether the next action to be told is a card that already lies on the table.
    is_card_down: bool,
    beats: VecDeque<Beat>,
}

impl SeatClient {
    /// Starts from an update for each seat held. Unless that is one person's, no hand shows until
    /// [`SeatClient::reveal`].
    pub fn new(updates: &[Update]) -> Result<SeatClient, RecordError> {
        let (first, others) = updates
            .split_first()
            .ok_or(RecordError::Inconsistent("no seat is held"))?;
        let bottom = Checked::new(first)?;
        let mut client = SeatClient {
            bottom,
            others: others.to_vec(),
            covered: false,
            is_card_down: false,
            beats: VecDeque::new(),
        };
        client.covered = client.is_shared();
        let earlier = &client.bottom.views[..client.bottom.views.len() - 1];
        if earlier.iter().all(|view| view.table.phase == Phase::Redeal) {
            client.tell_deal();
        }
        Ok(client)
    }

    /// Takes an update, and queues the beats that lead to it. One that is old, faulty or for a seat
    /// not held changes nothing.
    pub fn receive(&mut self, update: &Update) -> Result<Received, RecordError> {
        if let Some(held) = self
            .others
            .iter_mut()
            .find(|held| held.seat() == update.seat())
        {
            if update.number >= held.number {
                held.clone_from(update);
            }
            return Ok(Received::Nothing);
        }
        let known = &self.bottom.update;
        if update.seat() != known.seat() || update.number < known.number || update == known {
            return Ok(Received::Nothing);
        }
        let thrown_in = update
            .thrown_in
            .as_ref()
            .map(|deal| deal.views().map(|views| (deal, views)))
            .transpose()?;
        let before = std::mem::replace(&mut self.bottom, Checked::new(update)?);
        let (told, round) = (before.views.len() - 1, before.update.round);
        let continues = |views: &[View]| {
            views.get(told) == Some(&before.view()) && views.len() - told <= MOST_TOLD
        };
        if update.round == round && continues(&self.bottom.views) {
            self.is_card_down = before.update.pending.is_some();
            self.tell_current(told);
            self.is_card_down = false;
            let sweep = self.finished().and_then(|it| it.outcome.sweep);
            if before.finished.is_none() && before.view().table.is_over() {
                self.beats
                    .extend(sweep.map(|it| beats::swept(self.scene(), it)));
            }
        } else if update.round > round && self.bottom.views.len() <= MOST_TOLD {
            if let Some((deal, views)) =
                thrown_in.filter(|(_, views)| update.round == round + 1 && continues(views))
            {
                self.tell(deal, &views, told, round);
            }
            self.tell_deal();
        } else {
            self.beats.clear();
            self.covered = self.is_shared();
            return Ok(Received::Jump);
        }
        Ok(Received::Continuation)
    }

    /// The latest update of the seat at the bottom.
    pub const fn update(&self) -> &Update {
        &self.bottom.update
    }

    /// The current deal, once it is over.
    pub const fn finished(&self) -> Option<&FinishedDeal> {
        self.bottom.finished.as_ref()
    }

    /// The table as it stands, once every beat has been shown.
    pub fn scene(&self) -> Scene {
        let scene = self.scene_of(self.bottom.view(), self.update().round);
        (self.update().pending).map_or(scene, |play| beats::full_trick(scene, play))
    }

    pub fn next_beat(&mut self) -> Option<Beat> {
        self.beats.pop_front()
    }

    /// What the table waits for, once every beat has been shown.
    pub fn awaiting(&self) -> Awaiting {
        let table = self.bottom.view().table;
        let is_bottom = table.turn == self.update().seat();
        match self.finished() {
            Some(finished) if finished.ending.is_some() => Awaiting::GameOver,
            Some(_) => Awaiting::Continue,
            None if table.is_over() || self.update().pending.is_some() => Awaiting::Others,
            None if self.update().players.level(table.turn).is_some() => Awaiting::Bots,
            None if self.update().observation.is_public => Awaiting::Others,
            None if is_bottom && !self.covered => Awaiting::Decision(table.phase),
            None if is_bottom || self.others.iter().any(|held| held.seat() == table.turn) => {
                Awaiting::Curtain(table.turn)
            }
            None => Awaiting::Others,
        }
    }

    /// Puts the person on turn at the bottom, and shows their hand.
    pub fn reveal(&mut self) {
        let Awaiting::Curtain(seat) = self.awaiting() else {
            return;
        };
        if let Some(held) = self.others.iter_mut().find(|held| held.seat() == seat) {
            let Ok(next) = Checked::new(held) else { return };
            *held = std::mem::replace(&mut self.bottom, next).update;
        }
        self.covered = false;
    }

    /// `step` as the seat at the bottom sends it to the host.
    pub const fn send(&self, step: Move) -> SeatMove {
        SeatMove {
            seat: self.update().seat(),
            number: self.update().number,
            step,
        }
    }

    /// Whether the device is anything but one person's own.
    fn is_shared(&self) -> bool {
        !self.others.is_empty() || self.update().players.people().next().is_none()
    }

    fn scene_of(&self, view: View, round: usize) -> Scene {
        let scene = if self.covered {
            Scene::public(view.table, view.seat)
        } else {
            Scene::of(view)
        };
        Scene { round, ..scene }
    }

    /// Tells the current deal from the dealing of its cards.
    fn tell_deal(&mut self) {
        self.covered = self.is_shared();
        self.beats.extend(beats::opening(
            self.scene_of(self.bottom.views[0], self.update().round),
        ));
        self.tell_current(0);
    }

    fn tell_current(&mut self, from: usize) {
        let views = std::mem::take(&mut self.bottom.views);
        self.tell(
            &self.update().observation.clone(),
            &views,
            from,
            self.update().round,
        );
        self.bottom.views = views;
    }

    /// Queues the beats of a deal's actions, from the one at index `from`.
    fn tell(&mut self, deal: &Observation, views: &[View], from: usize, round: usize) {
        for (seen, pair) in deal.actions().zip(views.windows(2)).skip(from) {
            let (was, now) = (&pair[0].table, &pair[1].table);
            self.covered |= self.is_shared() && now.turn != deal.seat;
            let seen = match seen {
                SeenAction::Open(action) if self.covered => action.seen_by_all(was.phase),
                seen => seen,
            };
            let (before, after) = (self.scene_of(pair[0], round), self.scene_of(pair[1], round));
            let is_a_formality = matches!(was.phase, Phase::Redeal | Phase::Declare);
            let is_bots = self.update().players.level(was.turn).is_some();
            if !std::mem::take(&mut self.is_card_down) && is_bots && !is_a_formality {
                self.beats.push_back(beats::thinking(before, seen));
            }
            let is_last = now.is_over() && round == self.update().round;
            let sweep = self
                .finished()
                .filter(|_| is_last)
                .and_then(|finished| finished.outcome.sweep);
            self.beats
                .extend(beats::telling(before, seen, after, sweep));
        }
    }
}
