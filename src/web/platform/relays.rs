//! Which relays a new table uses, and the connection test.

use futures::{
    StreamExt,
    channel::mpsc,
    future::{Either, select},
};
use gloo::timers::future::TimeoutFuture;

use super::{clock, shell, sockets::Sockets};
use crate::friends::{Health, Probe, RelayAddress, SecureRng};

const MOST_DEFAULTS: usize = 30;
/// How many of the defaults a table listens on.
const CHOSEN: usize = 6;
/// How long opening a table waits for more relays, once it has one.
const PATIENCE_MILLISECONDS: u64 = 3_000;

/// The site's own list. It is empty if the file cannot be had or read.
pub async fn defaults() -> Vec<RelayAddress> {
    let text = shell::fetch_text("relays.txt").await.unwrap_or_default();
    RelayAddress::list(&text, MOST_DEFAULTS).unwrap_or_default()
}

/// Tests `relays`, until all are judged or `is_enough` says so of the findings and the milliseconds
/// that have passed.
pub async fn test(
    relays: &[RelayAddress],
    rng: SecureRng,
    is_enough: impl Fn(&[Health], u64) -> bool,
) -> Vec<Health> {
    let (sender, mut reports) = mpsc::unbounded();
    let mut sockets = Sockets::new(relays, move |relay, report| {
        let _ = sender.unbounded_send((relay, report));
    });
    let (mut probe, began) = (Probe::new(relays.len(), rng), clock::now());
    loop {
        let (orders, passed) = (probe.orders(clock::now()), clock::now().abs_diff(began));
        orders.into_iter().for_each(|it| sockets.carry_out(it));
        if is_enough(&probe.findings, passed) || !probe.findings.contains(&Health::Untried) {
            return probe.findings;
        }
        if let Either::Left((Some((relay, report)), _)) =
            select(reports.next(), TimeoutFuture::new(250)).await
        {
            probe.hear(relay, report, clock::now());
        }
    }
}

/// The defaults that work, or else what is wrong with each.
pub async fn choose(rng: SecureRng) -> Result<Vec<RelayAddress>, Vec<(RelayAddress, Health)>> {
    let relays = defaults().await;
    let is_enough = |findings: &[Health], passed| {
        let live = findings.iter().filter(|&&it| it == Health::Live).count();
        live >= CHOSEN || live > 0 && passed > PATIENCE_MILLISECONDS
    };
    let findings = test(&relays, rng, is_enough).await;
    let found: Vec<_> = relays.into_iter().zip(findings).collect();
    // One that is merely slow may serve a guest whom the others refuse.
    let of = |wanted| found.iter().filter(move |(_, health)| *health == wanted);
    if of(Health::Live).next().is_none() {
        return Err(found);
    }
    let chosen = of(Health::Live).chain(of(Health::Untried)).take(CHOSEN);
    Ok(chosen.map(|(relay, _)| relay.clone()).collect())
}
