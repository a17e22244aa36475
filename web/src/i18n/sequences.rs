//! The Sequences view. What each sequence means is in the catalogue.

use tchoukaillon_app::catalogue::Group;

use super::{Text, grouped};

impl Text {
    /// Short enough for all five to share a phone's width.
    pub fn group_tab(self, group: Group) -> String {
        match group {
            Group::Boards => self.tab_boards(),
            Group::Pits => self.tab_pits(),
            Group::Moves => self.tab_moves(),
            Group::Gaps => self.tab_gaps(),
            Group::Array => self.tab_array(),
        }
    }

    pub fn group_name(self, group: Group) -> String {
        match group {
            Group::Pits => self.group_pits(),
            Group::Array => self.group_array(),
            Group::Boards | Group::Moves | Group::Gaps => self.group_tab(group),
        }
    }

    /// In a unit of which there are at least two.
    pub fn duration(self, seconds: f64) -> String {
        match seconds.round() as u64 {
            0..3 => self.a_moment(),
            seconds @ 3..90 => self.about_seconds(grouped(seconds)),
            seconds @ 90..5_400 => self.about_minutes(grouped((seconds + 30) / 60)),
            seconds => self.about_hours(grouped(seconds.saturating_add(1_800) / 3_600)),
        }
    }
}
