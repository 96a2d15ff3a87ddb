//! The line above the hand, which says what is going on or what to do.

use yew::prelude::*;

use super::board::Board;
use crate::{
    play::{Awaiting, Scene},
    rules::{Action, Phase},
    stage::Cast,
    text::{self, t},
    web::ui::cards,
};

impl Board {
    pub(super) fn prompt(&self, context: &Context<Board>) -> Html {
        let props = context.props();
        let (scene, cast) = (&props.scene, &props.cast);
        let refusal = self.selection.refusal.map(text::refusal);
        let lifted = self
            .selection
            .cards
            .lowest()
            .filter(|_| props.decision() == Some(Phase::Card));
        let line = (lifted.map(|card| t!("prompt-tap-again", card = text::the_card(card))))
            .or_else(|| props.message.as_ref().map(ToString::to_string))
            .or_else(|| instruction(scene, cast, props.awaiting))
            .or_else(|| scene.caption(cast))
            .unwrap_or_else(|| waiting(scene, cast));
        let letters = refusal.as_ref().unwrap_or(&line).chars().count();
        html! {
            <p class={classes!("prompt", props.decision().map(|_| "yours"))} tabindex="-1"
                style={format!("--letters:{}", letters + 6)}>
                { for scene.trick().suit().filter(|_| props.offer.is_none()).map(cards::suit) }
                <span class="cue" hidden={refusal.is_some()}>{ line }</span>
                <strong role="alert">{ refusal }</strong>
                { props.offer.clone() }
            </p>
        }
    }
}

/// What a person is asked to do, if anything.
pub(super) fn instruction(scene: &Scene, cast: &Cast, awaiting: Awaiting) -> Option<String> {
    let (view, table) = (&scene.view, scene.table());
    let phase = match awaiting {
        Awaiting::Curtain(seat) => return Some(t!("prompt-curtain", name = cast.name(seat))),
        Awaiting::Decision(phase) => phase,
        _ => return None,
    };
    Some(match (phase, table.trick().suit()) {
        (Phase::Card, Some(led)) if view.hand.in_suit(led).is_empty() => {
            t!("prompt-void", suit = text::suit(led))
        }
        (Phase::Card, Some(led)) => t!("prompt-follow", suit = text::suit(led)),
        (Phase::Card, None) => t!("prompt-lead"),
        (Phase::Redeal, _) if view.check(Action::Redeal).is_ok() => t!("prompt-redeal"),
        (Phase::Redeal, _) => t!("prompt-no-redeal"),
        (Phase::Declare, _) => t!("prompt-go-on"),
        (Phase::Bid, _) => t!("prompt-bid"),
        (Phase::Raise, _) => t!("prompt-raise"),
        (Phase::Call { .. } | Phase::Partner { .. } | Phase::Trumps, _) => t!("prompt-call"),
        (Phase::Give { face_up }, _) => {
            let name = cast.name(table.call?.holder?);
            if face_up {
                t!("prompt-give-open", name = name)
            } else {
                t!("prompt-give", name = name)
            }
        }
        (Phase::Discard { min, max }, _) if min < max => t!("prompt-discard-any", max = max),
        (Phase::Discard { max, .. }, _) => t!("prompt-discard", count = max),
        (Phase::Take { min, max }, _) if min < max => t!("prompt-take-any"),
        (Phase::Take { max, .. }, _) => t!("prompt-take", count = max),
        (Phase::Over(_), _) => return None,
    })
}

fn waiting(scene: &Scene, cast: &Cast) -> String {
    let table = scene.table();
    match scene.trick().suit() {
        _ if table.is_over() => String::new(),
        _ if scene.shows_full_trick() => cast.about(table.turn, "tell-takes-trick", &[]),
        Some(led) => t!(
            "prompt-waiting-led",
            name = cast.name(table.turn),
            suit = text::suit(led)
        ),
        None => t!("prompt-waiting", name = cast.name(table.turn)),
    }
}
