//! A store that was typed at one end of a row.

const OPENERS: [char; 6] = ['(', '[', '{', '<', '（', '【'];
const CLOSERS: [char; 6] = [')', ']', '}', '>', '）', '】'];
const BARS: [char; 2] = ['|', '｜'];
const LABELS: [&str; 3] = ["store", "大穴", "ゴール"];

/// A text without the count that it sets apart.
pub(super) struct SetApart<'a> {
    pub pits: &'a str,
    /// Whether a label says that it is the store. Brackets or a bar only suggest it.
    pub is_labelled: bool,
}

impl<'a> SetApart<'a> {
    pub fn find(text: &'a str) -> Option<Self> {
        let text = text.trim();
        let labelled = labelled_last(text).or_else(|| labelled_first(text));
        let pits = labelled.or_else(|| in_brackets(text)).or_else(|| behind_a_bar(text))?;
        let pits = pits.trim_matches(|c: char| c.is_whitespace() || ",;|、".contains(c));
        (!pits.is_empty()).then_some(Self { pits, is_labelled: labelled.is_some() })
    }
}

/// Makes `[6][4][2]` and `[6, 4] (0)` into one list. Text of several lines keeps its brackets.
pub(super) fn without_inner_brackets(text: &str) -> String {
    let parts = text.split(|c| OPENERS.contains(&c) || CLOSERS.contains(&c));
    let parts: Vec<&str> =
        parts.map(|part| part.trim_matches([' ', ','])).filter(|part| !part.is_empty()).collect();
    let lists =
        parts.iter().filter(|part| part.chars().count() > 3 || part.contains([' ', ','])).count();
    let is_named = text.trim_start().starts_with(|c: char| c.is_alphabetic() && c != 'x');
    if parts.len() > 1 && lists < 2 && !is_named && !text.trim().contains('\n') {
        parts.join(" ")
    } else {
        text.into()
    }
}

fn labelled_last(text: &str) -> Option<&str> {
    let before =
        without_last_count(text.trim_end_matches(CLOSERS))?.trim_end_matches([' ', ':', '：', '=']);
    let strip = |label: &&str| {
        let (pits, end) = before.split_at_checked(before.len().checked_sub(label.len())?)?;
        end.eq_ignore_ascii_case(label).then(|| pits.trim_end_matches(OPENERS))
    };
    LABELS.iter().find_map(strip)
}

fn labelled_first(text: &str) -> Option<&str> {
    let strip = |label: &&str| {
        let (start, after) = text.split_at_checked(label.len())?;
        let count = after.trim_start_matches([' ', ':', '：', '=']);
        without_first_count(count)
            .filter(|_| start.eq_ignore_ascii_case(label) && !text.contains('\n'))
    };
    LABELS.iter().find_map(strip)
}

/// Not where the count beside it has the same brackets, as each has in `[6][4][2]`.
fn in_brackets(text: &str) -> Option<&str> {
    let around = |(opener, closer): (char, char)| {
        let last = |text| {
            without_last_count(str::trim_end(text).strip_suffix(closer)?)?.strip_suffix(opener)
        };
        let first = |text| {
            without_first_count(str::trim_start(text).strip_prefix(opener)?)?.strip_prefix(closer)
        };
        let at_end = last(text).filter(|pits| last(pits.trim_end_matches([' ', ','])).is_none());
        at_end.or_else(|| {
            first(text).filter(|pits| first(pits.trim_start_matches([' ', ','])).is_none())
        })
    };
    OPENERS.into_iter().zip(CLOSERS).find_map(around)
}

fn behind_a_bar(text: &str) -> Option<&str> {
    let (left, right) = text.split_once(BARS).filter(|(_, right)| !right.contains(BARS))?;
    let is_count = |part: &str| without_first_count(part.trim()) == Some("");
    match (is_count(left), is_count(right)) {
        (false, true) => Some(left),
        (true, false) => Some(right),
        _ => None,
    }
}

fn without_last_count(text: &str) -> Option<&str> {
    Some(text.trim_end_matches(char::is_numeric)).filter(|rest| rest.len() < text.len())
}

fn without_first_count(text: &str) -> Option<&str> {
    Some(text.trim_start_matches(char::is_numeric)).filter(|rest| rest.len() < text.len())
}
