//! What a component draws when it has nothing to show.

use yew::Html;

/// An empty text, which holds the component's place. With no node there, Yew 0.23 panics if
/// the sibling before it arrives in the same redraw in which the sibling after it leaves.
pub fn nothing() -> Html {
    Html::from("")
}
