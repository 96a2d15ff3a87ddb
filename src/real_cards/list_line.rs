//! One line of a list of players, without the marks and the notes around its names.

use super::names::clean_name;
use crate::typed::{is_unseen, message};

const NAME_HEADINGS: &str = "name names first given full player players partner pair pairs team \
    nome nomi nominativo nominativi giocatore giocatori giocatrice compagno coppia coppie squadra \
    ime imena igrač igrači igrac igraci par parovi";
const SURNAME_HEADINGS: &str = "surname last family cognome cognomi prezime";
const OTHER_HEADINGS: &str = "no n nr num number numero br broj rb phone mobile tel telefono cell \
    cellulare telefon mobitel email mail note notes napomena table tavolo stol";
const GROUPS: &str = "pair team table coppia squadra tavolo par stol";
const JOINING: &str = "and of e di dei delle i";
/// No name has one of these in it.
const TITLE_WORDS: &str = "tournament evening tonight list present attending participants entrants \
    players names pairs total club tressette tresette torneo serata stasera elenco lista presenti \
    iscritti partecipanti giocatori nomi coppie riserve totale circolo trešeta trešete trešeti turnir \
    večer večeras popis prisutni prijavljeni sudionici igrači imena parovi ukupno \
    hello thanks everyone ciao grazie tutti pozdrav hvala svima";
/// Domenica and Sabato are names too, so these make a title only beside a date.
const DAYS: &str = "monday tuesday wednesday thursday friday saturday sunday lunedì martedì \
    mercoledì giovedì venerdì sabato domenica ponedjeljak utorak srijeda četvrtak petak subota nedjelja";
const ABSENT: &str = "absent away missing apologies assente assenti manca mancano odsutni odsutan";
/// What a message says when its sender is coming.
const COMING: &str =
    "me in i m am yes ok too io ci sono anch anche vengo presente sì si ja dolazim da";
/// What a column of ticks may hold.
const TICKS: &str =
    "x yes no ok paid true false sì si pagato pagata presente vero falso da ne plaćeno";
/// The fewest digits in a telephone number.
const PHONE_DIGITS: usize = 6;

fn words(text: &str) -> impl Iterator<Item = String> {
    let words = text.split(|c: char| !c.is_alphabetic());
    words.filter(|word| !word.is_empty()).map(str::to_lowercase)
}

