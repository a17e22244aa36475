//! What the narration says in Try.

use tchoukaillon::{Landing, Outcome};
use tchoukaillon_state::app::{App, Cue};
use tchoukaillon_state::puzzle::Puzzle;

use crate::text::{Stones, Text};

pub fn story(text: Text, app: &App, puzzle: &Puzzle) -> (String, String) {
    let turn = &puzzle.turn;
    match (turn.outcome(), app.cue().map(Cue::pit)) {
        (Outcome::Cleared, _) if turn.stored() == 0 => {
            (text.no_stones().into(), text.choose_a_count().into())
        }
        (Outcome::Cleared, _) => (text.cleared(turn.stored()), text.only_row().into()),
        (Outcome::Over(landing), _) => {
            let ending = match landing {
                Landing::Short(pit) => text.stopped_short(pit),
                Landing::Store | Landing::Past(_) => text.ran_past(Stones(turn.past())),
            };
            (text.turn_over(Stones(turn.stored())), text.join(&[&ending, &verdict(text, puzzle)]))
        }
        (Outcome::Playing, Some(pit)) => (text.holds_its_distance(pit), text.hint_reason().into()),
        (Outcome::Playing, None) if app.hinted => {
            (text.none_ready().into(), text.any_move_ends().into())
        }
        (Outcome::Playing, None) if turn.stored() == 0 => {
            (text.pick_a_pit().into(), text.rule_of_turn().into())
        }
        (Outcome::Playing, None) => {
            (text.move_again().into(), text.tally(Stones(turn.stored()), turn.row().stones()))
        }
    }
}

fn verdict(text: Text, Puzzle { start, turn }: &Puzzle) -> String {
    let Some(mistake) = turn.mistake() else {
        return text.no_longer_chain().into();
    };
    let number = mistake.moves_before as u64 + 1;
    let which = match start.winning_board() {
        Some(_) => text.lost_at(number, mistake.played),
        None => text.shortened_at(number, mistake.played),
    };
    let why = match mistake.landing {
        Landing::Store => text.overfilled(mistake.better),
        Landing::Short(_) | Landing::Past(_) => text.was_not_ready(mistake.better),
    };
    text.join(&[&which, &why])
}
