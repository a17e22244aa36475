//! Why: that one row wins, that remainders give it, and that π comes out.

/// A message whose numbers are worked out from the boards, in the order in which it takes them.
macro_rules! filled {
    ($message:path, $($number:expr),+) => {
        |messages| $message(messages, $(tchoukaillon_wording::grouped($number)),+)
    };
}

mod circle;
mod ramps;
mod remainders;
mod unique;

pub use ramps::RAMPS;
pub use remainders::REMAINDERS;
pub use unique::UNIQUE;

use super::diagram::{Answer, Diagram};
use super::lesson::Lesson;
use super::task::Task;

pub(super) static LESSONS: &[&Lesson] = &[&UNIQUE, &REMAINDERS, &RAMPS, &circle::CIRCLE];

const fn guess(diagram: Diagram, choices: &'static [Answer], answer: Answer) -> Task {
    Task::Guess { diagram, choices, answer }
}
