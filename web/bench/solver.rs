//! The solver, as WebAssembly for `scripts/bench`.

use tchoukaillon_kalah::{Analysis, Position, Rules};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

/// Small, so that the count of positions stops close to the proof.
const SLICE: u64 = 1_000;

#[wasm_bindgen]
pub struct Proof {
    pub value: i32,
    pub visited: u64,
    /// The size of the table at the end, in bytes.
    pub memory: usize,
}

/// Proves the value and the best turn of a start with six pits a side.
#[wasm_bindgen]
pub fn prove_start(stones: u8) -> Result<Proof, JsError> {
    let start = Position::start(Rules::Kalah, 6, stones)?;
    let mut analysis = Analysis::new(start);
    while !analysis.is_finished() {
        analysis.advance(SLICE);
        if let Some(report) = analysis.report().filter(|report| report.value.is_proved()) {
            let (visited, memory) = (analysis.visited(), analysis.memory());
            return Ok(Proof { value: report.value.get(), visited, memory });
        }
    }
    Err(JsError::new("the game is over"))
}
