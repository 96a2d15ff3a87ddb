//! How a deal's score comes about: the cards that each side took, their sum, and who pays.

use yew::prelude::*;

use crate::{
    cards::{CardSet, LAST_TRICK_THIRDS},
    play::FinishedDeal,
    rules::{Outcome, Sides, Tally},
    stage::Cast,
    text::{self, t},
    web::ui::{cards, ledger, row},
};

/// The deal's sides, the person's first.
pub fn sides(outcome: &Outcome, cast: &Cast) -> Vec<Tally> {
    let mut sides = outcome.sides.to_vec();
    let yours = cast
        .you()
        .and_then(|you| sides.iter().position(|side| side.members[you]));
    sides.rotate_left(yours.unwrap_or(0));
    sides
}

/// The cards that count, as each side would lay them out.
pub fn takings(FinishedDeal { deal, outcome, .. }: &FinishedDeal, cast: &Cast) -> Html {
    let layout = deal.state.table().layout;
    let side = |side: Tally| {
        let won = side.cards | side.aside;
        let (aces, figures) = (won & CardSet::ACES, won & CardSet::FIGURES);
        let parts = [
            (!aces.is_empty()).then(|| t!("took-aces", count = aces.len())),
            (!figures.is_empty()).then(|| t!("took-figures", count = figures.len())),
            side.last_trick.then(|| t!("took-last-trick")),
        ];
        let mut words = text::list(parts.into_iter().flatten());
        if words.is_empty() {
            words = t!("took-nothing");
        }
        let mut by_rank: Vec<_> = figures.iter().collect();
        by_rank.sort_by_key(|card| std::cmp::Reverse(card.rank()));
        let faces = aces
            .iter()
            .chain(by_rank)
            .map(|card| cards::face(card, None));
        html! {
            <figure>
                <figcaption><b>{ cast.side_name(&layout, &side) }</b>{ " " }{ words }</figcaption>
                { cards::spread(faces) }
            </figure>
        }
    };
    html! { <div class="takings">{ for sides(outcome, cast).into_iter().map(side) }</div> }
}

pub fn sums(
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
    let mut line = |class, label: String, hint: String, value: &dyn Fn(&Tally) -> String| {
        let heading = html! { <>{ label }{ " " }<small>{ hint }</small></> };
        rows.push(row(class, heading, sides.iter().map(value).collect()));
    };
    let any = |test: fn(&Tally) -> bool| sides.iter().any(test);
    let (plain, variant) = (String::new, table.options.variant());
    let worth = |thirds| text::card_points(thirds, variant);
    let of_kind = |side: &Tally, kind| worth(((side.cards | side.aside) & kind).thirds());
    let each = |thirds| t!("sum-each", points = worth(thirds));
    line("", t!("sum-aces"), each(3), &|side| {
        of_kind(side, CardSet::ACES)
    });
    line("", t!("sum-figures"), each(1), &|side| {
        of_kind(side, CardSet::FIGURES)
    });
    line("", t!("sum-last-trick"), plain(), &|side| {
        worth(u8::from(side.last_trick) * LAST_TRICK_THIRDS)
    });
    line("sum", t!("sum-points"), plain(), &|side| {
        side.points.to_string()
    });
    if any(|side| side.declared > 0) {
        line("", t!("sum-declared"), plain(), &|side| {
            side.declared.to_string()
        });
    }
    if fixed_teams && any(|side| side.score != i32::from(side.points)) {
        line("sum", t!("sum-deal"), plain(), &|side| {
            text::number(side.score)
        });
    }
    if let Some(standing) = standing.filter(|_| fixed_teams) {
        let goal = text::goal(table.options.goal(), standing.played);
        line("total", t!("total"), goal, &|side| {
            text::number(standing.scores[side.seat()])
        });
    }
    let names = sides.iter().map(|side| cast.side_name(&table.layout, side));
    ledger(t!("result"), names.collect(), rows)
}

pub fn payments(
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
