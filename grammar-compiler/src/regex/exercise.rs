//! What the fuzzer and the random tests do with text that may be a regex.

use highlight_runtime::support::Budget;
use highlight_runtime::support::regex::Subject;
use highlight_runtime::support::unicode::decode;

use super::{Matcher, Regex};

/// See [`crate::testing::exercise_oniguruma`].
pub(crate) fn exercise_oniguruma(source: &str, line: &[u8]) {
    let text = line.split(|&byte| byte == b'\n').next().unwrap_or(line);
    for parsed in [Regex::oniguruma(source), Regex::oniguruma_with_slots(source)] {
        match parsed {
            Ok(regex) => [regex.ascii_only(), regex].iter().for_each(|regex| try_everywhere(regex, text)),
            Err(error) => assert!(source.get(error.range.clone()).is_some(), "{source}: {error:?}"),
        }
    }
}

fn try_everywhere(regex: &Regex, text: &[u8]) {
    let slots = vec![&text[..text.len() % 3]; regex.slots().len()];
    let (first_bytes, can_match_empty) = (regex.first_bytes(), regex.can_match_empty());
    let (mut matcher, mut budget) = (Matcher::default(), Budget::for_line(text.len()));
    let next_start = |&at: &usize| decode(&text[at..]).map(|(_, len)| at + len);
    for at in std::iter::successors(Some(0), next_start) {
        let subject = Subject { text, has_line_feed: true, anchor: Some(at), is_first_line: true };
        let Some(end) = matcher.run(regex, &subject, at, &slots, &mut budget) else { continue };
        let case = || format!("{regex:?} at {at} of {}", text.escape_ascii());
        assert!(first_bytes.contains(*text.get(at).unwrap_or(&b'\n')), "{}", case());
        assert!(end > at || (end == at && can_match_empty), "{}", case());
        let mut places = (0..=regex.group_count()).filter_map(|group| matcher.group(group));
        assert!(places.all(|place| place.start <= place.end && place.end <= subject.end()), "{}", case());
    }
}
