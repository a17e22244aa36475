use std::collections::HashMap;

use crate::{Game, Goal, Move, Outcome, Position, Side, Turn, Value};

/// A position's value to its mover, and a turn that gets it.
#[derive(Clone, Debug)]
pub(super) struct Appraisal {
    pub value: Value,
    pub best: Turn,
}

/// The best that is known of each position that has been searched.
#[derive(Clone, Debug, Default)]
pub(super) struct Appraisals(HashMap<Position, Appraisal>);

impl Appraisals {
    pub fn insert(&mut self, position: Position, appraisal: Appraisal) {
        // An estimate of who empties a row first changes sides from one depth to the next.
        if appraisal.value.is_proved() || position.rules().goal() == Goal::MostStones {
            self.0.insert(position, appraisal);
        }
    }

    pub fn value(&self, position: Position, side: Side) -> Option<Value> {
        let Some(mover) = position.mover() else { return Some(result(position, side)) };
        let value = self.0.get(&position)?.value;
        Some(if mover == side { value } else { -value })
    }

    pub fn is_proved(&self, position: Position) -> bool {
        self.value(position, Side::Near).is_some_and(Value::is_proved)
    }

    pub fn best(&self, position: Position) -> Option<&Turn> {
        self.0.get(&position).map(|appraisal| &appraisal.best)
    }

    /// The whole turn that starts with a move, and goes on as well as is known.
    pub fn turn_from(&self, played: Move) -> Option<Turn> {
        let begun = Turn::begin(played.before)?.then(played.pit).ok()?;
        if begun.is_whole() {
            return Some(begun);
        }
        self.best(begun.end())?.pits().try_fold(begun, |turn, pit| turn.then(pit).ok())
    }

    /// These, corrected so that no move of the game gains by best play's standard.
    ///
    /// The later position is nearer to the end, so an estimate gives way to it.
    pub fn in_line_with(&self, game: &Game) -> Self {
        let mut corrected = self.clone();
        for played in game.moves().rev() {
            corrected.correct(played);
        }
        corrected
    }

    fn correct(&mut self, played: Move) -> Option<()> {
        let after = self.value(played.before.after(played.pit)?, played.side)?;
        let best = self.turn_from(played)?;
        let before = self.0.get_mut(&played.before)?;
        let was_best = before.best.pits().next() == Some(played.pit);
        if !before.value.is_proved() && (was_best || after.get() > before.value.get()) {
            *before = Appraisal { value: Value::Estimated(after.get()), best };
        }
        Some(())
    }
}

/// The value of a game that is over.
fn result(position: Position, side: Side) -> Value {
    Value::Proved(match (position.rules().goal(), position.outcome()) {
        (Goal::MostStones, _) => i32::from(position.score(side)) - i32::from(position.score(!side)),
        (Goal::EmptyRow, Some(Outcome::Won(winner))) if winner == side => 1,
        (Goal::EmptyRow, Some(Outcome::Won(_))) => -1,
        (Goal::EmptyRow, _) => 0,
    })
}
