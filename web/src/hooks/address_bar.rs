use tchoukaillon_app::{Action, App};
use yew::prelude::*;

use super::Dispatcher;
use crate::platform::history::History;

/// Makes the address follow the app, and the app follow Back and Forward.
#[hook]
pub fn use_address_bar(app: &App, dispatcher: &Dispatcher) {
    let on_return =
        dispatcher.with(|query: Option<String>| query.map_or(Action::CloseSheet, Action::Return));
    let history = use_state(|| History::new(move |query| on_return.emit(query)));
    let address = app.address();
    let now = (address.query(), app.shell.visit, address.route.view());
    let written = use_mut_ref(|| now.clone());
    // A frame shares its host's history, which is not ours to lengthen.
    let may_push = !address.settings.is_embedded();
    let needs_exact_address = app.page.needs_exact_address();
    use_effect_with(
        (now, app.shell.arrival, app.page.is_playing(), app.shell.sheet.is_some()),
        move |(now, arrival, is_playing, has_sheet)| {
            let ((query, visit, view), before) = (now, written.replace(now.clone()));
            let is_visit = *visit != before.1;
            if is_visit && may_push {
                history.push(query);
            } else if *arrival > 0 || *now != before || needs_exact_address {
                // A link that is only looked at stays as it came, faults and all.
                history.replace(query, *is_playing);
            }
            history.set_sheet(*has_sheet);
            if is_visit && *view != before.2 {
                history.scroll_to_top();
            }
        },
    );
}
