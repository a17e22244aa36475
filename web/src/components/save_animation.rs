use strum::VariantArray;
use tchoukaillon_app::animation::{Clip, Pace, Selection};
use tchoukaillon_app::pages::Page;
use yew::prelude::*;

use super::button::Button;
use super::choices::Select;
use super::icon::Icon;
use super::tray::use_tray;
use crate::hooks::{use_dispatcher, use_text};
use crate::platform::screen;

#[derive(Properties, PartialEq)]
pub struct SaveAnimationProps {
    pub page: Page,
}

/// The button, and the choice of moves and speed that is folded away beside it.
#[component]
pub fn SaveAnimation(SaveAnimationProps { page }: &SaveAnimationProps) -> Html {
    let (text, dispatcher, tray) = (use_text(), use_dispatcher(), use_tray());
    let is_open = use_state(|| false);
    let (selection, pace) = (use_state(|| None::<Selection>), use_state(Pace::default));
    let (selected, paced) = (*selection, *pace);
    let save = dispatcher
        .reading(move |app| tray.animate(Clip::chosen(&app.at_rest().page, selected, paced)));
    let (set_open, opens) = (is_open.setter(), !*is_open);
    let toggle = move |()| {
        set_open.set(opens);
        screen::bring_into_sight(".animation-choices");
    };

    let choices = is_open.then(|| {
        let offered: Vec<_> = Clip::offered(page).iter().map(|clip| clip.selection).collect();
        let shown = Clip::chosen(page, selected, paced).map(|clip| clip.selection);
        let moves = |&one: &Selection| (<&str>::from(one).into(), text.selection_name(one));
        let speed = |&one: &Pace| (<&str>::from(one).into(), text.pace_name(one));
        html! {
            <div class="row animation-choices" role="group" aria-label={text.animation_options()}>
                if let Some(shown) = shown {
                    <Select
                        label={text.moves_to_animate()}
                        options={offered.iter().map(moves).collect::<Vec<_>>()}
                        value={<&str>::from(shown)}
                        on_change={move |name: String| selection.set(name.parse().ok())}
                    />
                }
                <Select
                    label={text.animation_speed()}
                    options={Pace::VARIANTS.iter().map(speed).collect::<Vec<_>>()}
                    value={<&str>::from(paced)}
                    on_change={move |name: String| pace.set(name.parse().unwrap_or_default())}
                />
            </div>
        }
    });
    html! {
        <>
            <span class="save-animation">
                <Button class="quiet" label={text.save_animation()} is_single=true on_press={save} />
                <Button
                    class="quiet round"
                    label={text.animation_options()}
                    icon={Icon::Unfold}
                    is_expanded={*is_open}
                    on_press={toggle}
                />
            </span>
            if let Some(choices) = choices {
                {choices}
            }
        </>
    }
}
