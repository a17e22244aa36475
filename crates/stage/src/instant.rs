//! A move at one instant, for a picture: the flights as the browser would show them.

use crate::{Flight, Keyframe, Point, Rect, Stage, Step, Stone, StoneId};

/// Shadows and outlines stay within this share of a stone's diameter from what casts them.
const FRINGE: f64 = 0.4;

#[derive(Clone, Debug, PartialEq)]
pub struct Instant {
    /// The steps that the counts show.
    pub steps: usize,
    /// Each covers those before it.
    pub stones: Vec<Sighting>,
    /// The centre of the hand, while it holds stones.
    pub hand: Option<Point>,
}

/// A stone, whether it lies still or flies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sighting {
    pub id: StoneId,
    pub point: Point,
    /// As [`Stone::scale`].
    pub scale: f64,
}

impl Stage {
    /// The instant at which this many steps are taken, and nothing moves.
    pub fn at_rest(&self, steps: usize) -> Instant {
        let hand = self.hand_point(&self.scene.position_after(steps));
        Instant { steps, stones: self.sightings(steps, &[], 0.0), hand }
    }

    /// The instant this many milliseconds into the move.
    pub fn at(&self, time: f64) -> Instant {
        let all = &self.scene.steps;
        let is_under_way = |&index: &usize| time > 0.0 && time < self.time_after(index + 1);
        let Some(index) = (0..all.len()).find(is_under_way) else {
            return self.at_rest(if time > 0.0 { all.len() } else { 0 });
        };
        let since = time - self.time_after(index);
        // A stone counts in a hollow only while it lies there.
        let steps = index + usize::from(matches!(all[index], Step::Lift(_)));
        let is_holding = self.scene.position_after(steps).hand().count > 0;
        let hand = between(&self.hand_flight(index, index + 1), since).filter(|_| is_holding);
        Instant {
            steps,
            stones: self.sightings(index, &self.flights(index, index + 1), since),
            hand: hand.map(|keyframe| keyframe.point),
        }
    }

    /// Where the stones or the hand look different in two instants, if they do.
    pub fn difference(&self, one: &Instant, other: &Instant) -> Option<Rect> {
        let stone = self.layout.stone;
        let fringed = |centre, width: f64, height: f64| {
            Rect::around(centre, width, height).grown(FRINGE * stone)
        };
        // The stones that lie still come first, and in the same order.
        let same = one.stones.iter().zip(&other.stones).take_while(|(a, b)| a == b).count();
        let stones = one.stones[same..].iter().chain(&other.stones[same..]);
        let stones = stones.map(|seen| fringed(seen.point, seen.scale * stone, seen.scale * stone));
        let hands = [one.hand, other.hand].into_iter().filter_map(|point| {
            let palm = self.hand()?.palm;
            Some(fringed(point?, palm.width, palm.height))
        });
        stones.chain(hands).reduce(Rect::joined)
    }

    /// The stones after some steps, of which those with a flight are this far along it.
    fn sightings(&self, steps: usize, flights: &[Flight], time: f64) -> Vec<Sighting> {
        let mut still = self.stones(steps);
        still.retain(|stone| flights.iter().all(|flight| flight.stone != stone.id));
        still.sort_by_key(|stone| (stone.place.is_none(), stone.level));
        let flying = flights.iter().filter_map(|flight| {
            let Keyframe { point, scale, is_visible, .. } = between(&flight.keyframes, time)?;
            is_visible.then_some(Sighting { id: flight.stone, point, scale })
        });
        let sighting = |Stone { id, point, scale, .. }| Sighting { id, point, scale };
        still.into_iter().map(sighting).chain(flying).collect()
    }
}

/// What lies on the straight line between the keyframes on each side of a time.
fn between(keyframes: &[Keyframe], time: f64) -> Option<Keyframe> {
    let Some(&[from, to]) = keyframes.windows(2).find(|pair| time < pair[1].time) else {
        return keyframes.last().copied();
    };
    let share = (time - from.time) / (to.time - from.time);
    Some(Keyframe {
        time,
        point: from.point.towards(to.point, share),
        scale: from.scale + (to.scale - from.scale) * share,
        is_visible: if share < 0.5 { from.is_visible } else { to.is_visible },
    })
}
