//! Writing one deal: a tap for the card points, and the rest only where the game has it.

use yew::prelude::*;

use super::{super::parts::changing, counter::Counter};
use crate::{
    real_cards::{Entry, PadGame},
    rules::{Choice, Options, Report, Setting, Sweep, SweepKind},
    stage::Cast,
    store::Stamp,
    text::{self, t},
    web::{
        table::about_sweep,
        ui::{Button, Icon, block, button, choices, focus, status, switch},
    },
};

/// Beyond this many points, the tens are tapped first.
const MOST_KEYS: u8 = 40;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: PadGame,
    pub cast: Cast,
    pub entry: Entry,
    pub set: Callback<Entry>,
    /// The deal that it takes the place of.
    #[prop_or_default]
    pub corrects: Option<Stamp>,
    pub save: Callback<Report>,
}

#[component]
pub fn DealForm(props: &Props) -> Html {
    use_effect_with(props.entry.count.is_some(), |_| {
        focus::find(".leaf:has(.counter)").inspect(|form| form.scroll_into_view());
        if focus::is_on("body") {
            focus::first_of(&[".counter button", "dialog .dock button", ".dock button"]);
        }
    });
    let options = props.game.options;
    let report = &props.entry.report;
    if let Some(count) = props.entry.count.clone() {
        return html! {
            <Counter {options} {count} report={report.clone()} names={props.side_names()}
                set={props.change(|entry, count| entry.count = count)}
                done={props.change(Entry::counted)} />
        };
    }
    let count = props.change(move |entry, _| entry.begin_count(&options));
    let is_complete = props.entry.is_complete(&options);
    let is_short =
        is_complete && report.called_out && !props.game.would_end(report, props.corrects);
    let preview = match (is_complete, is_short) {
        (true, true) => t!("pad-not-out"),
        (true, false) => {
            (props.cast).score_line(&options.layout(), report.outcome(&options).scores())
        }
        (false, _) => String::new(),
    };
    let (action, label) = match props.corrects {
        Some(_) => ("save-deal", t!("sheet-save")),
        None => ("add-deal", t!("pad-add")),
    };
    let whole = report.clone();
    let save = (Button::new(action, "button primary").enabled(is_complete && !is_short))
        .show(label, props.save.reform(move |_| whole.clone()));
    let thrown_in = props.save.reform(|_| Report::default());
    html! {
        <>
            { report.contract.map(|contract| props.contract(contract)) }
            { props.points() }
            { props.sweep() }
            { options.is_on(Setting::Declarations).then(|| props.declarations()) }
            { options.opening_points().map(|points| props.maraffa(points)) }
            if options.is_on(Setting::CallingOut) || report.called_out {
                { switch("called-out", t!("pad-called-out"), t!("pad-called-out-about"),
                    report.called_out, props.change(Entry::call_out)) }
            }
            <div class="dock">{ status("fine", preview) }{ save }</div>
            <div class="entries">
                { button("count", t!("pad-count"), count) }
                if report.contract.is_some() {
                    { button("thrown-in", t!("pad-thrown-in"), thrown_in) }
                }
            </div>
        </>
    }
}

impl Props {
    pub(super) const fn options(&self) -> Options {
        self.game.options
    }

