//! A chart on a canvas, with exact values on pointing and by keyboard.

use std::rc::Rc;

use gloo_utils::window;
use web_sys::Element;
use yew::prelude::*;

use super::button::Button;
use super::prose::Phrased;
use super::tray::use_tray;
use crate::charts::{Area, Chart, chart_png, show_chart};
use crate::hooks::{
    Gesture, use_gestures, use_measured, use_media_query, use_text, use_when_ready,
};

/// An arrow key pans by this share of the width; with Shift it jumps this far through the values.
const KEY_PAN: f32 = 0.125;
const KEY_JUMPS: usize = 20;

#[derive(Properties, PartialEq)]
pub struct PlotProps {
    pub chart: Rc<Chart>,
    /// Whether the chart is incomplete, or behind what was asked for. Saving then waits.
    #[prop_or_default]
    pub is_busy: bool,
    /// Makes it pan and zoom. Positions are shares of the plotted width.
    #[prop_or_default]
    pub on_gesture: Option<Callback<Gesture>>,
    /// The column to read out until the user points at another.
    #[prop_or_default]
    pub column: Option<usize>,
    /// Controls, which stand under the title.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Plot(props: &PlotProps) -> Html {
    let &PlotProps { ref chart, is_busy, ref on_gesture, column, ref children } = props;
    let text = use_text();
    let node = use_node_ref();
    let size = use_measured(&node);
    let is_dark = use_media_query("(prefers-color-scheme: dark)");
    // This stops matching when the window is zoomed, or moved to another screen.
    let ratio = window().device_pixel_ratio();
    use_media_query(&format!("(resolution: {ratio}dppx)"));
    let area = use_state_eq(Area::default);
    let (canvas, painted) = (node.clone(), area.setter());
    use_effect_with((Rc::clone(chart), size, is_dark, ratio), move |(chart, size, ..)| {
        painted.set(
            canvas.cast().and_then(|canvas| show_chart(canvas, chart, *size)).unwrap_or_default(),
        );
    });

    // The summary names what is plotted, so a cursor is dropped when that changes.
    let pointed = use_state_eq(|| None::<(String, (usize, usize))>);
    let cursor =
        pointed.as_ref().filter(|(summary, _)| *summary == chart.summary).map(|&(_, cell)| cell);
    let (setter, summary) = (pointed.setter(), chart.summary.clone());
    let point = Callback::from(move |cell| setter.set(Some((summary.clone(), cell))));

    let (canvas, area) = (node.clone(), *area);
    // From a point in the window to shares of the plotted area.
    let locate = move |x: f32, y: f32| {
        let corner = canvas.cast::<Element>().map(|canvas| canvas.get_bounding_client_rect());
        let (left, top) = corner.map_or((0.0, 0.0), |corner| (corner.left(), corner.top()));
        area.shares(f64::from(x) - left, f64::from(y) - top)
    };
    let share = locate.clone();
    let in_shares = move |gesture| match gesture {
        Gesture::Drag(pixels) => Gesture::Drag(share(pixels, 0.0).0 - share(0.0, 0.0).0),
        Gesture::Zoom { scale, at } => Gesture::Zoom { scale, at: share(at, 0.0).0 },
    };
    use_gestures(&node, on_gesture.as_ref().map(|on_gesture| on_gesture.reform(in_shares)));

    let shown = Rc::clone(chart);
    let onpointermove = point.reform(move |event: PointerEvent| {
        shown.cell_at(locate(event.client_x() as f32, event.client_y() as f32))
    });
    let (cells, gestures) = (chart.cells, on_gesture.clone());
    let onkeydown = move |event: KeyboardEvent| {
        let handled = match &gestures {
            _ if event.ctrl_key() || event.meta_key() || event.alt_key() => None,
            Some(on_gesture) => gesture_key(&event.key()).map(|gesture| on_gesture.emit(gesture)),
            None => cursor_key(&event, cursor, cells).map(|cell| point.emit(cell)),
        };
        handled.into_iter().for_each(|()| event.prevent_default());
    };

    let reading = cursor
        .or(column.map(|column| (column, 0)))
        .and_then(|(column, row)| (chart.read)(column, row));
    let marker = reading.as_ref().map(|reading| area.point(reading.x, reading.y));
    let (saved, tray) = (Rc::clone(chart), use_tray());
    let (is_waiting, save) =
        use_when_ready(!is_busy, move || tray.save_picture(chart_png(&saved, &text.brand())));
    let help = if on_gesture.is_some() { text.profile_help() } else { text.plot_help() };
    html! {
        <figure
            class={classes!("plot", on_gesture.as_ref().map(|_| "movable"))}
            data-plot={on_gesture.is_none().then_some("")}
            aria-busy={is_busy.to_string()}
        >
            <h2>{&chart.title}</h2>
            {children.clone()}
            <div class="canvas">
                <canvas
                    ref={node}
                    role="img"
                    tabindex="0"
                    aria-label={text.join([&*chart.title, "·", &chart.summary].map(String::from))}
                    onpointerdown={&onpointermove}
                    {onpointermove}
                    {onkeydown}
                />
                if let Some((x, y)) = marker {
                    <span class="marker" ~style={format!("left:{x:.0}px;top:{y:.0}px")} />
                }
            </div>
            <p class="reading" aria-live="polite">{reading.map(|reading| reading.text)}</p>
            <Button
                class="quiet"
                label={text.save_picture()}
                is_idle={is_waiting}
                is_single=true
                on_press={save}
            />
            <figcaption><Phrased text={text.join([chart.summary.clone(), help])} /></figcaption>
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
