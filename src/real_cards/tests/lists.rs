//! The lists of `tests/data/lists.txt`, whose head says how each is checked.

use proptest::prelude::*;

use super::*;

const LISTS: &str = include_str!("../../../tests/data/lists.txt");

fn flat(list: &NameList) -> String {
    match list.checked() {
        Ok(entrants) => entrants
            .iter()
            .map(|it| it.join(" + "))
            .collect::<Vec<_>>()
            .join(" | "),
        Err(error) => format!("{error:?}"),
    }
}

/// What is wrong with the reading of one case, if its text is `changed` first.
fn fault(case: &str, changed: fn(&str) -> String) -> Option<String> {
    let (keys, lines): (Vec<&str>, Vec<&str>) =
        case.lines().skip(1).partition(|it| it.starts_with("% "));
    let each = |key: &str| -> Vec<&str> {
        keys.iter()
            .filter_map(|line| line[2..].strip_prefix(key)?.strip_prefix(": "))
            .collect()
    };
    let format = if case.starts_with("Pairs") {
        Format::Pairs
    } else {
        Format::Changing
    };
    let text = changed(&lines.join("\n"));
    let list = NameList::read(&text, format, &Answers::new());
    let answered = |is_several| {
        let answers = list
            .doubts
            .keys()
            .map(|&joint| (joint, is_several))
            .collect();
        flat(&NameList::read(&text, format, &answers))
    };
    let found = match list.checked() {
        Err(ListError::Doubtful(_)) => vec![answered(false), answered(true)],
        _ => vec![flat(&list)],
    };
    let wanted = [each("read"), each("one"), each("several")].concat();
    let rewritten = NameList::read(&list.write(), format, &Answers::new());
    let is_kept = rewritten.entrants == list.entrants && rewritten.doubts.is_empty();
    (found != wanted || list.left_out != each("left out") || !is_kept).then(|| {
        format!(
            "{text}\n  read: {found:?} {:?}\nwanted: {wanted:?}\n again: {}",
            list.left_out,
            flat(&rewritten)
        )
    })
}

#[test]
fn every_list_of_the_corpus_is_read_as_its_writer_meant() {
    let cases: Vec<&str> = LISTS.split("\n%% ").skip(1).collect();
    assert!(cases.len() > 60);
    let from_windows = |text: &str| format!("\u{feff}{}", text.replace('\n', " \r\n\r\n"));
    for changed in [str::to_owned as fn(&str) -> String, from_windows] {
        let faults: Vec<String> = cases
            .iter()
            .filter_map(|case| fault(case, changed))
            .collect();
        assert!(
            faults.is_empty(),
            "{} of them:\n{}",
            faults.len(),
            faults.join("\n\n")
        );
    }
}

proptest! {
    #![proptest_config(crate::rules::tests::seeded_cases(256))]

    #[test]
    fn a_mended_name_is_read_back_as_it_was_typed(
        typed in prop::collection::vec("[A-Z](Nome|Anna| e |, | - |-|1|\\.|\"|;|: |\\(x\\)|&|\\?| ){0,5}", 2..7),
        is_pairs: bool,
    ) {
        let format = if is_pairs { Format::Pairs } else { Format::Changing };
        let names: Vec<String> = typed.iter().map(|name| clean_name(name)).collect();
        let mut list = NameList::read("", format, &Answers::new());
        list.entrants = names.chunks(format.entrant_size()).map(<[_]>::to_vec).collect();
        let again = NameList::read(&list.write(), format, &Answers::new());
        prop_assert_eq!(&again.entrants, &list.entrants, "{}", list.write());
        prop_assert!(again.doubts.is_empty(), "{}", list.write());
    }
}
