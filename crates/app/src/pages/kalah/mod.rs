//! Kalah: a game on two rows, and a coach. Nothing is given away until the player asks.

mod analysing;
mod caption;
mod coach;
mod drawing;
mod edit;
mod ending;
mod findings;
mod games;
mod guide;
mod keypad;
mod marks;
mod mode;
mod opening;
mod pasting;
mod play;
mod playing;
mod practice;
mod prospect;
mod remark;
mod retry;
mod reviewing;
mod rules;
mod searches;
mod setting_up;
mod status;
mod topic;
mod why;

use analysing::Analysing;
pub use caption::{Caption, Title};
pub use coach::ReviewAction;
use derive_more::From;
pub use drawing::first_pit_taken;
pub use edit::{Edit, facing_usual_row, near_row};
pub use ending::Ending;
pub use findings::{Findings, Greed, Reach, WinningTurn};
use games::Games;
pub use guide::Guide;
pub use keypad::{Key, Mark};
pub use mode::Mode;
pub use opening::{Opening, is_unfair};
pub use pasting::Pasting;
pub use play::Refusal;
pub use playing::Playing;
pub use prospect::{Cost, Prospect};
pub use remark::{Better, Judgement, Remark};
pub use retry::Attempt;
use reviewing::Guidance;
pub use reviewing::{Certainty, Flawless, Offer, Reviewing, Tally};
pub use searches::{News, Purpose};
pub use setting_up::{Prompt, SettingUp, SetupAction};
use status::Effort;
pub use status::Status;
use tchoukaillon::Board;
use tchoukaillon_kalah::{Hollow, Request, Rules, Side};
pub use topic::{Topic, lesson_for};
pub use why::{Moment, Why};

use crate::kalah::StagedGame;
use crate::player::Control;
use crate::route::{KalahLayout, KalahRoute, Opponent};
use crate::{Shell, Showing};

#[derive(Clone, Debug, PartialEq)]
pub struct Kalah {
    board: Board,
    games: Games,
    mode: Mode,
    opponent: Opponent,
    layout: Option<KalahLayout>,
    /// Whether the list of moves has been asked for. A wide screen has room for it anyway.
    lists_moves: bool,
    /// What New game lays out.
    opening: Opening,
    /// The analysis serves every mode, and stays on from one to the next.
    analysing: Analysing,
    /// The review that was closed last, so that opening it again costs nothing.
    last_review: Option<Reviewing>,
    refusal: Option<Refusal>,
}

#[derive(Clone, Debug, PartialEq, Eq, From)]
pub enum Action {
    Pick(Hollow),
    Undo,
    Hint,
    Control(Control),
    /// Returns to the game: in a review to where it was left, or else to its last move, where the
    /// computer moves if it is to.
    Resume,
    Analyse,
    CloseAnalysis,
    /// Draws the value of every pit, or only the best move.
    ShowValues(bool),
    ListMoves(bool),
    Aim(WinningTurn),
    ShowMe,
    StopSearch,
    /// Starts a search again that was stopped or has failed.
    RestartSearch,
    /// Takes a search beyond the limit at which it stopped by itself.
    GoDeeper,
    Hear(Request, Box<News>),
    /// From this opening, or else like the last game. The seed settles a random one.
    NewGame(Option<Opening>, u32),
    Rematch(Opponent),
    SetRules(Rules),
    SetOpponent(Opponent),
    SetLayout(Option<KalahLayout>),
    #[from]
    Review(ReviewAction),
    #[from]
    Setup(SetupAction),
}

impl From<Edit> for Action {
    fn from(edit: Edit) -> Self {
        SetupAction::Edit(edit).into()
    }
}

impl Action {
    /// Whether it comes from a motion or a search, and not from the user.
    fn is_report(&self) -> bool {
        matches!(self, Self::Hear(..)) || matches!(self, Self::Control(c) if c.is_report())
    }
}

impl Kalah {
    pub(super) fn open(route: KalahRoute) -> Self {
        let KalahRoute { board, game, step, stone, line, opponent, layout, .. } = route;
        let is_chosen = step.is_some() || !line.is_empty();
        let guidance = if is_chosen { Guidance::Browsing } else { Guidance::Leading };
        let mut review = route.is_reviewing.then(|| Reviewing::new(game.clone(), guidance));
        if let (Some(review), Some(step), true) = (&mut review, step, route.is_practising) {
            review.begin_practice(step as usize);
        }
        Self {
            board,
            opponent,
            layout,
            lists_moves: false,
            opening: Opening::behind(game.start()),
            games: Games::new(game, step.unwrap_or(u64::MAX)).with_line(&line).at_stone(stone),
            mode: review.map_or_else(Mode::default, Mode::Reviewing),
            analysing: Analysing::new(route.is_analysing),
            last_review: None,
            refusal: None,
        }
    }

