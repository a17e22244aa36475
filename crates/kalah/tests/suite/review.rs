//! Reviews, against whole games with known losses, plain minimax, and the rules.

use fastrand::Rng;
use tchoukaillon_kalah::{
    BySide, Game, GameValue, Level, Position, Review, Reviewer, Rules, Side, Verdict,
};

use crate::common::{
    Minimax, cases, computer, numbers, pit, play_game, position, random_taps, scattered,
};

pub fn review(game: &Game, positions: u64) -> Review {
    let mut reviewer = Reviewer::new(game.clone());
    reviewer.advance(positions);
    reviewer.review()
}

pub fn random_game(start: Position, rng: &mut Rng) -> Game {
    play_game(start, BySide::both(&random_taps), rng)
}

/// Small games under every set of rules, some of them unfinished.
pub fn small_games(seed: u64, count: usize, max_stones: u64) -> impl Iterator<Item = Game> {
    let mut rng = Rng::with_seed(seed);
    Rules::ALL.into_iter().cycle().take(count).map(move |rules| {
        let stones = rng.u64(2..=max_stones);
        let mut game = random_game(scattered(&mut rng, rules, stones), &mut rng);
        game.truncate(rng.usize(..40));
        game
    })
}

fn verdicts<'a>(game: &Game, review: &'a Review) -> impl Iterator<Item = &'a Verdict> {
    (0..game.moves().len()).filter_map(|index| review.verdict(index))
}

/// The start's value, less the near side's losses, plus the far side's.
fn balance(game: &Game, review: &Review) -> Option<i32> {
    let cost = |verdict: &Verdict| {
        if verdict.side == Side::Near { verdict.loss } else { -verdict.loss }.get()
    };
    Some(review.value(0)?.get() - verdicts(game, review).map(cost).sum::<i32>())
}

#[test]
fn the_cases_have_their_known_losses_and_turning_points() {
    for case in cases(include_str!("../data/reviews.tsv")) {
        let [rows, moves, losses, result, turning_point] = case[..] else { panic!("{case:?}") };
        let mut game = Game::new(position("kalah", rows, rows, "0,0"));
        numbers(moves).into_iter().for_each(|sown| assert!(game.play(pit(sown)).is_ok()));
        let review = review(&game, 4_000_000);
        for (index, loss) in losses.split(',').enumerate().filter(|&(_, loss)| loss != "?") {
            assert_eq!(
                review.verdict(index).unwrap().loss,
                GameValue::Proved(loss.parse().unwrap()),
                "{rows}"
            );
        }
        assert_eq!(balance(&game, &review), result.parse().ok(), "{rows}");
        assert_eq!(review.turning_point().map(|index| index + 1), turning_point.parse().ok());
    }
}

#[test]
fn every_value_loss_and_line_agrees_with_minimax() {
    for game in small_games(8, 400, 11) {
        let (review, mut minimax) = (review(&game, u64::MAX), Minimax::default());
        assert!(review.is_proved() && review.is_settled());
        assert_eq!(balance(&game, &review), Some(minimax.value(game.position(), Side::Near)));
        for (index, played) in game.moves().enumerate() {
            let (before, verdict) = (game.position_after(index), review.verdict(index).unwrap());
            let mut value = |position| GameValue::Proved(minimax.value(position, played.side));
            assert_eq!([value(before), value(verdict.best.end())], [verdict.before; 2]);
            assert_eq!(verdict.loss, verdict.before - value(game.position_after(index + 1)));
            assert!(verdict.loss.get() >= 0 && verdict.is_mistake == (verdict.loss.get() > 0));
            if verdict.is_mistake {
                assert!(verdict.choices.iter().map(|choice| choice.pit).eq(before.playable()));
            }
            for choice in &verdict.choices {
                let end = choice.line.iter().try_fold(before, |now, &pit| now.after(pit)).unwrap();
                assert_eq!(
                    [value(before.after(choice.pit).unwrap()), value(end)],
                    [choice.value; 2]
                );
                assert_eq!(choice.is_mistake, choice.value != verdict.before);
            }
        }
    }
}

