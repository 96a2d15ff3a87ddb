//! The link that brings a friend to a table: `#/join/<version>/<contents>/<checksum>`.

use std::fmt;

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use percent_encoding::percent_decode_str;
use serde::{Deserialize, Serialize};

use super::{
    address::{MAX_RELAYS, RelayAddress},
    keys::Bytes32,
    names::{clean_name, clean_stake},
};
use crate::{rules::Variant, store::MAX_LINK_BYTES};

/// Of the link, and of the letters that its table sends.
const VERSION: u32 = 2;
const CHECKSUM_DIGITS: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Invitation {
    pub(super) secret: [u8; 16],
    pub game: Variant,
    pub sender: String,
    pub stake: String,
    pub relays: Vec<RelayAddress>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InvitationError {
    #[error("the invitation is cut short")]
    CutOff,
    #[error("the invitation is damaged")]
    Broken,
    #[error("the invitation is from a newer release")]
    Newer,
    #[error("the invitation is from an older release")]
    Older,
}

impl Invitation {
    pub const ROUTE: &str = "#/join";

    /// Reads the part of an address from `#` on. Whatever mail and chat apps add is ignored: line
    /// breaks, escapes, and punctuation or parameters at the end.
    pub fn parse(fragment: &str) -> Result<Invitation, InvitationError> {
        Invitation::read(&unwrap_link(fragment, Invitation::ROUTE, VERSION)?)
    }

    /// The secret, and then a line each for the game, the sender, the stake and the relays.
    pub fn read(contents: &[u8]) -> Result<Invitation, InvitationError> {
        use InvitationError::{Broken, Newer};
        let (&secret, rest) = contents.split_first_chunk().ok_or(Broken)?;
        let lines: Vec<&str> = str::from_utf8(rest).or(Err(Broken))?.split('\n').collect();
        let &[game, sender, stake, relays] = lines.as_slice() else {
            return Err(Broken);
        };
        let relays = RelayAddress::list(relays, MAX_RELAYS).ok();
        Ok(Invitation {
            secret,
            relays: relays.filter(|list| !list.is_empty()).ok_or(Broken)?,
            game: game.parse().or(Err(Newer))?,
            sender: clean_name(sender),
            stake: clean_stake(stake),
        })
    }

    /// Names the table on this device. It gives nothing away.
    pub fn table_id(&self) -> String {
        hex::encode(&self.derive("table").0[..8])
    }

    /// A secret of everybody who holds the invitation.
    pub(super) fn derive(&self, purpose: &str) -> Bytes32 {
        Bytes32::derive(&[&self.secret], purpose)
    }
}

/// The contents of a link of the form `<route>/<version>/<contents>/<checksum>`.
pub(super) fn unwrap_link(
    fragment: &str,
    route: &str,
    current: u32,
) -> Result<Vec<u8>, InvitationError> {
    use InvitationError::{Broken, CutOff, Newer, Older};
    if fragment.len() > MAX_LINK_BYTES {
        return Err(Broken);
    }
    let text = percent_decode_str(fragment).decode_utf8_lossy();
    let text: String = text.split_whitespace().collect();
    let text = text.strip_prefix(route).ok_or(Broken)?;
    let ours = text.split(['?', '&', '#']).next().unwrap_or_default();
    let mut parts = ours.split('/').skip(1).filter(|part| !part.is_empty());
    match parts.next().ok_or(CutOff)?.parse::<u32>() {
        Ok(version) if version == current => {}
        Ok(version) if version > current => return Err(Newer),
        Ok(1..) => return Err(Older),
        _ => return Err(Broken),
    }
    let (contents, end) = parts.next().zip(parts.next()).ok_or(CutOff)?;
    let given = end.trim_end_matches(|c: char| !c.is_ascii_alphanumeric());
    if given.len() < CHECKSUM_DIGITS {
        return Err(CutOff);
    } else if !given.to_ascii_lowercase().starts_with(&checksum(contents)) {
        return Err(Broken);
    }
    BASE64_URL_SAFE_NO_PAD.decode(contents).or(Err(Broken))
}

pub(super) fn wrap_link(route: &str, version: u32, contents: &[u8]) -> String {
    let contents = BASE64_URL_SAFE_NO_PAD.encode(contents);
    format!("{route}/{version}/{contents}/{}", checksum(&contents))
}

fn checksum(contents: &str) -> String {
    hex::encode(&Bytes32::digest(contents).0[..CHECKSUM_DIGITS / 2])
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let relays: Vec<&str> = self.relays.iter().map(RelayAddress::short).collect();
        let lines = [self.game.id(), &self.sender, &self.stake, &relays.join(" ")].join("\n");
        let contents = [&self.secret[..], lines.as_bytes()].concat();
        f.write_str(&wrap_link(Invitation::ROUTE, VERSION, &contents))
    }
}

impl TryFrom<String> for Invitation {
    type Error = InvitationError;

    fn try_from(text: String) -> Result<Invitation, InvitationError> {
        Invitation::parse(&text)
    }
}

impl From<Invitation> for String {
    fn from(invitation: Invitation) -> String {
        invitation.to_string()
    }
}
