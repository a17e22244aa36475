use itertools::Itertools;
use tchoukaillon::{Board, Pit, Row};
use tchoukaillon_app::Showing;
use tchoukaillon_app::pages::try_it::Action;
use tchoukaillon_app::route::{Route, View};
use tchoukaillon_app::solitaire::{Chain, WinningScene};
use yew::prelude::*;

use crate::board::BoardView;
use crate::components::{Button, Link, Narration, Phrased};
use crate::hooks::{use_dispatcher, use_text};
use crate::platform::screen;

#[derive(Properties, PartialEq)]
pub struct AnswerProps {
    pub row: Row,
}

/// What one turn can do with a row.
#[component]
pub fn Answer(AnswerProps { row }: &AnswerProps) -> Html {
    let text = use_text();
    let chain = Chain::of(row);
    let sentence = text.answer_to(row, &chain);
    let board = Board::new(row.stones());
    html! {
        <section class="answer chain" aria-live="polite" aria-label={text.answer()}>
            <h2><Phrased text={sentence.lead} /></h2>
            <p><Phrased text={sentence.rest} /></p>
            <BestLine moves={chain.moves.clone()} />
            if row.winning_board().is_none() {
                <p><Phrased text={text.leftovers(&chain)} /></p>
                <p>
                    <Link to={Route::start(View::Try, board)}>{text.winning_board_of(text.say(board))}</Link>
                </p>
                <BoardView
                    showing={Showing::still(WinningScene::of(board).scene())}
                    illustrates={text.winning_board_of(text.say(board))}
                />
            }
        </section>
    }
}

/// The answer in place of the sentence under the board, which is all that Present shows.
#[component]
pub fn NarratedAnswer(AnswerProps { row }: &AnswerProps) -> Html {
    let (text, chain) = (use_text(), Chain::of(row));
    html! {
        <Narration sentence={text.answer_to(row, &chain)}>
            <BestLine moves={chain.moves} />
        </Narration>
    }
}

#[derive(Properties, PartialEq)]
struct BestLineProps {
    moves: Vec<Pit>,
}

#[component]
fn BestLine(BestLineProps { moves }: &BestLineProps) -> Html {
    let text = use_text();
    let watch = use_dispatcher().with(|()| {
        screen::bring_into_sight(screen::MAIN_BOARD);
        Action::PlayChain
    });
    html! {
        <>
            <p
                class="best-line"
                data-best-line={moves.iter().join(",")}
                tabindex={(!moves.is_empty()).then_some("0")}
                translate="no"
            >
                {moves.iter().join(" → ")}
            </p>
            if !moves.is_empty() {
                <Button class="primary" label={text.watch_chain()} on_press={watch} />
            }
        </>
    }
}