    pub(super) fn change<V: 'static>(
        &self,
        change: impl Fn(&mut Entry, V) + 'static,
    ) -> Callback<V> {
        changing(&self.entry, &self.set, change)
    }

    fn side_names(&self) -> Vec<String> {
        let layout = self.options().layout();
        let outcome = self.entry.report.outcome(&self.options());
        let sides = outcome.sides.iter();
        sides.map(|it| self.cast.side_name(&layout, it)).collect()
    }

    fn points(&self) -> Html {
        let options = self.options();
        let entry = &self.entry;
        let names = self.side_names();
        let given = &entry.report.points;
        let asked = entry.asked(&options);
        let side = |(side, name): (usize, &String)| {
            let tens = entry.tens.filter(|&tens| tens > 0 && side == entry.side);
            let unknown = || tens.map_or_else(|| "?".to_owned(), |tens| format!("{tens}…"));
            let points = given.get(side).map_or_else(unknown, u8::to_string);
            let label = html! { <><span>{ name }</span>{ " " }<b>{ points }</b></> };
            (Button::new("side", "key").pressed(side == entry.side))
                .enabled(side < asked && side <= given.len())
                .show(
                    label,
                    self.change(move |entry, _| {
                        entry.side = side;
                        entry.tens = None;
                    }),
                )
        };
        let key = |points: u8| {
            let is_possible = points <= entry.most(&options);
            let tap = self.change(move |entry, _| entry.tap(points, &options));
            html! {
                <button type="button" class="key repeats" data-points={points.to_string()}
                    aria-pressed={(given.get(entry.side) == Some(&points)).to_string()}
                    aria-disabled={(!is_possible).then_some("true")}
                    onclick={is_possible.then_some(tap)}>{ points }</button>
            }
        };
        let tens_key = |tens: u8| {
            let is_chosen = entry.tens.or(given.get(entry.side).map(|it| it / 10)) == Some(tens);
            let more = if tens < options.deal_points() / 10 {
                "+"
            } else {
                ""
            };
            let label = format!("{}{more}", 10 * tens);
            let is_possible = 10 * tens <= entry.most(&options);
            html! {
                <button type="button" class="key repeats" data-tens={tens.to_string()}
                    aria-pressed={is_chosen.to_string()} aria-disabled={(!is_possible).then_some("true")}
                    onclick={is_possible.then(|| self.change(move |entry, _| entry.tap_tens(tens)))}>
                    { label }
                </button>
            }
        };
        let is_in_two_taps = options.deal_points() > MOST_KEYS;
        let tens = entry.tens.or(given.get(entry.side).map(|it| it / 10));
        let first = tens.map(|tens| tens.saturating_mul(10).min(options.deal_points()));
        let units = first.map_or(0..0, |it| it..(it + 10).min(options.deal_points() + 1));
        let name = names.get(entry.side).cloned().unwrap_or_default();
        let class = classes!(
            "keys",
            (options.variant().worth_per_point() == 1).then_some("many")
        );
        html! {
            <fieldset class="choices card-points">
                <legend aria-live="polite">{ t!("pad-points", name = name) }</legend>
                if asked > 1 { { block("sides", names.iter().enumerate().map(side).collect()) } }
                if is_in_two_taps {
                    <div class="keys tens">{ for (0..=options.deal_points() / 10).map(tens_key) }</div>
                    <div class="keys units">
                        { for units.map(key) }
                    </div>
                } else {
                    <div {class}>{ for (0..=options.deal_points()).map(key) }</div>
                }
            </fieldset>
        }
    }

    /// Asks how all the points were taken, where that matters.
    fn sweep(&self) -> Option<Html> {
        let options = self.options();
        let report = &self.entry.report;
        if report.needs_every_trick(&options) {
            let is_swept = report.sweep.is_none();
            let set = self.change(|entry, is_swept: bool| {
                entry.report.sweep = (!is_swept).then_some(SweepKind::Stramazzo)
            });
            return Some(switch(
                "every-trick",
                t!("pad-every-trick"),
                t!("pad-every-trick-about"),
                is_swept,
                set,
            ));
        }
        let sweep: Sweep = report.outcome(&options).sweep?;
        let kinds = report.sweeps(&options);
        let about = about_sweep(&options, sweep);
        if kinds.len() < 2 {
            return Some(status("fine", about));
        }
        let words = kinds.iter().map(|kind| kind.word());
        let words = words
            .map(|it| (it.to_owned(), text::of("sweep", it)))
            .collect();
        let chosen = kinds.iter().position(|&kind| kind == sweep.kind);
        let pick = self.change(move |entry, at: usize| entry.report.sweep = Some(kinds[at]));
        Some(choices(
            "sweep",
            t!("pad-sweep"),
            about,
            words,
            chosen,
            pick,
        ))
    }

    /// Which side, if either, made the one declaration that there is.
    fn maraffa(&self, points: u8) -> Html {
        let sides = self.side_names().into_iter().enumerate();
        let mut names = vec![("nobody".to_owned(), t!("pad-no-maraffa"))];
        names.extend(sides.map(|(side, name)| (side.to_string(), name)));
        let declared = &self.entry.report.declared;
        let chosen = declared
            .iter()
            .position(|&it| it > 0)
            .map_or(0, |side| side + 1);
        let pick = self.change(move |entry, at: usize| {
            entry.report.declared.clear();
            at.checked_sub(1)
                .into_iter()
                .for_each(|side| entry.declare(side, points));
        });
        choices(
            "maraffa",
            t!("meld-maraffa"),
            String::new(),
            names,
            Some(chosen),
            pick,
        )
    }

    fn declarations(&self) -> Html {
        let adds_one = self.game.options.get(Setting::FourthCard) == Choice::AddsOne;
        let side = |(side, name): (usize, String)| {
            let declared = self.entry.report.declared_by(side);
            let set = |points: u8| self.change(move |entry, _| entry.declare(side, points));
            let add = |points: u8| {
                let action = format!("declare-{points}");
                let sum = declared.saturating_add(points);
                Button::new(action, "key repeats").show(format!("+{points}"), set(sum))
            };
            let clear = Button::new("declare-nothing", "key").label(t!("pad-declare-nothing"));
            html! {
                <div class="declared" role="group" aria-label={name.clone()}
                    data-side={side.to_string()}>
                    <span>{ name }</span><output>{ declared }</output>
                    { adds_one.then(|| add(1)) }{ add(3) }{ add(4) }
                    { clear.enabled(declared > 0).show(Icon::CLOSE.draw(), set(0)) }
                </div>
            }
        };
        html! {
            <fieldset class="choices">
                <legend>{ t!("sum-declared") }</legend>
                { for self.side_names().into_iter().enumerate().map(side) }
            </fieldset>
        }
    }
}
