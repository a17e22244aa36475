use proptest::prelude::*;
use tchoukaillon::{CountError, Pit, SowError};
use tchoukaillon_app::App;
use tchoukaillon_app::player::Control;
use tchoukaillon_app::route::{Address, Cause, Route, TryRoute};

use crate::common::{control, play_out, query, reach, seeded};

/// The link as it is written back, and the parameters that were refused.
fn reread(query: &str) -> (String, Vec<&'static str>) {
    let (link, faults) = Address::read(query);
    (link.query(), faults.iter().map(|fault| fault.name).collect())
}

fn try_route(query: &str) -> TryRoute {
    let Route::Try(route) = Address::read(query).0.route else { unreachable!() };
    route
}

/// These have been handed out, so each must read and write like this for good.
#[test]
fn released_links_keep_their_meaning() {
    for query in [
        "",
        "?n=117&step=5&speed=0.25&lang=ja&embed=1",
        "?n=18446744073709551615&step=18446744073709551614",
        "?n=117&step=3&stone=3",
        "?n=1000000&pit=1500",
        "?view=build&n=3&speed=16",
        "?view=try&board=2,1&moves=2",
        "?view=try&board=12",
        "?view=try&board=0,0,4,2,0,1",
        "?view=try&n=3&moves=1,2,1",
        "?view=table&n=40&order=store&period=3&from=5&to=20",
        "?view=sequences&seq=A028932&from=68&to=73",
        "?view=learn&lesson=order",
        "?view=learn&n=21&puzzle=hidden-3",
    ] {
        assert_eq!(reread(query), (query.to_owned(), vec![]));
    }
    assert_eq!(try_route("?view=try&board=12").row.unwrap().counts(), [12]);
    assert_eq!(try_route("?view=try&board=2,1").row.unwrap().counts(), [1, 2]);
}

#[test]
fn defaults_and_noise_are_dropped_quietly() {
    for (query, clean) in [
        ("?view=watch&n=17&step=0&speed=1&embed=0", ""),
        ("?view=sequences&seq=A002491&from=1&to=100", "?view=sequences"),
        ("?n=18&utm_source=x&fbclid=%", "?n=18"),
        ("?n=18&step=3).", "?n=18&step=3"),
        ("?n=18&lang=ja%E3%80%82", "?n=18&lang=ja"),
        ("?speed=0.5.", "?speed=0.5"),
        ("?n=18&amp;step=3", "?n=18&step=3"),
        ("?n=18&n=18", "?n=18"),
        ("?n=1.5E+9", "?n=1500000000"),
        ("?n=3&step=1e99", "?n=3&step=3"),
        ("?view=TRY&board=2%2C1&lang=ja-JP", "?view=try&board=2,1&lang=ja"),
    ] {
        assert_eq!(reread(query), (clean.to_owned(), vec![]), "{query}");
    }
}

#[test]
fn a_bad_value_is_named_and_the_rest_applies() {
    for (query, rest, name) in [
        ("?n=abc&speed=2", "?speed=2", "n"),
        ("?speed=2&n=", "?speed=2", "n"),
        ("?n=%E3%8&step=2", "?step=2", "n"),
        ("?n=5&n=6", "?n=5", "n"),
        ("?step=5&stone=6", "?step=5", "stone"),
        ("?step=17&stone=1", "?step=17", "stone"),
        ("?n=117&pit=19&step=2", "?n=117&step=2", "pit"),
        ("?pit=0", "", "pit"),
        ("?view=tab&n=5", "?n=5", "view"),
        ("?view=try&n=3&board=2,x", "?view=try&n=3", "board"),
        ("?view=table&period=21&order=store", "?view=table&order=store", "period"),
        ("?view=sequences&seq=A000045&from=3", "?view=sequences&from=3", "seq"),
        ("?view=sequences&from=0&to=5", "?view=sequences&to=5", "from"),
        ("?view=sequences&to=150&page=3", "?view=sequences&to=150", "page"),
        ("?view=sequences&from=9&to=5", "?view=sequences&from=9", "to"),
    ] {
        assert_eq!(reread(query), (rest.to_owned(), vec![name]), "{query}");
    }
}

#[test]
fn an_enormous_value_is_refused_and_quoted_briefly() {
    let (_, faults) = Address::read(&format!("?view={}", "x".repeat(1_000_000)));
    assert_eq!(faults[0].cause, Cause::Count(CountError::TooLong));
    assert_eq!(faults[0].value.chars().count(), 41);
}

#[test]
fn an_impossible_move_opens_just_before_it() {
    let query = "?view=try&board=2,1&moves=1,1,2";
    let (_, faults) = Address::read(query);
    assert_eq!(try_route(query).moves, [Pit::FIRST]);
    assert_eq!(faults[0].cause, Cause::ImpossibleMove(2, Some(SowError::EmptyPit(Pit::FIRST))));
}

#[test]
fn digits_too_many_for_one_pit_are_offered_as_a_row() {
    let (_, faults) = Address::read("?view=try&board=642311");
    assert_eq!(faults[0].cause, Cause::RowWithoutCommas("6,4,2,3,1,1".parse().unwrap()));
}

#[test]
fn a_move_that_is_paused_in_watch_is_shared_stone_for_stone() {
    let mut app = App::open("?step=5");
    control(&mut app, Control::Play);
    reach(&mut app, 2);
    control(&mut app, Control::Pause);
    play_out(&mut app);
    assert_eq!(query(&app), "?step=5&stone=3");
    assert_eq!(App::open(&query(&app)).page.showing(), app.page.showing());
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn whatever_is_read_writes_back_cleanly(
        view in "try|table|sequences|watch|build",
        rest in "(&(n|step|stone|pit|board|moves|period|seq|from|to|page|speed)=([0-9,]{0,8}|[0-9]{19,20}|A28932|\\PC{0,6})){0,6}",
    ) {
        let (link, _) = Address::read(&format!("?view={view}{rest}"));
        prop_assert_eq!(Address::read(&link.query()), (link, vec![]));
    }
}
