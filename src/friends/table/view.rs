//! All that a table's screen may show. It has no room for a secret, or for another seat's cards.

use strum::{IntoStaticStr, VariantArray};

use super::{
    courier::Courier,
    people::{Person, Phrase, Wish},
    room::Room,
    sitting::Sitting,
    story::{Incident, Story, company},
    terms::Plan,
};
use crate::{
    cards::Seat,
    friends::{invitation::Invitation, keys::PublicKey},
    play::{Series, Update},
    store::GameId,
};

/// Whether this device has a seat, and why not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Admission {
    Seated,
    /// Nobody has answered yet.
    Asking,
    /// Nobody has, after a while.
    Unanswered,
    /// It will get a bot's seat at the next deal.
    Next,
    /// The chair has been asked whether to let this person in.
    AtTheDoor,
    /// People have all the seats.
    Full,
    /// The player only wants to watch.
    Watching,
    Removed,
    Left,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Lobby,
    /// The game has begun, and its first cards have yet to come.
    Dealing,
    Playing,
    /// The player has yet to read who spoilt the last deal.
    Accusing,
    /// The player is reading a game's result. The others may be in the lobby.
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Presence {
    Here,
    /// Their device does not answer.
    Away,
    /// A bot plays on with their cards.
    Left,
}

/// Somebody with a seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sitter {
    pub person: Person,
    pub presence: Presence,
    pub is_awaited: bool,
    /// Whether the last game's result is still on their screen.
    pub is_reading: bool,
    /// Their latest phrase, with their time of it.
    pub said: Option<(u64, Phrase)>,
    /// What they have written in this pause between deals.
    pub line: Option<String>,
    /// The seats of the bots that their device runs.
    pub bots: Vec<Seat>,
    /// The link of a group that they have made of this table.
    pub offer: Option<String>,
}

/// Somebody who is there without a seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Visitor {
    pub key: PublicKey,
    pub name: String,
    pub wants_seat: bool,
    pub is_at_the_door: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableView {
    pub plan: Plan,
    pub stage: Stage,
    /// Whether a game is under way, whatever the player is looking at.
    pub has_begun: bool,
    /// Whether a game has just been finished at it.
    pub has_played: bool,
    pub is_between_deals: bool,
    /// The chair first.
    pub sitters: Vec<Sitter>,
    pub visitors: Vec<Visitor>,
    pub removed: Vec<Person>,
    pub seat: Option<Seat>,
    /// The tally before the game in hand.
    pub series: Series,
    pub incidents: Vec<Incident>,
    /// None until cards have been dealt.
    pub game: Option<(GameId, Update)>,
    /// Changes whenever the update does not follow from the one before.
    pub epoch: (Option<Seat>, usize),
    /// Whether the player has nothing to do, whatever the update says.
    pub is_waiting: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomView {
    /// With the game and the stake as they now stand.
    pub invitation: Invitation,
    pub group: Option<u64>,
    pub admission: Admission,
    /// None until some device has answered.
    pub table: Option<TableView>,
    /// Whether somebody at the table has a newer release.
    pub is_outdated: bool,
}

impl TableView {
    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.plan.options.layout().seats)
    }

    pub fn at(&self, seat: Seat) -> Option<&Sitter> {
        self.sitters.iter().find(|it| it.person.seat == seat)
    }

    pub fn own(&self) -> Option<&Sitter> {
        self.at(self.seat?)
    }

    pub fn is_chair(&self) -> bool {
        self.own().is_some() && self.own() == self.sitters.first()
    }

    pub fn has_free_seat(&self) -> bool {
        self.sitters.len() < self.seats().count()
    }

    pub fn away(&self) -> impl Iterator<Item = &Sitter> {
        self.sitters
            .iter()
            .filter(|it| it.presence == Presence::Away)
    }
}

impl RoomView {
    pub(super) fn of(room: &Room, courier: &Courier, is_outdated: bool) -> RoomView {
        let table = room.sitting.as_ref().map(|it| table(room, it, courier));
        let admission = match (&table, room.profile.wish) {
            (_, Wish::Leave) => Admission::Left,
            _ if !room.is_current() => Admission::Removed,
            (None, _) if courier.is_unanswered() => Admission::Unanswered,
            (None, _) => Admission::Asking,
            (_, Wish::Watch) => Admission::Watching,
            _ if room.is_seated(room.key()) => Admission::Seated,
            (Some(table), _) if !table.has_free_seat() => Admission::Full,
            _ if room.is_at_the_door(room.key()) => Admission::AtTheDoor,
            _ => Admission::Next,
        };
        let mut invitation = room.invitation.clone();
        if let Some(table) = &table {
            invitation.game = table.plan.options.variant();
            invitation.stake.clone_from(&table.plan.stake);
            invitation.sender.clone_from(&room.profile.name);
        }
        RoomView {
            invitation,
            group: room.group,
            admission,
            table,
            is_outdated,
        }
    }
}

