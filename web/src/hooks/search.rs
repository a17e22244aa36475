use tchoukaillon_kalah::Request;
use yew::prelude::*;

use crate::platform::workers::{self, Found};

/// Runs a search of a Kalah position for as long as it is asked for.
/// Its last answer stays, with the request that it answers, until the next search has one.
#[hook]
pub fn use_search(request: Option<Request>) -> Option<(Request, Found)> {
    let answer = use_state(|| None::<(Request, Found)>);
    // To search again would put estimates in the place of a proof.
    let settled = answer.as_ref().filter(|(_, found)| found.is_final).map(|(asked, _)| asked);
    let setter = answer.setter();
    use_effect_with(request.filter(|request| Some(request) != settled), move |request| {
        let searching = request.clone().map(|request| {
            workers::search(request.clone(), move |news| {
                news.into_iter().for_each(|found| setter.set(Some((request.clone(), found))));
            })
        });
        || drop(searching)
    });
    (*answer).clone()
}
