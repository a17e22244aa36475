//! One pit, found from both ends of a board. Each number has the colour of what it measures.

use tchoukaillon_app::course::{Answer, Line};
use tchoukaillon_app::why::{Meeting, Ramps, wallis};
use yew::prelude::*;

use super::chart::{Chart, ruler};
use crate::i18n::{Pits, Text, decimal, grouped};

/// How far the working has come.
#[derive(Clone, Copy)]
pub struct Working {
    pub line: Line,
    pub guess: Option<Answer>,
    pub is_solved: bool,
}

pub fn meeting(text: Text, ramps: &Ramps, ramp: u64, working: Working) -> Html {
    let (chart, met) = (Chart::of(ramps), Meeting::of(ramps, ramp));
    let is_found = working.line > Line::FarEnd || working.is_solved;
    let pit = if is_found { Some(met.pit) } else { working.guess.and_then(Answer::count) };
    let label = |pit: u64| {
        html! {
            <>
                if is_found {
                    <span class="of-ramp">{text.ramp_named(grouped(ramp))}{" → "}</span>
                }
                {text.pit_label(grouped(pit))}
            </>
        }
    };
    let over = html! {
        <>
            <b class="of-stones">{text.say(ramps.board)}</b>
            if is_found {
                {chart.highlight(ramp)}
            }
            if let Some(pit) = pit {
                {chart.post(pit as f64, 2, label(pit))}
            }
        </>
    };
    let share = is_found.then(|| chart.span(met.pit as f64, 0.0, decimal(met.share, 3)));
    let whole = chart.span(met.pits as f64, 0.0, text.say(Pits(met.pits)));
    html! {
        <figure class="drawing meeting">
            // The last lines need the room, and add nothing to the picture.
            if working.line < Line::Sorted {
                {chart.draw(text, chart.caption(text), over)}
                <div class="of-share">{ruler(share.unwrap_or_default())}</div>
                <div class="of-pits">{ruler(whole)}</div>
            }
            <figcaption>{lines(text, ramps, met, working)}</figcaption>
        </figure>
    }
}

fn lines(text: Text, ramps: &Ramps, met: Meeting, working: Working) -> Html {
    let term = |class: &'static str, name: String, number: String| {
        move |power: &'static str| {
            html! { <span {class}><b translate="no">{&number}{power}</b><small>{&name}</small></span> }
        }
    };
    let pits = term("of-pits", text.term_pits(), grouped(met.pits));
    let share = term("of-share", text.term_share(), decimal(met.share, 3));
    let pit = term("of-pit", text.term_pit(), grouped(met.pit));
    let stones = term("of-stones", text.term_stones(), grouped(met.stones));
    let ramp = term("of-ramp", text.term_ramp(), grouped(met.ramp));
    let plays = term("of-ramp", text.term_times(), grouped(met.plays()));
    let gap = |line: Line, answer: Html| match working.guess {
        _ if working.line != line || working.is_solved => answer,
        Some(guess) => html! { <del class="gap">{text.say(guess)}</del> },
        None => html! { <b class="gap">{"?"}</b> },
    };
    let row = |name: String, line: Html| html! { <div><dt>{name}</dt><dd>{line}</dd></div> };
    let estimate = html! { <mark>{decimal(wallis::estimate(met.ramp), 1)}</mark> };
    html! {
        <dl class="working">
            if working.line < Line::Sorted {
                {row(text.far_end_finds(), html! {
                    <>{pits("")}{" × "}{share("")}{" ≈ "}{gap(Line::FarEnd, pit(""))}</>
                })}
            }
            if matches!(working.line, Line::Store | Line::Joined) {
                {row(text.store_finds(), html! {
                    <>{stones("")}{" ÷ "}{pit("²")}{" ≈ "}{gap(Line::Store, plays(""))}</>
                })}
            }
            if working.line >= Line::Joined {
                {row(text.lines_joined(), html! {
                    <>{stones("")}{" ÷ ("}{pits("")}{" × "}{gap(Line::Joined, share(""))}{")² ≈ "}{ramp("")}</>
                })}
            }
            if working.line == Line::Sorted {
                {row(text.line_inverted(), html! {
                    <>{pits("²")}{" × "}{share("²")}{" ÷ "}{stones("")}{" ≈ 1 ÷ "}{ramp("")}</>
                })}
                {row(text.line_sorted(), html! {
                    <>{pits("²")}{" ÷ "}{stones("")}{" ≈ 1 ÷ ("}{ramp("")}{" × "}{share("²")}{")"}</>
                })}
                {row(text.line_worked(), html! {
                    <><mark>{decimal(ramps.ratio(), 2)}</mark>{" ≈ "}{gap(Line::Sorted, estimate)}</>
                })}
            }
        </dl>
    }
}
