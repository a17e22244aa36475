use std::collections::HashMap;

use crate::{Game, GameValue, Goal, Move, Outcome, Pit, Position, Side, Turn};

/// A position's value to its mover, and a turn that gets it.
#[derive(Clone, Debug)]
pub(super) struct Evaluation {
    pub value: GameValue,
    pub best: Turn,
}

/// The best that is known of each position that has been searched.
#[derive(Clone, Debug, Default)]
pub(super) struct Evaluations(HashMap<Position, Evaluation>);

impl Evaluations {
    pub fn insert(&mut self, position: Position, appraisal: Evaluation) {
        // An estimate of who empties a row first changes sides from one depth to the next.
        if appraisal.value.is_proved() || position.rules().goal() == Goal::MostStones {
            self.0.insert(position, appraisal);
        }
    }

    pub fn value(&self, position: Position, side: Side) -> Option<GameValue> {
        let Some(mover) = position.mover() else { return Some(result(position, side)) };
        let value = self.0.get(&position)?.value;
        Some(if mover == side { value } else { -value })
    }

    pub fn is_proved(&self, position: Position) -> bool {
        self.value(position, Side::Near).is_some_and(GameValue::is_proved)
    }

    pub fn best(&self, position: Position) -> Option<&Turn> {
        self.0.get(&position).map(|appraisal| &appraisal.best)
    }

    /// The whole turn that starts with a pit, and goes on as well as is known.
    pub fn turn_from(&self, position: Position, pit: Pit) -> Option<Turn> {
        let begun = Turn::begin(position)?.then(pit).ok()?;
        if begun.is_whole() {
            return Some(begun);
        }
        self.best(begun.end())?.pits().try_fold(begun, |turn, pit| turn.then(pit).ok())
    }

    /// These, corrected so that no move of the game gains by best play's standard.
    ///
    /// The later position is nearer to the end, so an estimate gives way to it. It also gives
    /// way to any other pit that is proved to be worth more.
    pub fn in_line_with(&self, game: &Game) -> Self {
        let mut corrected = self.clone();
        for played in game.moves().rev() {
            corrected.correct(played);
        }
        corrected
    }

    fn correct(&mut self, played: Move) -> Option<()> {
        let Move { before: position, side, .. } = played;
        let known = self.0.get(&position).filter(|known| !known.value.is_proved())?;
        let evaluate = |pit| {
            let value = self.value(position.after(pit)?, side)?;
            Some(Evaluation { value, best: self.turn_from(position, pit)? })
        };
        let was_best = known.best.pits().next() == Some(played.pit);
        let own =
            evaluate(played.pit).filter(|own| was_best || own.value.get() > known.value.get());
        let proved = position.playable().filter_map(evaluate).filter(|it| it.value.is_proved());
        let Evaluation { value, best } =
            proved.chain([own.unwrap_or_else(|| known.clone())]).max_by_key(|it| it.value.get())?;
        self.0.insert(position, Evaluation { value: GameValue::Estimated(value.get()), best });
        Some(())
    }
}

/// The value of a game that is over.
fn result(position: Position, side: Side) -> GameValue {
    GameValue::Proved(match (position.rules().goal(), position.outcome()) {
        (Goal::MostStones, _) => i32::from(position.score(side)) - i32::from(position.score(!side)),
        (Goal::EmptyRow, Some(Outcome::Won(winner))) if winner == side => 1,
        (Goal::EmptyRow, Some(Outcome::Won(_))) => -1,
        (Goal::EmptyRow, _) => 0,
    })
}
