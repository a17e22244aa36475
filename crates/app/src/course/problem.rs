use tchoukaillon::Pit;
use tchoukaillon_kalah::{BySide, Outcome, Position, Rules, Setup, Side, Turn};

/// Six pits, from the one farthest from their own store.
pub type Pits = [u64; 6];

/// A position of Kalah in which the near side has a turn to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Problem {
    pub rules: Rules,
    pub near: Pits,
    pub far: Pits,
    pub stores: [u64; 2],
    pub aim: Aim,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// These moves, which a lesson describes.
    Line(&'static [u64]),
    /// Any one of these pits.
    OneOf(&'static [u64]),
    /// This pit. After any other, the far side shows what it can do.
    Guard(u64),
    /// Any turn that wins on the spot.
    Win,
    /// This turn, the only one that wins against best play. It is judged once it is whole.
    Best(&'static [u64]),
}

/// A whole game against the computer, from a start with these pits a side and stones a pit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bout {
    pub rules: Rules,
    pub pits: u8,
    pub stones: u8,
}

impl Bout {
    pub fn start(self) -> Position {
        Position::start(self.rules, self.pits, self.stones).unwrap_or_default()
    }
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
        match self.aim {
            Aim::Line(pits) | Aim::Best(pits) => vec![line(pits)],
            Aim::OneOf(pits) => pits.chunks(1).map(line).collect(),
            Aim::Guard(pit) => vec![line(&[pit])],
            Aim::Win => {
                Turn::all(self.position()).filter(wins).map(|turn| turn.pits().collect()).collect()
            }
        }
    }
}
