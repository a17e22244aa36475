use std::collections::HashMap;
use std::iter;

use super::line::{Line, Lines};
use crate::{Game, GameValue, Goal, Move, Outcome, Pit, Position, Side, Turn};

/// A position's value to its mover, and a turn that gets it.
#[derive(Clone, Debug)]
pub(super) struct Evaluation {
    pub value: GameValue,
    pub best: Turn,
}

/// The best that is known of each position that has been searched.
#[derive(Clone, Debug, Default)]
pub(super) struct Evaluations {
    known: HashMap<Position, Evaluation>,
    /// The side that is proved to lose each of these, by whatever margin.
    losers: HashMap<Position, Side>,
    /// A turn by which the mover is proved not to lose.
    savers: HashMap<Position, Turn>,
}

impl Evaluations {
    /// An estimate gives way to what is proved of who wins.
    pub fn insert(&mut self, position: Position, mut found: Evaluation) {
        if let GameValue::Estimated(value) = &mut found.value {
            // An estimate of who empties a row first changes sides from one depth to the next.
            if position.rules().goal() == Goal::EmptyRow {
                return;
            }
            let least_win = 2 - i32::from(position.total() % 2);
            match (self.losers.get(&position).copied(), self.savers.get(&position)) {
                (Some(side), _) if position.mover() == Some(side) => {
                    *value = (*value).min(-least_win);
                }
                (Some(_), _) => *value = (*value).max(least_win),
                (None, Some(saver)) => {
                    (*value, found.best) = ((*value).max(least_win % 2), saver.clone());
                }
                (None, None) => {}
            }
        }
        self.known.insert(position, found);
    }

    pub fn insert_loser(&mut self, position: Position, side: Side) {
        self.losers.insert(position, side);
        self.insert_again(position);
    }

    pub fn insert_saver(&mut self, position: Position, turn: Turn) {
        self.savers.insert(position, turn);
        self.insert_again(position);
    }

    fn insert_again(&mut self, position: Position) {
        if let Some(known) = self.known.remove(&position) {
            self.insert(position, known);
        }
    }

    /// Whether a side loses against best play, if that is proved.
    pub fn is_lost(&self, position: Position, side: Side) -> Option<bool> {
        if let Some(GameValue::Proved(value)) = self.value(position, side) {
            return Some(value < 0);
        }
        let is_saved = position.mover() == Some(side) && self.savers.contains_key(&position);
        self.losers.get(&position).map(|&loser| loser == side).or(is_saved.then_some(false))
    }

    pub fn value(&self, position: Position, side: Side) -> Option<GameValue> {
        let Some(mover) = position.mover() else { return Some(result(position, side)) };
        let value = self.known.get(&position)?.value;
        Some(if mover == side { value } else { -value })
    }

    pub fn is_proved(&self, position: Position) -> bool {
        self.value(position, Side::Near).is_some_and(GameValue::is_proved)
    }

    pub fn best(&self, position: Position) -> Option<&Turn> {
        self.known.get(&position).map(|known| &known.best)
    }

    /// The whole turn that starts with a pit, and goes on as well as is known.
    pub fn turn_from(&self, position: Position, pit: Pit) -> Option<Turn> {
        let begun = Turn::begin(position)?.then(pit).ok()?;
        if begun.is_whole() {
            return Some(begun);
        }
        self.best(begun.end())?.pits().try_fold(begun, |turn, pit| turn.then(pit).ok())
    }

    /// A turn, and then each side's best for as long as that is known.
    pub fn turns_after<'a>(&'a self, first: &'a Turn) -> impl Iterator<Item = &'a Turn> {
        iter::successors(Some(first), |turn| self.best(turn.end()))
    }

    /// The lines of at most so many turns that follow a move, and the best one in its place.
    pub fn lines(&self, played: Move, turns: usize) -> Option<Lines> {
        let line = |first: &Turn| {
            let mut game = Game::new(played.before);
            let mut pits = self.turns_after(first).take(turns).flat_map(Turn::pits);
            pits.try_for_each(|pit| game.play(pit).map(drop)).ok().map(|()| Line(game))
        };
        Some(Lines {
            played: line(&self.turn_from(played.before, played.pit)?)?,
            better: line(self.best(played.before)?)?,
        })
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
        let known = self.known.get(&position).filter(|known| !known.value.is_proved())?;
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
        self.insert(position, Evaluation { value: GameValue::Estimated(value.get()), best });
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
