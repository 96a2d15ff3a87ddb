use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use strum::{IntoEnumIterator, VariantArray, VariantNames};

use super::*;
use crate::{
    cards::{CardSet, MAX_SEATS, Rank, Seat, Suit},
    coach::{
        Course, Difficulty, Event, Habit, Lesson, Part, Practice, Reason, Row, Skill, Tactic,
        Topic, Verdict,
    },
    friends::{self, Phrase, Trouble},
    play::{Level, Mannerism, Pace, Town},
    rules::{Action, Bid, Choice, Signal, SweepKind, Variant, tests::each_option},
    stage::{Mood, Role},
};

/// The texts that the code names by putting a family and a member together.
fn families() -> Vec<(&'static str, Vec<String>)> {
    fn all<T: ToString>(members: impl IntoIterator<Item = T>) -> Vec<String> {
        members
            .into_iter()
            .map(|member| member.to_string())
            .collect()
    }
    fn ids<T: Copy + Into<&'static str>>(members: &[T]) -> Vec<String> {
        all(members.iter().map(|&member| member.into()))
    }
    let settings = || Variant::ALL.into_iter().flat_map(Variant::settings);
    let presets = || {
        all(Variant::ALL
            .into_iter()
            .flat_map(Variant::presets)
            .map(|preset| preset.id))
    };
    let choices = settings()
        .flat_map(|(_, offered)| *offered)
        .filter(|choice| !matches!(choice, Choice::Number(_)));
    let suits = Pack::ALL.into_iter().flat_map(|pack| {
        Suit::ALL.map(|suit| format!("{}-{}", names::suits_of(pack), suit.letter()))
    });
    let words = || {
        all(Bid::WORDS
            .map(Bid::word)
            .into_iter()
            .chain(Signal::ALL.map(Signal::word))
            .chain(["monte"]))
    };
    let sweeps = [
        SweepKind::Cappotto,
        SweepKind::Cappottone,
        SweepKind::Stramazzo,
        SweepKind::Stramazzone,
    ];
    let reactions = Mood::VARIANTS
        .iter()
        .flat_map(|mood| Seat::all(MAX_SEATS).map(move |seat| format!("{}-{seat}", mood.id())));
    let course_steps = || Course::ALL.into_iter().flat_map(|course| course.steps);
    let parts = course_steps().flat_map(|step| step.parts);
    let pages = parts
        .filter(|it| matches!(it, Part::Read(..)))
        .map(|it| it.id());
    let by_game = [
        "game",
        "pitch",
        "counting",
        "rules-deal",
        "rules-score",
        "rules-advice",
    ];
    let mut families = vec![
        ("suit", all(suits.clone())),
        ("of-suit", all(suits)),
        ("pack", all(Pack::ALL.map(Pack::id))),
        ("pack-about", all(Pack::ALL.map(Pack::id))),
        ("bot-name", all(Seat::all(MAX_SEATS))),
        ("reaction", reactions.collect()),
        ("level", all(Level::ALL)),
        ("level-about", all(Level::ALL)),
        ("word", words()),
        ("meaning", words()),
        ("meaning", all(["rank", "points"])),
        ("role", ids(Role::VARIANTS)),
        ("tactic", all(Tactic::iter().map(<&str>::from))),
        ("sweep", all(sweeps.map(SweepKind::word))),
        ("sweep-about", all(sweeps.map(SweepKind::word))),
        ("setting", all(settings().map(|(setting, _)| setting.key()))),
        ("about", all(settings().map(|(setting, _)| setting.key()))),
        ("choice", all(choices)),
        ("preset", presets()),
        ("preset-about", presets()),
        ("pace", all(Pace::ALL.map(Pace::id))),
        ("glossary", all(GLOSSARY)),
        ("difficulty", all(Difficulty::ALL.map(Difficulty::id))),
        ("lesson", all(Topic::ALL.map(Topic::id))),
        ("lesson-about", all(Course::other_lessons().map(Topic::id))),
        ("course-step", all(course_steps().map(|step| step.id))),
        ("course-read", all(pages)),
        ("course-deal", ids(Practice::VARIANTS)),
        ("drill-ask", ids(Skill::VARIANTS)),
        ("drill-why", ids(Skill::VARIANTS)),
        ("drill-watch", ids(&[Skill::Left, Skill::Top])),
        ("drill-row", ids(Row::VARIANTS)),
        (
            "step",
            all(lesson_steps().map(|(topic, step)| format!("{}-{step}", topic.id()))),
        ),
        (
            "reason",
            all(Reason::iter()
                .map(Reason::id)
                .filter(|&id| id != "this-trick" && id != "all-alike")),
        ),
        ("event", all(Event::iter().map(<&str>::from))),
        ("principle", all(Event::iter().map(<&str>::from))),
        ("tells", all(Signal::ALL.map(Signal::word))),
        ("town", ids(Town::VARIANTS)),
        ("mannerism", ids(Mannerism::VARIANTS)),
        ("habit", ids(Habit::VARIANTS)),
        ("habit-about", ids(Habit::VARIANTS)),
        ("verdict", all(Verdict::VARIANTS)),
        ("verdict-about", all(Verdict::VARIANTS)),
        ("phrase", ids(Phrase::VARIANTS)),
        ("relay-trouble", ids(Trouble::VARIANTS)),
        ("group-fault", ids(friends::group::Fault::VARIANTS)),
        ("cheat", ids(friends::Cheat::VARIANTS)),
        ("theme", ids_in("src/web/platform/settings.rs", "Theme")),
        ("notice", ids_in("src/web/platform/notices.rs", "Notice")),
    ];
    families.extend(by_game.map(|family| (family, all(Variant::ALL))));
    families
}

