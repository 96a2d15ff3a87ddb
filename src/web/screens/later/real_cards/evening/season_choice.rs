//! Which season an evening counts for.

use yew::prelude::*;

use super::season::season_entry;
use crate::{
    real_cards::EveningEdit,
    store::GameId,
    text::t,
    web::ui::{Button, Icon, Sheet, button, field},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: GameId,
    pub season: String,
    pub edit: Callback<EveningEdit>,
}

#[component]
pub fn SeasonChoice(props: &Props) -> Html {
    let typed = use_state(|| None::<String>);
    let set = typed.setter().to_callback();
    let season = props.season.clone();
    let open = set.reform(move |_| Some(season.clone()));
    let dialog = typed.as_ref().map(|name| {
        let season = name.clone();
        let close = set.clone();
        let onsubmit = props.edit.reform(move |event: SubmitEvent| {
            event.prevent_default();
            close.emit(None);
            EveningEdit::Season(season.clone())
        });
        html! {
            <Sheet title={t!("season-change")} on_close={set.reform(|()| None)}>
                <form class="column" {onsubmit}>
                    { season_field(name, &set.reform(Some)) }
                    <button type="submit" class="button" data-action="save-season">{ t!("sheet-save") }</button>
                </form>
            </Sheet>
        }
    });
    html! {
        <div class="season-choice unprinted">
            if props.season.is_empty() {
                { button("change-season", t!("season-join"), open) }
            } else {
                { season_entry(props.id, &props.season) }
                { Button::new("change-season", "tool").label(t!("season-change")).show(Icon::PENCIL.draw(), open) }
            }
            { dialog }
        </div>
    }
}

pub fn season_field(name: &str, set: &Callback<String>) -> Html {
    html! {
        <>
            { field("season", t!("season"), name, String::new(), set) }
            <small>{ t!("season-field-about") }</small>
        </>
    }
}
