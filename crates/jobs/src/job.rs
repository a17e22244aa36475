use crate::range::{Range, Source};

/// About how many divisions make a slice, and a job that is not worth a worker.
const SLICE_STEPS: u64 = 3_000_000;
pub(crate) const LIGHT_STEPS: u64 = 300_000;

/// Each item also has to cross to the page, which bounds a slice of cheap ones.
const SLICE_ITEMS: u64 = 2_000;

/// Work that is cut into numbered slices. Equal jobs make equal outputs.
pub trait Job: Copy + PartialEq + 'static {
    /// What one slice makes.
    type Output;

    /// Whether it is done sooner than a worker could be asked.
    fn is_light(&self) -> bool;

    /// How many slices it has: at least one.
    fn slices(&self) -> u64 {
        1
    }

    /// Runs one slice, which needs nothing from the others.
    fn run(&self, slice: u64) -> Self::Output;
}

/// How many items of a range make a slice.
pub(crate) fn stride(source: &dyn Source, range: Range) -> u64 {
    (SLICE_STEPS / source.steps_at(range.to)).clamp(1, SLICE_ITEMS)
}
