//! What a group's page shows.

use std::{collections::BTreeMap, rc::Rc};

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{
    book::Book,
    calendar::Weekly,
    call::Call,
    fact::{Fact, MemberId},
    ledger::{Ledger, Record},
    link::GroupLink,
    roster::{Member, Request},
};
use crate::friends::{
    address::{MAX_RELAYS, RelayAddress},
    invitation::Invitation,
    keys::PublicKey,
    table::Plan,
};

const HOUR: u64 = 60 * 60 * 1000;
/// How long somebody who has not said that they left counts as being at a table.
pub const AT_TABLE_FOR: u64 = 8 * HOUR;
/// How long the members are asked about a device.
const KNOCKS_FOR: u64 = 7 * 24 * HOUR;

/// What this device is to the group.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Standing {
    #[default]
    Stranger,
    /// It waits for a member to confirm it.
    Waiting,
    Member(MemberId),
    Removed,
}

/// All that Home and the top of the group's page need. It is stored, so that they do not wait for
/// the log.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub standing: Standing,
    /// With their figures for all time.
    pub members: Vec<(Member, Record)>,
    pub date: Option<Weekly>,
    pub call: Option<Call>,
    pub usual: Option<Plan>,
    /// The link's, and then those that members have added.
    pub relays: Vec<RelayAddress>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenTable {
    pub invitation: Invitation,
    pub people: Vec<MemberId>,
}

/// A device that waits to be confirmed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Knock {
    pub device: PublicKey,
    pub name: String,
    /// Whether it would be a new member, rather than another device of one.
    pub is_newcomer: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Fault {
    /// An entry was forged, damaged or too long, and was left out.
    Unsound,
    /// There are entries from a newer release. They are kept.
    Newer,
    Full,
    /// A page of the log on this device cannot be read.
    Damaged,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GroupView {
    pub summary: Summary,
    /// None until the log has been read from storage.
    pub ledger: Option<Rc<Ledger>>,
    pub table: Option<OpenTable>,
    pub knocks: Vec<Knock>,
    /// Removals that undo each other, each by its id and with whom it removes. The player must say
    /// which is true, and until then the device sends the group nothing.
    pub dispute: Vec<(u64, String)>,
    pub faults: Vec<Fault>,
}

impl Summary {
    pub const fn own(&self) -> Option<MemberId> {
        match self.standing {
            Standing::Member(id) => Some(id),
            _ => None,
        }
    }

    pub fn name_of(&self, id: MemberId) -> Option<&str> {
        let member = self.members.iter().find(|(member, _)| member.id == id);
        member.map(|(member, _)| member.name.as_str())
    }

    pub fn present(&self) -> impl Iterator<Item = &Member> {
        let members = self.members.iter().map(|(member, _)| member);
        members.filter(|member| !member.is_former)
    }
}

impl GroupView {
    pub(super) fn of(link: &GroupLink, book: &Book, own: PublicKey, clock: u64) -> GroupView {
        let (roster, ledger) = (&book.roster, Ledger::of(book));
        let figures = ledger.figures(0..u64::MAX).people;
        let with_record =
            |it: &Member| (it.clone(), figures.get(&it.id).copied().unwrap_or_default());
        let mut summary = Summary {
            standing: match roster.devices.get(&own) {
                Some(&id) => Standing::Member(id),
                None if roster.removed.contains(&own) => Standing::Removed,
                None if roster.requests.contains_key(&own) => Standing::Waiting,
                None => Standing::Stranger,
            },
            members: roster.members.iter().map(with_record).collect(),
            relays: link.relays.clone(),
            ..Summary::default()
        };
        let mut whereabouts = BTreeMap::new();
        for (entry, fact) in book.facts() {
            match fact {
                Fact::Date(date) => summary.date = *date,
                Fact::Call(call) => summary.call.clone_from(call),
                Fact::Usual(plan) => summary.usual = Some(plan.clone()),
                Fact::Relay(relay) if !summary.relays.contains(relay) => {
                    summary.relays.push(relay.clone())
                }
                Fact::Table(table) => {
                    whereabouts.extend(roster.devices.get(&entry.author()).map(|&id| (id, table)))
                }
                _ => {}
            }
        }
        summary
            .relays
            .drain(..summary.relays.len().saturating_sub(MAX_RELAYS));
        let knock = |(&device, (request, _)): (&PublicKey, &(Request, u64))| {
            let name = match request {
                Request::Join(name) => name.clone(),
                Request::Claim(id) => roster.member(*id)?.name.clone(),
            };
            let is_newcomer = matches!(request, Request::Join(_));
            Some(Knock {
                device,
                name,
                is_newcomer,
            })
        };
        let recent = roster
            .requests
            .iter()
            .filter(|(_, (_, time))| clock < time + KNOCKS_FOR);
        let disputed = book.dispute().into_iter().filter_map(|entry| {
            let removed = roster.member(entry.removal()?.member)?;
            Some((entry.id(), removed.name.clone()))
        });
        GroupView {
            dispute: disputed.collect(),
            summary,
            ledger: Some(ledger.into()),
            table: open_table(&whereabouts, clock),
            knocks: recent.filter_map(knock).collect(),
            faults: Vec::from_iter(book.has_newer().then_some(Fault::Newer)),
        }
    }
}

/// The table that somebody sat down at last.
fn open_table(
    whereabouts: &BTreeMap<MemberId, &Option<(Invitation, u64)>>,
    clock: u64,
) -> Option<OpenTable> {
    let seated = whereabouts
        .iter()
        .filter_map(|(&id, table)| Some((id, table.as_ref()?)));
    let seated = seated.filter(|(_, (_, time))| clock.abs_diff(*time) < AT_TABLE_FOR);
    let (_, (invitation, _)) = seated.clone().max_by_key(|(_, (_, time))| *time)?;
    let there = seated.filter(|(_, (other, _))| other.secret == invitation.secret);
    Some(OpenTable {
        invitation: invitation.clone(),
        people: there.map(|(id, _)| id).collect(),
    })
}
