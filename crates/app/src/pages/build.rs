//! Build: a winning board grows backwards.

use std::rc::Rc;

use tchoukaillon::{Board, FirstMove, Pit};
use tchoukaillon_jobs::Cache;
use tchoukaillon_stage::{FEWEST_PITS, MOST_PITS, Marks, Meaning, Place};

use crate::player::{Control, Motion, Player, Track};
use crate::solitaire::WinningScene;
use crate::{Notice, Shell, Showing};

#[derive(Clone, Debug, PartialEq)]
pub struct Build {
    growth: Growth,
    opened_at: Board,
    /// Its step is the stone count.
    player: Player,
    asks_first: bool,
    /// The pit that the user has picked as the next to fill.
    guess: Option<Pit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Control(Control),
    Pick(Pit),
    AskFirst(bool),
}

/// What is true of the board at this instant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Story {
    Largest,
    Asking,
    /// This pit is the next to fill. It is new if no pit in use is empty.
    ToFill {
        pit: Pit,
        is_new: bool,
    },
    Right(Pit),
    NotEmpty {
        guess: Pit,
        pit: Pit,
    },
    NotNearest {
        guess: Pit,
        pit: Pit,
    },
    Filling(Pit),
    Emptying(Pit),
}

/// The move from each count to the next is the larger board's first move, backwards.
#[derive(Clone, Debug, PartialEq)]
struct Growth(Rc<Cache>);

impl Growth {
    fn move_from(&self, stones: u64) -> Option<FirstMove> {
        self.0.first_move(Board::new(stones).grown()?)
    }
}

impl Track for Growth {
    fn moves(&self) -> u64 {
        Board::MAX.stones()
    }

    fn parts(&self, stones: u64) -> u64 {
        self.move_from(stones).map_or(0, |first| first.pit.get())
    }
}

impl Build {
    pub(super) fn open(board: Board, shell: &Shell) -> Self {
        let growth = Growth(Rc::clone(&shell.cache));
        Self {
            growth,
            opened_at: board,
            player: Player::at(board.stones()),
            asks_first: shell.settings.asks_first,
            guess: None,
        }
    }

    pub(super) fn reduce(&mut self, action: Action, shell: &mut Shell) {
        match action {
            Action::Control(control) => self.control(control, shell),
            Action::Pick(pit)
                if self.is_revealed() && self.pit_from(self.player.step()) == Some(pit) =>
            {
                self.control(Control::Next, shell);
            }
            Action::Pick(pit) => {
                self.player.stop();
                self.guess = Some(pit);
            }
            Action::AskFirst(is_on) => {
                (self.asks_first, shell.settings.asks_first, self.guess) = (is_on, is_on, None);
            }
        }
    }

    fn control(&mut self, control: Control, shell: &mut Shell) {
        let is_playing = self.player.is_playing();
        let goes_on = match control {
            // A board is never left half built.
            Control::Pause => return self.player.stop(),
            Control::Toggle if is_playing => return self.player.stop(),
            // Someone who taps the board wants to look at it.
            Control::Hurry | Control::Settle => {
                self.player.stop();
                false
            }
            Control::Play | Control::Toggle | Control::Next | Control::NextPart => true,
            Control::Ended(_) => is_playing,
            Control::Previous | Control::PreviousPart | Control::Seek(_) | Control::Reached(..) => {
                false
            }
        };
        if goes_on && self.board() == Board::MAX {
            shell.notify(Notice::AtLimit);
            self.player.stop();
            if !control.is_report() {
                return;
            }
        }
        self.guess.take_if(|_| !control.is_report());
        let control = match control {
            Control::NextPart => Control::Next,
            Control::PreviousPart => Control::Previous,
            Control::Reached(id, parts) => Control::Reached(id, self.backwards(parts)),
            control => control,
        };
        self.player.control(control, &self.growth);
    }

    pub fn board(&self) -> Board {
        Board::new(self.player.step())
    }

    /// The board that the viewer has seen built: the old one, until its motion is over.
    pub fn shown_board(&self) -> Board {
        let is_shrinking = self.player.motion().is_some_and(|motion| !motion.is_forward());
        Board::new(self.player.staged_step() + u64::from(is_shrinking))
    }

    pub fn opened_at(&self) -> Board {
        self.opened_at
    }

    pub fn player(&self) -> Player {
        self.player
    }

    pub fn asks_first(&self) -> bool {
        self.asks_first
    }

    /// With Ask first on, the next question is asked only once the stones are still.
    /// Otherwise there is no limit.
    pub fn pickable(&self) -> Option<Vec<Place>> {
        (self.asks_first && self.player.motion().is_some()).then(Vec::new)
    }

    pub fn showing(&self) -> Showing {
        let smaller = Board::new(self.player.staged_step());
        // One pit to spare, so that there is always an empty one to pick.
        let pits = smaller.counts().take(MOST_PITS as usize).count() as u64 + 1;
        let still = WinningScene { board: smaller, since: None, first: None, pits, dropped: 0 };
        let Some(board) = smaller.grown().filter(|_| self.is_revealed()) else {
            return Showing::still(still.scene());
        };
        let scene = WinningScene { board, first: self.growth.move_from(smaller.stones()), ..still };
        let reversed = |motion: Motion| Motion {
            from: self.backwards(motion.from),
            to: self.backwards(motion.to),
            reached: motion.reached.map(|parts| self.backwards(parts)),
            ..motion
        };
        let motion = self.player.motion().map(reversed);
        Showing { made: self.backwards(0), motion, ..Showing::still(scene.scene()) }
    }

    pub fn marks(&self, pointed: Option<Pit>) -> Marks {
        let to_fill = self.pit_from(self.player.staged_step()).filter(|_| self.is_revealed());
        let lit = pointed.or(self.guess).map(Place::from);
        Marks { rings: Meaning::ToFill.rings(to_fill), lit, ..Marks::default() }
    }

    pub fn story(&self) -> Story {
        let Some(first) = self.growth.move_from(self.player.staged_step()) else {
            return Story::Largest;
        };
        let pit = first.pit;
        // The first six pits are always there to see, so they are empty before they are new.
        let to_fill = Story::ToFill { pit, is_new: first.opens_pit() && pit.get() > FEWEST_PITS };
        match (self.player.motion(), self.guess) {
            (Some(motion), _) if !motion.is_forward() => Story::Emptying(pit),
            (Some(motion), _) => motion.reached.map_or(to_fill, |_| Story::Filling(pit)),
            (None, Some(guess)) if guess == pit => Story::Right(pit),
            (None, Some(guess)) if self.board().stones_in(guess) > 0 => {
                Story::NotEmpty { guess, pit }
            }
            (None, Some(guess)) => Story::NotNearest { guess, pit },
            (None, None) if self.asks_first => Story::Asking,
            (None, None) => to_fill,
        }
    }

    fn pit_from(&self, stones: u64) -> Option<Pit> {
        self.growth.move_from(stones).map(|first| first.pit)
    }

    fn is_revealed(&self) -> bool {
        !self.asks_first || self.guess.is_some() || self.player.motion().is_some()
    }

    /// Turns parts of the sowing into parts of the building, or those back again.
    fn backwards(&self, parts: u64) -> u64 {
        self.growth.parts(self.player.staged_step()).saturating_sub(parts)
    }
}
