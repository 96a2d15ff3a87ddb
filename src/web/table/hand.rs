//! The cards that the player can touch.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::{
    board::{Board, Message},
    curtain::Curtain,
};
use crate::{
    cards::{Card, CardSet},
    play::Awaiting,
    stage::{Fan, Place},
    text::{self, t},
    web::{platform::input, ui::cards},
};

/// The room assumed for a hand until its own has been measured.
const UNMEASURED: (f32, f32) = (340.0, 200.0);

impl Board {
    pub(super) fn hand(&self, context: &Context<Board>) -> Html {
        let props = context.props();
        let (scene, view, table) = (&props.scene, &props.scene.view, props.scene.table());
        let (room, height) = self.hand_size.unwrap_or(UNMEASURED);
        // The hand does not close under a finger.
        let is_touched = self.press.as_ref().is_some_and(|press| press.is_down);
        if !is_touched || !(view.hand - self.held.get()).is_empty() {
            self.held.set(Fan::held(view));
        }
        let style = (props.settings.order(), props.settings.single_fan);
        let fan = Fan::of(
            view,
            self.held.get(),
            style,
            props.settings.pack,
            (room, height),
        );

        let usable = self.usable(context) & view.hand;
        let stops = if usable.is_empty() { view.hand } else { usable };
        let mut in_order = fan
            .places
            .iter()
            .map(|place| place.card)
            .filter(|&card| stops.contains(card));
        let cursor = self
            .cursor
            .filter(|&card| stops.contains(card))
            .or_else(|| in_order.next());
        self.stop.set(cursor);
        let is_limited = props.is_playing() && usable != view.hand;
        let newcomers = scene.newcomers();
        let cards = fan.places.iter().enumerate().map(|(at, &Place { card, x, y, width, height })| {
            let raised = is_limited && usable.contains(card);
            let class = classes!("held", raised.then_some("playable"), newcomers.contains(card).then_some("new"));
            let packet = at / table.layout.packet;
            let lean = (2.0 * x + fan.card_width) / room - 1.0;
            let style = format!(
                "--x:{x:.1}px;--y:{y:.1}px;--lean:{lean:.2};--packet:{packet};width:{width:.1}px;height:{height:.1}px"
            );
            let picture = html! { <span class="card">{ cards::picture(card) }</span> };
            self.card_button(context, card, class, Some(style), cursor == Some(card), picture)
        });

        let pointer = context.link().callback(Message::Pointer);
        html! {
            <div class="holder">
                <div ref={self.hand_box.clone()}
                    class={classes!("hand", self.hand_size.map(|_| "measured"), fan.is_closed.then_some("closed"))}
                    style={format!("--w:{:.1}px;--middle:{:.1}px", fan.card_width,
                    (room - fan.card_width) / 2.0)}
                    data-zone="hand" role="group" aria-label={t!("your-hand")}
                    onkeydown={step_focus}
                    onpointerdown={&pointer} onpointermove={&pointer} onpointerup={&pointer}
                    onpointercancel={&pointer}>
                    { for cards }
                </div>
                if let Awaiting::Curtain(seat) = props.awaiting {
                    <Curtain key={seat.index()} name={props.cast.name(seat)} over={self.hand_box.clone()}
                        on_reveal={props.on_reveal.clone()} />
                }
            </div>
        }
    }

    pub(super) fn usable(&self, context: &Context<Board>) -> CardSet {
        let props = context.props();
        match props.is_deciding() {
            true => self.selection.usable(&props.scene.view),
            false => CardSet::EMPTY,
        }
    }

    /// A card to play or choose. Of a group of them, only the one that `is_stop` is in the tab
    /// order.
    pub(super) fn card_button(
        &self,
        context: &Context<Board>,
        card: Card,
        mut class: Classes,
        style: Option<String>,
        is_stop: bool,
        content: Html,
    ) -> Html {
        let (props, link) = (context.props(), context.link());
        let (usable, lifted) = (
            self.usable(context).contains(card),
            self.selection.cards.contains(card),
        );
        let choosing = usable && !props.is_playing();
        class.extend([
            lifted.then_some("lifted"),
            props.marked.contains(card).then_some("marked"),
        ]);
        html! {
            <button key={props.scene.round * 64 + card.index()} type="button" {class} {style}
                data-card={card.to_string()}
                aria-label={text::card(card)} aria-disabled={(!usable).then_some("true")}
                aria-pressed={choosing.then(|| lifted.to_string())}
                tabindex={if is_stop { "0" } else { "-1" }}
                onclick={link.callback(move |click| Message::Click { card, is_tap: input::is_tap(&click) })}
                onfocus={link.callback(move |_| Message::Focus(card))}>
                { content }
            </button>
        }
    }
}

/// The arrow keys, Home and End move among a group of cards.
pub(super) fn step_focus(key: KeyboardEvent) {
    let Some(card) = key.target_dyn_into::<Element>() else {
        return;
    };
    let (first, last) = card.parent_element().map_or((None, None), |all| {
        (all.first_element_child(), all.last_element_child())
    });
    let next = match key.key().as_str() {
        _ if key.alt_key() || key.meta_key() => None,
        "ArrowRight" | "ArrowDown" => card.next_element_sibling().or(first),
        "ArrowLeft" | "ArrowUp" => card.previous_element_sibling().or(last),
        "Home" => first,
        "End" => last,
        _ => None,
    };
    if let Some(next) = next.and_then(|next| next.dyn_into::<HtmlElement>().ok()) {
        key.prevent_default();
        let _ = next.focus();
    }
}
