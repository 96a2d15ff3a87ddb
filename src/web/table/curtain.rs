//! The curtain that hides a hand while the device is passed on.

use web_sys::Element;
use yew::prelude::*;

use crate::{
    text::t,
    web::{platform::input, ui::Button},
};

/// A press this near the curtain counts as one on it.
const MARGIN: f64 = 24.0;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Of the person who may lift it.
    pub name: String,
    /// The box that it covers.
    pub over: NodeRef,
    pub on_reveal: Callback<()>,
}

/// Its button is never where the last player's finger was, so that one more tap shows nothing.
#[component]
pub fn Curtain(props: &Props) -> Html {
    let end = use_memo((), |()| far_end(&props.over.cast()?, input::last_press()?));
    let label = t!("reveal", name = props.name.as_str());
    html! {
        <div class="curtain" data-end={*end}>
            { Button::new("reveal", "button primary").show(label, props.on_reveal.reform(drop)) }
        </div>
    }
}

/// The end of `curtain` that is furthest from a press on it.
fn far_end(curtain: &Element, (x, y): (f64, f64)) -> Option<&'static str> {
    let area = curtain.get_bounding_client_rect();
    let is_long = area.width() > 3.0 * area.height();
    (y > area.top() - MARGIN).then_some(match is_long {
        true if x < area.left() + area.width() / 2.0 => "right",
        true => "left",
        false if y < area.top() + area.height() / 2.0 => "bottom",
        false => "top",
    })
}
