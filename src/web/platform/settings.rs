//! The player's preferences.

use std::cell::Cell;

use gloo::utils::{document_element, window};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};
use yew::prelude::*;

use super::{people, shell, storage, use_watched};
use crate::{
    cards::Pack,
    enums::every_variant,
    play::Pace,
    stage::Order,
    store::Document,
    text::{self, Language},
};

const CHANGED: &str = "tressette-settings";

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

impl Theme {
    pub const ALL: [Theme; Theme::VARIANTS.len()] = every_variant();

    pub fn id(self) -> &'static str {
        self.into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// None follows the browser.
    pub language: Option<Language>,
    /// The pack in use: one that is lent, or the one chosen, or else the language's own.
    #[serde(skip)]
    pub pack: Pack,
    #[serde(rename = "pack", skip_serializing_if = "Option::is_none")]
    pub chosen_pack: Option<Pack>,
    pub indices: bool,
    pub theme: Theme,
    pub pace: Pace,
    pub sound: bool,
    pub one_tap: bool,
    pub skip_dull: bool,
    /// Whether the only legal card plays itself.
    pub auto_play: bool,
    pub buzz: bool,
    /// Whether the bots react to what happens.
    pub reactions: bool,
    pub high_to_right: bool,
    /// Whether the hand is one fan from the start, however thin that makes its strips.
    pub single_fan: bool,
    /// The aids: the points taken so far, the cards gone, and a coach that stops a blunder.
    pub show_points: bool,
    pub show_gone: bool,
    pub stop_blunders: bool,
}

impl Default for Settings {
    fn default() -> Settings {
        let (pack, theme, pace) = Default::default();
        Settings {
            language: None,
            pack,
            chosen_pack: None,
            indices: true,
            theme,
            pace,
            sound: true,
            one_tap: false,
            skip_dull: true,
            auto_play: false,
            buzz: true,
            reactions: true,
            high_to_right: false,
            single_fan: false,
            show_points: false,
            show_gone: false,
            stop_blunders: false,
        }
    }
}

impl Document for Settings {
    const NAME: &'static str = "settings";
    const VERSION: u32 = 1;
}

thread_local! {
    static CURRENT: Cell<Settings> = Cell::default();
    static LENT: Cell<Option<Pack>> = const { Cell::new(None) };
}

impl Settings {
    /// The settings in force. A component that draws texts or cards also calls [`use_settings`], or
    /// has a parent that does.
    pub fn get() -> Settings {
        CURRENT.get()
    }

    /// Puts the stored settings in force: at once, unless their language has yet to be fetched.
    pub fn load() {
        people::forget();
        storage::document::<Settings>().apply();
    }

    /// Fetches the stored language and puts the stored settings in force. False if that language
    /// cannot be had.
    pub async fn fetch_and_load() -> bool {
        let language = storage::document::<Settings>().language();
        if !text::knows(language) {
            let Some(source) = shell::fetch_text(&format!("locales/{}.ftl", language.code())).await
            else {
                return false;
            };
            text::learn(language, source);
        }
        Settings::load();
        true
    }

    pub fn change(edit: impl FnOnce(&mut Settings)) {
        let mut settings = storage::document::<Settings>();
        edit(&mut settings);
        storage::save_document(&settings);
        settings.apply();
    }

    /// Puts a town's pack in place of the player's own, or takes it back. Nothing is stored.
    pub fn lend(pack: Option<Pack>) {
        if LENT.replace(pack) != pack {
            storage::document::<Settings>().apply();
        }
    }

    pub fn order(&self) -> Order {
        Order {
            high_to_right: self.high_to_right,
            alternates_colours: self.pack == Pack::French,
        }
    }

    pub const fn has_aids(&self) -> bool {
        self.show_points || self.show_gone || self.stop_blunders
    }

    pub fn language(&self) -> Language {
        let tags = || {
            window()
                .navigator()
                .languages()
                .to_vec()
                .into_iter()
                .filter_map(|tag| tag.as_string())
        };
        self.language.unwrap_or_else(|| Language::best_for(tags()))
    }

    fn apply(mut self) {
        if !text::knows(self.language()) {
            return wasm_bindgen_futures::spawn_local(async {
                _ = Settings::fetch_and_load().await
            });
        }
        let usual = match self.language() {
            Language::Hr => Pack::Triestine,
            Language::En | Language::It => Pack::Neapolitan,
        };
        self.pack = LENT.get().or(self.chosen_pack).unwrap_or(usual);
        shell::keep_pack(self.pack.is_extra().then(|| self.pack.id()));
        let _ = document_element().set_attribute("data-pack", self.pack.id());
        let changed = CURRENT.replace(self) != self;
        text::choose(self.language(), self.pack);
        let _ = document_element().set_attribute("lang", self.language().code());
        let _ = document_element().set_attribute("data-theme", self.theme.id());
        if changed {
            let _ = Event::new(CHANGED).and_then(|event| window().dispatch_event(&event));
        }
    }
}

/// The settings, drawing the component again when they change.
#[hook]
pub fn use_settings() -> Settings {
    use_watched(CHANGED, Settings::get)
}
