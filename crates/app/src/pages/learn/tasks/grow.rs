use std::iter;

use tchoukaillon::{Board, Pit};
use tchoukaillon_stage::{FEWEST_PITS, Marks, Place, Scene, Step};

use super::one_row::{places, with_stone_moved};
use super::playable::{Act, Playable, Standing, State};
use crate::Showing;
use crate::pages::learn::story::Story;
use crate::player::{Control, Player, Track};
use crate::saved::SavedAct;
use crate::solitaire::{WinningScene, trail};

/// Building backwards by hand. Any pit can be tried, so that a wrong one is seen to fail.
#[derive(Clone, Debug, PartialEq)]
pub struct Grow {
    from: Board,
    to: Board,
    /// The board before `filled` was filled.
    board: Board,
    filled: Option<Pit>,
    /// Plays a sowing of `filled`, backwards.
    player: Player,
}

impl Track for Scene {
    fn moves(&self) -> u64 {
        1
    }

    fn parts(&self, _: u64) -> u64 {
        self.parts()
    }
}

impl Grow {
    pub(super) fn new(from: Board, to: Board) -> Self {
        Self { from, to, board: from, filled: None, player: Player::default() }
    }

    fn is_misfilled(&self) -> bool {
        self.filled.is_some_and(|pit| pit != self.board.nearest_empty_pit())
    }

    /// The largest board built so far.
    fn built(&self) -> Board {
        Board::new(self.board.stones() + u64::from(self.filled.is_some() && !self.is_misfilled()))
    }

    fn fill(&mut self, pit: Pit) {
        (self.board, self.filled) = (self.built(), Some(pit));
        let scene = self.scene();
        self.player.control(Control::Seek(1), &scene);
        self.player.control(Control::Previous, &scene);
    }

    /// Fills a pit of the same board as the last time, even if that was right.
    pub(super) fn fill_instead(&mut self, pit: Pit) {
        self.filled = None;
        self.fill(pit);
    }

    fn pits(&self) -> u64 {
        self.to.pit_count().max(FEWEST_PITS)
    }

    /// The row with the pit filled, and the steps that would put its stones back.
    fn scene(&self) -> Scene {
        let (board, since) = (self.board, Some(self.to));
        let scene =
            WinningScene { board, since, first: None, pits: self.pits(), dropped: 0 }.scene();
        let Some(pit) = self.filled else { return scene };
        let way = iter::once(Place::STORE).chain(places(pit.get() - 1));
        let givers: Vec<Place> = way.filter(|&place| scene.position.count(place) > 0).collect();
        let own = iter::repeat_n(Place::from(pit), board.stones_in(pit) as usize);
        let drops = givers.iter().rev().copied().chain(own).map(Step::drop);
        let give = |position, &giver: &Place| with_stone_moved(position, giver, pit.into());
        Scene {
            steps: iter::once(Step::Lift(pit.into())).chain(drops).collect(),
            position: givers.iter().fold(scene.position.clone(), give),
            ..scene
        }
    }
}

impl Playable for Grow {
    fn act(&mut self, act: Act) {
        match (act, self.standing()) {
            (Act::Pick(pit), Standing::Open) if pit.get() <= self.pits() => self.fill(pit),
            (Act::ShowMe, Standing::Open | Standing::Lost) => {
                self.fill(self.built().nearest_empty_pit())
            }
            (Act::Undo, Standing::Lost) => {
                self.filled = None;
                self.player.control(Control::Seek(0), &self.scene());
            }
            (Act::Control(control), _) => self.player.control(control, &self.scene()),
            _ => {}
        }
    }

    fn standing(&self) -> Standing {
        match self.built() {
            _ if self.is_misfilled() => Standing::Lost,
            built if built == self.to => Standing::Won,
            _ => Standing::Open,
        }
    }

    fn is_moving(&self) -> bool {
        self.player.motion().is_some()
    }

    fn saved_acts(&self) -> Vec<SavedAct> {
        let boards = (self.from.stones()..self.board.stones()).map(Board::new);
        boards
            .map(|board| board.nearest_empty_pit())
            .chain(self.filled)
            .map(SavedAct::pick)
            .collect()
    }

    fn story(&self) -> Story {
        match (self.filled, self.state()) {
            (Some(pit), State::Moving(_)) => Story::Filling(pit),
            (Some(pit), State::Settled(Standing::Lost)) => {
                let stones = self.scene().position.count(pit.into());
                Story::Misfilled { pit, stones, was_empty: self.board.stones_in(pit) == 0 }
            }
            (_, State::Settled(Standing::Won)) => Story::Told,
            _ if self.built() == self.from => Story::Asked,
            _ => Story::Grown(self.built()),
        }
    }

    fn showing(&self) -> Showing {
        Showing::played(self.scene(), self.player)
    }

    /// Once a pit is filled, its hops show whether it could be sown into the store.
    fn marks(&self) -> Marks {
        let Scene { plan, position, .. } = self.scene();
        let filled = self.filled.filter(|_| self.player.motion().is_none());
        let trail = filled.and_then(|pit| trail(pit, position.count(pit.into()), &plan));
        Marks { trail, ..Marks::default() }
    }

    fn pickable(&self) -> Option<Vec<Place>> {
        Some(
            places(self.pits())
                .filter(|_| self.state() == State::Settled(Standing::Open))
                .collect(),
        )
    }
}
