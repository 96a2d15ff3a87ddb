//! The choices that set a table.

use yew::prelude::*;

use super::{choices, menu};
use crate::{
    play::{Level, Pace},
    rules::{Options, Variant},
    text::{self, t},
};

pub fn game_choice(game: Variant, set: &Callback<Variant>) -> Html {
    let games = Variant::ALL.map(|game| (game.id().to_owned(), text::of("game", game)));
    let pick = set.reform(|at: usize| Variant::ALL[at]);
    menu("game", t!("which-game"), games.into(), game as usize, &pick)
}

pub fn level_choice(name: &str, legend: String, level: Level, set: &Callback<Level>) -> Html {
    let levels = Level::ALL.map(|level| (level.id().to_owned(), text::of("level", level)));
    let (about, pick) = (
        text::of("level-about", level),
        set.reform(|at| Level::ALL[at]),
    );
    choices(
        name,
        legend,
        about,
        levels.into(),
        Some(level as usize),
        pick,
    )
}

pub fn pace_choice(pace: Pace, set: &Callback<Pace>) -> Html {
    let paces = Pace::ALL.map(|pace| (pace.id().to_owned(), text::of("pace", pace.id())));
    let (chosen, pick) = (Some(pace as usize), set.reform(|at| Pace::ALL[at]));
    choices(
        "pace",
        t!("pace"),
        t!("pace-about"),
        paces.into(),
        chosen,
        pick,
    )
}

/// A game's presets, and each of its options.
pub fn house_rules(options: Options, set: &Callback<Options>) -> Html {
    let game = options.variant();
    let presets = game.presets();
    let preset = (!presets.is_empty()).then(|| {
        let chosen = presets
            .iter()
            .position(|preset| Options::of_preset(game, preset) == options);
        let about = chosen.map_or_else(
            || t!("preset-custom"),
            |at| text::of("preset-about", presets[at].id),
        );
        let names = presets
            .iter()
            .map(|preset| (preset.id.to_owned(), text::of("preset", preset.id)))
            .collect();
        let pick = set.reform(move |at: usize| Options::of_preset(game, &presets[at]));
        choices("preset", t!("preset"), about, names, chosen, pick)
    });
    let settings = game.settings().iter().map(|&(setting, offered)| {
        let mut offered = offered.to_vec();
        offered.sort_by_key(|choice| text::order_of(*choice));
        let values = offered
            .iter()
            .map(|&choice| (choice.to_string(), text::choice(choice)))
            .collect();
        let chosen = offered
            .iter()
            .position(|&choice| choice == options.get(setting));
        choices(
            setting.key(),
            text::of("setting", setting.key()),
            text::about(&options, setting),
            values,
            chosen,
            set.reform(move |at: usize| options.with(setting, offered[at])),
        )
    });
    preset.into_iter().chain(settings).collect()
}
