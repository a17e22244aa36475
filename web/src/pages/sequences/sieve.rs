//! The sieve: counts in rows of twelve, struck out one by one.

use gloo_timers::callback::Timeout;
use tchoukaillon::Board;
use tchoukaillon_app::pages::sequences::{Fate, Making};
use tchoukaillon_app::player::{Control, Motion};
use tchoukaillon_app::route::{Route, View};
use yew::prelude::*;

use crate::components::Link;
use crate::hooks::{use_shell, use_text};
use crate::i18n::grouped;

/// In milliseconds at normal speed. A long round hurries, to take about `ROUND_MS` in all.
const STRIKE_MS: f64 = 400.0;
const ROUND_MS: f64 = 2_400.0;
const REST_MS: f64 = 900.0;

#[derive(Properties, PartialEq)]
pub struct SieveGridProps {
    pub making: Making,
    pub on_control: Callback<Control>,
}

#[component]
pub fn SieveGrid(SieveGridProps { making, on_control }: &SieveGridProps) -> Html {
    let (text, motion) = (use_text(), making.player().motion());
    use_strikes(motion, on_control);
    let latest = making.latest_round().map(|round| round.pit);
    let cell = |(board, fate): (Board, Fate)| {
        let (class, round, title) = match fate {
            Fate::Standing => ("standing", None, text.open_board(text.say(board))),
            Fate::Kept(pit) => ("kept", Some(pit), text.kept_in(text.say(board), grouped(pit))),
            Fate::Struck(pit) => {
                ("struck", Some(pit), text.struck_in(text.say(board), grouped(pit)))
            }
        };
        let is_latest = round.is_some() && round == latest;
        html! {
            <li class={classes!(class, is_latest.then_some("latest"))}>
                <Link to={Route::start(View::Watch, board)} {title}>{board.stones()}</Link>
            </li>
        }
    };
    html! {
        <ol class="sieve" aria-busy={motion.is_some().to_string()} translate="no">
            {for making.fates().into_iter().map(cell)}
        </ol>
    }
}

/// Takes a motion on, one strike at a time. Each report changes it, which sets the next timer.
#[hook]
fn use_strikes(motion: Option<Motion>, on_control: &Callback<Control>) {
    let (on_control, speed) = (on_control.clone(), use_shell().settings.speed);
    use_effect_with((motion, speed), move |&(motion, speed)| {
        let timer = motion.map(|motion @ Motion { id, from, to, reached, .. }| {
            let shown = motion.shown();
            let next = if motion.is_forward() { shown + 1 } else { shown.saturating_sub(1) };
            let (wait, report) = match reached {
                _ if shown == to => (REST_MS, Control::Ended(id)),
                None => (0.0, Control::Reached(id, next)),
                Some(_) => {
                    (STRIKE_MS.min(ROUND_MS / from.max(to) as f64), Control::Reached(id, next))
                }
            };
            Timeout::new((wait / speed.factor()) as u32, move || on_control.emit(report))
        });
        || drop(timer)
    });
}
