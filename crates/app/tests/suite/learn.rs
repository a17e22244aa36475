//! The lesson player, driven as a reader drives it.

use proptest::prelude::*;
use proptest::sample::select;
use tchoukaillon::Board;
use tchoukaillon_app::course::{Exercise, PuzzleKind};
use tchoukaillon_app::pages::Page;
use tchoukaillon_app::pages::learn::{
    Act, Action, ActiveTask, ChooseRules, Hint, Learn, Standing, State, Story,
};
use tchoukaillon_app::player::Control;
use tchoukaillon_app::route::{Address, LearnRoute, Route, View};
use tchoukaillon_app::saved::Finish;
use tchoukaillon_app::{App, Showing};
use tchoukaillon_kalah::{Habit, Outcome, Rules, Side};

use crate::common::{Disk, after, exercise, pit, play_out, query, seeded};

fn open(exercise: Exercise) -> App {
    after(
        "",
        [tchoukaillon_app::Action::Follow(Route::Learn(LearnRoute::of(exercise, Board::new(17))))],
    )
}

fn model(app: &App) -> &Learn {
    let Page::Learn(model) = &app.page else { unreachable!() };
    model
}

/// What is said once these acts have been played out.
fn told(app: &mut App, acts: impl IntoIterator<Item = Act>) -> (Standing, Story) {
    for act in acts {
        app.reduce(act);
        play_out(app);
    }
    let task = model(app).task();
    (task.standing(), task.story())
}

fn picks<const N: usize>(pits: [u64; N]) -> [Act; N] {
    pits.map(|distance| Act::Pick(pit(distance)))
}

fn finish(app: &App) -> Option<Finish> {
    app.shell.keeper.saved().progress.of(model(app).exercise())
}

/// Presses Show me, and Continue, until the exercise is finished.
fn be_shown(app: &mut App) {
    for _ in 0..200 {
        told(app, [Act::ShowMe]);
        app.reduce(Action::Continue);
        if model(app).is_finished() {
            return;
        }
    }
}

fn action() -> impl Strategy<Value = Action> {
    let pits = || (1..8_u64).prop_map(pit);
    let plain = [
        Act::Check,
        Act::Rematch,
        Act::Undo,
        Act::Hint,
        Act::PickFarRow,
        Act::Control(Control::Seek(u64::MAX)),
    ];
    prop_oneof![
        8 => pits().prop_map(|pit| Action::Act(Act::Pick(pit))),
        2 => pits().prop_map(|pit| Action::Act(Act::TakeFrom(pit))),
        1 => (0..30_u64).prop_map(|choice| Action::Act(Act::Choose(choice))),
        1 => (0..30_u64).prop_map(|number| Action::Act(Act::Set(number))),
        3 => select(plain.to_vec()).prop_map(Action::Act),
        2 => select(&[Action::Act(Act::ShowMe), Action::Continue, Action::Restart, Action::ReadAll]),
    ]
}

#[test]
fn every_exercise_has_a_link_of_its_own_that_gives_nothing_away() {
    for exercise in Exercise::all() {
        let mut app = open(exercise);
        let link = query(&app);
        be_shown(&mut app);
        assert_eq!((finish(&app), query(&app)), (Some(Finish::Helped), link.clone()));
        let fresh = App::open(&link);
        assert_eq!((model(&fresh).exercise(), model(&fresh).is_won()), (exercise, false));
    }
    for link in ["?view=learn&lesson=nine", "?view=learn&puzzle=lay-0"] {
        assert_eq!(Address::read(link).1.len(), 1, "{link}");
        assert_eq!(model(&App::open(link)).exercise(), Exercise::FIRST);
    }
}

#[test]
fn a_wrong_sowing_is_played_out_explained_and_taken_back() {
    let mut app = open(exercise("again"));
    assert_eq!(told(&mut app, picks([1])), (Standing::Open, Story::Empty(pit(1))));
    assert_eq!(
        told(&mut app, picks([5])),
        (Standing::Lost, Story::Missed { pit: pit(5), stones: 2, end: Some(pit(3)) })
    );

    let mut app = open(exercise("order"));
    assert_eq!(told(&mut app, picks([2])), (Standing::Lost, Story::Overfilled(pit(1))));
    assert_eq!(told(&mut app, [Act::Undo]), (Standing::Open, Story::Asked));
    assert_eq!(told(&mut app, picks([1, 2, 1])), (Standing::Won, Story::Told));
    assert_eq!(finish(&app), Some(Finish::Unaided));
}

