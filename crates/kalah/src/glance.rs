use serde::{Deserialize, Serialize};

use crate::{Goal, Outcome, Position, Turn};

/// What the mover can do in this turn, with no thought for the reply.
///
/// ```
/// # use tchoukaillon_kalah::{Glance, Position, Setup};
/// let mut setup = Setup::default();
/// setup.rows.near = vec![5, 3, 1, 2, 0, 14];
/// let position = Position::try_from(setup)?;
/// assert_eq!(Glance::new(position).map(|glance| glance.longest.chain()), Some(18));
/// # Ok::<(), tchoukaillon_kalah::SetupError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Glance {
    /// The turn with the longest [chain](Turn::chain), and of those the greediest.
    pub longest: Turn,
    /// The turn that [stores](Turn::stored) the most. Under Basic rules, where
    /// stores do not count, a turn that wins comes before any other.
    pub greedy: Turn,
    /// Whether there were over [`Glance::MAX_TURNS`] turns, so that these two are
    /// only the best of the first that many.
    pub is_cut_short: bool,
}

impl Glance {
    /// The most turns that are compared.
    pub const MAX_TURNS: usize = 100_000;

    /// Compares the mover's turns. `None` if the game is over.
    pub fn new(position: Position) -> Option<Self> {
        let mut turns = Turn::all(position);
        let mut longest = turns.next()?;
        let mut greedy = longest.clone();
        for turn in turns.by_ref().take(Self::MAX_TURNS - 1) {
            if (turn.chain(), greed(&turn)) > (longest.chain(), greed(&longest)) {
                longest = turn.clone();
            }
            if greed(&turn) > greed(&greedy) {
                greedy = turn;
            }
        }
        Some(Self { longest, greedy, is_cut_short: turns.next().is_some() })
    }
}

fn greed(turn: &Turn) -> (bool, u8) {
    let end = turn.end();
    (
        end.rules().goal() == Goal::EmptyRow && end.outcome() == Some(Outcome::Won(turn.side())),
        turn.stored(),
    )
}
