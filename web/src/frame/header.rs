use tchoukaillon_app::{Action, Sheet};
use yew::prelude::*;

use super::more::{LanguageButtons, set_sound};
use super::navigation::{NavigationProps, ViewLinks};
use super::share::CopyLink;
use crate::components::{Button, Icon};
use crate::hooks::{use_dispatcher, use_shell, use_text};

#[component]
pub fn Header(NavigationProps { destinations }: &NavigationProps) -> Html {
    let (text, shell, dispatcher) = (use_text(), use_shell(), use_dispatcher());
    html! {
        <header>
            <h1><span translate="no">{text.brand()}</span>{" "}<small>{text.tagline()}</small></h1>
            if shell.offers_sound {
                <Button
                    class="sound-offer"
                    label={text.turn_sound_on()}
                    icon={Icon::Sound}
                    on_press={dispatcher.with(|()| set_sound(true))}
                />
            }
            <ViewLinks destinations={destinations.clone()} />
            <div class="tools">
                <div class="if-wide">
                    <LanguageButtons />
                    <CopyLink class="quiet" />
                </div>
                <Button
                    class="quiet share"
                    label={text.share()}
                    icon={Icon::Share}
                    on_press={dispatcher.on(Action::OpenSheet(Sheet::Share))}
                />
                <Button
                    class="quiet round"
                    label={text.more()}
                    icon={Icon::More}
                    on_press={dispatcher.on(Action::OpenSheet(Sheet::More))}
                />
            </div>
        </header>
    }
}
