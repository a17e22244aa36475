//! The five views.

mod build;
mod sequences;
mod table;
mod try_it;
mod watch;

use std::rc::Rc;

use tchoukaillon_state::app::App;
use tchoukaillon_state::link::{Choice, View};
use yew::prelude::*;

use crate::ui::Ui;

#[derive(Properties, PartialEq)]
pub struct ViewProps {
    ui: Ui,
    app: Rc<App>,
}

pub fn current(ui: &Ui, app: &Rc<App>) -> Html {
    let view = match app.link.view {
        View::Watch => watch::view(ui, app),
        View::Build => build::view(ui, app),
        View::Try => try_it::view(ui, app),
        View::Table => html! { <table::Table ui={ui.clone()} app={Rc::clone(app)} /> },
        View::Sequences => sequences::view(ui, app),
    };
    // The key keeps one view from inheriting another's half-typed fields.
    let name = app.link.view.name();
    html! { <div key={name} class={classes!("view", name)}>{view}</div> }
}
