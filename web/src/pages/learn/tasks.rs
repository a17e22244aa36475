//! What each kind of task adds to the lesson player.

use tchoukaillon_app::pages::learn::{Act, ActiveTask};
use yew::prelude::*;

use super::figures::{BoardList, Ratio, Terms};
use super::inputs::{Choices, PitSlider, Takers, WaysToWin};
use super::parts::Parts;
use super::why;
use crate::i18n::Text;

/// The tasks of an essay report to `on_act`, since more than one of them is on the page.
pub fn parts(text: Text, task: &ActiveTask, on_act: &Callback<Act>) -> Parts {
    match task {
        ActiveTask::ChooseBoard(task) => Parts {
            figure: (!task.quiz.listed.is_empty())
                .then(|| html! { <BoardList model={task.clone()} /> }),
            inputs: html! { <Choices model={task.clone()} /> },
            ..Parts::default()
        },
        ActiveTask::ReadPits(task) => {
            Parts { figure: Some(html! { <Terms model={task.clone()} /> }), ..Parts::default() }
        }
        ActiveTask::Slide(task) => Parts {
            figure: Some(html! { <Ratio model={task.clone()} /> }),
            inputs: html! { <PitSlider model={task.clone()} /> },
            ..Parts::default()
        },
        ActiveTask::Arrange(task) => {
            Parts { under_pits: html! { <Takers model={task.clone()} /> }, ..Parts::default() }
        }
        ActiveTask::ChooseRules(task) => Parts {
            hides_board: true,
            inputs: html! { <WaysToWin model={*task} /> },
            ..Parts::default()
        },
        ActiveTask::TryRows(task) => why::try_rows(task, on_act),
        ActiveTask::UndoMove(task) => why::undo_move(text, task),
        ActiveTask::Divide(task) => why::divide(text, task, on_act),
        ActiveTask::Guess(task) => why::guess(text, task, on_act),
        ActiveTask::Sow(_)
        | ActiveTask::Grow(_)
        | ActiveTask::FindTurn(_)
        | ActiveTask::PlayGame(_) => Parts::default(),
    }
}
