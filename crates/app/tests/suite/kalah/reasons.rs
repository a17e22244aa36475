//! Reasons as the page shows them: on the board, in Show me why, and with a hint.

use std::collections::HashSet;

use itertools::iproduct;
use tchoukaillon_app::pages::kalah::{
    Action, Attempt, Caption, Moment, ReviewAction, Topic, lesson_for,
};
use tchoukaillon_app::player::Control;
use tchoukaillon_app::route::View;
use tchoukaillon_app::{Action as AppAction, App};
use tchoukaillon_kalah::{Merit, Side, Way};
use tchoukaillon_stage::{Meaning, Place};

use super::review::{GAME, reviewed};
use super::support::{act, model, open, request, rest_of_link, search, sow};
use crate::common::{control, pit};

/// Pit 2 leaves the 5 in pit 4 facing an empty pit, which one stone of theirs reaches.
const CAPTURE: &str = "&near=1,0,5,0,1,0&far=0,3,1,0,0,0&moves=2&step=0";
/// Pit 1 feeds their row, where pit 6 would have run it out.
const ROW: &str = "&near=1,0,0,0,0,7&far=0,0,0,0,0,1&stores=18,21&moves=1&step=0";
/// Pit 3 clears the row and so ends the game, where pit 2 would have captured.
const CLEARED: &str = "&near=0,0,0,3,1,0&far=8,1,0,0,0,0&moves=3,1,2,1";

fn ringed(app: &App, meaning: Meaning) -> Vec<Place> {
    let rings = model(app).marks().rings;
    rings.iter().filter(|ring| ring.meaning == meaning).map(|ring| ring.place).collect()
}

fn moment(app: &App) -> Option<Moment> {
    let Caption::Why(_, _, moment) = model(app).caption() else { return None };
    moment
}

#[test]
fn a_capture_is_drawn_as_the_pit_in_danger_and_the_sowing_that_takes_it() {
    let app = reviewed(CAPTURE);
    assert_eq!(ringed(&app, Meaning::Mistake), [Place::Pit(Side::Near, pit(2))]);
    assert_eq!(ringed(&app, Meaning::Danger), [Place::Pit(Side::Near, pit(4))]);
    assert!(model(&app).marks().arrow.unwrap().is_warning);
}

#[test]
fn show_me_why_pauses_at_each_moment_and_returns() {
    let mut app = reviewed(ROW);
    let link = rest_of_link(&app);
    act(&mut app, ReviewAction::ShowWhy);
    assert!(moment(&app).is_some() && model(&app).pickable().is_empty() && request(&app).is_none());
    assert!(!model(&app).shows_answer());
    act(&mut app, ReviewAction::GoOn);
    assert_eq!(moment(&app), Some(Moment::Stones(Side::Near, Way::Left, 8)));
    let kept = [1, 5].map(|distance| Place::Pit(Side::Near, pit(distance)));
    assert_eq!(ringed(&app, Meaning::Focus), kept);
    act(&mut app, ReviewAction::GoOn);
    assert_eq!((model(&app).why(), rest_of_link(&app)), (None, link));
    assert_eq!(ringed(&app, Meaning::Best), [Place::Pit(Side::Near, pit(6))]);
}

fn played_out(rules: &str, seed: usize) -> String {
    let mut game = open(&format!("&rules={rules}&near=3,2,2,2&far=2,2,3,2&opponent=friend"));
    for turn in seed.. {
        let pits = Vec::from_iter(model(&game).staged().position().playable());
        let Some(&next) = pits.get(turn * turn % 7 % pits.len().max(1)) else { break };
        sow(&mut game, next);
    }
    rest_of_link(&game)
}

#[test]
fn show_me_why_plays_the_lines_that_each_reason_is_true_of_and_each_has_a_lesson() {
    let mut topics = HashSet::new();
    let seeded = iproduct!(["kalah", "empty", "basic", "avalanche"], 0..6);
    for game in seeded.map(|(rules, seed)| played_out(rules, seed)).chain([CLEARED.into()]) {
        let mut app = reviewed(&game);
        let review = model(&app).review().unwrap().clone();
        for (index, verdict) in review.all_mistakes() {
            let explanation = verdict.explanation.as_ref().unwrap();
            topics.insert(<&str>::from(Topic::of(explanation.reason)));
            assert!(lesson_for(explanation.reason, review.game().start().rules()).is_some());
            act(&mut app, ReviewAction::Show(index));
            act(&mut app, ReviewAction::ShowWhy);
            for line in [&explanation.shown.played, &explanation.shown.better] {
                let staged = model(&app).staged();
                assert!(staged.game().moves().skip(index).eq(line.0.moves()));
                assert!(moment(&app).is_some() && staged.player().step() + 1 >= staged.moves());
                act(&mut app, ReviewAction::GoOn);
            }
            assert_eq!((model(&app).has_line(), model(&app).reviewed_move()), (false, index));
        }
    }
    assert_eq!(topics.len(), 5, "{topics:?}");
}

#[test]
fn a_look_at_another_view_ends_show_me_why() {
    let mut app = reviewed(ROW);
    app.reduce(Action::Review(ReviewAction::ShowWhy));
    control(&mut app, Control::Settle);
    [View::Watch, View::Kalah].into_iter().for_each(|view| app.reduce(AppAction::Show(view)));
    assert_eq!(model(&app).why(), None);
}

#[test]
fn a_tap_on_a_pit_at_a_mistake_is_a_try_and_a_wrong_one_gives_nothing_away() {
    let mut app = reviewed(CAPTURE);
    sow(&mut app, pit(6));
    assert!(matches!(model(&app).attempt(), Some(Attempt::Wrong { .. })));
    assert!(!model(&app).shows_answer());
    act(&mut app, ReviewAction::TryAgain);
    sow(&mut app, pit(4));
    assert!(
        matches!(model(&app).attempt(), Some(Attempt::Right(..))) && model(&app).shows_answer()
    );

    let mut app = reviewed(GAME);
    act(&mut app, Action::ShowMe);
    act(&mut app, ReviewAction::NextMistake);
    assert!(!model(&app).shows_answer(), "each mistake is asked afresh");
}

#[test]
fn a_hint_and_the_analysis_draw_the_threat_that_they_avoid() {
    for action in [Action::Hint, Action::Analyse] {
        let mut app = open("&near=1,0,5,0,1,0&far=0,3,1,0,0,0");
        act(&mut app, action);
        search(&mut app);
        if let Caption::Hint(hint) = model(&app).caption() {
            assert!(matches!(hint, Some((_, Some(Merit::StopsCapture(it)))) if it.captured == 6));
        }
        let threat = [Side::Near, Side::Far].map(|side| Place::Pit(side, pit(4)));
        assert_eq!(ringed(&app, Meaning::Danger), threat);
        assert!(!model(&app).marks().arrow.unwrap().is_warning);
    }
}
