//! `tressette score`.

use serde::Serialize;

use super::serve::Refusal;
use crate::{
    cards::Seat,
    record::{DealRecord, Fields},
    rules::{Deal, End, GameDeal, Goal, Outcome, Sides, Tally},
};

pub const HELP: &str = r#"Request:
  {"game":"tressette","options":{"signals":true},"dealer":3,"hands":[["3d",...],...],"actions":["busso 2c","3c",...]}
  A game with a widow adds "widow", and one with a stock adds "stock": top card first, and any turned
  card last. Trumps are named by "trumps d", and a rank or points are bid by "bid K" or "bid 70".
  With "claims":"by-hand" each seat has a turn to say "declare 3d 2d Ad, Ad Ac As" or just "declare",
  and the answer adds "missed".

Answer:
  a game to a target        {"points":[7,4],"declared":[0,3],"sweep":null}
  calabrasella              {"soloist":1,"payments":[-7,14,-7]}
  terziglio                 {"soloist":1,"payments":[-2,4,-2],"bid":"solo","points":[7,4],"sweep":null}
  traversone                {"points":[3,2,2,4],"scores":[3,2,2,4],"sweep":null}
  briscola                  {"points":[71,49],"winner":0}
  with a secret partner     {"soloist":1,"partner":3,"payments":[-1,2,-1,1,-1],"bid":"chiamo","points":[7,4],"sweep":null}
  an illegal action         {"error":"...","at":17}"#;

#[derive(Serialize)]
#[serde(untagged)]
pub enum Score {
    Points {
        points: Vec<u8>,
        declared: Vec<u8>,
        /// The points that each side held and did not declare, where claims are made by hand.
        #[serde(skip_serializing_if = "Option::is_none")]
        missed: Option<Vec<u8>>,
        sweep: Option<&'static str>,
        /// Why the deal stopped before its last trick.
        #[serde(skip_serializing_if = "Option::is_none")]
        end: Option<&'static str>,
    },
    Payments {
        soloist: Option<Seat>,
        /// Null where a bidder who could have had one played alone.
        #[serde(skip_serializing_if = "Option::is_none")]
        partner: Option<Option<Seat>>,
        payments: Vec<i32>,
        #[serde(flatten)]
        contract: Option<FixedStake>,
    },
    Won {
        points: Vec<u8>,
        /// The side with most points, unless that is a tie.
        winner: Option<usize>,
    },
    Charges {
        points: Vec<u8>,
        scores: Vec<i32>,
        sweep: Option<&'static str>,
    },
}

#[derive(Serialize)]
pub struct FixedStake {
    bid: String,
    /// The bidder's side's, then the defenders'.
    points: Vec<u8>,
    sweep: Option<&'static str>,
}

pub fn answer(request: Fields) -> Result<Score, Refusal> {
    let (deal, outcome) = finished_deal(request)?;
    Ok(score(&deal.state, &outcome))
}

pub fn finished_deal(request: Fields) -> Result<(GameDeal, Outcome), Refusal> {
    let deal = DealRecord::try_from(request)?.replay()?;
    let (turn, awaited) = (deal.state.table().turn, deal.state.table().phase.awaited());
    let unfinished = || {
        Refusal::new(format!(
            "the deal is not over: seat {turn} has yet to {awaited}"
        ))
    };
    let outcome = deal.state.outcome().ok_or_else(unfinished)?;
    Ok((deal, outcome))
}

fn score(deal: &Deal, outcome: &Outcome) -> Score {
    let table = deal.table();
    let points = outcome.sides.iter().map(|tally| tally.points).collect();
    let scores = outcome.scores().0[..table.layout.seats].to_vec();
    let sweep = outcome.sweep.map(|sweep| sweep.kind.word());
    match (table.layout.sides, table.options.goal()) {
        (sides @ (Sides::Soloist | Sides::Called), _) => {
            let contract = table.contract.filter(|_| outcome.stake.is_some());
            let contract = contract.map(|contract| FixedStake {
                bid: contract.bid.to_string(),
                points,
                sweep,
            });
            Score::Payments {
                soloist: table.soloist(),
                partner: (sides == Sides::Called).then(|| table.partner(table.soloist()?)),
                payments: scores,
                contract,
            }
        }
        (_, Goal::Wins(_)) => Score::Won {
            points,
            winner: outcome.sides.iter().position(|side| side.score > 0),
        },
        (_, Goal::Avoid(_)) => Score::Charges {
            points,
            scores,
            sweep,
        },
        _ => {
            let end = match outcome.end {
                End::Played | End::ThrownIn => None,
                End::Redealt(_) => Some("redealt"),
                End::CalledOut => Some("called-out"),
            };
            let missed = |side: &Tally| {
                let members = table.seats().filter(|&seat| side.members[seat]);
                members.map(|seat| deal.missed(seat).points()).sum::<u8>()
            };
            let is_by_hand = table.options.is_by_hand();
            Score::Points {
                points,
                missed: is_by_hand.then(|| outcome.sides.iter().map(missed).collect()),
                declared: outcome.sides.iter().map(|tally| tally.declared).collect(),
                sweep,
                end,
            }
        }
    }
}
