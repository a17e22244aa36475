//! The controls of a player, whatever it plays.

use tchoukaillon_app::player::{Control, Player};
use tchoukaillon_app::timeline::Timeline;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::button::Button;
use super::icon::Icon;
use crate::hooks::{use_furigana, use_text};
use crate::i18n::grouped;

#[derive(Properties, PartialEq)]
pub struct PlayerProps {
    pub player: Player,
    /// How many moves there are to play.
    pub moves: u64,
    pub on_control: Callback<Control>,
}

impl PlayerProps {
    fn on(&self, control: Control) -> Callback<()> {
        self.on_control.reform(move |()| control)
    }

    fn is_at_start(&self) -> bool {
        self.player.step() == 0 && self.player.part() == 0
    }

    fn is_at_end(&self) -> bool {
        self.player.step() == self.moves
    }
}

#[component]
pub fn StepButtons(props: &PlayerProps) -> Html {
    let text = use_text();
    let (is_at_start, is_at_end) = (props.is_at_start(), props.is_at_end());
    html! {
        <div class="steps">
            <Button
                class="round"
                label={text.first()}
                icon={Icon::First}
                is_idle={is_at_start}
                on_press={props.on(Control::Seek(0))}
            />
            <Button
                class="round"
                label={text.previous_move()}
                icon={Icon::Back}
                is_idle={is_at_start}
                on_press={props.on(Control::Previous)}
            />
            <PlayButton
                class="primary"
                is_playing={props.player.is_playing()}
                on_control={&props.on_control}
            />
            <Button
                class="round"
                label={text.next_move()}
                icon={Icon::Forward}
                is_idle={is_at_end}
                on_press={props.on(Control::Next)}
            />
            <Button
                class="round"
                label={text.last()}
                icon={Icon::Last}
                is_idle={is_at_end}
                on_press={props.on(Control::Seek(u64::MAX))}
            />
        </div>
    }
}

/// Steps by a single stone.
#[component]
pub fn PartButtons(props: &PlayerProps) -> Html {
    let text = use_text();
    html! {
        <div class="part-steps">
            <Button
                class="quiet round"
                label={text.previous_stone()}
                icon={Icon::StoneBack}
                is_idle={props.is_at_start()}
                on_press={props.on(Control::PreviousPart)}
            />
            <Button
                class="quiet"
                label={text.next_stone()}
                is_idle={props.is_at_end()}
                on_press={props.on(Control::NextPart)}
            />
        </div>
    }
}

#[component]
pub fn TimelineSlider(&PlayerProps { player, moves, ref on_control }: &PlayerProps) -> Html {
    let (text, furigana) = (use_text(), use_furigana());
    let timeline = Timeline(moves);
    // A half-made move is not counted, here or in a link.
    let position = text.move_of(grouped(player.step()), grouped(moves));
    let oninput = on_control.reform(move |event: InputEvent| {
        let notch = event.target_unchecked_into::<HtmlInputElement>().value_as_number();
        Control::Seek(timeline.step(notch as u64))
    });
    // The label keeps the width of its longest wording, so that the slider holds still.
    html! {
        <div class="timeline">
            <input
                type="range"
                min="0"
                max={timeline.notches().to_string()}
                value={timeline.notch(player.step()).to_string()}
                aria-label={text.timeline()}
                aria-valuetext={position.clone()}
                {oninput}
            />
            <span class="note" data-longest={text.move_of(grouped(moves), grouped(moves))}>
                <span>{furigana.over(&position)}</span>
            </span>
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct PlayButtonProps {
    pub is_playing: bool,
    pub on_control: Callback<Control>,
    #[prop_or_default]
    pub class: Classes,
}

#[component]
pub fn PlayButton(PlayButtonProps { is_playing, on_control, class }: &PlayButtonProps) -> Html {
    let text = use_text();
    let (label, icon, control) = match is_playing {
        true => (text.pause(), Icon::Pause, Control::Pause),
        false => (text.play(), Icon::Play, Control::Play),
    };
    html! {
        <Button
            class={classes!("play", class.clone())}
            {label}
            {icon}
            on_press={on_control.reform(move |()| control)}
        />
    }
}
