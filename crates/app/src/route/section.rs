use strum::VariantArray;

use super::View;

/// A group of views, in the order of the navigation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Section {
    Solitaire,
    Play,
    Learn,
    Numbers,
}

impl Section {
    pub fn views(self) -> &'static [View] {
        match self {
            Self::Solitaire => &[View::Watch, View::Build, View::Try],
            Self::Play => &[View::Kalah],
            Self::Learn => &[View::Learn],
            Self::Numbers => &[View::Table, View::Sequences],
        }
    }
}

impl View {
    pub fn section(self) -> Section {
        match self {
            Self::Watch | Self::Build | Self::Try => Section::Solitaire,
            Self::Kalah => Section::Play,
            Self::Learn => Section::Learn,
            Self::Table | Self::Sequences => Section::Numbers,
        }
    }

    /// Whether it can play by itself once a link has opened it.
    pub fn can_autoplay(self) -> bool {
        matches!(self, Self::Watch | Self::Kalah)
    }

    /// Whether its board makes sense with nothing but its sentence.
    pub fn can_stand_alone(self) -> bool {
        matches!(self.section(), Section::Solitaire | Section::Play)
    }
}
