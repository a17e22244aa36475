//! An animation as it will be saved, playing small.

use std::rc::Rc;

use gloo_timers::future::TimeoutFuture;
use tchoukaillon_app::animation::Storyboard;
use tchoukaillon_stage::{Size, Stage};
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlCanvasElement;
use yew::prelude::*;

use super::frames::{board_size, frame_size, marks, paint_backdrop};
use super::paint::paint_instant;
use crate::hooks::{use_reduced_motion, use_text};
use crate::i18n::Text;
use crate::platform::canvas::Canvas;

const SCALE: f64 = 0.5;

#[derive(Properties, PartialEq)]
pub struct AnimationPreviewProps {
    pub storyboard: Rc<Storyboard>,
}

/// With reduced motion it shows only the first frame.
#[component]
pub fn AnimationPreview(AnimationPreviewProps { storyboard }: &AnimationPreviewProps) -> Html {
    let (text, is_still, node) = (use_text(), use_reduced_motion(), use_node_ref());
    let canvas = node.clone();
    use_effect_with((Rc::clone(storyboard), text, is_still), move |(storyboard, ..)| {
        let (storyboard, wanted) = (Rc::clone(storyboard), Rc::new(()));
        let witness = Rc::downgrade(&wanted);
        let goes_on = move || !is_still && witness.strong_count() > 0;
        if let Some(element) = canvas.cast() {
            spawn_local(async move { _ = play(element, &storyboard, text, goes_on).await });
        }
        || drop(wanted)
    });
    html! { <canvas ref={node} role="img" aria-label={text.clip_title(&storyboard.clip)} /> }
}

async fn play(
    element: HtmlCanvasElement,
    storyboard: &Storyboard,
    text: Text,
    goes_on: impl Fn() -> bool,
) -> Option<()> {
    let size = board_size(&storyboard.shots.first()?.0.scene.plan);
    let Size { width, height } = frame_size(size);
    let canvas = Canvas::on(element, width, height, SCALE)?;
    for (index, (shot, frames)) in storyboard.shots.iter().enumerate().cycle() {
        let stage = Stage::new(Rc::clone(&shot.scene), size);
        for frame in frames {
            paint_backdrop(&canvas, text, &stage.layout, (storyboard, index), frame.phase)?;
            let marks = marks(text, shot, frame.phase);
            paint_instant(&canvas, text, &stage, &stage.at(frame.time), &marks);
            TimeoutFuture::new(10 * u32::from(frame.hundredths)).await;
            goes_on().then_some(())?;
        }
    }
    None
}
