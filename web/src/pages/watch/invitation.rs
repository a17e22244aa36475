//! What Watch invites a visitor to do next.

use tchoukaillon::{Board, Row};
use tchoukaillon_app::Action;
use tchoukaillon_app::course::Exercise;
use tchoukaillon_app::route::{LearnRoute, Route, View};
use yew::prelude::*;

use crate::components::{Button, Link, Phrased, WithFurigana};
use crate::hooks::{use_dispatcher, use_text};

/// Offered to someone who has watched a board too large to try.
const BOARD_TO_TRY: Board = Board::new(17);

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
            <Link to={to(Exercise::FIRST)}><Phrased text={text.learn_it()} /></Link>
            <WithFurigana is_for_a_child=true>
                <Link to={to(Exercise::REAL_BOARD)}><Phrased text={text.play_on_a_board()} /></Link>
            </WithFurigana>
        </p>
    }
}

#[derive(Properties, PartialEq)]
pub struct EndingProps {
    pub board: Board,
}

/// The ways on from a board that has been cleared.
#[component]
pub fn Ending(&EndingProps { board }: &EndingProps) -> Html {
    let (text, dispatcher) = (use_text(), use_dispatcher());
    let to_try = if board.stones() <= Row::MAX_STONES { board } else { BOARD_TO_TRY };
    html! {
        <div class="ending">
            <Link class="button primary" to={Route::start(View::Try, to_try)}>
                <Phrased text={text.now_you_try()} />
            </Link>
            <Button label={text.add_stone()} is_single=true on_press={dispatcher.on(Action::Nudge(1))} />
        </div>
    }
}
