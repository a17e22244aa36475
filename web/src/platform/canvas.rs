//! A canvas measured in CSS pixels, in the page's own colours.

use std::f64::consts::TAU;

use gloo_utils::{document, window};
use tchoukaillon_stage::Rect;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, CanvasRenderingContext2d, CssStyleDeclaration, HtmlCanvasElement};

use super::files;

/// A saved picture has this many pixels to a CSS pixel, to stay sharp on a slide.
const SAVED_SCALE: f64 = 2.0;

pub struct Canvas {
    element: HtmlCanvasElement,
    pub context: CanvasRenderingContext2d,
    style: CssStyleDeclaration,
    pub width: f64,
    pub height: f64,
}

impl Canvas {
    pub fn on(element: HtmlCanvasElement, width: f64, height: f64, scale: f64) -> Option<Self> {
        element.set_width((width * scale) as u32);
        element.set_height((height * scale) as u32);
        let context: CanvasRenderingContext2d = element.get_context("2d").ok()??.unchecked_into();
        context.scale(scale, scale).ok()?;
        context.set_text_baseline("middle");
        let style = window().get_computed_style(&document().document_element()?).ok()??;
        Some(Self { element, context, style, width, height })
    }

    /// An opaque sheet with a title above and a credit below, for saving.
    pub fn sheet(width: f64, height: f64, title: &str, credit: &str) -> Option<Self> {
        let canvas = Self::on(
            document().create_element("canvas").ok()?.unchecked_into(),
            width,
            height,
            SAVED_SCALE,
        )?;
        canvas.fill("paper");
        canvas.context.fill_rect(0.0, 0.0, width, height);
        canvas.pen("ink", 700, 22.0, "left");
        canvas.write_within(title, 32.0, 36.0, width - 64.0);
        canvas.pen("muted", 400, 13.0, "right");
        canvas.write(credit, width - 32.0, height - 20.0);
        Some(canvas)
    }

    /// The value of one of the stylesheet's custom properties.
    pub fn property(&self, name: &str) -> String {
        self.style.get_property_value(&format!("--{name}")).unwrap_or_default()
    }

    pub fn font_size(&self) -> f64 {
        let size = self.style.get_property_value("font-size").unwrap_or_default();
        size.trim_end_matches("px").parse().unwrap_or(16.0)
    }

    pub fn fill(&self, colour: &str) {
        self.context.set_fill_style_str(&self.property(colour));
    }

    pub fn pen(&self, colour: &str, weight: u32, size: f64, align: &str) {
        self.fill(colour);
        self.context.set_font(&format!("{weight} {size}px {}", self.property("sans")));
        self.context.set_text_align(align);
    }

    pub fn write(&self, text: &str, x: f64, y: f64) {
        self.write_within(text, x, y, self.width);
    }

    pub fn write_within(&self, text: &str, x: f64, y: f64, width: f64) {
        let _ = self.context.fill_text_with_max_width(text, x, y, width);
    }

    pub fn measure(&self, text: &str) -> f64 {
        self.context.measure_text(text).map_or(0.0, |metrics| metrics.width())
    }

    pub fn disc(&self, x: f64, y: f64, radius: f64) {
        self.context.begin_path();
        let _ = self.context.arc(x, y, radius, 0.0, TAU);
        self.context.fill();
    }

    /// Starts a path round a rectangle, to be filled or stroked.
    pub fn outline(&self, Rect { left, top, width, height }: Rect, radius: f64) {
        self.context.begin_path();
        let _ = self.context.round_rect_with_f64(left, top, width, height, radius);
    }

    /// Breaks text into lines no wider than `width`, in the current font.
    pub fn wrap(&self, text: &str, width: f64) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split_inclusive([' ', '、', '。']) {
            match lines.last_mut() {
                Some(line) if self.measure(&format!("{line}{word}")) <= width => *line += word,
                _ => lines.push(word.to_owned()),
            }
        }
        lines
    }

    pub fn save(self, name: String) {
        let done = Closure::once_into_js(move |blob: Option<Blob>| {
            drop(blob.map(|blob| files::save(&name, &blob)))
        });
        let _ = self.element.to_blob(done.unchecked_ref());
    }
}
