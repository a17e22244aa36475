use std::rc::Rc;

use strum::VariantArray;
use tchoukaillon_app::animation::{Clip, Limit, Pace, Selection, Storyboard};
use tchoukaillon_app::pages::Page;
use yew::prelude::*;

use crate::board::AnimationPreview;
use crate::components::{Button, Icon, Phrased, Select, use_tray};
use crate::hooks::{use_shell, use_text};

#[derive(Properties, PartialEq)]
pub struct SaveAnimationProps {
    pub page: Page,
}

/// The clip as it will be saved, its length, and the choice of moves and speed.
#[component]
pub fn SaveAnimation(SaveAnimationProps { page }: &SaveAnimationProps) -> Html {
    let (text, shell, tray) = (use_text(), use_shell(), use_tray());
    let is_open = use_state(|| false);
    let (selection, pace) = (use_state(|| None::<Selection>), use_state(Pace::default));
    let clip = Clip::chosen(page, *selection, *pace);
    let planned = use_memo(clip.clone(), |clip| {
        let storyboard = Storyboard::of_what_fits(clip.clone()?, &shell.cache)?;
        Some((storyboard.for_x(&shell.cache), Rc::new(storyboard)))
    });
    let save = |storyboard: &Storyboard| {
        let (tray, clip) = (tray.clone(), storyboard.clip.clone());
        Callback::from(move |()| tray.animate(clip.clone()))
    };
    let (for_x, storyboard) = Option::clone(&planned).unzip();
    let too_long = text.animation_limit(Limit::Time);
    let note = match (&clip, &storyboard) {
        (None, _) => text.nothing_to_animate(),
        (Some(_), None) => text.join([too_long, text.try_faster()]),
        (Some(clip), Some(fitting)) if fitting.clip == *clip => text.clip_length(fitting),
        (Some(_), Some(fitting)) => text.join([text.clip_length(fitting), too_long]),
    };
    let moves =
        |clip: &Clip| (<&str>::from(clip.selection).into(), text.selection_name(clip.selection));
    let speed = |&pace: &Pace| (<&str>::from(pace).into(), text.pace_name(pace));
    let (toggle, paced) = (is_open.clone(), <&str>::from(*pace));
    html! {
        <div class="save-animation">
            <Button
                class="quiet save"
                label={text.save_animation()}
                is_idle={storyboard.is_none()}
                is_single=true
                on_press={storyboard.as_deref().map(save).unwrap_or_default()}
            />
            if clip.is_some() {
                <Button
                    class="quiet round"
                    label={text.animation_options()}
                    icon={Icon::Unfold}
                    is_expanded={*is_open}
                    on_press={move |()| toggle.set(!*toggle)}
                />
            }
            <p class="note"><Phrased text={note} /></p>
            if let Some(storyboard) = storyboard {
                <AnimationPreview {storyboard} />
            }
            if let Some(clip) = clip.filter(|_| *is_open) {
                <div class="row" role="group" aria-label={text.animation_options()}>
                    <Select
                        label={text.moves_to_animate()}
                        options={Clip::offered(page).iter().map(moves).collect::<Vec<_>>()}
                        value={<&str>::from(clip.selection)}
                        on_change={move |name: String| selection.set(name.parse().ok())}
                    />
                    <Select
                        label={text.animation_speed()}
                        options={Pace::VARIANTS.iter().map(speed).collect::<Vec<_>>()}
                        value={paced}
                        on_change={move |name: String| pace.set(name.parse().unwrap_or_default())}
                    />
                </div>
            }
            if let Some(version) = for_x.flatten() {
                <div class="row for-x">
                    <Button class="quiet" label={text.save_for_x()} is_single=true on_press={save(&version)} />
                    <p class="note"><Phrased text={text.fit_for_x(&version)} /></p>
                </div>
            }
        </div>
    }
}