fn table(room: &Room, sitting: &Sitting, courier: &Courier) -> TableView {
    let (terms, own) = (&sitting.terms, room.key());
    let finished = room.game_being_read(own);
    let story = finished.unwrap_or(&sitting.story);
    let (awaited, keeper_of) = (sitting.awaited(), terms.keeper_of());
    let sitter = |(keeper, person): (usize, Person)| Sitter {
        presence: match person.key {
            key if room.has_left(key) || sitting.speaker(keeper) != keeper => Presence::Left,
            key if courier.is_away(key) => Presence::Away,
            _ => Presence::Here,
        },
        offer: room.profile_of(person.key).and_then(|it| it.offer.clone()),
        line: (room.profile_of(person.key).and_then(|it| it.line.clone()))
            .filter(|it| Some(it.pause) == room.pause())
            .map(|it| it.words),
        is_awaited: awaited.contains(&keeper),
        is_reading: room.game_being_read(person.key).is_some(),
        said: if person.key == own {
            courier.said
        } else {
            room.contact(person.key).and_then(|it| it.said)
        },
        bots: (terms
            .seats()
            .filter(|&it| it != person.seat && sitting.speaker(keeper_of[it]) == keeper))
        .collect(),
        person,
    };
    let is_visitor = |key: &&PublicKey| !room.is_seated(**key) && !terms.is_removed(**key);
    let visitor = |&key: &PublicKey| {
        room.contact(key).map(|contact| Visitor {
            key,
            name: contact.profile.name.clone(),
            wants_seat: contact.wants_seat,
            is_at_the_door: contact.wants_seat && room.is_at_the_door(key),
        })
    };
    let game = story.id.zip(room.update());
    let is_on_show = sitting.progress().is_some_and(|it| it.deal.is_some());
    let has_result = room.has_unread_deal() && !is_on_show;
    let seat = terms.keeper(own).map(|keeper| terms.people[keeper].seat);
    TableView {
        plan: terms.plan.clone(),
        stage: match () {
            () if finished.is_some() => Stage::Over,
            () if story.id.is_none() => Stage::Lobby,
            () if has_result && story.accusation().is_some() => Stage::Accusing,
            () if game.is_none() => Stage::Dealing,
            () => Stage::Playing,
        },
        has_played: terms.last.is_some(),
        is_between_deals: room.pause().is_some(),
        has_begun: room.is_in_play(),
        sitters: room.people().into_iter().enumerate().map(sitter).collect(),
        visitors: courier
            .visitors
            .iter()
            .filter(is_visitor)
            .filter_map(visitor)
            .collect(),
        removed: terms.removed.clone(),
        seat,
        series: story.series.clone(),
        incidents: story.incidents.clone(),
        epoch: (
            game.as_ref().and_then(|(_, it)| it.observation.owner()),
            story.incidents.len(),
        ),
        game,
        is_waiting: finished.is_none()
            && !has_result
            && room.turn().is_none_or(|(_, turn)| Some(turn) != seat),
    }
}

impl Room {
    /// What the player's table shows: the deal in hand, or else the last one.
    pub(super) fn update(&self) -> Option<Update> {
        let (sitting, own) = (self.sitting.as_ref()?, self.key());
        if let Some(last) = self.game_being_read(own) {
            let (seat, game) = (last.seat_of(own), last.game.as_ref()?);
            let players = company(game.seats(), &last.players, seat, last.level);
            return Some(Update::of(game, seat, players, Some(last.series.clone())));
        }
        let Story {
            game,
            series,
            level,
            ..
        } = &sitting.story;
        let people = self.people().into_iter().enumerate();
        let playing =
            people.filter(|(keeper, it)| sitting.speaker(*keeper) == *keeper || it.key == own);
        let people: Vec<Person> = playing.map(|(_, person)| person).collect();
        let seat = people.iter().find(|it| it.key == own).map(|it| it.seat);
        let players = company(sitting.terms.seats(), &people, seat, *level);
        let series = Some(series.clone());
        let last = game
            .as_ref()
            .map(|game| Update::of(game, seat, players.clone(), series.clone()));
        let progress = sitting.progress().filter(|_| sitting.story.id.is_some());
        let Some(observation) = progress.and_then(|it| it.observation(seat)) else {
            // A deal that was thrown in has no result to show.
            let counts = game.as_ref()?.outcome()?.counts();
            return last.map(|it| Update {
                open: it.open.filter(|_| counts),
                ..it
            });
        };
        Some(Update {
            pending: progress?.pending,
            ..match last {
                Some(last) => last.followed_by(observation),
                None => Update::first(observation, players, series),
            }
        })
    }
}
