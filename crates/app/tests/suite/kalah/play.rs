use tchoukaillon::Board;
use tchoukaillon_app::Action as AppAction;
use tchoukaillon_app::App;
use tchoukaillon_app::kalah::{Feat, Highlight, Standing, Story, place_of};
use tchoukaillon_app::pages::kalah::{Action, Caption, Edit, Opening, Purpose, is_unfair};
use tchoukaillon_app::player::Control;
use tchoukaillon_app::route::{Opponent, View};
use tchoukaillon_kalah::{Hollow, Level, Position, Request, Rules, Side};
use tchoukaillon_stage::Meaning;

use super::support::{act, fail, far, model, near, news, open, request, rest_of_link, search};
use crate::common::{after, pit, play_out, reach, tap};

#[test]
fn the_computer_replies_and_undo_goes_back_to_ones_own_move() {
    let mut app = after("?view=kalah", [near(4), near(1)]);
    let reply = news(&app, 1).unwrap();
    act(&mut app, reply.clone());
    assert!(rest_of_link(&app).starts_with("&moves=4,1,"));
    app.reduce(Action::Undo);
    app.reduce(reply);
    assert_eq!(rest_of_link(&app), "&moves=4", "a late reply is dropped");
}

#[test]
fn a_link_waits_for_one_press_before_the_computer_moves() {
    for press in [Action::Resume, Action::Control(Control::Play), Action::Control(Control::Toggle)]
    {
        let mut app = open("&moves=1&opponent=gentle");
        app.reduce(far(1));
        assert!(model(&app).is_computer_waiting() && request(&app).is_none());
        app.reduce(press);
        assert!(matches!(request(&app), Some(Request::Choose { level: Level::Gentle, .. })));
    }
}

#[test]
fn a_tap_during_the_computers_turn_chooses_nothing() {
    let mut app = open("&near=2,0,0,1,0,0&far=0,0,0,9,0,1&turn=far&opponent=best");
    app.reduce(Action::Resume);
    search(&mut app);
    let link = rest_of_link(&app);
    while let Some(motion) = model(&app).showing().motion {
        assert_eq!(model(&app).mover(), Some(Side::Far));
        (1..=6).for_each(|distance| app.reduce(tap(distance)));
        assert_eq!(rest_of_link(&app), link);
        app.reduce(Action::Control(Control::Ended(motion.id)));
    }
    assert_eq!(model(&app).mover(), Some(Side::Near));
}

#[test]
fn a_quick_chain_runs_ahead_and_a_double_tap_does_not() {
    let moves = |start: &str, taps: [u64; 2]| {
        let app = after(&format!("?view=kalah{start}"), taps.map(tap));
        model(&app).played().moves()
    };
    assert_eq!(moves("", [4, 1]), 2);
    assert_eq!(moves("&near=1,1,1,1,1,14", [1, 1]), 1);
    assert_eq!(moves("&rules=avalanche", [5, 6]), 1, "nobody can foresee where a relay ends");
}

#[test]
fn a_failed_search_says_so_and_can_be_tried_again() {
    for (rest, ask, purpose) in [
        ("&moves=1&opponent=best", Action::Resume, Purpose::ComputersTurn(Level::Best)),
        ("", Action::Hint, Purpose::Hint),
        ("", Action::Analyse, Purpose::Analysis),
    ] {
        let mut app = open(rest);
        app.reduce(ask);
        let asked = request(&app);
        fail(&mut app);
        assert_eq!((model(&app).caption(), request(&app)), (Caption::Failed(purpose), None));
        app.reduce(Action::RestartSearch);
        assert_eq!(request(&app), asked);
    }
}

#[test]
fn a_hint_rings_one_good_pit_for_one_move() {
    let mut app = open("&near=1,0,3,1,0,0&far=2,0,1,3,0,0&stores=21,16");
    app.reduce(Action::Analyse);
    search(&mut app);
    let best = model(&app).guide().unwrap().next_pit();
    app.reduce(Action::CloseAnalysis);
    app.reduce(Action::Hint);
    search(&mut app);
    let marks = model(&app).marks();
    assert_eq!(marks.rings[..1], Meaning::Hint.rings([place_of(Hollow::Pit(Side::Near, best))]));
    assert!(marks.worths.is_empty() && !model(&app).is_analysing());
    act(&mut app, near(best.get()));
    assert!(model(&app).marks().rings.is_empty());
}

