//! Learn: its controls, and what it says as a task is played.

mod best_turn;
mod card;
mod puzzles;
mod two_rows;
mod why;
mod worksheet;

use tchoukaillon::Board;
use tchoukaillon_app::course::{Exercise, Question, Topic};
use tchoukaillon_app::pages::learn::{Learn, Story};
use tchoukaillon_app::saved::{Finish, Trouble};
use tchoukaillon_kalah::Side;

use super::{Pits, Sentence, Steps, Stones, Text};
use crate::i18n::grouped;

#[derive(Default)]
struct QuestionWords {
    asked: Sentence,
    /// Its point, once it is done.
    told: Sentence,
    retry: String,
}

impl Text {
    pub fn exercise_title(self, exercise: Exercise) -> String {
        match exercise {
            Exercise::Lesson(lesson) => (lesson.title)(&self),
            Exercise::Puzzle(puzzle) => {
                self.level_of(self.kind_title(puzzle.kind()), grouped(puzzle.level()))
            }
        }
    }

    pub fn exercise_intro(self, exercise: Exercise) -> String {
        match exercise {
            Exercise::Lesson(lesson) => (lesson.intro)(&self),
            Exercise::Puzzle(puzzle) => self.kind_intro(puzzle.kind()),
        }
    }

    pub fn exercise_onward(self, exercise: Exercise) -> String {
        match exercise {
            Exercise::Lesson(lesson) => {
                lesson.onward.map(|onward| (onward.label)(&self)).unwrap_or_default()
            }
            Exercise::Puzzle(_) => self.analyse_in_kalah(),
        }
    }

    pub fn finish(self, finish: Finish) -> String {
        match finish {
            Finish::Unaided => self.done_unaided(),
            Finish::Helped => self.done_helped(),
        }
    }

    pub fn not_kept(self, trouble: Trouble) -> String {
        match trouble {
            Trouble::Refused => self.storage_refused(),
            Trouble::Unreadable => self.storage_unreadable(),
        }
    }

    pub fn learn_story(self, model: &Learn, story: &Story) -> Sentence {
        let words = match (model.question(), model.exercise()) {
            (Some(question), _) => self.question_words(question),
            (None, Exercise::Puzzle(puzzle)) => self.puzzle(puzzle),
            (None, Exercise::Lesson(_)) => QuestionWords::default(),
        };
        match *story {
            Story::Looking(board) if model.is_won() => Sentence::new(self.pits_used(board), ""),
            Story::Ended(position) if model.is_ready_for_a_real_board() => {
                Sentence::new(self.ended(position).lead, self.ready_for_a_board())
            }
            Story::Ended(position) if model.review().is_some() && !model.is_won() => {
                Sentence::new(self.ended(position).lead, self.try_with_rings())
            }
            _ => self.task_story(words, story),
        }
    }

    /// What a step of an essay says beside its question and its result, which stay on the page.
    pub fn step_reply(self, question: &Question, story: &Story) -> Option<Sentence> {
        let is_reply = !matches!(story, Story::Asked | Story::Told);
        is_reply.then(|| self.task_story(self.question_words(question), story))
    }

