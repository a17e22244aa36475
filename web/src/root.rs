use std::rc::Rc;

use gloo_utils::{document, document_element};
use tchoukaillon_app::{App, Shell};
use yew::prelude::*;

use crate::components::{TrayProvider, WithFurigana};
use crate::frame::Frame;
use crate::hooks::{Dispatcher, Model, use_address_bar, use_saving};
use crate::i18n::Text;
use crate::pages;
use crate::platform::{history, navigator, storage};

#[component]
pub fn Root() -> Html {
    let model = use_reducer(|| Model(App::open_with(&history::query(), storage::update(&[]))));
    let dispatcher = Dispatcher(model.clone());
    let app = &model.0;
    let usual_lang =
        *use_state(|| app.shell.keeper.saved().lang.unwrap_or_else(navigator::language));
    let text = Text(app.shell.settings.lang.unwrap_or(usual_lang));

    use_address_bar(app, &dispatcher);
    use_saving(app, &dispatcher);
    let title = format!("{} · {}", pages::title(text, &app.page), text.brand());
    use_effect_with(title, |title| document().set_title(title));
    use_effect_with(text, |text| drop(document_element().set_attribute("lang", text.0.tag())));

    html! {
        <ContextProvider<Dispatcher> context={dispatcher}>
        <ContextProvider<Text> context={text}>
        <ContextProvider<Rc<Shell>> context={Rc::clone(&app.shell)}>
        <WithFurigana>
        <TrayProvider>
            <Frame app={app.clone()} />
        </TrayProvider>
        </WithFurigana>
        </ContextProvider<Rc<Shell>>>
        </ContextProvider<Text>>
        </ContextProvider<Dispatcher>>
    }
}
