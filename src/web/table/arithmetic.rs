//! How a deal's score comes about: the cards that each side took, their sum, and who pays.

use yew::prelude::*;

use crate::{
    cards::{CardSet, Rank},
    play::FinishedDeal,
    rules::{Goal, Outcome, Ranking, Tally},
    stage::{Cast, Heap, heaps},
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

/// A kind of card that counts, with the ids of its texts: for a line of the sum, and for so many.
type Kind = (CardSet, [&'static str; 2]);

fn kinds(ranking: Ranking) -> Vec<Kind> {
    let aces = (CardSet::ACES, ["sum-aces", "took-aces"]);
    let of_rank = CardSet::of_rank;
    match ranking {
        Ranking::Tressette => vec![aces, (CardSet::FIGURES, ["sum-figures", "took-figures"])],
        Ranking::Briscola => {
            let courts = [Rank::King, Rank::Knight, Rank::Knave].map(of_rank);
            let courts = (courts.into_iter().collect(), ["sum-courts", "took-courts"]);
            vec![
                aces,
                (of_rank(Rank::Three), ["sum-threes", "took-threes"]),
                courts,
            ]
        }
    }
}

/// The cards that count, as each side would lay them out.
pub fn takings(FinishedDeal { deal, outcome, .. }: &FinishedDeal, cast: &Cast) -> Html {
    let layout = deal.state.table().layout;
    let rules = deal.state.table().rules;
    let variant = deal.state.table().options.variant();
    let mut counted = 0;
    let side = |side: Tally| {
        let won = side.cards | side.aside;
        let parts = kinds(rules.ranking)
            .into_iter()
            .filter_map(|(kind, [_, id])| {
                let count = (won & kind).len();
                (count > 0).then(|| text::with(id, &[("count", count.into())]))
            });
        let last_trick = (side.last_trick && rules.last_trick > 0).then(|| t!("took-last-trick"));
        let mut words = text::list(parts.chain(last_trick));
        if words.is_empty() {
            words = t!("took-nothing");
        }
        let heap = |Heap { cards, total }| {
            counted += 1;
            let faces = cards.iter().map(|&card| cards::face(card, None));
            html! {
                <span class="heap" style={format!("--at:{counted}")}>
                    <span>{ for faces }if cards.is_empty() { <i class="card last" /> }</span>
                    <b aria-hidden="true">{ text::card_points(total, variant) }</b>
                </span>
            }
        };
        let laid: Vec<Html> = heaps(rules, won, side.last_trick)
            .into_iter()
            .map(heap)
            .collect();
        html! {
            <figure>
                <figcaption><b>{ cast.side_name(&layout, &side) }</b>{ " " }{ words }</figcaption>
                <div class="heaps">{ for laid }</div>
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
    let fixed_teams = !table.layout.sides.are_bid_for();
    let mut rows = Vec::new();
    let mut line = |class, label: String, hint: String, value: &dyn Fn(&Tally) -> String| {
        let heading = html! { <>{ label }{ " " }<small>{ hint }</small></> };
        rows.push(row(class, heading, sides.iter().map(value).collect()));
    };
    let any = |test: fn(&Tally) -> bool| sides.iter().any(test);
    let (plain, variant) = (String::new, table.options.variant());
    let worth = |thirds| text::card_points(thirds, variant);
    let rules = table.rules;
    for (kind, [id, _]) in kinds(rules.ranking) {
        let mut values: Vec<u8> = kind
            .iter()
            .rev()
            .map(|card| rules.worth(card))
            .take(3)
            .collect();
        values.dedup();
        let each = t!(
            "sum-each",
            points = text::list(values.into_iter().map(worth))
        );
        line("", text::with(id, &[]), each, &|side| {
            worth(rules.ranking.worth_of((side.cards | side.aside) & kind))
        });
    }
    if rules.last_trick > 0 {
        line("", t!("sum-last-trick"), plain(), &|side| {
            worth(u8::from(side.last_trick) * rules.last_trick)
        });
    }
    line("sum", t!("sum-points"), plain(), &|side| {
        side.points.to_string()
    });
    if any(|side| side.declared > 0) {
        line(
            "",
            text::for_game("sum-declared", variant, &[]),
            plain(),
            &|side| side.declared.to_string(),
        );
    }
    let counts_deals = matches!(table.options.goal(), Goal::Wins(_));
    if fixed_teams && !counts_deals && any(|side| side.score != i32::from(side.points)) {
        line("sum", t!("sum-deal"), plain(), &|side| {
            text::number(side.score)
        });
    }
    if let Some(standing) = standing.filter(|_| fixed_teams) {
        let goal = text::goal(table.options.goal(), standing.played);
        let label = if counts_deals {
            t!("deals-won")
        } else {
            t!("total")
        };
        line("total", label, goal, &|side| {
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
    let stake =
        table
            .contract
            .zip(outcome.stake)
            .map(|(contract, stake)| match contract.bid.promise() {
                Some(points) => t!("promised", points = points),
                None => t!(
                    "with-stake",
                    meaning = text::bid(contract.bid),
                    stake = stake
                ),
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
