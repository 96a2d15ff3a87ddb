//! Export and import.

use wasm_bindgen_futures::spawn_local;
use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

use crate::{
    text::{self, t},
    web::{
        platform::{
            clock,
            settings::{Settings, use_settings},
            shell, storage,
            transfer::{self, Headway, ImportError, Imported},
        },
        ui::{Button, page, primary, section},
    },
};

/// How the last export or import went.
#[derive(Clone, PartialEq)]
enum Report {
    Idle,
    /// With the percentage done.
    Working(u8),
    /// The file can only leave by the device's share sheet. With what to report once it has.
    ToShare(Box<Report>),
    Done(String),
    Failed(String),
}

#[component]
pub fn DataScreen() -> Html {
    use_settings();
    let (report, picker) = (use_state_eq(|| Report::Idle), use_node_ref());
    let idle = !matches!(*report, Report::Working(_));
    // Both run to their end even if the player leaves the screen.
    let on_export = {
        let report = report.clone();
        Callback::from(move |_| {
            let report = report.clone();
            report.set(Report::Working(0));
            spawn_local(async move { report.set(export(&headway(&report)).await) });
        })
    };
    let on_file = {
        let report = report.clone();
        move |event: Event| {
            let input: HtmlInputElement = event.target_unchecked_into();
            let (Some(file), report) =
                (input.files().and_then(|files| files.get(0)), report.clone())
            else {
                return;
            };
            // Otherwise choosing the same file again would do nothing.
            input.set_value("");
            report.set(Report::Working(0));
            spawn_local(async move { report.set(import(&file, &headway(&report)).await) });
        }
    };
    let pick = {
        let picker = picker.clone();
        Callback::from(move |_| {
            picker
                .cast::<HtmlInputElement>()
                .iter()
                .for_each(|input| input.click())
        })
    };

    let (outcome, message) = match &*report {
        Report::Idle => ("idle", String::new()),
        Report::Working(_) => ("working", t!("data-working")),
        Report::ToShare(_) => ("to-share", t!("data-to-share")),
        Report::Done(message) => ("done", message.clone()),
        Report::Failed(message) => ("failed", message.clone()),
    };
    let transfer = html! {
        <>
            <p>{ t!("data-about") }</p>
            <div class="entries">
                { Button::new("export", "button primary").enabled(idle)
                    .show(t!("data-export"), on_export) }
                { Button::new("import", "button").enabled(idle).show(t!("data-import"), pick) }
            </div>
            <input ref={picker} type="file" hidden=true onchange={on_file} />
            <p role="status" data-outcome={outcome}><b>{ message }</b></p>
            if let Report::ToShare(then) = &*report {
                { primary("share-export", t!("data-share"), share(&report, then)) }
            }
            if let Report::Working(percent) = *report {
                <progress value={percent.to_string()} max="100" aria-label={t!("data-working")} />
            }
            <p class="fine">{ t!("data-import-about") }</p>
        </>
    };
    let set_aside =
        storage::has_set_aside().then(|| html! { <p class="fine">{ t!("data-set-aside") }</p> });
    page(
        t!("data"),
        section(
            t!("data-transfer"),
            html! { <>{ transfer }{ set_aside }</> },
        ),
    )
}

fn headway(report: &UseStateHandle<Report>) -> impl Fn(f64) {
    |share| report.set(Report::Working((share * 100.0) as u8))
}

async fn export(headway: Headway<'_>) -> Report {
    let export = transfer::export(headway).await;
    let name = format!("tressette-{}.json", clock::iso_date(clock::now()));
    let report = if export.complete {
        Report::Done(t!("data-exported", name = name.as_str()))
    } else {
        Report::Failed(t!("data-exported-partly"))
    };
    if shell::download(&name, &export.parts) {
        report
    } else {
        Report::ToShare(report.into())
    }
}

fn share(report: &UseStateHandle<Report>, then: &Report) -> Callback<MouseEvent> {
    let (report, then) = (report.clone(), then.clone());
    Callback::from(move |_| {
        let (report, then) = (report.clone(), then.clone());
        spawn_local(async move {
            if shell::share_download().await.is_truthy() {
                report.set(then);
            }
        });
    })
}

async fn import(file: &File, headway: Headway<'_>) -> Report {
    let cause = match transfer::import(file, headway).await {
        Ok(Imported { added, known }) => {
            Settings::load();
            return Report::Done(t!("data-imported", added = added, known = known));
        }
        Err(ImportError::Unreadable) => t!("file-unreadable"),
        Err(ImportError::File(error)) => text::file_problem(error),
        Err(ImportError::Refused) => t!("data-refused"),
    };
    Report::Failed(format!("{cause} {}", t!("data-unchanged")))
}
