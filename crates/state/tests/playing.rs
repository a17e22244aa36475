#![allow(clippy::unwrap_used)]
mod common;

use std::iter::repeat_n;

use common::{after, informed, seeded};
use proptest::prelude::*;
use tchoukaillon::{Board, Outcome, Pit};
use tchoukaillon_state::app::{Action, App, Cue, Notice};
use tchoukaillon_state::link::{Link, View};
use tchoukaillon_state::motion::Pose;
use tchoukaillon_state::panel::{self, Cell};
use tchoukaillon_state::puzzle::{Answer, Edit, Puzzle};
use tchoukaillon_state::stage::{Place, Stage};
use tchoukaillon_state::timeline::Timeline;

fn pit(distance: u64) -> Pit {
    Pit::new(distance).unwrap()
}

fn played_out(mut app: App) -> App {
    while let Some(motion) = app.motion {
        app.reduce(Action::MotionEnded(motion.id));
    }
    app
}

#[test]
fn actions_count_at_once_and_the_panel_waits_for_the_motion() {
    let app = after("", repeat_n(Action::Forward, 10));
    assert_eq!((app.link.step, app.shown_board()), (10, Board::new(8)));
    assert_eq!(played_out(app).shown_board(), Board::new(7));
}

#[test]
fn a_half_made_move_is_not_in_the_link() {
    let stones = |count| after("?step=5", repeat_n(Action::NextStone, count));
    assert_eq!((stones(5).link.step, stones(5).dropped), (5, 5));
    assert_eq!((stones(6).link.step, stones(6).dropped), (6, 0));
    let back = after("?step=6", [Action::PreviousStone]);
    assert_eq!((back.link.step, back.dropped), (5, 5));
}

#[test]
fn play_runs_once_to_the_end_and_ignores_old_motions() {
    let mut app = after("", [Action::Play, Action::Play, Action::Play]);
    let first = app.motion.unwrap().id;
    app.reduce(Action::MotionEnded(first));
    app.reduce(Action::MotionEnded(first));
    assert_eq!(app.link.step, 2);
    let app = played_out(app);
    assert_eq!((app.link.step, app.playing), (17, false));
}

#[test]
fn only_choices_add_history() {
    assert_eq!(after("", [Action::Forward, Action::GoTo(9)]).visit, 0);
    assert_eq!(after("?view=build", [Action::Forward]).visit, 0);
    assert_eq!(after("", [Action::ChooseBoard(Board::new(17))]).visit, 0);
    assert_eq!(after("", [Action::Nudge(1), Action::ChoosePits(18)]).visit, 2);
}

#[test]
fn a_far_pit_count_waits_for_the_worker_unless_overtaken() {
    let waiting = after("", [Action::ChoosePits(999_999_999)]);
    assert_eq!(waiting.link.board, Board::new(17));
    assert_eq!(informed(waiting.clone()).link.board, Board::new(318_309_886_063_239_021));

    let late = Action::Learn(waiting.question().unwrap().answer());
    let overtaken = after("", [Action::ChoosePits(999_999_999), Action::Nudge(1), late]);
    assert_eq!(overtaken.link.board, Board::new(18));
}

#[test]
fn a_typed_pit_count_stays_on_show_when_its_board_opens() {
    let app = after("", [Action::ChoosePits(Board::MAX_PITS)]);
    assert_eq!(app.link.board, Board::MAX);
    assert_eq!(app.facts.pit_count(Board::MAX), Ok(Board::MAX_PITS));
}

#[test]
fn stepping_a_huge_board_asks_nothing_new() {
    let mut app = informed(App::open("?n=1e18"));
    for _ in 0..50 {
        app.reduce(Action::Forward);
        assert_eq!(app.question(), None);
        assert_eq!(app.facts.pit_count(app.shown_board()), Ok(1_772_453_853));
    }
}

