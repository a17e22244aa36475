//! Learn: the lesson player. It takes a lesson or a puzzle through its tasks, one at a time.

mod diagram;
mod story;
mod tasks;

use std::mem;

pub use diagram::{Drawing, Measure, Slider};
pub use story::{Feedback, Hint, Seek, Story};
pub use tasks::{
    Act, ActiveTask, Arrange, ChooseBoard, ChooseRules, Digit, Divide, DivideStep, Guess, Playable,
    ReadPits, Slide, Standing, State, TryRows, UndoMove, digits,
};
use tchoukaillon::Board;
use tchoukaillon_kalah::Rules;

use crate::Shell;
use crate::course::{Exercise, Lesson, Problem, Question, SowGoal, Task};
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
    /// In an essay, the steps before this one, which can still be played with.
    earlier: Vec<ActiveTask>,
    /// Outlasts Restart, since what has been seen stays seen.
    is_helped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Act(Act),
    /// Acts in a step of an essay, counted from 0, which may be an earlier one.
    ActIn(usize, Act),
    /// Answers every step of an essay.
    ReadAll,
    /// Goes on to the next task, if this one is seen to be done. Until then it hurries the stones.
    Continue,
    /// Goes back to the start of this task, or of a lesson that is finished.
    Restart,
}

impl Learn {
    pub(super) fn open(route: LearnRoute, shell: &Shell) -> Self {
        let saved = shell.keeper.saved();
        let exercise = route.exercise.unwrap_or_else(|| saved.progress.left_off());
        let tasks = exercise.tasks();
        let task = Box::new(ActiveTask::of(tasks[0]));
        let (board, earlier) = (route.board, Vec::new());
        let mut learn = Self { board, exercise, tasks, index: 0, task, earlier, is_helped: false };
        match saved.work(exercise) {
            Some(work) => learn.redo(work),
            None if learn.is_essay() && saved.progress.of(exercise).is_some() => learn.answer_all(),
            None => {}
        }
        learn
    }

    fn redo(&mut self, work: &Work) {
        self.is_helped = work.helped;
        if work.question < self.tasks.len() {
            self.begin(work.question);
            self.task.redo(&work.acts);
        }
    }

    /// What a reload is to keep. What is finished opens afresh, to be done again, but a game
    /// is kept for its review, and an essay opens whole.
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
            Action::ActIn(step, act) => match self.earlier.get_mut(step) {
                Some(task) => return task.act(act),
                None => return self.reduce(Action::Act(act), shell),
            },
            Action::ReadAll if self.is_essay() => {
                self.answer_all();
                self.is_helped = true;
                shell.keeper.change(Change::Finish(self.exercise, Finish::Helped));
            }
            Action::ReadAll => {}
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
            shell.keeper.change(Change::Work(self.chosen_lesson().unwrap_or(self.exercise)));
            shell.keeper.change(Change::Keep(self.exercise, self.work()));
        }
    }

    fn act(&mut self, act: Act, shell: &mut Shell) {
        let was_won = self.is_won();
        self.is_helped |= matches!(act, Act::Hint | Act::ShowMe | Act::Rematch) && !was_won;
        self.task.act(act);
        if self.is_passed() && !was_won {
            let finish = if self.is_helped { Finish::Helped } else { Finish::Unaided };
            shell.keeper.change(Change::Finish(self.exercise, finish));
        }
    }

    fn begin(&mut self, index: usize) {
        let left = mem::replace(&mut *self.task, ActiveTask::of(self.tasks[index]));
        self.index = index;
        if self.is_essay() {
            self.earlier.extend((left.standing() == Standing::Won).then_some(left));
            self.earlier.truncate(index);
            let skipped = &self.tasks[self.earlier.len()..index];
            self.earlier.extend(skipped.iter().copied().map(ActiveTask::solved));
        }
    }

    fn answer_all(&mut self) {
        let last = self.tasks.len() - 1;
        if !self.is_finished() {
            self.begin(last);
            *self.task = ActiveTask::solved(self.tasks[last]);
        }
    }

    /// An essay with every step answered, and none of the reader's guesses, for paper.
    pub fn worked(&self) -> Self {
        let mut worked = self.clone();
        worked.begin(0);
        worked.answer_all();
        worked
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

    /// The exercise to go on to, which may be the reader's choice.
    pub fn next(&self) -> Option<Exercise> {
        self.chosen_lesson().or_else(|| self.exercise.next())
    }

    fn chosen_lesson(&self) -> Option<Exercise> {
        let ActiveTask::ChooseRules(task) = self.task() else { return None };
        Some(Exercise::Lesson(task.branch()?.lessons[0]))
    }

    /// Where its idea can be explored, once it is finished.
    pub fn onward(&self) -> Option<Route> {
        match (self.exercise, self.tasks[self.index]) {
            (Exercise::Lesson(lesson), _) => Some(Address::read(lesson.onward?.link).0.route),
            (_, Task::FindTurn(problem)) => {
                Some(Route::Kalah(KalahRoute::of_position(problem.position(), self.board)))
            }
            _ => None,
        }
    }

    /// The review of the game just played, once its end has been seen.
    pub fn review(&self) -> Option<KalahRoute> {
        let is_over = matches!(self.state(), State::Settled(Standing::Won | Standing::Lost));
        self.game().filter(|_| is_over).map(|game| KalahRoute { is_reviewing: true, ..game })
    }

    /// Whether the game that ends a set of rules has been seen to be won.
    pub fn is_ready_for_a_real_board(&self) -> bool {
        let last = self.exercise.branch().and_then(|branch| branch.lessons.last().copied());
        self.is_won() && self.review().is_some() && last == self.exercise.lesson()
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

    pub fn is_essay(&self) -> bool {
        self.exercise.lesson().is_some_and(|lesson| lesson.argument.is_some())
    }

    /// The steps of an essay that have been reached. The last is the one being played.
    pub fn steps(&self) -> impl Iterator<Item = &ActiveTask> {
        self.earlier.iter().chain([self.task()])
    }

    /// Whether this task is done, and any that follow are only for the curious.
    pub fn is_passed(&self) -> bool {
        self.is_won()
            && self.index + 1 >= self.exercise.lesson().map_or(1, Lesson::needed_questions)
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
