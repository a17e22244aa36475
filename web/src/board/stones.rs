//! The stones' elements. They are kept outside the virtual DOM, so that each stays
//! the same element for as long as its stone is on the board.

use std::collections::{BTreeMap, HashMap};
use std::mem;

use gloo_utils::document;
use tchoukaillon_stage::{Flight, Place, Point, Stone, StoneId};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

/// A stone in flight passes over every heap.
const FLYING_LEVEL: usize = 200;

#[derive(Default)]
pub struct Stones(HashMap<StoneId, (HtmlElement, Look)>);

#[derive(Clone, Copy, PartialEq)]
struct Look {
    /// `None` for a stone that is out of sight now, and only needed for its flight.
    stone: Option<Stone>,
    is_flying: bool,
}

impl Stones {
    /// Draws these stones, and touches none that is already right.
    pub fn draw(&mut self, layer: &Element, stones: &[Stone], flights: &[Flight], has_hooks: bool) {
        let flying =
            flights.iter().map(|flight| (flight.stone, Look { stone: None, is_flying: true }));
        let mut looks: BTreeMap<StoneId, Look> = flying.collect();
        for &stone in stones {
            looks.entry(stone.id).or_insert(Look { stone: None, is_flying: false }).stone =
                Some(stone);
        }
        let mut old = mem::take(&mut self.0);
        for (id, look) in looks {
            let kept = old.remove(&id);
            let is_right = kept.as_ref().is_some_and(|(_, drawn)| *drawn == look);
            let Some(element) = kept.map(|(element, _)| element).or_else(|| add_to(layer)) else {
                continue;
            };
            if !is_right {
                dress(&element, id, look, has_hooks);
            }
            self.0.insert(id, (element, look));
        }
        old.values().for_each(|(element, _)| element.remove());
    }

    pub fn element(&self, id: StoneId) -> Option<&HtmlElement> {
        self.0.get(&id).map(|(element, _)| element)
    }
}

pub fn transform(Point { x, y }: Point, scale: f64) -> String {
    format!("translate({x:.1}px,{y:.1}px) scale({scale:.3})")
}

fn add_to(layer: &Element) -> Option<HtmlElement> {
    let element = document().create_element("i").ok()?;
    Some(layer.append_child(&element).ok()?.unchecked_into())
}

fn dress(element: &HtmlElement, id: StoneId, Look { stone, is_flying }: Look, has_hooks: bool) {
    let is_lifted = stone.is_some_and(|stone| stone.place.is_none());
    element.set_class_name(if is_lifted { "stone lifted" } else { "stone" });
    let is_counted = stone.is_some_and(|stone| stone.place != Some(Place::Supply));
    let _ = element.toggle_attribute_with_force("data-stone", has_hooks && is_counted);
    let level = stone.map_or(0, |stone| stone.level) + if is_flying { FLYING_LEVEL } else { 0 };
    let position = stone.map_or_else(|| "none".into(), |stone| transform(stone.point, stone.scale));
    let tone = id.tone();
    element.style().set_css_text(&format!("transform:{position};z-index:{level};--tone:{tone}"));
}
