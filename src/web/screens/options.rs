//! Setting a table: the company, the house rules and the stake.

use yew::prelude::*;

use crate::{
    cards::Seat,
    play::{Player, is_same_stake},
    rules::{Sides, Variant},
    store::{RuleSet, Slot},
    text::{self, t},
    web::{
        platform::{
            people, place, route::Route, seating::Seating, settings::use_settings, storage, tables,
        },
        ui::{
            Button, HouseRules, Icon, OurRules, choices, field, level_choice, link, page, section,
            stake_field,
            start::{NewGame, unfinished, use_start},
            status, switch,
        },
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Variant,
}

/// The table being set. Every change is remembered at once.
#[derive(Clone)]
struct Form(UseStateHandle<Seating>);

impl Form {
    fn edit<T: 'static>(&self, edit: impl Fn(&mut Seating, T) + 'static) -> Callback<T> {
        let state = self.0.clone();
        Callback::from(move |value| {
            let mut seating = Seating::last(state.options.variant());
            edit(&mut seating, value);
            seating.fit();
            seating.set_during = tables::at(Slot::Game(seating.options.variant())).map(|it| it.id);
            seating.remember();
            state.set(seating);
        })
    }
}

#[component]
pub fn OptionsScreen(&Props { game }: &Props) -> Html {
    use_settings();
    storage::use_changes();
    let form = Form(use_state(|| Seating::last(game)));
    let (keep_series, (start, question)) =
        (use_state(|| place::recall().unwrap_or(true)), use_start());
    let seating = (*form.0).clone();
    let series =
        Some(tables::series_of(game, &seating.players)).filter(|series| series.length() > 0);
    let keep = series.as_ref().map(|series| {
        let teams = people::cast(&seating.players).teams(&seating.options.layout());
        let tally = teams
            .into_iter()
            .map(|seat| series.won_by(seat).to_string())
            .reduce(|first, second| t!("tally", first = first, second = second))
            .unwrap_or_default();
        let set = keep_series.setter().to_callback().reform(|keep: bool| {
            place::keep(&keep);
            keep
        });
        switch(
            "keep-series",
            t!("keep-series"),
            t!("keep-series-about", tally = tally),
            *keep_series,
            set,
        )
    });
    let set_stake = form.edit(|seating, stake| seating.stake = stake);
    let is_for_later = unfinished(game)
        .is_some_and(|it| seating.follows(&it) && !is_same_stake(&seating.stake, &it.series.stake));
    let stake = html! {
        <>
            { stake_field(&seating.stake, &set_stake) }
            { status("news-line", if is_for_later { t!("stake-from-next") } else { String::new() }) }
            <small>{ t!("stake-about") }</small>{ keep }
        </>
    };
    let set_options = form.edit(|seating, options| seating.options = options);
    let take_set = form.edit(|seating, set: RuleSet| {
        seating.options = set.options;
        seating.stake = set.stake;
    });
    let redraw = use_force_update();
    let rules = html! {
        <>
            <HouseRules options={seating.options} stake={Some(seating.stake.clone())}
                on_change={set_options} on_set={Some(take_set)} />
            <details>
                <summary data-action="our-rules">{ t!("keep-rules") }</summary>
                <OurRules options={seating.options} stake={seating.stake.clone()}
                    on_change={move |()| redraw.force_update()} />
            </details>
        </>
    };
    let ends_series = series.is_some() && !*keep_series;
    let start = start.reform(move |_| {
        // Coming back here from the game must not end the new series too.
        place::keep(&true);
        NewGame {
            ends_series,
            ..NewGame::of(Seating::last(game))
        }
    });
    let content = html! {
        <>
            { section(t!("company"), company(&form)) }
            { section(t!("house-rules"), rules) }
            { section(t!("series"), stake) }
            <div class="entries dock">
                { link(Route::Rules { game }.href(), "button", Icon::BOOK, t!("rules")) }
                { Button::new("start", "button primary").show(t!("deal-cards"), start) }
            </div>
            { question }
        </>
    };
    page(text::of("game", game), content)
}

fn company(form: &Form) -> Html {
    let (players, layout) = (&form.0.players.0, form.0.options.layout());
    let cast = people::cast(&form.0.players);
    let partnered = move |seat: Seat, humans: &[Player]| {
        let partner = humans.get(seat.after(2, layout.seats).index());
        layout.sides == Sides::Partners && matches!(partner, Some(Player::Human(_)))
    };
    let level = |name, legend, partners: bool| {
        let seats: Vec<Seat> = Seat::all(layout.seats)
            .filter(|&seat| cast.level(seat).is_some() && partnered(seat, players) == partners)
            .collect();
        let level = cast.level(*seats.first()?)?;
        let pick = form.edit(move |seating, level| {
            let chosen = seating
                .players
                .0
                .iter_mut()
                .enumerate()
                .filter(|(index, _)| seats.contains(&Seat::new(*index)));
            chosen.for_each(|(_, player)| *player = Player::Bot(level));
        });
        Some(level_choice(name, legend, level, &pick))
    };
    let usual = Seat::all(layout.seats)
        .find_map(|seat| cast.level(seat))
        .unwrap_or_default();
    let seats = Seat::all(layout.seats).zip(players).map(|(seat, player)| {
        let sit = form.edit(move |seating, player| {
            if let Some(seated) = seating.players.0.get_mut(seat.index()) {
                *seated = player;
            }
        });
        let kinds = vec![
            ("human".to_owned(), t!("human")),
            ("bot".to_owned(), t!("bot")),
        ];
        let pick = sit.reform(move |at| {
            if at == 0 {
                Player::Human(String::new())
            } else {
                Player::Bot(usual)
            }
        });
        let about = match layout.sides {
            Sides::Partners => t!("partner-of", name = cast.name(seat.after(2, layout.seats))),
            _ => String::new(),
        };
        let (legend, is_bot) = (
            t!("seat-number", number = seat.index() + 1),
            cast.level(seat).is_some(),
        );
        html! {
            <div class="sitter">
                { choices(&format!("seat{seat}"), legend, about, kinds, Some(is_bot.into()), pick) }
                if let Player::Human(name) = player {
                    { field(&format!("name{seat}"), t!("name"), name, cast.default_name(seat),
                        &sit.reform(Player::Human)) }
                } else {
                    <p class="field">{ cast.name(seat) }</p>
                }
            </div>
        }
    });
    html! {
        <>
            { level("level", t!("level"), false) }
            { level("partner", t!("partner-level"), true) }
            <details>
                <summary data-action="seats">{ t!("seats") }</summary>
                <small>{ t!("seats-about") }</small>
                { for seats }
            </details>
        </>
    }
}
