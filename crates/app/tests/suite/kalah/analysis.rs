use tchoukaillon_app::App;
use tchoukaillon_app::pages::kalah::{
    Action, Caption, Cost, Greed, Reach, Refusal, SetupAction, Status, WinningTurn,
};
use tchoukaillon_app::player::Control;
use tchoukaillon_kalah::{GameValue, Request, Side};
use tchoukaillon_stage::Meaning;

use super::support::{
    act, analysed, far, model, near, news, numbers, open, reach_limit, request, rest_of_link,
    search, sow,
};
use crate::common::{pit, play_out};

const LATE: &str = "&near=1,0,3,1,0,0&far=2,0,1,3,0,0&stores=21,16";

fn listed(app: &App) -> (Vec<u64>, Vec<u64>) {
    let Caption::Guide { guide, sown } = model(app).caption() else { panic!("nothing is listed") };
    (numbers(&sown), numbers(guide.pits()))
}

#[test]
fn a_followed_game_shows_each_sides_best_turn_to_the_end() {
    let mut app = open(LATE);
    assert_eq!(request(&app), None);
    act(&mut app, SetupAction::Follow);
    while let Some(side) = model(&app).mover() {
        let position = model(&app).staged().position();
        assert_eq!(analysed(&app), Some(position));
        search(&mut app);
        let (guide, marks) = (model(&app).guide().unwrap(), model(&app).marks());
        assert_eq!(guide.value, GameValue::Proved(if side == Side::Near { 6 } else { -6 }));
        assert_eq!(marks.worths.len(), position.playable().count());
        assert_eq!(marks.rings[0].meaning, Meaning::Best);
        assert_eq!(marks.worth(marks.rings[0].place).unwrap().value.number(), guide.value.get());
        sow(&mut app, guide.next_pit());
    }
    assert!(rest_of_link(&app).ends_with("&opponent=friend&analyse=1"));
}

#[test]
fn the_analysis_waits_for_the_computer_and_comes_back() {
    let mut app = open("&analyse=1");
    act(&mut app, near(1));
    assert!(matches!(request(&app), Some(Request::Choose { .. })));
    search(&mut app);
    assert_eq!(model(&app).guide(), None);
    play_out(&mut app);
    assert_eq!(analysed(&app), Some(model(&app).staged().position()));
}

#[test]
fn a_stopped_analysis_keeps_its_answer_and_starts_again_at_the_next_move() {
    let mut app = open("&opponent=friend&analyse=1");
    app.reduce(news(&app, 5_000).unwrap());
    app.reduce(Action::StopSearch);
    let findings = model(&app).findings().unwrap();
    assert_eq!(findings.status(), Status::Stopped);
    assert!(request(&app).is_none() && model(&app).guide().is_some());
    act(&mut app, near(1));
    assert!(request(&app).is_some());
}

#[test]
fn under_basic_rules_only_proofs_are_marked() {
    let mut app = open("&rules=basic&analyse=1");
    app.reduce(news(&app, 20_000).unwrap());
    let marks = model(&app).marks();
    assert!(model(&app).guide().unwrap().is_guess());
    assert!(marks.rings.is_empty() && marks.worths.is_empty() && marks.path.is_empty());

    let mut app = open("&rules=basic&near=3,3,3&far=3,3,3&analyse=1");
    search(&mut app);
    assert_eq!(model(&app).marks().worths.len(), 3);
}

#[test]
fn show_me_in_the_middle_of_a_game_leaves_its_later_moves() {
    let game = "&near=3,3,3,3&far=3,3,3,3&moves=3,1,1,4,1";
    let mut app = open(&format!("{game}&analyse=1"));
    act(&mut app, Action::Control(Control::Seek(2)));
    search(&mut app);
    let best = model(&app).guide().unwrap();
    act(&mut app, Action::ShowMe);
    assert!(rest_of_link(&app).starts_with(&format!("{game}&step=2&line=")));
    assert_eq!(model(&open(&rest_of_link(&app))).staged().position(), best.end);
    act(&mut app, Action::Resume);
    assert_eq!(rest_of_link(&app), format!("{game}&analyse=1"));
}

