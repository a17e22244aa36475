//! More: the settings, the user's data, and what the app is.

use strum::VariantArray;
use tchoukaillon_app::Action;
use tchoukaillon_app::pages::Page;
use tchoukaillon_app::settings::{Lang, Speed};
use yew::prelude::*;

use super::game::StartRows;
use super::present::PresentButton;
use super::sheet::{Fold, Sheet};
use crate::components::{Button, Checkbox, Phrased, Select, YourData};
use crate::hooks::{use_dispatcher, use_media_query, use_shell, use_text};
use crate::platform::sound::{self, Click};

#[derive(Properties, PartialEq)]
pub struct MoreProps {
    pub page: Page,
}

#[component]
pub fn MoreSheet(MoreProps { page }: &MoreProps) -> Html {
    let (text, shell, dispatcher) = (use_text(), use_shell(), use_dispatcher());
    // A device with no pointer that hovers has, as a rule, no keyboard either.
    let has_keyboard = use_media_query("(any-hover: hover)");
    let speed = |&speed: &Speed| (<&str>::from(speed).into(), format!("{}×", <&str>::from(speed)));
    html! {
        <Sheet title={text.more()}>
            <div class="sheet-rows">
                if matches!(page, Page::Kalah(_)) {
                    <StartRows />
                }
                <div class="choice">
                    <span><Phrased text={text.language()} /></span>
                    <LanguageButtons />
                </div>
                if text.0 == Lang::Ja {
                    <Checkbox
                        label={text.furigana()}
                        is_checked={shell.has_furigana()}
                        on_change={dispatcher.with(Action::SetFurigana)}
                    />
                }
                <Select
                    label={text.speed()}
                    options={Speed::VARIANTS.iter().map(speed).collect::<Vec<_>>()}
                    value={<&str>::from(shell.settings.speed)}
                    on_change={dispatcher.with(|name: String| Action::SetSpeed(name.parse().unwrap_or_default()))}
                />
                <Checkbox
                    label={text.sound()}
                    is_checked={shell.has_sound}
                    on_change={dispatcher.with(set_sound)}
                />
                if page.showing().is_some() {
                    <PresentButton />
                }
                if has_keyboard {
                    <Fold label={text.keys()}><Keys /></Fold>
                }
                <YourData />
            </div>
            <div class="about-app note">
                <p><Phrased text={text.about()} /></p>
                <a href="https://oeis.org" target="_blank" rel="noopener">{text.credit()}</a>
            </div>
        </Sheet>
    }
}

/// A browser allows sound only if the first is made in answer to a press.
pub fn set_sound(is_on: bool) -> Action {
    if is_on {
        sound::play(Click::Pit);
    }
    Action::SetSound(is_on)
}

/// A button for each other language, in that language.
#[component]
pub fn LanguageButtons() -> Html {
    let (text, dispatcher) = (use_text(), use_dispatcher());
    html! {
        for &lang in Lang::iter().filter(|&&lang| lang != text.0) {
            <span lang={lang.tag()} translate="no">
                <Button
                    class="quiet language"
                    label={lang.language_name().to_owned()}
                    on_press={dispatcher.on(Action::SetLang(lang))}
                />
            </span>
        }
    }
}

#[component]
fn Keys() -> Html {
    let text = use_text();
    let shortcuts: [(&[&str], String); 6] = [
        (&["←", "→"], text.key_moves()),
        (&["Shift ←", "Shift →"], text.key_stones()),
        (&["Space"], text.key_play()),
        (&["Home", "End"], text.key_ends()),
        (&["Tab", "Enter"], text.key_pits()),
        (&["+", "−"], text.key_plot()),
    ];
    html! {
        <dl class="keys">
            for (keys, meaning) in shortcuts {
                <dt translate="no">for &key in keys { <kbd>{key}</kbd> }</dt>
                <dd>{meaning}</dd>
            }
        </dl>
    }
}
