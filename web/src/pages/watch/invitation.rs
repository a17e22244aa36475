use tchoukaillon::Board;
use tchoukaillon_app::course::Exercise;
use tchoukaillon_app::route::{LearnRoute, Route};
use yew::prelude::*;

use crate::components::Link;
use crate::hooks::use_text;

#[derive(Properties, PartialEq)]
pub struct InvitationProps {
    pub board: Board,
    pub class: Classes,
}

/// The ways in for a newcomer.
#[component]
pub fn Invitation(InvitationProps { board, class }: &InvitationProps) -> Html {
    let text = use_text();
    let to = |exercise| Route::Learn(LearnRoute::of(exercise, *board));
    html! {
        <p class={classes!("invitation", class.clone())}>
            <span>{text.new_to_this()}</span>
            <Link to={to(Exercise::FIRST)}>{text.learn_it()}</Link>
            <Link to={to(Exercise::REAL_BOARD)}>{text.play_on_a_board()}</Link>
        </p>
    }
}
