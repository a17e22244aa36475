use tchoukaillon_app::kalah::paste::Unread;
use tchoukaillon_app::kalah::place_of;
use tchoukaillon_app::pages::kalah::{
    Action, Caption, Edit, Key, Pasting, Prompt, ReviewAction, SetupAction,
};
use tchoukaillon_app::player::Control;
use tchoukaillon_app::route::{Cause, Opponent};
use tchoukaillon_app::{Action as AppAction, App, Notice};
use tchoukaillon_kalah::{Hollow, Rules, SetupError, Side};

use super::support::{act, model, near, open, request, rest_of_link};
use crate::common::{after, pit, query};

fn fill(stones: u64) -> Action {
    Edit::Fill(Hollow::Pit(Side::Near, pit(6)), stones).into()
}

fn add() -> Action {
    fill(9)
}

fn setting_up(rest: &str, text: &str) -> App {
    let mut app = open(rest);
    for action in
        [SetupAction::Toggle, SetupAction::UsePaste(true), SetupAction::Paste(text.into())]
    {
        act(&mut app, action);
    }
    app
}

fn pasting(app: &App) -> &Pasting {
    model(app).setting_up().unwrap().pasting.as_ref().unwrap()
}

/// `+` is the key for ten, `<` goes back and `>` skips.
fn press(app: &mut App, keys: &str) {
    for key in keys.chars().filter(|&key| key != ' ') {
        let key = match key {
            '+' => Key::Ten,
            '<' => Key::Back,
            '>' => Key::Skip,
            digit => Key::Digit(digit.to_digit(10).unwrap() as u8),
        };
        act(app, SetupAction::Key(key));
    }
}

fn typed(rest: &str, keys: &str) -> App {
    let mut app = open(rest);
    act(&mut app, SetupAction::Toggle);
    press(&mut app, keys);
    app
}

fn prompt(app: &App) -> Prompt {
    let Caption::SettingUp(prompt) = model(app).caption() else { panic!("it is not being set up") };
    prompt
}

#[test]
fn digits_fill_the_hollows_as_stones_are_sown_and_one_more_press_analyses() {
    let mut app = typed("", "103100 ++1 201300 +6");
    assert_eq!(prompt(&app), Prompt::Mover { usual_total: None });
    press(&mut app, "7");
    assert_eq!((request(&app), app.shell.visit), (None, 1));
    act(&mut app, SetupAction::Follow);
    assert_eq!(
        rest_of_link(&app),
        "&near=1,0,3,1,0,0&far=2,0,1,3,0,0&stores=21,16&opponent=friend&analyse=1"
    );
    assert!(request(&app).is_some());
    assert_eq!(prompt(&typed("", "444444 0 444443 0")), Prompt::Mover { usual_total: Some(48) });
}

#[test]
fn a_slip_is_corrected_by_going_back_or_by_a_tap_which_plays_nothing() {
    assert_eq!(rest_of_link(&typed("", "<12<3>++<5")), "&near=1,3,4,5,4,4");
    let mut app = typed("&opponent=friend", "");
    for (hollow, keys) in [(Hollow::Pit(Side::Near, pit(4)), ""), (Hollow::Store(Side::Far), "+2")]
    {
        app.reduce(AppAction::Tap(place_of(hollow)));
        assert_eq!(prompt(&app), Prompt::Count(hollow));
        press(&mut app, keys);
    }
    assert_eq!(rest_of_link(&app), "&stores=0,12&opponent=friend");
}

#[test]
fn a_count_over_the_limit_is_refused_and_the_mark_stays() {
    let mut app = typed("&stores=0,70", "9");
    assert_eq!((prompt(&app), rest_of_link(&app).as_str()), (Prompt::OverLimit, "&stores=0,70"));
    press(&mut app, "1");
    assert_eq!(rest_of_link(&app), "&near=1,4,4,4,4,4&stores=0,70");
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
        vec![add(), fill(4)],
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
    let mut app = setting_up("", "0 0 0 / 1 2 3");
    act(&mut app, SetupAction::Follow);
    assert_eq!(prompt(&app), Prompt::EmptyRow);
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
fn no_board_is_analysed_while_text_is_not_on_it() {
    for (text, refusal) in [("1 2 3 / 1 2", false), ("0 3 3 3 / 3 3 3 0", false), ("", true)] {
        let mut app = setting_up("&analyse=1", text);
        act(&mut app, SetupAction::Refusal(Side::Far, refusal));
        act(&mut app, Action::Analyse);
        act(&mut app, SetupAction::Follow);
        assert_eq!((request(&app), prompt(&app)), (None, Prompt::RefusedText));
        assert_eq!(rest_of_link(&app), "&analyse=1");
        act(&mut app, SetupAction::Refusal(Side::Far, false));
        act(&mut app, SetupAction::Paste(String::new()));
        act(&mut app, Action::Analyse);
        assert!(request(&app).is_some());
    }
}

#[test]
fn a_reading_is_chosen_and_another_can_still_be() {
    let mut app = setting_up("", "0 3 3 3 / 3 3 3 0");
    for reading in pasting(&app).offered.clone() {
        act(&mut app, SetupAction::Choose(reading.clone()));
        assert_eq!(*model(&app).played().game(), reading.game());
        assert!(!model(&app).has_refused_text());
    }
}

#[test]
fn pasted_moves_become_a_game_to_review_and_the_last_is_kept_for_back() {
    let mut app = setting_up("&moves=1", "C F B");
    let first = pasting(&app).offered[0].clone();
    act(&mut app, SetupAction::Choose(first));
    act(&mut app, ReviewAction::Open);
    assert_eq!(
        (rest_of_link(&app).as_str(), app.shell.visit),
        ("&moves=4,1,5&opponent=friend&review=1", 1)
    );
}

#[test]
fn a_paste_that_is_too_long_is_kept_out_of_the_field() {
    let mut app = setting_up("", "1 2");
    act(&mut app, SetupAction::Paste("1 2 3\n".repeat(10_000)));
    assert_eq!(
        (pasting(&app).text.as_str(), &pasting(&app).problem),
        ("1 2", &Some(Unread::TooLong))
    );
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
fn huge_numbers_meet_kalahs_own_limits() {
    for rest in ["&stores=1e30,0", "&near=1e30,0,0,0,0,0"] {
        let [Notice::Link(fault)] = &open(rest).shell.notices.clone()[..] else { panic!("{rest}") };
        assert_eq!(fault.cause, Cause::Setup(SetupError::TooManyStones(u64::MAX)));
    }
}
