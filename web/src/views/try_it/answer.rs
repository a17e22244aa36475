use tchoukaillon::{Board, Pit, Row};
use tchoukaillon_state::app::Action;
use tchoukaillon_state::link::View;
use tchoukaillon_state::puzzle::Answer;
use tchoukaillon_state::stage::Scene;
use yew::prelude::*;

use crate::parts::illustration;
use crate::text::{Moves, Stones};
use crate::ui::{Ui, tag, when, words};

#[derive(Properties, PartialEq)]
pub struct AnswerCardProps {
    pub ui: Ui,
    pub row: Row,
}

/// What one turn can do with the starting row.
#[component]
pub fn AnswerCard(AnswerCardProps { ui, row }: &AnswerCardProps) -> Html {
    let text = ui.text;
    let Answer { line, overfull, short } = Answer::of(row);
    let pits: Vec<String> = line.iter().map(Pit::to_string).collect();
    let length = line.len() as u64;
    let winner = row.winning_board();
    let verdict =
        winner.map_or_else(|| text.it_does_not_clear().into(), |board| text.it_clears(board));
    let chain = if line.is_empty() {
        text.no_chain().into()
    } else {
        text.longest_chain(Moves(length), Stones(length))
    };
    let stuck = [
        (!overfull.is_empty()).then(|| text.stuck_overfull(&overfull)),
        (!short.is_empty()).then(|| text.stuck_short(&short)),
        (!overfull.is_empty()).then(|| text.one_last_stone().into()),
    ];
    let stuck: Vec<&str> = stuck.iter().flatten().map(String::as_str).collect();
    html! {
        <section class="answer card" aria-live="polite" aria-label={text.answer()}>
            {words("h2", "", verdict)}
            {words("p", "", chain)}
            <p class="best-line" data-best-line={pits.join(",")} tabindex={(!line.is_empty()).then_some("0")}>{pits.join(" ")}</p>
            {when(!line.is_empty(), || ui.button(text.watch_chain(), Action::Play).html())}
            {when(!stuck.is_empty(), || words("p", "", text.join(&stuck)))}
            {when(winner.is_none(), || winning_instead(ui, Board::new(row.stones())))}
        </section>
    }
}

fn winning_instead(ui: &Ui, board: Board) -> Html {
    let name = ui.text.winning_board_of(board);
    let counts =
        Row::try_from(board).map(|row| row.to_string().replace(',', " ")).unwrap_or_default();
    tag(
        "div",
        "instead",
        [
            tag(
                "p",
                "",
                [
                    ui.anchor(ui.to(View::Try, board)).around(name.clone()),
                    words("span", "counts", counts),
                ],
            ),
            illustration(ui.text, &Scene::winning(board), None, name),
        ],
    )
}