fn is_in(word: &str, list: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

fn has_any(text: &str, list: &str) -> bool {
    words(text).any(|word| is_in(&word, list))
}

fn has_only(text: &str, lists: &[&str]) -> bool {
    words(text).all(|word| lists.iter().any(|list| is_in(&word, list)))
}

pub fn has_letters(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

fn has_digits(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

/// What a column holds, by its heading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Name,
    Surname,
    Other,
}

pub fn column(heading: &str) -> Option<Column> {
    if !has_only(
        heading,
        &[NAME_HEADINGS, SURNAME_HEADINGS, OTHER_HEADINGS, JOINING],
    ) {
        return None;
    }
    let is_whole = has_any(heading, JOINING) && has_any(heading, "name nome ime");
    if has_any(heading, SURNAME_HEADINGS) && !is_whole {
        Some(Column::Surname)
    } else if has_any(heading, OTHER_HEADINGS) {
        // No and Tel may be anything, but `N` is as likely an initial.
        (heading.chars().count() > 1).then_some(Column::Other)
    } else {
        has_any(heading, NAME_HEADINGS).then_some(Column::Name)
    }
}

/// Whether a line, or the words before its colon, say what the list is.
pub fn is_title(text: &str) -> bool {
    let is_dated = has_any(text, DAYS) && (has_digits(text) || has_any(text, "night sera navečer"));
    let is_time = |three: &[u8]| matches!(three, [b'0'..=b'9', b':', b'0'..=b'5']);
    let has_time = text.as_bytes().windows(3).any(is_time);
    let is_group = has_digits(text) && has_letters(text) && has_only(text, &[GROUPS]);
    has_any(text, TITLE_WORDS)
        || is_dated
        || has_time
        || is_group
        || column(text).is_some() && !has_digits(text)
}

pub fn is_of_absent(label: &str) -> bool {
    has_any(label, ABSENT)
}

pub fn is_tick(cell: &str) -> bool {
    words(cell).count() == 1 && has_only(cell, &[TICKS])
}

/// A question, or more small words than any name has.
pub fn is_sentence(text: &str) -> bool {
    let small = text
        .split(' ')
        .filter(|word| word.starts_with(char::is_lowercase));
    let small = small.filter(|word| !is_in(word, "de di da del della dal van von e i and con"));
    let is_all_small = !text.contains(char::is_uppercase);
    text.ends_with(['?', '!']) && text.contains(' ')
        || small.count() > 2 + usize::from(is_all_small)
}

/// What a line from a chat adds to the list: its words or, if they say "I am in", its sender.
pub fn without_chat(line: &str) -> &str {
    match message(line) {
        Some((sender, said)) if !said.is_empty() && has_only(said, &[COMING]) => sender,
        Some((_, said)) => said,
        None => line,
    }
}

/// The items of a list that has lost its line breaks, as in `1. Anna 2. Bruno`; or the whole line.
pub fn items(line: &str) -> Vec<&str> {
    let mut items = Vec::new();
    let mut rest = line;
    while let Some(number) = unmarked(rest).0
        && let Some(at) = [". ", ") "]
            .iter()
            .find_map(|it| rest.find(&format!(" {}{it}", number + 1)))
        && has_letters(&rest[..at])
    {
        items.push(&rest[..at]);
        rest = &rest[at..];
    }
    items.extend(
        rest.split('•')
            .filter(|item| item.contains(char::is_alphanumeric)),
    );
    items
}

/// The line's number, if it has one, and the line without that or its bullet.
pub fn unmarked(line: &str) -> (Option<u32>, &str) {
    let is_bullet = |c: char| !c.is_alphanumeric() && !"\"'‘’“«<=".contains(c);
    let line = line.trim_start_matches(|c: char| c.is_whitespace() || is_unseen(c));
    let boxes = ["[x]", "[X]", "- [x]", "- [X]"];
    let bare = boxes
        .iter()
        .find_map(|it| line.strip_prefix(it))
        .unwrap_or(line);
    let bare = bare.trim_start_matches(is_bullet);
    let counted = ["n.", "N.", "n°", "N°"]
        .iter()
        .find_map(|it| bare.strip_prefix(it));
    let counted = counted.unwrap_or(bare).trim_start();
    let rest = counted.trim_start_matches(|c: char| c.is_ascii_digit());
    let number = &counted[..counted.len() - rest.len()];
    let after = rest
        .trim_start_matches(['º', 'ª'])
        .trim_start_matches(is_bullet);
    let is_apart = match after.chars().next() {
        None => rest.starts_with(['.', ')']),
        Some(next) if next.is_ascii_digit() => {
            rest.starts_with(['\t', ')']) || rest.starts_with(". ")
        }
        Some(next) => after.len() < rest.len() || next.is_uppercase() && after.len() > 2,
    };
    if (1..=3).contains(&number.len()) && is_apart {
        return (number.parse().ok(), after);
    }
    let lettered = bare
        .split_once(") ")
        .filter(|(letter, _)| letter.len() == 1);
    (None, lettered.map_or(bare, |(_, rest)| rest))
}

/// The words before a line's colon, and the rest. A time or a name in quotes has no label.
pub fn labelled(line: &str) -> (&str, &str) {
    let is_digit = |c: char| c.is_ascii_digit();
    let is_time =
        |(label, rest): &(&str, &str)| label.ends_with(is_digit) && rest.starts_with(is_digit);
    let parted = line
        .split_once(':')
        .filter(|it| !is_time(it) && !line.starts_with('"'));
    let is_counted =
        |(label, _): &(&str, &str)| column(label).is_some() && label.ends_with(is_digit);
    let dashed = || line.split_once(" - ").filter(is_counted);
    parted.or_else(dashed).unwrap_or(("", line))
}

/// Whether the label is the name, as in `Anna: coming late`.
pub fn is_own_label(label: &str, rest: &str) -> bool {
    let may_be_names = rest
        .trim_start()
        .starts_with(|c: char| c.is_uppercase() || c == '"');
    let is_heading = is_title(label) || column(label).is_some();
    label.contains(char::is_uppercase) && !is_heading && !may_be_names && !rest.contains(',')
}

/// A cell as a name: without telephone numbers, addresses, ticks and stops. Empty if that is all.
pub fn name_in(cell: &str) -> String {
    let is_of_number = |c: char| c.is_ascii_digit() || " +-./():–".contains(c);
    let is_phone = |text: &str| text.chars().filter(char::is_ascii_digit).count() >= PHONE_DIGITS;
    let is_address = |word: &&str| {
        word.split_once('@')
            .is_some_and(|(_, host)| host.contains('.'))
    };
    let words: Vec<&str> = cell
        .split_whitespace()
        .filter(|it| !is_address(it))
        .collect();
    let text = words.join(" ");
    if !has_letters(&text) {
        // `007` is a nickname, where `7` is a count.
        let is_nickname = text.starts_with("00") && text.len() < PHONE_DIGITS;
        let is_figure =
            !has_digits(&text) || text.chars().all(|c| is_of_number(c) || "€$,".contains(c));
        return if is_figure && !is_nickname {
            String::new()
        } else {
            clean_name(&text)
        };
    }
    let mut name = text.as_str();
    if name.matches('"').count() == 1 {
        name = name.trim_matches('"');
    }
    let front = name.trim_end_matches(is_of_number);
    if is_phone(&name[front.len()..]) {
        name = ["tel", "Tel", "cell"]
            .iter()
            .find_map(|it| front.strip_suffix(it)?.strip_suffix(' '))
            .unwrap_or(front);
    }
    let back = name.trim_start_matches(is_of_number);
    if is_phone(&name[..name.len() - back.len()]) {
        name = back;
    }
    let is_accent = |c: char| matches!(c, '\u{300}'..='\u{1dff}');
    let is_edge = |c: char| !c.is_alphanumeric() && !is_accent(c) && !"\"'‘’“”«»<>()=.".contains(c);
    let name = name.trim_matches(is_edge);
    let unstopped = name.trim_end_matches(|c| c == '.' || is_edge(c));
    let last = unstopped.rsplit([' ', '.']).next().unwrap_or_default();
    let is_short = last.chars().count() == 1 || last.eq_ignore_ascii_case("jr");
    clean_name(if is_short && unstopped.contains(' ') {
        name
    } else {
        unstopped
    })
}

/// A line without a note in brackets, such as "(arrives late)", and that note.
pub fn without_note(line: &str) -> (String, Option<&str>) {
    let note = line.match_indices('(').find_map(|(start, _)| {
        let end = start + line[start..].find(')')? + 1;
        let is_note = line[start + 1..].starts_with(char::is_lowercase)
            && line[..start].contains(char::is_uppercase);
        is_note.then_some((start, end))
    });
    match note.filter(|_| !line.starts_with('"')) {
        Some((start, end)) => (
            [&line[..start], &line[end..]].concat(),
            Some(&line[start..end]),
        ),
        None => (line.to_owned(), None),
    }
}
