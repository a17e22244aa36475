use std::ops::RangeInclusive;

use tchoukaillon::{Board, Order, Pit, Row};
use tchoukaillon_stage::{Marks, Meaning};

use super::one_row::{story_of_move, tally};
use super::playable::{Act, Playable, Standing};
use crate::Showing;
use crate::pages::learn::story::{Feedback, Story};
use crate::saved::SavedAct;
use crate::solitaire::StagedTurn;
use crate::why::Pile;
use crate::why::examples::MOST_TO_DIVIDE;

/// As many answers as fit one line of a phone.
const MOST_CHOICES: u64 = 5;

/// Laying out a board of the reader's choice, one remainder at a time.
#[derive(Clone, Debug, PartialEq)]
pub struct Divide {
    pub board: Board,
    is_begun: bool,
    /// The remainders given so far, right and wrong.
    answers: Vec<u64>,
    /// How many pits are filled.
    laid: usize,
    /// The wrong answers for the next pit.
    misses: Vec<u64>,
    trial: Option<StagedTurn>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DivideStep {
    Choosing,
    /// This pit waits for the remainder of this pile.
    Laying(Pit, Pile),
    Laid,
    Clearing,
    Cleared,
}

impl Divide {
    pub const STONES: RangeInclusive<u64> = 1..=MOST_TO_DIVIDE;

    pub(super) fn new(board: Board) -> Self {
        let (answers, misses) = (Vec::new(), Vec::new());
        Self { board, is_begun: false, answers, laid: 0, misses, trial: None }
    }

    pub fn step(&self) -> DivideStep {
        match Pile::laying_out(self.board).get(self.laid) {
            _ if !self.is_begun => DivideStep::Choosing,
            Some(&(pit, pile)) => DivideStep::Laying(pit, pile),
            None if self.trial.is_none() => DivideStep::Laid,
            None if self.is_moving() => DivideStep::Clearing,
            None => DivideStep::Cleared,
        }
    }

    /// A stretch of the possible remainders, in which the right one has no fixed place.
    pub fn choices(pile: Pile) -> RangeInclusive<u64> {
        let count = pile.size.min(MOST_CHOICES);
        let before = (pile.stones + pile.size) % count;
        let first = pile.remainder().saturating_sub(before).min(pile.size - count);
        first..=first + count - 1
    }

    pub fn has_missed(&self, choice: u64) -> bool {
        self.misses.contains(&choice)
    }

    fn answer(&mut self, choice: u64, pile: Pile) {
        if !Self::choices(pile).contains(&choice) || self.has_missed(choice) {
            return;
        }
        self.answers.push(choice);
        if choice == pile.remainder() {
            self.laid += 1;
            self.misses.clear();
        } else {
            self.misses.push(choice);
        }
    }

    /// The row so far, with its other pits empty.
    fn row(&self) -> Row {
        let piles = Pile::laying_out(self.board).into_iter().enumerate();
        let counts = piles.map(|(at, (_, pile))| if at < self.laid { pile.remainder() } else { 0 });
        Row::new(counts, Order::StoreFirst).unwrap_or_default()
    }

    fn play(&mut self) {
        let mut game = StagedTurn::new(self.row(), Vec::new());
        game.play(game.start().best_line());
        self.trial = Some(game);
    }
}

impl Playable for Divide {
    fn act(&mut self, act: Act) {
        match (act, self.step()) {
            (Act::Set(stones), DivideStep::Choosing) if Self::STONES.contains(&stones) => {
                self.board = Board::new(stones);
            }
            (Act::Check | Act::ShowMe, DivideStep::Choosing) => self.is_begun = true,
            (Act::Choose(choice), DivideStep::Laying(_, pile)) => self.answer(choice, pile),
            (Act::ShowMe, DivideStep::Laying(_, pile)) => self.answer(pile.remainder(), pile),
            (Act::Check | Act::ShowMe, DivideStep::Laid) => self.play(),
            (Act::Undo, DivideStep::Cleared) => *self = Self::new(self.board),
            (Act::Control(control), _) => {
                self.trial.iter_mut().for_each(|game| game.control(control));
            }
            _ => {}
        }
    }

    fn standing(&self) -> Standing {
        if self.trial.is_some() { Standing::Won } else { Standing::Open }
    }

    fn is_moving(&self) -> bool {
        self.trial.as_ref().is_some_and(|game| game.shown_step() < self.board.stones())
    }

    fn saved_acts(&self) -> Vec<SavedAct> {
        let check = |is_done: bool| is_done.then_some(SavedAct::Check);
        let begun = [SavedAct::Set(self.board.stones())].into_iter().chain(check(self.is_begun));
        let answers = self.answers.iter().copied().map(SavedAct::Choose);
        begun.chain(answers).chain(check(self.trial.is_some())).collect()
    }

    fn story(&self) -> Story {
        match (self.step(), self.misses.last().copied(), &self.trial) {
            (DivideStep::Choosing, ..) => Story::Asked,
            (DivideStep::Laying(pit, pile), missed, _) => {
                Story::Feedback(Feedback::ToDivide { pit, pile, missed })
            }
            (DivideStep::Laid, ..) => Story::AllPlaced,
            (DivideStep::Clearing, _, Some(game)) => {
                story_of_move(game).unwrap_or_else(|| tally(game))
            }
            (DivideStep::Clearing | DivideStep::Cleared, ..) => Story::Told,
        }
    }

    fn showing(&self) -> Showing {
        match &self.trial {
            Some(game) => game.showing(),
            None => StagedTurn::new(self.row(), Vec::new()).showing(),
        }
    }

    fn marks(&self) -> Marks {
        let DivideStep::Laying(pit, _) = self.step() else { return Marks::default() };
        Marks { rings: Meaning::Focus.rings([pit]), ..Marks::default() }
    }
}
