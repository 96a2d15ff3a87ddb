//! `tressette bot`.

use serde_json::{Value, json};

use super::{seed::derive, serve::Refusal};
use crate::{
    bots::Brain,
    play::Level,
    record::{Fields, Observation},
};

pub const HELP: &str = r#"Request:
  {"game":"tressette","options":{},"dealer":3,"seat":2,"hand":["3d",...],"actions":["4c","Kc"],"declared":[[],[],[],[]]}
  "hand" is the seat's hand as dealt, and "declared" the cards each seat has shown. Cards that the
  seat did not see read "discard ? ?" and "give ?". Add "widow" once it is seen, "drawn" for cards
  drawn from the stock, "holder" for the seat that gave up a called card, and "scores" to play for
  the game and not just the deal.

Answer:
  {"action":"3c"}"#;

pub fn answerer(level: Level, seed: u64) -> impl FnMut(Fields) -> Result<Value, Refusal> {
    let mut brain = Brain::default();
    move |request| {
        let view = Observation::try_from(request)?.view()?;
        let table = &view.table;
        if table.is_over() {
            return Err(Refusal::new("the deal is over"));
        } else if !view.is_on_turn() {
            return Err(Refusal::new(format!(
                "it is seat {}'s turn, not seat {}'s",
                table.turn, view.seat
            )));
        }
        let seed = derive(
            seed,
            [view.dealt.bits(), view.hand.bits(), table.played().bits()],
        );
        Ok(json!({ "action": brain.choose(level, &view, seed, &|| false)? }))
    }
}
