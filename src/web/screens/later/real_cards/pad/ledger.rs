//! What is written on the pad.

use yew::prelude::*;

use crate::{
    real_cards::{Line, Pad, PadGame},
    stage::{Cast, pad_sheet},
    store::Stamp,
    text::t,
    web::ui::{Button, button, ledger, row, section},
};

/// The score of the game in hand, and who deals or who has won.
pub fn score(pad: &Pad, cast: &Cast) -> Html {
    let (game, layout) = (&pad.current, pad.current.options.layout());
    let team = |seat| {
        let has_won = game.ending.is_some_and(|ending| ending.winners[seat]);
        html! {
            <p class={has_won.then_some("ahead")}>
                <span>{ cast.team_name(&layout, seat) }</span>{ " " }
                <b data-total={seat.to_string()}>{ game.standing.scores[seat] }</b>
            </p>
        }
    };
    let dealer = pad.dealer();
    html! {
        <div class="pad-score" role="status">
            <div>{ for layout.teams().map(team) }</div>
            if let Some(verdict) = pad_sheet::verdict(game, cast) {
                <p class="debt" data-verdict="">{ verdict }</p>
            }
            <p>
                <b data-dealer={dealer.to_string()}>{ cast.about(dealer, "tell-deals", &[]) }</b>
                { " " }<small>{ pad_sheet::goal(game) }</small>
            </p>
        </div>
    }
}

/// Every game that has a deal, the latest first. `add` is for an earlier one that has no winner.
pub fn games(pad: &Pad, cast: &Cast, correct: &Callback<Stamp>, add: &Callback<usize>) -> Html {
    let draw = |(number, game): (usize, &PadGame)| {
        let is_earlier = number < pad.earlier.len();
        let content = html! {
            <>
                if !is_earlier { <small>{ t!("pad-correct-about") }</small> }
                { deals(game, cast, correct) }
                if is_earlier && game.ending.is_some() {
                    <p class="debt">{ pad_sheet::verdict(game, cast) }</p>
                } else if is_earlier {
                    <p class="debt">{ t!("pad-no-winner") }</p>
                    { button("add-earlier", t!("pad-add-missing"), add.reform(move |_| number)) }
                }
            </>
        };
        section(t!("pad-game", number = number + 1), content)
    };
    let mut games: Vec<(usize, &PadGame)> = pad.games().enumerate().collect();
    games.retain(|(_, game)| !game.lines.is_empty());
    games.into_iter().rev().map(draw).collect()
}

fn deals(game: &PadGame, cast: &Cast, correct: &Callback<Stamp>) -> Html {
    let layout = game.options.layout();
    let deal = |line: &Line| {
        let (stamp, note) = (line.stamp, pad_sheet::line_note(line, cast));
        let title = html! {
            <><span>{ pad_sheet::line_title(line) }</span>{ " " }<small>{ note }</small></>
        };
        let heading = Button::new("correct", "correct").show(title, correct.reform(move |_| stamp));
        let class = if line.counts { "" } else { "struck" };
        row(class, heading, pad_sheet::gains(line, &layout))
    };
    let mut rows: Vec<Html> = game.lines.iter().map(deal).collect();
    rows.push(row("total", t!("total").into(), pad_sheet::totals(game)));
    ledger(t!("score"), pad_sheet::team_names(&layout, cast), rows)
}
