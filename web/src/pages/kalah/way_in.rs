//! What a visitor can do here, and what is worth knowing before the first move.

use tchoukaillon::Board;
use tchoukaillon_app::course::Exercise;
use tchoukaillon_app::pages::kalah::{Action, Opening, SetupAction, is_unfair};
use tchoukaillon_app::route::{LearnRoute, Opponent, Route};
use tchoukaillon_kalah::Position;
use yew::prelude::*;

use crate::components::{Button, Link, Phrased, nothing};
use crate::hooks::{use_dispatcher, use_shell, use_text};
use crate::platform::random::seed;
use crate::platform::screen;

#[derive(Properties, PartialEq)]
pub struct WaysInProps {
    pub opponent: Opponent,
}

#[component]
pub fn WaysIn(&WaysInProps { opponent }: &WaysInProps) -> Html {
    let (text, dispatcher) = (use_text(), use_dispatcher());
    let is_friend = opponent == Opponent::Friend;
    let computer = if is_friend { Opponent::default() } else { opponent };
    let ways = [
        (text.play_the_computer(), Some(!is_friend), Action::SetOpponent(computer)),
        (text.play_a_friend(), Some(is_friend), Action::SetOpponent(Opponent::Friend)),
        (text.get_best_move(), None, SetupAction::Toggle.into()),
    ];
    html! {
        <div class="ways-in" role="group" aria-label={text.ways_in()}>
            for (label, is_chosen, action) in ways {
                <button
                    type="button"
                    aria-pressed={is_chosen.map(|is_chosen| is_chosen.to_string())}
                    onclick={dispatcher.with(move |_| action.clone())}
                >
                    <Phrased text={label} />
                </button>
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct BeforeAGameProps {
    pub board: Board,
    pub start: Position,
}

#[component]
pub fn BeforeAGame(&BeforeAGameProps { board, start }: &BeforeAGameProps) -> Html {
    let (text, dispatcher) = (use_text(), use_dispatcher());
    let is_unfair = *use_memo(start, |&start| start.rules().has_long_turns() && is_unfair(start));
    let saved = use_shell().keeper.saved().clone();
    let is_newcomer = !saved.has_played && saved.progress.of(Exercise::REAL_BOARD).is_none();
    let start_fairly = dispatcher.with(|()| {
        screen::focus_main_board();
        Action::NewGame(Some(Opening::Random), seed())
    });
    html! {
        <>
            if is_unfair {
                <div class="row notice">
                    <p><Phrased text={text.first_player_wins()} /></p>
                    <Button label={text.fair_start()} on_press={start_fairly} />
                </div>
            }
            if is_newcomer {
                <p class="newcomer">
                    {text.never_played()}{" "}
                    <Link to={Route::Learn(LearnRoute::of(Exercise::REAL_BOARD, board))}>
                        <Phrased text={text.play_on_a_board()} />
                    </Link>
                </p>
            } else {
                {nothing()}
            }
        </>
    }
}
