//! A review of a seeded game, as WebAssembly for `scripts/bench`.

use itertools::Itertools;
use tchoukaillon_kalah::{BySide, Computer, Game, Level, Position, Reviewer};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

/// A few milliseconds' work.
const SLICE: u64 = 20_000;

const PLAYERS: BySide<Level> = BySide { near: Level::Easy, far: Level::Medium };

#[wasm_bindgen]
pub struct Trial {
    game: Game,
    reviewer: Reviewer,
}

#[wasm_bindgen]
pub struct Tally {
    pub moves: usize,
    pub judged: usize,
    pub proved: usize,
    pub is_settled: bool,
    pub is_turning_point_proved: bool,
}

#[wasm_bindgen]
impl Trial {
    /// Plays a game of 6×4, and makes ready to review it.
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u32) -> Result<Self, JsError> {
        let game = play(seed)?;
        Ok(Self { reviewer: Reviewer::new(game.clone()), game })
    }

    /// The moves, as a link has them.
    pub fn moves(&self) -> String {
        self.game.moves().map(|played| played.pit).join(",")
    }

    pub fn advance(&mut self) -> Tally {
        self.reviewer.advance(SLICE);
        let (review, moves) = (self.reviewer.review(), self.game.moves().len());
        let verdicts = || (0..moves).filter_map(|index| review.verdict(index));
        Tally {
            moves,
            judged: verdicts().count(),
            proved: verdicts().filter(|verdict| verdict.loss.is_proved()).count(),
            is_settled: review.is_settled(),
            is_turning_point_proved: review.is_turning_point_proved(),
        }
    }
}

fn play(seed: u32) -> Result<Game, JsError> {
    let mut game = Game::new(Position::default());
    while let Some(side) = game.position().mover() {
        let turn_seed = 1_000 * seed + game.moves().len() as u32;
        let mut computer = Computer::new(game.position(), PLAYERS[side], turn_seed);
        computer.advance(u64::MAX);
        for pit in computer.turn().into_iter().flat_map(|turn| turn.pits()) {
            game.play(pit)?;
        }
    }
    Ok(game)
}
