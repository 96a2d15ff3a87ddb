use std::fmt;

use strum::{EnumCount, IntoStaticStr};

use super::{Goal, Layout, Variant};

/// A house rule. Each game offers some of them: see [`Variant::settings`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumCount, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Setting {
    Target,
    Limit,
    Length,
    Players,
    Declarations,
    Signals,
    Sweeps,
    Direction,
    Redeal,
    CallingOut,
    Packets,
    CallThree,
    Stakes,
    Claims,
    Opening,
    FourthCard,
    LastHand,
    Auction,
    FirstTrick,
}

impl Setting {
    /// The name used in links and JSON.
    pub fn key(self) -> &'static str {
        self.into()
    }
}

/// A value of a [`Setting`]. It displays as it is written in links and JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Choice {
    Off,
    On,
    Number(u8),
    BeforePlay,
    AfterFirstTrick,
    /// Declarations before play, and also those that a draw completes.
    AlsoDrawn,
    Anticlockwise,
    Clockwise,
    /// Stakes of 1, 2, 4, 8 and 16.
    Doubling,
    /// Stakes of 1, 2, 3, 6 and 12.
    Gentle,
    /// Each seat declares as it plays to the first trick.
    FirstCard,
    Automatic,
    /// Only the declarations that a seat names are made.
    ByHand,
    /// Volo and striscio need not be true.
    Free,
    Lot,
    /// The holder of the 4 of coins leads in a game's first deal.
    FourOfCoins,
    /// The fourth card of a declared three makes a declaration of its own.
    NewSet,
    /// That card scores one point.
    AddsOne,
    /// Partners see each other's last cards.
    Shown,
    Hidden,
    /// Bids name the rank of the card that will be called.
    Ranks,
    /// Bids are promises of points.
    Points,
    Open,
    /// The first trick is played before trumps are named.
    Blind,
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Choice::Number(number) => number.fmt(f),
            word => f.write_str(word.into()),
        }
    }
}

/// A named set of house rules: the defaults with some changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preset {
    pub id: &'static str,
    pub changes: &'static [(Setting, Choice)],
}

/// Why an option could not be set.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OptionError {
    /// The game has no such option.
    #[error("{variant} has no option \"{key}\"; its options are {known}")]
    Unknown {
        /// The game.
        variant: Variant,
        /// The option asked for, shortened.
        key: String,
        /// The game's options, with commas between them.
        known: String,
    },
    /// The option has no such value.
    #[error("the option \"{key}\" cannot be \"{value}\"; its values are {known}")]
    Value {
        /// The option.
        key: &'static str,
        /// The value asked for, shortened.
        value: String,
        /// The option's values, with commas between them.
        known: String,
    },
}

/// The game's defaults.
impl From<Variant> for Options {
    fn from(variant: Variant) -> Options {
        Options::new(variant)
    }
}

/// A game with a valid choice for each of its settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Options {
    variant: Variant,
    choices: [Choice; Setting::COUNT],
}

impl Options {
    /// The game's defaults.
    pub fn new(variant: Variant) -> Options {
        let mut choices = [Choice::Off; Setting::COUNT];
        for (setting, offered) in variant.settings() {
            choices[*setting as usize] = offered[0];
        }
        Options { variant, choices }
    }

    pub(crate) fn of_preset(variant: Variant, preset: &Preset) -> Options {
        preset
            .changes
            .iter()
            .fold(Options::new(variant), |options, &(setting, choice)| {
                options.with(setting, choice)
            })
    }

    /// These options with one changed. A choice that the game does not offer changes nothing.
    #[must_use]
    pub(crate) fn with(mut self, setting: Setting, choice: Choice) -> Options {
        if self
            .variant
            .settings()
            .iter()
            .any(|(known, offered)| *known == setting && offered.contains(&choice))
        {
            self.choices[setting as usize] = choice;
        }
        self
    }

