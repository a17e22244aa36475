use itertools::Itertools;
use tchoukaillon::{Board, Order, Pit, Row};
use tchoukaillon_stage::{Marks, Meaning, Place};

use super::dial::Dial;
use super::drawing::Drawing;
use crate::Showing;
use crate::course::{Choice, Demo};
use crate::solitaire::{StagedTurn, WinningScene, trail};
use crate::why::wallis::{self, Share};
use crate::why::{Census, Pile, Ramps};

const FIVE: Board = Board::new(5);
const SEVENTEEN: Board = Board::new(17);
const EIGHTEEN: Board = Board::new(18);
/// Its pit 1 is empty, so all its stones are left for pit 2 and beyond.
const TWENTY: Board = Board::new(20);
const FULLEST_OF_EIGHTEEN_PITS: Board = Board::new(117);

const REAL_PITS: u64 = 6;
/// The fence stands just beyond this pit.
const FENCE: u64 = 2;
const REPEATING_PITS: u64 = 3;
/// The moves of the nearest five pits repeat after this many, so each has its exact share.
const LISTED_MOVES: usize = 60;

/// A demo, as the reader has it at one moment.
#[derive(Clone, Copy)]
pub struct Moment {
    pub demo: Demo,
    pub guess: Option<Choice>,
    pub is_won: bool,
    pub notch: u64,
}

impl Moment {
    pub fn drawing(self) -> Drawing {
        let Self { demo, is_won, notch, .. } = self;
        let (count, share) = (self.count(), self.guess.and_then(Choice::share));
        let lineage = |asked: Board| Drawing::Lineage {
            last: self.board(),
            census: Census { stones: asked.stones(), pits: REAL_PITS },
        };
        let behind = |stones: Option<u64>| {
            let fence = pit(FENCE);
            Drawing::Behind { fence, pile: stones.map(|stones| Pile::at_fence(fence, stones)) }
        };
        let beyond = |pits: u64| self.board().counts().skip(pits as usize).sum();
        match demo {
            Demo::Lineage => lineage(SEVENTEEN),
            Demo::NewPit => lineage(EIGHTEEN),
            Demo::Crossing => {
                let position = &self.showing().scene.position;
                let in_front = pits(1, FENCE).map(Place::from).chain([Place::STORE]);
                let crossed = in_front.map(|place| position.count(place)).sum();
                Drawing::Crossing { fence: pit(FENCE), crossed }
            }
            Demo::Behind if is_won => behind(Some(beyond(FENCE))),
            Demo::Behind => behind(count),
            Demo::Remainder if is_won => {
                let fence = pit(notch);
                Drawing::Split { fence, pile: Pile::at_fence(fence, beyond(notch - 1)) }
            }
            Demo::Remainder => behind(count.map(|held| TWENTY.stones() - held)),
            Demo::Repeat => Drawing::Repeat {
                boards: [FIVE, self.board()].into_iter().dedup().collect(),
                pits: REPEATING_PITS,
                added: pits(1, REPEATING_PITS)
                    .filter_map(|pit| Some(Pile::at_fence(pit, count?)))
                    .collect(),
            },
            Demo::Tally => {
                let made = SEVENTEEN.moves().take(notch as usize);
                let plays = |pit| made.clone().filter(|&sown| sown == pit).count() as u64;
                Drawing::Tally(pits(1, REAL_PITS).map(plays).collect())
            }
            Demo::Growth => Drawing::Ramps(Ramps::of(Board::new(notch))),
            Demo::Gifts => {
                let (board, pit) = (FULLEST_OF_EIGHTEEN_PITS, pit(notch));
                let holds = if is_won { Some(board.stones_in(pit)) } else { count };
                Drawing::Gifts { ramps: Ramps::of(board), pit, holds }
            }
            Demo::Share(ramp) => {
                Drawing::Share { ramps: Ramps::million(), ramp, guess: share, is_covered: !is_won }
            }
            Demo::Fit => {
                let known = wallis::factors(notch - u64::from(!is_won));
                let factors = known.chain(share.filter(|_| !is_won)).collect();
                Drawing::Fit { ramps: Ramps::million(), factors }
            }
            Demo::StoreEnd => {
                let ramps = Ramps::million();
                let moves = ramps.board.moves().take(LISTED_MOVES).collect();
                let guess = if is_won { Some(Share::one_in(notch * (notch + 1))) } else { share };
                Drawing::StoreEnd { ramps, moves, pit: pit(notch), guess }
            }
            Demo::Meeting => {
                let ramps = Ramps::million();
                let sown = wallis::pit_sown(notch, ramps.board.stones());
                let guess = if is_won { Some(sown) } else { count };
                Drawing::Meeting { ramps, ramp: notch, guess, is_met: is_won }
            }
            Demo::Product => {
                let stops = Dial::of(demo).into_iter().flat_map(|dial| dial.notches).collect();
                Drawing::Product { ramps: Ramps::million(), stops, reached: notch }
            }
            Demo::Circle => Drawing::Circle { ramps: notch, has_arc: is_won },
        }
    }

