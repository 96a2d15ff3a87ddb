//! All that the seat on turn may do, with what each card comes to.

use yew::prelude::*;

use crate::{
    cards::{Card, CardSet},
    coach::Scale,
    rules::{Action, Phase, Signal, View},
    stage::sorted,
    text::{self, t},
    web::ui::{Button, block, cards, choices},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: View,
    /// The seat's points after each card, once they are known.
    pub values: Vec<(Card, i32)>,
    /// The cards of the action that comes next in the line on show.
    pub next: CardSet,
    pub on_action: Callback<Action>,
}

#[component]
pub fn Moves(props: &Props) -> Html {
    let selected = use_state(CardSet::default);
    let signal = use_state(|| None);
    let Props {
        view, on_action, ..
    } = props;
    let act = |action: Action| on_action.reform(move |_| action);
    let exchange = match view.table.phase {
        Phase::Discard { .. } => Some(Action::Discard(*selected)),
        Phase::Take { .. } => Some(Action::Take(*selected)),
        _ => None,
    };
    let sign = Scale::of(&view.table.options).sign();
    let best = props.values.iter().map(|&(_, points)| sign * points).max();
    let keys = sorted(view.legal_cards()).map(|card| {
        let value = props.values.iter().find(|it| it.0 == card).map(|it| it.1);
        let is_best = value.is_some_and(|points| Some(sign * points) == best);
        let face = html! {
            <>
                { cards::face(card, props.next.contains(card).then_some("marked")) }
                <b class={is_best.then_some("best")}>{ value.map(text::number) }</b>
            </>
        };
        let action = match view.table.phase {
            Phase::Call { .. } => Action::Call(card),
            Phase::Give { .. } => Action::Give(card),
            _ => Action::Play(card, *signal),
        };
        let key = Button::new("try", "key");
        if exchange.is_none() {
            return key
                .enabled(view.check(action).is_ok())
                .show(face, act(action));
        }
        let is_selected = selected.contains(card);
        let after = if is_selected {
            *selected - card
        } else {
            *selected | card
        };
        key.pressed(is_selected)
            .show(face, selected.setter().to_callback().reform(move |_| after))
    });
    let bids = view.table.legal_bids().into_iter().map(|bid| {
        Button::new(bid.word(), "button").show(text::of("word", bid.word()), act(Action::Bid(bid)))
    });
    let confirm = exchange.map(|action| {
        let confirm = Button::new("confirm", "button").enabled(view.check(action).is_ok());
        confirm.show(text::instruction(action), act(action))
    });
    let words: Vec<Html> = bids.chain(confirm).collect();
    let signals = view.may_signal().then(|| {
        let offered: Vec<_> = [None].into_iter().chain(Signal::WORDS.map(Some)).collect();
        let name = |it: &Option<Signal>| match it {
            Some(signal) => (signal.word().to_owned(), text::of("word", signal.word())),
            None => ("none".to_owned(), "–".to_owned()),
        };
        let names = offered.iter().map(name).collect();
        let chosen = offered.iter().position(|it| *it == *signal);
        let pick = signal
            .setter()
            .to_callback()
            .reform(move |at: usize| offered[at]);
        choices(
            "signal",
            t!("analysis-signal"),
            String::new(),
            names,
            chosen,
            pick,
        )
    });
    html! {
        <>
            if !view.legal_cards().is_empty() {
                <div class="keys valued">{ for keys }</div>
            }
            { (!words.is_empty()).then(|| block("entries", words)) }
            { signals }
        </>
    }
}
