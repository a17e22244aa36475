//! The choices that a link carries from view to view.

use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};
pub use tchoukaillon_wording::Lang;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub speed: Speed,
    /// `None` follows the browser.
    pub lang: Option<Lang>,
    /// `None` follows the last choice. See [`Shell::has_furigana`](crate::Shell::has_furigana).
    pub furigana: Option<bool>,
    pub embed: Embed,
    /// Whether the board is waiting to come into sight, to play then.
    pub autoplays: bool,
    /// Whether Build waits for a guess before it marks the next pit.
    pub asks_first: bool,
}

impl Settings {
    pub fn is_embedded(self) -> bool {
        self.embed != Embed::No
    }
}

/// What a frame in somebody's page shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(ascii_case_insensitive)]
pub enum Embed {
    #[default]
    #[strum(serialize = "0")]
    No,
    #[strum(serialize = "1")]
    View,
    #[strum(serialize = "board")]
    Board,
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    EnumString,
    IntoStaticStr,
    VariantArray,
    VariantNames,
)]
pub enum Speed {
    #[strum(serialize = "0.25")]
    Quarter,
    #[strum(serialize = "0.5")]
    Half,
    #[default]
    #[strum(serialize = "1")]
    Normal,
    #[strum(serialize = "2")]
    Double,
    #[strum(serialize = "4")]
    Fourfold,
    #[strum(serialize = "16")]
    Sixteenfold,
}

impl Speed {
    pub fn factor(self) -> f64 {
        match self {
            Self::Quarter => 0.25,
            Self::Half => 0.5,
            Self::Normal => 1.0,
            Self::Double => 2.0,
            Self::Fourfold => 4.0,
            Self::Sixteenfold => 16.0,
        }
    }
}