    fn count(self) -> Option<u64> {
        self.guess.and_then(Choice::count)
    }

    /// The winning board on the wood, which may be covered. A chart leaves the wood empty.
    fn board(self) -> Board {
        Board::new(match self.demo {
            Demo::Lineage => self.notch,
            Demo::NewPit => SEVENTEEN.stones() + u64::from(self.is_won),
            Demo::Behind | Demo::Tally => SEVENTEEN.stones() - self.notch,
            Demo::Remainder => TWENTY.stones(),
            Demo::Repeat => FIVE.stones() + self.count().unwrap_or(0),
            _ => 0,
        })
    }

    pub fn showing(self) -> Showing {
        let whole = WinningScene::of(self.board());
        let still = |scene: WinningScene| Showing::still(scene.scene());
        match (self.demo, self.is_won) {
            (Demo::NewPit, _) => still(WinningScene { since: Some(EIGHTEEN), ..whole }),
            (Demo::Crossing, _) => {
                let only = |at: Pit| if at.get() == self.notch { self.notch } else { 0 };
                row(pits(1, REAL_PITS).map(only), self.guess.map(|_| pit(self.notch)))
            }
            (Demo::Behind, false) => row([], None),
            (Demo::Lineage | Demo::Behind | Demo::Tally, _) => {
                still(WinningScene { since: Some(SEVENTEEN), ..whole })
            }
            (Demo::Remainder, false) => {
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
        match (self.demo, self.is_won) {
            (Demo::Lineage, _) => ringed(vec![self.board().nearest_empty_pit()]),
            (Demo::NewPit, true) => ringed(vec![pit(self.board().pit_count())]),
            (Demo::Crossing, _) if self.guess.is_none() => ringed(vec![pit(self.notch)]),
            (Demo::Crossing, _) => {
                let trail = trail(pit(self.notch), self.notch, &self.showing().scene.plan);
                Marks { trail, ..Marks::default() }
            }
            (Demo::Behind, false) => Marks { covered: covered(1, REAL_PITS), ..Marks::default() },
            (Demo::Remainder, false) => Marks {
                covered: covered(FENCE + u64::from(self.guess.is_some()), TWENTY.pit_count()),
                ..ringed(vec![pit(FENCE)])
            },
            (Demo::Remainder, true) => ringed(vec![pit(self.notch)]),
            (Demo::Repeat, _) => ringed(pits(1, REPEATING_PITS).collect()),
            (Demo::Tally, _) => ringed(self.board().moves().take(1).collect()),
            _ => Marks::default(),
        }
    }
}

/// A row, given from the store outwards, after a move if there is one.
fn row(counts: impl IntoIterator<Item = u64>, sown: Option<Pit>) -> Showing {
    let start = Row::new(counts, Order::StoreFirst).unwrap_or_default();
    StagedTurn::new(start, sown.into_iter().collect()).showing()
}

fn pit(distance: u64) -> Pit {
    Pit::new(distance).unwrap_or(Pit::FIRST)
}

fn pits(nearest: u64, farthest: u64) -> impl Iterator<Item = Pit> {
    (nearest..=farthest).filter_map(Pit::new)
}
