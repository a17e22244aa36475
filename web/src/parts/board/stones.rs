//! The stones. Hundreds lie still while a few move on every frame, so they are
//! written straight to the page and not through the virtual DOM.

use std::cell::RefCell;

use tchoukaillon_state::stage::{STONE_SIZE, Stone};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::browser::document;
use crate::ui::tag;

/// How much larger a stone looks in the hand, in percent.
const LIFT_GROWTH: f32 = 14.0;

/// The stones of a live board. Each keeps its element, and its place in the page's order.
#[derive(Default)]
pub struct Layer {
    node: NodeRef,
    drawn: RefCell<Vec<(Stone, HtmlElement)>>,
}

impl Layer {
    pub fn html(&self) -> Html {
        html! { <div class="stones" ref={self.node.clone()} /> }
    }

    /// Touches only what has changed. `stones` must be in order of id.
    pub fn draw(&self, stones: &[Stone]) {
        let mut old = self.drawn.take().into_iter().peekable();
        let mut drawn: Vec<(Stone, HtmlElement)> = Vec::with_capacity(stones.len());
        let is_at_rest = !stones.iter().any(|stone| stone.sown);
        for &(mut stone) in stones {
            while let Some((_, gone)) = old.next_if(|(other, _)| other.id < stone.id) {
                gone.remove();
            }
            let (before, element) = match old.next_if(|(other, _)| other.id == stone.id) {
                Some((before, element)) => (Some(before), Some(element)),
                None => (None, self.insert_before(old.peek().map(|(_, next)| next))),
            };
            let Some(element) = element else { continue };
            // The last move's stones keep their transforms until the next lift, which needs a layout anyway.
            stone.sown |=
                is_at_rest && before.is_some_and(|was| was.sown && was.point == stone.point);
            if before != Some(stone) {
                update(&element, before, &stone);
            }
            drawn.push((stone, element));
        }
        old.for_each(|(_, gone)| gone.remove());
        self.drawn.replace(drawn);
    }

    fn insert_before(&self, next: Option<&HtmlElement>) -> Option<HtmlElement> {
        let element = document().create_element("i").ok()?;
        self.node.get()?.insert_before(&element, next.map(AsRef::as_ref)).ok()?;
        Some(element.unchecked_into())
    }
}

/// The stones of an illustration.
pub fn still(stones: &[Stone]) -> Html {
    let one = |stone: &Stone| html! { <i class={class(stone)} style={style(stone)} /> };
    tag("div", "stones", stones.iter().map(one))
}

/// A refused write leaves one stone out of place until it next changes.
fn update(element: &HtmlElement, before: Option<Stone>, stone: &Stone) {
    if before.is_some_and(|before| before.is_lifted() && stone.is_lifted()) {
        // The browser has a short cut for a change to this property alone.
        let _ = element.style().set_property("transform", &transform(stone));
        return;
    }
    let _ = element.set_attribute("class", &class(stone));
    let _ = element.set_attribute("style", &style(stone));
    let _ = element.toggle_attribute_with_force("data-stone", !stone.spare);
}

fn class(stone: &Stone) -> String {
    let state = match stone.sown {
        true if stone.is_lifted() => " sown lifted",
        true => " sown",
        false => "",
    };
    format!("stone tone-{}{state}", stone.tone())
}

/// A transform or a z-index costs the browser work on every frame, so only the
/// stones being sown have them. They keep them on landing, which spares a layout.
fn style(stone: &Stone) -> String {
    let (level, (x, y)) = (stone.level, offset(stone));
    match stone.sown {
        true => format!("transform:{};z-index:{level}", transform(stone)),
        false => format!("margin:{y}% 0 0 {x}%;order:{level}"),
    }
}

fn transform(stone: &Stone) -> String {
    let (scale, (x, y)) = (100 + (stone.lift * LIFT_GROWTH) as i32, offset(stone));
    format!("translate({x}%,{y}%) scale({scale}%)")
}

/// In percent of the stone's own size, so that it scales with the board.
fn offset(stone: &Stone) -> (i32, i32) {
    let percent = |length: f32| (length / STONE_SIZE * 100.0).round() as i32;
    (percent(STONE_SIZE / 2.0 - stone.point.x), percent(stone.point.y))
}
