//! The course Why: its arithmetic against known figures, and its steps as a reader takes them.

use std::f64::consts::PI;

use itertools::Itertools;
use tchoukaillon::Board;
use tchoukaillon_app::App;
use tchoukaillon_app::course::{Answer, Course, Diagram, Lesson, Line, Task};
use tchoukaillon_app::pages::Page;
use tchoukaillon_app::pages::learn::{Act, Action, ActiveTask, Feedback, Learn, Story};
use tchoukaillon_app::pages::learn::{Divide, DivideStep, Drawing, Guess};
use tchoukaillon_app::why::wallis::{self, Quilt};
use tchoukaillon_app::why::{Census, Cup, Cups, Meeting, Pile, Ramps};

use crate::common::{Disk, english, pit, play_out};

fn model(app: &App) -> &Learn {
    let Page::Learn(model) = &app.page else { unreachable!() };
    model
}

fn guess(app: &App) -> &Guess {
    let ActiveTask::Guess(guess) = model(app).task() else { unreachable!() };
    guess
}

/// What is said once these acts have been played out.
fn told(app: &mut App, acts: impl IntoIterator<Item = Act>) -> Story {
    for act in acts {
        app.reduce(act);
        play_out(app);
    }
    model(app).task().story()
}

/// The lesson that has this diagram, shown as far as its step.
fn at(wanted: Diagram) -> App {
    at_task(|task| matches!(task, Task::Guess { diagram, .. } if diagram == wanted))
}

fn at_task(is_wanted: impl Fn(Task) -> bool) -> App {
    let place = |lesson: &Lesson| lesson.questions.iter().position(|step| is_wanted(step.task));
    let (lesson, index) = Lesson::all().find_map(|lesson| Some((lesson, place(lesson)?))).unwrap();
    let mut app = App::open(&format!("?view=learn&lesson={}", lesson.name));
    while model(&app).index() < index {
        told(&mut app, [Act::ShowMe]);
        app.reduce(Action::Continue);
    }
    app
}

fn choose(app: &mut App, choice: Answer) -> Story {
    let index = guess(app).choices.iter().position(|&other| other == choice).unwrap();
    told(app, [Act::Choose(index as u64)])
}

fn rounded(value: f64) -> String {
    format!("{value:.4}")
}

#[test]
fn of_all_the_rows_one_clears_until_six_pits_are_too_few() {
    let counted =
        [(3, 3, 10, 1), (4, 3, 15, 1), (5, 3, 21, 1), (17, 6, 26_334, 1), (18, 6, 33_649, 0)];
    for (stones, pits, ways, clearing) in counted {
        let census = Census { stones, pits };
        let rows = census.rows();
        assert_eq!((census.ways(), rows.len() as u64), (ways, ways));
        assert!(rows.iter().map(|row| row.counts()).all_unique());
        let clears = rows.iter().filter(|row| row.best_line().len() as u64 == stones);
        assert_eq!(clears.count(), clearing);
    }
}

#[test]
fn remainders_lay_out_the_winning_board() {
    let piles = |stones| Pile::laying_out(Board::new(stones)).into_iter().map(|(_, pile)| pile);
    assert_eq!(
        piles(17).map(|pile| (pile.stones, pile.size, pile.remainder())).collect_vec(),
        [(17, 2, 1), (16, 3, 1), (15, 4, 3), (12, 5, 2), (10, 6, 4), (6, 7, 6)]
    );
    for stones in Divide::STONES {
        assert!(piles(stones).map(Pile::remainder).eq(Board::new(stones).counts()));
        assert!(piles(stones).all(|pile| Divide::choices(pile).contains(&pile.remainder())));
    }
}

#[test]
fn the_ramps_have_their_known_lengths_and_plays() {
    for (stones, left) in [(1_000_000, [1_771, 885, 664, 553, 311]), (117, [18, 9, 6, 5, 2])] {
        let ramps = Ramps::of(Board::new(stones));
        assert_eq!([0, 1, 2, 3, 10].map(|ramp| ramps.left_by(ramp)), left);
    }
    for (stones, plays) in [(1_000_000, [500_000, 166_667, 83_334, 50_000]), (17, [9, 3, 2, 1])] {
        let ramps = Ramps::of(Board::new(stones));
        assert_eq!([1, 2, 3, 4].map(|distance| ramps.plays(pit(distance))), plays);
    }
}

