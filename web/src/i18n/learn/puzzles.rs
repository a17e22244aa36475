use tchoukaillon_app::course::{Arrangement, Puzzle, PuzzleKind, Task};
use tchoukaillon_app::pages::learn::Hint;
use tchoukaillon_app::solitaire::Chain;

use super::QuestionWords;
use crate::i18n::{Sentence, Stones, Text, grouped};

impl Text {
    pub fn kind_title(self, kind: PuzzleKind) -> String {
        match kind {
            PuzzleKind::Lay => self.puzzle_lay(),
            PuzzleKind::Hidden => self.puzzle_hidden(),
            PuzzleKind::Stray => self.puzzle_stray(),
            PuzzleKind::Best => self.puzzle_best(),
        }
    }

    pub(super) fn kind_intro(self, kind: PuzzleKind) -> String {
        match kind {
            PuzzleKind::Lay => self.puzzle_intro_lay(),
            PuzzleKind::Hidden => self.puzzle_intro_hidden(),
            PuzzleKind::Stray => self.puzzle_intro_stray(),
            PuzzleKind::Best => self.puzzle_intro_best(),
        }
    }

    /// What is asked, and what is told once it is solved.
    pub(super) fn puzzle(self, puzzle: Puzzle) -> QuestionWords {
        let Task::Arrange(answer, arrangement) = puzzle.task() else {
            return QuestionWords {
                asked: Sentence::new(self.find_the_turn(), self.mind_the_reply()),
                told: Sentence::new(self.found_the_turn(), self.only_win()),
                retry: String::new(),
            };
        };
        let stones = answer.stones();
        let asked = match arrangement {
            Arrangement::Empty => {
                Sentence::new(self.lay_out(self.say(Stones(stones))), self.how_to_lay())
            }
            Arrangement::Hidden(_) => Sentence::new(self.fill_covered(), self.how_to_fill()),
            Arrangement::Stray { .. } => Sentence::new(self.which_stone(), self.how_to_put_right()),
        };
        let told = Sentence::new(self.solved(self.say(Stones(stones))), self.only_row());
        QuestionWords { asked, told, ..QuestionWords::default() }
    }

    pub(super) fn puzzle_hint(self, hint: Hint) -> Sentence {
        match hint {
            Hint::AllStay { pit, left } => Sentence::new(
                self.hint_outwards(grouped(pit), grouped(left)),
                self.why_all_stay(grouped(pit.get() + 1)),
            ),
            Hint::Outwards { pit, left } => Sentence::new(
                self.hint_outwards(grouped(pit), grouped(left)),
                self.why_outwards(grouped(pit.get() + 1)),
            ),
            Hint::Either { pit, beyond } => {
                Sentence::new(self.hint_either(grouped(pit), grouped(beyond)), self.why_either())
            }
            Hint::Inwards { pit, beyond } => Sentence::new(
                self.hint_inwards(grouped(pit), grouped(beyond)),
                self.why_inwards(grouped(pit)),
            ),
            Hint::Move { seek, left } => self.move_hint(seek, left),
            Hint::Complete => Sentence::new(self.nothing_to_change(), self.will_it_clear()),
        }
    }

    pub(super) fn stuck(self, Chain { moves, overfull, short, .. }: &Chain) -> Sentence {
        let lead = match moves.len() as u64 {
            0 => self.stuck_with_none(),
            stored => self.stuck_after(self.say(Stones(stored))),
        };
        let overfull =
            (!overfull.is_empty()).then(|| self.left_overfull(self.say(overfull.as_slice())));
        let short = (!short.is_empty()).then(|| self.left_short(self.say(short.as_slice())));
        Sentence::new(lead, self.join(overfull.into_iter().chain(short)))
    }
}
