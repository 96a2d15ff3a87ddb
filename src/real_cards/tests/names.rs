use rand::{RngExt, seq::IndexedRandom};

use super::*;
use crate::rules::tests::rng;

const NAMES: [&str; 8] = [
    "Anna",
    "Gian Luca",
    "Rossi, Carla",
    "Šime",
    "007",
    "=1+1",
    "D'Angelo",
    "Anna-Maria",
];

/// Every doubt is answered with "one person".
fn read_list(text: &str, format: Format) -> Result<Vec<Vec<String>>, ListError> {
    let answers = [Joint::Comma, Joint::Column, Joint::Dash].map(|joint| (joint, false));
    NameList::read(text, format, &answers.into())
        .checked()
        .map(<[_]>::to_vec)
}

fn flat(text: &str, format: Format) -> Result<String, ListError> {
    let entrants = read_list(text, format)?.into_iter();
    Ok(entrants
        .map(|it| it.join("+"))
        .collect::<Vec<_>>()
        .join("|"))
}

#[test]
fn a_list_reads_the_same_however_it_is_spaced_or_numbered() {
    let mut rng = rng(1);
    for round in 0..1_000 {
        let mut text = String::from(["", "\u{feff}", "Giocatori: \r\n"][round % 3]);
        for (number, name) in (1..).zip(NAMES) {
            let mut pick = |among: &[&str]| (*among.choose(&mut rng).unwrap()).to_owned();
            let spaces = [
                "",
                "",
                " ",
                "\t",
                "\u{a0} ",
                "\u{200b}",
                "\t\t",
                "\u{200e} ",
            ];
            text += &pick(&spaces);
            text += &pick(&["", "", "- ", "•\t", "N. ", "N) ", "N\t"])
                .replace('N', &number.to_string());
            text += &name.replace(' ', &pick(&[" ", "  ", "\u{a0}", "\t"]));
            text += &(pick(&spaces) + &pick(&["", "", ",", ";;"]));
            text += &pick(&[
                "\n",
                "\r\n",
                "\r",
                "\u{2028}",
                "\n\n",
                "\r\n\t \r\n",
                "\n,,\n",
            ]);
        }
        for format in [Format::Changing, Format::Pairs] {
            let clean = NAMES.chunks(format.entrant_size()).map(|it| it.join("+"));
            let clean = clean.collect::<Vec<_>>().join("|");
            assert_eq!(flat(&text, format), Ok(clean), "{text:?}");
        }
    }
}

#[test]
fn names_come_in_a_row_and_pairs_as_people_write_them() {
    for text in ["A, B, C, D", "A\tB\tC\tD\r\n", "A;B;C\nD"] {
        assert_eq!(flat(text, Format::Changing).unwrap(), "A|B|C|D", "{text:?}");
    }
    for text in [
        "A & B\nC/D\nE + F\nG - H",
        "A e B, C i D, E and F, G&H",
        "A\tB\nC\tD\nE\tF\nG\tH",
        "A\nB\nC & D\nE\nF\nG\nH",
    ] {
        assert_eq!(
            flat(text, Format::Pairs).unwrap(),
            "A+B|C+D|E+F|G+H",
            "{text:?}"
        );
    }
}

#[test]
fn a_bad_list_is_refused_with_its_cause() {
    let numbered = |count| (0..count).map(|it| format!("P{it}\n")).collect::<String>();
    let refusal = |text: &str| flat(text, Format::Pairs).unwrap_err();
    assert_eq!(refusal(" \n\t"), ListError::TooFew(0));
    assert_eq!(refusal(&numbered(3)), ListError::TooFew(3));
    assert_eq!(refusal(&numbered(65)), ListError::TooMany(65));
    assert_eq!(refusal(&numbered(13)), ListError::Unpaired("P12".into()));
    assert_eq!(
        refusal("Šime\nB\nC\nšIME "),
        ListError::Twice("šIME".into())
    );
    assert_eq!(
        refusal(&"a".repeat(MAX_LIST_CHARACTERS + 1)),
        ListError::TooLong
    );
    assert!(flat(&numbered(64), Format::Pairs).is_ok());
}

#[test]
fn names_that_look_the_same_are_on_the_list_twice() {
    for [first, second] in [
        ["D'Amico", "D’Amico"],
        ["Niccolò", "Niccolo\u{300}"],
        ["ŠIME", "s\u{30c}ime"],
        ["Anna-Maria", "Anna\u{2011}Maria"],
        ["Ugo", "Ｕｇｏ"],
    ] {
        let twice = ListError::Twice(second.into());
        assert_eq!(
            flat(&format!("{first}\nB\nC\n{second}"), Format::Changing),
            Err(twice.clone())
        );
        let device = Device::evening(4, Format::Changing);
        device.arrive(first);
        assert_eq!(device.get().name(None, &[second.into()]), Err(twice));
    }
    assert!(flat("Rene\nRené\nRenè\nC", Format::Changing).is_ok());
}

#[test]
fn any_text_is_refused_or_gives_clean_names() {
    let pieces = [
        "\n", "\n", "\t", " ", ",", "&", " e ", "1", ".", "-", "é", "😀", "\u{200b}", "\0", "x",
        "Yy",
    ];
    let (mut rng, mut accepted) = (rng(2), 0);
    for round in 0..20_000 {
        let length = rng.random_range(0..60);
        let text: String = (0..length)
            .map(|_| *pieces.choose(&mut rng).unwrap())
            .collect();
        let format = [Format::Changing, Format::Pairs][round % 2];
        for names in read_list(&text, format).unwrap_or_default() {
            accepted += 1;
            assert_eq!(names.len(), format.entrant_size());
            let is_clean = |name: &String| !name.is_empty() && clean_name(name) == *name;
            assert!(names.iter().all(is_clean), "{text:?}");
        }
    }
    assert!(accepted > 1_000);
}
