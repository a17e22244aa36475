//! The labels of the terms beside a board, and how each is read off it.

use tchoukaillon::{Board, Order, Sequence, Shape};
use tchoukaillon_app::panel::Excerpt;

use super::{Text, grouped};

impl Text {
    pub fn excerpt_label(self, excerpt: &Excerpt) -> String {
        match excerpt.pit() {
            Some(pit) if excerpt.sequence == Sequence::A002491 => self.fewest_for_pit(grouped(pit)),
            _ => self.sequence_name(excerpt.sequence),
        }
    }

    pub fn how_to_read(
        self,
        board: Board,
        excerpt @ &Excerpt { sequence, .. }: &Excerpt,
    ) -> String {
        let Some((pit, terms)) = excerpt.pit().map(grouped).zip(excerpt.current.as_ref()) else {
            return if board.stones() == 0 {
                self.read_empty()
            } else {
                self.sequence_meaning(sequence)
            };
        };
        match sequence.shape() {
            Shape::Joined => self.read_as_digits(pit),
            Shape::Flattened(Order::FarFirst) => self.read_far_first(pit),
            Shape::Flattened(Order::StoreFirst) => self.read_store_first(pit),
            _ if sequence == Sequence::A002491 => self.read_fewest(pit, self.say(terms.board)),
            _ => self.read_next_pit(pit),
        }
    }
}
