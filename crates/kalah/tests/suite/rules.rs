//! Moves, positions and games.

use fastrand::Rng;
use tchoukaillon_kalah::{
    BySide, Game, Hollow, Outcome, PlayError, Position, Rules, Setup, SetupError, Side, Step,
};

use crate::common::{cases, numbers, pit, position, scattered};

#[test]
fn moves_agree_with_the_cases() {
    for case in cases(include_str!("../data/moves.tsv")) {
        let [name, rules, near, far, sown, near_after, far_after, stores, turn] = case[..] else {
            panic!("{case:?} lacks nine cells");
        };
        let mut position = position(rules, near, far, "0,0");
        position.play(pit(sown.parse().unwrap())).unwrap();
        let after = Setup::from(position);
        assert_eq!(after.rows, BySide { near: near_after, far: far_after }.map(numbers), "{name}");
        assert_eq!(<[u64; 2]>::from(after.stores)[..], numbers(stores), "{name}");
        let mover = position.mover().map_or("over".into(), |side| format!("{side:?}"));
        assert_eq!(mover.to_lowercase(), turn, "{name}");
    }
}

/// The stones of every hollow, in a fixed order.
fn hollows(position: Position) -> Vec<(Hollow, u8)> {
    let mut hollows = Vec::new();
    for side in Side::ALL {
        let pits = (1..).map(|distance| Hollow::Pit(side, pit(distance)));
        hollows.extend(pits.zip(position.counts(side).iter().copied()));
        hollows.push((Hollow::Store(side), position.store(side)));
    }
    hollows
}

/// Does a step as a board would, knowing no rule.
fn show(step: Step, board: &mut [(Hollow, u8)], hand: &mut u8) {
    let (source, sink, moved) = match step {
        Step::Lift { from, stones } => (Some(from), None, stones),
        Step::Drop { into } => (None, Some(into), 1),
        Step::Capture { from, into, stones } | Step::Sweep { from, into, stones } => {
            (Some(from), Some(into), stones)
        }
    };
    for (hollow, stones) in board {
        if source == Some(*hollow) {
            assert_eq!(std::mem::take(stones), moved, "{step:?} empties its pit");
        }
        if sink == Some(*hollow) {
            *stones += moved;
        }
    }
    match (source, sink) {
        (_, None) => *hand += moved,
        (None, _) => *hand -= moved,
        _ => assert_eq!(*hand, 0),
    }
}

#[test]
fn random_games_keep_their_stones_and_their_steps_tell_the_whole_move() {
    let mut rng = Rng::with_seed(1);
    for rules in Rules::ALL.into_iter().cycle().take(6_000) {
        let stones = rng.u64(2..=120);
        let mut game = Game::new(scattered(&mut rng, rules, stones));
        let total = |position| hollows(position).iter().map(|&(_, stones)| stones).sum::<u8>();
        while let Some(sown) = rng.choice(Vec::from_iter(game.position().playable())) {
            let (mut board, mut hand) = (hollows(game.position()), 0);
            game.play(sown).unwrap().steps().for_each(|step| show(step, &mut board, &mut hand));
            assert_eq!((board, hand), (hollows(game.position()), 0));
            assert_eq!(total(game.position()), total(game.start()));
        }
        assert!(game.position().outcome().is_some());
        let turns = game.turns();
        assert!(turns.iter().flat_map(|turn| turn.pits()).eq(game.moves().map(|made| made.pit)));
        assert!(turns.windows(2).all(|pair| pair[0].side() != pair[1].side()));
    }
}

#[test]
fn a_move_tells_of_its_capture_and_the_sweep() {
    let played = position("kalah", "1,0,2,0,0,0", "0,0,0,0,7,0", "0,0").play(pit(6)).unwrap();
    let near = |distance| Hollow::Pit(Side::Near, pit(distance));
    let into = Hollow::Store(Side::Near);
    assert_eq!(
        Vec::from_iter(played.steps()),
        [
            Step::Lift { from: near(6), stones: 1 },
            Step::Drop { into: near(5) },
            Step::Capture { from: near(5), into, stones: 1 },
            Step::Capture { from: Hollow::Pit(Side::Far, pit(2)), into, stones: 7 },
            Step::Sweep { from: near(4), into, stones: 2 },
        ]
    );
    assert_eq!((played.captured, Side::ALL.map(|side| played.swept(side))), (8, [2, 0]));
    assert_eq!(played.outcome, Some(Outcome::Won(Side::Near)));
}

