use yew::prelude::*;

use super::{cards, choices, section, switch};
use crate::{
    cards::{CardSet, Pack},
    play::Pace,
    text::{self, Language, t},
    web::platform::settings::{Settings, Theme},
};

/// Every preference, as the settings screen and the table's menu both show them.
pub fn preferences(now: Settings, on_pace: Callback<()>) -> Html {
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

    let (paces, pace) = (
        named("pace", &Pace::ALL.map(Pace::id)),
        Some(now.pace as usize),
    );
    let set_pace = pick(|all, at| all.pace = Pace::ALL[at]).reform(move |at| {
        on_pace.emit(());
        at
    });
    let play = html! {
        <>
            { choices("pace", t!("pace"), t!("pace-about"), paces, pace, set_pace) }
            { switch("sound", t!("sound"), t!("sound-about"), now.sound,
                set(|all, on| all.sound = on)) }
            { switch("one-tap", t!("one-tap"), t!("one-tap-about"), now.one_tap,
                set(|all, on| all.one_tap = on)) }
            { switch("skip-dull-deals", t!("skip-dull"), t!("skip-dull-about"), now.skip_dull,
                set(|all, on| all.skip_dull = on)) }
        </>
    };
    let (packs, pack) = (
        named("pack", &Pack::ALL.map(Pack::id)),
        Some(now.pack as usize),
    );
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
            { choices("pack", t!("pack"), String::new(), packs, pack,
                pick(|all, at| all.pack = Pack::ALL[at])) }
            { cards::row("Ad Qs Kc 3b".parse().unwrap_or_default(), CardSet::EMPTY) }
            { switch("indices", t!("indices"), t!("indices-about"), now.indices,
                set(|all, on| all.indices = on)) }
            { choices("theme", t!("theme"), String::new(), themes, theme,
                pick(|all, at| all.theme = Theme::ALL[at])) }
        </>
    };
    html! { <>{ section(t!("settings-play"), play) }{ section(t!("settings-look"), look) }</> }
}
