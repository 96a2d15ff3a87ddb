use super::*;
use crate::{
    play::Level,
    rules::{Choice, Setting},
};

const LINK: &str = "#/new/tressette?seed=42&level=expert&pace=fast&target=31";

#[test]
fn a_link_reads_and_writes_the_same() {
    let options = Options::new(Variant::Tressette).with(Setting::Target, Choice::Number(31));
    let link = Link {
        options,
        seed: Some(42),
        level: Some(Level::Expert),
        pace: Some(Pace::Fast),
    };
    assert_eq!(
        (Link::parse(LINK), link.to_string()),
        (Ok(link), LINK.to_owned())
    );

    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for variant in Variant::ALL.into_iter().cycle().take(200) {
        let link = Link {
            options: Options::random(variant, &mut rng),
            seed: Some(rng.random()),
            level: None,
            pace: None,
        };
        assert_eq!(Link::parse(&link.to_string()), Ok(link));
    }
}

#[test]
fn what_chat_apps_add_changes_nothing() {
    let endings = [
        ".",
        ",",
        "!",
        "?",
        ")",
        ").",
        "]",
        ">",
        "\"",
        "'",
        "…",
        "%E2%80%A6",
        "%29",
        "%20",
        "/",
        "*",
        "_",
        "%E2%80%8B",
        "&utm_source=whatsapp&utm_medium=social",
        "?fbclid=IwAR0-x_y",
        "?igsh=MTc4=",
        "&",
        "#",
        ".?utm_source=x",
        "&utm_source=a&utm_source=b",
    ];
    for clean in [LINK, "#/new/tressette-due?seed=42", "#/new/traversone"] {
        let rewritten = [
            clean.replace('&', "&amp;"),
            clean.to_uppercase(),
            clean.replace('?', "%3F").replace('=', "%3D"),
        ];
        for text in endings
            .iter()
            .map(|ending| format!("{clean}{ending}"))
            .chain(rewritten)
        {
            assert_eq!(Link::parse(&text).unwrap().to_string(), clean, "{text}");
        }
    }
}

#[test]
fn a_bad_link_names_its_fault() {
    let fault = |query: &str| Link::parse(&format!("#/new/{query}")).unwrap_err();
    assert_eq!(fault("scopa?seed=1"), LinkError::Game("scopa".into()));
    assert_eq!(fault(""), LinkError::Game(String::new()));
    for seed in ["", "-1", "1.5", "abc", "1e3", "18446744073709551616"] {
        assert_eq!(
            fault(&format!("tressette?seed={seed}")),
            LinkError::Seed(seed.into())
        );
    }
    assert_eq!(fault("tressette?level=god"), LinkError::Level("god".into()));
    assert_eq!(fault("tressette?pace=warp"), LinkError::Pace("warp".into()));
    assert_eq!(
        fault("tressette?seed=1&seed=2"),
        LinkError::Repeated("seed".into())
    );
    assert!(
        fault("tressette?target=22")
            .to_string()
            .contains("cannot be \"22\"")
    );
    assert!(
        fault("traversone?sweeps=off")
            .to_string()
            .contains("no option \"sweeps\"")
    );
    assert_eq!(fault(&"x".repeat(4_000)), LinkError::TooLong);
}

#[test]
fn whatever_survives_mutation_writes_a_link_with_the_same_meaning() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let texts = (0..20_000).map(|_| String::from_utf8_lossy(&mutated(LINK, &mut rng)).into_owned());
    let links: Vec<Link> = texts.filter_map(|text| Link::parse(&text).ok()).collect();
    assert!(links.len() > 1_000);
    links
        .into_iter()
        .for_each(|link| assert_eq!(Link::parse(&link.to_string()), Ok(link)));
}
