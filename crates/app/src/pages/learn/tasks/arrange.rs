use std::cmp::Ordering;

use tchoukaillon::{Board, Order, Pit, Row};
use tchoukaillon_stage::{FEWEST_PITS, Marks, Meaning, Place, Plan, Position, Scene};

use super::one_row::{places, story_of_move, tally, with_stone_moved};
use super::playable::{Act, Playable, Standing};
use crate::Showing;
use crate::course::Arrangement;
use crate::pages::learn::story::{Hint, Story};
use crate::saved::SavedAct;
use crate::solitaire::{Chain, StagedTurn};

/// More stones than any puzzle's covered pits can hold.
const SUPPLY: u64 = 100;

/// A puzzle: stones are put in their pits, and then the row is played to see whether it clears.
#[derive(Clone, Debug, PartialEq)]
pub struct Arrange {
    answer: Board,
    arrangement: Arrangement,
    start: Draft,
    /// The draft after each change, for Undo.
    drafts: Vec<Draft>,
    /// What the reader's last act has to say, until their next one.
    remark: Option<Story>,
    trial: Option<Box<StagedTurn>>,
}

#[derive(Clone, Debug, PartialEq)]
struct Draft {
    plan: Plan,
    position: Position,
    /// The hidden pits that the reader has not yet touched.
    covered: Vec<Place>,
}

impl Draft {
    fn moved(mut self, from: Place, to: Place) -> Self {
        self.covered.retain(|place| ![from, to].contains(place));
        Self { position: with_stone_moved(self.position, from, to), ..self }
    }

    fn count(&self, pit: Pit) -> u64 {
        self.position.count(pit.into())
    }

    fn row(&self) -> Row {
        let counts = self.plan.pits().into_iter().map(|pit| self.count(pit));
        Row::new(counts, Order::FarFirst).unwrap_or_default()
    }
}

/// Where the stones that are not yet placed lie. Their number would give hidden pits away.
fn source(arrangement: Arrangement) -> Place {
    if matches!(arrangement, Arrangement::Hidden(_)) { Place::Supply } else { Place::STORE }
}

impl Arrange {
    pub(super) fn new(answer: Board, arrangement: Arrangement) -> Self {
        let row = arrangement.start(answer);
        let pits = (row.counts().len() as u64).max(FEWEST_PITS);
        let spare = match source(arrangement) {
            Place::Supply => (Place::Supply, SUPPLY),
            store => (store, answer.stones() - row.stones()),
        };
        let counts = places(pits).zip(row.counts().iter().copied());
        let start = Draft {
            plan: Plan::row(pits, source(arrangement)),
            position: Position::numbered(counts.chain([spare])),
            covered: places(pits)
                .filter(|place| place.pit().is_some_and(|pit| arrangement.hides(pit)))
                .collect(),
        };
        Self { answer, arrangement, start, drafts: Vec::new(), remark: None, trial: None }
    }

    pub fn plan(&self) -> &Plan {
        &self.start.plan
    }

    /// Whether stones are put into this pit, and taken out, one at a time.
    pub fn is_adjustable(&self, pit: Pit) -> bool {
        self.arrangement == Arrangement::Empty || self.arrangement.hides(pit)
    }

    pub fn can_take_from(&self, pit: Pit) -> bool {
        let draft = self.draft();
        let has_any = draft.count(pit) > 0 || draft.covered.contains(&pit.into());
        self.trial.is_none() && self.is_adjustable(pit) && has_any
    }

    /// Whether the reader says when the row is played. A stray stone's move is played at once.
    pub fn awaits_check(&self) -> bool {
        self.trial.is_none() && !self.is_stray()
    }

    pub fn can_check(&self) -> bool {
        self.awaits_check() && self.to_place() == 0
    }

    fn draft(&self) -> &Draft {
        self.drafts.last().unwrap_or(&self.start)
    }

    fn is_stray(&self) -> bool {
        matches!(self.arrangement, Arrangement::Stray { .. })
    }