    fn task_story(self, words: QuestionWords, story: &Story) -> Sentence {
        let QuestionWords { asked, told, retry } = words;
        match *story {
            Story::Asked => asked,
            Story::Told => told,
            Story::Empty(pit) => {
                Sentence::new(self.nothing_in_pit(grouped(pit)), self.pick_one_with_stones())
            }
            Story::Ready(pit) => Sentence::new(self.ready(pit), self.follow_last_stone()),
            Story::Sowing(pit) => self.sowing(pit),
            Story::TakingBack(pit) => Sentence::new(self.taking_back(grouped(pit)), ""),
            Story::Again { stored, left } => {
                Sentence::new(self.in_the_store(), self.tally(grouped(stored), grouped(left)))
            }
            Story::Missed { pit, stones, end } => Sentence::new(
                self.missed_store(
                    self.say(Stones(stones)),
                    grouped(pit),
                    self.say(Steps(pit.get())),
                ),
                end.map_or(self.ends_past(), |end| self.ends_short(grouped(end))),
            ),
            Story::Overfilled(pit) => {
                Sentence::new(self.now_overfull(grouped(pit)), self.was_ready())
            }
            Story::Filling(pit) => {
                Sentence::new(self.filling(grouped(pit)), self.sowing_backwards())
            }
            Story::Grown(board) => {
                Sentence::new(self.grown_to(self.say(board)), self.and_the_next())
            }
            Story::Misfilled { pit, stones, was_empty } => Sentence::new(
                self.misfilled(grouped(pit), grouped(stones), self.say(Steps(pit.get()))),
                if was_empty { self.had_none_to_give() } else { self.was_not_empty() },
            ),
            Story::Guessed { topic, board, is_low } => self.guessed(topic, board, is_low),
            Story::Looking(board) => Sentence::new(self.pits_used(board), asked.lead),
            Story::Misread { picked, next } => {
                Sentence::new(self.not_that_pit(grouped(picked)), self.next_term_in(grouped(next)))
            }
            Story::ToPlace(stones) => {
                Sentence::new(self.to_place(self.say(Stones(stones))), self.how_to_lay())
            }
            Story::AllPlaced => Sentence::new(self.all_placed(), self.will_it_clear()),
            Story::Lifted(pit) => Sentence::new(self.lifted_from(grouped(pit)), self.where_to()),
            Story::Hint(hint) => self.puzzle_hint(hint),
            Story::Stuck(ref chain) => self.stuck(chain),
            Story::Chose(rules) => Sentence::new(
                self.you_will_learn(self.rules_title(rules)),
                self.others_afterwards(),
            ),
            Story::Rematch => Sentence::new(self.you_are_to_move(), self.follow_the_ring()),
            Story::Kalah(story) => self.two_rows_story(story),
            Story::NotYours => Sentence::new(self.not_your_pit(), self.yours_are_near()),
            Story::Astray(played) => Sentence::new(self.astray(played), retry),
            Story::LetWin => Sentence::new(self.they_emptied(), retry),
            Story::LetCapture(stones) => Sentence::new(self.captures(Side::Far, stones), retry),
            Story::Coached { habit, missed, goes_again } => self.coached(habit, missed, goes_again),
            Story::OnlyMove { goes_again } => {
                Sentence::new(self.your_move(goes_again), self.only_one_pit())
            }
            Story::Feedback(feedback) => self.feedback(feedback, retry),
            Story::Ended(position) => self.ended(position),
            Story::Outplayed { stored, reply } => Sentence::new(
                self.turn_loses(),
                self.stored_and_reply(self.say(Stones(stored)), self.say(Stones(reply))),
            ),
        }
    }

    fn question_words(self, question: &Question) -> QuestionWords {
        QuestionWords {
            asked: Sentence::of(self, question.asked),
            told: question.told.map(|told| Sentence::of(self, told)).unwrap_or_default(),
            retry: question.retry.map(|retry| retry(&self)).unwrap_or_default(),
        }
    }

    fn guessed(self, topic: Topic, board: Board, is_low: bool) -> Sentence {
        let uses = |why: String| Sentence::new(self.pits_used(board), why);
        match (topic, is_low) {
            (Topic::Digits { .. }, _) => {
                Sentence::new(self.digits_spell(self.say(board)), self.count_the_stones())
            }
            (Topic::Opening(pit), true) => uses(self.not_open_yet(grouped(pit))),
            (Topic::Opening(pit), false) => uses(self.opened_before(grouped(pit))),
            (Topic::MostStones, true) => uses(self.room_for_more()),
            (Topic::MostStones, false) => uses(self.needs_more_pits()),
        }
    }

    fn pits_used(self, board: Board) -> String {
        self.board_uses(self.say(board), self.say(Pits(board.pit_count())))
    }
}
