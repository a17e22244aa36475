//! What every component needs: the wording, a way to act, and a way to link.

mod anchor;
mod button;
mod elements;

use std::rc::Rc;

pub use anchor::{Anchor, oeis_link, outside_link};
pub use button::Button;
pub use elements::{flag, list, tag, when, words};
use tchoukaillon::Board;
use tchoukaillon_state::app::Action;
use tchoukaillon_state::link::{Link, View};
use yew::prelude::*;

use crate::text::Text;

#[derive(Clone, PartialEq)]
pub struct Ui {
    pub text: Text,
    pub send: Callback<Action>,
    /// Only the settings that links carry from view to view, so that a move
    /// does not redraw everything that holds a link.
    settings: Rc<Link>,
}

impl Ui {
    pub fn new(text: Text, send: Callback<Action>, link: &Link) -> Self {
        Self { text, send, settings: Rc::new(link.to(View::Watch, Board::new(0))) }
    }

    pub fn to(&self, view: View, board: Board) -> Link {
        self.settings.to(view, board)
    }

    pub fn on_click(&self, action: Action) -> Callback<MouseEvent> {
        self.send.reform(move |_| action.clone())
    }

    pub fn button(&self, label: impl Into<AttrValue>, action: Action) -> Button {
        Button::new(label, self.on_click(action))
    }

    pub fn anchor(&self, link: Link) -> Anchor {
        Anchor::new(link, self.send.clone())
    }
}
