//! Every way that a game can end, or fail to.

use serde::Deserialize;
use serde_json::Value;

use crate::{record::DealRecord, rules::Ending};

#[derive(Deserialize)]
struct Case {
    name: String,
    /// The name of a deal in `deals.jsonl`.
    deal: String,
    /// Keys that replace the deal's own: its options, and the score before it.
    with: serde_json::Map<String, Value>,
    /// How many of its actions are taken, if it stops early.
    stops_after: Option<usize>,
    /// Empty if the game goes on.
    winners: Vec<usize>,
    /// What the win counts for in the series.
    games: u8,
}

#[test]
fn games_end_as_the_table_says() {
    let deals = include_str!("../../tests/data/deals.jsonl").lines();
    let deals: Vec<Value> = deals
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    for line in include_str!("../../tests/data/endings.jsonl").lines() {
        let case: Case = serde_json::from_str(line).unwrap();
        let mut request = deals
            .iter()
            .find(|deal| deal["name"] == case.deal)
            .expect(&case.deal)
            .clone();
        request.as_object_mut().unwrap().extend(case.with);
        let mut record: DealRecord = serde_json::from_value(request).unwrap();
        record
            .actions
            .truncate(case.stops_after.unwrap_or(usize::MAX));
        let deal = record.replay().expect(&case.name).state;
        let (table, outcome) = (deal.table(), deal.outcome().expect(&case.name));
        let ending = Ending::after(
            &table.options,
            &table.standing.unwrap().after(&outcome),
            &outcome,
        );
        let winners = (0..4).filter(|&seat| ending.is_some_and(|ending| ending.winners.0[seat]));
        let games = ending.map_or(0, |ending| ending.games());
        assert_eq!(
            (winners.collect(), games),
            (case.winners, case.games),
            "{}",
            case.name
        );
    }
}
