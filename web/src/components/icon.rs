use yew::prelude::*;

/// Drawn, because fonts disagree about arrows and some turn them into emoji.
#[derive(Clone, Copy, PartialEq)]
pub enum Icon {
    First,
    Back,
    Forward,
    Last,
    StoneBack,
    Play,
    Pause,
    Minus,
    Plus,
    Link,
    Share,
    Unfold,
    Close,
    Delete,
}

impl Icon {
    pub fn html(self) -> Html {
        let path = match self {
            Self::First => "M6 6v12M17 6l-6 6 6 6",
            Self::Back => "M19 12H6M11 6l-6 6 6 6",
            Self::Forward => "M5 12h13M13 6l6 6-6 6",
            Self::Last => "M18 6v12M7 6l6 6-6 6",
            Self::StoneBack => "M10 7l-5 5 5 5M13 12a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
            Self::Play => "M7 5v14l12-7z",
            Self::Pause => "M7 5h2v14h-2zM15 5h2v14h-2z",
            Self::Minus => "M6 12h12",
            Self::Plus => "M6 12h12M12 6v12",
            Self::Link => {
                "M9 15l6-6M11 6l1-1a4.9 4.9 0 0 1 7 7l-1 1M13 18l-1 1a4.9 4.9 0 0 1-7-7l1-1"
            }
            Self::Share => "M12 15V4M8 7l4-4 4 4M5 12v8h14v-8",
            Self::Close => "M6 6l12 12M18 6L6 18",
            Self::Delete => "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
            Self::Unfold => "M7 10l5 5 5-5",
        };
        let solid = matches!(self, Self::Play | Self::Pause).then_some("solid");
        html! {
            <svg class={classes!("icon", solid)} viewBox="0 0 24 24" aria-hidden="true">
                <path d={path} />
            </svg>
        }
    }
}
