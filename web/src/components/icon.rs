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
    More,
    Sound,
    Row,
    TwoRows,
    Book,
    Pi,
    Unfold,
    Close,
    Delete,
    List,
    Backspace,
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
            Self::More => {
                "M4 12a1 1 0 1 0 2 0a1 1 0 1 0-2 0m7 0a1 1 0 1 0 2 0a1 1 0 1 0-2 0m7 0a1 1 0 1 0 2 0a1 1 0 1 0-2 0"
            }
            Self::Sound => "M4 10v4h3l5 4V6l-5 4zM16 9a4 4 0 0 1 0 6M18.5 6.5a8 8 0 0 1 0 11",
            Self::Row => "M6 7h12a5 5 0 0 1 0 10H6A5 5 0 0 1 6 7zM6.5 12h.1M11 12h.1M17 10.5v3",
            Self::TwoRows => {
                "M6 5h12a4 4 0 0 1 4 4v6a4 4 0 0 1-4 4H6a4 4 0 0 1-4-4V9a4 4 0 0 1 4-4zM6 10v4M18 10v4M10 9.5h.1M14 9.5h.1M10 14.5h.1M14 14.5h.1"
            }
            Self::Book => "M12 7C10 5 6 5 3 5v13c3 0 7 0 9 2c2-2 6-2 9-2V5c-3 0-7 0-9 2v13",
            Self::Pi => "M4 8c1-2 2-2 3-2h13M9 6c0 6 0 10-2 13M15 6v10c0 3 3 4 4 1",
            Self::Close => "M6 6l12 12M18 6L6 18",
            Self::Delete => "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
            Self::List => "M5 7h0M9 7h10M5 12h0M9 12h10M5 17h0M9 17h10",
            Self::Backspace => "M9 5h12v14H9l-7-7zM12 9l6 6M18 9l-6 6",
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
