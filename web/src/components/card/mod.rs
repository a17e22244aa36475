//! One page for a set of rules, to keep beside a real board.

mod small_board;

use small_board::SmallBoard;
use tchoukaillon_app::course::SixPits;
use tchoukaillon_app::course::card::{Example, lap, patterns};
use tchoukaillon_kalah::{Habit, MAX_PITS, Position, Rules};
use yew::prelude::*;

use super::prose::{Phrased, WithFurigana};
use crate::hooks::use_text;
use crate::i18n::grouped;

const USUAL_STONES: u8 = 4;
const ROWS_IN_A_TABLE: usize = 6;

#[derive(Properties, PartialEq)]
pub struct CardProps {
    pub rules: Rules,
}

#[component]
pub fn Card(&CardProps { rules }: &CardProps) -> Html {
    let text = use_text();
    let start = Position::start(rules, MAX_PITS as u8, USUAL_STONES).unwrap_or_default();
    let rows: Vec<SixPits> = patterns().chain(lap(rules)).collect();
    let advice = [Some(text.card_rows_use(rules.goal())), lap(rules).map(|_| text.card_lap())];
    let advice = text.join(advice.into_iter().flatten());
    html! {
        <WithFurigana is_for_a_child=true>
            <article class="table-card">
                <h3><Phrased text={text.card_title(text.rules_title(rules))} /></h3>
                <h4><Phrased text={text.card_start()} /></h4>
                <div class="example">
                    <p><Phrased text={text.how_to_start()} /></p>
                    <SmallBoard position={start} label={text.card_start()} />
                </div>
                <h4><Phrased text={text.rules()} /></h4>
                <ol>
                    for Example { rule, before, played, after } in Example::all(rules) {
                        <li class="example">
                            <p><Phrased text={text.card_rule(rule)} /></p>
                            <SmallBoard
                                position={before}
                                label={text.before_the_move()}
                                coming={played}
                            />
                            <SmallBoard
                                position={after}
                                label={text.after_the_move()}
                                ringed={played.landing}
                            />
                        </li>
                    }
                </ol>
                <h4><Phrased text={text.card_habits()} /></h4>
                <p><Phrased text={text.habits_win()} /></p>
                <ol class="habits">
                    for habit in Habit::of(rules) {
                        <li><Phrased text={text.habit(habit).rule} /></li>
                    }
                </ol>
                <h4><Phrased text={text.card_rows()} /></h4>
                <p><Phrased text={advice} /></p>
                <div class="patterns">
                    for rows in rows.chunks(ROWS_IN_A_TABLE) {
                        <Patterns rows={rows.to_vec()} />
                    }
                </div>
            </article>
        </WithFurigana>
    }
}

#[derive(Properties, PartialEq)]
struct PatternsProps {
    rows: Vec<SixPits>,
}

/// Each row's stones in all, and then its pits, under their numbers.
#[component]
fn Patterns(PatternsProps { rows }: &PatternsProps) -> Html {
    let text = use_text();
    html! {
        <table>
            <thead>
                <tr>
                    <th scope="row"><Phrased text={text.card_pit()} /></th>
                    for pit in (1..=MAX_PITS).rev() {
                        <th scope="col">{pit}</th>
                    }
                </tr>
            </thead>
            <tbody translate="no">
                for row in rows {
                    <tr>
                        <th scope="row"><Phrased text={text.card_total(grouped(row.iter().sum::<u64>()))} /></th>
                        for &stones in row {
                            <td class={classes!((stones == 0).then_some("none"))}>{stones}</td>
                        }
                    </tr>
                }
            </tbody>
        </table>
    }
}
