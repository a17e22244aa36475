use strum::VariantArray;
use tchoukaillon_app::route::{Route, View};
use tchoukaillon_app::{Action, App};
use tchoukaillon_wording::Lang;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::button::Button;
use super::icon::Icon;
use super::link::Link;
use super::prose::Phrased;
use super::tray::use_tray;
use crate::hooks::{use_dispatcher, use_shell, use_text};
use crate::i18n::Text;
use crate::platform::{history, navigator};

#[derive(Properties, PartialEq)]
pub struct HeaderProps {
    pub here: Route,
    /// Where each view's link leads.
    pub routes: Vec<Route>,
}

impl HeaderProps {
    pub fn of(app: &App) -> Self {
        Self {
            here: app.page.route(),
            routes: View::VARIANTS.iter().map(|&view| app.route_to(view)).collect(),
        }
    }
}

#[component]
pub fn Header(HeaderProps { here, routes }: &HeaderProps) -> Html {
    let (text, shell, dispatcher, tray) = (use_text(), use_shell(), use_dispatcher(), use_tray());
    let is_sharing = use_state(|| false);
    let copier = tray.clone();
    let copy_link = dispatcher.reading(move |app| {
        copier.copy(history::url(&app.address().shared(text.0, false).query()))
    });
    let toggle = is_sharing.clone();
    let share = dispatcher.reading(move |app| {
        if !*toggle {
            navigator::share(&history::url(&app.address().shared(text.0, false).query()));
        }
        toggle.set(!*toggle);
    });
    let sharing = is_sharing.then(|| {
        let address = |is_embedded: bool| {
            history::url(&shell.address(here.clone()).shared(text.0, is_embedded).query())
        };
        let snippet = snippet(text, &address(true), here.view());
        html! {
            <div class="card sharing">
                {selectable(text.address(), address(false))}
                {selectable(text.snippet(), snippet.clone())}
                <Button
                    label={text.copy_snippet()}
                    on_press={move |()| tray.copy(snippet.clone())}
                />
                <p class="note"><Phrased text={text.reuse()} /></p>
            </div>
        }
    });
    html! {
        <header>
            <h1><span translate="no">{text.brand()}</span>{" "}<small>{text.tagline()}</small></h1>
            <nav aria-label={text.views()}>
                for routes in routes.chunk_by(|one, next| group(one.view()) == group(next.view())) {
                    <span class="group">
                        for route in routes {
                            <Link
                                to={route.clone()}
                                action={Action::Show(route.view())}
                                is_current={route.view() == here.view()}
                            >
                                {text.view_name(route.view())}
                            </Link>
                        }
                    </span>
                }
            </nav>
            <div class="tools">
                for &lang in Lang::iter().filter(|&&lang| lang != text.0) {
                    <span lang={lang.tag()} translate="no">
                        <Button
                            class="quiet language"
                            label={lang.language_name().to_owned()}
                            on_press={dispatcher.on(Action::SetLang(lang))}
                        />
                    </span>
                }
                <Button
                    class="quiet tool"
                    label={text.copy_link()}
                    icon={Icon::Link}
                    on_press={copy_link}
                />
                <Button
                    class="quiet tool"
                    label={text.share()}
                    icon={Icon::Share}
                    is_expanded={*is_sharing}
                    on_press={share}
                />
            </div>
            if let Some(sharing) = sharing {
                {sharing}
            }
        </header>
    }
}

#[derive(PartialEq)]
enum Group {
    Lessons,
    Solitaire,
    TwoRows,
    Numbers,
}

fn group(view: View) -> Group {
    match view {
        View::Learn => Group::Lessons,
        View::Watch | View::Build | View::Try => Group::Solitaire,
        View::Kalah => Group::TwoRows,
        View::Table | View::Sequences => Group::Numbers,
    }
}

fn snippet(text: Text, address: &str, view: View) -> String {
    // Of the characters that end or alter an attribute, an address can hold only `&`.
    let (source, title) = (address.replace('&', "&amp;"), text.brand());
    let height = match view {
        View::Watch | View::Build => 860,
        View::Learn | View::Try => 740,
        View::Kalah => 820,
        View::Table => 680,
        View::Sequences => 900,
    };
    format!(
        r#"<iframe src="{source}" title="{title}" width="100%" height="{height}" style="border:0" loading="lazy" allow="clipboard-write; fullscreen"></iframe>"#
    )
}

fn selectable(label: String, value: String) -> Html {
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlTextAreaElement>().select();
    html! {
        <label class="selectable">
            <span>{label}</span>
            <textarea readonly=true rows="2" {value} {onfocus} />
        </label>
    }
}
