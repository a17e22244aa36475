//! What is written on a board, and how large. The page and a picture agree on it.

use itertools::Itertools;
use tchoukaillon_stage::{Hollow, Layout, Marks, Place, Plan, Rect, Side};

use crate::hooks::Furigana;
use crate::i18n::{Stones, Text, grouped, rounded};

/// About how wide a digit is, as a share of the font size.
const DIGIT_WIDTH: f64 = 0.6;
const SIGN_WIDTH: f64 = 0.85;
const SMALLEST_FONT: f64 = 6.5;

/// A pit at least this wide has room for the word "pit" too.
const ROOMY_PITCH: f64 = 32.0;

#[derive(PartialEq)]
pub struct Lettering {
    pub words: String,
    /// The font size, in pixels.
    pub size: f64,
}

impl Lettering {
    pub fn count(layout: &Layout, hollow: &Hollow, stones: u64) -> Self {
        // Counts of one or two digits are all alike, and leave a clear space between them.
        let largest = (0.72 * hollow.count.height).min(0.53 * layout.pitch);
        match hollow.place {
            Place::Supply => Self::fitted("∞".into(), hollow.count, largest),
            Place::Gap => Self::fitted("…".into(), hollow.count, largest),
            Place::Pit(..) | Place::Store(_) | Place::Past => {
                Self::number(stones, hollow.count, largest)
            }
        }
    }

    /// In place of a count that is withheld.
    pub fn unknown(layout: &Layout, hollow: &Hollow) -> Self {
        Self { words: "?".into(), ..Self::count(layout, hollow, 0) }
    }

    pub fn label(text: Text, layout: &Layout, hollow: &Hollow) -> Self {
        let largest = (0.74 * hollow.label.height).min(0.48 * layout.pitch);
        // Beside a count, a bare number would read as part of it.
        let is_roomy = layout.pitch >= ROOMY_PITCH || layout.is_upright;
        let fitted = |words: &str| Self::fitted(words.into(), hollow.label, largest);
        match hollow.place {
            Place::Pit(_, pit) if is_roomy && pit.get() < 100 => {
                fitted(&text.pit_label(grouped(pit)))
            }
            Place::Pit(_, pit) => Self::number(pit.get(), hollow.label, largest),
            Place::Store(_) | Place::Supply => fitted(&text.store()),
            Place::Past => fitted(&text.past()),
            Place::Gap => fitted(""),
        }
    }

    /// In kana, where kanji would need readings.
    pub fn spelled(self, furigana: Furigana, room: Rect) -> Self {
        Self::fitted(furigana.instead(&self.words), room, self.size)
    }

    /// The fullest form of a number that can still be read.
    fn number(number: u64, room: Rect, largest: f64) -> Self {
        let fitted = |words: String| Self::fitted(words, room, largest);
        let mut exact = [grouped(number), number.to_string()].into_iter().map(fitted);
        exact
            .find(|form| form.size >= SMALLEST_FONT.min(largest) || number < 10_000)
            .unwrap_or_else(|| fitted(rounded(number)))
    }

    pub fn fitted(words: String, room: Rect, largest: f64) -> Self {
        Self { size: largest.min(0.94 * room.width / ems(&words)), words }
    }

    /// The plate behind a ringed count: a disc, unless the number is too long for one.
    pub fn plate(&self, room: Rect) -> Rect {
        let height = (1.25 * self.size).max(self.size + 3.0);
        let width = ((ems(&self.words) + 0.45) * self.size).min(room.width).max(height);
        Rect::around(room.centre(), width, height)
    }
}

/// About how wide some words are, as a multiple of the font size.
fn ems(words: &str) -> f64 {
    let em = |letter: char| match letter {
        '≈' | '+' | '−' => SIGN_WIDTH,
        ..'\u{3000}' => DIGIT_WIDTH,
        _ => 1.0,
    };
    words.chars().map(em).sum()
}

/// A hollow and what it holds, for a screen reader.
pub fn spoken(text: Text, plan: &Plan, place: Place, stones: u64) -> String {
    let hollow = match place {
        Place::Pit(_, pit) => text.pit_holding(grouped(pit), text.say(Stones(stones))),
        Place::Store(_) => text.store_holding(text.say(Stones(stones))),
        Place::Supply => text.store_endless(),
        Place::Past => text.past_holding(text.say(Stones(stones))),
        Place::Gap => text.gap(),
    };
    match place.side() {
        _ if !plan.has_two_rows() => hollow,
        Side::Near => text.on_near_side(hollow.to_lowercase()),
        Side::Far => text.on_far_side(hollow.to_lowercase()),
    }
}

/// What a screen reader adds for a hollow's marks.
pub fn spoken_marks(text: Text, marks: &Marks, place: Place) -> String {
    let ring = marks.ring(place).map(|meaning| text.ring_meaning(meaning).to_owned());
    let worth = marks.worth(place).map(|worth| text.worth_spoken(worth));
    let numbers = Some(marks.numbers(place)).filter(|numbers| !numbers.is_empty());
    let path = numbers.map(|numbers| text.in_path(numbers.iter().join(", ")));
    [ring, worth, path].into_iter().flatten().collect()
}
