//! What the page is being shown on.

use gloo_events::EventListener;
use wasm_bindgen::prelude::*;
use web_sys::{Element, ResizeObserver};
use yew::prelude::*;

use super::{use_handle, use_slot};
use crate::browser::window;

/// An element's inner width and height in pixels, or zeros until it is laid out.
#[hook]
pub fn use_size(node: &NodeRef) -> (u32, u32) {
    let size = use_slot((0, 0));
    let setter = size.clone();
    use_handle(node.clone(), move |node| {
        node.cast::<Element>().and_then(|element| {
            let measured = element.clone();
            let measure = move || {
                setter.set((measured.client_width() as u32, measured.client_height() as u32))
            };
            measure();
            // Redrawing inside the observer's own callback could resize what it observes.
            let later = move || gloo_timers::callback::Timeout::new(0, measure.clone()).forget();
            let callback = Closure::<dyn Fn()>::new(move || drop(later()));
            let observer = ResizeObserver::new(callback.as_ref().unchecked_ref()).ok()?;
            observer.observe(&element);
            Some(Observation { observer, _callback: callback })
        })
    });
    size.get()
}

struct Observation {
    observer: ResizeObserver,
    _callback: Closure<dyn Fn()>,
}

impl Drop for Observation {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

#[hook]
pub fn use_media(query: &'static str) -> bool {
    let list = use_ref(|| window().match_media(query).ok().flatten());
    let redraw = use_force_update();
    let watched = Option::clone(&list);
    use_handle((), move |()| {
        watched.map(|list| EventListener::new(&list, "change", move |_| redraw.force_update()))
    });
    Option::as_ref(&list).is_some_and(|list| list.matches())
}

/// Browsers differ in which of the two signals they give before printing.
#[hook]
pub fn use_printing() -> bool {
    let between_events = use_slot(false);
    let setter = between_events.clone();
    use_handle((), move |()| {
        [("beforeprint", true), ("afterprint", false)].map(|(event, printing)| {
            let setter = setter.clone();
            EventListener::new(&window(), event, move |_| setter.set(printing))
        })
    });
    use_media("print") || between_events.get()
}

/// Height is left out, since a phone's changes whenever its address bar slides.
#[hook]
pub fn use_width_change(on_change: Callback<()>) {
    use_handle((), move |()| {
        let width = || window().inner_width().ok();
        let mut last = width();
        EventListener::new(&window(), "resize", move |_| {
            if std::mem::replace(&mut last, width()) != last {
                on_change.emit(());
            }
        })
    });
}
