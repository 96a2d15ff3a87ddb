//! A whole deal: stepping through its play, trying other cards, and what is best at each turn.

use yew::prelude::*;

use super::{
    advice::{Advice, Answer, use_answer},
    exits::{PlayOn, edit_and_share, review},
    hands::{hands, trick},
    moves::Moves,
    reading::unread,
    storing::change,
};
use crate::{
    analysis::{Draft, Preview, Story, Variation, corrected, with_tried},
    cards::{CardSet, PerSeat, Seat},
    coach::{OpenPlay, points},
    record::{DealRecord, Observation},
    rules::{Game, Move, Outcome, Phase, Setup},
    stage::{Cast, Frame},
    store::SavedGame,
    text::{self, t},
    web::{
        platform::{clock, people, place::use_kept, route::Route, storage},
        ui::{Button, Icon, block, button, cards, focus, line, menu, page_over, section, status},
    },
    worker::SolveOpen,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub saved: SavedGame,
}

#[component]
pub fn DealStudy(Props { saved }: &Props) -> Html {
    let (kept, set) = use_kept(|| Variation::opening(saved));
    let shown = kept.fitted_to(saved);
    let here = shown.position(&saved.game);
    let entered = match shown.is_suggested {
        true => shown.rejoining(saved).end(&saved.game),
        false => shown.end(&saved.game),
    };
    let left_out = use_memo(saved.id, |id| {
        let note = storage::document::<Draft>().analysed;
        let note = note.filter(|note| note.id == id.to_string());
        note.map_or_else(Vec::new, |note| {
            Preview::of(&note.text, note.options).unread
        })
    });
    let open = use_answer(
        here.turn()
            .map(|_| SolveOpen(DealRecord::of_current(&here))),
    );
    // The key that was pressed has gone with its card.
    use_effect_with(shown.clone(), |_| {
        if focus::is_on("body") {
            focus::first_of(&[".turn"]);
        }
    });
    let cast = people::cast(&saved.players);
    let now = match (here.turn(), here.outcome()) {
        (Some(seat), _) => {
            let line = shown.clone();
            let saved = saved.clone();
            let on_action = set.reform(move |action| {
                let after = line.taking(action);
                if after.actions != line.actions && !after.is_suggested {
                    change(&saved, |saved| with_tried(saved, &after.actions));
                }
                after
            });
            let values = if let Answer::Given(open) = &open {
                open.cards.clone()
            } else {
                Vec::new()
            };
            let next = shown.next().map_or(CardSet::EMPTY, |action| action.cards());
            html! {
                <>
                    <h2>{ t!("analysis-turn", name = cast.name(seat)) }</h2>
                    <Moves key={here.moves().len()} view={here.view(seat)} {values} {next} {on_action} />
                    { shown.next().map(|it| status("", t!("analysis-next", action = text::action_name(it)))) }
                </>
            }
        }
        (None, outcome) => outcome
            .map(|it| status("outcome", result(&here, &it, &cast)))
            .unwrap_or_default(),
    };
    let table = here.table();
    let latest = Some(table.trick())
        .filter(|it| !it.0.is_empty())
        .or(table.tricks().next_back());
    let advice = here.turn().map(|seat| {
        let seen = Observation::of(here.current(), seat);
        let about = line("fine", t!("analysis-master-about", name = cast.name(seat)));
        html! {
            <>
                { section(t!("analysis-best"), best_play(&open, &here, &shown, &cast, &set)) }
                { section(t!("analysis-master"), html! { <><Advice {seen} />{ about }</> }) }
                <PlayOn saved={saved.clone()} game={here.clone()} />
            </>
        }
    });
    let content = html! {
        <>
            if !saved.annotation.title.is_empty() {
                <p class="outcome" dir="auto">{ &saved.annotation.title }</p>
            }
            { unread(&left_out) }
            { hands(here.deal(), &cast) }
            <section class="leaf turn" tabindex="-1" aria-label={t!("step-through")}>
                { stepper(&here, &shown, &set) }
                { latest.map(|it| trick(it, &cast)) }
                { now }
                { (shown.actions != saved.game.current().actions).then(|| departure(saved, &entered, &shown, &set)) }
            </section>
            { advice }
            if shown.actions.is_empty() {
                <div class="leaf">{ dealer_choice(saved, &cast) }</div>
            } else {
                { review(saved, &entered) }
            }
            { edit_and_share(&Story::of_saved(&saved.with_game(&entered)), Some(saved.id)) }
        </>
    };
    page_over(&Route::Analyse, text::of("game", saved.variant()), content)
}

