//! An animation on its way to a file: its progress, and what came of it.

use std::rc::Rc;

use gloo_timers::future::TimeoutFuture;
use js_sys::{Date, Uint8Array};
use tchoukaillon_app::animation::{Clip, Excess, Storyboard, Subject};
use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;
use yew_hooks::use_latest;

use super::download::Progress;
use crate::board::{Failure, Recording};
use crate::components::button::Button;
use crate::hooks::{use_shell, use_text};
use crate::platform::files;

/// Frames are drawn for about this long, before the page has its turn.
const SLICE_MS: f64 = 24.0;

#[derive(Clone, PartialEq)]
pub enum Animation {
    Asked(Clip),
    Exceeds(Excess),
}

#[derive(Properties, PartialEq)]
pub struct AnimationProps {
    pub animation: Animation,
    /// Gets what is to be shown next, if anything.
    pub on_change: Callback<Option<Animation>>,
    /// Gets the file, or `None` if the browser would not make it.
    pub on_made: Callback<Option<File>>,
}

#[component]
pub fn AnimationCard(AnimationProps { animation, on_change, on_made }: &AnimationProps) -> Html {
    let text = use_text();
    let Excess { limit, fitting } = match animation.clone() {
        Animation::Asked(clip) => return html! { <Making {clip} {on_change} {on_made} /> },
        Animation::Exceeds(excess) => excess,
    };
    let advice = if fitting.is_none() { text.try_faster() } else { String::new() };
    html! {
        <div class="alert download">
            <p role="alert">{text.join([text.animation_limit(limit), advice])}</p>
            if let Some(clip) = fitting {
                <Button
                    label={text.save_clip(&clip)}
                    on_press={on_change.reform(move |()| Some(Animation::Asked(Clip::clone(&clip))))}
                />
            }
            <Button class="quiet" label={text.close()} on_press={on_change.reform(|()| None)} />
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct MakingProps {
    clip: Clip,
    on_change: Callback<Option<Animation>>,
    on_made: Callback<Option<File>>,
}

/// Makes a clip's file for as long as it is in the page. Only a whole file is saved.
#[component]
fn Making(MakingProps { clip, on_change, on_made }: &MakingProps) -> Html {
    let (text, shell, percent) = (use_text(), use_shell(), use_state_eq(|| 0));
    let (setter, latest) = (percent.setter(), use_latest((on_change.clone(), on_made.clone())));
    use_effect_with(clip.clone(), move |clip| {
        let (name, storyboard) = (file_name(clip), Storyboard::of(clip.clone(), &shell.cache));
        let recording = storyboard.map_err(Failure::Exceeds).and_then(|storyboard| {
            Recording::start(Rc::new(storyboard), text).ok_or(Failure::Refused)
        });
        let wanted = Rc::new(());
        let witness = Rc::downgrade(&wanted);
        spawn_local(async move {
            let is_wanted = || witness.strong_count() > 0;
            let made = async { record(recording?, is_wanted, |done| setter.set(done)).await }.await;
            let (on_change, on_made) = &*latest.current();
            match made {
                _ if !is_wanted() => {}
                Ok(gif) => on_made.emit(files::file(&name, "image/gif", &Uint8Array::from(&*gif))),
                Err(Failure::Refused) => on_made.emit(None),
                Err(Failure::Exceeds(excess)) => on_change.emit(Some(Animation::Exceeds(excess))),
            }
        });
        || drop(wanted)
    });
    let on_cancel = on_change.reform(|()| None);
    html! { <Progress name={file_name(clip)} percent={*percent} {on_cancel} /> }
}

/// It stops short once it is no longer wanted.
async fn record(
    mut recording: Recording,
    is_wanted: impl Fn() -> bool,
    report: impl Fn(u64),
) -> Result<Vec<u8>, Failure> {
    while is_wanted() && !recording.is_done() {
        let due = Date::now() + SLICE_MS;
        while !recording.is_done() && Date::now() < due {
            recording.advance()?;
        }
        report(recording.percent());
        TimeoutFuture::new(0).await;
    }
    recording.finish()
}

fn file_name(clip: &Clip) -> String {
    let subject = match &clip.subject {
        Subject::Clearing(board) => board.stones().to_string(),
        Subject::Growth(board) => format!("{}-build", board.stones()),
        Subject::Turn { start, .. } => format!("{}-try", start.stones()),
        Subject::Game { .. } => "kalah".into(),
    };
    match clip.is_whole() {
        true => format!("tchoukaillon-{subject}.gif"),
        false => format!("tchoukaillon-{subject}-{}-{}.gif", clip.steps.start + 1, clip.steps.end),
    }
}
