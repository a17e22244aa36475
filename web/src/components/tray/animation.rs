//! An animation on its way to a file: its progress, and what came of it.

use std::rc::Rc;

use gloo_timers::future::TimeoutFuture;
use js_sys::Date;
use tchoukaillon_app::animation::{Clip, Excess, Storyboard, Subject};
use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;
use yew_hooks::use_latest;

use super::download::Progress;
use crate::board::{Failure, Recording};
use crate::components::button::Button;
use crate::hooks::{use_shell, use_text};
use crate::platform::{files, navigator};

/// Frames are drawn for about this long, before the page has its turn.
const SLICE_MS: f64 = 24.0;

#[derive(Clone, PartialEq)]
pub enum Animation {
    NoMoves,
    Asked(Clip),
    Failed(Failure),
    /// It is saved, and the system can share it too.
    Shareable(File),
}

#[derive(Properties, PartialEq)]
pub struct AnimationProps {
    pub animation: Animation,
    /// Gets what is to be shown next, if anything.
    pub on_change: Callback<Option<Animation>>,
}

#[component]
pub fn AnimationCard(AnimationProps { animation, on_change }: &AnimationProps) -> Html {
    let text = use_text();
    let close = html! {
        <Button class="quiet" label={text.close()} on_press={on_change.reform(|()| None)} />
    };
    let alert = |message: String, offer: Option<Html>| {
        html! {
            <div class="alert download">
                <p role="alert">{message}</p>
                {offer}
                {close.clone()}
            </div>
        }
    };
    match animation.clone() {
        Animation::Asked(clip) => html! { <Making {clip} {on_change} /> },
        Animation::NoMoves => alert(text.nothing_to_animate(), None),
        Animation::Failed(Failure::Refused) => alert(text.save_failed(), None),
        Animation::Failed(Failure::Exceeds(Excess { limit, fitting: None })) => {
            alert(text.join([text.animation_limit(limit), text.try_faster()]), None)
        }
        Animation::Failed(Failure::Exceeds(Excess { limit, fitting: Some(clip) })) => {
            let label = text.save_clip(&clip);
            let on_press = on_change.reform(move |()| Some(Animation::Asked(Clip::clone(&clip))));
            alert(text.animation_limit(limit), Some(html! { <Button {label} {on_press} /> }))
        }
        Animation::Shareable(file) => html! {
            <div class="card download">
                <span>{file.name()}</span>
                <Button
                    label={text.share_animation()}
                    is_single=true
                    on_press={move |()| navigator::share_file(&file)}
                />
                {close}
            </div>
        },
    }
}

#[derive(Properties, PartialEq)]
struct MakingProps {
    clip: Clip,
    on_change: Callback<Option<Animation>>,
}

/// Makes a clip's file for as long as it is in the page. Only a whole file is saved.
#[component]
fn Making(MakingProps { clip, on_change }: &MakingProps) -> Html {
    let (text, shell, percent) = (use_text(), use_shell(), use_state_eq(|| 0));
    let (setter, latest) = (percent.setter(), use_latest(on_change.clone()));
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
            if is_wanted() {
                let outcome = made.and_then(|gif| save(&name, &gif));
                latest.current().emit(outcome.unwrap_or_else(|why| Some(Animation::Failed(why))));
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

fn save(name: &str, gif: &[u8]) -> Result<Option<Animation>, Failure> {
    let file = files::file(name, "image/gif", gif).map_err(|_| Failure::Refused)?;
    files::save(name, &file).map_err(|_| Failure::Refused)?;
    Ok(navigator::can_share_file(&file).then_some(Animation::Shareable(file)))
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
