//! Watch shows the rule on its board: which pits are ready, and which is sown first.

use tchoukaillon::Board;
use tchoukaillon_app::App;
use tchoukaillon_app::pages::Page;
use tchoukaillon_app::player::Control;
use tchoukaillon_stage::Meaning::{Next, Overfilled, Waiting};
use tchoukaillon_stage::{Marks, Meaning};

use crate::common::{after, control, pit, reach, tap};

fn marks(app: &App, pointed: Option<u64>) -> Marks {
    let Page::Watch(watch) = &app.page else { panic!("not Watch") };
    watch.marks(&watch.showing(), pointed.map(pit))
}

fn rings(marks: &Marks) -> Vec<(u64, Meaning)> {
    (1..=24).filter_map(|at| Some((at, marks.ring(pit(at).into())?))).collect()
}

#[test]
fn every_ready_pit_is_ringed_and_the_nearest_is_next() {
    for stones in 0..=200 {
        let ready = (1..).zip(Board::new(stones).counts()).filter(|(at, count)| at == count);
        let mut expected: Vec<_> = ready.map(|(at, _)| (at, Waiting)).collect();
        expected.iter_mut().take(1).for_each(|(_, meaning)| *meaning = Next);
        assert_eq!(rings(&marks(&App::open(&format!("?n={stones}")), None)), expected);
    }
}

#[test]
fn a_pit_is_ringed_as_the_stone_that_readies_it_lands() {
    let mut app = App::open("?step=1");
    control(&mut app, Control::Next);
    reach(&mut app, 0);
    assert_eq!(rings(&marks(&app, None)), [(6, Waiting)]);
    reach(&mut app, 1);
    assert_eq!(rings(&marks(&app, None)), [(2, Waiting), (6, Waiting)]);
}

#[test]
fn a_tap_on_a_farther_ready_pit_shows_each_pit_that_it_would_overfill() {
    let third = marks(&after("", [tap(3)]), None);
    assert_eq!(rings(&third), [(1, Overfilled), (3, Waiting), (6, Waiting)]);
    assert!(!third.trail.unwrap().is_good);

    let app = after("", [tap(6)]);
    assert_eq!(rings(&marks(&app, Some(6))), [(1, Overfilled), (3, Overfilled), (6, Waiting)]);
    assert_eq!(rings(&marks(&app, Some(1))), [(1, Next), (3, Waiting), (6, Waiting)]);
}
