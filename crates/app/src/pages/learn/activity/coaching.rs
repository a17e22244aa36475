use tchoukaillon::Pit;
use tchoukaillon_kalah::{Advice, Computer, Game, Habit, Level, Side};
use tchoukaillon_stage::{Marks, Place};

use super::{Act, Exercise, Story, Verdict, two_rows};
use crate::Showing;
use crate::course::Bout;
use crate::kalah::StagedGame;
use crate::saved::SavedAct;

/// One with which the habits win each bout. On three pits they do not with every seed.
const SEED: u32 = 1;

/// A game against the computer, with a word on the habits. To play it out is enough, won or lost.
#[derive(Clone, Debug, PartialEq)]
pub struct Coaching {
    staged: StagedGame,
    /// What the reader's last act has to say, until their next one.
    remark: Option<Story>,
}

impl Coaching {
    pub(super) fn new(bout: Bout) -> Self {
        Self { staged: StagedGame::new(Game::new(bout.start())), remark: None }
    }

    pub fn game(&self) -> &Game {
        self.staged.game()
    }

    /// The computer's reply depends only on the game so far, so the reader's own moves rebuild a game.
    fn sow(&mut self, pit: Pit) {
        let moves = self.staged.moves();
        self.remark = two_rows::sow(&mut self.staged, pit);
        let position = self.game().position();
        if self.staged.moves() > moves && position.mover() == Some(Side::Far) {
            let mut computer = Computer::new(position, Level::Gentle, SEED + moves as u32);
            computer.advance(Computer::BUDGET);
            self.staged.play(computer.turn().into_iter().flat_map(|turn| turn.pits()));
        }
    }

    fn advice(&self) -> Option<Advice> {
        Advice::at(self.game().position())
    }

    /// The habit that the reader's last move did not keep.
    fn missed(&self) -> Option<Habit> {
        let last = two_rows::last_own_move(self.game())?;
        let (played, advice) =
            (self.game().moves().nth(last)?, Advice::at(self.game().position_after(last))?);
        (!advice.pits.contains(&played.pit)).then_some(advice.habit)
    }
}

impl Exercise for Coaching {
    fn act(&mut self, act: Act) {
        self.remark.take_if(|_| !matches!(act, Act::Control(_)));
        match (act, self.verdict()) {
            (Act::Control(control), _) => self.staged.control(control),
            (Act::Pick(pit), Verdict::Open) => self.sow(pit),
            (Act::PickFarRow, Verdict::Open) => self.remark = Some(Story::NotYours),
            (Act::Undo, Verdict::Open) => {
                self.staged.truncate(two_rows::last_own_move(self.game()).unwrap_or(0) as u64);
            }
            (Act::ShowMe, Verdict::Open) => {
                let advised = self.advice().and_then(|advice| advice.pits.first().copied());
                advised.into_iter().for_each(|pit| self.sow(pit));
            }
            _ => {}
        }
    }

    fn verdict(&self) -> Verdict {
        self.game().position().outcome().map_or(Verdict::Open, |_| Verdict::Won)
    }

    fn is_moving(&self) -> bool {
        two_rows::is_moving(&self.staged)
    }

    fn saved_acts(&self) -> Vec<SavedAct> {
        two_rows::own_pits(self.game()).into_iter().map(SavedAct::pick).collect()
    }

    fn story(&self) -> Story {
        self.remark.clone().unwrap_or_else(|| match self.advice() {
            _ if self.is_moving() => Story::Kalah(self.staged.story()),
            _ if self.is_at_start() => Story::Asked,
            Some(Advice { habit, .. }) => {
                let goes_again =
                    self.game().moves().last().is_some_and(|played| played.side == Side::Near);
                Story::Coached { missed: self.missed(), goes_again, habit }
            }
            None => Story::Ended(self.game().position()),
        })
    }

    fn showing(&self) -> Showing {
        self.staged.showing()
    }

    fn marks(&self) -> Marks {
        self.staged.marks()
    }

    fn pickable(&self) -> Option<Vec<Place>> {
        Some(two_rows::sowable(&self.staged).collect())
    }

    fn is_at_start(&self) -> bool {
        self.staged.moves() == 0
    }

    fn can_undo(&self) -> bool {
        !self.is_at_start() && self.verdict() == Verdict::Open
    }
}
