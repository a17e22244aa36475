use tchoukaillon_state::link::Link;
use yew::prelude::*;

use crate::browser;
use crate::hooks::use_slot;
use crate::text::Text;
use crate::ui::{Button, Ui, list, outside_link, tag, when, words};

#[derive(Properties, PartialEq)]
pub struct FooterProps {
    pub ui: Ui,
    pub link: Link,
}

#[component]
pub fn Footer(FooterProps { ui, link }: &FooterProps) -> Html {
    let text = ui.text;
    let keys_open = use_slot(false);
    if link.embed {
        let full = browser::address(&Link { embed: false, ..link.clone() });
        return tag("footer", "", [outside_link(full, text.full_app())]);
    }
    tag(
        "footer",
        "",
        [
            Button::toggle(text.keys(), &keys_open).html(),
            words("p", "", text.about()),
            outside_link("https://oeis.org".into(), text.credit()),
            when(keys_open.get(), || shortcuts(text)),
        ],
    )
}

fn shortcuts(text: Text) -> Html {
    let shortcuts: [(&[&'static str], &'static str); 6] = [
        (&["←", "→"], text.key_moves()),
        (&["Shift ←", "Shift →"], text.key_stones()),
        (&["Space"], text.key_play()),
        (&["Home", "End"], text.key_ends()),
        (&["Tab", "Enter"], text.key_try()),
        (&["+", "−"], text.key_plot()),
    ];
    let entry = |(keys, meaning): (&[&'static str], &'static str)| {
        list([
            tag("dt", "", keys.iter().map(|&key| words("kbd", "", key))),
            words("dd", "", meaning),
        ])
    };
    tag("dl", "keys card", shortcuts.map(entry))
}
