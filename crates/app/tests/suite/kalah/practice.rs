//! Your own mistakes, as puzzles.

use std::rc::Rc;

use tchoukaillon_app::pages::kalah::{Action, Attempt, Caption, ReviewAction};
use tchoukaillon_app::route::Route;
use tchoukaillon_app::saved::{FileError, Saved};
use tchoukaillon_app::{Action as AppAction, App};
use tchoukaillon_kalah::Pit;

use super::review::{GAME, reviewed};
use super::support::{act, model, open, request, rest_of_link, search, sow};
use crate::common::pit;

/// A game played here and reviewed, in which the near side made more than one mistake.
fn own_game() -> App {
    let mut app = open("&near=3,3,3,3,3&far=3,3,3,3,3&opponent=friend");
    [3, 4, 3, 4, 3, 1, 1, 3, 2, 1, 5, 1, 2, 1, 1, 4, 1, 3, 1, 2, 1, 5, 4, 4]
        .into_iter()
        .for_each(|distance| sow(&mut app, pit(distance)));
    act(&mut app, ReviewAction::Open);
    search(&mut app);
    app
}

fn listed(app: &App) -> Vec<String> {
    app.shell.keeper.saved().mistakes.unsolved().map(|it| it.link().to_owned()).collect()
}

/// Opens the first puzzle of the list, and gives a right pit and a wrong one.
fn open_first(app: &mut App) -> [Pit; 2] {
    let route = app.shell.keeper.saved().mistakes.unsolved().next().unwrap().route().unwrap();
    app.now += 1;
    app.reduce(AppAction::Continue(Route::Kalah(route)));
    search(app);
    let mistake = model(app).mistake().unwrap();
    [mistake.best.pits().next().unwrap(), mistake.pit]
}

#[test]
fn only_the_proved_mistakes_of_your_own_side_and_game_are_kept() {
    let app = own_game();
    assert_eq!(listed(&app).len(), model(&app).mistakes_to_practise().len());
    assert!(listed(&app).len() > 1 && listed(&app)[0].contains("&step=6&"), "{:?}", listed(&app));
    let sent = reviewed(GAME);
    assert!(listed(&sent).is_empty() && model(&sent).mistakes_to_practise().len() == 1);
}

#[test]
fn a_puzzle_tells_its_reason_afterwards_and_leaves_the_list_for_good() {
    let mut app = own_game();
    let before = listed(&app);
    let [right, _] = open_first(&mut app);
    assert!(matches!(model(&app).caption(), Caption::Attempt(Attempt::Asked, _, None)));
    assert!(model(&app).explanation_on_show().is_none() && model(&app).marks().arrow.is_none());
    sow(&mut app, right);
    assert!(matches!(model(&app).caption(), Caption::Attempt(Attempt::Right(..), _, Some(_))));
    assert!(!rest_of_link(&app).contains("line"));
    assert_eq!(listed(&app), before[1..]);

    act(&mut app, ReviewAction::Close);
    act(&mut app, ReviewAction::Open);
    search(&mut app);
    assert_eq!(listed(&app), before[1..]);
}

#[test]
fn one_that_is_missed_or_shown_returns_after_the_others() {
    let mut app = own_game();
    let mut expected = listed(&app);
    for is_shown in [false, true] {
        let [right, wrong] = open_first(&mut app);
        if is_shown {
            act(&mut app, ReviewAction::ShowWhy)
        } else {
            sow(&mut app, wrong)
        }
        act(&mut app, ReviewAction::TryAgain);
        sow(&mut app, right);
        assert!(matches!(model(&app).attempt(), Some(Attempt::Right(..))));
        expected.rotate_left(1);
        assert_eq!(listed(&app), expected);
    }
}

#[test]
fn a_pit_that_is_tapped_before_the_search_is_done_is_judged_after_it() {
    let mut app = open("&near=1,0,5,0,1,0&far=0,3,1,0,0,0&moves=2&step=0&review=1&practice=1");
    sow(&mut app, pit(4));
    assert!(matches!(model(&app).attempt(), Some(Attempt::Unjudged(..))));
    search(&mut app);
    assert!(matches!(model(&app).attempt(), Some(Attempt::Right(..))));
}

#[test]
fn a_link_to_a_sound_move_and_the_way_back_both_lead_to_the_review() {
    let mut sound = open(&format!("{GAME}&step=0&review=1&practice=1"));
    search(&mut sound);
    let mut left = open(&format!("{GAME}&step=3&review=1&practice=1"));
    search(&mut left);
    act(&mut left, Action::Resume);
    for app in [&mut sound, &mut left] {
        assert!(!model(app).is_practising() && request(app).is_some());
        search(app);
        assert!(matches!(model(app).caption(), Caption::Verdict(_)));
    }
}

#[test]
fn they_travel_in_the_file_and_an_older_file_brings_no_solved_one_back() {
    let mut app = own_game();
    let (file, all) = (app.shell.keeper.saved().to_text(), listed(&app));
    let load = || AppAction::Load(Rc::new(Saved::from_file(&file).unwrap()));
    let mut elsewhere = open("");
    elsewhere.reduce(load());
    assert_eq!(listed(&elsewhere), all);

    let [right, _] = open_first(&mut app);
    sow(&mut app, right);
    app.reduce(load());
    assert_eq!(listed(&app), all[1..]);
    assert_eq!(Saved::from_file(&file.replace("&practice=1", "")), Err(FileError::Damaged));
}
