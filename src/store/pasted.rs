//! Finds one of our links in whatever was pasted: the link alone, or a whole message.

/// Several times the longest link, with room for the chat around it.
pub const MAX_PASTED_BYTES: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PasteError {
    TooLong,
    NoLink,
    SeveralLinks,
}

/// The one link in `text`, from `#` on. It may be to any copy of the site. `is_ours` says whether
/// an address is one that the app has.
pub fn pasted_link(text: &str, is_ours: impl Fn(&str) -> bool) -> Result<String, PasteError> {
    if text.len() > MAX_PASTED_BYTES {
        return Err(PasteError::TooLong);
    }
    let ends_link = |c: char| c.is_whitespace() || "<>\"“”«»]".contains(c);
    let mut links: Vec<String> = text.split(ends_link).filter_map(fragment_in).collect();
    links.retain(|link| link.len() > "#/".len() && is_ours(link));
    links.sort();
    links.dedup();
    match links.as_slice() {
        [] => Err(PasteError::NoLink),
        [link] => Ok(link.clone()),
        _ => Err(PasteError::SeveralLinks),
    }
}

fn fragment_in(word: &str) -> Option<String> {
    // Chat apps put in marks that cannot be seen, and a redirecting address escapes the whole link.
    let word = word.replace(
        [
            '\u{ad}', '\u{200b}', '\u{200e}', '\u{200f}', '\u{2060}', '\u{feff}',
        ],
        "",
    );
    let word = match word.contains("#/") {
        true => word,
        false => percent_encoding::percent_decode_str(&word)
            .decode_utf8_lossy()
            .into_owned(),
    };
    let link = &word[word.find("#/")?..];
    Some(
        link.trim_end_matches(|c: char| !c.is_alphanumeric())
            .to_owned(),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    const LINK: &str = "#/join/1/Ab_c-9/0badcafe";

    fn found(text: &str) -> Result<String, PasteError> {
        pasted_link(text, |link| !link.starts_with("#/inbox"))
    }

    #[test]
    fn a_link_is_found_however_it_was_sent() {
        let whole = format!("https://example.org/tressette/{LINK}");
        for text in [
            LINK.to_owned(),
            format!("  {whole}\r\n"),
            format!("[31/12/26, 21:04] Pierfrancesco: vieni? {whole}. Ti aspetto!"),
            format!("Eccolo («{whole}»), dai"),
            format!("*{whole}*😀"),
            format!("\u{200e}{whole}\u{200e}"),
            format!("[{whole}]({whole})"),
            format!("<{whole}> https://mail.example/#/inbox"),
            format!(
                "https://out.example/?u={}",
                whole.replace('#', "%23").replace('/', "%2F")
            ),
        ] {
            assert_eq!(found(&text).as_deref(), Ok(LINK), "{text}");
        }
    }

    #[test]
    fn anything_else_is_refused_with_its_cause() {
        assert_eq!(
            found("ciao https://example.org/#/"),
            Err(PasteError::NoLink)
        );
        assert_eq!(
            found(&format!("{LINK} o #/daily")),
            Err(PasteError::SeveralLinks)
        );
        assert_eq!(found(&LINK.repeat(1_000)), Err(PasteError::TooLong));
    }
}
