use tchoukaillon_app::course::Exercise;
use tchoukaillon_app::course::board::BRANCHES;
use tchoukaillon_app::pages::learn::Learn;
use tchoukaillon_app::route::{LearnRoute, Route};
use yew::prelude::*;

use crate::components::{Link, Phrased, WhyLink};
use crate::hooks::use_text;

#[derive(Properties, PartialEq)]
pub struct OnwardProps {
    pub model: Learn,
}

/// The links under a lesson, to where else the reader might go from it.
#[component]
pub fn Onward(OnwardProps { model }: &OnwardProps) -> Html {
    let (text, exercise, board) = (use_text(), model.exercise(), model.route().board);
    let is_done = model.is_passed() && !model.is_moving();
    let explanation = exercise.lesson().and_then(|lesson| lesson.explained_by);
    let to = |exercise| Route::Learn(LearnRoute::of(exercise, board));
    html! {
        <div class="onward">
            if let Some(to) = model.onward().filter(|_| is_done) {
                <Link {to}><Phrased text={text.exercise_onward(exercise)} /></Link>
            }
            if let Some(lesson) = explanation.filter(|_| is_done) {
                <WhyLink {lesson} {board} />
            }
            if model.is_ready_for_a_real_board() {
                <p>
                    <Phrased text={text.other_rules()} />
                    for other in BRANCHES.iter().filter(|&other| Some(other) != exercise.branch()) {
                        <Link to={to(Exercise::Lesson(other.after_sowing()))}>
                            <Phrased text={text.rules_title(other.rules)} />
                        </Link>
                    }
                </p>
            }
            if exercise == Exercise::FIRST {
                <Link to={to(Exercise::REAL_BOARD)}><Phrased text={text.play_on_a_board()} /></Link>
            }
        </div>
    }
}
