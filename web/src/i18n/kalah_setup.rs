//! Setting up a position, and what can be wrong with one.

use itertools::Itertools;
use tchoukaillon::CountError;
use tchoukaillon_app::kalah::paste::{BadMove, Direction, Numbering, Reading, Unread};
use tchoukaillon_app::pages::kalah::Prompt;
use tchoukaillon_kalah::{Hollow, MAX_PITS, MAX_STONES, MIN_PITS, PlayError, SetupError, Side};

use super::{Moves, Sentence, Text, grouped};

/// A message lists the lengths of no more lines than this.
const MOST_LINES: usize = 8;

impl Text {
    pub fn store_title(self, side: Side) -> String {
        match side {
            Side::Near => self.store_near(),
            Side::Far => self.store_far(),
        }
    }

    pub(super) fn prompt(self, prompt: Prompt) -> Sentence {
        let lead = match prompt {
            Prompt::Count(Hollow::Pit(Side::Near, pit)) => self.ask_your_pit(grouped(pit)),
            Prompt::Count(Hollow::Pit(Side::Far, pit)) => self.ask_their_pit(grouped(pit)),
            Prompt::Count(Hollow::Store(Side::Near)) => self.ask_your_store(),
            Prompt::Count(Hollow::Store(Side::Far)) => self.ask_their_store(),
            Prompt::Ones(tens) => self.ask_ones(grouped(tens)),
            Prompt::OverLimit => self.too_many_in_all(grouped(MAX_STONES)),
            Prompt::Paste => self.ask_paste(),
            Prompt::RefusedText => self.text_was_refused(),
            Prompt::EmptyRow => {
                return Sentence::new(self.has_empty_row(), self.both_need_stones());
            }
            Prompt::Mover { usual_total } => {
                let check = usual_total.map(|total| self.usual_total(grouped(total)));
                return Sentence::new(
                    self.ask_mover(),
                    check.unwrap_or_else(|| self.tap_to_correct()),
                );
            }
        };
        Sentence::new(lead, "")
    }

    pub fn unread(self, unread: &Unread) -> String {
        match unread {
            Unread::TooLong => self.count_error(CountError::TooLong),
            Unread::NoNumbers => self.no_numbers(),
            Unread::NotACount(word) => self.not_a_count(word),
            Unread::Link(fault) => self.link_fault(fault),
            Unread::Board(error) => self.setup_error(*error),
            Unread::Numbers { lines, as_moves } => {
                let found = match lines[..] {
                    [] | [_] => self.found_in_a_line(lines.iter().sum::<usize>().to_string()),
                    _ => {
                        let more = (lines.len() > MOST_LINES).then(|| "…".to_owned());
                        let lengths = lines.iter().take(MOST_LINES).map(usize::to_string);
                        self.found_by_line(lengths.chain(more).join(", "))
                    }
                };
                self.join(
                    [found].into_iter().chain(as_moves.as_ref().map(|bad| self.bad_move(bad))),
                )
            }
        }
    }

    /// The board that a reading leaves, for a screen reader.
    pub fn reading_spoken(self, reading: &Reading) -> String {
        let position = reading.game().position();
        let [own, other] = Side::ALL.map(|side| grouped(position.store(side)));
        let near = position.counts(Side::Near).iter().rev().join(", ");
        self.reading_board(near, own, position.counts(Side::Far).iter().join(", "), other)
    }

    /// `None` for a position, which its board says in full.
    pub fn reading_note(self, reading: &Reading) -> Option<String> {
        let Reading::Game { game, numbering } = reading else { return None };
        Some(
            self.reading_game(
                self.say(Moves(game.moves().len() as u64)),
                self.numbering(*numbering),
            ),
        )
    }

    fn bad_move(self, BadMove { number, written, numbering, cause }: &BadMove) -> String {
        let reason = cause.map_or_else(|| self.not_movers_pit(), |error| self.play_error(error));
        self.fails_as_moves(
            self.numbering(*numbering),
            number.to_string(),
            written.to_uppercase(),
            reason,
        )
    }

    fn numbering(self, Numbering { direction, first }: Numbering) -> String {
        let first = first.to_string();
        match direction {
            Direction::FromStore => self.numbered_from_store(first),
            Direction::TowardsStore => self.numbered_towards_store(first),
            Direction::LeftToRight => self.numbered_left_to_right(first),
            Direction::Round { counts_store: false } => self.numbered_round(first),
            Direction::Round { counts_store: true } => self.numbered_round_with_store(first),
        }
    }

    pub fn setup_error(self, error: SetupError) -> String {
        match error {
            SetupError::UnequalRows { near, far } => {
                self.unequal_rows(grouped(near as u64), grouped(far as u64))
            }
            SetupError::TooFewPits(pits) | SetupError::TooManyPits(pits) => self.pits_outside(
                grouped(MIN_PITS as u64),
                grouped(MAX_PITS as u64),
                grouped(pits as u64),
            ),
            SetupError::TooManyStones(_) => self.over_kalah_stones(grouped(MAX_STONES)),
        }
    }

    /// Why a move cannot be made, as a clause.
    pub(super) fn play_error(self, error: PlayError) -> String {
        match error {
            PlayError::GameOver => self.game_had_ended(),
            PlayError::NoSuchPit(pit) => self.has_no_pit(grouped(pit)),
            PlayError::EmptyPit(pit) => self.pit_is_empty(grouped(pit)),
        }
    }
}
