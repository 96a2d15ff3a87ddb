//! Buttons, links, switches and rows of choices.

use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::Icon;
use crate::{
    play::{MAX_NAME, MAX_STAKE},
    text::t,
};

/// A button that answers to `data-action`.
pub struct Button {
    action: AttrValue,
    class: &'static str,
    label: Option<String>,
    pressed: Option<bool>,
    enabled: bool,
}

impl Button {
    /// `class` is `button`, `button primary`, `tool` or a class of the caller's own.
    pub fn new(action: impl Into<AttrValue>, class: &'static str) -> Button {
        Button {
            action: action.into(),
            class,
            label: None,
            pressed: None,
            enabled: true,
        }
    }

    /// Names a button that shows only a picture.
    pub fn label(self, label: String) -> Button {
        Button {
            label: Some(label),
            ..self
        }
    }

    pub fn pressed(self, pressed: bool) -> Button {
        Button {
            pressed: Some(pressed),
            ..self
        }
    }

    /// A disabled button can still take the focus, so that it is never lost.
    pub fn enabled(self, enabled: bool) -> Button {
        Button { enabled, ..self }
    }

    pub fn show(self, content: impl Into<Html>, click: Callback<MouseEvent>) -> Html {
        self.draw(content.into(), click)
    }

    fn draw(self, content: Html, click: Callback<MouseEvent>) -> Html {
        html! {
            <button type="button" class={self.class} data-action={self.action}
                title={self.label.clone()}
                aria-label={self.label} aria-pressed={self.pressed.map(truth)}
                aria-disabled={(!self.enabled).then_some("true")}
                onclick={self.enabled.then_some(click)}>
                { content }
            </button>
        }
    }
}

pub fn button(action: &'static str, label: String, click: Callback<MouseEvent>) -> Html {
    Button::new(action, "button").show(label, click)
}

pub fn primary(action: &'static str, label: String, click: Callback<MouseEvent>) -> Html {
    Button::new(action, "button primary").show(label, click)
}

pub(super) const fn truth(value: bool) -> &'static str {
    if value { "true" } else { "false" }
}

pub fn link(href: String, class: &'static str, icon: Icon, label: String) -> Html {
    html! { <a {class} {href}>{ icon.draw() }<span>{ label }</span></a> }
}

/// An on-off setting that explains itself in a line.
pub fn switch(
    action: &'static str,
    label: String,
    about: String,
    on: bool,
    set: Callback<bool>,
) -> Html {
    html! {
        <button type="button" class="switch" role="switch" aria-checked={truth(on)}
            data-action={action}
            onclick={set.reform(move |_| !on)}>
            <span><b>{ label }</b>{ " " }<small>{ about }</small></span>
            <i />
        </button>
    }
}

/// One of several values, each given as its id and its label. `pick` gets the index of the one
/// chosen.
pub fn choices(
    name: &str,
    legend: String,
    about: String,
    values: Vec<(String, String)>,
    chosen: Option<usize>,
    pick: Callback<usize>,
) -> Html {
    let radios = values.into_iter().enumerate().map(|(index, (value, label))| {
        html! {
            <label>
                <input type="radio" name={name.to_owned()} {value} checked={chosen == Some(index)}
                    onchange={pick.reform(move |_| index)} />
                <span>{ label }</span>
            </label>
        }
    });
    let about_id = format!("about-{name}");
    html! {
        <fieldset class="choices" aria-describedby={about_id.clone()}>
            <legend>{ legend }</legend>
            <div>{ for radios }</div>
            <small id={about_id}>{ about }</small>
        </fieldset>
    }
}

/// As [`choices`], folded into the browser's own list, for when they are many.
pub fn menu(
    name: &'static str,
    label: String,
    values: Vec<(String, String)>,
    chosen: usize,
    pick: &Callback<usize>,
) -> Html {
    let options = values
        .into_iter()
        .enumerate()
        .map(|(index, (value, label))| {
            html! { <option {value} selected={index == chosen}>{ label }</option> }
        });
    let onchange = pick.reform(|event: Event| {
        event
            .target_unchecked_into::<HtmlSelectElement>()
            .selected_index()
            .max(0) as usize
    });
    html! {
        <label class="field">
            <b>{ label }</b>
            <select {name} {onchange}>{ for options }</select>
        </label>
    }
}

/// A line of text, such as a name.
pub fn field(
    name: &str,
    label: String,
    value: &str,
    placeholder: String,
    set: &Callback<String>,
) -> Html {
    field_of(MAX_NAME, name, label, value, placeholder, set)
}

pub fn stake_field(value: &str, set: &Callback<String>) -> Html {
    field_of(
        MAX_STAKE,
        "stake",
        t!("stake"),
        value,
        t!("stake-example"),
        set,
    )
}

pub(super) fn field_of(
    longest: usize,
    name: &str,
    label: String,
    value: &str,
    placeholder: String,
    set: &Callback<String>,
) -> Html {
    let oninput =
        set.reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    html! {
        <label class="field">
            <b>{ label }</b>
            <input name={name.to_owned()} value={value.to_owned()} {placeholder}
                maxlength={longest.to_string()}
                autocomplete="off" {oninput} />
        </label>
    }
}
