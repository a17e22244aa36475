//! Values as a player thinks of them: what a pit leads to, and what a mistake costs.

use tchoukaillon_kalah::{GameValue, Goal, Rules};

/// How the game ends after the best pit. A margin is above 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prospect {
    Wins,
    WinsBy(GameValue),
    Draws,
    LooksLevel,
    Loses,
    LosesBy(GameValue),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    Stones(GameValue),
    /// Where no stones are counted, the only thing to lose is the win.
    Win,
}

impl Prospect {
    pub fn of(value: GameValue, rules: Rules) -> Self {
        match (rules.goal(), value.get()) {
            (_, 0) if value.is_proved() => Self::Draws,
            (_, 0) => Self::LooksLevel,
            (Goal::EmptyRow, 1..) => Self::Wins,
            (Goal::EmptyRow, _) => Self::Loses,
            (Goal::MostStones, 1..) => Self::WinsBy(value),
            (Goal::MostStones, _) => Self::LosesBy(-value),
        }
    }
}

impl Cost {
    pub fn of(loss: GameValue, rules: Rules) -> Self {
        match rules.goal() {
            Goal::MostStones => Self::Stones(loss),
            Goal::EmptyRow => Self::Win,
        }
    }
}
