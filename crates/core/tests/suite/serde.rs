use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{from_str, to_string};
use tchoukaillon::{Board, GapSearch, Growth, Index, Order, Pit, Place, Sequence};

fn round_trips_as<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, json: &str) {
    assert_eq!(to_string(&value).unwrap(), json);
    assert_eq!(from_str::<T>(json).unwrap(), value);
}

#[test]
fn values_round_trip_in_plain_forms() {
    round_trips_as(Board::MAX, "18446744073709551615");
    round_trips_as(Order::StoreFirst, r#""StoreFirst""#);
    round_trips_as(Sequence::A002491, r#""A002491""#);
    round_trips_as(Board::new(17).first_move(), r#"{"pit":1,"plays":9}"#);
    round_trips_as(
        Sequence::A028931.terms(Index(3)).next(),
        r#"{"index":3,"value":{"Joined":3},"board":3}"#,
    );
}

#[test]
fn the_store_is_no_pit_and_an_unknown_number_no_sequence() {
    assert!(from_str::<Pit>("0").is_err());
    assert!(from_str::<Sequence>(r#""A000045""#).is_err());
}

#[test]
fn work_and_its_results_round_trip() {
    let search = GapSearch::new(5..=9).unwrap();
    round_trips_as(search, r#"{"start":5,"end":9}"#);
    round_trips_as(search.finds().next(), r#"{"pit":5,"stones":4}"#);
    round_trips_as(Place::of(417), r#"{"row":7,"column":24}"#);
    round_trips_as(Pit::new(10).and_then(Growth::at), r#"{"pit":10,"board":34}"#);
    assert!(from_str::<GapSearch>(r#"{"start":9,"end":5}"#).is_err());
}
