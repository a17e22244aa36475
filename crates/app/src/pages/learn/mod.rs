//! Learn: the lesson player. It takes a lesson or a puzzle through its tasks, one at a time.

mod diagram;
mod story;
mod tasks;

pub use diagram::{Drawing, Measure, Slider};
pub use story::{Feedback, Hint, Seek, Story};
pub use tasks::{
    Act, ActiveTask, Arrange, ChooseBoard, Digit, Divide, DivideStep, Guess, Playable, ReadPits,
    Slide, Standing, State, TryRows, UndoMove, digits,
};
use tchoukaillon::Board;
use tchoukaillon_kalah::Rules;

use crate::Shell;
use crate::course::{Exercise, Onward, Problem, Question, SowGoal, Task};
use crate::player::Control;
use crate::route::{Address, KalahRoute, LearnRoute, Opponent, Route};
use crate::saved::{Change, Finish, Work};

#[derive(Clone, Debug, PartialEq)]
pub struct Learn {
    board: Board,
    exercise: Exercise,
    tasks: Vec<Task>,
    index: usize,
    task: Box<ActiveTask>,
    /// Outlasts Restart, since what has been seen stays seen.
    is_helped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Act(Act),
    /// Goes on to the next task, if this one is seen to be done. Until then it hurries the stones.
    Continue,
    /// Goes back to the start of this task, or of a lesson that is finished.
    Restart,
}

impl Learn {
    pub(super) fn open(route: LearnRoute, shell: &Shell) -> Self {
        let exercise = route.exercise.unwrap_or_else(|| shell.keeper.saved().progress.left_off());
        let tasks = exercise.tasks();
        let task = Box::new(ActiveTask::of(tasks[0]));
        let mut learn =
            Self { board: route.board, exercise, tasks, index: 0, task, is_helped: false };
        shell.keeper.saved().work(exercise).into_iter().for_each(|work| learn.redo(work));
        learn
    }

    fn redo(&mut self, work: &Work) {
        self.is_helped = work.helped;
        if work.question < self.tasks.len() {
            self.begin(work.question);
            self.task.redo(&work.acts);
        }
    }

    /// What a reload is to keep. What is finished opens afresh, to be done again, but a whole
    /// game is kept for its review.
    fn work(&self) -> Work {
        let acts = self.task.saved_acts();
        match self.task() {
            _ if !self.is_finished() => Work { question: self.index, helped: self.is_helped, acts },
            ActiveTask::PlayGame(_) => Work { acts, ..Work::default() },
            _ => Work::default(),
        }
    }

    pub(super) fn reduce(&mut self, action: Action, shell: &mut Shell) {
        match action {
            // What it would show next has not been asked yet.
            Action::Act(Act::ShowMe) if self.question().is_some() && self.is_moving() => {
                self.act(Act::Control(Control::Hurry), shell);
            }
            Action::Act(act) => self.act(act, shell),
            Action::Continue => match self.state() {
                State::Moving(_) => self.act(Act::Control(Control::Hurry), shell),
                State::Settled(Standing::Won) if !self.is_last_task() => self.begin(self.index + 1),
                State::Settled(_) => {}
            },
            Action::Restart if matches!(self.exercise, Exercise::Puzzle(_)) => self.task.restart(),
            Action::Restart if self.is_finished() => self.begin(0),
            Action::Restart => self.begin(self.index),
        }
        if !matches!(action, Action::Act(Act::Control(_))) {
            shell.keeper.change(Change::Work(self.exercise));
            shell.keeper.change(Change::Keep(self.exercise, self.work()));
        }
    }

    fn act(&mut self, act: Act, shell: &mut Shell) {
        let was_won = self.is_won();
        self.is_helped |= matches!(act, Act::Hint | Act::ShowMe) && !was_won;
        self.task.act(act);
        if self.is_finished() && !was_won {
            let finish = if self.is_helped { Finish::Helped } else { Finish::Unaided };
            shell.keeper.change(Change::Finish(self.exercise, finish));
        }
    }

    fn begin(&mut self, index: usize) {
        (self.index, *self.task) = (index, ActiveTask::of(self.tasks[index]));
    }

    /// Takes up the work that was left in the same exercise.
    pub(crate) fn resume(&mut self, left: Self) {
        *self = Self { board: self.board, ..left };
    }

    pub fn route(&self) -> LearnRoute {
        LearnRoute::of(self.exercise, self.board)
    }

    pub fn exercise(&self) -> Exercise {
        self.exercise
    }

    /// Where its idea can be explored, once it is finished.
    pub fn onward(&self) -> Option<Route> {
        match (self.exercise, self.tasks[self.index]) {
            (Exercise::Lesson(lesson), _) => Some(match lesson.onward {
                Onward::Link(link) => Address::read(link).0.route,
                Onward::Review(link) => self.reviewing(Address::read(link).0.route),
            }),
            (_, Task::FindTurn(problem)) => {
                Some(Route::Kalah(KalahRoute::of_position(problem.position(), self.board)))
            }
            _ => None,
        }
    }

    /// The review that the game just played leads into, once its end has been seen.
    pub fn review(&self) -> Option<Route> {
        let is_over = self.state() == State::Settled(Standing::Won);
        self.onward()
            .filter(|to| is_over && matches!(to, Route::Kalah(route) if route.is_reviewing))
    }

    /// Turns a link to Kalah into one to the review of the game just played.
    fn reviewing(&self, route: Route) -> Route {
        match (route, self.task()) {
            (Route::Kalah(route), ActiveTask::PlayGame(task)) => {
                let game = task.game().clone();
                let is_reviewing = game.moves().len() > 0;
                Route::Kalah(KalahRoute { game, is_reviewing, ..route })
            }
            (route, _) => route,
        }
    }

    /// The whole game that this task plays, as it would go on in Kalah.
    pub(crate) fn game(&self) -> Option<KalahRoute> {
        let ActiveTask::PlayGame(task) = self.task() else { return None };
        let start = KalahRoute::of_position(task.game().start(), self.board);
        Some(KalahRoute { game: task.game().clone(), opponent: Opponent::Gentle, ..start })
    }

    /// `None` in a puzzle.
    pub fn question(&self) -> Option<&'static Question> {
        self.exercise.lesson()?.questions.get(self.index)
    }

    /// Which of its tasks is being played, counted from 0.
    pub fn index(&self) -> usize {
        self.index
    }

    pub fn task(&self) -> &ActiveTask {
        &self.task
    }

    pub fn is_last_task(&self) -> bool {
        self.index + 1 == self.tasks.len()
    }

    /// Whether the last task is done, though its stones may still be on their way.
    pub fn is_finished(&self) -> bool {
        self.is_won() && self.is_last_task()
    }

    pub fn is_won(&self) -> bool {
        self.task.standing() == Standing::Won
    }

    pub fn is_moving(&self) -> bool {
        self.task.is_moving()
    }

    pub fn state(&self) -> State {
        self.task.state()
    }

    /// `None` on one row.
    pub fn rules(&self) -> Option<Rules> {
        match self.tasks[self.index] {
            Task::FindTurn(Problem { rules, .. }) | Task::PlayGame { rules, .. } => Some(rules),
            _ => None,
        }
    }

    /// What the task has the stones do, if it sows any.
    pub fn goal(&self) -> Option<SowGoal> {
        match self.tasks[self.index] {
            Task::Sow(_, goal) => Some(goal),
            Task::Arrange(..) => Some(SowGoal::Clear),
            _ => None,
        }
    }
}
