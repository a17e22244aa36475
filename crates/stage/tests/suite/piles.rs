//! How stones lie in a hollow.

use tchoukaillon_stage::Side::{Far, Near};
use tchoukaillon_stage::{Place, Plan, Point, Size, Stage, Step};

use crate::common::{DESKTOP, PHONE, UPRIGHT, pit, stage};

const SMALL_PHONE: Size = Size { width: 304.0, height: 188.0 };
const PROJECTOR: Size = Size { width: 1880.0, height: 760.0 };
const SIZES: [Size; 4] = [SMALL_PHONE, PHONE, DESKTOP, PROJECTOR];

fn two_rows() -> impl Iterator<Item = (Plan, Size)> {
    let flat = |pits| SIZES.map(|size| (Plan::TwoRows(pits), size));
    (3..=6).flat_map(move |pits| flat(pits).into_iter().chain([(Plan::Upright(pits), UPRIGHT)]))
}

fn one_row() -> impl Iterator<Item = (Plan, Size)> {
    (6..=24).flat_map(|pits| SIZES.map(|size| (Plan::row(pits, Place::STORE), size)))
}

fn holding(plan: &Plan, size: Size, place: Place, count: u64) -> Stage {
    stage(plan.clone(), vec![(place, count)], Vec::new(), size)
}

fn points(stage: &Stage) -> Vec<Point> {
    stage.stones(0).iter().map(|stone| stone.point).collect()
}

/// Between the centres of the two closest stones, in diameters.
fn closest(stage: &Stage) -> f64 {
    let points = points(stage);
    let gaps = (1..points.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
    let gaps = gaps.map(|(one, other)| points[one].distance(points[other]));
    gaps.fold(f64::INFINITY, f64::min) / stage.layout.stone
}

#[test]
fn no_stone_of_a_small_count_covers_another() {
    for (plan, size) in one_row() {
        for pit in plan.pits() {
            let gap = closest(&holding(&plan, size, pit.into(), pit.get().min(6)));
            assert!(gap >= 1.0, "{gap} in {pit:?} of {} at {size:?}", plan.pits().len());
        }
    }
    for (plan, size) in two_rows() {
        for place in (1..=3).flat_map(|distance| [pit(Near, distance), pit(Far, distance)]) {
            let gap = closest(&holding(&plan, size, place, 4));
            assert!(gap >= 1.0, "{gap} in {place:?} of {plan:?} at {size:?}");
        }
    }
}

#[test]
fn no_stone_of_a_full_pit_hides_another() {
    let ready = one_row().map(|(plan, size)| (plan.pits()[0], plan.pits()[0].get(), plan, size));
    let crowded = two_rows().map(|(plan, size)| (plan.pits()[0], 8, plan, size));
    for (pit, count, plan, size) in ready.chain(crowded) {
        let gap = closest(&holding(&plan, size, pit.into(), count));
        assert!(gap >= 0.4, "{gap} between {count} in {pit:?} at {size:?}");
    }
}

#[test]
fn a_store_heaps_up_and_no_stone_shrinks_moves_or_spills() {
    for (plan, size) in two_rows().chain(one_row().step_by(7)) {
        let [few, many] = [7, 120].map(|count| holding(&plan, size, Place::STORE, count));
        assert_eq!(points(&few), points(&many)[..7]);
        let (bowl, radius) =
            (many.layout.hollow(Place::STORE).unwrap().bowl, many.layout.stone / 2.0);
        let stones = many.stones(0);
        assert_eq!(stones.len(), 120);
        for stone in stones {
            let corners = [-radius, radius].map(|by| stone.point.moved(by, by));
            assert!(stone.scale == 1.0 && corners.into_iter().all(|at| bowl.contains(at)));
        }
    }
}

#[test]
fn a_stone_rolls_a_little_past_its_spot_and_comes_back() {
    let steps = vec![Step::Lift(pit(Near, 1)), Step::drop(Place::STORE)];
    let stage = stage(Plan::row(6, Place::STORE), vec![(pit(Near, 1), 1)], steps, PHONE);
    let [.., touch, past, rest] = stage.flights(0, 2)[0].keyframes[..] else {
        panic!("no landing")
    };
    assert!(touch.point.y < rest.point.y && rest.point.y < past.point.y);
    assert!(touch.point.distance(past.point) < stage.layout.stone);
}
