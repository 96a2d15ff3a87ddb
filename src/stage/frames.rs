//! A finished deal, cut into the pictures that a review steps through.

use std::ops::Range;

use super::{Cast, tell_missed};
use crate::{
    cards::Seat,
    play::{Moment, Scene},
    rules::{Action, Deal, GameDeal, Phase, Play, SeenAction, TrickRules},
};

/// One trick, or one action before the play. No seat has two decisions in a frame.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    /// Indexes in [`GameDeal::actions`].
    pub actions: Range<usize>,
    pub before: Deal,
    after: Deal,
    last: Action,
}

impl Frame {
    /// The frames of `deal`, without the passes of seats that could not have asked for a redeal, or
    /// had nothing to declare.
    pub fn all(deal: &GameDeal) -> Vec<Frame> {
        let mut frames: Vec<Frame> = Vec::new();
        for (at, (before, last)) in deal.steps().enumerate() {
            let (table, mut after) = (before.table(), before);
            let view = before.turn_view();
            let is_forced = matches!(table.phase, Phase::Redeal | Phase::Declare)
                && view.legal_actions().len() == 1;
            if after.apply(last).is_err() || is_forced {
                continue;
            }
            let is_in_a_trick = (1..table.layout.seats).contains(&table.trick().0.len());
            match frames.last_mut().filter(|_| is_in_a_trick) {
                Some(trick) => (trick.actions.end, trick.after, trick.last) = (at + 1, after, last),
                None => frames.push(Frame {
                    actions: at..at + 1,
                    before,
                    after,
                    last,
                }),
            }
        }
        frames
    }

    pub fn plays(&self) -> &[Play] {
        &self.after.table().plays[self.before.table().plays.len()..]
    }

    /// The trick's number, from 1; none before the play.
    pub fn trick(&self) -> Option<usize> {
        (!self.plays().is_empty()).then(|| self.before.table().tricks().len() + 1)
    }

    /// With any trumps that were named in the frame.
    pub const fn rules(&self) -> TrickRules {
        self.after.table().rules
    }

    pub const fn last_action(&self) -> Action {
        self.last
    }

    /// What happened, in a sentence, and what was declared or missed by hand.
    pub fn caption(&self, cast: &Cast) -> String {
        let (was, now) = (self.before.table(), self.after.table());
        let tell = |moment| {
            Scene::public(*now, Seat::default())
                .at(moment)
                .caption(cast)
        };
        let main = match (self.last, self.plays().last()) {
            (Action::Declare(_), _) => None,
            (_, Some(_)) if now.trick().0.is_empty() => tell(Moment::FullTrick),
            (_, play) => {
                let seat = play.map_or(was.turn, |play| play.seat);
                tell(Moment::Acted(seat, SeenAction::Open(self.last)))
            }
        };
        let has_spoken = |&seat: &Seat| {
            now.options.is_by_hand() && now.has_declared[seat] && !was.has_declared[seat]
        };
        let claims = now.seats().filter(has_spoken).flat_map(|seat| {
            let made = Some(now.melds_of(seat)).filter(|melds| !melds.is_empty());
            let made = made.and_then(|melds| tell(Moment::Declared(seat, melds)));
            made.into_iter().chain(tell_missed(&self.after, cast, seat))
        });
        main.into_iter().chain(claims).collect::<Vec<_>>().join(" ")
    }
}

#[cfg(test)]
mod tests {
    use super::Frame;
    use crate::{
        coach::DealReview,
        rules::{
            Variant,
            tests::{each_option, play_randomly, random_deal, rng},
        },
    };

    #[test]
    fn every_card_is_in_one_frame_and_no_frame_has_two_decisions_of_a_seat() {
        let mut rng = rng(1);
        for options in Variant::ALL.into_iter().flat_map(each_option) {
            let mut deal = random_deal(options, &mut rng);
            play_randomly(&mut deal, 100, &mut rng);
            let (frames, table) = (Frame::all(&deal), deal.state.table());
            assert_eq!(
                frames
                    .iter()
                    .flat_map(Frame::plays)
                    .copied()
                    .collect::<Vec<_>>(),
                table.plays.to_vec()
            );
            assert!(
                frames
                    .iter()
                    .filter_map(Frame::trick)
                    .eq(1..=table.tricks().len())
            );
            for seat in table.seats() {
                let frame_of = |at: &usize| {
                    frames
                        .iter()
                        .position(|frame| frame.actions.contains(at))
                        .unwrap()
                };
                let places: Vec<usize> = DealReview::new(&deal, seat)
                    .decisions
                    .iter()
                    .map(frame_of)
                    .collect();
                assert!(
                    places.is_sorted_by(|first, second| first < second),
                    "{options:?}"
                );
            }
        }
    }
}
