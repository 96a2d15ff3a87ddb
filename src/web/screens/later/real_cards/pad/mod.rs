//! The score pad.

mod counter;
mod form;
mod ledger;
mod picture;
mod setup;

use yew::prelude::*;

use self::{
    form::DealForm,
    setup::{ChangeSetup, NewPad},
};
use super::parts::{DeleteButton, missing, save_file, screen, trouble, use_kept};
use crate::{
    real_cards::{Entry, Line, Pad, PadEdit, PadGame},
    rules::Report,
    stage::{
        Cast,
        pad_sheet::{self, Printout},
    },
    store::{GameId, Link, Stamp},
    text::{self, t},
    web::{
        platform::{
            route,
            settings::use_settings,
            sheets::{self, use_sheet},
            shell,
        },
        table,
        ui::{CopyButton, Sheet, all, block, button, focus, line, primary, problem, section},
    },
};

/// `link` is a game, with any house rules as in a link to a new game.
pub fn new_pad(link: &str) -> Html {
    match Link::parse(link) {
        Ok(Link { options, .. }) => html! { <NewPad key={link} {options} /> },
        Err(error) => problem(t!("bad-link"), &text::link_problem(&error)),
    }
}

pub fn pad(id: &str) -> Html {
    let screen = |id: GameId| html! { <PadScreen key={id.to_string()} {id} /> };
    id.parse().map_or_else(|_| missing(), screen)
}

#[derive(Clone, Copy, PartialEq)]
enum Dialog {
    Setup,
    Correct(Stamp),
    /// A deal for an earlier game, which a correction has reopened.
    Add(usize),
}

#[derive(PartialEq, Properties)]
struct Props {
    id: GameId,
}

#[component]
fn PadScreen(&Props { id }: &Props) -> Html {
    use_settings();
    let (open, dialog) = (use_sheet::<Pad>(id), use_state(|| None));
    let (entry, set_entry) = use_kept(|| None::<Entry>);
    // What had the focus may just have been taken off the page.
    let is_finished = open.sheet.as_ref().map(Pad::is_finished);
    use_effect_with((is_finished, dialog.is_some()), |_| {
        if focus::is_on("body") {
            focus::first_of(&["[data-action=rematch]", ".page h1"]);
        }
    });
    let Some(pad) = open.sheet else {
        return missing();
    };
    let (cast, game, options) = (
        pad_sheet::cast(&pad.setup),
        pad.earlier.len(),
        pad.current.options,
    );
    let show = dialog.setter().to_callback();
    let next = if pad.is_finished() {
        let again = open.edit.reform(move |_| PadEdit::Game(game + 1));
        primary("rematch", t!("rematch"), again)
    } else if dialog.is_some() {
        Html::default()
    } else {
        let clear = set_entry.clone();
        let save = open.edit.reform(move |report| {
            clear.emit(None);
            PadEdit::Deal { game, report }
        });
        let title = t!("deal-number", number = pad.current.standing.played + 1);
        html! {
            <section class="leaf" aria-label={title}>
                <DealForm game={pad.current.clone()} cast={cast.clone()} {save}
                    entry={entry.unwrap_or_else(|| Entry::blank(&options))}
                    set={set_entry.reform(Some)} />
            </section>
        }
    };
    let series = pad.series();
    let series = (series.length() > 0).then(|| {
        section(
            t!("series"),
            table::series(&options.layout(), &series, &cast),
        )
    });
    let edit = open.edit.reform({
        let show = show.clone();
        move |edit| {
            if matches!(edit, PadEdit::Setup { .. }) {
                set_entry.emit(None);
            }
            show.emit(None);
            edit
        }
    });
    let remove = Callback::from(move |()| sheets::remove::<Pad>(id));
    let content = html! {
        <>
            { ledger::score(&pad, &cast) }
            { trouble(open.is_full.then(|| t!("sheet-full"))) }
            { next }
            { series }
            { ledger::games(&pad, &cast, &show.reform(|deal| Some(Dialog::Correct(deal))),
                &show.reform(|game| Some(Dialog::Add(game)))) }
            { section(t!("share"), sharing(&pad)) }
            <div class="entries">
                { button("setup", t!("pad-setup"), show.reform(|_| Some(Dialog::Setup))) }
                <DeleteButton {remove} />
            </div>
            { dialog.and_then(|it| draw_dialog(it, &pad, &cast, &edit, show.reform(|()| None))) }
        </>
    };
    screen(text::of("game", options.variant()), content)
}

fn draw_dialog(
    dialog: Dialog,
    pad: &Pad,
    cast: &Cast,
    edit: &Callback<PadEdit>,
    on_close: Callback<()>,
) -> Option<Html> {
    let (title, content) = match dialog {
        Dialog::Setup => (
            t!("pad-setup"),
            html! { <ChangeSetup pad={pad.clone()} edit={edit.clone()} /> },
        ),
        Dialog::Correct(deal) => {
            let find = |game: &PadGame| game.lines.iter().find(|it| it.stamp == deal).cloned();
            let (game, line) = pad.games().find_map(|it| Some((it.clone(), find(it)?)))?;
            let correct = edit.reform(move |report| PadEdit::Correct { deal, report });
            let title = pad_sheet::line_title(&line);
            let form = html! {
                <OtherDeal {game} cast={cast.clone()} {line} save={correct.reform(Some)} />
            };
            let strike = button("strike-deal", t!("pad-strike"), correct.reform(|_| None));
            (title, all(vec![form, strike]))
        }
        Dialog::Add(number) => {
            let game = pad.earlier.get(number)?.clone();
            let save = edit.reform(move |report| PadEdit::Deal {
                game: number,
                report,
            });
            let form = html! { <OtherDeal {game} cast={cast.clone()} {save} /> };
            (t!("pad-game", number = number + 1), form)
        }
    };
    Some(html! { <Sheet {title} {on_close}>{ content }</Sheet> })
}

#[derive(PartialEq, Properties)]
struct OtherDealProps {
    game: PadGame,
    cast: Cast,
    /// The deal as it stands, if it is being corrected.
    #[prop_or_default]
    line: Option<Line>,
    save: Callback<Report>,
}

/// The form for any deal but the next.
#[component]
fn OtherDeal(props: &OtherDealProps) -> Html {
    let (options, line) = (&props.game.options, props.line.as_ref());
    let entry = use_state(|| {
        line.map_or_else(
            || Entry::blank(options),
            |it| Entry::of(&it.report, options),
        )
    });
    html! {
        <div class="leaf">
            <DealForm game={props.game.clone()} cast={props.cast.clone()} entry={(*entry).clone()}
                set={entry.setter().to_callback()} corrects={line.map(|line| line.stamp)}
                save={props.save.clone()} />
        </div>
    }
}

fn sharing(pad: &Pad) -> Html {
    let printout = Printout::of(pad);
    let text = printout.text();
    let mut ways = vec![html! {
        <CopyButton key={text.clone()} action="copy-sheet" label={t!("pad-copy")}
            text={text.clone()} />
    }];
    if shell::can_share() {
        let share = move |_| shell::share(&text, &route::address(""));
        ways.push(button("share-sheet", t!("pad-send"), share.into()));
    }
    let name = format!("{}.png", pad.setup.options.variant());
    let save = move |_| {
        if let Some(png) = picture::picture(&printout) {
            save_file(&name, &png);
        }
    };
    ways.push(button("save-picture", t!("pad-picture"), save.into()));
    all(vec![
        block("entries", ways),
        line("fine", t!("pad-share-about")),
    ])
}