#[test]
fn review_takes_the_place_of_hint_once_the_game_is_seen_to_end() {
    let mut app = after("?view=kalah&near=0,0,1&far=1,1,1", [near(1)]);
    assert!(model(&app).offers_hint() && !model(&app).is_over());
    play_out(&mut app);
    app.reduce(Action::Control(Control::Seek(0)));
    assert!(!model(&app).offers_hint() && model(&app).is_over());
}

#[test]
fn new_game_keeps_the_stones_a_pit() {
    let start_after = |rest: &str, actions: Vec<Action>| {
        let mut app = after(&format!("?view=kalah{rest}"), actions);
        app.reduce(Action::NewGame(None, 0));
        model(&app).played().game().start()
    };
    let even = |rules, pits, stones| Position::start(rules, pits, stones).unwrap();
    let changes = vec![
        Action::NewGame(Some(Opening::FULL_BOARDS[3]), 0),
        near(2),
        Action::SetRules(Rules::Basic),
        Edit::Fill(Hollow::Pit(Side::Near, pit(1)), 9).into(),
    ];
    assert_eq!(start_after("", changes), even(Rules::Basic, 6, 6));
    assert_eq!(start_after("&near=3,0,4&far=4,3,3&stores=1,0", vec![]), even(Rules::Kalah, 3, 3));
    assert_eq!(start_after("&near=1,0,3&far=2,0,1", vec![]), Position::default());
}

