use tchoukaillon_stage::Marks;

use super::super::{Act, Exercise, Story, Verdict};
use super::dial::Dial;
use super::drawing::Drawing;
use super::moment::Moment;
use crate::Showing;
use crate::course::{Choice, Demo, Guess};
use crate::pages::learn::Reply;
use crate::saved::SavedAct;

/// A guess at a demo, which draws it, right or wrong. Most have a slider for afterwards.
#[derive(Clone, Debug, PartialEq)]
pub struct Probing {
    demo: Demo,
    pub guess: Guess,
    /// With the latest last. Of predictions, only the latest is kept.
    guesses: Vec<Choice>,
    pub dial: Option<Dial>,
    notch: u64,
    has_reached_end: bool,
}

impl Probing {
    pub(super) fn new(demo: Demo, guess: Guess) -> Self {
        let dial = Dial::of(demo);
        let notch = dial.as_ref().map_or(0, |dial| dial.start);
        Self { demo, guess, guesses: Vec::new(), dial, notch, has_reached_end: false }
    }

    pub fn drawing(&self) -> Drawing {
        self.moment().drawing()
    }

    /// The guess that waits for the slider to settle it.
    pub fn prediction(&self) -> Option<Choice> {
        self.guesses.last().copied().filter(|_| self.end().is_some() && !self.is_won())
    }

    /// Whether a choice is right, once the reader has been shown.
    pub fn judged(&self, choice: Choice) -> Option<bool> {
        let is_right = choice == self.guess.answer;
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
            None => self.guesses.contains(&self.guess.answer),
        }
    }

    fn moment(&self) -> Moment {
        let guess = self.guesses.last().copied();
        Moment { demo: self.demo, guess, is_won: self.is_won(), notch: self.notch }
    }

    /// The notch that settles a prediction.
    fn end(&self) -> Option<u64> {
        self.dial.as_ref().filter(|dial| dial.settles)?.notches.last().copied()
    }

    fn slide(&mut self, notch: u64) {
        if self.can_slide() && self.dial.iter().any(|dial| dial.notches.contains(&notch)) {
            self.notch = notch;
            self.has_reached_end |= self.end() == Some(notch);
        }
    }

    fn choose(&mut self, choice: Choice) {
        let is_prediction = self.end().is_some();
        self.guesses.retain(|&other| other != choice && !is_prediction);
        self.guesses.push(choice);
    }
}

impl Exercise for Probing {
    fn act(&mut self, act: Act) {
        match act {
            Act::Set(notch) => self.slide(notch),
            _ if self.is_won() => {}
            Act::Choose(index) => {
                let chosen = (0..).zip(self.guess.choices).find(|&(at, _)| at == index);
                chosen.into_iter().for_each(|(_, &choice)| self.choose(choice));
            }
            Act::ShowMe => {
                self.choose(self.prediction().unwrap_or(self.guess.answer));
                self.slide(self.end().unwrap_or(self.notch));
            }
            _ => {}
        }
    }

    fn verdict(&self) -> Verdict {
        if self.is_won() { Verdict::Won } else { Verdict::Open }
    }

    fn saved_acts(&self) -> Vec<SavedAct> {
        let index = |guess: &Choice| self.guess.choices.iter().position(|choice| choice == guess);
        let guesses = self.guesses.iter().filter_map(index).map(|at| SavedAct::Choose(at as u64));
        let end = self.end().filter(|_| self.has_reached_end);
        let notch = self.can_slide().then_some(self.notch);
        guesses.chain(end.into_iter().chain(notch).map(SavedAct::Set)).collect()
    }

    fn story(&self) -> Story {
        match (self.prediction(), self.guesses.last()) {
            _ if self.is_won() => Story::Told,
            (Some(choice), _) => Story::Reply(Reply::Predicted(choice)),
            (None, Some(&choice)) => Story::Reply(Reply::Missed(choice)),
            (None, None) => Story::Asked,
        }
    }

    fn showing(&self) -> Showing {
        self.moment().showing()
    }

    fn marks(&self) -> Marks {
        self.moment().marks()
    }

    fn is_rearranged(&self) -> bool {
        !self.guesses.is_empty()
    }
}
