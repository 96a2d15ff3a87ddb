//! A guest's side of a table: it keeps the latest bulletin, asks until it is answered, and checks
//! each game when it ends.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{
    SecureRng,
    fair_pack::{Evidence, Verdict, pledge},
    keys::{Bytes32, PublicKey},
    letter::{Bulletin, Command, Note},
    state::{Person, Phrase, RoomState, Stage, clean_name},
    timing::{self, QUIET},
};
use crate::{
    play::{Pace, Portrait, Update},
    rules::Move,
    store::SavedGame,
};

/// Whether this device has a seat, and why not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Admission {
    Seated,
    /// The host has not answered yet.
    Asking,
    /// The host has been asked whether to let this person in.
    AtTheDoor,
    Full,
    /// Bots have the free seats.
    Begun,
    Removed,
    Left,
    Ended,
    /// The host's letters mean nothing to this release.
    Outdated,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GuestRoom {
    key: PublicKey,
    name: String,
    #[serde(default)]
    portrait: Portrait,
    count: u64,
    /// The latest bulletin's serial, state and update.
    seen: u64,
    pub state: Option<RoomState>,
    update: Option<Update>,
    /// For the next shuffle.
    share: Bytes32,
    /// Of the game in play.
    evidence: Option<Evidence>,
    /// The last game that needs no more checking.
    done: u32,
    /// On that game, if this device checked it.
    pub verdict: Option<Verdict>,
    /// Whether any game at this table has failed its check.
    pub is_suspect: bool,
    /// The move that the host has yet to hear of.
    step: Option<(u32, Move)>,
    has_left: bool,
    #[serde(skip)]
    asking: Asking,
    /// Games that have ended, for the history.
    #[serde(skip)]
    pub finished: Vec<SavedGame>,
}

/// What need not outlive the page.
#[derive(Clone, Debug, Default)]
struct Asking {
    /// The count of the first note that carries the latest request, until the host has heard it.
    from: Option<u64>,
    due: Option<u64>,
    /// When to ask why a bot has not moved: the host may have gone.
    watch: Option<u64>,
    /// How many notes the host has let pass since it last wrote.
    unanswered: u32,
    said: Option<(u64, Phrase)>,
    is_outdated: bool,
}

impl GuestRoom {
    pub fn new(key: PublicKey, name: &str, rng: &mut SecureRng) -> GuestRoom {
        GuestRoom {
            key,
            name: clean_name(name),
            portrait: Portrait::default(),
            count: 0,
            seen: 0,
            state: None,
            update: None,
            share: Bytes32::random(rng),
            evidence: None,
            done: 0,
            verdict: None,
            is_suspect: false,
            step: None,
            has_left: false,
            asking: Asking::default(),
            finished: Vec::new(),
        }
    }

    pub fn own(&self) -> Option<&Person> {
        self.state.as_ref()?.person(self.key)
    }

    pub fn admission(&self) -> Admission {
        match &self.state {
            _ if self.asking.is_outdated => Admission::Outdated,
            Some(state) if state.stage == Stage::Closed => Admission::Ended,
            _ if self.has_left => Admission::Left,
            _ if self.own().is_some() => Admission::Seated,
            Some(state) if state.removed.contains(&self.key) => Admission::Removed,
            Some(state) if state.people.len() == state.seats().count() => Admission::Full,
            Some(state) if state.stage != Stage::Lobby => Admission::Begun,
            Some(state) if state.at_the_door.iter().any(|it| it.key == self.key) => {
                Admission::AtTheDoor
            }
            _ => Admission::Asking,
        }
    }

    /// The seat's update. A card on its way to the host is shown as played, where nothing hidden
    /// can follow from it.
    pub fn update(&self) -> Option<Update> {
        let update = self.update.as_ref().filter(|update| update.is_sound())?;
        let foreseen = self.step.and_then(|(_, step)| update.foresee(step));
        foreseen.or_else(|| Some(update.clone()))
    }

    pub const fn is_move_pending(&self) -> bool {
        self.step.is_some()
    }

    pub fn is_host_away(&self) -> bool {
        self.asking.from.is_some()
            && timing::is_away(self.pace(), self.asking.unanswered.saturating_sub(1))
    }

    /// Asks the host to take note, and to answer.
    pub fn ask(&mut self, now: u64) {
        self.asking.from = Some(self.count.saturating_add(1));
        self.asking.due = Some(now);
    }

    pub fn command(&mut self, command: Command, now: u64) {
        let number = self.update.as_ref().map(|update| update.number);
        match command {
            Command::Move(sent) if self.step.is_none() && number == Some(sent.number) => {
                self.step = Some((sent.number, sent.step));
            }
            Command::Say(phrase) => self.asking.said = Some((self.count.saturating_add(1), phrase)),
            Command::Wear(portrait) if portrait != self.portrait => self.portrait = portrait,
            Command::Leave => self.has_left = true,
            Command::Return => self.has_left = false,
            _ => return,
        }
        self.ask(now);
    }

    pub const fn note_unreadable(&mut self) {
        self.asking.is_outdated = true;
    }

