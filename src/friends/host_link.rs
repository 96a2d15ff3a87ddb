//! The link that opens a table: `#/host/<game>?relay=URL&level=L&pace=P&<option>=<value>`.

use percent_encoding::percent_decode_str;

use super::address::{AddressError, MAX_RELAYS, RelayAddress};
use crate::store::{Link, LinkError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HostLink {
    /// Any seed in it is ignored: nobody chooses a table's cards.
    pub link: Link,
    /// If there are any, they replace all others.
    pub relays: Vec<RelayAddress>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum HostLinkError {
    #[error(transparent)]
    Link(#[from] LinkError),
    #[error(transparent)]
    Relay(#[from] AddressError),
}

impl HostLink {
    const ROUTE: &str = "#/host/";

    /// Reads the part of an address from `#` on, as leniently as [`Link::parse`].
    pub fn parse(fragment: &str) -> Result<HostLink, HostLinkError> {
        let rest = fragment.strip_prefix(HostLink::ROUTE).unwrap_or(fragment);
        let link = Link::parse(rest)?;
        let query = rest.split_once('?').unwrap_or_default().1;
        let relays = query.split('&').filter_map(|part| {
            let relay = part.trim_start_matches("amp;").strip_prefix("relay=")?;
            Some(percent_decode_str(relay).decode_utf8_lossy())
        });
        let relays: Vec<_> = relays.collect();
        // Each is read alone first, so that an empty one cannot fall back on the defaults.
        relays
            .iter()
            .try_for_each(|it| it.trim().parse::<RelayAddress>().map(drop))?;
        let relays = RelayAddress::list(&relays.join("\n"), MAX_RELAYS)?;
        Ok(HostLink { link, relays })
    }
}
