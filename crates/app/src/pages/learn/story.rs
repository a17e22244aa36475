use tchoukaillon::{Board, Pit};
use tchoukaillon_kalah::{Habit, Move, Position, Rules};

use crate::course::{Answer, Topic};
use crate::kalah;
use crate::solitaire::Chain;
use crate::why::Pile;

/// What is true of a task at this instant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Story {
    /// The task's own question stands.
    Asked,
    /// It is done, and its point can be told.
    Told,
    Empty(Pit),
    /// This pit is about to be sown for the reader.
    Ready(Pit),
    Sowing(Pit),
    TakingBack(Pit),
    Again {
        stored: u64,
        left: u64,
    },
    /// The last stone of this pit missed the store. It ended in another pit, or else ran past.
    Missed {
        pit: Pit,
        stones: u64,
        end: Option<Pit>,
    },
    /// A move reached the store, but left too many stones in this pit.
    Overfilled(Pit),
    Filling(Pit),
    Grown(Board),
    /// Playing backwards gave this pit these stones, which is not its distance.
    Misfilled {
        pit: Pit,
        stones: u64,
        was_empty: bool,
    },
    Guessed {
        topic: Topic,
        board: Board,
        is_low: bool,
    },
    /// A board that the reader has chosen only to look at.
    Looking(Board),
    /// This pit was picked, and another comes next.
    Misread {
        picked: Pit,
        next: Pit,
    },
    ToPlace(u64),
    AllPlaced,
    Lifted(Pit),
    Hint(Hint),
    /// A row has been played as far as it goes.
    Stuck(Chain),
    /// The reader has chosen to learn these rules.
    Chose(Rules),
    /// On two rows, a turn is under way.
    Kalah(kalah::Story),
    NotYours,
    /// This move is not what the lesson asked for.
    Astray(Move),
    /// This whole turn is not the best. It stored these stones, and the reply can store those.
    Outplayed {
        stored: u64,
        reply: u64,
    },
    /// A move did not guard, and the far side has emptied its row.
    LetWin,
    /// A move did not guard, and the far side has captured these stones.
    LetCapture(u64),
    /// The reader is to move in a game, and this habit applies.
    Coached {
        habit: Habit,
        /// The one that the move they have just chosen did not keep.
        missed: Option<Habit>,
        goes_again: bool,
    },
    /// The reader is to move in a game, and has only one pit to sow.
    OnlyMove {
        goes_again: bool,
    },
    /// A game that was not won has begun again, with more help.
    Rematch,
    /// The game is over.
    Ended(Position),
    Feedback(Feedback),
}

/// What the course Why has to say between a question and its point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feedback {
    /// The move can be undone into this pit.
    WayBack(Pit),
    /// This pit has stones in it, so it has not just been sown.
    NotEmpty(Pit),
    /// Sowing this pit would have left a stone in the gap.
    BeyondGap {
        pit: Pit,
        gap: Pit,
    },
    /// This pit takes the pile's remainder, which is not the last guess, if there is one.
    ToDivide {
        pit: Pit,
        pile: Pile,
        missed: Option<u64>,
    },
    Missed(Answer),
    /// The slider has yet to show whether this is right.
    Predicted(Answer),
}

/// One step of reasoning towards an answer.
///
/// On one row they rest on one fact. Each move from pit *i* or beyond carries *i* stones out of
/// those pits, so together they hold a multiple of *i*.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// These stones are left for this pit and those beyond it, which take a multiple of the next.
    Outwards { pit: Pit, left: u64 },
    /// Too few are left for any pit beyond this one.
    AllStay { pit: Pit, left: u64 },
    /// These stones lie beyond this pit, which makes them up to a multiple.
    Inwards { pit: Pit, beyond: u64 },
    /// They are a multiple already, so this pit holds none or its own number.
    Either { pit: Pit, beyond: u64 },
    /// Nothing is left to put right.
    Complete,
    /// The best turn has this many moves left, and only the kind of the next is to be told.
    Move { seek: Seek, left: u64 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seek {
    ExtraTurn,
    Capture,
    Safety,
}

impl Hint {
    pub(super) fn outwards(pit: Pit, left: u64) -> Self {
        if left <= pit.get() { Self::AllStay { pit, left } } else { Self::Outwards { pit, left } }
    }

    pub(super) fn inwards(pit: Pit, beyond: u64) -> Self {
        match beyond % pit.get() {
            0 => Self::Either { pit, beyond },
            _ => Self::Inwards { pit, beyond },
        }
    }

    pub(super) fn towards(next: Move, left: u64) -> Self {
        let seek = match (next.earns_extra_turn(), next.captured) {
            (true, _) => Seek::ExtraTurn,
            (false, 0) => Seek::Safety,
            (false, _) => Seek::Capture,
        };
        Self::Move { seek, left }
    }

    /// The pit of a row that it speaks of.
    pub(super) fn pit(self) -> Option<Pit> {
        match self {
            Self::Outwards { pit, .. }
            | Self::AllStay { pit, .. }
            | Self::Inwards { pit, .. }
            | Self::Either { pit, .. } => Some(pit),
            Self::Complete | Self::Move { .. } => None,
        }
    }
}
