//! Sheets for a class: a board and a table, a few puzzles, the three questions, and the answers.

use std::ops::RangeInclusive;

use tchoukaillon::{Board, Pit};
use tchoukaillon_app::course::{Arrangement, Exercise, Puzzle, Task};
use tchoukaillon_stage::FEWEST_PITS;
use yew::prelude::*;

use super::why::WhyWorksheet;
use crate::components::Phrased;
use crate::hooks::use_text;
use crate::i18n::{Text, grouped};

const TABLE: RangeInclusive<u64> = 1..=12;

/// The rows of the table that come filled in.
const EXAMPLES: u64 = 2;

#[component]
pub fn Worksheet() -> Html {
    let text = use_text();
    html! {
        <div class="printout worksheet">
            <section>
                <NameLine />
                <h2>{text.worksheet_title()}</h2>
                <p><Phrased text={text.worksheet_rules()} /></p>
                <div class="blank-board">
                    for pit in pits() {
                        <span>{text.pit_label(grouped(pit))}</span>
                    }
                    <span>{text.store()}</span>
                </div>
                <h3>{text.fill_the_table()}</h3>
                {table(text, EXAMPLES)}
            </section>
            <section>
                <NameLine />
                <h2>{text.puzzles()}</h2>
                <ol>{for Puzzle::printed().map(|printed| puzzle(text, printed, false))}</ol>
            </section>
            <section>
                <NameLine />
                <WhyWorksheet is_answered=false />
            </section>
            <section class="answer-sheet">
                <h2>{text.worksheet_answers()}</h2>
                <p><Phrased text={text.table_answer()} /></p>
                {table(text, *TABLE.end())}
                <ol>{for Puzzle::printed().map(|printed| puzzle(text, printed, true))}</ol>
            </section>
            <section><WhyWorksheet is_answered=true /></section>
        </div>
    }
}

/// Heads each sheet that is handed in.
#[component]
fn NameLine() -> Html {
    let text = use_text();
    html! { <p class="pupil">{text.pupils_name()}</p> }
}

/// From left to right.
fn pits() -> impl Iterator<Item = Pit> {
    (1..=FEWEST_PITS).rev().filter_map(Pit::new)
}

fn headings(text: Text) -> Html {
    pits().map(|pit| html! { <th scope="col">{text.pit_label(grouped(pit))}</th> }).collect()
}

fn cells(count: impl Fn(Pit) -> Option<u64>) -> Html {
    pits().map(|pit| html! { <td>{count(pit)}</td> }).collect()
}

fn table(text: Text, filled: u64) -> Html {
    html! {
        <table>
            <thead><tr><th scope="col">{text.stones()}</th>{headings(text)}</tr></thead>
            <tbody>
                for stones in TABLE {
                    <tr>
                        <th scope="row">{stones}</th>
                        {cells(|pit| (stones <= filled).then(|| Board::new(stones).stones_in(pit)))}
                    </tr>
                }
            </tbody>
        </table>
    }
}

fn puzzle(text: Text, puzzle: Puzzle, is_answered: bool) -> Html {
    let Task::Arrange(answer, arrangement) = puzzle.task() else { return Html::default() };
    let start = arrangement.start(answer);
    let count = |pit: Pit| match arrangement {
        _ if is_answered => Some(answer.stones_in(pit)),
        Arrangement::Empty => None,
        _ => (!arrangement.hides(pit)).then(|| start.stones_in(pit)),
    };
    html! {
        <li>
            <h3>{text.exercise_title(Exercise::Puzzle(puzzle))}</h3>
            if !is_answered {
                <p><Phrased text={text.printed_puzzle(answer, arrangement)} /></p>
            }
            <table>
                <thead><tr>{headings(text)}</tr></thead>
                <tbody><tr>{cells(count)}</tr></tbody>
            </table>
        </li>
    }
}
