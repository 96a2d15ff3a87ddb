//! Export and import.

use js_sys::{Date, Uint8Array};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

use crate::{
    record::MAX_DEPTH,
    store::{Archive, FileError, FormatError, MAX_FILE_BYTES},
    text::t,
    web::{
        platform::{
            shell, storage,
            transfer::{self, Imported},
        },
        settings::{Settings, use_settings},
        ui::{Button, page, section},
    },
};

/// How the last export or import went.
#[derive(Clone, PartialEq)]
enum Report {
    Idle,
    Working,
    Done(String),
    Failed(String),
}

#[component]
pub fn Data() -> Html {
    use_settings();
    let (report, picker) = (use_state(|| Report::Idle), use_node_ref());
    let idle = *report != Report::Working;
    // Both run to their end even if the player leaves the screen.
    let on_export = {
        let report = report.clone();
        Callback::from(move |_| {
            let report = report.clone();
            report.set(Report::Working);
            spawn_local(async move { report.set(export().await) });
        })
    };
    let on_file = {
        let report = report.clone();
        move |event: Event| {
            let input: HtmlInputElement = event.target_unchecked_into();
            let (Some(file), report) = (input.files().and_then(|files| files.get(0)), report.clone()) else { return };
            // Otherwise choosing the same file again would do nothing.
            input.set_value("");
            report.set(Report::Working);
            spawn_local(async move { report.set(import(file).await.map_or_else(Report::Failed, Report::Done)) });
        }
    };
    let pick = {
        let picker = picker.clone();
        Callback::from(move |_| picker.cast::<HtmlInputElement>().iter().for_each(|input| input.click()))
    };

    let (outcome, message) = match &*report {
        Report::Idle => ("idle", String::new()),
        Report::Working => ("working", t!("data-working")),
        Report::Done(message) => ("done", message.clone()),
        Report::Failed(message) => ("failed", message.clone()),
    };
    let transfer = html! {
        <>
            <p>{ t!("data-about") }</p>
            <div class="entries">
                { Button::new("export", "button primary").enabled(idle).show(t!("data-export"), on_export) }
                { Button::new("import", "button").enabled(idle).show(t!("data-import"), pick) }
            </div>
            <input ref={picker} type="file" hidden=true onchange={on_file} />
            <p role="status" data-outcome={outcome}><b>{ message }</b></p>
            <p class="fine">{ t!("data-import-about") }</p>
        </>
    };
    let set_aside = storage::has_set_aside().then(|| html! { <p class="fine">{ t!("data-set-aside") }</p> });
    page(t!("data"), section(t!("data-transfer"), html! { <>{ transfer }{ set_aside }</> }))
}

async fn export() -> Report {
    let (export, today) = (transfer::export().await, Date::new_0());
    let name = format!("tressette-{}-{:02}-{:02}.json", today.get_full_year(), today.get_month() + 1, today.get_date());
    shell::download(&name, &export.text);
    if export.complete {
        Report::Done(t!("data-exported", name = name))
    } else {
        Report::Failed(t!("data-exported-partly"))
    }
}

async fn import(file: File) -> Result<String, String> {
    let refusal = |cause: String| format!("{cause} {}", t!("data-unchanged"));
    if file.size() > MAX_FILE_BYTES as f64 {
        return Err(refusal(explain(FileError::TooLarge)));
    }
    let bytes = JsFuture::from(file.array_buffer()).await.map_err(|_| refusal(t!("file-unreadable")))?;
    let archive = Archive::read(&Uint8Array::new(&bytes).to_vec()).map_err(|error| refusal(explain(error)))?;
    let Imported { added, known } = transfer::import(archive).await.map_err(|_| refusal(t!("data-refused")))?;
    Settings::load();
    Ok(t!("data-imported", added = added, known = known))
}

fn explain(error: FileError) -> String {
    match error {
        FileError::TooLarge => t!("file-too-large", megabytes = MAX_FILE_BYTES / 1_000_000),
        FileError::TooDeep => t!("file-too-deep", depth = MAX_DEPTH),
        FileError::Empty => t!("file-empty"),
        FileError::NotText => t!("file-not-text"),
        FileError::Foreign => t!("file-foreign"),
        FileError::Format(FormatError::Newer(_)) => t!("file-newer"),
        FileError::Format(FormatError::Damaged(cause)) => t!("file-damaged", cause = cause),
    }
}
