//! The scenes that tell one move, and how long each stays at normal pace.

use super::{Moment, Pace, Scene};
use crate::{
    cards::Seat,
    rules::{Action, Bid, End, Phase, Play, SeenAction, Sweep},
};

pub const DEALING: u32 = 1000;
pub const FULL_TRICK: u32 = 1300;
const CLAIMED_TRICK: u32 = 500;
const GATHERING: u32 = 380;
const THINKING: u32 = 650;
const WORD: u32 = 1200;
const CARDS_SHOWN: u32 = 2300;
const DRAWS_SHOWN: u32 = 1400;
const SWEEP: u32 = 2800;
// Two of these and a throw-in fit in a second, so that a pass leads straight to the next hand.
const PASSING: u32 = 200;
const THROWN_IN: u32 = 400;

/// A scene, and the time for which it stays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Beat {
    pub scene: Scene,
    /// In milliseconds, at normal pace.
    pub hold: u32,
}

impl Beat {
    const fn new(scene: Scene, moment: Moment, hold: u32) -> Beat {
        Beat {
            scene: scene.at(moment),
            hold,
        }
    }

    /// The same beat among tricks that have been claimed.
    #[must_use]
    pub fn hurried(self) -> Beat {
        let hold = match self.scene.moment {
            Moment::Rest => 0,
            Moment::FullTrick => CLAIMED_TRICK,
            _ => self.hold,
        };
        Beat { hold, ..self }
    }

    /// The time to stay at `pace`. Passing is never slowed.
    pub fn millis(&self, pace: Pace) -> u32 {
        let percent = pace.percent();
        let brisk = self.hold == PASSING || self.scene.moment == Moment::ThrownIn;
        self.hold * if brisk { percent.min(100) } else { percent } / 100
    }
}

/// The cards go round, and any declarations due at once are made.
pub fn opening(dealt: Scene) -> Vec<Beat> {
    let mut undeclared = dealt;
    undeclared.view.table.melds = None;
    let mut beats = vec![Beat::new(undeclared, Moment::Dealing, DEALING)];
    beats.extend(declarations(&undeclared, dealt));
    beats
}

/// The pause in which a bot seems to think about `seen`.
pub fn thinking(before: Scene, seen: SeenAction) -> Beat {
    Beat::new(
        before,
        Moment::Rest,
        if seen == SeenAction::Open(Action::PASS) {
            PASSING
        } else {
            THINKING
        },
    )
}

/// Tells how the seat on turn in `before` did `seen`, which led to `after`.
pub fn telling(before: Scene, seen: SeenAction, after: Scene, sweep: Option<Sweep>) -> Vec<Beat> {
    let (was, now) = (before.table(), after.table());
    let acted = |scene, hold| Beat::new(scene, Moment::Acted(was.turn, seen), hold);
    let mut beats = Vec::new();
    match seen {
        SeenAction::Open(Action::Play(card, signal)) if now.trick().0.is_empty() => {
            let full = with_play(
                before,
                Play {
                    seat: was.turn,
                    card,
                    signal,
                },
                now.turn,
            );
            beats.push(Beat::new(full, Moment::FullTrick, FULL_TRICK));
            beats.push(Beat::new(full, Moment::Gathering, GATHERING));
        }
        SeenAction::Open(Action::Trumps(_) | Action::Call(_)) if was.is_blind => {
            let mut named = before;
            named.view.table.rules = now.rules;
            named.view.table.partner_card = now.partner_card;
            beats.push(acted(named, CARDS_SHOWN));
            beats.push(Beat::new(after, Moment::FullTrick, FULL_TRICK));
            beats.push(Beat::new(after, Moment::Gathering, GATHERING));
        }
        SeenAction::Open(Action::Play(..)) => beats.push(acted(after, 0)),
        SeenAction::Open(Action::Bid(_)) if was.phase == Phase::Redeal => {}
        SeenAction::Open(Action::Declare(_)) => {}
        SeenAction::Open(Action::Bid(Bid::Pass)) => beats.push(acted(after, 0)),
        SeenAction::Open(
            Action::Call(_)
            | Action::Give(_)
            | Action::Take(_)
            | Action::Redeal
            | Action::Trumps(_),
        ) => {
            let own = was.turn == before.view.seat && !before.covered;
            beats.push(acted(after, if own { WORD } else { CARDS_SHOWN }));
        }
        _ => beats.push(acted(after, WORD)),
    }
    if let Some(ally) = now
        .ally
        .filter(|_| was.ally.is_none() && now.partner_card.is_some())
    {
        beats.push(Beat::new(after, Moment::Revealed(ally), CARDS_SHOWN));
    }
    // Whoever is about to take from the widow has it in front of them anyway.
    let choosing =
        matches!(now.phase, Phase::Take { .. }) && after.view.is_on_turn() && !after.covered;
    if was.widow.is_none() && now.widow.is_some() {
        beats.push(Beat::new(
            after,
            Moment::WidowShown,
            if choosing { 0 } else { CARDS_SHOWN },
        ));
    }
    if now.draws.len() > was.draws.len() {
        beats.push(Beat::new(after, Moment::Drawn, DRAWS_SHOWN));
    }
    beats.extend(declarations(&before, after));
    if now.phase == Phase::Over(End::ThrownIn) {
        beats.push(Beat::new(after, Moment::ThrownIn, THROWN_IN));
    }
    beats.extend(sweep.map(|sweep| swept(after, sweep)));
    beats
}

pub const fn swept(scene: Scene, sweep: Sweep) -> Beat {
    Beat::new(scene, Moment::Swept(sweep), SWEEP)
}

/// `scene` with the card that finishes its trick lying on the table.
pub fn full_trick(scene: Scene, play: Play) -> Scene {
    let mut full = with_play(scene, play, play.seat);
    let best = full.table().tricks().next_back().and_then(|it| it.best());
    full.view.table.turn = best.unwrap_or(play).seat;
    full.at(Moment::FullTrick)
}

/// `scene` with a trick's last card down, and nothing yet gathered, drawn or scored.
fn with_play(mut scene: Scene, play: Play, winner: Seat) -> Scene {
    let table = &mut scene.view.table;
    table.plays.push(play);
    table.held[play.seat] -= 1;
    table.turn = winner;
    scene.view.hand -= play.card;
    scene
}

fn declarations(before: &Scene, after: Scene) -> Vec<Beat> {
    let table = *after.table();
    let in_turn =
        (0..table.layout.seats).map(|turn| table.eldest().after(turn, table.layout.seats));
    in_turn
        .map(|seat| {
            (
                seat,
                table.melds_of(seat).without(before.table().melds_of(seat)),
            )
        })
        .filter(|(_, melds)| !melds.is_empty())
        .map(|(seat, melds)| Beat::new(after, Moment::Declared(seat, melds), CARDS_SHOWN))
        .collect()
}