#[test]
fn a_wrong_pit_is_filled_so_that_it_is_seen_to_fail() {
    let mut app = open(exercise("backwards"));
    for (wrong, stones, was_empty) in [(2, 4, false), (4, 3, true)] {
        let story = Story::Misfilled { pit: pit(wrong), stones, was_empty };
        assert_eq!(told(&mut app, picks([wrong])), (Standing::Lost, story));
        app.reduce(Act::Undo);
    }
    assert_eq!(told(&mut app, picks([3])), (Standing::Won, Story::Told));
}

#[test]
fn a_puzzle_s_restart_can_be_undone_and_its_work_outlasts_a_visit_elsewhere() {
    let mut app = open(exercise("lay-3"));
    told(&mut app, picks([3, 3, 3]));
    app.reduce(Action::Restart);
    assert_eq!(told(&mut app, [Act::Undo]).1, Story::ToPlace(1));
    app.reduce(tchoukaillon_app::Action::Show(View::Table));
    app.reduce(tchoukaillon_app::Action::Show(View::Learn));
    assert_eq!(told(&mut app, [Act::Pick(pit(1)), Act::Check]).0, Standing::Lost);
    told(&mut app, [Act::Undo, Act::TakeFrom(pit(1)), Act::Pick(pit(2)), Act::Check]);
    assert_eq!(finish(&app), Some(Finish::Unaided));
}

#[test]
fn only_one_stray_stone_can_be_moved() {
    let mut app = open(exercise("stray-2"));
    assert_eq!(told(&mut app, picks([1, 3])).0, Standing::Lost);
    assert_eq!(told(&mut app, [Act::Undo]), (Standing::Open, Story::Asked));
    assert_eq!(told(&mut app, picks([2, 3])).0, Standing::Won);
}

#[test]
fn a_lesson_on_two_rows_stops_at_the_first_wrong_move() {
    let mut app = open(exercise("basic"));
    assert_eq!(told(&mut app, [Act::PickFarRow]), (Standing::Open, Story::NotYours));
    assert!(matches!(told(&mut app, picks([1, 4])), (Standing::Lost, Story::Astray(_))));
    assert_eq!(told(&mut app, [Act::Undo]).0, Standing::Open);
    assert_eq!(told(&mut app, picks([2, 1, 4, 1, 3, 1, 2, 1])), (Standing::Won, Story::Told));
}

#[test]
fn a_move_that_does_not_guard_is_punished_and_taken_back_whole() {
    for (lesson, wrong, story, right) in
        [("spoil", 3, Story::LetWin, 2), ("guard", 6, Story::LetCapture(6), 4)]
    {
        let mut app = open(exercise(lesson));
        assert_eq!(told(&mut app, picks([wrong])), (Standing::Lost, story));
        assert_eq!(told(&mut app, [Act::Undo]), (Standing::Open, Story::Asked));
        assert_eq!(told(&mut app, picks([right])), (Standing::Won, Story::Told));
    }
}

#[test]
fn a_game_names_the_habit_that_applies_and_the_one_that_was_missed() {
    let mut app = open(exercise("match"));
    let kept = Story::Coached { habit: Habit::Nearest, missed: None, goes_again: true };
    assert_eq!(told(&mut app, picks([4])).1, kept);
    assert_eq!(told(&mut app, [Act::Undo]).1, Story::Asked);
    app.reduce(Act::Pick(pit(6)));
    assert_eq!(model(&app).task().pickable(), Some(Vec::new()));
    app.reduce(Act::Pick(pit(5)));
    play_out(&mut app);
    let story = told(&mut app, []).1;
    assert!(matches!(
        story,
        Story::Coached { missed: Some(Habit::ReadyPit), goes_again: false, .. }
    ));
    assert_eq!(told(&mut app, [Act::Undo]).1, Story::Asked);
}

#[test]
fn the_habits_win_each_game_which_leads_into_its_review_even_after_a_reload() {
    for (name, is_last) in [("game", false), ("race", true), ("match", true)] {
        let mut app = open(exercise(name));
        while told(&mut app, [Act::ShowMe]).0 == Standing::Open {}
        assert!(model(&app).is_won(), "{name}");
        let app = reloaded(&mut app);
        let review = model(&app).review().unwrap();
        assert!(review.is_reviewing && review.game.position().outcome().is_some());
        assert_eq!(model(&app).is_ready_for_a_real_board(), is_last, "{name}");
    }
}

