//! The line above the hand, which says what is going on or what to do.

use yew::prelude::*;

use super::board::{Board, Look, Message};
use crate::{
    play::{Awaiting, Scene},
    stage::{Cast, Choices},
    text::{self, t},
    web::ui::{Button, cards},
};

impl Board {
    pub(super) fn prompt(&self, context: &Context<Board>) -> Html {
        let props = context.props();
        let (scene, cast) = (&props.scene, &props.cast);
        let refusal = self.selection.refusal.map(text::refusal);
        let lifted = self.selection.cards.lowest().filter(|_| props.is_playing());
        let line = (lifted.map(|card| t!("prompt-tap-again", card = text::the_card(card))))
            .or_else(|| props.message.as_ref().map(ToString::to_string))
            .or_else(|| instruction(scene, cast, props.awaiting))
            .or_else(|| scene.caption(cast))
            .unwrap_or_else(|| scene.waiting(cast));
        let letters = refusal.as_ref().unwrap_or(&line).chars().count();
        html! {
            <p class={classes!("prompt", props.is_deciding().then_some("yours"))} tabindex="-1"
                style={format!("--letters:{}", letters + 6)}>
                { for scene.suit_to_follow().filter(|_| props.offer.is_none()).map(cards::suit) }
                <span class="cue" hidden={refusal.is_some()}>{ line }</span>
                <strong role="alert">{ refusal }</strong>
                { props.offer.clone().or_else(|| self.sign_button(context)) }
            </p>
        }
    }

    /// Signs go with any card, so they cannot lie on the cloth, over the trick.
    fn sign_button(&self, context: &Context<Board>) -> Option<Html> {
        let Some(Choices::Card(signals)) = self.choices(context.props()) else {
            return None;
        };
        signals.first().filter(|(signal, _)| signal.is_sign())?;
        let chosen = self.selection.signal;
        let label = chosen.map_or_else(|| t!("sign"), |it| text::of("word", it.word()));
        let open = context
            .link()
            .callback(|_| Message::Look(Some(Look::Signs)));
        Some(Button::new("sign", "button").show(label, open))
    }
}

/// What a person is asked to do, if anything.
pub(super) fn instruction(scene: &Scene, cast: &Cast, awaiting: Awaiting) -> Option<String> {
    match awaiting {
        Awaiting::Curtain(seat) => Some(t!("prompt-curtain", name = cast.name(seat))),
        Awaiting::Decision(_) => scene.instruction(cast),
        _ => None,
    }
}
