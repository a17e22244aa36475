use tchoukaillon_state::link::Choice;
use yew::prelude::*;

use super::use_handle;
use crate::browser::document;
use crate::text::Text;

/// Keeps the tab's title and the document's language current.
#[hook]
pub fn use_title(text: Text, title: String) {
    use_handle(title, |title| document().set_title(title));
    // On its own, because setting the language restyles the whole page even if it is the same.
    use_handle(text, |text| {
        document().document_element().map(|root| root.set_attribute("lang", text.0.name()))
    });
}
