//! What the board points out, to go with the caption.

use tchoukaillon_kalah::{GameValue, Goal, Hollow, Pit, Position};
use tchoukaillon_stage::{self as stage, Marks, Meaning, Worth};

use super::{Attempt, Caption, Kalah, Remark};
use crate::kalah::{arrow, place_of};

impl Kalah {
    /// The analysis has one arrow, until the value of every pit is asked for.
    pub fn marks(&self) -> Marks {
        let marks = Marks { path: Vec::new(), ..self.marks_in_full() };
        if self.findings().is_none() || self.shows_values() {
            return marks;
        }
        let best = self.caption().best_turn().filter(|_| self.is_still());
        let arrow = best.and_then(|pits| arrow(self.staged().position(), *pits.first()?));
        Marks { arrow, hides_worths: true, ..marks }
    }

    /// With every move of the best turn numbered, for a picture, which cannot be tapped through.
    pub fn marks_in_full(&self) -> Marks {
        let (marks, position) = (self.staged().marks(), self.staged().position());
        if let Some(setup) = self.setting_up() {
            return Marks { rings: Meaning::Focus.rings(setup.mark.hollow.map(place_of)), ..marks };
        }
        let Some(side) = position.mover().filter(|_| self.is_still()) else { return marks };
        let place = |pit: Pit| place_of(Hollow::Pit(side, pit));
        let caption = self.caption();
        let best: Vec<_> = caption.best_turn().into_iter().flatten().map(place).collect();
        let mut rings = match &caption {
            Caption::Hint(pit) => Meaning::Hint.rings(pit.map(place)),
            Caption::Verdict(Remark { verdict, .. }) if !verdict.is_mistake => {
                Meaning::Focus.rings([place(verdict.pit)])
            }
            Caption::Verdict(Remark { verdict, .. })
            | Caption::Attempt(Attempt::Asked, verdict) => {
                Meaning::Mistake.rings([place(verdict.pit)])
            }
            _ => Vec::new(),
        };
        rings.extend(Meaning::Best.rings(best.first().copied()));
        let worth = |(pit, value)| worth(position, place(pit), value);
        let worths = match &caption {
            Caption::Verdict(Remark { verdict, .. }) => {
                verdict.choices.iter().map(|choice| worth((choice.pit, choice.value))).collect()
            }
            _ => self.findings().iter().flat_map(|found| found.pit_values()).map(worth).collect(),
        };
        Marks { rings, worths, path: if best.len() > 1 { best } else { Vec::new() }, ..marks }
    }
}

fn worth(position: Position, place: stage::Place, value: GameValue) -> Worth {
    let shown = match (position.rules().goal(), value.get()) {
        (Goal::MostStones, margin) => stage::Value::Margin(margin),
        (Goal::EmptyRow, 1..) => stage::Value::Win,
        (Goal::EmptyRow, 0) => stage::Value::Draw,
        (Goal::EmptyRow, _) => stage::Value::Loss,
    };
    Worth { place, value: shown, is_proved: value.is_proved() }
}
