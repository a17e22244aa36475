//! A canvas measured in CSS pixels, in the page's own colours.

use std::f64::consts::TAU;

use gloo_utils::{document, window};
use js_sys::{Array, Promise};
use tchoukaillon_stage::Rect;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, CanvasRenderingContext2d, ContextAttributes2d, CssStyleDeclaration, File,
    HtmlCanvasElement, ImageData,
};

use super::files;

/// A saved picture has this many pixels to a CSS pixel, to stay sharp on a slide.
const SAVED_SCALE: f64 = 2.0;

/// The paper on each side of what is saved.
pub const MARGIN: f64 = 32.0;

const LINE_HEIGHT: f64 = 21.0;

pub struct Canvas {
    element: HtmlCanvasElement,
    pub context: CanvasRenderingContext2d,
    style: CssStyleDeclaration,
    pub width: f64,
    pub height: f64,
    /// Its own pixels to a CSS pixel.
    pub scale: f64,
}

impl Canvas {
    pub fn on(element: HtmlCanvasElement, width: f64, height: f64, scale: f64) -> Option<Self> {
        element.set_width((width * scale) as u32);
        element.set_height((height * scale) as u32);
        let context: CanvasRenderingContext2d = element.get_context("2d").ok()??.unchecked_into();
        context.scale(scale, scale).ok()?;
        context.set_text_baseline("middle");
        let style = window().get_computed_style(&document().document_element()?).ok()??;
        Some(Self { element, context, style, width, height, scale })
    }

    /// An opaque sheet with a title above and a credit below, for saving.
    pub fn sheet(width: f64, height: f64, title: &str, credit: &str) -> Option<Self> {
        let canvas = Self::on(new_element()?, width, height, SAVED_SCALE)?;
        canvas.head(title, credit);
        Some(canvas)
    }

    /// One whose pixels are read back. Unless told so, a browser may change renderers midway.
    pub fn readable(width: f64, height: f64) -> Option<Self> {
        let (element, options) = (new_element()?, ContextAttributes2d::new());
        options.set_will_read_frequently(true);
        element.get_context_with_context_options("2d", &options).ok()?;
        Self::on(element, width, height, 1.0)
    }

    /// Clears it to paper, with a title above and a credit below.
    pub fn head(&self, title: &str, credit: &str) {
        self.fill("paper");
        self.context.fill_rect(0.0, 0.0, self.width, self.height);
        self.pen("ink", 700, 22.0, "left");
        self.write_within(title, MARGIN, 36.0, self.width - 2.0 * MARGIN);
        self.pen("muted", 400, 13.0, "right");
        self.write(credit, self.width - MARGIN, self.height - 20.0);
    }

    /// The value of one of the stylesheet's custom properties.
    pub fn property(&self, name: &str) -> String {
        self.style.get_property_value(&format!("--{name}")).unwrap_or_default()
    }

    /// The same for one that is a number, a percentage or a length in pixels.
    pub fn number(&self, name: &str) -> f64 {
        js_sys::parse_float(&self.property(name))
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

    /// Writes a note on two lines at most. The second is squeezed if it must be.
    pub fn write_lines(&self, text: &str, x: f64, y: f64, width: f64) {
        if let Some((first, rest)) = self.wrap(text, width).split_first() {
            self.write_within(first, x, y, width);
            self.write_within(&rest.concat(), x, y + LINE_HEIGHT, width);
        }
    }

    pub fn measure(&self, text: &str) -> f64 {
        self.context.measure_text(text).map_or(0.0, |metrics| metrics.width())
    }

    pub fn disc(&self, x: f64, y: f64, radius: f64) {
        self.context.begin_path();
        let _ = self.context.arc(x, y, radius, 0.0, TAU);
        self.context.fill();
    }

    pub fn plate(&self, rect: Rect, radius: f64, colour: &str) {
        self.fill(colour);
        self.outline(rect, radius);
        self.context.fill();
    }

    /// Sets how a path is stroked. `dashes` has the lengths of a dash and a gap, or nothing.
    pub fn line(&self, colour: &str, width: f64, dashes: &[f64]) {
        self.context.set_stroke_style_str(&self.property(colour));
        self.context.set_line_width(width);
        let dashes: Array = dashes.iter().copied().map(JsValue::from).collect();
        let _ = self.context.set_line_dash(&dashes);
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

    /// The pixels in part of a [readable](Self::readable) canvas.
    pub fn image(&self, Rect { left, top, width, height }: Rect) -> Option<ImageData> {
        self.context.get_image_data(left, top, width, height).ok()
    }

    /// Puts back part of an image of the whole canvas.
    pub fn restore(&self, whole: &ImageData, Rect { left, top, width, height }: Rect) {
        let _ =
            self.context.put_image_data_with_dirty_x_and_dirty_y_and_dirty_width_and_dirty_height(
                whole, 0.0, 0.0, left, top, width, height,
            );
    }

    pub fn png(self, name: String) -> Png {
        Png { element: self.element, name }
    }
}

/// A finished picture, and the name of its file.
pub struct Png {
    element: HtmlCanvasElement,
    name: String,
}

impl Png {
    /// `None` if the browser cannot encode it, as when memory is short.
    pub async fn file(self) -> Option<File> {
        let encoded = Promise::new(&mut |resolve, reject| {
            if self.element.to_blob(&resolve).is_err() {
                let _ = reject.call0(&JsValue::NULL);
            }
        });
        let blob: Blob = JsFuture::from(encoded).await.ok()?.dyn_into().ok()?;
        files::file(&self.name, "image/png", &blob)
    }
}

fn new_element() -> Option<HtmlCanvasElement> {
    Some(document().create_element("canvas").ok()?.unchecked_into())
}
