//! What a keeper does in a deal without its player being asked.

use super::{
    entry::{Deed, Finish, Word},
    eyes::Eyes,
    frame::{Frame, Keeper},
    round::Round,
    walk::{Need, Progress, Stop},
};
use crate::{
    friends::{SecureRng, keys::Blob},
    rules::{Action, SeenAction},
};

/// One device's part in a deal as it stands.
pub struct Duty<'a> {
    pub frame: &'a Frame,
    pub round: &'a Round,
    pub eyes: &'a mut Eyes,
    pub progress: &'a Progress,
}

impl Duty<'_> {
    /// The deeds that `keeper` owes now. It `is_ready` if its player has no result left to read.
    pub fn owed(&mut self, keeper: Keeper, is_ready: bool, rng: &mut SecureRng) -> Vec<Deed> {
        let (Some(&secret), None) = (self.eyes.secrets.get(&keeper), self.round.reveal(keeper))
        else {
            return Vec::new();
        };
        if self.round.shuffles().len() < self.frame.keepers {
            return Vec::new();
        } else if let Some(finish) = self.finish() {
            return vec![Deed::Reveal(secret, finish)];
        }
        let needs = self.progress.needs().iter().filter(|(it, _)| *it == keeper);
        let deed = |(_, need): &(Keeper, Need)| match need {
            Need::Shares(places) => {
                let points = secret.shares(self.round.shuffles().last()?, places);
                Some(Deed::Shares(Blob(places.clone()), points))
            }
            Need::Deed(deed) => Some(deed.clone()),
            &Need::Whisper(step, seat, reader, cards) => {
                let sealed = self
                    .eyes
                    .cipher(self.round, keeper, reader)?
                    .seal(&cards, rng);
                Some(Deed::Say(step, seat, Word::Whispered(sealed)))
            }
            Need::Ready => is_ready.then_some(Deed::Ready),
            Need::Shuffle | Need::Word | Need::Move(..) => None,
        };
        needs.filter_map(deed).collect()
    }

    /// The deed by which the seat on turn takes `action`; none unless it is this device's to take.
    pub fn act(&mut self, action: Action, rng: &mut SecureRng) -> Option<Deed> {
        let (&[(keeper, Need::Move(step, seat))], Some(deal)) =
            (self.progress.needs(), &self.progress.deal)
        else {
            return None;
        };
        deal.view(seat).check(action).ok()?;
        let public = action.seen_by_all(deal.table().phase);
        let sealed = match public {
            SeenAction::Open(_) => None,
            _ => {
                let reader = self.frame.reader_of_move(deal.table());
                Some(
                    self.eyes
                        .cipher(self.round, keeper, reader)?
                        .seal(&action, rng),
                )
            }
        };
        Some(Deed::Say(step, seat, Word::Move(public, sealed)))
    }

    /// Why the deal has ended, if it has.
    fn finish(&self) -> Option<Finish> {
        let mut reveals = (0..self.frame.keepers).filter_map(|it| self.round.reveal(it));
        match self.progress.stop {
            Stop::Over | Stop::Dull => Some(Finish::Over(self.progress.digest())),
            Stop::Untrue(_) | Stop::Illegal(..) | Stop::Spoilt => Some(Finish::Foul),
            // A list is whole up to its last entry, so nothing more can come of its keeper.
            Stop::Waiting(ref needs)
                if needs.iter().any(|&(it, _)| self.round.reveal(it).is_some()) =>
            {
                Some(Finish::Told)
            }
            _ if reveals.any(|(_, why)| !matches!(why, Finish::Over(_))) => Some(Finish::Told),
            _ => self.is_impossible().then_some(Finish::Foul),
        }
    }

    /// Whether no deal agrees with what some seat of this device has seen.
    fn is_impossible(&self) -> bool {
        let is_known = |&seat: &_| self.eyes.secrets.contains_key(&self.frame.keeper_of[seat]);
        let seen = (self.frame.seats().filter(is_known))
            .filter_map(|it| self.progress.observation(Some(it)));
        seen.into_iter()
            .any(|observation| observation.view().is_err())
    }
}
