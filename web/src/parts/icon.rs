use yew::prelude::*;

/// Drawn, because fonts disagree about arrows and some turn them into emoji.
#[derive(Clone, Copy, PartialEq)]
pub enum Icon {
    First,
    BackTwice,
    Back,
    Forward,
    ForwardTwice,
    Last,
    Play,
    Pause,
    Minus,
    Plus,
    Link,
    Share,
}

impl From<Icon> for Html {
    fn from(icon: Icon) -> Self {
        let path = match icon {
            Icon::First => "M6 6v12M17 6l-6 6 6 6",
            Icon::BackTwice => "M11 6l-6 6 6 6M19 6l-6 6 6 6",
            Icon::Back => "M10 7l-5 5 5 5M16 10a2 2 0 1 0 .01 0",
            Icon::Forward => "M14 7l5 5-5 5M8 10a2 2 0 1 0 .01 0",
            Icon::ForwardTwice => "M13 6l6 6-6 6M5 6l6 6-6 6",
            Icon::Last => "M18 6v12M7 6l6 6-6 6",
            Icon::Play => "M7 5v14l12-7z",
            Icon::Pause => "M7 5h2v14h-2zM15 5h2v14h-2z",
            Icon::Minus => "M6 12h12",
            Icon::Plus => "M6 12h12M12 6v12",
            Icon::Link => {
                "M9 15l6-6M11 6l1-1a4.9 4.9 0 0 1 7 7l-1 1M13 18l-1 1a4.9 4.9 0 0 1-7-7l1-1"
            }
            Icon::Share => "M12 15V4M8 7l4-4 4 4M5 12v8h14v-8",
        };
        let solid = matches!(icon, Icon::Play | Icon::Pause);
        html! {
            <svg class={if solid { "icon solid" } else { "icon" }} viewBox="0 0 24 24" aria-hidden="true"><path d={path} /></svg>
        }
    }
}
