//! Writing a deal down, by typing or by tapping. The text is the one record of both.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::{picker::Picker, reading::reading, storing::store};
use crate::{
    analysis::{AnalysisLink, Draft, Known, Preview},
    rules::{Options, Variant},
    text::{self, t},
    web::{
        platform::{
            self, Task,
            route::{Route, go_to},
            seating::Seating,
            storage,
        },
        ui::{Button, game_among, house_rules, page, paragraphs, primary},
    },
};

/// Why the form was not analysed.
#[derive(Clone)]
struct Trouble {
    message: String,
    /// The answers, where the message asks which game it was.
    games: Vec<Options>,
}

#[component]
pub fn FormScreen() -> Html {
    let draft = use_state(storage::document::<Draft>);
    let is_tapping = use_state(|| false);
    let trouble = use_state(|| None::<Trouble>);
    let storing = use_mut_ref(|| None);
    let options = draft.options;
    let read = use_memo((draft.text.clone(), options), |(text, options)| {
        Preview::of(text, *options)
    });
    let set = Callback::from({
        let keep = draft.setter();
        let clear = trouble.setter();
        move |draft: Draft| {
            save(&draft);
            keep.set(draft);
            clear.set(None);
        }
    });
    let set_text = set.reform({
        let draft = draft.clone();
        move |text| Draft {
            text,
            ..(*draft).clone()
        }
    });
    let with_options = {
        let draft = draft.clone();
        move |options: Options| Draft {
            options: options.for_lone_deals(),
            ..(*draft).clone()
        }
    };
    let set_options = set.reform(with_options.clone());
    let set_game = set_options.reform(|game: Variant| Seating::last(game).options);
    let oninput = set_text
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value());
    let analyse_as = Callback::from({
        let complain = trouble.setter();
        move |options: Options| {
            let draft = with_options(options);
            set.emit(draft.clone());
            match open(draft) {
                Ok(task) => *storing.borrow_mut() = task,
                Err(message) => complain.set(Some(Trouble {
                    message,
                    games: Vec::new(),
                })),
            }
        }
    });
    let analyse = Callback::from({
        let draft = draft.clone();
        let ask = trouble.setter();
        let analyse_as = analyse_as.clone();
        move |_| match question(&draft) {
            None => analyse_as.emit(draft.options),
            question => ask.set(question),
        }
    });
    let answers = trouble.iter().flat_map(|it| &it.games).map(|&game| {
        let action = format!("as-{}", game.variant().id());
        Button::new(action, "button").show(
            text::of("game", game.variant()),
            analyse_as.reform(move |_| game),
        )
    });
    let answers: Vec<Html> = answers.collect();
    let is_open = *is_tapping;
    let tap = Button::new("tap-cards", "button").pressed(is_open);
    let toggle = is_tapping.setter().to_callback().reform(move |_| !is_open);
    let content = html! {
        <>
            <section class="leaf">
                <div key={options.variant().id()}>{ game_among(Variant::studied().collect(), options.variant(), &set_game) }</div>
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
            </section>
            { reading(&read, options) }
            <section class="leaf">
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
                <p id="deal-trouble" class="trouble-line" role="alert">
                    { trouble.as_ref().map(|it| it.message.clone()) }
                </p>
                if answers.is_empty() {
                    { tap.show(t!("analysis-tap"), toggle) }
                    { primary("analyse", t!("analysis-go"), analyse) }
                } else {
                    { for answers }
                }
            </div>
        </>
    };
    page(t!("analysis"), content)
}

fn save(draft: &Draft) {
    if draft.is_worth_keeping() {
        storage::save_document(draft);
    }
}

/// Which game it was, if the note and the form disagree.
fn question(draft: &Draft) -> Option<Trouble> {
    let others = Preview::other_games(&draft.text, draft.options);
    let named = text::list(others.iter().map(|it| text::of("game", it.variant())));
    let chosen = text::of("game", draft.options.variant());
    let with_house_rules = |other: Options| {
        let usual = Seating::last(other.variant()).options;
        Some(usual)
            .filter(|it| it.layout().seats == other.layout().seats)
            .unwrap_or(other)
    };
    let mut games: Vec<Options> = others.into_iter().map(with_house_rules).collect();
    if games.is_empty() {
        return None;
    }
    if games
        .iter()
        .all(|it| it.variant() != draft.options.variant())
    {
        games.push(draft.options);
    }
    let message = t!("analysis-which-game", named = named, chosen = chosen);
    Some(Trouble { message, games })
}

/// Goes on to the analysis, or says what is wrong. A whole deal is stored first, by the task.
fn open(draft: Draft) -> Result<Option<Task>, String> {
    let read = Preview::of(&draft.text, draft.options);
    let story = read.story.as_ref().map_err(text::deal_problem)?;
    if matches!(story.known, Known::Hand(_)) {
        go_to(&AnalysisLink::of(story, &text::deal_labels()).to_string());
        return Ok(None);
    }
    Ok(Some(platform::spawn(async move {
        if let Some(saved) = store(&read, Some(&draft)).await {
            save(&draft.standing_for(saved.id));
            Route::table(&saved).go();
        }
    })))
}
