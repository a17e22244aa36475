//! What each kind of task adds to the lesson player.

use tchoukaillon_app::pages::learn::ActiveTask;
use yew::prelude::*;

use super::figures::{BoardList, Ratio, Terms};
use super::inputs::{Choices, PitSlider, Takers};
use super::parts::Parts;
use super::why;
use crate::i18n::Text;

pub fn parts(text: Text, task: &ActiveTask) -> Parts {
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
        ActiveTask::TryRows(task) => why::try_rows(task),
        ActiveTask::UndoMove(task) => why::undo_move(text, task),
        ActiveTask::Divide(task) => why::divide(text, task),
        ActiveTask::Guess(task) => why::guess(text, task),
        ActiveTask::Sow(_)
        | ActiveTask::Grow(_)
        | ActiveTask::FindTurn(_)
        | ActiveTask::PlayGame(_) => Parts::default(),
    }
}
