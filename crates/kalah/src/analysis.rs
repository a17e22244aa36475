use crate::hollow::index_of;
use crate::solver::{AlphaBeta, Deepening, Table};
use crate::{Glance, MAX_PITS, Position, Report, Turn, Value};

/// Until the best turn is proved, it gets this many positions for each that the
/// alternatives get.
const PRIORITY: u64 = 12;

/// A search of one position that goes deeper until everything is proved.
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
    glance: Option<Glance>,
    /// The position itself, then each first move, then the greedy turn. Empty if
    /// the game is over.
    lines: Vec<Deepening>,
    /// The line whose pass is under way.
    current: Option<usize>,
}

impl Analysis {
    /// An analysis that has taken a [`Glance`] and not yet searched.
    pub fn new(position: Position) -> Self {
        Self::with_table(position, Table::new())
    }

    /// The same search, remembering no positions: a baseline for benchmarks.
    pub fn without_table(position: Position) -> Self {
        Self::with_table(position, Table::disabled())
    }

    fn with_table(position: Position, table: Table) -> Self {
        let glance = Glance::new(position);
        let mut lines = Vec::new();
        if let (Some(begun), Some(Glance { greedy, .. })) = (Turn::begin(position), &glance) {
            let first_moves = position.playable().filter_map(|pit| begun.then(pit).ok());
            lines.push(Deepening::new(begun.clone(), Some(greedy.clone())));
            lines
                .extend(first_moves.chain([greedy.clone()]).map(|turn| Deepening::new(turn, None)));
        }
        let current = glance.is_some().then_some(0);
        Self { search: AlphaBeta::new(position, table), glance, lines, current }
    }

    /// Visits this many more positions, or fewer if that finishes it.
    pub fn advance(&mut self, positions: u64) {
        self.search.allow(positions);
        while let Some(index) = self.current {
            if self.lines[index].deepen(&mut self.search).is_none() {
                return;
            }
            self.current = self.next_line();
        }
    }

    /// Whether there is nothing left to prove.
    pub const fn is_finished(&self) -> bool {
        self.current.is_none()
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
    pub const fn glance(&self) -> Option<&Glance> {
        self.glance.as_ref()
    }

    /// The best so far. `None` if the game is over, or until one turn ahead has
    /// been searched.
    pub fn report(&self) -> Option<Report> {
        let [main, first_moves @ .., greedy] = &self.lines[..] else { return None };
        let (best, value) = (main.best()?, main.value()?);
        let value_of = |line: &Deepening| {
            if leads_to(line.turn(), best) {
                return Some(value);
            }
            // The main line is the deepest, and has seen that no other is better.
            line.value().map(|own| match own {
                Value::Estimated(own) => Value::Estimated(own.min(value.get())),
                proved => proved,
            })
        };
        let mut pit_values = [None; MAX_PITS];
        for line in first_moves {
            pit_values[index_of(line.turn().pits().next()?)] = value_of(line);
        }
        let depth = (!value.is_proved()).then_some(main.depth());
        let greedy_value = value_of(greedy);
        Some(Report { best: best.clone(), value, depth, greedy_value, pit_values })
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

/// Whether `whole` starts with the moves of `part`.
fn leads_to(part: &Turn, whole: &Turn) -> bool {
    part.pits().eq(whole.pits().take(part.pits().len()))
}
