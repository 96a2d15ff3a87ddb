//! The notes of `tests/data/notes.txt`, whose head says how each is checked.

use proptest::prelude::*;

use super::*;

const NOTES: &str = include_str!("../../../tests/data/notes.txt");

struct Case {
    expected: Vec<(&'static str, &'static str)>,
    text: String,
}

impl Case {
    fn all() -> impl Iterator<Item = Case> {
        NOTES.split("\n%% ").skip(1).map(|case| {
            let (keys, lines): (Vec<&str>, Vec<&str>) =
                case.lines().skip(1).partition(|it| it.starts_with("% "));
            Case {
                expected: keys
                    .iter()
                    .map(|it| it[2..].split_once(": ").unwrap())
                    .collect(),
                text: lines.join("\n"),
            }
        })
    }

    fn each(&self, key: &str) -> Vec<&'static str> {
        let values = self.expected.iter().filter(|(known, _)| *known == key);
        values.map(|&(_, value)| value).collect()
    }

    fn one(&self, key: &str, usual: &'static str) -> &'static str {
        self.each(key).first().copied().unwrap_or(usual)
    }

    fn options(&self) -> Options {
        let game = self.one("game", "tressette");
        Options::new(Variant::ALL.into_iter().find(|it| it.id() == game).unwrap())
    }

    /// What is read, and what should be.
    fn compared(&self, text: &str) -> (String, String) {
        let read = Preview::of(text, self.options());
        let others = Preview::other_games(text, self.options());
        let asks = text::list(others.iter().map(|it| it.variant().id().to_owned()));
        if !asks.is_empty() || !self.each("asks").is_empty() {
            return (asks, self.one("asks", "no question").into());
        }
        let story = match read.story {
            Ok(story) => story,
            Err(problem) => {
                let said = text::deal_problem(&problem);
                let cause = self.one("refused", "no refusal");
                return (
                    if said.contains(cause) {
                        cause.into()
                    } else {
                        said
                    },
                    cause.into(),
                );
            }
        };
        let (hands, dealer, actions) = match &story.known {
            Known::Deal(game) => {
                let deal = game.current();
                (
                    deal.setup.hands().to_vec(),
                    deal.setup.dealer(),
                    deal.actions.clone(),
                )
            }
            Known::Hand(own) => (vec![own.hand], own.dealer, own.actions.clone()),
        };
        let (deal, names, last) = match self.options().layout().seats {
            3 => (THREE, "Anna, Bruno, Carla", "3"),
            _ => (CLEAN, "Anna, Bruno, Carla, Dino", "4"),
        };
        let dealt = deal
            .lines()
            .map(|line| cards(line.split_once(": ").unwrap().1));
        let dealt: Vec<CardSet> = dealt
            .take(self.one("hands", "4").parse().unwrap())
            .collect();
        let name = |name: &String| {
            if name.is_empty() {
                "?".into()
            } else {
                name.clone()
            }
        };
        let found = (
            hands == dealt && self.each("refused").is_empty(),
            story.title,
            text::list(story.names.iter().map(name)),
            (dealer.index() + 1).to_string(),
            text::list(actions.iter().map(Action::to_string)),
            read.unread,
        );
        let wanted = (
            true,
            self.one("title", ""),
            self.one("names", names),
            self.one("dealer", last),
            self.one("play", ""),
            self.each("unread"),
        );
        (format!("{found:?}"), format!("{wanted:?}"))
    }
}

fn assert_every_note_is_read(changed: impl Fn(&str) -> String) {
    let faults = Case::all().filter_map(|case| {
        let text = changed(&case.text);
        let (found, wanted) = case.compared(&text);
        (found != wanted).then(|| format!("{text}\n  read: {found}\nwanted: {wanted}"))
    });
    let faults: Vec<String> = faults.collect();
    assert!(
        faults.is_empty(),
        "{} of them:\n{}",
        faults.len(),
        faults.join("\n\n")
    );
}

#[test]
fn every_note_of_the_corpus_is_read_as_its_writer_meant() {
    assert!(Case::all().count() > 80);
    assert_every_note_is_read(str::to_owned);
    assert_every_note_is_read(|text| format!("\u{feff}{}", text.replace('\n', " \r\n\r\n")));
}

#[test]
fn a_chats_heading_on_every_line_changes_nothing() {
    for heading in [
        "[12/03/26, 21:15] Marco: ",
        "\u{200e}[21:15, 12.3.2026.] Barba Ive: ",
        "3/12/26, 9:15\u{202f}PM - +39 333 123 4567: ",
    ] {
        let case = Case {
            expected: vec![
                ("title", "Venerdì"),
                ("dealer", "2"),
                ("play", "3b, 2b, 4b, 5b"),
                ("unread", "Che mano!"),
            ],
            text: format!("Venerdì\n{CLEAN}\nMazzo: Bruno\nPrima presa: 3b 2b 4b 5b\nChe mano!"),
        };
        let lines: Vec<String> = case
            .text
            .lines()
            .map(|line| format!("{heading}{line}"))
            .collect();
        let (found, wanted) = case.compared(&lines.join("\n"));
        assert_eq!(found, wanted, "{heading}");
    }
}

const REMARKS: [&str; 12] = [
    "Secondo me Anna doveva uscire di asso di denari",
    "Che mano, ragazzi!",
    "Bruno dà sempre le carte male",
    "Nota: re di coppe",
    "Anna aveva tre, due e asso di denari",
    "Era meglio il 7 di coppe",
    "Ci ha fatto perdere due punti",
    "Why did Carla keep the ace of swords?",
    "Good lead",
    "Dino should have played the 2 of clubs",
    "Mislim da je Ana trebala tući dujom dinari",
    "Tko je kriv?",
];

proptest! {
    #![proptest_config(crate::rules::tests::seeded_cases(256))]

    #[test]
    fn remarks_anywhere_change_nothing_and_each_is_pointed_at(
        remarks in prop::collection::vec((0..REMARKS.len(), 1..9usize), 1..4),
        leaves_a_hand_out: bool,
    ) {
        let clean = format!("Al bar\n{CLEAN}\nDealer: Dino\nPresa 1: 3d 7d 4d 5d\nPresa 2: 2d Kd");
        let mut lines: Vec<&str> = clean.lines().collect();
        lines.retain(|line| !leaves_a_hand_out || !line.starts_with("Dino"));
        for &(remark, at) in &remarks {
            lines.insert(at.min(lines.len()), REMARKS[remark]);
        }
        let found = Preview::of(&lines.join("\n"), Options::new(Variant::Tressette));
        prop_assert_eq!(found.story, read(&clean), "{}", lines.join("\n"));
        lines.retain(|line| REMARKS.contains(line));
        prop_assert_eq!(found.unread, lines);
    }
}