    fn lifted(&self) -> Option<Pit> {
        if let Some(Story::Lifted(pit)) = self.remark { Some(pit) } else { None }
    }

    fn to_place(&self) -> u64 {
        self.draft().position.count(Place::STORE)
    }

    fn change_to(&mut self, draft: Draft) {
        if draft != *self.draft() {
            self.drafts.push(draft);
        }
    }

    fn move_stone(&mut self, from: Place, to: Place) {
        self.change_to(self.draft().clone().moved(from, to));
    }

    fn pick(&mut self, pit: Pit, lifted: Option<Pit>) {
        match lifted {
            _ if self.is_adjustable(pit) => self.move_stone(source(self.arrangement), pit.into()),
            _ if !self.is_stray() => {}
            Some(from) if from == pit => {}
            Some(from) => {
                self.move_stone(from.into(), pit.into());
                self.play();
            }
            None if self.draft().count(pit) == 0 => self.remark = Some(Story::Empty(pit)),
            None => self.remark = Some(Story::Lifted(pit)),
        }
    }

    fn play(&mut self) {
        let (row, position) = (self.draft().row(), self.draft().position.clone());
        let mut game = StagedTurn::new(row.clone(), Vec::new()).with_stones(position);
        game.play(row.best_line());
        self.trial = Some(Box::new(game));
    }

    /// Ends a trial. The stray stone goes back too, since only one may be moved.
    fn withdraw(&mut self) {
        if self.trial.take().is_some() && self.is_stray() {
            self.drafts.clear();
        }
    }

    fn show_answer(&mut self) {
        let (answer, source) = (self.answer, source(self.arrangement));
        let mut draft = Draft { covered: Vec::new(), ..self.draft().clone() };
        for pit in self.plan().pits() {
            let extra = draft.count(pit).saturating_sub(answer.stones_in(pit));
            draft = (0..extra).fold(draft, |draft, _| draft.moved(pit.into(), source));
        }
        for pit in self.plan().pits() {
            let missing = answer.stones_in(pit) - draft.count(pit);
            draft = (0..missing).fold(draft, |draft, _| draft.moved(source, pit.into()));
        }
        self.change_to(draft);
    }

    /// With the total known, reasoning starts at the store. Without it, at the far end.
    fn hint(&self) -> Hint {
        let draft = self.draft();
        let is_unsettled = |&pit: &Pit| {
            draft.count(pit) != self.answer.stones_in(pit) || draft.covered.contains(&pit.into())
        };
        let mut unsettled = self.plan().pits().into_iter().filter(is_unsettled);
        let beyond = |pit: Pit| self.answer.counts().skip(pit.get() as usize).sum();
        let hint = match self.arrangement {
            Arrangement::Hidden(_) => unsettled.next().map(|pit| Hint::inwards(pit, beyond(pit))),
            Arrangement::Empty | Arrangement::Stray { .. } => unsettled
                .next_back()
                .map(|pit| Hint::outwards(pit, self.answer.stones_in(pit) + beyond(pit))),
        };
        hint.unwrap_or(Hint::Complete)
    }
}

impl Playable for Arrange {
    fn act(&mut self, act: Act) {
        let lifted = self.lifted();
        self.remark.take_if(|_| !matches!(act, Act::Control(_)));
        match (act, self.standing()) {
            (Act::Control(control), _) => {
                self.trial.iter_mut().for_each(|game| game.control(control))
            }
            (Act::Undo, _) if lifted.is_some() => {}
            (Act::Undo, Standing::Lost | Standing::Won) => self.withdraw(),
            (Act::Undo, _) => drop(self.drafts.pop()),
            (Act::Pick(pit), Standing::Open) if self.plan().pits().contains(&pit) => {
                self.pick(pit, lifted)
            }
            (Act::TakeFrom(pit), _) if self.can_take_from(pit) => {
                self.move_stone(pit.into(), source(self.arrangement));
            }
            (Act::Check, Standing::Open) if self.can_check() => self.play(),
            (Act::Hint, Standing::Open | Standing::Lost) => {
                self.withdraw();
                self.remark = Some(Story::Hint(self.hint()));
            }
            (Act::ShowMe, Standing::Open | Standing::Lost) => {
                self.withdraw();
                self.show_answer();
                self.play();
            }
            _ => {}
        }
    }

