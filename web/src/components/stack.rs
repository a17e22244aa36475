//! Boards as rows of numbers, one under another, with the pit to sow marked.

use std::rc::Rc;

use tchoukaillon::Board;
use tchoukaillon_app::solitaire::{BoardRow, BoardStack, StackLine};
use tchoukaillon_stage::{Point, Rect};
use yew::prelude::*;

use crate::i18n::Text;
use crate::platform::canvas::{Canvas, MARGIN, Png};

/// The size of a cell in a saved picture.
const CELL: f64 = 36.0;
const NARROWEST_SHEET: f64 = 560.0;

#[derive(Properties, PartialEq)]
pub struct StackProps {
    pub stack: Rc<BoardStack>,
    pub current: Board,
    /// What a row is called, for a screen reader.
    pub name: Callback<BoardRow, String>,
    pub on_choose: Callback<Board>,
}

#[component]
pub fn Stack(StackProps { stack, current, name, on_choose }: &StackProps) -> Html {
    html! {
        <ol
            class="stack"
            ~style={format!("--cells:{}", stack.pits.len() + usize::from(stack.is_cut_off))}
        >
            for (row, board) in stack.rows.iter().map(|row| (row, row.board)) {
                <li key={board.stones()}>
                    <button
                        type="button"
                        aria-current={(board == *current).then_some("step")}
                        onclick={on_choose.reform(move |_| board)}
                    >
                        <span class="unseen">{name.emit(row.clone())}</span>
                        <span class="cells" aria-hidden="true" translate="no">
                            <small>{BoardStack::label(row)}</small>
                            for (count, is_played) in stack.cells(row) {
                                <span class={is_played.then_some("played")}>{count}</span>
                            }
                        </span>
                    </button>
                </li>
            }
        </ol>
    }
}

pub fn stack_png(text: Text, lines: &[StackLine], title: &str, file_name: String) -> Option<Png> {
    let columns = (lines.first().map_or(0, |line| line.cells.len()) + 3) as f64;
    let width = (CELL * columns + 2.0 * MARGIN).max(NARROWEST_SHEET);
    let height = CELL * lines.len() as f64 + 140.0;
    let canvas = Canvas::sheet(width, height, title, &text.brand())?;
    canvas.pen("muted", 400, 13.0, "left");
    canvas.write_within(&text.stack_key(), MARGIN, 64.0, width - 2.0 * MARGIN);
    let left = (width - CELL * columns) / 2.0;
    for (StackLine { label, cells }, line) in lines.iter().zip(0..) {
        let y = 106.0 + CELL * f64::from(line);
        canvas.pen("muted", 400, 16.0, "right");
        canvas.write(label, left + 1.3 * CELL, y);
        for ((count, is_played), column) in cells.iter().zip(2..) {
            let centre = Point { x: left + CELL * (f64::from(column) + 0.5), y };
            let tone = if *is_played { Tone::Played } else { Tone::Plain };
            paint_cell(&canvas, Rect::around(centre, CELL, CELL), count, tone);
        }
    }
    Some(canvas.png(file_name))
}

#[derive(Clone, Copy)]
pub enum Tone {
    Plain,
    Played,
    Mistaken,
}

/// One count in a picture of moves. It leaves a gap to its neighbours.
pub fn paint_cell(canvas: &Canvas, cell: Rect, count: &str, tone: Tone) {
    let (ground, ink, weight) = match tone {
        Tone::Plain => ("soft", "ink", 400),
        Tone::Played => ("accent", "on-accent", 700),
        Tone::Mistaken => ("alert", "paper", 700),
    };
    let plate = Rect::around(cell.centre(), cell.width - 4.0, cell.height - 4.0);
    canvas.plate(plate, cell.width / 4.0, ground);
    canvas.pen(ink, weight, cell.width / 2.0, "center");
    canvas.write_within(count, cell.centre().x, cell.centre().y, plate.width);
}
