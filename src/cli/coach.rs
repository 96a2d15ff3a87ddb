//! `tressette hint` and `tressette review`.

use clap::Args;
use serde_json::{Value, json};

use super::{bot::view_on_turn, score::finished_deal, serve::Refusal};
use crate::{
    bots::Brain,
    cards::{Pack, Seat},
    coach::{DealReview, Grade, Hint, Reason, Repeats},
    record::Fields,
    text::{self, Language},
};

pub const HINT_HELP: &str = r#"Request: as for bot.

Answer:
  {"action":"4s","instead":"4c","reason":"keep-two-guarded","says":"Play the four of swords. ..."}
  "instead" is the tempting alternative. "reason" is null when only a number can be given."#;

pub const REVIEW_HELP: &str = r#"Request: as for score, with "seat".

Answer:
  {"decisions":[{"at":9,"action":"4c","best":"4s","verdict":"mistake","cost":0.8,"reason":"keep-two-guarded","says":"..."}]}
  "at" indexes "actions". "verdict" is best, right, for-the-game, mistake or blunder."#;

#[derive(Args)]
pub struct Words {
    /// en, it or hr
    #[arg(long, default_value = "en", value_parser = language)]
    language: Language,
}

fn language(code: &str) -> Result<Language, String> {
    let mut known = Language::ALL.into_iter();
    let found = known.find(|language| language.code().eq_ignore_ascii_case(code.trim()));
    found.ok_or_else(|| {
        format!(
            "the languages are {}",
            Language::ALL.map(Language::code).join(", ")
        )
    })
}

pub fn hinter(Words { language }: Words) -> impl FnMut(Fields) -> Result<Value, Refusal> {
    text::choose(language, Pack::default());
    let mut brain = Brain::default();
    let mut repeats = Repeats::default();
    move |request| {
        let view = view_on_turn(request)?;
        let options = view.table.options;
        let hint = Hint::new(&mut brain.searcher(options, &|| false)?, &view);
        Ok(json!({
            "action": hint.action,
            "instead": hint.why.instead,
            "reason": hint.why.reason.map(Reason::id),
            "says": text::hint(repeats.tell(&view, hint), &options),
        }))
    }
}

pub fn reviewer(Words { language }: Words) -> impl FnMut(Fields) -> Result<Value, Refusal> {
    text::choose(language, Pack::default());
    let mut brain = Brain::default();
    move |request| {
        let seat: Seat = request.required("seat")?;
        let (deal, _) = finished_deal(request)?;
        let options = deal.setup.options();
        let seats = deal.state.table().layout.seats;
        if seat.index() >= seats {
            let last = seats - 1;
            return Err(Refusal::new(format!(
                "\"seat\" must be from 0 to {last}, not {seat}"
            )));
        }
        let mut searcher = brain.searcher(options, &|| false)?;
        let mut repeats = Repeats::default();
        let decided = DealReview::new(&deal, seat).decisions;
        let steps = deal
            .steps()
            .enumerate()
            .filter(|(at, _)| decided.contains(at));
        let decisions = steps.map(|(at, (before, action))| {
            let view = before.turn_view();
            let grade = Grade::new(&mut searcher, &view, action);
            let hint = grade.as_hint(&mut searcher, &view);
            json!({
                "at": at,
                "action": action,
                "best": grade.best,
                "verdict": grade.verdict.id(),
                "cost": (100.0 * f64::from(grade.lost)).round() / 100.0,
                "reason": hint.why.reason.map(Reason::id),
                "says": text::hint(repeats.tell(&view, hint), &options),
            })
        });
        Ok(json!({ "decisions": decisions.collect::<Vec<_>>() }))
    }
}
