//! Work in format 2 holds the place that its question had then. Some have since moved.

use super::Work;

pub(super) fn in_todays_place(exercise: &str, mut work: Work) -> Work {
    let acts = work.acts.len();
    let (question, dropped) = match (exercise, work.question) {
        // One turn of 18 moves is now four questions. Any move but the last made was right.
        ("capture", 3) => match acts {
            0..=1 => (3, 0),
            2..=6 => (4, 1),
            7..=12 => (5, 6),
            _ => (6, 12),
        },
        ("ramps", question @ (3 | 4)) => (question + 2, 0),
        ("circle", 1) => (2, 0),
        // It now has other numbers, so a guess at the old ones means nothing.
        ("circle", 2) => (3, acts),
        ("circle", 3) => (6, 0),
        ("circle", 4) => (8, 0),
        (_, question) => (question, 0),
    };
    work.acts.drain(..dropped);
    Work { question, ..work }
}
