use tchoukaillon::Pit;
use tchoukaillon_stage::Side::{Far, Near};
use tchoukaillon_stage::{Keyframe, Place, Plan, Size, Stage, Step, Trail, leg};

use crate::common::{DESKTOP, PHONE, UPRIGHT, pit, relay, stage};

/// Thirteen stones go round the board into their own pit, and capture the three facing it.
fn lap_and_capture(plan: Plan, size: Size) -> Stage {
    let far = (1..=6).rev().map(|distance| pit(Far, distance));
    let lap = [pit(Near, 3), pit(Near, 2), pit(Near, 1), Place::STORE]
        .into_iter()
        .chain(far.clone())
        .chain([pit(Near, 6), pit(Near, 5), pit(Near, 4)]);
    let capture = Step::Gather { from: vec![pit(Near, 4), pit(Far, 3)], into: Place::STORE };
    let steps = [Step::Lift(pit(Near, 4))].into_iter().chain(lap.map(Step::drop)).chain([capture]);
    let counts = far.map(|place| (place, 2)).chain([(pit(Near, 4), 13), (pit(Near, 1), 1)]);
    stage(plan, counts.collect(), steps.collect(), size)
}

fn ready_pit(pits: u64, size: Size) -> Stage {
    let drops = (1..pits).rev().map(|distance| pit(Near, distance)).chain([Place::STORE]);
    let steps = [Step::Lift(pit(Near, pits))].into_iter().chain(drops.map(Step::drop)).collect();
    let counts = (1..=pits).map(|distance| (pit(Near, distance), distance)).collect();
    stage(Plan::row(pits, Place::STORE), counts, steps, size)
}

#[test]
fn a_lap_and_a_capture_are_played_on_two_rows() {
    let stage = lap_and_capture(Plan::TwoRows(6), DESKTOP);
    let end = stage.scene.position_after(usize::MAX);
    let row = |side| (1..=6).rev().map(|at| end.count(pit(side, at))).collect::<Vec<_>>();
    assert_eq!((row(Near), row(Far)), (vec![1, 1, 0, 1, 1, 2], vec![3, 3, 3, 0, 3, 3]));
    assert_eq!((end.count(Place::STORE), end.count(Place::Store(Far))), (5, 0));

    let flights = stage.flights(0, stage.scene.steps.len());
    assert_eq!(flights.len(), 13 + 2, "the handful, and the two stones that lay in the far pit");
    let store = stage.layout.hollow(Place::STORE).unwrap().bowl;
    let stored = flights.iter().filter(|it| store.contains(it.keyframes.last().unwrap().point));
    assert_eq!(stored.count(), 5);
}

#[test]
fn at_every_landing_each_flight_is_where_its_stone_is_drawn() {
    for stage in [
        lap_and_capture(Plan::TwoRows(6), PHONE),
        lap_and_capture(Plan::Upright(6), UPRIGHT),
        ready_pit(6, PHONE),
        ready_pit(18, DESKTOP),
        relay(Plan::Upright(6), UPRIGHT, 12),
    ] {
        let (flights, all) = (stage.flights(0, stage.scene.steps.len()), stage.stones(0).len());
        for steps in 0..=stage.scene.steps.len() {
            let stones = stage.stones(steps);
            assert_eq!(stones.len(), all);
            for flight in &flights {
                let due = |it: &&Keyframe| it.time <= stage.time_after(steps);
                let drawn = stones.iter().find(|stone| stone.id == flight.stone).unwrap();
                let flown = flight.keyframes.iter().rfind(due).unwrap();
                assert_eq!((flown.point, flown.scale), (drawn.point, drawn.scale));
                assert!(flight.keyframes.is_sorted_by(|a, b| a.time < b.time));
            }
        }
    }
}

#[test]
fn the_handful_stays_on_the_board_and_clear_of_every_bowl_and_label() {
    for (pits, size) in [6, 7, 12, 18, 24].into_iter().flat_map(|n| [(n, PHONE), (n, DESKTOP)]) {
        let stage = ready_pit(pits, size);
        let (radius, hollow) = (stage.layout.stone / 2.0, stage.layout.hollows[0]);
        for stone in (0..=pits as usize).flat_map(|steps| stage.stones(steps)) {
            match stone.place.and_then(|place| stage.layout.hollow(place)) {
                Some(hollow) => assert!(hollow.bowl.contains(stone.point)),
                None => {
                    assert!(stone.point.y + radius < hollow.bowl.top.min(hollow.label.top));
                    assert!(stone.point.y > radius);
                    assert!((radius..size.width - radius).contains(&stone.point.x));
                }
            }
        }
    }
}

