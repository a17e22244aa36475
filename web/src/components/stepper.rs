use tchoukaillon::Pit;
use yew::prelude::*;

use super::button::Button;
use super::icon::Icon;
use crate::hooks::use_text;
use crate::i18n::grouped;

#[derive(Properties, PartialEq)]
pub struct StepperProps {
    pub pit: Pit,
    pub count: u64,
    pub on_more: Callback<()>,
    pub on_fewer: Callback<()>,
}

/// A pit's count, between the buttons that change it.
#[component]
pub fn Stepper(&StepperProps { pit, count, ref on_more, ref on_fewer }: &StepperProps) -> Html {
    let text = use_text();
    html! {
        <>
            <Button class="round" label={text.more_in(grouped(pit))} icon={Icon::Plus} on_press={on_more} />
            <strong translate="no">{grouped(count)}</strong>
            <Button
                class="round"
                label={text.fewer_in(grouped(pit))}
                icon={Icon::Minus}
                is_idle={count == 0}
                on_press={on_fewer}
            />
        </>
    }
}
