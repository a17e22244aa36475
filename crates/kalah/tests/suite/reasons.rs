//! Every reason, against a replay of the lines that are shown with it.

use std::collections::HashSet;
use std::mem::discriminant;

use fastrand::Rng;
use tchoukaillon_kalah::{
    BySide, Difference, Explanation, Game, Hollow, Level, Line, Outcome, Position, Reason, Review,
    Reviewer, Rules, Side, Step, Verdict, Way,
};

use crate::common::{computer, numbers, pit, play_game};
use crate::review::{random_game, review, small_games};

/// A line, as someone would count it who watched each stone.
struct Replay {
    start: Position,
    end: Position,
    stored: Vec<(Way, Side)>,
    extra_turns: BySide<u8>,
}

impl Replay {
    fn new(start: Position, line: &Line) -> Self {
        let (mut end, mut stored, mut extra_turns) = (start, Vec::new(), BySide::both(0));
        for pit in line.0.moves().map(|played| played.pit) {
            let played = end.play(pit).unwrap();
            extra_turns[played.side] += u8::from(end.mover() == Some(played.side));
            for step in played.steps() {
                let (way, into, stones) = match step {
                    Step::Drop { into } => (Way::Sown, into, 1),
                    Step::Capture { into, stones, .. } => (Way::Captured, into, stones),
                    Step::Sweep { into, stones, .. } => (Way::Left, into, stones),
                    Step::Lift { .. } => continue,
                };
                if let Hollow::Store(side) = into {
                    stored.extend((0..stones).map(|_| (way, side)));
                }
            }
        }
        Self { start, end, stored, extra_turns }
    }

    fn count(&self, way: Way, side: Side) -> u8 {
        self.stored.iter().filter(|&&stone| stone == (way, side)).count() as u8
    }

    fn is_won_by(&self, side: Side) -> bool {
        match self.end.rules() {
            Rules::Basic => self.end.outcome() == Some(Outcome::Won(side)),
            _ => 2 * self.end.store(side) > self.end.total(),
        }
    }

    fn fed(&self, side: Side) -> i32 {
        i32::from(self.end.in_row(side)) - i32::from(self.start.in_row(side))
    }
}

fn is_true(start: Position, verdict: &Verdict, explanation: &Explanation) -> bool {
    let (own, other, shown) = (verdict.side, !verdict.side, &explanation.shown);
    let first = |line: &Line| line.0.moves().next().map(|played| played.pit);
    assert_eq!(first(&shown.played), Some(verdict.pit));
    assert_eq!(first(&shown.better), verdict.best.pits().next());
    let [played, better] = [&shown.played, &shown.better].map(|line| Replay::new(start, line));
    let differ = |[more, fewer]: [&Replay; 2], side, Difference { way, stones, instead }| {
        stones > instead && [more, fewer].map(|it| it.count(way, side)) == [stones, instead]
    };
    match explanation.reason {
        Reason::MissedWin => better.is_won_by(own) && !played.is_won_by(own),
        Reason::AllowedWin => played.is_won_by(other) && !better.is_won_by(other),
        Reason::EndedTooSoon(kept) => {
            shown.played.0.moves().all(|played| played.side == start.mover().unwrap())
                && played.count(Way::Left, other) == kept
                && better.end.outcome().is_none()
        }
        Reason::MissedExtraTurn => better.extra_turns[own] > played.extra_turns[own],
        Reason::AllowedExtraTurns(turns) => {
            played.extra_turns[other] == turns && better.extra_turns[other] < turns
        }
        Reason::Missed(difference) => differ([&better, &played], own, difference),
        Reason::Allowed(difference) => differ([&played, &better], other, difference),
        Reason::ThenCaptured { stones, row } => {
            played.count(Way::Captured, other) == stones && played.end.in_row(own) == row
        }
        Reason::FedTheirRow(stones) => {
            played.fed(other) == i32::from(stones) && better.fed(other) < i32::from(stones)
        }
    }
}