#[test]
fn a_stone_counts_in_a_hollow_only_while_it_lies_there() {
    let stage = ready_pit(2, PHONE);
    let changes = |from, to| -> Vec<_> {
        stage.changes(from, to).iter().map(|it| (it.time, it.steps, it.parts)).collect()
    };
    assert_eq!(changes(0, 3), [(0.0, 1, 0), (680.0, 2, 1), (1040.0, 3, 2)]);
    assert_eq!(changes(3, 0), [(0.0, 2, 1), (360.0, 1, 0), (1040.0, 0, 0)]);
    assert_eq!([0, 1, 2].map(|parts| stage.scene.steps_for(parts)), [0, 2, 3]);
}

#[test]
fn a_huge_handful_keeps_stones_for_the_drops_that_are_seen() {
    let top = Pit::new(1_000_000).unwrap();
    let lump = Step::Drop { into: Place::Gap, stones: 999_998 };
    let steps =
        vec![Step::Lift(top.into()), lump, Step::drop(pit(Near, 1)), Step::drop(Place::STORE)];
    let plan = Plan::with_stretch(top, Place::STORE);
    let stage = stage(plan, vec![(top.into(), top.get())], steps, DESKTOP);
    assert_eq!((stage.stones(0).len(), stage.stones(4).len()), (24, 2));
    let hops = Trail::of(&stage.scene.steps, true).hops(&stage.layout);
    let numbers: Vec<_> = hops.iter().map(|hop| hop.number).collect();
    assert_eq!(numbers, [None, Some(999_999), Some(1_000_000)]);
}

#[test]
fn no_pit_moves_when_the_place_past_the_store_appears() {
    let plan = Plan::row(6, Place::STORE);
    let pits = |plan: Plan| stage(plan, vec![], vec![], PHONE).layout.hollows[5].cell.left;
    assert!((pits(plan.clone()) - pits(plan.with_past())).abs() < 1e-9);
}

#[test]
fn a_relay_stops_after_each_stone_with_what_that_stone_lifted_in_hand() {
    let stage = relay(Plan::TwoRows(6), PHONE, 3);
    let held = |parts| stage.scene.position_after(stage.scene.steps_for(parts)).hand().count;
    assert_eq!((0..=9).map(held).collect::<Vec<_>>(), [0, 3, 2, 1, 5, 4, 3, 2, 1, 5]);
    let hops = Trail::of(&stage.scene.steps, true).hops(&stage.layout);
    assert_eq!(hops.len(), 4, "only the first handful is counted");
    assert!(stage.hand().is_some() && ready_pit(6, PHONE).hand().is_none());
}

#[test]
fn the_hand_flies_with_its_stones_both_ways() {
    let stage = relay(Plan::Upright(6), UPRIGHT, 12);
    let steps = stage.scene.steps.len();
    let (forth, back) = (stage.hand_flight(0, steps), stage.hand_flight(steps, 0));
    assert!(forth.iter().map(|it| it.point).eq(back.iter().rev().map(|it| it.point)));
    for (taken, frame) in forth.iter().enumerate() {
        let palm = stage.hand().unwrap().palm;
        for stone in stage.stones(taken).iter().filter(|stone| stone.place.is_none()) {
            assert!(palm.contains(stone.point.moved(-frame.point.x, -frame.point.y)));
        }
    }
}

#[test]
fn a_relay_starts_at_the_usual_pace_and_quickens() {
    let took = |stage: &Stage, step: usize| stage.time_after(step + 1) - stage.time_after(step);
    for lifts in [12, 60, 400] {
        let stage = relay(Plan::TwoRows(6), PHONE, lifts);
        assert_eq!(took(&stage, 1), 360.0);
        assert!(took(&stage, stage.scene.steps.len() - 1) < 91.0);
        assert!(stage.duration() < 32_000.0, "{lifts} lifts take {}", stage.duration());
    }
}

#[test]
fn a_leg_is_short_and_always_reaches_beyond_what_is_shown() {
    for (from, to) in [(0, 7), (0, 48), (3, 1000), (1000, 3), (49, 0)] {
        for shown in from.min(to)..=from.max(to) {
            let (start, end) = leg(from, to, shown);
            assert!((start.min(end)..=start.max(end)).contains(&shown));
            assert!(start.abs_diff(end) <= 48 && (start < end) == (from < to));
            assert!(end == to || end.abs_diff(shown) > 24);
        }
    }
}
