use gloo_utils::document;
use tchoukaillon_app::Action;
use web_sys::{Element, HtmlDialogElement};
use yew::prelude::*;

use crate::components::{Button, Icon, Phrased};
use crate::hooks::{use_dispatcher, use_text};
use crate::platform::focus;

#[derive(Properties, PartialEq)]
pub struct SheetProps {
    pub title: AttrValue,
    pub children: Html,
}

/// A dialog that is open for as long as it is in the page. Escape and a tap outside close it.
#[component]
pub fn Sheet(SheetProps { title, children }: &SheetProps) -> Html {
    let (text, close) = (use_text(), use_dispatcher().on(Action::CloseSheet));
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let (dialog, opener) = (node.cast::<HtmlDialogElement>(), document().active_element());
        dialog.iter().for_each(|dialog| drop(dialog.show_modal()));
        move || {
            dialog.iter().for_each(HtmlDialogElement::close);
            opener.iter().for_each(focus::give);
        }
    });
    // The content fills the dialog, so only a click on its backdrop has the dialog as its target.
    let on_backdrop = close.filter_reform(|event: MouseEvent| {
        event.target_dyn_into::<HtmlDialogElement>().filter(|_| event.detail() < 2).map(drop)
    });
    html! {
        <dialog
            ref={node}
            class="sheet"
            aria-label={title}
            onclose={close.reform(drop)}
            onclick={move |event| _ = on_backdrop.emit(event)}
        >
            <div class="sheet-content">
                <div class="sheet-head">
                    <h2><Phrased text={title} /></h2>
                    <Button class="quiet round" label={text.close()} icon={Icon::Close} on_press={&close} />
                </div>
                {children.clone()}
            </div>
        </dialog>
    }
}

#[derive(Properties, PartialEq)]
pub struct FoldProps {
    pub label: AttrValue,
    /// They are in the page only while it is unfolded.
    pub children: Html,
}

/// A row of a sheet that unfolds.
#[component]
pub fn Fold(FoldProps { label, children }: &FoldProps) -> Html {
    let is_open = use_state(|| false);
    let (toggle, content) = (is_open.clone(), use_node_ref());
    use_effect_with((content.clone(), *is_open), |(content, _)| {
        content.cast::<Element>().iter().for_each(Element::scroll_into_view);
    });
    html! {
        <>
            <Button
                class="quiet"
                {label}
                is_expanded={*is_open}
                on_press={move |()| toggle.set(!*toggle)}
            />
            if *is_open {
                <div ref={content} class="unfolded">{children.clone()}</div>
            }
        </>
    }
}
