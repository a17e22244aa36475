//! The turn that the analysis recommends.

use std::cmp::Reverse;

use tchoukaillon_kalah::{AnalysisReport, GameValue, Goal, Pit, Position, Turn};

use super::prospect::Prospect;

/// What is left of a recommended turn, and how sure the recommendation is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guide {
    from: Position,
    pits: Vec<Pit>,
    /// The position that the turn leaves.
    pub end: Position,
    /// The value of the position from which the turn was found.
    pub value: GameValue,
    /// How many turns ahead an estimate looked.
    pub depth: Option<u8>,
    /// Whether it is recommended because it wins on the spot, whatever the margin.
    pub is_outright: bool,
    pub is_sure_to_win: bool,
}

impl Guide {
    pub(super) fn best(from: Position, report: &AnalysisReport) -> Self {
        Self {
            from,
            pits: report.best.pits().collect(),
            end: report.best.end(),
            value: report.value,
            depth: report.depth,
            is_outright: false,
            is_sure_to_win: report.best.wins() || matches!(report.value, GameValue::Proved(1..)),
        }
    }

    /// Until the search knows more, its value is the margin that is already in the store.
    pub(super) fn outright(from: Position, turn: &Turn, report: Option<&AnalysisReport>) -> Self {
        let end = turn.end();
        let safe = 2 * i32::from(end.store(turn.side())) - i32::from(end.total());
        let searched = report.map(|report| report.value).filter(|value| value.get() >= safe);
        Self {
            from,
            pits: turn.pits().collect(),
            end,
            value: searched.unwrap_or(GameValue::Estimated(safe)),
            depth: None,
            is_outright: true,
            is_sure_to_win: true,
        }
    }

    /// The pits still to be sown. There is at least one.
    pub fn pits(&self) -> &[Pit] {
        &self.pits
    }

    pub fn next_pit(&self) -> Pit {
        self.pits.first().copied().unwrap_or(Pit::FIRST)
    }

    pub fn position(&self) -> Position {
        self.from
    }

    pub fn prospect(&self) -> Prospect {
        Prospect::of(self.value, self.from.rules())
    }

    /// Where no stones are counted, an estimate changes sides at each depth and says nothing.
    pub fn is_guess(&self) -> bool {
        self.from.rules().goal() == Goal::EmptyRow && !self.value.is_proved()
    }

    /// The rest of it, if the turn passes through this position.
    pub(super) fn rest_from(&self, position: Position) -> Option<Self> {
        let mut from = self.from;
        for (made, &pit) in self.pits.iter().enumerate() {
            if from == position {
                return Some(Self { from, pits: self.pits[made..].to_vec(), ..self.clone() });
            }
            from.play(pit).ok()?;
        }
        None
    }

    /// Whether someone who is following it has reason to change to the other.
    pub(super) fn yields_to(&self, other: &Self) -> bool {
        let doubt = |guide: &Self| (!guide.is_outright, guide.depth.map(Reverse));
        !self.is_outright && doubt(other) < doubt(self)
    }
}
