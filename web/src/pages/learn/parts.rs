//! The places that the lesson player leaves for a task to fill.

use tchoukaillon_app::pages::learn::{Learn, Standing, State};
use yew::Html;

/// From the top down. The sentence stands between the figure and the inputs.
#[derive(Default)]
pub struct Parts {
    /// For a task whose figure takes the board's place.
    pub hides_board: bool,
    pub under_pits: Html,
    pub figure: Option<Html>,
    /// In an essay, what changes the figure once there is a guess.
    pub slider: Html,
    /// How it is answered, if not on the board.
    pub inputs: Html,
}

/// The value of the hook `data-outcome`.
pub fn outcome(model: &Learn) -> &'static str {
    match model.state() {
        State::Settled(Standing::Won) if model.is_passed() => "cleared",
        State::Settled(Standing::Lost) => "over",
        State::Settled(_) | State::Moving(_) => "playing",
    }
}
