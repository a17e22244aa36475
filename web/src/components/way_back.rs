//! The quiet lines that lead back to work: what was left unfinished, and what was replaced.

use tchoukaillon_app::Action;
use tchoukaillon_app::route::Route;
use yew::prelude::*;

use super::button::Button;
use super::icon::Icon;
use super::prose::Phrased;
use crate::components::nothing;
use crate::hooks::{use_dispatcher, use_shell, use_text};

#[derive(Properties, PartialEq)]
pub struct ReminderProps {
    /// Which of its two places this is: above the view, or below it.
    pub is_above: bool,
}

#[component]
pub fn Reminder(&ReminderProps { is_above }: &ReminderProps) -> Html {
    let (text, shell, dispatcher) = (use_text(), use_shell(), use_dispatcher());
    let saved = shell.keeper.saved();
    let reminder = shell.reminder.as_ref().filter(|it| it.is_above == is_above && it.is_due(saved));
    let Some(route) = reminder.map(|reminder| &reminder.route) else { return nothing() };
    if shell.settings.is_embedded() || shell.is_presenting {
        return nothing();
    }
    html! {
        <section class="way-back" aria-label={text.unfinished_work()}>
            <p><Phrased text={text.left_unfinished(route)} /></p>
            <Button
                class="quiet"
                label={text.continue_saved()}
                is_single=true
                on_press={dispatcher.on(Action::Continue(route.clone()))}
            />
            <Button
                class="quiet round"
                label={text.not_now()}
                icon={Icon::Close}
                on_press={dispatcher.on(Action::CloseReminder)}
            />
        </section>
    }
}

#[derive(Properties, PartialEq)]
pub struct BringBackProps {
    pub here: Route,
}

#[component]
pub fn BringBack(BringBackProps { here }: &BringBackProps) -> Html {
    let (text, shell, dispatcher) = (use_text(), use_shell(), use_dispatcher());
    html! {
        if let Some(route) = shell.replaced.latest(here) {
            <div class="way-back">
                <p><Phrased text={text.replaced(route)} /></p>
                <Button
                    class="quiet"
                    label={text.bring_back()}
                    is_single=true
                    on_press={dispatcher.on(Action::BringBack)}
                />
            </div>
        } else {
            {nothing()}
        }
    }
}
