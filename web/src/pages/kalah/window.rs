//! What the window has room for. `kalah.css` has the same sizes.

use tchoukaillon_app::route::KalahLayout;
use yew::prelude::*;

use crate::hooks::{use_media_query, use_shell};

/// Whether there is room beside the board.
#[hook]
pub fn use_is_wide() -> bool {
    use_media_query("(min-width: 60rem)")
}

/// A frame's shape is its host's choice, and says nothing of how the reader holds their phone.
#[hook]
pub fn use_fitting_layout() -> KalahLayout {
    let is_tall = use_media_query("(max-width: 44rem) and (orientation: portrait)");
    let is_embedded = use_shell().settings.is_embedded();
    if is_tall && !is_embedded { KalahLayout::Upright } else { KalahLayout::Wide }
}
