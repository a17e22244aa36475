//! What each sequence means on the board.

use tchoukaillon::Sequence;
use tchoukaillon_wording::{Message, Messages};

use super::Text;

/// A sequence, its name and its meaning. The length makes one without wording fail to compile.
const ENTRIES: [(Sequence, Message, Message); Sequence::ALL.len()] = [
    (Sequence::A028931, Messages::a028931_name, Messages::a028931_meaning),
    (Sequence::A028932, Messages::a028932_name, Messages::a028932_meaning),
    (Sequence::A028933, Messages::a028933_name, Messages::a028933_meaning),
    (Sequence::A002491, Messages::a002491_name, Messages::a002491_meaning),
    (Sequence::A028920, Messages::a028920_name, Messages::a028920_meaning),
    (Sequence::A007952, Messages::a007952_name, Messages::a007952_meaning),
    (Sequence::A028913, Messages::a028913_name, Messages::a028913_meaning),
    (Sequence::A082447, Messages::a082447_name, Messages::a082447_meaning),
    (Sequence::A130747, Messages::a130747_name, Messages::a130747_meaning),
    (Sequence::A104738, Messages::a104738_name, Messages::a104738_meaning),
    (Sequence::A108696, Messages::a108696_name, Messages::a108696_meaning),
    (Sequence::A140060, Messages::a140060_name, Messages::a140060_meaning),
    (Sequence::A204540, Messages::a204540_name, Messages::a204540_meaning),
    (Sequence::A185001, Messages::a185001_name, Messages::a185001_meaning),
    (Sequence::A344009, Messages::a344009_name, Messages::a344009_meaning),
    (Sequence::A344010, Messages::a344010_name, Messages::a344010_meaning),
    (Sequence::A344011, Messages::a344011_name, Messages::a344011_meaning),
    (Sequence::A000960, Messages::a000960_name, Messages::a000960_meaning),
    (Sequence::A399764, Messages::a399764_name, Messages::a399764_meaning),
    (Sequence::A399873, Messages::a399873_name, Messages::a399873_meaning),
    (Sequence::A399874, Messages::a399874_name, Messages::a399874_meaning),
];

fn entry(sequence: Sequence) -> Option<(Sequence, Message, Message)> {
    ENTRIES.into_iter().find(|(listed, ..)| *listed == sequence)
}

impl Text {
    pub fn sequence_name(self, sequence: Sequence) -> String {
        entry(sequence).map(|(_, name, _)| name(&self)).unwrap_or_default()
    }

    pub fn sequence_meaning(self, sequence: Sequence) -> String {
        entry(sequence).map(|(.., meaning)| meaning(&self)).unwrap_or_default()
    }
}

#[test]
fn each_sequence_has_its_own_entry() {
    assert_eq!(ENTRIES.map(|(sequence, ..)| sequence), Sequence::ALL);
}
