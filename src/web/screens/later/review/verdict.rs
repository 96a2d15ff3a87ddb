//! The grade of one decision, with the open-hands result beside it.

use yew::prelude::*;

use super::request::{Request, Send};
use crate::{
    coach::{Grade, GradedAction, Verdict},
    rules::Action,
    text::{self, t},
    web::ui::{action_label, all, block, button, ledger, line, primary, row},
};

pub fn badge(verdict: Verdict) -> Html {
    html! { <b class="badge" data-verdict={verdict.id()}>{ text::of("verdict", verdict.id()) }</b> }
}

/// One sentence and the ways on, with the figures folded away. A mistake's better action stays hidden
/// until there is an `answer`.
pub fn verdict(
    moment: &GradedAction,
    answer: Option<String>,
    next: Request,
    send: Send<'_>,
) -> Html {
    let grade = &moment.grade;
    let is_mistake = grade.verdict.is_mistake();
    let is_hidden = is_mistake && answer.is_none();
    let points = text::roughly(grade.lost);
    let about = match moment.action {
        Action::Play(card, _) if is_mistake => {
            t!("card-cost", card = text::the_card(card), points = points)
        }
        _ => text::with(
            &format!("verdict-about-{}", grade.verdict.id()),
            &[("points", points.into())],
        ),
    };
    let mut parts = vec![block("ruling", vec![badge(grade.verdict), line("", about)])];
    if is_mistake {
        let aside = match answer {
            Some(_) => button(
                "show-me",
                t!("show-me"),
                send(Request::ShowMe(Some(moment.at))),
            ),
            None => button("answer", t!("why"), send(Request::Answer(moment.at))),
        };
        let ways = vec![
            primary("retry", t!("try-again"), send(Request::Retry(moment.at))),
            aside,
            button("next-mistake", t!("next-mistake"), send(next)),
        ];
        parts.extend(answer.map(|answer| line("answer", answer)));
        parts.push(block("entries", ways));
    } else if moment.hindsight.best != moment.hindsight.taken {
        parts.push(line("", t!("bad-luck")));
    } else if grade.best == moment.action {
        parts.extend(grade.why.reason.map(|it| line("", text::reason(it))));
    }
    parts.push(html! {
        <details>
            <summary>{ t!("choices") }</summary>
            { figures(moment, is_hidden) }
            { (!is_hidden).then(|| alternatives(grade)) }
        </details>
    });
    all(parts)
}

/// What the player's action and the best come to, with the cards unseen and face up.
fn figures(moment: &GradedAction, is_hidden: bool) -> Html {
    let GradedAction {
        grade, hindsight, ..
    } = moment;
    let heading = |name: String, action: Action| {
        let is_secret = is_hidden && action != moment.action;
        all(vec![
            name.into(),
            if is_secret {
                ": ?".into()
            } else {
                action_label(action, action.cards())
            },
        ])
    };
    let figures = |name, action, expected: Option<f32>, open| {
        let expected = expected.map_or_else(|| "–".to_owned(), text::decimal);
        row(
            "",
            heading(name, action),
            vec![expected, text::number(open)],
        )
    };
    let mut rows = vec![figures(
        t!("choice-taken"),
        moment.action,
        Some(grade.expected),
        hindsight.taken,
    )];
    if grade.best != moment.action {
        rows.push(figures(
            t!("choice-advised"),
            grade.best,
            Some(grade.best_expected),
            hindsight.advised,
        ));
    }
    if ![moment.action, grade.best].contains(&hindsight.best_action) {
        let weighed = grade
            .alternatives
            .iter()
            .find(|other| other.action == hindsight.best_action);
        rows.push(figures(
            t!("choice-luckiest"),
            hindsight.best_action,
            weighed.map(|it| it.expected),
            hindsight.best,
        ));
    }
    let open = if hindsight.is_solved {
        t!("open-hands")
    } else {
        t!("played-out")
    };
    ledger(t!("choices"), vec![t!("expected"), open], rows)
}

fn alternatives(grade: &Grade) -> Html {
    let others = grade.alternatives.iter().map(|other| {
        let judged = if other.is_right {
            t!("as-good")
        } else {
            t!("worse")
        };
        row(
            "",
            action_label(other.action, other.cards),
            vec![text::decimal(other.expected), judged],
        )
    });
    ledger(
        t!("choices"),
        vec![t!("expected"), t!("grade")],
        others.collect(),
    )
}
