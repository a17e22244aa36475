use wasm_bindgen::prelude::*;
use web_sys::{Element, ResizeObserver};
use yew::prelude::*;
use yew_hooks::use_raf_state;

/// An element's size in pixels. Unlike `use_size` in `yew-hooks`, it is known before the first
/// paint, and nothing of it outlives the component.
#[hook]
pub fn use_measured(node: &NodeRef) -> (u32, u32) {
    // A change that is drawn at once could resize the element again in the same frame.
    let observed = use_raf_state(|| None);
    let first = use_state_eq(|| (0, 0));
    let (on_first, on_change) = (first.setter(), observed.clone());
    use_effect_with(node.clone(), move |node| {
        let watching = node.cast::<Element>().and_then(|element| {
            on_first.set(size(&element));
            let watched = element.clone();
            let callback = Closure::<dyn Fn()>::new(move || on_change.set(Some(size(&watched))));
            let observer = ResizeObserver::new(callback.as_ref().unchecked_ref()).ok()?;
            observer.observe(&element);
            Some((observer, callback))
        });
        move || watching.iter().for_each(|(observer, _)| observer.disconnect())
    });
    observed.filter(|&size| size != (0, 0)).unwrap_or(*first)
}

fn size(element: &Element) -> (u32, u32) {
    (element.client_width() as u32, element.client_height() as u32)
}
