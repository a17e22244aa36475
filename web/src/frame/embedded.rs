use tchoukaillon_app::Action;
use tchoukaillon_app::route::{Route, View};
use yew::prelude::*;

use crate::components::{Link, Phrased, PlayButton};
use crate::hooks::{use_dispatcher, use_shell, use_text};
use crate::platform::history;

#[derive(Properties, PartialEq)]
pub struct EmbeddedProps {
    pub here: Route,
    pub is_board_alone: bool,
    pub is_playing: bool,
}

/// A frame has neither the navigation nor a Back of its own, so its ways out are here.
#[component]
pub fn EmbeddedFooter(
    &EmbeddedProps { ref here, is_board_alone, is_playing }: &EmbeddedProps,
) -> Html {
    let (text, shell, view) = (use_text(), use_shell(), here.view());
    let (first_view, on_control) = (*use_state(|| view), use_dispatcher().with(Action::Control));
    let full_app = history::url(&shell.address(here.clone()).shared(text.0).query());
    html! {
        <footer>
            if is_board_alone && view != View::Try {
                <PlayButton class="primary" {is_playing} {on_control} />
            }
            if !is_board_alone && matches!(view, View::Learn | View::Kalah | View::Sequences) {
                <p><Phrased text={text.may_not_last()} /></p>
            }
            if view != first_view {
                <Link to={Route::start(first_view, here.board())} action={Action::Show(first_view)}>
                    {text.back_to(text.view_name(first_view))}
                </Link>
            }
            <a href={full_app} target="_blank" rel="noopener">{text.full_app()}</a>
        </footer>
    }
}