fn lesson_steps() -> impl Iterator<Item = (Topic, &'static str)> {
    let steps = |topic| {
        Lesson::new(topic)
            .unwrap()
            .steps
            .into_iter()
            .map(move |step| (topic, step.id))
    };
    Topic::ALL.into_iter().flat_map(steps)
}

fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

/// The ids of an enum of the page, which native tests cannot call.
fn ids_in(path: &str, name: &str) -> Vec<String> {
    let source = read(path);
    let body = source
        .split_once(&format!("enum {name} {{"))
        .unwrap()
        .1
        .split_once('}')
        .unwrap()
        .0;
    let variants = body
        .lines()
        .filter_map(|line| line.trim().strip_suffix(','))
        .filter(|line| !line.starts_with('/'));
    let dashed = |c: char| {
        if c.is_uppercase() {
            format!("-{}", c.to_lowercase())
        } else {
            c.into()
        }
    };
    variants
        .map(|variant| variant.chars().map(dashed).collect::<String>().split_off(1))
        .collect()
}

/// All the program's source but its tests.
fn source(folder: &Path) -> String {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let text = |path: &Path| match path.extension() {
        None => source(path),
        Some(extension) if extension == "rs" => read(path),
        Some(_) => String::new(),
    };
    paths
        .filter(|path| path.file_stem().is_some_and(|stem| stem != "tests"))
        .map(|path| text(&path))
        .collect()
}

/// Each text's id, with the variables that it uses.
fn texts(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let (mut texts, mut id) = (BTreeMap::new(), "");
    for line in language
        .source()
        .lines()
        .filter(|line| !line.starts_with('#'))
    {
        if line.starts_with(|c: char| c.is_ascii_lowercase()) {
            id = line.split(' ').next().unwrap();
            assert!(
                texts.insert(id, BTreeSet::new()).is_none(),
                "{id} is defined twice in {language:?}"
            );
        }
        let variables = line
            .split('$')
            .skip(1)
            .filter_map(|rest| rest.split(' ').next());
        if let Some(used) = texts.get_mut(id) {
            used.extend(variables);
        }
    }
    texts
}

#[test]
fn every_language_parses_and_has_the_same_texts_with_the_same_variables() {
    for language in Language::ALL {
        let errors = FluentResource::try_new(language.source().into())
            .err()
            .map(|(_, errors)| errors);
        assert_eq!(errors, None, "{language:?}");
        let (english, own) = (texts(Language::En), texts(language));
        for id in english.keys().chain(own.keys()) {
            assert_eq!(
                own.get(id),
                english.get(id),
                "{id} in {language:?} and in English"
            );
        }
    }
}

