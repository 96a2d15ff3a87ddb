//! `tressette bot`.

use serde_json::{Value, json};

use super::{seed::derive, serve::Refusal};
use crate::{
    bots::Brain,
    play::Level,
    record::{Fields, Observation},
    rules::View,
};

pub const HELP: &str = r#"Request:
  {"game":"tressette","options":{},"dealer":3,"seat":2,"hand":["3d",...],"actions":["4c","Kc"],"declared":[[],[],[],[]]}
  "hand" is the seat's hand as dealt, and "declared" the cards each seat has shown. Cards that the
  seat did not see read "discard ? ?" and "give ?". Add "widow" once it is seen, "drawn" for cards
  drawn from the stock, "holder" for the seat that gave up a called card, and "scores" to play for
  the game and not just the deal. Briscola needs "turned", the card under the stock; its "drawn" is
  the seat's own draws, and "shown" its partner's last three cards.

Answer:
  {"action":"3c"}"#;

/// The view that an observation gives, if its seat must act.
pub fn view_on_turn(request: Fields) -> Result<View, Refusal> {
    let view = Observation::try_from(request)?.view()?;
    if view.table.is_over() {
        Err(Refusal::new("the deal is over"))
    } else if view.is_on_turn() {
        Ok(view)
    } else {
        let (turn, seat) = (view.table.turn, view.seat);
        Err(Refusal::new(format!(
            "it is seat {turn}'s turn, not seat {seat}'s"
        )))
    }
}

pub fn answerer(level: Level, seed: u64) -> impl FnMut(Fields) -> Result<Value, Refusal> {
    let mut brain = Brain::default();
    move |request| {
        let view = view_on_turn(request)?;
        let table = &view.table;
        let seed = derive(
            seed,
            [view.dealt.bits(), view.hand.bits(), table.played().bits()],
        );
        Ok(json!({ "action": brain.choose(level, &view, seed, &|| false)? }))
    }
}