fn stepper(here: &Game, shown: &Variation, set: &Callback<Variation>) -> Html {
    let step = |action, label, icon: Icon, at: Option<usize>| {
        let to = shown.at(at.unwrap_or(0));
        let is_open = at.is_some_and(|at| at <= shown.actions.len());
        let button = Button::new(action, "button").label(label).enabled(is_open);
        button.show(icon.draw(), set.reform(move |_| to.clone()))
    };
    let table = here.table();
    let stage = match table.phase {
        _ if table.is_over() => t!("result"),
        Phase::Card => t!("trick-number", number = table.tricks().len() + 1),
        _ => t!("before-play"),
    };
    html! {
        <div class="steps">
            { step("first", t!("analysis-first"), FIRST, shown.done.checked_sub(1).map(|_| 0)) }
            { step("back", t!("step-back"), Icon::BACK, shown.done.checked_sub(1)) }
            <b>
                { stage }
                if !shown.actions.is_empty() {
                    { " " }<small>{ format!("{}/{}", shown.done, shown.actions.len()) }</small>
                }
            </b>
            { step("forward", t!("step-on"), Icon::FORWARD, Some(shown.done + 1)) }
            { step("last", t!("analysis-last"), LAST, shown.next().map(|_| shown.actions.len())) }
        </div>
    }
}

const FIRST: Icon = Icon("M18 5l-7 7 7 7M6 5v14");
const LAST: Icon = Icon("M6 5l7 7-7 7M18 5v14");

/// Offers to drop the line on show or, if the player entered it, to make it the deal's own.
fn departure(
    saved: &SavedGame,
    entered: &Game,
    shown: &Variation,
    set: &Callback<Variation>,
) -> Html {
    let keep = (!shown.is_suggested).then(|| {
        let saved = saved.clone();
        let entered = entered.clone();
        let keep = move |_| change(&saved, |saved| corrected(saved, &entered, clock::now()));
        button("keep-line", t!("analysis-keep"), keep.into())
    });
    let back = shown.rejoining(saved);
    let saved = saved.clone();
    let drop = set.reform(move |_| {
        change(&saved, |saved| with_tried(saved, &back.actions));
        back.clone()
    });
    let drop = button("drop-line", t!("analysis-drop"), drop);
    block("entries", keep.into_iter().chain([drop]).collect())
}

fn dealer_choice(saved: &SavedGame, cast: &Cast) -> Html {
    let setup = saved.game.current().setup;
    let saved = saved.clone();
    let names = saved
        .game
        .seats()
        .map(|it| (it.to_string(), cast.name(it)))
        .collect();
    let pick = Callback::from(move |at| {
        if let Ok(setup) = Setup::new(setup.options(), Seat::new(at), setup.hands(), setup.talon())
        {
            change(&saved, |saved| {
                corrected(saved, &Game::arranged(setup, 0), clock::now())
            });
        }
    });
    menu("dealer", t!("dealer"), names, setup.dealer().index(), &pick)
}

/// What each side has made, without declarations.
fn result(game: &Game, outcome: &Outcome, cast: &Cast) -> String {
    if !outcome.counts() {
        return t!("single-thrown-in");
    }
    let options = game.options();
    let made = PerSeat::from_fn(options.layout().seats, |seat| {
        points(&options, outcome, seat)
    });
    cast.score_line(&options.layout(), made)
}

fn best_play(
    open: &Answer<OpenPlay>,
    here: &Game,
    shown: &Variation,
    cast: &Cast,
    set: &Callback<Variation>,
) -> Html {
    let content = match open {
        Answer::Awaited => status("", t!("analysis-solving")),
        Answer::Failed => status("", t!("coach-failed")),
        Answer::Given(open) => {
            let mut end = here.clone();
            let _ = open
                .line
                .iter()
                .try_for_each(|&it| end.apply(Move::Act(it)));
            let frames = Frame::all(end.current()).into_iter();
            let steps = frames
                .filter(|it| it.actions.end > shown.done)
                .map(|frame| {
                    let played = frame
                        .plays()
                        .iter()
                        .map(|play| cards::face(play.card, None));
                    html! { <li>{ cards::spread(played) }<span>{ frame.caption(cast) }</span></li> }
                });
            let certainty = match open.unproved {
                0 => t!("analysis-proved"),
                all if all == open.line.len() => t!("analysis-estimated"),
                _ => t!("analysis-partly-proved"),
            };
            let values = t!("analysis-values", scale = text::scale(&here.options()));
            let followed = shown.followed_by(&open.line);
            html! {
                <>
                    { end.outcome().map(|it| status("outcome", result(&end, &it, cast))) }
                    { line("", certainty) }
                    { (!open.cards.is_empty()).then(|| line("fine", values)) }
                    <details>
                        <summary data-action="best-line">{ t!("analysis-line") }</summary>
                        <ol class="best-line">{ for steps }</ol>
                        { button("follow-line", t!("step-through"), set.reform(move |_| followed.clone())) }
                    </details>
                </>
            }
        }
    };
    html! { <div class="column close" data-open-play={open.state()}>{ content }</div> }
}