#[test]
fn a_random_start_is_in_the_link_and_fair_where_the_usual_one_is_not() {
    let mut app = open("&rules=avalanche");
    let start = |app: &App| model(app).played().game().start();
    assert!(is_unfair(start(&app)));
    app.reduce(Action::NewGame(Some(Opening::Random), 1));
    let first = start(&app);
    assert!(!is_unfair(first));
    let mut reloaded = open(&rest_of_link(&app));
    assert_eq!(start(&reloaded), first);
    reloaded.reduce(Action::NewGame(None, 2));
    assert_eq!(model(&reloaded).opening(), Opening::Random);
    assert_ne!(start(&reloaded), first);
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

#[test]
fn whoever_follows_a_game_can_tap_ahead_of_the_stones() {
    let tapped = |rest: &str, pits: &[(Side, u64)]| {
        let taps =
            pits.iter().map(|&(side, it)| AppAction::Tap(place_of(Hollow::Pit(side, pit(it)))));
        after(&format!("?view=kalah{rest}&opponent=friend&analyse=1"), taps)
    };
    let (near, far) = (Side::Near, Side::Far);
    let app = tapped("", &[(near, 4), (near, 1), (far, 5), (far, 6)]);
    assert!(rest_of_link(&app).starts_with("&moves=4,1,5,6&"));
    let app = tapped("&rules=avalanche", &[(near, 5), (near, 6), (near, 3)]);
    assert!(rest_of_link(&app).contains("&moves=5,6,3&"));

    let mut app = tapped("&near=1,1,1,1,1,14", &[(near, 1), (near, 1)]);
    assert_eq!(model(&app).played().moves(), 1, "a double tap is one move");
    reach(&mut app, 13);
    app.reduce(tap(1));
    assert_eq!(model(&app).played().moves(), 2, "a stone has come back to that pit");
}

#[test]
fn a_paused_move_is_shared_stone_for_stone() {
    for rest in
        ["&moves=4,1,2", "&moves=4,1&step=1&line=6,3&review=1", "&near=1,0,0&far=2,3,4&moves=3"]
    {
        let mut app = open(rest);
        for _ in 0..6 {
            act(&mut app, Action::Control(Control::PreviousPart));
            let shared = open(&rest_of_link(&app));
            assert_eq!(shared.shell.notices, []);
            assert_eq!(shared.page.showing(), app.page.showing(), "{}", rest_of_link(&app));
        }
    }
    let mut app = open("&moves=4,1&step=1&stone=2&opponent=friend");
    act(&mut app, Action::Control(Control::NextPart));
    assert_eq!(rest_of_link(&app), "&moves=4,1&step=1&stone=3&opponent=friend");
}

#[test]
fn a_game_stands_as_its_rules_count() {
    let standing = |rest| Standing::from(model(&open(rest)).played().position());
    let winner = Side::Far;
    assert_eq!(standing("&moves=1"), Standing::ToMove(Side::Far));
    assert_eq!(
        standing("&near=0,0,1&far=1,1,1&moves=1"),
        Standing::Won { winner, most: 3, least: 1 }
    );
    assert_eq!(standing("&near=0,0,1&far=1,0,0&moves=1"), Standing::Draw(Some(1)));
    assert_eq!(
        standing("&rules=basic&near=1,2,3&far=0,0,1&stores=4,0&turn=far&moves=1"),
        Standing::Cleared { winner, left: 6 }
    );
}

#[test]
fn the_weightiest_thing_about_a_move_is_its_highlight() {
    for (rest, highlight) in [
        ("&moves=1", None),
        ("&near=1,1,1,1,1,14&moves=1", Some(Highlight::ExtraTurn)),
        ("&near=1,1,1,1,1,15&moves=1", Some(Highlight::Lap)),
        ("&rules=avalanche&near=1,2,1&far=1,1,0&moves=3", Some(Highlight::Lifts(3))),
        ("&rules=avalanche&moves=5,6,3,1,3,2,5,3,1", Some(Highlight::Decided(Side::Near))),
    ] {
        assert_eq!(model(&open(rest)).staged().story().highlight(), highlight, "{rest}");
    }
}

#[test]
fn the_end_is_shown_once_it_is_seen_and_a_win_leads_to_the_next_level() {
    let ending = |app: &App| model(app).ending();
    let mut app = open("&near=0,0,1&far=1,0,0&stores=5,0&opponent=medium");
    app.reduce(near(1));
    assert_eq!(ending(&app), None, "the stones are still flying");
    play_out(&mut app);
    assert_eq!(
        ending(&app).map(|it| (it.next_level, it.is_live)),
        Some((Some(Opponent::Hard), true))
    );
    app.reduce(Action::Rematch(Opponent::Hard));
    assert_eq!(rest_of_link(&app), "&near=0,0,1&far=1,0,0&stores=5,0&opponent=hard");

    for rest in ["&stores=0,5", "&stores=5,0&opponent=best", "&stores=5,0&opponent=friend"] {
        let app = open(&format!("&near=0,0,1&far=1,0,0&moves=1{rest}"));
        assert_eq!(ending(&app).map(|it| (it.next_level, it.is_live)), Some((None, false)));
    }
    for rest in ["&step=0", "&review=1"] {
        assert_eq!(ending(&open(&format!("&near=0,0,1&far=1,0,0&moves=1{rest}"))), None);
    }
}

#[test]
fn a_capture_and_each_extra_turn_of_a_chain_are_feats_while_they_are_played() {
    let feat = |app: &App| model(app).staged().feat();
    let store = place_of(Hollow::Store(Side::Near));
    let mut app = open("&near=1,0,2,1&far=1,1,5,1&opponent=friend");
    for (distance, in_a_row) in [(1, 1), (2, 2), (1, 3)] {
        app.reduce(near(distance));
        assert_eq!(feat(&app), None);
        reach(&mut app, distance);
        assert_eq!(feat(&app), Some(Feat::ExtraTurn { store, in_a_row }));
        play_out(&mut app);
        assert_eq!(feat(&app), None);
    }
    let mut app = after("?view=kalah&near=1,0,1&far=2,3,4", [near(3)]);
    reach(&mut app, 1);
    assert_eq!(feat(&app), Some(Feat::Capturing(place_of(Hollow::Pit(Side::Near, pit(2))))));
    reach(&mut app, 2);
    assert_eq!(feat(&app), Some(Feat::Captured { store, stones: 4 }));
}

#[test]
fn the_analysis_is_one_arrow_until_every_pit_is_asked_for() {
    let mut app = open("&near=1,0,3,1,0,0&far=2,0,1,3,0,0&stores=21,16&analyse=1");
    search(&mut app);
    let drawn = |app: &App| {
        let marks = model(app).marks();
        (marks.arrow.is_some(), marks.hides_worths, marks.worths.len(), marks.path.len())
    };
    assert_eq!(drawn(&app), (true, true, 3, 0));
    app.reduce(Action::ShowValues(true));
    assert_eq!(drawn(&app), (false, false, 3, 0));
}
