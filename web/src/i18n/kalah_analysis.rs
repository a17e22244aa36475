//! What the solver has found, and how sure it is.

use itertools::Itertools;
use tchoukaillon::{Board, Pit};
use tchoukaillon_app::pages::kalah::{
    Cost, Findings, Greed, Guide, Prospect, Reach, Status, WinningTurn,
};
use tchoukaillon_app::route::{Opponent, Who};
use tchoukaillon_kalah::{GameValue, Goal, Merit, Position, Rules, Side, Turn, TurnSummary};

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
                self.pit_result(guide.next_pit(), guide.prospect()),
                self.join([
                    self.merit(Merit::of(position, guide.next_pit())),
                    self.sureness(guide.value),
                ]),
            ),
        }
    }

    /// How the game ends after the best pit.
    pub(super) fn pit_result(self, pit: Pit, prospect: Prospect) -> String {
        let by = |margin: GameValue| match margin {
            GameValue::Proved(stones) => stones.to_string(),
            GameValue::Estimated(stones) => self.roughly(stones.to_string()),
        };
        match prospect {
            Prospect::Wins => self.pit_wins(grouped(pit)),
            Prospect::WinsBy(margin) => self.pit_wins_by(grouped(pit), by(margin)),
            Prospect::Draws => self.pit_draws(grouped(pit)),
            Prospect::LooksLevel => self.pit_looks_level(grouped(pit)),
            Prospect::Loses => self.pit_loses(grouped(pit)),
            Prospect::LosesBy(margin) => self.pit_loses_by(grouped(pit), by(margin)),
        }
    }

    pub fn whole_turn(self, pits: &[Pit]) -> String {
        self.best_turn_is(self.say(Line(pits)))
    }

    pub(super) fn sureness(self, value: GameValue) -> String {
        if value.is_proved() { self.is_proved() } else { self.is_estimate() }
    }

    /// How far the search has come.
    pub fn search_note(self, findings: &Findings, guide: Option<&Guide>) -> String {
        let reach = findings.reach(guide).into_iter().map(|reach| match reach {
            Reach::ComparedSoFar(turns) => self.compared_so_far(grouped(turns)),
            Reach::ComparedAll(turns) => self.compared_all(grouped(turns)),
            Reach::NoOutrightWin => self.none_wins_outright(),
            Reach::Guess => self.shows_a_guess(),
            Reach::ThisTurn => self.looked_at_this_turn(),
            Reach::TurnsAhead(turns) => self.looked_ahead(grouped(turns)),
            Reach::EndOfGame => self.reached_the_end(),
        });
        let status = match findings.status() {
            Status::Running if findings.is_proved() => Some(self.valuing_the_rest()),
            Status::Running => Some(self.going_deeper()),
            Status::AtLimit => Some(self.search_at_limit()),
            Status::Stopped => Some(self.search_stopped()),
            Status::Failed => Some(self.search_failed()),
            Status::Finished => None,
        };
        self.join(reach.chain(status))
    }

    pub fn aim_title(self, aim: WinningTurn, is_cut_short: bool) -> String {
        match aim {
            WinningTurn::Shortest if is_cut_short => self.aim_shortest_so_far(),
            WinningTurn::Most if is_cut_short => self.aim_most_so_far(),
            WinningTurn::Shortest => self.aim_shortest(),
            WinningTurn::Most => self.aim_most(),
        }
    }

    pub fn turn_size(self, turn: &Turn) -> String {
        self.turn_of(self.say(Moves(turn.pits().len() as u64)), grouped(turn.stored()))
    }

    pub fn longest_turn(
        self,
        TurnSummary { longest, is_cut_short, turns, .. }: &TurnSummary,
    ) -> String {
        let found = match longest.chain() {
            0 => self.no_extra_turn(),
            chain => self.longest_is(self.say(Moves(chain as u64)), self.say(longest)),
        };
        let limit = self.first_turns_only(grouped(*turns));
        if *is_cut_short { self.join([found, limit]) } else { found }
    }

    /// The turn that stores the most, and what it costs if it is not the best.
    pub fn greedy_turn(
        self,
        TurnSummary { greedy, longest, .. }: &TurnSummary,
        greed: Greed,
    ) -> String {
        let stored = self.say(Stones(greedy.stored().into()));
        // The sentence before has named the longest chain.
        let found = match greedy == longest && longest.chain() > 0 {
            true => self.longest_is_greedy(stored),
            false => self.greedy_is(stored, self.say(greedy)),
        };
        let cost = match greed {
            Greed::ClearsTheRow => return self.wins_at_once(self.say(greedy)),
            Greed::Harmless => return found,
            Greed::AlmostAsGood => self.greed_is_close(),
            Greed::Costs(Cost::Win) => self.greed_loses(),
            Greed::Costs(Cost::Stones(GameValue::Proved(loss))) => {
                self.greed_costs(loss.to_string())
            }
            Greed::Costs(Cost::Stones(GameValue::Estimated(loss))) => {
                self.greed_may_cost(loss.to_string())
            }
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
