use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::{Button, Icon};
use crate::text::t;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: AttrValue,
    pub on_close: Callback<()>,
    pub children: Html,
}

/// A modal dialog, open for as long as it is drawn. Escape, its button or a click outside closes
/// it.
#[component]
pub fn Sheet(props: &Props) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        drop(
            node.cast::<HtmlDialogElement>()
                .map(|dialog| dialog.show_modal()),
        )
    });
    // Closing it the browser's way hands the focus back to where it was.
    let dialog = node.clone();
    let close = Callback::from(move |_| {
        dialog
            .cast::<HtmlDialogElement>()
            .iter()
            .for_each(HtmlDialogElement::close)
    });
    let (backdrop, dismiss) = (node.clone(), close.clone());
    let onclick = move |click: MouseEvent| {
        if click.target() == backdrop.get().map(Into::into) {
            dismiss.emit(click);
        }
    };
    html! {
        <dialog ref={node} class="sheet" aria-label={&props.title} {onclick}
            onclose={props.on_close.reform(drop)}>
            <header>
                <h2>{ &props.title }</h2>
                { Button::new("close", "tool").label(t!("close")).show(Icon::CLOSE.draw(), close) }
            </header>
            <div class="column" role="group" aria-label={&props.title} tabindex="0">
                { props.children.clone() }
            </div>
        </dialog>
    }
}
