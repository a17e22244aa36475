//! A reason, drawn on the board: why a move was a mistake, or why one is good.

use tchoukaillon_kalah::{
    Explanation, Hollow, Line, Merit, Move, Pit, Position, Side, Step, Verdict,
};
use tchoukaillon_stage::{Marks, Meaning, Place, Ring};

use super::topic::Topic;
use super::why::Why;
use crate::kalah::{arrow, place_of};

/// A mistake, on the board as it stood before. Nothing here points at the better pit.
pub(super) fn mistake(played: Move, explanation: Option<&Explanation>) -> Marks {
    let Some(explanation) = explanation else { return drawn(Vec::new(), Some(played), true) };
    let (line, topic) = (explanation.telling_line(), Topic::of(explanation.reason));
    let (side, meaning) = gainer(played.side, explanation);
    let mut places = if topic == Topic::Captured && !explanation.is_at_once() {
        let first = first_pit_taken(played.side, explanation);
        Vec::from_iter(first.map(|(owner, pit)| Place::Pit(owner, pit)))
    } else {
        at_stake(line, topic, side, line.0.start())
    };
    // Rings on one's own row would pass for the answer.
    places.retain(|place| side != played.side || place.pit().is_none() || place.side() != side);
    let is_threat = side != played.side && topic == Topic::Captured && explanation.is_at_once();
    let threat = line.0.moves().next_back().filter(|_| is_threat);
    drawn(meaning.rings(places), threat.or(Some(played)), true)
}

/// Where the captures begin that a mistake allows or misses.
pub fn first_pit_taken(mover: Side, explanation: &Explanation) -> Option<(Side, Pit)> {
    let (side, _) = gainer(mover, explanation);
    let own = explanation.telling_line().0.moves().filter(|played| played.side == side);
    let taken = own.flat_map(captured_pits).find(|place| place.side() != side)?;
    Some((taken.side(), taken.pit()?))
}

/// The moment at which a line of Show me why has paused.
pub(super) fn moment(why: Why, verdict: &Verdict) -> Option<Marks> {
    let explanation = verdict.explanation.as_ref()?;
    let (line, (side, meaning)) = (why.line(explanation), gainer(verdict.side, explanation));
    let topic = Topic::of(explanation.reason);
    let last = line.0.moves().next_back();
    let capture =
        last.filter(|last| topic == Topic::Captured && last.side == side && last.captured > 0);
    let swept = last.iter().flat_map(Move::steps).filter_map(|step| match step {
        Step::Sweep { from, into, .. } if into == Hollow::Store(side) => Some(place_of(from)),
        _ => None,
    });
    let places: Vec<_> = match topic {
        Topic::Captured => capture.into_iter().flat_map(captured_pits).collect(),
        Topic::Left | Topic::Ended if line.is_finished() => swept.collect(),
        _ if line == explanation.telling_line() => at_stake(line, topic, side, line.0.position()),
        _ => Vec::new(),
    };
    Some(drawn(meaning.rings(places), capture, side != verdict.side))
}

/// What a good move gains or saves.
pub(super) fn merit(mut position: Position, pit: Pit) -> Marks {
    let (merit, row) = (Merit::of(position, pit), position);
    let Ok(played) = position.play(pit) else { return Marks::default() };
    let (own, other) = (played.side, !played.side);
    let rings = match merit {
        Some(Merit::ExtraTurn | Merit::Stores(_)) => Meaning::Focus.rings([Place::Store(own)]),
        Some(Merit::Captures(_)) => Meaning::Focus.rings(captured_pits(played).last()),
        Some(Merit::Threatens(capture)) => Meaning::Focus.rings(captured_pits(capture).last()),
        Some(Merit::StopsCapture(capture)) => {
            let source = Place::Pit(other, capture.pit);
            Meaning::Danger.rings(captured_pits(capture).last().into_iter().chain([source]))
        }
        Some(Merit::StopsExtraTurn(pit)) => Meaning::Danger.rings([Place::Pit(other, pit)]),
        Some(Merit::StopsWin) => Meaning::Danger.rings(pits_with_stones(row, other)),
        Some(Merit::Wins | Merit::ClearsFarthest | Merit::Keeps(_)) | None => Vec::new(),
    };
    drawn(rings, Some(played), false)
}

fn drawn(rings: Vec<Ring>, sowing: Option<Move>, is_warning: bool) -> Marks {
    let arrow = sowing.map(|played| arrow(played, is_warning));
    Marks { rings, arrow, ..Marks::default() }
}

/// The side whose stones a reason counts, and how those are ringed.
fn gainer(mover: Side, explanation: &Explanation) -> (Side, Meaning) {
    if explanation.reason.is_missed() { (mover, Meaning::Focus) } else { (!mover, Meaning::Danger) }
}

/// Where the stones are that a side gains in a line, as near as a position can show it.
fn at_stake(line: &Line, topic: Topic, side: Side, position: Position) -> Vec<Place> {
    match topic {
        Topic::Captured => {
            let own = line.0.moves().filter(|played| played.side == side);
            Vec::from_iter(own.max_by_key(|it| it.captured).and_then(|it| captured_pits(it).last()))
        }
        Topic::Sown => vec![Place::Store(side)],
        Topic::Win if position.rules().has_long_turns() => vec![Place::Store(side)],
        Topic::Left | Topic::Ended | Topic::Win => pits_with_stones(position, side),
    }
}

/// The pit that captures, and then the one that faces it.
fn captured_pits(played: Move) -> impl Iterator<Item = Place> {
    played.steps().filter_map(|step| match step {
        Step::Capture { from, .. } => Some(place_of(from)),
        _ => None,
    })
}

fn pits_with_stones(position: Position, side: Side) -> Vec<Place> {
    let pits = Pit::all().zip(position.counts(side)).filter(|&(_, &stones)| stones > 0);
    pits.map(|(pit, _)| Place::Pit(side, pit)).collect()
}
