//! Show me why: the mistake is played out to the moment that matters, and then the better move.

use tchoukaillon_kalah::{Explanation, Line, Move, Reason, Side, Verdict, Way};

use super::reviewing::Guidance;
use super::topic::Topic;
use super::{Kalah, Mode};
use crate::kalah::parts;
use crate::player::Control;

/// A longer line is hurried, but for its first move and its last.
const LONGEST_UNHURRIED: usize = 4;

/// How far the showing has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Why {
    /// Whether the line on show is the better one.
    pub is_better: bool,
    /// Whether the reader has had their look at its moment.
    pub(super) has_paused: bool,
}

/// What a line has come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    Stones(Side, Way, u8),
    /// In the line that brings that side fewer.
    Fewer(Side, Way, u8),
    ExtraTurns(Side, u8),
    Row(Side, u8),
    Won(Side),
    GoesOn,
}

impl Why {
    pub fn line(self, explanation: &Explanation) -> &Line {
        if self.is_better { &explanation.shown.better } else { &explanation.shown.played }
    }

    /// The figure that the reason compares, as it is in the line on show.
    pub fn moment(self, verdict: &Verdict) -> Option<Moment> {
        let explanation = verdict.explanation.as_ref()?;
        let (line, own, other) = (self.line(explanation), verdict.side, !verdict.side);
        let end = line.0.position();
        let has_more = self.is_better == explanation.reason.is_missed();
        let count = if has_more { Moment::Stones } else { Moment::Fewer };
        let stones = |side, way| count(side, way, line.stones(way, side));
        let extra_turns = |side| Moment::ExtraTurns(side, line.extra_turns(side) as u8);
        Some(match explanation.reason {
            Reason::MissedWin | Reason::AllowedWin => {
                end.sure_winner().map_or(Moment::GoesOn, Moment::Won)
            }
            Reason::EndedTooSoon(_) if self.is_better => Moment::GoesOn,
            Reason::EndedTooSoon(_) => stones(other, Way::Left),
            Reason::MissedExtraTurn => extra_turns(own),
            Reason::AllowedExtraTurns(_) => extra_turns(other),
            Reason::Missed(difference) => stones(own, difference.way),
            Reason::Allowed(difference) => stones(other, difference.way),
            Reason::ThenCaptured { .. } if self.is_better => Moment::Row(own, end.in_row(own)),
            Reason::ThenCaptured { .. } => stones(other, Way::Captured),
            Reason::FedTheirRow(_) => Moment::Row(other, end.in_row(other)),
        })
    }
}

impl Kalah {
    pub fn why(&self) -> Option<Why> {
        let Guidance::ShowingWhy(why) = self.review()?.guidance else { return None };
        Some(why)
    }

    /// Whether a line stands at its moment, and waits to be told to go on.
    pub fn is_at_moment(&self) -> bool {
        self.why().is_some() && self.staged().player().motion().is_none()
    }

    pub(super) fn show_why(&mut self, is_better: bool) {
        let why = Why { is_better, has_paused: false };
        if let Some(line) = self.explanation().map(|explanation| why.line(explanation).clone()) {
            self.play_line(&line, Guidance::ShowingWhy(why));
        }
    }

    /// Plays one of the two games that a proved loss is counted from.
    pub(super) fn play_out(&mut self, is_better: bool) {
        let Some(whole) = self.explanation().and_then(|it| it.whole.clone()) else { return };
        if is_better {
            self.reveal_answer();
        }
        self.play_line(if is_better { &whole.better } else { &whole.played }, Guidance::Browsing);
    }

    pub(super) fn go_on(&mut self) {
        if let Some(why) = self.why().filter(|_| self.is_at_moment()) {
            self.set_guidance(Guidance::ShowingWhy(Why { has_paused: true, ..why }));
            self.games.branch().control(Control::Next);
        }
    }

    /// Keeps the showing on its way.
    pub(super) fn follow_why(&mut self) {
        let Some(why) = self.why() else { return };
        if self.is_at_moment() && !self.has_reached_last_move(why) {
            // It was cut short, as by a look at another view.
            return self.set_guidance(Guidance::Browsing);
        }
        if self.is_at_moment() && why.has_paused {
            if why.is_better {
                self.games.leave_line();
                return self.set_guidance(Guidance::Browsing);
            }
            self.reveal_answer();
            self.show_why(true);
            return self.follow_why();
        }
        let Some((explanation, motion)) = self.explanation().zip(self.staged().player().motion())
        else {
            return;
        };
        let (line, topic) = (&why.line(explanation).0, Topic::of(explanation.reason));
        let (index, length) = (motion.step as usize - self.reviewed_move(), line.moves().len());
        let stop = line.moves().next_back().and_then(|last| part_to_stop_at(last, topic));
        match stop.filter(|_| !why.has_paused) {
            Some(part) if index + 1 == length => self.games.branch().stop_at(part),
            _ if length > LONGEST_UNHURRIED && (1..length - 1).contains(&index) => {
                self.games.control(Control::Hurry);
            }
            _ => {}
        }
    }

    fn has_reached_last_move(&self, why: Why) -> bool {
        let length = self.explanation().map_or(0, |it| why.line(it).0.moves().len());
        self.games.shown_line().len() == length
    }

    fn play_line(&mut self, line: &Line, guidance: Guidance) {
        if let Mode::Reviewing(review) = &mut self.mode {
            review.note_help();
        }
        self.set_guidance(guidance);
        self.games.leave_line();
        self.games.branch().play(line.0.moves().map(|played| played.pit));
    }
}

/// Just before the stones in question are gathered, while they can still be seen where they lay.
fn part_to_stop_at(last: Move, topic: Topic) -> Option<u64> {
    let sweeps = Side::ALL.into_iter().any(|side| last.swept(side) > 0);
    match topic {
        Topic::Captured if last.captured > 0 => Some(last.drops() as u64),
        Topic::Left | Topic::Ended if sweeps => Some(parts(last) - 1),
        _ => None,
    }
}
