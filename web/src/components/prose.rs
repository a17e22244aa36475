//! Text that wraps only where it should.

use itertools::Itertools;
use tchoukaillon_app::settings::Lang;
use tchoukaillon_wording::furigana::is_kanji;
use yew::prelude::*;

use crate::hooks::{Furigana, use_furigana, use_shell, use_text};
use crate::i18n::{Sentence, grouped};

/// Shorter numbers are read at a glance, and need no groups.
const GROUPED_FROM: u64 = 100_000;

/// A longer phrase may not fit a narrow column.
const LONGEST_UNBROKEN: usize = 10;

#[derive(Properties, PartialEq)]
pub struct PhrasedProps {
    pub text: AttrValue,
}

/// Running text. Japanese breaks between phrases, which only Chromium can do by itself.
#[component]
pub fn Phrased(PhrasedProps { text }: &PhrasedProps) -> Html {
    let furigana = use_furigana();
    if use_text().0 != Lang::Ja || text.is_empty() {
        return html! { {text} };
    }
    // A kanji is read with what follows it.
    let is_in_word = |before: &str, after: &str| {
        let is_figure = |c: char| c.is_ascii_alphanumeric() || ",.".contains(c);
        (before.ends_with(is_figure) && after.starts_with(is_figure))
            || (furigana.0 && before.ends_with(is_kanji))
    };
    let phrases = budoux::parse(budoux::models::default_japanese_model(), text).into_iter();
    let phrases =
        phrases.coalesce(|a, b| if is_in_word(&a, &b) { Ok(a + &b) } else { Err((a, b)) });
    html! {
        <span class={classes!("phrased", furigana.0.then_some("with-furigana"))}>
            for phrase in phrases {
                if furigana.0 && phrase.chars().count() <= LONGEST_UNBROKEN {
                    <span class="unbroken">{furigana.over(&phrase)}</span>
                } else {
                    {furigana.over(&phrase)}
                }
                <wbr />
            }
        </span>
    }
}

#[derive(Properties, PartialEq)]
pub struct WithFuriganaProps {
    /// Whether the words within are for a child, who may not have been to the course yet.
    #[prop_or_default]
    pub is_for_a_child: bool,
    pub children: Html,
}

/// Gives readings to the Japanese running text and buttons within it, as the setting says.
#[component]
pub fn WithFurigana(WithFuriganaProps { is_for_a_child, children }: &WithFuriganaProps) -> Html {
    let (text, shell) = (use_text(), use_shell());
    let is_on = shell.has_furigana() || (*is_for_a_child && shell.chosen_furigana().is_none());
    let context = Furigana(text.0 == Lang::Ja && is_on);
    html! { <ContextProvider<Furigana> {context}>{children.clone()}</ContextProvider<Furigana>> }
}

#[derive(Properties, PartialEq)]
pub struct NarrationProps {
    pub sentence: Sentence,
    /// Whether it changes too fast for a screen reader to announce.
    #[prop_or_default]
    pub is_quiet: bool,
    /// What the user might do about it.
    #[prop_or_default]
    pub children: Html,
}

/// The sentence under a board.
#[component]
pub fn Narration(NarrationProps { sentence, is_quiet, children }: &NarrationProps) -> Html {
    let space = use_text().between_sentences();
    html! {
        <div class="narration">
            <p role="status" aria-live={if *is_quiet { "off" } else { "polite" }}>
                <strong><Phrased text={sentence.lead.clone()} /></strong>
                {space}
                <Phrased text={sentence.rest.clone()} />
            </p>
            {children.clone()}
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct DigitsProps {
    pub number: u64,
}

/// A number whose groups of three are set apart by style, so that it copies whole.
#[component]
pub fn Digits(&DigitsProps { number }: &DigitsProps) -> Html {
    if number < GROUPED_FROM {
        return html! { {number} };
    }
    grouped(number).split(',').map(|three| html! { <span class="three">{three}</span> }).collect()
}