#[test]
fn the_product_runs_to_pi() {
    let ramps = [1, 2, 3, 10, 100, 1_000];
    assert_eq!(
        ramps.map(wallis::product).map(rounded),
        ["0.5000", "0.3750", "0.3125", "0.1762", "0.0563", "0.0178"]
    );
    assert_eq!(
        ramps.map(wallis::estimate).map(rounded),
        ["4.0000", "3.5556", "3.4133", "3.2211", "3.1495", "3.1424"]
    );
    assert!((wallis::estimate(1_000_000) - PI).abs() < 1e-6);
}

#[test]
fn each_product_that_is_written_out_is_that_of_three_ramps() {
    let value = |factor: &str| {
        let (top, bottom) = factor.trim().split_once('/').unwrap_or((factor.trim(), "1"));
        top.parse::<f64>().unwrap() / bottom.parse::<f64>().unwrap()
    };
    let said = english(model(&at(Diagram::Product)).question().unwrap().told.unwrap()[1]);
    let runs = said.split(|c: char| c.is_alphabetic() || ".,:".contains(c));
    let products = runs.filter(|run| run.contains('×'));
    let products = products.map(|run| run.split('×').map(value).product::<f64>());
    let estimate = wallis::estimate(3);
    assert_eq!(products.map(rounded).collect_vec(), [3.0 * estimate, estimate].map(rounded));
}

#[test]
fn the_quilt_has_equal_bands_that_end_on_a_circle() {
    for ramps in [1, 2, 6, 40] {
        let quilt = Quilt::of(ramps);
        assert!((quilt.side - 2.0 * ramps as f64 * wallis::product(ramps)).abs() < 1e-9);
        for band in quilt.diagonals() {
            let area: f64 = band.iter().map(|tile| tile.width * tile.height).sum();
            assert!((4.0 * area * ramps as f64 - wallis::estimate(ramps)).abs() < 1e-9);
        }
        assert_eq!(rounded(4.0 * quilt.coloured_share()), rounded(wallis::estimate(ramps)));
    }
    for tile in Quilt::of(40).diagonals().pop().unwrap() {
        assert!(((tile.x + tile.width).hypot(tile.y + tile.height) - 1.0).abs() < 0.02);
    }
}

#[test]
fn the_cups_are_those_of_the_board_as_it_is_played() {
    let cups = [17, 16, 15, 10, 9, 8, 7, 6].map(|at| Cups::of(Board::new(102), pit(at)));
    assert_eq!(cups.map(|cups| cups.arriving), [0, 1, 2, 7, 8, 9, 11, 13]);
    assert_eq!(cups.map(Cups::count), [1, 1, 1, 1, 1, 2, 2, 3]);
    assert_eq!(cups.map(|cups| cups.own), [17, 15, 13, 3, 1, 7, 3, 5]);
    assert_eq!(
        cups[5].each().collect_vec(),
        [Cup { arriving: 8, own: 0 }, Cup { arriving: 1, own: 7 }]
    );
    for board in (1..150).map(Board::new) {
        for at in (1..=board.pit_count()).map(pit) {
            let cups = Cups::of(board, at);
            assert!(cups.each().all(|cup| cup.arriving + cup.own == at.get()));
            assert_eq!(cups.count() as usize, board.moves().filter(|&sown| sown == at).count());
        }
    }
}

#[test]
fn the_two_ends_meet_at_each_ramp_of_the_slider() {
    let million = Ramps::million();
    for &ramp in &guess(&at(Diagram::Meeting(Line::Store))).slider.as_ref().unwrap().notches {
        let met = Meeting::of(&million, ramp);
        assert!(met.pit.abs_diff(million.left_by(ramp)) <= 1, "{met:?}");
        assert_eq!(met.plays(), ramp);
    }
}

#[test]
fn the_lengths_make_bands_of_area_one() {
    let lengths = wallis::lengths(4);
    assert_eq!(lengths.iter().join(" "), "1 1/2 3/8 5/16");
    let band = |band: usize| (0..=band).map(|at| lengths[at].times(lengths[band - at])).join(" + ");
    assert_eq!([1, 2, 3].map(band), ["1/2 + 1/2", "3/8 + 1/4 + 3/8", "5/16 + 3/16 + 3/16 + 5/16"]);
}