#[test]
fn no_text_is_missing_or_unused() {
    let source = source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let in_family = |(family, members): (&str, Vec<String>)| -> Vec<String> {
        members
            .iter()
            .map(|member| format!("{family}-{member}"))
            .collect()
    };
    let mut named: BTreeSet<String> = families().into_iter().flat_map(in_family).collect();
    for call in ["t!(", "about("] {
        for (at, _) in source.match_indices(call) {
            let (before, arguments) = (&source[..at], &source[at + call.len()..]);
            let Some((start, rest)) = arguments.split_once('"') else {
                continue;
            };
            let is_call = !before.ends_with(|c: char| c.is_alphanumeric() || c == '_' || c == '`');
            let id_is_next = if call == "t!(" {
                start.trim().is_empty()
            } else {
                !start.contains([')', '{', ';'])
            };
            named.extend(
                rest.split('"')
                    .next()
                    .filter(|_| is_call && id_is_next)
                    .map(str::to_owned),
            );
        }
    }
    let defined = texts(Language::En);
    let missing: Vec<_> = named
        .iter()
        .filter(|id| !defined.contains_key(id.as_str()))
        .collect();
    let is_used =
        |id: &str| named.contains(id) || id.contains('-') && source.contains(&format!("\"{id}\""));
    let is_a_games_own = |id: &str| {
        let usual = |game: Variant| id.strip_suffix(&format!("-{game}"));
        Variant::ALL.into_iter().filter_map(usual).any(is_used)
    };
    let unused = defined
        .keys()
        .filter(|id| !is_used(id) && !is_a_games_own(id));
    let unused: Vec<_> = unused.collect();
    assert_eq!((missing, unused), (vec![], vec![]), "missing, then unused");
}

#[test]
fn every_table_has_its_rules_in_every_language() {
    for language in Language::ALL {
        choose(language, Pack::Neapolitan);
        for options in Variant::ALL.into_iter().flat_map(each_option) {
            let parts = ["deal", "score", "advice"]
                .map(|part| format!("rules-{part}-{}", options.variant()));
            let tricks = with_options("rules-tricks", &options);
            let lines = options
                .choices()
                .map(|(setting, _)| about(&options, setting));
            for text in parts
                .iter()
                .map(|id| with_options(id, &options))
                .chain(lines)
                .chain([tricks])
            {
                assert!(
                    !text.contains('⟨'),
                    "{text} in {language:?} for {options:?}"
                );
            }
        }
        assert!(
            GLOSSARY
                .iter()
                .all(|word| of("glossary", word).contains(": ")),
            "{language:?}"
        );
    }
}

#[test]
fn every_reason_instruction_and_lesson_step_can_be_said_in_every_language() {
    let actions = [
        "3d",
        "busso 3d",
        "pass",
        "monte",
        "call 3d",
        "give 4d",
        "discard",
        "discard 4d",
        "take",
        "take 3d",
        "trumps d",
        "bid K",
        "bid 70",
        "ace 4d",
    ];
    for language in Language::ALL {
        choose(language, Pack::French);
        let tendencies =
            Event::iter().flat_map(|it| [Reason::Usually(it), Reason::Likelier(it, 6, 2)]);
        let reasons = Reason::iter()
            .chain(tendencies)
            .chain(Tactic::iter().map(Reason::Tactic))
            .map(reason);
        let instructions = actions.map(|action| instruction(action.parse::<Action>().unwrap()));
        let steps = lesson_steps().map(|(topic, step)| lesson_step(topic, step));
        for text in reasons.chain(instructions).chain(steps) {
            assert!(
                text.ends_with(['.', '?']) && !text.contains('⟨'),
                "{text} in {language:?}"
            );
        }
    }
}

#[test]
fn decimals_are_rounded_and_written_as_the_language_does() {
    choose(Language::En, Pack::Neapolitan);
    assert_eq!(
        [5.96, -0.04, -0.46, -12.0].map(decimal),
        ["6.0", "0.0", "−0.5", "−12.0"]
    );
    choose(Language::It, Pack::Neapolitan);
    assert_eq!(decimal(6.25), "6,3");
}

