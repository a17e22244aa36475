use tchoukaillon::Pit;
use tchoukaillon_kalah::{
    Advice, Computer, Game, Habit, Level, Outcome, Position, Rules, Side, Turn,
};
use tchoukaillon_stage::{Marks, Meaning, Place};

use super::playable::{Act, Playable, Standing};
use super::two_rows;
use crate::Showing;
use crate::kalah::StagedGame;
use crate::pages::learn::story::Story;
use crate::saved::SavedAct;

/// One with which the habits win each game. On three pits they do not with every seed.
const SEED: u32 = 1;

/// A game against the computer, with a word on the habits. Only a win finishes it.
#[derive(Clone, Debug, PartialEq)]
pub struct PlayGame {
    staged: StagedGame,
    /// The habit that the reader's last move did not keep. Undo leaves no move to speak of.
    missed: Option<Habit>,
    /// What the reader's last act has to say, until their next one.
    remark: Option<Story>,
    /// Whether the pits that follow the habit are ringed, as they are after a loss or a draw.
    is_coached: bool,
}

impl PlayGame {
    pub(super) fn new(rules: Rules, pits: u8, stones: u8) -> Self {
        let start = Position::start(rules, pits, stones).unwrap_or_default();
        let staged = StagedGame::new(Game::new(start));
        Self { staged, missed: None, remark: None, is_coached: false }
    }

    pub fn game(&self) -> &Game {
        self.staged.game()
    }

    /// The computer's reply depends only on the game so far, so the reader's own moves rebuild a game.
    fn sow(&mut self, pit: Pit) {
        let (moves, before) = (self.staged.moves(), self.game().position());
        self.remark = two_rows::sow(&mut self.staged, pit);
        if self.staged.moves() == moves {
            return;
        }
        self.missed = missed_habit(before, pit);
        let position = self.game().position();
        if position.mover() == Some(Side::Far) {
            let mut computer = Computer::new(position, Level::Gentle, SEED + moves as u32);
            computer.advance(Computer::BUDGET);
            self.staged.play(computer.turn().into_iter().flat_map(|turn| turn.pits()));
        }
    }

    fn rematch(&mut self) {
        self.is_coached = self.standing() == Standing::Lost;
        self.missed = None;
        self.staged.truncate(0);
    }

    fn advice(&self) -> Option<Advice> {
        Advice::at(self.game().position())
    }
}

/// The habit that sowing this pit does not keep. It is no fault to break one that would lose at once.
fn missed_habit(position: Position, pit: Pit) -> Option<Habit> {
    let Advice { habit, pits } = Advice::at(position)?;
    let loses = |&pit: &Pit| lets_them_win(position, pit);
    let is_excused = pits.contains(&pit) || pits.iter().all(loses) && !loses(&pit);
    (!is_excused).then_some(habit)
}

/// Whether the far side has a winning reply to every turn that starts with this pit.
fn lets_them_win(position: Position, pit: Pit) -> bool {
    let is_lost = |end: Position| {
        end.sure_winner() == Some(Side::Far) || Turn::all(end).any(|reply| reply.wins())
    };
    Turn::all(position)
        .filter(|turn| turn.pits().next() == Some(pit))
        .all(|turn| is_lost(turn.end()))
}

impl Playable for PlayGame {
    fn act(&mut self, act: Act) {
        self.remark.take_if(|_| !matches!(act, Act::Control(_)));
        match (act, self.standing()) {
            (Act::Control(control), _) => self.staged.control(control),
            (Act::Pick(pit), Standing::Open) => self.sow(pit),
            (Act::PickFarRow, Standing::Open) => self.remark = Some(Story::NotYours),
            (Act::Undo, Standing::Open) => {
                self.missed = None;
                self.staged.truncate(two_rows::last_own_move(self.game()).unwrap_or(0) as u64);
            }
            (Act::ShowMe, Standing::Open) => {
                let advised = self.advice().and_then(|advice| advice.pits.first().copied());
                advised.into_iter().for_each(|pit| self.sow(pit));
            }
            (Act::Rematch, Standing::Won) | (Act::Rematch | Act::ShowMe, Standing::Lost) => {
                self.rematch();
            }
            (Act::Hint, Standing::Open) => self.is_coached = true,
            _ => {}
        }
    }

    fn standing(&self) -> Standing {
        match self.game().position().outcome() {
            None => Standing::Open,
            Some(Outcome::Won(Side::Near)) => Standing::Won,
            Some(Outcome::Won(Side::Far) | Outcome::Draw) => Standing::Lost,
        }
    }

    fn is_moving(&self) -> bool {
        two_rows::is_moving(&self.staged)
    }

    fn saved_acts(&self) -> Vec<SavedAct> {
        let picks = two_rows::own_pits(self.game()).into_iter().map(SavedAct::pick);
        self.is_coached.then_some(SavedAct::Coached).into_iter().chain(picks).collect()
    }

    fn story(&self) -> Story {
        let goes_again = self.game().moves().last().is_some_and(|played| played.side == Side::Near);
        self.remark.clone().unwrap_or_else(|| match self.advice() {
            _ if self.is_moving() => Story::Kalah(self.staged.story()),
            _ if self.is_at_start() && self.is_coached => Story::Rematch,
            _ if self.is_at_start() => Story::Asked,
            // Beside a single pit, blame for the move before would seem to be for this one.
            Some(_) if self.game().position().playable().count() == 1 => {
                Story::OnlyMove { goes_again }
            }
            Some(Advice { habit, .. }) => Story::Coached { missed: self.missed, goes_again, habit },
            None => Story::Ended(self.game().position()),
        })
    }

    fn showing(&self) -> Showing {
        self.staged.showing()
    }

    fn marks(&self) -> Marks {
        let marks = self.staged.marks();
        match self.advice().filter(|_| self.is_coached && !self.is_moving()) {
            Some(Advice { pits, .. }) => {
                Marks { rings: Meaning::Hint.rings(pits.into_iter().take(1)), ..marks }
            }
            None => marks,
        }
    }

    fn pickable(&self) -> Option<Vec<Place>> {
        Some(two_rows::sowable(&self.staged).collect())
    }

    fn is_at_start(&self) -> bool {
        self.staged.moves() == 0
    }

    fn can_undo(&self) -> bool {
        !self.is_at_start() && self.standing() == Standing::Open
    }
}
