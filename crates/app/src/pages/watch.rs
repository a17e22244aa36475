//! Watch: a winning board sows itself into the store.

use std::rc::Rc;

use tchoukaillon::{Board, Landing, Pit};
use tchoukaillon_jobs::Cache;
use tchoukaillon_stage::{Marks, Meaning, Place, Scene};

use crate::player::{Control, Player, Track};
use crate::route::WatchRoute;
use crate::solitaire::{WinningScene, ready_pits, ready_rings, trail};
use crate::{Shell, Showing};

#[derive(Clone, Debug, PartialEq)]
pub struct Watch {
    clearing: Clearing,
    player: Player,
    /// A pit that the user has picked, which is not the one to play.
    queried: Option<Pit>,
    /// The pit that Go to pit has brought into sight.
    sought: Option<Pit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Control(Control),
    Pick(Pit),
    GoTo(Option<Pit>),
}

/// What is true of the board at this instant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Story {
    NoStones,
    Ready {
        pit: Pit,
        is_last: bool,
    },
    /// One sentence stands through the whole of a played move, since more could not be read.
    Playing {
        pit: Pit,
        is_last: bool,
    },
    Sowing(Pit),
    HalfMade {
        pit: Pit,
        dropped: u64,
    },
    /// A move has ended in the store, and this many have now done so in a row.
    Again(u64),
    TakingBack(Pit),
    Cleared(u64),
    Empty(Pit),
    FallsShort {
        pit: Pit,
        stones: u64,
        lands_in: Pit,
    },
    /// The pit is ready, but sowing it would overfill a nearer one.
    Overfills {
        pit: Pit,
        nearer: Pit,
    },
}

/// The moves that clear a board.
#[derive(Clone, Debug, PartialEq)]
struct Clearing {
    start: Board,
    cache: Rc<Cache>,
}

impl Clearing {
    fn board_at(&self, step: u64) -> Board {
        Board::new(self.start.stones() - step)
    }

    fn pit_at(&self, step: u64) -> Option<Pit> {
        self.cache.first_move(self.board_at(step)).map(|first| first.pit)
    }
}

impl Track for Clearing {
    fn moves(&self) -> u64 {
        self.start.stones()
    }

    fn parts(&self, step: u64) -> u64 {
        self.pit_at(step).map_or(0, Pit::get)
    }
}

impl Watch {
    pub(super) fn open(WatchRoute { board, step, stone, pit }: WatchRoute, shell: &Shell) -> Self {
        let clearing = Clearing { start: board, cache: Rc::clone(&shell.cache) };
        Self { clearing, player: Player::within(step, stone), queried: None, sought: pit }
    }

    pub(super) fn reduce(&mut self, action: Action) {
        match action {
            Action::Control(control) => {
                self.queried.take_if(|_| !control.is_report());
                // Someone who taps the board wants to look at it.
                if control == Control::Hurry {
                    self.player.stop();
                }
                self.player.control(control, &self.clearing);
            }
            Action::Pick(pit) if self.clearing.pit_at(self.player.step()) == Some(pit) => {
                self.reduce(Action::Control(Control::Next));
            }
            Action::Pick(pit) => {
                self.player.stop();
                self.queried = Some(pit);
            }
            Action::GoTo(pit) => self.sought = pit,
        }
    }

    pub fn route(&self) -> WatchRoute {
        WatchRoute {
            board: self.clearing.start,
            step: self.player.step(),
            stone: self.player.part(),
            pit: self.sought,
        }
    }

    pub fn player(&self) -> Player {
        self.player
    }

    /// The winning board that is left after a number of moves.
    pub fn board_at(&self, step: u64) -> Board {
        self.clearing.board_at(step)
    }

    pub fn shown_step(&self) -> u64 {
        self.player.shown_step(&self.clearing)
    }

    pub fn showing(&self) -> Showing {
        let board = self.board_at(self.player.staged_step());
        let dropped = match self.player.motion() {
            Some(motion) => motion.from.min(motion.to),
            None => self.player.part().saturating_sub(1),
        };
        let first = self.clearing.cache.first_move(board);
        let scene = WinningScene { board, first, dropped, ..WinningScene::of(self.clearing.start) };
        Showing::played(scene.scene(), self.player)
    }

    /// The ready pits and the next move's hops, or those of a pit that is asked about or pointed at.
    pub fn marks(&self, showing: &Showing, pointed: Option<Pit>) -> Marks {
        let Showing { scene, .. } = showing;
        let next = self.clearing.pit_at(self.player.staged_step());
        let other = pointed.or(self.queried).filter(|_| self.is_at_rest());
        let hops = |pit: Pit| trail(pit, scene.position.count(pit.into()), &scene.plan);
        let mut marks = Marks {
            rings: ready_rings(scene, showing.steps(), next),
            lit: pointed.or(other).map(Place::from),
            trail: other.and_then(hops).or_else(|| hops(next?)),
            ..Marks::default()
        };
        if let Story::Overfills { pit, .. } = self.story()
            && other == Some(pit)
        {
            show_harm(&mut marks, scene, pit);
        }
        marks
    }

    pub fn story(&self) -> Story {
        let (step, moves) = (self.player.staged_step(), self.clearing.moves());
        let Some(pit) = self.clearing.pit_at(step) else {
            return if moves == 0 { Story::NoStones } else { Story::Cleared(moves) };
        };
        let is_last = step + 1 == moves;
        let ready = Story::Ready { pit, is_last };
        match (self.player.motion(), self.player.part()) {
            (Some(motion), _) if !motion.is_forward() => Story::TakingBack(pit),
            (Some(motion), _) => match motion.reached {
                Some(made) if made == pit.get() && is_last => Story::Cleared(moves),
                _ if self.player.is_playing() => Story::Playing { pit, is_last },
                None if motion.from == 0 => ready,
                Some(made) if made == pit.get() => Story::Again(step + 1),
                None | Some(_) => Story::Sowing(pit),
            },
            (None, 0) => self.queried.and_then(|other| self.why_not(other, pit)).unwrap_or(ready),
            (None, dropped) => Story::HalfMade { pit, dropped },
        }
    }

    /// How many moves in a row have ended in the store, while the last of them has just landed.
    pub fn chain(&self) -> Option<u64> {
        let motion = self.player.motion().filter(|motion| motion.is_forward())?;
        (self.shown_step() > motion.step).then_some(motion.step + 1)
    }

    fn is_at_rest(&self) -> bool {
        self.player.motion().is_none() && self.player.part() == 0
    }

    fn why_not(&self, pit: Pit, ready: Pit) -> Option<Story> {
        let stones = self.board_at(self.player.step()).stones_in(pit);
        match Landing::of(pit, stones) {
            _ if stones == 0 => Some(Story::Empty(pit)),
            Landing::Short(lands_in) => Some(Story::FallsShort { pit, stones, lands_in }),
            Landing::Store | Landing::Past(_) => {
                (pit != ready).then_some(Story::Overfills { pit, nearer: ready })
            }
        }
    }
}

/// Sowing a ready pit out of turn would drop a stone into each ready pit nearer the store.
fn show_harm(marks: &mut Marks, scene: &Scene, sown: Pit) {
    let nearer = ready_pits(scene, 0).into_iter().filter(|&pit| pit < sown);
    marks.rings.splice(..0, Meaning::Overfilled.rings(nearer));
    marks.trail.iter_mut().for_each(|trail| trail.is_good = false);
}