    /// On a return to where the view was left, takes over what a link cannot hold. A puzzle
    /// starts afresh.
    pub(crate) fn take_up(&mut self, left: &Self) {
        if !self.is_practising()
            && self.route() == (KalahRoute { board: self.board, ..left.route() })
        {
            let games = self.games.clone().with_edits_of(&left.games);
            *self = Self { board: self.board, games, ..left.clone() };
            self.pause();
            self.follow_verdicts();
        }
    }

    pub(super) fn reduce(&mut self, action: Action, shell: &mut Shell) {
        self.refusal.take_if(|_| !action.is_report());
        let before = self.staged().position();
        match action {
            Action::Pick(hollow) if self.setting_up().is_some() => self.mark(hollow),
            Action::Pick(hollow) => self.pick(hollow, shell),
            Action::Undo => self.undo(shell),
            Action::Hint => self.ask_for_hint(),
            Action::Control(control) => self.control(control),
            Action::Resume => self.resume(),
            Action::Analyse if self.has_refused_text() => {}
            Action::Analyse => {
                self.close_review();
                self.finish_setting_up();
                self.analysing.is_on = true;
                self.update_search(Effort::restart);
            }
            Action::CloseAnalysis => self.analysing = Analysing::default(),
            Action::ShowValues(is_on) => self.analysing.shows_values = is_on,
            Action::ListMoves(is_on) => self.lists_moves = is_on,
            Action::Aim(aim) => self.analysing.aim(self.staged().position(), aim),
            Action::ShowMe => self.show_turn(shell),
            Action::StopSearch => self.update_search(Effort::stop),
            Action::RestartSearch => self.update_search(Effort::restart),
            Action::GoDeeper => self.update_search(Effort::go_deeper),
            Action::Hear(request, news) => self.hear(&request, *news),
            Action::NewGame(opening, seed) => {
                self.new_game(opening.unwrap_or(self.opening), seed, shell);
            }
            Action::Rematch(opponent) => self.rematch(opponent, shell),
            Action::SetRules(rules) => self.set_rules(rules, shell),
            Action::SetOpponent(opponent) => {
                self.analysing.is_on &= !self.is_following() && opponent != Opponent::Friend;
                self.opponent = opponent;
                self.forget_copy();
                self.pause();
            }
            Action::SetLayout(layout) => self.layout = layout,
            Action::Review(action) => self.coach(action),
            Action::Setup(action) => self.set_up(action, shell),
        }
        if let Mode::Playing(playing) = &mut self.mode
            && self.games.staged().position() != before
        {
            playing.change_position();
        }
        self.follow_verdicts();
    }

    pub fn route(&self) -> KalahRoute {
        let (played, review) = (self.played(), self.review());
        // Until the reader acts, a review's link leads to its key move, wherever that turns out to be.
        let is_chosen = self.is_looking_back() && !self.is_led();
        // A puzzle's link would give its answer away.
        let (player, is_practising) = (self.staged().player(), self.is_practising());
        KalahRoute {
            board: self.board,
            game: played.game().clone(),
            step: Some(played.player().step()).filter(|_| is_chosen && !played.is_at_end()),
            stone: if player.is_playing() || is_practising { 0 } else { player.part() },
            line: if is_practising { Vec::new() } else { self.games.shown_line() },
            opponent: self.opponent,
            is_analysing: self.analysing.is_on,
            is_reviewing: review.is_some(),
            is_practising,
            layout: self.layout,
        }
    }

    /// What is on the board: the game, or a line that is being explored.
    pub fn staged(&self) -> &StagedGame {
        self.games.staged()
    }

    /// The game itself, which no exploring changes.
    pub fn played(&self) -> &StagedGame {
        self.games.played()
    }

    pub fn has_line(&self) -> bool {
        self.games.has_line()
    }

    pub fn showing(&self) -> Showing {
        let showing = Showing { is_copied: self.is_following(), ..self.staged().showing() };
        match self.layout {
            Some(KalahLayout::Upright) => showing.upright(),
            Some(KalahLayout::Wide) | None => showing,
        }
    }

    pub fn opponent(&self) -> Opponent {
        self.opponent
    }

    /// `None` for whichever fits the window, which only the page knows.
    pub fn layout(&self) -> Option<KalahLayout> {
        self.layout
    }

    pub fn lists_moves(&self) -> bool {
        self.lists_moves
    }

    pub fn shows_values(&self) -> bool {
        self.analysing.shows_values
    }

    /// Whether a new game is laid out and nothing has been done with it, so that any may be chosen.
    pub fn is_before_a_game(&self) -> bool {
        let start = self.played().game().start();
        let is_untouched = self.staged().moves() == 0 && !self.analysing.is_on;
        is_untouched
            && self.playing().is_some()
            && start.mover() == Some(Side::Near)
            && Opening::of(start).is_some()
    }

    pub fn opening(&self) -> Opening {
        self.opening
    }

    /// Whether the reader enters both sides' moves, and always sees the best turn.
    pub fn is_following(&self) -> bool {
        self.opponent == Opponent::Friend && self.analysing.is_on
    }

    fn follow(&mut self) {
        self.close_review();
        (self.opponent, self.analysing.is_on) = (Opponent::Friend, true);
    }
}
