//! All wording. Each phrase lists every language, so a missing one does not compile.

/// Declares phrases as methods of [`Text`]. One with arguments is a format string,
/// and each argument is first put into words by [`Say`].
macro_rules! phrases {
    ($($name:ident $(($($arg:ident: $kind:ty),+))? { en: $en:literal, ja: $ja:literal })*) => {
        impl $crate::text::Text {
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
            // The compiler checks the names here, but one shared `fill` is a smaller download.
            let _ = (format_args!($en), format_args!($ja));
            $crate::text::fill(self.pick($en, $ja), &[$((stringify!($arg), $arg)),+])
        }
    };
}

mod data;
mod errors;
mod guide;
mod play;
mod say;
mod sequences;
mod shell;

pub use say::{Moves, Pits, Say, Stones, grouped};
use tchoukaillon_state::link::Lang;

/// The wording of one language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text(pub Lang);

impl Text {
    pub fn say(self, value: impl Say) -> String {
        value.say(self)
    }

    fn pick<T>(self, en: T, ja: T) -> T {
        match self.0 {
            Lang::En => en,
            Lang::Ja => ja,
        }
    }

    /// Sentences in a row. Japanese puts no space between them.
    pub fn join(self, sentences: &[&str]) -> String {
        sentences.join(self.pick(" ", ""))
    }
}

/// Puts each value where the template has its name in braces.
fn fill(template: &str, values: &[(&str, String)]) -> String {
    let mut filled = String::new();
    for piece in template.split('{') {
        let (name, rest) = piece.split_once('}').unwrap_or(("", piece));
        filled += values.iter().find(|(known, _)| *known == name).map_or("", |(_, value)| value);
        filled += rest;
    }
    filled
}

#[test]
fn braces_in_a_value_stay_text() {
    let values = [("a", "{b}".to_owned()), ("b", "2".to_owned())];
    assert_eq!(fill("{b}: {a}, {b}.", &values), "2: {b}, 2.");
}
