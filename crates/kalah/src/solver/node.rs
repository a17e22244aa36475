use super::packed::PackedRow;
use crate::{Goal, Outcome, Position, Side};

/// The stake of every unfinished game under Basic rules. It is odd, so that an
/// estimate always favours one side.
pub(super) const BASIC_STAKE: u8 = 41;

/// Both sides' shares together, stores included.
pub(super) fn whole_share(position: &Position) -> u8 {
    match position.rules().goal() {
        Goal::MostStones => position.total(),
        Goal::EmptyRow => BASIC_STAKE,
    }
}

/// All that the rest of a game depends on. The default is a finished game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Node {
    /// The mover's row.
    pub own: PackedRow,
    pub other: PackedRow,
}

impl Node {
    pub fn new(position: &Position, mover: Side) -> Self {
        let [own, other] = [mover, !mover].map(|side| PackedRow::new(position.counts(side)));
        Self { own, other }
    }

    pub fn stones(self) -> u8 {
        (self.own + self.other).stones()
    }

    pub fn stake(self, goal: Goal) -> u8 {
        match goal {
            Goal::MostStones => self.stones(),
            Goal::EmptyRow => BASIC_STAKE,
        }
    }

    /// A guess at the mover's share, short of all and more than none.
    pub fn estimate(self, goal: Goal) -> u8 {
        let lead = |measure: fn(PackedRow) -> u8| {
            i32::from(measure(self.own)) - i32::from(measure(self.other))
        };
        let stake = i32::from(self.stake(goal));
        let share = match goal {
            // Half the stones, and a little more for having them on its own side.
            Goal::MostStones => (2 * stake + lead(PackedRow::stones) + 2) / 4,
            // A short row clears first. How many stones it holds says next to nothing.
            Goal::EmptyRow => stake / 2 + 1 - lead(PackedRow::length),
        };
        share.min(stake - 1).max(1) as u8
    }
}

/// Where a move or a turn leads, as seen by the side that made it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Child {
    pub node: Node,
    /// The node's stake: 0 if the game is over.
    pub stake: u8,
    /// What the side has won on the way.
    pub gain: u8,
    /// Whether the side is also the node's mover.
    pub again: bool,
}

impl Child {
    /// A game that is over, with this gain.
    pub fn end(gain: u8) -> Self {
        Self { gain, ..Self::default() }
    }

    /// A whole position as `side` sees it, with its store as the gain.
    pub fn new(position: &Position, side: Side) -> Self {
        let goal = position.rules().goal();
        let is_basic = goal == Goal::EmptyRow;
        match position.mover() {
            Some(mover) => {
                let node = Node::new(position, mover);
                let gain = if is_basic { 0 } else { position.store(side) };
                Self { node, stake: node.stake(goal), gain, again: mover == side }
            }
            None if !is_basic => Self::end(position.score(side)),
            None if position.outcome() == Some(Outcome::Won(side)) => Self::end(BASIC_STAKE),
            None => Self::end(0),
        }
    }

    /// How early to try the move from the pit at `index` that leads here.
    ///
    /// Extra turns come first, from the store outwards, since sowing a farther pit
    /// spoils the nearer ones. The other weights were fitted to make proofs short.
    pub fn promise(&self, goal: Goal, index: usize) -> i16 {
        let Node { own: theirs, other: ours } = self.node;
        let merit = match goal {
            _ if self.again => i16::MAX,
            Goal::MostStones => {
                4 * i16::from(self.gain) - i16::from(ours.stones())
                    + 3 * i16::from(ours.occupied_count())
                    - 2 * i16::from(theirs.occupied_count())
                    - 3 * i16::from(theirs.ready_count())
            }
            Goal::EmptyRow => 8 * (i16::from(theirs.length()) - i16::from(ours.length())),
        };
        merit - index as i16
    }

    /// The side's share, given the share of the node's mover.
    pub const fn share(&self, movers: u8) -> u8 {
        self.gain + if self.again { movers } else { self.stake - movers }
    }

    /// The target for the node's mover that decides whether the side reaches its
    /// own, which must be above the gain and no more than the gain and stake.
    pub const fn target(&self, target: u8) -> u8 {
        let wanted = target - self.gain;
        if self.again { wanted } else { self.stake - wanted + 1 }
    }
}
