//! The choices that set a table.

use yew::prelude::*;

use super::{choices, menu, our_rules};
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

/// A game's presets and saved sets, and each of its options. Where there are presets, all options but
/// the first are folded away.
pub fn house_rules(options: Options, set: &Callback<Options>) -> Html {
    let game = options.variant();
    let presets = game.presets();
    let preset = (!presets.is_empty()).then(|| {
        let chosen = presets
            .iter()
            .position(|preset| Options::of_preset(game, preset) == options);
        let about = chosen.map_or_else(
            || format!("{} {}", t!("preset-custom"), text::changes(&options)),
            |at| text::of("preset-about", presets[at].id),
        );
        let names = presets
            .iter()
            .map(|preset| (preset.id.to_owned(), text::of("preset", preset.id)))
            .collect();
        let pick = set.reform(move |at: usize| Options::of_preset(game, &presets[at]));
        choices("preset", t!("preset"), about, names, chosen, pick)
    });
    let ours = our_rules::of_game(game);
    let ours = (!ours.is_empty()).then(|| {
        let chosen = ours.iter().position(|it| it.options == options);
        let names = ours
            .iter()
            .map(|it| (it.name.clone(), it.name.clone()))
            .collect();
        let pick = set.reform(move |at: usize| ours[at].options);
        choices("ours", t!("our-rules"), String::new(), names, chosen, pick)
    });
    let mut settings = game.settings().iter().map(|&(setting, offered)| {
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
    let first = settings.next();
    html! {
        <>
            { preset }{ ours }{ first }
            if presets.is_empty() {
                { for settings }
            } else {
                <details>
                    <summary data-action="more-rules">{ t!("more-rules") }</summary>
                    { for settings }
                </details>
            }
        </>
    }
}
