//! A double tap is one press, even if the first tap has put another control under the finger.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo_utils::window;
use wasm_bindgen::JsCast;
use web_sys::{DomRect, Element, MouseEvent};

use super::scroll;

const CONTROLS: &str = "button, a, label, summary, input, select, textarea";

/// Within this, a double tap is one press even on a control that stays where it is.
const SINGLE: &str = ".single-taps";

/// Safari on a phone does not count taps, so two this close together are taken for a double.
const DOUBLE_MS: f64 = 350.0;
const DOUBLE_PIXELS: i32 = 20;

struct Tap {
    event: MouseEvent,
    control: Element,
    /// The control's text, and where it stood.
    text: Option<String>,
    bounds: DomRect,
    scrolled: f64,
}

impl Tap {
    fn of(event: &MouseEvent) -> Option<Self> {
        let target: Element = event.target()?.dyn_into().ok()?;
        let control = target.closest(CONTROLS).ok()??;
        let (text, bounds) = (control.text_content(), control.get_bounding_client_rect());
        let scrolled = scroll::position();
        // A key and a script click with no count.
        (event.detail() > 0).then(|| Self { event: event.clone(), control, text, bounds, scrolled })
    }

    /// Whether it was aimed at the control of the tap before, and has met another, or one
    /// whose meaning that tap has changed.
    fn strays_from(&self, first: &Self) -> bool {
        let (x, y) = (self.event.client_x(), self.event.client_y());
        let is_aimed = (first.bounds.left()..=first.bounds.right()).contains(&x.into())
            && (first.bounds.top()..=first.bounds.bottom()).contains(&y.into());
        // A label passes its click on to the field inside it.
        let is_other = !first.control.contains(Some(&self.control)) && self.text != first.text;
        // Whoever has scrolled to a control means it.
        let is_sought = self.scrolled != first.scrolled && !scroll::is_apps_doing();
        let is_single = matches!(self.control.closest(SINGLE), Ok(Some(_)));
        is_aimed && (is_other || is_single) && !is_sought && self.follows(first)
    }

    fn follows(&self, first: &Self) -> bool {
        let (now, then) = (&self.event, &first.event);
        let apart =
            (now.client_x() - then.client_x()).abs().max((now.client_y() - then.client_y()).abs());
        let is_quick = now.time_stamp() - then.time_stamp() < DOUBLE_MS && apart <= DOUBLE_PIXELS;
        now.detail() > 1 || (is_quick && is_touch_screen())
    }
}

fn is_touch_screen() -> bool {
    matches!(window().match_media("(pointer: coarse)"), Ok(Some(list)) if list.matches())
}

/// From now on a stray second tap reaches nothing.
pub fn ignore_strays() {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    let mut last: Option<Tap> = None;
    EventListener::new_with_options(&window(), "click", options, move |event| {
        let Some(tap) = event.dyn_ref().and_then(Tap::of) else { return };
        if last.take().is_some_and(|first| tap.strays_from(&first)) {
            event.prevent_default();
            event.stop_immediate_propagation();
        } else {
            last = Some(tap);
        }
    })
    .forget();
}