#[test]
fn build_stops_at_the_largest_board() {
    let app = played_out(after("?view=build&n=18446744073709551613", [Action::Play]));
    assert_eq!((app.link.board, app.playing), (Board::MAX, false));
    assert_eq!(app.notices, [Notice::AtLimit]);
}

#[test]
fn try_gives_a_cue_only_when_asked_and_can_play_its_chain() {
    assert_eq!(App::open("?view=try").cue(), None);
    assert_eq!(after("?view=try&n=4", [Action::Hint]).cue(), Some(Cue::Ready(pit(3))));
    let app = played_out(after("?view=try&board=2,1&moves=2", [Action::Play]));
    assert_eq!(Puzzle::of(&app.link).unwrap().turn.outcome(), Outcome::Cleared);
}

#[test]
fn an_answer_says_why_the_rest_is_stuck() {
    let answer = Answer::of(&"444444".parse().unwrap());
    assert_eq!((answer.line, answer.short), (vec![pit(4)], vec![pit(5), pit(6)]));
    assert_eq!(answer.overfull, [1, 2, 3].map(pit));
}

fn action() -> impl Strategy<Value = Action> {
    let views = vec![View::Watch, View::Build, View::Try, View::Table, View::Sequences];
    let plain = vec![
        Action::Forward,
        Action::Back,
        Action::NextStone,
        Action::PreviousStone,
        Action::TogglePlay,
        Action::Hint,
        Action::Nudge(-1),
        Action::Edit(Edit::AddPit),
        Action::Edit(Edit::RemovePit),
        Action::SetPeriod(Some(Pit::FIRST)),
    ];
    prop_oneof![
        12 => prop::sample::select(plain),
        4 => (1..8_u64).prop_map(|distance| Action::Sow(pit(distance))),
        2 => (1..40_u64).prop_map(Action::MotionEnded),
        1 => (1..8_u64).prop_map(|distance| Action::Edit(Edit::AddStone(pit(distance)))),
        1 => (0..30_u64).prop_map(Action::GoTo),
        2 => (prop::sample::select(views), 0..100_u64)
            .prop_map(|(view, n)| Action::Follow(Link::default().to(view, Board::new(n)))),
    ]
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_actions_keep_stones_panel_and_link_in_step(actions in prop::collection::vec(action(), 1..50)) {
        let mut app = App::open("");
        for action in actions {
            app.reduce(action);
            prop_assert_eq!(Link::read(&app.link.query()), (app.link.clone(), vec![]));
            let Some(scene) = app.scene() else { continue };
            let stage = Stage::new(&scene);
            let dropped = app.motion.map_or(app.dropped, |motion| motion.from);
            let frame = stage.frame(Pose::Still(dropped));
            if app.link.view != View::Build {
                prop_assert_eq!(frame.stones.len() as u64, app.link.board.stones());
            }
            if app.link.view == View::Try || frame.hand.is_some() {
                continue;
            }
            let in_pits = stage.layout.columns.iter().zip(frame.counts);
            let drawn = in_pits.filter(|(column, _)| column.place != Place::Store).map(|(_, count)| count);
            let row = panel::lines(app.shown_board(), &app.facts, 80).remove(1).current.unwrap();
            let listed = row.cells.iter().map(|cell| match cell {
                Cell::Number { value, .. } => *value,
                Cell::Gap => u64::MAX,
            });
            prop_assert!(drawn.skip_while(|&n| n == 0).eq(listed.skip_while(|&n| n == 0)));
        }
    }

    #[test]
    fn the_slider_reaches_both_ends_and_holds_its_notch(moves in 1_u64.., notch in 0..=10_000_u64) {
        for timeline in [Timeline(moves), Timeline(moves % 20_000 + 1)] {
            let notch = notch.min(timeline.notches());
            prop_assert_eq!(timeline.notch(timeline.step(notch)), notch);
            prop_assert_eq!((timeline.step(0), timeline.step(timeline.notches())), (0, timeline.0));
        }
    }
}
