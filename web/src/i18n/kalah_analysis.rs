//! What the solver has found, and how sure it is.

use itertools::Itertools;
use tchoukaillon::{Board, Pit};
use tchoukaillon_app::pages::kalah::{Aim, Findings, Guide, Status};
use tchoukaillon_app::route::Opponent;
use tchoukaillon_kalah::{Glance, Goal, Position, Report, Rules, Side, Turn, Value};

use super::kalah::Who;
use super::{Moves, Say, Sentence, Stones, Text, grouped, plural};

/// Pits that are sown one after another.
pub struct Line<'a>(pub &'a [Pit]);

impl Say for Line<'_> {
    fn say(self, text: Text) -> String {
        text.pits_in_turn(plural(self.0.len() as u64), self.0.iter().join(" → "))
    }
}

impl Say for &Turn {
    fn say(self, text: Text) -> String {
        Line(&self.pits().collect_vec()).say(text)
    }
}

impl Text {
    pub(super) fn guide(self, guide: &Guide) -> Sentence {
        let position = guide.position();
        match position.mover() {
            _ if guide.is_guess() => Sentence::new(self.nothing_proved(), ""),
            Some(side) if guide.is_outright => Sentence::new(
                self.wins_outright(),
                self.ends_with_stored(grouped(guide.end.store(side)), grouped(position.total())),
            ),
            _ => Sentence::new(
                self.pit_result(guide.next_pit(), guide.value, position.rules()),
                self.sureness(guide.value),
            ),
        }
    }

    /// How the game ends after the best pit.
    pub(super) fn pit_result(self, pit: Pit, value: Value, rules: Rules) -> String {
        let margin = value.get().unsigned_abs().to_string();
        let margin = if value.is_proved() { margin } else { self.roughly(&margin) };
        match (rules.goal(), value) {
            (_, Value::Proved(0)) => self.pit_draws(grouped(pit)),
            (_, Value::Estimated(0)) => self.pit_looks_level(grouped(pit)),
            (Goal::EmptyRow, _) if value.get() > 0 => self.pit_wins(grouped(pit)),
            (Goal::EmptyRow, _) => self.pit_loses(grouped(pit)),
            (Goal::MostStones, _) if value.get() > 0 => self.pit_wins_by(grouped(pit), &margin),
            (Goal::MostStones, _) => self.pit_loses_by(grouped(pit), &margin),
        }
    }

    pub(super) fn sureness(self, value: Value) -> String {
        if value.is_proved() { self.is_proved() } else { self.is_estimate() }
    }

    /// How far the search has come.
    pub fn search_note(self, findings: &Findings, guide: Option<&Guide>) -> String {
        let Findings { position, glance, report, status } = findings;
        let depth = report.as_ref().map(|report| match report.depth {
            None => self.reached_the_end(),
            Some(..=1) => self.looked_at_this_turn(),
            Some(turns) => self.looked_ahead(grouped(turns)),
        });
        let mut parts = match glance.as_ref().filter(|_| position.rules().has_long_turns()) {
            Some(glance) if glance.is_cut_short => {
                vec![self.compared_so_far(grouped(glance.turns))]
            }
            Some(glance) if glance.win.is_some() => vec![self.compared_all(grouped(glance.turns))],
            Some(_) => [self.none_wins_outright()].into_iter().chain(depth).collect(),
            None if guide.is_some_and(Guide::is_guess) => vec![self.shows_a_guess()],
            None => Vec::from_iter(depth),
        };
        let is_proved = report.as_ref().is_some_and(|report| report.value.is_proved());
        parts.extend(match status {
            Status::Running if is_proved => Some(self.valuing_the_rest()),
            Status::Running => Some(self.going_deeper()),
            Status::Stopped => Some(self.search_stopped()),
            Status::Failed => Some(self.search_failed()),
            Status::Finished => None,
        });
        self.join(parts)
    }

    pub fn aim_title(self, aim: Aim, is_cut_short: bool) -> String {
        match aim {
            Aim::Shortest if is_cut_short => self.aim_shortest_so_far(),
            Aim::Most if is_cut_short => self.aim_most_so_far(),
            Aim::Shortest => self.aim_shortest(),
            Aim::Most => self.aim_most(),
        }
    }

    pub fn turn_size(self, turn: &Turn) -> String {
        self.turn_of(self.say(Moves(turn.pits().len() as u64)), grouped(turn.stored()))
    }

    pub fn longest_turn(self, Glance { longest, is_cut_short, turns, .. }: &Glance) -> String {
        let found = match longest.chain() {
            0 => self.no_extra_turn(),
            chain => self.longest_is(self.say(Moves(chain as u64)), self.say(longest)),
        };
        let limit = self.first_turns_only(grouped(*turns));
        if *is_cut_short { self.join([found, limit]) } else { found }
    }

    /// The turn that stores the most, and what it costs if it is not the best.
    pub fn greedy_turn(self, glance: &Glance, report: Option<&Report>) -> String {
        let Glance { greedy, longest, .. } = glance;
        let is_basic = greedy.end().rules().goal() == Goal::EmptyRow;
        if is_basic && greedy.end().outcome().is_some() {
            return self.wins_at_once(self.say(greedy));
        }
        let stored = Stones(greedy.stored().into());
        let is_named = greedy == longest && longest.chain() > 0;
        let found = if is_named {
            self.longest_is_greedy(self.say(stored))
        } else {
            self.greedy_is(self.say(stored), self.say(greedy))
        };
        let cost = report.filter(|report| report.best != *greedy).and_then(Report::greedy_cost);
        let cost = match cost {
            None | Some(Value::Proved(..=0)) => return found,
            Some(Value::Estimated(_)) if is_basic => return found,
            Some(Value::Estimated(..=0)) => self.greed_is_close(),
            Some(Value::Proved(_)) if is_basic => self.greed_loses(),
            Some(Value::Proved(cost)) => self.greed_costs(grouped(cost.unsigned_abs())),
            Some(Value::Estimated(cost)) => self.greed_may_cost(grouped(cost.unsigned_abs())),
        };
        self.join([found, cost])
    }

    pub fn worths_key(self, rules: Rules) -> String {
        match rules.goal() {
            Goal::MostStones => self.margins_key(),
            Goal::EmptyRow => self.results_key(),
        }
    }

    pub fn solitaire_found(
        self,
        position: Position,
        side: Side,
        board: Board,
        opponent: Opponent,
    ) -> String {
        let found = match Who::of(side, opponent) {
            Who::You => self.your_row_wins(self.say(board)),
            _ => self.their_row_wins(self.player_name(side, opponent), self.say(board)),
        };
        if position.rules().goal() == Goal::EmptyRow {
            found
        } else {
            let [own, other] = [side, !side].map(|side| u64::from(position.score(side)));
            self.join([found, self.clearing_ends(grouped(own), grouped(other))])
        }
    }
}
