use tchoukaillon_state::link::Choice;
use yew::prelude::*;

use super::use_handle;
use crate::browser::document;
use crate::text::Text;

/// Keeps the tab's title and the document's language current.
#[hook]
pub fn use_title(text: Text, title: String) {
    use_handle((text, title), |(text, title)| {
        document().set_title(title);
        if let Some(root) = document().document_element() {
            let _ = root.set_attribute("lang", text.0.name());
        }
    });
}