    fn standing(&self) -> Standing {
        match &self.trial {
            None => Standing::Open,
            Some(game) if game.start().winning_board() == Some(self.answer) => Standing::Won,
            Some(_) => Standing::Lost,
        }
    }

    fn is_moving(&self) -> bool {
        self.trial.as_ref().is_some_and(|game| game.shown_turn().row().next_pit().is_some())
    }

    fn saved_acts(&self) -> Vec<SavedAct> {
        let (draft, pits) = (self.draft(), self.plan().pits());
        if self.is_stray() {
            let changed =
                |by| pits.iter().find(|&&pit| draft.count(pit).cmp(&self.start.count(pit)) == by);
            let moved = [Ordering::Less, Ordering::Greater].into_iter().filter_map(changed);
            return moved.copied().chain(self.lifted()).map(SavedAct::pick).collect();
        }
        let fill = |&pit: &Pit| match draft.count(pit) - self.start.count(pit) {
            0 if self.arrangement.hides(pit) && !draft.covered.contains(&pit.into()) => {
                vec![SavedAct::Take(pit.get())]
            }
            stones => vec![SavedAct::pick(pit); stones as usize],
        };
        pits.iter().flat_map(fill).chain(self.trial.is_some().then_some(SavedAct::Check)).collect()
    }

    fn is_rearranged(&self) -> bool {
        self.awaits_check() && self.can_undo()
    }

    fn story(&self) -> Story {
        let Some(game) = &self.trial else {
            return self.remark.clone().unwrap_or(match self.to_place() {
                _ if self.arrangement != Arrangement::Empty || self.is_at_start() => Story::Asked,
                0 => Story::AllPlaced,
                stones => Story::ToPlace(stones),
            });
        };
        story_of_move(game).unwrap_or_else(|| match self.standing() {
            _ if self.is_moving() => tally(game),
            Standing::Won => Story::Told,
            Standing::Open | Standing::Lost => Story::Stuck(Chain::of(game.start())),
        })
    }

    fn showing(&self) -> Showing {
        let Draft { plan, position, .. } = self.draft().clone();
        self.trial
            .as_deref()
            .map_or_else(|| Showing::still(Scene::still(plan, position)), StagedTurn::showing)
    }

    fn marks(&self) -> Marks {
        let ringed = match self.story() {
            Story::Ready(pit) | Story::Lifted(pit) => Some(pit),
            Story::Hint(hint) => hint.pit(),
            _ => None,
        };
        let covered = if self.trial.is_none() { self.draft().covered.clone() } else { Vec::new() };
        Marks { rings: Meaning::Focus.rings(ringed), covered, ..Marks::default() }
    }

    fn pickable(&self) -> Option<Vec<Place>> {
        let has_spare = self.draft().position.count(source(self.arrangement)) > 0;
        let can_pick = |&pit: &Pit| match self.arrangement {
            _ if self.trial.is_some() => false,
            Arrangement::Stray { .. } => self.lifted().is_some() || self.draft().count(pit) > 0,
            Arrangement::Empty | Arrangement::Hidden(_) => has_spare && self.is_adjustable(pit),
        };
        Some(self.plan().pits().into_iter().filter(can_pick).map(Place::from).collect())
    }

    fn is_at_start(&self) -> bool {
        self.trial.is_none() && *self.draft() == self.start
    }

    fn can_undo(&self) -> bool {
        self.trial.is_some() || self.lifted().is_some() || !self.drafts.is_empty()
    }

    fn restart(&mut self) {
        self.withdraw();
        self.remark = None;
        self.change_to(self.start.clone());
    }
}
