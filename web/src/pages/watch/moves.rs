use tchoukaillon::Board;
use tchoukaillon_app::App;
use tchoukaillon_app::pages::{Page, watch};
use tchoukaillon_app::player::Control;
use tchoukaillon_app::solitaire::{BoardRow, BoardStack};
use tchoukaillon_app::timeline::Timeline;
use tchoukaillon_jobs::Cache;
use yew::prelude::*;

use crate::components::{SaveMoves, Stack, nothing, stack_png};
use crate::hooks::{use_dispatcher, use_shell, use_text};
use crate::i18n::{Text, grouped};
use crate::platform::canvas::Png;

#[derive(Properties, PartialEq)]
pub struct MovesProps {
    pub start: Board,
    pub step: u64,
}

/// The game's boards, row under row. Each is a jump to its move.
#[component]
pub fn MovesCard(&MovesProps { start, step }: &MovesProps) -> Html {
    let (text, shell, dispatcher) = (use_text(), use_shell(), use_dispatcher());
    let stack = use_memo((start, Timeline(start.stones()).block(step)), |_| {
        stack(start, step, &shell.cache)
    });
    let step_of = move |board: Board| start.stones() - board.stones();
    let name = move |row: BoardRow| {
        row.pit_to_play()
            .map(|pit| text.move_entry(grouped(step_of(row.board) + 1), grouped(pit)))
            .unwrap_or_default()
    };
    let on_choose =
        dispatcher.with(move |board| watch::Action::Control(Control::Seek(step_of(board))));
    html! {
        if !stack.rows.is_empty() {
            <section class="card stacked" aria-label={text.the_moves()}>
                <h2>{text.the_moves()}</h2>
                <Stack {stack} current={Board::new(start.stones() - step)} {name} {on_choose} />
                <SaveMoves {picture} />
            </section>
        } else {
            {nothing()}
        }
    }
}

fn stack(start: Board, step: u64, cache: &Cache) -> BoardStack {
    let steps = Timeline(start.stones()).block(step);
    BoardStack::of(steps.map(|step| Board::new(start.stones() - step)), cache)
}

fn picture((text, app): (Text, App)) -> Option<Png> {
    let Page::Watch(model) = &app.page else { return None };
    let (start, step) = (model.route().board, model.shown_step());
    let steps = Timeline(start.stones()).block(step);
    let title = text.moves_range(
        text.winning_board_of(text.say(start)),
        grouped(steps.start + 1),
        grouped(steps.end),
    );
    let name = format!("tchoukaillon-{}-moves.png", start.stones());
    stack_png(text, &stack(start, step, &app.shell.cache).lines(), &title, name)
}
