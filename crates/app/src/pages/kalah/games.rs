//! The game that is being played, a line that branches from it, and the game that edits replaced.

use tchoukaillon_kalah::{Game, Pit, Position};

use crate::kalah::StagedGame;
use crate::player::Control;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Games {
    played: StagedGame,
    /// A copy that goes its own way from the step at which `played` stands.
    line: Option<Box<StagedGame>>,
    unedited: Option<Box<Unedited>>,
}

/// The game as it stood before a run of edits, which shares one history entry and one Undo.
#[derive(Clone, Debug, PartialEq)]
struct Unedited {
    game: Game,
    step: u64,
    /// The position that the first edit changed.
    position: Position,
}

impl Games {
    pub fn new(game: Game, step: u64) -> Self {
        let mut games = Self { played: StagedGame::new(game), line: None, unedited: None };
        games.control(Control::Seek(step));
        games
    }

    pub fn with_line(mut self, pits: &[Pit]) -> Self {
        if !pits.is_empty() {
            let line = self.branch();
            line.play(pits.iter().copied());
            line.control(Control::Seek(u64::MAX));
        }
        self
    }

    /// With this many stones dropped of the line's last move, or else of the game's next.
    pub fn at_stone(mut self, stone: u64) -> Self {
        match &mut self.line {
            _ if stone == 0 => {}
            Some(line) => line.rest_within(line.moves() - 1, stone),
            None => self.played.rest_within(self.played.player().step(), stone),
        }
        self
    }

    pub fn played(&self) -> &StagedGame {
        &self.played
    }

    /// The one that is on the board.
    pub fn staged(&self) -> &StagedGame {
        self.line.as_deref().unwrap_or(&self.played)
    }

    /// Keeps only this many of the game's moves.
    pub fn truncate(&mut self, moves: u64) {
        self.played.truncate(moves);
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

    /// The line, less any moves that have been stepped back through.
    pub fn shown_line(&self) -> Vec<Pit> {
        let (mut pits, player) = (self.line(), self.staged().player());
        if !player.is_playing() {
            let begun = player.step() + u64::from(player.part() > 0);
            pits.truncate((begun - self.played.player().step()) as usize);
        }
        pits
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

    pub fn with_edits_of(self, other: &Self) -> Self {
        Self { unedited: other.unedited.clone(), ..self }
    }

    pub fn is_edited(&self) -> bool {
        self.unedited.is_some()
    }

    /// Whether edits have taken the place of a game's moves.
    pub fn can_undo_edits(&self) -> bool {
        self.unedited.as_ref().is_some_and(|unedited| unedited.game.moves().len() > 0)
    }

    /// Starts a game from an edited position. What is changed back is as it was, moves and all.
    pub fn edit(&mut self, position: Position, edited: Position) {
        let (game, step) = (self.played.game().clone(), self.played.player().step());
        let unedited = self.unedited.take().unwrap_or(Box::new(Unedited { game, step, position }));
        *self = match unedited.position == edited {
            true => Self::new(unedited.game, unedited.step),
            false => Self { unedited: Some(unedited), ..Self::new(Game::new(edited), 0) },
        };
    }

    pub fn undo_edits(&mut self) {
        if let Some(unedited) = self.unedited.take() {
            *self = Self::new(unedited.game, unedited.step);
        }
    }

    /// The game itself, about to take moves, after which edits cannot be undone.
    pub fn continued(&mut self) -> &mut StagedGame {
        self.unedited = None;
        &mut self.played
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