/// Checks each of a review's reasons, and gives them.
fn checked(game: &Game, review: &Review) -> Vec<Reason> {
    let check = |(index, verdict): (usize, &Verdict)| {
        let (start, explanation) = (game.position_after(index), verdict.explanation.as_deref());
        let whole = explanation.and_then(|explanation| explanation.whole.as_ref());
        assert_eq!(whole.is_some(), verdict.loss.is_proved(), "move {index} of {game:?}");
        if let Some(whole) = whole.filter(|_| start.rules() != Rules::Basic) {
            let margin = |line: &Line| {
                let replay = Replay::new(start, line);
                let [own, other] = [verdict.side, !verdict.side].map(|side| {
                    assert!(
                        Way::ALL.iter().all(|&it| line.stones(it, side) == replay.count(it, side))
                    );
                    i32::from(replay.end.store(side))
                });
                own - other
            };
            assert_eq!(margin(&whole.better) - margin(&whole.played), verdict.loss.get());
        }
        assert!(is_true(start, verdict, explanation?), "{explanation:?}");
        explanation.map(|explanation| explanation.reason)
    };
    review.mistakes().filter_map(check).collect()
}

fn settled(game: &Game) -> Review {
    let mut reviewer = Reviewer::new(game.clone());
    while !reviewer.review().is_settled() {
        reviewer.advance(100_000);
    }
    assert!(reviewer.visited() < Reviewer::SETTLING * 11 / 10);
    reviewer.review()
}

fn game_of(moves: &str) -> Game {
    let mut game = Game::default();
    numbers(moves).into_iter().for_each(|sown| assert!(game.play(pit(sown)).is_ok()));
    game
}

#[test]
fn every_proved_mistake_has_a_reason_that_is_true_under_every_set_of_rules() {
    let reasons = small_games(11, 600, 16).flat_map(|game| checked(&game, &review(&game, 300_000)));
    let kinds = HashSet::<_>::from_iter(reasons.map(|reason| discriminant(&reason)));
    assert_eq!(kinds.len(), 7, "all but the two that only an estimate has");
}

#[test]
fn the_reasons_of_whole_games_are_true_under_every_set_of_rules() {
    let mut rng = Rng::with_seed(16);
    for rules in Rules::ALL {
        let game = random_game(Position::start(rules, 6, 4).unwrap(), &mut rng);
        assert!(!checked(&game, &settled(&game)).is_empty());
    }
}

#[test]
fn a_row_that_runs_out_is_named() {
    let game = game_of("4,1,5,6,2,5,1,5,2,6,3,1,4,1,3,2,3,1,2,6,1,6,1,1,2,5,4,2,3,1,3,1,2,1");
    let review = settled(&game);
    assert!(review.turning_point() == Some(28) && review.is_turning_point_proved());
    let reason = review.verdict(28).unwrap().explanation.as_ref().unwrap().reason;
    assert!(matches!(reason, Reason::Allowed(Difference { way: Way::Left, stones: 14.., .. })));
}

#[test]
fn an_estimated_mistake_names_the_capture_that_follows() {
    let game = game_of("4,6,4,5,5,2,5,1,4,5,4,6,4,2,5,1");
    let review = settled(&game);
    checked(&game, &review);
    let reason = review.verdict(7).unwrap().explanation.as_ref().unwrap().reason;
    assert!(matches!(reason, Reason::ThenCaptured { stones: 8, .. }), "{reason:?}");
}

#[test]
#[ignore = "it takes a minute or two"]
fn nine_turning_points_in_ten_have_a_reason_in_losses_to_medium() {
    let (mut rng, players) = (Rng::with_seed(17), [Level::Easy, Level::Medium].map(computer));
    let sides = || BySide::from_fn(|side| &players[side as usize] as _);
    let games = std::iter::repeat_with(|| play_game(Position::default(), sides(), &mut rng));
    let losses = games.filter(|game| game.position().outcome() == Some(Outcome::Won(Side::Far)));
    let (mut found, mut proved, mut explained) = (0, 0, 0);
    for game in losses.take(60) {
        let review = settled(&game);
        checked(&game, &review);
        if let Some(verdict) = review.turning_point().and_then(|index| review.verdict(index)) {
            found += 1;
            proved += usize::from(review.is_turning_point_proved());
            explained += usize::from(verdict.explanation.is_some());
        }
    }
    println!("60 losses, {found} turning points: {proved} proved, {explained} with a reason");
    assert!(10 * explained >= 9 * found);
}