    /// Takes the host's bulletin. An old one changes nothing, nor does one whose update is faulty.
    pub fn receive(
        &mut self,
        bulletin: Bulletin,
        mut update: Option<Update>,
        now: u64,
        rng: &mut SecureRng,
    ) {
        let (state, own) = (&bulletin.state, bulletin.state.person(self.key).cloned());
        if let Some(update) = &mut update {
            update.players = state.players(Some(update.seat()));
        }
        let fits = |update: &Update| {
            own.as_ref().is_some_and(|own| own.seat == update.seat())
                && state.terms.as_ref().is_some_and(|terms| {
                    terms.options == update.observation.options
                        && update.series.as_ref() == Some(&terms.series)
                })
                && update.is_sound()
        };
        if bulletin.serial <= self.seen || !update.as_ref().is_none_or(fits) {
            return;
        }
        let game = |state: &RoomState| state.terms.as_ref().map(|terms| terms.number);
        let is_same_game = self.state.as_ref().and_then(game) == game(state);
        let is_heard = |from: u64| own.as_ref().is_some_and(|own| own.heard >= from);
        if self.asking.from.take_if(|from| is_heard(*from)).is_some() {
            (self.step, self.asking.said) = (None, None);
        }
        self.step.take_if(|(number, _)| {
            !is_same_game || update.as_ref().is_none_or(|it| it.number != *number)
        });
        let is_new_game = own
            .as_ref()
            .is_some_and(|own| self.follow(state, own, &update, rng));
        let is_hurried = bulletin.is_resent || state.stage != Stage::Playing;
        let is_bots_turn =
            state.stage == Stage::Playing && !state.people.iter().any(|it| it.is_awaited);
        self.asking.watch = is_bots_turn.then_some(now + QUIET);
        (self.seen, self.state, self.update) = (bulletin.serial, Some(bulletin.state), update);
        (self.asking.unanswered, self.asking.is_outdated) = (0, false);

        let (soon, again) = (
            timing::confirming(self.pace()),
            timing::pause(self.pace(), 0),
        );
        let confirming = own.as_ref().filter(|own| own.is_behind).map(|own| {
            now + if is_hurried || own.is_awaited {
                soon
            } else {
                QUIET
            }
        });
        let resend = self
            .asking
            .due
            .map_or(now + again, |due| due.min(now + again));
        match self.admission() {
            Admission::Seated if is_new_game => self.ask(now),
            Admission::Asking => self.ask(now + soon),
            Admission::Seated | Admission::Left if own.is_some() && self.asking.from.is_some() => {
                self.asking.due = confirming.into_iter().chain([resend]).min();
            }
            _ => (self.asking.from, self.asking.due) = (None, confirming),
        }
    }

    pub fn due(&self) -> Option<u64> {
        self.asking.due.into_iter().chain(self.asking.watch).min()
    }

    pub const fn is_resending(&self) -> bool {
        self.asking.from.is_some() && self.asking.unanswered > 0
    }

    /// The next note. Unless it `is_due` it greets a relay, and asks for whatever was missed.
    pub fn write(&mut self, is_due: bool, now: u64) -> Note {
        // The clock keeps counts rising even if the last one could not be stored.
        self.count = now.max(self.count.saturating_add(1));
        if is_due || self.asking.from.is_none() {
            if !is_due || self.asking.watch.take_if(|time| *time <= now).is_some() {
                self.asking.from.get_or_insert(self.count);
            }
            let pause = timing::pause(self.pace(), self.asking.unanswered);
            self.asking.due = self.asking.from.map(|_| now + pause);
            self.asking.unanswered += u32::from(self.asking.from.is_some());
        }
        let latest = self.state.as_ref().and_then(|state| state.terms.as_ref());
        Note {
            count: self.count,
            seen: self.seen,
            wants_answer: self.asking.from.is_some(),
            name: self.name.clone(),
            portrait: self.portrait,
            has_left: self.has_left,
            pledge: pledge(self.share),
            done: self.done,
            game: latest.map(|terms| terms.number),
            share: self.evidence.as_ref().and_then(|evidence| evidence.share),
            step: self.step,
            said: self.asking.said,
        }
    }

    fn pace(&self) -> Pace {
        let state = self.state.as_ref();
        state.map(|state| state.plan.pace).unwrap_or_default()
    }

    /// Keeps the evidence up with the host's games, and says whether a new one has begun.
    fn follow(
        &mut self,
        state: &RoomState,
        own: &Person,
        update: &Option<Update>,
        rng: &mut SecureRng,
    ) -> bool {
        let terms = state.terms.as_ref();
        if self
            .evidence
            .as_ref()
            .is_some_and(|it| Some(&it.terms) != terms)
        {
            self.check(state, Some(Verdict::Withheld));
        }
        let Some(terms) = terms else {
            return false;
        };
        let is_known = self.state.as_ref().and_then(|it| it.terms.as_ref()) == Some(terms);
        if !is_known {
            // A share is used once: the host has seen it by the time that it could shuffle again.
            let is_pledged = terms.pledges.contains(&(own.seat, pledge(self.share)));
            let share =
                is_pledged.then(|| std::mem::replace(&mut self.share, Bytes32::random(rng)));
            self.evidence = Some(Evidence::new(terms.clone(), own.seat, share));
            (self.done, self.verdict) = (terms.number.saturating_sub(1), None);
        }
        if let Some((evidence, update)) = self.evidence.as_mut().zip(update.as_ref()) {
            evidence.note(update);
        }
        let has_ended = matches!(state.stage, Stage::Over | Stage::Closed) && update.is_some();
        self.check(state, has_ended.then_some(Verdict::Withheld));
        !is_known
    }

    /// Checks the game in play against its reveal. Without one, the verdict is `otherwise`.
    fn check(&mut self, state: &RoomState, otherwise: Option<Verdict>) {
        let Some(evidence) = &self.evidence else {
            return;
        };
        let terms = &evidence.terms;
        let reveal = state.reveals.iter().find(|it| it.number == terms.number);
        let checked = reveal.map(|reveal| {
            let (verdict, game) = evidence.check(reveal);
            let record = |game| state.record(terms, reveal, game, evidence.seat);
            self.finished.extend(game.map(record));
            verdict
        });
        if let Some(verdict) = checked.or(otherwise) {
            self.is_suspect |= verdict.is_suspect();
            (self.done, self.verdict, self.evidence) = (terms.number, Some(verdict), None);
        }
    }
}
