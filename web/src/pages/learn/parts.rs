//! The places that the lesson player leaves for a task to fill.

use yew::Html;

/// From the top down. The sentence stands between the figure and the inputs.
#[derive(Default)]
pub struct Parts {
    /// For a task whose figure takes the board's place.
    pub hides_board: bool,
    pub under_pits: Html,
    pub figure: Option<Html>,
    /// How it is answered, if not on the board.
    pub inputs: Html,
}
