//! Saved animations: their choices, their captions and their limits.

use std::ops::Range;

use tchoukaillon_app::animation::{
    Advice, Clip, Limit, MOST_BYTES, MOST_FRAMES_ON_X, MOST_SECONDS, Pace, Phase, Selection, Shot,
    Story, Storyboard, Subject,
};
use tchoukaillon_app::kalah;
use tchoukaillon_app::pages::{build, try_it, watch};
use tchoukaillon_app::route::Opponent;
use tchoukaillon_stage::{Badge, Place};

use super::{Moves, Sentence, Steps, Stones, Text, grouped};

/// Whoever sees an animation is not "you".
const ONLOOKER: Option<Opponent> = None;

impl Text {
    pub fn selection_name(self, selection: Selection) -> String {
        match selection {
            Selection::All => self.clip_all(),
            Selection::UpToHere => self.clip_up_to_here(),
            Selection::FromHere => self.clip_from_here(),
            Selection::NextMove => self.clip_next_move(),
            Selection::LastMove => self.clip_last_move(),
            Selection::Turn => self.clip_turn(),
            Selection::BestTurn => self.best_turn(),
            Selection::LongestChain => self.clip_longest_chain(),
        }
    }

    pub fn pace_name(self, pace: Pace) -> String {
        match pace {
            Pace::Slow => self.pace_slow(),
            Pace::Normal => self.pace_normal(),
            Pace::Fast => self.pace_fast(),
        }
    }

    pub fn animation_limit(self, limit: Limit) -> String {
        match limit {
            Limit::Time => self.lasts_at_most(grouped(MOST_SECONDS)),
            Limit::Size => self.takes_at_most(grouped(MOST_BYTES as u64 / 1_000_000)),
        }
    }

    pub fn clip_length(self, storyboard: &Storyboard) -> String {
        let (Range { start, end }, seconds) =
            (&storyboard.clip.steps, grouped(storyboard.seconds()));
        match storyboard.clip.moves() {
            moves if moves == 1 || storyboard.clip.is_whole() => {
                self.gif_of_moves(self.say(Moves(moves)), seconds)
            }
            _ => self.gif_of_range(grouped(start + 1), grouped(*end), seconds),
        }
    }

    pub fn fit_for_x(self, version: &Storyboard) -> String {
        let length = (!version.clip.is_whole()).then(|| self.clip_length(version));
        self.join([self.x_advises(grouped(MOST_FRAMES_ON_X as u64))].into_iter().chain(length))
    }

    pub fn save_clip(self, clip: &Clip) -> String {
        match clip.moves() {
            1 => self.save_one_move(grouped(clip.steps.end)),
            _ => self.save_range(grouped(clip.steps.start + 1), grouped(clip.steps.end)),
        }
    }

    pub fn clip_title(self, clip: &Clip) -> String {
        let name = match &clip.subject {
            Subject::Clearing(board) => self.winning_board_of(self.say(*board)),
            Subject::Growth(board) => return self.building_up(self.say(*board)),
            Subject::Turn { start, .. } => self.row_title(start),
            Subject::Game { game, advice, .. } => {
                let rules = self.rules_title(game.start().rules());
                match advice {
                    Some(Advice::Proved) => self.proved_turn(rules),
                    Some(Advice::Estimated) => self.estimated_turn(rules),
                    Some(Advice::Winning) => self.winning_turn(rules),
                    None => rules,
                }
            }
        };
        match clip.moves() {
            _ if clip.is_whole() => name,
            1 => self.at_move(name, grouped(clip.steps.end)),
            _ => self.moves_range(name, grouped(clip.steps.start + 1), grouped(clip.steps.end)),
        }
    }

    /// How far a clip has come, during its move with this index.
    pub fn clip_count(self, clip: &Clip, index: usize, has_landed: bool) -> String {
        let step = clip.steps.start + index as u64;
        match clip.subject {
            Subject::Growth(_) => self.say(Stones(step + u64::from(has_landed))),
            _ if clip.moves() == 1 => String::new(),
            Subject::Game { advice: Some(_), .. } => self.move_of(
                grouped(index as u64 + 1),
                grouped(clip.subject.moves() - clip.steps.start),
            ),
            _ => self.move_of(grouped(step + 1), grouped(clip.subject.moves())),
        }
    }

    pub fn shot_caption(self, shot: &Shot, phase: Phase) -> Sentence {
        let Sentence { lead, rest } = match shot.story(phase) {
            // These leads stay true while the pit empties or fills, as the page's need not.
            Story::Watch(story @ watch::Story::Ready { pit, .. }) => Sentence {
                lead: self.sow_ready(
                    grouped(pit),
                    self.say(Stones(pit.get())),
                    self.say(Steps(pit.get())),
                ),
                ..self.watch_story(story)
            },
            Story::Build(story @ build::Story::ToFill { pit, .. }) => {
                Sentence { lead: self.fill_nearest(grouped(pit)), ..self.build_story(story) }
            }
            Story::Watch(story) => self.watch_story(story),
            Story::Build(story) => self.build_story(story),
            Story::Built(board) => Sentence::new(self.built_up(self.say(board)), ""),
            Story::Try(story) => self.try_story(story, false),
            // The page's own sentence invites a tap.
            Story::Kalah(story @ kalah::Story::Sowing(played)) if played.lifts > 1 => {
                Sentence::new(self.kalah_story(story, ONLOOKER).lead, self.lifts_them_all())
            }
            Story::Kalah(story) => self.kalah_story(story, ONLOOKER),
        };
        let note = if shot.scene.is_cut_off { self.row_goes_on() } else { String::new() };
        Sentence::new(lead, self.join([rest, note]))
    }

    /// The beat after a move that has left this story.
    pub fn shot_badge(self, made: Story) -> Option<Badge> {
        let words = match made {
            Story::Watch(watch::Story::Again(stored))
            | Story::Try(try_it::Story::Again { stored, .. }) => self.beat(stored),
            Story::Watch(watch::Story::Cleared(_)) | Story::Try(try_it::Story::Cleared(_)) => {
                self.cleared_badge()
            }
            Story::Kalah(story) => return self.kalah_badge(story),
            _ => return None,
        };
        Some(Badge { place: Place::STORE, words })
    }
}
