//! A pad's players, house rules and stake.

use yew::prelude::*;

use super::super::parts::{changing, missing, screen, use_kept};
use crate::{
    cards::Seat,
    real_cards::{Pad, PadEdit, PadSetup},
    rules::{Choice, Options, Setting, Setup, Sides},
    stage::pad_sheet,
    text::{self, t},
    web::{
        platform::{place, random_seed, route::Route, settings::use_settings, sheets, storage},
        ui::{
            Button, choices, field, focus, house_rules, primary, real_cards::Listed,
            records::resume_sheet, section, stake_field, switch,
        },
    },
};

#[derive(PartialEq, Properties)]
pub struct NewProps {
    /// Those of the link.
    pub options: Options,
}

/// Waits for the last pad of the game, which the form starts from.
#[component]
pub fn NewPad(&NewProps { options }: &NewProps) -> Html {
    use_settings();
    storage::use_changes();
    let first = use_mut_ref(|| None);
    if first.borrow().is_none() {
        let mut pads = sheets::all::<Pad>().map(|(_, pad)| pad);
        let last = pads.find(|pad| pad.setup.options.variant() == options.variant());
        if last.is_none() && sheets::is_loading() {
            return missing();
        }
        first.replace(Some(first_setup(options, last.map(|it| it.setup.clone()))));
    }
    let first = first.borrow().clone();
    first.map_or_else(missing, |first| html! { <NewPadForm {first} /> })
}

#[derive(PartialEq, Properties)]
struct FormProps {
    first: PadSetup,
}

#[component]
fn NewPadForm(FormProps { first }: &FormProps) -> Html {
    use_settings();
    storage::use_changes();
    use_effect_with((), |()| focus::first_of(&[".page h1"]));
    let game = first.options.variant();
    let (setup, set) = use_kept(|| first.clone());
    let waiting = Listed::unfinished().find(|listed| listed.game == Some(game));
    let begun = use_mut_ref(|| false);
    let whole = setup.clone();
    let start = Callback::from(move |_| {
        // The second click of two may come before the address has changed.
        if !begun.replace(true) {
            let setup = whole.clone();
            let id = sheets::begin::<Pad>(PadEdit::Setup { game: 0, setup }).to_string();
            place::replace(&Route::Pad { id }.href());
        }
    });
    let content = html! {
        <>
            { waiting.map(resume_sheet) }
            { fields(&setup, &set, t!("pad-first-dealer")) }
            <div class="entries dock">{ primary("start", t!("pad-start"), start) }</div>
        </>
    };
    screen(t!("pad-of", game = text::of("game", game)), content)
}

/// As the last pad of this game was set, except for any house rules that the link gives.
fn first_setup(options: Options, last: Option<PadSetup>) -> PadSetup {
    let game = options.variant();
    let options = (last.as_ref().filter(|_| options == Options::new(game)))
        .map_or(options, |last| last.options);
    let (names, stake) = last.map(|it| (it.names, it.stake)).unwrap_or_default();
    PadSetup {
        options,
        names,
        stake,
        first_dealer: Setup::dealer_by_lot(options, random_seed()),
    }
}

#[derive(PartialEq, Properties)]
pub struct ChangeProps {
    pub pad: Pad,
    pub edit: Callback<PadEdit>,
}

#[component]
pub fn ChangeSetup(ChangeProps { pad, edit }: &ChangeProps) -> Html {
    let opened = use_memo((), |()| pad.form());
    let draft = use_state(|| (*opened).clone());
    let wants_rescore = use_state(|| false);
    let fits = pad.setup.can_change_to(&draft.options);
    let differs = draft.options != pad.current.options || draft.stake.trim() != pad.current.stake;
    let can_rescore = pad.is_finished() && fits && differs;
    let rescore = can_rescore && *wants_rescore;
    let change = pad.change(&opened, &draft, rescore);
    let save = edit.reform(move |_| change.clone());
    let about = match (fits, pad.is_finished() && !rescore) {
        (false, _) => t!("pad-seats-fixed"),
        (true, true) => t!("pad-rules-next"),
        (true, false) => t!("pad-rules-now"),
    };
    let save =
        (Button::new("save-setup", "button primary").enabled(fits)).show(t!("sheet-save"), save);
    html! {
        <>
            { fields(&draft, &draft.setter().to_callback(), t!("pad-next-dealer")) }
            if can_rescore {
                { switch("rescore", t!("pad-rescore"), t!("pad-rescore-about"), rescore,
                    wants_rescore.setter().to_callback()) }
            }
            <div class="dock"><p class="fine" role="status">{ about }</p>{ save }</div>
        </>
    }
}

fn fields(setup: &PadSetup, set: &Callback<PadSetup>, who_deals: String) -> Html {
    let layout = setup.options.layout();
    let cast = pad_sheet::cast(setup);
    let name = |seat: Seat| {
        let rename = changing(setup, set, move |setup, name| {
            setup.names.resize(layout.seats, String::new());
            setup.names[seat.index()] = name;
        });
        let label = t!("seat-number", number = seat.index() + 1);
        let name = setup.names.get(seat.index()).map_or("", String::as_str);
        field(
            &format!("name{seat}"),
            label,
            name,
            cast.default_name(seat),
            &rename,
        )
    };
    let seats = Seat::all(layout.seats).map(|seat| (seat.to_string(), cast.name(seat)));
    let about_dealer = match setup.options.get(Setting::Opening) {
        Choice::FourOfCoins => t!("pad-four-of-coins"),
        _ => String::new(),
    };
    let dealer = Some(setup.first_dealer.index() % layout.seats);
    let pick = changing(setup, set, |setup, at| setup.first_dealer = Seat::new(at));
    let players = html! {
        <>
            <div class="seat-names">{ for Seat::all(layout.seats).map(name) }</div>
            <small>
                { t!("pad-seats") }
                if layout.sides == Sides::Partners { { " " }{ t!("pad-partners") } }
            </small>
            { choices("dealer", who_deals, about_dealer, seats.collect(), dealer, pick) }
        </>
    };
    let set_options = changing(setup, set, |setup, options| setup.options = options);
    let set_stake = changing(setup, set, |setup, stake| setup.stake = stake);
    let stake = html! {
        <>
            { stake_field(&setup.stake, &set_stake) }
            <small>{ t!("stake-about") }</small>
        </>
    };
    html! {
        <>
            { section(t!("company"), players) }
            { section(t!("house-rules"), house_rules(setup.options, &set_options)) }
            { section(t!("series"), stake) }
        </>
    }
}