#[test]
fn each_answer_is_what_the_board_says() {
    let (seventeen, million) = (Board::new(17), Ramps::million());
    let nearest_three = |stones| Board::new(stones).counts().take(3).collect_vec();
    let one_in = |whole: u64, part: u64| (whole as f64 / part as f64).round() as u64;
    let ramp = |ramp| one_in(million.left_by(ramp - 1), million.length(ramp));
    let period = (1..).find(|added| nearest_three(5 + added) == nearest_three(5)).unwrap();
    let met = Meeting::of(&million, 10);
    let to_places =
        |value: f64, unit: f64| Answer::Thousandths(((value * 1e3 / unit).round() * unit) as u64);
    let cupped =
        [15, 8, 7].map(|at| (Diagram::Cups(at), Answer::Count(Board::new(102).stones_in(pit(at)))));
    let others = [
        (Diagram::Behind, Answer::Count(seventeen.counts().skip(2).sum())),
        (Diagram::Remainder, Answer::Count(Board::new(20).stones_in(pit(2)))),
        (Diagram::Repeat, Answer::Count(period)),
        (Diagram::Tally, Answer::Count(Ramps::of(seventeen).length(1))),
        (Diagram::Share(1), Answer::OneIn(ramp(1))),
        (Diagram::Share(2), Answer::OneIn(ramp(2))),
        (Diagram::Fit, Answer::AllButOneIn(ramp(3))),
        (Diagram::StoreEnd, Answer::OneIn(one_in(1_000_000, million.plays(pit(2))))),
        (Diagram::Meeting(Line::FarEnd), Answer::Count(met.pit)),
        (Diagram::Meeting(Line::Store), Answer::Count(million.plays(pit(met.pit)))),
        (Diagram::Meeting(Line::Joined), to_places(met.share, 1.0)),
        (Diagram::Meeting(Line::Sorted), to_places(wallis::estimate(10), 100.0)),
    ];
    for (diagram, said) in cupped.into_iter().chain(others) {
        assert_eq!(guess(&at(diagram)).answer, said, "{diagram:?}");
    }
}

#[test]
fn the_sentences_have_their_boards_numbers_in_their_places() {
    let said = |diagram| {
        let question = model(&at(diagram)).question().unwrap();
        question.asked.into_iter().chain(question.told.unwrap()).map(english).join(" ")
    };
    for (diagram, words) in [
        (Diagram::Cups(15), "2 stones arrive in pit 15"),
        (Diagram::Cups(8), "Pit 9 has room for just 1 of its own. Pit 8 gets 9 stones"),
        (
            Diagram::Cups(7),
            "Pit 8 is sown twice, so it passes two stones on. At pit 7 there are 11",
        ),
        (
            Diagram::Meeting(Line::FarEnd),
            "multiply to 0.176. That is the share left of this board’s 1,771",
        ),
        (
            Diagram::Meeting(Line::Store),
            "takes 1,000,000 moves. Our pit is number 312, and that squared is 97,344",
        ),
    ] {
        assert!(said(diagram).contains(words), "{}", said(diagram));
    }
}

#[test]
fn an_essay_says_once_how_sure_it_is() {
    for (lesson, word) in
        Course::Why.lessons().into_iter().zip(["a proof", "a proof", "sketch", "sketch"])
    {
        let steps =
            lesson.questions.iter().flat_map(|step| [step.asked, step.told.unwrap()]).flatten();
        let around = [lesson.intro, lesson.argument.as_ref().unwrap().recap];
        assert_eq!(
            steps.chain(around).map(english).join(" ").matches(word).count(),
            1,
            "{lesson:?}"
        );
    }
}

#[test]
fn a_finished_step_stays_to_be_played_with_and_leaves_the_current_one_alone() {
    let mut app = at(Diagram::Cups(15));
    let current = guess(&app).clone();
    app.reduce(Action::ActIn(1, Act::Set(117)));
    let Some(ActiveTask::Guess(earlier)) = model(&app).steps().nth(1) else { unreachable!() };
    assert_eq!(
        (earlier.drawing(), guess(&app)),
        (Drawing::Ramps(Ramps::of(Board::new(117))), &current)
    );
    app.reduce(Action::ActIn(2, Act::ShowMe));
    assert!(model(&app).is_won());
}

#[test]
fn an_essay_can_be_read_whole_and_then_opens_whole_until_it_is_answered_again() {
    for lesson in Course::Why.lessons() {
        let (mut disk, link) = (Disk::default(), format!("?view=learn&lesson={}", lesson.name));
        let answered =
            |model: &Learn| model.steps().filter(|step| step.story() == Story::Told).count();
        let mut app = disk.open(&link);
        assert_eq!(
            (answered(model(&app)), answered(&model(&app).worked())),
            (0, lesson.questions.len())
        );
        disk.act(&mut app, Action::ReadAll);
        let mut app = disk.open(&link);
        assert_eq!(answered(model(&app)), lesson.questions.len());
        app.reduce(Action::Restart);
        assert_eq!((model(&app).steps().count(), answered(model(&app))), (1, 0));
    }
}