#[test]
fn a_lap_takes_one_more_stone_under_basic_rules() {
    for (rules, lap) in [("kalah", 13), ("basic", 14)] {
        let laps = |stones: u8| {
            let near = format!("1,0,0,0,0,{stones}");
            position(rules, &near, "1,1,1,1,1,1", "0,0").play(pit(1)).unwrap().laps()
        };
        assert_eq!((laps(lap - 1), laps(lap)), (false, true));
    }
}

#[test]
fn stores_decide_the_game_except_under_basic_rules() {
    let outcome = |rules, stores| position(rules, "0,0,1", "2,0,0", stores).play(pit(1)).unwrap();
    assert_eq!(outcome("kalah", "2,0").outcome, Some(Outcome::Won(Side::Near)));
    assert_eq!(outcome("kalah", "1,0").outcome, Some(Outcome::Draw));
    assert_eq!(outcome("kalah", "0,0").outcome, Some(Outcome::Won(Side::Far)));
    assert_eq!(outcome("basic", "0,9").outcome, Some(Outcome::Won(Side::Near)));
    assert!(!outcome("kalah", "0,0").earns_extra_turn());
}

#[test]
fn an_impossible_move_is_named_and_changes_nothing() {
    let start = position("kalah", "0,0,1", "2,0,0", "0,0");
    let mut game = Game::new(start);
    assert_eq!(game.play(pit(2)), Err(PlayError::EmptyPit(pit(2))));
    assert_eq!(game.play(pit(4)), Err(PlayError::NoSuchPit(pit(4))));
    assert_eq!(game.play(pit(u64::MAX)), Err(PlayError::NoSuchPit(pit(u64::MAX))));
    assert_eq!(game, Game::new(start));
    game.play(pit(1)).unwrap();
    assert_eq!(game.play(pit(3)), Err(PlayError::GameOver));
}

#[test]
fn a_setup_past_a_limit_is_named() {
    let error = |near: &[u64], far: &[u64], stores: [u64; 2]| {
        let setup = Setup {
            rows: BySide { near, far }.map(Vec::from),
            stores: stores.into(),
            ..Setup::default()
        };
        Position::try_from(setup).err()
    };
    assert_eq!(error(&[1; 4], &[1; 3], [0, 0]), Some(SetupError::UnequalRows { near: 4, far: 3 }));
    assert_eq!(error(&[1; 2], &[1; 2], [0, 0]), Some(SetupError::TooFewPits(2)));
    assert_eq!(error(&[1; 7], &[1; 7], [0, 0]), Some(SetupError::TooManyPits(7)));
    assert_eq!(error(&[10; 6], &[10; 6], [0, 0]), None);
    assert_eq!(error(&[10; 6], &[10; 6], [0, 1]), Some(SetupError::TooManyStones(121)));
    assert_eq!(error(&[u64::MAX; 3], &[1; 3], [0, 0]), Some(SetupError::TooManyStones(u64::MAX)));
}

#[test]
fn a_board_set_up_with_an_empty_row_is_over() {
    let over = position("kalah", "0,0,0", "1,2,3", "5,0");
    assert_eq!((over.mover(), over.outcome()), (None, Some(Outcome::Won(Side::Far))));
    assert_eq!(over.playable().count(), 0);
}

#[test]
fn a_row_is_known_for_a_winning_board() {
    let position = position("kalah", "6,4,2,3,1,1", "6,4,2,3,1,2", "0,0");
    assert_eq!(position.winning_board(Side::Near).map(|board| board.stones()), Some(17));
    assert_eq!(position.winning_board(Side::Far), None);
}