#[test]
fn a_sentence_rounds_points_as_a_player_would() {
    choose(Language::En, Pack::Neapolitan);
    assert_eq!(
        [0.3, 0.6, 0.8, 2.7].map(roughly),
        [
            "less than half a point",
            "about half a point",
            "about one point",
            "about 3 points"
        ]
    );
    choose(Language::Hr, Pack::Neapolitan);
    assert_eq!([2.2, 4.6].map(roughly), ["oko 2 punta", "oko 5 punata"]);
    choose(Language::It, Pack::Neapolitan);
    for (game, points, said) in [
        (
            Variant::Tressette,
            6.2,
            "Con le prese dovreste fare circa 6 punti.",
        ),
        (
            Variant::Traversone,
            0.6,
            "Rischi di prendere circa un punto.",
        ),
        (Variant::Terziglio, 1.8, "Dovresti vincere circa 2 punti."),
        (Variant::Terziglio, -1.8, "Rischi di perdere circa 2 punti."),
        (
            Variant::Terziglio,
            -0.2,
            "Dovresti andare più o meno in pari.",
        ),
    ] {
        let options = crate::rules::Options::new(game);
        assert_eq!(expectation(points, &options), said);
    }
}

#[test]
fn card_values_are_given_as_the_game_scores_them() {
    let values = |game| {
        [Rank::Ace, Rank::Three, Rank::Knave, Rank::Seven].map(|it| card_points(it.thirds(), game))
    };
    assert_eq!(values(Variant::Tressette), ["1", "⅓", "⅓", "0"]);
    assert_eq!(values(Variant::Calabrasella), ["3", "1", "1", "0"]);
    for language in Language::ALL {
        for pack in Pack::ALL {
            choose(language, pack);
            for game in Variant::ALL {
                let (text, is_of_35) = (about_cards(game), game == Variant::Calabrasella);
                // The Triestine knave is marked 11.
                let (values, marks) = text.trim_end().rsplit_once('\n').unwrap();
                assert_eq!(values.contains("35"), is_of_35, "{text}");
                let is_of_120 = game.id().starts_with("briscola");
                assert_eq!(values.contains("120"), is_of_120, "{text}");
                assert_eq!(values.contains("11"), !is_of_35 && !is_of_120, "{text}");
                assert!(
                    marks.contains(&format!(" {} ", index(Rank::Knight))),
                    "{text}"
                );
            }
        }
    }
}

#[test]
fn each_value_of_a_house_rule_has_its_own_explanation() {
    for language in Language::ALL {
        choose(language, Pack::Neapolitan);
        for variant in Variant::ALL {
            for &(setting, offered) in variant.settings() {
                let line = |&choice| {
                    about(
                        &crate::rules::Options::new(variant).with(setting, choice),
                        setting,
                    )
                };
                let lines: BTreeSet<String> = offered.iter().map(line).collect();
                assert_eq!(lines.len(), offered.len(), "{setting:?} in {language:?}");
            }
        }
    }
}

#[test]
fn cards_are_named_after_the_pack_in_use() {
    let knight = "Qs".parse().unwrap();
    for (language, neapolitan, french) in [
        (Language::En, "knight of swords", "queen of spades"),
        (Language::It, "cavallo di spade", "donna di picche"),
        (Language::Hr, "konj špada", "dama pik"),
    ] {
        for (pack, name) in [(Pack::Neapolitan, neapolitan), (Pack::French, french)] {
            choose(language, pack);
            assert_eq!(card(knight), name);
            assert_eq!(
                CardSet::PACK
                    .iter()
                    .map(card)
                    .collect::<BTreeSet<_>>()
                    .len(),
                40
            );
        }
    }
}

#[test]
fn an_italian_sentence_gives_a_card_its_article() {
    let play = |card: &str| instruction(card.parse().unwrap());
    choose(Language::It, Pack::Neapolitan);
    assert_eq!(
        ["Ad", "Qs"].map(play),
        ["Gioca l’asso di denari.", "Gioca il cavallo di spade."]
    );
    choose(Language::It, Pack::French);
    assert_eq!(
        ["7c", "Qs"].map(play),
        ["Gioca il sette di cuori.", "Gioca la donna di picche."]
    );
}

#[test]
fn a_croatian_sentence_puts_a_card_in_the_accusative() {
    choose(Language::Hr, Pack::Neapolitan);
    assert_eq!(
        ["3d", "Js"].map(|card| instruction(card.parse().unwrap())),
        ["Igraj tricu dinara.", "Igraj fanta špada."]
    );
}

#[test]
fn the_browsers_first_known_language_is_chosen() {
    let best = |tags: &[&str]| Language::best_for(tags.iter().map(ToString::to_string));
    assert_eq!(best(&["de-CH", "IT-ch", "en"]), Language::It);
    assert_eq!(best(&["hr"]), Language::Hr);
    assert_eq!(best(&["hrx", "ja", ""]), Language::En);
}
