//! A diagram of the course Why, as a board and a drawing.

mod drawing;
mod slider;

pub use drawing::Drawing;
use itertools::Itertools;
pub use slider::{Measure, Slider};
use tchoukaillon::{Board, Order, Pit, Row};
use tchoukaillon_stage::{Marks, Meaning, Place};

use crate::Showing;
use crate::course::{Answer, Diagram};
use crate::solitaire::{StagedTurn, WinningScene, trail};
use crate::why::examples::{
    self, CUPPED, EIGHTEEN, FENCE, FIVE, REAL_PITS, REPEATING_PITS, SEVENTEEN, TWENTY, pit,
};
use crate::why::wallis::{self, Share};
use crate::why::{Census, Pile, Ramps};

/// The moves of the nearest five pits repeat after this many, so each has its exact share.
const LISTED_MOVES: usize = 60;

/// A diagram, as the reader has it at one moment.
#[derive(Clone, Copy)]
pub struct DiagramState {
    pub diagram: Diagram,
    pub guess: Option<Answer>,
    pub is_won: bool,
    pub notch: u64,
}

impl DiagramState {
    pub fn drawing(self) -> Drawing {
        let Self { diagram, is_won, notch, .. } = self;
        let (count, share) = (self.count(), self.guess.and_then(Answer::share));
        let lineage = |asked: Board| Drawing::Lineage {
            last: self.board(),
            census: Census { stones: asked.stones(), pits: REAL_PITS },
        };
        let behind = |stones: Option<u64>| {
            let fence = pit(FENCE);
            Drawing::Behind { fence, pile: stones.map(|stones| Pile::at_fence(fence, stones)) }
        };
        let beyond = |pits: u64| examples::beyond(self.board(), pits);
        match diagram {
            Diagram::Lineage => lineage(SEVENTEEN),
            Diagram::NewPit => lineage(EIGHTEEN),
            Diagram::Crossing => {
                let position = &self.showing().scene.position;
                let in_front = pits(1, FENCE).map(Place::from).chain([Place::STORE]);
                let crossed = in_front.map(|place| position.count(place)).sum();
                Drawing::Crossing { fence: pit(FENCE), crossed }
            }
            Diagram::Behind if is_won => behind(Some(beyond(FENCE))),
            Diagram::Behind => behind(count),
            Diagram::Remainder if is_won => {
                let fence = pit(notch);
                Drawing::Split { fence, pile: Pile::at_fence(fence, beyond(notch - 1)) }
            }
            Diagram::Remainder => behind(count.map(|held| TWENTY.stones() - held)),
            Diagram::Repeat => Drawing::Repeat {
                boards: [FIVE, self.board()].into_iter().dedup().collect(),
                pits: REPEATING_PITS,
                added: pits(1, REPEATING_PITS)
                    .filter_map(|pit| Some(Pile::at_fence(pit, count?)))
                    .collect(),
            },
            Diagram::Tally => {
                let made = SEVENTEEN.moves().take(notch as usize);
                let plays = |pit| made.clone().filter(|&sown| sown == pit).count() as u64;
                Drawing::Tally(pits(1, REAL_PITS).map(plays).collect())
            }
            Diagram::Growth => Drawing::Ramps(Ramps::of(Board::new(notch))),
            Diagram::Cups(_) => {
                let holds = if is_won { Some(CUPPED.stones_in(pit(notch))) } else { count };
                Drawing::Cups { board: CUPPED, pit: pit(notch), holds }
            }
            Diagram::Share(ramp) => {
                Drawing::Share { ramps: Ramps::million(), ramp, guess: share, is_covered: !is_won }
            }
            Diagram::Fit => {
                let known = wallis::factors(notch - u64::from(!is_won));
                let factors = known.chain(share.filter(|_| !is_won)).collect();
                Drawing::Fit { ramps: Ramps::million(), factors }
            }
            Diagram::StoreEnd => {
                let ramps = Ramps::million();
                let moves = ramps.board.moves().take(LISTED_MOVES).collect();
                let guess = if is_won { Some(Share::one_in(notch * (notch + 1))) } else { share };
                Drawing::StoreEnd { ramps, moves, pit: pit(notch), guess }
            }
            Diagram::Meeting(line) => {
                let (ramps, guess) = (Ramps::million(), self.guess);
                Drawing::Meeting { ramps, ramp: notch, line, guess, is_solved: is_won }
            }
            Diagram::Product => {
                let stops =
                    Slider::of(diagram).into_iter().flat_map(|slider| slider.notches).collect();
                Drawing::Product { ramps: Ramps::million(), stops, reached: notch }
            }
            Diagram::Sides => Drawing::Sides { ramps: slider::SIDES, moved: notch },
            Diagram::Circle => Drawing::Circle { ramps: notch, has_arc: is_won },
        }
    }

