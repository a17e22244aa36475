use tchoukaillon_app::App;
use tchoukaillon_app::pages::kalah::{Action, Aim, Caption, Status};
use tchoukaillon_app::player::Control;
use tchoukaillon_kalah::{Request, Side, Value};
use tchoukaillon_stage::Meaning;

use super::support::{act, model, near, news, numbers, open, request, rest_of_link, search, sow};
use crate::common::play_out;

const LATE: &str = "&near=1,0,3,1,0,0&far=2,0,1,3,0,0&stores=21,16";

fn listed(app: &App) -> (Vec<u64>, Vec<u64>) {
    let Caption::Guide { guide, sown } = model(app).caption() else { panic!("nothing is listed") };
    (numbers(&sown), numbers(guide.pits()))
}

#[test]
fn a_followed_game_shows_each_sides_best_turn_to_the_end() {
    let mut app = open(LATE);
    assert_eq!(request(&app), None);
    act(&mut app, Action::Follow);
    while let Some(side) = model(&app).mover() {
        let position = model(&app).staged().position();
        assert_eq!(request(&app), Some(Request::Analyse(position)));
        search(&mut app);
        let (guide, marks) = (model(&app).guide().unwrap(), model(&app).marks());
        assert_eq!(guide.value, Value::Proved(if side == Side::Near { 6 } else { -6 }));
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
    assert_eq!(request(&app), Some(Request::Analyse(model(&app).staged().position())));
}

#[test]
fn a_stopped_analysis_keeps_its_answer_and_starts_again_at_the_next_move() {
    let mut app = open("&opponent=friend&analyse=1");
    app.reduce(news(&app, 5_000).unwrap());
    app.reduce(Action::StopSearch);
    let findings = model(&app).findings().unwrap();
    assert_eq!(findings.status, Status::Stopped);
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

    app.reduce(Action::Aim(Aim::Most));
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
