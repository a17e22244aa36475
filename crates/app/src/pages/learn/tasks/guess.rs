use tchoukaillon_stage::Marks;

use super::playable::{Act, Playable, Standing};
use crate::Showing;
use crate::course::{Answer, Diagram};
use crate::pages::learn::diagram::{DiagramState, Drawing, Slider};
use crate::pages::learn::story::{Feedback, Story};
use crate::saved::SavedAct;

/// A guess at a diagram, which draws it, right or wrong. Most have a slider for afterwards.
#[derive(Clone, Debug, PartialEq)]
pub struct Guess {
    diagram: Diagram,
    pub choices: &'static [Answer],
    pub answer: Answer,
    /// With the latest last. Of predictions, only the latest is kept.
    guesses: Vec<Answer>,
    pub slider: Option<Slider>,
    notch: u64,
    has_reached_end: bool,
}

impl Guess {
    pub(super) fn new(diagram: Diagram, choices: &'static [Answer], answer: Answer) -> Self {
        let slider = Slider::of(diagram);
        let notch = slider.as_ref().map_or(0, |slider| slider.start);
        Self {
            diagram,
            choices,
            answer,
            guesses: Vec::new(),
            slider,
            notch,
            has_reached_end: false,
        }
    }

    pub fn drawing(&self) -> Drawing {
        self.diagram().drawing()
    }

    /// The guess that waits for the slider to settle it.
    pub fn prediction(&self) -> Option<Answer> {
        self.guesses.last().copied().filter(|_| self.end().is_some() && !self.is_won())
    }

    /// Whether a choice is right, once the reader has been shown.
    pub fn judged(&self, choice: Answer) -> Option<bool> {
        let is_right = choice == self.answer;
        let is_tried = self.guesses.contains(&choice) && self.prediction().is_none();
        (is_tried || is_right && self.is_won()).then_some(is_right)
    }

    pub fn notch(&self) -> u64 {
        self.notch
    }

    pub fn can_slide(&self) -> bool {
        self.is_won() || self.prediction().is_some()
    }

    fn is_won(&self) -> bool {
        match self.end() {
            Some(_) => self.has_reached_end,
            None => self.guesses.contains(&self.answer),
        }
    }

    fn diagram(&self) -> DiagramState {
        let guess = self.guesses.last().copied();
        DiagramState { diagram: self.diagram, guess, is_won: self.is_won(), notch: self.notch }
    }

    /// The notch that settles a prediction.
    fn end(&self) -> Option<u64> {
        self.slider.as_ref().filter(|slider| slider.settles)?.notches.last().copied()
    }

    fn slide(&mut self, notch: u64) {
        if self.can_slide() && self.slider.iter().any(|slider| slider.notches.contains(&notch)) {
            self.notch = notch;
            self.has_reached_end |= self.end() == Some(notch);
        }
    }

    fn choose(&mut self, choice: Answer) {
        let is_prediction = self.end().is_some();
        self.guesses.retain(|&other| other != choice && !is_prediction);
        self.guesses.push(choice);
    }
}

impl Playable for Guess {
    fn act(&mut self, act: Act) {
        match act {
            Act::Set(notch) => self.slide(notch),
            _ if self.is_won() => {}
            Act::Choose(index) => {
                let chosen = (0..).zip(self.choices).find(|&(at, _)| at == index);
                chosen.into_iter().for_each(|(_, &choice)| self.choose(choice));
            }
            Act::ShowMe => {
                self.choose(self.prediction().unwrap_or(self.answer));
                self.slide(self.end().unwrap_or(self.notch));
            }
            _ => {}
        }
    }

    fn standing(&self) -> Standing {
        if self.is_won() { Standing::Won } else { Standing::Open }
    }

    fn saved_acts(&self) -> Vec<SavedAct> {
        let index = |guess: &Answer| self.choices.iter().position(|choice| choice == guess);
        let guesses = self.guesses.iter().filter_map(index).map(|at| SavedAct::Choose(at as u64));
        let end = self.end().filter(|_| self.has_reached_end);
        let notch = self.can_slide().then_some(self.notch);
        guesses.chain(end.into_iter().chain(notch).map(SavedAct::Set)).collect()
    }

    fn story(&self) -> Story {
        match (self.prediction(), self.guesses.last()) {
            _ if self.is_won() => Story::Told,
            (Some(choice), _) => Story::Feedback(Feedback::Predicted(choice)),
            (None, Some(&choice)) => Story::Feedback(Feedback::Missed(choice)),
            (None, None) => Story::Asked,
        }
    }

    fn showing(&self) -> Showing {
        self.diagram().showing()
    }

    fn marks(&self) -> Marks {
        self.diagram().marks()
    }

    fn is_rearranged(&self) -> bool {
        !self.guesses.is_empty()
    }
}
