use tchoukaillon::{Landing, Order, Pit, Row};
use tchoukaillon_stage::{Marks, Meaning, Place};

use super::one_row::{places, story_of_move, tally};
use super::playable::{Act, Playable, Standing};
use crate::Showing;
use crate::course::SowGoal;
use crate::pages::learn::story::Story;
use crate::player::Control;
use crate::saved::SavedAct;
use crate::solitaire::{StagedTurn, trail};

/// Sowing by hand. It stops at the first wrong move, while its cause is still in sight.
#[derive(Clone, Debug, PartialEq)]
pub struct Sow {
    game: StagedTurn,
    goal: SowGoal,
    picked_empty: Option<Pit>,
}

impl Sow {
    pub(super) fn new(counts: &[u64], goal: SowGoal) -> Self {
        let row = Row::new(counts.iter().copied(), Order::StoreFirst).unwrap_or_default();
        Self { game: StagedTurn::new(row, Vec::new()), goal, picked_empty: None }
    }

    /// Makes one right move, in place of a wrong one if need be.
    fn show_me(&mut self) {
        let made = self.game.moves().len() - usize::from(self.standing() == Standing::Lost);
        self.game.control(Control::Seek(made as u64));
        self.game.play(self.game.start().best_line().into_iter().take(made + 1).collect());
    }

    /// The wrong move's story, once its last stone has landed.
    fn loss(&self) -> Option<Story> {
        let mistake = self.game.shown_turn().mistake()?;
        let pit = mistake.played;
        Some(match mistake.landing {
            Landing::Store => Story::Overfilled(mistake.better),
            Landing::Short(end) => {
                Story::Missed { pit, stones: pit.get() - end.get(), end: Some(end) }
            }
            Landing::Past(past) => Story::Missed { pit, stones: pit.get() + past, end: None },
        })
    }
}

impl Playable for Sow {
    fn act(&mut self, act: Act) {
        self.picked_empty.take_if(|_| !matches!(act, Act::Control(_)));
        match (act, self.standing()) {
            (Act::Pick(pit), Standing::Open) => {
                self.picked_empty = (!self.game.sow(pit)).then_some(pit);
            }
            (Act::Undo, Standing::Lost) => self.game.control(Control::Previous),
            (Act::ShowMe, Standing::Open | Standing::Lost) => self.show_me(),
            (Act::Control(control), _) => self.game.control(control),
            _ => {}
        }
    }

    fn standing(&self) -> Standing {
        let turn = self.game.turn();
        match self.goal {
            _ if self.game.moves().is_empty() => Standing::Open,
            SowGoal::AnyMove => Standing::Won,
            _ if turn.mistake().is_some() => Standing::Lost,
            SowGoal::Clear if turn.row().stones() > 0 => Standing::Open,
            SowGoal::ExtraTurn | SowGoal::Clear => Standing::Won,
        }
    }

    fn is_moving(&self) -> bool {
        self.game.shown_step() != self.game.player().step()
    }

    fn saved_acts(&self) -> Vec<SavedAct> {
        self.game.moves().iter().copied().map(SavedAct::pick).collect()
    }

    fn story(&self) -> Story {
        if let Some(pit) = self.picked_empty {
            return Story::Empty(pit);
        }
        story_of_move(&self.game).unwrap_or_else(|| match self.standing() {
            Standing::Won => Story::Told,
            Standing::Lost => self.loss().unwrap_or(Story::Asked),
            Standing::Open if self.game.moves().is_empty() => Story::Asked,
            Standing::Open => tally(&self.game),
        })
    }

    fn showing(&self) -> Showing {
        self.game.showing()
    }

    fn marks(&self) -> Marks {
        let scene = self.showing().scene;
        let (ringed, traced) = match self.story() {
            Story::Asked | Story::Empty(_) if self.goal == SowGoal::AnyMove => {
                (self.game.start().next_pit(), None)
            }
            Story::Ready(pit) => (Some(pit), Some((pit, pit.get()))),
            Story::Sowing(pit) => (None, Some((pit, scene.position.count(pit.into())))),
            Story::Missed { pit, stones, .. } => (None, Some((pit, stones))),
            Story::Overfilled(pit) => (None, Some((pit, pit.get() + 1))),
            _ => (None, None),
        };
        Marks {
            rings: Meaning::Focus.rings(ringed),
            trail: traced.and_then(|(pit, stones)| trail(pit, stones, &scene.plan)),
            ..Marks::default()
        }
    }

    fn pickable(&self) -> Option<Vec<Place>> {
        let (turn, is_open) = (self.game.turn(), self.standing() == Standing::Open);
        let pits = places(turn.row().counts().len() as u64).zip(turn.row().counts());
        Some(pits.filter(|&(_, &count)| is_open && count > 0).map(|(place, _)| place).collect())
    }
}
