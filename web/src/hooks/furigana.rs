use tchoukaillon_wording::furigana;
use yew::prelude::*;

/// Whether the kanji in this part of the page are given their readings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Furigana(pub bool);

impl Furigana {
    /// A reading is only for the eye: it is not spoken, translated or copied.
    pub fn over(self, words: &str) -> Html {
        if !self.0 {
            return words.into();
        }
        let piece = |(piece, reading): (&str, Option<&str>)| match reading {
            Some(reading) => html! {
                <ruby>{piece}<rt aria-hidden="true" translate="no">{reading}</rt></ruby>
            },
            None => piece.into(),
        };
        furigana::pieces(words).map(piece).collect()
    }

    /// For lettering that is too small to carry readings: they take the place of the kanji.
    pub fn instead(self, words: &str) -> String {
        furigana::pieces(words)
            .map(|(piece, reading)| reading.filter(|_| self.0).unwrap_or(piece))
            .collect()
    }
}

#[hook]
pub fn use_furigana() -> Furigana {
    use_context().unwrap_or_default()
}
