use std::fmt;

use crate::divisors::gcd;

/// A pit, named by its distance from the store: pit 1 is next to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pit(pub(crate) u64);

impl Pit {
    /// The pit next to the store.
    pub const FIRST: Self = Self(1);

    /// The pit at this distance. `None` for 0, which is the store.
    pub const fn new(distance: u64) -> Option<Self> {
        if distance == 0 { None } else { Some(Self(distance)) }
    }

    /// The distance from the store, at least 1.
    pub const fn get(self) -> u64 {
        self.0
    }

    /// Every pit, from the store outwards.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (1..=u64::MAX).map(Self)
    }

    /// After how many stones the winning boards repeat in this pit and all nearer
    /// ones: lcm(1, …, *i* + 1). `None` from pit 46, where that passes `u64::MAX`.
    ///
    /// ```
    /// # use tchoukaillon::Pit;
    /// assert_eq!(Pit::new(3).and_then(Pit::period), Some(12));
    /// ```
    pub fn period(self) -> Option<u64> {
        (2..=self.0.saturating_add(1))
            .try_fold(1, |period: u64, next| period.checked_mul(next / gcd(period, next)))
    }
}

/// The distance from the store.
impl From<Pit> for u64 {
    fn from(pit: Pit) -> Self {
        pit.0
    }
}

impl fmt::Display for Pit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
