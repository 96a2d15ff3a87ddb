//! `tressette solve`.

use serde_json::{Value, json};

use super::serve::Refusal;
use crate::{
    bots::solver::{Position, PositionDraft, Solver},
    cards::{CardSet, LAST_TRICK_THIRDS, MAX_SEATS, PerSeat, Seat},
    record::Fields,
};

pub const HELP: &str = r#"Request:
  {"hands":[["3d","4c"],["Ad","5c"],["2d","Kc"],["4d","Ac"]],"leader":0,"side":[0,2],"last_trick":3}
  Two, three or four equal hands. "last_trick" is the thirds that go with the last trick: 3, plus
  any cards set aside. "trick" may list cards already played to this trick, from the leader on.

Answer:
  {"thirds":8}   what the seats in "side" take from here on, with best play by all"#;

pub fn answerer(table_bytes: usize) -> impl FnMut(Fields) -> Result<Value, Refusal> {
    let mut solver = Solver::new(table_bytes);
    move |request| {
        let (hands, side): (Vec<CardSet>, Vec<Seat>) =
            (request.required("hands")?, request.required("side")?);
        let position = Position::new(&PositionDraft {
            seats: hands.len(),
            hands: PerSeat::from_fn(hands.len(), |seat| hands[seat.index()]),
            leader: request.required("leader")?,
            trick: request.or_default("trick")?,
            side: PerSeat::from_fn(MAX_SEATS, |seat| side.contains(&seat)),
            last_trick: request.optional("last_trick")?.unwrap_or(LAST_TRICK_THIRDS),
        })?;
        Ok(json!({ "thirds": solver.solve(&position, u64::MAX) }))
    }
}