#[test]
fn a_long_turn_stays_listed_as_it_is_tapped_through() {
    let mut app = open("&rules=avalanche&opponent=friend&analyse=1");
    app.reduce(news(&app, 1_000_000).unwrap());
    let (findings, shortest) = (model(&app).findings().unwrap(), model(&app).guide().unwrap());
    assert!(shortest.is_outright && shortest.is_sure_to_win);
    assert_eq!(listed(&app).1, [5, 6, 3, 1, 3, 2, 5, 3, 1]);
    assert_eq!(findings.most(), Some(43));
    assert!(findings.pit_values().all(|(_, value)| value.is_proved()));

    app.reduce(Action::Aim(WinningTurn::Most));
    let whole = listed(&app).1;
    assert_eq!(whole.len(), 26);
    for made in 0..whole.len() {
        app.reduce(news(&app, 50_000).unwrap());
        assert_eq!(listed(&app), (whole[..made].to_vec(), whole[made..].to_vec()));
        app.reduce(near(whole[made]));
        assert_eq!(listed(&app).1, whole[made..], "while its stones are in the air");
        play_out(&mut app);
    }
    assert!(model(&app).staged().position().store(Side::Near) >= 43);
}

#[test]
fn a_search_stops_by_itself_and_goes_deeper_only_when_asked() {
    for (rest, ask_again) in
        [("&analyse=1", Action::Analyse), ("&moves=4&review=1", Action::RestartSearch)]
    {
        let mut app = open(rest);
        let budget = reach_limit(&mut app, 20_000);
        assert_eq!(model(&app).search().unwrap().1, Status::AtLimit);
        app.reduce(ask_again);
        assert_eq!(request(&app), None);
        app.reduce(Action::GoDeeper);
        assert_eq!(reach_limit(&mut app, 20_000), 4 * budget);
    }
}

#[test]
fn an_analysis_that_starts_again_keeps_its_answer_until_it_has_caught_up() {
    let mut app = open("&analyse=1");
    let reach = |app: &App| model(app).findings().unwrap().reach(None);
    app.reduce(news(&app, 50_000).unwrap());
    let [Reach::TurnsAhead(turns)] = reach(&app)[..] else { panic!("no estimate") };
    app.reduce(news(&app, 100).unwrap());
    assert_eq!(reach(&app), [Reach::TurnsAhead(turns)]);
    app.reduce(news(&app, 500_000).unwrap());
    assert!(matches!(reach(&app)[..], [Reach::TurnsAhead(deeper)] if deeper > turns));
}

#[test]
fn a_pit_that_cannot_be_sown_hides_no_answer() {
    for (ask, rest) in [
        (Action::Analyse, ""),
        (Action::Hint, ""),
        (Action::RestartSearch, "&moves=6,2&step=0&review=1"),
    ] {
        let mut app = open(&format!("{LATE}{rest}"));
        app.reduce(ask);
        search(&mut app);
        let answer = (model(&app).caption(), model(&app).marks());
        assert!(!answer.1.rings.is_empty());
        for (pick, refusal) in [
            (far(3), Refusal::OtherSide { mover: Side::Near }),
            (near(1), Refusal::EmptyPit(pit(1))),
        ] {
            app.reduce(pick);
            assert_eq!(model(&app).refusal(), Some(refusal));
            assert_eq!((model(&app).caption(), model(&app).marks()), answer);
        }
    }
}

#[test]
fn a_picture_numbers_the_whole_of_a_long_turn() {
    let mut app = open("&rules=avalanche&analyse=1");
    app.reduce(news(&app, 1_000_000).unwrap());
    let pits = model(&app).marks_in_full().path.into_iter().map(|place| place.pit().unwrap().get());
    assert_eq!(Vec::from_iter(pits), [5, 6, 3, 1, 3, 2, 5, 3, 1]);
    assert_eq!(model(&app).marks().path, []);
}

#[test]
fn the_greedy_turn_is_said_to_cost_only_what_it_does() {
    for (rest, greed) in [
        ("&rules=basic&near=0,2,1&far=3,3,3", Greed::ClearsTheRow),
        ("&near=0,0,2&far=1,1,1", Greed::Harmless),
        ("&near=0,2,2&far=3,3,3", Greed::Costs(Cost::Stones(GameValue::Proved(6)))),
    ] {
        let mut app = open(&format!("{rest}&analyse=1"));
        search(&mut app);
        let findings = model(&app).findings().unwrap();
        assert_eq!((findings.greed(), findings.reach(None)), (Some(greed), vec![Reach::EndOfGame]));
    }
}
