//! The course Why: its arithmetic against known figures, and its steps as a reader takes them.

use std::f64::consts::PI;

use itertools::Itertools;
use tchoukaillon::Board;
use tchoukaillon_app::App;
use tchoukaillon_app::course::{Answer, Course};
use tchoukaillon_app::pages::Page;
use tchoukaillon_app::pages::learn::{Act, Action, ActiveTask, Feedback, Learn, Story};
use tchoukaillon_app::pages::learn::{Divide, DivideStep, Drawing, Guess};
use tchoukaillon_app::why::wallis::{self, Quilt};
use tchoukaillon_app::why::{Census, Pile, Ramps};
use tchoukaillon_wording::{Message, Messages};

use crate::common::{Disk, english, pit, play_out, where_asked};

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

/// Its lesson, shown as far as this question.
fn at(question: Message) -> App {
    let (lesson, index) = where_asked(question);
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
fn each_answer_is_what_the_board_says() {
    let answer = |question: Message| guess(&at(question)).answer;
    let (seventeen, million) = (Board::new(17), Ramps::million());
    let nearest_three = |stones| Board::new(stones).counts().take(3).collect_vec();
    let one_in = |whole: u64, part: u64| (whole as f64 / part as f64).round() as u64;
    let ramp = |ramp| one_in(million.left_by(ramp - 1), million.length(ramp));
    let period = (1..).find(|added| nearest_three(5 + added) == nearest_three(5)).unwrap();
    for (question, said) in [
        (
            Messages::behind_the_fence_ask as Message,
            Answer::Count(seventeen.counts().skip(2).sum()),
        ),
        (Messages::before_the_fence_ask, Answer::Count(Board::new(20).stones_in(pit(2)))),
        (Messages::repeat_after_ask, Answer::Count(period)),
        (Messages::sown_once_ask, Answer::Count(Ramps::of(seventeen).length(1))),
        (Messages::fall_by_two_ask, Answer::Count(Board::new(117).stones_in(pit(15)))),
        (Messages::first_ramp_ask, Answer::OneIn(ramp(1))),
        (Messages::second_ramp_ask, Answer::OneIn(ramp(2))),
        (Messages::third_ramp_ask, Answer::AllButOneIn(ramp(3))),
        (Messages::moves_of_pit_two_ask, Answer::OneIn(one_in(1_000_000, million.plays(pit(2))))),
    ] {
        assert_eq!(answer(question), said, "{}", english(question));
    }
    assert_eq!(million.plays(pit(answer(Messages::ends_meet_ask).count().unwrap())), 25);
}

#[test]
fn every_second_way_back_is_seen_to_fail() {
    let mut app = at(Messages::one_way_back_ask);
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
    let mut app = at(Messages::lay_out_your_own_ask);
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
    let mut app = at(Messages::sown_once_ask);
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
    let mut app = at(Messages::behind_the_fence_ask);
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
