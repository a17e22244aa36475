use gloo_events::EventListener;
use gloo_utils::document;
use tchoukaillon_app::pages::kalah::News;
use tchoukaillon_kalah::Request;
use yew::prelude::*;

use crate::platform::workers::{self, Found};

/// Runs a search in Kalah for as long as it is asked for, and passes on what it says.
///
/// While the page is hidden, only the choice of a turn goes on. Any other search ends, which frees
/// its memory too, and starts again on the reader's return.
#[hook]
pub fn use_search(request: Option<Request>, on_news: Callback<(Request, News)>) {
    let is_hidden = use_is_hidden();
    let request = request.filter(|request| !is_hidden || matches!(request, Request::Choose { .. }));
    use_effect_with(request, move |request| {
        let searching = request.clone().map(|request| {
            workers::search(request.clone(), move |found| {
                let news = match found {
                    Ok(Found { response, is_final: true }) => News::Final(response),
                    Ok(Found { response, is_final: false }) => News::SoFar(response),
                    Err(_) => News::Failed,
                };
                on_news.emit((request.clone(), news));
            })
        });
        || drop(searching)
    });
}

#[hook]
fn use_is_hidden() -> bool {
    let redraw = use_force_update();
    use_effect_with((), move |()| {
        let listener =
            EventListener::new(&document(), "visibilitychange", move |_| redraw.force_update());
        || drop(listener)
    });
    document().hidden()
}
