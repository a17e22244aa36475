use tchoukaillon::Pit;
pub use tchoukaillon_kalah::Side;

/// The name of a hollow. A board of one row has only the near side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Place {
    Pit(Side, Pit),
    Store(Side),
    /// A store with no end of stones, none of which is counted.
    Supply,
    /// Beyond the store of a lone row.
    Past,
    /// Stands for every pit that is not drawn.
    Gap,
}

impl Place {
    /// The store of a lone row.
    pub const STORE: Self = Self::Store(Side::Near);

    /// The pit, on whichever side it is.
    pub fn pit(self) -> Option<Pit> {
        if let Self::Pit(_, pit) = self { Some(pit) } else { None }
    }

    pub fn side(self) -> Side {
        match self {
            Self::Pit(side, _) | Self::Store(side) => side,
            Self::Supply | Self::Past | Self::Gap => Side::Near,
        }
    }

    /// The most stones drawn here. Beyond that, each new stone covers the oldest.
    pub fn capacity(self) -> usize {
        match self {
            Self::Pit(..) | Self::Past => 24,
            Self::Store(_) => 160,
            Self::Supply => 12,
            Self::Gap => 0,
        }
    }
}

/// A pit of a lone row.
impl From<Pit> for Place {
    fn from(pit: Pit) -> Self {
        Self::Pit(Side::Near, pit)
    }
}
