//! Try: the user chooses the pits. Nothing gives the answer away until they ask.

mod edit;
mod entry;
mod store;
mod story;

pub use edit::Edit;
pub use entry::{Entry, EntryError, Reading, possible_rows};
pub use story::{Loss, Story};
use tchoukaillon::{Board, Clues, Order, Pit, Row};
use tchoukaillon_stage::{Marks, Meaning};

use crate::player::Control;
use crate::route::TryRoute;
use crate::solitaire::{StagedTurn, trail};
use crate::{Notice, Shell, Showing};

#[derive(Clone, Debug, PartialEq)]
pub struct Try {
    board: Board,
    /// `None` if the count is too large to try.
    game: Option<StagedTurn>,
    is_own_row: bool,
    clues: Option<Clues>,
    /// The text that the row or the clues were read from, until a move is made.
    typed: Option<String>,
    /// What has been asked for since the last move.
    help: Option<Help>,
    is_answered: bool,
    /// Whether the last moves were made for the user.
    is_chained: bool,
    /// Whether the last change was an edit. A run of edits shares one history entry.
    is_editing: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Help {
    Hint,
    Answer,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Sow(Pit),
    Undo,
    /// Takes back all but this many moves.
    GoBack(u64),
    Hint,
    ShowAnswer,
    /// Plays the longest chain, or goes on with it.
    PlayChain,
    Control(Control),
    SetRow(Row),
    SetClues(Clues),
    /// Takes the text of Board, if it is an [`Entry`].
    Enter(String),
    /// Sets which end of a row is typed first, and reads the last text again.
    SetOrder(Order),
    Edit(Edit),
}

impl Try {
    pub(super) fn open(route: TryRoute) -> Self {
        Self {
            board: route.board,
            is_own_row: route.row.is_some(),
            game: route.start().map(|start| StagedTurn::new(start, route.moves)),
            clues: route.clues,
            typed: None,
            help: None,
            is_answered: false,
            is_chained: false,
            is_editing: false,
        }
    }

    pub(super) fn reduce(&mut self, action: Action, shell: &mut Shell) {
        match action {
            Action::Sow(pit) => self.play(shell, |game| {
                game.sow(pit);
            }),
            Action::Undo => self.play(shell, |game| game.control(Control::Previous)),
            Action::GoBack(moves) => self.play(shell, |game| game.control(Control::Seek(moves))),
            Action::Hint => self.help = Some(Help::Hint),
            Action::ShowAnswer => (self.help, self.is_answered) = (Some(Help::Answer), true),
            Action::PlayChain => {
                self.play(shell, |game| game.play(game.start().best_line()));
                self.is_chained = true;
            }
            Action::Control(control) => self.game.iter_mut().for_each(|game| game.control(control)),
            Action::SetRow(row) => self.set_row(row, false, shell),
            Action::SetClues(clues) => {
                self.set_clues(clues, shell);
                self.typed = None;
                shell.arrive();
            }
            Action::Enter(text) => {
                if let Ok(entry) = Entry::read(&text, shell.typing_order) {
                    self.enter(entry, text, shell);
                }
            }
            Action::SetOrder(order) => {
                shell.typing_order = order;
                if let Some(text) = self.typed.clone()
                    && let Some(entry) = Entry::reread(&text, order)
                {
                    self.enter(entry, text, shell);
                }
            }
            Action::Edit(edit) => match self.game.as_ref().map(|game| edit.apply(game.start())) {
                Some(Ok(row)) => self.set_row(row, true, shell),
                Some(Err(error)) => shell.notify(Notice::Edit(error)),
                None => {}
            },
        }
    }

    fn play(&mut self, shell: &mut Shell, change: impl FnOnce(&mut StagedTurn)) {
        let Some(game) = &mut self.game else { return };
        let before = game.clone();
        change(game);
        let kept = before.moves().iter().zip(game.moves()).take_while(|(a, b)| a == b).count();
        let is_undo = game.player().motion().is_some_and(|motion| !motion.is_forward());
        if kept < before.moves().len() && !is_undo {
            shell.keep_for_back();
        }
        if *game != before {
            (self.typed, self.help) = (None, None);
            (self.is_chained, self.is_editing) = (false, false);
        }
    }

    fn enter(&mut self, entry: Entry, text: String, shell: &mut Shell) {
        match entry {
            Entry::Row(row) => self.set_row(row, false, shell),
            Entry::Clues(clues) => self.set_clues(clues, shell),
        }
        self.typed = Some(text);
    }

    fn set_clues(&mut self, clues: Clues, shell: &mut Shell) {
        if self.clues.replace(clues) != self.clues {
            shell.keep_for_back();
        }
    }

    /// A row that is being worked on is a question, so an answer once asked for stays.
    fn set_row(&mut self, row: Row, is_editing: bool, shell: &mut Shell) {
        let changed = Self::open(TryRoute::of_row(row));
        if !(is_editing && self.is_editing) && changed.route() != self.route() {
            shell.keep_for_back();
        }
        shell.arrive();
        *self = Self { is_answered: self.is_answered, is_editing, ..changed };
    }

    pub fn route(&self) -> TryRoute {
        TryRoute {
            board: self.board,
            row: self.game.as_ref().filter(|_| self.is_own_row).map(|game| game.start().clone()),
            moves: self.game.as_ref().map(|game| game.moves().to_vec()).unwrap_or_default(),
            clues: self.clues.clone(),
        }
    }

    pub fn game(&self) -> Option<&StagedTurn> {
        self.game.as_ref()
    }

    pub fn is_answered(&self) -> bool {
        self.is_answered
    }

    /// Whether the answer was asked for, and nothing has been done since.
    pub fn is_just_answered(&self) -> bool {
        self.help == Some(Help::Answer)
    }

    fn is_hinted(&self) -> bool {
        self.help == Some(Help::Hint)
    }

    /// What else the row may have been meant as. It is offered, and never taken unasked.
    pub fn other_reading(&self) -> Option<Reading> {
        let row = self.game.as_ref().filter(|_| self.clues.is_none())?.start();
        if self.typed.is_some() { Reading::of_typed(row) } else { Reading::of(row) }
    }

    /// Whether the chain is playing, or is paused with more to come.
    pub fn is_in_chain(&self) -> bool {
        let has_more = |game: &StagedTurn| {
            game.turn().row().next_pit().is_some() || game.player().is_playing()
        };
        self.is_chained && self.game.as_ref().is_some_and(has_more)
    }

    pub fn story(&self) -> Option<Story> {
        self.game.as_ref().map(|game| Story::of(game, self.is_hinted()))
    }

    /// Hops show for the move on its way, for a hint, and after a first move where the user points.
    pub fn marks(&self, showing: &Showing, pointed: Option<Pit>) -> Marks {
        let Some(game) = &self.game else { return Marks::default() };
        let hinted = match self.story() {
            Some(Story::Hint(pit) | Story::Ready(pit)) => Some(pit),
            _ => None,
        };
        let may_point = game.awaits_move() && (self.is_hinted() || !game.moves().is_empty());
        let traced = game.sowing().or(pointed.filter(|_| may_point)).or(hinted);
        let Showing { scene, .. } = showing;
        Marks {
            rings: Meaning::Ready.rings(hinted),
            trail: traced.and_then(|pit| trail(pit, scene.position.count(pit.into()), &scene.plan)),
            ..Marks::default()
        }
    }
}
