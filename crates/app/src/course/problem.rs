use tchoukaillon::Pit;
use tchoukaillon_kalah::{BySide, Outcome, Position, Rules, Setup, Side, Turn};

/// Six pits, from the one farthest from their own store.
pub type SixPits = [u64; 6];

/// A position of Kalah in which the near side has a turn to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Problem {
    pub rules: Rules,
    pub near: SixPits,
    pub far: SixPits,
    pub stores: [u64; 2],
    pub goal: TurnGoal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnGoal {
    /// These moves, which a lesson describes.
    Line(&'static [u64]),
    /// Any one of these pits.
    OneOf(&'static [u64]),
    /// This pit. After any other, the far side shows what it can do.
    Guard(u64),
    /// This pit. After it, the far side makes the one move that is left to it.
    Wait(u64),
    /// Any turn that wins on the spot.
    Win,
    /// This turn, the only one that wins against best play. It is judged once it is whole.
    Best(&'static [u64]),
}

impl Problem {
    pub fn position(self) -> Position {
        let Self { rules, near, far, stores, .. } = self;
        let rows = BySide { near, far }.map(Vec::from);
        let setup = Setup { rules, rows, stores: stores.into(), mover: Side::Near };
        setup.try_into().unwrap_or_default()
    }

    /// Every right answer, as its pits.
    pub fn answers(self) -> Vec<Vec<Pit>> {
        let line = |pits: &[u64]| pits.iter().copied().filter_map(Pit::new).collect();
        let wins = |turn: &Turn| turn.end().outcome() == Some(Outcome::Won(Side::Near));
        match self.goal {
            TurnGoal::Line(pits) | TurnGoal::Best(pits) => vec![line(pits)],
            TurnGoal::OneOf(pits) => pits.chunks(1).map(line).collect(),
            TurnGoal::Guard(pit) | TurnGoal::Wait(pit) => vec![line(&[pit])],
            TurnGoal::Win => {
                Turn::all(self.position()).filter(wins).map(|turn| turn.pits().collect()).collect()
            }
        }
    }
}