#[test]
fn the_turning_point_is_the_losers_last_fall_below_zero() {
    for game in small_games(9, 400, 11) {
        let (review, mut minimax) = (review(&game, u64::MAX), Minimax::default());
        let loser = Side::ALL.into_iter().find(|&side| minimax.value(game.position(), side) < 0);
        let mut is_losing =
            |step| loser.is_some_and(|side| minimax.value(game.position_after(step), side) < 0);
        let fall = (0..game.moves().len()).rfind(|&step| !is_losing(step) && is_losing(step + 1));
        assert_eq!((review.loser(), review.turning_point()), (loser, fall));
        assert_eq!(review.decided_at(), loser.map(|_| fall.map_or(0, |step| step + 1)));
    }
}

#[test]
fn a_turning_point_that_is_proved_by_who_wins_holds_once_every_value_is() {
    let (mut rng, mut early) = (Rng::with_seed(15), 0);
    for _ in 0..12 {
        let game = random_game(Position::start(Rules::Kalah, 6, 3).unwrap(), &mut rng);
        let mut reviewer = Reviewer::new(game);
        while !(reviewer.review().is_turning_point_proved() || reviewer.review().is_settled()) {
            reviewer.advance(10_000);
        }
        let first = reviewer.review();
        let Some(index) = first.turning_point().filter(|_| first.is_turning_point_proved()) else {
            continue;
        };
        early += usize::from(!first.verdict(index).unwrap().loss.is_proved());
        while !reviewer.review().verdict(index).unwrap().loss.is_proved() {
            reviewer.advance(10_000);
        }
        let exact = reviewer.review().verdict(index).unwrap().clone();
        assert!(exact.before.get() >= 0 && exact.before.get() < exact.loss.get());
        assert_eq!(reviewer.review().turning_point(), Some(index));
    }
    assert!(early > 0);
}

#[test]
fn best_play_loses_nothing() {
    let mut rng = Rng::with_seed(10);
    for rules in [Rules::Kalah, Rules::Empty, Rules::Basic].into_iter().cycle().take(60) {
        let start = scattered(&mut rng, rules, 12);
        let game = play_game(start, BySide::both(&computer(Level::Best)), &mut rng);
        let review = review(&game, u64::MAX);
        assert!(review.is_proved());
        assert_eq!((review.mistakes().count(), review.turning_point()), (0, None));
    }
}

#[test]
fn verdicts_come_from_the_end_and_more_are_proved_in_time() {
    let game = random_game(Position::default(), &mut Rng::with_seed(12));
    let mut reviewer = Reviewer::new(game.clone());
    reviewer.advance(2_000);
    let last = game.moves().len() - 1;
    assert!(reviewer.review().verdict(last).is_some() && reviewer.review().verdict(0).is_none());
    let proofs = [1_000_000, 6_000_000].map(|positions| {
        reviewer.advance(positions);
        let review = reviewer.review();
        assert_eq!(verdicts(&game, &review).count(), last + 1);
        assert_eq!(balance(&game, &review), review.value(last + 1).map(GameValue::get));
        let is_sure =
            |index| review.is_turning_point_proved() && review.turning_point() == Some(index);
        assert!(
            review.mistakes().all(|(i, it)| it.loss.is_proved() || it.loss.get() > 4 || is_sure(i))
        );
        assert!(reviewer.memory() <= 64 << 20);
        verdicts(&game, &review).filter(|verdict| verdict.loss.is_proved()).count()
    });
    assert!(proofs[0] < proofs[1]);
}

#[test]
fn under_basic_rules_only_proofs_are_given() {
    let mut rng = Rng::with_seed(13);
    let game = random_game(Position::start(Rules::Basic, 6, 4).unwrap(), &mut rng);
    let partial = review(&game, 1_000_000);
    assert!(partial.value(0).is_none() && partial.decided_at().is_some());
    assert!(verdicts(&game, &partial).all(|verdict| verdict.loss.is_proved()));
    let small = random_game(Position::start(Rules::Basic, 3, 3).unwrap(), &mut rng);
    let whole = review(&small, 1_000_000);
    assert!(whole.is_proved() && whole.value(0) == Some(GameValue::Proved(1)));
}

#[test]
fn the_size_of_a_slice_changes_nothing() {
    let game = random_game(Position::default(), &mut Rng::with_seed(14));
    let mut sliced = Reviewer::new(game.clone());
    (0..2_000).for_each(|_| sliced.advance(125));
    assert_eq!(sliced.review(), review(&game, 250_000));
}
