//! The sequences, by what a visitor comes for.

use strum::VariantArray;
use tchoukaillon::Sequence;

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
