//! A search for small gaps, under way.

use js_sys::Date;
use tchoukaillon_jobs::gaps::{GapJob, Stretch};
use tchoukaillon_jobs::range::Range;
use yew::prelude::*;

use super::button::Button;
use super::prose::Phrased;
use crate::components::nothing;
use crate::hooks::{use_shell, use_text};
use crate::i18n::grouped;
use crate::platform::{navigator, workers};

/// What one core of a laptop does in a second. It serves until a search has timed itself.
const USUAL_STEPS: f64 = 8e7;
const TIMED_AFTER_SECONDS: f64 = 2.0;

fn steps(range: Range) -> u64 {
    GapJob(range).steps()
}

/// About how many seconds a search will take.
pub fn search_seconds(range: Range) -> f64 {
    steps(range) as f64 / USUAL_STEPS / navigator::cores() as f64
}

#[derive(Clone, Properties, PartialEq)]
pub struct GapMeterProps {
    /// What is still to do.
    pub left: Range,
    pub on_found: Callback<Stretch>,
    pub on_cancel: Callback<()>,
    /// Shows nothing, for a search that is over in a moment.
    #[prop_or_default]
    pub is_quiet: bool,
}

/// Searches for as long as it is in the page.
#[component]
pub fn GapMeter(props: &GapMeterProps) -> Html {
    // The workers start again only on the far side of a range that was searched before.
    let next_known = use_shell().known_gaps().ranges().find(|known| known.from > props.left.from);
    html! { <UnbrokenSearch key={next_known.map_or(0, |known| known.from)} ..props.clone() /> }
}

#[component]
fn UnbrokenSearch(props: &GapMeterProps) -> Html {
    let (text, left) = (use_text(), props.left);
    let all = *use_state(|| left);
    // Timing starts with the first stretch, so that starting the workers does not count.
    let start = use_state(|| (left, Date::now()));
    let ((timed, began), set_start) = (*start, start.setter());
    use_effect_with(left == all, move |_| set_start.set((left, Date::now())));
    let on_found = props.on_found.clone();
    use_effect_with(all, move |&all| {
        let running = workers::start(GapJob(all), move |progress| on_found.emit(progress.output));
        || drop(running)
    });
    let share = 1.0 - steps(left) as f64 / steps(all).max(1) as f64;
    let elapsed = (Date::now() - began) / 1000.0;
    let seconds = match steps(timed) - steps(left) {
        done @ 1.. if elapsed > TIMED_AFTER_SECONDS => elapsed * steps(left) as f64 / done as f64,
        _ => search_seconds(left),
    };
    let note =
        text.join([text.searching_to(grouped(all.to)), text.time_left(text.duration(seconds))]);
    html! {
        if !props.is_quiet {
            <div class="searching">
                <progress value={format!("{share:.3}")} aria-label={text.searching_to(grouped(all.to))} />
                <Button label={text.cancel()} on_press={&props.on_cancel} />
                <p class="note"><Phrased text={note} /></p>
            </div>
        } else {
            {nothing()}
        }
    }
}
