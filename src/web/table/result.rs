//! A finished deal: its arithmetic and the score.

use yew::prelude::*;

use super::{all_hands::AllHands, scores};
use crate::{
    cards::{CardSet, LAST_TRICK_THIRDS, Suit},
    play::{FinishedDeal, Series},
    rules::{End, Goal, Options, Outcome, Sides, Sweep, Tally},
    stage::Cast,
    text::{self, t},
    web::ui::{cards, ledger, row},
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
    let won = ending
        .zip(cast.you())
        .is_some_and(|(ending, you)| ending.winners[you]);
    html! {
        <section class={classes!("result", won.then_some("won"))} aria-labelledby="headline">
            <div class="column" role="group" aria-label={t!("result")} tabindex="0">
                <h2 id="headline">{ headline(finished, cast) }</h2>
                { for remark(finished).map(|remark| html! { <p class="remark">{ remark }</p> }) }
                { arithmetic(finished, cast) }
                if table.layout.sides == Sides::Soloist {
                    { payments(finished, cast) }
                }
                if let Some(series) = series.filter(|_| ending.is_some()) {
                    <h3>{ t!("series") }</h3>
                    { scores::series(&table.layout, &series.after(ending), cast) }
                }
                { epilogue }
                <p class="fine">{ text::of("counting", table.options.variant()) }</p>
                <AllHands deal={finished.deal.clone()} cast={cast.clone()} {footnote} />
            </div>
            <footer>{ actions }</footer>
        </section>
    }
}