    /// These options without the rules that need a game around the deal: redeals and calling out.
    #[must_use]
    pub(crate) fn for_lone_deals(self) -> Options {
        self.with(Setting::Redeal, Choice::Off)
            .with(Setting::CallingOut, Choice::Off)
    }

    /// Sets an option from text. `false` is off; `true` and `on` are the usual way to have it on.
    ///
    /// # Errors
    ///
    /// If the game does not offer that option or that value. Nothing then changes.
    ///
    /// ```
    /// use tressette::{Options, Variant};
    ///
    /// let mut options = Options::new(Variant::Tressette);
    /// options.set("target", "31")?;
    /// options.set("signals", "off")?;
    /// let refusal = options.set("target", "30").unwrap_err();
    /// assert!(refusal.to_string().starts_with(r#"the option "target" cannot be "30""#));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), OptionError> {
        let settings = self.variant.settings();
        let clipped = |text: &str| text.chars().take(40).collect();
        let Some(&(setting, offered)) = settings.iter().find(|(setting, _)| setting.key() == key)
        else {
            let known = settings
                .iter()
                .map(|(setting, _)| setting.key())
                .collect::<Vec<_>>()
                .join(", ");
            return Err(OptionError::Unknown {
                variant: self.variant,
                key: clipped(key),
                known,
            });
        };
        let (is_switch, word) = (
            offered.contains(&Choice::Off),
            value.trim().to_ascii_lowercase(),
        );
        let choice = offered.iter().find(|&&choice| match word.as_str() {
            "true" | "on" => is_switch && choice != Choice::Off,
            "false" => choice == Choice::Off,
            _ => choice.to_string() == word,
        });
        self.choices[setting as usize] = *choice.ok_or_else(|| OptionError::Value {
            key: setting.key(),
            value: clipped(value),
            known: offered
                .iter()
                .map(Choice::to_string)
                .collect::<Vec<_>>()
                .join(", "),
        })?;
        Ok(())
    }

    /// The game that they are for.
    pub const fn variant(&self) -> Variant {
        self.variant
    }

    /// The choice made; [`Choice::Off`] for a setting that the game does not have.
    pub(crate) const fn get(&self, setting: Setting) -> Choice {
        self.choices[setting as usize]
    }

    pub(crate) fn is_on(&self, setting: Setting) -> bool {
        self.get(setting) != Choice::Off
    }

    pub(super) const fn number(&self, setting: Setting) -> u8 {
        if let Choice::Number(number) = self.get(setting) {
            number
        } else {
            0
        }
    }

    /// Each of the game's settings with its choice.
    pub(crate) fn choices(&self) -> impl Iterator<Item = (Setting, Choice)> {
        self.variant
            .settings()
            .iter()
            .map(|&(setting, _)| (setting, self.get(setting)))
    }

    /// The choices that differ from the game's defaults.
    pub(crate) fn changes(&self) -> impl Iterator<Item = (Setting, Choice)> {
        let defaults = Options::new(self.variant);
        self.choices()
            .filter(move |&(setting, choice)| choice != defaults.get(setting))
    }

    pub(crate) fn is_by_hand(&self) -> bool {
        self.get(Setting::Claims) == Choice::ByHand
    }

    pub(crate) fn allows_lies(&self) -> bool {
        self.get(Setting::Signals) == Choice::Free
    }

    pub(crate) fn layout(&self) -> Layout {
        self.variant.rules().layout(self)
    }

    pub(crate) fn goal(&self) -> Goal {
        self.variant.rules().goal(self)
    }

    /// Options drawn at random, for tests and training.
    #[cfg(any(test, feature = "training"))]
    pub(crate) fn random(variant: Variant, rng: &mut impl rand::Rng) -> Options {
        use rand::RngExt;
        variant
            .settings()
            .iter()
            .fold(Options::new(variant), |options, (setting, offered)| {
                options.with(*setting, offered[rng.random_range(0..offered.len())])
            })
    }
}
