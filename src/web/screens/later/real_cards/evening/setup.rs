//! Beginning an evening from a list of names.

use serde::{Deserialize, Serialize};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::{
    super::parts::{changing, screen, trouble, use_kept},
    entrants::Entrants,
    roster::roster,
    season_choice::season_field,
};
use crate::{
    real_cards::{
        Answers, Evening, EveningEdit, Format, Joint, ListError, MAX_LIST_CHARACTERS, NameList,
        Pairing, ROSTER_EVENINGS,
    },
    stage::evening_sheet,
    text::t,
    web::{
        platform::{clock, place, route::Route, settings::use_settings, sheets, storage},
        ui::{block, choices, field, focus, primary, real_cards::Listed, records::resume_sheet},
    },
};

const PAIRINGS: [Pairing; 3] = [Pairing::Random, Pairing::Swiss, Pairing::Knockout];

#[derive(Clone, Default, Serialize, Deserialize)]
struct ListDraft {
    title: String,
    format: Format,
    #[serde(default)]
    pairing: Pairing,
    /// None until it is typed: it is then that of the last evening.
    season: Option<String>,
    list: String,
    #[serde(default)]
    answers: Answers,
    /// Whether Start has been refused, after which every fault is shown at once.
    was_refused: bool,
}

#[component]
pub fn NewEvening() -> Html {
    use_settings();
    storage::use_changes();
    let (draft, set) = use_kept(ListDraft::default);
    let begun = use_mut_ref(|| false);
    let list = NameList::read(&draft.list, draft.format, &draft.answers);
    let read = list.checked();
    let earlier = sheets::all::<Evening>().take(ROSTER_EVENINGS);
    let earlier: Vec<_> = earlier.map(|(_, evening)| evening).collect();
    let season = draft.season.clone().unwrap_or_else(|| {
        let last = earlier.iter().find(|it| !it.season.is_empty());
        let year: String = clock::iso_date(clock::now()).chars().take(4).collect();
        last.map_or_else(|| t!("season-of-year", year = year), |it| it.season.clone())
    });
    // A list that is still being typed is short, and every other name lacks a partner.
    let is_worth_saying = |error: &&ListError| {
        draft.was_refused
            || matches!(
                error,
                ListError::TooLong | ListError::TooMany(_) | ListError::Twice(_)
            )
    };
    let problem = read.as_ref().err().filter(is_worth_saying);
    let problem = problem.map(evening_sheet::list_problem);
    let questions = (list.doubts.iter()).map(|(&joint, line)| question(joint, line, &draft, &set));
    let questions: Html = questions.collect();
    let on_change = changing(&draft, &set, |draft, list| draft.list = list);
    let roster = roster(&earlier, &list, &on_change);
    let preview = (!list.entrants.is_empty() || !list.left_out.is_empty())
        .then(|| html! { <Entrants list={list.clone()} {on_change} /> });
    let start = match read {
        Ok(entrants) => {
            let title = draft.title.clone();
            let format = draft.format;
            let pairing = draft.pairing;
            let season = season.clone();
            let entrants = entrants.to_vec();
            Callback::from(move |_| {
                // The second click of two may come before the address has changed.
                if !begun.replace(true) {
                    let id = sheets::begin::<Evening>(EveningEdit::Begin {
                        title: title.clone(),
                        format,
                        pairing,
                        season: season.clone(),
                        entrants: entrants.clone(),
                    });
                    place::replace(&Route::Evening { id: id.to_string() }.href());
                }
            })
        }
        Err(_) => changing(&draft, &set, |draft, _| {
            draft.was_refused = true;
            let unanswered = ".doubt:not(:has(:checked))";
            focus::find(unanswered).inspect(|question| question.scroll_into_view());
            focus::first_of(&[&format!("{unanswered} input"), "textarea"]);
        }),
    };
    let how = match draft.format {
        Format::Changing => t!("evening-names-about"),
        Format::Pairs => t!("evening-pair-names-about"),
    };
    let asked = list.doubts.clone();
    let oninput = changing(&draft, &set, move |draft, event: InputEvent| {
        let typed = event.target_unchecked_into::<HtmlTextAreaElement>().value();
        // One more than the limit, so that it is refused and not read in part.
        draft.list = typed.chars().take(MAX_LIST_CHARACTERS + 1).collect();
        // An answer is about the lines that it was asked of, and not about the next list.
        let now = NameList::read(&draft.list, draft.format, &draft.answers).doubts;
        draft
            .answers
            .retain(|joint, _| now.contains_key(joint) && now.get(joint) == asked.get(joint));
    });
    let set_title = changing(&draft, &set, |draft, title| draft.title = title);
    let set_season = changing(&draft, &set, |draft, season| draft.season = Some(season));
    let content = html! {
        <>
            { Listed::unfinished().find(|listed| listed.game.is_none()).map(resume_sheet) }
            <section class="leaf">
                { pairing_choice(&draft, &set) }
                { format_choice(&draft, &set) }
                { roster }
                <label class="field">
                    <b>{ t!("evening-names") }</b>
                    <textarea name="names" rows="6" spellcheck="false" aria-describedby="how"
                        value={draft.list.clone()} {oninput} />
                </label>
                <small id="how">{ how }</small>
                <>{ questions }</>
                { field("title", t!("evening-title"), &draft.title, t!("evening"), &set_title) }
                { season_field(&season, &set_season) }
            </section>
            { preview }
            <div class="dock">{ trouble(problem) }{ primary("start", t!("evening-start"), start) }</div>
        </>
    };
    screen(t!("evening"), content)
}

