use std::ops::RangeInclusive;

use fastrand::Rng;

use crate::{BySide, Position, Rules, Setup, SetupError, Turn};

const STONES_A_PIT: RangeInclusive<u64> = 1..=5;

/// A new game with both rows alike and 1 to 5 stones a pit, which leaves a game to play:
/// no first turn wins outright, and some first turn allows no reply that does.
///
/// ```
/// # use tchoukaillon_kalah::{Rules, Side, Turn, random_start};
/// let start = random_start(Rules::Avalanche, 6, 7)?;
/// assert_eq!(start.counts(Side::Near), start.counts(Side::Far));
/// assert!(Turn::all(start).all(|turn| !turn.wins()));
/// # Ok::<(), tchoukaillon_kalah::SetupError>(())
/// ```
///
/// # Errors
///
/// If that many pits a side would pass a limit.
pub fn random_start(rules: Rules, pits: u8, seed: u32) -> Result<Position, SetupError> {
    let mut rng = Rng::with_seed(seed.into());
    loop {
        let rows = BySide::both((0..pits).map(|_| rng.u64(STONES_A_PIT)).collect());
        let start = Position::try_from(Setup { rules, rows, ..Setup::default() })?;
        if !can_win_at_once(start) && Turn::all(start).any(|turn| !can_win_at_once(turn.end())) {
            return Ok(start);
        }
    }
}

fn can_win_at_once(position: Position) -> bool {
    Turn::all(position).any(|turn| turn.wins())
}
