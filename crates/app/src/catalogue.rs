//! The sequences, by what a visitor comes for.

use strum::VariantArray;
use tchoukaillon::Sequence;
use tchoukaillon_wording::{Message, Messages};

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Group {
    Boards,
    Pits,
    Moves,
    Gaps,
    Array,
}

impl Group {
    pub const fn sequences(self) -> &'static [Sequence] {
        use Sequence as S;
        match self {
            Self::Boards => &[S::A028931, S::A028932, S::A028933, S::A140060],
            Self::Pits => &[S::A002491, S::A007952, S::A082447, S::A104738, S::A108696],
            Self::Moves => &[S::A028920, S::A130747],
            Self::Gaps => &[S::A028913, S::A204540, S::A185001],
            Self::Array => &[
                S::A344009,
                S::A344010,
                S::A344011,
                S::A000960,
                S::A399764,
                S::A399873,
                S::A399874,
            ],
        }
    }

    pub fn has(self, sequence: Sequence) -> bool {
        self.sequences().contains(&sequence)
    }
}

/// What a sequence's page shows beside its terms, and so which parameters its link has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exhibit {
    /// How the terms are made, and how they close in on k²/π.
    Growth,
    /// The search for small gaps.
    Gaps,
    /// Knuth's array. It comes before the terms if they are the whole of it.
    Array { is_whole: bool },
}

const EXHIBITS: [(&[Sequence], Exhibit); 4] = [
    (&[Sequence::A002491], Exhibit::Growth),
    (&[Sequence::A204540, Sequence::A185001], Exhibit::Gaps),
    (&[Sequence::A344009], Exhibit::Array { is_whole: true }),
    (Group::Array.sequences(), Exhibit::Array { is_whole: false }),
];

impl Exhibit {
    pub fn of(sequence: Sequence) -> Option<Self> {
        let first = EXHIBITS.iter().find(|(sequences, _)| sequences.contains(&sequence));
        first.map(|&(_, exhibit)| exhibit)
    }
}

/// A sequence, its name and its meaning. The length makes one without wording fail to compile.
pub const NAMES: [(Sequence, Message, Message); Sequence::ALL.len()] = [
    (Sequence::A028931, Messages::a028931_name, Messages::a028931_meaning),
    (Sequence::A028932, Messages::a028932_name, Messages::a028932_meaning),
    (Sequence::A028933, Messages::a028933_name, Messages::a028933_meaning),
    (Sequence::A002491, Messages::a002491_name, Messages::a002491_meaning),
    (Sequence::A028920, Messages::a028920_name, Messages::a028920_meaning),
    (Sequence::A007952, Messages::a007952_name, Messages::a007952_meaning),
    (Sequence::A028913, Messages::a028913_name, Messages::a028913_meaning),
    (Sequence::A082447, Messages::a082447_name, Messages::a082447_meaning),
    (Sequence::A130747, Messages::a130747_name, Messages::a130747_meaning),
    (Sequence::A104738, Messages::a104738_name, Messages::a104738_meaning),
    (Sequence::A108696, Messages::a108696_name, Messages::a108696_meaning),
    (Sequence::A140060, Messages::a140060_name, Messages::a140060_meaning),
    (Sequence::A204540, Messages::a204540_name, Messages::a204540_meaning),
    (Sequence::A185001, Messages::a185001_name, Messages::a185001_meaning),
    (Sequence::A344009, Messages::a344009_name, Messages::a344009_meaning),
    (Sequence::A344010, Messages::a344010_name, Messages::a344010_meaning),
    (Sequence::A344011, Messages::a344011_name, Messages::a344011_meaning),
    (Sequence::A000960, Messages::a000960_name, Messages::a000960_meaning),
    (Sequence::A399764, Messages::a399764_name, Messages::a399764_meaning),
    (Sequence::A399873, Messages::a399873_name, Messages::a399873_meaning),
    (Sequence::A399874, Messages::a399874_name, Messages::a399874_meaning),
];
