//! Kalah's page: playing, setting up, and asking.
#![allow(clippy::unwrap_used)]
mod common;

use common::{after, control, pit, play_out, query, reach, seeded, showing};
use proptest::prelude::*;
use proptest::sample::select;
use strum::VariantArray;
use tchoukaillon::Board;
use tchoukaillon_app::kalah::{Story, place_of};
use tchoukaillon_app::pages::Page;
use tchoukaillon_app::pages::kalah::{Action, Edit, Kalah, RowsError, SeenRows};
use tchoukaillon_app::player::Control;
use tchoukaillon_app::route::{Opponent, View};
use tchoukaillon_app::{Action as AppAction, App, Notice};
use tchoukaillon_kalah::{Hollow, Pit, Request, Rules, SetupError, Side, Turn};

fn open(rest: &str) -> App {
    App::open(&format!("?view=kalah{rest}"))
}

fn rest_of_link(app: &App) -> String {
    query(app).replace("?view=kalah", "")
}

fn model(app: &App) -> &Kalah {
    let Page::Kalah(model) = &app.page else { unreachable!() };
    model
}

fn near(distance: u64) -> Action {
    Action::Pick(Hollow::Pit(Side::Near, pit(distance)))
}

/// The first turn that there is, as the answer to the search that is running.
fn answer(app: &App) -> Option<Action> {
    let first = |position| Turn::all(position).next().unwrap();
    model(app).request(0).and_then(|request| match request {
        Request::Choose { position, .. } => Some(Action::ComputerPlays(position, first(position))),
        Request::Analyse(position) => Some(Action::PlayTurn(position, first(position))),
        Request::Review(_) => None,
    })
}

#[test]
fn the_computer_replies_and_undo_goes_back_to_ones_own_move() {
    let mut app = after("?view=kalah", [near(4), near(1)]);
    let reply = answer(&app).unwrap();
    app.reduce(reply.clone());
    play_out(&mut app);
    assert_eq!(rest_of_link(&app), "&moves=4,1,1");
    app.reduce(Action::Undo);
    app.reduce(reply);
    assert_eq!(rest_of_link(&app), "&moves=4", "a late reply is dropped");
}

#[test]
fn a_link_waits_for_one_press_before_the_computer_moves() {
    for press in [Action::Resume, Action::Control(Control::Play), Action::Control(Control::Toggle)]
    {
        let mut app = open("&moves=1");
        app.reduce(Action::Pick(Hollow::Pit(Side::Far, pit(1))));
        assert!(model(&app).is_computer_waiting() && answer(&app).is_none());
        app.reduce(press);
        assert!(matches!(answer(&app), Some(Action::ComputerPlays(..))));
    }
}

#[test]
fn an_analysis_is_asked_for_and_lasts_one_turn() {
    let mut app = open("&opponent=friend");
    let is_analysing =
        |app: &App| model(app).request(0) == Some(Request::Analyse(model(app).staged().position()));
    for (action, is_expected) in [
        (Action::Undo, false),
        (Action::Analyse, true),
        (Action::StopAnalysis, false),
        (Action::Analyse, true),
        (Action::Edit(Edit::AddStone(Side::Far, pit(2))), true),
        (near(4), true),
        (near(1), false),
    ] {
        app.reduce(action.clone());
        assert_eq!(is_analysing(&app), is_expected, "{action:?}");
    }
}

#[test]
fn whatever_drops_moves_or_stones_leaves_them_for_back() {
    let add = || Action::Edit(Edit::AddStone(Side::Near, pit(1)));
    for (actions, entries) in [
        (vec![Action::NewGame(Some(3))], 1),
        (vec![Action::SetRules(Rules::Basic)], 1),
        (vec![Action::Control(Control::Seek(0)), near(2)], 1),
        (vec![add(), add(), add()], 1),
        (vec![add(), Action::Edit(Edit::Pits(4))], 2),
        (vec![Action::SetRules(Rules::Kalah), Action::SetOpponent(Opponent::Best)], 0),
    ] {
        assert_eq!(
            after("?view=kalah&moves=4,1", actions.clone()).shell.visit,
            entries,
            "{actions:?}"
        );
    }
}

#[test]
fn a_game_survives_a_visit_to_another_view() {
    let visit = [
        AppAction::Show(View::Watch),
        AppAction::ChooseBoard(Board::new(5)),
        AppAction::Show(View::Kalah),
    ];
    let app = after("?view=kalah&moves=4,1&opponent=best", visit);
    assert_eq!(rest_of_link(&app), "&n=5&moves=4,1&opponent=best");
}

