//! Where things lie on a board of two rows, flat or upright.

use tchoukaillon_stage::Side::{Far, Near};
use tchoukaillon_stage::{Layout, Place, Plan, Rect, Size};

use crate::common::{DESKTOP, PHONE, UPRIGHT, pit};

fn boards() -> impl Iterator<Item = (Plan, Size)> {
    (3..=6).flat_map(|pits| {
        let flat = [PHONE, DESKTOP].map(|size| (Plan::TwoRows(pits), size));
        flat.into_iter().chain([(Plan::Upright(pits), UPRIGHT)])
    })
}

fn overlap(a: Rect, b: Rect) -> bool {
    let share = |start: f64, end: f64| end - start > 0.01;
    share(a.left.max(b.left), a.right().min(b.right()))
        && share(a.top.max(b.top), a.bottom().min(b.bottom()))
}

#[test]
fn upright_the_near_row_runs_down_the_left_to_its_store() {
    let layout = Layout::new(&Plan::Upright(6), UPRIGHT);
    let centre = |place| layout.hollow(place).unwrap().bowl.centre();
    let near = (1..=6).rev().map(|distance| pit(Near, distance));
    let downwards = [Place::Store(Far)].into_iter().chain(near).chain([Place::STORE]);
    assert!(downwards.map(|place| centre(place).y).is_sorted_by(|a, b| a < b));
    for distance in 1..=6 {
        let (near, facing) = (centre(pit(Near, distance)), centre(pit(Far, 7 - distance)));
        assert!(near.x < facing.x && near.y == facing.y);
    }
    assert!(layout.hollows.iter().all(|it| it.cell.width.min(it.cell.height) >= 44.0));
}

#[test]
fn a_tag_covers_no_lettering_and_no_other_pit_or_tag() {
    for (plan, size) in boards() {
        let layout = Layout::new(&plan, size);
        let mut taken: Vec<Rect> =
            layout.hollows.iter().flat_map(|hollow| [hollow.count, hollow.label]).collect();
        for hollow in plan.pits().into_iter().map(|pit| layout.hollow(pit.into()).unwrap()) {
            for tag in [layout.worth_tag(hollow), layout.path_tag(hollow, 5)] {
                let others = layout.hollows.iter().filter(|other| other.place != hollow.place);
                let mut rects = others.map(|other| other.bowl).chain(taken.iter().copied());
                assert!(!rects.any(|rect| overlap(rect, tag)), "{tag:?} in {plan:?} at {size:?}");
                assert!(layout.row(Near).unwrap().contains(tag.centre()));
                taken.push(tag);
            }
        }
    }
}
