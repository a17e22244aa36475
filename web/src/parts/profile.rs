//! The whole board as a picture that zooms down to single pits.

use std::cell::RefCell;
use std::rc::Rc;

use tchoukaillon::{Board, Pit, parse_count};
use tchoukaillon_state::profile::{Viewport, WIDTH};
use tchoukaillon_state::stage::MOST_PITS;
use tchoukaillon_state::work::{Job, Piece};
use yew::prelude::*;

use super::{Fields, Icon, Plot, Rejection};
use crate::hooks::{Gesture, use_held, use_job, use_size};
use crate::picture::charts;
use crate::text::{Stones, Text};
use crate::ui::{Button, Ui, flag, tag, words};

/// Up to this many pits in view are also listed with their counts.
const LISTED_PITS: u64 = 12;

/// A button zooms by this factor.
const BUTTON_ZOOM: f32 = 4.0;

#[derive(Properties, PartialEq)]
pub struct ProfileProps {
    pub ui: Ui,
    pub board: Board,
    /// `None` while they are being counted.
    pub pits: Option<u64>,
    pub playing: bool,
    pub arrival: u64,
}

#[derive(Default)]
struct Camera {
    arrival: u64,
    /// `None` shows the whole board, however it grows or shrinks.
    view: Option<Viewport>,
    /// Dragging that has not yet added up to a whole pit.
    slack: i64,
}

impl Camera {
    fn view(&self, pits: u64) -> Viewport {
        self.view.map_or(Viewport::whole(pits), |view| view.within(pits))
    }

    fn apply(&mut self, gesture: Gesture, pits: u64) {
        let whole = |share: f32| (share * WIDTH as f32) as i64;
        let before = self.view(pits);
        let after = match gesture {
            Gesture::Zoom { scale, at } => before.zoomed(whole(scale), whole(at), pits),
            Gesture::Drag(share) => {
                self.slack = (self.slack - whole(share)).clamp(-WIDTH, WIDTH);
                before.panned(self.slack, pits)
            }
        };
        if after != before || after.first == 1 || after.last() == pits {
            self.slack %= WIDTH / before.len as i64 + 1;
        }
        self.view = (after != Viewport::whole(pits)).then_some(after);
    }
}

#[component]
pub fn Profile(&ProfileProps { ref ui, board, pits, playing, arrival }: &ProfileProps) -> Html {
    let text = ui.text;
    let node = use_node_ref();
    let (width, _) = use_size(&node);
    let camera: Rc<RefCell<Camera>> = use_mut_ref(Camera::default);
    let redraw = use_force_update();
    if camera.borrow().arrival != arrival {
        *camera.borrow_mut() = Camera { arrival, ..Camera::default() };
    }
    let view = pits.map(|pits| camera.borrow().view(pits));
    // Moves change only the near pits. Where those share one pixel, the picture waits for a pause.
    let is_coarse = view.is_some_and(|view| view.len >= MOST_PITS * u64::from(width));
    let stones = use_held(board, playing && is_coarse).stones();
    let job = view.filter(|_| width > 0).map(|view| Job::Profile(stones, view, width.into()));
    let output = use_job(job);
    let is_current = job.is_some() && output.as_ref().map(|output| output.job) == job;

    // While the worker catches up, the last picture moves with the view, dimmed.
    let chart = use_memo((output.clone(), view, text), |(output, view, text)| {
        let drawn = output.as_ref().and_then(|output| match (output.job, &*output.piece) {
            (Job::Profile(stones, from, _), Piece::Columns(columns)) => {
                Some((Board::new(stones), from, columns.clone()))
            }
            _ => None,
        });
        charts::profile(*text, view.unwrap_or(Viewport::whole(1)), drawn)
    });

    let pits = pits.unwrap_or(1);
    let change = move |update: &dyn Fn(&mut Camera)| {
        update(&mut camera.borrow_mut());
        redraw.force_update();
    };
    let apply = change.clone();
    let on_gesture = Callback::from(move |gesture| apply(&|camera| camera.apply(gesture, pits)));
    let zoom = |label, scale: f32| {
        Button::new(label, on_gesture.reform(move |_| Gesture::Zoom { scale, at: 0.5 }))
    };
    let commit = move |typed: Vec<String>| {
        let pit = parse_count(&typed[0]).map_err(|error| Rejection::Count(0, error))?;
        (1..=pits).contains(&pit).then_some(()).ok_or(Rejection::NoSuchPit { pits })?;
        change(&|camera| camera.view = Some(Viewport::around(pit, pits)));
        Ok(())
    };
    let reset = on_gesture.reform(|_| Gesture::Zoom { scale: f32::MAX, at: 0.5 });
    let controls = tag(
        "div",
        "row",
        [
            tag(
                "div",
                "joined",
                [
                    zoom(text.zoom_out(), BUTTON_ZOOM).face(Icon::Minus).html(),
                    zoom(text.zoom_in(), 1.0 / BUTTON_ZOOM).face(Icon::Plus).html(),
                ],
            ),
            Button::new(text.zoom_whole(), reset).html(),
            html! { <Fields ui={ui.clone()} id="go-to" fields={vec![(text.go_to_pit(), String::new())]} {commit} {arrival} /> },
        ],
    );
    let listed = match (
        view.filter(|view| is_current && view.len <= LISTED_PITS),
        output.as_ref().map(|output| &*output.piece),
    ) {
        (Some(view), Some(Piece::Columns(columns))) => exact_counts(text, view, columns),
        _ => Html::default(),
    };
    html! {
        <section class="profile card" data-profile="" aria-label={text.whole_board()} aria-busy={flag(!is_current)}>
            <div ref={node}><Plot {text} {chart} {on_gesture} /></div>
            {controls}
            {listed}
        </section>
    }
}

fn exact_counts(text: Text, view: Viewport, columns: &[(u64, u64)]) -> Html {
    let pits = (view.first..).filter_map(Pit::new).zip(columns);
    tag(
        "ul",
        "exact",
        pits.map(|(pit, &(count, _))| words("li", "", text.pit_holding(pit, Stones(count)))),
    )
}
