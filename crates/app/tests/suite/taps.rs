//! No tap answers a board that the viewer has yet to see.

use tchoukaillon::{Order, Pit, Row};
use tchoukaillon_app::kalah::{StagedGame, place_of};
use tchoukaillon_app::pages::{Page, build, watch};
use tchoukaillon_app::player::Control;
use tchoukaillon_app::solitaire::Chain;
use tchoukaillon_app::{Action, App, Showing};
use tchoukaillon_kalah::{Game, Hollow, Position, Rules, Side};
use tchoukaillon_stage::Place;

use crate::common::{after, pit, play_out, query, reach, tap};

/// The pits of the near row for which a tap would only hurry the stones.
fn hidden(showing: &Showing) -> Vec<u64> {
    (1..=6).filter(|&distance| !showing.offers(pit(distance).into(), None)).collect()
}

#[test]
fn a_chain_of_ones_own_runs_ahead_of_its_stones() {
    assert_eq!(query(&after("?n=4", [3, 1, 2, 1].map(tap))), "?n=4&step=4");
    assert_eq!(query(&after("?view=try", [1, 3, 1].map(tap))), "?view=try&moves=1,3,1");
    assert_eq!(query(&after("?view=build&n=0", [1, 2, 1].map(tap))), "?view=build&n=3");
}

#[test]
fn the_second_tap_of_a_double_only_hurries_the_stones() {
    for (link, distance) in [
        ("", 1),
        ("?view=build&n=0", 1),
        ("?view=try", 1),
        ("?view=kalah&near=1,1,1,1,1,14", 1),
        ("?view=learn&lesson=order", 1),
    ] {
        let mut once = after(link, [tap(distance)]);
        let mut twice = after(link, [tap(distance), tap(distance)]);
        assert!(twice.page.showing().unwrap().motion.unwrap().is_hurried, "{link}");
        play_out(&mut once);
        play_out(&mut twice);
        assert_eq!(twice.page, once.page, "{link}");
    }
}

#[test]
fn the_other_side_moves_only_once_the_last_stone_has_landed() {
    let far = || Action::Tap(place_of(Hollow::Pit(Side::Far, pit(6))));
    let mut app = after("?view=kalah&opponent=friend", [tap(1)]);
    let after_one_move = query(&app);
    reach(&mut app, 3);
    app.reduce(far());
    assert_eq!(query(&app), after_one_move);
    assert!(app.page.showing().unwrap().motion.unwrap().is_hurried);
    reach(&mut app, 4);
    app.reduce(far());
    assert!(query(&app).contains("moves=1,6"));
}

#[test]
fn a_store_at_rest_does_not_answer_a_tap() {
    for link in ["", "?view=build", "?view=try", "?view=kalah", "?view=learn", "?view=table"] {
        assert_eq!(after(link, [Action::Tap(Place::STORE)]).page, App::open(link).page, "{link}");
    }
}

#[test]
fn a_move_that_is_played_for_the_viewer_hides_every_pit_until_it_lands() {
    let mut staged = StagedGame::new(Game::new(Position::start(Rules::Kalah, 6, 4).unwrap()));
    staged.play([pit(4)]);
    staged.control(Control::Hurry);
    let motion = staged.player().motion().unwrap();
    assert!(motion.is_hurried);
    staged.control(Control::Reached(motion.id, 3));
    assert_eq!(hidden(&staged.showing()), [1, 2, 3, 4, 5, 6]);
    staged.control(Control::Reached(motion.id, 4));
    assert_eq!(hidden(&staged.showing()), [4]);
}

#[test]
fn a_relay_of_ones_own_hides_every_pit() {
    let mut staged = StagedGame::new(Game::new(Position::start(Rules::Avalanche, 6, 4).unwrap()));
    staged.sow(Hollow::Pit(Side::Near, pit(5)));
    assert_eq!(hidden(&staged.showing()), [1, 2, 3, 4, 5, 6]);
}

#[test]
fn a_pick_during_the_fill_does_not_answer_the_next_question() {
    let mut app = after("?view=build&n=3&ask=1", [build::Action::Control(Control::Next)]);
    app.reduce(tap(1));
    assert!(app.page.showing().unwrap().motion.unwrap().is_hurried);
    play_out(&mut app);
    let Page::Build(page) = &app.page else { panic!("left Build") };
    assert_eq!((page.story(), page.board().stones()), (build::Story::Asking, 4));
}

#[test]
fn a_tap_during_play_ends_it_with_the_move_on_show() {
    let mut app = after("?step=5", [watch::Action::Control(Control::Play)]);
    reach(&mut app, 2);
    app.reduce(Action::Tap(Place::STORE));
    play_out(&mut app);
    assert_eq!(query(&app), "?step=6");
}

#[test]
fn a_pit_laps_into_the_store_with_thirteen_stones_more_for_each_lap() {
    for distance in 1..=6 {
        for stones in 0..120 {
            let counts = Pit::all().take(6).map(|it| if it == pit(distance) { stones } else { 0 });
            let row = Row::new(counts, Order::StoreFirst).unwrap();
            let laps = stones > 13 && stones % 13 == distance;
            assert_eq!(Chain::lapping_pit(&row), laps.then_some((pit(distance), stones)));
        }
    }
}
