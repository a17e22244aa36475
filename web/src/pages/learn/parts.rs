//! What each kind of activity adds to the lesson player.

use tchoukaillon_app::pages::learn::Activity;
use yew::prelude::*;

use super::figures::{BoardList, Ratio, Terms};
use super::inputs::{Choices, PitSlider, Takers};
use super::why;
use crate::i18n::Text;

/// From the top down. The sentence stands between the figure and the inputs.
#[derive(Default)]
pub struct Parts {
    /// For an activity whose figure takes the board's place.
    pub hides_board: bool,
    pub under_pits: Html,
    pub figure: Option<Html>,
    /// How it is answered, if not on the board.
    pub inputs: Html,
}

impl Parts {
    pub fn of(text: Text, activity: &Activity) -> Self {
        match activity {
            Activity::Guessing(guessing) => Self {
                figure: (!guessing.quiz.listed.is_empty())
                    .then(|| html! { <BoardList model={guessing.clone()} /> }),
                inputs: html! { <Choices model={guessing.clone()} /> },
                ..Self::default()
            },
            Activity::Reading(reading) => Self {
                figure: Some(html! { <Terms model={reading.clone()} /> }),
                ..Self::default()
            },
            Activity::Sliding(sliding) => Self {
                figure: Some(html! { <Ratio model={sliding.clone()} /> }),
                inputs: html! { <PitSlider model={sliding.clone()} /> },
                ..Self::default()
            },
            Activity::Arranging(arranging) => Self {
                under_pits: html! { <Takers model={arranging.clone()} /> },
                ..Self::default()
            },
            Activity::Inquiring(inquiring) => why::parts(text, inquiring),
            Activity::Sowing(_)
            | Activity::Growing(_)
            | Activity::Playing(_)
            | Activity::Coaching(_) => Self::default(),
        }
    }
}
