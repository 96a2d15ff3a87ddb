//! A table as one device stores it, and as its screen sees it.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::{
    SecureRng,
    address::RelayAddress,
    fair_pack::Verdict,
    guest::{Admission, GuestRoom},
    host::HostRoom,
    invitation::Invitation,
    keys::Identity,
    state::{Person, Plan, RoomState, Stage, clean_name},
};
use crate::{
    cards::Seat,
    play::Update,
    store::{GameId, RoomRecord},
};

const HOUR: u64 = 60 * 60 * 1000;

#[derive(Clone, Serialize, Deserialize)]
pub struct Room {
    pub invitation: Invitation,
    pub(super) identity: Identity,
    /// When it last changed, in milliseconds since 1970.
    pub touched: u64,
    pub(super) role: Role,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Role {
    Host(Box<HostRoom>),
    Guest(Box<GuestRoom>),
}

impl RoomRecord for Room {
    const VERSION: u32 = 1;
}

/// All that the screen may show. Even on the host it has no room for a seed or a hidden card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomView {
    pub invitation: Invitation,
    pub is_host: bool,
    pub admission: Admission,
    /// None until a guest has heard from the host.
    pub state: Option<RoomState>,
    pub seat: Option<Seat>,
    /// None until the cards are dealt.
    pub game: Option<(GameId, Update)>,
    /// Whether the host has yet to hear of this seat's move.
    pub is_move_pending: bool,
    pub is_host_away: bool,
    /// On the game that has just ended.
    pub verdict: Option<Verdict>,
    /// Whether any game at this table has failed its check.
    pub is_suspect: bool,
}

impl RoomView {
    pub fn own(&self) -> Option<&Person> {
        self.state.as_ref()?.at(self.seat?)
    }

    pub fn stage(&self) -> Option<Stage> {
        self.state.as_ref().map(|state| state.stage)
    }

    /// Whether this seat has nothing to do, whatever its update says.
    pub fn is_waiting(&self) -> bool {
        let mut people = self.state.iter().flat_map(|state| &state.people);
        let are_bots_stopped = self.is_host_away && !people.any(|person| person.is_awaited);
        let is_done = self
            .own()
            .is_none_or(|own| own.is_ready || own.has_stand_in);
        self.is_move_pending || is_done || are_bots_stopped
    }
}

impl Room {
    /// A new table, with this device as its host.
    pub fn open(
        plan: Plan,
        name: &str,
        relays: Vec<RelayAddress>,
        now: u64,
        rng: &mut SecureRng,
    ) -> Room {
        let identity = Identity::random(rng);
        Room {
            invitation: Invitation {
                secret: rng.random(),
                host: identity.public(),
                game: plan.options.variant(),
                host_name: clean_name(name),
                relays,
            },
            role: Role::Host(HostRoom::new(identity.public(), name, plan).into()),
            identity,
            touched: now,
        }
    }

    /// Somebody else's table, at which this device will ask for a seat.
    pub fn join(invitation: Invitation, name: &str, now: u64, rng: &mut SecureRng) -> Room {
        let identity = Identity::random(rng);
        Room {
            invitation,
            role: Role::Guest(GuestRoom::new(identity.public(), name, rng).into()),
            identity,
            touched: now,
        }
    }

    pub fn view(&self) -> RoomView {
        let (invitation, state) = (self.invitation.clone(), self.state().cloned());
        let id = self
            .state()
            .and_then(|it| Some(it.terms.as_ref()?.game_id()));
        match &self.role {
            Role::Host(host) => {
                let (stage, game) = (host.state.stage, id.zip(host.update_for(host.seat())));
                let has_ended = matches!(stage, Stage::Over | Stage::Closed) && game.is_some();
                RoomView {
                    invitation,
                    is_host: true,
                    admission: self.admission(),
                    state,
                    seat: Some(host.seat()),
                    game,
                    is_move_pending: false,
                    is_host_away: false,
                    verdict: has_ended.then_some(Verdict::Fair),
                    is_suspect: false,
                }
            }
            Role::Guest(guest) => RoomView {
                invitation,
                is_host: false,
                admission: self.admission(),
                state,
                seat: guest.own().map(|own| own.seat),
                game: id.zip(guest.update()),
                is_move_pending: guest.is_move_pending(),
                is_host_away: guest.is_host_away(),
                verdict: guest.verdict,
                is_suspect: guest.is_suspect,
            },
        }
    }

    /// Whether to offer the way back to it: always to a game in play, and otherwise for an evening.
    pub fn is_current(&self, now: u64) -> bool {
        let is_in = matches!(
            self.admission(),
            Admission::Seated | Admission::Asking | Admission::AtTheDoor
        );
        is_in && (self.is_in_play() || now < self.touched.saturating_add(12 * HOUR))
    }

    /// Whether it may be deleted. Until then, its invitation still gets a plain answer.
    pub fn is_forgotten(&self, now: u64) -> bool {
        !self.is_current(now) && now > self.touched.saturating_add(30 * 24 * HOUR)
    }

    pub fn state(&self) -> Option<&RoomState> {
        match &self.role {
            Role::Host(host) => Some(&host.state),
            Role::Guest(guest) => guest.state.as_ref(),
        }
    }

    pub(super) fn guests(&self) -> &[Person] {
        self.state().map_or(&[], RoomState::guests)
    }

    /// Whether the table waits for the player at this device, and for nobody else.
    pub(super) fn is_awaited(&self) -> bool {
        let people = self.state().into_iter().flat_map(|state| &state.people);
        let awaited = people.filter(|it| it.is_awaited).map(|it| it.key);
        awaited.eq([self.identity.public()])
    }

    fn is_in_play(&self) -> bool {
        self.state()
            .is_some_and(|state| matches!(state.stage, Stage::Shuffling | Stage::Playing))
    }

    fn admission(&self) -> Admission {
        match &self.role {
            Role::Host(host) if host.state.stage == Stage::Closed => Admission::Ended,
            Role::Host(_) => Admission::Seated,
            Role::Guest(guest) => guest.admission(),
        }
    }
}
