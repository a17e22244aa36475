//! The three levels, and the messages that carry their work.

mod common;

use common::{position, scattered};
use fastrand::Rng;
use tchoukaillon_kalah::{
    Computer, Engine, Level, Outcome, Position, Reply, Request, Rules, Side, Turn,
};

fn choose(position: Position, level: Level, seed: u32) -> Option<Turn> {
    let mut computer = Computer::new(position, level, seed);
    computer.advance(u64::MAX);
    assert!(computer.is_finished());
    computer.turn().cloned()
}

/// The games that `strong` wins and loses, playing each side of a start in turn.
fn play_match(start: Position, strong: Level, weak: Level, games: usize) -> [usize; 2] {
    let mut rng = Rng::with_seed(5);
    let mut tally = [0, 0];
    for side in Side::ALL.into_iter().cycle().take(games) {
        let mut position = start;
        let level = |position: Position| if position.mover() == Some(side) { strong } else { weak };
        while let Some(turn) = choose(position, level(position), rng.u32(..)) {
            assert!(turn.is_whole());
            position = turn.end();
        }
        if let Some(Outcome::Won(winner)) = position.outcome() {
            tally[usize::from(winner != side)] += 1;
        }
    }
    tally
}

#[test]
fn medium_beats_easy() {
    for rules in Rules::ALL {
        let start = Position::start(rules, 6, 4).unwrap();
        let [won, lost] = play_match(start, Level::Medium, Level::Easy, 100);
        println!("{won} to {lost} under {rules:?}");
        assert!(won > 2 * lost);
    }
}

#[test]
fn best_beats_medium() {
    // Small boards, where Best does not spend its whole budget on each turn.
    for (rules, stones) in [(Rules::Kalah, 4), (Rules::Empty, 4), (Rules::Basic, 2)] {
        let start = Position::start(rules, 4, stones).unwrap();
        let [won, lost] = play_match(start, Level::Best, Level::Medium, 20);
        println!("{won} to {lost} under {rules:?}");
        assert!(won > 2 * lost);
    }
}

#[test]
fn best_stops_at_its_budget_with_the_known_opening() {
    assert_eq!(choose(Position::default(), Level::Best, 0).unwrap().to_string(), "4,1");
}

#[test]
fn easy_takes_an_obvious_extra_turn_and_then_varies() {
    let turns: Vec<_> = (0..20).flat_map(|s| choose(Position::default(), Level::Easy, s)).collect();
    assert!(turns.iter().all(|turn| turn.to_string().starts_with("4,")));
    assert!(turns.iter().any(|turn| *turn != turns[0]));
}

#[test]
fn a_choice_depends_on_the_seed_and_not_on_the_slices() {
    let mut rng = Rng::with_seed(6);
    for (rules, level) in Rules::ALL.into_iter().flat_map(|rules| Level::ALL.map(|l| (rules, l))) {
        let (position, seed) = (scattered(&mut rng, rules, 20), rng.u32(..));
        let mut engine = Engine::new(Request::Choose { position, level, seed });
        while !engine.is_finished() {
            engine.advance(7);
        }
        assert_eq!(engine.reply(), Reply::Choice(choose(position, level, seed)));
    }
}

#[test]
fn requests_and_replies_survive_serialisation() {
    let position = position("empty", "1,1,1,1,0,3", "0,1,4,0,0,0", "18,18");
    let choice = Request::Choose { position, level: Level::Best, seed: u32::MAX };
    for request in [Request::Analyse(position), choice] {
        let received = serde_json::from_value(serde_json::json!(request)).unwrap();
        assert_eq!(request, received);
        let mut engine = Engine::new(received);
        engine.advance(u64::MAX);
        assert_eq!(
            engine.reply(),
            serde_json::from_value(serde_json::json!(engine.reply())).unwrap()
        );
    }
}

#[test]
fn a_position_is_checked_as_it_is_read() {
    let mut message = serde_json::json!(Position::default());
    message["stores"]["near"] = 100.into();
    let error = serde_json::from_value::<Position>(message).unwrap_err();
    assert_eq!(error.to_string(), "a board has at most 120 stones, not 148");
}
