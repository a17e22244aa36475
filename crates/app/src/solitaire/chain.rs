use tchoukaillon::{Order, Pit, Row};
use tchoukaillon_kalah::{BySide, MAX_PITS, Position, Setup};

/// The longest chain of extra turns that a row has, and what it leaves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chain {
    pub moves: Vec<Pit>,
    /// The pits that then hold more stones than their distance, and never will be ready.
    pub overfull: Vec<Pit>,
    /// The pits that then hold too few, with no ready pit to feed them.
    pub short: Vec<Pit>,
    /// See [`Chain::lapping_pit`].
    pub lapping: Option<(Pit, u64)>,
}

impl Chain {
    pub fn of(start: &Row) -> Self {
        let moves = start.best_line();
        let mut rest = start.clone();
        let _ = moves.iter().try_for_each(|&pit| rest.sow(pit).map(drop));
        let (overfull, short): (Vec<Pit>, Vec<Pit>) = Pit::all()
            .take(rest.counts().len())
            .filter(|&pit| rest.stones_in(pit) > 0)
            .partition(|&pit| rest.stones_in(pit) > pit.get());
        Self { moves, overfull, short, lapping: Self::lapping_pit(&rest) }
    }

    /// The nearest pit whose stones would go right round a real board into the store, and those stones.
    pub fn lapping_pit(row: &Row) -> Option<(Pit, u64)> {
        let mut pits = Pit::all().zip(row.counts().iter().copied());
        let fits = row.counts().len() <= MAX_PITS;
        pits.find(|&(pit, stones)| fits && laps_into_store(pit, stones))
    }
}

/// Asks Kalah's rules, on a full-sized board that holds little else.
fn laps_into_store(pit: Pit, stones: u64) -> bool {
    let alone = |stones: u64| {
        let row = Pit::all().take(MAX_PITS).map(|other| if other == pit { stones } else { 0 });
        Order::FarFirst.arrange(row.collect())
    };
    let setup = Setup { rows: BySide { near: alone(stones), far: alone(1) }, ..Setup::default() };
    let played = Position::try_from(setup).ok().and_then(|mut position| position.play(pit).ok());
    played.is_some_and(|played| played.laps() && played.ends_in_store())
}
