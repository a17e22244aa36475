//! The walk from a far pit back to the store, which gives A002491.

/// The fewest stones on a winning board where `moves` moves start from `pit` or beyond.
///
/// The caller knows that such a board fits a `u64`; nothing on the way is larger.
#[inline(never)]
pub(crate) fn fewest_stones(pit: u64, mut moves: u64) -> u64 {
    let mut pit = pit - 1;
    while pit > 0 {
        let plays = (moves - 1) / pit + 1;
        let count = plays * pit - moves;
        // Counts fall by 2 * plays from pit to pit, and the run ends before they pass 0.
        let len = if count / 2 < plays { 1 } else { count / (2 * plays) + 1 };
        moves += plays * len;
        pit -= len;
    }
    moves
}
