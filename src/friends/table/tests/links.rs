use super::{secure_rng, shortest};
use crate::{
    friends::{
        AddressError, HostLink, HostLinkError, Invitation, InvitationError, MAX_RELAYS,
        RelayAddress, Room,
    },
    play::{Level, Pace},
    rules::Variant,
    store::LinkError,
};

fn relays(text: &str) -> Result<Vec<String>, AddressError> {
    let list = RelayAddress::list(text, MAX_RELAYS)?;
    Ok(list.iter().map(ToString::to_string).collect())
}

fn invitation(name: &str, relays: &str) -> Invitation {
    let relays = RelayAddress::list(relays, MAX_RELAYS).unwrap();
    Room::open(shortest(Variant::Due), name, relays, 0, &mut secure_rng(1)).invitation
}

#[test]
fn an_invitation_reads_the_same_as_apps_pass_it_on() {
    let invitation = invitation("Zio Đuro", "a.test ws://192.168.1.7:7777");
    let link = invitation.to_string();
    let (start, end) = link.split_at(40);
    let forms = [
        link.clone(),
        format!("{link})."),
        format!("{link}/"),
        format!("{link}?utm_source=chat&fbclid=a/b"),
        format!("{link}%22%3E"),
        format!("{start}%0D%0A{end}"),
        format!("{start} {end}"),
        link.replace('-', "%2D").replace('_', "%5F"),
    ];
    for form in forms {
        assert_eq!(Invitation::parse(&form).as_ref(), Ok(&invitation), "{form}");
    }
}

#[test]
fn a_cut_off_damaged_or_newer_invitation_is_told_apart() {
    let link = invitation("Anna", "a.test").to_string();
    for length in Invitation::ROUTE.len()..link.len() {
        assert_eq!(
            Invitation::parse(&link[..length]),
            Err(InvitationError::CutOff),
            "{length}"
        );
    }
    for at in ("#/join/1/".len()..link.len()).filter(|&at| &link[at..=at] != "/") {
        let mut changed = link.clone();
        changed.replace_range(at..=at, if &link[at..=at] == "0" { "1" } else { "0" });
        assert_eq!(
            Invitation::parse(&changed),
            Err(InvitationError::Broken),
            "{at}"
        );
    }
    assert_eq!(
        Invitation::parse(&link.repeat(99)),
        Err(InvitationError::Broken)
    );
    assert_eq!(
        Invitation::parse("#/join/3/anything"),
        Err(InvitationError::Newer)
    );
    assert_eq!(
        Invitation::parse("#/join/1/any/thing"),
        Err(InvitationError::Older)
    );
    let read = |lines: &str| Invitation::read(&[&[7; 16], lines.as_bytes()].concat()).err();
    assert_eq!(read("scopa\nAnna\n\na.test"), Some(InvitationError::Newer));
    assert_eq!(read("tressette\nAnna\n\na b c d e f g h"), None);
    for relays in ["", "a b c d e f g h i", "javascript://x"] {
        assert_eq!(
            read(&format!("tressette\nAnna\n\n{relays}")),
            Some(InvitationError::Broken)
        );
    }
}

#[test]
fn the_longest_invitation_can_be_read() {
    let relays: String = (0..MAX_RELAYS)
        .map(|at| format!("ws://{at}{} ", "a".repeat(199)))
        .collect();
    let longest = invitation(&"🂡".repeat(99), &relays);
    assert!(longest.to_string().len() < 3_000);
    assert_eq!(Invitation::parse(&longest.to_string()), Ok(longest));
}

#[test]
fn relays_read_the_same_however_they_are_typed() {
    let clean = relays("wss://a.test\nws://10.0.0.2:7777/Path");
    assert_eq!(
        clean,
        Ok(vec![
            "wss://a.test".into(),
            "ws://10.0.0.2:7777/Path".into()
        ])
    );
    for typed in [
        "\u{feff}# ours\r\n\r\n A.Test/ \r\n\thttp://10.0.0.2:7777/Path # at home\r\n",
        "WSS://a.test, https://a.test; Ws://10.0.0.2:7777/Path/",
    ] {
        assert_eq!(relays(typed), clean, "{typed}");
    }
    for bad in [
        "ftp://a.test",
        "wss://",
        "wss://good.test@evil.test",
        "wss://wss://twice.test",
        "<b>",
        "wss://аpple.test",
    ] {
        assert_eq!(relays(bad), Err(AddressError::Unreadable(bad.into())));
    }
    assert_eq!(relays("a b c d e f g h i"), Err(AddressError::TooMany(8)));
}

#[test]
fn the_sites_own_list_is_about_ten_secure_relays() {
    let list = RelayAddress::list(include_str!("../../../../static/relays.txt"), 30).unwrap();
    assert!((8..=12).contains(&list.len()));
    assert!(
        list.iter()
            .all(|relay| relay.as_str().starts_with("wss://"))
    );
}

#[test]
fn a_link_that_opens_a_table_names_its_game_and_its_relays() {
    let text = "#/host/tressette?relay=ws://127.0.0.1:7/&amp;relay=ws%3A%2F%2F127.0.0.1%3A8&level=master&pace=fast";
    let HostLink { link, relays } = HostLink::parse(text).unwrap();
    assert_eq!(
        (link.level, link.pace),
        (Some(Level::Master), Some(Pace::Fast))
    );
    let relays: Vec<&str> = relays.iter().map(RelayAddress::as_str).collect();
    assert_eq!(relays, ["ws://127.0.0.1:7", "ws://127.0.0.1:8"]);
    let error = |text| HostLink::parse(text).unwrap_err();
    assert_eq!(
        error("#/host/scopa"),
        HostLinkError::Link(LinkError::Game("scopa".into()))
    );
    assert_eq!(
        error("#/host/tressette?relay=ftp://x"),
        AddressError::Unreadable("ftp://x".into()).into()
    );
    assert_eq!(
        error("#/host/tressette?relay="),
        AddressError::Unreadable(String::new()).into()
    );
}
