use std::rc::Rc;

use gloo_utils::{document, document_element};
use tchoukaillon_app::{App, Shell};
use yew::prelude::*;

use crate::components::{
    Footer, Header, HeaderProps, LinkFaults, Presenting, Reminder, TrayProvider,
};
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
    let here = app.page.route();

    use_address_bar(app, &dispatcher);
    use_saving(app, &dispatcher);
    use_effect_with(pages::title(text, &app.page), |title| document().set_title(title));
    use_effect_with(text, |text| drop(document_element().set_attribute("lang", text.0.tag())));

    let (is_embedded, is_presenting) = (app.shell.settings.is_embedded, app.shell.is_presenting);
    let class =
        classes!("app", is_embedded.then_some("embedded"), is_presenting.then_some("presenting"));
    html! {
        <ContextProvider<Dispatcher> context={dispatcher}>
        <ContextProvider<Text> context={text}>
        <ContextProvider<Rc<Shell>> context={Rc::clone(&app.shell)}>
        <TrayProvider>
            <div {class}>
                if !(is_embedded || is_presenting) {
                    <Header ..HeaderProps::of(app) />
                }
                <Reminder is_above=true />
                <main class={<&str>::from(here.view())} tabindex="-1">
                    if is_embedded || is_presenting {
                        <h1 class="unseen">{text.brand()}</h1>
                    }
                    <LinkFaults />
                    {pages::view(&app.page)}
                    if is_presenting {
                        <Presenting />
                    }
                </main>
                <Reminder is_above=false />
                <Footer {here} />
            </div>
        </TrayProvider>
        </ContextProvider<Rc<Shell>>>
        </ContextProvider<Text>>
        </ContextProvider<Dispatcher>>
    }
}
