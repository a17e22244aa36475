//! The cards that wait for the user to take something away.

use web_sys::{File, HtmlTextAreaElement};
use yew::prelude::*;

use crate::components::button::Button;
use crate::hooks::use_text;
use crate::platform::navigator;

#[derive(Properties, PartialEq)]
pub struct ShareableProps {
    pub file: File,
    pub on_close: Callback<()>,
}

#[component]
pub fn Shareable(ShareableProps { file, on_close }: &ShareableProps) -> Html {
    let (text, shared) = (use_text(), file.clone());
    html! {
        <div class="card download">
            <span>{file.name()}</span>
            <Button
                label={text.share_file()}
                is_single=true
                on_press={move |()| navigator::share_file(&shared)}
            />
            <Button class="quiet" label={text.close()} on_press={on_close} />
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct CopyByHandProps {
    pub value: AttrValue,
    pub on_close: Callback<()>,
}

#[component]
pub fn CopyByHand(CopyByHandProps { value, on_close }: &CopyByHandProps) -> Html {
    let text = use_text();
    let node = use_node_ref();
    use_effect_with((node.clone(), value.clone()), |(node, _)| {
        if let Some(area) = node.cast::<HtmlTextAreaElement>() {
            let _ = area.focus();
            area.select();
        }
    });
    html! {
        <div class="card">
            <label class="selectable">
                <span>{text.copy_by_hand()}</span>
                <textarea ref={node} readonly=true rows="2" {value} />
            </label>
            <Button class="quiet" label={text.close()} on_press={on_close} />
        </div>
    }
}
