//! The kinds of reason, and the lesson that teaches each.

use strum::IntoStaticStr;
use tchoukaillon_kalah::{Reason, Rules, Way};

use crate::course::Lesson;

/// What a reason is about. The page's hooks hold these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Topic {
    Left,
    Captured,
    Sown,
    Win,
    Ended,
}

impl Topic {
    pub fn of(reason: Reason) -> Self {
        match reason.way() {
            _ if matches!(reason, Reason::EndedTooSoon(_)) => Self::Ended,
            Some(Way::Sown) => Self::Sown,
            Some(Way::Captured) => Self::Captured,
            Some(Way::Left) => Self::Left,
            None => Self::Win,
        }
    }
}

pub fn lesson_for(reason: Reason, rules: Rules) -> Option<&'static Lesson> {
    Lesson::named(match (Topic::of(reason), reason) {
        (Topic::Left, _) => "keep",
        (Topic::Ended, _) => "count",
        (Topic::Captured, Reason::Missed(_)) => "capture",
        (Topic::Captured, _) => "guard",
        _ if rules.has_long_turns() => "avalanche",
        (Topic::Sown, _) => "kalah",
        (Topic::Win, Reason::MissedWin) => "spot",
        (Topic::Win, _) => "spoil",
    })
}
