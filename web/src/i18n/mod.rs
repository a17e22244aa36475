//! All wording. Each phrase lists every language, so a missing one does not compile.

/// Declares phrases as methods of [`Text`]. One with arguments is a format string,
/// and each argument is first put into words by [`Say`].
macro_rules! phrases {
    ($($name:ident $(($($arg:ident: $kind:ty),+))? { en: $en:literal, ja: $ja:literal })*) => {
        impl $crate::i18n::Text {
            $(phrases!(@one $name $(($($arg: $kind),+))? $en $ja);)*
        }
    };
    (@one $name:ident $en:literal $ja:literal) => {
        pub fn $name(self) -> &'static str {
            self.pick($en, $ja)
        }
    };
    (@one $name:ident ($($arg:ident: $kind:ty),+) $en:literal $ja:literal) => {
        pub fn $name(self, $($arg: $kind),+) -> String {
            $(let $arg = self.say($arg);)+
            self.pick(format_args!($en), format_args!($ja)).to_string()
        }
    };
}

mod animation;
mod background;
mod board;
mod build;
mod catalogue;
mod charts;
mod clues;
mod errors;
mod export;
pub mod furigana;
mod kalah;
mod kalah_analysis;
mod kalah_caption;
mod kalah_review;
mod kalah_setup;
mod learn;
mod making;
mod numbers;
mod panel;
mod say;
mod sequences;
mod shell;
mod table;
mod try_it;
mod watch;

pub use numbers::{compact, decimal, grouped, rounded};
pub use say::{Moves, Pits, Say, Steps, Stones};
use tchoukaillon_app::settings::Lang;

/// The wording of one language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text(pub Lang);

impl Text {
    pub fn say(self, value: impl Say) -> String {
        value.say(self)
    }

    /// Sentences in a row. Japanese puts no space between them.
    pub fn join(self, sentences: &[&str]) -> String {
        sentences.join(self.pick(" ", ""))
    }

    fn pick<T>(self, en: T, ja: T) -> T {
        match self.0 {
            Lang::En => en,
            Lang::Ja => ja,
        }
    }
}

/// What the page says under a board: a headline, and the reason for it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sentence {
    pub lead: String,
    pub rest: String,
}

impl Sentence {
    pub fn new(lead: impl Into<String>, rest: impl Into<String>) -> Self {
        Self { lead: lead.into(), rest: rest.into() }
    }
}
