//! The course on one sheet of paper, blank or with its answers.

use tchoukaillon::{Board, Row};
use tchoukaillon_app::course::why;
use tchoukaillon_app::why::wallis;
use tchoukaillon_app::why::{Census, Pile, Ramps};
use yew::prelude::*;

use super::chart::Chart;
use super::formula::{self, ESTIMATE};
use super::stones::small_row;
use crate::components::Phrased;
use crate::hooks::use_text;
use crate::i18n::{Text, decimal, grouped};

const ROWS: Census = Census { stones: 3, pits: 3 };
/// It fits the board on the first sheet.
const TO_DIVIDE: Board = Board::new(16);
const RAMPS: u64 = 4;

/// The columns of each table that come filled in.
const EXAMPLES: usize = 1;

#[derive(Properties, PartialEq)]
pub struct WhyWorksheetProps {
    pub is_answered: bool,
}

#[component]
pub fn WhyWorksheet(&WhyWorksheetProps { is_answered }: &WhyWorksheetProps) -> Html {
    let (text, ramps) = (use_text(), Ramps::million());
    let chart = Chart::of(&ramps);
    let filled = if is_answered { usize::MAX } else { EXAMPLES };
    let row = |row: &Row| {
        let is_circled = is_answered && row.winning_board().is_some();
        html! { <li class={classes!(is_circled.then_some("circled"))}>{small_row(row)}</li> }
    };
    let reason = |question: String, answer: String| {
        html! {
            <>
                <p><Phrased text={question} /></p>
                <div class="reason">
                    if is_answered {
                        <Phrased text={answer} />
                    } else {
                        <hr /><hr /><hr />
                    }
                </div>
            </>
        }
    };
    html! {
        <div class="why-sheet">
            <h2>{if is_answered { text.why_sheet_answers() } else { text.why_sheet_title() }}</h2>
            <h3>{(why::UNIQUE.title)(&text)}</h3>
            <p><Phrased text={text.ring_the_row()} /></p>
            <ul>{for ROWS.rows().iter().map(row)}</ul>
            {reason(text.explain_unique(), text.lesson_unique_recap())}
            <h3>{(why::REMAINDERS.title)(&text)}</h3>
            <p><Phrased text={text.divide_on_paper(text.say(TO_DIVIDE))} /></p>
            {divisions(text, filled)}
            {reason(text.explain_remainders(), text.lesson_remainders_recap())}
            <h3>{text.why_pi()}</h3>
            <p><Phrased text={text.ramps_on_paper(chart.caption(text))} /></p>
            <div class="side-by-side">
                {chart.draw(text, chart.summary(text), Html::default())}
                {products(text, &ramps, filled)}
            </div>
            {reason(text.explain_pi(), text.pi_on_paper())}
        </div>
    }
}

/// One line of a table, with only its first cells filled in.
fn line(heading: &str, cells: impl IntoIterator<Item = String>, filled: usize) -> Html {
    html! {
        <tr>
            <th scope="row">{heading}</th>
            for (column, cell) in cells.into_iter().enumerate() {
                <td>if column < filled { {cell} }</td>
            }
        </tr>
    }
}

fn divisions(text: Text, filled: usize) -> Html {
    let piles = Pile::laying_out(TO_DIVIDE);
    let each = |of: fn(Pile) -> u64| piles.iter().map(move |&(_, pile)| of(pile).to_string());
    html! {
        <table>
            {line(&text.pit_row(), piles.iter().map(|&(pit, _)| grouped(pit)), usize::MAX)}
            {line(&text.stones_left_row(), each(|pile| pile.stones), filled)}
            {line(&text.divide_by_row(), each(|pile| pile.size), usize::MAX)}
            {line(&text.remainder_row(), each(Pile::remainder), filled)}
        </table>
    }
}

fn products(text: Text, ramps: &Ramps, filled: usize) -> Html {
    let each = |of: &dyn Fn(u64) -> String| (1..=RAMPS).map(of).collect::<Vec<_>>();
    let factors = wallis::factors(RAMPS).map(|share| share.to_string());
    let foretold = |ramp| formula::whole(ramps.pits() as f64 * wallis::product(ramp));
    html! {
        <table>
            {line(&text.ramp_row(), each(&grouped), usize::MAX)}
            {line(&text.leaves_row(), factors, filled)}
            {line(&text.product_row(), each(&|ramp| decimal(wallis::product(ramp), 4)), filled)}
            {line(&format!("{} × P", grouped(ramps.pits())), each(&foretold), filled)}
            {line(&text.really_left_row(), each(&|ramp| grouped(ramps.left_by(ramp))), usize::MAX)}
            {line(ESTIMATE, each(&|ramp| decimal(wallis::estimate(ramp), 2)), filled)}
        </table>
    }
}
