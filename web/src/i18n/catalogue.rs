//! What each sequence means on the board.

use tchoukaillon::Sequence;
use tchoukaillon_app::catalogue::NAMES;
use tchoukaillon_wording::Message;

use super::Text;

fn entry(sequence: Sequence) -> Option<(Sequence, Message, Message)> {
    NAMES.into_iter().find(|(listed, ..)| *listed == sequence)
}

impl Text {
    pub fn sequence_name(self, sequence: Sequence) -> String {
        entry(sequence).map(|(_, name, _)| name(&self)).unwrap_or_default()
    }

    pub fn sequence_meaning(self, sequence: Sequence) -> String {
        entry(sequence).map(|(.., meaning)| meaning(&self)).unwrap_or_default()
    }
}
