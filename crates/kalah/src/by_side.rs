use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::Side;

/// One of something for each [`Side`].
///
/// ```
/// # use tchoukaillon_kalah::{BySide, Side};
/// let mut stores = BySide::both(0);
/// stores[Side::Far] += 3;
/// assert_eq!(stores.swapped(), BySide { near: 3, far: 0 });
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct BySide<T> {
    /// The near side's.
    pub near: T,
    /// The far side's.
    pub far: T,
}

impl<T> BySide<T> {
    /// Makes the near side's, and then the far side's.
    pub fn from_fn(mut make: impl FnMut(Side) -> T) -> Self {
        Self { near: make(Side::Near), far: make(Side::Far) }
    }

    /// The same for each side.
    pub fn both(value: T) -> Self
    where
        T: Clone,
    {
        Self { near: value.clone(), far: value }
    }

    /// Changes each side's alike.
    pub fn map<U>(self, mut change: impl FnMut(T) -> U) -> BySide<U> {
        BySide { near: change(self.near), far: change(self.far) }
    }

    /// Gives each side the other's.
    pub fn swapped(self) -> Self {
        Self { near: self.far, far: self.near }
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        match side {
            Side::Near => &self.near,
            Side::Far => &self.far,
        }
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::Near => &mut self.near,
            Side::Far => &mut self.far,
        }
    }
}

/// From the near side's and the far side's, in that order.
impl<T> From<[T; 2]> for BySide<T> {
    fn from([near, far]: [T; 2]) -> Self {
        Self { near, far }
    }
}

/// The near side's, and then the far side's.
impl<T> From<BySide<T>> for [T; 2] {
    fn from(BySide { near, far }: BySide<T>) -> Self {
        [near, far]
    }
}
