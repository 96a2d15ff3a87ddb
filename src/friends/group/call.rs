//! The link to a group's voice or video call, on whatever service its members use.

use serde::{Deserialize, Serialize};

const MAX_CALL: usize = 300;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Call(String);

impl Call {
    /// Finds the one `https://` link in a message.
    pub fn find(message: &str) -> Option<Call> {
        let words = message.split_whitespace();
        let links = words.filter_map(|word| word.get(word.find("https://")?..));
        let [link] = links.collect::<Vec<_>>()[..] else {
            return None;
        };
        link.trim_end_matches(|c| ".,;!?)>\"'".contains(c))
            .to_owned()
            .try_into()
            .ok()
    }

    pub fn link(&self) -> &str {
        &self.0
    }

    /// Where it leads, which is shown because any member can set it.
    pub fn host(&self) -> &str {
        let rest = self.0.strip_prefix("https://").unwrap_or_default();
        rest.split(['/', '?', '#']).next().unwrap_or_default()
    }
}

impl TryFrom<String> for Call {
    type Error = &'static str;

    fn try_from(link: String) -> Result<Call, &'static str> {
        let call = Call(link);
        let is_of_host = |c: char| c.is_ascii_alphanumeric() || ".-:".contains(c);
        let is_sound = call.0.len() <= MAX_CALL
            && call.0.chars().all(|c| c.is_ascii_graphic())
            && call.host().contains('.')
            && call.host().chars().all(is_of_host);
        is_sound.then_some(call).ok_or("not an https link")
    }
}

#[test]
fn a_call_is_one_https_link_whose_host_is_plain() {
    let call = Call::find("Join us: (https://meet.example.org/abc?x=1).").unwrap();
    assert_eq!(
        (call.link(), call.host()),
        ("https://meet.example.org/abc?x=1", "meet.example.org")
    );
    for message in [
        "javascript:alert(1)",
        "http://a.test",
        "https://a.test@b.test",
        "https://a.test https://b.test",
        "https://",
    ] {
        assert_eq!(Call::find(message), None, "{message}");
    }
    assert!(serde_json::from_str::<Call>(r#""javascript:a.b""#).is_err());
}