#[test]
fn a_lost_game_finishes_nothing_and_its_rematch_rings_the_way_to_a_win() {
    for name in ["game", "race", "match"] {
        let mut app = open(exercise(name));
        // Always the pit at the other end from the one that the last tip names.
        while model(&app).review().is_none() {
            let pits = model(&app).task().pickable().unwrap();
            let place = if name == "match" { pits.last() } else { pits.first() };
            told(&mut app, [Act::Pick(place.unwrap().pit().unwrap())]);
        }
        assert_eq!((told(&mut app, []).0, finish(&app)), (Standing::Lost, None), "{name}");
        assert!(!model(&app).is_ready_for_a_real_board());

        assert_eq!(told(&mut app, [Act::Rematch]), (Standing::Open, Story::Rematch));
        let mut app = reloaded(&mut app);
        while let [ring] = model(&app).task().marks().rings[..] {
            told(&mut app, [Act::Pick(ring.place.pit().unwrap())]);
        }
        assert_eq!(finish(&app), Some(Finish::Helped), "{name}");
    }
}

#[test]
fn the_way_to_win_that_is_chosen_leads_to_its_own_lessons() {
    for (act, rules, first) in [
        (Act::Choose(0), Rules::Basic, "board"),
        (Act::Choose(1), Rules::Kalah, "side"),
        (Act::Choose(ChooseRules::DEFAULT), Rules::Kalah, "side"),
    ] {
        let mut app = open(Exercise::REAL_BOARD);
        assert_eq!(told(&mut app, [Act::Choose(0), Act::Choose(2), act]).1, Story::Chose(rules));
        assert_eq!(model(&app).next(), Some(exercise(first)));
        assert_eq!(app.shell.keeper.saved().progress.left_off(), exercise(first));
    }
    for position in ChooseRules::endings() {
        assert_eq!(position.outcome(), Some(Outcome::Won(Side::Near)));
    }
}

#[test]
fn a_best_turn_is_judged_whole_and_its_hint_goes_back_to_the_mistake() {
    let mut app = open(exercise("best-6"));
    assert_eq!(told(&mut app, picks([2, 3])).0, Standing::Open);
    assert!(matches!(told(&mut app, picks([1])), (Standing::Lost, Story::Outplayed { .. })));
    app.reduce(Action::Restart);
    assert!(matches!(told(&mut app, [Act::Undo]), (Standing::Lost, Story::Outplayed { .. })));
    assert!(matches!(told(&mut app, [Act::Hint]).1, Story::Hint(Hint::Move { left: 4, .. })));
    assert_eq!(told(&mut app, picks([1, 3, 1, 2])), (Standing::Won, Story::Told));
    assert_eq!(finish(&app), Some(Finish::Helped));
}

/// The same link in a new tab, once the last one's changes are stored.
fn reloaded(app: &mut App) -> App {
    let mut disk = Disk::default();
    disk.store(app);
    disk.open(&query(app))
}

#[test]
fn a_reload_keeps_the_mark_of_a_hint_until_the_puzzle_is_finished() {
    let mut app = open(exercise("lay-1"));
    told(&mut app, [Act::Hint, Act::Pick(pit(2))]);
    let mut app = reloaded(&mut app);
    told(&mut app, [Act::Pick(pit(2)), Act::Check]);
    assert_eq!(finish(&app), Some(Finish::Helped));
    let mut app = reloaded(&mut app);
    told(&mut app, [Act::Pick(pit(2)), Act::Pick(pit(2)), Act::Check]);
    assert_eq!(finish(&app), Some(Finish::Unaided));
}

#[test]
fn start_again_forgets_half_done_work_too() {
    let mut app = open(exercise("lay-9"));
    told(&mut app, picks([1]));
    app.reduce(tchoukaillon_app::Action::StartAgain);
    assert_eq!(app.shell.keeper.saved().work(exercise("lay-9")), None);
}

