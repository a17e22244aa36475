use js_sys::Array;
use tchoukaillon_jobs::Export;
use web_sys::Blob;
use yew::prelude::*;
use yew_hooks::use_latest;

use crate::components::button::Button;
use crate::hooks::use_text;
use crate::platform::{files, workers};

#[derive(Properties, PartialEq)]
pub struct DownloadProps {
    pub name: AttrValue,
    pub export: Export,
    /// Gets the text, or `None` if the user cancels.
    pub on_end: Callback<Option<Blob>>,
}

/// Makes an export for as long as it is in the page.
#[component]
pub fn Download(&DownloadProps { ref name, export, ref on_end }: &DownloadProps) -> Html {
    let percent = use_state_eq(|| 0);
    let (setter, latest) = (percent.setter(), use_latest(on_end.clone()));
    use_effect_with(export, move |&export| {
        let media_type = export.format().media_type();
        let parts = Array::new();
        let running = workers::start(export, move |progress| {
            parts.push(&progress.output.as_str().into());
            setter.set(progress.percent());
            if progress.is_last() {
                latest.current().emit(files::text_blob(&parts, media_type).ok());
            }
        });
        || drop(running)
    });
    html! { <Progress {name} percent={*percent} on_cancel={on_end.reform(|()| None)} /> }
}

#[derive(Properties, PartialEq)]
pub struct ProgressProps {
    pub name: AttrValue,
    pub percent: u64,
    pub on_cancel: Callback<()>,
}

#[component]
pub fn Progress(ProgressProps { name, percent, on_cancel }: &ProgressProps) -> Html {
    let label = use_text().cancel();
    html! {
        <div class="card download">
            <span>{name}</span>
            <progress max="100" value={percent.to_string()} aria-label={name} />
            <Button class="quiet" {label} on_press={on_cancel} />
        </div>
    }
}
