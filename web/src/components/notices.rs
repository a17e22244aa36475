use tchoukaillon_app::route::{Cause, Fault, Route, TryRoute};
use tchoukaillon_app::{Action, Notice};
use yew::prelude::*;

use super::button::Button;
use super::link::Link;
use crate::components::nothing;
use crate::hooks::{use_dispatcher, use_shell, use_text};

/// What was wrong with the link that opened the page. It stands at the top, where a page opens.
#[component]
pub fn LinkFaults() -> Html {
    let is_link = |notice: &&Notice| matches!(notice, Notice::Link(_));
    let notices: Vec<Notice> = use_shell().notices.iter().filter(is_link).cloned().collect();
    html! { <Notices {notices} /> }
}

#[derive(Properties, PartialEq)]
pub struct NoticesProps {
    pub notices: Vec<Notice>,
}

#[component]
pub fn Notices(NoticesProps { notices }: &NoticesProps) -> Html {
    let (text, dispatcher) = (use_text(), use_dispatcher());
    html! {
        if !notices.is_empty() {
            <div class="alert notices">
                <div role="alert">
                    for notice in notices {
                        <p>
                            {text.notice(notice) + &text.between_sentences()}
                            if let Notice::Link(Fault { cause: Cause::RowWithoutCommas(row), .. }) = notice {
                                <Link to={Route::Try(TryRoute::of_row(row.clone()))}>
                                    {text.use_row(text.say(row))}
                                </Link>
                            }
                        </p>
                    }
                </div>
                <Button
                    class="quiet"
                    label={text.close()}
                    on_press={dispatcher.on(Action::Dismiss)}
                />
            </div>
        } else {
            {nothing()}
        }
    }
}
