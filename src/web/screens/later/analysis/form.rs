//! Writing a deal down, by typing or by tapping. The text is the one record of both.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::picker::Picker;
use crate::{
    analysis::{AnalysisLink, Draft, Story},
    rules::{Options, Variant},
    text::{self, t},
    web::{
        platform::{route::go_to, seating::Seating, storage},
        ui::{Button, game_choice, house_rules, page, paragraphs, primary},
    },
};

#[component]
pub fn FormScreen() -> Html {
    let (draft, is_tapping) = (use_state(storage::document::<Draft>), use_state(|| false));
    let trouble = use_state(|| None);
    let (keep, clear) = (draft.setter(), trouble.setter());
    let set = Callback::from(move |draft: Draft| {
        if draft.is_worth_keeping() {
            storage::save_document(&draft);
        }
        keep.set(draft);
        clear.set(None);
    });
    let (options, typed) = (draft.options, draft.text.clone());
    let set_text = set.reform(move |text| Draft { options, text });
    let set_options = set.reform(move |options: Options| Draft {
        options: options.for_lone_deals(),
        text: typed.clone(),
    });
    let set_game = set_options.reform(|game: Variant| Seating::last(game).options);
    let oninput = set_text
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value());
    let (written, complain) = (draft.clone(), trouble.setter());
    let analyse = Callback::from(move |_| match Story::read(&written.text, written.options) {
        Ok(story) => go_to(&AnalysisLink::of(&story, &text::deal_labels()).to_string()),
        Err(problem) => complain.set(Some(text::deal_problem(&problem))),
    });
    let is_open = *is_tapping;
    let tap = Button::new("tap-cards", "button").pressed(is_open);
    let content = html! {
        <>
            <section class="leaf">
                { game_choice(options.variant(), &set_game) }
                <label class="field">
                    <b>{ t!("analysis-field") }</b>
                    <textarea name="deal" rows="6" value={draft.text.clone()} {oninput}
                        placeholder={t!("analysis-example")} autocapitalize="off" autocomplete="off"
                        spellcheck="false" aria-describedby="deal-trouble"
                        aria-invalid={trouble.is_some().then_some("true")} />
                </label>
                if is_open {
                    <Picker draft={(*draft).clone()} on_change={set_text} />
                }
                <details>
                    <summary data-action="how-to-write">{ t!("analysis-how") }</summary>
                    { paragraphs(&t!("analysis-help")) }
                </details>
                <details class="lone-rules">
                    <summary data-action="house-rules">{ t!("house-rules") }</summary>
                    { house_rules(options, &set_options) }
                </details>
            </section>
            <div class="entries dock">
                <p id="deal-trouble" class="trouble-line" role="alert">{ (*trouble).clone() }</p>
                { tap.show(t!("analysis-tap"), is_tapping.setter().to_callback().reform(move |_| !is_open)) }
                { primary("analyse", t!("analysis-go"), analyse) }
            </div>
        </>
    };
    page(t!("analysis"), content)
}
