use tchoukaillon::Board;
use tchoukaillon_app::course::Unit;
use tchoukaillon_app::course::why::Lesson;
use tchoukaillon_app::route::{LearnRoute, Route};
use yew::prelude::*;

use super::link::Link;
use crate::hooks::use_text;

#[derive(Properties, PartialEq)]
pub struct WhyLinkProps {
    pub lesson: Lesson,
    pub board: Board,
}

/// The question that a picture raises, as a link to the lesson that answers it.
#[component]
pub fn WhyLink(&WhyLinkProps { lesson, board }: &WhyLinkProps) -> Html {
    let text = use_text();
    let to = Route::Learn(LearnRoute::of(Unit::Lesson(lesson.into()), board));
    html! { <Link class="why-link" {to}>{text.why_link(lesson)}</Link> }
}