/// The headline and the score, for somebody who cannot see the result.
pub fn summary(finished: &FinishedDeal, cast: &Cast) -> String {
    let scores = finished
        .standing
        .map_or_else(|| finished.outcome.scores(), |standing| standing.scores);
    format!(
        "{}. {}",
        headline(finished, cast),
        cast.score_line(&finished.deal.state.table().layout, scores)
    )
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
        let count = ending.winners.0.iter().filter(|&&won| won).count();
        let yours = cast.you().is_some_and(|you| ending.winners[you]);
        return match yours && (count == 1 || table.layout.sides == Sides::Partners) {
            true => t!("game-won", count = count),
            false => t!(
                "game-won-by",
                names = cast.names(ending.winners),
                count = count
            ),
        };
    }
    match (table.soloist(), sides(outcome, cast).as_slice()) {
        (Some(soloist), _) if outcome.tally(soloist).score > 0 => {
            cast.about(soloist, "soloist-wins", &[])
        }
        (Some(soloist), _) => cast.about(soloist, "soloist-loses", &[]),
        (None, [first, second]) => {
            let name = |side: &Tally| cast.team_name(&table.layout, side.seat());
            format!(
                "{} {} – {} {}",
                name(first),
                first.score,
                second.score,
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

fn remark(FinishedDeal { deal, outcome, .. }: &FinishedDeal) -> Option<String> {
    let called_out = (outcome.end == End::CalledOut).then(|| t!("called-out"));
    outcome
        .sweep
        .map(|sweep| {
            format!(
                "{}! {}",
                text::of("sweep", sweep.kind.word()),
                about_sweep(&deal.setup.options(), sweep)
            )
        })
        .or(called_out)
}

/// What a sweep is, and what it does to the score.
fn about_sweep(options: &Options, Sweep { kind, .. }: Sweep) -> String {
    let what = text::of("sweep-about", kind.word());
    match options.goal() {
        Goal::Reach(_) => t!("sweep-games", what = what, count = kind.multiplier()),
        Goal::Deals(_) => t!("sweep-stake", what = what, count = kind.multiplier()),
        Goal::Avoid(_) => t!("sweep-charged"),
    }
}

/// A sweep's moment of theatre.
pub fn fanfare(finished: &FinishedDeal, sweep: Sweep, cast: &Cast) -> Html {
    let by = finished.outcome.sides.get(sweep.side);
    let confetti = Suit::ALL.into_iter().cycle().zip(0..20).map(|(suit, at)| {
        html! { <i style={format!("--at:{at};--far:{}", at * 7 % 5)}>{ cards::suit(suit) }</i> }
    });
    html! {
        <div class="fanfare" data-sweep={sweep.kind.word()} aria-hidden="true">
            { for confetti }
            <b>{ text::of("sweep", sweep.kind.word()) }{ "!" }</b>
            <span>{ by.map(|side| cast.names(side.members)) }</span>
            <small>{ about_sweep(&finished.deal.setup.options(), sweep) }</small>
        </div>
    }
}

/// The deal's sides, the person's first.
fn sides(outcome: &Outcome, cast: &Cast) -> Vec<Tally> {
    let mut sides = outcome.sides.to_vec();
    let yours = cast
        .you()
        .and_then(|you| sides.iter().position(|side| side.members[you]));
    sides.rotate_left(yours.unwrap_or(0));
    sides
}

fn arithmetic(
    FinishedDeal {
        deal,
        outcome,
        standing,
        ..
    }: &FinishedDeal,
    cast: &Cast,
) -> Html {
    let (table, sides) = (deal.state.table(), sides(outcome, cast));
    let fixed_teams = table.layout.sides != Sides::Soloist;
    let mut rows = Vec::new();
    let mut line = |class, label: String, hint: String, value: &dyn Fn(&Tally) -> i32| {
        let heading = html! { <>{ label }{ " " }<small>{ hint }</small></> };
        rows.push(row(
            class,
            heading,
            sides.iter().map(|side| text::number(value(side))).collect(),
        ));
    };
    let any = |test: fn(&Tally) -> bool| sides.iter().any(test);
    let plain = String::new;
    line("", t!("sum-aces"), t!("sum-aces-hint"), &|side| {
        (side.cards & CardSet::ACES).thirds().into()
    });
    line("", t!("sum-figures"), t!("sum-figures-hint"), &|side| {
        (side.cards & CardSet::FIGURES).thirds().into()
    });
    line("", t!("sum-last-trick"), plain(), &|side| {
        i32::from(side.last_trick) * i32::from(LAST_TRICK_THIRDS)
    });
    if any(|side| !side.aside.is_empty()) {
        line("", t!("sum-aside"), t!("sum-aside-hint"), &|side| {
            side.aside.thirds().into()
        });
    }
    line("sum", t!("sum-thirds"), plain(), &|side| side.thirds.into());
    if any(|side| side.points != side.thirds) {
        line("sum", t!("sum-points"), t!("sum-points-hint"), &|side| {
            side.points.into()
        });
    }
    if any(|side| side.declared > 0) {
        line("", t!("sum-declared"), plain(), &|side| {
            side.declared.into()
        });
    }
    if fixed_teams && any(|side| side.score != i32::from(side.points)) {
        line("sum", t!("sum-deal"), plain(), &|side| side.score);
    }
    if let Some(standing) = standing.filter(|_| fixed_teams) {
        let goal = text::goal(table.options.goal(), standing.played);
        line("total", t!("total"), goal, &|side| {
            standing.scores[side.seat()]
        });
    }
    let name = |side: &Tally| {
        if fixed_teams {
            cast.team_name(&table.layout, side.seat())
        } else {
            cast.names(side.members)
        }
    };
    ledger(t!("result"), sides.iter().map(name).collect(), rows)
}

fn payments(
    FinishedDeal {
        deal,
        outcome,
        standing,
        ..
    }: &FinishedDeal,
    cast: &Cast,
) -> Html {
    let table = deal.state.table();
    let seats = cast.teams(&table.layout);
    let stake = table.contract.zip(outcome.stake).map(|(contract, stake)| {
        t!(
            "with-stake",
            meaning = text::of("word", contract.bid.word()),
            stake = stake
        )
    });
    let paid = seats.iter().map(|&seat| outcome.scores()[seat]);
    let paid = paid
        .map(|gain| {
            if gain > 0 {
                format!("+{gain}")
            } else {
                text::number(gain)
            }
        })
        .collect();
    let heading = |label: String, about: Option<String>| {
        html! {
            <>{ label }{ " " }<small>{ about }</small></>
        }
    };
    let mut rows = vec![row("", heading(t!("sum-payment"), stake), paid)];
    if let Some(standing) = standing {
        let totals = seats
            .iter()
            .map(|&seat| text::number(standing.scores[seat]))
            .collect();
        let goal = text::goal(table.options.goal(), standing.played);
        rows.push(row("total", heading(t!("total"), Some(goal)), totals));
    }
    ledger(
        t!("sum-payment"),
        seats.iter().map(|&seat| cast.name(seat)).collect(),
        rows,
    )
}
