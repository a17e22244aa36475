use tchoukaillon::Pit;
use tchoukaillon_kalah::{Game, Side, TurnSummary};
use tchoukaillon_stage::{Marks, Meaning, Place};

use super::playable::{Act, Playable, Standing};
use super::two_rows;
use crate::Showing;
use crate::course::{Problem, TurnGoal};
use crate::kalah::{self, StagedGame, place_of};
use crate::pages::learn::story::{Hint, Story};
use crate::saved::SavedAct;

/// One turn on two rows, played by hand.
#[derive(Clone, Debug, PartialEq)]
pub struct FindTurn {
    goal: TurnGoal,
    answers: Vec<Vec<Pit>>,
    staged: StagedGame,
    /// The pits that Restart took back, for Undo.
    restarted: Vec<Pit>,
    /// What the reader's last act has to say, until their next one.
    remark: Option<Story>,
}

impl FindTurn {
    pub(super) fn new(problem: Problem) -> Self {
        let staged = StagedGame::new(Game::new(problem.position()));
        Self {
            goal: problem.goal,
            answers: problem.answers(),
            staged,
            restarted: Vec::new(),
            remark: None,
        }
    }

    fn sown(&self) -> Vec<Pit> {
        two_rows::own_pits(self.staged.game())
    }

    /// Takes back any wrong moves, and gives the rest of a right turn.
    fn go_back_to_the_way(&mut self) -> Vec<Pit> {
        let sown = self.sown();
        let shared =
            |answer: &&Vec<Pit>| answer.iter().zip(&sown).take_while(|(a, b)| a == b).count();
        // Of equals, the first is the one that always sows the nearest ready pit.
        let Some(answer) = self.answers.iter().rev().max_by_key(shared) else { return Vec::new() };
        let made = shared(&answer);
        self.staged.truncate(made as u64);
        answer[made..].to_vec()
    }

    fn pick(&mut self, pit: Pit) {
        self.remark = two_rows::sow(&mut self.staged, pit);
        self.reply();
    }

    /// The far side moves only where that shows the point of the question.
    fn reply(&mut self) {
        if let (TurnGoal::Guard(_), Standing::Lost) | (TurnGoal::Wait(_), Standing::Won) =
            (self.goal, self.standing())
        {
            let reply =
                TurnSummary::new(self.staged.game().position()).map(|summary| summary.greedy);
            self.staged.play(reply.iter().flat_map(|turn| turn.pits()));
        }
    }

    fn undo(&mut self) {
        match two_rows::last_own_move(self.staged.game()) {
            Some(moves) => self.staged.truncate(moves as u64),
            None => {
                self.staged.play(self.restarted.drain(..));
                self.staged.truncate(self.staged.moves());
            }
        }
    }

    fn hint(&mut self) {
        let rest = self.go_back_to_the_way();
        let next = rest.first().and_then(|&pit| self.staged.position().play(pit).ok());
        self.remark = next.map(|next| Story::Hint(Hint::towards(next, rest.len() as u64)));
    }

    /// A lesson shows one move, and a puzzle its whole answer.
    fn show_me(&mut self) {
        let moves = if self.is_puzzle() { usize::MAX } else { 1 };
        let rest = self.go_back_to_the_way();
        self.staged.play(rest.into_iter().take(moves));
        self.reply();
    }

    /// What the far side has made of a move that did not guard.
    fn punished(&self) -> Story {
        match self.staged.game().moves().map(|played| u64::from(played.captured)).sum() {
            0 => Story::LetWin,
            stones => Story::LetCapture(stones),
        }
    }

    /// Why a whole turn that is not the best loses.
    fn outplayed(&self) -> Story {
        let (start, end) = (self.staged.game().start(), self.staged.game().position());
        let stored = (end.store(Side::Near) - start.store(Side::Near)).into();
        TurnSummary::new(end).map_or(Story::Ended(end), |reply| Story::Outplayed {
            stored,
            reply: reply.greedy.stored().into(),
        })
    }

    fn is_puzzle(&self) -> bool {
        matches!(self.goal, TurnGoal::Best(_))
    }
}

impl Playable for FindTurn {
    fn act(&mut self, act: Act) {
        self.remark.take_if(|_| !matches!(act, Act::Control(_)));
        match (act, self.standing()) {
            (Act::Control(control), _) => self.staged.control(control),
            (Act::Pick(pit), Standing::Open) => self.pick(pit),
            (Act::PickFarRow, Standing::Open) => self.remark = Some(Story::NotYours),
            (Act::Undo, _) => self.undo(),
            (Act::Hint, Standing::Open | Standing::Lost) => self.hint(),
            (Act::ShowMe, Standing::Open | Standing::Lost) => self.show_me(),
            _ => {}
        }
    }

    fn standing(&self) -> Standing {
        let sown = self.sown();
        let is_on_the_way = self.answers.iter().any(|answer| answer.starts_with(&sown));
        match self.staged.game().position().mover() {
            _ if self.answers.contains(&sown) => Standing::Won,
            Some(Side::Near) if is_on_the_way || self.is_puzzle() => Standing::Open,
            _ => Standing::Lost,
        }
    }

    fn is_moving(&self) -> bool {
        two_rows::is_moving(&self.staged)
    }

    fn saved_acts(&self) -> Vec<SavedAct> {
        self.sown().into_iter().map(SavedAct::pick).collect()
    }

    fn story(&self) -> Story {
        self.remark.clone().unwrap_or_else(|| match (self.staged.story(), self.standing()) {
            (kalah::Story::Start(_), _) if self.is_at_start() => Story::Asked,
            (story, _) if self.is_moving() => Story::Kalah(story),
            (_, Standing::Won) => Story::Told,
            (kalah::Story::Made(played, _), Standing::Lost) if played.side == Side::Far => {
                self.punished()
            }
            (kalah::Story::Made(played, _), Standing::Lost) if !self.is_puzzle() => {
                Story::Astray(played)
            }
            (_, Standing::Lost) => self.outplayed(),
            (story, Standing::Open) => Story::Kalah(story),
        })
    }

    fn showing(&self) -> Showing {
        self.staged.showing()
    }

    fn marks(&self) -> Marks {
        let marks = self.staged.marks();
        match self.story() {
            Story::Astray(played) => {
                Marks { rings: Meaning::Focus.rings([place_of(played.landing)]), ..marks }
            }
            _ => marks,
        }
    }

    fn pickable(&self) -> Option<Vec<Place>> {
        Some(
            two_rows::sowable(&self.staged).filter(|_| self.standing() == Standing::Open).collect(),
        )
    }

    fn is_at_start(&self) -> bool {
        self.staged.moves() == 0
    }

    fn can_undo(&self) -> bool {
        !(self.is_at_start() && self.restarted.is_empty())
    }

    fn restart(&mut self) {
        if !self.is_at_start() {
            self.restarted = self.sown();
        }
        self.remark = None;
        self.staged.truncate(0);
    }
}
