use tchoukaillon::{Outcome, Pit, Row, Turn};
use tchoukaillon_stage::{Place, Plan, Position, Scene};

use super::sowing;
use crate::Showing;
use crate::player::{Control, Player, Track};

/// One turn on any small row, played by hand or from a list of moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StagedTurn {
    script: Script,
    player: Player,
    /// Which stone lies where, before any move.
    stones: Position,
}

/// Legal moves from a row. Those beyond the player's step are undone, or still to be played.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Script {
    start: Row,
    moves: Vec<Pit>,
}

impl Script {
    fn turn_at(&self, step: u64) -> Turn {
        let mut turn = Turn::new(self.start.clone());
        let _ = self.moves.iter().take(step as usize).try_for_each(|&pit| turn.sow(pit).map(drop));
        turn
    }
}

impl Track for Script {
    fn moves(&self) -> u64 {
        self.moves.len() as u64
    }

    fn parts(&self, step: u64) -> u64 {
        self.moves.get(step as usize).map_or(0, |&pit| self.turn_at(step).row().stones_in(pit))
    }
}

impl StagedTurn {
    /// A row on which these legal moves are already made.
    pub fn new(start: Row, moves: Vec<Pit>) -> Self {
        let counts = Pit::all().map(Place::from).zip(start.counts().iter().copied());
        let stones = Position::numbered(counts);
        Self { player: Player::at(moves.len() as u64), script: Script { start, moves }, stones }
    }

    /// The same game, played with stones that are already lying in its starting row.
    pub fn with_stones(self, stones: Position) -> Self {
        Self { stones, ..self }
    }

    pub fn start(&self) -> &Row {
        &self.script.start
    }

    pub fn player(&self) -> Player {
        self.player
    }

    /// The moves made, including one that is still on its way.
    pub fn moves(&self) -> &[Pit] {
        &self.script.moves[..self.player.step() as usize]
    }

    /// The turn after [`StagedTurn::moves`].
    pub fn turn(&self) -> Turn {
        self.script.turn_at(self.player.step())
    }

    /// The moves that the viewer has seen made.
    pub fn shown_step(&self) -> u64 {
        self.player.shown_step(&self.script)
    }

    pub fn shown_turn(&self) -> Turn {
        self.script.turn_at(self.shown_step())
    }

    /// The pit whose move is on its way, or half made.
    pub fn sowing(&self) -> Option<Pit> {
        let is_under_way = self.player.motion().is_some() || self.player.part() > 0;
        self.script.moves.get(self.player.staged_step() as usize).copied().filter(|_| is_under_way)
    }

    /// Whether the user can choose a pit now.
    pub fn awaits_move(&self) -> bool {
        self.player.part() == 0 && self.turn().outcome() == Outcome::Playing
    }

    /// The pits that have stones to sow, if the user can choose one now.
    pub fn pickable(&self) -> Vec<Place> {
        let (turn, awaits_move) = (self.turn(), self.awaits_move());
        let pits = Pit::all().zip(turn.row().counts());
        pits.filter(|&(_, &stones)| awaits_move && stones > 0).map(|(pit, _)| pit.into()).collect()
    }

    /// Sows a pit, and says whether that could be done.
    pub fn sow(&mut self, pit: Pit) -> bool {
        let is_legal = self.awaits_move() && self.turn().sow(pit).is_ok();
        if is_legal {
            self.script.moves.truncate(self.player.step() as usize);
            self.script.moves.push(pit);
            self.control(Control::Next);
        }
        is_legal
    }

    /// Plays these legal moves: on from here if the game has kept to them, or else from the start.
    pub fn play(&mut self, moves: Vec<Pit>) {
        let staged = self.player.step() as usize + usize::from(self.player.part() > 0);
        if !moves.starts_with(&self.script.moves[..staged]) {
            self.control(Control::Seek(0));
        }
        self.script.moves = moves;
        self.control(Control::Play);
    }

    pub fn control(&mut self, control: Control) {
        self.player.control(control, &self.script);
    }

    pub fn showing(&self) -> Showing {
        let Script { start, moves } = &self.script;
        let plan = Plan::row(start.counts().len() as u64, Place::STORE);
        let sow = |position: &Position, pit: Pit| {
            sowing::sow(pit, position.count(pit.into()), &plan, Place::STORE)
        };
        let made = &moves[..self.player.staged_step() as usize];
        let position = made.iter().fold(self.stones.clone(), |position, &pit| {
            let steps = sow(&position, pit);
            position.after(&steps)
        });
        let steps = self.sowing().map(|pit| sow(&position, pit)).unwrap_or_default();
        let overshoots = position.clone().after(&steps).count(Place::Past) > 0;
        let plan = if overshoots { plan.with_past() } else { plan };
        Showing::played(Scene { plan, is_cut_off: false, position, steps }, self.player)
    }
}
