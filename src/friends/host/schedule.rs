//! When the host writes: at once with news, soon with an answer, and again until all have confirmed.

use crate::friends::{
    letter::Bulletin,
    state::{Person, Presence, RoomState, Stage},
    timing::{self, AWAY_PAUSE, QUIET},
};

/// Anybody with the link can ask, and the events that a relay allows are for the seated.
const BETWEEN_ANSWERS_TO_STRANGERS: u64 = 10_000;

#[derive(Clone, Debug, Default)]
pub struct Schedule {
    /// When news that nobody has been told must go out.
    news: Option<u64>,
    /// When a guest who has asked must be answered, news or none.
    answer: Option<u64>,
    /// The first serial that carried the latest news.
    told_in: u64,
    /// When that news last went out, and how often it has been resent.
    told_at: u64,
    resends: u32,
    last_sent: u64,
    /// Whether somebody without a seat awaits an answer, and when one last got it.
    has_stranger: bool,
    stranger_answered: u64,
}

impl Schedule {
    pub fn tell_by(&mut self, time: u64) {
        self.news = Some(self.news.map_or(time, |news| news.min(time)));
    }

    /// Answers are spaced out, so that nobody can use up the host's events by asking.
    pub fn answer(&mut self, state: &RoomState) {
        let gap = 2 * timing::confirming(state.plan.pace);
        self.answer_by(self.last_sent + gap);
    }

    /// The first stranger in a while is answered as a guest is. A crowd of them waits.
    pub fn answer_stranger(&mut self, state: &RoomState) {
        let soonest = self.last_sent + 2 * timing::confirming(state.plan.pace);
        self.answer_by(soonest.max(self.stranger_answered + BETWEEN_ANSWERS_TO_STRANGERS));
        self.has_stranger = true;
    }

    fn answer_by(&mut self, time: u64) {
        self.answer = Some(self.answer.map_or(time, |answer| answer.min(time)));
    }

    pub const fn is_latest(&self, serial: u64) -> bool {
        serial >= self.told_in
    }

    pub fn due(&self, state: &RoomState) -> Option<u64> {
        // News that is waiting for a bot's move will serve as an answer too.
        self.news
            .or_else(|| self.answer.into_iter().chain(self.resend_due(state)).min())
    }

    /// The bulletin that has fallen due. It notes who must confirm it, and who is away.
    pub fn bulletin(&mut self, state: &mut RoomState, serial: u64, now: u64) -> Bulletin {
        let is_resent = self.news.is_none() && self.resend_due(state).is_some_and(|due| due <= now);
        let mut is_news = self.news.is_some();
        let guests = state.people.iter_mut().skip(1);
        if is_resent {
            (self.told_at, self.resends) = (now, self.resends + 1);
            let is_late = timing::is_away(state.plan.pace, self.resends);
            for guest in guests.filter(|guest| guest.is_behind && is_late) {
                is_news |= std::mem::replace(&mut guest.presence, Presence::Away) != Presence::Away;
            }
        }
        if is_news {
            (self.told_in, self.told_at, self.resends) = (serial, now, 0);
            for guest in state.people.iter_mut().skip(1) {
                guest.is_behind = guest.presence != Presence::Left;
            }
        }
        if std::mem::take(&mut self.has_stranger) {
            self.stranger_answered = now;
        }
        self.news = None;
        self.answer = None;
        self.last_sent = now;
        Bulletin {
            serial,
            is_resent,
            state: state.clone(),
        }
    }

    fn resend_due(&self, state: &RoomState) -> Option<u64> {
        let is_unhurried = self.resends == 0 && state.stage == Stage::Playing;
        let pause = |guest: &Person| match guest.presence {
            Presence::Here if is_unhurried && !guest.is_awaited => QUIET * 3 / 2,
            Presence::Here => timing::pause(state.plan.pace, self.resends),
            Presence::Away | Presence::Left => timing::grown(AWAY_PAUSE, self.resends),
        };
        let behind = state.guests().iter().filter(|guest| guest.is_behind);
        behind.map(|guest| self.told_at + pause(guest)).min()
    }
}
