//! Everything the page says, from a folder of Fluent files for each language in `locales/`. The page
//! fetches only the language in use, joined into one file, and hands it to [`learn`].
//! The native tool carries all three.

mod advice;
#[cfg(any(test, feature = "page"))]
mod analysis;
#[cfg(any(test, feature = "page"))]
mod course;
#[cfg(any(test, feature = "page"))]
mod daily;
mod direction;
mod names;
#[cfg(any(test, feature = "page"))]
mod problems;
#[cfg(test)]
mod tests;

use std::cell::{Cell, RefCell};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::{cards::Pack, enums::every_variant, rules::Variant};

pub use advice::*;
#[cfg(any(test, feature = "page"))]
pub use analysis::*;
#[cfg(any(test, feature = "page"))]
pub use course::*;
#[cfg(any(test, feature = "page"))]
pub use daily::{beside_par, daily_lines};
pub use direction::{isolate, left_to_right};
pub use names::*;
#[cfg(any(test, feature = "page"))]
pub use problems::{file_problem, link_problem, relay_problem, rival_problem};

/// Every file of a language's folder, as one text.
#[cfg(not(target_arch = "wasm32"))]
macro_rules! texts_in {
    ($code:literal) => {
        texts_in!($code: "analysis" "cards" "challenge" "coach" "course" "data" "evening" "friends"
            "home" "lessons" "pad" "progress" "rules" "settings" "table" "tour" "trumps")
    };
    ($code:literal: $($topic:literal)*) => {
        concat!($(include_str!(concat!("../../locales/", $code, "/", $topic, ".ftl"))),*)
    };
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "kebab-case")]
pub enum Language {
    #[default]
    En,
    It,
    Hr,
}

impl Language {
    pub const ALL: [Language; Language::VARIANTS.len()] = every_variant();

    pub fn code(self) -> &'static str {
        self.into()
    }

    /// The language's name for itself.
    pub const fn name(self) -> &'static str {
        match self {
            Language::En => "English",
            Language::It => "Italiano",
            Language::Hr => "Hrvatski",
        }
    }

    /// The first of a browser's language tags that we have.
    pub fn best_for(tags: impl IntoIterator<Item = String>) -> Language {
        let known = |tag: String| {
            let code = tag.split('-').next().unwrap_or_default();
            Language::ALL
                .into_iter()
                .find(|language| language.code().eq_ignore_ascii_case(code))
        };
        tags.into_iter().find_map(known).unwrap_or_default()
    }

    #[cfg(not(target_arch = "wasm32"))]
    const fn source(self) -> &'static str {
        match self {
            Language::En => texts_in!("en"),
            Language::It => texts_in!("it"),
            Language::Hr => texts_in!("hr"),
        }
    }

    fn bundle(self, source: String) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new(self.code().parse().into_iter().collect());
        // It would put invisible marks round every figure and card. `with` isolates what needs it.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(
            FluentResource::try_new(source).unwrap_or_else(|(read, _)| read),
        );
        bundle
    }
}

thread_local! {
    static CHOSEN: Cell<(Language, Pack)> = Cell::default();
    static BUNDLES: RefCell<[Option<FluentBundle<FluentResource>>; Language::ALL.len()]> = RefCell::default();
}

/// Takes the contents of a language's file.
pub fn learn(language: Language, source: String) {
    BUNDLES.with_borrow_mut(|bundles| bundles[language as usize] = Some(language.bundle(source)));
}

pub fn knows(language: Language) -> bool {
    BUNDLES.with_borrow(|bundles| bundles[language as usize].is_some())
}

/// Sets the language of every later text, and the pack whose cards they name.
pub fn choose(language: Language, pack: Pack) {
    CHOSEN.set((language, pack));
}

/// The values of a text's variables.
pub type Args<'a> = &'a [(&'static str, FluentValue<'a>)];

/// The text `id` with its variables filled in. A fault shows as the id between angle brackets.
pub fn with(id: &str, values: Args<'_>) -> String {
    look_up(id, values).unwrap_or_else(|| format!("⟨{id}⟩"))
}

/// As [`with`], but a game may have its own text in place of the usual one: `<id>-<game>`.
pub fn for_game(id: &str, game: Variant, values: Args<'_>) -> String {
    look_up(&format!("{id}-{game}"), values).unwrap_or_else(|| with(id, values))
}

fn look_up(id: &str, values: Args<'_>) -> Option<String> {
    let language = CHOSEN.get().0;
    #[cfg(not(target_arch = "wasm32"))]
    if !knows(language) {
        learn(language, language.source().into());
    }
    BUNDLES.with_borrow(|bundles| {
        let bundle = bundles[language as usize].as_ref()?;
        let args: FluentArgs = values.iter().map(isolated).collect();
        let mut errors = Vec::new();
        let text = bundle
            .format_pattern(bundle.get_message(id)?.value()?, Some(&args), &mut errors)
            .into_owned();
        errors.is_empty().then_some(text)
    })
}

fn isolated<'a>((name, value): &'a (&'static str, FluentValue<'a>)) -> (&'a str, FluentValue<'a>) {
    match value {
        FluentValue::String(text) => (name, FluentValue::String(isolate(text))),
        _ => (name, value.clone()),
    }
}

/// One text of a family, such as `level-club`. List each family's members in `tests.rs`.
pub fn of(family: &str, member: impl ToString) -> String {
    with(&format!("{family}-{}", member.to_string()), &[])
}

/// `t!("id", name = value)` is the text with that id in the chosen language.
macro_rules! t {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::with($id, &[$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use t;
