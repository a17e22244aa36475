use serde::{Deserialize, Serialize};
use tchoukaillon::Pit;

use super::evaluations::Evaluations;
use super::{Explanation, Lines};
use crate::{GameValue, Move, Position, Rules, Side, Turn};

/// What one move of a game was worth. Every value is its maker's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    /// Who moved.
    pub side: Side,
    /// The pit that was played.
    pub pit: Pit,
    /// The value before the move.
    pub before: GameValue,
    /// The value before it, less the value after it. Under Basic rules, 0 or 2.
    pub loss: GameValue,
    /// Whether it is proved to lose something, or its loss is too large to be an error of the
    /// estimates.
    pub is_mistake: bool,
    /// A whole turn that loses nothing.
    pub best: Turn,
    /// Why it was a mistake. A proved loss always has one, and an estimated loss has one if
    /// something plain happens in the next turns.
    pub explanation: Option<Box<Explanation>>,
    /// The pit that was played and the best one, from the store outwards. A mistake
    /// gains the other pits as they are searched.
    pub choices: Vec<Choice>,
}

/// A pit that could have been played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    /// The pit.
    pub pit: Pit,
    /// The value after it.
    pub value: GameValue,
    /// As [`Verdict::loss`].
    pub loss: GameValue,
    /// As [`Verdict::is_mistake`].
    pub is_mistake: bool,
    /// This pit, then the best way to finish the turn, then the best reply, as far as is known.
    pub line: Vec<Pit>,
}

impl Verdict {
    pub(super) fn new(played: Move, evaluations: &Evaluations) -> Option<Self> {
        let Move { side, pit, before: position, .. } = played;
        let (before, best) = (evaluations.value(position, side)?, evaluations.best(position)?);
        let choice = |pit| Choice::new(position, pit, before, best, evaluations);
        let Choice { loss, is_mistake, .. } = choice(pit)?;
        let explanation =
            is_mistake.then(|| explain(played, loss, evaluations)).flatten().map(Box::new);
        let choices = position.playable().filter_map(choice).collect();
        Some(Self { side, pit, before, loss, is_mistake, best: best.clone(), explanation, choices })
    }

    /// What is known of playing this pit instead.
    pub fn choice(&self, pit: Pit) -> Option<&Choice> {
        self.choices.iter().find(|choice| choice.pit == pit)
    }

    /// What is known of a pit, given also the verdict of a search in which that pit was played.
    ///
    /// A proof stands. Where the two searches' estimates differ, the pit is measured against the
    /// higher, so that it loses nothing only if neither has seen a better one.
    pub fn choice_given(&self, second: &Self) -> Option<Choice> {
        let own = self.choice(second.pit);
        let surest = |value: &GameValue| (value.is_proved(), value.get());
        let best = [self.before, second.before].into_iter().max_by_key(surest)?;
        let searched = second.choice(second.pit)?;
        let found = own.filter(|own| own.value.is_proved()).unwrap_or(searched);
        let loss = match best - found.value {
            GameValue::Estimated(..=0) => GameValue::Estimated(0),
            loss => loss,
        };
        let is_mistake = is_mistake(loss, self.best.end().rules());
        Some(Choice { loss, is_mistake, ..found.clone() })
    }
}

impl Choice {
    fn new(
        position: Position,
        pit: Pit,
        before: GameValue,
        best: &Turn,
        evaluations: &Evaluations,
    ) -> Option<Self> {
        let mut after = position;
        let played = after.play(pit).ok()?;
        let (value, turn) = if best.pits().next() == Some(pit) {
            (before, best.clone())
        } else {
            (evaluations.value(after, played.side)?, evaluations.turn_from(position, pit)?)
        };
        // No pit is better than the best, whatever a shallower estimate says.
        let value =
            if value.get() > before.get() { GameValue::Estimated(before.get()) } else { value };
        let loss = before - value;
        let reply = evaluations.best(turn.end()).into_iter().flat_map(Turn::pits);
        let line = turn.pits().chain(reply).collect();
        let is_lost = [position, after].map(|it| evaluations.is_lost(it, played.side));
        let is_mistake = is_lost == [Some(false), Some(true)] || is_mistake(loss, position.rules());
        Some(Self { pit, value, loss, is_mistake, line })
    }
}

fn explain(played: Move, loss: GameValue, evaluations: &Evaluations) -> Option<Explanation> {
    match loss {
        GameValue::Proved(_) => {
            let whole = evaluations.lines(played, usize::MAX).filter(Lines::are_finished)?;
            Explanation::proved(whole, played.side)
        }
        GameValue::Estimated(loss) => {
            let lines = evaluations.lines(played, Explanation::TURNS)?;
            Explanation::estimated(&lines, played.side, loss)
        }
    }
}

fn is_mistake(loss: GameValue, rules: Rules) -> bool {
    // A loss compares two estimates, and each can be off by half of this.
    let doubt = if rules.has_long_turns() { 12 } else { 4 };
    loss.get() > if loss.is_proved() { 0 } else { doubt }
}
