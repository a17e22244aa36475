use crate::hollow::index_of;
use crate::solver::{AlphaBeta, Deepening};
use crate::turn_summary::Comparison;
use crate::{AnalysisReport, GameValue, MAX_PITS, Position, Turn, TurnSummary};

/// Until the best turn is proved, it gets this many positions for each that the
/// alternatives get.
const PRIORITY: u64 = 12;

/// The most turns that are compared where turns are long. Six pits of six have 7.7 million.
const MAX_LONG_TURNS: u64 = 20_000_000;

/// The positions visited for the margin, when a long turn has already won outright.
const AFTER_A_WIN: u64 = 500_000;

/// Comparing a turn takes about as long as visiting this many positions.
const TURN_COST: u64 = 4;

/// A search of one position that compares its turns, and then goes deeper until
/// everything is proved.
///
/// The results depend on the positions visited, and not on how they are sliced.
/// Its table grows with the search to at most 64 MiB, and is freed with it.
///
/// ```
/// # use tchoukaillon_kalah::{Analysis, Position};
/// let mut analysis = Analysis::new(Position::default());
/// analysis.advance(20_000);
/// assert!(analysis.report().is_some_and(|report| !report.value.is_proved()));
/// assert_eq!(analysis.visited(), 20_000);
/// ```
#[derive(Debug)]
pub struct Analysis {
    search: AlphaBeta,
    position: Position,
    /// `None` if the game is over.
    comparison: Option<Comparison>,
    /// The position itself, then each first move, then the greedy turn. Empty
    /// until the turns have been compared.
    lines: Vec<Deepening>,
    /// The line whose pass is under way.
    current: Option<usize>,
}

impl Analysis {
    /// An analysis that has made a first [`TurnSummary`] and not yet searched.
    pub fn new(position: Position) -> Self {
        let comparison = if position.rules().has_long_turns() {
            Comparison::new(position, MAX_LONG_TURNS)
        } else {
            Comparison::whole(position)
        };
        let search = AlphaBeta::new(position);
        let mut analysis = Self { search, position, comparison, lines: Vec::new(), current: None };
        analysis.compare(0);
        analysis
    }

    /// Does this many more positions' work, or less if that finishes it or the summary.
    pub fn advance(&mut self, positions: u64) {
        if self.is_comparing() {
            return self.compare(positions.div_ceil(TURN_COST));
        }
        self.search.allow(positions.min(self.budget() - self.visited()));
        while let Some(index) = self.current {
            if self.lines[index].deepen(&mut self.search).is_none() {
                return;
            }
            self.current = self.next_line();
        }
    }

    /// Whether there is nothing left to prove, or nothing that is worth the wait.
    pub fn is_finished(&self) -> bool {
        !self.is_comparing() && (self.current.is_none() || self.visited() == self.budget())
    }

    /// How many positions have been visited.
    pub const fn visited(&self) -> u64 {
        self.search.visited()
    }

    /// The bytes that the table takes now.
    pub fn memory(&self) -> usize {
        self.search.memory()
    }

    /// The quick answers. `None` if the game is over.
    pub fn summary(&self) -> Option<&TurnSummary> {
        self.comparison.as_ref().map(Comparison::summary)
    }

    /// The best so far. `None` if the game is over, or until one turn ahead has
    /// been searched.
    pub fn report(&self) -> Option<AnalysisReport> {
        let [main, first_moves @ .., greedy] = &self.lines[..] else { return None };
        let (best, value) = best_of(main, first_moves.iter().chain([greedy]))?;
        let value_of = |line: &Deepening| {
            if leads_to(line.turn(), best) {
                return Some(value);
            }
            // The main line is the deepest, and has seen that no other is better.
            line.value().map(|own| match own {
                GameValue::Estimated(own) => GameValue::Estimated(own.min(value.get())),
                proved => proved,
            })
        };
        let mut pit_values = [None; MAX_PITS];
        for line in first_moves {
            pit_values[index_of(line.turn().pits().next()?)] = value_of(line);
        }
        let depth = (!value.is_proved()).then_some(main.depth());
        let greedy_value = value_of(greedy);
        Some(AnalysisReport { best: best.clone(), value, depth, greedy_value, pit_values })
    }

    fn is_comparing(&self) -> bool {
        self.comparison.as_ref().is_some_and(|comparison| !comparison.is_finished())
    }

    /// Compares some more turns, and after the last of them lays out the lines.
    fn compare(&mut self, turns: u64) {
        let (Some(comparison), Some(begun)) = (&mut self.comparison, Turn::begin(self.position))
        else {
            return;
        };
        comparison.advance(turns);
        if comparison.is_finished() {
            let greedy = &comparison.summary().greedy;
            let first_moves = self.position.playable().filter_map(|pit| begun.then(pit).ok());
            let line = |turn: Turn| Deepening::new(turn.clone(), turn.endings().next());
            let others = first_moves.chain([greedy.clone()]).map(line);
            self.lines.push(Deepening::new(begun.clone(), Some(greedy.clone())));
            self.lines.extend(others);
            self.current = Some(0);
        }
    }

    fn budget(&self) -> u64 {
        let has_won = self.summary().is_some_and(|summary| summary.win.is_some());
        if has_won && self.position.rules().has_long_turns() { AFTER_A_WIN } else { u64::MAX }
    }

    fn next_line(&self) -> Option<usize> {
        let (main, others) = self.lines.split_first()?;
        let best = main.best()?;
        let shallowest = (self.lines.iter().enumerate().skip(1))
            .filter(|(_, line)| !line.is_proved() && !leads_to(line.turn(), best))
            .min_by_key(|(_, line)| line.depth());
        if main.is_proved() {
            return shallowest.map(|(index, _)| index);
        }
        let has_share = others.iter().map(Deepening::cost).sum::<u64>() * PRIORITY < main.cost();
        let due =
            |line: &Deepening| line.depth() == 0 || (has_share && line.depth() < main.depth());
        Some(shallowest.filter(|(_, line)| due(line)).map_or(0, |(index, _)| index))
    }
}

/// The main line's turn and value, unless another line is proved to beat that estimate.
fn best_of<'a>(
    main: &'a Deepening,
    others: impl Iterator<Item = &'a Deepening>,
) -> Option<(&'a Turn, GameValue)> {
    let estimate = main.value()?;
    let proved = others.filter(|line| line.is_proved());
    let proved = proved.filter_map(|line| Some((line.best()?, line.value()?.get())));
    Some(match proved.max_by_key(|&(_, value)| value) {
        Some((turn, value)) if value > estimate.get() => (turn, GameValue::Estimated(value)),
        _ => (main.best()?, estimate),
    })
}

/// Whether `whole` starts with the moves of `part`.
fn leads_to(part: &Turn, whole: &Turn) -> bool {
    part.pits().eq(whole.pits().take(part.pits().len()))
}
