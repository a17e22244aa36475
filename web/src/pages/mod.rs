//! A folder for each view.

mod build;
pub mod kalah;
mod learn;
mod sequences;
mod table;
mod try_it;
mod watch;
mod winning;

use tchoukaillon_app::App;
use tchoukaillon_app::pages::Page;
use yew::prelude::*;

use crate::board::Picture;
use crate::i18n::Text;

pub fn view(page: &Page) -> Html {
    match page.clone() {
        Page::Learn(model) => html! { <learn::LearnPage {model} /> },
        Page::Watch(model) => html! { <watch::WatchPage {model} /> },
        Page::Build(model) => html! { <build::BuildPage {model} /> },
        Page::Try(model) => html! { <try_it::TryPage {model} /> },
        Page::Kalah(model) => html! { <kalah::KalahPage {model} /> },
        Page::Table(model) => html! { <table::TablePage {model} /> },
        Page::Sequences(model) => html! { <sequences::SequencesPage {model} /> },
    }
}

/// The view's board as it is now, if it has one to save.
pub fn picture(text: Text, app: &App) -> Option<Picture> {
    match app.page {
        Page::Watch(_) => watch::picture(text, app),
        Page::Build(_) => build::picture(text, app),
        Page::Try(_) => try_it::picture(text, app),
        Page::Kalah(_) => kalah::picture(text, app),
        Page::Learn(_) | Page::Table(_) | Page::Sequences(_) => None,
    }
}

/// What the page is about, and in which view.
pub fn title(text: Text, page: &Page) -> String {
    let route = page.route();
    let subject = match page {
        Page::Learn(model) => text.exercise_title(model.exercise()),
        Page::Watch(_) | Page::Build(_) | Page::Try(_) | Page::Table(_) => text.say(route.board()),
        Page::Kalah(model) => text.kalah_title(model),
        Page::Sequences(model) => model.route().sequence.to_string(),
    };
    format!("{subject} · {}", text.view_name(route.view()))
}
