use tchoukaillon::Board;
use tchoukaillon_app::course::{Exercise, Lesson};
use tchoukaillon_app::route::{LearnRoute, Route};
use yew::prelude::*;

use super::link::Link;
use crate::hooks::use_text;

#[derive(Properties, PartialEq)]
pub struct WhyLinkProps {
    pub lesson: &'static Lesson,
    pub board: Board,
}

/// The question that a picture raises, as a link to the lesson that answers it.
#[component]
pub fn WhyLink(&WhyLinkProps { lesson, board }: &WhyLinkProps) -> Html {
    let text = use_text();
    let to = Route::Learn(LearnRoute::of(Exercise::Lesson(lesson), board));
    let label = lesson.argument.as_ref().map_or(lesson.title, |argument| argument.link_label);
    html! { <Link class="why-link" {to}>{label(&text)}</Link> }
}