#[test]
fn restart_keeps_the_solved_questions_of_a_lesson_until_it_is_finished() {
    let mut app = open(exercise("nearest"));
    let first = model(&app).index();
    told(&mut app, picks([1, 3, 1, 2, 1]));
    app.reduce(Action::Continue);
    let second = model(&app).index();
    told(&mut app, picks([1]));
    app.reduce(Action::Restart);
    assert_eq!((model(&app).index(), told(&mut app, []).1), (second, Story::Asked));
    be_shown(&mut app);
    app.reduce(Action::Restart);
    assert!(model(&app).index() == first && first != second);
}

#[test]
fn learn_reopens_at_the_lesson_after_the_one_finished() {
    let mut app = open(exercise("backwards"));
    be_shown(&mut app);
    assert_eq!(app.shell.keeper.saved().progress.left_off(), exercise("digits"));
}

#[test]
fn no_press_passes_a_move_that_has_not_been_seen() {
    let mut app = after("?view=learn&lesson=order", [Act::ShowMe, Act::ShowMe]);
    play_out(&mut app);
    assert_eq!(told(&mut app, []).1, Story::Again { stored: 1, left: 2 });

    let mut app = after("?view=learn&lesson=backwards", picks([3]));
    let first = model(&app).index();
    app.reduce(Action::Continue);
    assert_eq!((model(&app).index(), model(&app).state()), (first, State::Moving(Standing::Won)));
    play_out(&mut app);
    app.reduce(Action::Continue);
    app.reduce(Act::Pick(pit(1)));
    assert_eq!(model(&app).task().pickable(), Some(Vec::new()));
}

/// Does only the sum that each hint describes.
#[test]
fn the_hints_alone_lead_to_each_answer() {
    for puzzle in PuzzleKind::Lay.puzzles().chain(PuzzleKind::Hidden.puzzles()) {
        let mut app = open(Exercise::Puzzle(puzzle));
        for _ in 0..12 {
            let (pit, stones) = match told(&mut app, [Act::Hint]).1 {
                Story::Hint(Hint::Outwards { pit, left }) => (pit, left % (pit.get() + 1)),
                Story::Hint(Hint::AllStay { pit, left }) => (pit, left),
                Story::Hint(Hint::Inwards { pit, beyond }) => (pit, pit.get() - beyond % pit.get()),
                // It holds none or all. A hint that stays on this pit says that it is all.
                Story::Hint(hint @ Hint::Either { pit, .. }) => {
                    let stays =
                        told(&mut app, [Act::TakeFrom(pit), Act::Hint]).1 == Story::Hint(hint);
                    (pit, if stays { pit.get() } else { 0 })
                }
                _ => break,
            };
            told(&mut app, (0..stones).map(|_| Act::Pick(pit)));
        }
        told(&mut app, [Act::Check]);
        assert_eq!(finish(&app), Some(Finish::Helped), "{puzzle}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_reload_keeps_the_question_and_the_work_on_it(
        exercise in select(Exercise::all().collect::<Vec<_>>()),
        actions in prop::collection::vec((action(), any::<bool>()), 0..20),
    ) {
        let mut app = open(exercise);
        for (action, waits) in actions {
            app.reduce(action);
            if waits {
                play_out(&mut app);
            }
        }
        play_out(&mut app);
        prop_assume!(!model(&app).is_finished());
        let seen = |app: &App| {
            let task = model(app).task();
            (model(app).index(), task.state(), task.saved_acts(), task.pickable())
        };
        let counts = |app: &App| {
            let Showing { scene, .. } = model(app).task().showing();
            (1..12).map(|at| scene.position.count(pit(at).into())).collect::<Vec<_>>()
        };
        let again = reloaded(&mut app);
        prop_assert_eq!(seen(&again), seen(&app));
        // A quiz may have been showing a board that was only looked at.
        if !matches!(model(&app).task(), ActiveTask::ChooseBoard(_)) {
            prop_assert_eq!(counts(&again), counts(&app));
        }
    }

    #[test]
    fn whatever_has_been_done_show_me_finishes_the_exercise(
        exercise in select(Exercise::all().collect::<Vec<_>>()),
        actions in prop::collection::vec((action(), any::<bool>()), 0..30),
    ) {
        let mut app = open(exercise);
        for (action, waits) in actions {
            app.reduce(action);
            if waits {
                play_out(&mut app);
            }
        }
        be_shown(&mut app);
        prop_assert!(model(&app).is_finished() && model(&app).state() == State::Settled(Standing::Won) && finish(&app).is_some());
    }
}
