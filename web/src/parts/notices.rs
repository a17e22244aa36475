//! The two ways the app speaks up: narration and errors.

use tchoukaillon::Board;
use tchoukaillon_state::app::{Action, Notice};
use yew::prelude::*;

use crate::text::Text;
use crate::ui::{Ui, tag, when, words};

/// A headline and its explanation. A screen reader hears each change, unless `quiet`.
pub fn narration(text: Text, (lead, rest): (String, String), quiet: bool) -> Html {
    html! {
        <p class="narration" role="status" aria-live={if quiet { "off" } else { "polite" }}>
            <strong>{lead}</strong>{text.join(&["", &rest])}
        </p>
    }
}

pub fn alert(id: Option<&'static str>, content: Html) -> Html {
    html! { <div class="alert" role="alert" {id}>{content}</div> }
}

pub fn notices(ui: &Ui, notices: &[Notice]) -> Html {
    let text = ui.text;
    let message = |notice: &Notice| match notice {
        Notice::Link(fault) => text.link_fault(fault),
        Notice::AtLimit => text.at_limit(Board::MAX),
        Notice::Edit(error) => {
            text.about_field(text.board(), &text.parse_row_error((*error).into()))
        }
    };
    when(!notices.is_empty(), || {
        let messages = tag("div", "", notices.iter().map(|notice| words("p", "", message(notice))));
        tag(
            "div",
            "notices",
            [alert(None, messages), ui.button(text.close(), Action::Dismiss).html()],
        )
    })
}
