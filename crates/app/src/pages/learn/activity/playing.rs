use tchoukaillon::Pit;
use tchoukaillon_kalah::{Game, Glance, Hollow, Side};
use tchoukaillon_stage::{Marks, Meaning, Place};

use super::{Act, Exercise, Story, Verdict};
use crate::Showing;
use crate::course::{Aim, Problem};
use crate::kalah::{self, StagedGame, place_of};
use crate::pages::learn::Hint;
use crate::saved::Deed;

/// One turn on two rows, played by hand.
#[derive(Clone, Debug, PartialEq)]
pub struct Playing {
    aim: Aim,
    answers: Vec<Vec<Pit>>,
    staged: StagedGame,
    /// The pits that Restart took back, for Undo.
    restarted: Vec<Pit>,
    /// What the reader's last act has to say, until their next one.
    remark: Option<Story>,
}

impl Playing {
    pub(super) fn new(problem: Problem) -> Self {
        let staged = StagedGame::new(Game::new(problem.position()));
        Self {
            aim: problem.aim,
            answers: problem.answers(),
            staged,
            restarted: Vec::new(),
            remark: None,
        }
    }

    fn sown(&self) -> Vec<Pit> {
        self.staged.game().moves().map(|played| played.pit).collect()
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
        let hollow = Hollow::Pit(Side::Near, pit);
        let is_empty = self.staged.position().playable().all(|other| other != pit);
        self.remark = is_empty.then_some(Story::Empty(pit));
        self.staged.sow(hollow);
    }

    fn undo(&mut self) {
        match self.staged.moves().checked_sub(1) {
            Some(moves) => self.staged.truncate(moves),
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
    }

    /// Why a whole turn that is not the best loses.
    fn outplayed(&self) -> Story {
        let (start, end) = (self.staged.game().start(), self.staged.game().position());
        let stored = (end.store(Side::Near) - start.store(Side::Near)).into();
        Glance::new(end).map_or(Story::Beaten(end), |reply| Story::Outplayed {
            stored,
            reply: reply.greedy.stored().into(),
        })
    }

    fn is_puzzle(&self) -> bool {
        matches!(self.aim, Aim::Best(_))
    }
}

impl Exercise for Playing {
    fn act(&mut self, act: Act) {
        self.remark.take_if(|_| !matches!(act, Act::Control(_)));
        match (act, self.verdict()) {
            (Act::Control(control), _) => self.staged.control(control),
            (Act::Pick(pit), Verdict::Open) => self.pick(pit),
            (Act::PickFarRow, Verdict::Open) => self.remark = Some(Story::NotYours),
            (Act::Undo, _) => self.undo(),
            (Act::Hint, Verdict::Open | Verdict::Lost) => self.hint(),
            (Act::ShowMe, Verdict::Open | Verdict::Lost) => self.show_me(),
            _ => {}
        }
    }

    fn verdict(&self) -> Verdict {
        let sown = self.sown();
        let is_on_the_way = self.answers.iter().any(|answer| answer.starts_with(&sown));
        match self.staged.game().position().mover() {
            _ if self.answers.contains(&sown) => Verdict::Won,
            Some(Side::Near) if is_on_the_way || self.is_puzzle() => Verdict::Open,
            _ => Verdict::Lost,
        }
    }

    fn is_moving(&self) -> bool {
        self.staged.shown_step() < self.staged.moves()
    }

    fn deeds(&self) -> Vec<Deed> {
        self.sown().into_iter().map(Deed::pick).collect()
    }

    fn story(&self) -> Story {
        self.remark.clone().unwrap_or_else(|| match (self.staged.story(), self.verdict()) {
            (kalah::Story::Start(_), _) if self.is_at_start() => Story::Asked,
            (story, _) if self.is_moving() => Story::Kalah(story),
            (_, Verdict::Won) => Story::Told,
            (kalah::Story::Made(played, _), Verdict::Lost) if !self.is_puzzle() => {
                Story::Astray(played)
            }
            (_, Verdict::Lost) => self.outplayed(),
            (story, Verdict::Open) => Story::Kalah(story),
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
        let pits = self.staged.position().playable().filter(|_| self.verdict() == Verdict::Open);
        Some(pits.map(Place::from).collect())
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
