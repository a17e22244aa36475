//! From the rules' words to the stage's.

use tchoukaillon_kalah::{self as rules, Game, Hollow, Move, Pit, Position, Side};
use tchoukaillon_stage::{self as stage, Arrow, Place, Plan, Scene, Step, Trail};

pub fn place_of(hollow: Hollow) -> Place {
    match hollow {
        Hollow::Pit(side, pit) => Place::Pit(side, pit),
        Hollow::Store(side) => Place::Store(side),
    }
}

/// `None` for a place that only a lone row has.
pub fn hollow_at(place: Place) -> Option<Hollow> {
    match place {
        Place::Pit(side, pit) => Some(Hollow::Pit(side, pit)),
        Place::Store(side) => Some(Hollow::Store(side)),
        Place::Supply | Place::Past | Place::Gap => None,
    }
}

/// The hops that one of the mover's pits would take. A pit that cannot be played has none.
pub fn trail(mut position: Position, pit: Pit) -> Option<Trail> {
    position.play(pit).ok().map(|played| Trail::of(&steps(played), true))
}

/// The way that a move's stones go.
pub fn arrow(played: Move, is_warning: bool) -> Arrow {
    Arrow::of(&steps(played), is_warning)
}

/// The board after some of a game's moves, with a move to show from there.
pub(super) fn scene(game: &Game, made: usize, next: Option<Move>) -> Scene {
    let start = game.start();
    let hollows = Side::ALL.into_iter().flat_map(|side| {
        let pits = Pit::all().map(move |pit| Hollow::Pit(side, pit));
        let row = pits.zip(start.counts(side).iter().copied());
        row.chain([(Hollow::Store(side), start.store(side))])
    });
    let counts = hollows.map(|(hollow, stones)| (place_of(hollow), stones.into()));
    // Played through from the start, so that each stone keeps its colour.
    let history: Vec<Step> = game.moves().take(made).flat_map(steps).collect();
    let position = stage::Position::numbered(counts).after(&history);
    let still = Scene::still(Plan::TwoRows(start.pit_count().into()), position);
    Scene { steps: next.map(steps).unwrap_or_default(), ..still }
}

/// The points at which a move can stop: each stone dropped, a capture, and the sweep.
pub fn parts(played: Move) -> u64 {
    steps(played).iter().map(Step::parts).sum()
}

/// The pits of a capture are gathered together, and then those of the sweep.
pub(super) fn steps(played: Move) -> Vec<Step> {
    let (mut steps, mut captured, mut swept) = (Vec::new(), Vec::new(), Vec::new());
    for step in played.steps() {
        match step {
            rules::Step::Lift { from, .. } => steps.push(Step::Lift(place_of(from))),
            rules::Step::Drop { into } => steps.push(Step::drop(place_of(into))),
            rules::Step::Capture { from, into, .. } => captured.push((from, into)),
            rules::Step::Sweep { from, into, .. } => swept.push((from, into)),
        }
    }
    // One row is empty by the sweep, so each list has one store.
    let gather = |pits: Vec<(Hollow, Hollow)>| {
        let into = place_of(pits.first()?.1);
        Some(Step::Gather { from: pits.iter().map(|&(from, _)| place_of(from)).collect(), into })
    };
    steps.extend([captured, swept].into_iter().filter_map(gather));
    steps
}
