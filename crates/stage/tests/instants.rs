mod common;

use common::{DESKTOP, relay};
use tchoukaillon_stage::Plan;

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
