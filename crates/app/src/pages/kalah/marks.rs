//! What the board points out, to go with the caption.

use tchoukaillon_kalah::{GameValue, Goal, Hollow, Pit, Position};
use tchoukaillon_stage::{self as stage, Marks, Meaning, Worth};

use super::{Attempt, Caption, Kalah, Remark, drawing};
use crate::kalah::place_of;

impl Kalah {
    /// The analysis has one arrow, until the value of every pit is asked for.
    pub fn marks(&self) -> Marks {
        let marks = Marks { path: Vec::new(), ..self.marks_in_full() };
        if self.findings().is_none() || self.shows_values() {
            return marks;
        }
        let best = self.caption().best_turn().filter(|_| self.is_still());
        let merit =
            best.and_then(|pits| Some(drawing::merit(self.staged().position(), *pits.first()?)));
        Marks { hides_worths: true, ..drawn_over(marks, merit.unwrap_or_default()) }
    }

    /// With every move of the best turn numbered, for a picture, which cannot be tapped through.
    pub fn marks_in_full(&self) -> Marks {
        let (marks, position) = (self.staged().marks(), self.staged().position());
        if let Some(setup) = self.setting_up() {
            return Marks { rings: Meaning::Focus.rings(setup.mark.hollow.map(place_of)), ..marks };
        }
        let caption = self.caption();
        if let (Caption::Why(why, verdict, _), true) = (&caption, self.is_at_moment()) {
            return drawing::moment(*why, verdict).unwrap_or(marks);
        }
        let Some(side) = position.mover().filter(|_| self.is_still()) else { return marks };
        let place = |pit: Pit| place_of(Hollow::Pit(side, pit));
        let ringed =
            |meaning: Meaning, pit| Marks { rings: meaning.rings([place(pit)]), ..marks.clone() };
        let best: Vec<_> = caption.best_turn().into_iter().flatten().map(place).collect();
        let worth = |(pit, value)| worth(position, place(pit), value);
        let mut marks = match (&caption, self.move_in_question()) {
            (Caption::Hint(Some((pit, _))), _) => {
                drawn_over(ringed(Meaning::Hint, *pit), drawing::merit(position, *pit))
            }
            (Caption::Verdict(Remark { verdict, better: None, .. }), Some(played))
                if verdict.is_mistake =>
            {
                let reason = drawing::mistake(played, verdict.explanation.as_deref());
                drawn_over(ringed(Meaning::Mistake, played.pit), reason)
            }
            (Caption::Verdict(Remark { verdict, .. }), _) => Marks {
                worths: verdict.choices.iter().map(|it| worth((it.pit, it.value))).collect(),
                ..ringed(
                    if verdict.is_mistake { Meaning::Mistake } else { Meaning::Focus },
                    verdict.pit,
                )
            },
            (Caption::Attempt(Attempt::Asked, played, _), _) => {
                ringed(Meaning::Mistake, played.pit)
            }
            _ => Marks {
                worths: self.findings().iter().flat_map(|it| it.pit_values()).map(worth).collect(),
                ..marks
            },
        };
        marks.rings.extend(Meaning::Best.rings(best.first().copied()));
        Marks { path: if best.len() > 1 { best } else { Vec::new() }, ..marks }
    }
}

fn drawn_over(mut marks: Marks, drawing: Marks) -> Marks {
    marks.rings.extend(drawing.rings);
    Marks { arrow: drawing.arrow, ..marks }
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
