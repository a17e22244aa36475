#[path = "../../build/check.rs"]
mod check;
mod furigana;
mod messages;
