use tchoukaillon_app::pages::kalah::News;
use tchoukaillon_kalah::Request;
use yew::prelude::*;

use crate::platform::workers::{self, Found};

/// Runs a search in Kalah for as long as it is asked for, and passes on what it says.
#[hook]
pub fn use_search(request: Option<Request>, on_news: Callback<(Request, News)>) {
    use_effect_with(request, move |request| {
        let searching = request.clone().map(|request| {
            workers::search(request.clone(), move |found| {
                let news = match found {
                    Ok(Found { reply, is_final: true }) => News::Final(reply),
                    Ok(Found { reply, is_final: false }) => News::SoFar(reply),
                    Err(_) => News::Failed,
                };
                on_news.emit((request.clone(), news));
            })
        });
        || drop(searching)
    });
}
