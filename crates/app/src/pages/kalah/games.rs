//! The game that is being played, and a line that branches from it.

use tchoukaillon_kalah::{Game, Pit};

use crate::kalah::StagedGame;
use crate::player::Control;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Games {
    played: StagedGame,
    /// A copy that goes its own way from the step at which `played` stands.
    line: Option<Box<StagedGame>>,
}

impl Games {
    pub fn new(game: Game, step: u64, line: &[Pit]) -> Self {
        let mut games = Self { played: StagedGame::new(game), line: None };
        games.control(Control::Seek(step));
        if !line.is_empty() {
            let staged = games.branch();
            staged.play(line.iter().copied());
            staged.control(Control::Seek(u64::MAX));
        }
        games
    }

    pub fn played(&self) -> &StagedGame {
        &self.played
    }

    /// The one that is on the board.
    pub fn staged(&self) -> &StagedGame {
        self.line.as_deref().unwrap_or(&self.played)
    }

    pub fn staged_mut(&mut self) -> &mut StagedGame {
        self.line.as_deref_mut().unwrap_or(&mut self.played)
    }

    pub fn has_line(&self) -> bool {
        self.line.is_some()
    }

    /// The pits sown since the line left the game.
    pub fn line(&self) -> Vec<Pit> {
        let shared = self.played.player().step() as usize;
        let moves = self.line.iter().flat_map(|line| line.game().moves().skip(shared));
        moves.map(|played| played.pit).collect()
    }

    /// The line, which starts here if there is none yet.
    pub fn branch(&mut self) -> &mut StagedGame {
        self.line.get_or_insert_with(|| {
            let line = self.played.clone();
            self.played.control(Control::Seek(line.player().step()));
            Box::new(line)
        })
    }

    pub fn leave_line(&mut self) {
        self.line = None;
    }

    /// Takes back the line's last move.
    pub fn shorten_line(&mut self) {
        let Some(line) = &mut self.line else { return };
        match line.player().step().saturating_sub(1) {
            kept if kept > self.played.player().step() => line.truncate(kept),
            _ => self.leave_line(),
        }
    }

    /// A line can be stepped through stone by stone. Any other control returns to the game.
    pub fn control(&mut self, control: Control) {
        let is_by_stone = matches!(control, Control::NextPart | Control::PreviousPart);
        if let Some(line) = self.line.as_mut().filter(|_| is_by_stone || control.is_report()) {
            line.control(control);
            if line.player().step() >= self.played.player().step() {
                return;
            }
        }
        self.leave_line();
        self.played.control(control);
    }
}
