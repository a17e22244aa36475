//! A chart on a canvas, with exact values on pointing and by keyboard.

use std::rc::Rc;

use web_sys::{Element, HtmlCanvasElement};
use yew::prelude::*;

use crate::hooks::{Gesture, Slot, use_gestures, use_handle, use_media, use_size, use_slot};
use crate::picture::{self, Area, Chart};
use crate::text::Text;
use crate::ui::{Button, tag, words};

/// An arrow key pans by this share of the width; with Shift it jumps this far through the values.
const KEY_PAN: f32 = 0.125;
const KEY_JUMPS: usize = 20;

#[derive(Properties, PartialEq)]
pub struct PlotProps {
    pub text: Text,
    pub chart: Rc<Chart>,
    /// Makes it pan and zoom. Positions are shares of the plotted width.
    #[prop_or_default]
    pub on_gesture: Option<Callback<Gesture>>,
}

#[component]
pub fn Plot(PlotProps { text, chart, on_gesture }: &PlotProps) -> Html {
    let node = use_node_ref();
    let size = use_size(&node);
    let dark = use_media("(prefers-color-scheme: dark)");
    let area = use_mut_ref(Area::default);
    let cursor: Slot<Option<(usize, usize)>> = use_slot(None);

    let (canvas, painted) = (node.clone(), area.clone());
    use_handle((Rc::clone(chart), size, dark), move |(chart, size, _)| {
        if let Some(area) = canvas
            .cast::<HtmlCanvasElement>()
            .and_then(|canvas| picture::show_chart(canvas, chart, *size))
        {
            *painted.borrow_mut() = area;
        }
    });

    // From a point in the window to shares of the plotted area.
    let (canvas, painted) = (node.clone(), area.clone());
    let locate = move |x: f32, y: f32| {
        let corner = canvas.cast::<Element>().map(|canvas| canvas.get_bounding_client_rect());
        let (left, top) = corner.map_or((0.0, 0.0), |corner| (corner.left(), corner.top()));
        painted.borrow().shares(f64::from(x) - left, f64::from(y) - top)
    };
    let share = locate.clone();
    let in_shares = move |gesture| match gesture {
        Gesture::Drag(pixels) => Gesture::Drag(share(pixels, 0.0).0 - share(0.0, 0.0).0),
        Gesture::Zoom { scale, at } => Gesture::Zoom { scale, at: share(at, 0.0).0 },
    };
    use_gestures(&node, on_gesture.as_ref().map(|on_gesture| on_gesture.reform(in_shares)));

    let (pointed, setter) = (Rc::clone(chart), cursor.clone());
    let onpointermove = Callback::from(move |event: PointerEvent| {
        setter.set(Some(pointed.cell_at(locate(event.client_x() as f32, event.client_y() as f32))));
    });
    let (cells, handle, gestures) = (chart.cells, cursor.clone(), on_gesture.clone());
    let onkeydown = move |event: KeyboardEvent| {
        let handled = match &gestures {
            _ if event.ctrl_key() || event.meta_key() || event.alt_key() => None,
            Some(on_gesture) => gesture_key(&event.key()).map(|gesture| on_gesture.emit(gesture)),
            None => cursor_key(&event, handle.get(), cells).map(|cell| handle.set(Some(cell))),
        };
        handled.into_iter().for_each(|()| event.prevent_default());
    };

    let reading = cursor.get().and_then(|(column, row)| (chart.read)(column, row));
    let marker = reading.as_ref().map(|reading| {
        let (x, y) = area.borrow().point(reading.x, reading.y);
        format!("display:block;left:{}px;top:{}px", x as i32, y as i32)
    });
    let saved = Rc::clone(chart);
    let brand = text.brand();
    let save =
        Button::new(text.save_picture(), (move |_| picture::save_chart(&saved, brand)).into())
            .class("quiet");
    html! {
        <figure class={classes!("plot", on_gesture.as_ref().map(|_| "movable"))} data-plot={on_gesture.is_none().then_some("")}>
            {tag("div", "heading", [words("h2", "", chart.title.clone()), save.html()])}
            <div class="canvas">
                <canvas
                    ref={node}
                    role="img"
                    tabindex="0"
                    aria-label={text.join(&[&chart.title, "·", &chart.summary])}
                    onpointerdown={onpointermove.clone()}
                    {onpointermove}
                    {onkeydown}
                />
                <span class="marker" style={marker} />
            </div>
            <p class="reading" aria-live="polite">{reading.map(|reading| reading.text)}</p>
            {words("figcaption", "", chart.summary.clone())}
        </figure>
    }
}

fn gesture_key(key: &str) -> Option<Gesture> {
    Some(match key {
        "ArrowLeft" => Gesture::Drag(KEY_PAN),
        "ArrowRight" => Gesture::Drag(-KEY_PAN),
        "+" | "=" | "ArrowUp" => Gesture::Zoom { scale: 0.5, at: 0.5 },
        "-" | "ArrowDown" => Gesture::Zoom { scale: 2.0, at: 0.5 },
        _ => return None,
    })
}

fn cursor_key(
    event: &KeyboardEvent,
    cursor: Option<(usize, usize)>,
    (columns, rows): (usize, usize),
) -> Option<(usize, usize)> {
    let (across, down) = match event.key().as_str() {
        "ArrowLeft" => (-1, 0),
        "ArrowRight" => (1, 0),
        "ArrowUp" if rows > 1 => (0, -1),
        "ArrowDown" if rows > 1 => (0, 1),
        _ => return None,
    };
    let step = |at: usize, by: isize, len: usize| {
        let stride = if event.shift_key() { len.div_ceil(KEY_JUMPS) } else { 1 };
        at.saturating_add_signed(by * stride as isize).min(len.saturating_sub(1))
    };
    Some(
        cursor
            .map_or((0, 0), |(column, row)| (step(column, across, columns), step(row, down, rows))),
    )
}
