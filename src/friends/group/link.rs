//! A group's one link: `#/group/<version>/<contents>/<checksum>`.

use std::{collections::BTreeMap, fmt};

use serde::{Deserialize, Serialize};

use crate::{
    friends::{
        address::{MAX_RELAYS, RelayAddress},
        invitation::{InvitationError, unwrap_link, wrap_link},
        keys::{Bytes32, PublicKey},
        names::clean_name,
    },
    store::Document,
};

const ROUTE: &str = "#/group";
const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct GroupLink {
    pub(super) secret: [u8; 16],
    /// The device that made the group. Every member is traced back to it.
    pub(super) founder: PublicKey,
    pub name: String,
    pub relays: Vec<RelayAddress>,
}

impl GroupLink {
    /// Reads the part of an address from `#` on, as leniently as an invitation.
    pub fn parse(fragment: &str) -> Result<GroupLink, InvitationError> {
        GroupLink::read(&unwrap_link(fragment, ROUTE, VERSION)?).ok_or(InvitationError::Broken)
    }

    /// The secret, the founder's key, and then a line each for the name and the relays.
    pub fn read(contents: &[u8]) -> Option<GroupLink> {
        let (&secret, rest) = contents.split_first_chunk()?;
        let (&founder, rest) = rest.split_first_chunk()?;
        let (name, relays) = str::from_utf8(rest).ok()?.split_once('\n')?;
        let relays = RelayAddress::list(relays, MAX_RELAYS).ok();
        Some(GroupLink {
            secret,
            founder: PublicKey(Bytes32(founder)),
            name: clean_name(name),
            relays: relays.filter(|list| !list.is_empty())?,
        })
    }

    /// Names the group in its entries and on every device. It gives nothing away.
    pub fn id(&self) -> u64 {
        self.derive("group").short()
    }

    pub(super) fn derive(&self, purpose: &str) -> Bytes32 {
        Bytes32::derive(&[&self.secret, &self.founder.0.0], purpose)
    }
}

impl fmt::Display for GroupLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let relays: Vec<&str> = self.relays.iter().map(RelayAddress::short).collect();
        let lines = format!("{}\n{}", self.name, relays.join(" "));
        let contents = [&self.secret[..], &self.founder.0.0, lines.as_bytes()].concat();
        f.write_str(&wrap_link(ROUTE, VERSION, &contents))
    }
}

impl TryFrom<String> for GroupLink {
    type Error = InvitationError;

    fn try_from(text: String) -> Result<GroupLink, InvitationError> {
        GroupLink::parse(&text)
    }
}

impl From<GroupLink> for String {
    fn from(link: GroupLink) -> String {
        link.to_string()
    }
}

/// The links of this device's groups, by id. Unlike its keys, they travel in exports.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Groups(pub BTreeMap<u64, GroupLink>);

impl Document for Groups {
    const NAME: &'static str = "groups";
    const VERSION: u32 = 1;

    fn check(&self) -> Result<(), String> {
        let is_sound = self.0.iter().all(|(&id, link)| id == link.id());
        is_sound
            .then_some(())
            .ok_or_else(|| "a group has another's link".to_owned())
    }
}
