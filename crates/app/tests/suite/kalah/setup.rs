use tchoukaillon::RowError;
use tchoukaillon_app::pages::kalah::{
    Action, Caption, Edit, RowsError, SeenRows, SetupAction, SetupField, SetupState,
};
use tchoukaillon_app::player::Control;
use tchoukaillon_app::route::{Cause, Opponent};
use tchoukaillon_app::{Action as AppAction, App, Notice};
use tchoukaillon_kalah::{Rules, SetupError, Side};

use super::support::{act, model, near, open, request, rest_of_link};
use crate::common::{after, pit, query};

fn add() -> Action {
    Edit::AddStone(Side::Near, pit(1)).into()
}

fn setting_up(rest: &str, rows: &str) -> App {
    let mut app = open(rest);
    act(&mut app, SetupAction::Toggle);
    act(&mut app, Edit::Rows(rows.parse().unwrap()));
    app
}

#[test]
fn whatever_drops_moves_or_stones_leaves_them_for_back() {
    for (actions, entries) in [
        (vec![Action::NewGame(None, 0)], 1),
        (vec![Action::SetRules(Rules::Avalanche)], 1),
        (vec![Action::Control(Control::Seek(0)), near(2)], 1),
        (vec![add(), add(), add()], 1),
        (vec![add(), Edit::Pits(4).into()], 2),
        (vec![Action::SetRules(Rules::Kalah), Action::SetOpponent(Opponent::Best)], 0),
    ] {
        let app = after("?view=kalah&moves=4,1", actions.clone());
        assert_eq!(app.shell.visit, entries, "{actions:?}");
    }
}

#[test]
fn a_change_that_is_taken_back_returns_the_moves() {
    let rules = Action::SetRules;
    for actions in [
        vec![add(), Edit::RemoveStone(Side::Near, pit(1)).into()],
        vec![add(), add(), Edit::Pits(4).into(), Action::Undo],
        vec![rules(Rules::Avalanche), rules(Rules::Basic), rules(Rules::Kalah)],
        vec![rules(Rules::Avalanche), Action::Undo],
    ] {
        let app = after("?view=kalah&moves=4,1,2&step=2", actions.clone());
        assert_eq!(rest_of_link(&app), "&moves=4,1,2&step=2", "{actions:?}");
    }
}

#[test]
fn new_rules_keep_the_moves_that_go_the_same_way() {
    let under = |rules| rest_of_link(&after("?view=kalah&moves=4,1", [Action::SetRules(rules)]));
    assert_eq!(under(Rules::Basic), "&rules=basic&moves=4,1");
    assert_eq!(
        under(Rules::Avalanche),
        "&rules=avalanche&near=4,4,0,5,5,0&far=5,5,5,5,4,4&stores=2,0&turn=far"
    );
}

#[test]
fn a_copied_board_is_followed_unless_the_computer_is_asked_for() {
    for (way_out, is_followed) in [
        (Action::Analyse, true),
        (near(1), true),
        (SetupAction::Toggle.into(), true),
        (SetupAction::Follow.into(), true),
        (SetupAction::PlayComputer.into(), false),
    ] {
        let mut app = setting_up("&opponent=best", "1 2 3 / 3 2 2");
        app.reduce(way_out.clone());
        let end = if is_followed { "&opponent=friend&analyse=1" } else { "&opponent=best" };
        assert!(rest_of_link(&app).ends_with(end), "{way_out:?}");
    }
    let toggle = || Action::from(SetupAction::Toggle);
    let app = after("?view=kalah", [toggle(), Edit::Mover(Side::Far).into(), toggle()]);
    assert_eq!(rest_of_link(&app), "&turn=far", "no board was copied");
}

#[test]
fn nobody_wins_a_board_that_is_being_set_up() {
    let app = setting_up("", "0 0 0 / 1 2 3");
    assert_eq!(model(&app).caption(), Caption::SettingUp(SetupState::EmptyRow));
}

#[test]
fn typed_rows_say_that_the_stores_are_the_old_ones() {
    let says_so = |app: &App| model(app).setting_up().unwrap().has_old_stores;
    assert!(!says_so(&setting_up("", "1 2 3 / 1 2 3")));
    let mut app = setting_up("&moves=4,1", "1 2 3 / 1 2 3");
    assert!(says_so(&app));
    act(&mut app, Edit::EmptyStores);
    assert!(!says_so(&app) && !rest_of_link(&app).contains("stores"));
}

#[test]
fn no_board_is_analysed_while_a_field_holds_refused_text() {
    for rest in ["", "&analyse=1"] {
        let mut app = open(rest);
        act(&mut app, SetupAction::Toggle);
        act(&mut app, SetupAction::Refusal(SetupField::Rows, true));
        act(&mut app, SetupAction::Refusal(SetupField::Store(Side::Far), false));
        act(&mut app, Action::Analyse);
        assert_eq!(request(&app), None);
        assert_eq!(model(&app).caption(), Caption::SettingUp(SetupState::RefusedText));
        act(&mut app, SetupAction::Refusal(SetupField::Rows, false));
        act(&mut app, Action::Analyse);
        assert!(request(&app).is_some());
    }
}

#[test]
fn enter_after_one_row_asks_for_the_other() {
    for (text, awaits) in [
        ("2 0 1 3 0 0", true),
        ("2,0,1", true),
        ("2 0 1\n", false),
        ("2 0 1\n1 0 3", false),
        ("2 0 1 / 1 0 3", false),
        ("201 103", false),
        ("two rows please", false),
    ] {
        assert_eq!(SeenRows::awaits_second_line(text), awaits, "{text:?}");
    }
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
        let app = after("?view=kalah", [Action::from(Edit::Rows(text.parse().unwrap()))]);
        assert_eq!(rest_of_link(&app), "&near=1,0,3&far=1,0,2", "{text:?}");
    }
    let read = str::parse::<SeenRows>;
    assert_eq!(read("1 2 3 4 5 6"), Err(RowsError::NotTwoRows));
    assert!(matches!(read("1 2 3 / 1 x 3"), Err(RowsError::Row(Side::Near, _))));
    assert!(matches!(read("\t2\t3\n1\t2\t3"), Err(RowsError::Row(Side::Far, _))));
}

#[test]
fn huge_numbers_meet_kalahs_own_limits() {
    let read = str::parse::<SeenRows>;
    for text in ["1 2 20000 / 1 2 3", "1 2 3\n1 2 99999999999999999999999"] {
        assert_eq!(read(text), Err(RowsError::TooLarge(RowError::TooManyStones)));
    }
    let long = "0 ".repeat(300);
    assert_eq!(read(&format!("{long}/{long}")), Err(RowsError::TooLarge(RowError::TooManyPits)));
    assert_eq!(read(&"1 2 3\n".repeat(10_000)), Err(RowsError::TooLong));
    for rest in ["&stores=1e30,0", "&near=1e30,0,0,0,0,0"] {
        let [Notice::Link(fault)] = &open(rest).shell.notices.clone()[..] else { panic!("{rest}") };
        assert_eq!(fault.cause, Cause::Setup(SetupError::TooManyStones(u64::MAX)));
    }
}
