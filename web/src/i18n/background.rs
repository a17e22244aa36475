//! Where each sequence comes from, and how much of it is proved.

use tchoukaillon::Sequence;
use tchoukaillon_app::catalogue::Group;
use tchoukaillon_jobs::gaps::is_searched;

use super::Text;

pub struct Background {
    pub proved: String,
    pub observed: Option<String>,
    /// Beside the sequence's own entry in the OEIS.
    pub sources: String,
}

impl Text {
    pub fn background(self, sequence: Sequence) -> Background {
        let (proved, observed, sources) = match sequence {
            _ if sequence == Sequence::A104738 => {
                (self.pi_proved(), Some(self.queue_observed()), self.pi_sources())
            }
            _ if Group::Pits.has(sequence) => {
                (self.pi_proved(), Some(self.pi_observed()), self.pi_sources())
            }
            _ if is_searched(sequence) => {
                (self.gaps_proved(), Some(self.gaps_observed()), self.gaps_sources())
            }
            _ if Group::Array.has(sequence) => (self.array_proved(), None, self.array_sources()),
            _ => (self.boards_proved(), None, self.boards_sources()),
        };
        Background { proved, observed, sources }
    }
}
