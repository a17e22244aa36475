//! The choice of a start, and what is worth knowing before the first move.

use tchoukaillon::Board;
use tchoukaillon_app::course::Exercise;
use tchoukaillon_app::pages::kalah::{Action, Opening, is_unfair};
use tchoukaillon_app::route::{LearnRoute, Route};
use tchoukaillon_kalah::Position;
use yew::prelude::*;

use crate::components::{Button, Link, Phrased};
use crate::hooks::{use_dispatcher, use_shell, use_text};
use crate::platform::random::seed;
use crate::platform::screen;

#[derive(Properties, PartialEq)]
pub struct BeforeAGameProps {
    pub board: Board,
    pub start: Position,
    pub opening: Opening,
}

#[component]
pub fn BeforeAGame(&BeforeAGameProps { board, start, opening }: &BeforeAGameProps) -> Html {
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
                        {text.play_on_a_board()}
                    </Link>
                </p>
            }
            <section class="card" aria-label={text.choose_a_start()}>
                <Openings {opening} />
            </section>
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct OpeningsProps {
    /// The one that New game lays out.
    pub opening: Opening,
    #[prop_or_default]
    pub on_choice: Callback<()>,
}

#[component]
pub fn Openings(OpeningsProps { opening: current, on_choice }: &OpeningsProps) -> Html {
    let (text, dispatcher) = (use_text(), use_dispatcher());
    let button = |opening: Opening| {
        let on_choice = on_choice.clone();
        let on_press = dispatcher.with(move |()| {
            on_choice.emit(());
            Action::NewGame(Some(opening), seed())
        });
        let class = classes!((opening == *current).then_some("chosen"));
        html! { <Button {class} label={text.opening_name(opening)} {on_press} /> }
    };
    html! {
        <div class="openings">
            <div class="row" role="group" aria-label={text.new_game_with()}>
                <span class="note" aria-hidden="true">{text.new_game_with()}</span>
                {for Opening::FULL_BOARDS.map(button)}
            </div>
            <div class="row">{for [Opening::SMALL, Opening::Random].map(button)}</div>
        </div>
    }
}
