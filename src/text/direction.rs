//! Keeps a name that is written from right to left from reordering the text around it.

use std::borrow::Cow;

const ISOLATE: char = '\u{2068}';
const END_ISOLATE: char = '\u{2069}';
const LEFT_TO_RIGHT: char = '\u{200e}';

/// The characters that embed, override or isolate a direction.
const fn is_control(c: char) -> bool {
    matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Unicode's blocks for scripts that run from right to left, and its mark for that direction.
const fn is_right_to_left(c: char) -> bool {
    matches!(c, '\u{590}'..='\u{8ff}' | '\u{200f}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefe}'
        | '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}')
}

/// Whether anything in `text` could reorder what stands beside it.
fn leaks(text: &str) -> bool {
    let mut is_inside = false;
    for c in text.chars() {
        match (c, is_inside) {
            (ISOLATE, false) | (END_ISOLATE, true) => is_inside = !is_inside,
            _ if is_control(c) || is_right_to_left(c) && !is_inside => return true,
            _ => {}
        }
    }
    is_inside
}

/// Somebody's own words, fit to stand among others. Most need nothing, and come back as they are.
pub fn isolate(text: &str) -> Cow<'_, str> {
    if !leaks(text) {
        return text.into();
    }
    let plain = text.chars().filter(|&c| !is_control(c));
    let isolated = [ISOLATE].into_iter().chain(plain).chain([END_ISOLATE]);
    isolated.collect::<String>().into()
}

/// Text that leaves the app. A chat takes each line's direction from its first letter.
pub fn left_to_right(text: &str) -> String {
    let mark = |line: &str| match line.contains(ISOLATE) {
        true => format!("{LEFT_TO_RIGHT}{line}"),
        false => line.to_owned(),
    };
    text.split('\n').map(mark).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::text::{self, t};

    #[test]
    fn a_name_is_isolated_wherever_it_enters_a_text() {
        let pair = t!("pair", first = "علي", second = "Anna");
        assert_eq!(pair, "\u{2068}علي\u{2069} and Anna");
        assert_eq!(
            t!("pad-points", name = &pair),
            format!("Card points: {pair}")
        );
        assert_eq!(
            text::list(["דן", "\u{202e}Ivo"].map(String::from).into_iter()),
            "\u{2068}דן\u{2069}, \u{2068}Ivo\u{2069}"
        );
    }

    proptest! {
        #![proptest_config(crate::rules::tests::seeded_cases(256))]

        #[test]
        fn nothing_leaks_from_an_isolated_name(name in "[a3 عד\u{202c}\u{202e}\u{2067}-\u{2069}]{0,8}") {
            let letters = |text: &str| text.replace(is_control, "");
            let isolated = isolate(&name);
            prop_assert!(!leaks(&isolated));
            prop_assert_eq!(letters(&isolated), letters(&name));
        }
    }
}