fn pairing_choice(draft: &ListDraft, set: &Callback<ListDraft>) -> Html {
    let pairings = vec![
        ("random".to_owned(), t!("pairing-random")),
        ("swiss".to_owned(), t!("pairing-swiss")),
        ("knockout".to_owned(), t!("pairing-knockout")),
    ];
    let about = match draft.pairing {
        Pairing::Random => t!("pairing-random-about"),
        Pairing::Swiss => t!("pairing-swiss-about"),
        Pairing::Knockout => t!("pairing-knockout-about"),
    };
    let chosen = PAIRINGS.iter().position(|&it| it == draft.pairing);
    let pick = changing(draft, set, |draft, at: usize| {
        draft.pairing = PAIRINGS[at];
        if draft.pairing == Pairing::Knockout {
            draft.format = Format::Pairs;
        }
    });
    choices("pairing", t!("pairing"), about, pairings, chosen, pick)
}

fn format_choice(draft: &ListDraft, set: &Callback<ListDraft>) -> Html {
    let formats: &[Format] = match draft.pairing {
        Pairing::Knockout => &[Format::Pairs],
        _ => &[Format::Changing, Format::Pairs],
    };
    let label = |format: &Format| match format {
        Format::Changing => ("changing".to_owned(), t!("evening-changing")),
        Format::Pairs => ("pairs".to_owned(), t!("evening-pairs")),
    };
    let about = match draft.format {
        Format::Changing => t!("evening-changing-about"),
        Format::Pairs => t!("evening-pairs-about"),
    };
    let labels = formats.iter().map(label).collect();
    let chosen = formats.iter().position(|&it| it == draft.format);
    let pick = changing(draft, set, |draft, at: usize| draft.format = formats[at]);
    choices("format", t!("evening-format"), about, labels, chosen, pick)
}

/// Asks whether lines like `line` are one person.
fn question(joint: Joint, line: &str, draft: &ListDraft, set: &Callback<ListDraft>) -> Html {
    let answers = vec![
        ("one".to_owned(), t!("evening-one-name")),
        ("several".to_owned(), t!("evening-several-names")),
    ];
    let chosen = draft.answers.get(&joint).copied().map(usize::from);
    let answer = changing(draft, set, move |draft, at: usize| {
        draft.answers.insert(joint, at == 1);
    });
    let name = match joint {
        Joint::Comma => "comma",
        Joint::Column => "column",
        Joint::Dash => "dash",
    };
    let legend = t!("names-doubtful", line = line);
    let about = t!("evening-doubt-about");
    block(
        "doubt",
        vec![choices(name, legend, about, answers, chosen, answer)],
    )
}
