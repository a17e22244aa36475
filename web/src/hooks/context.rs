//! What every component can reach: the wording, the shell and the dispatcher.

use std::rc::Rc;

use tchoukaillon_app::{Action, App, Shell};
use tchoukaillon_stage::Place;
use wasm_bindgen::UnwrapThrowExt;
use yew::prelude::*;

use crate::i18n::Text;
use crate::platform::clock;

pub struct Model(pub App);

impl Reducible for Model {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut app = self.0.clone();
        app.now = clock::now();
        app.reduce(action);
        Rc::new(Self(app))
    }
}

#[derive(Clone)]
pub struct Dispatcher(pub UseReducerHandle<Model>);

/// There is only one, and holding it is no reason to draw again.
impl PartialEq for Dispatcher {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Dispatcher {
    pub fn send(&self, action: impl Into<Action>) {
        self.0.dispatch(action.into());
    }

    /// A callback that sends this action.
    pub fn on(&self, action: impl Into<Action>) -> Callback<()> {
        let action = action.into();
        self.with(move |()| action.clone())
    }

    /// A callback that makes an action of its argument.
    pub fn with<T, A: Into<Action>>(&self, action: impl Fn(T) -> A + 'static) -> Callback<T> {
        let dispatcher = self.0.dispatcher();
        Callback::from(move |value| dispatcher.dispatch(action(value).into()))
    }

    /// A callback for a tap on a hollow of the view's board.
    pub fn on_tap(&self) -> Callback<Place> {
        self.with(Action::Tap)
    }

    /// A callback that reads the app when it is called. The press that calls it may
    /// have committed a field, after the page was last drawn.
    pub fn reading(&self, read: impl Fn(&App) + 'static) -> Callback<()> {
        let model = self.0.clone();
        // A handle keeps each state that it has shown alive, so a copy does the reading.
        Callback::from(move |()| read(&model.clone().0))
    }
}

#[hook]
pub fn use_dispatcher() -> Dispatcher {
    use_context().unwrap_throw()
}

#[hook]
pub fn use_shell() -> Rc<Shell> {
    use_context().unwrap_throw()
}

#[hook]
pub fn use_text() -> Text {
    use_context().unwrap_throw()
}
