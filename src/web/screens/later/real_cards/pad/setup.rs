//! A pad's players, house rules and stake.

use yew::prelude::*;

use super::super::parts::{changing, screen, use_kept};
use crate::{
    cards::Seat,
    real_cards::{Pad, PadEdit, PadSetup},
    rules::{Choice, Options, Setting, Setup, Sides},
    stage::pad_sheet,
    text::{self, t},
    web::{
        platform::{place, random_seed, route::Route, settings::use_settings, sheets},
        ui::{
            Button, choices, field, house_rules, primary, real_cards::Listed,
            records::resume_sheet, section,
        },
    },
};

#[derive(PartialEq, Properties)]
pub struct NewProps {
    /// Those of the link.
    pub options: Options,
}

#[component]
pub fn NewPad(&NewProps { options }: &NewProps) -> Html {
    use_settings();
    let game = options.variant();
    let (setup, set) = use_kept(|| first_setup(options));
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
fn first_setup(options: Options) -> PadSetup {
    let game = options.variant();
    let mut setups = sheets::all::<Pad>().map(|(_, pad)| pad.setup);
    let last = setups.find(|setup| setup.options.variant() == game);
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
    // The form's dealer is the one who deals next.
    let draft = use_state(|| PadSetup {
        options: pad.current.options,
        first_dealer: pad.dealer(),
        ..pad.setup.clone()
    });
    let setup = PadSetup {
        first_dealer: pad.first_dealer_for(draft.first_dealer),
        ..(*draft).clone()
    };
    let fits = pad.setup.can_change_to(&setup.options);
    let game = pad.earlier.len();
    let save = edit.reform(move |_| PadEdit::Setup {
        game,
        setup: setup.clone(),
    });
    let about = if fits {
        t!("pad-rules-now")
    } else {
        t!("pad-seats-fixed")
    };
    let save =
        (Button::new("save-setup", "button primary").enabled(fits)).show(t!("sheet-save"), save);
    html! {
        <>
            { fields(&draft, &draft.setter().to_callback(), t!("pad-next-dealer")) }
            <div class="dock"><p class="fine" role="status">{ about }</p>{ save }</div>
        </>
    }
}

fn fields(setup: &PadSetup, set: &Callback<PadSetup>, who_deals: String) -> Html {
    let (layout, cast) = (setup.options.layout(), pad_sheet::cast(setup));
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
            { field("stake", t!("stake"), &setup.stake, t!("stake-example"), &set_stake) }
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
