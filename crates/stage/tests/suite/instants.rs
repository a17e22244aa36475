use tchoukaillon_stage::Plan;

use crate::common::{DESKTOP, relay};

#[test]
fn a_picture_has_each_stone_where_its_flight_does() {
    let stage = relay(Plan::TwoRows(6), DESKTOP, 3);
    let flights = stage.flights(0, stage.scene.steps.len());
    assert!(flights.len() > 8);
    for flight in flights {
        for keyframe in flight.keyframes {
            let stones = stage.at(keyframe.time).stones;
            let stone = stones.iter().find(|stone| stone.id == flight.stone).unwrap();
            assert!(stone.point.distance(keyframe.point) < 0.01, "{keyframe:?}");
        }
    }
}

#[test]
fn the_hand_is_there_only_while_it_holds_stones() {
    let stage = relay(Plan::TwoRows(6), DESKTOP, 2);
    let has_hand = |share: f64| stage.at(share * stage.duration()).hand.is_some();
    assert_eq!([0.0, 0.01, 0.5, 0.99, 1.0].map(has_hand), [false, true, true, true, false]);
}

#[test]
fn the_difference_of_two_instants_is_small_and_holds_every_stone_that_has_moved() {
    let stage = relay(Plan::TwoRows(6), DESKTOP, 1);
    let [one, other] = [0.0, 40.0].map(|later| stage.at(stage.time_after(2) + 100.0 + later));
    let area = stage.difference(&one, &other).unwrap();
    let moved = one.stones.iter().zip(&other.stones).filter(|(a, b)| a != b);
    assert_eq!(moved.filter(|(a, b)| area.contains(a.point) && area.contains(b.point)).count(), 3);
    assert!(area.width < 2.0 * stage.layout.pitch);
    assert_eq!(stage.difference(&one, &one), None);
}
