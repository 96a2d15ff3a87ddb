use yew::prelude::*;

use super::{Button, Icon, Sheet, button, line};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub action: &'static str,
    pub label: String,
    pub warning: String,
    /// Shown in place of the label.
    #[prop_or_default]
    pub icon: Option<Icon>,
    pub confirm: Callback<MouseEvent>,
}

/// A button that asks before it does anything.
#[component]
pub fn Confirmed(props: &Props) -> Html {
    let is_asking = use_state(|| false);
    let ask = is_asking.setter().to_callback();
    let opener = match props.icon {
        Some(icon) => (Button::new(props.action, "tool").label(props.label.clone()))
            .show(icon.draw(), ask.reform(|_| true)),
        None => button(props.action, props.label.clone(), ask.reform(|_| true)),
    };
    let confirm = props.confirm.clone();
    let answer = ask.reform(move |click| {
        confirm.emit(click);
        false
    });
    let yes = Button::new(format!("confirm-{}", props.action), "button primary");
    html! {
        <>
            { opener }
            if *is_asking {
                <Sheet title={props.label.clone()} on_close={ask.reform(|()| false)}>
                    <section class="leaf">
                        { line("", props.warning.clone()) }
                        { yes.show(props.label.clone(), answer) }
                    </section>
                </Sheet>
            }
        </>
    }
}