#[test]
fn the_lesson_on_pi_is_done_at_the_product_and_the_circle_is_extra() {
    let mut app = at(Diagram::Product);
    let finish = |app: &App| app.shell.keeper.saved().progress.of(model(app).exercise());
    assert_eq!(finish(&app), None);
    told(&mut app, [Act::ShowMe]);
    assert!(finish(&app).is_some() && !model(&app).is_last_task());
}

#[test]
fn every_second_way_back_is_seen_to_fail() {
    let mut app = at_task(|task| matches!(task, Task::UndoMove(_)));
    for (tried, reply) in [
        (2, Feedback::WayBack(pit(2))),
        (1, Feedback::NotEmpty(pit(1))),
        (5, Feedback::BeyondGap { pit: pit(5), gap: pit(2) }),
    ] {
        assert_eq!(told(&mut app, [Act::Pick(pit(tried))]), Story::Feedback(reply));
    }
    assert!(!model(&app).is_won());
    assert_eq!(told(&mut app, [3, 4, 6].map(|tried| Act::Pick(pit(tried)))), Story::Told);
}

#[test]
fn the_reader_lays_out_their_own_number_and_it_clears() {
    let mut app = at_task(|task| matches!(task, Task::Divide(_)));
    let pile = Pile { stones: 9, size: 2 };
    assert_eq!(
        told(&mut app, [Act::Set(9), Act::Set(0), Act::Set(101), Act::Check, Act::Choose(0)]),
        Story::Feedback(Feedback::ToDivide { pit: pit(1), pile, missed: Some(0) })
    );
    assert_eq!(told(&mut app, [1, 2, 2, 4].map(Act::Choose)), Story::AllPlaced);
    assert_eq!(told(&mut app, [Act::Check]), Story::Told);
    let ActiveTask::Divide(divide) = model(&app).task() else { unreachable!() };
    assert_eq!((divide.step(), divide.board), (DivideStep::Cleared, Board::new(9)));
}

#[test]
fn a_prediction_comes_before_the_slider_which_settles_it() {
    let mut app = at(Diagram::Tally);
    let (wrong, right) = (Answer::Count(6), Answer::Count(3));
    assert_eq!(told(&mut app, [Act::Set(17)]), Story::Asked);
    assert_eq!(choose(&mut app, wrong), Story::Feedback(Feedback::Predicted(wrong)));
    assert_eq!([wrong, right].map(|choice| guess(&app).judged(choice)), [None, None]);

    assert_eq!(told(&mut app, [Act::Set(17)]), Story::Told);
    assert_eq!(guess(&app).drawing(), Drawing::Tally(vec![9, 3, 2, 1, 1, 1]));
    assert_eq!([wrong, right].map(|choice| guess(&app).judged(choice)), [Some(false), Some(true)]);
}

#[test]
fn a_wrong_guess_is_drawn() {
    let mut app = at(Diagram::Behind);
    assert_eq!(
        choose(&mut app, Answer::Count(14)),
        Story::Feedback(Feedback::Missed(Answer::Count(14)))
    );
    let pile = Some(Pile { stones: 14, size: 3 });
    assert_eq!(guess(&app).drawing(), Drawing::Behind { fence: pit(2), pile });
    assert!(!guess(&app).can_slide());
}

#[test]
fn a_reload_keeps_every_guess_and_notch() {
    for lesson in Course::Why.lessons() {
        let (mut disk, link) = (Disk::default(), format!("?view=learn&lesson={}", lesson.name));
        let mut app = disk.open(&link);
        while !model(&app).is_finished() {
            let notches = match model(&app).task() {
                ActiveTask::Guess(Guess { slider: Some(slider), .. }) => slider.notches.clone(),
                _ => Vec::new(),
            };
            let slides = notches.into_iter().rev().map(Act::Set);
            for act in [Act::Choose(0), Act::ShowMe].into_iter().chain(slides) {
                let story = told(&mut app, [act]);
                disk.store(&mut app);
                let mut again = disk.open(&link);
                if let (ActiveTask::Guess(kept), false) =
                    (model(&app).task(), model(&app).is_finished())
                {
                    assert_eq!(guess(&again), kept);
                }
                assert!(model(&app).is_finished() || told(&mut again, []) == story);
            }
            app.reduce(Action::Continue);
        }
    }
}
