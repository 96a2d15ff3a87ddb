//! When the host writes: at once with news, soon with an answer, and again until all have confirmed.

use crate::friends::{
    letter::Bulletin,
    state::{Person, Presence, RoomState, Stage},
    timing::{self, AWAY_PAUSE, QUIET},
};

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
}

impl Schedule {
    pub fn tell_by(&mut self, time: u64) {
        self.news = Some(self.news.map_or(time, |news| news.min(time)));
    }

    /// Answers are spaced out, so that nobody can use up the host's events by asking.
    pub fn answer(&mut self, state: &RoomState) {
        let gap = 2 * timing::confirming(state.plan.pace);
        self.answer.get_or_insert(self.last_sent + gap);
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
        (self.news, self.answer, self.last_sent) = (None, None, now);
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
