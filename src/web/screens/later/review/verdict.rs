//! The grade of one decision, with the open-hands result beside it.

use yew::prelude::*;

use super::request::{Request, Send};
use crate::{
    coach::{GradedAction, Verdict},
    rules::Action,
    text::{self, t},
    web::ui::{action_label, all, block, button, ledger, line, primary, row},
};

pub fn badge(verdict: Verdict) -> Html {
    html! { <b class="badge" data-verdict={verdict.id()}>{ text::of("verdict", verdict.id()) }</b> }
}

/// A mistake's better action stays hidden until it `is_answered`.
pub fn verdict(moment: &GradedAction, is_answered: bool, send: Send<'_>) -> Html {
    let grade = &moment.grade;
    let hindsight = &moment.hindsight;
    let is_mistake = moment.grade.verdict.is_mistake();
    let is_hidden = is_mistake && !is_answered;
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
    let about = text::with(
        &format!("verdict-about-{}", grade.verdict.id()),
        &[("points", text::roughly(grade.lost).into())],
    );
    let mut parts = vec![
        block("ruling", vec![badge(grade.verdict), line("", about)]),
        ledger(t!("choices"), vec![t!("expected"), open], rows),
    ];
    if is_hidden {
        let retry = primary("retry", t!("try-again"), send(Request::Retry(moment.at)));
        parts.push(block(
            "entries",
            vec![
                retry,
                button(
                    "answer",
                    t!("show-answer"),
                    send(Request::Answer(moment.at)),
                ),
            ],
        ));
        return all(parts);
    }
    if is_mistake {
        parts.push(line("answer", answer(moment)));
        parts.push(button(
            "show-me",
            t!("show-me"),
            send(Request::ShowMe(Some(moment.at))),
        ));
    } else if hindsight.best != hindsight.taken {
        parts.push(line("", t!("bad-luck")));
    } else if grade.best == moment.action {
        parts.extend(
            grade
                .why
                .reason
                .map(|reason| line("", text::reason(reason))),
        );
    }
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
    let others = ledger(
        t!("choices"),
        vec![t!("expected"), t!("grade")],
        others.collect(),
    );
    parts.push(html! { <details><summary>{ t!("choices") }</summary>{ others }</details> });
    all(parts)
}

/// The better action, and why.
pub fn answer(GradedAction { grade, .. }: &GradedAction) -> String {
    text::advice(grade.best, grade.why)
}
