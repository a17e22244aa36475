use tchoukaillon_app::Action;
use tchoukaillon_app::route::{Route, View};
use yew::prelude::*;

use super::button::Button;
use super::link::Link;
use super::prose::Phrased;
use super::way_back::BringBack;
use super::your_data::YourData;
use crate::hooks::{use_shell, use_text};
use crate::platform::history;

#[derive(Properties, PartialEq)]
pub struct FooterProps {
    pub here: Route,
}

#[component]
pub fn Footer(FooterProps { here }: &FooterProps) -> Html {
    let (text, shell) = (use_text(), use_shell());
    let has_keys_open = use_state(|| false);
    let first_view = *use_state(|| here.view());
    if shell.settings.is_embedded {
        let full_app = history::url(&shell.address(here.clone()).shared(text.0, false).query());
        // A frame has neither the navigation nor a Back of its own.
        return html! {
            <footer>
                <BringBack here={here.clone()} />
                if matches!(here.view(), View::Learn | View::Kalah | View::Sequences) {
                    <p><Phrased text={text.may_not_last()} /></p>
                }
                if here.view() != first_view {
                    <Link
                        to={Route::start(first_view, here.board())}
                        action={Action::Show(first_view)}
                    >
                        {text.back_to(text.view_name(first_view))}
                    </Link>
                }
                <a href={full_app} target="_blank" rel="noopener">{text.full_app()}</a>
            </footer>
        };
    }
    let shortcuts: [(&[&str], String); 6] = [
        (&["←", "→"], text.key_moves()),
        (&["Shift ←", "Shift →"], text.key_stones()),
        (&["Space"], text.key_play()),
        (&["Home", "End"], text.key_ends()),
        (&["Tab", "Enter"], text.key_pits()),
        (&["+", "−"], text.key_plot()),
    ];
    let toggle = has_keys_open.clone();
    html! {
        <footer>
            <BringBack here={here.clone()} />
            <YourData />
            <Button
                class="quiet for-keyboard"
                label={text.keys()}
                is_expanded={*has_keys_open}
                on_press={move |()| toggle.set(!*toggle)}
            />
            <p><Phrased text={text.about()} /></p>
            <a href="https://oeis.org" target="_blank" rel="noopener">{text.credit()}</a>
            if *has_keys_open {
                <dl class="card keys">
                    for (keys, meaning) in shortcuts {
                        <dt translate="no">for &key in keys { <kbd>{key}</kbd> }</dt>
                        <dd>{meaning}</dd>
                    }
                </dl>
            }
        </footer>
    }
}
