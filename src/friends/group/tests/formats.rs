//! Entries, stored groups, links and calendar files.

use super::*;

#[test]
fn a_forged_oversized_or_newer_entry_is_reported_and_loses_nothing() {
    let mut world = World::new(4, 1);
    let (game, now) = (world.play(0, [0, 1, 2, 3]), world.now);
    let before = world.figures(1);
    let mut forged = json!(world.forge(1, now + 9, &Fact::Strike(game.id, true)));
    forged["author"] = json!(world.membership(0).key());
    let oversized = world.forge(0, now, &json!({"note": "x".repeat(MAX_FACT_BYTES)}));
    for entries in [json!([forged]), json!([oversized]), json!([7])] {
        let reader = world.visit();
        world.post(&entries);
        assert_eq!(
            (world.figures(reader), world.view(reader).faults),
            (before.clone(), vec![Fault::Unsound])
        );
        world.relays[0].as_mut().unwrap().pop();
    }
    let newer = world.forge(0, now, &json!({"trophy": 1}));
    world.post(&[&newer]);
    world.close_all();
    world.relays[0] = Some(Vec::new());
    world.open(1);
    let reader = world.visit();
    assert_eq!(
        (world.figures(reader), world.view(reader).faults),
        (before, vec![Fault::Newer])
    );
    assert!(world.devices[reader].log.contains(&newer));
}

#[test]
fn version_1_of_a_stored_group_opens_and_an_import_refuses_a_forged_page() {
    let fixture: Value =
        serde_json::from_str(include_str!("../../../../tests/fixtures/group-1.json")).unwrap();
    let pages = fixture["pages"].as_object().unwrap();
    let log = Vec::from_iter(
        pages
            .values()
            .flat_map(|page| read_page(&page.to_string()).unwrap()),
    );
    let membership: Membership =
        serde_json::from_value(fixture["membership"]["data"].clone()).unwrap();
    let mut session = GroupSession::new(membership.clone(), log, false, 0, secure_rng(1));
    session.duties();
    assert_eq!(session.view().summary, membership.summary);
    assert_eq!(
        (
            membership.summary.present().count(),
            membership.summary.members[2].1.won
        ),
        (4, 1)
    );

    let (name, page) = pages
        .iter()
        .find(|(_, page)| page.to_string().contains("Bruno"))
        .unwrap();
    let import = |text: &str| {
        let name = crate::store::SheetName::read(name).unwrap();
        SheetImport::of(
            &name,
            Some(r#"{"version":1,"data":{}}"#),
            text,
            &[DocumentCheck::of::<Log<LogPage>>()],
        )
    };
    assert!(matches!(
        import(&page.to_string()),
        Ok(SheetImport::Merged(_))
    ));
    let refusal = import(&page.to_string().replace("Bruno", "Bruto")).unwrap_err();
    assert!(refusal.to_string().contains("forged"));
}

#[test]
fn a_damaged_link_says_so() {
    let link = World::new(1, 2).membership(0).link.to_string();
    assert_eq!(
        GroupLink::parse(&link[..link.len() - 9]),
        Err(InvitationError::CutOff)
    );
    assert_eq!(
        GroupLink::parse(&link.replace("/1/", "/1/A")),
        Err(InvitationError::Broken)
    );
    assert_eq!(
        GroupLink::parse(&link.replace("/1/", "/2/")),
        Err(InvitationError::Newer)
    );
    assert_eq!(
        GroupLink::parse(&format!("{link}).")).unwrap().name,
        "I soliti"
    );
}

#[test]
fn a_calendar_file_keeps_a_name_as_text() {
    // 1 January 2027 is a Friday.
    let date = Weekly {
        weekday: 3,
        minute: 21 * 60 + 5,
    };
    let file = calendar_file(date, 20_819, 0, 1, "a;b,c\r\nEND:VEVENT", &"è".repeat(99));
    assert!(
        file.contains("\r\nDTSTART:20270107T210500\r\n")
            && file.contains("SUMMARY:a\\;b\\,c\\nEND:VEVENT\r\n")
    );
    assert!(file.split("\r\n").all(|line| line.len() <= 75));
    assert_eq!(date.next_day(20_825), 20_825);
}
