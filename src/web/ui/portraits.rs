//! The players' faces, and choosing one.

use strum::VariantArray;
use yew::prelude::*;

use super::pictures::picture;
use crate::{play::Portrait, text::t};

/// `name` comes from `Cast::portrait`.
pub fn portrait(name: &str) -> Html {
    let picture = picture(format!("portraits/{name}.svg"), Html::default);
    html! { <span class="portrait" data-portrait={name.to_owned()}>{ picture }</span> }
}

pub fn portrait_choice(chosen: Portrait, pick: &Callback<Portrait>) -> Html {
    let radios = Portrait::VARIANTS.iter().zip(1..).map(|(&face, number)| {
        html! {
            <label>
                <input type="radio" name="portrait" value={face.id()} checked={face == chosen}
                    aria-label={t!("portrait-number", number = number)}
                    onchange={pick.reform(move |_| face)} />
                { portrait(face.id()) }
            </label>
        }
    });
    html! {
        <fieldset class="choices faces">
            <legend>{ t!("portrait") }</legend>
            <div>{ for radios }</div>
        </fieldset>
    }
}
