//! A finished deal: its arithmetic and the score.

use yew::prelude::*;

use super::{
    all_hands::AllHands,
    arithmetic::{payments, sides, sums, takings},
    scores,
    theatre::{about_sweep, confetti, winners},
};
use crate::{
    cards::{PerSeat, Seat},
    play::{FinishedDeal, Series},
    rules::{End, Goal, Sides, Tally},
    stage::{Cast, tell_missed},
    text::{self, t},
    web::{
        platform::postcard::Postcard,
        ui::{Button, focus, line},
    },
};

/// The result of a deal, above `actions`. `series` is the tally before its game.
pub fn result(
    finished: &FinishedDeal,
    series: Option<&Series>,
    cast: &Cast,
    epilogue: Html,
    footnote: Html,
    actions: Html,
) -> Html {
    let (table, ending) = (finished.deal.state.table(), finished.ending);
    let won = ending.is_some_and(|ending| cast.you().is_none_or(|you| ending.winners[you]));
    let sweep = finished.outcome.sweep;
    let sweepers = sweep.and_then(|sweep| finished.outcome.sides.get(sweep.side));
    let honoured = (ending.map(|ending| ending.winners)).or(sweepers.map(|side| side.members));
    let missed = (table.seats()).filter_map(|seat| tell_missed(&finished.deal.state, cast, seat));
    let headline = headline(finished, cast);
    let is_long = headline.chars().count() > 40;
    html! {
        <section class={classes!("result", won.then_some("won"))} aria-labelledby="headline" onpointerdown={skip_the_count}>
            <div class="column" role="group" aria-label={t!("result")} tabindex="0">
                <div class={classes!("crest", (won || sweep.is_some()).then_some("rays"))}>
                    { honoured.map(|members| winners(members, cast)) }
                    if let Some(sweep) = sweep {
                        <b class="sweep">{ text::of("sweep", sweep.kind.word()) }{ "!" }</b>
                    }
                    <h2 id="headline" class={is_long.then_some("long")}>{ headline }</h2>
                    { remark(finished).map(|remark| line("remark", remark)) }
                </div>
                if let Some(series) = series.filter(|_| ending.is_some()) {
                    { scores::tally(&table.layout, &series.after(ending), cast) }
                }
                { for missed.map(|words| line("missed", words)) }
                if table.layout.sides.are_bid_for() {
                    { payments(finished, cast) }
                }
                { sums(finished, cast) }
                { takings(finished, cast) }
                { ending.map(|_| postcard(finished, series, cast)) }
                { epilogue }
                <p class="fine">{ text::of("counting", table.options.variant()) }</p>
                <AllHands deal={finished.deal.clone()} cast={cast.clone()} {footnote} />
            </div>
            <footer>{ actions }</footer>
            { won.then(confetti) }
        </section>
    }
}

fn skip_the_count(_: PointerEvent) {
    let _ = focus::find(".takings").map(|it| it.set_attribute("data-counted", ""));
}

/// The button that makes a picture of a game's result.
fn postcard(finished: &FinishedDeal, series: Option<&Series>, cast: &Cast) -> Html {
    let table = finished.deal.state.table();
    let ending = finished.ending;
    // Whoever gets the picture is not "you".
    let name = |seat| match cast.name(seat) {
        name if name == t!("you") => t!("postcard-me"),
        name => name,
    };
    let side = |seat: Seat| {
        let names = match table.layout.sides {
            Sides::Partners => t!("pair", first = name(seat), second = name(seat.after(2, 4))),
            _ => name(seat),
        };
        let has_won = ending.is_some_and(|it| it.winners[seat]);
        (names, text::number(scores(finished)[seat]), has_won)
    };
    let stake = series
        .map(|it| it.stake.as_str())
        .filter(|it| !it.is_empty());
    let card = Postcard {
        title: text::of("game", table.options.variant()),
        sweep: (finished.outcome.sweep).map(|it| text::of("sweep", it.kind.word()) + "!"),
        sides: cast.teams(&table.layout).into_iter().map(side).collect(),
        stake: stake.map(|it| t!("postcard-stake", stake = text::isolate(it).into_owned())),
    };
    Button::new("postcard", "button").show(t!("postcard"), Callback::from(move |_| card.send()))
}

/// The headline and the score, for somebody who cannot see the result.
pub fn summary(finished: &FinishedDeal, cast: &Cast) -> String {
    let score = cast.score_line(&finished.deal.state.table().layout, scores(finished));
    format!("{}. {score}", headline(finished, cast))
}

fn scores(finished: &FinishedDeal) -> PerSeat<i32> {
    (finished.standing).map_or_else(|| finished.outcome.scores(), |standing| standing.scores)
}

/// Who won the game, or else how the deal went.
fn headline(
    FinishedDeal {
        deal,
        outcome,
        standing,
        ending,
    }: &FinishedDeal,
    cast: &Cast,
) -> String {
    let table = deal.state.table();
    if let Some(ending) = ending {
        return cast.about_all(ending.winners, "game-won", &[]);
    }
    let counts_deals = matches!(table.options.goal(), Goal::Wins(_));
    let figure = |side: &Tally| {
        if counts_deals {
            side.points.into()
        } else {
            side.score
        }
    };
    match (table.soloist(), sides(outcome, cast).as_slice()) {
        (Some(caller), _) if table.layout.seats > 3 => {
            let id = if outcome.score(caller) > 0 {
                "bidders-win"
            } else {
                "bidders-lose"
            };
            cast.about_all(outcome.tally(caller).members, id, &[])
        }
        (None, sides @ [_, _, _]) if counts_deals => match sides.iter().find(|it| it.score > 0) {
            Some(winner) => cast.about(winner.seat(), "deal-won", &[]),
            None => t!("deal-tied"),
        },
        (Some(soloist), _) if outcome.score(soloist) > 0 => {
            cast.about(soloist, "soloist-wins", &[])
        }
        (Some(soloist), _) => cast.about(soloist, "soloist-loses", &[]),
        (None, [first, second]) => {
            let name = |side: &Tally| cast.team_name(&table.layout, side.seat());
            format!(
                "{} {} – {} {}",
                name(first),
                figure(first),
                figure(second),
                name(second)
            )
        }
        (None, [yours, ..]) if cast.you().is_some() => t!("you-are-charged", count = yours.score),
        (None, _) => t!(
            "deal-number",
            number = standing.map_or(1, |standing| standing.played)
        ),
    }
}

/// What is unusual about how the deal ended.
fn remark(finished: &FinishedDeal) -> Option<String> {
    let (options, outcome) = (finished.deal.setup.options(), &finished.outcome);
    match outcome.sweep {
        Some(sweep) => Some(about_sweep(&options, sweep)),
        None if outcome.end == End::CalledOut => Some(t!("called-out")),
        None => finished.is_tied().then(|| t!("tied")),
    }
}
