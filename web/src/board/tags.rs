//! The small plates that mark a pit: its worth, its numbers in a path, and a stone too many.

use itertools::Itertools;
use tchoukaillon_stage::{Hollow, Layout, Marks, Meaning, Rect, Worth};

use super::lettering::Lettering;
use crate::i18n::Text;

/// A pit that a path visits more often shows its first numbers, and an ellipsis.
const MOST_NUMBERS: usize = 3;

/// The page and a picture draw the same tags.
pub struct Tag {
    pub rect: Rect,
    pub lettering: Lettering,
    pub kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// It takes the colour of its pit's ring.
    Worth {
        ring: Option<Meaning>,
        is_proved: bool,
    },
    Path,
    /// The stone that would overfill a pit.
    Excess,
}

pub fn tags(text: Text, layout: &Layout, marks: &Marks) -> Vec<Tag> {
    let tag = |words: String, rect: Rect, kind: Kind| {
        let room = Rect { width: rect.width - 0.2 * rect.height, ..rect };
        Tag { rect, lettering: Lettering::fitted(words, room, 0.72 * rect.height), kind }
    };
    let of_hollow = |hollow: &Hollow| {
        let worth = marks.worth(hollow.place).filter(|_| !marks.hides_worths).map(|worth| {
            let kind = Kind::Worth { ring: marks.ring(hollow.place), is_proved: worth.is_proved };
            tag(worth_words(text, worth), layout.worth_tag(hollow), kind)
        });
        let path = path_words(&marks.numbers(hollow.place)).map(|words| {
            let rect = layout.path_tag(hollow, words.chars().count());
            tag(words, rect, Kind::Path)
        });
        let excess = (marks.ring(hollow.place) == Some(Meaning::Overfilled))
            .then(|| tag("+1".into(), layout.path_tag(hollow, 3), Kind::Excess));
        worth.into_iter().chain(path).chain(excess)
    };
    layout.hollows.iter().flat_map(of_hollow).collect()
}

fn worth_words(text: Text, Worth { value, is_proved, .. }: Worth) -> String {
    let about = if is_proved { "" } else { "≈" };
    format!("{about}{}", text.pit_value(value))
}

fn path_words(numbers: &[usize]) -> Option<String> {
    match numbers.len() {
        0 => None,
        1..=MOST_NUMBERS => Some(numbers.iter().join(",")),
        _ => Some(numbers[..MOST_NUMBERS - 1].iter().join(",") + "…"),
    }
}
