//! The whole board as a chart that zooms down to single pits.

use tchoukaillon::{Board, Pit, parse_count};
use tchoukaillon_app::camera::Camera;
use tchoukaillon_app::course::why;
use tchoukaillon_jobs::profile::{ProfileJob, Viewport};
use tchoukaillon_stage::MOST_PITS;
use yew::prelude::*;

use super::button::Button;
use super::field::Field;
use super::icon::Icon;
use super::plot::Plot;
use super::why_link::WhyLink;
use crate::charts;
use crate::hooks::{Gesture, Results, use_job, use_measured, use_shell, use_survey, use_text};
use crate::i18n::{Stones, grouped};

/// Up to this many pits in view are also listed with their counts.
const LISTED_PITS: u64 = 12;

/// A button zooms by this factor.
const BUTTON_ZOOM: f32 = 4.0;

#[derive(Properties, PartialEq)]
pub struct ProfileProps {
    pub board: Board,
    /// A board that holds still during play.
    pub resting: Board,
    /// The pit to have in sight on arrival.
    #[prop_or_default]
    pub pit: Option<Pit>,
    /// Hears which pit Go to pit has in sight, whenever the view changes.
    #[prop_or_default]
    pub on_pit: Callback<Option<Pit>>,
}

#[component]
pub fn Profile(&ProfileProps { board, resting, pit, ref on_pit }: &ProfileProps) -> Html {
    let (text, arrival) = (use_text(), use_shell().arrival);
    let node = use_node_ref();
    let columns = u64::from(use_measured(&node).0);
    let pits = use_survey(board).map(|survey| survey.pits);
    let state = use_state_eq(|| None);
    // Each arrival starts with the whole board, or with the pit that its link names.
    let first = pit.zip(pits).map(|(pit, pits)| Camera::at_pit(pit.get(), pits));
    let current = move |moved: &Option<(u64, Camera)>| {
        let moved = moved.filter(|&(since, _)| since == arrival).map(|(_, camera)| camera);
        moved.or(first).unwrap_or_default()
    };
    let camera = current(&state);
    let view = pits.map(|pits| camera.view(pits));
    // Moves change only the near pits. Where those share one pixel, the chart waits for a pause.
    let is_coarse = view.is_some_and(|view| view.len >= MOST_PITS * columns);
    let board = if is_coarse { resting } else { board };
    let job = view.filter(|_| columns > 0).map(|viewport| ProfileJob { board, viewport, columns });
    let results = use_job(job);
    let is_current = job.is_some() && results.as_ref().map(|results| results.job) == job;

    // While the worker catches up, the last chart moves with the view, dimmed.
    let chart =
        use_memo((results.clone(), board, pits.zip(view), text), |_| match pits.zip(view) {
            Some((pits, view)) => {
                charts::profile(text, (board, pits), view, results.as_deref().and_then(measured))
            }
            None => charts::unmeasured(text),
        });
    let is_measured = pits.is_some();
    let (pits, view) = (pits.unwrap_or(1), view.unwrap_or(Viewport::whole(1)));
    let exact =
        results.as_deref().and_then(measured).filter(|_| is_current && view.len <= LISTED_PITS);
    let in_sight = move |camera: Camera| {
        let view = camera.view(pits);
        camera
            .target
            .filter(|pit| view.len <= LISTED_PITS && (view.first..=view.last()).contains(pit))
    };
    let target = in_sight(camera).filter(|_| exact.is_some());

    let (setter, on_pit) = (state.setter(), on_pit.clone());
    let aim = Callback::from(move |camera| {
        setter.set(Some((arrival, camera)));
        on_pit.emit(in_sight(camera).and_then(Pit::new));
    });
    let on_gesture = aim.reform(move |gesture| match gesture {
        Gesture::Drag(share) => current(&state).dragged(share, pits),
        Gesture::Zoom { scale, at } => current(&state).zoomed(scale, at, pits),
    });
    let zoom = |scale: f32| on_gesture.reform(move |()| Gesture::Zoom { scale, at: 0.5 });
    let read = Callback::from(move |typed: String| match parse_count(&typed) {
        Ok(_) if !is_measured => Err(html! { {text.not_measured()} }),
        Ok(pit) if (1..=pits).contains(&pit) => Ok(pit),
        Ok(_) => Err(html! { {text.no_such_pit(grouped(pits))} }),
        Err(error) => Err(html! { {text.count_error_from(error, 1)} }),
    });
    html! {
        <section
            class="profile card"
            data-profile=""
            aria-label={text.whole_board()}
            aria-busy={(!is_current).to_string()}
        >
            <div ref={node}>
                <Plot
                    {chart}
                    is_busy={!is_current}
                    on_gesture={on_gesture.clone()}
                    column={target.map(|pit| (view.last() - pit) as usize)}
                />
            </div>
            <div class="row">
                <Button
                    class="round"
                    label={text.zoom_out()}
                    icon={Icon::Minus}
                    on_press={zoom(BUTTON_ZOOM)}
                />
                <Button
                    class="round"
                    label={text.zoom_in()}
                    icon={Icon::Plus}
                    on_press={zoom(1.0 / BUTTON_ZOOM)}
                />
                <Button
                    class="quiet"
                    label={text.zoom_whole()}
                    on_press={aim.reform(|()| Camera::default())}
                />
                <Field<u64>
                    class="go-to"
                    label={text.go_to_pit()}
                    value={target.map(grouped).unwrap_or_default()}
                    {read}
                    on_commit={aim.reform(move |pit| Camera::at_pit(pit, pits))}
                />
            </div>
            if let Some((_, counts)) = exact {
                <ul class="exact">
                    for (pit, (count, _)) in (view.first..).filter_map(Pit::new).zip(counts) {
                        <li class={(target == Some(pit.get())).then_some("target")}>
                            {text.pit_holding(grouped(pit), text.say(Stones(count)))}
                        </li>
                    }
                </ul>
            }
            <WhyLink lesson={&why::RAMPS} board={resting} />
        </section>
    }
}

fn measured(results: &Results<ProfileJob>) -> Option<charts::Measured> {
    Some((results.job.viewport, results.outputs().next()?.clone()))
}
