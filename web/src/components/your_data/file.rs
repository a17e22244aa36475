//! Save my data and Load my data, which move all that is saved in one file.

use std::rc::Rc;

use tchoukaillon_app::Action;
use tchoukaillon_app::saved::{FileError, MAX_FILE_BYTES, Saved};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

use crate::components::button::Button;
use crate::components::prose::Phrased;
use crate::components::tray::use_tray;
use crate::hooks::{use_dispatcher, use_text};

const FILE_NAME: &str = "tchoukaillon-data.json";
const MEDIA_TYPE: &str = "application/json";

#[component]
pub fn SaveMyData() -> Html {
    let (text, dispatcher, tray) = (use_text(), use_dispatcher(), use_tray());
    let on_press = dispatcher.reading(move |app| {
        tray.save_text(FILE_NAME, MEDIA_TYPE, &app.shell.keeper.saved().to_text());
    });
    html! { <Button class="quiet" label={text.save_my_data()} is_single=true {on_press} /> }
}

/// The button, and after it what came of the last file.
#[component]
pub fn LoadMyData() -> Html {
    let (text, dispatcher) = (use_text(), use_dispatcher());
    let (chooser, outcome) = (use_node_ref(), use_state(|| None));
    let set_outcome = outcome.setter();
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // Or the same file could not be chosen twice.
        input.set_value("");
        let (dispatcher, set_outcome) = (dispatcher.clone(), set_outcome.clone());
        spawn_local(async move {
            let loaded = read(&file).await;
            if let Ok(saved) = &loaded {
                dispatcher.send(Action::Load(Rc::clone(saved)));
            }
            set_outcome.set(Some(loaded));
        });
    };
    let input = chooser.clone();
    let on_press = move |()| input.cast::<HtmlInputElement>().iter().for_each(|it| it.click());
    html! {
        <>
            <Button class="quiet" label={text.load_my_data()} {on_press} />
            <input ref={chooser} type="file" accept={format!(".json,{MEDIA_TYPE}")} hidden=true {onchange} />
            if let Some(Ok(saved)) = &*outcome {
                <p class="loaded" role="status"><Phrased text={text.data_loaded(saved)} /></p>
            }
            if let Some(Err(error)) = *outcome {
                <p class="loaded alert" role="alert"><Phrased text={text.file_error(error)} /></p>
            }
        </>
    }
}

async fn read(file: &File) -> Result<Rc<Saved>, FileError> {
    if file.size() > MAX_FILE_BYTES as f64 {
        return Err(FileError::TooLarge);
    }
    let text = JsFuture::from(file.text()).await.ok().and_then(|text| text.as_string());
    Saved::from_file(&text.ok_or(FileError::Unread)?).map(Rc::new)
}
