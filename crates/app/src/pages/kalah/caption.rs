//! What the page says under the board, and what the board points out with it.

use tchoukaillon_kalah::{Goal, Hollow, Pit, Position, Value, Verdict};
use tchoukaillon_stage::{self as stage, Marks, Meaning, Worth};

use super::guide::Guide;
use super::playing::Hint;
use super::reviewing::{Attempt, Reviewing, Tally};
use super::searches::Purpose;
use super::status::Status;
use super::{Kalah, Mode};
use crate::kalah::{Story, place_of};

/// More of a long turn than this would crowd the board. The list under it has the whole.
const MOST_NUMBERED: usize = 6;

/// The one thing to say just now.
#[derive(Clone, Debug, PartialEq)]
pub enum Caption {
    Story(Story),
    /// This hollow was picked, and cannot be sown.
    Refused(Hollow),
    SettingUp(SetupState),
    Failed(Purpose),
    /// `None` while it is being looked for.
    Hint(Option<Pit>),
    /// The analysis has nothing to show yet.
    Searching(Status),
    /// The turn to play, and the pits of it that are already sown.
    Guide {
        guide: Guide,
        sown: Vec<Pit>,
    },
    /// The review has no verdict here.
    Unjudged(Status),
    Verdict(Remark),
    Attempt(Attempt, Verdict),
    /// The review has no mistake of the loser's to point at.
    Blameless {
        flawless: Option<Tally>,
        is_proved: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupState {
    Ready,
    /// The game that was on the board has been set aside.
    GameKept,
    EmptyRow,
    RefusedText,
}

/// A verdict, and its place in the game.
#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    pub verdict: Verdict,
    pub role: Role,
    /// At the key move, the side that has won with no mistake.
    pub flawless: Option<Tally>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    LostTheGame,
    /// The turning point of a game that is not over.
    LostTheLead,
    Costliest,
    Other,
}

impl Kalah {
    pub fn caption(&self) -> Caption {
        let story = || Caption::Story(self.staged().story());
        if let Some(hollow) = self.refused {
            return Caption::Refused(hollow);
        }
        if let Some((purpose, Status::Failed)) =
            self.search().filter(|(p, _)| *p != Purpose::Review)
        {
            return Caption::Failed(purpose);
        }
        if let Some(guide) = self.guide() {
            return Caption::Guide { guide, sown: self.sown_this_turn() };
        }
        match (&self.mode, self.findings()) {
            (Mode::Reviewing(review), _) => self.review_caption(review).unwrap_or_else(story),
            _ if !self.is_still() => story(),
            (Mode::SettingUp(_), _) => Caption::SettingUp(self.setup_state()),
            (Mode::Playing(_), Some(findings)) => Caption::Searching(findings.status),
            (Mode::Playing(playing), None) => match playing.hint {
                Hint::Unasked => story(),
                Hint::Asked => Caption::Hint(None),
                Hint::Found(pit) => Caption::Hint(Some(pit)),
            },
        }
    }

    pub fn marks(&self) -> Marks {
        let (marks, position) = (self.staged().marks(), self.staged().position());
        let Some(side) = position.mover().filter(|_| self.is_still()) else { return marks };
        let place = |pit: Pit| place_of(Hollow::Pit(side, pit));
        let path = |pits: &[Pit]| match pits {
            [_] => Vec::new(),
            _ => pits.iter().copied().take(MOST_NUMBERED).map(place).collect(),
        };
        let worth = |(pit, value)| worth(position, place(pit), value);
        let worths = self.findings().iter().flat_map(|f| f.pit_values()).map(worth).collect();
        match self.caption() {
            Caption::Hint(pit) => Marks { rings: Meaning::Hint.rings(pit.map(place)), ..marks },
            Caption::Guide { guide, .. } if !guide.is_guess() => {
                let rings = Meaning::Best.rings([place(guide.next_pit())]);
                Marks { rings, worths, path: path(guide.pits()), ..marks }
            }
            Caption::Verdict(Remark { verdict, .. }) => {
                let worths = verdict.choices.iter().map(|c| worth((c.pit, c.value))).collect();
                if !verdict.is_mistake {
                    return Marks {
                        rings: Meaning::Focus.rings([place(verdict.pit)]),
                        worths,
                        ..marks
                    };
                }
                let better: Vec<Pit> = verdict.best.pits().collect();
                let mut rings = Meaning::Mistake.rings([place(verdict.pit)]);
                rings.extend(Meaning::Best.rings(better.first().copied().map(place)));
                Marks { rings, worths, path: path(&better), ..marks }
            }
            Caption::Attempt(Attempt::Asked, verdict) => {
                Marks { rings: Meaning::Mistake.rings([place(verdict.pit)]), ..marks }
            }
            _ => Marks { worths, ..marks },
        }
    }

    /// The turn that Show me plays.
    pub fn turn_to_show(&self) -> Option<Vec<Pit>> {
        let verdict = self.review().and_then(|review| review.verdict(self.reviewed_move()));
        match self.findings() {
            Some(_) if !self.is_still() => None,
            Some(_) => self.guide().map(|guide| guide.pits().to_vec()),
            None => verdict.map(|verdict| verdict.best.pits().collect()),
        }
    }

    fn review_caption(&self, review: &Reviewing) -> Option<Caption> {
        let (index, is_at_end) = (self.reviewed_move(), self.played().is_at_end());
        let verdict = review.verdict(index).cloned();
        if self.is_on_attempt() {
            return Some(Caption::Attempt(self.attempt()?, verdict?));
        }
        if self.games.has_line() || !self.is_still() {
            return None;
        }
        let flawless = review.flawless_winner();
        let Some(verdict) = verdict else {
            return match (is_at_end, review.key_move()) {
                (true, Some(_)) => None,
                (true, None) if review.is_complete() => {
                    Some(Caption::Blameless { flawless, is_proved: review.proved() == index })
                }
                _ if review.is_settled() => Some(Caption::Unjudged(Status::Finished)),
                _ => Some(Caption::Unjudged(review.status())),
            };
        };
        let role = match review.turning_point() == Some(index) {
            true if review.game().position().mover().is_none() => Role::LostTheGame,
            true => Role::LostTheLead,
            false if review.key_move() == Some(index) => Role::Costliest,
            false => Role::Other,
        };
        let flawless = flawless.filter(|winner| role != Role::Other && self.is_person(winner.side));
        Some(Caption::Verdict(Remark { verdict, role, flawless }))
    }

    fn setup_state(&self) -> SetupState {
        if self.has_refused_text() {
            SetupState::RefusedText
        } else if self.staged().position().mover().is_none() {
            SetupState::EmptyRow
        } else if self.games.can_undo_edits() {
            SetupState::GameKept
        } else {
            SetupState::Ready
        }
    }

    fn sown_this_turn(&self) -> Vec<Pit> {
        let seen = self.staged().game().moves().take(self.staged().shown_step() as usize);
        let mut sown: Vec<Pit> =
            seen.rev().take_while(|played| played.earns_extra_turn()).map(|m| m.pit).collect();
        sown.reverse();
        sown
    }
}

fn worth(position: Position, place: stage::Place, value: Value) -> Worth {
    let shown = match (position.rules().goal(), value.get()) {
        (Goal::MostStones, margin) => stage::Value::Margin(margin),
        (Goal::EmptyRow, 1..) => stage::Value::Win,
        (Goal::EmptyRow, 0) => stage::Value::Draw,
        (Goal::EmptyRow, _) => stage::Value::Loss,
    };
    Worth { place, value: shown, is_proved: value.is_proved() }
}
