use super::bound::{Bound, UNLIMITED};
use super::node::{Child, Node};
use super::sowing::Sowing;
use super::table::{Bounds, TranspositionTable};
use crate::{MAX_PITS, Position};

/// Can the mover get a share of `target`, looking `depth` turns ahead?
///
/// The answer is a lower bound that reaches the target, or an upper one that does not.
#[derive(Clone, Copy, Debug, Default)]
struct Question {
    node: Node,
    target: u8,
    depth: u8,
}

impl Question {
    /// What must be asked of a child to know whether it reaches the target.
    fn of(child: &Child, target: u8, depth: u8) -> Self {
        let depth = depth - u8::from(!child.again && depth != UNLIMITED);
        Self { node: child.node, target: child.target(target), depth }
    }
}

/// A move that has yet to be searched.
#[derive(Clone, Copy, Debug, Default)]
struct Candidate {
    child: Child,
    promise: i16,
}

/// A question that is waiting for the answer about its last candidate.
#[derive(Debug, Default)]
struct StackFrame {
    question: Question,
    /// The first `left` are unanswered, with the most promising last.
    candidates: [Candidate; MAX_PITS],
    left: usize,
    /// The best of the moves that fell short.
    upper: Bound,
    visited_before: u64,
}

impl StackFrame {
    fn fall_short(&mut self, bound: Bound) {
        self.upper.share = self.upper.share.max(bound.share);
        self.upper.depth = self.upper.depth.min(bound.depth);
    }

    fn add(&mut self, candidate: Candidate) {
        let mut place = self.left;
        while place > 0 && self.candidates[place - 1].promise >= candidate.promise {
            self.candidates[place] = self.candidates[place - 1];
            place -= 1;
        }
        self.candidates[place] = candidate;
        self.left += 1;
    }
}

/// A null-window alpha-beta search. It keeps its own stack, so that it can stop at
/// any position and go on from there.
#[derive(Debug)]
pub(crate) struct AlphaBeta {
    sowing: Sowing,
    table: TranspositionTable,
    stack: Vec<StackFrame>,
    visited: u64,
    limit: u64,
}

impl AlphaBeta {
    /// A search for any position with the rules and the pits of this one.
    pub fn new(position: Position) -> Self {
        let sowing = Sowing::new(position.rules(), position.pit_count());
        Self { sowing, table: TranspositionTable::new(), stack: Vec::new(), visited: 0, limit: 0 }
    }

    /// Lets it visit this many positions from now.
    pub const fn allow(&mut self, positions: u64) {
        self.limit = self.visited.saturating_add(positions);
    }

    /// Forgets the question that is waiting, so that another may be asked. The table
    /// keeps most of the work.
    pub fn abandon(&mut self) {
        self.stack.clear();
    }

    pub const fn visited(&self) -> u64 {
        self.visited
    }

    pub fn memory(&self) -> usize {
        self.table.memory()
    }

    /// Whether the side that got to `child` can reach `target`: a lower bound on its
    /// share that does, or an upper bound that does not.
    ///
    /// `None` if the allowance ran out. The next call must then ask the same.
    pub(super) fn ask(&mut self, child: &Child, target: u8, depth: u8) -> Option<Bound> {
        let mut answer = None;
        if self.stack.is_empty() {
            if let Some(bound) = self.recall(child, self.table.get(child.node), target, depth) {
                return Some(bound);
            }
            self.visit()?;
            answer = self.open(Question::of(child, target, depth));
        }
        while let Some(frame) = self.stack.last() {
            answer = if let Some(bound) = answer {
                self.hear(bound)
            } else {
                let Question { target, depth, .. } = frame.question;
                let next = Question::of(&frame.candidates[frame.left - 1].child, target, depth);
                self.visit()?;
                self.open(next)
            };
        }
        answer.map(|bound| seen_from_parent(child, bound))
    }

    fn visit(&mut self) -> Option<()> {
        (self.visited < self.limit).then(|| self.visited += 1)
    }

    /// What [`AlphaBeta::ask`] would say, if that takes no search.
    #[inline]
    fn recall(&self, child: &Child, known: Bounds, target: u8, depth: u8) -> Option<Bound> {
        if child.gain >= target {
            return Some(Bound::proved(child.gain));
        }
        if child.gain + child.stake < target {
            return Some(Bound::proved(child.gain + child.stake));
        }
        let Question { node, target, depth } = Question::of(child, target, depth);
        let bound = match depth {
            0 => Bound { share: node.estimate(self.sowing.goal), depth },
            _ => known.settle(target, depth)?,
        };
        Some(seen_from_parent(child, bound))
    }

    /// Answers a question from one look at each move, or else stacks it.
    fn open(&mut self, question: Question) -> Option<Bound> {
        let Question { node, target, depth } = question;
        let mut moves = [(0, Child::default()); MAX_PITS];
        let mut count = 0;
        let mut upper = Bound::proved(0);
        for index in node.own.occupied() {
            let child = self.sowing.play(node, index);
            if child.gain >= target {
                return Some(Bound::proved(child.gain));
            }
            if child.gain + child.stake < target {
                upper.share = upper.share.max(child.gain + child.stake);
            } else {
                moves[count] = (index, child);
                count += 1;
            }
        }
        // All the look-ups come before any use of them, so that their waits overlap.
        let mut known = [Bounds::default(); MAX_PITS];
        for (known, (_, child)) in known.iter_mut().zip(&moves[..count]) {
            *known = self.table.get(child.node);
        }
        let visited_before = self.visited - 1;
        let mut frame = StackFrame { question, upper, visited_before, ..StackFrame::default() };
        for (&(index, child), known) in moves[..count].iter().zip(known) {
            match self.recall(&child, known, target, depth) {
                Some(bound) if bound.share >= target => {
                    self.table.record(node, target, bound, 1);
                    return Some(bound);
                }
                Some(bound) => frame.fall_short(bound),
                None => {
                    frame.add(Candidate { child, promise: child.promise(self.sowing.goal, index) })
                }
            }
        }
        if frame.left == 0 {
            self.table.record(node, target, frame.upper, 1);
            return Some(frame.upper);
        }
        self.stack.push(frame);
        None
    }

    /// Gives the top frame the answer that it waits for, which may settle it too.
    fn hear(&mut self, answer: Bound) -> Option<Bound> {
        let frame = self.stack.last_mut()?;
        let Question { node, target, .. } = frame.question;
        frame.left -= 1;
        let mut bound = seen_from_parent(&frame.candidates[frame.left].child, answer);
        if bound.share < target {
            frame.fall_short(bound);
            bound = (frame.left == 0).then_some(frame.upper)?;
        }
        self.table.record(node, target, bound, self.visited - frame.visited_before);
        self.stack.pop();
        Some(bound)
    }
}

fn seen_from_parent(child: &Child, bound: Bound) -> Bound {
    let depth = if child.again { bound.depth } else { bound.depth_a_turn_earlier() };
    Bound { share: child.share(bound.share), depth }
}