    fn count(self) -> Option<u64> {
        self.guess.and_then(Answer::count)
    }

    /// The winning board on the wood, which may be covered. A chart leaves the wood empty.
    fn board(self) -> Board {
        Board::new(match self.diagram {
            Diagram::Lineage => self.notch,
            Diagram::NewPit => SEVENTEEN.stones() + u64::from(self.is_won),
            Diagram::Behind | Diagram::Tally => SEVENTEEN.stones() - self.notch,
            Diagram::Remainder => TWENTY.stones(),
            Diagram::Repeat => FIVE.stones() + self.count().unwrap_or(0),
            _ => 0,
        })
    }

    pub fn showing(self) -> Showing {
        let whole = WinningScene::of(self.board());
        let still = |scene: WinningScene| Showing::still(scene.scene());
        match (self.diagram, self.is_won) {
            (Diagram::NewPit, _) => still(WinningScene { since: Some(EIGHTEEN), ..whole }),
            (Diagram::Crossing, _) => {
                let only = |at: Pit| if at.get() == self.notch { self.notch } else { 0 };
                row(pits(1, REAL_PITS).map(only), self.guess.map(|_| pit(self.notch)))
            }
            (Diagram::Behind, false) => row([], None),
            (Diagram::Lineage | Diagram::Behind | Diagram::Tally, _) => {
                still(WinningScene { since: Some(SEVENTEEN), ..whole })
            }
            (Diagram::Remainder, false) => {
                let counts = [TWENTY.stones_in(Pit::FIRST), self.count().unwrap_or(0)];
                row(counts.into_iter().pad_using(whole.pits as usize, |_| 0), None)
            }
            _ => still(whole),
        }
    }

    pub fn marks(self) -> Marks {
        let ringed =
            |pits: Vec<Pit>| Marks { rings: Meaning::Focus.rings(pits), ..Marks::default() };
        let covered = |from, to| pits(from, to).map(Place::from).collect();
        match (self.diagram, self.is_won) {
            (Diagram::Lineage, _) => ringed(vec![self.board().nearest_empty_pit()]),
            (Diagram::NewPit, true) => ringed(vec![pit(self.board().pit_count())]),
            (Diagram::Crossing, _) if self.guess.is_none() => ringed(vec![pit(self.notch)]),
            (Diagram::Crossing, _) => {
                let trail = trail(pit(self.notch), self.notch, &self.showing().scene.plan);
                Marks { trail, ..Marks::default() }
            }
            (Diagram::Behind, false) => {
                Marks { covered: covered(1, REAL_PITS), ..Marks::default() }
            }
            (Diagram::Remainder, false) => Marks {
                covered: covered(FENCE + u64::from(self.guess.is_some()), TWENTY.pit_count()),
                ..ringed(vec![pit(FENCE)])
            },
            (Diagram::Remainder, true) => ringed(vec![pit(self.notch)]),
            (Diagram::Repeat, _) => ringed(pits(1, REPEATING_PITS).collect()),
            (Diagram::Tally, _) => ringed(self.board().moves().take(1).collect()),
            _ => Marks::default(),
        }
    }
}

/// A row, given from the store outwards, after a move if there is one.
fn row(counts: impl IntoIterator<Item = u64>, sown: Option<Pit>) -> Showing {
    let start = Row::new(counts, Order::StoreFirst).unwrap_or_default();
    StagedTurn::new(start, sown.into_iter().collect()).showing()
}

fn pits(nearest: u64, farthest: u64) -> impl Iterator<Item = Pit> {
    (nearest..=farthest).filter_map(Pit::new)
}
