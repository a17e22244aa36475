use tchoukaillon_app::course::Exercise;
use yew::prelude::*;

use crate::components::{Button, Phrased};
use crate::hooks::{use_shell, use_text};
use crate::i18n::grouped;
use crate::platform::screen;

#[derive(Properties, PartialEq)]
pub struct HeadingProps {
    pub exercise: Exercise,
}

/// The title, the way to the list, and how far the reader has come among its siblings.
#[component]
pub fn Heading(&HeadingProps { exercise }: &HeadingProps) -> Html {
    let (text, shell) = (use_text(), use_shell());
    let siblings = exercise.siblings();
    let number = siblings.iter().take_while(|&&other| other != exercise).count() as u64 + 1;
    let place = text.place_in_list(grouped(number), grouped(siblings.len() as u64));
    let (label, list) = match exercise {
        Exercise::Lesson(_) => (text.all_lessons(), ".lesson-list"),
        Exercise::Puzzle(_) => (text.all_puzzles(), ".puzzle-list"),
    };
    let pip = |other: Exercise| {
        let is_done = shell.keeper.saved().progress.of(other).is_some();
        html! {
            <i class={classes!(is_done.then_some("done"), (other == exercise).then_some("now"))} />
        }
    };
    html! {
        <div class="lesson-heading">
            <h2><Phrased text={text.exercise_title(exercise)} /></h2>
            <Button class="quiet" {label} on_press={move |()| screen::go_to(list)} />
            if siblings.len() > 1 {
                <span class="pips" role="img" aria-label={place}>
                    {for siblings.into_iter().map(pip)}
                </span>
            }
        </div>
    }
}
