use tchoukaillon::{Growth, Pit};

use super::playable::{Act, Playable, Standing};
use crate::Showing;
use crate::pages::learn::story::Story;
use crate::saved::SavedAct;
use crate::solitaire::WinningScene;

/// A slider over the number of pits.
#[derive(Clone, Debug, PartialEq)]
pub struct Slide {
    /// At each notch, a pit and the smallest board that uses it.
    pub notches: Vec<Growth>,
    notch: usize,
    farthest: usize,
}

impl Slide {
    pub(super) fn new(pits: &[u64]) -> Self {
        let notch = |&pit: &u64| Pit::new(pit).and_then(Growth::at);
        Self { notches: pits.iter().filter_map(notch).collect(), notch: 0, farthest: 0 }
    }

    pub fn notch(&self) -> usize {
        self.notch
    }

    pub fn here(&self) -> Growth {
        self.notches[self.notch]
    }

    /// The farthest notch that the reader has been to.
    pub fn farthest(&self) -> usize {
        self.farthest
    }

    pub fn last(&self) -> usize {
        self.notches.len() - 1
    }
}

impl Playable for Slide {
    fn act(&mut self, act: Act) {
        match act {
            Act::Choose(notch) => self.notch = notch.min(self.last() as u64) as usize,
            Act::ShowMe => self.notch = self.last(),
            _ => {}
        }
        self.farthest = self.farthest.max(self.notch);
    }

    fn standing(&self) -> Standing {
        if self.farthest == self.last() { Standing::Won } else { Standing::Open }
    }

    fn saved_acts(&self) -> Vec<SavedAct> {
        [self.farthest, self.notch].map(|notch| SavedAct::Choose(notch as u64)).into()
    }

    fn story(&self) -> Story {
        if self.standing() == Standing::Won { Story::Told } else { Story::Asked }
    }

    fn showing(&self) -> Showing {
        Showing::still(WinningScene::of(self.here().board).scene())
    }
}
