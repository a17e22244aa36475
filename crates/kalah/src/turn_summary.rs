use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::{Goal, Position, Turn, Turns};

/// What the mover can do in this turn, with no thought for the reply.
///
/// ```
/// # use tchoukaillon_kalah::{TurnSummary, Position, Setup};
/// let mut setup = Setup::default();
/// setup.rows.near = vec![5, 3, 1, 2, 0, 14];
/// let position = Position::try_from(setup)?;
/// assert_eq!(TurnSummary::new(position).map(|summary| summary.longest.chain()), Some(18));
/// # Ok::<(), tchoukaillon_kalah::SetupError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TurnSummary {
    /// The turn with the longest [chain](Turn::chain), and of those the greediest.
    pub longest: Turn,
    /// The turn that [stores](Turn::stored) the most, and of those the shortest. Under
    /// Basic rules, where stores do not count, a turn that wins comes before any other.
    pub greedy: Turn,
    /// The shortest turn that [wins](Turn::wins) outright, and of those the greediest.
    /// A game that was won before this turn has none.
    pub win: Option<Turn>,
    /// How many turns were compared.
    pub turns: u64,
    /// Whether there are more turns than that, so that these are only the best so far.
    pub is_cut_short: bool,
}

impl TurnSummary {
    /// The most turns that [`TurnSummary::new`] compares.
    pub const MAX_TURNS: u64 = 100_000;

    /// Compares the mover's turns. `None` if the game is over.
    pub fn new(position: Position) -> Option<Self> {
        Comparison::whole(position).map(|comparison| comparison.summary)
    }
}

/// A [`TurnSummary`] being made, some turns at a time.
#[derive(Debug)]
pub(crate) struct Comparison {
    summary: TurnSummary,
    rest: Turns,
    max_turns: u64,
    is_already_won: bool,
}

impl Comparison {
    /// Has seen only the first turn. `None` if the game is over.
    pub fn new(position: Position, max_turns: u64) -> Option<Self> {
        let is_already_won = Turn::begin(position)?.wins();
        let mut rest = Turn::all(position);
        let first = rest.next()?;
        let summary = TurnSummary {
            longest: first.clone(),
            win: (first.wins() && !is_already_won).then(|| first.clone()),
            greedy: first,
            turns: 1,
            is_cut_short: !rest.is_exhausted(),
        };
        Some(Self { summary, rest, max_turns, is_already_won })
    }

    /// Has seen [`TurnSummary::MAX_TURNS`], or all that there are.
    pub fn whole(position: Position) -> Option<Self> {
        let mut comparison = Self::new(position, TurnSummary::MAX_TURNS)?;
        comparison.advance(u64::MAX);
        Some(comparison)
    }

    pub fn advance(&mut self, turns: u64) {
        let summary = &mut self.summary;
        let allowed = 0..turns.min(self.max_turns - summary.turns);
        for (_, turn) in allowed.zip(&mut self.rest) {
            summary.turns += 1;
            if (turn.chain(), greed(&turn)) > (summary.longest.chain(), greed(&summary.longest)) {
                summary.longest = turn.clone();
            }
            let is_win = turn.wins() && !self.is_already_won;
            if is_win && summary.win.as_ref().is_none_or(|win| haste(&turn) > haste(win)) {
                summary.win = Some(turn.clone());
            }
            if (greed(&turn), haste(&turn)) > (greed(&summary.greedy), haste(&summary.greedy)) {
                summary.greedy = turn;
            }
        }
        summary.is_cut_short = !self.rest.is_exhausted();
    }

    pub const fn is_finished(&self) -> bool {
        !self.summary.is_cut_short || self.summary.turns == self.max_turns
    }

    pub const fn summary(&self) -> &TurnSummary {
        &self.summary
    }
}

fn greed(turn: &Turn) -> (bool, u8) {
    (turn.end().rules().goal() == Goal::EmptyRow && turn.wins(), turn.stored())
}

fn haste(turn: &Turn) -> (Reverse<usize>, u8) {
    (Reverse(turn.pits().len()), turn.stored())
}
