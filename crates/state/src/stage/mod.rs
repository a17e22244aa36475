//! A board as it is drawn: its hollows, and where each stone is at any instant.
//!
//! Lengths are in pit widths. `x` runs left from the board's right end, so the
//! store never moves; `y` runs down from the line through the pits' centres.

mod frame;
mod heap;
mod identity;
mod layout;
mod scene;

pub use frame::{Frame, Stone};
pub use heap::{Point, STONE_SIZE};
pub use layout::{Column, Layout, MOST_PITS, Place};
use scene::{Contents, Sowing};
pub use scene::{Scene, Store};
use tchoukaillon::Pit;

/// A pit draws only its top stones beyond this many, and the store beyond that.
const PIT_STONES: u64 = MOST_PITS;
const STORE_STONES: u64 = 160;
const SUPPLY_STONES: u64 = 12;

/// Stones past the store drop one by one up to this many, and then together.
const SINGLE_SURPLUS: u64 = 4;

/// All that stays the same throughout one sowing.
#[derive(Debug, PartialEq)]
pub struct Stage {
    pub layout: Layout,
    /// Whether the store is Build's supply, whose stones are not counted.
    pub endless: bool,
    sowing: Option<Sowing>,
    /// What each column holds before the sowing.
    counts: Vec<u64>,
    /// In order of id, so that the page never has to reorder them.
    pieces: Vec<Piece>,
    stops: Vec<u64>,
}

#[derive(Debug, PartialEq)]
struct Piece {
    id: u64,
    home: Spot,
    flight: Option<Flight>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Spot {
    point: Point,
    level: u32,
    place: Place,
}

#[derive(Debug, PartialEq)]
struct Flight {
    /// It has landed once this many stones are dropped.
    lands_at: u64,
    in_hand: Point,
    /// `None` if it lands in a pit that is not drawn.
    target: Option<Spot>,
}

impl Stage {
    pub fn new(scene: &Scene) -> Self {
        let Contents { layout, sowing, endless, count, id } = scene.contents();
        let counts: Vec<u64> = layout.columns.iter().map(|column| count(column.place)).collect();
        let heaps: Vec<Vec<Point>> = layout
            .columns
            .iter()
            .map(|column| heap::in_hollow(column, capacity(column.place, endless)))
            .collect();
        // Once a heap is full, each new stone covers the oldest one drawn.
        let spot = |column: usize, slot: u64| {
            let level = slot % heaps[column].len() as u64;
            Spot {
                point: heaps[column][level as usize],
                level: level as u32,
                place: layout.columns[column].place,
            }
        };
        let stops = sowing.map_or_else(Vec::new, |sowing| stops(sowing, &layout));

        let mut pieces: Vec<Piece> = Vec::new();
        // Inserting in order is quick enough, and keeps a sort out of the download.
        let mut add = |piece: Piece| {
            pieces.insert(pieces.partition_point(|other| other.id < piece.id), piece);
        };
        for (column, (&Column { place, .. }, &held)) in
            layout.columns.iter().zip(&counts).enumerate()
        {
            if sowing.is_none_or(|sowing| place != Place::Pit(sowing.pit)) {
                for slot in held.saturating_sub(capacity(place, endless))..held {
                    add(Piece { id: id(place, slot), home: spot(column, slot), flight: None });
                }
            }
        }
        if let Some(sowing) = sowing {
            let source = Place::Pit(sowing.pit);
            let carried = carried(sowing, &stops);
            let hand = heap::in_hand(carried.len());
            // The last to land lies at the centre of the hand, so none shifts as others leave.
            for (&lands_at, in_hand) in carried.iter().rev().zip(hand) {
                let slot = sowing.stones - lands_at;
                let earlier = lands_at.saturating_sub(sowing.pit.get() + 1);
                let target = layout.index_of(sowing.place(lands_at));
                let target = target.map(|column| spot(column, counts[column] + earlier));
                let home = spot(layout.index_of(source).unwrap_or(0), slot);
                add(Piece {
                    id: id(source, slot),
                    home,
                    flight: Some(Flight { lands_at, in_hand, target }),
                });
            }
        }
        Self { layout, endless, sowing, counts, pieces, stops }
    }

    /// The pit that is sown, or is about to be.
    pub fn source(&self) -> Option<Pit> {
        self.sowing.map(|sowing| sowing.pit)
    }

    /// After how many dropped stones the hand is seen to stop, in rising order.
    pub fn stops(&self) -> &[u64] {
        &self.stops
    }
}

fn capacity(place: Place, endless: bool) -> u64 {
    match place {
        Place::Store if endless => SUPPLY_STONES,
        Place::Store => STORE_STONES,
        Place::Pit(_) | Place::Gap | Place::Past => PIT_STONES,
    }
}

fn stops(sowing: Sowing, layout: &Layout) -> Vec<u64> {
    let distance = sowing.pit.get();
    let pits =
        layout.columns.iter().filter_map(|column| distance.checked_sub(column.place.pit()?.get()));
    let stops = pits.chain(distance..=distance + SINGLE_SURPLUS);
    stops.filter(|&stop| 0 < stop && stop < sowing.stones).chain([sowing.stones]).collect()
}

/// The stones drawn in the hand, by when they land: those seen in the pit, and
/// those seen to land.
fn carried(sowing: Sowing, stops: &[u64]) -> Vec<u64> {
    let top = sowing.stones.min(PIT_STONES);
    let before_surplus = sowing.stones.saturating_sub(PIT_STONES).max(sowing.pit.get()).max(top);
    let between = stops.iter().copied().filter(|&stop| top < stop && stop <= before_surplus);
    (1..=top).chain(between).chain(before_surplus + 1..=sowing.stones).collect()
}
