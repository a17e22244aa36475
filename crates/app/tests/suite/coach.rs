//! What Learn says about moves on two rows, held to slow readings of the board.

use proptest::prelude::*;
use tchoukaillon::Pit;
use tchoukaillon_app::App;
use tchoukaillon_app::course::{Lesson, Task};
use tchoukaillon_app::kalah::place_of;
use tchoukaillon_app::pages::Page;
use tchoukaillon_app::pages::learn::{Act, Action, ActiveTask, Standing, Story};
use tchoukaillon_kalah::{Game, Habit, Hollow, Outcome, Position, Side};

use crate::common::{pit, play_out, seeded, tap};

fn task(app: &App) -> &ActiveTask {
    let Page::Learn(model) = &app.page else { unreachable!() };
    model.task()
}

fn game(app: &App) -> &Game {
    let ActiveTask::PlayGame(task) = task(app) else { unreachable!() };
    task.game()
}

/// The app after each tap that can be made now, once its stones have landed.
fn choices(app: &App) -> impl Iterator<Item = App> {
    task(app).pickable().into_iter().flatten().map(|place| {
        let mut app = app.clone();
        app.reduce(tchoukaillon_app::Action::Tap(place));
        play_out(&mut app);
        app
    })
}

/// Where each way to finish this side's turn leaves the board.
fn ends(position: Position, side: Side) -> Vec<Position> {
    if position.mover() != Some(side) {
        return vec![position];
    }
    position.playable().flat_map(|pit| ends(position.after(pit).unwrap(), side)).collect()
}

fn can_win(position: Position, side: Side) -> bool {
    ends(position, side).iter().any(|end| end.sure_winner() == Some(side))
}

fn is_safe(position: Position, pit: Pit) -> bool {
    ends(position.after(pit).unwrap(), Side::Near).into_iter().any(|end| !can_win(end, Side::Far))
}

/// Whether sowing this pit does what the habit's words ask.
fn keeps(habit: Habit, position: Position, pit: Pit) -> bool {
    let stones = |pit: Pit| u64::from(position.counts(Side::Near)[pit.get() as usize - 1]);
    let captured = |pit| position.clone().play(pit).unwrap().captured;
    let mut pits = position.playable();
    match habit {
        Habit::EmptyRow => can_win(position.after(pit).unwrap(), Side::Near),
        Habit::Spoil => is_safe(position, pit),
        Habit::Farthest => pits.all(|other| other <= pit),
        Habit::Nearest => pits.all(|other| other >= pit),
        Habit::ReadyPit => pits.find(|&other| stones(other) == other.get()) == Some(pit),
        Habit::Capture => captured(pit) > 0 && pits.all(|other| captured(other) <= captured(pit)),
        Habit::EndInStore | Habit::StoreMost => unreachable!("no lesson plays Avalanche out"),
    }
}

/// Whether the reason given for a wrong move is what the stones show.
fn is_true_of_the_board(app: &App) -> bool {
    let position =
        &task(app).showing().scene.position.clone().after(&task(app).showing().scene.steps);
    let far_pits = || (1..=6).map(|at| position.count(place_of(Hollow::Pit(Side::Far, pit(at)))));
    match task(app).story() {
        Story::LetWin => far_pits().all(|stones| stones == 0),
        Story::LetCapture(stones) => position.count(place_of(Hollow::Store(Side::Far))) >= stones,
        Story::Astray(played) => played.outcome != Some(Outcome::Won(Side::Near)),
        _ => false,
    }
}

fn assert_is_fair(app: &App) {
    let (game, now) = (game(app), game(app).position());
    match task(app).story() {
        Story::OnlyMove { .. } => assert_eq!(now.playable().count(), 1),
        Story::Coached { habit, missed, .. } => {
            assert!(now.playable().count() > 1, "advice on a forced move: {game:?}");
            assert!(now.playable().any(|pit| keeps(habit, now, pit)), "{habit:?}: {game:?}");
            let Some(missed) = missed else { return };
            let last = game.moves().rposition(|played| played.side == Side::Near).unwrap();
            let (before, sown) = (game.position_after(last), game.moves().nth(last).unwrap().pit);
            let is_better = |pit| {
                keeps(missed, before, pit) && (is_safe(before, pit) || !is_safe(before, sown))
            };
            assert!(!keeps(missed, before, sown), "{missed:?} was kept: {game:?}");
            assert!(before.playable().any(is_better), "{missed:?} would have lost: {game:?}");
        }
        _ => {}
    }
}

#[test]
fn the_coach_is_fair_however_the_small_game_begins() {
    let mut apps = vec![App::open("?view=learn&lesson=game")];
    let (mut forced, mut blamed) = (0, 0);
    for _ in 0..7 {
        apps = apps.iter().flat_map(choices).collect();
        for app in &apps {
            assert_is_fair(app);
            let story = task(app).story();
            forced += usize::from(matches!(story, Story::OnlyMove { .. }));
            blamed += usize::from(matches!(story, Story::Coached { missed: Some(_), .. }));
        }
    }
    assert!(forced > 0 && blamed > 0);
}

#[test]
fn every_wrong_move_in_a_lesson_is_told_as_it_happened() {
    for lesson in Lesson::all() {
        let mut app = App::open(&format!("?view=learn&lesson={}", lesson.name));
        for question in lesson.questions {
            let Task::FindTurn(_) = question.task else { break };
            let mut open = vec![app.clone()];
            while let Some(before) = open.pop() {
                for after in choices(&before) {
                    match task(&after).standing() {
                        Standing::Open => open.push(after),
                        Standing::Won => app = after,
                        Standing::Lost => {
                            assert!(question.retry.is_some(), "{lesson:?}");
                            assert!(
                                is_true_of_the_board(&after),
                                "{lesson:?}: {:?}",
                                task(&after).story()
                            );
                        }
                    }
                }
            }
            app.reduce(Action::Continue);
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    /// A tap that does not wait may only hurry the stones.
    #[test]
    fn the_coach_blames_only_a_free_choice_and_says_only_what_is_so(
        (lesson, pits) in prop::sample::select(&[("game", 3), ("match", 6)]),
        taps in prop::collection::vec((0..6_u64, prop::bool::weighted(0.8), prop::bool::weighted(0.1)), 0..60),
    ) {
        let mut app = App::open(&format!("?view=learn&lesson={lesson}"));
        for (index, waits, undoes) in taps {
            app.reduce(tap(1 + index % pits));
            if waits {
                play_out(&mut app);
            }
            assert_is_fair(&app);
            if undoes {
                app.reduce(Act::Undo);
                let blames = matches!(task(&app).story(), Story::Coached { missed: Some(_), .. });
                prop_assert!(!blames, "blame after Undo");
            }
        }
    }
}
