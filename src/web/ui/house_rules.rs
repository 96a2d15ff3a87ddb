//! The choices that set a table.

use yew::prelude::*;

use super::{choices, menu, our_rules, status};
use crate::{
    play::{Level, Pace, is_same_stake},
    rules::{Options, Variant},
    store::RuleSet,
    text::{self, t},
};

pub fn game_choice(game: Variant, set: &Callback<Variant>) -> Html {
    game_among(Variant::ALL.into(), game, set)
}

pub fn game_among(games: Vec<Variant>, game: Variant, set: &Callback<Variant>) -> Html {
    let names = games
        .iter()
        .map(|it| (it.id().to_owned(), text::of("game", it)))
        .collect();
    let chosen = games.iter().position(|&it| it == game).unwrap_or(0);
    menu(
        "game",
        t!("which-game"),
        names,
        chosen,
        &set.reform(move |at: usize| games[at]),
    )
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

/// [`HouseRules`], where there is no stake.
pub fn house_rules(options: Options, set: &Callback<Options>) -> Html {
    html! { <HouseRules {options} on_change={set.clone()} /> }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub options: Options,
    pub on_change: Callback<Options>,
    #[prop_or_default]
    pub stake: Option<String>,
    /// Told in place of `on_change` when a saved set is chosen.
    #[prop_or_default]
    pub on_set: Option<Callback<RuleSet>>,
}

/// A game's presets and saved sets, and each of its options. Where there are presets, all options but
/// the first are folded away, so it says what choosing one has changed.
#[component]
pub fn HouseRules(props: &Props) -> Html {
    let options = props.options;
    let set = &props.on_change;
    let game = options.variant();
    let last_leap = use_state(|| None::<(Options, Options)>);
    let note_leap = {
        let last_leap = last_leap.setter();
        Callback::from(move |to| last_leap.set(Some((options, to))))
    };
    let news = last_leap
        .filter(|&(from, to)| to == options && from != to)
        .map(|(from, to)| {
            let changed = to
                .choices()
                .filter(|&(setting, choice)| from.get(setting) != choice);
            let changed: Vec<_> = changed
                .map(|(setting, choice)| text::house_rule(setting, choice))
                .collect();
            t!("rules-changed", changes = changed.join(" · "))
        });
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
        let note_leap = note_leap.clone();
        let pick = set.reform(move |at: usize| {
            let chosen = Options::of_preset(game, &presets[at]);
            note_leap.emit(chosen);
            chosen
        });
        choices("preset", t!("preset"), about, names, chosen, pick)
    });
    let ours = our_rules::of_game(game);
    let ours = (!ours.is_empty()).then(|| {
        let has_stake = |it: &RuleSet| {
            props
                .stake
                .as_ref()
                .is_none_or(|stake| is_same_stake(stake, &it.stake))
        };
        let chosen = ours
            .iter()
            .position(|it| it.options == options && has_stake(it));
        let names = ours
            .iter()
            .map(|it| (it.name.clone(), it.name.clone()))
            .collect();
        let take = (props.on_set.clone()).unwrap_or_else(|| set.reform(|it: RuleSet| it.options));
        let pick = take.reform(move |at: usize| {
            note_leap.emit(ours[at].options);
            ours[at].clone()
        });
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
            { preset }{ ours }{ status("news-line", news.unwrap_or_default()) }{ first }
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
