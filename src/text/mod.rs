//! Everything the page says, from one Fluent file a language in `locales/`.

mod names;
#[cfg(test)]
mod tests;

use std::cell::{Cell, RefCell};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
pub use names::*;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    #[default]
    En,
    It,
    Hr,
}

impl Language {
    pub const ALL: [Language; 3] = [Language::En, Language::It, Language::Hr];

    pub const fn code(self) -> &'static str {
        ["en", "it", "hr"][self as usize]
    }

    /// The language's name for itself.
    pub const fn name(self) -> &'static str {
        ["English", "Italiano", "Hrvatski"][self as usize]
    }

    /// The first of a browser's language tags that we have.
    pub fn best_for(tags: impl IntoIterator<Item = String>) -> Language {
        let known = |tag: String| {
            let code = tag.split('-').next().unwrap_or_default();
            Language::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
        };
        tags.into_iter().find_map(known).unwrap_or_default()
    }

    const fn source(self) -> &'static str {
        match self {
            Language::En => include_str!("../../locales/en.ftl"),
            Language::It => include_str!("../../locales/it.ftl"),
            Language::Hr => include_str!("../../locales/hr.ftl"),
        }
    }

    fn bundle(self) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new(self.code().parse().into_iter().collect());
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(FluentResource::try_new(self.source().into()).unwrap_or_else(|(read, _)| read));
        bundle
    }
}

/// A pack of cards, which decides both their pictures and their names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pack {
    #[default]
    Neapolitan,
    French,
}

impl Pack {
    pub const ALL: [Pack; 2] = [Pack::Neapolitan, Pack::French];

    pub const fn id(self) -> &'static str {
        ["neapolitan", "french"][self as usize]
    }
}

thread_local! {
    static CHOSEN: Cell<(Language, Pack)> = Cell::default();
    static BUNDLE: RefCell<Option<FluentBundle<FluentResource>>> = const { RefCell::new(None) };
}

/// Sets the language of every later text, and the pack whose cards they name.
pub fn choose(language: Language, pack: Pack) {
    if CHOSEN.replace((language, pack)).0 != language {
        BUNDLE.take();
    }
}

/// The values of a text's variables.
pub type Args<'a> = &'a [(&'static str, FluentValue<'a>)];

/// The text `id` with its variables filled in. A fault shows as the id between angle brackets.
pub fn with(id: &str, values: Args<'_>) -> String {
    BUNDLE.with_borrow_mut(|bundle| {
        let bundle = bundle.get_or_insert_with(|| CHOSEN.get().0.bundle());
        let args: FluentArgs = values.iter().cloned().collect();
        let mut errors = Vec::new();
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        let text = pattern.map(|pattern| bundle.format_pattern(pattern, Some(&args), &mut errors).into_owned());
        text.filter(|_| errors.is_empty()).unwrap_or_else(|| format!("⟨{id}⟩"))
    })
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
