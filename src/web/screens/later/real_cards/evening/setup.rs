//! Beginning an evening from a list of names.

use serde::{Deserialize, Serialize};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::super::parts::{changing, screen, trouble, use_kept};
use crate::{
    real_cards::{Evening, EveningEdit, Format, ListError, MAX_LIST_CHARACTERS, read_list},
    stage::evening_sheet,
    text::t,
    web::{
        platform::{place, route::Route, settings::use_settings, sheets, storage},
        ui::{choices, field, focus, primary, real_cards::Listed, records::resume_sheet, section},
    },
};

const FORMATS: [Format; 2] = [Format::Changing, Format::Pairs];

#[derive(Clone, Default, Serialize, Deserialize)]
struct Draft {
    title: String,
    format: Format,
    list: String,
    /// Whether Start has been refused, after which every fault is shown at once.
    was_refused: bool,
}

#[component]
pub fn NewEvening() -> Html {
    use_settings();
    storage::use_changes();
    let ((draft, set), begun) = (use_kept(Draft::default), use_mut_ref(|| false));
    let read = read_list(&draft.list, draft.format);
    // A list that is still being typed is short, and every other name lacks a partner.
    let is_worth_saying = |error: &&ListError| {
        draft.was_refused || !matches!(error, ListError::TooFew(_) | ListError::Unpaired(_))
    };
    let problem = read.as_ref().err().filter(is_worth_saying);
    let problem = problem.map(evening_sheet::list_problem);
    let preview = read.as_ref().ok().map(|entrants| {
        let names = entrants.iter().map(evening_sheet::joined);
        let count = entrants.len() * draft.format.entrant_size();
        let list =
            html! { <ol class="entrants">{ for names.map(|it| html! { <li>{ it }</li> }) }</ol> };
        section(t!("evening-count", count = count), list)
    });
    let start = match read {
        Ok(entrants) => {
            let (title, format) = (draft.title.clone(), draft.format);
            Callback::from(move |_| {
                // The second click of two may come before the address has changed.
                if !begun.replace(true) {
                    let id = sheets::begin::<Evening>(EveningEdit::Begin {
                        title: title.clone(),
                        format,
                        entrants: entrants.clone(),
                    });
                    place::replace(&Route::Evening { id: id.to_string() }.href());
                }
            })
        }
        Err(_) => changing(&draft, &set, |draft, _| {
            draft.was_refused = true;
            focus::first_of(&["textarea"]);
        }),
    };
    let formats = vec![
        ("changing".to_owned(), t!("evening-changing")),
        ("pairs".to_owned(), t!("evening-pairs")),
    ];
    let (about, how) = match draft.format {
        Format::Changing => (t!("evening-changing-about"), t!("evening-names-about")),
        Format::Pairs => (t!("evening-pairs-about"), t!("evening-pair-names-about")),
    };
    let chosen = FORMATS.iter().position(|&format| format == draft.format);
    let pick = changing(&draft, &set, |draft, at: usize| draft.format = FORMATS[at]);
    let oninput = changing(&draft, &set, |draft, event: InputEvent| {
        let typed = event.target_unchecked_into::<HtmlTextAreaElement>().value();
        // One more than the limit, so that it is refused and not read in part.
        draft.list = typed.chars().take(MAX_LIST_CHARACTERS + 1).collect();
    });
    let set_title = changing(&draft, &set, |draft, title| draft.title = title);
    let content = html! {
        <>
            { Listed::unfinished().find(|listed| listed.game.is_none()).map(resume_sheet) }
            <section class="leaf">
                { choices("format", t!("evening-format"), about, formats, chosen, pick) }
                <label class="field">
                    <b>{ t!("evening-names") }</b>
                    <textarea name="names" rows="6" spellcheck="false" aria-describedby="how"
                        value={draft.list.clone()} {oninput} />
                </label>
                <small id="how">{ how }</small>
                { field("title", t!("evening-title"), &draft.title, t!("evening"), &set_title) }
            </section>
            { preview }
            <div class="dock">{ trouble(problem) }{ primary("start", t!("evening-start"), start) }</div>
        </>
    };
    screen(t!("evening"), content)
}
