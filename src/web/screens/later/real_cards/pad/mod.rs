//! The score pad.

mod contract;
mod counter;
mod dispute;
mod form;
mod ledger;
mod picture;
mod setup;

use yew::prelude::*;

use self::{
    form::DealForm,
    setup::{ChangeSetup, NewPad},
};
use super::parts::{DeleteButton, missing, screen, trouble};
use crate::{
    real_cards::{Entry, Pad, PadEdit, PadGame, PadLine},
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
            shell, storage,
        },
        ui::{
            CopyButton, Sheet, all, block, button, focus, groups::PadGroups, line, primary,
            problem, section,
        },
    },
};

/// How many deals are drawn at first. Each tap for more doubles it.
const FIRST_DEALS: usize = 20;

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
    let open = use_sheet::<Pad>(id);
    let dialog = use_state(|| None);
    let most_deals = use_state(|| FIRST_DEALS);
    let (entry, set_entry) = storage::use_draft::<Entry>(id.to_string());
    // What had the focus may just have been taken off the page.
    let stage = (open.sheet.as_ref()).map(|pad| (pad.is_finished(), pad.dispute().is_some()));
    use_effect_with((stage, dialog.is_some(), *most_deals), |_| {
        if focus::is_on("body") {
            focus::first_of(&["[data-action=rematch]", ".page h1"]);
        }
    });
    let Some(pad) = open.sheet else {
        return missing();
    };
    let cast = pad_sheet::cast(&pad.setup);
    let game = pad.earlier.len();
    let options = pad.current.options;
    let show = dialog.setter().to_callback();
    let close = show.reform(|()| None);
    let edit_and_close = open.edit.reform({
        let close = close.clone();
        move |edit| {
            close.emit(());
            edit
        }
    });
    let dialog = dialog.and_then(|it| draw_dialog(it, &pad, &cast, &edit_and_close, close));
    let next = if pad.is_finished() {
        let again = open.edit.reform(move |_| PadEdit::Game(game + 1));
        primary("rematch", t!("rematch"), again)
    } else if dialog.is_some() {
        Html::default()
    } else {
        let clear = set_entry.clone();
        let deal = pad.deal(game, storage::device());
        let save = open.edit.reform(move |report| {
            clear.emit(None);
            deal(report)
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
    let more = most_deals.saturating_mul(2);
    let actions = ledger::Actions {
        correct: show.reform(|deal| Some(Dialog::Correct(deal))),
        add: show.reform(|game| Some(Dialog::Add(game))),
        edit: open.edit.clone(),
        show_more: most_deals.setter().to_callback().reform(move |_| more),
    };
    let remove = Callback::from(move |()| sheets::remove::<Pad>(id));
    let content = html! {
        <>
            { ledger::score(&pad, &cast) }
            { trouble(open.is_full.then(|| t!("sheet-full"))) }
            { dispute::question(&pad, &cast, &open.edit) }
            { next }
            { ledger::series(&pad, &cast) }
            { ledger::games(&pad, &cast, *most_deals, &actions) }
            <PadGroups {id} pad={pad.clone()} />
            { section(t!("share"), sharing(&pad)) }
            <div class="entries">
                { button("setup", t!("pad-setup"), show.reform(|_| Some(Dialog::Setup))) }
                <DeleteButton {remove} />
            </div>
            { dialog }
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
            let (game, deal) = pad.games().find_map(|it| Some((it, it.line(deal)?)))?;
            let correct = edit.reform(game.correct(deal));
            let form = html! {
                <OtherDeal game={game.clone()} cast={cast.clone()} line={deal.clone()}
                    save={correct.reform(Some)} />
            };
            let below = if deal.is_struck() {
                trouble(Some(t!("pad-struck-meanwhile")))
            } else {
                button("strike-deal", t!("pad-strike"), correct.reform(|_| None))
            };
            (pad_sheet::line_title(deal), all(vec![form, below]))
        }
        Dialog::Add(number) => {
            let game = pad.earlier.get(number)?.clone();
            let save = edit.reform(pad.deal(number, storage::device()));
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
    line: Option<PadLine>,
    save: Callback<Report>,
}

/// The form for any deal but the next.
#[component]
fn OtherDeal(props: &OtherDealProps) -> Html {
    let options = &props.game.options;
    let line = props.line.as_ref();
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
            shell::save_file(&name, &png);
        }
    };
    ways.push(button("save-picture", t!("pad-picture"), save.into()));
    all(vec![
        block("entries", ways),
        line("fine", t!("pad-share-about")),
    ])
}
