use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::use_handle;

/// How much one pixel of wheel travel changes the scale.
const WHEEL_ZOOM: f32 = 0.004;

/// Positions are in pixels from the left of the window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// The content was dragged this far to the right.
    Drag(f32),
    /// The stretch on show should grow by `scale`, about the point `at`.
    Zoom { scale: f32, at: f32 },
}

/// Dragging, pinching and the wheel, along the horizontal.
#[hook]
pub fn use_gestures(node: &NodeRef, on_gesture: Option<Callback<Gesture>>) {
    let latest = use_mut_ref(|| None);
    let is_wanted = on_gesture.is_some();
    *latest.borrow_mut() = on_gesture;
    use_handle(node.clone(), move |node| {
        let element = node.cast::<Element>().filter(|_| is_wanted)?;
        let pointers: Rc<RefCell<Vec<(i32, f32)>>> = Rc::default();
        Some(["pointerdown", "pointermove", "pointerup", "pointercancel", "wheel"].map(|name| {
            let (target, pointers, latest) =
                (element.clone(), Rc::clone(&pointers), Rc::clone(&latest));
            let options = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(&element, name, options, move |event| {
                let gesture = match name {
                    "wheel" => wheel(event.unchecked_ref()),
                    _ => pointer(name, event.unchecked_ref(), &target, &mut pointers.borrow_mut()),
                };
                let on_gesture: Option<Callback<Gesture>> = latest.borrow().clone();
                if let Some((gesture, on_gesture)) = gesture.zip(on_gesture) {
                    on_gesture.emit(gesture);
                }
            })
        }))
    });
}

fn wheel(event: &WheelEvent) -> Option<Gesture> {
    event.prevent_default();
    // Some browsers count in lines, not pixels.
    let unit = if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { 30.0 };
    let (across, down) = (event.delta_x() as f32 * unit, event.delta_y() as f32 * unit);
    if across.abs() > down.abs() {
        return Some(Gesture::Drag(-across));
    }
    let growth = 1.0 + down.abs() * WHEEL_ZOOM;
    (down != 0.0).then(|| Gesture::Zoom {
        scale: if down > 0.0 { growth } else { 1.0 / growth },
        at: event.client_x() as f32,
    })
}

fn pointer(
    name: &str,
    event: &PointerEvent,
    target: &Element,
    down: &mut Vec<(i32, f32)>,
) -> Option<Gesture> {
    let (id, x) = (event.pointer_id(), event.client_x() as f32);
    let before = down.iter().position(|&(other, _)| other == id).map(|index| down.remove(index).1);
    let other = down.first().map(|&(_, x)| x);
    if name == "pointerdown" {
        let _ = target.set_pointer_capture(id);
        down.push((id, x));
    }
    let before = before.filter(|_| name == "pointermove")?;
    down.push((id, x));
    Some(match other {
        None => Gesture::Drag(x - before),
        Some(at) => {
            Gesture::Zoom { scale: (before - at).abs().max(20.0) / (x - at).abs().max(20.0), at }
        }
    })
}
