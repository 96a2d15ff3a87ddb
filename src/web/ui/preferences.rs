use yew::prelude::*;

use super::{cards, choices, pace_choice, section, switch};
use crate::{
    cards::{Card, Pack},
    text::{self, Language, t},
    web::platform::settings::{Settings, Theme},
};

/// Every preference, as the settings screen and the table's menu both show them. Without
/// `on_pace`, it leaves out those that a table's host has chosen for everybody.
pub fn preferences(now: Settings, on_pace: Option<Callback<()>>) -> Html {
    let named = |family, ids: &[&str]| {
        ids.iter()
            .map(|&id| (id.to_owned(), text::of(family, id)))
            .collect()
    };
    let pick = |edit: fn(&mut Settings, usize)| {
        Callback::from(move |at| Settings::change(|all| edit(all, at)))
    };
    let set = |edit: fn(&mut Settings, bool)| {
        Callback::from(move |on| Settings::change(|all| edit(all, on)))
    };

    let set_pace = on_pace.map(|on_pace| {
        Callback::from(move |pace| {
            on_pace.emit(());
            Settings::change(|all| all.pace = pace);
        })
    });
    let play = html! {
        <>
            { set_pace.as_ref().map(|set| pace_choice(now.pace, set)) }
            { switch("sound", t!("sound"), t!("sound-about"), now.sound,
                set(|all, on| all.sound = on)) }
            { switch("one-tap", t!("one-tap"), t!("one-tap-about"), now.one_tap,
                set(|all, on| all.one_tap = on)) }
            { switch("auto-play", t!("auto-play"), t!("auto-play-about"), now.auto_play,
                set(|all, on| all.auto_play = on)) }
            { switch("buzz", t!("buzz"), t!("buzz-about"), now.buzz,
                set(|all, on| all.buzz = on)) }
            { switch("reactions", t!("reactions"), t!("reactions-about"), now.reactions,
                set(|all, on| all.reactions = on)) }
            if set_pace.is_some() {
                { switch("skip-dull-deals", t!("skip-dull"), t!("skip-dull-about"), now.skip_dull,
                    set(|all, on| all.skip_dull = on)) }
            }
        </>
    };
    let (themes, theme) = (
        named("theme", &Theme::ALL.map(Theme::id)),
        Some(now.theme as usize),
    );
    let languages = Language::ALL
        .map(|language| (language.code().to_owned(), language.name().to_owned()))
        .into();
    let language = Some(now.language() as usize);
    let look = html! {
        <>
            { choices("language", t!("language"), String::new(), languages, language,
                pick(|all, at| all.language = Some(Language::ALL[at]))) }
            { pack_choice(now.pack) }
            { switch("indices", t!("indices"), t!("indices-about"), now.indices,
                set(|all, on| all.indices = on)) }
            { switch("high-to-right", t!("high-to-right"), t!("high-to-right-about"),
                now.high_to_right, set(|all, on| all.high_to_right = on)) }
            { switch("single-fan", t!("single-fan"), t!("single-fan-about"), now.single_fan,
                set(|all, on| all.single_fan = on)) }
            { choices("theme", t!("theme"), String::new(), themes, theme,
                pick(|all, at| all.theme = Theme::ALL[at])) }
        </>
    };
    let aids = html! {
        <>
            <small>{ t!("aids-about") }</small>
            { switch("show-points", t!("show-points"), t!("show-points-about"), now.show_points,
                set(|all, on| all.show_points = on)) }
            { switch("show-gone", t!("cards-gone"), t!("cards-gone-about"), now.show_gone,
                set(|all, on| all.show_gone = on)) }
            { switch("stop-blunders", t!("stop-blunders"), t!("stop-blunders-about"),
                now.stop_blunders, set(|all, on| all.stop_blunders = on)) }
        </>
    };
    html! {
        <>
            { section(t!("settings-play"), play) }
            { section(t!("settings-look"), look) }
            { set_pace.map(|_| section(t!("aids"), aids)) }
        </>
    }
}

/// Each pack by some of its cards, with where it is played. A tap on the one that the language has
/// ticked chooses it too, though it changes no radio button.
fn pack_choice(chosen: Pack) -> Html {
    let radio = |pack: Pack| {
        let samples = ["Ad", "Qs", "3b"]
            .into_iter()
            .filter_map(|it| it.parse::<Card>().ok());
        let samples = samples.map(|it| html! { <i class="card">{ cards::sample(pack, it) }</i> });
        let (name, about) = (
            text::of("pack", pack.id()),
            text::of("pack-about", pack.id()),
        );
        let choose = move |_| {
            Settings::change(|all| all.chosen_pack = Some(pack));
            Settings::lend(None);
        };
        html! {
            <label>
                <input type="radio" name="pack" value={pack.id()} checked={pack == chosen}
                    onclick={choose} />
                <span>
                    <i data-pack={pack.id()}>{ for samples }</i>
                    <b>{ name }</b>{ " " }<small>{ about }</small>
                    <small class="unfetched">{ t!("pack-unfetched") }</small>
                </span>
            </label>
        }
    };
    html! {
        <fieldset class="choices packs">
            <legend>{ t!("pack") }</legend>
            <div>{ for Pack::ALL.map(radio) }</div>
        </fieldset>
    }
}
