use std::collections::HashMap;

use fastrand::Rng;
use tchoukaillon_kalah::{
    Analysis, AnalysisReport, BySide, Computer, Game, Level, Outcome, Pit, Position, Rules, Setup,
    Side, Turn,
};

/// The cells of each row of a table, without its comments and heading.
pub fn cases(table: &str) -> Vec<Vec<&str>> {
    let rows = table.lines().filter(|line| !line.starts_with('#')).skip(1);
    let cases: Vec<_> = rows.map(|line| line.split('\t').collect()).collect();
    assert!(!cases.is_empty());
    cases
}

pub fn numbers(text: &str) -> Vec<u64> {
    text.split(',').map(|number| number.parse().unwrap()).collect()
}

pub fn pit(distance: u64) -> Pit {
    Pit::new(distance).unwrap()
}

/// A position as a link writes it, with the near side to move.
pub fn position(rules_name: &str, near: &str, far: &str, stores: &str) -> Position {
    let rules = Rules::named(rules_name).unwrap();
    let rows = BySide { near, far }.map(numbers);
    let stores = <[u64; 2]>::try_from(numbers(stores)).unwrap().into();
    Setup { rules, rows, stores, mover: Side::Near }.try_into().unwrap()
}

/// The positions of `values.tsv`, each with its value.
pub fn solved_positions() -> Vec<(Position, i32)> {
    let cases = cases(include_str!("../data/values.tsv"));
    cases.iter().map(|c| (position(c[0], c[1], c[2], c[3]), c[4].parse().unwrap())).collect()
}

/// A game that is not over, with this many stones, at least 2, scattered in its pits.
pub fn scattered(rng: &mut Rng, rules: Rules, stones: u64) -> Position {
    let pits = rng.usize(3..=6);
    let mut rows = [vec![0; pits], vec![0; pits]];
    for stone in 0..stones as usize {
        rows[if stone < 2 { stone } else { rng.usize(..2) }][rng.usize(..pits)] += 1;
    }
    let stores = BySide::from_fn(|_| rng.u64(..=(120 - stones).min(8) / 2));
    Setup { rules, rows: rows.into(), stores, mover: Side::ALL[rng.usize(..2)] }.try_into().unwrap()
}

/// Advances until the value and the best turn are proved.
pub fn prove(analysis: &mut Analysis) -> AnalysisReport {
    loop {
        analysis.advance(1_000);
        if let Some(report) = analysis.report().filter(|report| report.value.is_proved()) {
            return report;
        }
        assert!(!analysis.is_finished());
    }
}

/// Plain minimax on the plain rules: every move is tried, and nothing is pruned.
#[derive(Default)]
pub struct Minimax(HashMap<Position, i32>);

impl Minimax {
    pub fn value(&mut self, position: Position, side: Side) -> i32 {
        let near = self.0.get(&position).copied().unwrap_or_else(|| self.near_value(position));
        self.0.insert(position, near);
        if side == Side::Near { near } else { -near }
    }

    fn near_value(&mut self, position: Position) -> i32 {
        let values = position.playable().map(|pit| {
            let mut next = position;
            assert!(next.play(pit).is_ok());
            self.value(next, Side::Near)
        });
        let best = if position.mover() == Some(Side::Near) { values.max() } else { values.min() };
        best.unwrap_or_else(|| match (position.rules(), position.outcome()) {
            (Rules::Basic, Some(Outcome::Won(Side::Near))) => 1,
            (Rules::Basic, _) => -1,
            _ => i32::from(position.score(Side::Near)) - i32::from(position.score(Side::Far)),
        })
    }
}

pub fn choose(position: Position, level: Level, seed: u32) -> Option<Turn> {
    let mut computer = Computer::new(position, level, seed);
    computer.advance(u64::MAX);
    assert!(computer.is_finished());
    computer.turn().cloned()
}

/// Something that picks whole turns.
pub type Player<'a> = &'a dyn Fn(Position, &mut Rng) -> Option<Turn>;

pub fn computer(level: Level) -> impl Fn(Position, &mut Rng) -> Option<Turn> {
    move |position, rng| choose(position, level, rng.u32(..))
}

pub fn random_taps(position: Position, rng: &mut Rng) -> Option<Turn> {
    Turn::chosen_by(position, |now| rng.choice(Vec::from_iter(now.playable())))
}

pub fn play_game(start: Position, players: BySide<Player>, rng: &mut Rng) -> Game {
    let mut game = Game::new(start);
    while let Some(side) = game.position().mover() {
        let turn = players[side](game.position(), rng).unwrap();
        assert!(turn.is_whole());
        turn.pits().for_each(|pit| assert!(game.play(pit).is_ok()));
    }
    game
}

/// The games that a player wins and loses against a rival, taking these sides by turns.
pub fn play_match(
    start: Position,
    [player, rival]: [Player; 2],
    sides: &[Side],
    games: usize,
) -> [usize; 2] {
    let mut rng = Rng::with_seed(5);
    let mut tally = [0, 0];
    for &own in sides.iter().cycle().take(games) {
        let players = BySide::from_fn(|side| if side == own { player } else { rival });
        if let Some(Outcome::Won(winner)) = play_game(start, players, &mut rng).position().outcome()
        {
            tally[usize::from(winner != own)] += 1;
        }
    }
    tally
}