#[test]
fn a_row_goes_to_and_from_try() {
    let carried = |link| after(link, [AppAction::CarryRow]);
    assert!(query(&carried("?view=try&board=3,1,0")).ends_with("&near=0,0,0,3,1,0"));
    assert_eq!(query(&carried("?view=kalah&moves=4")), "?view=try&board=4,4,0,5,5,5");
    let too_long = carried("?view=try&n=18");
    assert_eq!(too_long.shell.notices, [Notice::Setup(SetupError::TooManyPits(7))]);
    assert_eq!(query(&too_long), "?view=try&n=18");
}

#[test]
fn two_rows_are_read_as_they_are_seen() {
    for text in [
        "2 0 1 / 1 0 3",
        "2,0,1/1,0,3",
        "2\t0\t1\r\n1\t0\t3\r\n",
        "201 103",
        "２　０　１／１　０　３",
        "[2, 0, 1]\n\n[1, 0, 3]",
    ] {
        let app = after("?view=kalah", [Action::Edit(Edit::Rows(text.parse().unwrap()))]);
        assert_eq!(rest_of_link(&app), "&near=1,0,3&far=1,0,2", "{text:?}");
    }
    let read = str::parse::<SeenRows>;
    assert_eq!(read("1 2 3 4 5 6"), Err(RowsError::NotTwoRows));
    assert!(matches!(read("1 2 3 / 1 x 3"), Err(RowsError::Row(Side::Near, _))));
    assert!(matches!(read("\t2\t3\n1\t2\t3"), Err(RowsError::Row(Side::Far, _))));
}

#[test]
fn the_story_follows_the_stones_through_a_capture_and_the_sweep() {
    let mut app = after("?view=kalah&near=1,0,0&far=2,3,4", [near(3)]);
    let story = |app: &App| model(app).staged().story();
    assert!(matches!(story(&app), Story::Sowing(_)));
    reach(&mut app, 1);
    assert!(matches!(story(&app), Story::Capturing(_)));
    reach(&mut app, 2);
    assert!(matches!(story(&app), Story::Sweeping(_)));
    reach(&mut app, 3);
    assert!(matches!(story(&app), Story::Made(_, end) if end.store(Side::Far) == 6));
}

#[derive(Clone, Debug)]
enum Event {
    User(Action),
    Answer,
    Landing,
}

fn any_event() -> impl Strategy<Value = Event> {
    use Control::{Next, NextPart, Pause, Play, Previous, PreviousPart, Seek, Toggle};
    let hollow = || (select(&Side::ALL[..]), (1..=6_u64).prop_map(pit));
    let controls = vec![Next, NextPart, Pause, Play, Previous, PreviousPart, Seek(3), Toggle];
    let plain = vec![Action::Undo, Action::Resume, Action::Analyse, Action::StopAnalysis];
    let user = prop_oneof![
        30 => hollow().prop_map(|(side, pit)| Action::Pick(Hollow::Pit(side, pit))),
        8 => select(controls).prop_map(Action::Control),
        8 => select(plain),
        1 => select(Opponent::VARIANTS).prop_map(Action::SetOpponent),
        1 => select(&Rules::ALL[..]).prop_map(Action::SetRules),
        1 => Just(Action::Edit(Edit::SwapSides)),
    ];
    prop_oneof![3 => user.prop_map(Event::User), 1 => Just(Event::Answer), 1 => Just(Event::Landing)]
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_stage_the_rules_and_the_link_agree_after_anything(
        start in select(vec!["", "&near=0,14,1&far=2,0,1", "&rules=basic&near=9,2,1,1&far=1,0,2,8"]),
        events in prop::collection::vec(any_event(), 0..120),
    ) {
        let mut app = open(start);
        let stones = |app: &App| Side::ALL.map(|side| model(app).staged().position().score(side));
        let total: u8 = stones(&app).iter().sum();
        for event in events {
            match event {
                Event::User(action) => app.reduce(action),
                Event::Answer => answer(&app).into_iter().for_each(|action| app.reduce(action)),
                Event::Landing => {
                    let motion = model(&app).staged().player().motion();
                    motion.into_iter().for_each(|motion| control(&mut app, Control::Ended(motion.id)));
                }
            }
            prop_assert_eq!(stones(&app).iter().sum::<u8>(), total);
            prop_assert_eq!(App::open(&query(&app)).page.route(), app.page.route());
            assert_stage_ends_on_the_position(&app);
        }
    }
}

fn assert_stage_ends_on_the_position(app: &App) {
    let (staged, showing) = (model(app).staged(), showing(app).unwrap());
    if staged.player().part() > 0 {
        return;
    }
    let (position, drawn) =
        (staged.position(), showing.scene.position_after(showing.final_steps()));
    for side in Side::ALL {
        let pits = Pit::all().map(|pit| Hollow::Pit(side, pit)).zip(position.counts(side).to_vec());
        for (hollow, stones) in pits.chain([(Hollow::Store(side), position.store(side))]) {
            assert_eq!(drawn.count(place_of(hollow)), u64::from(stones), "{hollow:?}");
        }
    }
}
